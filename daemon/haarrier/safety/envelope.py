"""The limits on every setpoint, applied to where it would leave the vehicle.

If the board dies, the autopilot flies the last setpoint until its setpoint timeout and then brakes.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from haarrier.core.messages import HOVER, Terrain, Triple, Velocity
from haarrier.safety.obstacles import SIDES, Sector, is_sensed
from haarrier.safety.settings import SafetySettings

LEVEL = Terrain()
OBSTACLE = "stopping short of an obstacle"
BRAKING_LAG_S = 0.45  # with it, the braking distance fits those measured from 5 to 12 m/s
IN_VIEW_RAD = math.radians(30)  # of the nose: it flies where it looks, and where the person went
NOTICEABLE_M_S = 0.2  # a limit that takes off less than this is not worth the operator's reading
DRIFT_M_S = 0.5  # a hover wanders more slowly than this
FENCE_MARGIN_M = 2.0  # since one step over it ends the flight
FLOOR_CLIMB_M_S = 0.5  # brisk enough to notice, and gentle on the picture
UNSEEN_RISE = 0.15  # a sensor that looks down finds a slope only over it, so one may begin anywhere
READING_S = 0.3  # from flying over the ground to the setpoint that answers its reading
# A rover sheds speed at 1 m/s/s from the factory, and follows that ramp with a lag.
GROUND_BRAKING_M_S2, GROUND_LAG_S = 1.0, 0.3
ARC_STEP_RAD = 0.1  # between the headings at which a turning rover's leash is checked


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


@dataclass(frozen=True)
class Coast:
    """How far the vehicle goes on once setpoints stop."""

    timeout_s: float
    braking_s: float
    braking_m_s2: float = math.inf

    @classmethod
    def of(
        cls, timeout_s: float, limits: SafetySettings, braking_m_s2: float | None = None
    ) -> "Coast":
        """`braking_m_s2` is the autopilot's own figure, which counts if it is the gentler."""
        return cls(timeout_s, limits.braking_s, min(limits.braking_m_s2, braking_m_s2 or math.inf))

    def at(self, speed_m_s: float) -> "Coast":
        """For flight at up to that speed. Beyond about 4 m/s, braking takes ever longer."""
        braking_s = max(self.braking_s, BRAKING_LAG_S + speed_m_s / 2 / self.braking_m_s2)
        return Coast(self.timeout_s, braking_s, self.braking_m_s2)

    def distance_m(self, speed_m_s: float) -> float:
        return speed_m_s * (self.timeout_s + self.at(speed_m_s).braking_s)

    def unseen_rise_m(self, speed_m_s: float, unread_m: float) -> float:
        """The most that the ground may rise from its last reading, `unread_m` back, to where a
        watchdog that is alive would stop."""
        return UNSEEN_RISE * (unread_m + replace(self, timeout_s=READING_S).distance_m(speed_m_s))

    def fastest_m_s(self, room_m: float, speed_m_s: float) -> float:
        """The greatest setpoint that ends within `room_m`, when already closing at `speed_m_s`."""
        settled = room_m / (self.timeout_s + self.braking_s)
        with_momentum = (room_m - speed_m_s * self.braking_s) / self.timeout_s
        return max(min(settled, with_momentum), 0.0)


class Fence(NamedTuple):
    """The autopilot's own cylinder, in the same frame as a `Place`."""

    centre_ned_m: Triple = (0.0, 0.0, 0.0)
    radius_m: float = math.inf
    height_m: float = math.inf


NO_FENCE = Fence()


@dataclass(frozen=True)
class Place:
    """The vehicle, from the point where following began; down is from take-off height."""

    position_ned_m: Triple
    velocity_ned_m_s: Triple
    yaw_rad: float
    is_copter: bool = True
    terrain: Terrain = LEVEL
    """As the watchdog knows it."""
    guessed: Terrain | None = None
    """As control takes it to be. It counts only where it is higher, and only for the floor."""
    sectors: tuple[Sector, ...] = ()
    fence: Fence = NO_FENCE
    unread_m: float | None = None
    """How far it has flown since a sensor read the ground, if one does."""
    highest_ground_m: float = math.inf
    """Above this no ground can be, here. The ceiling rests on nothing higher."""

    @property
    def ground_m(self) -> float:
        return max(one.height_m for one in self._terrains)

    @property
    def above_ground_m(self) -> float:
        return -self.position_ned_m[2] - self.ground_m

    def rise(self, course_rad: float) -> float:
        """Of the ground, for each metre on that course. A fall is not counted on."""
        north, east = math.cos(course_rad), math.sin(course_rad)
        return max(0.0, *(t.rise_north * north + t.rise_east * east for t in self._terrains))

    def speed_along_m_s(self, course_rad: float) -> float:
        north_m_s, east_m_s, _ = self.velocity_ned_m_s
        return north_m_s * math.cos(course_rad) + east_m_s * math.sin(course_rad)

    @property
    def _terrains(self) -> tuple[Terrain, Terrain]:
        return self.terrain, self.guessed or self.terrain


