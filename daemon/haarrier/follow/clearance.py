"""The rules of approach: wherever a dead board would leave the vehicle, it is clear of the person.

Every controller's velocity passes through here, as if the person were at their nearest.
"""

from haarrier.core.messages import Velocity
from haarrier.follow.settings import FollowSettings
from haarrier.follow.target import OwnState, Target, along

RISE_M_S = 0.3  # toward the clearance, when an approach is waiting for it
CROWN_M = 0.2  # for the error of the range, and the head above a face


def keep_clear(
    wanted: Velocity, target: Target, own: OwnState, settings: FollowSettings
) -> Velocity:
    # Whichever way it flies, they may walk under the place where it stops.
    sink_m_s = own.coast.fastest_m_s(target.below_m - settings.clearance_m - CROWN_M, 0.0)
    wanted = wanted._replace(down_m_s=min(wanted.down_m_s, sink_m_s))
    velocity_m_s = own.over_ground_m_s(wanted)
    if (approach_m_s := along(velocity_m_s, target.toward)) <= 0:
        return wanted
    above_m = target.below_m * target.nearest
    if above_m < settings.clearance_m:
        if wanted.forward_m_s <= 0:  # a sideways slide: keep it, less what closes the range
            slide_m_s = (velocity_m_s - approach_m_s * target.toward) / own.nose
            return wanted._replace(forward_m_s=slide_m_s.real, right_m_s=slide_m_s.imag)
        return Velocity(0.0, 0.0, min(wanted.down_m_s, -RISE_M_S), wanted.yaw_rate_rad_s)

    coast = own.coast.at(max(abs(velocity_m_s), abs(own.velocity_m_s)))
    # Only the slope beyond the person can raise their head toward the path.
    beyond = 1 - target.nearest_m / max(coast.distance_m(abs(velocity_m_s)), target.nearest_m)
    above_m -= own.rise_m(velocity_m_s) * beyond + own.coast.distance_m(max(wanted.down_m_s, 0.0))
    if 0 < settings.overflight_m <= above_m:
        return wanted
    room_m = target.nearest_m - settings.keep_out_m
    fastest_m_s = coast.fastest_m_s(room_m, along(own.velocity_m_s, target.toward))
    share = min(fastest_m_s / approach_m_s, 1.0)
    return wanted._replace(
        forward_m_s=wanted.forward_m_s * share, right_m_s=wanted.right_m_s * share
    )
