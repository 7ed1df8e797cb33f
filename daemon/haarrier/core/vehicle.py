"""A vehicle's state, and what may be asked of it, in terms that hold for every firmware."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from haarrier.core.messages import NEVER, Triple, Velocity

VALID_PULSE_US = range(801, 2200)
LISTENING = "listening for other autopilots"
LONGEST_PREDICTION_S = 1.0  # of the position, by the last velocity


@dataclass(frozen=True)
class VehicleKind:
    """What the safety rules need to know of a firmware. Modes go by the names that pilots read."""

    name: str
    start_modes: tuple[str, ...]
    """The modes that keep a position, from which following may start."""
    control_mode: str
    """The mode that flies our setpoints."""
    hold_mode: str
    """The mode that keeps the vehicle still with neither setpoints nor sticks."""
    failsafe: str
    """The mode that ends a flight."""
    is_copter: bool = True
    """Any other has no take-off, floor or climb, and goes only where its nose points."""
    needs_stream: bool = False
    """Whether setpoints must flow before the control mode is entered, and without a break while
    it lasts. After a break the autopilot fails safe, and a single setpoint would undo that."""


UNKNOWN_KIND = VehicleKind("unknown", (), "no mode", "no mode", "RTL")


class Report(Enum):
    """The things that an autopilot reports again and again."""

    HEARTBEAT = auto()
    MODE = auto()
    ATTITUDE = auto()
    POSITION = auto()
    LOCAL_POSITION = auto()
    HOME = auto()
    GPS = auto()
    ESTIMATE = auto()
    HEALTH = auto()
    BATTERY = auto()
    CHANNELS = auto()
    AIRBORNE = auto()
    DISTANCE = auto()
    TERRAIN = auto()
    SIMULATED = auto()  # which a real vehicle never sends


class Battery(NamedTuple):
    """One battery's last report. None is unknown."""

    at_s: float
    percent: int | None
    volts: float | None
    had_percent: bool


class GroundPoint(NamedTuple):
    """A point of the ground, as measured. A place is north, plus east times j."""

    at_s: float = NEVER
    place_m: complex = 0j
    height_m: float = 0.0
    """Above the take-off point."""


class ProximityPoint(NamedTuple):
    """One sector's reading, and the place that it was taken from."""

    at_s: float
    """NEVER for an invalid one, which gives only the sensor's reach."""
    from_m: complex
    azimuth_rad: float
    distance_m: float
    is_clear: bool


@dataclass
class Vehicle:
    """The vehicle as its autopilot last reported it."""

    system: int = 0
    kind: VehicleKind = UNKNOWN_KIND
    foreign: str = ""
    """What was heard instead, while no autopilot that Haarrier can fly has been."""
    doubt: str = ""
    """Why this autopilot may be another vehicle's."""
    unfit: str = ""
    """Why its parameters forbid a start."""
    heard_s: float = NEVER
    """When its last message arrived, however late that was."""
    answered_s: float = NEVER
    """When the last request that it has answered was sent."""
    delay_s: float = 0.0
    reported_s: dict[Report, float] = field(default_factory=dict)
    """When each report was last sent."""
    armed: bool = False
    mode: str = ""
    mode_imposed: bool = False
    """Whether the autopilot's own failsafe has put `mode` in place of the one last chosen."""
    on_ground: bool = True
    airborne: bool | None = None
    """Whether it is flying, and neither taking off nor landing. None if it does not say."""
    yaw_rad: float = 0.0
    position_ned_m: Triple = (0.0, 0.0, 0.0)
    """From the first fix, and down from the take-off point's height."""
    velocity_ned_m_s: Triple = (0.0, 0.0, 0.0)
    latitude_longitude_deg: tuple[float, float] | None = None
    estimate_good: bool = False
    gps_lost: bool = False
    batteries: dict[int, Battery] = field(default_factory=dict)
    fence_breached: bool = False
    fence_radius_m: float = math.inf
    fence_height_m: float = math.inf
    """From home, of a fence that the autopilot would let a setpoint cross."""
    home_ned_m: Triple = (0.0, 0.0, 0.0)
    radio_healthy: bool = False
    channels_us: tuple[int, ...] = ()
    setpoint_timeout_s: float = 3.0
    """How long it flies the last setpoint."""
    braking_m_s2: float | None = None
    """How hard it brakes then, if its parameters say."""
    take_off_m: complex = 0j
    """Where it last stood on the ground: north, plus east times j."""
    rangefinder: GroundPoint = field(default_factory=GroundPoint)
    tiles: GroundPoint = field(default_factory=GroundPoint)
    proximity: dict[tuple[int, int, bool], ProximityPoint] = field(default_factory=dict)
    """By sensor, direction and `is_clear`."""
    rangefinder_stuck: bool = False
    rangefinder_s: float = NEVER
    proximity_s: float = NEVER
    """When each last reported, even with no valid reading; of several, the one longest silent."""
    # Counted, so that a change and its undoing between two looks is still seen.
    mode_changes: int = 0
    switch_moves: int = 0
    reboots: int = 0

    def last_s(self, report: Report) -> float:
        return self.reported_s.get(report, NEVER)

    @property
    def heartbeat_s(self) -> float:
        return self.last_s(Report.HEARTBEAT)

    @property
    def pose_s(self) -> float:
        return min(self.last_s(Report.ATTITUDE), self.last_s(Report.POSITION))

    @property
    def height_m(self) -> float:
        return -self.position_ned_m[2]

    def position_at(self, time_s: float) -> Triple:
        """At speed, a report that is a little late is metres out."""
        age_s = time_s - self.reported_s.get(Report.POSITION, time_s)
        age_s = min(max(age_s, 0.0), LONGEST_PREDICTION_S)
        axes = zip(self.position_ned_m, self.velocity_ned_m_s, strict=True)
        north_m, east_m, down_m = (at_m + speed_m_s * age_s for at_m, speed_m_s in axes)
        return north_m, east_m, down_m

    def pulse_us(self, channel: int) -> int | None:
        """None for an absent channel. A lost radio leaves the values frozen."""
        pulse_us = self.channels_us[channel - 1] if 0 < channel <= len(self.channels_us) else 0
        return pulse_us if pulse_us in VALID_PULSE_US else None


@dataclass(frozen=True)
class Move:
    """An action: fly this setpoint. Where it is zero the vehicle keeps its place."""

    velocity: Velocity
    captured_ns: int = 0


@dataclass(frozen=True)
class TakeControl:
    """An action: enter the control mode."""


@dataclass(frozen=True)
class GoHome:
    """An action: enter the failsafe mode, which for a rover is to stop where it is."""


VehicleAction = Move | TakeControl | GoHome
