"""When a video began, by its name or its metadata."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from haarrier.core.errors import HaarrierError
from haarrier.traffic.typed_times import as_iso

FIRST_YEAR = 2001  # a camera whose clock was never set says 1904, 1970, 1980 or 2000
# Only with the year first: 04-05-2026 may be in April or in May.
_IN_A_NAME = re.compile(
    r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)(?:[-_ T]{0,2}| at )"
    r"(\d\d)[-_.:h]?(\d\d)[-_.:m]?(\d\d)(?:[.]?\d{3})?(?!\d| ?[AaPp][Mm])(Z?)"
)
_TAGS = "com.apple.quicktime.creationdate", "creation_time"


class RecordingError(HaarrierError):
    """Videos that cannot be counted as one recording."""


def in_zone(time: datetime, zone: tzinfo | None) -> datetime | None:
    """With its offset; None if the clocks changed then. No zone means this computer's."""
    time = time.replace(tzinfo=time.tzinfo or zone)
    if time.replace(fold=0).timestamp() != time.replace(fold=1).timestamp():
        return None
    return time.astimezone(UTC)


def given_start(start: datetime | str, zone: tzinfo | None) -> datetime:
    try:
        time = start if isinstance(start, datetime) else datetime.fromisoformat(as_iso(start))
    except ValueError:
        raise RecordingError(
            f"Write --start {start!r} with the year first, as in 2026-05-04T07:00."
        ) from None
    if not 1970 < time.year < 9999:
        raise RecordingError("--start is when the recording began, after 1970.")
    if (known := in_zone(time, zone)) is None:
        raise RecordingError(
            f"The clocks changed around {time:%Y-%m-%d %H:%M}, so that is no single time. "
            "End --start with its offset, as in +01:00."
        )
    return known


def start_in_name(path: Path, zone: tzinfo | None) -> datetime | None:
    """The site's time, unless it ends in Z or is a Pixel phone's. A second time is the end."""
    if not (found := _IN_A_NAME.search(path.stem)):
        return None
    *parts, utc = found.groups()
    try:
        time = datetime.strptime("".join(parts), "%Y%m%d%H%M%S")
    except ValueError:
        return None
    is_utc = utc or path.name.startswith("PXL_")
    return in_zone(time, UTC if is_utc else zone) if time.year >= FIRST_YEAR else None


def start_in_tags(tags: Mapping[str, str], length_s: float, zone: tzinfo | None) -> datetime | None:
    """Android stamps a video as it ends. A GoPro gives its local time as if it were UTC."""
    for name in _TAGS:
        with suppress(KeyError, ValueError, OverflowError):
            time = datetime.fromisoformat(tags[name])
            if "GoPro" in tags.get("handler_name", ""):
                time = time.replace(tzinfo=None)
            if time.year >= FIRST_YEAR and (known := in_zone(time, zone)):
                early_s = length_s * ("com.android.version" in tags)
                return datetime.fromtimestamp(known.timestamp() - early_s, UTC)
    return None
