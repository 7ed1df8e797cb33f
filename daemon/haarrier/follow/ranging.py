"""The range to one person, frame by frame. Where it is in doubt, it is the nearer value."""

import math
from typing import NamedTuple

import numpy as np

from haarrier.follow.geometry import Vector
from haarrier.follow.ground_survey import GroundSurvey
from haarrier.follow.parallax import Parallax
from haarrier.follow.settings import FollowSettings
from haarrier.follow.shortening import DOUBTED, SETTLING_S, Shortening
from haarrier.follow.stature import NARROWEST_M, TALLEST_M, StatureEstimator
from haarrier.follow.view import BoxView
from haarrier.safety.envelope import clamp

PITCH_SPREAD_RAD = math.radians(0.8)  # of the attitude and the camera's mounting together
ROVER_PITCH_SPREAD_RAD = math.radians(2.5)  # the ground between the two may slope, too
STEREO_TOLERANCE = 0.1  # of the range: twice the error that stereo is held to
LARGEST_STEREO = 1.15  # of the largest size; beyond it, the baseline or the match is wrong
LARGEST_FACE_USED = 1.05  # of a typical one: a head that is high up is as likely on a rise
SLOPE_NOISE = 0.008  # of a box's edge, from one frame to the next
HEAD_NOISE_M = 0.05  # of its height, as someone walks
HIDDEN = 1.05  # a box that says this much farther than its top does has lost its legs
LEVEL_S = 0.7  # the height of the head is averaged over this long
DOUBTED_LEVEL_S = 30.0  # and over this long, while the legs seem hidden
SHAPE_S, USUAL_SHAPE_S = 0.3, 8.0
SQUAT = 1.2  # times its usual width for its height: the box is shorter, and not just lower down
SHRUNK_NOISE, MOST_SHRUNK = 1.03, 0.7
NEAREST_M = 0.5
MOST_LIKELY = 1.12


class Fix(NamedTuple):
    """Where one frame puts the person."""

    head_ned_m: Vector
    """From the camera."""
    tall_m: float
    """How far the box reaches below the head; 0 for a face."""
    nearest: float
    """The share of the distance that is left if the person is the smallest that is credible."""
    is_whole: bool
    """Whether the range comes from the size of a body that shows from head to foot."""
    likely: float = 1.0
    """How many times as far they more probably are, where the range has been made to err near."""


class _Level(NamedTuple):
    """The height of the head, kept in two parts so that it stays right as the size is learnt."""

    camera_m: float
    top_drop: float


