"""Boxes marked on a folder's pictures, kept in a description file that the trainer reads."""

import os
import shutil
from pathlib import Path

from haarrier.box import Box
from haarrier.dashboard.listener import DashboardError
from haarrier.durable import store
from haarrier.media import is_picture
from haarrier.training.listing import parse_line, read_listing

FILE_NAME = "marks.txt"


class Marks:
    """The file is read afresh for each change, so that edits made beside the page are kept."""

    def __init__(self, folder: Path, file: Path | None = None) -> None:
        self.folder, self.file = folder.absolute(), (file or folder / FILE_NAME).absolute()
        self._pictures: dict[str, Path] = {}

    def names(self) -> list[str]:
        """Of the pictures, within the folder."""
        entries = read_listing(self.folder).entries if self.folder.is_dir() else []
        self._pictures = {
            name: entry.path
            for entry in entries
            # Printable first: OpenCV crashes on a name that is not Unicode.
            if (name := entry.path.relative_to(self.folder).as_posix()).isprintable()
            and (name in self._pictures or is_picture(entry.path))
        }
        return list(self._pictures)

    def path_of(self, name: str) -> Path:
        if name not in self._pictures and name not in self.names():
            raise DashboardError(f"{self.folder} has no picture named {name!r}. Reload the page.")
        return self._pictures[name]

    def read(self) -> dict[Path, list[Box] | None]:
        if not self.file.exists():
            return {}
        if is_picture(self.file):
            raise DashboardError(f"{self.file} is a picture. Give the marks a name such as a.txt.")
        listing = read_listing(self.file)
        if listing.skipped:
            raise DashboardError(f"{listing.skipped[0]} Until then the file is left as it is.")
        return {_plain(entry.path): entry.boxes for entry in listing.entries}

    def boxes(self) -> dict[str, list[Box]]:
        """For every picture in the folder."""
        marked = self.read()
        return {name: marked.get(_plain(self._pictures[name])) or [] for name in self.names()}

    def save(self, name: str, boxes: list[Box]) -> None:
        before = self.read()
        text = self._text(before | {_plain(self.path_of(name)): boxes})
        try:
            if self.file.exists() and self.file.read_bytes() != self._text(before).encode():
                self._keep_copy()
            store(self.file, text)
        except OSError as error:
            raise DashboardError(
                f"Not saved in {self.file}: {error.strerror}. Put that right, and mark it again."
            ) from error

    def _keep_copy(self) -> None:
        """Of a file in another form, or with comments, which would be lost."""
        number = 1
        while (copy := self.file.with_name(f"{self.file.name}.{number}.bak")).exists():
            number += 1
        shutil.copyfile(self.file, copy)

    def _text(self, marked: dict[Path, list[Box] | None]) -> str:
        lines = []
        for path, boxes in marked.items():
            name = Path(os.path.relpath(path, self.file.parent)).as_posix()
            name = name if name[0].isalnum() or name.startswith("../") else f"./{name}"
            sides = [f"{side:g}" for box in boxes or () for side in box]
            line = name if boxes is None else " ".join([name, str(len(boxes)), *sides])
            if not _reads_back(line, name):
                raise DashboardError(f"A description file cannot name {name!r}. Rename it.")
            lines.append(f"{line}\n")
        return "".join(lines)


def _plain(path: Path) -> Path:
    """Without `..`, but with links left as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _reads_back(line: str, name: str) -> bool:
    try:
        return parse_line(line)[0] == name
    except ValueError:
        return False
