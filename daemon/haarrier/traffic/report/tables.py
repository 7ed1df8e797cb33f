"""A survey's tables. The page, the workbook and the CSV files show the same ones."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np

from haarrier.core.traffic_messages import DIRECTIONS
from haarrier.traffic.report.flows import Flow
from haarrier.traffic.report.measures import (
    CLASS_KEYS,
    QUARTER_S,
    Measures,
    measured,
    speed_bands,
    whole,
)
from haarrier.traffic.report.site_counts import SiteCounts
from haarrier.traffic.report.survey import HOUR, StoredSurvey

TWO_WAY = "two-way"
SPEED_BAND = 5
TEXT, COUNT, SHARE, SPEED, FACTOR, TIME, DAY = [
    "text",
    "count",
    "share",
    "speed",
    "factor",
    "time",
    "day",
]
# Each column's heading, and how its values are written.
COLUMNS = {
    "start": ("Start", TIME),
    "end": ("End", TIME),
    "day": ("Day", DAY),
    "site": ("Site", TEXT),
    "line": ("Line", TEXT),
    "direction": ("Direction", TEXT),
    "from": ("From", TEXT),
    "to": ("To", TEXT),
    "peak": ("Peak hour", TEXT),
    "band": ("Speed {unit}", TEXT),
    "vehicles": ("Vehicles", COUNT),
    "coverage": ("Coverage", SHARE),
    "light": ("Light", COUNT),
    "heavy": ("Heavy", COUNT),
    "mean": ("Mean {unit}", SPEED),
    "p85": ("85th pct. {unit}", SPEED),
    "timed": ("Timed", COUNT),
    "over_limit": ("Over the limit", SHARE),
    "factor": ("Peak-hour factor", FACTOR),
    **{key: (label.capitalize(), COUNT) for label, key in CLASS_KEYS.items()},
    "class_unknown": ("Class unknown", COUNT),
}
COUNTS = ("vehicles", *CLASS_KEYS.values(), "light", "heavy")
SPEEDS = ("mean", "p85", "timed", "over_limit")
NOTES = (
    "Vehicles are motor vehicles with four or more wheels: cars with vans, and heavy vehicles. "
    "Motorcycles, bicycles and pedestrians are apart, where they could be told.",
    "Away is up the picture, or leftward across an upright line. In and out are for a junction.",
    "A movement is from the first line that a road user crosses to the last, and is counted as it "
    "enters. Unmatched are those seen at one line only. A junction's total is its movements, "
    "and the unmatched that came in or those that went out, whichever are more.",
    "Coverage is the share of the time that the camera could see. Counts are not scaled up for the "
    "rest. A dash or an empty cell was not measured, which is not 0.",
    "A peak hour is the busiest four quarters in a row that have 90% coverage. It is the morning's "
    "if it starts before noon. Its factor is its count over four times its busiest quarter's.",
    "Speeds are of the vehicles that were timed. The 85th percentile is by nearest rank.",
    "Any corrections from a review are included.",
)


class Heading(NamedTuple):
    """The key of a column of counts that is named for a line or a movement."""

    text: str


Table = dict[Any, list[Any]]
"""Columns, by their keys in `COLUMNS` or by a `Heading`."""


def described(key: str | Heading, unit: str) -> tuple[str, str]:
    """A column's heading, and how its values are written."""
    if isinstance(key, Heading):
        return key.text, COUNT
    return COLUMNS[key][0].format(unit=unit), COLUMNS[key][1]


def length(table: Table) -> int:
    return len(next(iter(table.values()), ()))


