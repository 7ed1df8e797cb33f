"""Joins what a detector knows with what motion shows, so that each road user counts once.

The detector's tracks come first: they keep apart what stands in a queue, touches or glares. An
outline counts only where none of them explains it, as with a car seen from straight above.
"""

import math
from collections import deque
from statistics import median
from typing import Any, NamedTuple

from haarrier.core.box import Box
from haarrier.core.traffic_messages import AWAY, CAR, UNKNOWN, VEHICLES
from haarrier.tracking.motion.blob_tracker import ESTABLISHED, BlobTrack
from haarrier.tracking.motion.detected import FAINT, LEAST_FOREGROUND, DetectedTrack
from haarrier.traffic.classes import CarSizes, ClassEvidence, classified
from haarrier.traffic.gate import BAND, Passage
from haarrier.traffic.shape_features import ShapeFeatures

VERDICT_S = 3.0  # after a crossing: for the rest of its path, and for others to compare it with
OUTLINE_VERDICT_S = 4.5  # later, so that the detector's tracks have had theirs
MEMORY_S = 12.0
MEMORY = 100
LEAST_TRAVEL = 0.3
# The sum of the scores that a track needs near the line: for a vehicle, a share of what is usual at
# this site, within these bounds. One with less may still count by its outline.
LEAST_EVIDENCE, GOOD_EVIDENCE, USUAL_SHARE = 0.6, 2.0, 0.3
INSIDE_EVIDENCE = 2.2  # needed by one that lies wholly in the box of a far surer one
MOST_COVER = 0.3  # of an outline that the detector's tracks do not explain
CROWD, CROWD_COVER = 3, 0.5  # so many that fill so much of it are all that it is, however it moves
LEAST_SIZE, LEAST_RIGID_SIZE = 0.6, 0.35  # of such an outline, against a car
SAME_IOU, LOOSE_IOU = 0.4, 0.2
INSIDE = 0.8  # of the smaller box, when it is a part of the larger
COUNTED_TRUST = 0.004  # in the size of a car on the line: that of a detection that scores a half
PASSING_S = 0.3
OUTLINE_DOUBT = 0.6


class FusedCrossing(NamedTuple):
    """A passage that counts."""

    passage: Passage[Any]
    track_id: int
    label: str
    doubt: float


