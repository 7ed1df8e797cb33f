"""The traps of an autopilot that needs a stream of setpoints, as PX4 does."""

import itertools
import math

import numpy as np
import pytest

from haarrier.core.messages import HOVER, Command, Velocity
from haarrier.mavlink import protocol
from haarrier.mavlink.protocol import mav
from tests.harness import STEP_S, Bench, hovers, steering, texts

TIMEOUT, ACTION = "COM_OF_LOSS_T", "COM_OBL_RC_ACT"


def following(**parameters):
    bench = Bench("px4")
    bench.copter.parameters |= parameters
    bench.run(3)
    return bench.follow()


def modes_flown(bench, duration_s, **options):
    """In order, each once for as long as it lasted."""
    modes = [bench.copter.mode]
    for _ in range(round(duration_s / STEP_S)):
        bench.run(STEP_S, **options)
        modes.append(bench.copter.mode)
    return [mode for mode, _ in itertools.groupby(modes)]


def test_the_imitation_goes_back_out_of_its_failsafe_at_one_setpoint():
    bench = following()
    assert modes_flown(bench, 2, watchdog=False) == ["OFFBOARD", "RTL"]
    bench.autopilot.receive(protocol.setpoint(1, HOVER, 0))
    assert modes_flown(bench, 1, watchdog=False) == ["RTL", "OFFBOARD", "RTL"]


def test_the_imitation_drifts_under_zeros():
    bench = following()
    began_m = bench.copter.airframe.position[:3].copy()
    for _ in range(100):
        bench.autopilot.receive(protocol.setpoint(1, HOVER, 0))
        bench.run(0.1, watchdog=False)
    assert math.dist(began_m, bench.copter.airframe.position[:3]) > 2


@pytest.mark.parametrize(("action", "mode"), [(3, "RTL"), (0, "POSITION")])
@pytest.mark.parametrize("restarts", [True, False])
@pytest.mark.parametrize("down_s", [0.6, 2, 5, 20])
def test_a_board_that_comes_back_leaves_the_vehicle_alone(down_s, restarts, action, mode):
    bench = following(**{ACTION: action, "RTL_LAND_DELAY": 60})
    assert modes_flown(bench, down_s, watchdog=False) == ["OFFBOARD", mode]
    if restarts:
        bench.restart_watchdog()
    assert not steering(bench.run(3))
    assert (bench.copter.mode, bench.state.engaged) == (mode, False)


@pytest.mark.parametrize("ways", [("uplink", "downlink"), ("downlink",)])
@pytest.mark.parametrize("gap_s", np.arange(0.1, 1.5, 0.06).round(2).tolist())
def test_however_long_a_gap_in_the_link_the_vehicle_is_never_retaken(gap_s, ways):
    bench = Bench("px4").follow()
    for way in ways:
        setattr(bench, way, lambda _: False)
    modes = modes_flown(bench, gap_s)
    bench.uplink = bench.downlink = lambda _: True
    modes += modes_flown(bench, 1.5)
    assert modes == sorted(modes)  # OFFBOARD never follows RTL
    if gap_s < 0.3:
        assert (bench.state, modes[-1]) == ("following", "OFFBOARD")
    elif gap_s > 0.42:
        assert modes[-1] == "RTL"


@pytest.mark.parametrize("held", [False, True], ids=["lost", "held back"])
@pytest.mark.parametrize("gap_s", [0.56, 0.7, 0.9])
def test_a_gap_toward_the_autopilot_alone_ends_the_stream_in_a_hover(gap_s, held):
    bench = Bench("px4")
    bench.downlink = lambda message: message.get_type() != "CURRENT_MODE"  # as on most boards
    bench.follow().run(0.5)
    first = len(bench.sent)
    bench.uplink, bench.uplink_delay_s = lambda _: held, gap_s
    modes = modes_flown(bench, gap_s)
    bench.uplink, bench.uplink_delay_s = lambda _: True, 0.0
    modes += modes_flown(bench, 1.5)
    setpoints = [one for one in bench.sent[first:] if one.is_setpoint]
    assert setpoints[-1].is_hover and setpoints[-1].at_s - setpoints[0].at_s < 0.5
    assert modes[-1] == "RTL" and (held or modes == sorted(modes))


