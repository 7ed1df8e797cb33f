"""Detection over files: every picture, or every frame, each on its own."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from haarrier import cascade
from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.detection.detector import Detection, Detector
from haarrier.detection.patch import gray_of, within
from haarrier.detection.settings import VisionSettings
from haarrier.media import VideoReader, VideoWriter, is_still, read_picture, write_picture
from haarrier.media.drawing import draw_box


class Nested(NamedTuple):
    """A detection, and how many boxes it lies inside."""

    depth: int
    detection: Detection


class FileSearch:
    """A detector's run over files, with the `inner` cascades run in each of its boxes."""

    def __init__(self, detector: Detector, inner: Sequence[str], settings: VisionSettings) -> None:
        self._detector, self._settings = detector, settings
        self._inner = [cascade.Cascade.load(name) for name in inner]
        self._labels = [Path(name).stem for name in inner]

    def of_picture(self, bgr: Image) -> list[Nested]:
        """From left to right, each outer box followed by what is inside it."""
        gray, found = gray_of(bgr), []
        for outer in sorted(d._replace(box=within(d.box, bgr)) for d in self._detector.detect(bgr)):
            if min(outer.box.w, outer.box.h) > 0:
                found += [Nested(0, outer), *self._inside(gray, outer.box)]
        return found

    def _inside(self, gray: Image, outer: Box) -> Iterator[Nested]:
        if self._inner:
            from haarrier.detection.nesting import parts  # a network alone needs no Numba

            for depth, box, score in parts(gray, outer, self._inner, self._settings):
                yield Nested(depth + 1, Detection(box, self._labels[depth], score))

    def of_file(self, path: Path, annotated: Path | None = None) -> Iterator[list[Nested]]:
        """One list for each frame."""
        if is_still(path):
            bgr = read_picture(path)
            yield (found := self.of_picture(bgr))
            if annotated:
                write_picture(annotated, _drawn(bgr, found))
            return
        video = VideoReader(path)
        with VideoWriter(annotated, video.fps) if annotated else nullcontext() as writer:
            for bgr, _ in video.pictures():
                yield (found := self.of_picture(bgr))
                if writer:
                    writer.write(_drawn(bgr, found))


def annotated_names(paths: Sequence[Path], folder: Path) -> list[Path]:
    """A name in `folder` for each input, which is neither an input's nor another output's."""
    # Compared without case, as some file systems do.
    taken = {str(path.resolve()).casefold() for path in paths}
    names = []
    for path in paths:
        suffix = ".png" if is_still(path) else ".mp4"
        name, copy = folder / f"{path.stem}.boxes{suffix}", 1
        while str(name.resolve()).casefold() in taken:
            copy += 1
            name = folder / f"{path.stem}.boxes{copy}{suffix}"
        taken.add(str(name.resolve()).casefold())
        names.append(name)
    return names


def _drawn(bgr: Image, found: list[Nested]) -> Image:
    for depth, detection in found:
        draw_box(bgr, detection.box, colour=depth)
    return bgr
