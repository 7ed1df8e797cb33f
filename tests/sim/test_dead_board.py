import numpy as np
import pytest

from haarrier.core.messages import Velocity
from haarrier.safety.envelope import Coast
from haarrier.sim.airframe import DYNAMICS, Airframe
from haarrier.sim.dead_board import DeadBoardTrial, RouteGap
from haarrier.sim.scenarios import SCENARIOS, START_NORTH_M

WALKER = SCENARIOS["straight"](0)  # who stands for 2 s, and then walks north


def test_the_gap_is_to_the_body_anywhere_on_the_route_ahead():
    gap, top_m = RouteGap(WALKER), WALKER.people[0].stature_m
    assert gap.of(np.array([[0, 0, -1.0]]), 0) == pytest.approx(START_NORTH_M)
    assert gap.of(np.array([[0, 0, -9], [12, 0, -top_m - 1.5]]), 0) == pytest.approx(1.5, abs=0.01)


def test_the_worst_moment_may_be_asked_of_those_at_speed_or_late():
    trial = DeadBoardTrial(WALKER, Coast(0.5, 1.3))
    for time_s, north_m, speed_m_s in (0, 5, 0), (1, 0, 2), (2, -5, 2):
        airframe = Airframe(DYNAMICS["4.6.2"], 3)
        airframe.fly(Velocity(speed_m_s))
        airframe.advance(4)
        airframe.position[0] = north_m
        trial.note(time_s, airframe)
    assert trial.closest_m() < 1.5 < 3 < trial.closest_m(least_m_s=1) < 4
    assert trial.closest_m(from_s=1.5) > 8
