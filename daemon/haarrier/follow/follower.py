"""From a sighting and the vehicle's pose to a setpoint that keeps clear of the person."""

import cmath
import math
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from haarrier.camera.settings import CameraSettings
from haarrier.core.messages import (
    HOVER,
    NEVER,
    Changes,
    Inputs,
    PersonEstimate,
    Setpoint,
    Terrain,
    Velocity,
)
from haarrier.follow.clearance import keep_clear
from haarrier.follow.locator import LastSeen, PersonLocator
from haarrier.follow.pointing import Pointing
from haarrier.follow.rover import drive
from haarrier.follow.settings import FollowSettings
from haarrier.follow.smooth import STANDING_M_S, SmoothController
from haarrier.follow.target import OwnState, Target
from haarrier.follow.zones import steer_by_zones
from haarrier.safety.envelope import Coast, clamp
from haarrier.safety.settings import SafetySettings
from haarrier.safety.surroundings import READ_EVERY_S

LONGEST_STEP_S = 0.2  # a ramp does not make up for time in which nothing was sent
SPEED_IN_HAND = 1.25  # it stays high enough for this times its speed, since a climb takes time


class Tuning(NamedTuple):
    """All the settings that a setpoint depends on."""

    follow: FollowSettings
    safety: SafetySettings
    camera: CameraSettings


