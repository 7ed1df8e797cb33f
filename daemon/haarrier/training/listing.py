"""Which pictures the user means, and the boxes marked on them.

A source is a folder, one picture, a list of names, a description file or a CSV table.
"""

import io
import logging
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from haarrier.box import Box
from haarrier.frame import Image
from haarrier.media import MediaError, is_picture, read_picture
from haarrier.text import TextError, read_text
from haarrier.training.description import SEPARATORS, Header, parse_line
from haarrier.training.errors import TrainingError
from haarrier.training.finding import Finder, files_under, is_named_as_picture
from haarrier.training.workers import Workers

log = logging.getLogger(__name__)

MARKS_FILE = "marks.txt"  # where `haarrier mark` keeps a folder's boxes
MAX_TEXT_BYTES, MAX_LINES = 32_000_000, 500_000
MAX_LINE_CHARACTERS = 100_000
MAX_FRUITLESS_LINES = 1000  # with no picture named by then, the file is not the one that was meant
MAX_NAMED_PROBLEMS = 50
THREADED_FILE_BYTES = 20_000  # a smaller picture is decoded sooner than it is handed to a thread
FILE_SUFFIX = re.compile(r"\.[a-zA-Z]")
WHAT_TO_GIVE = (
    "Give a folder of pictures, or a text file that names one on each line. "
    "Unpack an archive first; for a video, see `haarrier samples frames`."
)


@dataclass
class Entry:
    """One picture. `boxes` is None where the source only names it."""

    path: Path
    boxes: list[Box] | None = None
    origin: str = ""
    """The line that named it, as the start of a message."""


def read_gray(path: Path) -> Image:
    return read_picture(path, gray=True)


@dataclass
class Listing:
    """The pictures of one source, and what was wrong with those that are left out."""

    source: Path
    entries: list[Entry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def skip(self, problem: str) -> None:
        self.skipped.append(problem)
        if len(self.skipped) <= MAX_NAMED_PROBLEMS:
            log.warning("Skipped %s", problem)

    def keep(self, is_fit: Callable[[Entry], bool], otherwise: str) -> None:
        """Leaves out the other entries, each with that said of it."""
        for entry in self.entries:
            if not is_fit(entry):
                self.skip(f"{entry.origin}{entry.path} {otherwise}")
        self.entries = list(filter(is_fit, self.entries))

    def pictures(
        self, read: Callable[[Path], Image] = read_gray, threads: int | None = None
    ) -> Iterator[tuple[Entry, Image]]:
        """Each readable picture in turn. Having none is an error."""

        def attempt(entry: Entry) -> Image | str:
            try:
                return read(entry.path)
            except MediaError as error:
                return f"{entry.origin}{error}"
            except OSError as error:
                return f"{entry.origin}{entry.path}: {error.strerror}."

        found = False
        with Workers(threads if self._has_large_files() else 1) as workers:
            for entry, result in zip(self.entries, workers.map(attempt, self.entries), strict=True):
                if isinstance(result, str):
                    self.skip(result)
                else:
                    found = True
                    yield entry, result
        if (unnamed := len(self.skipped) - MAX_NAMED_PROBLEMS) > 0:
            log.warning("Skipped %d more in %s.", unnamed, self.source)
        if not found:
            raise TrainingError(f"{self.source}: no picture to use. {WHAT_TO_GIVE}")

    def _has_large_files(self) -> bool:
        some = (entry.path for entry in self.entries[:: len(self.entries) // 8 + 1])
        return any(p.stat().st_size > THREADED_FILE_BYTES for p in filter(os.path.isfile, some))


def read_listing(source: Path, folder: Path | None = None) -> Listing:
    """Names in a text file count from `folder`, or else from the file's own folder."""
    if source.is_dir():
        return _of_folder(source)
    if not source.exists():
        raise TrainingError(f"{source}: no such file or folder. Check the name.")
    if is_picture(source):
        return Listing(source, [Entry(source)])
    try:
        return parse_listing(read_text(source, MAX_TEXT_BYTES), source, folder)
    except TextError as error:
        raise TrainingError(f"{error} If it is not a list at all: {WHAT_TO_GIVE}") from error


def read_objects(source: Path, folder: Path | None = None) -> Listing:
    """Pictures of the object: every one with its boxes, or none of them.

    A folder that has been marked stands for its marks, since its pictures are not crops.
    """
    if (marks := source / MARKS_FILE).is_file():
        log.info("Taking the boxes in %s.", marks)
        source = marks
    listing = read_listing(source, folder)
    if any(entry.boxes is not None for entry in listing.entries):
        listing.keep(lambda e: e.boxes is not None, "has no count of boxes. Add its boxes, or 0.")
    return listing


def _of_folder(folder: Path) -> Listing:
    listing, others = Listing(folder), []
    for name in files_under(folder, lambda e: listing.skip(f"{e.filename}: {e.strerror}.")):
        if is_named_as_picture(name) or is_picture(folder / name):
            listing.entries.append(Entry(folder / name))
        else:
            others.append(name)
    if others:
        more = f" and {len(others) - 1} more" * (len(others) > 1)
        log.info("Not pictures, so passed over: %s%s.", folder / others[0], more)
    return listing


def parse_listing(text: str, source: Path, folder: Path | None = None) -> Listing:
    """`source` is the file that holds the text."""
    # marks.csv often lies beside marks/, and opencv_traincascade counts from the current folder.
    finder = Finder([folder] if folder else [source.parent, source.with_suffix(""), Path()])
    by_path: dict[Path, Entry] = {}
    problems: list[str] = []
    header: Header | None = None
    fruitful = False
    for count, (origin, line) in enumerate(_lines(text, source)):
        if count == MAX_FRUITLESS_LINES and not fruitful:
            said = f"{source}: its first {count:,} lines give no picture."
            raise TrainingError(" ".join([said, *problems[:1], WHAT_TO_GIVE]))
        if columns := Header.parse(line):
            if not (header or fruitful):  # all that came before was a title
                by_path, problems = {}, []
            header = columns
            continue
        may_be_title = not (header or by_path or FILE_SUFFIX.search(line))
        try:
            name, boxes = header.parse_row(line) if header else parse_line(line)
        except ValueError as error:
            problems += [] if may_be_title else [f"{origin}{error}"]
            continue
        path, is_there = finder.find(name)
        if may_be_title and not (is_there or boxes):
            continue
        fruitful = fruitful or is_there or is_named_as_picture(name)
        entry = by_path.setdefault(path, Entry(path, None, origin))
        if boxes is not None:
            entry.boxes = entry.boxes or []
            entry.boxes += boxes
    listing = Listing(source, list(by_path.values()))
    for problem in problems:
        listing.skip(problem)
    return listing


def _lines(text: str, source: Path) -> Iterator[tuple[str, str]]:
    """Those that say something, each after its place in the file."""
    if text.count("\n") > MAX_LINES:
        raise TrainingError(f"{source}: past the limit of {MAX_LINES:,} lines. Give a part of it.")
    for number, raw in enumerate(io.StringIO(text), 1):
        if len(raw) > MAX_LINE_CHARACTERS:
            raise TrainingError(
                f"{source}, line {number}: over {MAX_LINE_CHARACTERS:,} characters. {WHAT_TO_GIVE}"
            )
        line = raw.replace("\N{NO-BREAK SPACE}", " ").lstrip(" ").rstrip()
        if line.strip(SEPARATORS + '"') and not line.lstrip().startswith("#"):
            yield f"{source}, line {number}: ", line
