"""Lines and calibration drawn on the dashboard, and how they reach the next run."""

from pathlib import Path

import msgspec

from haarrier.crossing import Drawing, Layout
from haarrier.durable import store
from haarrier.text import TextError, read_text
from haarrier.traffic.lines import TrafficError
from haarrier.traffic.settings import TrafficSettings

FILE_NAME = "drawn.json"


class _Saved(msgspec.Struct, forbid_unknown_fields=True):
    drawn: Layout
    over: Layout


def save(state_dir: Path, drawn: Layout, settings: TrafficSettings) -> None:
    text = msgspec.json.format(msgspec.json.encode(_Saved(drawn, settings.layout)))
    store(state_dir / FILE_NAME, text.decode())


def first_drawing(state_dir: Path, settings: TrafficSettings) -> Drawing:
    """The later word wins: a saved drawing holds until the settings give another layout."""
    path, given = state_dir / FILE_NAME, settings.layout
    try:
        saved = msgspec.json.decode(read_text(path), type=_Saved)
    except FileNotFoundError:
        return Drawing(given)
    except TextError as error:
        raise TrafficError(f"{error} Or delete it, and draw the lines again.") from error
    except (OSError, msgspec.DecodeError) as error:
        raise TrafficError(f"{path}: {error}. Delete it, and draw the lines again.") from error
    return Drawing(saved.drawn if given in (saved.over, Layout({}, (), 0.0)) else given)