class Follower:
    """Control's whole decision. It starts afresh at each engagement, so the recorded inputs of
    one give its setpoints."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning, self._pointing = tuning, Pointing(tuning.camera)
        self._engaged = False
        self._forget()
        self._retune({})

    def _forget(self) -> None:
        self._smooth = SmoothController(has_gimbal=self._pointing.steerable)
        self._locator = PersonLocator()
        self._time_s, self._person = NEVER, 0
        self._last: tuple[complex, Velocity] | None = None

    def _retune(self, changes: Changes) -> None:
        def under(prefix: str) -> Changes:
            return {k.removeprefix(prefix): v for k, v in changes.items() if k.startswith(prefix)}

        self._changes = changes
        self.settings = replace(self._tuning.follow, **under("follow."))
        self.limits = replace(self._tuning.safety, **under("safety."))

    def step(self, inputs: Inputs) -> Setpoint:
        if inputs.engaged and not self._engaged:
            self._forget()
        self._engaged = inputs.engaged
        if inputs.changes != self._changes:
            self._retune(inputs.changes)
        sighting, locator = inputs.sighting, self._locator
        if sighting.person != self._person:
            self._person = sighting.person
            self._smooth = SmoothController(has_gimbal=self._pointing.steerable)
        time_s = sighting.captured_ns / 1e9
        step_s, self._time_s = time_s - self._time_s, time_s
        if step_s > self.limits.stale_s or not inputs.obeyed:
            self._last = None
        step_s = clamp(step_s, 0.0, LONGEST_STEP_S)
        seen = locator.see(
            inputs, self._pointing.camera(inputs), step_s, self.settings, self.limits
        )
        if (last := locator.last) is None or not (seen or self._bridges(last, inputs, time_s)):
            self._last = None
            return Setpoint(sighting.captured_ns, sighting.person, HOVER)

        position_ned_m = np.array(inputs.present_ned_m or inputs.position_ned_m)
        target = last.target(position_ned_m, time_s + inputs.age_s)
        place_m = complex(*position_ned_m[:2])
        terrain = self._terrain(inputs, place_m)
        own = self._own_state(inputs, terrain)
        if inputs.is_copter:
            velocity, note = self._fly(target, own, inputs, step_s, seen=seen)
        else:
            velocity, note = drive(target, own, self.settings), ""
        person_m, person_m_s = place_m + target.offset_m, target.velocity_m_s
        return Setpoint(
            sighting.captured_ns,
            sighting.person,
            velocity,
            target.range_m,
            aim=self._pointing.aim(inputs, last.middle_ned_m(time_s), last.velocity_ned_m_s),
            estimate=PersonEstimate(
                (person_m.real, person_m.imag), (person_m_s.real, person_m_s.imag), not seen
            ),
            terrain=terrain if inputs.is_copter else None,
            note=note,
        )

    def _bridges(self, last: LastSeen, inputs: Inputs, time_s: float) -> bool:
        """Whether to fly on after someone who is hidden. If both stood, a hover is as good."""
        return (
            inputs.is_copter
            and self.settings.controller == "smooth"
            and self._last is not None
            and 0 <= time_s - last.time_s <= self.limits.bridge_s
            and max(math.hypot(*last.velocity_ned_m_s[:2]), abs(self._last[0])) > 2 * STANDING_M_S
        )

    def _terrain(self, inputs: Inputs, place_m: complex) -> Terrain:
        """By the person's climb. A rangefinder knows the height below better, but not the slope
        ahead."""
        terrain, known = self._locator.footprints.below(place_m), inputs.surroundings
        if known.source == "rangefinder":
            return terrain._replace(height_m=known.terrain.height_m)
        return terrain

    def _own_state(self, inputs: Inputs, terrain: Terrain) -> OwnState:
        known, footprints = inputs.surroundings, self._locator.footprints
        roll_rad, pitch_rad, yaw_rad = inputs.present_rad or inputs.attitude_rad
        coast = Coast.of(inputs.guided_timeout_s, self.limits, inputs.braking_m_s2)
        reserve_m = 0.0
        if known.source in READ_EVERY_S:  # for the speed asked, which it may be held below
            asked_m_s = SPEED_IN_HAND * abs(self._last[0]) if self._last else 0.0
            asked_m_s = min(asked_m_s, self.limits.max_speed_m_s)
            speed_m_s = max(math.hypot(*inputs.velocity_ned_m_s[:2]), asked_m_s)
            reserve_m = coast.unseen_rise_m(speed_m_s, speed_m_s * READ_EVERY_S[known.source])
        return OwnState(
            height_m=-float((inputs.present_ned_m or inputs.position_ned_m)[2]),
            velocity_m_s=complex(*inputs.velocity_ned_m_s[:2]),
            yaw_rad=yaw_rad,
            tilt_rad=complex(-pitch_rad, roll_rad) * cmath.rect(1.0, yaw_rad),
            coast=coast,
            ground_m=max(known.terrain.height_m, terrain.height_m),
            their_ground_m=footprints.height_m,
            slopes=(complex(*known.terrain[1:]), footprints.slope),
            senses_all_round=set(known.unsensed) <= {"ahead"},
            reserve_m=reserve_m,
        )

    def _fly(
        self, target: Target, own: OwnState, inputs: Inputs, step_s: float, *, seen: bool
    ) -> tuple[Velocity, str]:
        settings, limits = self.settings, self.limits
        # Ramps begin from how the vehicle is really moving.
        last = self._last or (own.velocity_m_s, Velocity(down_m_s=inputs.velocity_ned_m_s[2]))
        if settings.controller == "zones":
            wanted, note = steer_by_zones(target, own, settings, limits.floor_m), ""
        else:
            wanted = self._smooth.steer(target, own, last, step_s, settings, limits)
            note = self._smooth.note
        velocity = keep_clear(wanted, target, own, settings)
        if velocity[:2] != wanted[:2]:
            note = "slowed, to keep clear of the person"

        # Remembered within the watchdog's limits, or the ramps would wind up beyond them.
        most_m_s = limits.max_speed_m_s if seen else min(limits.max_speed_m_s, abs(last[0]))
        speed_m_s = math.hypot(*velocity[:2])
        share = most_m_s / speed_m_s if speed_m_s > most_m_s else 1.0
        turn_rad_s = math.radians(limits.max_yaw_rate_deg_s)
        velocity = Velocity(
            velocity.forward_m_s * share,
            velocity.right_m_s * share,
            clamp(velocity.down_m_s, -limits.max_climb_m_s, limits.max_climb_m_s),
            clamp(velocity.yaw_rate_rad_s, -turn_rad_s, turn_rad_s),
        )
        self._last = own.over_ground_m_s(velocity), velocity
        return velocity, note
