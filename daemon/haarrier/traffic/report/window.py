"""The times that a report is asked for."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from haarrier.traffic.store.database import END_S, StoreError
from haarrier.traffic.typed_times import as_iso

Bound = datetime | date | time | None
_FORMS = "2026-05-04, 2026-05-04T07:00 or 07:00"


def bound(text: str) -> Bound:
    """A day, a moment or a time of day, as people type them."""
    iso = as_iso(text)
    try:
        if re.match(r"\d\d:", iso):
            return time() if iso == "24:00" else time.fromisoformat(iso)
        moment = datetime.fromisoformat(iso)
    except ValueError:
        raise ValueError(f"write {text!r} as in {_FORMS}") from None
    if not 1970 < moment.year < 9999:
        raise ValueError(f"{moment.date()} is out of range. Give a day after 1970.")
    return moment if len(iso) > len("2026-05-04") else moment.date()


class TimeWindow(NamedTuple):
    """From one bound up to another. A day is taken whole; times of day alone mean every day."""

    first: Bound = None
    last: Bound = None

    def limits(self, zone: tzinfo | None) -> tuple[float, float]:
        """As Unix times. A time of day beside a day is on that day."""
        first, last = self
        if isinstance(first, time):
            first = datetime.combine(last, first) if isinstance(last, date) else None
        if isinstance(last, time):
            midnight = timedelta(last == time())
            last = datetime.combine(first, last) + midnight if isinstance(first, date) else None
        if last and not isinstance(last, datetime):
            last += timedelta(1)
        from_s, to_s = unix_s(first, zone) if first else 0, unix_s(last, zone) if last else END_S
        if from_s >= to_s:
            raise StoreError("--from is not before --to. Swap them.")
        return from_s, to_s

    def spans(self, days: Iterable[date], zone: tzinfo | None) -> NDArray[np.float64]:
        """Start, end, start, end and so on, as Unix times, on those days at least."""
        if isinstance(self.first, date) or isinstance(self.last, date) or self == (None, None):
            return np.array(self.limits(zone), float)
        first, last = self.first or time(), self.last or time()
        overnight = timedelta(last.replace(tzinfo=None) <= first.replace(tzinfo=None))
        moments = (
            moment
            for day in sorted({day - timedelta(back) for day in days for back in (0, 1)})
            for moment in (datetime.combine(day, first), datetime.combine(day + overnight, last))
        )
        return np.maximum.accumulate([unix_s(moment, zone) for moment in moments])


def inside(spans: NDArray[np.float64], times_s: NDArray[np.float64]) -> NDArray[np.bool_]:
    return np.asarray(np.searchsorted(spans, times_s, "right") % 2 == 1)


def unix_s(moment: date, zone: tzinfo | None) -> float:
    """A day is its midnight."""
    moment = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
    return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
