"""The controller, the envelope and the airframe in one loop, as fast as the processor allows."""

import dataclasses
import math
from collections import deque

from msgspec.structs import replace

from haarrier.autopilot.sensors import SensorReader
from haarrier.camera.mounts.kinds import MOUNTS
from haarrier.camera.settings import CameraSettings
from haarrier.core.messages import HOVER, NEVER, Changes, Inputs, Setpoint
from haarrier.core.sighting import Sighting
from haarrier.core.vehicle import Vehicle
from haarrier.follow.follower import Follower, Tuning
from haarrier.follow.geometry import Pose
from haarrier.follow.settings import FollowSettings
from haarrier.safety.guidance import Guidance
from haarrier.safety.settings import SafetySettings
from haarrier.safety.situation import Situation
from haarrier.sim.airframe import DYNAMICS, GRAVITY_M_S2, Airframe, Dynamics
from haarrier.sim.copter import FACTORY_PARAMETERS
from haarrier.sim.gimbal import SimulatedGimbal
from haarrier.sim.landscape import LEVEL, Landscape
from haarrier.sim.scenarios import RACER_NORTH_M
from haarrier.sim.sensors import SimulatedSensors

TAKE_OFF_M, LOWEST_TAKE_OFF_M = 3.2, 2.0
HEIGHT_PER_HEADWIND_S = 0.11
SENSORS_S = 0.2


def take_off_m(wind_m_s: float, from_deg: float, dynamics: Dynamics) -> float:
    """Leaning into the wind tips a fixed camera. This is a height from which the person shows."""
    headwind_m_s = wind_m_s * math.cos(math.radians(from_deg))
    lean = max(dynamics.drag_per_s * headwind_m_s / GRAVITY_M_S2, 0.0)
    head_shows_m = LOWEST_TAKE_OFF_M + RACER_NORTH_M * lean
    return max(TAKE_OFF_M + HEIGHT_PER_HEADWIND_S * headwind_m_s, head_shows_m)


class Lockstep:
    """A drone in simulated time. Render from `pose` at `time_s`, and hand `step` the sighting."""

    def __init__(
        self,
        firmware: str = "4.6.2",
        guided_timeout_s: float = 0.5,
        fps: float = 30.0,
        settings: FollowSettings | None = None,
        limits: SafetySettings | None = None,
        camera: CameraSettings | None = None,
        landscape: Landscape = LEVEL,
        *,
        rangefinder: bool = False,
        proximity: bool = False,
    ) -> None:
        """The camera's settings give it its gimbal and its delay."""
        camera = camera or CameraSettings()
        # The link's position reference makes up any shortfall of the firmware's own.
        horizontal = DYNAMICS[firmware].horizontal._replace(shortfall=0.0)
        dynamics = dataclasses.replace(DYNAMICS[firmware], horizontal=horizontal)
        self.airframe = Airframe(dynamics, TAKE_OFF_M, landscape)
        self.sensors = SimulatedSensors(self.airframe)
        steerable = MOUNTS[camera.mount].steerable
        self.gimbal = SimulatedGimbal(-math.radians(camera.tilt_deg)) if steerable else None
        self.time_s = 0.0
        self._period_s = 1 / fps
        self._delayed_frames = round(camera.latency_s * fps)
        self._on_the_way = deque[Inputs]()
        self.changes: Changes = {}
        """As from an operator, in flight."""
        self._fitted, self._read_s = (rangefinder, proximity), NEVER
        limits = limits or SafetySettings()
        vehicle = Vehicle(on_ground=False, setpoint_timeout_s=guided_timeout_s)
        if stated_cm_s2 := FACTORY_PARAMETERS.get(firmware, {}).get("WPNAV_ACCEL"):
            vehicle.braking_m_s2 = stated_cm_s2 / 100
        self._now, self._reader = Situation(0.0, limits, vehicle), SensorReader(vehicle)
        self._guidance = Guidance()
        self._follower = Follower(Tuning(settings or FollowSettings(), limits, camera))

    @property
    def remark(self) -> str:
        """What the watchdog would add to "following"."""
        return self._guidance.remark(self._now)

    def blow(self, wind_m_s: float, from_deg: float) -> None:
        """Before the start. With a fixed camera, the pilot then picks a height to suit."""
        from_rad = math.radians(from_deg)
        self.airframe.wind_ned_m_s[:] = (
            -wind_m_s * math.cos(from_rad),
            -wind_m_s * math.sin(from_rad),
        )
        if not self.gimbal:
            self.airframe.position[2] = -take_off_m(wind_m_s, from_deg, self.airframe.dynamics)

    @property
    def pose(self) -> Pose:
        """Of what the lens is fixed to: the gimbal if there is one, or else the airframe."""
        pose = self.airframe.pose
        return pose._replace(attitude=self.gimbal.attitude) if self.gimbal else pose

    def step(self, sighting: Sighting, *, engaged: bool = True) -> Setpoint:
        """Gives the answer to the frame that arrives now: after the camera's delay, and one
        frame more, which stands for the work on it."""
        position, attitude = self.airframe.pose
        gimbal_rad = self.gimbal.attitude if self.gimbal else None
        exposed = Inputs(
            sighting, tuple(position), attitude, (0, 0, 0), self._now.vehicle.setpoint_timeout_s
        )
        self._on_the_way.append(replace(exposed, gimbal_rad=gimbal_rad))
        self.airframe.advance(self._period_s)
        self.time_s += self._period_s
        position, attitude = self.airframe.pose
        if self.gimbal:
            self.gimbal.advance(self._period_s, attitude.yaw_rad)
        if len(self._on_the_way) <= self._delayed_frames:
            return Setpoint(sighting.captured_ns, sighting.person, HOVER)

        self._report()
        inputs = replace(
            self._on_the_way.popleft(),
            velocity_ned_m_s=tuple(self.airframe.velocity_ned_m_s),
            obeyed=engaged,
            age_s=(self._delayed_frames + 1) * self._period_s,
            present_ned_m=tuple(position),
            present_rad=attitude,
            surroundings=self._now.around.surroundings,
            changes=self.changes,
            braking_m_s2=self._now.vehicle.braking_m_s2,
        )
        setpoint = self._follower.step(inputs)
        if engaged:
            self._now.sighting = inputs.sighting
            wanted = self._guidance.wanted(setpoint, self._now)
            self.airframe.fly(self._guidance.confined(wanted, self._now))
            if self.gimbal and setpoint.aim:
                self.gimbal.point(setpoint.aim)
        return setpoint

    def _report(self) -> None:
        """To the watchdog's side, as the autopilot would."""
        now, (position, attitude) = self._now, self.airframe.pose
        vehicle, now.now_s = now.vehicle, self.time_s
        vehicle.position_ned_m, vehicle.yaw_rad = tuple(position.tolist()), attitude.yaw_rad
        vehicle.velocity_ned_m_s = tuple(self.airframe.velocity_ned_m_s.tolist())
        if self.time_s - self._read_s >= SENSORS_S:
            self._read_s, (rangefinder, proximity) = self.time_s, self._fitted
            messages = self.sensors.proximity_messages() if proximity else []
            for message in messages + [self.sensors.rangefinder_message()] * rangefinder:
                self._reader.distance(message, attitude[:2], self.time_s)
        now.around.update(vehicle, self.time_s)
