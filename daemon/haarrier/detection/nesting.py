"""Things inside things: a face inside an upper body, eyes inside a face."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from haarrier.cascade import Cascade, group
from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.detection.patch import Patch, within
from haarrier.detection.settings import VisionSettings

# An outer box is searched at a width of between so many of the inner cascade's windows. Enlarging
# finds eyes in a small face. Shrinking bounds the time, and a speck is no part of anything.
OUTER_WINDOWS = (6, 12)
EVEN_WINDOWS = 10  # a box that stands for so many scores a half


class NestedBox(NamedTuple):
    """A box found within another."""

    depth: int
    """Which of the cascades found it, from 0."""
    box: Box
    score: float


def scored_boxes(
    cascade: Cascade,
    gray: Image,
    settings: VisionSettings,
    min_size: tuple[int, int] | None = None,
    max_size: tuple[int, int] | None = None,
    threads: int = 1,
) -> list[tuple[Box, float]]:
    """The boxes of `Cascade.detect`, each scored by how many windows it stands for."""
    windows = cascade.windows(gray, settings.scale_factor, min_size, max_size, threads).boxes
    groups = group(windows, settings.min_neighbors)
    return [
        (within(Box(*box), gray), count / (count + EVEN_WINDOWS))
        for box, count in zip(groups.boxes.tolist(), groups.neighbors.tolist(), strict=True)
    ]


def parts(
    gray: Image, outer: Box, cascades: Sequence[Cascade], settings: VisionSettings
) -> Iterator[NestedBox]:
    """What the first cascade finds in `outer`, each followed by what the rest find in it."""
    if not cascades:
        return
    fewest, most = (count * cascades[0].window[0] for count in OUTER_WINDOWS)
    patch = Patch(gray, outer, round(min(max(outer.w, fewest), most)))
    for found, score in scored_boxes(cascades[0], patch.pixels, settings):
        box = patch.to_picture(found)
        yield NestedBox(0, box, score)
        for inner in parts(gray, box, cascades[1:], settings):
            yield inner._replace(depth=inner.depth + 1)


def size_limits(settings: VisionSettings) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """`min_size` and `max_size` for a cascade of any shape, limiting its width alone."""
    any_height_px = 1 << 20
    largest = (settings.max_size_px, any_height_px) if settings.max_size_px else None
    return (settings.min_size_px, 0), largest
