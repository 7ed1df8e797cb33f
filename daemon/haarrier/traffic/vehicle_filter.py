"""Which passages are motor vehicles, and which are pieces of one already counted."""

import math
from collections import deque
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median

from haarrier.core.box import Box
from haarrier.core.traffic_messages import AWAY
from haarrier.tracking.motion.blob_tracker import BlobTrack
from haarrier.tracking.motion.shadows import Shading
from haarrier.traffic.gate import Passage
from haarrier.traffic.shape_features import NEARLY_SOLID, SOLID, WALKING_PACE, ShapeFeatures, across

WAIT_S = 2.0  # a verdict waits for the rest of the vehicle, and for others to compare it with
MEMORY = 30  # vehicles and walkers that a line remembers
PEERS = 9  # the nearest of them, since size changes along a line
# The least size, against its peers, of what is surely a vehicle, of any other, and of a tall thing.
SURE_SIZE, LEAST_SIZE, TALL_SIZE = 0.35, 0.5, 0.65
USUAL_SIZE = 0.8  # this large among plain vehicles, its shape is excused
NARROW = 0.55
RIDER_TALLNESS = 1.9
CAR_TO_WALKER = 4  # in area, from any side
LEAST_AREA_PX = 150  # of something with nothing else in its favour
CAST_GAP = 0.5  # the most that parts a shadow from its vehicle, in the vehicle's widths
MOTION_S = 1.5  # before a crossing and after, in which it must mostly go that way
PIECE_GAP = 0.1  # in its own sizes
APART_SAMPLES = 8  # seen apart this often, two tracks are two vehicles


@dataclass(frozen=True, slots=True, eq=False)
class _Case:
    """A passage that awaits its verdict."""

    passage: Passage[BlobTrack]
    shape: ShapeFeatures
    due_s: float