class RangeEstimator:
    """Turns one person's boxes into ranges, and learns their size as it goes."""

    def __init__(
        self, first: BoxView, settings: FollowSettings, ground_m: float, *, is_copter: bool
    ) -> None:
        """`ground_m` is the height of the ground below, with which theirs is taken to be level."""
        self.kind, self._ground_m, self._survey = first.kind, ground_m, GroundSurvey()
        self._settings, self._is_copter = settings, is_copter
        self._stature, self._parallax = StatureEstimator(first, settings), Parallax()
        self._shortening = Shortening()
        self._began_cut = first.base_cut
        self._level: _Level | None = None
        self._width = self._usual_width = self._whole_s = 0.0
        self._on_the_level = 1.0

    def locate(
        self,
        view: BoxView,
        depth_m: float | None,
        camera_ned_m: Vector,
        time_s: float,
        step_s: float,
        ground_m: float | None,
    ) -> Fix:
        """`depth_m` is from stereo, and `ground_m` from a rangefinder."""
        stature, tolerance = self._stature, self._settings.size_tolerance
        height_m = self._settings.rover_camera_m
        if self._is_copter:
            height_m = -float(camera_ned_m[2]) - self._ground_m
        whole = not (view.top_cut or view.base_cut)
        boxed = 1.0
        if self.kind == "body" and whole and self._is_copter and not depth_m:
            boxed = self._shortening.share(view, stature.size_m, height_m, step_s)
        if self.kind != "face" and whole:
            whole = self._shows_legs(view, boxed * stature.size_m, height_m, step_s)
        teaches = whole and boxed >= DOUBTED
        if teaches:
            if self._began_cut and self._whole_s < SETTLING_S:
                stature.restart_ground()
            self._learn(view, camera_ned_m, height_m, time_s)
        surveys = teaches and ground_m is not None and self._is_copter and self.kind != "face"
        if surveys and (found_m := self._survey.update(view, camera_ned_m, ground_m or 0, time_s)):
            stature.see_survey(found_m)

        shrunk = boxed * self._shrunk(view, height_m, step_s) if whole else 1.0
        likely = 1.0
        if depth_m and depth_m > 0:
            size_m = min(depth_m / view.depth, LARGEST_STEREO * stature.largest_m)
            if whole:
                stature.see_stereo(size_m, step_s)
            nearest = 1 - STEREO_TOLERANCE
        elif self.kind == "face":
            size_m = min(stature.size_m, LARGEST_FACE_USED * self._settings.head_m)
            size_m, nearest = shrunk * size_m, stature.smallest_m / size_m
        else:
            size_m = shrunk * stature.size_m
            nearest = min(1 - tolerance, stature.least_m / stature.size_m)
            if self._is_copter:
                nearest = min(nearest, stature.least_uphill_m / stature.size_m)
            if not whole:
                by_size_m = size_m
                size_m = min(size_m, self._least_range_m(view, height_m) / view.along)
                feet_cut = view.base_cut and not view.top_cut
                if self._level and feet_cut and view.top_slope > SLOPE_NOISE:
                    by_head_m = self._head_drop_m(self._level, height_m) / view.top_drop
                    likely = clamp(min(by_size_m, by_head_m) / size_m, 1.0, MOST_LIKELY)
        tall_m = 0.0 if self.kind == "face" else max(size_m, stature.size_m)
        head_ned_m = size_m * view.top_ned
        if whole:  # what the box lacks may be the head
            head_ned_m[2] -= (1 - boxed) * tall_m
        return Fix(head_ned_m, tall_m, nearest, whole and bool(tall_m) and not depth_m, likely)

    def _learn(self, view: BoxView, camera_ned_m: Vector, height_m: float, time_s: float) -> None:
        if height_m > 0:
            spread_rad = PITCH_SPREAD_RAD if self._is_copter else ROVER_PITCH_SPREAD_RAD
            self._stature.see_ground(view, camera_ned_m, height_m, spread_rad)
        # A rover's own height is the least sure part of its position.
        axes = np.array([1.0, 1.0, self._is_copter])
        base = np.append(view.top_ned[:2], view.base_drop)
        size_m = self._stature.size_m
        if measured := self._parallax.update(time_s, camera_ned_m * axes, base * axes, size_m):
            self._stature.see_parallax(measured)

    def _shrunk(self, view: BoxView, height_m: float, step_s: float) -> float:
        """What is left of the size that was learnt. With no detector to reset it, a lock's box can
        shrink on the person. That looks like going downhill, and is the nearer of the two."""
        if self.kind == "body" or not self._is_copter:
            return 1.0
        share = self._stature.size_on_the_level_m(view, height_m) / self._stature.size_m
        self._on_the_level += (min(share, SHRUNK_NOISE) - self._on_the_level) * step_s / SHAPE_S
        return clamp(SHRUNK_NOISE * self._on_the_level, MOST_SHRUNK, 1.0)

    def _shows_legs(self, view: BoxView, size_m: float, height_m: float, step_s: float) -> bool:
        """Hidden legs and a crouch make a box shorter, as distance does. But the head then seems
        to sink all at once, and the box grows squat."""
        if self._level is None:
            self._level = _Level(height_m, view.top_drop)
            self._width = self._usual_width = view.width
            return True
        self._width += (view.width - self._width) * min(step_s / SHAPE_S, 1.0)
        drop_m, slope = self._head_drop_m(self._level, height_m), view.top_slope
        farthest_m = math.inf
        if drop_m * slope > 0 and abs(slope) > SLOPE_NOISE:
            farthest_m = (abs(drop_m) + HEAD_NOISE_M) / (abs(slope) - SLOPE_NOISE)
        shown = size_m * view.along <= HIDDEN * farthest_m
        self._whole_s += step_s
        if self._whole_s < SETTLING_S:
            self._usual_width = self._width
        squat = max(self._width, view.width) > SQUAT * self._usual_width
        share = step_s / (DOUBTED_LEVEL_S if squat and not shown else LEVEL_S)
        now = height_m, view.top_drop
        self._level = _Level(*(a + (b - a) * share for a, b in zip(self._level, now, strict=True)))
        if shown:
            self._usual_width += (view.width - self._usual_width) * step_s / USUAL_SHAPE_S
        return shown

    def _head_drop_m(self, level: _Level, height_m: float) -> float:
        return self._stature.size_m * level.top_drop + height_m - level.camera_m

    def _least_range_m(self, view: BoxView, height_m: float) -> float:
        """For part of a body: each edge that is really theirs shows them to be at least so far."""
        if self._level:
            head_m = self._head_drop_m(self._level, height_m)
            feet_m = head_m + self._stature.size_m
        else:
            head_m, feet_m = max(height_m - TALLEST_M, 0.0), max(height_m, 0.0)
        edges = [] if view.top_cut else [(head_m, view.top_slope)]
        if view.top_cut and not view.base_cut:
            edges.append((feet_m, view.base_slope))
        ranges_m = [
            (abs(m) - HEAD_NOISE_M) / (abs(slope) + SLOPE_NOISE)
            for m, slope in edges
            if m * slope > 0
        ]
        if not view.side_cut:
            ranges_m.append(NARROWEST_M * view.along / view.width)
        return max([NEAREST_M, *ranges_m])
