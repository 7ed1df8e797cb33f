"""The people round the followed one, and which detection is whose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from haarrier.core.box import Box
from haarrier.tracking.gallery import Embedding
from haarrier.tracking.kalman import BoxFilter
from haarrier.tracking.recogniser import log_odds

FORGET_S, MERGED_FORGET_S = 1.5, 4.0
FRESH_S = 0.3
ESTABLISHED = 3  # detections
MERGED_SHARE, MERGED_AREAS = 0.35, 3.0
UNCLEAR_SAY, UNCLEAR_NOISE = 0.6, 2.0
NEW_SCORE = 0.4  # a weaker detection may continue a track, but starts none
LIKELY = 0.5
DETECTED_ODDS = 3.0  # that someone in view is detected
FULL_SCORE = 0.6  # below this, a detection is as likely to be a part of someone, or a shadow
CLEAR = 0.25  # the most of a box that nearer people may cover, for its looks to be its own
LEVEL = 0.03  # of a height: feet closer than this in the picture do not say who is in front
PASSES = 12


class Observation(NamedTuple):
    """A detection, placed against the background so that the camera's motion is taken out."""

    box: Box
    score: float
    embedding: Embedding | None
    covered: float = 0.0
    """The share of it that is behind someone else."""

    @property
    def weight(self) -> float:
        return DETECTED_ODDS * min(self.score / FULL_SCORE, 1.0) ** 2

    @property
    def is_clear(self) -> bool:
        return self.covered < CLEAR and self.score >= NEW_SCORE

    def odds_by_looks(self, log: float) -> float:
        """Someone partly hidden may look like whoever hides them, so that counts for less."""
        return math.exp(log * (1.0 if self.is_clear else UNCLEAR_SAY))


@dataclass
class Neighbour:
    """Someone who is not known to be the followed person."""

    motion: BoxFilter
    embedding: Embedding | None = None
    embedded_s: float = -math.inf
    merged_s: float = -math.inf
    """When they last seemed to share a detection with the followed person."""
    detections: int = 1
    stranger: bool = False
    """Whether they were seen in one place while the followed person was in another."""
    ruled_out: bool = False
    """Whether they have kept apart since they were where that person could not have been."""
    votes: list[float] = field(default_factory=list)
    """By how much their latest views have cleared the bar for being the followed person."""

    def is_fresh(self, time_s: float) -> bool:
        return time_s - self.motion.time_s < FRESH_S

    def is_gone(self, time_s: float) -> bool:
        unseen_s = time_s - self.motion.time_s
        return min(unseen_s, time_s - self.merged_s) > FORGET_S or unseen_s > MERGED_FORGET_S

    def odds(self, seen: Observation, time_s: float) -> float:
        odds = seen.weight * self.motion.odds(seen.box, time_s)
        odds *= min(self.detections / ESTABLISHED, 1.0)
        if seen.embedding is None or self.embedding is None:
            return odds
        return odds * seen.odds_by_looks(log_odds(float(seen.embedding @ self.embedding)))


def covered(box: Box, others: Sequence[Box]) -> float:
    """The most of `box` that any one of the others hides. Lower feet are nearer."""
    feet = box.y + box.h * (1 - LEVEL)
    return max((box.overlap(o) / box.area for o in others if o.y + o.h > feet), default=0.0)


def chances(odds: NDArray[np.float64]) -> NDArray[np.float64]:
    """That each track (row) made each detection (column), given that each makes at most one.

    `odds` are against the track's being missed and the detection's being someone new. This is
    joint probabilistic data association by belief propagation (Williams and Lau, 2014).
    """
    free = np.ones_like(odds)
    for _ in range(PASSES):
        claim = odds / (1 + (odds * free).sum(axis=1, keepdims=True) - odds * free)
        before, free = free, 1 / (1 + claim.sum(axis=0) - claim)
        if (free == before).all():
            break
    return np.asarray(odds * free / (1 + (odds * free).sum(axis=1, keepdims=True)))


class Crowd:
    """A track for everyone near the followed person."""

    def __init__(self) -> None:
        self.neighbours: list[Neighbour] = []

    def boxes(self, time_s: float) -> list[Box]:
        """Of those who have been detected more than once."""
        return [n.motion.at(time_s) for n in self.neighbours if n.detections > 1]

    def match(
        self, seen: Sequence[Observation], time_s: float, person_odds: Sequence[float]
    ) -> tuple[list[float], list[Neighbour | None]]:
        """For each observation: the chance that it is the person, and the neighbour that it is."""
        self.neighbours = [n for n in self.neighbours if not n.is_gone(time_s)]
        rows = [person_odds, *([n.odds(s, time_s) for s in seen] for n in self.neighbours)]
        table = chances(np.array(rows, np.float64))
        owners = [
            self.neighbours[row - 1] if row and table[row, column] > LIKELY else None
            for column, row in enumerate(table.argmax(axis=0).tolist())
        ]
        return table[0].tolist(), owners

    def is_merged_in(self, box: Box, time_s: float) -> bool:
        """Whether someone who went undetected should be in this box, which may then hold two."""
        for neighbour in self.neighbours:
            at = neighbour.motion.at(time_s)
            if (
                neighbour.detections > 1
                and neighbour.motion.time_s < time_s
                and at.shared(box) > MERGED_SHARE
                and 1 / MERGED_AREAS < at.area / box.area < MERGED_AREAS
            ):
                neighbour.merged_s = time_s
        return any(neighbour.merged_s == time_s for neighbour in self.neighbours)

    def note(self, seen: Observation, owner: Neighbour | None, time_s: float) -> Neighbour | None:
        """Continues the owner's track, or starts one. None if the detection is too weak for it."""
        if owner:
            owner.motion.update(seen.box, time_s, 1.0 if seen.is_clear else UNCLEAR_NOISE)
            owner.detections += 1
        elif seen.score >= NEW_SCORE:
            self.neighbours.append(owner := Neighbour(BoxFilter(seen.box, time_s)))
        if owner and seen.embedding is not None and (seen.is_clear or owner.embedding is None):
            owner.embedding, owner.embedded_s = seen.embedding, time_s
        return owner
