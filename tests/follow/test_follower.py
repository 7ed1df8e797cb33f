import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.camera.settings import CameraSettings
from haarrier.config.settings import load
from haarrier.core.box import Box
from haarrier.core.errors import HaarrierError
from haarrier.core.messages import HOVER, Inputs, MotionReport
from haarrier.core.sighting import Sighting
from haarrier.follow.follower import Follower, Tuning
from haarrier.follow.geometry import Attitude, Optics, Pose
from haarrier.follow.history import PoseHistory
from haarrier.follow.settings import FollowSettings
from haarrier.safety.settings import SafetySettings
from haarrier.sim.lockstep import Lockstep
from haarrier.sim.scenarios import SCENARIOS

OPTICS = Optics(1280, 720, 62, 15)
STILL = np.zeros(3)


def head_at(offset_ned_m, attitude, size=1.0, optics=OPTICS):
    x, y, depth_m = optics.projection(attitude) @ offset_ned_m
    side = 0.18 * size * optics.focal_px / depth_m
    return Box.around(x / depth_m, y / depth_m, side, side)


def settled(
    head, size=(1280, 720), attitude=None, tilt_deg=15, timeout_s=3.0, height_m=6.0, **changes
):
    camera = CameraSettings(tilt_deg=tilt_deg)
    follower = Follower(Tuning(FollowSettings(**changes), SafetySettings(), camera))
    pose = Pose(np.array([0, 0, -height_m]), attitude or Attitude())
    for frame in range(30):
        sighting = Sighting(frame * 100_000_000, *size, head, 1)
        setpoint = follower.step(Inputs(sighting, *pose, STILL, timeout_s))
    return setpoint


def test_the_image_axes_point_where_a_pilot_expects():
    level = Optics(640, 480, 90, 0)
    assert level.ray_ned(640, 240, Attitude()) == pytest.approx([1, 1, 0])
    assert level.ray_ned(320, 240, Attitude(yaw_rad=math.pi / 2)) == pytest.approx([0, 1, 0])
    assert level.ray_ned(640, 240, Attitude(roll_rad=math.pi / 2)) == pytest.approx([1, 0, 1])
    down = Optics(640, 480, 90, 45).ray_ned(320, 240, Attitude(pitch_rad=-math.pi / 4))
    assert down == pytest.approx([0, 0, 1])


@pytest.mark.parametrize("attitude", [Attitude(0.25, -0.2, 0), Attitude(-0.2, 0.1, 0)])
def test_tilt_changes_neither_range_nor_bearing(attitude):
    head = head_at(np.array([7.0, 0, 1.8]), attitude)
    setpoint = settled(head, attitude=attitude, height_m=3.35)
    assert setpoint.range_m == pytest.approx(7, rel=0.02)
    assert setpoint.velocity.yaw_rate_rad_s == pytest.approx(0, abs=1e-6)


def test_the_pose_is_the_one_at_exposure_even_across_south():
    history = PoseHistory()
    history.add(MotionReport("position", 1.0, (0, 0, -3), (2, 0, 0)))
    history.add(MotionReport("attitude", 1.0, (0, 0.0, 3.1), (0, 0, 0)))
    history.add(MotionReport("attitude", 1.2, (0, 0.2, -3.1), (0, 1, 0)))
    position, attitude = history.at(1.1)
    assert (position[0], attitude.pitch_rad, attitude.yaw_rad) == pytest.approx((0.2, 0.1, math.pi))
    assert history.at(1.3).attitude.pitch_rad == pytest.approx(0.3)
    assert history.at(0.5).attitude.pitch_rad == 0


@pytest.mark.parametrize("east_m", [-2, 2])
def test_it_turns_toward_the_person_and_backs_away_from_a_near_one(east_m):
    velocity = settled(head_at(np.array([4.0, east_m, 1]), Attitude())).velocity
    assert velocity.yaw_rate_rad_s * east_m > 0
    assert velocity.forward_m_s < 0


@pytest.mark.parametrize(
    ("size", "face_m", "ground_m", "least"),
    [
        (0.84, 0.98, 0, 0.9),
        (1, 1.55, 0, 0.9),
        (1.08, 1.86, 0, 0.9),
        (1, 1.55, 1, 0.9),
        (1, 1.55, -3, 0.8),
    ],
    ids=["child", "typical", "tall", "uphill", "downhill"],
)
def test_a_face_is_never_taken_to_be_a_tenth_too_far(size, face_m, ground_m, least):
    attitude = Attitude(pitch_rad=-0.2)  # so that each is in the picture
    head = head_at(np.array([6.0, 0, 4 - ground_m - face_m]), attitude, size)
    assert least <= settled(head, attitude=attitude, height_m=4).range_m / 6 <= 1.1


