"""The size of a person's box, from how the view of them changes as the vehicle moves."""

from collections import deque
from typing import NamedTuple

import numpy as np

from haarrier.follow.geometry import Vector

SAMPLE_S = 0.25
LONGEST_S = 5.0  # few people stand for longer
FEWEST = 5  # samples
FEWEST_STANDING = 11  # over less time, slowing down looks like standing
PATIENCE_S = 2.0  # after the first fit, for one over a longer baseline
BASELINE = 0.15  # of the range: the least movement of the vehicle that shows above a box's noise
SAMPLE_NOISE = 0.02  # of the range
STILL = 0.025  # of the range: the most that someone who stands seems to move
SLOW_NOISE = 0.03  # of the range: the error of a box's size that lasts for seconds


class Measured(NamedTuple):
    """A size, and its standard deviation as a share of it."""

    size_m: float
    spread: float


class Parallax:
    """Finds the size at which the person would have stood still while the vehicle moved, or
    failing that, would have kept their level while it climbed or sank."""

    def __init__(self) -> None:
        self._frames: list[Vector] = []
        self._samples = deque[Vector]()
        self._fits: list[Measured] = []
        self._due_s = 0.0

    def update(
        self, time_s: float, camera_ned_m: Vector, offset: Vector, size_m: float
    ) -> Measured | None:
        """`offset` leads to the box's base, in units of the size, which is so far taken to be
        `size_m`. No frame is in two answers."""
        self._frames.append(np.concatenate([[time_s], camera_ned_m, offset]))
        if 0 <= time_s - self._frames[0][0] < SAMPLE_S:
            return None
        self._samples.append(np.mean(self._frames, axis=0))
        self._frames.clear()
        while self._samples and not 0 <= time_s - self._samples[0][0] <= LONGEST_S:
            self._samples.popleft()
        samples = np.array(self._samples)
        for first in range(0, len(samples) - FEWEST + 1, 2):  # they may only just have stopped
            cameras, offsets = samples[first:, 1:4], samples[first:, 4:]
            stood = _fit(cameras, offsets, size_m) if len(cameras) >= FEWEST_STANDING else None
            if measured := stood or _fit(cameras[:, 2:], offsets[:, 2:], size_m):
                self._due_s = self._due_s if self._fits else time_s + PATIENCE_S
                self._fits.append(measured)
                break
        if not self._fits or time_s < self._due_s:
            return None
        best = min(self._fits, key=lambda fit: fit.spread)
        self._fits.clear()
        self._samples.clear()
        return best


def _fit(cameras_ned_m: Vector, offsets: Vector, size_m: float) -> Measured | None:
    distance = float(np.linalg.norm(offsets, axis=1).mean())
    camera, seen = cameras_ned_m - cameras_ned_m.mean(axis=0), offsets - offsets.mean(axis=0)
    if (moved := float(np.sum(camera**2))) == 0:
        return None
    # The offset is the noisy one of the two, so it is fitted to the camera's path.
    per_m = -float(np.sum(camera * seen)) / moved
    # Judged by the fit alone, too short a baseline would pass just when noise had made them small.
    least_per_m = min(per_m, 1 / size_m)
    baseline = least_per_m * float(np.linalg.norm(camera[-1] - camera[0]))
    stray = float(np.sqrt(np.sum((seen + per_m * camera) ** 2) / len(seen)))
    if baseline < BASELINE * distance or stray > STILL * distance:
        return None
    spread = SAMPLE_NOISE * distance / (least_per_m * moved**0.5)
    return Measured(1 / per_m, float(np.hypot(spread, SLOW_NOISE * distance / baseline)))
