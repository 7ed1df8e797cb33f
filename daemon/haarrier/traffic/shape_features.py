"""What a track looked like as it went over a line."""

import math
from dataclasses import dataclass
from statistics import median
from typing import Self

from haarrier.core.box import Box
from haarrier.tracking.motion.blob_tracker import BlobTrack
from haarrier.tracking.motion.blobs import CONVEX, Blob
from haarrier.tracking.motion.shadows import Shading
from haarrier.tracking.motion.tracks import Sample

GAIT_S = 0.09  # outlines are compared this far apart, whatever the frame rate
TALL = 1.45  # height over width, beyond which a thing may be a person or a two-wheeler
STEADY = 0.1  # the wobble of a rigid outline is below this
SOLID, NEARLY_SOLID = 0.9, 0.85
FULL = 0.68  # a walker fills less of its box than this
WALKING_PACE = 2.0
MAX_SEEN_TALLNESS = (
    1.7  # the cascade sees only a slice of anything taller; near it, every look must hit
)
MIN_HITS = 2  # among the cascade's few looks


def across(box: Box, heading: tuple[float, float]) -> float:
    """Its breadth at right angles to a unit vector."""
    return math.hypot(box.w * heading[1], box.h * heading[0])


@dataclass(frozen=True, slots=True, eq=False)
class ShapeFeatures:
    """The size, shape and motion of a track as it crossed a line."""

    box: Box
    heading: tuple[float, float]
    pace: float
    """Its own heights a second. Nobody on foot does much more than 1."""
    travel: float
    """The span of its path, in its own widths."""
    tallness: float
    """Height over width."""
    solidity: float
    fill: float
    """The share of its box that it fills."""
    wobble: float
    """How unevenly its width and height change: limbs and leaves, but not vehicles."""
    recognised: bool
    shading: Shading

    @classmethod
    def of(cls, track: BlobTrack, at: Box) -> Self:
        ranked = sorted(track.path, key=lambda sample: math.dist(sample.box.centre, at.centre))
        reach = max(at.w, at.h)
        near = [s for s in ranked if math.dist(s.box.centre, at.centre) < reach] + ranked[:3]
        blobs = [sample.blob for sample in track.path if sample.blob] or [track.first_blob]
        first, last = min(near, key=_time_s), max(near, key=_time_s)
        x, y = (last.box.centre[axis] - first.box.centre[axis] for axis in (0, 1))
        length = math.hypot(x, y)
        box = Box.around(*at.centre, *(median(s.box[side] for s in ranked[:7]) for side in (2, 3)))
        tallness = median(_tallness(blob, abs(x) > abs(y)) for blob in blobs)
        return cls(
            box=box,
            heading=(x / length, y / length) if length else (0.0, 1.0),
            pace=length / box.h / max(last.time_s - first.time_s, 1e-3),
            travel=math.dist(ranked[-1].box.centre, _furthest(track, ranked[-1])) / min(box[2:]),
            tallness=tallness,
            solidity=median(blob.solidity for blob in blobs),
            fill=median(blob.area / blob.box.area for blob in blobs),
            wobble=_wobble(track),
            recognised=track.hits >= MIN_HITS
            and tallness < (MAX_SEEN_TALLNESS if track.hits == track.looks else TALL),
            shading=Shading.usual(track.shadings),
        )

    @property
    def breadth(self) -> float:
        return across(self.box, self.heading)

    @property
    def rigid(self) -> bool:
        return (
            self.wobble < STEADY
            and self.solidity > SOLID
            and (self.fill > FULL or self.tallness < 0.8)
        )

    @property
    def length(self) -> float:
        return across(self.box, self.heading[::-1])

    @property
    def sideways(self) -> bool:
        return abs(self.heading[0]) > 1.5 * abs(self.heading[1])

    @property
    def tall(self) -> bool:
        return self.tallness > TALL

    @property
    def tapers(self) -> bool:
        """From an end a car fills its box, and a rider, who is narrow at the head, does not.

        Nor does a car that lies aslant, but its outline is convex.
        """
        hollow = self.fill < FULL - 0.02 and self.solidity < CONVEX
        return hollow and self.tallness > 1.05 and not self.sideways

    @property
    def ragged(self) -> bool:
        return self.wobble > 5 * STEADY and (self.solidity < SOLID or self.fill < 0.6)

    @property
    def may_walk(self) -> bool:
        return self.tall and self.pace < WALKING_PACE and not (self.rigid or self.recognised)

    @property
    def plainly_walks(self) -> bool:
        """A lorry is tall too, but only from an end, and never twice its width."""
        return self.may_walk and (self.sideways or self.tallness > 2)

    @property
    def plainly_vehicle(self) -> bool:
        steady = self.wobble < 1.5 * STEADY and self.solidity > NEARLY_SOLID
        return not self.tapers and (self.recognised or self.rigid or (steady and not self.tall))


def _tallness(blob: Blob, sideways: bool) -> float:
    """A person may have been cut in two. So may a queue, but that is long the way that it moves."""
    return max(box.h / box.w for box in (blob.box, blob.whole if sideways else blob.box))


def _furthest(track: BlobTrack, start: Sample) -> tuple[float, float]:
    centre = start.box.centre
    return max((s.box.centre for s in track.path), key=lambda other: math.dist(other, centre))


def _time_s(sample: Sample) -> float:
    return sample.time_s


def _wobble(track: BlobTrack) -> float:
    """The usual second difference of its size, less a pixel for rounding."""
    boxes: list[Box] = []
    next_s = -math.inf
    for time_s, box, blob in track.path:
        if blob and time_s >= next_s:
            boxes.append(box)
            next_s = time_s + GAIT_S
    jerks = [
        sum(
            max(abs(b[side] - math.sqrt(a[side] * c[side])) * 2 - 1, 0) / b[side] for side in (2, 3)
        )
        for a, b, c in zip(boxes, boxes[1:], boxes[2:], strict=False)
    ]
    return median(jerks) if jerks else math.inf
