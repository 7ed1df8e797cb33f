"""The range to a body, from boxes that are projected and then spoilt as a detector's are."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.camera.settings import CameraSettings
from haarrier.core.box import Box
from haarrier.core.messages import Inputs
from haarrier.core.sighting import Sighting
from haarrier.follow.estimator import PersonEstimator
from haarrier.follow.follower import Follower, Tuning
from haarrier.follow.geometry import Attitude, Optics
from haarrier.follow.parallax import Parallax
from haarrier.follow.settings import FollowSettings
from haarrier.safety.settings import SafetySettings
from haarrier.sim.lockstep import Lockstep

OPTICS = Optics(1280, 720, 62, 15)
FPS = 10
STATURES_M = 1.1, 1.4, 1.7, 2.0


def body_at(feet_ned_m, stature_m, attitude, optics=OPTICS, hidden=0.0):
    """From the camera. `hidden` is a share of the stature. The picture's edge cuts the box."""
    rings = (hidden, 0.07), (0.8, 0.15), (1, 0.03)  # height and radius, in statures
    points = [
        feet_ned_m + stature_m * np.array([radius * math.cos(a), radius * math.sin(a), -up])
        for (up, radius), a in itertools.product(rings, np.arange(8) * math.tau / 8)
    ]
    x, y, depth_m = optics.projection(attitude) @ np.transpose(points)
    x, y = (x / depth_m).clip(0, optics.width), (y / depth_m).clip(0, optics.height)
    return Box(x.min(), y.min(), np.ptp(x), np.ptp(y))


class Trial:
    """A camera that is put wherever the test likes, facing north."""

    def __init__(self, stature_m, *, is_copter=True, tilt_deg=15, tilt_error_deg=0, **settings):
        camera = CameraSettings(tilt_deg=tilt_deg)
        self.follower = Follower(Tuning(FollowSettings(**settings), SafetySettings(), camera))
        self.optics = Optics(1280, 720, 62, tilt_deg + tilt_error_deg)
        self.stature_m, self.is_copter = stature_m, is_copter
        self.time_s, self.dice = 0.0, np.random.default_rng(0)

    def see(
        self,
        north_m,
        range_m,
        height_m=3.2,
        ground_m=0.0,
        hidden=0.0,
        tip=(0, 0),
        loose=0.0,
        headless=0.0,
        longer=0.0,
        **seen,
    ):
        """The range that is steered by, as a share of the true one."""
        attitude, feet = Attitude(*tip), np.array([range_m, 0, height_m - ground_m])
        box = body_at(feet, self.stature_m, attitude, self.optics, hidden)
        box = Box(box.x, box.y + headless * box.h, box.w, box.h * (1 - headless + longer))
        box = Box(*(box + self.dice.normal(0, 0.012 * box.h, 4)))
        box = Box.around(
            *box.centre, box.w + max(2 * loose * box.h, loose * box.w), box.h * (1 + loose)
        )
        self.time_s += 1 / FPS
        sighting = Sighting(round(self.time_s * 1e9), 1280, 720, None, 1, body=box, **seen)
        position = north_m, 0.0, -height_m * self.is_copter
        inputs = Inputs(sighting, position, attitude, (0, 0, 0), 0.5, is_copter=self.is_copter)
        return self.follower.step(inputs).range_m / range_m

    def watch(self, duration_s, *where, **how):
        return [self.see(*where, **how) for _ in range(round(duration_s * FPS))]


def within(shares, least=0.9):
    return least <= min(shares) and max(shares) <= 1.1


@pytest.mark.parametrize("stature_m", STATURES_M)
@pytest.mark.parametrize("tilt_error_deg", [-1, 0, 1])
@pytest.mark.parametrize(("range_m", "height_m"), [(6, 3.2), (9, 3.2), (12, 6)])
def test_the_range_is_within_a_tenth_at_any_stature(stature_m, tilt_error_deg, range_m, height_m):
    trial = Trial(stature_m, tilt_error_deg=tilt_error_deg)
    assert within(trial.watch(2, 0, range_m, height_m)[3:])