def test_a_link_too_slow_for_the_timeout_refuses_a_start():
    bench = Bench("px4")
    bench.uplink_delay_s = 0.3
    bench.run(3)
    assert "link is too slow" in bench.command(Command.START)[1]


@pytest.mark.parametrize("action", [0, 1, 2, 4])
def test_no_start_is_taken_if_a_dead_board_would_let_the_vehicle_sink(action):
    bench = Bench("px4")
    bench.copter.parameters |= {ACTION: action, "SIM_RC_FAIL": action == 0, "NAV_RCL_ACT": 0}
    bench.run(3)
    assert ACTION in bench.command(Command.START)[1]


def test_the_last_setpoint_before_a_break_is_a_hover():
    bench = following()
    bench.downlink = lambda _: False
    seen = bench.run(1)
    assert [one for one in seen if one.is_setpoint][-1].is_hover
    assert "setpoints were interrupted" in texts(seen)


def test_a_report_from_before_its_failsafe_brings_no_setpoint():
    bench = following()
    bench.delay_s = 1.0
    bench.run(0.6, watchdog=False)
    bench.restart_watchdog()
    assert not hovers(bench.run(5))
    assert bench.copter.mode == "RTL"


def test_setpoints_flow_while_control_is_slower_than_the_timeout():
    bench = Bench("px4", stale_s=0.7).follow()
    seen = []
    for _ in range(4):
        bench.hung = {"capture"}
        seen += bench.run(0.6)
        bench.hung = set()
        seen += bench.run(STEP_S)
    assert hovers(seen) == {False}
    assert (bench.state, bench.copter.mode) == ("following", "OFFBOARD")


def test_no_start_undoes_the_autopilots_failsafe_until_the_pilot_has_chosen_a_mode():
    bench = following(**{ACTION: 0})
    bench.run(1, watchdog=False)
    bench.run(1.1)
    assert bench.command(Command.START)[1] == "No start: autopilot is in failsafe; choose a mode"
    assert not steering(bench.run(1))
    bench.copter.set_mode("POSITION")
    bench.run(0.1)
    bench.follow()


@pytest.mark.parametrize("lost", ["CURRENT_MODE", "HEARTBEAT"])
def test_either_report_alone_shows_a_failsafe(lost):
    bench = following(**{ACTION: 0})
    bench.downlink = lambda message: message.get_type() != lost
    bench.uplink = lambda _: False
    assert "autopilot's failsafe chose POSITION" in texts(bench.run(1.6))


@pytest.mark.parametrize("after_s", [0.1, 0.4, 0.7])
def test_a_build_that_lacks_current_mode_is_asked_for_heartbeats_instead(after_s):
    bench = Bench("px4")
    bench.downlink = lambda message: message.get_type() != "CURRENT_MODE"
    bench.follow().run(after_s)
    bench.copter.set_mode("POSITION")
    bench.run(0.16)
    assert bench.state == "idle"


def test_a_takeover_is_seen_long_before_the_next_heartbeat():
    bench = following()
    bench.downlink = lambda message: message.get_type() != "HEARTBEAT"
    bench.copter.set_mode("POSITION")
    bench.run(2 * STEP_S)
    assert bench.state == "idle"


@pytest.mark.parametrize(
    ("parameters", "why"),
    [({TIMEOUT: 0.2}, "too short"), ({ACTION: 6}, "or sink"), ({ACTION: 7}, "or sink")],
)
def test_parameters_that_make_a_break_likely_or_fatal_refuse_a_start(parameters, why):
    bench = Bench("px4")
    bench.copter.parameters |= parameters
    bench.run(3)
    assert why in bench.command(Command.START)[1]


