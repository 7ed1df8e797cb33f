"""A multirotor's response to velocity commands, fitted to traces of each firmware's own simulator.

On each axis the command is limited in its rate of change and then lagged by a second-order system.
The airframe tilts to make its acceleration and to lean into the air, as far as it may lean.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haarrier.core.messages import Velocity
from haarrier.follow.geometry import Attitude, Pose, Vector, wrap_rad
from haarrier.sim.landscape import LEVEL, WALL_HEIGHT_M, Landscape

GRAVITY_M_S2 = 9.80665
LONGEST_STEP_S = 0.01  # well inside the fastest axis's time constant


class Axis(NamedTuple):
    """How one velocity answers its command."""

    slew_per_s: float
    frequency_rad_s: float
    damping: float
    shortfall: float = 0.0
    """The share of a step that is at first not flown, until an integrator has made it up."""
    tail_s: float = 1.0


@dataclass(frozen=True)
class Dynamics:
    """One firmware's flying qualities."""

    horizontal: Axis
    vertical: Axis
    yaw: Axis
    drag_per_s: float
    drag_per_m: float = 0.0
    """The part of the drag that goes as the square of the airspeed."""


DYNAMICS = {
    "4.6.2": Dynamics(Axis(2.5, 5.0, 1.0), Axis(3.25, 2.7, 0.6), Axis(4.7, 6.0, 0.45), 0.3, 0.0243),
    "3.5.5": Dynamics(Axis(3.0, 1.0, 0.40), Axis(4.75, 5.5, 0.55), Axis(4.7, 3.9, 0.25), 0.65),
    "px4": Dynamics(
        Axis(12.0, 6.0, 1.3, 0.3, 9.0),
        Axis(12.0, 8.0, 1.0, 0.1, 4.0),
        Axis(4.0, 10.0, 1.7, 0.1, 4.0),
        1.0,
    ),
}


class Airframe:
    """A multirotor in a landscape. Its vectors of four are north, east, down and yaw."""

    def __init__(
        self, dynamics: Dynamics, height_m: float = 0.0, landscape: Landscape = LEVEL
    ) -> None:
        axes = (dynamics.horizontal, dynamics.horizontal, dynamics.vertical, dynamics.yaw)
        self.slew_per_s, self._frequency, self._damping, *tail = np.array(axes).T
        self._shortfall, self._tail_s = tail
        self.dynamics, self.landscape = dynamics, landscape
        self.steepest_rad = math.radians(30)
        """ANGLE_MAX, which is what limits its speed."""
        self.position = np.array([0.0, 0.0, -height_m, 0.0])
        self.rate = np.zeros(4)
        self.command = np.zeros(4)
        self.wind_ned_m_s = np.zeros(2)
        self._slewed, self._made_up = np.zeros(4), np.zeros(4)
        self._acceleration = np.zeros(4)

    def fly(self, velocity: Velocity) -> None:
        """As in the autopilot, a body-frame command is turned by the heading once, on receipt."""
        north, east, _ = Attitude(yaw_rad=self.position[3]).body_to_ned() @ velocity[:3]
        self.command = np.array([north, east, velocity.down_m_s, velocity.yaw_rate_rad_s])

    def advance(self, time_s: float) -> None:
        steps = max(math.ceil(time_s / LONGEST_STEP_S), 1)
        step_s, from_north_m = time_s / steps, self.position[0]
        most_m_s2 = GRAVITY_M_S2 * math.tan(self.steepest_rad)
        self._made_up += (self.command - self._made_up) * np.minimum(time_s / self._tail_s, 1)
        wanted = self.command - self._shortfall * (self.command - self._made_up)
        for _ in range(steps):
            change = wanted - self._slewed
            size = np.abs(change)
            size[:2] = math.hypot(change[0], change[1])
            most = self.slew_per_s * step_s
            self._slewed += change * most / np.maximum(size, most)
            pull = self._frequency * (self._slewed - self.rate)
            jerk = self._frequency * (pull - 2 * self._damping * self._acceleration)
            self._acceleration += jerk * step_s
            north, east = self._push_m_s2()
            over = 1 - most_m_s2 / max(math.hypot(north, east), most_m_s2)
            self._acceleration[0] -= over * north
            self._acceleration[1] -= over * east
            self.rate += self._acceleration * step_s
            self.position += self.rate * step_s
        ground_m = -self.landscape.height_m(self.position[0])
        if self.position[2] >= ground_m and self.command[2] >= 0:
            self.position[2] = ground_m
            self.rate[:] = self._acceleration[:] = 0.0
        wall_m = self.landscape.wall_north_m
        if from_north_m <= wall_m < self.position[0] and -self.position[2] < WALL_HEIGHT_M:
            self.position[0], self.rate[0], self._acceleration[0] = wall_m, 0.0, 0.0

    def _push_m_s2(self) -> tuple[float, float]:
        """What its lean must give, north and east: the acceleration, and the drag."""
        north, east = (self.rate[:2] - self.wind_ned_m_s).tolist()
        per_s = self.dynamics.drag_per_s + self.dynamics.drag_per_m * math.hypot(north, east)
        return self._acceleration[0] + per_s * north, self._acceleration[1] + per_s * east

    @property
    def velocity_ned_m_s(self) -> Vector:
        return self.rate[:3].copy()

    @property
    def pose(self) -> Pose:
        yaw_rad = wrap_rad(self.position[3])
        north, east = self._push_m_s2()
        forward = north * math.cos(yaw_rad) + east * math.sin(yaw_rad)
        right = east * math.cos(yaw_rad) - north * math.sin(yaw_rad)
        pitch_rad = -math.atan(forward / GRAVITY_M_S2)
        roll_rad = math.atan(right * math.cos(pitch_rad) / GRAVITY_M_S2)
        return Pose(self.position[:3].copy(), Attitude(roll_rad, pitch_rad, yaw_rad))