class Fusion:
    """Gives the verdicts on both kinds of passage, for all lines."""

    def __init__(self, cars: CarSizes) -> None:
        self._cars, self._outlines = cars, CarSizes()
        self._detected: list[Passage[DetectedTrack]] = []
        self._outlined: list[Passage[BlobTrack]] = []
        self._unconfirmed: list[Passage[DetectedTrack]] = []
        self._counted: deque[Passage[DetectedTrack]] = deque(maxlen=MEMORY)
        self._counted_outlines: deque[Passage[BlobTrack]] = deque(maxlen=MEMORY)
        self._evidences = deque([GOOD_EVIDENCE / USUAL_SHARE] * 2, maxlen=15)
        self._verdicts: list[FusedCrossing | None] = []
        self._alive: list[DetectedTrack] = []
        self._gone: deque[DetectedTrack] = deque()

    def update(
        self,
        detected: list[Passage[DetectedTrack]],
        outlined: list[Passage[BlobTrack]],
        tracks: list[DetectedTrack],
        time_s: float,
    ) -> list[FusedCrossing]:
        """An infinite time settles them all."""
        alive = set(tracks)
        self._gone += (t for t in self._alive if t not in alive and t.travel > LEAST_TRAVEL)
        self._alive = list(tracks)
        self._detected += detected
        self._outlined += outlined
        verdicts = self._verdicts
        for passage in [p for p in self._detected if time_s - p.time_s > VERDICT_S]:
            self._detected.remove(passage)
            verdicts.append(self._on_detected(passage))
        for outline in [p for p in self._outlined if time_s - p.time_s > OUTLINE_VERDICT_S]:
            self._outlined.remove(outline)
            verdicts.append(self._on_outline(outline))
        for passage in [p for p in self._unconfirmed if time_s - p.time_s > OUTLINE_VERDICT_S]:
            self._unconfirmed.remove(passage)
            verdicts.append(self._on_unconfirmed(passage))
        while self._gone and time_s - self._gone[0].seen_s > MEMORY_S:
            self._gone.popleft()
        # Both kinds wait equally long, so that each road user's come in order.
        given = [verdict for verdict in verdicts if verdict]
        self._verdicts = [v for v in given if time_s - v.passage.time_s <= OUTLINE_VERDICT_S]
        return [v for v in given if time_s - v.passage.time_s > OUTLINE_VERDICT_S]

    def boxes(self, seen: list[DetectedTrack], outlines: dict[int, Box]) -> dict[int, Box]:
        """By track, for drawing: the detector's, and the outlines that none of those touches."""
        boxes = {t.id: t.box for t in seen if t.travel > LEAST_TRAVEL or t.evidence > FAINT}
        return boxes | {
            number: outline
            for number, outline in outlines.items()
            if not any(outline.shared(box) > MOST_COVER for box in boxes.values())
        }

    def _moving_at(self, time_s: float) -> dict[DetectedTrack, Box]:
        tracks = (t for t in (*self._gone, *self._alive) if t.travel > LEAST_TRAVEL)
        return {track: box for track in tracks if (box := track.at(time_s))}

    def _on_detected(self, passage: Passage[DetectedTrack]) -> FusedCrossing | None:
        track, evidence = passage.track, _evidence(passage.track, passage.box)
        if any(other.track is track and other.line is not passage.line for other in self._counted):
            if evidence < LEAST_EVIDENCE:
                self._unconfirmed.append(passage)
                return None
            evidence = track.evidence
        return self._weighed(passage, evidence)

    def _on_unconfirmed(self, passage: Passage[DetectedTrack]) -> FusedCrossing | None:
        """The detector knew it at another line, but not here, so it may have strayed onto something
        else. An outline in its place is trusted more.
        """
        for outline in (*self._outlined, *self._counted_outlines):
            box = outline.track.at(passage.time_s)
            alike = outline.line is passage.line and outline.direction == passage.direction
            if alike and box and box.shared(passage.box) > 0.5:
                return None
        return self._weighed(passage, passage.track.evidence)

    def _weighed(self, passage: Passage[DetectedTrack], evidence: float) -> FusedCrossing | None:
        track = passage.track
        label, doubt = self._class_of(track, passage)
        needed = LEAST_EVIDENCE
        if label in VEHICLES:
            needed = min(max(USUAL_SHARE * median(self._evidences), needed), GOOD_EVIDENCE)
        for other, box in self._moving_at(passage.time_s).items():
            if other is not track and other.evidence > 3 * evidence and _solid(other):
                needed = max(needed, INSIDE_EVIDENCE * box.shared(passage.box))
        if track.foreground < LEAST_FOREGROUND:
            needed *= 3
        if self._repeats(passage):
            return None
        rivals = (
            *self._counted,
            *(p for p in self._detected if _evidence(p.track, p.box) > evidence),
        )
        if (
            evidence < needed
            or track.travel < LEAST_TRAVEL
            or any(_same(passage, p) for p in rivals)
        ):
            return None
        self._counted.append(passage)
        self._evidences += [evidence] * (label in VEHICLES)
        if label == CAR:
            self._cars.add(track.id, passage.box, COUNTED_TRUST)
        return FusedCrossing(
            passage, track.id, label, 1 - (1 - doubt) * (1 - (needed / evidence) ** 2)
        )

    def _on_outline(self, passage: Passage[BlobTrack]) -> FusedCrossing | None:
        counted = {
            p.track: p.box
            for p in self._counted
            if p.line is passage.line and p.direction == passage.direction
        }
        cover, heirs, crowd = 0.0, [], []
        for track, box in self._moving_at(passage.time_s).items():
            share = box.overlap(passage.box) / passage.box.area
            crowd += [share] * bool(share and _solid(track))
            if track in counted:  # and while it is at the line, its shadow or its glare
                whole = box.shared(passage.box) if box.overlap(counted[track]) else share
                cover += 0 if _passes(passage, track) else whole
            elif _holds(box, passage.box) and not self._may_yet_cross(track, passage):
                heirs.append(track)
            elif (
                _solid(track)
                and _evidence(track, box) > LEAST_EVIDENCE
                and not _passes(passage, track)
            ):
                cover += share
        if len(crowd) >= CROWD and sum(crowd) > CROWD_COVER:
            return None
        size = self._cars.compare(passage.box, passage.track.id)
        shape = ShapeFeatures.of(passage.track, passage.box)
        least = LEAST_RIGID_SIZE if shape.rigid and not shape.tall else LEAST_SIZE
        # One that counted at another line may have turned its narrow end to the camera since.
        known = any(
            other.track is passage.track and other.line is not passage.line
            for other in self._counted_outlines
        )
        if cover > MOST_COVER or (size and min(size) < least and not known):
            return None
        if any(_same(passage, other) for other in self._counted):
            return None
        self._evidences.append(0.0)
        self._counted_outlines.append(passage)
        if heirs:
            heir = max(heirs, key=lambda track: track.evidence)
            label, doubt = self._class_of(heir, passage)
            self._counted.append(
                Passage(heir, passage.line, passage.direction, passage.time_s, passage.box)
            )
            if heir.evidence < GOOD_EVIDENCE and label not in VEHICLES:
                label = CAR  # its outline says more
            return FusedCrossing(passage, heir.id, label, max(doubt, OUTLINE_DOUBT))
        # Where the detector finds no cars, the smaller of the outlines stand in for them.
        self._outlines.add(passage.track.id, passage.box, passage.box.w**-4)
        size = size or self._outlines.compare(passage.box, passage.track.id)
        label, doubt = classified(ClassEvidence(passage.box, size))
        return FusedCrossing(
            passage,
            passage.track.id,
            label if label in VEHICLES else CAR,
            max(doubt, OUTLINE_DOUBT),
        )

    def _repeats(self, passage: Passage[DetectedTrack]) -> bool:
        """Whether its outline has been counted for it already."""
        own = [p for p in self._counted if p.track is passage.track and p.line is passage.line]
        return bool(own) and own[-1].direction == passage.direction

    def _may_yet_cross(self, track: DetectedTrack, passage: Passage[BlobTrack]) -> bool:
        """Whether it is still coming up to the line, so that its own verdict is to come."""
        way = 1 if passage.direction == AWAY else -1
        first, last = (way * passage.line.offset(*track.path[n].box.centre) for n in (0, -1))
        band = BAND * min(track.box.w, track.box.h)
        coming = first < -band and last < band and track in self._alive
        return _solid(track) and (coming or any(p.track is track for p in self._detected))

    def _class_of(self, track: DetectedTrack, passage: Passage[Any]) -> tuple[str, float]:
        box = passage.box
        near = [s for s in track.path if math.dist(s.box.centre, box.centre) < 1.5 * box.side]
        first, last = (near or track.path)[0], (near or track.path)[-1]
        pace = math.dist(first.box.centre, last.box.centre) / box.h
        return classified(
            ClassEvidence(
                box,
                self._cars.compare(box, track.id),
                track.votes,
                track.close_votes,
                max((hit.score for hit in track.hits if hit.label in (CAR, UNKNOWN)), default=0),
                pace / max(last.time_s - first.time_s, 1e-3),
            )
        )


