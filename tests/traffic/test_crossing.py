"""Tracks, gate and judge, fed with boxes."""

import math
import os
import sys
from collections import deque
from gc import collect
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.core.box import Box
from haarrier.tracking.motion.blob_tracker import BlobTrack, BlobTracker
from haarrier.tracking.motion.blobs import Blob
from haarrier.tracking.motion.template import CELLS, TemplateMatch
from haarrier.tracking.motion.tracks import Sample
from haarrier.traffic.gate import Gate, Passage
from haarrier.traffic.lines import Line, TrafficError, checked_lines
from haarrier.traffic.vehicle_filter import VehicleFilter

LINE = Line("main", 50, 120, 270, 120)
OUTLINE = np.zeros((4, 1, 2), np.int32)


class Featureless(NamedTuple):
    """A picture in which everything is found just where it is expected."""

    time_s: float

    def template(self, box, in_front=()):
        return np.zeros((CELLS, CELLS, 4), np.float32)

    def find(self, template, expected, reach, in_front=()):
        return TemplateMatch(expected, 0, 1)


def blob(box):
    return Blob(box, OUTLINE, 0.9 * box.area, 0.97, box)


def car(y, x=150, w=36, h=30):
    return Box.around(x, y, w, h)


def passages(frames, line=LINE, fps=25):
    """The gate opened earlier, so nothing gets the first frame's benefit of the doubt."""
    tracker, gate, judge = BlobTracker(320, 240), Gate(line, -1), VehicleFilter()
    for number, boxes in enumerate(frames):
        time_s = number / fps
        tracker.update([blob(box) for box in boxes], Featureless(time_s))
        yield from judge.update(gate.update(tracker.tracks, time_s), tracker.tracks, time_s)
    yield from judge.update(gate.update([], math.inf), [], math.inf)


def directions(frames, **options):
    return [passage.direction for passage in passages(frames, **options)]


def drive(start, stop, step=4, **shape):
    return [[car(y, **shape)] for y in range(start, stop, step if stop > start else -step)]


def test_up_is_away_and_down_is_toward_whichever_end_is_first():
    for line in (LINE, Line("main", 270, 120, 50, 120)):
        assert directions(drive(200, 40), line=line) == ["away"]
        assert directions(drive(40, 200), line=line) == ["toward"]


def test_leftward_is_away_across_an_upright_line():
    frames = [[car(120, x)] for x in range(260, 60, -4)]
    assert directions(frames, line=Line("main", 160, 20, 160, 220)) == ["away"]


@settings(max_examples=20)
@given(st.randoms(use_true_random=True), st.integers(20, 300))
def test_a_car_that_waits_on_the_line_with_jitter_and_gaps_counts_once(rng, wait):
    waiting = [
        [car(120 + rng.uniform(-3, 3), 150 + rng.uniform(-3, 3))] * (number % 20 < 15)
        for number in range(wait)
    ]
    assert directions(drive(200, 120, 2) + waiting + drive(120, 40, 2)) == ["away"]


def test_a_track_born_in_the_dead_band_has_no_side():
    assert directions(drive(122, 40, 2)) == []


def test_a_flicker_across_the_line_counts_neither_way():
    flicker = [[car(y)] for y in (128, 128, 128, 112, 128, 128, 128)]
    assert directions(drive(200, 128) + flicker) == []


def test_a_path_past_the_end_of_the_line_does_not_count():
    assert directions(drive(200, 40, x=275)) == []
    assert directions(drive(200, 40, x=265)) == ["away"]


def test_a_line_near_the_edge_counts_cars_that_never_fit_beyond_it():
    frames = [[Box(100, max(top, 0), 90, 100 + min(top, 0))] for top in range(120, -97, -4)]
    assert directions(frames, line=Line("main", 20, 10, 300, 10)) == ["away"]


@pytest.mark.parametrize(
    ("ends", "why"),
    [
        ((10, 10, 12, 10), "too short"),
        ((0, 100, 400, 100), "leaves the 320x240"),
        ((0, math.nan, 300, 100), "leaves"),
        ((0, 1, 300, 1), "edge"),
        ((319, 0, 319, 200), "edge"),
    ],
)
def test_a_line_that_cannot_count_is_refused(ends, why):
    with pytest.raises(TrafficError, match=why):
        checked_lines({"main": ends}, 320, 240)


