"""What the safety rules do differently for a vehicle that does not fly."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.core.box import Box
from haarrier.core.messages import Command, Heartbeat, Setpoint, State, Velocity
from haarrier.core.sighting import Sighting
from haarrier.mavlink import protocol
from haarrier.mavlink.codec import Codec
from haarrier.mavlink.protocol import AUTOPILOT, COMPONENT, USER_COMMAND, mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.safety.envelope import Coast, Place, confine
from haarrier.safety.settings import SafetySettings
from haarrier.sim.autopilot import SYSTEM, SimulatedAutopilot
from haarrier.sim.rover import Chassis, Rover
from haarrier.watchdog.guard import Guard

STEP_S = 0.02
LIMITS = SafetySettings()


class Bench:
    """The guard and the built-in rover, wired together with no clock and no sockets."""

    def __init__(self, mode="HOLD", rc_channel=0, **options):
        self.rover = Rover()
        self.rover.armed = self.rover.set_mode(mode)
        self.autopilot = SimulatedAutopilot(self.rover)
        self.guard = Guard(LinkSettings(rc_channel=rc_channel), LIMITS, 0.0, **options)
        self.workers = {"capture", "detect", "control"}
        self.wanted = Velocity(1.0)
        self.sent = []
        self._codec = Codec()
        self.run(4)

    def _wire(self, message, *sender):
        return self._codec.decode(self._codec.encode(message, *sender))[0]

    def run(self, duration_s):
        for _ in range(round(duration_s / STEP_S)):
            self.rover.advance(STEP_S)
            now = self.guard.situation
            now.now_s = now_s = self.rover.time_s
            now.heartbeats = {name: Heartbeat(1, now_s, now_s) for name in self.workers}
            now.sighting = Sighting(round(now_s * 1e9), 640, 360, Box(300, 100, 20, 20), 1)
            for message in self.autopilot.reports():
                self.guard.receive(self._wire(message, SYSTEM, AUTOPILOT))
            for message in self.guard.step(Setpoint(round(now_s * 1e9), 1, self.wanted)).wire:
                self.sent.append(message)
                for answer in self.autopilot.receive(self._wire(message, SYSTEM, COMPONENT)):
                    self.guard.receive(self._wire(answer, SYSTEM, AUTOPILOT))

    def command(self, command, duration_s=1.0):
        asked = protocol.command_long(SYSTEM, COMPONENT, USER_COMMAND, command)
        self.guard.receive(self._wire(asked, 255, 190), local=True)
        self.run(duration_s)

    def of(self, kind):
        return [message for message in self.sent if message.get_type() == kind]

    @property
    def state(self):
        return self.guard.machine.state


def test_it_starts_on_the_ground_and_drives_with_no_climb():
    bench = Bench()
    bench.wanted = Velocity(1.0, 0.5, -1.0, 0.2)
    bench.command(Command.START, 3)
    last = bench.of("SET_POSITION_TARGET_LOCAL_NED")[-1]
    assert (bench.state, bench.rover.mode) == (State.FOLLOWING, "GUIDED")
    assert (last.vx, last.vy, last.vz, last.yaw_rate) == (1.0, 0, 0, 0.2)
    assert not bench.guard.status().is_copter


def test_a_start_in_a_drivers_mode_is_refused():
    bench = Bench("MANUAL")
    bench.command(Command.START)
    assert bench.guard.machine.reason == "mode is MANUAL; use HOLD"
    assert not bench.of("SET_MODE")


@pytest.mark.parametrize("cause", ["stop received", "detect worker is down", "battery is low"])
def test_every_ending_is_hold_at_once_and_never_rtl(cause):
    bench = Bench()
    bench.command(Command.START, 2)
    if cause == "stop received":
        bench.command(Command.STOP, 0)
    elif cause == "battery is low":
        bench.rover.parameters["BATT_CAPACITY"] = 1.0
    else:
        bench.workers.remove("detect")
    bench.run(0.6)
    assert (bench.state, bench.rover.mode) == (State.STOPPED, "HOLD")
    assert bench.guard.machine.reason == f"stopped: {cause}"
    assert mav.MAV_CMD_NAV_RETURN_TO_LAUNCH not in {m.command for m in bench.of("COMMAND_LONG")}
    assert not any(message.vz for message in bench.of("SET_POSITION_TARGET_LOCAL_NED"))


def test_it_can_start_again_after_a_stop():
    bench = Bench()
    for command in Command.START, Command.STOP, Command.START:
        bench.command(command)
    assert (bench.state, bench.rover.mode) == (State.FOLLOWING, "GUIDED")


def test_a_watchdog_that_restarts_while_following_stops_it():
    bench = Bench("GUIDED", latched=True)
    assert (bench.state, bench.rover.mode) == (State.STOPPED, "HOLD")


def test_the_drivers_mode_switch_is_on_channel_8():
    bench = Bench()
    bench.command(Command.START)
    bench.autopilot.channels_us[7] = 1900
    bench.run(0.3)
    bench.sent.clear()
    bench.run(1)
    assert bench.state is State.IDLE
    assert not bench.of("SET_POSITION_TARGET_LOCAL_NED")


@given(
    st.floats(88, 99.9), st.floats(-math.pi, math.pi), st.floats(-5, 5), st.floats(-1.5, 1.5)
)  # fmt: skip
def test_the_arc_that_a_dead_board_leaves_ends_inside_the_leash(
    north_m, yaw_rad, forward_m_s, yaw_rate_rad_s
):
    place = Place((north_m, 0.0, 0.0), (0.0, 0.0, 0.0), yaw_rad, is_copter=False)
    wanted = Velocity(forward_m_s, yaw_rate_rad_s=yaw_rate_rad_s)
    chassis = Chassis()
    chassis.position[[0, 3]] = north_m, yaw_rad
    for velocity in (
        confine(wanted, place, Coast(3.0, LIMITS.braking_s), LIMITS).velocity,
        Velocity(),
    ):
        chassis.fly(velocity)
        chassis.advance(3.0)
        assert math.hypot(*chassis.position[:2]) <= LIMITS.leash_m


def test_it_goes_no_faster_than_it_can_brake_from():
    place, coast = Place((0, 0, 0), (0, 0, 0), 0, is_copter=False), Coast(3.0, LIMITS.braking_s)
    chassis = Chassis()
    chassis.fly(velocity := confine(Velocity(9.0), place, coast, LIMITS).velocity)
    chassis.advance(6.0)
    before_m = chassis.position[0]
    chassis.fly(Velocity())
    chassis.advance(6.0)
    assert velocity.forward_m_s == pytest.approx(2.0)
    assert chassis.position[0] - before_m <= velocity.forward_m_s * LIMITS.braking_s


@pytest.mark.parametrize(
    ("throttle_us", "status", "state"),
    [
        (1500, mav.MAV_STATE_STANDBY, State.FOLLOWING),
        (900, mav.MAV_STATE_STANDBY, State.IDLE),
        (1500, mav.MAV_STATE_CRITICAL, State.IDLE),
    ],
)
def test_the_rc_switch_works_on_a_rover_that_reports_no_receiver(throttle_us, status, state):
    """As up to 4.5. A dropped throttle or a failsafe then stands for a lost radio."""
    bench = Bench(rc_channel=7)
    reports = bench.autopilot.reports

    def as_rover_4_5():
        for message in reports():
            if message.get_type() == "SYS_STATUS":
                message.onboard_control_sensors_present = message.onboard_control_sensors_health = 0
            elif message.get_type() == "HEARTBEAT":
                message.system_status = status
            yield message

    bench.autopilot.reports, bench.autopilot.channels_us[2] = as_rover_4_5, throttle_us
    bench.run(1)
    bench.autopilot.channels_us[6] = 1900
    bench.run(1)
    assert bench.state is state


@pytest.mark.parametrize(
    ("name", "most_m_s"), [("", 2), ("ATC_ACCEL_MAX", 1), ("ATC_DECEL_MAX", 1)]
)
def test_one_that_brakes_gently_drives_more_slowly(name, most_m_s):
    bench = Bench()
    bench.rover.parameters[name] = 0.5
    bench.run(3.5)
    coast = Coast.of(3.0, LIMITS, bench.guard.status().braking_m_s2)
    place = Place((0, 0, 0), (0, 0, 0), 0.0, is_copter=False)
    assert confine(Velocity(3), place, coast, LIMITS).velocity[0] == pytest.approx(most_m_s)
