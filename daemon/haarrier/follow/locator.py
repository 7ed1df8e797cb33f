"""From each frame's box to where the person is, how they move, and the ground that they walk on."""

import math
from typing import NamedTuple

import numpy as np

from haarrier.core.box import Box
from haarrier.core.messages import Inputs, Terrain
from haarrier.follow.estimator import WALKING_M_S, PersonEstimator
from haarrier.follow.geometry import Attitude, Optics, Vector
from haarrier.follow.ranging import Fix, RangeEstimator
from haarrier.follow.settings import FollowSettings
from haarrier.follow.shots import SHOTS
from haarrier.follow.stature import FACE_HEIGHT_M
from haarrier.follow.target import Target, along
from haarrier.follow.terrain import Footprints
from haarrier.follow.view import BoxKind, view_of
from haarrier.safety.envelope import clamp
from haarrier.safety.settings import SafetySettings

BOX_DRIFT = 0.15  # of the range: a stride, a bicycle or a steeper view changes a box this much
GROUND_WEIGHT = 0.7
LOOSE = 1.06  # a drawn box is this much too large, and so is a stride seen from the front
SCALE_S = 1.0
STEEPEST = 0.25  # a faster climb is more likely the vehicle's own, seen through a wrong range
FORGET_AFTER_BRIDGE_S = 0.5  # the estimate outlives a bridged gap by this


class LastSeen(NamedTuple):
    """The person at one exposure, in NED."""

    time_s: float
    box: Box
    optics: Optics
    camera_ned_m: Vector
    offset_ned_m: Vector
    """From the camera to the head."""
    velocity_ned_m_s: Vector
    tall_m: float
    nearest: float

    def middle_ned_m(self, time_s: float) -> Vector:
        head_ned_m = self.camera_ned_m + self.offset_ned_m
        moved_m = self.velocity_ned_m_s * (time_s - self.time_s)
        return np.asarray(head_ned_m + moved_m + (0, 0, self.tall_m / 2))

    def target(self, vehicle_ned_m: Vector, time_s: float) -> Target:
        age_s, flown_m = time_s - self.time_s, vehicle_ned_m - self.camera_ned_m
        north_m, east_m, down_m = self.offset_ned_m - flown_m + self.velocity_ned_m_s * age_s
        seen_m, velocity_m_s = complex(*self.offset_ned_m[:2]), complex(*self.velocity_ned_m_s[:2])
        closed_m = along(complex(*flown_m[:2]), seen_m / abs(seen_m))
        return Target(
            box=self.box,
            optics=self.optics,
            offset_m=complex(north_m, east_m),
            below_m=float(down_m),
            tall_m=self.tall_m,
            velocity_m_s=velocity_m_s,
            climb_m_s=min(-float(self.velocity_ned_m_s[2]), STEEPEST * abs(velocity_m_s)),
            nearest=self.nearest,
            nearest_m=abs(seen_m) * self.nearest - closed_m,
            age_s=age_s,
        )


