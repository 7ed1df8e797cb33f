"""Shots and paces in closed loop, from true boxes with noise."""

import cmath
import math

import numpy as np
import pytest

from haarrier.config.settings import load, parse_assignment
from haarrier.core.sighting import Sighting
from haarrier.follow.lean import LeanModel
from haarrier.follow.shots import SHOTS
from haarrier.sim.camera import optics_of
from haarrier.sim.landscape import Landscape
from haarrier.sim.lockstep import Lockstep
from haarrier.sim.scenarios import SCENARIOS
from tests.follow.test_range import body_at
from tools.score_scenarios import Flight, fly

FPS = 10


def flown(scenario, *assignments, gimbal=False, delay_s=0.0, **conditions):
    own = scenario.assignments(gimbal=gimbal, delay_s=delay_s)
    settings = load("desktop", values=dict(map(parse_assignment, [*own, *assignments])))
    flight = Flight(scenario, settings, FPS, boxes=True, **conditions)
    list(fly(flight))
    return flight


class Walk:
    """Someone who goes north at one speed, and a drone with a gimbal."""

    def __init__(self, speed_m_s, *, stature_m=1.7, slope=0.0, values=None, **fitted):
        settings = load("desktop", values={"camera.mount": "gimbal", **(values or {})})
        self.drone = Lockstep(
            fps=FPS,
            settings=settings.follow,
            limits=settings.safety,
            camera=settings.camera,
            landscape=Landscape(slope),
            **fitted,
        )
        self.north_m, self.speed_m_s, self.stature_m = 7.0, speed_m_s, stature_m
        self.ranges_m, self.setpoints, self.optics = [], [], optics_of(settings.camera)

    def go(self, duration_s, *, hidden=False, **changes):
        """Gives the vehicle's angle from their heading, in degrees."""
        drone = self.drone
        drone.changes = drone.changes | {f"follow.{name}": v for name, v in changes.items()}
        for _ in range(round(duration_s * FPS)):
            self.north_m += min(self.speed_m_s, drone.time_s) / FPS
            feet = np.array([self.north_m, 0, -drone.airframe.landscape.height_m(self.north_m)])
            feet -= drone.pose.position_ned_m
            body = body_at(feet, self.stature_m, drone.pose.attitude, self.optics)
            seen = Sighting(
                round(drone.time_s * 1e9), 1280, 720, None, 1, body=None if hidden else body
            )
            self.setpoints.append(drone.step(seen))
            self.ranges_m.append(math.hypot(*feet[:2]))
        return math.degrees(cmath.phase(-complex(*feet[:2])))


@pytest.mark.parametrize(("speed_m_s", "from_deg"), [(1.4, 0), (1.4, 90), (4, 180)])
def test_it_keeps_its_distance_at_a_steady_speed_in_wind(speed_m_s, from_deg):
    errors = flown(SCENARIOS["straight"](1, speed_m_s), wind=(5, from_deg)).steady_errors()
    assert max(map(abs, errors)) < 0.1


def test_a_box_that_loses_the_head_at_times_does_not_upset_the_distance():
    errors = flown(SCENARIOS["straight"](2), wind=(5, 0), headless=True).steady_errors()
    assert max(map(abs, errors)) < 0.1


def test_it_flies_high_enough_for_a_camera_that_a_headwind_tips_far_down():
    flight = flown(SCENARIOS["walk"](1), wind=(5, 0), firmware="px4", lean_deg=45)
    assert flight.path.in_view >= 0.98


def test_a_cyclist_who_stops_dead_is_passed_to_one_side():
    flight = flown(SCENARIOS["cycle"](0), gimbal=True)
    assert flight.path.in_view == 1 and flight.path.framing_error_deg < 2
    assert flight.path.closest_m > 3 and flight.dead_board_m > 2


def test_a_runner_stays_in_a_fixed_cameras_picture_despite_its_delay():
    flight = flown(SCENARIOS["run"](0), delay_s=0.4)
    assert flight.path.in_view >= 0.98 and flight.dead_board_m > 1


def test_the_floor_holds_up_a_slope_by_the_persons_climb_alone():
    flight = flown(SCENARIOS["hill"](1))
    assert flight.path.lowest_m >= 2.5 and flight.shots[-1].range_m < 7


def test_leading_uphill_it_stays_high_enough_for_them_to_walk_under():
    flight = flown(SCENARIOS["hill"](2), "follow.shot=lead", gimbal=True, sensors=("rangefinder",))
    assert flight.dead_board_m > 1.2


def test_each_shot_takes_its_place_and_no_change_crosses_over_the_person():
    walk = Walk(1.2, values={"safety.leash_m": 300})
    assert abs(walk.go(6)) == pytest.approx(180, abs=5)
    assert abs(walk.go(22, shot="lead")) < 10
    assert walk.go(14, bearing_deg=60.0) == pytest.approx(60, abs=10)
    assert walk.go(10, shot="profile", bearing_deg=0.0) == pytest.approx(90, abs=10)
    walk.go(40, shot="orbit")
    assert 5.4 < min(walk.ranges_m[60:]) < max(walk.ranges_m[60:]) < 6.6
    walk.go(16, shot="trace", standoff_m=10.0, height_m=7.0)
    assert walk.ranges_m[-1] == pytest.approx(10, rel=0.1)
    assert -walk.drone.pose.position_ned_m[2] == pytest.approx(7, abs=0.4)
    commands = np.array([setpoint.velocity[:3] for setpoint in walk.setpoints])
    assert np.abs(np.diff(commands, axis=0)).max() < 3 / FPS


