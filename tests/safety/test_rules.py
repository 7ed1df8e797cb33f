"""The safety rules, one at a time, against each firmware's imitation in simulated time."""

import math
import random

import pytest

from haarrier.core.board import Board
from haarrier.core.messages import Command, Setpoint, Velocity
from haarrier.mavlink import protocol
from haarrier.mavlink.client import CLIENT_COMPONENT
from haarrier.mavlink.protocol import mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.safety.faults import FAULTS
from haarrier.sim.tap import TappedMessage
from tests.harness import (
    PIPELINE,
    STATION,
    STEP_S,
    Bench,
    first_s,
    hovers,
    sent_by,
    steering,
    texts,
)

TICK_S = STEP_S + 1e-6
ACCEPTED, REFUSED = mav.MAV_RESULT_ACCEPTED, mav.MAV_RESULT_TEMPORARILY_REJECTED


ESTIMATES, BATTERIES = ("EKF_STATUS_REPORT", "ESTIMATOR_STATUS"), ("SYS_STATUS", "BATTERY_STATUS")


def changing(*kinds, **fields):
    """A downlink that rewrites some kinds of message."""

    def downlink(message):
        if message.get_type() in kinds:
            vars(message).update(fields)
        return True

    return downlink


def without(*kinds):
    return lambda message: message.get_type() not in kinds


def put(name, value):
    def change(bench):
        *path, last = name.split(".")
        for part in path:
            bench = getattr(bench, part)
        bench.update({last: value}) if isinstance(bench, dict) else setattr(bench, last, value)

    return change


def test_nothing_steers_before_a_start(firmware):
    bench = Bench(firmware)
    bench.dead.add("detect")
    bench.run(3)
    assert bench.command(Command.STOP) == (REFUSED, "No stop: not following")
    assert not steering(bench.sent)


def test_a_start_asks_once_for_the_mode_and_then_sends_velocity_and_yaw_rate(firmware):
    bench = Bench(firmware)
    bench.wanted = Velocity(0.2, 0, -0.1, 0.01)
    sent = steering(bench.follow().sent)
    (asked,) = (n for n, seen in enumerate(sent) if seen.sets_mode)
    assert hovers(sent[:asked]) == ({True} if bench.kind.needs_stream else set())
    assert bench.copter.mode == bench.our_mode
    flown = [sent_by((1, 191), seen.message) for seen in sent[asked + 1 :] if not seen.is_hover]
    assert len(flown) > 10
    for setpoint in flown:
        with_position = bench.kind.needs_stream
        layout = (0x5C0, 1) if with_position else (0x5C7, 8)
        assert (setpoint.type_mask, setpoint.coordinate_frame) == layout
        assert (setpoint.target_system, setpoint.target_component) == (1, 1)
        assert (setpoint.vx, setpoint.vz, setpoint.yaw_rate) == pytest.approx(
            (0.2, -0.1, 0.01), rel=1e-3
        )


def take_off_further(bench):
    bench.copter.airframe.position[2] = 0
    bench.copter.set_mode(bench.our_mode)
    assert bench.copter.take_off(30)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (put("copter.armed", False), "vehicle is not armed"),
        (lambda b: b.copter.set_mode("ACRO"), "mode is ACRO; use "),
        (lambda b: b.copter.set_mode("LAND"), "mode is LAND; use "),
        (take_off_further, ("take-off is not finished", "mode is TAKEOFF")),
        (lambda b: b.copter.airframe.position.fill(0), "take-off is not finished"),
        (put("copter.parameters.SIM_GPS_DISABLE", 1), "no GPS position"),
        (put("downlink", changing(*ESTIMATES, flags=831 | 128)), "no GPS position"),
        (put("downlink", changing(*BATTERIES, battery_remaining=25)), "battery is low"),
        (put("downlink", changing(*BATTERIES, battery_remaining=-1)), "battery level is unknown"),
        (put("downlink", without("ATTITUDE")), "telemetry is late"),
        (put("downlink", lambda _: False), "autopilot is silent"),
        (put("guard.situation.lens_guessed", True), "lens is unknown"),
        (put("dead", {"control"}), "control worker is down"),
        (put("hung", {"capture"}), "camera stalled or frozen"),
        (put("person", 0), "no person in view"),
    ],
)
def test_a_start_is_refused_with_the_reason(firmware, change, why):
    bench = Bench(firmware)
    change(bench)
    bench.run(2)
    result, said = bench.command(Command.START)
    assert result == REFUSED
    assert said.startswith("No start: ") and said.removeprefix("No start: ").startswith(why)
    bench.run(1)
    assert not steering(bench.sent)


