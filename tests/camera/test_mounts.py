"""The watchdog and a gimbal, in simulated time, against the built-in vehicle's MAVLink."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.camera.mounts import gimbal
from haarrier.core.messages import Aim, Command
from haarrier.core.quaternion import Quaternion
from haarrier.follow.geometry import Attitude
from haarrier.mavlink.protocol import COMPONENT, mav
from haarrier.sim import payload
from tests.harness import STATION, Bench, first_s, sent_by, texts

AIM = Aim(math.radians(-30), math.radians(40))
REPORT = mav.MAVLink_gimbal_device_attitude_status_message


def fitted(firmware="4.6.2", **parameters):
    bench = Bench(firmware, mount="gimbal")
    bench.copter.parameters |= payload.GIMBAL | parameters
    bench.begin_watchdog()
    bench.run(3)
    bench.aim = AIM
    return bench


def aims(seen):
    received = [s for s in seen if s.message.get_type() == "GIMBAL_MANAGER_SET_ATTITUDE"]
    return [(s.at_s, *Quaternion(*s.message.q).angles_rad[1:]) for s in received]


def camera_rad(bench):
    return bench.copter.payload.gimbal.attitude[1:]


def reported_rad(bench, q, flags=0, sender=(1, 1)):
    told = REPORT(0, 0, 0, flags, q, 0, 0, 0, 0)
    bench.guard.receive(sent_by(sender, told))
    return [motion.value for motion in bench.guard.step().motions]


@pytest.mark.parametrize("firmware", ["4.6.2", "px4"])
def test_it_is_steered_only_between_a_start_and_the_end_and_then_looks_ahead(firmware):
    bench = fitted(firmware)
    assert not aims(bench.run(1))
    bench.follow().run(1)
    assert bench.copter.payload.controller == (1, COMPONENT)
    assert camera_rad(bench) == pytest.approx(AIM, abs=0.01)
    bench.command(Command.STOP)
    assert not aims(bench.run(2))
    assert bench.copter.payload.controller == (0, 0)
    assert camera_rad(bench)[1] == pytest.approx(bench.copter.airframe.position[3], abs=0.02)


def test_a_fixed_camera_sends_a_gimbal_nothing():
    bench = Bench()
    bench.aim = AIM
    assert not [s for s in bench.follow().sent if "GIMBAL" in s.message.get_type()]


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(st.builds(Aim, st.floats(), st.floats()), min_size=3, max_size=6))
def test_whatever_control_asks_the_aim_keeps_within_its_travel_and_speed(wishes):
    bench = fitted().follow()
    bench.wanted = bench.wanted._replace(yaw_rate_rad_s=0)
    bench.run(0.5)
    first = len(bench.sent)
    for bench.aim in wishes:
        bench.run(0.6)
    times_s, pitches, yaws = np.transpose(aims(bench.sent[first:]))
    assert np.all((pitches >= math.radians(-85.01)) & (pitches <= math.radians(25.01)))
    assert np.abs(yaws - bench.copter.airframe.position[3]).max() <= math.radians(135.5)
    assert np.all(
        np.abs(np.diff([pitches, yaws])) <= 1.01 * gimbal.FASTEST_RAD_S * np.diff(times_s)
    )


def test_the_first_aims_ease_away_from_where_the_pilot_left_it():
    bench = fitted()
    bench.command(Command.START)
    times_s, pitches, _ = np.transpose(aims(bench.run(2)))
    assert np.abs(pitches[times_s < times_s[0] + 0.2]).max() < math.radians(2)
    assert pitches[-1] == pytest.approx(AIM.pitch_rad, abs=0.01)


def test_an_aim_at_someone_else_is_not_passed_on():
    bench = fitted().follow()
    bench.run(0.5)
    bench.person, bench.aim = 2, Aim(0, -1)
    bench.run(1.5)
    assert camera_rad(bench) == pytest.approx(AIM, abs=0.01)


def test_the_pilots_stick_wins_until_the_next_resume_and_following_goes_on():
    bench = fitted().follow()
    bench.autopilot.channels_us[payload.STICK_CHANNEL - 1] = 1100  # moved once, and then held
    assert "pilot has the gimbal" in texts(bench.run(0.3)).lower()
    assert not aims(bench.run(4))
    assert math.degrees(camera_rad(bench)[0]) == pytest.approx(-78.5, abs=1)
    assert bench.reason == "following"
    bench.command(Command.PAUSE)
    bench.follow().run(1)
    assert camera_rad(bench) == pytest.approx(AIM, abs=0.01)


def test_another_stick_or_a_little_jitter_takes_nothing():
    bench = fitted().follow()
    bench.autopilot.channels_us[payload.STICK_CHANNEL - 1] += 8
    bench.autopilot.channels_us[7] = 1900
    bench.run(0.5)
    assert aims(bench.run(0.5))


@pytest.mark.parametrize("firmware", ["4.6.2", "px4"])
def test_a_ground_station_that_takes_control_keeps_it(firmware):
    bench = fitted(firmware).follow()
    bench.autopilot.receive(sent_by(STATION, gimbal.configure(1, STATION)))
    bench.run(0.6)
    assert not aims(bench.run(3))
    assert bench.copter.payload.controller == STATION


def silence(bench):
    bench.downlink = lambda message: not isinstance(message, REPORT)


def jam(bench):
    bench.copter.payload.gimbal.jammed, bench.aim = True, Aim(-0.4, 0.5)


def fail(bench):
    bench.copter.payload.failure_flags = mav.GIMBAL_DEVICE_ERROR_FLAGS_MOTOR_ERROR


@pytest.mark.parametrize(
    ("harm", "text"), [(silence, "is silent"), (jam, "does not move"), (fail, "reports a failure")]
)
def test_a_gimbals_fault_is_a_hover_and_then_a_return(harm, text):
    bench = fitted().follow()
    bench.run(1)
    harm(bench)
    began_s, seen = bench.now_s, bench.run(0.7)
    assert bench.reason == f"hovering: gimbal {text}"
    assert 0.4 < first_s(seen, "is_hover", began_s) < 0.65
    bench.run(2.1)
    assert bench.state == "following"
    assert f"Climb and RTL: gimbal {text}" in texts(bench.run(0.5))


def test_a_gimbal_at_the_end_of_its_travel_has_no_fault():
    bench = fitted().follow()
    bench.aim = Aim(1.0, 3.0)
    bench.copter.payload.failure_flags = mav.GIMBAL_DEVICE_ERROR_FLAGS_AT_YAW_LIMIT
    assert "gimbal" not in texts(bench.run(5))
    assert bench.reason == "following"


@pytest.mark.parametrize("firmware", ["4.6.2", "3.5.5"])
def test_with_no_gimbal_a_start_is_refused(firmware):
    assert "gimbal is silent" in Bench(firmware, mount="gimbal").command(Command.START)[1]


@pytest.mark.parametrize(
    ("firmware", "flags", "yaw_rad"),
    [
        ("4.6.2", mav.GIMBAL_DEVICE_FLAGS_YAW_LOCK, 1.2),
        ("px4", mav.GIMBAL_DEVICE_FLAGS_YAW_LOCK, 0.2),
        ("px4", mav.GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME, 0.2),
        (
            "px4",
            mav.GIMBAL_DEVICE_FLAGS_YAW_LOCK | mav.GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME,
            1.2,
        ),
        ("px4", 0, 1.2),
    ],
)
def test_a_reported_yaw_is_from_the_nose_or_from_north(firmware, flags, yaw_rad):
    bench = fitted(firmware)
    bench.copter.airframe.position[3] = 1.0
    bench.run(0.5)
    (turned,) = reported_rad(bench, Quaternion.of_angles(0, -0.5, 0.2), flags)
    assert turned == pytest.approx((0, -0.5, yaw_rad), abs=0.01)


def test_a_servo_mounts_angles_are_from_the_leaning_airframe():
    bench = fitted(MNT1_TYPE=1, SIM_WIND_SPD=5, SIM_WIND_DIR=0)
    bench.run(10)
    (turned,) = reported_rad(bench, Quaternion.of_angles(0, math.radians(-18), 0))
    assert math.degrees(turned[1]) == pytest.approx(-30, abs=0.3)


def test_a_servo_mount_is_asked_for_what_makes_up_for_ardupilots_small_angles():
    bench = fitted(MNT1_TYPE=1, SIM_WIND_SPD=9, SIM_WIND_DIR=70)
    bench.run(10)
    _, pitch_rad, yaw_rad = aims(bench.follow().run(0.1))[-1]
    vehicle = bench.copter.airframe.pose.attitude
    pan_rad = yaw_rad - vehicle.yaw_rad  # from here on, as AP_Mount_Servo does it
    lean = complex(vehicle.roll_rad, vehicle.pitch_rad) * np.exp(-1j * pan_rad)
    servos = Attitude(-lean.real, pitch_rad - lean.imag, pan_rad)
    axis = (vehicle.body_to_ned() @ servos.body_to_ned())[:, 0]
    assert axis == pytest.approx(Attitude(0, *AIM).body_to_ned()[:, 0], abs=0.01)


def test_a_mavlink_gimbal_is_heard_directly_only_if_the_autopilot_is_not_speaking_for_it():
    bench, level = fitted("px4"), (1, 0, 0, 0)
    assert not reported_rad(bench, level, sender=(1, mav.MAV_COMP_ID_GIMBAL))
    silence(bench)
    bench.run(1.1)
    assert reported_rad(bench, level, sender=(1, mav.MAV_COMP_ID_GIMBAL))
    assert not reported_rad(bench, level, sender=(2, mav.MAV_COMP_ID_GIMBAL))


@pytest.mark.parametrize("q", [(0, 0, 0, 0), (math.nan, 0, 0, 0), (math.inf, 0, 0, 0)])
def test_a_report_that_is_no_rotation_is_no_report(q):
    assert not reported_rad(fitted(), q)


@given(*[st.tuples(st.floats(-3, 3), st.floats(-1.5, 1.5), st.floats(-3, 3))] * 2)
def test_quaternions_compose_as_matrices_do(outer, inner):
    both = Quaternion.of_angles(*outer).then(Quaternion.of_angles(*inner))
    if abs(both.angles_rad[1]) < 1.55:
        expected = Attitude(*outer).body_to_ned() @ Attitude(*inner).body_to_ned()
        assert Attitude(*both.angles_rad).body_to_ned() == pytest.approx(expected, abs=1e-6)


def test_a_second_gimbal_never_speaks_for_the_first():
    bench = fitted("px4")
    silence(bench)
    bench.begin_watchdog()
    bench.run(2)
    level = Quaternion.of_angles(0, 0, 0)
    assert reported_rad(bench, level, sender=(1, mav.MAV_COMP_ID_GIMBAL))
    for _ in range(2):
        assert not reported_rad(bench, level, sender=(1, mav.MAV_COMP_ID_GIMBAL2))
        bench.run(1.5)
