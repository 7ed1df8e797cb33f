"""What the counter finds, and what it is told. Times are on the frames' clock."""

import msgspec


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


COUNTING, PAUSED, IDLE = "counting", "paused", "waiting"