@pytest.mark.parametrize("tip", [(0.25, 0), (-0.2, -0.2), (0.1, 0.03)])
def test_roll_and_pitch_do_not_change_it(tip):
    assert within(Trial(1.7).watch(2, 0, 8, tip=tip)[3:])


@pytest.mark.parametrize("stature_m", [1.1, 2.0])
def test_a_steep_roll_does_not_make_the_person_near(stature_m):
    shares = Trial(stature_m).watch(2, 0, 8, tip=(0.47, 0))
    assert np.mean(shares[3:]) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("lost", [{"headless": 0.1}, {"hidden": 0.1}], ids=["head", "feet"])
def test_a_box_that_loses_a_tenth_does_not_make_the_person_far(lost):
    trial = Trial(1.9)
    trial.watch(2, 0, 6, 4.5, tip=(0, -0.28))
    shares = trial.watch(3, 0, 6, 4.5, tip=(0, -0.28), **lost)
    assert within(shares) and np.mean(shares[-15:]) < 1.05


def test_a_box_that_swells_as_the_vehicle_dips_a_little_is_no_parallax():
    parallax, times_s = Parallax(), np.arange(0, 20, 1 / FPS)
    for time_s, share in zip(times_s, np.sin(times_s), strict=True):
        height_m = 4.5 + 0.25 * share
        base = np.array([6, 0, height_m]) / 1.9 * (1 + 0.08 * share)
        assert parallax.update(time_s, np.array([1.4 * time_s, 0, -height_m]), base, 1.9) is None


def test_a_frame_whose_attitude_is_mistimed_in_a_fast_tilt_gives_no_speed():
    estimator, fastest_m_s = PersonEstimator(), 0.0
    for frame in range(30):  # as a gimbal that jumps at the start, and is reported to overshoot
        offset_m = np.array([3.4, 0, 1.7] if frame == 1 else [5.8, 0, 2.0])
        pitch_rad = math.radians({0: -15, 1: -32}.get(frame, -27))
        estimator.update(np.zeros(3), offset_m, frame / 30, pitch_rad)
        fastest_m_s = max(fastest_m_s, math.hypot(*estimator.velocity_ned_m_s))
    assert fastest_m_s < 0.25


def test_a_box_that_runs_on_past_the_pictures_edge_does_not_keep_the_person_near():
    shares = Trial(1.95).watch(2, 0, 10, 4.3, tip=(0, 0.3), longer=2.5)
    assert within(shares[3:], 0.8)


@pytest.mark.parametrize("stature_m", [1.2, 1.95])
def test_a_box_that_is_too_long_as_the_feet_first_show_leaves_no_mark(stature_m):
    trial = Trial(stature_m)
    trial.watch(1, 0, 8, tip=(0, 0.25))
    for frame, longer in enumerate(np.linspace(0.5, 0, 12)):
        trial.see(0, 9 + 0.14 * frame, longer=longer)
    shares = [trial.see(m, 10.4) for m in np.arange(0, 6, 0.14)]
    assert np.mean(shares[-10:]) == pytest.approx(1, abs=0.07)


def test_a_toddler_is_not_taken_for_a_taller_child():
    assert within(Trial(0.85).watch(2, 0, 6)[3:], 0.85)


@pytest.mark.parametrize("stature_m", [1.1, 2.0])
@pytest.mark.parametrize("slope", [-0.1, 0.1])
def test_the_stature_learnt_on_the_level_holds_on_a_slope(stature_m, slope):
    trial = Trial(stature_m)
    trial.watch(2, 0, 7)
    path_m = np.arange(0, 30, 1.4 / FPS)
    assert within([trial.see(m, 7, 3.2 + slope * m, slope * m) for m in path_m], 0.85)


