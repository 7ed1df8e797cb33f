"""One track for each thing that a detector has found, carried between its runs by appearance."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from haarrier.core.box import Box
from haarrier.detection.detector import Detection
from haarrier.tracking.motion.blobs import Blob
from haarrier.tracking.motion.template import REACH, SummedPicture, blend, in_front_of, moving_share
from haarrier.tracking.motion.tracks import PATH_STEP_PX, SMOOTH_S, Sample, Track, between

BIRTH_SCORE = 0.2
SAME_IOU = 0.3  # of a track and its detection
STANDING_IOU = 0.6  # so that one that stands is not carried off by whatever passes it
TWIN_IOU = 0.65  # two tracks that lie this close, and move alike, are one
FIRST_REACH = 0.75  # of a search for a track that has no velocity yet, in its own sizes
HIDDEN_S, WAITING_HIDDEN_S = 1.0, 8.0  # a track that is not seen for this long has gone
PATIENCE = 6.0  # the runs that may miss a track, for each whole score that it has had
MOST_MISSES = 15
PAST_S = 2.5  # a new track is traced back this far
OWN_BLOB_IOU = 0.55
LEAST_SIDE_PX = 3.0
HITS = 60
FAIR_SCORE = 0.45  # a detection with less moves a box less
FAINT = 2.0  # with less evidence, a track may be a part of something else
LEAST_FOREGROUND = 0.35  # of a box on something that has driven there
SCENERY = 0.12  # of the picture: a larger box with little moving in it is on the road itself
NOWHERE = Box(0, 0, 0, 0)


@dataclass(eq=False, slots=True, kw_only=True)
class DetectedTrack(Track):
    """A track that a detector has seen. Its box may reach past the picture; its path does not."""

    votes: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """The sum of the scores of each label."""
    evidence: float = 0.0
    """The sum of all its scores."""
    hits: deque[Detection] = field(default_factory=lambda: deque(maxlen=HITS))
    """Its latest detections."""
    best_score: float = 0.0
    misses: int = 0
    """Runs of the detector on its place, since the last that found it."""
    foreground: float = 1.0
    """The share of it that has lately differed from the empty road."""
    traced: bool = False
    """Whether its path before its first detection has been looked for."""
    close_ups: int = 0
    close_votes: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """The number of runs on it alone, and their votes."""
    sized: Box = NOWHERE
    """Where its size was last taken."""

    def share(self, *labels: str) -> float:
        """Of its votes."""
        return sum(self.votes.get(label, 0) for label in labels) / self.evidence

    def add_hit(self, detection: Detection) -> None:
        self.votes[detection.label] += detection.score
        self.evidence += detection.score
        self.best_score = max(0.9 * self.best_score, detection.score)
        self.hits.append(detection)
        self.misses = 0


class DetectionTracker:
    """Tracks of what a detector finds in some of the pictures."""

    def __init__(
        self, size: tuple[int, int], ids: Iterator[int], is_near: Callable[[Box], bool]
    ) -> None:
        """A track that `is_near` when it is first found has its past looked for."""
        self.tracks: list[DetectedTrack] = []
        self._picture, self._ids, self._is_near = Box(0, 0, *size), ids, is_near
        self._past: deque[SummedPicture] = deque()

    def update(
        self,
        picture: SummedPicture,
        blobs: Sequence[Blob],
        found: Sequence[Detection] = (),
        searched: Box | None = None,
    ) -> None:
        """`found` is what the detector saw in the part `searched`, if it ran on this picture."""
        time_s = picture.time_s
        self.tracks.sort(key=lambda track: -track.box.y - track.box.h)  # the nearest first
        boxes: dict[DetectedTrack, Box] = {}
        for track in self.tracks:
            if box := self._carried(track, picture, list(boxes.values())):
                boxes[track] = box
        steps = dict(boxes)
        for track, box in steps.items():  # without the detector, its own outline stops it straying
            if (
                track.misses > 2
                and track.travel > 0.5
                and not track.stands
                and (own := _own_blob(box, blobs))
            ):
                boxes[track] = between(box, own.box, 0.3)
        new = self._assign(found, searched, boxes, time_s) if searched else []
        nearer: list[Box] = []
        for track, box in boxes.items():
            self._move(track, box, steps.get(track), time_s, blobs)
            now = picture.template(box, in_front_of(box, nearer))
            blend(track.template, now, track.learning if box is steps.get(track) else 1.0)
            nearer.append(box)
            if searched:
                share = max(1 / track.sightings, 0.15)
                track.foreground += share * (moving_share(track.template) - track.foreground)
        self.tracks = [track for track in self.tracks if self._alive(track, time_s)]
        if searched:
            self._drop_twins(time_s)
        for detection in new:
            self._add(detection, picture)
        self._past.append(picture)
        while time_s - self._past[0].time_s > PAST_S:
            self._past.popleft()
        for track in boxes:
            if not track.traced and track.travel > 0.15:
                self._trace(track)

    def _carried(
        self, track: DetectedTrack, picture: SummedPicture, nearer: list[Box]
    ) -> Box | None:
        expected = track.ahead(track.box, picture.time_s)
        in_front = in_front_of(expected, nearer)
        reach = FIRST_REACH if track.sightings < 2 else REACH
        match = picture.find(track.template, expected, reach, in_front)
        return match.box if match.fits(track.stands) else None

    def _assign(
        self,
        found: Sequence[Detection],
        searched: Box,
        boxes: dict[DetectedTrack, Box],
        time_s: float,
    ) -> list[Detection]:
        """Corrects `boxes`, and returns the detections that no track explains."""
        places = {t: boxes.get(t) or t.ahead(t.box, time_s) for t in self.tracks}
        shown = {t: box.clipped(searched) for t, box in places.items() if box.overlap(searched)}
        pairs = [
            (iou * (1 + min(track.evidence, 2) / 4) * (1 + detection.score), number, track)
            for number, detection in enumerate(found)
            for track, box in shown.items()
            if box.overlap(detection.box)
            and (iou := box.iou(detection.box)) > (STANDING_IOU if track.stands else SAME_IOU)
        ]
        left = dict(enumerate(found))
        for track, box in shown.items():
            track.misses += box.area > 0.7 * places[track].area
        matched = set()
        for _, number, track in sorted(pairs, key=lambda pair: -pair[0]):
            if track in matched or number not in left:
                continue
            matched.add(track)
            detection = left.pop(number)
            gain = 0.7 * min(detection.score / max(track.best_score, FAIR_SCORE), 1)
            gain = gain if track in boxes else 1.0
            boxes[track] = _corrected(places[track], detection.box, searched, gain)
            track.add_hit(detection)
        return [detection for detection in left.values() if detection.score >= BIRTH_SCORE]

    def _move(
        self, track: DetectedTrack, box: Box, step: Box | None, time_s: float, blobs: Sequence[Blob]
    ) -> None:
        """`step` is where its appearance alone took it, which a detector's jitter is not in."""
        dt_s = time_s - track.seen_s
        shift = complex(*(step or box).centre) - complex(*track.box.centre)
        gain = max(1 - math.exp(-dt_s / SMOOTH_S), 1 / track.sightings)
        velocity = (1 - gain) * complex(*track.velocity) + gain * shift / dt_s
        track.velocity = velocity.real, velocity.imag
        track.moved += shift
        track.travel = max(track.travel, abs(track.moved) / min(box.w, box.h))
        track.box, track.seen_s = box, time_s
        track.sightings += 1
        shown = box.clipped(self._picture)
        if shown.area and math.dist(shown.centre, track.path[-1].box.centre) >= PATH_STEP_PX:
            track.path.append(Sample(time_s, shown, _own_blob(shown, blobs)))

    def _alive(self, track: DetectedTrack, time_s: float) -> bool:
        box = track.ahead(track.box, time_s)
        waiting = track.stands and track.evidence > 1
        return (
            time_s - track.seen_s <= (WAITING_HIDDEN_S if waiting else HIDDEN_S)
            and (
                track.misses <= min(2 + PATIENCE * track.evidence, MOST_MISSES)
                or _still_there(track)
            )
            and box.overlap(self._picture) > 0.25 * box.area
            and min(box.w, box.h) >= LEAST_SIDE_PX
            and (track.foreground > LEAST_FOREGROUND or box.area < SCENERY * self._picture.area)
            and (track.misses < 2 or self._is_near(box))
        )

    def _drop_twins(self, time_s: float) -> None:
        kept: dict[DetectedTrack, Box] = {}
        for track in sorted(self.tracks, key=lambda track: -track.evidence):
            box = track.ahead(track.box, time_s)
            faint = track.evidence < FAINT and track.misses > 1
            twins = (
                other
                for other, place in kept.items()
                if box.shared(place) > TWIN_IOU and (faint or box.iou(place) > TWIN_IOU)
            )
            if not any(_move_alike(track, other) for other in twins):
                kept[track] = box
        self.tracks = list(kept)

    def _add(self, detection: Detection, picture: SummedPicture) -> None:
        box, time_s = detection.box, picture.time_s
        if (
            min(box.w, box.h) < LEAST_SIDE_PX
            or not self._is_near(box)
            or any(track.seen_s == time_s and track.box.iou(box) > 0.5 for track in self.tracks)
        ):
            return
        track = DetectedTrack(next(self._ids), box, time_s, time_s, picture.template(box))
        track.foreground = moving_share(track.template)
        track.add_hit(detection)
        track.path.append(Sample(time_s, box, None))
        self.tracks.append(track)

    def _trace(self, track: DetectedTrack) -> None:
        """Follows it backward from its first detection: it may have crossed a line by then."""
        track.traced = True
        later_s, box, _ = track.path[0]
        earlier = [picture for picture in self._past if picture.time_s <= later_s]
        if not earlier or not self._is_near(box):
            return
        template, velocity = earlier.pop().template(box), complex(*track.velocity)
        for picture in reversed(earlier):
            dt_s = later_s - picture.time_s
            expected = box.moved(-velocity.real * dt_s, -velocity.imag * dt_s)
            match = picture.find(template, expected, REACH)
            if not match.fits() or match.visible < 0.5:
                if dt_s > 0.3:
                    break
                continue
            velocity += ((complex(*box.centre) - complex(*match.box.centre)) / dt_s - velocity) / 2
            later_s, box = picture.time_s, match.box
            blend(template, picture.template(box), 0.5)
            if len(track.path) == track.path.maxlen or not self._is_near(box):
                break
            track.path.appendleft(Sample(later_s, box.clipped(self._picture), None))


