"""The smooth controller: fly the person's own velocity, plus what it takes to keep the shot."""

import cmath
import math

from haarrier.core.messages import Velocity
from haarrier.follow import framing
from haarrier.follow.clearance import CROWN_M
from haarrier.follow.fixed_view import FixedView
from haarrier.follow.settings import FollowSettings
from haarrier.follow.shots import SHOTS, Shot, Vantage, towline_m_s
from haarrier.follow.target import OwnState, Target, along
from haarrier.safety.envelope import clamp
from haarrier.safety.settings import SafetySettings

STANDING_M_S = 0.25  # a box's noise looks like this speed. From twice it, all is fed forward.
CLIMB_NOISE_M_S = 0.08
CLIMB_AHEAD_S = 2.0  # of their climb is kept in hand above the clearance
COURSE_M = 1.0  # the person's course is their direction over about this distance
CATCH_UP_M_S = 2.5  # the most that is added to their speed; an unreachable command stops late
NEAR_ENOUGH, TOO_NEAR_GAIN = 0.03, 1.0  # nearer by more than this share, it backs off the harder
SWING_M_S, SWING_SHARE = 1.2, 0.25  # the fastest way round them: this, plus a share of their speed
DAMPING = 0.3  # of the difference between the wanted velocity and the real one
NOISE_M_S, NOISE_PER_S = 0.12, 0.015  # of the wanted velocity: this, and this times the range
CALM_S = 0.7
AUTOPILOT_LAG_S = 0.6  # from a setpoint to that velocity
WINDUP_M_S = 3.0  # how far a command may run ahead of the vehicle

REACTION_S = 0.7  # until the estimate shows that someone has stopped
ASIDE_M = 5.5  # off their track, where the vehicle could not stop this far short of them
MOST_ASIDE = 0.7  # of the stand-off
ASIDE_OVER_M = 3.0  # of stopping distance, over which it moves out and up

GIMBAL_LOOKS_DOWN_RAD = math.radians(20)  # at their middle, where no height is asked
SPARE_M = 0.5  # above the overflight height, so that noise does not trip the rule
HEIGHT_NOTED_M, NOTED = 1.0, 1.1  # from so far off the height or the distance, it says why
DRIFT_BACK_M_S = 0.3
ROOMY_M = 6.0  # from here a fixed camera keeps a walker who turns back, with the usual braking

CENTRED_RAD = math.radians(3)
CLIMB_RAMP_PER_S = 1.5  # of the fastest climb
YAW_RAMP_RAD_S2 = 3.0
BLIND_RESUMED = 0.7  # of the blind speed: a shot that was given up is flown again below this


