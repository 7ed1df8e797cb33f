import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.crossing import COUNTING, IDLE, Crossing, Found, Layout, Tally
from haarrier.mavlink.protocol import Order
from haarrier.traffic.orders import added, named_values, obeyed, total


@given(st.lists(st.sampled_from([*Order, "car"])))
def test_totals_run_from_the_last_start_out_of_idle(steps):
    tally, running, cars = Tally(IDLE), False, 0
    for now, step in enumerate(steps, 1):
        if step == "car":
            found = Found(now, Crossing(now, "main", "away"))
            tally, cars = added(added(tally, found), found), cars + 1  # a reread changes nothing
            continue
        tally = obeyed(tally, step, now)
        cars *= running or step is not Order.START
        running = step is Order.START or (running and step is Order.PAUSE)
        assert (tally.state == COUNTING) == (step is Order.START)
    assert total(tally, ["main"], "away") == cars


@pytest.mark.parametrize(("gap_m", "away", "toward"), [(0, 3, 4), (10, 2, 0)])
def test_lines_are_sent_alone_and_summed_but_a_timing_line_adds_nothing(gap_m, away, toward):
    tally = Tally(COUNTING, totals={"a": {"away": 2}, "b": {"away": 1, "toward": 4}})
    layout = Layout(dict.fromkeys("ab", (0, 0, 99, 0)), (), gap_m)
    sent = {message.name: message.value for message in named_values(tally, layout, 1.0)}
    each = {"AWAY_1": 2, "TOWARD_1": 0, "AWAY_2": 1, "TOWARD_2": 4}
    assert sent == {"AWAY": away, "TOWARD": toward} | each
