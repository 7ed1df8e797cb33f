"""Two counters that saw the time round a cut, and did not quite agree."""

import numpy as np
import pytest

from haarrier.core.box import Box
from haarrier.core.traffic_messages import Crossing
from haarrier.traffic.batch.piece_counter import PieceResult
from haarrier.traffic.batch.pieces import Piece, S
from haarrier.traffic.batch.stitching import Stitcher


def crossing(time_s, track, line="a", lane=0):
    return Crossing(time_s, line, "away", track, box=Box(40 * lane, 0, 30, 30))


def stitched(*seen):
    """Cut every 100 s."""
    stitcher = Stitcher()
    for n, crossings in enumerate(seen):
        piece = Piece((), (2, 2), n * 100 * S, (n + 1) * 100 * S, n > 0, n < len(seen) - 1)
        stitcher.add(piece, PieceResult(crossings))
    return sorted(stitcher.crossings, key=lambda c: c.time_s)


@pytest.mark.parametrize(("first_s", "second_s"), [(99, 101), (101, 99), (99, 99), (101, 101)])
def test_one_that_they_time_on_either_side_of_the_cut_is_counted_once(first_s, second_s):
    assert len(stitched([crossing(first_s, 7)], [crossing(second_s, 1)])) == 1


def test_two_abreast_are_two():
    assert len(stitched([crossing(99.9, 7)], [crossing(100.1, 1, lane=1)])) == 2


@pytest.mark.parametrize(
    "second", [[], [crossing(150, 1, "b")], [crossing(146, 1), crossing(150, 1, "b")]]
)
def test_one_that_waits_over_the_cut_keeps_its_track(second):
    first = [crossing(40, 3), crossing(50, 7), crossing(150, 7, "b")]
    assert [(c.line, c.track) for c in stitched(first, second)] == [("a", 1), ("a", 2), ("b", 2)]


@pytest.mark.parametrize("seed", range(20))
def test_dense_traffic_loses_and_gains_nothing(seed):
    rng = np.random.default_rng(seed)
    cars = [(at_s, lane) for lane in range(3) for at_s in rng.uniform(1, 3, 140).cumsum()]
    seen = [
        [
            crossing(at_s + later_s + rng.normal(0, 0.1), 1000 * n + track, line, lane)
            for track, (at_s, lane) in enumerate(cars, 1)
            for line, later_s in (("a", 0), ("b", 4))
            if 100 * n - 12 < at_s + later_s < 100 * n + 105 + 99 * (n == 2)
        ]
        for n in range(3)
    ]
    tracks = np.bincount([c.track for c in stitched(*seen)])[1:]
    assert tracks.tolist() == [2] * len(cars)
