"""The values that pass between traffic mode's workers. Times are on the frames' clock."""

from typing import Annotated

import msgspec

from haarrier.box import Box
from haarrier.messages import NEVER

AWAY, TOWARD = DIRECTIONS = "away", "toward"
COUNTING, PAUSED, IDLE = "counting", "paused", "waiting"

Ends = tuple[float, float, float, float]
GroundPoint = tuple[float, float, float, float]
LineGap = Annotated[float, msgspec.Meta(ge=0, le=1000)]


class Crossing(msgspec.Struct, frozen=True, tag=True):
    """The centre of a motor vehicle with four or more wheels went over a line."""

    time_s: float
    line: str
    direction: str
    track: int = 0
    """Tells apart two that cross at the same instant."""
    speed_m_s: float | None = None
    heavy: bool | None = None
    latitude_longitude_deg: tuple[float, float] | None = None


class Watch(msgspec.Struct, frozen=True, tag=True):
    """The camera could see every line from one time to the other."""

    start_s: float
    end_s: float


class Found(msgspec.Struct, frozen=True):
    """One finding in the ring. A reader that restarts knows by `sent_ns` which it has had."""

    sent_ns: int
    event: Crossing | Watch


class Tally(msgspec.Struct, frozen=True):
    """Whether to count, and the totals since the last start."""

    state: str
    started_s: float = 0.0
    totals: dict[str, dict[str, int]] = {}
    """By line, then direction."""
    taken_ns: int = 0


class Layout(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The settings that can be drawn."""

    lines: dict[str, Ends]
    ground_points: tuple[GroundPoint, ...]
    line_gap_m: LineGap

    @property
    def summed(self) -> list[str]:
        """The lines that make the total. A line that times the first one's vehicles does not."""
        return [name for n, name in enumerate(self.lines) if n != 1 or not self.line_gap_m]


class Drawing(msgspec.Struct, frozen=True):
    layout: Layout
    since_s: float = NEVER


class Tracks(msgspec.Struct, frozen=True):
    """What the counter sees, for the dashboard."""

    time_s: float
    drawn_s: float
    """Of the drawing that it counts with."""
    pose: list[list[float]]
    """From that drawing's pixels to the newest frame's."""
    boxes: list[Box]
    """In that drawing's pixels."""