@pytest.mark.parametrize("param1", [3, -1, 0.5, math.nan, math.inf])
def test_an_unknown_command_is_denied(param1):
    bench = Bench()
    assert bench.command(param1)[0] == mav.MAV_RESULT_DENIED
    assert bench.state == "idle"


def test_a_pause_hovers_until_a_start_resumes_it(firmware):
    bench = Bench(firmware).follow()
    assert bench.command(Command.PAUSE)[0] == ACCEPTED
    paused = steering(bench.run(2))
    assert len(paused) > 10
    assert all(seen.is_hover for seen in paused)
    assert bench.command(Command.START)[0] == ACCEPTED
    assert hovers(bench.run(1)) == {False}


@pytest.mark.parametrize("speed_m_s", [0, 1.4])
def test_a_pause_keeps_its_place(firmware, speed_m_s):
    """It first brakes, as rule 7 allows for."""
    bench = Bench(firmware).follow()
    bench.wanted, position = Velocity(speed_m_s), bench.copter.airframe.position
    bench.run(3)
    began = position.copy()
    bench.command(Command.PAUSE)
    bench.run(20)
    assert math.dist(began[:3], position[:3]) < 0.4 + speed_m_s * bench.limits.braking_s
    assert abs(position[3] - began[3]) < 0.02


def test_a_stop_climbs_to_five_metres_and_returns(firmware):
    bench = Bench(firmware).follow()
    bench.copter.parameters |= {"RTL_ALT": 0, "RTL_RETURN_ALT": 0}
    assert bench.command(Command.STOP) == (ACCEPTED, "Climb and RTL: stop received")
    while bench.copter.mode == bench.our_mode:
        bench.run(0.02)
    assert 5 <= bench.copter.height_m < 5.4
    bench.run(1.1)
    assert bench.state == "returning"
    seen = bench.run(22)
    assert not steering(seen)
    assert "Landed and disarmed" in texts(seen)
    assert (bench.state, bench.copter.armed) == ("idle", False)


def test_a_climb_that_gets_nowhere_gives_way_to_rtl_after_four_seconds(firmware):
    bench = Bench(firmware).follow()
    bench.uplink = changing("SET_POSITION_TARGET_LOCAL_NED", vz=0.2, type_mask=0x5C7)
    bench.command(Command.STOP)
    began_s = bench.now_s
    assert first_s(bench.run(5), "is_rtl", began_s) == pytest.approx(4, abs=TICK_S)


def test_a_stop_before_the_mode_is_confirmed_still_goes_home(firmware):
    bench = Bench(firmware)
    bench.downlink = without("HEARTBEAT")
    bench.command(Command.START)
    assert (bench.state, bench.command(Command.STOP)[0]) == ("starting", ACCEPTED)
    assert bench.command(Command.START)[0] == REFUSED
    bench.downlink = without()
    assert {seen.message.vx for seen in bench.run(6) if seen.is_setpoint} == {0}
    assert bench.copter.mode == "RTL"


def test_the_mode_is_asked_for_once_and_then_given_up(firmware):
    bench = Bench(firmware)
    bench.uplink = lambda message: not TappedMessage(0, message).sets_mode
    bench.command(Command.START)
    assert "did not enter" not in texts(bench.run(2.9))
    assert f"did not enter {bench.our_mode}" in texts(bench.run(1.2))
    assert (bench.state, sum(seen.sets_mode for seen in bench.sent)) == ("idle", 1)
    assert not steering(bench.run(1))