def test_prediction_alone_never_counts():
    assert directions(drive(220, 130) + [[]] * 50) == []


def test_a_departed_car_does_not_latch_onto_the_next():
    found = list(passages(drive(200, 60, 15) + [[]] * 10 + drive(60, 200, 15), fps=5))
    assert [passage.direction for passage in found] == ["away", "toward"]
    assert found[0].track.id != found[1].track.id


def test_two_cars_that_merge_at_the_line_count_as_two():
    frames = [
        [Box.around(150, y, 76, 30)] if 90 < y < 150 else [car(y, 130), car(y, 170)]
        for y in range(220, 30, -3)
    ]
    assert directions(frames) == ["away", "away"]


def test_two_cars_that_part_only_after_the_line_count_as_two():
    frames = [
        [Box.around(150, y, 76, 30)] if y > 100 else [car(y, 130), car(y, 170)]
        for y in range(220, 30, -3)
    ]
    assert directions(frames) == ["away", "away"]


def test_a_car_split_by_its_windscreen_counts_once():
    split = [[car(y - 8, h=12), car(y + 8, h=16)] for y in range(220, 30, -3)]
    assert directions(drive(200, 40) + [[]] * 20 + split) == ["away", "away"]


def test_a_two_wheeler_among_cars_does_not_count():
    assert directions(drive(200, 40) + [[]] * 20 + drive(200, 40, w=12, h=26)) == ["away"]


@pytest.mark.parametrize(("solidity", "counted"), [(0.96, ["away"]), (0.86, [])])
def test_a_car_aslant_counts_but_a_rider_who_fills_as_little_does_not(
    monkeypatch, solidity, counted
):
    monkeypatch.setitem(globals(), "blob", lambda b: Blob(b, OUTLINE, 0.6 * b.area, solidity, b))
    assert directions(drive(200, 40, w=32, h=42)) == counted


def test_memory_stays_flat_over_many_tracks():
    cars = int(os.environ.get("HAARRIER_TEST_TRACKS", 1500))  # 100,000 takes a minute
    one_car = drive(160, 79, 20) + [[]] * 6
    frames = (boxes for _ in range(cars) for boxes in one_car)
    blocks = []
    for number, _ in enumerate(passages(frames, fps=10), 1):
        if number % (cars // 5) == 0:
            collect()
            blocks.append(sys.getallocatedblocks())
    assert len(blocks) == 5
    assert blocks[-1] - blocks[0] < 1000


def test_an_outline_that_jumps_over_the_line_against_its_motion_does_not_count():
    """A creeping car is joined by the one behind it, which pulls its centre back."""
    alone = drive(60, 124, 1) + [[car(y / 10)] for y in range(1240, 1280)]
    joined = [[Box(128, y / 10 - 45, 44, 60)] for y in range(1280, 1330)]
    assert directions(alone + joined) == ["toward"]


def test_a_queue_seen_from_an_end_is_not_taken_for_people_to_measure_cars_by(monkeypatch):
    def ragged(box):
        return Blob(box, OUTLINE, 0.8 * box.area, 0.88, box)

    monkeypatch.setattr(sys.modules[__name__], "blob", ragged)
    columns = [[Box(20 + 40 * n, k / 4, 30, 90) for n in range(2)] for k in range(250)]
    cars = drive(220, 20, x=240) + [[car(y / 2, 170, 30, 46)] for y in range(150, 350)]
    frames = [one + other for one, other in zip(columns, cars, strict=True)]
    assert directions(frames) == ["away", "toward"]


def test_an_oncoming_car_that_comes_out_from_behind_a_lorry_has_not_crossed_with_it():
    """Its path before it parted from the lorry is a guess, made from the lorry's."""
    guessed = [Sample(n / 10, car(170 - 6 * n), None) for n in range(20)]
    own = [Sample(2 + n / 10, car(45 + 4 * n), blob(car(45 + 4 * n))) for n in range(15)]
    box, outline = own[-1].box, own[0].blob
    track = BlobTrack(
        2, box, 2, 3.4, None, deque(guessed + own), sightings=15, travel=2, parent=1,
        region=box, first_blob=outline,
    )  # fmt: skip
    for direction, time_s, counts in ("away", 0.4, False), ("toward", 3.0, True):
        passage = Passage(track, LINE, direction, time_s, track.at(time_s))
        assert VehicleFilter().update([passage], [track], math.inf) == [passage] * counts
