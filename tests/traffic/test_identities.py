"""Which crossings are one road user's, at a crossroads, from made-up tracks."""

from collections import defaultdict
from itertools import count, pairwise

import numpy as np
import pytest

from haarrier.core.box import Box
from haarrier.tracking.motion.tracks import Sample, Track
from haarrier.traffic.fusion import FusedCrossing
from haarrier.traffic.gate import Gate
from haarrier.traffic.identities import Identities
from haarrier.traffic.lines import Line

ARMS = [
    Line("north", 110, 100, 290, 100),
    Line("east", 300, 110, 300, 290),
    Line("south", 110, 300, 290, 300),
    Line("west", 100, 110, 100, 290),
]
_ids = count(1)


def track(*stops):
    """Through each time, x and y."""
    path = [
        Sample(time_s, Box.around(x, y, 30, 30), None)
        for one, other in pairwise(stops)
        for time_s, x, y in np.linspace(one, other, 20, endpoint=False).tolist()
    ]
    made = Track(next(_ids), path[-1].box, path[0].time_s, path[-1].time_s, None, sightings=9)
    made.path += path
    made.travel = 5
    return made


def passages(of, lines):
    """Its path is given to the gates one leg at a time, so that it may go over a line and back."""
    whole, found = list(of.path), []
    gates = [Gate(line, -1) for line in lines]
    of.path.clear()
    for sample in whole:
        of.path.append(sample)
        found += (p for gate in gates for p in gate.update([of], sample.time_s))
    return found + [p for gate in gates for p in gate.update([], np.inf)]


def journeys(*tracks, uncounted=(), lines=ARMS, label="car"):
    identities, found = Identities(lines, count(1000)), defaultdict(list)
    crossed = [p for each in tracks for p in passages(each, lines)]
    identities.see(Track, [*tracks, *uncounted], 0)
    for passage in sorted(crossed, key=lambda p: p.time_s):
        for verdict in identities.numbered(FusedCrossing(passage, passage.track.id, label, 0)):
            found[verdict.track_id].append(verdict.passage.line.name + "?" * (verdict.doubt > 0.5))
    return sorted(map(" ".join, found.values()))


def test_a_u_turn_is_one():
    assert journeys(track((2, 180, 40), (5, 180, 190), (8, 220, 40))) == ["north north"]


def test_a_waiting_track_that_a_passing_car_carries_off_makes_no_u_turn():
    carried = track((2, 190, 40), (4, 190, 120), (12, 191, 121), (13, 215, 100), (15, 220, 30))
    passing = track((9, 220, 350), (13, 220, 100), (15, 220, 30))
    found_again = track((14, 191, 121), (20, 192, 122), (22, 200, 200), (25, 350, 220))
    assert journeys(carried, found_again, uncounted=[passing]) == ["north east", "south? north"]


def test_a_car_that_is_lost_in_a_queue_is_known_by_where_it_pulls_away():
    arriving = track((2, 180, 40), (3, 180, 112))
    leaving = track((40, 184, 128), (43, 190, 200), (46, 40, 190))
    assert journeys(arriving, leaving) == ["north west"]


@pytest.mark.parametrize(
    ("start", "options", "expected"),
    [
        ((9, 180, 115), {}, "north? south"),
        ((9, 180, 180), {}, "south"),  # in mid-junction
        ((9, 118, 118), {}, "south"),  # by two arms
        ((0, 180, 115), {}, "south"),  # it came in before the video began
        ((9, 180, 115), {"label": "pedestrian"}, "south"),
        ((9, 180, 115), {"lines": ARMS[::2]}, "south"),
    ],
)
def test_a_missed_entry_is_implied_with_doubt_only_where_it_is_plain(start, options, expected):
    assert journeys(track(start, (14, 180, 360)), **options) == [expected]


def test_a_second_track_on_one_car_implies_no_second_entry():
    car, shadow = track((2, 180, 40), (8, 180, 360)), track((3.4, 190, 115), (8.2, 190, 360))
    assert journeys(car, shadow) == ["north south", "south"]


def test_a_vehicle_leaves_in_the_class_that_it_came_in():
    car, identities = track((2, 180, 40), (8, 180, 360)), Identities(ARMS, count(1000))
    crossed = zip(passages(car, ARMS), ("car", "heavy"), strict=True)
    found = [identities.numbered(FusedCrossing(p, car.id, label, 0)) for p, label in crossed]
    assert [verdict.label for (verdict,) in found] == ["car", "car"]


def test_a_passing_outline_that_is_given_a_waiting_car_s_number_makes_no_u_turn():
    waiting = track((2, 190, 40), (4, 190, 120), (20, 191, 121))
    passing, identities = (
        track((9, 350, 180), (12, 220, 180), (15, 215, 30)),
        Identities(ARMS, _ids),
    )
    (came_in,), (entered, left) = passages(waiting, ARMS), passages(passing, ARMS)
    given = (came_in, waiting.id), (entered, passing.id), (left, waiting.id)
    found = [identities.numbered(FusedCrossing(p, number, "car", 0)) for p, number in given]
    assert [verdict.track_id for (verdict,) in found] == [waiting.id, passing.id, passing.id]