@pytest.mark.parametrize("taken", [True, False])
def test_a_start_that_meets_a_gap_in_telemetry_is_settled_by_the_next_heartbeat(firmware, taken):
    bench = Bench(firmware)
    bench.downlink, bench.uplink = lambda _: False, lambda _: taken
    assert bench.command(Command.START)[0] == ACCEPTED
    bench.run(0.5)
    assert not steering(bench.run(10))
    bench.downlink = bench.uplink = lambda _: True
    assert False not in hovers(bench.run(3))
    assert bench.copter.mode == ("RTL" if taken else bench.pilots_mode)
    assert not bench.state.engaged


def test_control_is_told_whether_its_setpoints_are_flown(firmware):
    bench = Bench(firmware)
    assert not bench.guard.status().obeyed
    assert bench.follow().guard.status().obeyed
    for person, obeyed in (0, False), (1, True):
        bench.person = person
        bench.run(0.1)
        assert bench.guard.status().obeyed == obeyed
    bench.command(Command.PAUSE)
    assert not bench.guard.status().obeyed


def at_once(change):
    """Each fault is a function that brings it about, and returns one that says when it began."""

    def fault(bench):
        change(bench)
        began_s = bench.now_s + STEP_S
        return lambda: began_s

    return fault


def board(**readings):
    return at_once(put("guard.situation.board", Board(**readings)))


def hang(worker):
    def fault(bench):
        bench.hung = {worker}
        return lambda: bench.progress_s[worker]

    return fault


def reported(kinds, **fields):
    """It begins with the first report that shows it."""

    def fault(bench):
        times_s, rewrite = [], changing(*kinds(bench), **fields)

        def downlink(message):
            if message.get_type() in kinds(bench):
                times_s.append(bench.now_s)
            return rewrite(message)

        bench.downlink = downlink
        return lambda: times_s[0]

    return fault


def battery_reports(bench):
    return ["BATTERY_STATUS" if bench.kind.needs_stream else "SYS_STATUS"]


def missing(kinds, downlink=None):
    """It begins with the last good report."""

    def fault(bench):
        bench.downlink = downlink or without(*kinds(bench))
        began_s = max(bench.heard_s[kind] for kind in kinds(bench))
        return lambda: began_s

    return fault


def named(kind):
    return lambda _: [kind]


NO_YAW = changing("ATTITUDE", yaw=math.nan)
FLAT = {"voltage_battery": 10_900, "voltages": [10_900, *[65535] * 9]}


@pytest.mark.parametrize(
    ("fault", "text", "hover_s", "rtl_s"),
    [
        *((at_once(put("dead", {w})), f"{w} worker is down", 0, 0) for w in PIPELINE),
        (hang("capture"), "camera stalled or frozen", 0.25, 0.8),
        (hang("detect"), "detect worker hangs", 0.25, 0.8),
        (hang("control"), "control worker hangs", 0.25, 0.8),
        (at_once(put("guard.situation.shutting_down", True)), "shutting down", 0, 0),
        (reported(battery_reports, battery_remaining=25), "battery is low", None, 0),
        (reported(battery_reports, **FLAT), "voltage is low", None, 5),
        (reported(battery_reports, battery_remaining=-1), "level is unknown", None, 5),
        (missing(battery_reports), "level is unknown", None, 10 + STEP_S),
        (missing(named("ATTITUDE")), "no attitude or position", 0.6, 3),
        (missing(named("GLOBAL_POSITION_INT")), "no attitude or position", 0.6, 3),
        (missing(named("ATTITUDE"), NO_YAW), "no attitude or position", 0.6, 3),
        (missing(named("TIMESYNC")), "does not answer", None, 5),
        (reported(named("GPS_RAW_INT"), fix_type=1), "no GPS", 0, 10),
        (board(temperature_c=90), "too hot", None, 3),
        (board(memory_mb=50), "low on memory", None, 3),
        (board(temperature_age_s=5), "temperature is unknown", None, 0),
        (board(memory_age_s=5), "memory is unknown", None, 0),
        (at_once(put("person", 2)), "no person in view", 0, 30),
    ],
)
def test_each_fault_ends_the_flight_at_its_promised_time(firmware, fault, text, hover_s, rtl_s):
    """To within one tick of the watchdog, and high enough that no climb comes first."""
    bench = Bench(firmware, battery_low_v=11, height_m=6).follow()
    if text == "does not answer":  # on PX4 the answers also prove that setpoints arrive
        bench.lengthen_timeout()
    began_s = fault(bench)
    seen = []
    while bench.state.engaged and bench.now_s < 140:
        seen += bench.run(0.5)
    assert first_s(seen, "is_rtl", began_s()) == pytest.approx(rtl_s, abs=TICK_S)
    assert text in texts(seen)
    assert bench.state == "returning"
    if hover_s is not None:
        assert first_s(seen, "is_hover", began_s()) == pytest.approx(hover_s, abs=TICK_S)
        from_s = first_s(seen, "is_hover", 0)
        assert hovers(one for one in seen if one.at_s >= from_s) == {True}


