"""Pictures of the object, from any source: every one with its boxes, or none of them."""

import logging
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from haarrier.cascade.training.errors import TrainingError
from haarrier.cascade.training.labels import LABEL_FOLDERS, MARKS_FILE, Labels
from haarrier.cascade.training.listing import Listing, and_more, read_listing, sorted_out
from haarrier.cascade.training.picture_index import folded, identity

log = logging.getLogger(__name__)

MAX_NAMED_CLASSES = 12


def read_objects(
    source: Path, folder: Path | None = None, classes: Collection[str] = ()
) -> Listing:
    """The pictures are in `folder`, or else with the source. Only boxes of `classes` count.

    A folder with labels stands for its labels, since its pictures are not crops.
    """
    if source.is_dir() or (source.is_file() and source.suffix.lower() in (".json", ".xml")):
        listing = _labelled(source, folder)
        keep_classes(listing, classes)
    else:
        listing = read_listing(source, folder)
        if classes:
            keep_classes(listing, classes)
    if any(entry.boxes is not None for entry in listing.entries):
        listing.keep(lambda e: e.boxes is not None, "has no count of boxes. Add its boxes, or 0.")
    return listing


def keep_classes(listing: Listing, wanted: Collection[str]) -> None:
    """A cascade finds one kind of thing, so among several the user must say which are meant.

    A box with no class, as `haarrier mark` makes them, always counts.
    """
    counts = Counter(name for entry in listing.entries for name in entry.classes if name)
    known = ", ".join(f"{name} ({n})" for name, n in counts.most_common(MAX_NAMED_CLASSES))
    present, kept = set(map(folded, counts)), set(map(folded, wanted))
    if missing := kept - present:
        raise TrainingError(
            f"{listing.source} has no box of the class {min(missing)}. It has: {known or 'none'}. "
            "Check --class."
        )
    if not kept and len(present) > 1:
        raise TrainingError(
            f"{listing.source} has boxes of {len(present)} classes: {known}. "
            "Give --class for each that is the object."
        )
    for entry in listing.entries:
        if kept and entry.boxes:
            pairs = zip(entry.boxes, entry.classes, strict=True)
            entry.boxes = [box for box, name in pairs if not name or folded(name) in kept]
            entry.classes = [name for name in entry.classes if not name or folded(name) in kept]


def _labelled(source: Path, folder: Path | None) -> Listing:
    marks = source / MARKS_FILE
    listing = read_listing(marks, folder) if marks.is_file() else Listing(source)
    folder = folder or (source if source.is_dir() else _pictures_for(source))
    pictures, others = sorted_out(folder, listing.skip)
    labels = Labels(listing, folder, pictures)
    if source.is_dir():
        others = others if folder == source else sorted_out(source, listing.skip)[1]
        labels.read_all([file for file in others if file != marks])
    else:
        labels.read(source)
    files = [marks] * marks.is_file() + labels.files
    if not (marks.is_file() or any(entry.boxes for entry in listing.entries)):
        if labels.has_failed or not source.is_dir():
            raise TrainingError(
                f"{source}: no label puts a box on any picture. Put that right; or if the pictures "
                "are crops already, move the labels away."
            )
        return Listing(source, skipped=listing.skipped).of_files(pictures, others)
    log.info("Taking the boxes in %s.", and_more(files))
    labelled = {identity(entry.path) for entry in listing.entries}
    if source.is_dir() and (bare := [p for p in pictures if identity(p) not in labelled]):
        log.warning("Not labelled, so left out: %s.", and_more(bare))
    return listing


def _pictures_for(file: Path) -> Path:
    """A data set keeps `annotations` beside its pictures' folders."""
    folder = file.absolute().parent
    return folder.parent if folded(folder.name) in LABEL_FOLDERS else file.parent
