"""The lines of a list, a description file (`name count x y w h ...`) or a CSV table of boxes.

A line that cannot be understood raises ValueError, with the remedy.
"""

import csv
import io
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from haarrier.core.box import Box

SEPARATORS = ",;\t| \N{NO-BREAK SPACE}"
WORD = re.compile(f"[^{SEPARATORS}]+")
NUMBER = re.compile(r"[-+]?\d+(\.\d*)?([eE][-+]?\d+)?")
_GAP, _SUFFIX = f'[{SEPARATORS}"]', r"\.[a-zA-Z]\w{1,3}"
# Atomic, since Bookworm's Python 3.11.2 ends a possessive repeat of a group in the wrong place.
_NUMBERS = rf"(?>(?:{_GAP}++{NUMBER.pattern}(?={_GAP}|$))+)"
_BEFORE_REMARK = re.compile(rf"{_SUFFIX}{_NUMBERS}(?={_GAP}*+.)")
_PICTURES = "png|jpe?g|bmp|tiff?|webp|p[bgp]m"
MAYBE_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
MAX_COORDINATE_PX = 999_999  # past any picture, and written back without an exponent

NAME_COLUMNS = ("file", "filename", "path", "image")
CLASS_COLUMNS = ("class", "label", "category")
SIZE_COLUMNS = ("width", "height")
# The first that is there counts: beside a box's own columns, width and height are the picture's.
BOX_COLUMNS = (
    (("x", "y", "w", "h"), False),
    (("xmin", "ymin", "xmax", "ymax"), True),
    (("x1", "y1", "x2", "y2"), True),
    (("x", "y", "width", "height"), False),
)
MAY_BE_HEADER = re.compile("|".join(rf"\b{names[0]}\b" for names, _ in BOX_COLUMNS), re.IGNORECASE)


def remark_of(line: str) -> str:
    """The words after a picture's name and its numbers, with the separator before them."""
    found = _BEFORE_REMARK.search(line)
    remark = line[found.end() :] if found else ""
    # Or else the numbers were a part of the name.
    return "" if re.search(rf"\.(?i:{_PICTURES})\b", remark) else remark


def parse_line(line: str) -> tuple[str, list[Box] | None]:
    """A name, which may hold spaces and digits, and the boxes after it if there is a count."""
    line = line.removesuffix(remark_of(line))
    words = list(WORD.finditer(line))
    numbers: list[float] = []
    while len(words) > 1 and NUMBER.fullmatch(word := words[-1][0].strip('"')):
        numbers.append(float(word))
        words.pop()
    name = line[: words[-1].end()].strip(SEPARATORS + "\"'")
    if not numbers:
        return name, None
    count, *sides = reversed(numbers)
    if len(sides) != 4 * count:
        raise ValueError(
            f"{len(sides)} numbers follow a count of {count:g}. Write the name, the count of "
            "boxes, then x y w h for each; or begin the file with the header file,x,y,w,h."
        )
    return name, [checked_box(*sides[at : at + 4]) for at in range(0, len(sides), 4)]


def format_line(name: str, boxes: Sequence[Box]) -> str:
    """What `parse_line` reads back."""
    name = _unmistakable(name)
    line = " ".join([name, str(len(boxes)), *(f"{side:.10g}" for box in boxes for side in box)])
    if parse_line(line)[0] != name:
        raise ValueError(f"{name!r} ends like a box.")
    return line


def _unmistakable(name: str) -> str:
    """It must not begin like a comment, a formula or a separator."""
    return name if name[0].isalnum() or name.startswith("../") else f"./{name}"


class Header(NamedTuple):
    """A CSV table's header, which says how to read its rows."""

    separator: str
    titles: list[str]
    columns: list[int]
    """Of the name, and of the box's four numbers."""
    corners: bool
    """The last two numbers are the far corner, and not the size."""

    @classmethod
    def parse(cls, line: str) -> Self | None:
        for separator in SEPARATORS if MAY_BE_HEADER.search(line) else ():
            cells = _cells(line.lower(), separator)
            for name, (sides, corners) in itertools.product(NAME_COLUMNS, BOX_COLUMNS):
                if {name, *sides} <= set(cells) and "count" not in cells:
                    return cls(separator, cells, [*map(cells.index, (name, *sides))], corners)
        return None

    def parse_row(self, line: str) -> tuple[str, list[Box], str]:
        """The name, its box if it has one, and the class."""
        cells = _cells(line, self.separator)
        if len(cells) <= max(self.columns) + 1 and _ends_inside_quotes(line, self.separator):
            raise ValueError("a field in quotes runs on to the next line. Remove its line break.")
        if any(cells[len(self.titles) :]):
            raise ValueError(
                f"{len(cells)} fields under a header of {len(self.titles)}. "
                f"Put quotes round a field that holds {self.separator!r}."
            )
        name, *sides = (cells[at] if at < len(cells) else "" for at in self.columns)
        if not any(sides):
            return name, [], ""
        for side in filter(MAYBE_THOUSANDS.fullmatch, sides):
            if "," in side or self.separator != ",":
                raise ValueError(f"{side} may be thousands or a fraction. Write whole pixels.")
        sides = [side.replace(",", ".") for side in sides]
        if not all(map(NUMBER.fullmatch, sides)):
            raise ValueError(f"{sides} is not a box. Give four numbers in pixels, or none.")
        x, y, w, h = map(float, sides)
        box = checked_box(x, y, w - x, h - y) if self.corners else checked_box(x, y, w, h)
        labels = (cell for at, cell in zip(self.titles, cells, strict=False) if at in CLASS_COLUMNS)
        return name, [box], next(labels, "")

    @property
    def gives_size(self) -> bool:
        """Whether a row says how large its picture is."""
        return any(t in SIZE_COLUMNS and at not in self.columns for at, t in enumerate(self.titles))

    def format_row(self, name: str, box: Box | None, label: str, size_px: Sequence[int]) -> str:
        """What `parse_row` reads back. Columns of other kinds are left empty."""
        known = dict(zip(SIZE_COLUMNS, map(str, size_px), strict=False))
        known |= dict.fromkeys(CLASS_COLUMNS, label)
        cells = [known.get(title, "") for title in self.titles]
        sides = [""] * 4
        if box:
            x, y, w, h = box
            sides = [f"{n:.10g}" for n in ((x, y, x + w, y + h) if self.corners else box)]
        for at, cell in zip(self.columns, [_unmistakable(name), *sides], strict=True):
            cells[at] = cell
        row = io.StringIO()
        csv.writer(
            row,
            delimiter=self.separator,
            quoting=csv.QUOTE_ALL if self.separator == " " else csv.QUOTE_MINIMAL,
            lineterminator="",
        ).writerow(cells)
        return row.getvalue()


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":  # pasted from a web page; the finder takes either space for the other
        line = line.replace("\N{NO-BREAK SPACE}", " ")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _ends_inside_quotes(line: str, separator: str) -> bool:
    rows = csv.reader([f"{line}\n"], delimiter=separator, skipinitialspace=True)
    return '"' in line and next(rows)[-1].endswith("\n")


def checked_box(x: float, y: float, w: float, h: float) -> Box:
    if not (w >= 1 and h >= 1 and max(abs(x), abs(y), w, h) <= MAX_COORDINATE_PX):
        raise ValueError(f"a box measures {w:g}x{h:g} at {x:g}, {y:g}. Give x y w h in pixels.")
    return Box(x, y, w, h)
