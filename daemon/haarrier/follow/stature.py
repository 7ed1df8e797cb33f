"""A second opinion on the person's size, from how high their head is above level ground.

It can only find them smaller, and so nearer, than a typical head would put them. Sloping ground
fools it, but then only into keeping further away.
"""

from haarrier.safety.envelope import clamp

TYPICAL_HEAD_HEIGHT_M = 1.55
SETTLE_S = 3.0


class Stature:
    def __init__(self) -> None:
        self._size = 1.0
        self._seen_s = 0.0

    def size(
        self, height_m: float, typical_below_m: float, step_s: float, tolerance: float
    ) -> float:
        """1 is typical. `typical_below_m` is how far below the camera a typical head would be."""
        smallest = 1 - tolerance
        size = height_m / max(TYPICAL_HEAD_HEIGHT_M + typical_below_m, 0.1)
        self._seen_s += step_s  # a plain mean at first, so that it settles before the start
        share = step_s / min(self._seen_s, SETTLE_S) if self._seen_s else 1.0
        self._size += (clamp(size, smallest, 1) - self._size) * share
        return clamp(self._size, smallest, 1)
