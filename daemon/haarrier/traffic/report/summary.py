"""The figures of crossings that are not stored, as `haarrier count` gives them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from haarrier.core.traffic_messages import CLASSES, DIRECTIONS, TOWARD, UNKNOWN, Crossing
from haarrier.traffic.report.flows import (
    PER_M_S,
    Columns,
    Flow,
    added_up,
    class_bits,
    combined,
    kinds,
)
from haarrier.traffic.report.measures import CLASS_KEYS, whole
from haarrier.traffic.report.site_counts import SiteCounts
from haarrier.traffic.settings import TrafficSettings
from haarrier.traffic.store.schema import STORED_CLASSES
from haarrier.traffic.store.site import SiteDetails

SUFFIXES = {"km/h": "km_h", "mph": "mph"}
FAIR_UNCERTAINTY = 0.05


def summary(
    crossings: Iterable[Crossing], settings: TrafficSettings, classes: Sequence[str] = ()
) -> dict[str, Any]:
    """`classes` are those that the counter could tell. Speeds are in km/h, and the site's unit."""
    crossings = [c for c in crossings if c.line in settings.lines]
    sites = {u: _site(crossings, settings, classes, u) for u in ("km/h", settings.speed_unit)}
    site = sites[settings.speed_unit]
    told = [label for label in CLASSES if _count(site.total, label) is not None]

    def of_lines(lines: Sequence[str]) -> dict[str, Any]:
        ways = {way: combined([site.crossings[line, way] for line in lines]) for way in DIRECTIONS}
        figures: dict[str, Any] = {way: _count(flow) for way, flow in ways.items()}
        if told:
            figures["classes"] = {c: {w: _count(f, c) or 0 for w, f in ways.items()} for c in told}
        for unit, own in sites.items():
            both = whole(
                combined([own.two_way(line) for line in lines]), 0, 1, settings.speed_limit
            )
            if both["timed"]:
                figures |= {key: both[key] or 0 for key in ("light", "heavy", "timed")}
                figures |= {f"{key}_{SUFFIXES[unit]}": both[key] for key in ("mean", "p85")}
                if settings.speed_limit and own is site:
                    figures["over_limit"] = both["over_limit"]
        timed = [
            (c.box.centre[0], c.box.y + c.box.h, c.speed_m_s)
            for c in crossings
            if c.box and c.speed_m_s and c.line in lines
        ]
        if timed and settings.ground_points:
            from haarrier.traffic.calibration import speed_uncertainty  # reports need no OpenCV

            share = speed_uncertainty(settings.ground_points, np.array(timed))
            figures["speed_uncertainty"] = round(share, 3)
        untimed = Counter(c.untimed for c in crossings if c.is_vehicle and c.line in lines)
        if reasons := {why: count for why, count in untimed.most_common() if why}:
            figures |= {"timed": figures.get("timed", 0), "untimed": reasons}
        return figures

    figures = of_lines(settings.layout.summed) | {"vehicles": _count(site.total)}
    figures.setdefault("classes", {})
    if settings.speed_limit:
        figures |= {"speed_limit": settings.speed_limit, "speed_unit": settings.speed_unit}
    if told and (unclassified := _count(site.total, UNKNOWN)):
        figures["unclassified"] = unclassified
    return figures | {
        "lines": {line: of_lines([line]) for line in settings.lines},
        "movements": movement_list(site),
        "movements_by_class": {label: movement_list(site, label) for label in told},
        "arms": _arms(site, site.crossings),
        "unmatched": _arms(site, site.unmatched),
    }


def movement_list(site: SiteCounts, label: str = "") -> list[dict[str, Any]]:
    """Of vehicles, or of one class."""
    counts = ((*pair, _count(flow, label)) for pair, flow in site.movements.items())
    return [{"from": a, "to": b, "count": count} for a, b, count in counts if count]


def in_words(figures: Mapping[str, Any]) -> list[str]:
    """A summary's lines of text for a terminal."""
    lines = [f"{name}: {'; '.join(_phrases(own))}" for name, own in figures["lines"].items()]
    if figures["arms"]:
        lines.append(f"{figures['vehicles']} vehicles, each counted once:")
        lines += ["  {from} to {to}: {count}".format_map(turn) for turn in figures["movements"]]
        for name, arm in figures["arms"].items():
            alone = figures["unmatched"][name]
            unmatched = " (unmatched: {in} in, {out} out)".format_map(alone) * any(alone.values())
            lines.append(f"  {name}: {arm['in']} in, {arm['out']} out{unmatched}")
    return lines


def _phrases(own: Mapping[str, Any]) -> Iterator[str]:
    yield f"{own['away']} away, {own['toward']} toward"
    if "classes" in own:
        yield ", ".join(f"{sum(n.values())} {label}" for label, n in own["classes"].items())
    elif own.get("timed"):
        yield f"{own['light']} light, {own['heavy']} heavy"
    if own.get("timed"):
        unit = "mph" if "mean_mph" in own else "km/h"
        mean, p85 = (own[f"{key}_{SUFFIXES[unit]}"] for key in ("mean", "p85"))
        yield f"mean {mean} {unit}, 85% {p85} {unit}, of {own['timed']} timed"
    if (share := own.get("speed_uncertainty", 0)) > FAIR_UNCERTAINTY:
        yield f"speeds may be {share:.0%} out: place the ground points further apart"
    if "over_limit" in own:
        yield f"{own['over_limit']:.0%} over the limit"
    if "untimed" in own:
        yield "not timed: " + ", ".join(f"{why} ({n})" for why, n in own["untimed"].items())


def _count(flow: Flow, label: str = "") -> int | None:
    count: int | None = whole(flow, 0, len(flow.counts))[CLASS_KEYS.get(label, "vehicles")]
    return count


def _arms(site: SiteCounts, flows: Mapping[tuple[str, str], Flow]) -> dict[str, dict[str, Any]]:
    return {
        name: {"in": _count(flows[name, inward]), "out": _count(flows[name, outward])}
        for name, (inward, outward) in site.arms.items()
    }


def _site(
    crossings: Sequence[Crossing], settings: TrafficSettings, classes: Sequence[str], unit: str
) -> SiteCounts:
    """With all of them in one quarter."""
    index = {name: number for number, name in enumerate(settings.lines)}
    rows = [
        (
            c.time_s * 1000,
            2 * index[c.line] + (c.direction == TOWARD),
            STORED_CLASSES.index(c.label),
            0 if c.heavy is None else 1 + c.heavy,
            0 if c.speed_m_s is None else max(c.speed_m_s * (10 * PER_M_S[unit]) + 0.5, 1),
            c.track,
        )
        for c in crossings
    ]
    time_ms, gate, label, size, speed, track = np.array(rows, np.int64).reshape(-1, 6).T
    joined = track if len(index) > 1 else None
    columns = Columns(time_ms, 0 * time_ms, gate, kinds(label, size), speed, joined)
    parts = defaultdict(list)
    for key, part in added_up(columns, np.ones(len(rows), bool)):
        parts[key].append(part)
    watched_s = np.ones((len(index), 1))
    told = np.full(watched_s.shape, class_bits(classes), np.uint8)
    return SiteCounts(SiteDetails(), settings.lines, parts, np.zeros(1, np.int64), watched_s, told)
