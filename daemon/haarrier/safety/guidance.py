"""What the watchdog keeps of control's setpoints, and how far it believes them."""

import math

from haarrier.core.messages import (
    NEVER,
    PersonEstimate,
    PlanView,
    Setpoint,
    Terrain,
    Triple,
    Velocity,
)
from haarrier.safety.envelope import Coast, Fence, Place, clamp, confine
from haarrier.safety.situation import Situation

NOTE_S = 1.0  # a limit that comes and goes stays in the reason this long
NOTE_LETTERS = 80
STEEPEST_GROUND = 1.0  # from the start; whatever a sensor reads, the ceiling rises no faster
CREST_SLACK_M = 1.0  # below the floor: a vehicle that is on the crest itself is not behind it


class Guidance:
    """One engagement's flying: it confines each velocity, and remembers what held it back."""

    def __init__(self, start_ned_m: Triple = (0.0, 0.0, 0.0)) -> None:
        self._start_ne_m = complex(*start_ned_m[:2])
        self._start_height_m, self._crest_m = -start_ned_m[2], 0.0
        self._guessed: Terrain | None = None
        self._estimate: PersonEstimate | None = None
        self._estimate_s = self._limit_s = self._note_s = NEVER
        self._limit = self._note = ""
        self._seen_speed_m_s = 0.0

    def hear(self, setpoint: Setpoint, now: Situation) -> None:
        """Any of control's setpoints, flown or not."""
        self._estimate, self._estimate_s = setpoint.estimate, now.now_s

    def wanted(self, setpoint: Setpoint, now: Situation) -> Velocity:
        """Of a setpoint that is to be flown. After a hidden person it may never speed up."""
        velocity, speed_m_s = setpoint.velocity, math.hypot(*setpoint.velocity[:2])
        if setpoint.terrain and all(map(math.isfinite, setpoint.terrain)):
            self._guessed = setpoint.terrain
        if setpoint.note:
            self._note, self._note_s = setpoint.note[:NOTE_LETTERS], now.now_s
        if setpoint.estimate is None:
            now.bridged_until_s = NEVER
        if now.person_in_view:
            self._seen_speed_m_s = speed_m_s if math.isfinite(speed_m_s) else 0.0
            if setpoint.estimate:
                now.bridged_until_s = now.now_s + now.limits.bridge_s
        elif speed_m_s > self._seen_speed_m_s:
            forward_m_s, right_m_s = (v * self._seen_speed_m_s / speed_m_s for v in velocity[:2])
            return velocity._replace(forward_m_s=forward_m_s, right_m_s=right_m_s)
        return velocity

    def confined(self, velocity: Velocity, now: Situation) -> Velocity:
        vehicle, place = now.vehicle, self.place(now)
        self._crest_m = max(self._crest_m, min(place.ground_m, vehicle.height_m))
        coast = Coast.of(vehicle.setpoint_timeout_s, now.limits, vehicle.braking_m_s2)
        velocity, why = confine(velocity, place, coast, now.limits)
        if why:
            self._limit, self._limit_s = why, now.now_s
        return velocity

    def crest_above_ground_m(self, now: Situation) -> float:
        """Of the highest ground flown over, if an RTL at the return height would not clear it.
        That height is from home, and the autopilot flies it whatever lies between."""
        limits = now.limits
        if self._crest_m + limits.floor_m <= limits.return_height_m:
            return 0.0
        above_m = self._crest_m - self.place(now).ground_m
        return clamp(above_m, 0.0, limits.ceiling_m - limits.return_height_m)

    def is_below_crest(self, now: Situation) -> bool:
        if not (crest_m := self.crest_above_ground_m(now)):
            return False
        return self.place(now).above_ground_m < crest_m + now.limits.floor_m - CREST_SLACK_M

    def limit(self, now: Situation) -> str:
        """What in the envelope is holding the vehicle back, if anything."""
        return self._limit if now.now_s - self._limit_s < NOTE_S else ""

    def remark(self, now: Situation) -> str:
        """The most important thing to add to "following"."""
        hidden = "" if now.person_in_view else "person is hidden"
        return self.limit(now) or hidden or self._note * (now.now_s - self._note_s < NOTE_S)

    def place(self, now: Situation) -> Place:
        vehicle, around = now.vehicle, now.around
        north_m, east_m, down_m = vehicle.position_at(now.now_s)
        offset_m = complex(north_m, east_m) - self._start_ne_m
        home_m = complex(*vehicle.home_ned_m[:2]) - self._start_ne_m
        home_ned_m = home_m.real, home_m.imag, vehicle.home_ned_m[2]
        return Place(
            (offset_m.real, offset_m.imag, down_m),
            *(vehicle.velocity_ned_m_s, vehicle.yaw_rad, vehicle.kind.is_copter),
            *(around.surroundings.terrain, self._guessed, around.sectors),
            Fence(home_ned_m, vehicle.fence_radius_m, vehicle.fence_height_m),
            around.unread_m,
            self._start_height_m + STEEPEST_GROUND * abs(offset_m),
        )

    def plan(self, now: Situation) -> PlanView:
        north_m, east_m, _ = self.place(now).position_ned_m
        current = now.now_s - self._estimate_s < now.limits.worker_timeout_s
        estimate = self._estimate if current else None
        person_m = complex(*estimate.position_ne_m) - self._start_ne_m if estimate else None
        return PlanView(
            aircraft=(north_m, east_m),
            heading_deg=math.degrees(now.vehicle.yaw_rad) % 360,
            leash_m=now.limits.leash_m,
            person=None if person_m is None else (person_m.real, person_m.imag),
            person_velocity=estimate.velocity_ne_m_s if estimate else None,
            obstacles=tuple(
                (
                    north_m + sector.distance_m * math.cos(sector.azimuth_rad),
                    east_m + sector.distance_m * math.sin(sector.azimuth_rad),
                )
                for sector in sorted(now.around.sectors, key=lambda one: one.distance_m)[:8]
                if not sector.is_clear
            ),
        )
