"""Stored crossings, summed by period in the site's time zone."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from haarrier.crossing import DIRECTIONS
from haarrier.records.store import GUESS, StoreError, connect, explained, time_zone

Ints = NDArray[np.int64]

QUARTER_S = 900  # every zone's offset is a multiple of this, so quarters are the same everywhere
MAX_EMPTY_DAYS = 31  # a longer gap is left out, and not listed as missing
PEAK_COVERAGE = 0.9  # the peak hour is one that was watched at least this much
PERCENTILE = 0.85

# A crossing comes out of SQLite as one integer, several times quicker than as a row. From the top:
# quarter | line and direction | size (0 unknown, 1 light, 2 heavy) | 0.1 km/h (0 unknown)
_SPEED_BITS, _SIZE_BITS, _SERIES_BITS = 12, 2, 16
_PACKED = f"""
SELECT group_concat(
    (((CAST((time_s + ?) / {QUARTER_S} AS INTEGER) << {_SERIES_BITS}) + 2 * line + 1 - away)
        << {_SIZE_BITS + _SPEED_BITS})
    + (coalesce(heavy + 1, 0) << {_SPEED_BITS})
    + coalesce(min(max(CAST(speed_m_s * 36 + 0.5 AS INTEGER), 1), {2**_SPEED_BITS - 1}), 0))
