"""Which pictures the user means, and the boxes marked on them.

A source is a folder, one picture, a list of names, a description file (`name count x y w h ...`)
or a CSV table with the columns file, x, y, w and h.
"""

import csv
import logging
import math
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from haarrier.box import Box
from haarrier.frame import Image
from haarrier.media import MediaError, is_picture, read_picture
from haarrier.training.errors import TrainingError
from haarrier.training.recipe import REPORT_SUFFIX, STAGES_SUFFIX

log = logging.getLogger(__name__)

SEPARATORS = " \t,;|"
NUMBER = re.compile(r"[-+]?\d+(\.\d*)?([eE][-+]?\d+)?")
MAYBE_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
COLUMNS = ("file", "x", "y", "w", "h")
COLUMN_SYNONYMS = {"filename": "file", "path": "file", "image": "file", "width": "w", "height": "h"}


@dataclass
class Entry:
    """One picture. `boxes` is None where the source only names it."""

    path: Path
    boxes: list[Box] | None = None
    origin: str = ""
    """The line that named it, as the start of a message."""


@dataclass
class Listing:
    """The pictures of one source, and what was wrong with those that are left out."""

    source: Path
    entries: list[Entry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def skip(self, problem: str) -> None:
        self.skipped.append(problem)
        log.warning("Skipped %s", problem)

    def pictures(self, *, gray: bool = True) -> Iterator[tuple[Entry, Image]]:
        """Each readable picture in turn. Having none is an error."""
        found = False
        for entry in self.entries:
            try:
                picture = read_picture(entry.path, gray=gray)
            except MediaError as error:
                self.skip(f"{entry.origin}{error}")
            except OSError as error:
                self.skip(f"{entry.origin}{entry.path}: {error.strerror}.")
            else:
                found = True
                yield entry, picture
        if not found:
            raise TrainingError(
                f"{self.source}: no readable picture. Give a folder of pictures (unpack an archive "
                "first), or a text file that names one on each line."
            )


def read_listing(source: Path, folder: Path | None = None) -> Listing:
    """Names in a text file count from `folder`, or else from the file's own folder."""
    if source.is_dir():
        return Listing(source, [Entry(path) for path in _files_under(source)])
    if not source.exists():
        raise TrainingError(f"{source}: no such file or folder. Check the name.")
    if is_picture(source):
        return Listing(source, [Entry(source)])

    listing = Listing(source)
    # marks.csv often lies beside marks/, and opencv_traincascade counts from the current folder.
    finder = _Finder([folder] if folder else [source.parent, source.with_suffix(""), Path()])
    by_path: dict[Path, Entry] = {}
    header: tuple[str, list[int]] | None = None
    for number, line in _lines(source):
        if columns := _parse_header(line):
            header = columns
            by_path = {path: e for path, e in by_path.items() if e.boxes is not None}  # no titles
            continue
        origin = f"{source}, line {number}: "
        try:
            name, boxes = _parse_row(line, *header) if header else parse_line(line)
        except (ValueError, csv.Error) as error:
            listing.skip(f"{origin}{error}")
            continue
        path = finder.find(name)
        entry = by_path.setdefault(path, Entry(path, None, origin))
        if boxes is not None:
            entry.boxes = entry.boxes or []
            entry.boxes += boxes
    listing.entries = list(by_path.values())
    return listing


def parse_line(line: str) -> tuple[str, list[Box] | None]:
    """A name, which may hold spaces and digits, and the boxes after it if there is a count."""
    words = list(re.finditer(f"[^{SEPARATORS}]+", line))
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
            f"{len(sides)} numbers follow a count of {count:g}. "
            "Write the name, the count of boxes, then x y w h for each."
        )
    return name, [_box(sides[at : at + 4]) for at in range(0, len(sides), 4)]