@pytest.mark.parametrize("stature_m", STATURES_M)
@pytest.mark.parametrize("hidden", [0.25, 0.5])
def test_legs_that_go_behind_a_wall_do_not_make_the_person_far(stature_m, hidden):
    trial = Trial(stature_m)
    trial.watch(2, 0, 7)
    assert within(trial.watch(3, 0, 7, hidden=hidden), 0.8)
    assert within(trial.watch(2, 0, 7)[5:])


@pytest.mark.parametrize("stature_m", STATURES_M)
def test_feet_that_leave_the_picture_do_not_make_the_person_far(stature_m):
    trial = Trial(stature_m)
    trial.watch(2, 0, 6)
    assert within([trial.see(0, m) for m in np.linspace(6, 3.6, 30)], 0.82)


@pytest.mark.parametrize("stature_m", STATURES_M)
def test_someone_whose_feet_have_never_shown_is_taken_to_be_near(stature_m):
    assert max(Trial(stature_m).watch(2, 0, 4)) <= 1.1


@pytest.mark.parametrize("stature_m", STATURES_M)
@pytest.mark.parametrize("hidden", [0, 0.25, 0.5])
def test_a_drawn_box_may_leave_out_the_legs(stature_m, hidden):
    shares = Trial(stature_m).watch(2, 0, 6, hidden=hidden, drawn=True, loose=0.04)
    assert within(shares[3:], 0.8 if hidden < 0.5 else 0.5)


@pytest.mark.parametrize("stature_m", STATURES_M)
@pytest.mark.parametrize("height_m", [2.5, 3.2, 6])
@pytest.mark.parametrize(
    ("top", "bottom", "width"),
    [(1, 0.86, 0.11), (1, 0.75, 0.28), (0.84, 0.5, 0.3), (0.84, 0.5, 0.22)],
    ids=["head", "bust", "chest", "narrow chest"],
)
def test_a_box_drawn_round_a_part_does_not_make_them_far(stature_m, height_m, top, bottom, width):
    follower, range_m = Trial(stature_m).follower, 2 * height_m
    corners = [(range_m, width / 2 * s, -up * stature_m) for s, up in ((-1, top), (1, bottom))]
    corners = np.multiply(corners, (1, stature_m, 1)) + np.array([0, 0, height_m])
    x, y, depth_m = OPTICS.projection(Attitude()) @ corners.T
    box = Box(x[0] / depth_m[0], y[0] / depth_m[0], *np.diff([x / depth_m, y / depth_m]).ravel())
    for index in range(20):
        sighting = Sighting(index * 100_000_000, 1280, 720, None, 1, body=box, drawn=True)
        setpoint = follower.step(Inputs(sighting, (0, 0, -height_m), (0, 0, 0), (0, 0, 0), 0.5))
        assert setpoint.range_m <= 1.1 * range_m


def test_a_lock_that_shrinks_on_the_person_does_not_make_them_far():
    trial = Trial(1.7)
    trial.watch(2, 0, 7, drawn=True)
    shrinking = enumerate(np.linspace(0, -0.25, 300))
    assert within([trial.see(0.14 * i, 7, drawn=True, loose=loose) for i, loose in shrinking], 0.85)


@pytest.mark.parametrize("stature_m", STATURES_M)
@pytest.mark.parametrize("camera_m", [0.0, 0.3, 1.0], ids=["unknown", "low", "mast"])
@pytest.mark.parametrize("tilt_error_deg", [-1, 1])
def test_a_rover_that_cannot_tell_assumes_a_child(stature_m, camera_m, tilt_error_deg):
    trial = Trial(
        stature_m,
        is_copter=False,
        tilt_deg=-3,
        tilt_error_deg=tilt_error_deg,
        rover_camera_m=camera_m,
    )
    assert within(trial.watch(2, 0, 7, camera_m or 0.5)[3:], 0.5)