def test_spotlight_holds_its_place_and_only_points():
    walk = Walk(1.2, values={"follow.shot": "spotlight"})
    walk.go(8)
    north_m, east_m, down_m = walk.drone.pose.position_ned_m
    assert (north_m, east_m, down_m) == (0, 0, pytest.approx(-3.2, abs=0.15))
    assert walk.setpoints[-1].aim.pitch_rad > walk.setpoints[0].aim.pitch_rad + 0.1


@pytest.mark.parametrize("shot", [name for name, shot in SHOTS.items() if shot.leaves_their_trail])
def test_a_shot_that_would_fly_blind_too_fast_gives_way_to_a_trace(shot):
    walk = Walk(4.0, values={"follow.pace": "run", "follow.shot": shot})
    assert abs(walk.go(22)) > 140 and "no sensor all round" in walk.drone.remark


def test_a_short_occlusion_is_bridged_and_a_long_one_is_a_hover():
    walk = Walk(1.4)
    walk.go(10)
    walk.go(1, hidden=True)
    assert [round(s.velocity.forward_m_s) for s in walk.setpoints[-10:]][:4] == [1] * 4
    assert all(s.estimate.predicted for s in walk.setpoints[-10:-6])
    assert not any(any(s.velocity) for s in walk.setpoints[-4:])


@pytest.mark.parametrize("stature_m", [1.2, 1.5])
def test_someone_who_stands_uphill_is_not_approached_as_if_they_were_farther(stature_m):
    values = {"follow.standoff_m": 3, "follow.range_gain_per_s": 2}
    walk = Walk(0.0, stature_m=stature_m, slope=0.15, values=values)
    walk.go(20)
    coasts_m = [1.8 * max(setpoint.velocity.forward_m_s, 0) for setpoint in walk.setpoints]
    assert max(coasts_m) > 1 and np.min(np.subtract(walk.ranges_m, coasts_m)) >= 1


@pytest.mark.parametrize(("rangefinder", "least", "most"), [(False, 1.2, 2), (True, 0.9, 1.1)])
def test_a_rangefinder_corrects_the_range_of_someone_who_began_uphill(rangefinder, least, most):
    walk = Walk(1.2, stature_m=1.3, slope=0.15, rangefinder=rangefinder)
    walk.go(20)
    assert least < walk.setpoints[-1].range_m / walk.ranges_m[-1] < most


@pytest.mark.parametrize("drag", [0.02, 0.1])
def test_the_lean_is_learnt_as_drag_and_wind(drag):
    model, wind_m_s = LeanModel(), 2 - 3j
    for t_s in np.arange(0, 30, 0.05):
        velocity_m_s, acceleration_m_s2 = 2 - 2 * math.cos(t_s / 2), math.sin(t_s / 2)
        model.update(
            drag * (velocity_m_s - wind_m_s) + acceleration_m_s2 / 9.81, velocity_m_s, 0.05
        )
    assert model.at(4j) == pytest.approx(drag * (4j - wind_m_s), abs=0.02)


def test_a_dead_board_does_not_sink_toward_someone_who_may_walk_under_it():
    flight = flown(SCENARIOS["walk"](2), firmware="3.5.5", timeout_s=3.0)
    assert flight.dead_board_m > 1.1
    assert flight.path.in_view == 1 and flight.path.closest_m > 4  # though they walk at it


@pytest.mark.parametrize("controller", ["smooth", "zones"])
def test_over_a_rangefinder_it_climbs_until_the_watchdog_lets_it_keep_up(controller):
    values = {"follow.height_m": 2.6, "follow.controller": controller}
    if controller == "zones":
        values |= {"camera.mount": "fixed", "camera.tilt_deg": 15}
    walk = Walk(0.9, stature_m=1.2, values=values, rangefinder=True)
    walk.drone.airframe.position[2] = -2.55
    walk.go(20)
    assert walk.drone.airframe.rate[0] > 0.45 and "floor" not in walk.drone.remark
    assert -walk.drone.pose.position_ned_m[2] > 2.75


@pytest.mark.parametrize(("firmware", "least_m"), [("4.6.2", 4.0), ("px4", 2.8)])
def test_it_backs_away_from_a_tall_person_who_walks_at_it_and_keeps_them(firmware, least_m):
    flight = flown(SCENARIOS["walk"](2), firmware=firmware)
    assert flight.kept and flight.path.closest_m > least_m


def test_over_a_rangefinder_it_keeps_up_with_a_fast_cyclist():
    flight = flown(SCENARIOS["cycle"](0, 12), gimbal=True, sensors=("rangefinder",), lean_deg=45)
    assert flight.path.top_speed_m_s > 12 and flight.path.closest_m > 4


def test_it_keeps_its_distance_from_a_tall_walker_in_a_tailwind():
    assert max(map(abs, flown(SCENARIOS["straight"](2), wind=(5, 180)).steady_errors())) < 0.1
