"""Gives a road user one number at every line, though its track broke or changed hands between."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median
from typing import Any

from haarrier.core.box import Box
from haarrier.core.traffic_messages import AWAY, LONGEST_PASSAGE_S, TOWARD, VEHICLES
from haarrier.tracking.motion.tracks import Sample, Track
from haarrier.traffic.fusion import LOOSE_IOU, FusedCrossing
from haarrier.traffic.gate import BAND, Passage
from haarrier.traffic.lines import Line
from haarrier.traffic.shape_features import across
from haarrier.traffic.track_history import TrackHistory

MEMORY = 120  # road users
SAME_IOU = 0.45
NEXT_LINE_S = 20.0  # to a third line, after which a track that lives on is taken for another
SLACK = 0.15  # of a line's length, by which its neighbours' ends may reach past it
U_TURN_DEPTH = 1.5  # in its own sizes: one that comes back sooner was carried off by another
AT_LINE = 1.0  # in its own sizes: a track that begins this near a line came in by it
SAME_S = 1.5  # two tracks of one vehicle cross a line within this time
WHOLE_S = 2.5  # a size is taken over this long
LEAST_ARMS = 3
IMPLIED_DOUBT = 0.9

Journey = list[FusedCrossing]
"""One road user's crossings, in order."""


class Identities:
    """Numbers the verdicts of an unbroken run of pictures.

    Each is traced back, from track to track, to one at an earlier line. Failing that, the place
    where its tracks begin may show which way it came in.
    """

    def __init__(self, lines: Sequence[Line], ids: Iterator[int]) -> None:
        self._inward = {line: _inward(line, lines) for line in lines}
        self._arms = {line: way for line, way in self._inward.items() if way}
        self._ids = ids
        self._history = TrackHistory()
        self._journeys: deque[Journey] = deque(maxlen=MEMORY)
        self._start_s = math.inf

    def see(self, kind: type, tracks: Sequence[Track], time_s: float) -> None:
        """All the living tracks of one kind."""
        self._start_s = min(self._start_s, time_s)
        self._history.see(kind, tracks)

    def numbered(self, verdict: FusedCrossing) -> list[FusedCrossing]:
        """It, after any entry that it implies. Each road user's must come in order."""
        journey = [] if self._enters(verdict.passage) else self._journey_of(verdict)
        if any(journey is known for known in self._journeys):
            first = journey[0]
            if (first.label in VEHICLES) == (verdict.label in VEHICLES):
                verdict = verdict._replace(label=first.label)  # or the arms' classes would differ
            journey.append(verdict._replace(track_id=first.track_id))
            return journey[-1:]
        number = verdict.track_id
        if any(number == known[0].track_id for known in self._journeys):
            number = next(self._ids)
        self._journeys.append([v._replace(track_id=number) for v in (*journey, verdict)])
        return list(self._journeys[-1])

    def _enters(self, passage: Passage[Any]) -> bool | None:
        """Whether it comes in among the lines, or leaves them; None at a line between others."""
        inward = self._inward[passage.line]
        return passage.direction == inward if inward else None

    def _journey_of(self, verdict: FusedCrossing) -> Journey:
        """The one that it goes on with; or a new one, of an implied entry or of nothing."""
        passage = verdict.passage
        journeys: list[Journey] = [
            journey
            for journey in reversed(self._journeys)
            if _may_go_on(journey, verdict) and self._enters(journey[-1].passage) is not False
        ]
        tracks = [passage.track]
        for journey in journeys:
            last = journey[-1]
            if last.passage.track is passage.track or last.track_id == verdict.track_id:
                if not _carried_off(last.passage, passage):
                    return journey
                tracks = [track for track in tracks if track is not last.passage.track]
        there = self._history.at(passage.time_s, passage.box)
        tracks += (t for t in there if t is not passage.track and _goes_over(t, passage))
        journeys = _earlier_elsewhere(journeys, passage)
        histories = [list(self._history.back_from(track)) for track in tracks]
        for track in chain(*histories) if journeys else ():
            fit, number = max((_fit(track, j[-1].passage), n) for n, j in enumerate(journeys))
            if fit > SAME_IOU:
                return journeys[number]
        if verdict.label in VEHICLES and self._enters(passage) is False:
            for history in histories:
                if origin := self._origin(passage, history):
                    return _came_in_at(origin, journeys) or self._implied(origin, verdict)
        return []

    def _implied(self, origin: Passage[Any], leaving: FusedCrossing) -> Journey:
        """What leaves a junction came into it, though a queue hid that from the line."""
        if len(self._arms) < LEAST_ARMS or origin.time_s < self._start_s + SAME_S:
            return []
        entries = (v.passage for v in chain(*self._journeys) if v.passage.line is origin.line)
        if any(self._enters(entry) and _together(entry, origin) for entry in entries):
            return []
        return [leaving._replace(passage=origin, doubt=max(leaving.doubt, IMPLIED_DOUBT))]

    def _origin(self, leaving: Passage[Any], history: list[Track]) -> Passage[Any] | None:
        """Where a vehicle that leaves came in by another arm, as far as its tracks show."""
        first = Sample(leaving.time_s, leaving.box, None)
        arms = {line: way for line, way in self._arms.items() if line is not leaving.line}
        oldest = leaving.track
        for track in history:
            for sample in reversed(track.own_path):
                if sample.time_s >= first.time_s:
                    continue
                first, oldest = sample, track
                for line, way in arms.items():
                    if _depth(line, way, first.box) < 0 and _abreast(line, first.box):
                        return Passage(track, line, way, first.time_s, first.box)
        # A vehicle that pulls away after a long wait shows only in pieces at first.
        soon = [s.box for s in oldest.path if 0 <= s.time_s - first.time_s <= WHOLE_S]
        sides = (median(box[side] for box in soon or [first.box]) for side in (2, 3))
        box = Box.around(*first.box.centre, *sides)
        near = [
            Passage(oldest, line, way, first.time_s, box)
            for line, way in arms.items()
            if _abreast(line, box) and _depth(line, way, box) < AT_LINE
        ]
        gone_far = math.dist(first.box.centre, leaving.box.centre) > first.box.side
        return near[0] if len(near) == 1 and gone_far else None


