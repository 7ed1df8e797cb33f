"""Ground, obstacles and speed: the watchdog holds these limits whatever control asks."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.core.messages import Command, Terrain, Velocity
from haarrier.follow.settings import PACES
from haarrier.mavlink.protocol import mav
from haarrier.safety.envelope import Coast, Place, confine
from haarrier.safety.obstacles import Sector
from haarrier.safety.settings import SafetySettings
from haarrier.sim.landscape import Landscape
from haarrier.sim.payload import SENSORS
from tests.harness import Bench, sent_by, texts

CYCLE = {k.removeprefix("safety."): v for k, v in PACES["cycle"].items() if "safety." in k}
DOWNWARD = mav.MAV_SENSOR_ROTATION_PITCH_270


def equipped(*sensors, landscape=None, timeout_s=0.5, height_m=5.0, **limits):
    bench = Bench(height_m=height_m, **limits)
    bench.copter.parameters["GUID_TIMEOUT"] = timeout_s
    for name in sensors:
        bench.copter.parameters |= SENSORS[name]
    bench.copter.airframe.landscape = landscape or Landscape()
    bench.run(3.5)
    return bench


def north_m(bench):
    return bench.copter.airframe.position[0]


def speed_m_s(bench):
    return math.hypot(*bench.copter.airframe.rate[:2])


def distance(read_m, orientation, quality=0, number=0):
    fields = 0, 20, 700, round(100 * read_m), 0, number, orientation, 0
    return sent_by((1, 1), mav.MAVLink_distance_sensor_message(*fields, signal_quality=quality))


@pytest.mark.parametrize(("limits", "wall_m"), [({}, 15), (CYCLE, 70)], ids=["walk", "cycle"])
def test_it_stops_short_of_a_wall_keeps_turning_and_says_why(limits, wall_m):
    bench = equipped("proximity", landscape=Landscape(wall_north_m=wall_m), **limits).follow()
    bench.wanted = Velocity(14.0)
    assert "Stopping short of an obstacle" in texts(bench.run(16))
    assert 2.5 < wall_m - north_m(bench) < 6
    assert bench.reason == "following; stopping short of an obstacle"
    assert bench.guard.status().plan.obstacles[0][0] == pytest.approx(wall_m, abs=0.5)
    bench.wanted = Velocity(1.0, yaw_rate_rad_s=0.3)
    bench.run(2)
    assert bench.copter.airframe.position[3] > 0.4 and wall_m - north_m(bench) > 2.5
    bench.wanted = Velocity(-1.0)
    bench.run(3)
    assert wall_m - north_m(bench) > 4.5


def test_a_proximity_sensor_that_falls_silent_means_a_hover_and_then_home():
    bench = equipped("proximity").follow()
    bench.downlink = lambda message: message.get_type() != "DISTANCE_SENSOR"
    bench.run(1.2)
    assert bench.reason == "hovering: proximity sensor is silent"
    bench.run(10.5)
    assert bench.guard.status().ending == "proximity sensor is silent"


@pytest.mark.parametrize(("sensors", "most_m_s"), [((), 3), (("proximity",), 6)])
@pytest.mark.parametrize("wanted", [Velocity(0, 6), Velocity(-6)], ids=["right", "behind"])
def test_where_no_sensor_looks_it_says_so_and_goes_slowly(sensors, most_m_s, wanted):
    bench = equipped(*sensors, **CYCLE)
    assert ("No obstacle sensor ahead" in bench.command(Command.START)[1]) == (not sensors)
    bench.wanted = wanted
    bench.run(5)
    assert speed_m_s(bench) == pytest.approx(most_m_s, abs=0.1)
    assert ("no sensor looks" in bench.reason) == (not sensors)


@pytest.mark.parametrize("quality", [0, 1], ids=["clear", "invalid"])
def test_it_flies_no_faster_than_it_can_stop_within_a_sensors_reach(quality):
    bench = equipped(**CYCLE).follow()
    bench.wanted = Velocity(10.0)
    for _ in range(25):
        bench.run(0.2, hear=[distance(7, 0, quality)])
    assert 0.5 < speed_m_s(bench) < 2.3 and "short reach" in bench.reason


@pytest.mark.parametrize("sensor", ["rangefinder", "tiles"])
@pytest.mark.parametrize(
    ("limits", "height_m", "foot_m", "down_m_s"),
    [({}, 3.2, 0, 0.1), ({}, 2.9, 0, 0), ({}, 3.5, 30, 0), ({}, 5, 0, 1), (CYCLE, 8, 60, 0)],
)
def test_it_keeps_its_floor_over_a_slope_that_control_flies_straight_at(
    sensor, limits, height_m, foot_m, down_m_s
):
    hill = Landscape(0.15, foot_north_m=foot_m)
    bench = equipped(sensor, landscape=hill, height_m=height_m, **limits)
    bench.copter.parameters["TERRAIN_SPACING"] = 30  # so that the tiles have the slope's foot
    bench.follow()
    bench.wanted, heights_m = Velocity(14.0, down_m_s=down_m_s), []
    for _ in range(110 if foot_m else 50):
        bench.run(0.2)
        heights_m.append(bench.copter.height_m - hill.height_m(north_m(bench)))
    assert north_m(bench) > foot_m + 1
    assert 0 <= round(min(heights_m) - SafetySettings(**limits).floor_m, 2) < 0.5
    assert bench.guard.status().surroundings.source == sensor


@pytest.mark.parametrize(
    ("message", "ground_m"),
    [
        (distance(4, DOWNWARD), 1.0),
        (distance(7.5, DOWNWARD), 0.0),
        (distance(0, DOWNWARD), 0.0),
        (distance(4, DOWNWARD, quality=1), 0.0),
        (distance(1, mav.MAV_SENSOR_ROTATION_PITCH_90), 0.0),
        (sent_by((2, 1), distance(4, DOWNWARD)), 0.0),
    ],
    ids=["valid", "too far", "no return", "invalid", "upward", "another vehicle's"],
)
def test_only_a_valid_reading_of_the_ground_counts(message, ground_m):
    bench = equipped()
    bench.run(0.1, hear=[message])
    assert bench.guard.status().surroundings.terrain.height_m == pytest.approx(ground_m, abs=0.05)


@pytest.mark.parametrize(("read_m", "assumed_m"), [(2.0, 3.0), (6.5, 0.0)])
def test_after_the_rangefinder_falls_silent_the_ground_is_the_higher_guess(read_m, assumed_m):
    bench = equipped()
    assert "Rangefinder is silent" in texts(bench.run(1.5, hear=[distance(read_m, DOWNWARD)]))
    known = bench.guard.status().surroundings
    assert (known.source, round(known.terrain.height_m, 1)) == ("take-off", assumed_m)


@pytest.mark.parametrize(
    ("guessed_m", "height_m"), [(2.0, 4.5), (-20.0, 2.5), (math.nan, 2.5), (500.0, 6.0)]
)
def test_control_can_raise_the_floor_but_neither_lower_it_nor_lift_the_ceiling(guessed_m, height_m):
    bench = equipped(height_m=3.2, ceiling_m=6.0).follow()
    bench.wanted, bench.said = Velocity(down_m_s=1.0), {"terrain": Terrain(guessed_m)}
    bench.run(14)
    assert bench.copter.height_m == pytest.approx(height_m, abs=0.25)


def test_a_pace_that_the_timeout_cannot_make_safe_is_refused_with_the_remedy():
    result, said = equipped(timeout_s=3.0, **CYCLE).command(Command.START)
    assert result != mav.MAV_RESULT_ACCEPTED
    assert "flies on for 3 s" in said and "setup-autopilot" in said


def test_a_timeout_that_is_lengthened_in_flight_caps_the_speed():
    bench = equipped(**CYCLE).follow()
    bench.copter.parameters["GUID_TIMEOUT"], bench.wanted = 5.0, Velocity(14.0)
    bench.run(10)
    assert 3 < speed_m_s(bench) < 7 and "long timeout" in bench.reason


@pytest.mark.parametrize(("speed", "measured_m"), [(5, 9.6), (8, 20), (10, 29), (12, 40)])
def test_the_coast_is_no_shorter_than_arducopters(speed, measured_m):
    assert measured_m <= Coast.of(0.5, SafetySettings()).distance_m(speed) <= 1.05 * measured_m


@settings(max_examples=300, derandomize=True)
@given(
    st.tuples(st.floats(-20, 20), st.floats(-20, 20), st.floats(-3, 3)),
    st.floats(-4, 4),
    st.tuples(st.floats(-4, 4), st.floats(3.1, 60), st.floats(-1, 1)),
    st.tuples(st.floats(4.5, 20), st.floats(-0.4, 0.4), st.floats(-0.4, 0.4)),
)
def test_no_coast_ends_near_an_obstacle_or_under_the_floor(wanted, yaw_rad, thing, ground):
    limits, (azimuth_rad, distance_m, within), (height_m, *rise) = (
        SafetySettings(**CYCLE),
        thing,
        ground,
    )
    sectors, coast = (Sector(azimuth_rad, distance_m),), Coast.of(0.5, limits)
    place = Place((0, 0, -height_m), (0, 0, 0), yaw_rad, True, Terrain(0, *rise), None, sectors)
    forward, right, down, _ = confine(Velocity(*wanted), place, coast, limits).velocity
    course_rad, speed = yaw_rad + math.atan2(right, forward), math.hypot(forward, right)
    end_m = coast.distance_m(speed) * complex(math.cos(course_rad), math.sin(course_rad))
    true_rad = azimuth_rad + within * math.pi / 8
    obstacle_m = distance_m * complex(math.cos(true_rad), math.sin(true_rad))
    assert min(abs(end_m * step / 50 - obstacle_m) for step in range(51)) > 3 - 1e-6
    risen_m = max(end_m.real * rise[0] + end_m.imag * rise[1], 0)
    assert height_m - risen_m - coast.distance_m(max(down, 0)) > limits.floor_m - 1e-6


@pytest.mark.parametrize(
    ("delay_s", "braking_cm_s2", "wall_m"),
    [(0.4, 250, 70), (0, 100, 50)],
    ids=["a late link", "gentle braking"],
)
def test_a_dead_board_keeps_the_margin_to_a_wall(delay_s, braking_cm_s2, wall_m):
    bench = equipped("proximity", landscape=Landscape(wall_north_m=wall_m), **CYCLE)
    bench.copter.parameters["WPNAV_ACCEL"], bench.delay_s = braking_cm_s2, delay_s
    bench.run(3.5)
    bench.follow().wanted = Velocity(10.0)
    coast, gaps_m = Coast(0.5, 1.3, braking_cm_s2 / 100), []
    for _ in range(70):
        asked_m_s = [one.message.vx for one in bench.run(0.2) if one.is_setpoint][-1]
        gaps_m.append(wall_m - north_m(bench) - coast.distance_m(asked_m_s))
    bench.run(5)
    assert 2.5 < min(gaps_m) < 10 and wall_m - north_m(bench) > 2.5


def test_harder_braking_counts_only_from_the_next_time_that_guided_is_entered():
    bench = equipped()
    bench.copter.parameters["WPNAV_ACCEL"] = 100
    bench.run(3.5)
    bench.follow().copter.parameters["WPNAV_ACCEL"] = 200
    bench.run(3.5)
    assert bench.guard.status().braking_m_s2 == 1
    bench.copter.set_mode("LOITER")
    bench.run(3.5)
    assert bench.guard.status().braking_m_s2 == 2


def test_one_sensor_that_falls_silent_is_not_hidden_by_another():
    bench = equipped().follow()
    bench.run(0.2, hear=[distance(7, 0)])
    for _ in range(6):
        bench.run(0.2, hear=[distance(7, 4, number=1)])
    assert bench.reason == "hovering: proximity sensor is silent"


@pytest.mark.parametrize("healthy", [True, False])
def test_a_healthy_sensor_with_nothing_in_reach_sends_nothing_and_that_is_no_fault(healthy):
    def with_health(message):
        if message.get_type() == "SYS_STATUS":
            message.onboard_control_sensors_present |= mav.MAV_SYS_STATUS_SENSOR_PROXIMITY
            message.onboard_control_sensors_health |= mav.MAV_SYS_STATUS_SENSOR_PROXIMITY * healthy
        return True

    bench = equipped(**CYCLE).follow()
    bench.downlink, bench.wanted = with_health, Velocity(10.0)
    bench.run(2, hear=[distance(3, 0, number=10)])
    assert speed_m_s(bench) < 0.2  # the silence may yet be a stream that has stopped
    bench.run(6)
    assert ("short reach" if healthy else "proximity sensor is silent") in bench.reason
    assert (0.5 < speed_m_s(bench) < 2.3) == healthy


@pytest.mark.parametrize(("read_m", "down_m_s"), [(0.5, 0), (6.5, 1)], ids=["short", "long"])
def test_a_rangefinder_that_sticks_is_named_and_ignored(read_m, down_m_s):
    bench = equipped().follow()
    bench.wanted, seen = Velocity(down_m_s=down_m_s, yaw_rate_rad_s=0.01), []
    for _ in range(100):
        seen += bench.run(0.2, hear=[distance(read_m, DOWNWARD)])
    assert "Rangefinder is stuck" in texts(seen)
    assert 2.4 < bench.copter.height_m < 8


def test_a_rangefinder_that_works_is_believed_through_a_climb_and_a_descent():
    bench = equipped("rangefinder").follow()
    for bench.wanted in Velocity(down_m_s=-1), Velocity(down_m_s=1):
        assert "stuck" not in texts(bench.run(5))
        assert bench.guard.status().surroundings.source == "rangefinder"


def test_whatever_a_rangefinder_reads_the_ceiling_does_not_rise_without_end():
    bench = equipped(ceiling_m=6.0).follow()
    for step in range(150):
        bench.run(0.2, hear=[distance(0.3 + step % 10 / 5, DOWNWARD, number=step)])
    assert bench.copter.height_m < 5 + 6 + 1


def test_the_ground_is_not_guessed_to_go_on_falling():
    bench = equipped(height_m=6.0, **CYCLE | {"floor_m": 1.0}).follow()
    bench.wanted = Velocity(3.0)
    for step in range(20):  # off the edge of a roof
        bench.run(0.2, hear=[distance(3 if step < 18 else 6, DOWNWARD)])
    bench.run(0.7)
    assert bench.guard.status().surroundings.terrain.height_m == pytest.approx(0, abs=0.1)


def test_when_the_rangefinder_fails_the_floor_does_not_drop_to_lower_tiles():
    bench = equipped("tiles")
    bench.run(2, hear=[distance(3, DOWNWARD)])
    known = bench.guard.status().surroundings
    assert (known.source, round(known.terrain.height_m, 1)) == ("tiles", 2.0)


@pytest.mark.parametrize(("cause", "least_m"), [("stop", 16), ("dead worker", 13)])
def test_beyond_a_hill_it_climbs_over_the_crest_before_it_returns(cause, least_m):
    bench = equipped(height_m=15.0).follow()
    bench.said = {"terrain": Terrain(12.0)}
    bench.run(0.2)
    bench.wanted, bench.said = Velocity(1.0, down_m_s=1.0), {"terrain": Terrain(0.0)}
    bench.run(12)
    assert bench.copter.height_m < 5
    if cause == "stop":
        bench.command(Command.STOP)
    else:
        bench.dead.add("control")
    assert any(any(one.is_rtl for one in bench.run(0.1)) for _ in range(170))
    assert bench.copter.height_m > least_m