class VehicleFilter:
    """One for each line. It learns from the site how large vehicles and people are there."""

    def __init__(self) -> None:
        self._waiting: list[_Case] = []
        self._counted: deque[_Case] = deque(maxlen=MEMORY)
        self._walkers: deque[ShapeFeatures] = deque(maxlen=MEMORY)

    def update(
        self, passages: list[Passage[BlobTrack]], tracks: list[BlobTrack], time_s: float
    ) -> list[Passage[BlobTrack]]:
        """The passages that are now found to be vehicles. An infinite time settles them all."""
        cases = [_Case(p, ShapeFeatures.of(p.track, p.box), time_s + WAIT_S) for p in passages]
        self._waiting += [c for c in cases if _lasted(c) and not self._shadow(c, tracks)]
        due = [case for case in self._waiting if case.due_s <= time_s]
        vehicles = []
        for case in sorted(due, key=lambda case: -case.shape.box.area):
            self._waiting.remove(case)
            track = case.passage.track
            if track.counted - {case.passage.line.name} or not self._objection(case, tracks):
                track.counted.add(case.passage.line.name)
                self._counted.append(case)
                vehicles.append(case.passage)
            elif case.shape.plainly_walks:
                self._walkers.append(case.shape)
        return vehicles

    def _shadow(self, case: _Case, tracks: list[BlobTrack]) -> bool:
        """A post or a bright kerb parts a shadow from its vehicle, and gives it its own track."""
        shading = case.shape.shading
        if case.shape.recognised or not shading.may_be_shadow:
            return False
        others = {*tracks, *(other.passage.track for other in (*self._waiting, *self._counted))}
        return shading.plainly_shadow or any(_casts(other, case.passage) for other in others)

    def _objection(self, case: _Case, tracks: list[BlobTrack]) -> str | None:
        it, track = case.shape, case.passage.track
        if _against_motion(case.passage):
            return "a jump of its outline"
        others = [other for other in self._waiting if not other.shape.may_walk]
        peers = [other.shape for other in (*self._counted, *others)]
        plain = [peer for peer in peers if peer.plainly_vehicle]
        peers = sorted(plain or peers, key=lambda p: math.dist(p.box.centre, it.box.centre))[:PEERS]
        size = _size(_with_pieces(case, self._waiting), peers)
        sure = it.recognised or (
            it.rigid and not it.tall and (not track.parent or track.travel > 1.5)
        )
        if peers and size < (SURE_SIZE if sure else TALL_SIZE if it.tall else LEAST_SIZE):
            return "too small"
        usual = bool(plain) and size > USUAL_SIZE
        if it.may_walk and (it.sideways or not usual):
            return "a walker"
        if it.tapers and (not usual or self._narrow(it)):
            return "a two-wheeler"
        if (track.counted and not it.plainly_vehicle) or (it.ragged and track.travel < 1.5):
            return "a track that has strayed"
        if not (it.recognised or it.rigid or usual):
            if it.tallness > RIDER_TALLNESS:
                return "a two-wheeler"
            if it.ragged and not (track.mature and it.pace > WALKING_PACE and it.travel > 2):
                return "no steady shape"
            if not it.plainly_vehicle and (track.travel < 1.2 or it.box.area < LEAST_AREA_PX):
                return "only swaying"
        if not (it.recognised or usual) and self._among_walkers(it, tracks, len(plain)):
            return "no larger than the people here"
        usual_area = median(peer.box.area for peer in peers or [it])
        larger = [other for other in others if other.shape.box.area > it.box.area]
        if any(_one_vehicle(other, case, usual_area) for other in (*self._counted, *larger)):
            return "a piece of another"
        return None

    def _narrow(self, it: ShapeFeatures) -> bool:
        """Where most of the traffic has two wheels, only the broader ones show a car's size."""
        breadths = sorted(case.shape.breadth for case in (*self._counted, *self._waiting))
        broad = breadths[len(breadths) * 3 // 4] if breadths else 0
        return it.breadth < NARROW * broad

    def _among_walkers(self, it: ShapeFeatures, tracks: list[BlobTrack], vehicles: int) -> bool:
        """Two people abreast, or half of one, is the shape of a car but not the size."""
        if it.plainly_vehicle and (it.pace > WALKING_PACE or it.fill > 0.85):
            return False
        around = [
            ShapeFeatures.of(t, t.box) for t in tracks if t.travel > 1 and t.box.h > 1.5 * t.box.w
        ]
        around += [case.shape for case in self._waiting]
        walkers = [*self._walkers, *(shape for shape in around if shape.plainly_walks)]
        if len(walkers) <= vehicles / 2:
            return False
        walkers.sort(key=lambda walker: abs(walker.box.y + walker.box.h - it.box.y - it.box.h))
        walker_area = median(walker.box.area for walker in walkers[:5])
        return it.box.area < walker_area * CAR_TO_WALKER / (2 if it.rigid else 1)


def doubt_of(passage: Passage[BlobTrack]) -> float:
    """From 0 to 1: least for a steady outline of its own, which the cascade knew."""
    shape, path = ShapeFeatures.of(passage.track, passage.box), passage.track.path
    shared = sum(sample.blob is None for sample in path) / len(path)
    faults = not shape.recognised, not shape.rigid, not shape.plainly_vehicle, shape.tall, shared
    return sum(faults) / len(faults)


def _lasted(case: _Case) -> bool:
    track = case.passage.track
    return track.mature if track.parent else track.sightings >= 3 and case.shape.travel > 0.5


def _against_motion(passage: Passage[BlobTrack]) -> bool:
    """A centre also jumps over the line when outlines join or part, whichever way they move."""
    way = 1 if passage.direction == AWAY else -1
    steps, path = [], passage.track.own_path
    at_s = max(passage.time_s, path[0].time_s)  # it may have parted from another since
    for side in (-1, 1):
        near = (s for s in path if 0 < side * (s.time_s - at_s) < MOTION_S)
        offsets = [way * passage.line.offset(*sample.box.centre) for sample in near]
        steps += [later - earlier for earlier, later in combinations(offsets, 2)]
    return bool(steps) and median(steps) < 0


def _casts(track: BlobTrack, shadow: Passage[BlobTrack]) -> bool:
    """Whether it is solid, and moved along with the shadow as that went over the line."""
    if track is shadow.track or Shading.usual(track.shadings).may_be_shadow:
        return False
    boxes = {sample.time_s: sample.box for sample in track.path}
    samples = sorted(shadow.track.path, key=lambda sample: abs(sample.time_s - shadow.time_s))
    samples = samples[:APART_SAMPLES]
    close = [
        (complex(*box.centre), complex(*boxes[time_s].centre))
        for time_s, box, _ in sorted(samples, key=lambda sample: sample.time_s)
        if time_s in boxes and _gap(box, boxes[time_s]) < CAST_GAP * min(boxes[time_s][2:])
    ]
    if len(close) <= len(samples) / 2:
        return False
    own, casters = (last - first for first, last in zip(close[0], close[-1], strict=True))
    return abs(own - casters) <= 0.5 * abs(own)


def _gap(one: Box, other: Box) -> float:
    x, y = (abs(other.centre[axis] - one.centre[axis]) for axis in (0, 1))
    return max(x - (one.w + other.w) / 2, y - (one.h + other.h) / 2)


def _with_pieces(case: _Case, others: list[_Case]) -> ShapeFeatures:
    """Paint of the road's own colour leaves a vehicle in pieces, each too small by itself."""
    passage, box = case.passage, case.shape.box
    for other in () if case.shape.tall else others:
        if other.passage.direction != passage.direction or other.shape.tall:
            continue
        piece = other.passage.track.at(passage.time_s)
        then = passage.track.at(other.passage.time_s)
        pairs = (passage.box, piece), (other.passage.box, then)
        if all(two and _gap(one, two) < PIECE_GAP * one.side for one, two in pairs):
            box = box.joined(piece or box)
    return replace(case.shape, box=box)


def _size(it: ShapeFeatures, peers: list[ShapeFeatures]) -> float:
    """Against the smaller of its peers, so that a few lorries do not set the standard."""
    if not peers:
        return 1.0
    breadth = sorted(peer.breadth for peer in peers)[len(peers) // 3]
    length = sorted(peer.length for peer in peers)[len(peers) // 3]
    return min(it.breadth / breadth, it.length / length * (1 if it.sideways else 1.2))


def _seen_before(track: BlobTrack, other: BlobTrack) -> int:
    """How often it was seen whole and alone before the other appeared."""
    blobs = (s.blob for s in track.path if s.blob and s.time_s < other.path[0].time_s)
    return sum(blob.box == blob.whole and blob.solidity > SOLID for blob in blobs)


def _one_vehicle(a: _Case, b: _Case, usual_area: float) -> bool:
    """Pieces of one vehicle stay in line and close together; two vehicles are seen apart.

    Two of a vehicle's size or look are also two if each keeps a solid outline of its own.
    """
    if a.passage.direction != b.passage.direction or a.passage.track is b.passage.track:
        return False
    paths = a.passage.track.path, b.passage.track.path
    if min(path[-1].time_s for path in paths) < max(path[0].time_s for path in paths):
        return False
    if math.dist(a.shape.box.centre, b.shape.box.centre) > max(*a.shape.box[2:], *b.shape.box[2:]):
        return False
    samples = {sample.time_s: sample for sample in a.passage.track.path}
    pairs = [(samples[s.time_s], s) for s in b.passage.track.path if s.time_s in samples]
    heading = a.shape.heading
    apart = whole = 0
    for (_, one, blob), (_, other, other_blob) in pairs:
        x, y = (other.centre[axis] - one.centre[axis] for axis in (0, 1))
        breadths = across(one, heading), across(other, heading)
        aside = abs(x * heading[1] - y * heading[0]) > max(breadths) / 2
        apart += aside or _gap(one, other) > min(breadths) / 4
        whole += all(
            own and (own.solidity > NEARLY_SOLID or own.box == own.whole)
            for own in (blob, other_blob)
        )
    recognised = a.shape.recognised and b.shape.recognised
    if recognised or min(a.shape.box.area, b.shape.box.area) > 0.6 * usual_area:
        whole += _seen_before(a.passage.track, b.passage.track) + _seen_before(
            b.passage.track, a.passage.track
        )
        return apart + whole < min(0.3 * len(pairs), APART_SAMPLES)
    return apart < min(0.4 * len(pairs), 2 * APART_SAMPLES if b.shape.rigid else math.inf)
