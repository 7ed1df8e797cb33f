"""Rectangles in the image."""

from typing import NamedTuple, Self


class Box(NamedTuple):
    """A bounding box, in pixels from the image's top left. It may reach past the image's edge."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> Self:
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def centre(self) -> tuple[float, float]:
        x, y, w, h = self
        return x + w / 2, y + h / 2

    @property
    def area(self) -> float:
        return self.w * self.h

    @property
    def side(self) -> float:
        """The longer one."""
        return self.h if self.h > self.w else self.w

    def moved(self, dx: float, dy: float) -> Self:
        return type(self)(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float) -> Self:
        """The same centre, with each side multiplied by `factor`."""
        return self.around(*self.centre, self.w * factor, self.h * factor)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        # Trackers call this for every pair of boxes, and `min` and `max` would double its cost.
        x, y, w, h = self
        left, top, width, height = other
        if x >= (right := left + width) or left >= x + w or y >= top + height or top >= y + h:
            return 0.0
        across = (x + w if x + w < right else right) - (x if x > left else left)
        down = (y + h if y + h < top + height else top + height) - (y if y > top else top)
        return across * down if across > 0 and down > 0 else 0.0

    def clipped(self, to: "Box") -> Self:
        """The part that lies in `to`, which may have no area."""
        if to.x <= self.x <= self.x + self.w <= to.x + to.w and (
            to.y <= self.y <= self.y + self.h <= to.y + to.h
        ):
            return self
        x, y = max(self.x, to.x), max(self.y, to.y)
        right, bottom = min(self.x + self.w, to.x + to.w), min(self.y + self.h, to.y + to.h)
        return type(self)(x, y, max(right - x, 0.0), max(bottom - y, 0.0))

    def joined(self, other: "Box") -> Self:
        """The least box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.w, other.x + other.w)
        return type(self)(x, y, right - x, max(self.y + self.h, other.y + other.h) - y)

    def shared(self, other: "Box") -> float:
        """The share of the smaller of the two that lies in the other."""
        overlap = self.overlap(other)
        return overlap / min(self.area, other.area) if overlap else 0.0

    def iou(self, other: "Box") -> float:
        shared = self.overlap(other)
        return shared / (self.w * self.h + other.w * other.h - shared) if shared else 0.0

    def rounded(self) -> tuple[int, int, int, int]:
        return round(self.x), round(self.y), round(self.w), round(self.h)
