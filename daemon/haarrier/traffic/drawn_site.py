"""Lines and calibration drawn on the dashboard, and how they reach the next run."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from haarrier.core.durable import store
from haarrier.core.json_file import read_json
from haarrier.core.text import TextError
from haarrier.core.traffic_messages import CountingSite, DrawnSite, Ends, Size
from haarrier.traffic.lines import Line, TrafficError, same_lanes
from haarrier.traffic.settings import TrafficSettings

FILE_NAME = "drawn.json"
SPACING_TOLERANCE = 0.03  # a speed is out by as much as its two lines have moved


class _Saved(msgspec.Struct, forbid_unknown_fields=True):
    """The file of drawn lines."""

    drawn: CountingSite
    over: CountingSite
    size: Size | None = None
    origins: tuple[Ends, ...] = ()
    last_number: int = 0


def redrawn(
    before: DrawnSite, shown: CountingSite, asked: CountingSite, size: Size, now_s: float
) -> DrawnSite:
    """After an edit. `shown` is the former layout as it now lies in the picture.

    A line is the same line while it keeps its name and its lanes. A gap goes with the two lines
    that it was measured between.
    """
    ids = before.ids
    kept = {
        name: ids[name].origin
        for name, ends in asked.lines.items()
        if name in ids and same_lanes(shown.lines[name], ends)
    }
    pair = list(shown.lines)[:2]
    if shown.line_gap_m and asked.line_gap_m == shown.line_gap_m:
        same_pair = pair == list(asked.lines)[:2] and kept.keys() >= {*pair}
        if not (
            same_pair and math.isclose(_spacing(shown), _spacing(asked), rel_tol=SPACING_TOLERANCE)
        ):
            asked = msgspec.structs.replace(asked, line_gap_m=0.0)
    origins = tuple((asked.lines | kept).values())
    return DrawnSite(asked, now_s, size, origins, _last_number(before))


def renamed(drawing: DrawnSite, names: Mapping[str, str]) -> DrawnSite:
    """With the same lines under new names, which `names` gives for the old ones."""
    lines = {names.get(name, name): ends for name, ends in drawing.layout.lines.items()}
    layout = msgspec.structs.replace(drawing.layout, lines=lines)
    return msgspec.structs.replace(drawing, layout=layout, last_number=_last_number(drawing))


def _spacing(layout: CountingSite) -> float:
    """Between the first two lines, in pixels."""
    lines = [Line(name, *ends) for name, ends in layout.lines.items()][:2]
    return sum(
        abs(one.offset((other.x1 + other.x2) / 2, (other.y1 + other.y2) / 2)) / 2
        for one, other in zip(lines, reversed(lines), strict=True)
    )


def free_name(drawing: DrawnSite) -> str:
    """One that no line has had, not even a deleted one."""
    return f"line{_last_number(drawing) + 1}"


def _last_number(drawing: DrawnSite) -> int:
    matches = (re.fullmatch(r"line(\d{1,9})", name) for name in drawing.layout.lines)
    return max([drawing.last_number, *(int(match[1]) for match in matches if match)])


def save(state_dir: Path, drawing: DrawnSite, settings: TrafficSettings) -> None:
    saved = _Saved(
        drawing.layout, settings.layout, drawing.size, drawing.origins, drawing.last_number
    )
    text = msgspec.json.format(msgspec.json.encode(saved))
    store(state_dir / FILE_NAME, text.decode())


def first_drawing(state_dir: Path, settings: TrafficSettings) -> DrawnSite:
    """The later word wins: a saved drawing holds until the settings give another layout."""
    path, given = state_dir / FILE_NAME, settings.layout
    try:
        saved = read_json(path, _Saved)
    except FileNotFoundError:
        return DrawnSite(given)
    except TextError as error:
        raise TrafficError(f"{error} Or delete it, and draw the lines again.") from error
    except OSError as error:
        raise TrafficError(f"{path}: {error.strerror}. Check its owner.") from error
    if given not in (saved.over, CountingSite({}, (), 0.0)):
        return DrawnSite(given, last_number=saved.last_number)
    return DrawnSite(
        saved.drawn, size=saved.size, origins=saved.origins, last_number=saved.last_number
    )
