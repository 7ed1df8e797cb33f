"""The simulated camera: renders the scene from the vehicle's pose, at `camera.fps`."""

import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

from haarrier.camera.mounts.kinds import MOUNTS
from haarrier.camera.settings import RING_SCHEME, CameraSettings
from haarrier.core.frame import Frame
from haarrier.follow.geometry import Attitude, Optics, Pose, Vector, wrap_rad
from haarrier.ipc.frames import FrameSender
from haarrier.sim.loop import Loop
from haarrier.sim.scenarios import Scenario
from haarrier.sim.scene import RenderedScene
from haarrier.sim.station import Station
from haarrier.sim.stereo import StereoScene

RENDER_NS = 12_000_000
KEPT = 18_000  # ten minutes, at 30 frames a second


def optics_of(camera: CameraSettings) -> Optics:
    """On a gimbal the lens has no tilt of its own, since each pose has the gimbal's attitude."""
    tilt_deg = 0.0 if MOUNTS[camera.mount].steerable else camera.tilt_deg
    return Optics(camera.width, camera.height, camera.horizontal_fov_deg, tilt_deg)


@dataclass(frozen=True)
class RenderedFrame:
    """The truth about one frame. It is for scoring, and goes to no worker."""

    captured_ns: int
    time_s: float
    pose: Pose
    person_ned_m: Vector

    @property
    def range_m(self) -> float:
        return float(np.hypot(*(self.person_ned_m - self.pose.position_ned_m)[:2]))


class Outlet(Protocol):
    """A way for rendered frames to reach the daemon."""

    source: str
    """What the daemon is given as `camera.source`."""

    def send(self, frame: Frame) -> None: ...


class RingOutlet:
    """A ring in `folder`, on which each frame comes the camera's delay after its exposure."""

    def __init__(self, folder: Path, camera: CameraSettings) -> None:
        self.source = f"{RING_SCHEME}{folder}"
        self._frames, self._camera, self._held = FrameSender(folder), camera, deque[Frame]()

    def send(self, frame: Frame) -> None:
        self._held.append(frame)
        due_s = frame.time_s - self._camera.latency_s + 0.5 / self._camera.fps
        while self._held and self._held[0].time_s <= due_s:
            self._frames.send(self._held.popleft())


class SimulatedCamera(Loop):
    """A camera in real time. A frame is rendered a little ahead and released at its exposure, so
    the renderer's own work is not counted as the daemon's. If it runs late, the lateness is."""

    def __init__(
        self,
        outlet: Outlet,
        scenario: Scenario,
        camera: CameraSettings,
        station: Station,
        baseline_m: float = 0.0,
    ) -> None:
        """With a baseline, it is a side-by-side stereo camera."""
        optics, self._period_ns = optics_of(camera), round(1e9 / camera.fps)
        stereo = StereoScene(scenario, optics, baseline_m) if baseline_m else None
        self.scene = stereo or RenderedScene(scenario, optics)
        self._render = stereo.render_pair if stereo else self.scene.render
        self.shots = deque[RenderedFrame](maxlen=KEPT)
        self.began_s: float | None = None
        """When the scenario's clock was started."""
        self.held_s = float("inf")
        """The scenario's time stops here."""
        self.stalled = self.frozen = False
        self._scenario, self._station = scenario, station
        self._outlet = outlet
        self._origin = Pose(np.zeros(3), Attitude())
        self._frame: Frame | None = None
        self._due_ns = 0

    def put_scene_ahead(self, height_m: float | None = None) -> None:
        """Move the scene's origin under the vehicle, and with `height_m` its ground as well."""
        if pose := self._station.pose_at(time.monotonic()):
            north_m, east_m, down_m = pose.position_ned_m
            ground_m = 0.0 if height_m is None else down_m + height_m
            heading = Attitude(yaw_rad=self._station.vehicle.yaw_rad)
            self._origin = Pose(np.array([north_m, east_m, ground_m]), heading)

    def _in_scene(self, pose: Pose) -> Pose:
        origin_m, heading = self._origin
        position_m = heading.body_to_ned().T @ (pose.position_ned_m - origin_m)
        position_m[2] = min(position_m[2], -0.2)  # the lens is above the ground even when landed
        yaw_rad = wrap_rad(pose.attitude.yaw_rad - heading.yaw_rad)
        return Pose(position_m, pose.attitude._replace(yaw_rad=yaw_rad))

    def turn(self) -> None:
        self._due_ns = due_ns = max(self._due_ns + self._period_ns, time.monotonic_ns())
        _sleep_until(due_ns - RENDER_NS)
        real = self._station.pose_at(due_ns / 1e9)
        if real is None or self.stalled:
            return
        pose = self._in_scene(real)
        time_s = min(due_ns / 1e9 - self.began_s, self.held_s) if self.began_s else 0.0
        if self.frozen and self._frame:
            self._frame = Frame(self._frame.i420, due_ns)
        else:
            self._frame = self._render(pose, time_s, due_ns)
        person_ned_m = np.array(self._scenario.head_ned_m(time_s))
        self.shots.append(RenderedFrame(due_ns, time_s, pose, person_ned_m))
        _sleep_until(due_ns)
        self._outlet.send(self._frame)


def _sleep_until(time_ns: int) -> None:
    time.sleep(max(time_ns - time.monotonic_ns(), 0) / 1e9)
