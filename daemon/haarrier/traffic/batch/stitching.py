"""Joins the pieces' results, so that a vehicle at a cut is counted once and keeps its track."""

from itertools import count

from msgspec.structs import replace

from haarrier.core.traffic_messages import CoverageInterval, Crossing
from haarrier.traffic.batch.piece_counter import PieceResult
from haarrier.traffic.batch.pieces import LEAD_IN_NS, Piece, S

SAME_S = 3.0  # two counters may time a creeping vehicle this far apart
SAME_OVERLAP = 0.3  # of the smaller box


class Stitcher:
    """Takes the pieces in order. The counters on both sides of a cut saw the time round it.

    What both saw is kept once. What only one saw is kept if it lies on that one's side, or if it
    is the way out of a vehicle that came in before the cut.
    """

    def __init__(self) -> None:
        self.crossings: list[Crossing] = []
        """Not in order. Tracks are numbered through the whole recording."""
        self.coverage: list[CoverageInterval] = []
        self.length_s = 0.0
        self._numbers = count(1)
        self._kept: list[Crossing] = []  # the last pieces' near the next cut,
        self._beyond: list[Crossing] = []  # and those past it, which are not kept yet

    def add(self, piece: Piece, result: PieceResult) -> None:
        start_s, end_s = piece.start_ns / S, piece.end_ns / S if piece.leads_on else float("inf")
        kept, beyond = (self._kept, self._beyond) if piece.follows_on else ([], [])
        pairs = _paired([*kept, *beyond], result.crossings)
        tracks = {result.crossings[new].track: old.track for new, old in pairs.items()}
        taken, came_in = set(map(id, pairs.values())), {c.track for c in kept}
        own = [c for c in beyond if id(c) not in taken and c.track in came_in]
        was_kept = set(map(id, kept))
        passed = {(c.track, c.line, c.direction) for c in kept}
        for n, crossing in enumerate(result.crossings):
            if (tracks.get(crossing.track), crossing.line, crossing.direction) in passed:
                continue  # it waited at that line, and this counter first saw it pull away
            if id(pairs[n]) not in was_kept if n in pairs else crossing.time_s >= start_s:
                if crossing.track not in tracks:
                    tracks[crossing.track] = next(self._numbers)
                own.append(replace(crossing, track=tracks[crossing.track]))
        self._beyond = [c for c in own if c.time_s >= end_s]
        own = [c for c in own if c.time_s < end_s]
        self.crossings += own
        going_on = {c.track for c in self._beyond}
        recent_s = end_s - LEAD_IN_NS / S - SAME_S
        self._kept = [c for c in (*kept, *own) if c.time_s > recent_s or c.track in going_on]
        self._cover(result.coverage, start_s, end_s)
        self.length_s += max(min(result.last_s, end_s) - start_s, 0)

    def _cover(self, intervals: list[CoverageInterval], start_s: float, end_s: float) -> None:
        for interval in within(intervals, start_s, end_s):
            if self.coverage and self.coverage[-1].end_s == interval.start_s:
                interval = replace(interval, start_s=self.coverage.pop().start_s)
            self.coverage.append(interval)


def within(
    intervals: list[CoverageInterval], start_s: float, end_s: float
) -> list[CoverageInterval]:
    return [
        replace(each, start_s=max(each.start_s, start_s), end_s=min(each.end_s, end_s))
        for each in intervals
        if each.start_s < end_s and start_s < each.end_s
    ]


def _paired(olds: list[Crossing], news: list[Crossing]) -> dict[int, Crossing]:
    """The old crossing that each new one is, by the new one's number. The nearest in time first."""
    last_s = max((old.time_s for old in olds), default=-SAME_S) + SAME_S
    near = [
        (
            abs(old.time_s - new.time_s),
            -old.box.shared(new.box) if old.box and new.box else -1,
            o,
            n,
        )
        for n, new in enumerate(news)
        if new.time_s < last_s
        for o, old in enumerate(olds)
        if (old.line, old.direction) == (new.line, new.direction)
    ]
    pairs: dict[int, int] = {}
    for apart_s, negative_overlap, o, n in sorted(near):
        alike = apart_s < SAME_S and -negative_overlap > SAME_OVERLAP
        if alike and n not in pairs and o not in pairs.values():
            pairs[n] = o
    return {n: olds[o] for n, o in pairs.items()}
