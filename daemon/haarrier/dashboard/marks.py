"""Boxes marked on a folder's pictures, kept in a description file that the trainer reads."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from haarrier.box import Box
from haarrier.dashboard.listener import DashboardError
from haarrier.durable import store
from haarrier.media import is_picture
from haarrier.text import read_text
from haarrier.training.copies import keep_copy
from haarrier.training.description import format_line
from haarrier.training.finding import files_under
from haarrier.training.listing import MARKS_FILE, MAX_TEXT_BYTES, parse_listing


class _Line(NamedTuple):
    boxes: Sequence[Box]
    text: str


class Marks:
    """The file is read afresh for each change, so that edits made beside the page are kept."""

    def __init__(self, folder: Path, file: Path | None = None) -> None:
        self.folder, self.file = folder.absolute(), (file or folder / MARKS_FILE).absolute()
        self._pictures: dict[str, str] = {}  # from a name within the folder to the whole path
        self._text = ""  # of the file, when it was last read or written
        self._lines: dict[str, _Line] = {}  # what that text says, by each picture's whole path

    def boxes(self) -> dict[str, Sequence[Box]]:
        """For every picture in the folder, by its name there."""
        self._read()
        self._find_pictures()
        unmarked = _Line((), "")
        return {name: self._lines.get(at, unmarked).boxes for name, at in self._pictures.items()}

    def path_of(self, name: str) -> Path:
        if name not in self._pictures:
            self._find_pictures()
        if name not in self._pictures:
            raise DashboardError(f"{self.folder} has no picture named {name!r}. Reload the page.")
        return Path(self._pictures[name])

    def save(self, name: str, boxes: Sequence[Box]) -> None:
        self._read()
        path = self.path_of(name)
        lines = self._lines | {str(path): self._line(path, boxes)}
        text = _joined(lines)
        try:
            if self._text != _joined(self._lines):  # it has comments or another form, to be lost
                keep_copy(self.file, lambda n: self.file.with_name(f"{self.file.name}.{n}.bak"))
            store(self.file, text)
        except OSError as error:
            raise DashboardError(
                f"Not saved in {self.file}: {error.strerror}. Put that right, and mark it again."
            ) from error
        self._text, self._lines = text, lines

    def _find_pictures(self) -> None:
        self._pictures = {
            name: self._pictures.get(name) or _plain(self.folder / name)
            for name in files_under(self.folder)
            # Neither JSON nor a line of the file can hold a name that is not printable.
            if name in self._pictures or (name.isprintable() and is_picture(self.folder / name))
        }

    def _read(self) -> None:
        if is_picture(self.file):
            raise DashboardError(f"{self.file} is a picture. Give the marks a name such as a.txt.")
        text = read_text(self.file, MAX_TEXT_BYTES) if self.file.exists() else ""
        if text == self._text:
            return
        listing = parse_listing(text, self.file)
        if listing.skipped:
            raise DashboardError(f"{listing.skipped[0]} Until then the file is left as it is.")
        self._lines = {_plain(e.path): self._line(e.path, e.boxes) for e in listing.entries}
        self._text = text

    def _line(self, path: Path, boxes: Sequence[Box] | None) -> _Line:
        name = os.path.relpath(path, self.file.parent).replace(os.sep, "/")
        try:
            return _Line(boxes or (), format_line(name, boxes))
        except ValueError as error:
            raise DashboardError(f"A description file cannot name {name!r}. Rename it.") from error


def _joined(lines: dict[str, _Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines.values())


def _plain(path: Path) -> str:
    """Without `..`, but with links left as they are."""
    return os.path.abspath(path)  # noqa: PTH100