def _inward(line: Line, lines: Sequence[Line]) -> str | None:
    """The direction that leads to all the other lines, if one does."""
    ends = [end for n in lines if n is not line for end in ((n.x1, n.y1), (n.x2, n.y2))]
    offsets = [line.offset(*end) / line.length for end in ends]
    for direction, sign in (AWAY, 1), (TOWARD, -1):
        if min(sign * n for n in offsets) > -SLACK and sign * sum(offsets) > SLACK * len(ends):
            return direction
    return None


def _fit(track: Track, passage: Passage[Any]) -> float:
    box = passage.box if passage.track is track else track.at(passage.time_s)
    return box.iou(passage.box) if box else 0.0


def _earlier_elsewhere(journeys: list[Journey], passage: Passage[Any]) -> list[Journey]:
    return [
        journey
        for journey in journeys
        if journey[-1].passage.line is not passage.line
        and journey[-1].passage.time_s < passage.time_s
    ]


def _depth(line: Line, direction: str, box: Box) -> float:
    """How far it has gone past the line in that direction, in its own sizes that way."""
    offset = line.offset(*box.centre) * (1 if direction == AWAY else -1)
    return offset / max(across(box, line.normal[::-1]), 1)


def _abreast(line: Line, box: Box) -> bool:
    return 0 <= line.along(*box.centre) <= 1


def _carried_off(entry: Passage[Any], leaving: Passage[Any]) -> bool:
    """A track that waits by a line may be taken back over it by a vehicle going the other way."""
    if entry.line is not leaving.line or entry.direction == leaving.direction:
        return False
    boxes = (s.box for s in entry.track.path if entry.time_s <= s.time_s <= leaving.time_s)
    return not any(_depth(entry.line, entry.direction, box) > U_TURN_DEPTH for box in boxes)


def _goes_over(track: Track, passage: Passage[Any]) -> bool:
    """Whether it was moving that passage's way, rather than standing there."""
    before = track.at(max(passage.time_s - SAME_S / 2, track.path[0].time_s))
    now = track.at(passage.time_s)
    depths = [_depth(passage.line, passage.direction, box) for box in (before, now) if box]
    return depths[-1] - depths[0] > BAND


def _came_in_at(origin: Passage[Any], journeys: list[Journey]) -> Journey:
    """That of the vehicle that came in there and has not left, if any did."""
    gaps = [
        (_gap(journey[-1].passage, origin), number)
        for number, journey in enumerate(journeys)
        if journey[-1].passage.line is origin.line and journey[-1].label in VEHICLES
    ]
    gap, number = min(gaps, default=(math.inf, 0))
    return journeys[number] if gap < AT_LINE else []


def _gap(entry: Passage[Any], origin: Passage[Any]) -> float:
    """Between them, or from where the one that entered had got to by then; in its own sizes."""
    if entry.time_s > origin.time_s + SAME_S:
        return math.inf
    boxes = filter(None, (entry.box, entry.track.at(origin.time_s)))
    return min(math.dist(box.centre, origin.box.centre) for box in boxes) / entry.box.side


def _together(entry: Passage[Any], origin: Passage[Any]) -> bool:
    """Whether they may be two tracks of one vehicle, or of it and its shadow."""
    if box := entry.track.at(origin.time_s):
        return bool(box.iou(origin.box) > LOOSE_IOU)
    return abs(entry.time_s - origin.time_s) < SAME_S and entry.box.overlap(origin.box) > 0


def _may_go_on(journey: Journey, verdict: FusedCrossing) -> bool:
    """One that has left by a line and comes back over it is another, which took its track."""
    last, passage = journey[-1].passage, verdict.passage
    if passage.time_s - last.time_s > LONGEST_PASSAGE_S:
        return False
    if len(journey) == 1:
        return True
    if passage.time_s - last.time_s > NEXT_LINE_S:
        return False
    return passage.track is last.track and all(v.passage.line is not passage.line for v in journey)