def test_no_start_is_taken_on_a_timeout_that_is_only_assumed():
    bench = Bench("px4")
    bench.downlink = lambda message: message.get_type() != "PARAM_VALUE"
    bench.restart_watchdog()
    bench.run(3)
    assert bench.command(Command.START)[1] == f"No start: autopilot has not given {TIMEOUT}"


def test_it_keeps_its_place_while_it_turns_and_climbs_and_its_height_while_it_moves():
    bench = following()
    position = bench.copter.airframe.position
    for wanted, held in (Velocity(0, 0, -0.2, 0.3), slice(2)), (Velocity(0, 0.5), slice(2, 3)):
        bench.wanted, began = wanted, position.copy()
        bench.run(10)
        assert math.dist(began[held], position[held]) < 0.5 < math.dist(began, position)
    course_rad = math.atan2(*(position - began)[1::-1])
    assert math.cos(course_rad - position[3] - math.pi / 2) > 0.9


@pytest.mark.parametrize("speed_m_s", [0.1, 3])
def test_it_flies_the_velocity_that_is_asked_without_falling_short_or_drifting(speed_m_s):
    bench = following()
    bench.wanted, airframe = Velocity(speed_m_s, 0, 0.01), bench.copter.airframe
    speeds_m_s = []
    for _ in range(50):
        bench.run(0.1)
        speeds_m_s.append(math.hypot(*airframe.rate[:2]))
    assert speeds_m_s[30:] == pytest.approx([speed_m_s] * 20, rel=0.05, abs=0.03)
    assert airframe.rate[2] == pytest.approx(0.01, abs=0.03)


def test_a_stop_from_speed_is_as_short_as_the_rules_assume():
    bench = Bench("px4", max_speed_m_s=8, leash_m=500).follow()
    bench.wanted = Velocity(8)
    bench.run(15)
    speed_m_s, began_m = bench.copter.airframe.rate[0], bench.copter.airframe.position[0]
    bench.command(Command.PAUSE)
    path_m = []
    for _ in range(100):
        bench.run(0.2)
        path_m.append(bench.copter.airframe.position[0] - began_m)
    assert speed_m_s > 2.5
    assert max(path_m) < speed_m_s * bench.limits.braking_s
    assert max(path_m) - path_m[-1] < speed_m_s / 3


def test_it_does_not_chase_an_estimate_that_has_jumped():
    bench = following()
    bench.command(Command.PAUSE)
    bench.run(3)
    bench.copter.airframe.position[0] += 20
    bench.run(5)
    assert bench.copter.airframe.position[0] > 19


def test_without_gps_a_hover_names_no_place():
    bench = following()
    bench.copter.parameters["SIM_GPS_DISABLE"] = 1
    bench.run(0.6)
    frames = {seen.message.coordinate_frame for seen in bench.run(1) if seen.is_hover}
    assert frames == {mav.MAV_FRAME_BODY_NED}
    assert "failsafe chose ALTITUDE" in texts(bench.run(5))


@pytest.mark.parametrize("home_moves", [False, True])
def test_it_stays_inside_a_fence_that_the_autopilot_would_let_it_cross(home_moves):
    bench = following(GF_MAX_HOR_DIST=15.0, GF_MAX_VER_DIST=10.0)
    if home_moves:
        bench.move_home(-3)
    bench.wanted = Velocity(3, 0, -1)
    bench.run(20)
    north_m, east_m, down_m = bench.copter.from_home_ned_m
    assert 12 < math.hypot(north_m, east_m) < 14 and 7 < -down_m < 9
    assert bench.reason == "following; held by the fence"


def test_when_the_autopilot_stops_at_its_fence_that_is_left_to_stand():
    bench = following(GF_MAX_HOR_DIST=15.0)
    bench.copter.airframe.position[0] = 16
    assert "autopilot's failsafe chose HOLD" in texts(bench.run(0.1))
    assert not steering(bench.run(2))
