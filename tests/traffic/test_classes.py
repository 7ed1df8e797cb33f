"""Counting with a detector: classes, and what outlines alone get wrong."""

import threading
from collections import Counter as Tally
from typing import NamedTuple

import cv2
import numpy as np
import pytest

from haarrier.core.box import Box
from haarrier.core.errors import HaarrierError
from haarrier.core.frame import Frame
from haarrier.core.traffic_messages import CLASSES
from haarrier.detection.detector import Detection
from haarrier.traffic.classes import CarSizes, ClassEvidence, Proportions, classified
from haarrier.traffic.counter import Counter, CountResults
from haarrier.traffic.road_users import road_users
from haarrier.traffic.settings import TrafficSettings
from tools.traffic_road import Road, Vehicle, numbered

FPS = 10
LINE = {"main": (10, 120, 310, 120)}
ROAD = np.random.default_rng(0).integers(104, 116, (240, 320, 1), np.uint8).repeat(3, axis=2)
PAINTS = {
    "car": (200, 40, 40),
    "van": (40, 200, 200),
    "bus": (40, 40, 200),
    "motorcycle": (40, 200, 40),
    "bicycle": (200, 200, 40),
    "person": (200, 40, 200),
}


class Thing(NamedTuple):
    """A painted box that goes down the picture, and is on the line at `at_s`."""

    label: str
    x: float
    at_s: float
    size: tuple[int, int] = (36, 32)
    speed_px_s: float = 50