@pytest.mark.parametrize("firmware", ["4.6.2", "3.5.5"])
def test_a_breach_of_the_fence_that_the_autopilot_leaves_alone_means_rtl(firmware):
    bench, fence = Bench(firmware).follow(), mav.MAV_SYS_STATUS_GEOFENCE
    began_s = reported(named("SYS_STATUS"), onboard_control_sensors_enabled=fence)(bench)
    seen = bench.run(3)
    assert first_s(seen, "is_hover", began_s()) == 0
    assert first_s(seen, "is_rtl", began_s()) == pytest.approx(1.5, abs=TICK_S)
    assert "fence breached" in texts(seen)


def test_another_battery_that_runs_low_ends_the_flight(firmware):
    bench = Bench(firmware, height_m=6).follow()
    bench.copter.other_batteries_percent = [80, 4]
    assert "another battery is low" in texts(bench.run(1.1))
    assert bench.copter.mode == "RTL"


@pytest.mark.parametrize(
    ("board", "text"), [(Board(disk_mb=0), "Disk is full"), (Board(clock_stepped=True), "clock")]
)
def test_a_full_disk_or_a_clock_step_warns_once_and_the_flight_goes_on(firmware, board, text):
    bench = Bench(firmware).follow()
    bench.guard.situation.board = board
    assert texts(bench.run(10)).count(text) == 1
    assert bench.reason == "following"


def test_the_status_drops_a_range_that_control_no_longer_gives():
    bench = Bench()
    bench.guard.step(Setpoint(0, 1, Velocity(), range_m=6.0))
    assert bench.guard.status().range_m == 6
    bench.dead.add("control")
    bench.run(1)
    assert bench.guard.status().range_m is None


def test_voltage_sag_is_ignored(firmware):
    bench = Bench(firmware, battery_low_v=11).follow()
    for volts in (10, 12, 10, 12):
        bench.copter.parameters["SIM_BATT_VOLTAGE"] = volts
        bench.run(4 if volts == 10 else 1)
        assert bench.guard.vehicle.batteries[1].volts == volts
    assert bench.state == "following"


@pytest.mark.parametrize(
    ("millivolts", "low_v", "known"),
    [(12_000, 11, True), (12_000, 0, False), (0, 11, False), (65535, 11, False)],
)
def test_without_a_percentage_only_a_real_voltage_over_a_set_limit_will_do(
    firmware, millivolts, low_v, known
):
    bench = Bench(firmware, battery_low_v=low_v)
    bench.downlink = changing(
        *BATTERIES,
        battery_remaining=-1,
        voltage_battery=millivolts,
        voltages=[millivolts, *[65535] * 9],
    )
    bench.restart_watchdog()
    bench.run(3)
    assert bench.reason == ("ready to start" if known else "battery level is unknown")


def test_a_lost_person_is_taken_back_but_a_stranger_is_not(firmware):
    bench = Bench(firmware).follow()
    bench.person = 0
    assert hovers(bench.run(1)) == {True}
    bench.person = 2
    assert hovers(bench.run(3)) == {True}
    bench.person = 1
    assert hovers(bench.run(1)) == {False}


@pytest.mark.parametrize(
    ("beats", "starter", "state"),
    [(True, STATION, "returning"), (False, STATION, "following"), (True, (254, 190), "following")],
)
def test_only_the_silence_of_a_station_that_beat_and_gave_the_start_ends_it(
    firmware, beats, starter, state
):
    bench = Bench(firmware)
    bench.run(0.1, hear=[sent_by(STATION, protocol.heartbeat(mav.MAV_TYPE_GCS))] * beats)
    bench.command(Command.START, starter)
    bench.run(9.5)
    assert bench.state == "following"
    bench.run(5)
    assert bench.state == state