def _lines(source: Path) -> Iterator[tuple[int, str]]:
    with source.open(encoding="utf-8-sig", errors="replace") as file:
        for number, line in enumerate(file, 1):
            if "\0" in line:
                raise TrainingError(
                    f"{source}: not UTF-8 text. Save a list as UTF-8; unpack an archive; "
                    "for a video, see `haarrier samples frames`."
                )
            line = line.replace("\N{NO-BREAK SPACE}", " ").strip()
            if line.strip(SEPARATORS + '"') and not line.startswith("#"):
                yield number, line


def _parse_header(line: str) -> tuple[str, list[int]] | None:
    """The separator, and where each of COLUMNS stands."""
    for separator in ",;\t| ":
        names = [name.strip(' "').lower() for name in line.split(separator)]
        names = [COLUMN_SYNONYMS.get(name, name) for name in names]
        if set(COLUMNS) <= set(names) and "count" not in names:
            return separator, [names.index(column) for column in COLUMNS]
    return None


def _parse_row(line: str, separator: str, columns: list[int]) -> tuple[str, list[Box]]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    name, *sides = (cells[at].strip() if at < len(cells) else "" for at in columns)
    if not any(sides):
        return name, []
    for side in filter(MAYBE_THOUSANDS.fullmatch, sides):
        if "," in side or separator != ",":
            raise ValueError(f"{side} may be thousands or a fraction. Write whole pixels, plainly.")
    sides = [side.replace(",", ".") for side in sides]
    if not all(map(NUMBER.fullmatch, sides)):
        raise ValueError(f"{sides} is not a box. Give x, y, w and h in pixels, or none of them.")
    return name, [_box([float(side) for side in sides])]


def _box(sides: list[float]) -> Box:
    box = Box(*sides)
    if min(box.w, box.h) < 1 or not math.isfinite(sum(box)):
        raise ValueError(f"a box measures {box.w:g}x{box.h:g}. Give x y w h in pixels.")
    return box


def _is_wanted(name: str) -> bool:
    """Neither hidden nor left by an earlier run."""
    return not name.startswith(".") and not name.endswith((STAGES_SUFFIX, REPORT_SUFFIX))


def _files_under(folder: Path) -> list[Path]:
    """In counting order, so that neighbouring frames stay together."""
    paths: list[Path] = []
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        visited.add(Path(parent).resolve())
        folders[:] = [
            name
            for name in folders
            if _is_wanted(name) and Path(parent, name).resolve() not in visited
        ]
        paths += [Path(parent, name) for name in names if _is_wanted(name)]
    return sorted(sorted(paths), key=_counting_order)


def _counting_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path.parent / path.stem))


def _folded(name: str) -> str:
    """Windows ignores letter case, and macOS splits an accent from its letter."""
    return unicodedata.normalize("NFC", name).casefold()


class _Finder:
    """Finds a file by a name that may have been written on another machine."""

    def __init__(self, bases: list[Path]) -> None:
        self._bases = bases
        self._contents: dict[Path, dict[str, Path]] = {}

    def find(self, name: str) -> Path:
        """The file, or where it should have been."""
        written = PureWindowsPath(name)  # which takes either kind of slash
        plain = self._bases[0] / written.as_posix()
        if os.path.isfile(plain):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            return plain
        if written.anchor:  # moved since: look beside the list for as much of the path as is there
            tails = [(self._bases[0], written.parts[at:]) for at in range(1, len(written.parts))]
        else:
            tails = [(base, written.parts) for base in self._bases]
        return next(filter(None, (self._in_any_case(*tail) for tail in tails)), plain)

    def _in_any_case(self, path: Path, parts: tuple[str, ...]) -> Path | None:
        for part in parts:
            if path not in self._contents:
                children = sorted(path.iterdir()) if path.is_dir() else []
                folded = {_folded(child.name): child for child in children}
                self._contents[path] = {"..": path / ".."} | folded | {c.name: c for c in children}
            contents = self._contents[path]
            if (found := contents.get(part) or contents.get(_folded(part))) is None:
                return None
            path = found
        return path
