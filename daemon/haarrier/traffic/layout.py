"""Lines and calibration drawn on the dashboard: how they reach the workers, and the next run."""

from pathlib import Path

import msgspec

from haarrier.box import Box
from haarrier.durable import store
from haarrier.ipc.channel import Channel
from haarrier.messages import NEVER
from haarrier.traffic.lines import TrafficError
from haarrier.traffic.settings import Ends, GroundPoint, TrafficSettings

FILE_NAME = "drawn.json"
MOST_BOXES = 100


class Layout(msgspec.Struct, frozen=True):
    """The settings that can be drawn."""

    lines: dict[str, Ends]
    ground_points: tuple[GroundPoint, ...]
    line_gap_m: float

    @classmethod
    def of(cls, settings: TrafficSettings) -> "Layout":
        return cls(settings.lines, settings.ground_points, settings.line_gap_m)

    def onto(self, settings: TrafficSettings) -> TrafficSettings:
        return msgspec.structs.replace(settings, **msgspec.structs.asdict(self))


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


# the dashboard to detect, control and the recorder
DRAWINGS = Channel[Drawing]("drawings", Drawing, slots=32, slot_bytes=8192)
# detect to the dashboard, for each frame
TRACKS = Channel[Tracks]("tracks", Tracks, slot_bytes=8192)


class _Saved(msgspec.Struct):
    drawn: Layout
    over: Layout


def save(state_dir: Path, drawn: Layout, settings: TrafficSettings) -> None:
    text = msgspec.json.format(msgspec.json.encode(_Saved(drawn, Layout.of(settings))))
    store(state_dir / FILE_NAME, text.decode())


def first_drawing(state_dir: Path, settings: TrafficSettings) -> Drawing:
    """The later word wins: a saved drawing holds until the settings give another layout."""
    path, given = state_dir / FILE_NAME, Layout.of(settings)
    try:
        saved = msgspec.json.decode(path.read_bytes(), type=_Saved)
    except FileNotFoundError:
        return Drawing(given)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise TrafficError(f"{path}: {error}. Delete it, and draw the lines again.") from error
    return Drawing(saved.drawn if given in (saved.over, Layout({}, (), 0.0)) else given)
