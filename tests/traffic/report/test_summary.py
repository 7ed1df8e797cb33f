import csv
import io
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from haarrier.core.box import Box
from haarrier.core.traffic_messages import CLASSES, VEHICLES, Crossing
from haarrier.traffic.report.csv_export import write_crossings
from haarrier.traffic.report.summary import in_words, summary
from haarrier.traffic.report.today import today
from haarrier.traffic.settings import TrafficSettings
from tests.traffic.junction import ARMS, INWARD, OUTWARD, SETTINGS, START, passage, store

ROAD = TrafficSettings(lines={"main": (0, 9, 99, 9)})


def turns(figures):
    return {(turn["from"], turn["to"]): turn["count"] for turn in figures}


@settings(max_examples=25, deadline=None)
@given(
    st.lists(
        st.tuples(
            # Round the end of the first day that is read at once.
            st.floats(0, 5) | st.floats(85_490, 85_505) | st.floats(0, 170_000),
            st.sampled_from(list(ARMS)),
            st.sampled_from([*ARMS, None]),
            st.sampled_from([*CLASSES, "unknown"]),
        ),
        max_size=30,
    )
)
def test_a_count_and_its_report_both_give_the_true_matrix(tmp_path_factory, users):
    users = [(1.0, "north", "south", "car"), *users]
    crossings = [c for n, (time_s, *rest) in enumerate(users, 1) for c in passage(time_s, n, *rest)]
    truth = Counter((a, b) for _, a, b, label in users if b and label in VEHICLES)
    figures = summary(crossings[::-1], SETTINGS, CLASSES)
    assert turns(figures["movements"]) == truth
    assert figures["vehicles"] == sum(label in VEHICLES for *_, label in users)
    bicycles = Counter((a, b) for _, a, b, label in users if b and label == "bicycle")
    assert turns(figures["movements_by_class"]["bicycle"]) == bicycles
    stored = today(store(tmp_path_factory.mktemp("day"), crossings, 172_000)[0], ever=True)
    assert stored.vehicles == figures["vehicles"]
    assert stored.movements == (figures["movements"] if figures["arms"] else [])
    for line, own in figures["lines"].items():
        assert {label: stored.totals[line][label] for label in CLASSES} == own["classes"]


def test_arms_have_in_and_out_and_a_broken_track_is_one_vehicle():
    crossings = [c for n in range(1, 20) for c in passage(10 * n, n, "north", "east")]
    crossings += [*passage(500, 20, "north", None), *passage(500, 21, None, "east")]
    figures = summary(crossings, SETTINGS)
    assert (figures["away"] + figures["toward"], figures["vehicles"]) == (40, 20)
    assert figures["arms"] == {"north": {"in": 20, "out": 0}, "east": {"in": 0, "out": 20}}
    assert figures["unmatched"] == {"north": {"in": 1, "out": 0}, "east": {"in": 0, "out": 1}}
    assert "  north to east: 19" in in_words(figures)
    already_inside = [c for n in (22, 23) for c in passage(0, n, None, "east")]
    assert summary([*already_inside, *crossings], SETTINGS)["vehicles"] == 22


@pytest.mark.parametrize(
    ("steps", "movements"),
    [
        ("north> north< north> south<", {("north", "south"): 1}),  # crept back in the queue
        ("north> west< west> south<", {("north", "south"): 1}),  # clipped a third line
        ("north> north<", {("north", "north"): 1}),
        ("north> north< north>", {}),
    ],
)
def test_a_movement_is_from_the_first_line_to_the_last(steps, movements):
    crossings = [
        Crossing(n, step[:-1], (INWARD if step[-1] == ">" else OUTWARD)[step[:-1]], 7)
        for n, step in enumerate(steps.split())
    ]
    assert turns(summary(crossings, SETTINGS)["movements"]) == movements


def test_untracked_crossings_and_a_number_used_again_are_not_joined():
    crossings = [*passage(0, 0, "north", "south"), *passage(0, 1, "east", None)]
    assert summary([*crossings, *passage(400, 1, None, "west")], SETTINGS)["movements"] == []


def test_lanes_side_by_side_are_no_junction_though_one_car_straddles_them():
    lanes = TrafficSettings(lines={"a": (0, 9, 50, 9), "b": (50, 9, 99, 9)})
    crossings = [Crossing(n, "ab"[n % 2], "away", n) for n in range(1, 41)]
    figures = summary([*crossings, Crossing(1.1, "a", "away", 1)], lanes)
    assert (figures["arms"], figures["vehicles"]) == ({}, 40)


def test_only_vehicles_are_in_the_totals_and_no_class_is_given_that_cannot_be_told():
    assert summary([], ROAD)["away"] == 0
    plain = summary([Crossing(1, "main", "away", 1)], ROAD)
    assert (plain["away"], plain["classes"]) == (1, {})
    crossings = [Crossing(n, "main", "away", n, 9.0, label=c) for n, c in enumerate(CLASSES[1:], 1)]
    figures = summary(crossings, ROAD, CLASSES)
    assert (figures["away"], figures["timed"]) == (1, 1)
    assert [ways["away"] for ways in figures["classes"].values()] == [0, 1, 1, 1, 1]


def test_speeds_come_in_mph_with_the_share_over_the_limit_and_why_others_have_none():
    crossings = [
        Crossing(n, "main", "away", n, mph * 0.44704) for n, mph in enumerate((20, 30, 31, 40))
    ]
    crossings.append(Crossing(9, "main", "away", untimed="hidden"))
    figures = summary(crossings, replace(ROAD, speed_unit="mph", speed_limit=30.0))
    assert (figures["p85_mph"], figures["p85_km_h"], figures["over_limit"]) == (40, 64.4, 0.5)
    assert (figures["timed"], figures["untimed"]) == (4, {"hidden": 1})
    assert "85% 40.0 mph, of 4 timed; 50% over the limit" in in_words(figures)[0]


def test_the_crossings_csv_has_each_one_s_id_clock_time_and_frame():
    crossing = Crossing(61.5, "=é", "away", 3, 10.0, label="heavy", file="a.mp4", frame=15)
    write_crossings([crossing], file := io.StringIO(), START, "mph")
    (row,) = csv.DictReader(file.getvalue().encode().decode("utf-8-sig").splitlines())
    assert file.getvalue().startswith("\ufefftime_s,line,direction,speed_mph,size,")
    keys = "line", "speed_mph", "size", "id", "time", "file", "frame"
    expected = "'=é", "22.4", "heavy", "1", "2026-06-01T07:01:01.500+01:00", "a.mp4", "15"
    assert tuple(map(row.get, keys)) == expected


@pytest.mark.parametrize(("stretch_px", "uncertain"), [(160, False), (16, True)])
def test_speeds_carry_what_a_slip_in_the_ground_points_would_do(stretch_px, uncertain):
    """From straight above, 2 px at one of two corners is 1 px of the stretch's length."""
    corners = [(x, y) for x in (20, 80) for y in (100 - stretch_px / 2, 100 + stretch_px / 2)]
    site = replace(ROAD, ground_points=tuple((x, y, x / 10, y / 10) for x, y in corners))
    figures = summary([Crossing(1, "main", "away", 1, 20.0, box=Box(40, 80, 20, 20))], site)
    assert figures["speed_uncertainty"] == pytest.approx(1 / stretch_px, rel=0.3)
    assert ("may be 7% out" in in_words(figures)[0]) == uncertain