class PersonLocator:
    """Keeps what has been learnt of one person. It begins again when they change."""

    def __init__(self) -> None:
        self.last: LastSeen | None = None
        self.footprints = Footprints()
        self._estimator = PersonEstimator()
        self._ranges: RangeEstimator | None = None
        self._learnt_for: tuple[object, ...] = ()
        self._person, self._scale, self._feet_have_shown = 0, 1.0, False

    def _begin(self, ground_m: float, settings: FollowSettings, limits: SafetySettings) -> None:
        top_m_s = WALKING_M_S if settings.pace == "walk" else limits.max_speed_m_s
        self._estimator = PersonEstimator(top_m_s, limits.bridge_s + FORGET_AFTER_BRIDGE_S)
        self.footprints, self._scale = Footprints(ground_m), 1.0

    def see(
        self,
        inputs: Inputs,
        camera: tuple[Optics, Attitude] | None,
        step_s: float,
        settings: FollowSettings,
        limits: SafetySettings,
    ) -> bool:
        """Whether the person is in this frame. If so, `last` is of this frame."""
        sighting, box = inputs.sighting, inputs.sighting.box
        if sighting.person != self._person:
            self._person, self.last = sighting.person, None
        kind: BoxKind = "face" if not sighting.body else "drawn" if sighting.drawn else "body"
        if box is None or camera is None or (view := view_of(box, kind, *camera)) is None:
            return False
        known = inputs.surroundings
        learnt_for = sighting.person, kind, settings.head_m, settings.size_tolerance
        if self._ranges is None or learnt_for != self._learnt_for:
            self._ranges = RangeEstimator(
                view, settings, known.terrain.height_m, is_copter=inputs.is_copter
            )
            self._learnt_for, self._feet_have_shown = learnt_for, False
            self._begin(known.terrain.height_m, settings, limits)

        camera_ned_m, time_s = np.array(inputs.position_ned_m), sighting.captured_ns / 1e9
        ground_m = known.terrain.height_m if known.source == "rangefinder" else None
        fix = self._ranges.locate(view, sighting.depth_m, camera_ned_m, time_s, step_s, ground_m)
        if inputs.is_copter and settings.controller == "smooth":
            if fix.is_whole and not self._feet_have_shown:
                self._feet_have_shown = True  # the range jumps, and that is no movement
                self._begin(known.terrain.height_m, settings, limits)
            # It feeds velocity forward, so it steers by the likeliest range, which has no steps.
            # The rules of approach still go by the nearer.
            scale = self._scale * fix.likely
            is_loose = kind == "drawn" or SHOTS[settings.shot].leaves_their_trail
            if fix.is_whole and (settings.overflight_m or is_loose):
                scale = _to_the_ground(fix, -float(camera_ned_m[2]), known.terrain, limits.floor_m)
                # Only where height keeps it clear, more than range, is all of that believed.
                scale = scale if settings.overflight_m else min(scale, LOOSE)
                self._scale += (scale - self._scale) * step_s / SCALE_S
            nearest = fix.nearest / max(scale, 1.0)
            fix = fix._replace(head_ned_m=fix.head_ned_m * scale, nearest=nearest)
        self._estimator.update(camera_ned_m, fix.head_ned_m, time_s, camera[1].pitch_rad)
        # Direction comes straight from this frame, and only the distance is filtered.
        filtered_m = math.dist(self._estimator.position_ned_m, camera_ned_m)
        offset_ned_m = fix.head_ned_m * filtered_m / math.hypot(*fix.head_ned_m)
        self.last = LastSeen(
            *(time_s, box, camera[0], camera_ned_m, offset_ned_m),
            *(self._estimator.velocity_ned_m_s, fix.tall_m, fix.nearest),
        )
        north_m, east_m, down_m = map(float, self._estimator.position_ned_m)
        feet_m = -down_m - (fix.tall_m or FACE_HEIGHT_M)
        speed_m_s = math.hypot(*self._estimator.velocity_ned_m_s[:2])
        self.footprints.add(complex(north_m, east_m), feet_m, speed_m_s, step_s)
        return True


def _to_the_ground(fix: Fix, height_m: float, terrain: Terrain, floor_m: float) -> float:
    """The scale that moves a fix toward the known ground, if it is nearly on it anyway.

    From high up the angle gives a steadier range than the box's size does. A true rise is hidden
    meanwhile, so no more is forgiven than the vehicle has to spare above its floor.
    """
    north_m, east_m, head_m = map(float, fix.head_ned_m)
    above_m = (
        height_m - terrain.height_m - terrain.rise_north * north_m - terrain.rise_east * east_m
    )
    by_size_m, by_ground_m = head_m + fix.tall_m / 2, above_m - fix.tall_m / 2
    forgiven_m = min(BOX_DRIFT * by_ground_m, above_m - floor_m)
    if min(by_size_m, forgiven_m) <= 0:
        return 1.0
    weight = GROUND_WEIGHT * clamp(2 - abs(by_ground_m - by_size_m) / forgiven_m, 0.0, 1.0)
    return 1 + weight * (by_ground_m / by_size_m - 1)