@pytest.mark.parametrize("pauses", [True, False])
@pytest.mark.parametrize("by", ["command line", "switch"])
def test_a_later_start_by_other_means_does_not_release_the_station(firmware, by, pauses):
    bench = Bench(firmware, link=LinkSettings(rc_channel=7))
    bench.run(0.1, hear=[sent_by(STATION, protocol.heartbeat(mav.MAV_TYPE_GCS))])
    bench.follow()
    if pauses:
        bench.command(Command.PAUSE)
    if by == "switch":
        bench.autopilot.channels_us[6] = 1900
    else:
        bench.command(Command.START, (1, CLIENT_COMPONENT))
    bench.run(1)
    assert bench.state == "following"
    assert "ground station is silent" in texts(bench.run(14))
    assert bench.copter.mode == "RTL"
    bench.copter.set_mode(bench.pilots_mode)  # the next flight owes that station nothing
    bench.run(1)
    bench.command(Command.START, (1, CLIENT_COMPONENT))
    bench.run(2)
    assert bench.state == "following"


@pytest.mark.parametrize("mode", ["the pilot's", "LAND", "RTL"])
def test_after_a_takeover_nothing_is_commanded_whatever_then_happens(firmware, mode):
    bench = Bench(firmware).follow()
    mode = bench.pilots_mode if mode == "the pilot's" else mode
    assert bench.copter.set_mode(mode)
    while bench.guard.vehicle.mode != mode:
        seen = bench.run(0.02)
    bench.dead.add("control")
    seen += bench.run(1)
    bench.copter.set_mode(bench.our_mode)
    bench.restart_watchdog()
    seen += bench.run(3)
    assert not steering(seen)


def test_the_mode_switch_disengages_before_a_slow_heartbeat_shows_it(firmware):
    bench = Bench(firmware).follow()
    bench.autopilot.channels_us[4] = 1900
    assert "mode switch" in texts(bench.run(0.25))
    bench.dead.add("detect")
    assert not steering(bench.run(2))


def test_jitter_of_the_mode_switch_is_no_takeover(firmware):
    bench = Bench(firmware).follow()
    for pulse_us in (1510, 1495, 0, 1500):
        bench.autopilot.channels_us[4] = pulse_us
        bench.run(0.3)
    assert bench.state == "following"


def _restart(bench):
    bench.run(1, watchdog=False)
    bench.restart_watchdog()


def _stall(bench):
    bench.run(1, watchdog=False)


def _gap(bench):
    bench.downlink = lambda _: False
    late = [seen for seen in bench.run(3) if seen.at_s > bench.now_s - 1.7]
    assert not steering(late)
    bench.downlink = lambda _: True


def _unplug(bench):
    bench.guard.situation.port_broken = True
    assert not steering(bench.run(1))
    bench.guard.situation.port_broken = False


@pytest.mark.parametrize("outage", [_restart, _stall, _gap, _unplug])
@pytest.mark.parametrize("taken_over", [False, True])
def test_after_an_outage_it_acts_only_on_a_fresh_heartbeat_in_our_mode(
    firmware, outage, taken_over
):
    bench = Bench(firmware).lengthen_timeout().follow()
    outage(bench)
    if taken_over:
        bench.copter.set_mode(bench.pilots_mode)
    bench.downlink = without("HEARTBEAT")
    assert not steering(bench.run(0.5))
    bench.downlink = lambda _: True
    seen = steering(bench.run(2.2))
    assert all(one.is_rtl or one.is_hover for one in seen)
    assert bench.copter.mode == (bench.pilots_mode if taken_over else "RTL")
    assert bool(seen) != taken_over
    assert not bench.state.engaged


def test_an_autopilot_reboot_disengages_and_the_streams_are_asked_for_again(firmware):
    bench = Bench(firmware).follow()
    bench.copter.time_s = 0.0
    bench.autopilot.__init__(bench.copter)
    seen = bench.run(3)
    assert "autopilot rebooted" in texts(seen)
    bench.copter.set_mode(bench.pilots_mode)
    assert not steering(bench.run(1.1))
    assert bench.reason == "ready to start"


