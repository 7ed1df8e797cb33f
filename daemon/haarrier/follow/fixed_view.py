"""Keeps the person in the picture of a camera that tilts with the vehicle.

A multirotor leans into the air, and tilts further to accelerate. Between them these can swing the
picture by more than its own height, so the vehicle's height and acceleration must make up for it.
Places in the picture run from -1 at the top to 1 at the bottom.
"""

import math

from haarrier.follow import framing
from haarrier.follow.lean import GRAVITY_M_S2, LeanModel
from haarrier.follow.settings import FollowSettings
from haarrier.follow.stature import FACE_HEIGHT_M
from haarrier.follow.target import OwnState, Target, along
from haarrier.safety.envelope import clamp

AHEAD_S = 0.8  # the height and the tilt follow their setpoints this late

FACE_PLACE = -0.3  # which centres the torso, and leaves room to pitch up when braking
HIGHEST, LOWEST_ASKED = -0.35, 0.1  # for the head, whatever height is asked for
STEEP_RAD, HIGHEST_STEEP = math.radians(5), -0.65  # the first is from the axis in a hover
LOWEST = 0.3  # the rest is left for tilting
LOWEST_APPROACHING = 0.7  # an approach tilts the camera down, toward the person
HEAD_EDGE, MIDDLE_EDGE = -0.8, 0.85  # acceleration may tilt the person this far
# Whatever it does to the picture: this much, and more braking for each metre about to be closed.
LEAST_ACCELERATION_M_S2, BRAKING_PER_S2 = 0.3, 0.4
STEEPEST_RAD = math.radians(30)  # from higher up, a person is too foreshortened to find
STEEPEST_IN_WIND_RAD = math.radians(50)
LOWEST_MIDDLE, FURTHEST_IN_WIND = 0.84, 1.6  # the second is a share of the stand-off
UNSUNK_M_S = 0.4  # a long setpoint timeout allows only a slow descent toward the floor


class FixedView:
    """The heights, distances and accelerations that a fixed camera allows."""

    def __init__(self) -> None:
        self._lean = LeanModel()

    def update(self, own: OwnState, step_s: float) -> None:
        self._lean.update(own.tilt_rad, own.velocity_m_s, step_s)

    def _axis_rad(self, target: Target, own: OwnState, velocity_m_s: complex) -> float:
        """How far the camera looks down, in steady flight at that velocity."""
        return math.radians(target.optics.tilt_deg) + along(self._lean.at(velocity_m_s), own.nose)

    def shows_from_m(self, target: Target, own: OwnState, settings: FollowSettings) -> float:
        """The least distance from which the person's upper half shows, when a tailwind tips the
        camera up and the vehicle is as low as it may approach from."""
        axis_rad = self._axis_rad(target, own, own.velocity_m_s)
        middle_rad = axis_rad + LOWEST_MIDDLE * target.optics.half_height_rad
        if axis_rad >= math.radians(target.optics.tilt_deg) or middle_rad >= math.pi / 2:
            return 0.0
        middle_m = framing.least_below_m(target, settings) + (target.tall_m or FACE_HEIGHT_M) / 2
        middle_m += UNSUNK_M_S * max(own.coast.timeout_s - 1, 0.0)
        farthest_m = FURTHEST_IN_WIND * settings.standoff_m
        return middle_m / max(math.tan(middle_rad), middle_m / farthest_m)

    def below_m(
        self,
        target: Target,
        own: OwnState,
        wanted_m_s: complex,
        asked_m: float | None,
        least_m: float,
    ) -> float:
        """How far below the camera the head is to be: as asked, or else where it is best framed.
        If that is less than `least_m`, too low to approach from, it goes lower in the picture."""
        axis_rad = self._axis_rad(target, own, (wanted_m_s + own.velocity_m_s) / 2)
        range_m, half_rad = max(_range_soon_m(target, own), 0.0), target.optics.half_height_rad
        # Foreshortened is better than out of the picture, where a headwind tips it far down.
        steepest_rad = clamp(axis_rad + HIGHEST * half_rad, STEEPEST_RAD, STEEPEST_IN_WIND_RAD)

        def at(place: float) -> float:
            return range_m * math.tan(min(axis_rad + place * half_rad, steepest_rad))

        if asked_m is not None:
            # From steeply above, someone who stops dead is soon under the picture's edge.
            steep_rad = min(self._axis_rad(target, own, 0j) + STEEP_RAD, STEEPEST_RAD)
            lifted_m = clamp(range_m * math.tan(steep_rad), at(HIGHEST_STEEP), at(HIGHEST))
            aim_m = clamp(asked_m, lifted_m, at(LOWEST_ASKED))
        else:
            aim_m = at(0) - target.tall_m / 2 if target.tall_m else at(FACE_PLACE)
        # It does not sink toward someone's head just to keep their feet in view.
        approaching = along(wanted_m_s, target.toward) > 0
        lowest_m = at(LOWEST_APPROACHING if approaching or target.tall_m else LOWEST)
        return clamp(least_m, aim_m, lowest_m)

    def allowed(
        self, acceleration_m_s2: complex, target: Target, own: OwnState, last_m_s: complex
    ) -> complex:
        """That acceleration, with no more fore and aft than leaves the person in the picture."""
        axis_rad, half_rad = self._axis_rad(target, own, last_m_s), target.optics.half_height_rad
        range_m = _range_soon_m(target, own)
        head_rad = math.atan2(target.below_m, max(range_m, target.range_m)) - axis_rad
        middle_rad = math.atan2(target.below_m + target.tall_m / 2, target.range_m) - axis_rad
        least = LEAST_ACCELERATION_M_S2 + BRAKING_PER_S2 * max(target.range_m - range_m, 0.0)
        body = acceleration_m_s2 / own.nose
        forward = clamp(
            body.real,
            -max(GRAVITY_M_S2 * (MIDDLE_EDGE * half_rad - middle_rad), least),
            max(GRAVITY_M_S2 * (head_rad - HEAD_EDGE * half_rad), LEAST_ACCELERATION_M_S2),
        )
        return complex(forward, body.imag) * own.nose


def _range_soon_m(target: Target, own: OwnState) -> float:
    return target.range_m + AHEAD_S * along(target.velocity_m_s - own.velocity_m_s, target.toward)