class SmoothController:
    """Keeps the distance along the line of sight, and leaves the way round to the shot."""

    def __init__(self, *, has_gimbal: bool) -> None:
        self._view = None if has_gimbal else FixedView()
        self._course = self._wanted_m_s = 0j
        self._too_fast_to_fly_blind = False
        self.note = ""
        """Why the shot is not as asked."""

    def steer(
        self,
        target: Target,
        own: OwnState,
        last: tuple[complex, Velocity],
        step_s: float,
        settings: FollowSettings,
        limits: SafetySettings,
    ) -> Velocity:
        """`last` is the last command: over the ground, and as it was sent."""
        self.note = ""
        theirs_m_s = target.velocity_m_s * _unless_noise(abs(target.velocity_m_s), STANDING_M_S)
        speed_m_s = abs(theirs_m_s)
        if speed_m_s:
            turned = min(speed_m_s * step_s / COURSE_M, 1.0)
            self._course += (theirs_m_s / speed_m_s - self._course) * turned
        self._course = self._course or target.toward  # until they move, they face away
        if self._view:
            self._view.update(own, step_s)
        standoff_m = self._standoff_m(target, own, settings, limits.floor_m)
        passing = self._passing(speed_m_s, target, own, standoff_m, settings)
        shot = self._shot(speed_m_s, own, settings, limits)

        wanted_m_s = 0j
        # Below the floor the watchdog allows only a climb, and the ramp must not run on meanwhile.
        if shot.swing_m_s and own.height_m - own.ground_m >= limits.floor_m:
            vantage = Vantage(
                angle_rad=cmath.phase(-target.toward / self._course),
                range_m=target.range_m,
                speed_m_s=speed_m_s,
                aside_rad=math.asin(min(passing * ASIDE_M / standoff_m, MOST_ASIDE)),
                bearing_rad=math.radians(settings.bearing_deg),
                orbit_m_s=settings.orbit_m_s,
            )
            may_cross = target.below_m * target.nearest >= settings.clearance_m
            swing_m_s = shot.swing_m_s(vantage) if may_cross else towline_m_s(vantage)
            circles = swing_m_s != towline_m_s(vantage)
            wanted_m_s = _station(
                target, theirs_m_s, swing_m_s, standoff_m, settings, limits, circles=circles
            )
            wanted_m_s = self._calmed(wanted_m_s, target.range_m, step_s)
            wanted_m_s += DAMPING * (wanted_m_s - own.velocity_m_s)

        last_m_s, before = last
        change_m_s = _limited(wanted_m_s - last_m_s, settings.acceleration_m_s2 * step_s)
        if self._view and step_s:
            change_m_s = step_s * self._view.allowed(change_m_s / step_s, target, own, last_m_s)
        ahead_m_s = _limited(last_m_s + change_m_s - own.velocity_m_s, WINDUP_M_S)
        velocity_m_s = own.velocity_m_s + ahead_m_s

        rise_m = own.rise_m(theirs_m_s if shot.swing_m_s else 0j) + own.rise_m(velocity_m_s) / 2
        sinks_m = [
            self._sink_m(target, own, shot, wanted_m_s, settings),
            framing.most_sink_m(own, limits.floor_m) - rise_m,
        ]
        if shot.leaves_their_trail:  # they may walk up to the ground below it
            head_m = own.ground_m + rise_m + target.tall_m
            sinks_m.append(own.height_m - head_m - framing.least_below_m(target, settings))
        climb_m_s = 0.0
        if shot.swing_m_s:  # it will be over the ground that they are on, and may pass them
            sinks_m.append(own.height_m - own.their_ground_m - limits.floor_m)
            overflight_m = settings.overflight_m / target.nearest + rise_m + SPARE_M
            sinks_m.append(target.below_m - passing * overflight_m)
            climb_m_s = target.climb_m_s * _unless_noise(target.climb_m_s, CLIMB_NOISE_M_S)
        down_m_s = settings.height_gain_per_s * min(sinks_m) - climb_m_s

        body_m_s = velocity_m_s / own.nose
        turn_rad_s = _turn_rad_s(target, own, standoff_m, settings)
        return Velocity(
            body_m_s.real,
            body_m_s.imag,
            _ramp(down_m_s, before.down_m_s, CLIMB_RAMP_PER_S * limits.max_climb_m_s * step_s),
            _ramp(turn_rad_s, before.yaw_rate_rad_s, YAW_RAMP_RAD_S2 * step_s),
        )

    def _standoff_m(
        self, target: Target, own: OwnState, settings: FollowSettings, floor_m: float
    ) -> float:
        """The setting, or as much more as a fixed camera needs."""
        if not self._view:
            return settings.standoff_m
        standoff_m = framing.standoff_m(target, own, settings, floor_m)
        braked_m = min(settings.standoff_m, ROOMY_M) + framing.slow_braking_m(own)
        if braked_m > NOTED * standoff_m:
            self.note = "hanging back: the autopilot brakes gently"
        standoff_m = max(standoff_m, braked_m)
        shows_m = self._view.shows_from_m(target, own, settings)
        if shows_m > NOTED * standoff_m:
            self.note = "hanging back: the wind tips the camera up"
        # Backing off tips it further still, so that is done slowly.
        drift_m = DRIFT_BACK_M_S / settings.range_gain_per_s
        return max(standoff_m, min(shows_m, target.range_m + drift_m))

    def _calmed(self, wanted_m_s: complex, range_m: float, step_s: float) -> complex:
        """A change as small as the noise is taken slowly, and a large one at once. The vehicle
        tilts to make each change, and noise would otherwise rock the picture."""
        change_m_s = wanted_m_s - self._wanted_m_s
        surprise = abs(change_m_s) / (NOISE_M_S + NOISE_PER_S * range_m)
        self._wanted_m_s += change_m_s * min((1 + surprise**2) * step_s / CALM_S, 1.0)
        return self._wanted_m_s

    @staticmethod
    def _passing(
        speed_m_s: float, target: Target, own: OwnState, standoff_m: float, settings: FollowSettings
    ) -> float:
        """From 0, where it could stop well short of the person, to 1, where it would pass them."""
        if not settings.overflight_m:
            return 0.0
        stopping_m = own.coast.distance_m(speed_m_s) + speed_m_s * (REACTION_S + target.age_s)
        return clamp((stopping_m - max(standoff_m - ASIDE_M, 1.0)) / ASIDE_OVER_M, 0.0, 1.0)

    def _shot(
        self, speed_m_s: float, own: OwnState, settings: FollowSettings, limits: SafetySettings
    ) -> Shot:
        """The one asked for, unless it would mean flying blind faster than the watchdog allows."""
        shot = SHOTS[settings.shot]
        share = BLIND_RESUMED if self._too_fast_to_fly_blind else 1.0
        self._too_fast_to_fly_blind = (
            shot.leaves_their_trail
            and not own.senses_all_round
            and speed_m_s > share * limits.blind_speed_m_s
        )
        if self._too_fast_to_fly_blind:
            self.note = f"tracing: too fast for {settings.shot} with no sensor all round"
            return SHOTS["trace"]
        return shot

    def _sink_m(
        self,
        target: Target,
        own: OwnState,
        shot: Shot,
        wanted_m_s: complex,
        settings: FollowSettings,
    ) -> float:
        """To the height that is asked for, or else to the one that frames the person."""
        least_m = framing.least_below_m(target, settings)
        least_m += CLIMB_AHEAD_S * max(target.climb_m_s - CLIMB_NOISE_M_S / 2, 0.0)
        ground_m = max(own.ground_m, own.their_ground_m) if shot.swing_m_s else own.ground_m
        asked_m = target.below_m - (own.height_m - ground_m - settings.height_m)
        if not shot.swing_m_s:
            return target.below_m - max(asked_m if settings.height_m else target.below_m, least_m)
        if not self._view:
            aim_m = settings.standoff_m * math.tan(GIMBAL_LOOKS_DOWN_RAD) - target.tall_m / 2
            return target.below_m - max(asked_m if settings.height_m else aim_m, least_m)
        safe_m = settings.clearance_m + CROWN_M
        if along(wanted_m_s, target.toward) < -STANDING_M_S:
            least_m = safe_m  # it is not approaching, and backing away tips the camera up
        framed_m = self._view.below_m(
            target, own, wanted_m_s, asked_m if settings.height_m else None, least_m
        )
        if settings.height_m and abs(framed_m - asked_m) > HEIGHT_NOTED_M and not self.note:
            self.note = "height is set by the fixed camera's view"
        # Whatever the picture needs, they must be able to walk under it if the board dies.
        return target.below_m - max(framed_m, safe_m)