FROM crossings WHERE run = ? AND time_s >= ? AND time_s < ?
"""


class NoRecordsError(StoreError):
    """Nothing was watched or counted on the days asked for."""


class Row(NamedTuple):
    """None is a figure that nobody measured, which is not zero."""

    start: datetime
    line: str
    direction: str
    vehicles: int | None
    coverage: float
    """The share of the period that was watched. Counts are not scaled up for the rest."""
    light: int | None
    heavy: int | None
    mean_km_h: float | None
    p85_km_h: float | None


@dataclass(frozen=True)
class Series:
    """One direction of one line. Its crossings are in order of speed."""

    line: str
    direction: str
    watched_s: NDArray[np.float64]
    """For each quarter."""
    quarters: Ints
    sizes: Ints
    speeds_km_h: NDArray[np.float64]
    """0 where unknown."""


@dataclass(frozen=True)
class Survey:
    starts: list[datetime]
    """Of every quarter of every day."""
    active: range
    """From the first quarter with any record to the last."""
    series: list[Series]
    zone: str
    guessed_runs: int

    def rows(self, period: str) -> list[Row]:
        """By "15min", "hour" or "day"; or the "peak" hour of each series, or its "total"."""
        if period == "peak":
            return [row for series in self.series for row in self._peak(series)]
        edges = self._edges(period)
        columns = [self._summed(series, edges) for series in self.series]
        return [row for same_time in zip(*columns, strict=True) for row in same_time]

    def _edges(self, period: str) -> list[int]:
        first, end = self.active.start, self.active.stop
        if period == "total":
            return [first, end]
        if period == "15min":
            return list(range(first, end + 1))
        changes = [
            index
            for index, (a, b) in enumerate(pairwise(self.starts), 1)
            if a.day != b.day or (period == "hour" and b.minute <= a.minute) or b - a > timedelta(1)
        ]
        edges = [0, *changes, len(self.starts)]
        low = max(edge for edge in edges if edge <= first)
        high = min(edge for edge in edges if edge >= end)
        return [edge for edge in edges if low <= edge <= high]

    def _peak(self, series: Series) -> Iterator[Row]:
        """The busiest four quarters in a row."""
        hour = np.ones(4)
        counts = np.convolve(
            np.bincount(series.quarters, minlength=len(self.starts)), hour, "valid"
        )
        watched = np.convolve(series.watched_s, hour, "valid") >= PEAK_COVERAGE * 3600
        if watched.any():
            first = int(np.argmax(np.where(watched, counts, -1)))
            yield from self._summed(series, [first, first + 4])

    def _summed(self, series: Series, edges: list[int]) -> Iterator[Row]:
        periods = len(edges) - 1
        of_quarter = np.searchsorted(edges, np.arange(len(self.starts)), "right")  # 0 is before all
        group = of_quarter.astype(np.min_scalar_type(periods + 1))[series.quarters]

        def total(
            of: NDArray[np.integer], weights: NDArray[np.float64] | None = None
        ) -> NDArray[np.number]:
            return np.bincount(of, weights, periods + 2)[1:-1]

        timed = series.speeds_km_h > 0
        speeds, timed_group = series.speeds_km_h[timed], group[timed]
        counts = np.bincount(timed_group, minlength=periods + 2)
        ranks = np.cumsum(counts) - counts + np.ceil(PERCENTILE * counts - 1e-9).astype(int) - 1
        ranked = np.append(speeds[np.argsort(timed_group, kind="stable")], 0)
        columns = (
            total(group),
            np.minimum(total(of_quarter, series.watched_s) / np.diff(edges) / QUARTER_S, 1),
            total(group[series.sizes == 1]),
            total(group[series.sizes == 2]),
            counts[1:-1],
            total(timed_group, speeds),
            ranked[ranks][1:-1],
        )
        sized = bool(series.sizes.any())
        for edge, count, coverage, light, heavy, timed_count, speed_sum, p85 in zip(
            edges, *(column.tolist() for column in columns), strict=False
        ):
            seen = bool(count or coverage)
            sizes = (
                (light, heavy) if sized and seen and (light or heavy or not count) else (None, None)
            )
            pace = (round(speed_sum / timed_count, 1), p85) if timed_count else (None, None)
            where = self.starts[edge], series.line, series.direction
            yield Row(*where, count if seen else None, coverage, *sizes, *pace)


def read_survey(
    path: Path, zone: str = "", first: date | None = None, last: date | None = None
) -> Survey:
    """The days from `first` to `last`, in `zone` or else the one that was stored."""
    with closing(connect(path)) as database, explained(path):
        database.execute("BEGIN")  # one moment's view, while the recorder goes on
        tz = time_zone(zone or database.execute("SELECT time_zone FROM site").fetchone()[0])
        from_s = _midnight_s(first, tz) if first else 0
        to_s = _midnight_s(last + timedelta(1), tz) if last else math.inf
        lines = database.execute("SELECT id, name FROM lines ORDER BY id").fetchall()
        runs = database.execute("SELECT id, offset_s, source FROM runs").fetchall()
        texts = [
            database.execute(
                _PACKED, (offset_s, run, from_s - offset_s, to_s - offset_s)
            ).fetchone()[0]
            for run, offset_s, _ in runs
        ]
        watches = database.execute(
            "SELECT line, max(start_s + offset_s, ?) AS a, min(end_s + offset_s, ?) AS b "
            "FROM watches JOIN runs ON run = id WHERE a < b",
            (from_s, to_s),
        ).fetchall()
    packed = np.fromstring(",".join(filter(None, texts)), np.int64, sep=",")
    packed = packed[np.argsort((packed & 2**_SPEED_BITS - 1).astype(np.uint16), kind="stable")]
    quarters = packed >> _SERIES_BITS + _SIZE_BITS + _SPEED_BITS
    covered = [
        np.arange(a // QUARTER_S, math.ceil(b / QUARTER_S), dtype=int) for _, a, b in watches
    ]
    used = np.unique(np.concatenate([np.unique(quarters), *covered]))
    if not len(used):
        raise NoRecordsError(
            f"{path} has no records{' on those days' if first or last else ' yet'}."
        )
    every = _whole_days(used, tz)
    index_of = np.zeros(every[-1] - every[0] + 1, np.int64)
    index_of[every - every[0]] = np.arange(len(every))
    numbers = packed >> _SIZE_BITS + _SPEED_BITS & 2**_SERIES_BITS - 1
    series = []
    for line, name in lines:
        watched_s = np.zeros(len(every))
        for (of_line, a, b), touched in zip(watches, covered, strict=True):
            if of_line == line:
                edges_s = np.clip(np.append(touched, touched[-1] + 1) * QUARTER_S, a, b)
                watched_s[index_of[touched - every[0]]] += np.diff(edges_s)
        for number, direction in enumerate(DIRECTIONS, 2 * line):
            own = numbers == number
            sizes = packed[own] >> _SPEED_BITS & 2**_SIZE_BITS - 1
            speeds = (packed[own] & 2**_SPEED_BITS - 1) / 10
            at = index_of[quarters[own] - every[0]]
            series.append(
                Series(name, direction, np.minimum(watched_s, QUARTER_S), at, sizes, speeds)
            )
    starts = [_local(quarter, tz) for quarter in every.tolist()]
    active = range(index_of[used[0] - every[0]], index_of[used[-1] - every[0]] + 1)
    guessed = sum(source == GUESS for *_, source in runs)
    return Survey(starts, active, series, str(tz or starts[0].tzname()), guessed)


def _local(quarter: int, tz: tzinfo | None) -> datetime:
    return datetime.fromtimestamp(quarter * QUARTER_S, UTC).astimezone(tz)


def _midnight_s(day: date, tz: tzinfo | None) -> float:
    return datetime.combine(day, time(), tz).timestamp()


def _whole_days(used: Ints, tz: tzinfo | None) -> Ints:
    """Every quarter of the days in and between the used ones."""
    breaks = np.flatnonzero(np.diff(used) > MAX_EMPTY_DAYS * 86_400 // QUARTER_S) + 1
    spans = []
    for stretch in np.split(used, breaks):
        first, last = (_local(int(stretch[end]), tz).date() for end in (0, -1))
        start_s, end_s = _midnight_s(first, tz), _midnight_s(last + timedelta(1), tz)
        spans.append(np.arange(start_s // QUARTER_S, end_s // QUARTER_S, dtype=np.int64))
    return np.concatenate(spans)