class Confined(NamedTuple):
    """A velocity that is within every limit."""

    velocity: Velocity
    why: str = ""
    """For the operator: what has held it back, if that is more than the settings' speeds."""


def confine(wanted: Velocity, place: Place, coast: Coast, limits: SafetySettings) -> Confined:
    numbers = (*wanted, *place.position_ned_m, *place.velocity_ned_m_s, place.yaw_rad)
    if wanted == HOVER or not all(map(math.isfinite, numbers)):
        return Confined(HOVER)
    turn_rad_s = math.radians(limits.max_yaw_rate_deg_s)
    yaw_rate_rad_s = clamp(wanted.yaw_rate_rad_s, -turn_rad_s, turn_rad_s)
    if not place.is_copter:
        forward_m_s = wanted.forward_m_s
        return Confined(_confine_on_the_ground(forward_m_s, yaw_rate_rad_s, place, coast, limits))

    sinking_m_s, spare_m = place.velocity_ned_m_s[2], place.above_ground_m - limits.floor_m
    fence_top_m = place.fence.height_m - place.fence.centre_ned_m[2] - FENCE_MARGIN_M
    top_m = min(limits.ceiling_m + min(place.terrain.height_m, place.highest_ground_m), fence_top_m)
    headroom_m = top_m + place.position_ned_m[2]
    up_m_s = min(limits.max_climb_m_s, coast.fastest_m_s(headroom_m, -sinking_m_s))
    if spare_m < 0:
        climb_m_s = min(max(FLOOR_CLIMB_M_S, -wanted.down_m_s), up_m_s)
        return Confined(Velocity(0.0, 0.0, -climb_m_s, yaw_rate_rad_s), "climbing to the floor")

    off_nose_rad = math.atan2(wanted.right_m_s, wanted.forward_m_s)
    asked_m_s = min(math.hypot(wanted.forward_m_s, wanted.right_m_s), limits.max_speed_m_s)
    sideways = coast.at(max(asked_m_s, math.hypot(*place.velocity_ned_m_s[:2])))
    speed_m_s, why = min([(asked_m_s, ""), *_speed_limits(off_nose_rad, place, sideways, limits)])
    rise_m = place.rise(place.yaw_rad + off_nose_rad) * sideways.distance_m(speed_m_s)
    if place.unread_m is not None:
        rise_m = max(rise_m, coast.unseen_rise_m(speed_m_s, place.unread_m))
    spare_m -= rise_m
    down_m_s = min(limits.max_climb_m_s, coast.fastest_m_s(spare_m, sinking_m_s))
    velocity = Velocity(
        speed_m_s * math.cos(off_nose_rad),
        speed_m_s * math.sin(off_nose_rad),
        clamp(wanted.down_m_s, -up_m_s, down_m_s),
        yaw_rate_rad_s,
    )
    return Confined(velocity, why if speed_m_s < asked_m_s - NOTICEABLE_M_S else "")