def _evidence(track: DetectedTrack, at: Box) -> float:
    """The sum of its scores near that place: a track that has strayed has few there."""
    centre, reach = at.centre, 2.5 * at.side
    return sum(hit.score for hit in track.hits if math.dist(hit.box.centre, centre) < reach)


def _solid(track: DetectedTrack) -> bool:
    """Whether it is more than a stray box, or one that the detector sees in the road's markings."""
    return track.evidence > FAINT and track.foreground > LEAST_FOREGROUND


def _passes(outline: Passage[BlobTrack], other: DetectedTrack) -> bool:
    """Whether an outline that has come far goes steadily by it, and so is something else."""
    times_s = [outline.time_s + step * PASSING_S for step in (-1, 0, 1)]
    boxes = [track.at(time_s) for track in (outline.track, other) for time_s in times_s]
    places = [complex(*box.centre) for box in boxes if box]
    if len(places) < len(boxes) or outline.track.travel < ESTABLISHED:
        return False
    steps = [(places[n + 1] - places[n], places[n + 4] - places[n + 3]) for n in (0, 1)]
    least = 0.1 * outline.box.side
    return all(abs(own - others) > max(0.7 * abs(own), least) for own, others in steps)


def _same(a: Passage[Any], b: Passage[Any]) -> bool:
    """Whether two tracks were on one road user as they crossed."""
    if a.line is not b.line or a.direction != b.direction or a.track is b.track:
        return False
    pairs = (a.box, b.track.at(a.time_s)), (b.box, a.track.at(b.time_s))
    together = [(one, other) for one, other in pairs if other]
    if not together:
        return abs(a.time_s - b.time_s) < 0.4 and a.box.iou(b.box) > SAME_IOU
    return all(x.iou(y) > (LOOSE_IOU if x.shared(y) > INSIDE else 0.5) for x, y in together)


def _holds(box: Box, outline: Box) -> bool:
    """Whether a detector's box is on that outline. It may fit loosely."""
    around = box.overlap(outline) > INSIDE * outline.area
    return box.iou(outline) > (LOOSE_IOU if around else SAME_IOU)
