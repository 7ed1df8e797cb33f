"""The values that pass between workers. Every time is on the monotonic clock."""

import math
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple

import msgspec

from haarrier.core.sighting import Sighting

NEVER = -math.inf
"""The time of something that has not happened, so that its age is infinite."""

Pair = tuple[float, float]
Triple = tuple[float, float, float]
Changes = dict[str, float | str]
"""Settings that were changed during a run, by their dotted names."""


class Command(IntEnum):
    """What an operator asks for. Its number is `param1` of the MAVLink command."""

    STOP = 0
    START = 1
    PAUSE = 2


class State(StrEnum):
    """A state of the safety machine."""

    IDLE = "idle"
    STARTING = "starting"  # the control mode is asked for, and no heartbeat has shown it yet
    FOLLOWING = "following"
    PAUSED = "paused"
    HANDOVER = "handover"  # following is over, and it hovers until the pilot takes it
    CLIMBING = "climbing"
    ENDING = "ending"  # RTL is due, and no heartbeat has shown it yet
    RETURNING = "returning"  # the autopilot has it from here
    STOPPED = "stopped"  # the same for a rover, which holds where it is

    @property
    def engaged(self) -> bool:
        return self not in (State.IDLE, State.RETURNING, State.STOPPED)

    @property
    def may_choose(self) -> bool:
        """Whether the operator can choose another person."""
        return not self.engaged or self in (State.PAUSED, State.HANDOVER)


class Velocity(NamedTuple):
    """A velocity and turn rate in the level body frame. Positive yaw turns right."""

    forward_m_s: float = 0.0
    right_m_s: float = 0.0
    down_m_s: float = 0.0
    yaw_rate_rad_s: float = 0.0


HOVER = Velocity()


class Aim(NamedTuple):
    """Where a gimbal is to point the camera: up from the horizon, and clockwise from north."""

    pitch_rad: float
    yaw_rad: float


class Terrain(NamedTuple):
    """The ground below the vehicle, as a plane."""

    height_m: float = 0.0
    """Above the take-off point."""
    rise_north: float = 0.0
    rise_east: float = 0.0
    """In metres for each metre."""


class PersonEstimate(msgspec.Struct, frozen=True):
    """Where control takes the person to be, in the frame of the vehicle's position."""

    position_ne_m: Pair
    velocity_ne_m_s: Pair
    predicted: bool = False
    """They are hidden, and this is where their last velocity would have taken them."""


class Setpoint(msgspec.Struct, frozen=True, tag=True):
    """What control asks for, having seen `person` in the frame exposed at `captured_ns`."""

    captured_ns: int
    person: int
    velocity: Velocity
    range_m: float | None = None
    aim: Aim | None = None
    """None leaves a gimbal where it is."""
    estimate: PersonEstimate | None = None
    terrain: Terrain | None = None
    """By the person's own climb. It can raise the watchdog's floor, and never lower it."""
    note: str = ""
    """Why the shot is not as asked, for the operator."""


class Packet(msgspec.Struct, frozen=True, tag=True):
    """One MAVLink message as bytes, on its way between workers."""

    at_s: float
    data: bytes


class MotionReport(msgspec.Struct, frozen=True):
    """One report of the vehicle's roll, pitch and yaw; of its north, east and down from the
    take-off height; or of a gimbal camera's roll, pitch and yaw, from the horizon and north."""

    kind: Literal["attitude", "position", "gimbal"]
    at_s: float
    value: Triple
    per_second: Triple


GroundSource = Literal["take-off", "rangefinder", "tiles"]


class Surroundings(msgspec.Struct, frozen=True):
    """What the watchdog knows of the ground and of obstacles."""

    terrain: Terrain = Terrain()
    """What its floor rests on."""
    source: GroundSource = "take-off"
    """With `take-off` nothing measures the ground, which is taken to be no lower than there."""
    unsensed: tuple[str, ...] = ("ahead", "right", "behind", "left")
    """The sides on which no proximity sensor looks."""


class Inputs(msgspec.Struct, frozen=True):
    """All that control knew when it made one setpoint. The pose is at the moment of exposure."""

    sighting: Sighting
    position_ned_m: Triple
    attitude_rad: Triple
    velocity_ned_m_s: Triple
    guided_timeout_s: float
    engaged: bool = True
    obeyed: bool = True
    is_copter: bool = msgspec.field(default=True, name="flies")  # its name in flight records
    changes: Changes = {}
    gimbal_rad: Triple | None = None
    """The camera's own roll, pitch and yaw, if a gimbal has reported them for that moment."""
    age_s: float = 0.0
    """From the exposure to this decision: the camera's delay, and the work on the frame."""
    present_ned_m: Triple | None = None
    present_rad: Triple | None = None
    """The vehicle's position and attitude `age_s` after the exposure."""
    surroundings: Surroundings = Surroundings()
    braking_m_s2: float | None = None
    """By the autopilot's parameters, if they say."""


class Step(msgspec.Struct, frozen=True):
    """One decision of control, with its inputs, as a flight record stores it."""

    at_s: float
    number: int
    inputs: Inputs
    setpoint: Setpoint


class Heartbeat(msgspec.Struct, frozen=True):
    """A worker's sign of life. It sends the first when it is ready."""

    pid: int
    at_s: float
    progress_s: float
    """The exposure time of the newest frame whose work it has finished."""
    note: str = ""


class PlanView(msgspec.Struct, frozen=True):
    """The flight from above, in metres north and east of where following began."""

    aircraft: Pair
    heading_deg: float
    leash_m: float
    person: Pair | None = None
    person_velocity: Pair | None = None
    obstacles: tuple[Pair, ...] = ()


class Status(msgspec.Struct, frozen=True):
    """The watchdog's view, for the other workers and for `haarrier status`."""

    at_s: float
    state: State
    reason: str
    system: int = 0
    """The autopilot's system id; 0 until it is heard."""
    flight_mode: str | None = None
    armed: bool = False
    battery_percent: int | None = None
    height_m: float | None = None
    latitude_longitude_deg: tuple[float, float] | None = None
    range_m: float | None = None
    guided_timeout_s: float = 3.0
    is_copter: bool = msgspec.field(default=True, name="flies")  # its name in flight records
    obeyed: bool = False
    """Whether control's setpoints are being flown."""
    commanded_s: float = msgspec.field(default=0.0, name="ordered_s")  # likewise
    """When anyone last gave a command, even a refused one, or the pilot changed the mode."""
    doubt: str = ""
    """Why the autopilot may be another vehicle's."""
    take_off_altitude_m: float | None = None
    """Above sea level."""
    surroundings: Surroundings = Surroundings()
    plan: PlanView | None = None
    stop_leads_to: Literal["home", "hover"] = "home"
    ending: str = ""
    """Why the flight is ending, or why the last one ended."""
    autopilot_silent: bool = False
    """If so, what is said of the vehicle is old, and no command is sent to it."""
    firmware: str = ""
    braking_m_s2: float | None = None
    """By the autopilot's parameters, if they say."""
