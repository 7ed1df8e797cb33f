"""What every kind of track has: a box, a velocity and a path."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from haarrier.core.box import Box
from haarrier.tracking.motion.blobs import Blob
from haarrier.tracking.motion.template import Template

SMOOTH_S = 0.15  # time constant of the velocity
PATH_STEP_PX = 1.0  # a waiting vehicle adds nothing to its path
PATH_SAMPLES = 300


class Sample(NamedTuple):
    """Where a track was seen, never where it was only expected."""

    time_s: float
    box: Box
    blob: Blob | None
    """None unless it had an outline to itself."""


@dataclass(eq=False, slots=True)
class Track:
    """One thing, followed from picture to picture."""

    id: int
    box: Box
    born_s: float
    seen_s: float
    template: Template
    path: deque[Sample] = field(default_factory=lambda: deque(maxlen=PATH_SAMPLES))
    velocity: tuple[float, float] = (0.0, 0.0)
    sightings: int = 1
    moved: complex = 0
    travel: float = 0.0
    """The furthest that it has been from its start, in its own widths."""
    parent: int = 0
    """The id of the track that it parted from, if any."""

    @property
    def stands(self) -> bool:
        """Whether it drove up, and has not moved on for a second."""
        return self.travel > 0.5 and self.seen_s - self.path[-1].time_s > 1

    @property
    def learning(self) -> float:
        """The share of its template that each picture replaces. What stands does not change."""
        return 0.05 if self.stands else 0.4

    @property
    def own_path(self) -> list[Sample]:
        """Without what it has from its parent, which is a guess, and may be another's past."""
        return [s for s in self.path if not self.parent or s.time_s >= self.born_s]

    def ahead(self, box: Box, time_s: float) -> Box:
        dt_s = 0 if self.stands else time_s - self.seen_s
        return Box(box.x + self.velocity[0] * dt_s, box.y + self.velocity[1] * dt_s, box.w, box.h)

    def at(self, time_s: float) -> Box | None:
        """Where it was then; None if that is outside its life."""
        if not self.path[0].time_s <= time_s <= self.seen_s:
            return None
        later = self.path[-1]
        for sample in reversed(self.path):
            if sample.time_s <= time_s:
                share = (time_s - sample.time_s) / (later.time_s - sample.time_s or math.inf)
                return between(sample.box, later.box, share)
            later = sample
        return None


def between(old: Box, new: Box, share: float) -> Box:
    return Box(*(a + share * (b - a) for a, b in zip(old, new, strict=True)))