def _still_there(track: DetectedTrack) -> bool:
    """Whether motion vouches for one that the detector no longer finds."""
    return track.evidence > FAINT and track.travel > 1 and track.foreground > 0.5


def _own_blob(box: Box, blobs: Sequence[Blob]) -> Blob | None:
    x, y = box.centre  # two boxes that overlap by more than half hold each other's centres
    for blob in blobs:
        left, top, w, h = blob.box
        if left < x < left + w and top < y < top + h and blob.box.iou(box) > OWN_BLOB_IOU:
            return blob
    return None


def _corrected(box: Box, found: Box, searched: Box, gain: float) -> Box:
    """Each side moves toward the detection's, unless both were cut off by the search's edge."""
    sides = []
    for axis in (0, 1):
        for far in (0, 1):
            old, new, edge = (b[axis] + far * b[axis + 2] for b in (box, found, searched))
            cut = abs(new - edge) < 2 and (old > edge) == far
            sides.append(old if cut else old + gain * (new - old))
    left, right, top, bottom = sides
    return Box(left, top, right - left, bottom - top)


def _move_alike(track: Track, other: Track) -> bool:
    speed = max(math.hypot(*track.velocity), math.hypot(*other.velocity))
    return math.dist(track.velocity, other.velocity) < 0.3 * (speed + track.box.side)
