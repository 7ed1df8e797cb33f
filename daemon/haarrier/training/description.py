"""The lines of a list, a description file (`name count x y w h ...`) or a CSV table of boxes.

A line that cannot be understood raises ValueError, with the remedy.
"""

import csv
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from haarrier.box import Box

SEPARATORS = ",;\t| "
WORD = re.compile(f"[^{SEPARATORS}]+")
NUMBER = re.compile(r"[-+]?\d+(\.\d*)?([eE][-+]?\d+)?")
MAYBE_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
MAX_COORDINATE_PX = 999_999  # past any picture, and written back without an exponent

NAME_COLUMNS = ("file", "filename", "path", "image")
# The first that is there counts: beside a box's own columns, width and height are the picture's.
BOX_COLUMNS = (
    (("x", "y", "w", "h"), False),
    (("xmin", "ymin", "xmax", "ymax"), True),
    (("x1", "y1", "x2", "y2"), True),
    (("x", "y", "width", "height"), False),
)
MAY_BE_HEADER = re.compile("|".join(rf"\b{names[0]}\b" for names, _ in BOX_COLUMNS), re.IGNORECASE)


def parse_line(line: str) -> tuple[str, list[Box] | None]:
    """A name, which may hold spaces and digits, and the boxes after it if there is a count."""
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
    return name, [_box(*sides[at : at + 4]) for at in range(0, len(sides), 4)]


def format_line(name: str, boxes: Sequence[Box] | None) -> str:
    """What `parse_line` reads back."""
    name = name if name[0].isalnum() or name.startswith("../") else f"./{name}"
    sides = (f"{side:g}" for box in boxes or () for side in box)
    line = name if boxes is None else " ".join([name, str(len(boxes)), *sides])
    if parse_line(line)[0] != name:
        raise ValueError(f"{name!r} ends like a box.")
    return line


class Header(NamedTuple):
    """How to read a table's rows."""

    separator: str
    length: int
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
                    return cls(separator, len(cells), [*map(cells.index, (name, *sides))], corners)
        return None

    def parse_row(self, line: str) -> tuple[str, list[Box]]:
        cells = _cells(line, self.separator)
        if any(cells[self.length :]):
            raise ValueError(
                f"{len(cells)} fields under a header of {self.length}. "
                f"Put quotes round a field that holds {self.separator!r}."
            )
        name, *sides = (cells[at] if at < len(cells) else "" for at in self.columns)
        if not any(sides):
            return name, []
        for side in filter(MAYBE_THOUSANDS.fullmatch, sides):
            if "," in side or self.separator != ",":
                raise ValueError(f"{side} may be thousands or a fraction. Write whole pixels.")
        sides = [side.replace(",", ".") for side in sides]
        if not all(map(NUMBER.fullmatch, sides)):
            raise ValueError(f"{sides} is not a box. Give four numbers in pixels, or none.")
        x, y, w, h = map(float, sides)
        return name, [_box(x, y, w - x, h - y) if self.corners else _box(x, y, w, h)]


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _box(x: float, y: float, w: float, h: float) -> Box:
    if not (w >= 1 and h >= 1 and max(abs(x), abs(y), w, h) <= MAX_COORDINATE_PX):
        raise ValueError(f"a box measures {w:g}x{h:g} at {x:g}, {y:g}. Give x y w h in pixels.")
    return Box(x, y, w, h)