def for_people(table: Table, *keys: str) -> Table:
    """Its headed columns and those named, in order, without any that says nothing."""
    shown = {key for key, cells in table.items() if any(cell is not None for cell in cells)}
    if shown & {"class_car", "class_heavy"}:
        shown -= {"light", "heavy"}
    if not any(table.get("class_unknown", ())) or not any(
        key in shown for key in CLASS_KEYS.values() if key != "class_unknown"
    ):
        shown.discard("class_unknown")
    headed = [key for key in table if isinstance(key, Heading)]
    order = chain.from_iterable(headed if key == "*" else [key] for key in keys)
    return {key: table[key] for key in order if key in shown or key in headed}


def _of_rows(rows: Iterable[Mapping[Any, Any]]) -> Table:
    rows = list(rows)
    return {key: [row.get(key) for row in rows] for key in dict.fromkeys(chain(*rows))}


def _long(
    survey: StoredSurvey, period: str, flows: Iterable[tuple[Mapping[str, Any], Flow, float]]
) -> Table:
    """A row for each period and flow. Each flow comes with its names and its speed limit."""
    if period == "peak":
        return _of_rows(
            {"start": survey.starts[peak.first], **names}
            | whole(flow, peak.first, peak.first + HOUR, limit)
            for names, flow, limit in flows
            if (peak := survey.peak(flow))
        )
    edges = survey.edges(period)
    starts = [survey.starts[edge] for edge in edges[:-1]]
    each: list[Measures] = [
        {"start": starts}
        | {key: [name] * len(starts) for key, name in names.items()}
        | measured(flow, edges, limit)
        for names, flow, limit in flows
    ]
    return {
        key: list(chain.from_iterable(zip(*(own[key] for own in each), strict=True)))
        for key in (each[0] if each else ())
    }


def _sites(survey: StoredSurvey, site: SiteCounts | None) -> Mapping[str, SiteCounts]:
    return {"": site} if site else survey.sites


def by_direction(
    survey: StoredSurvey, period: str, site: SiteCounts | None = None, *, for_reading: bool = False
) -> Table:
    """Each line's two directions. `for_reading` adds both together, and says in or out."""

    def flows() -> Iterator[tuple[dict[str, str], Flow, float]]:
        for prefix, own in _sites(survey, site).items():
            for line in own.lines:
                arm = own.arms.get(line) if for_reading else None
                for n, way in enumerate(arm or DIRECTIONS):
                    direction = f"{('in', 'out')[n]} ({way})" if arm else way
                    names = {"line": prefix + line, "direction": direction}
                    yield names, own.crossings[line, way], own.details.speed_limit
                if for_reading:
                    names = {"line": prefix + line, "direction": TWO_WAY}
                    yield names, own.two_way(line), own.details.speed_limit

    return _long(survey, period, flows())


def by_movement(survey: StoredSurvey, period: str, site: SiteCounts | None = None) -> Table:
    """An unmatched crossing has only the arm that it came from, or the one that it went to."""

    def flows() -> Iterator[tuple[dict[str, str], Flow, float]]:
        for prefix, own in _sites(survey, site).items():
            for (a, b), flow in own.movements.items():
                yield {"from": prefix + a, "to": prefix + b}, flow, 0
            for arm, ways in own.arms.items():
                for end, way in zip(("from", "to"), ways, strict=True):
                    if (flow := own.unmatched[arm, way]).counts.any():
                        yield {"from": "", "to": ""} | {end: prefix + arm}, flow, 0

    return _long(survey, period, flows())


def _side_by_side(survey: StoredSurvey, period: str, flows: Mapping[str, Flow]) -> Table:
    edges = survey.edges(period)
    return {Heading(name): measured(flow, edges)["vehicles"] for name, flow in flows.items()}


def of_line(survey: StoredSurvey, period: str, site: SiteCounts, line: str) -> Table:
    """A row for each period: each direction's vehicles, then all the figures of both together."""
    names = ("In", "Out") if line in site.arms else tuple(map(str.capitalize, DIRECTIONS))
    ways = zip(names, site.arms.get(line, DIRECTIONS), strict=True)
    both = _long(survey, period, [({}, site.two_way(line), site.details.speed_limit)])
    each = _side_by_side(survey, period, {name: site.crossings[line, way] for name, way in ways})
    return both | each | {Heading(TWO_WAY.capitalize()): both["vehicles"]}


