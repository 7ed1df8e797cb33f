"""Notices that a detector's box has lost the head or the feet, as it may for seconds on end."""

import numpy as np

from haarrier.follow.geometry import Vector
from haarrier.follow.view import BoxView
from haarrier.safety.envelope import clamp

USUAL_S, DOUBTED_S = 5.0, 30.0  # what is usual is averaged this long; longer while it is short
STRIDE = 1.01  # a box is often this much shorter than usual, and whole
SHAPE_WEIGHT = 2.5  # a tracker's box narrows as it shortens, so its shape shows only a part
SHORTEST = 0.88  # without a head
BEYOND = 0.83  # what seems shorter still is on a slope, or has lost its legs
SHAPE_S = 0.2
DOUBTED = 0.97
SETTLING_S = 1.5  # a lock's box may take this long to find the feet, once they show


class Shortening:
    """A shorter box looks like a person who is farther off. But they then seem to have gone
    downhill and to have grown stout at once, and a slope or a turn does only one of the two."""

    def __init__(self) -> None:
        self._usual: Vector | None = None
        self._width = self._seen_s = 0.0

    def share(self, view: BoxView, size_m: float, height_m: float, step_s: float) -> float:
        """How much of the person is in the box. `height_m` is the camera's."""
        now = np.array([height_m, view.middle_drop, view.width])
        if self._usual is None:
            self._usual, self._width = now, view.width
        self._width += (view.width - self._width) * min(step_s / SHAPE_S, 1.0)
        was_m, drop, width = self._usual.tolist()
        by_level = 1.0
        if view.middle_drop > 0:
            by_level = (drop + (height_m - was_m) / size_m) / view.middle_drop
        share = STRIDE * max(by_level, (width / self._width) ** SHAPE_WEIGHT)
        self._seen_s += step_s
        usual_s = DOUBTED_S if share < DOUBTED else USUAL_S
        usual_s = usual_s if self._seen_s > SETTLING_S else SETTLING_S / 3
        self._usual += (now - self._usual) * step_s / usual_s
        least = min(by_level, width / max(view.width, self._width))
        return clamp(share, SHORTEST, 1.0) if least > BEYOND else 1.0