def _speed_limits(
    off_nose_rad: float, place: Place, coast: Coast, limits: SafetySettings
) -> Iterator[tuple[float, str]]:
    """Each greatest speed on that course, with its reason."""
    course_rad = place.yaw_rad + off_nose_rad
    closing_m_s = place.speed_along_m_s(course_rad)
    yield _fastest_on_leash_m_s(place, course_rad, coast, limits.leash_m), "held by the leash"
    if (fence := place.fence).radius_m < math.inf:
        (north_m, east_m, down_m), centre_m = place.position_ned_m, fence.centre_ned_m
        centred = replace(
            place, position_ned_m=(north_m - centre_m[0], east_m - centre_m[1], down_m)
        )
        radius_m = max(fence.radius_m - FENCE_MARGIN_M, 0.0)
        yield _fastest_on_leash_m_s(centred, course_rad, coast, radius_m), "held by the fence"
    if (
        0 < limits.setpoint_timeout_s < round(coast.timeout_s, 2)
    ):  # it was lengthened after the start
        allowed_m = limits.max_speed_m_s * (limits.setpoint_timeout_s + coast.braking_s)
        yield coast.fastest_m_s(allowed_m, 0.0), "slowed by the autopilot's long timeout"
    if rise := place.rise(course_rad):
        room_m = (place.above_ground_m - limits.floor_m) / rise
        yield coast.fastest_m_s(room_m, closing_m_s), "slowed by rising ground"
    if place.unread_m is not None:
        _, _, down_m = place.position_ned_m
        spare_m = -down_m - place.terrain.height_m - limits.floor_m
        spare_m -= max(place.velocity_ned_m_s[2], 0.0) * limits.braking_s
        room_m = spare_m / UNSEEN_RISE - place.unread_m
        prompt = replace(coast, timeout_s=READING_S)
        yield prompt.fastest_m_s(room_m, closing_m_s), "slowed near the floor"
    if abs(off_nose_rad) > IN_VIEW_RAD and not is_sensed(place.sectors, course_rad):
        turned = min((abs(off_nose_rad) - IN_VIEW_RAD) / (math.pi / 2 - IN_VIEW_RAD), 1.0)
        side = SIDES[round(off_nose_rad / (math.pi / 2)) % 4 or (1 if off_nose_rad > 0 else 3)]
        blind_m_s = limits.blind_speed_m_s / math.sin(turned * math.pi / 2)
        yield blind_m_s, f"slowed: no sensor looks {side}"

    north_m_s, east_m_s, _ = place.velocity_ned_m_s
    drift_rad, drift_m_s = math.atan2(east_m_s, north_m_s), math.hypot(north_m_s, east_m_s)
    for sector in place.sectors:
        why = "slowed by the sensor's short reach" if sector.is_clear else OBSTACLE
        room_m = sector.room_m(course_rad, limits.obstacle_margin_m)
        yield coast.fastest_m_s(room_m, closing_m_s), why
        # Momentum may carry it at something that the setpoint does not point at.
        room_m = sector.room_m(drift_rad, limits.obstacle_margin_m)
        if drift_m_s > DRIFT_M_S and room_m < drift_m_s * coast.braking_s and closing_m_s > 0:
            yield 0.0, why


def _confine_on_the_ground(
    forward_m_s: float, yaw_rate_rad_s: float, place: Place, coast: Coast, limits: SafetySettings
) -> Velocity:
    """Left alone, a rover keeps turning. If each heading on that arc is safe, so is the arc."""
    course_rad = place.yaw_rad + math.pi * (forward_m_s < 0)
    arc_rad = yaw_rate_rad_s * (coast.timeout_s + GROUND_LAG_S)
    steps = math.ceil(abs(arc_rad) / ARC_STEP_RAD) or 1
    braking_m_s2 = min(GROUND_BRAKING_M_S2, coast.braking_m_s2)
    speed_m_s = min(
        abs(forward_m_s),
        limits.max_speed_m_s,
        2 * braking_m_s2 * (coast.braking_s - GROUND_LAG_S),  # any faster takes longer
        *(
            _fastest_on_leash_m_s(place, course_rad + arc_rad * step / steps, coast, limits.leash_m)
            for step in range(steps + 1)
        ),
    )
    return Velocity(math.copysign(speed_m_s, forward_m_s), yaw_rate_rad_s=yaw_rate_rad_s)


def _fastest_on_leash_m_s(place: Place, course_rad: float, coast: Coast, leash_m: float) -> float:
    def room_m(north_m: float, east_m: float) -> float:
        """Along the course to the leash's circle. From outside, it may only get no further out."""
        along_m = north_m * math.cos(course_rad) + east_m * math.sin(course_rad)
        slack_m2 = max(leash_m**2 - north_m**2 - east_m**2, 0.0)
        return math.sqrt(along_m**2 + slack_m2) - along_m

    north_m, east_m, _ = place.position_ned_m
    north_m_s, east_m_s, _ = place.velocity_ned_m_s
    braked = (north_m + north_m_s * coast.braking_s, east_m + east_m_s * coast.braking_s)
    return min(coast.fastest_m_s(room_m(north_m, east_m), 0.0), room_m(*braked) / coast.timeout_s)