def of_site(survey: StoredSurvey, period: str, site: SiteCounts) -> Table:
    """A row for each period, with each road user counted once."""
    return _long(survey, period, [({}, site.total, 0)])


def of_arm(survey: StoredSurvey, period: str, site: SiteCounts, arm: str) -> Table:
    """A row for each period: where the vehicles went that came in by this arm."""
    entering = site.crossings[arm, site.arms[arm][0]]
    flows = {f"To {b}": flow for (a, b), flow in site.movements.items() if a == arm}
    flows |= {"Unmatched": site.unmatched[arm, site.arms[arm][0]], "In": entering}
    return _long(survey, period, [({}, entering, 0)]) | _side_by_side(survey, period, flows)


def turning_matrix(site: SiteCounts, first: int, end: int) -> Table:
    """Vehicles from each arm to each, with the unmatched and the totals round the edge."""

    def count(flow: Flow | None) -> int:
        return int(flow.vehicles[first:end].sum()) if flow else 0

    rows: list[dict[Any, Any]] = [
        {"from": a}
        | {Heading(f"To {b}"): count(site.movements.get((a, b))) for b in site.arms}
        | {Heading("Unmatched"): count(site.unmatched[a, inward])}
        | {Heading("In"): count(site.crossings[a, inward])}
        for a, (inward, _) in site.arms.items()
    ]
    for name, flows in ("Unmatched", site.unmatched), ("Out", site.crossings):
        leaving = {Heading(f"To {b}"): count(flows[b, out]) for b, (_, out) in site.arms.items()}
        rows.append({"from": name} | leaving)
    entered = sum(row[Heading("In")] for row in rows[:-2])
    if entered == sum(leaving.values()):  # the corner reads as the sum of its row and its column
        rows[-1][Heading("In")] = entered
    return _of_rows(rows)


def peak_hours(survey: StoredSurvey, site: SiteCounts, *, daily: bool = False) -> Table:
    """The whole site's morning and evening peaks: the busiest of all, or those of each day."""
    rows = []
    for first, end in pairwise(survey.edges("day") if daily else (0, len(survey.starts))):
        for half, peak in survey.peaks(site.total, slice(first, end)).items():
            row = {"peak": half.capitalize(), "start": survey.starts[peak.first]}
            row |= {"end": survey.end_of(peak.first + HOUR), "factor": peak.factor}
            rows.append(row | whole(site.total, peak.first, peak.first + HOUR))
    return _of_rows(rows)


def speed_histogram(site: SiteCounts) -> Table:
    """Timed vehicles in bands of speed, for each line and direction that has any."""
    each = {f"{a} {b}": speed_bands(flow, SPEED_BAND) for (a, b), flow in site.crossings.items()}
    top = max(map(len, each.values()))
    return {"band": [f"{k * SPEED_BAND} to {(k + 1) * SPEED_BAND}" for k in range(top)]} | {
        Heading(name): np.pad(bands, (0, top - len(bands))).tolist()
        for name, bands in each.items()
        if len(bands)
    }


def gaps(survey: StoredSurvey, site: SiteCounts) -> Table:
    """Each run of quarters that were not wholly watched, with the share that was."""
    watched = site.total.watched_s / QUARTER_S
    short = survey.active.start + np.flatnonzero(
        watched[survey.active.start : survey.active.stop] < 0.99
    )
    runs: Sequence[Any] = np.split(short, np.flatnonzero(np.diff(survey.quarters[short]) > 1) + 1)
    return _of_rows(
        {"start": survey.starts[run[0]], "end": survey.end_of(run[-1] + 1)}
        | {"coverage": float(watched[run].mean())}
        for run in runs
        if len(run)
    )
