"""What a hidden person, a lost person, a pause and a stop lead to."""

import math

import pytest

from haarrier.core.messages import Command, PersonEstimate, Velocity
from haarrier.mavlink.protocol import mav
from tests.harness import STATION, Bench, command_message, sent_by

WALKING = {"estimate": PersonEstimate((6.0, 0.0), (1.0, 0.0))}


def speeds_m_s(seen):
    return [math.hypot(s.message.vx, s.message.vy) for s in seen if s.is_setpoint]


def test_a_hidden_person_is_followed_briefly_and_never_faster():
    bench = Bench().follow()
    bench.wanted, bench.said = Velocity(1.0), WALKING
    bench.run(1)
    bench.hidden, bench.wanted = True, Velocity(3.0)
    assert set(speeds_m_s(bench.run(0.44))) == {1.0}
    assert bench.reason == "following; person is hidden"
    bench.run(0.1)
    assert set(speeds_m_s(bench.run(1))) == {0.0}
    assert bench.reason == "hovering: no person in view"


@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_a_last_setpoint_that_was_no_number_allows_no_speed_after_a_hidden_person(bad):
    bench = Bench().follow()
    bench.wanted, bench.said = Velocity(bad), WALKING
    bench.run(0.2)
    bench.hidden, bench.wanted = True, Velocity(3.0)
    assert set(speeds_m_s(bench.run(0.4))) == {0.0}


def test_without_an_estimate_a_hidden_person_means_a_hover_at_once():
    bench = Bench().follow()
    bench.hidden = True
    assert set(speeds_m_s(bench.run(0.3))) == {0.0}


@pytest.mark.parametrize("cause", ["stop received", "no person in view"])
def test_a_hover_ending_waits_for_the_pilot_and_a_fault_still_goes_home(firmware, cause):
    bench = Bench(firmware, ending="hover", target_timeout_s=2).follow()
    bench.hidden, height_m = True, bench.copter.height_m
    if cause == "stop received":
        bench.command(Command.STOP)
    seen = bench.run(6)
    assert (bench.state, bench.reason) == ("handover", f"hovering: {cause}. Take over")
    assert not any(one.is_rtl for one in seen) and bench.copter.mode == bench.our_mode
    assert bench.copter.height_m == pytest.approx(height_m, abs=0.2)
    bench.dead.add("control")
    bench.run(2)
    assert (bench.state, bench.guard.status().ending) == ("returning", "control worker is down")


def test_a_handover_ends_with_a_takeover_or_a_new_start(firmware):
    bench = Bench(firmware, ending="hover").follow()
    bench.command(Command.STOP)
    bench.follow().command(Command.STOP)
    bench.copter.set_mode(bench.pilots_mode)
    bench.run(2)
    assert bench.state == "idle"


def test_a_stop_before_the_mode_has_changed_also_ends_in_a_hover(firmware):
    bench = Bench(firmware, ending="hover")
    bench.command(Command.START)
    bench.command(Command.STOP)
    assert set(speeds_m_s(bench.run(3))) == {0.0} and bench.state == "handover"


@pytest.mark.parametrize(("choice", "resumes"), [("held", True), ("none", False)])
def test_after_a_pause_it_follows_another_person_only_if_they_were_chosen(choice, resumes):
    bench = Bench().follow()
    bench.command(Command.PAUSE)
    bench.person, bench.choice = 2, choice
    bench.run(0.1)
    assert (bench.command(Command.START)[0] == mav.MAV_RESULT_ACCEPTED) == resumes
    assert any(speeds_m_s(bench.run(0.5))) == resumes


def test_a_choice_while_following_changes_nobody():
    bench = Bench().follow()
    bench.person, bench.choice = 2, "held"
    assert set(speeds_m_s(bench.run(0.5))) == {0.0}


@pytest.mark.parametrize("meanwhile", ["takeover", "pause", "nothing"])
def test_a_start_that_is_sent_again_for_want_of_an_answer_undoes_nothing_newer(meanwhile):
    bench = Bench()
    bench.run(3)
    bench.follow()
    if meanwhile == "takeover":
        bench.copter.set_mode(bench.pilots_mode)
    elif meanwhile == "pause":
        bench.command(Command.PAUSE)
    bench.run(0.5)
    state, again = bench.state, command_message(Command.START)
    again.confirmation = 1
    seen = bench.run(1, hear=[sent_by(STATION, again)])
    (result,) = (one.message.result for one in seen if one.message.get_type() == "COMMAND_ACK")
    assert (result == mav.MAV_RESULT_ACCEPTED) == (meanwhile == "nothing")
    assert bench.state == state


@pytest.mark.parametrize(("north_m", "ending"), [(400, ""), (900, "battery is low")])
def test_far_from_the_take_off_point_it_turns_back_with_more_charge(north_m, ending):
    def at_30_percent(message):
        if message.get_type() == "SYS_STATUS":
            message.battery_remaining = 30
        return True

    bench = Bench().follow()
    bench.downlink, bench.copter.airframe.position[0] = at_30_percent, north_m
    bench.run(1)
    assert bench.guard.status().ending == ending


def test_when_unsure_who_is_who_it_hovers_at_once_says_so_and_goes_home_in_time():
    bench = Bench(target_timeout_s=2).follow()
    bench.wanted, bench.said = Velocity(1.0), WALKING
    bench.run(0.2)
    bench.hidden = bench.unsure = True
    assert set(speeds_m_s(bench.run(1))) == {0.0}
    assert bench.reason == "hovering: unsure who is who; pause and choose"
    bench.run(1.1)
    assert bench.state == "climbing"
