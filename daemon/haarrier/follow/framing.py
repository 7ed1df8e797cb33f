"""How near and how low the vehicle may be, and still see the whole person."""

import math

from haarrier.follow.settings import FollowSettings
from haarrier.follow.target import OwnState, Target

HEIGHT_MARGIN_M = 0.15  # above the floor and the clearance, so that noise trips neither
LOWEST_FEET = 0.85  # of the way from the picture's centre to its bottom
FURTHEST = 2.0  # times the stand-off; from farther, it is better to lose the feet
REVERSAL_M_S = 3.0  # the change of speed when a walker turns back
USUAL_BRAKING_M_S2 = 2.5  # with which the picture has room for that


def least_below_m(target: Target, settings: FollowSettings) -> float:
    """How far below the camera the head is to be, for an approach."""
    return settings.clearance_m / target.nearest + HEIGHT_MARGIN_M


def most_sink_m(own: OwnState, floor_m: float) -> float:
    return own.height_m - own.ground_m - floor_m - own.reserve_m - HEIGHT_MARGIN_M


def standoff_m(target: Target, own: OwnState, settings: FollowSettings, floor_m: float) -> float:
    """The setting, or more if a body's feet would then be out of the picture from any height."""
    optics = target.optics
    feet_rad = math.radians(optics.tilt_deg) + LOWEST_FEET * optics.half_height_rad
    if not target.tall_m or not 0 < feet_rad < math.pi / 2:
        return settings.standoff_m
    head_m = max(least_below_m(target, settings), target.below_m - most_sink_m(own, floor_m))
    whole_m = (head_m + target.tall_m) / math.tan(feet_rad)
    return min(max(whole_m, settings.standoff_m), FURTHEST * settings.standoff_m)


def slow_braking_m(own: OwnState) -> float:
    """How much nearer than usual this vehicle comes to a walker who turns back."""
    return max(REVERSAL_M_S**2 / 2 * (1 / own.coast.braking_m_s2 - 1 / USUAL_BRAKING_M_S2), 0.0)
