"""Counting lines, and which side of one a point is on."""

import math
from dataclasses import dataclass
from functools import cached_property

from haarrier.core.errors import HaarrierError
from haarrier.core.traffic_messages import Ends

MIN_LENGTH_PX = 12  # narrower than any vehicle that can be told from noise
MAX_LINES = 32
MAX_NAME_BYTES = 80
EDGE_PX = 4  # a vehicle's centre never gets clearly past a line this near the picture's edge
NUDGE = 0.1  # of its length: a line whose ends move less is where it was


class TrafficError(HaarrierError):
    """Lines or calibration that cannot count."""


@dataclass(frozen=True)
class Line:
    """A counting line."""

    name: str
    x1: float
    y1: float
    x2: float
    y2: float

    @cached_property
    def length(self) -> float:
        return math.hypot(self.x2 - self.x1, self.y2 - self.y1)

    @cached_property
    def normal(self) -> tuple[float, float]:
        """The unit vector of `away`: up the picture, or leftward across a line steeper than 45°."""
        x, y = (self.y2 - self.y1) / self.length, (self.x1 - self.x2) / self.length
        return (x, y) if (y if abs(y) >= abs(x) else x) < 0 else (-x, -y)

    def offset(self, x: float, y: float) -> float:
        """Pixels from the line, positive on the side that `away` ends on."""
        normal_x, normal_y = self.normal
        return (x - self.x1) * normal_x + (y - self.y1) * normal_y

    def along(self, x: float, y: float) -> float:
        """0 abreast of the first end and 1 abreast of the second."""
        reach = (x - self.x1) * (self.x2 - self.x1) + (y - self.y1) * (self.y2 - self.y1)
        return reach / self.length**2


def same_place(a: Ends, b: Ends) -> bool:
    slack_px = NUDGE * math.dist(a[:2], a[2:])
    return any(
        max(math.dist(a[:2], first), math.dist(a[2:], second)) <= slack_px
        for first, second in ((b[:2], b[2:]), (b[2:], b[:2]))
    )


def same_lanes(a: Ends, b: Ends) -> bool:
    """Whether they agree on which way is away, and the shorter is mostly abreast of the other."""
    shorter, longer = sorted((Line("", *a), Line("", *b)), key=lambda line: line.length)
    if not shorter.length:
        return False
    low, high = sorted((longer.along(shorter.x1, shorter.y1), longer.along(shorter.x2, shorter.y2)))
    abreast_px = (min(high, 1) - max(low, 0)) * longer.length
    return abreast_px > shorter.length / 2 and math.dist(shorter.normal, longer.normal) < 1


def checked_lines(named: dict[str, Ends], width: int, height: int) -> list[Line]:
    """Refuses a line that could never count in a picture of this size."""
    if not named:
        raise TrafficError("No counting line. Give --line X1,Y1,X2,Y2 or set traffic.lines.")
    lines = [Line(name, *ends) for name, ends in named.items()]
    if len(lines) > MAX_LINES or not all(
        name.isprintable() and 0 < len(name.encode()) <= MAX_NAME_BYTES for name in named
    ):
        raise TrafficError(
            f"Give at most {MAX_LINES} lines, named in 1 to {MAX_NAME_BYTES} letters, with no tabs."
        )
    for line in lines:
        label = f"Line {line.name} ({line.x1:g},{line.y1:g} to {line.x2:g},{line.y2:g})"
        for ends, limit in (((line.x1, line.x2), width), ((line.y1, line.y2), height)):
            if not all(0 <= end <= limit for end in ends):
                raise TrafficError(
                    f"{label} leaves the {width}x{height} picture. Give both ends in its pixels, "
                    "counted from the top left."
                )
            if line.length < MIN_LENGTH_PX:
                raise TrafficError(f"{label} is too short. Draw it across a whole lane, in pixels.")
            if max(ends) < EDGE_PX or min(ends) > limit - EDGE_PX:
                raise TrafficError(
                    f"{label} lies along the picture's edge, so nothing is seen on its far side. "
                    "Move it inward."
                )
    return lines