def _station(
    target: Target,
    theirs_m_s: complex,
    swing_m_s: float,
    standoff_m: float,
    settings: FollowSettings,
    limits: SafetySettings,
    *,
    circles: bool,
) -> complex:
    """The velocity that keeps the shot. Where speed is short, the distance has the first claim."""
    theirs = theirs_m_s / target.toward  # along the line of sight, and to its right
    fastest_m_s = max(SWING_M_S + SWING_SHARE * abs(theirs), abs(settings.orbit_m_s))
    # It may always give up their sideways speed, as a towline does.
    swing_m_s = clamp(swing_m_s, min(-fastest_m_s, theirs.imag), max(fastest_m_s, theirs.imag))
    error_m = target.range_m - standoff_m
    error_m += TOO_NEAR_GAIN * min(error_m + NEAR_ENOUGH * standoff_m, 0.0)
    closing_m_s = settings.range_gain_per_s * error_m
    if circles:  # a vehicle that lags its setpoint goes wide
        closing_m_s += AUTOPILOT_LAG_S * swing_m_s**2 / standoff_m
    top_m_s = limits.max_speed_m_s
    radial_m_s = theirs.real + clamp(closing_m_s, -CATCH_UP_M_S, CATCH_UP_M_S)
    radial_m_s = clamp(radial_m_s, -top_m_s, top_m_s)
    left_m_s = math.sqrt(top_m_s**2 - radial_m_s**2)
    return complex(radial_m_s, clamp(theirs.imag - swing_m_s, -left_m_s, left_m_s)) * target.toward


def _turn_rad_s(
    target: Target, own: OwnState, standoff_m: float, settings: FollowSettings
) -> float:
    bearing_rad = own.bearing_rad(target)
    crossing_m_s = ((target.velocity_m_s - own.velocity_m_s) / target.toward).imag
    turn_rad_s = settings.yaw_gain_per_s * bearing_rad
    turn_rad_s += crossing_m_s / max(target.range_m, standoff_m / 3)
    if abs(bearing_rad) > CENTRED_RAD and turn_rad_s * bearing_rad < 0:
        return 0.0  # never turn away from someone on a guess at their speed
    return turn_rad_s


def _unless_noise(size: float, noise: float) -> float:
    return clamp(size / noise - 1, 0.0, 1.0)


def _limited(vector: complex, most: float) -> complex:
    return vector if abs(vector) <= most else vector * most / abs(vector)


def _ramp(wanted: float, before: float, most: float) -> float:
    return clamp(wanted, before - most, before + most)
