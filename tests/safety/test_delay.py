"""A link that delivers everything, but late."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.core.messages import Command
from haarrier.mavlink.protocol import mav
from tests.harness import STATION, Bench, command_message, first_s, hovers, sent_by, steering, texts


@pytest.mark.parametrize(
    ("way", "delay_s", "hover_s", "rtl_s"),
    [("delay_s", 1, 0.63, 3.7), ("delay_s", 2, 0.63, 5.1), ("uplink_delay_s", 1, 2.6, 5.7)],
)
def test_a_steady_delay_means_a_hover_and_then_rtl(firmware, way, delay_s, hover_s, rtl_s):
    bench = Bench(firmware).lengthen_timeout().follow()
    setattr(bench, way, delay_s)
    began_s = bench.now_s
    seen = steering(bench.run(12))
    assert hovers(one for one in seen if one.at_s > began_s + hover_s) == {True}
    assert first_s(seen, "is_rtl", began_s) <= rtl_s
    assert sum(one.is_rtl for one in seen) <= 2  # more could undo a takeover that is on its way
    assert bench.state == "returning"


@pytest.mark.parametrize("delay_s", [1, 2, 8])
@pytest.mark.parametrize("from_the_first_byte", [False, True])
def test_starts_are_refused_for_as_long_as_it_lasts(firmware, delay_s, from_the_first_byte):
    bench = Bench(firmware)
    bench.delay_s = delay_s
    bench.run(1)
    if from_the_first_byte:
        bench.run(delay_s)
        bench.restart_watchdog()
    for _ in range(100):
        assert bench.command(Command.START)[0] == mav.MAV_RESULT_TEMPORARILY_REJECTED
        bench.run(0.44)
    bench.delay_s = 0
    bench.run(delay_s + 1.5)
    bench.follow()


@settings(max_examples=15)
@given(st.floats(0.75, 6), st.floats(0.02, 0.3))
def test_however_slowly_a_delay_grows_it_is_not_flown_on(delay_s, growth):
    bench = Bench().follow()
    while bench.delay_s < delay_s and bench.state.engaged:
        bench.delay_s += growth * 0.1
        flown = [seen for seen in bench.run(0.1) if seen.is_setpoint and not seen.is_hover]
        assert not flown or bench.delay_s / (1 + growth) < 0.75
    bench.run(8)
    assert bench.copter.mode == "RTL"


def test_no_rtl_is_sent_on_a_heartbeat_that_is_too_old_to_show_a_takeover(firmware):
    bench = Bench(firmware).follow()
    bench.delay_s = 6
    bench.run(2)
    bench.copter.set_mode("LAND")
    assert not steering(bench.run(15))


def test_the_delay_of_a_busy_serial_link_and_a_slow_answer_do_no_harm(firmware):
    bench = Bench(firmware).follow()
    bench.delay_s = bench.uplink_delay_s = 0.06
    seen = bench.run(5)
    bench.lengthen_timeout()  # or one answer that slow is a gap in PX4's stream
    for bench.uplink_delay_s in 0.7, 0.06:
        seen += bench.run(0.5)
    assert hovers(seen + bench.run(5)) == {False}


def test_stamps_that_fall_behind_are_believed_over_a_quick_answer(firmware):
    bench = Bench(firmware).follow()
    stuck_ms = round(bench.copter.time_s * 1000)

    def late(message):
        if hasattr(message, "time_boot_ms"):
            message.time_boot_ms = max(stuck_ms, message.time_boot_ms - 2000)
        return True

    bench.downlink = late
    bench.run(0.8)
    assert hovers(bench.run(3)) == {True}


def test_answers_to_another_programs_requests_are_not_ours(firmware):
    bench = Bench(firmware).follow()
    for _ in range(10):
        theirs = mav.MAVLink_timesync_message(1, round((bench.now_s - 3.33) * 1e9))
        bench.run(0.1, hear=[sent_by((1, 1), theirs)] * 3)
        assert bench.reason == "following"


def test_a_start_that_sat_in_a_backlog_is_refused_though_the_link_has_caught_up(firmware):
    bench = Bench(firmware).lengthen_timeout()
    bench.delay_s = 2
    bench.run(6)
    backlog = [sent_by(STATION, command_message(Command.START)), *bench.end_delay()]
    assert "No start: the link held it up" in texts(bench.run(0.02, hear=backlog))
    assert bench.reason == "ready to start"
    assert not steering(bench.run(2))


@pytest.mark.parametrize("delay_s", [2, 6, 20])
def test_a_restarted_watchdog_leaves_alone_a_takeover_that_is_still_on_its_way(firmware, delay_s):
    bench = Bench(firmware).lengthen_timeout().follow()
    bench.delay_s = delay_s
    bench.uplink = lambda message: message.get_type() == "TIMESYNC"  # so it stays in GUIDED
    bench.run(delay_s + 0.5)
    bench.uplink = lambda message: True
    bench.copter.set_mode("LAND")
    bench.run(0.2)
    bench.restart_watchdog()
    assert bench.state == "ending"
    assert not steering(bench.run(2 * delay_s + 3))
    assert bench.state == "idle"


@pytest.mark.parametrize(("delay_s", "rtl_s"), [(0, 1.1), (0.04, 1.2), (1, 3.2)])
def test_otherwise_it_sends_rtl_after_one_round_trip(firmware, delay_s, rtl_s):
    bench = Bench(firmware).lengthen_timeout().follow()
    bench.delay_s = delay_s
    bench.run(1.5)
    bench.restart_watchdog()
    began_s = bench.now_s
    assert delay_s < first_s(bench.run(4), "is_rtl", began_s) <= rtl_s


def test_a_restarted_watchdog_lets_go_though_it_is_never_answered(firmware):
    bench = Bench(firmware).follow()
    bench.uplink = lambda message: False
    bench.restart_watchdog()
    bench.run(1)
    bench.copter.set_mode("LAND")
    bench.run(1.5)
    assert bench.state == "idle"