@pytest.mark.parametrize("seed", range(5))
def test_rtl_gets_through_half_the_packets_lost(firmware, seed):
    bench, dice = Bench(firmware).follow(), random.Random(seed)
    bench.uplink = bench.downlink = lambda _: dice.random() < 0.5
    bench.dead.add("control")
    bench.run(1)
    assert bench.copter.mode == "RTL"


def test_a_refused_rtl_hovers_says_so_and_leaves_the_autopilots_landing_alone():
    bench = Bench(position_timeout_s=60).follow()
    bench.copter.parameters["SIM_GPS_DISABLE"] = 1
    bench.run(7.1)
    bench.dead.add("capture")
    seen = bench.run(0.8)
    assert texts(seen).count("RTL refused") == 1
    assert sum(one.is_rtl for one in seen) == 1
    assert sum(one.is_hover for one in seen) >= 6
    bench.run(0.3)
    assert (bench.copter.mode, bench.state) == ("LAND", "idle")
    assert not steering(bench.run(3))


def test_an_rtl_that_is_accepted_and_not_flown_is_repeated():
    bench = Bench().follow()
    bench.copter.set_mode = lambda _: True
    bench.dead.add("capture")
    assert 4 <= sum(seen.is_rtl for seen in bench.run(5)) <= 6


@pytest.mark.parametrize("bad", [math.nan, math.inf])
@pytest.mark.parametrize("axis", Velocity._fields)
def test_a_number_that_is_not_finite_becomes_a_hover(firmware, axis, bad):
    bench = Bench(firmware).follow()
    bench.wanted = bench.wanted._replace(**{axis: bad})
    assert hovers(bench.run(0.5)) == {True}


@pytest.mark.parametrize("wanted", [(9, 0, 0, 0), (4, -9, -9, 0.1), (0, 0, 9, 0), (0, 0, -9, 0)])
@pytest.mark.parametrize("dies_after_s", [4, 12])
def test_a_dead_board_leaves_the_vehicle_inside_the_envelope(firmware, wanted, dies_after_s):
    bench = Bench(firmware, leash_m=15, ceiling_m=8, height_m=5).follow()
    bench.wanted = Velocity(*wanted)
    bench.run(dies_after_s)
    bench.copter.parameters["RTL_LAND_DELAY"] = 60
    drift_m = 0.4 if bench.kind.needs_stream else 0  # PX4 wanders, even at a held place
    for _ in range(48):
        bench.run(0.25, watchdog=False)
        north_m, east_m, down_m, _ = bench.copter.airframe.position
        assert math.hypot(north_m, east_m) <= 15 + drift_m
        assert 2.45 <= -down_m <= 8.05 + drift_m


def test_below_the_floor_it_climbs_first(firmware):
    bench = Bench(firmware, height_m=1.5).follow()
    low = [seen.message for seen in bench.sent if seen.is_setpoint and not seen.is_hover]
    assert {(setpoint.vx, setpoint.vz) for setpoint in low} == {(0, -0.5)}
    bench.run(4)
    assert bench.copter.airframe.rate[0] > 0.1


def test_every_fault_fits_one_status_text():
    assert max(len(f"Climb and RTL: {fault.text}") for fault in FAULTS) <= 50


@pytest.mark.parametrize("traffic_rtl", [False, True])
def test_traffic_mode_never_steers_and_sends_rtl_only_if_told_to(firmware, traffic_rtl):
    bench = Bench(firmware, following=False, traffic_rtl=traffic_rtl)
    bench.person = 0
    assert bench.command(Command.START)[0] is None  # the counter answers that
    assert bench.for_control[-1].param1 == 1
    assert not steering(bench.run(2))
    bench.dead.add("detect")
    assert [seen.is_rtl for seen in steering(bench.run(2))] == [True] * traffic_rtl


def test_traffic_mode_ignores_a_latch_that_following_left(firmware):
    bench = Bench(firmware).follow()
    bench.following = False
    bench.restart_watchdog()
    assert not steering(bench.run(3))