def frames(things, seconds, clock=float):
    for number in range(round(seconds * FPS)):
        picture = ROAD.copy()
        for label, x, at_s, size, speed in things:
            box = Box.around(x, 120 + speed * (clock(number / FPS) - at_s), *size)
            cv2.rectangle(picture, box.rounded(), PAINTS[label], cv2.FILLED)
            cv2.rectangle(picture, box.scaled(0.3).rounded(), (20, 20, 20), cv2.FILLED)
        yield Frame.from_bgr(picture, number * 10**9 // FPS)


class PaintDetector:
    """Knows each label by its paint."""

    name = "paint"

    def __init__(self, labels=tuple(PAINTS)):
        self.labels, self.threads = labels, []

    def detect(self, bgr):
        self.threads.append(threading.current_thread())
        found = []
        for label in self.labels:
            paint = np.array(PAINTS[label])
            mask = cv2.erode(cv2.inRange(bgr, paint - 50, paint + 50), None)
            stats = cv2.connectedComponentsWithStats(mask)[2]
            found += [
                (row[:4] + np.array([-1, -1, 2, 2]), label, 0.8) for row in stats[1:] if row[4] > 20
            ]
        return found


def count(pictures, detector, lines=LINE, **options):
    counter = Counter(
        TrafficSettings(lines=lines, cascade=""), 320, 240, detector=detector, **options
    )
    results = CountResults()
    for frame in pictures:
        results.add(counter.update(frame))
    results.add(counter.finish())
    results.crossings.sort(key=lambda crossing: crossing.time_s)
    return results


def labels(*given, **options):
    return [crossing.label for crossing in count(*given, **options).crossings]


EVERYONE = [
    Thing("car", 60, 0.4),
    Thing("bus", 150, 2, (52, 80)),
    Thing("car", 60, 3),
    Thing("motorcycle", 220, 3.5, (14, 30)),
    Thing("bicycle", 250, 4, (12, 30), -30),
    Thing("person", 290, 4.5, (12, 30), 15),
]


def test_each_class_counts_once_at_its_time():
    results = count(frames(EVERYONE, 7), PaintDetector())
    found = results.crossings
    assert [c.label for c in found] == ["car", "heavy", "car", *CLASSES[2:]]
    assert [c.time_s for c in found] == pytest.approx([t.at_s for t in EVERYONE], abs=0.2)
    assert [c.direction for c in found] == ["toward"] * 4 + ["away", "toward"]
    assert {interval.classes for interval in results.coverage} == {CLASSES}


def test_a_queue_that_stands_from_the_first_frame_nose_to_tail_counts_each_car():
    queue = [
        Thing(("car", "van")[n % 2], 100 + 36 * (n % 3), 8.6 + 0.64 * (n // 3)) for n in range(9)
    ]
    assert labels(frames(queue, 12, lambda t: max(t, 8)), PaintDetector()) == ["car"] * 9


def test_what_the_detector_misses_counts_by_its_outline_with_more_doubt():
    things = [Thing("car", 60, 1.5), Thing("van", 200, 3)]
    seen, unseen = count(frames(things, 6), PaintDetector(("car",))).crossings
    assert (seen.label, unseen.label) == ("car", "car")
    assert seen.doubt < 0.2 < 0.5 < unseen.doubt


def test_one_that_is_first_found_beyond_the_line_is_traced_back_over_it():
    class Late(PaintDetector):
        def detect(self, bgr):
            found = super().detect(bgr)
            return found if len(self.threads) > 9 else []

    rider = Thing("motorcycle", 150, 1.2, (14, 30), 30)
    (crossing,) = count(frames([rider], 5), Late()).crossings
    assert (crossing.label, crossing.time_s) == ("motorcycle", pytest.approx(1.2, abs=0.2))


def test_a_road_where_nothing_moves_costs_one_run():
    detector = PaintDetector()
    assert labels(frames([Thing("car", 60, 0, speed_px_s=0)], 8), detector) == []
    assert len(detector.threads) == 1


def test_on_a_live_camera_frames_do_not_wait_for_the_detector():
    free = threading.Event()

    class Stuck(PaintDetector):
        def detect(self, bgr):
            assert free.wait(60)
            return super().detect(bgr)

    def then_free(pictures):
        yield from pictures
        assert not detector.threads
        free.set()

    detector = Stuck()
    assert labels(then_free(frames([Thing("car", 60, 1.5)], 7.5)), detector, live=True) == ["car"]
    assert detector.threads and threading.current_thread() not in detector.threads


def test_a_detector_that_knows_only_vehicles_reports_no_class():
    class Plain:
        name, labels = "plain", ("vehicle",)

        def detect(self, bgr):
            return [(box, "vehicle", score) for box, _, score in PaintDetector().detect(bgr)]

    results = count(frames([Thing("car", 60, 1.5)], 4), Plain())
    assert [crossing.label for crossing in results.crossings] == ["unknown"]
    assert {interval.classes for interval in results.coverage} == {()}


def test_a_detector_that_gives_nonsense_is_named():
    detector = PaintDetector()
    detector.detect = lambda bgr: [1, 2]
    with pytest.raises(HaarrierError, match=r"paint\.detect"):
        count(frames(EVERYONE, 1), detector)


def test_a_rider_is_part_of_the_machine_and_other_labels_are_left_out():
    machine, rider = Box(10, 30, 14, 20), Box(11, 14, 12, 26)
    found = [
        (machine, "motorbike", 0.4),
        (rider, "Person", 0.6),
        (rider.moved(20, 0), "person", 0.5),
    ]
    assert road_users([Detection(*each) for each in (*found, (machine, "dog", 1))]) == [
        (Box(10, 14, 14, 36), "motorcycle", 0.6),
        (rider.moved(20, 0), "pedestrian", 0.5),
    ]


@pytest.mark.parametrize(
    ("votes", "size", "label"),
    [
        ({"truck": 3, "car": 1}, (1.1, 1.2), "car"),  # a van
        ({"truck": 1, "car": 3}, (1.7, 2.1), "heavy"),
        ({"car": 3}, (0.4, 0.9), "motorcycle"),  # at night
    ],
)
def test_size_against_the_cars_here_overrules_the_votes(votes, size, label):
    box = Box(0, 0, 40 * size[0], 30 * size[1])
    assert classified(ClassEvidence(box, Proportions(*size), votes, car_score=0.5))[0] == label


def test_car_sizes_follow_perspective_and_pass_over_lorries():
    cars = CarSizes()
    assert cars.compare(Box(0, 0, 9, 9), 0) is None
    for track, foot in enumerate(range(100, 220, 10), 1):
        side = foot / 4 * (2 if track % 6 == 0 else 1)
        cars.add(track, Box(100 - side / 2, foot - side, side, side), 0.2 if track % 6 == 0 else 1)
    for foot in 120, 200:
        box = Box(100 - foot / 8, 0.75 * foot, foot / 4, foot / 4)
        assert cars.compare(box, 0) == pytest.approx((1, 1), abs=0.12)


@pytest.mark.parametrize("detector", [None, PaintDetector()], ids=["outlines", "detector"])
def test_one_that_is_hidden_between_two_lines_keeps_its_number(detector):
    def under_a_bridge(frame):
        picture = frame.to_bgr()
        picture[95:145] = ROAD[95:145]
        return Frame.from_bgr(picture, frame.captured_ns)

    lines = {"in": (10, 55, 310, 55), "out": (10, 190, 310, 190)}
    things = [Thing("car", 60, 2.5), Thing("van", 200, 3.5)]
    found = count(map(under_a_bridge, frames(things, 7)), detector, lines).crossings
    journeys = Tally((c.track, round(c.box.centre[0], -1)) for c in found)
    assert sorted(journeys.values()) == [2, 2]


def test_a_track_that_leaves_the_lines_and_comes_back_is_another_road_user():
    lines = {"in": (10, 55, 310, 55), "out": (10, 160, 310, 160)}
    there_and_back = frames([Thing("car", 60, 0.5)], 5, lambda time_s: 2.2 - abs(time_s - 2.2))
    left, entered, *_ = count(there_and_back, PaintDetector(), lines).crossings
    assert (left.line, entered.line) == ("out", "out")
    assert left.track != entered.track


def test_the_default_network_counts_a_rendered_road_the_same_each_time(real_models):
    road = Road((0, -24, 11), size=(320, 240))
    pictures = list(road.frames([Vehicle(n % 4, 1 + 1.2 * n, 15) for n in range(4)], 6, FPS))
    first, again = (count(pictures, None, numbered([road.line()])).crossings for _ in range(2))
    assert [crossing.is_vehicle for crossing in first] == [True] * 4
    assert first == again


def test_a_box_round_the_whole_road_is_not_tracked():
    class SeesScenery(PaintDetector):
        def detect(self, bgr):
            return [*super().detect(bgr), ((0, 0, *bgr.shape[1::-1]), "car", 0.6)]

    counter = Counter(TrafficSettings(lines=LINE, cascade=""), 320, 240, detector=SeesScenery())
    things = [Thing("car", 60, 2), Thing("car", 260, 3)]
    looks = [look for frame in frames(things, 8) for look in counter.update(frame).looks]
    assert 30 < max(box.w for look in looks for box in look.boxes.values()) < 60