def test_a_level_camera_keeps_the_same_stand_off():
    head = head_at(np.array([7.0, 0, 1.5]), Attitude(), optics=Optics(1280, 720, 62, 0))
    assert settled(head, tilt_deg=0).velocity.forward_m_s > 0


@pytest.mark.parametrize(
    "head",
    [None, Box(9, 9, 30, 0), Box(9, 9, -3, -3), Box(math.nan, 9, 9, 9), Box(600, 733, 60, 60)],
)
def test_no_box_or_a_broken_one_is_a_hover(head):
    assert settled(head).velocity == HOVER


@pytest.mark.parametrize("scale", [0.5, 1, 3])
@pytest.mark.parametrize(
    ("x", "y", "right", "down"),
    [
        (291, 269, 0, 0),
        (289, 240, -0.5, 0),
        (146, 209, -0.5, -0.5),
        (144, 106, -1, -0.5),
        (351, 104, 0.5, -1),
        (496, 376, 1, 1),
    ],
)
def test_the_zones_are_the_same_at_any_frame_size(scale, x, y, right, down):
    side = (12 if down > 0 else 80) * scale  # it sinks only toward a head that is far below
    head, size = Box.around(x * scale, y * scale, side, side), (int(640 * scale), int(480 * scale))
    velocity = settled(head, size, timeout_s=0.5, controller="zones", standoff_m=30).velocity
    assert velocity[1:] == (right, down, 0)


@settings(max_examples=60)
@given(
    st.sampled_from(["smooth", "zones"]),
    st.tuples(st.floats(1, 25), st.floats(-0.5, 0.5), st.floats(-0.1, 0.6)),
    st.floats(0.8, 1.2),
    st.floats(0.5, 5),
    st.floats(2.5, 12),
)
def test_no_controller_approaches_too_fast_or_too_low(controller, where, size, timeout_s, height_m):
    range_m, bearing_rad, slope = where
    toward = np.array([math.cos(bearing_rad), math.sin(bearing_rad)])
    head = head_at(np.array([*toward * range_m, slope * range_m]), Attitude(), size)
    changes = {
        "height_m": height_m,
        "controller": controller,
        "standoff_m": 3,
        "range_gain_per_s": 2,
    }
    approach_m_s = toward @ settled(head, timeout_s=timeout_s, **changes).velocity[:2]
    assert approach_m_s * (timeout_s + 1.3) <= max(range_m - 1, 0) + 1e-6
    assert approach_m_s <= 1e-6 or slope * range_m >= 1 - 1e-6


@pytest.mark.parametrize(
    ("firmware", "timeout_s", "wind_m_s"),
    [
        ("4.6.2", 0.5, (0, 0)),
        ("4.6.2", 3.0, (5, 0)),
        ("4.6.2", 0.5, (-5, 0)),
        ("3.5.5", 3.0, (0, 0)),
        ("3.5.5", 3.0, (0, 5)),
    ],
)
def test_a_walker_stays_in_view_and_at_a_distance(firmware, timeout_s, wind_m_s):
    scenario, loop = SCENARIOS["walk"](2), Lockstep(firmware, timeout_s, fps=10)
    loop.airframe.wind_ned_m_s[:] = wind_m_s
    loop.airframe.position[2] += 0.11 * wind_m_s[0]
    seen, ranges_m, speeds = [], [], []
    while loop.time_s < scenario.duration_s:
        offset = scenario.head_ned_m(loop.time_s) - loop.pose.position_ned_m
        head = head_at(offset, loop.pose.attitude, scenario.people[0].head_size)
        seen.append(Box(0, 0, 1280, 720).contains(*head.centre))
        ranges_m.append(math.hypot(*offset[:2]))
        sighting = Sighting(round(loop.time_s * 1e9), 1280, 720, head if seen[-1] else None, 1)
        speeds.append(loop.step(sighting).velocity.forward_m_s)
    assert np.mean(seen) >= 0.98
    further_m = 2.7 if firmware == "3.5.5" else 0  # since it brakes gently
    assert 3 + further_m / 2 < min(ranges_m) < max(ranges_m) < 13 + further_m
    assert np.percentile(np.abs(np.diff(speeds)), 95) <= 0.151


def test_zones_with_a_gimbal_is_refused():
    with pytest.raises(HaarrierError, match=r"zones.*gimbal"):
        load("desktop", values={"follow.controller": "zones", "camera.mount": "gimbal"})