@pytest.mark.parametrize("stature_m", [1.1, 1.5])
def test_flying_to_and_fro_past_someone_who_stands_corrects_for_higher_ground(stature_m):
    trial = Trial(stature_m)
    path_m = 2 * np.sin(np.arange(0, 40, 1 / FPS) * math.tau / 10)
    shares = [trial.see(m, 9 - m, 3.5, 0.7) for m in path_m]
    assert min(shares[3:10]) > 1.1
    assert within(shares[-20:], 0.8)


def test_a_climb_corrects_for_the_ground_while_they_walk():
    trial, times_s = Trial(1.2), np.arange(0, 40, 1 / FPS)
    shares = [trial.see(1.4 * s, 8, 3.8 + 0.6 * math.sin(s), 0.7) for s in times_s]
    assert min(shares[3:10]) > 1.1
    assert within(shares[-20:])


def test_a_box_that_shrinks_for_a_moment_in_a_climb_does_not_make_an_adult_a_child():
    trial = Trial(1.95)
    trial.watch(3, 0, 8)
    for share in np.linspace(0, 1, 15):
        trial.see(0, 8, 3.2 + 0.5 * share, loose=-0.1 * share)
    assert within(trial.watch(3, 0, 8, 3.7)[10:])


def test_a_child_who_moves_with_the_vehicle_is_never_taken_for_an_adult_who_stands():
    trial = Trial(1.1)
    trial.watch(1, 0, 9)
    # The child goes a third as far as the vehicle, as an adult would who stood half as far again.
    path_m = 3 * np.sin(np.arange(0, 120, 1 / FPS) * math.tau / 10)
    assert within([trial.see(m, 9 - 2 * m / 3) for m in path_m])


@pytest.mark.parametrize("stature_m", [1.1, 2.0])
def test_stereo_teaches_the_stature_for_the_frames_that_lack_it(stature_m):
    trial = Trial(stature_m, is_copter=False, tilt_deg=0)
    assert within(trial.watch(2, 0, 7, 1.0, depth_m=7.0), 0.97)
    assert within(trial.watch(1, 0, 7, 1.0))


@pytest.mark.parametrize("controller", ["smooth", "zones"])
@pytest.mark.parametrize(("stature_m", "standoff_m"), [(1.1, 6), (2.0, 6), (1.7, 3)])
def test_it_settles_clear_above_the_head_with_the_feet_in_view(controller, stature_m, standoff_m):
    settings = FollowSettings(controller=controller, standoff_m=standoff_m)
    loop = Lockstep(fps=FPS, settings=settings)
    while loop.time_s < 25:
        feet = np.array([12.0, 1.0, 0.0]) - loop.pose.position_ned_m
        body = body_at(feet, stature_m, loop.pose.attitude)
        assert loop.time_s < 20 or 0 < body.y < body.y + body.h < OPTICS.height
        loop.step(Sighting(round(loop.time_s * 1e9), 1280, 720, None, 1, body=body))
    assert standoff_m * 0.9 < math.hypot(*feet[:2]) < 7
    assert feet[2] - stature_m > settings.clearance_m


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(
        st.tuples(
            st.builds(Box, st.floats(-300, 1500), st.floats(-300, 900), *[st.floats(0, 2000)] * 2),
            st.tuples(st.floats(-3, 3), st.floats(-1.5, 1.5), st.floats(-3, 3)),
            st.floats(-5, 40),
            st.none() | st.floats(0.1, 99),
        ),
        max_size=12,
    ),
    st.booleans(),
    st.booleans(),
)
def test_any_boxes_from_any_pose_give_finite_setpoints(frames, drawn, is_copter):
    follower = Trial(1.7).follower
    for index, (box, attitude, height_m, depth_m) in enumerate(frames):
        sighting = Sighting(index * 200_000_000, 1280, 720, None, 1, depth_m, body=box, drawn=drawn)
        inputs = Inputs(
            sighting, (index, 0, -height_m), attitude, (0, 0, 0), 0.5, is_copter=is_copter
        )
        setpoint = follower.step(inputs)
        assert np.isfinite([*setpoint.velocity, setpoint.range_m or 0]).all()
