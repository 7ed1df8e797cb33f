"""The real daemon, wired to a simulated vehicle, camera and ground station."""

import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import cv2
import psutil

from haarrier.camera.mounts.kinds import MOUNTS
from haarrier.config import settings
from haarrier.core.box import Box
from haarrier.core.messages import Command
from haarrier.dashboard.remote import Remote
from haarrier.follow.records.folder import RecordFolder
from haarrier.ipc.channel import Receiver
from haarrier.ipc.directories import MEMORY, Directories, NotRunningError
from haarrier.ipc.rings import SIGHTINGS
from haarrier.mavlink.port import PortError
from haarrier.mavlink.protocol import COMPONENT
from haarrier.sim import payload, pilot, rover_scenario
from haarrier.sim.airframe import DYNAMICS
from haarrier.sim.camera import Outlet, RingOutlet, SimulatedCamera, optics_of
from haarrier.sim.controls import Px4Controls, controls_of
from haarrier.sim.copter import Copter
from haarrier.sim.lockstep import take_off_m
from haarrier.sim.people import Walker
from haarrier.sim.scenarios import Scenario
from haarrier.sim.station import STATION_SYSTEM, SimulationError, Station, wait_until
from haarrier.sim.tap import Tap
from haarrier.sim.vehicle import BuiltInVehicle, follow_advice
from haarrier.workers.health import report
from haarrier.workers.table import workers_for

# With another link, the rendered camera would be flying a vehicle that has proved nothing.
OWN_SETTINGS = ("mode", "link.url", "link.signing_key_file", "camera.source")
COMPILE_S = 600.0
READY_S = 20.0
WIND_SETTLE_S = 10.0
TILT_S = 1.5


@dataclass(frozen=True)
class Plan:
    """What a rehearsal flies, and in what conditions."""

    vehicle_url: str | None = None
    """An autopilot's own simulator, or None for the built-in vehicle."""
    station_url: str | None = None
    firmware: str = "4.6.2"
    factory_parameters: bool = False
    wind_m_s: float = 0.0
    wind_from_deg: float = 0.0
    """From the nose at take-off, clockwise."""
    assignments: Sequence[str] = ()
    state_dir: Path | None = None
    sensors: Sequence[str] | None = None
    """The built-in vehicle's, from `payload.SENSORS`. None for what the scenario calls for."""
    parameters: Sequence[tuple[str, float]] = ()
    """The autopilot's, to be set before take-off."""
    outlet: Outlet | None = None
    """In place of a ring. Any delay is then its own affair."""


class Rig:
    """The daemon and its simulated world, running for the length of a `with` block."""

    def __init__(self, plan: Plan, scenario: Scenario) -> None:
        self._plan, self._scenario = plan, scenario
        if plan.station_url and not plan.vehicle_url:
            raise SimulationError("--station is a second port of the simulator at --mavlink.")
        self.is_copter = not isinstance(scenario, rover_scenario.RoverScenario)
        own = scenario.assignments() if self.is_copter else rover_scenario.ASSIGNMENTS
        self._assignments = [*own, *plan.assignments]
        self.settings = settings.load(
            "desktop", values=dict(map(settings.parse_assignment, self._assignments))
        )
        untouched = settings.load("desktop")
        for name in OWN_SETTINGS:
            if self.settings.value_of(name) != untouched.value_of(name):
                raise SimulationError(f"A rehearsal sets {name} itself. Leave it out.")
        camera, stereo = self.settings.camera, self.settings.stereo
        if stereo.right_source or stereo.side_by_side != bool(stereo.baseline_m):
            raise SimulationError(
                "For the simulated stereo camera, set stereo.side_by_side and stereo.baseline_m."
            )
        self.optics = optics_of(camera)
        self._has_gimbal = MOUNTS[camera.mount].steerable
        if (
            self._has_gimbal
            and not plan.vehicle_url
            and (plan.firmware == "3.5.5" or not self.is_copter)
        ):
            raise SimulationError(
                "The built-in rover and ArduCopter 3.5.5 take no gimbal. Leave out --gimbal."
            )
        if plan.vehicle_url and plan.sensors is not None:
            raise SimulationError("--sensor is for the built-in vehicle. Set the simulator's own.")
        self._dice = random.Random(scenario.seed)
        self._daemon: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        plan = self._plan
        cv2.setNumThreads(1)
        sys.setswitchinterval(0.001)  # the tap's time stamps wait on the other threads
        with ExitStack() as stack:
            vehicle_url, station_url = plan.vehicle_url, plan.station_url
            if vehicle_url is None:
                vehicle = stack.enter_context(
                    BuiltInVehicle(plan.firmware, is_copter=self.is_copter)
                )
                vehicle_url, station_url = vehicle.companion_url, vehicle.station_url
                self._equip(vehicle.copter)
                if not plan.factory_parameters:
                    follow_advice(vehicle.copter, self.settings.safety.return_height_m)
            self.tap = stack.enter_context(Tap(vehicle_url))
            self.station = stack.enter_context(self._station(station_url or self.tap.station_url))
            self.station.prove_simulated(station_url or vehicle_url)
            self.controls = controls_of(self.station)
            if (kind := self.station.vehicle.kind).is_copter != self.is_copter:
                raise SimulationError(
                    f"The simulator is {kind.name}. The rover scenario is for Rover, and the "
                    "others are for a copter."
                )
            firmware = "px4" if isinstance(self.controls, Px4Controls) else "4.6.2"
            wind_m_s = plan.wind_m_s * (not self._has_gimbal)
            self.height_m = take_off_m(wind_m_s, plan.wind_from_deg, DYNAMICS[firmware])
            if plan.station_url:  # the daemon's port could lead to another vehicle
                # Its own id: ArduPilot passes no heartbeat to a port where it has heard that id.
                with Station(self.tap.station_url, STATION_SYSTEM - 1) as observer:
                    observer.prove_simulated(vehicle_url)
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=MEMORY)))
            self.state_dir = plan.state_dir or self._folder / "state"
            for name, value in plan.parameters:
                if not self.station.set_parameter(name.upper(), value):
                    raise SimulationError(f"The simulator has no parameter {name}.")
            if self._has_gimbal:
                self.station.watch_gimbal()
            self._outlet = plan.outlet or RingOutlet(self._folder, self.settings.camera)
            stack.callback(self._clear_runtime)
            stack.callback(self._end_daemon)
            self.launch()
            camera, baseline_m = self.settings.camera, self.settings.stereo.baseline_m
            self.camera = stack.enter_context(
                SimulatedCamera(self._outlet, self._scenario, camera, self.station, baseline_m)
            )
            self._stack = stack.pop_all()
        return self

    def _equip(self, copter: Copter) -> None:
        copter.airframe.landscape = landscape = self._scenario.landscape
        needed = {
            "rangefinder": landscape.slope,
            "proximity": math.isfinite(landscape.wall_north_m),
        }
        sensors = self._plan.sensors
        for name in filter(needed.get, needed) if sensors is None else sensors:
            copter.parameters |= payload.SENSORS[name]
        if self._has_gimbal:
            copter.parameters |= payload.GIMBAL

    @staticmethod
    def _station(url: str) -> Station:
        """ArduPilot's simulator opens its other ports only once its first is connected."""
        for _ in range(20):
            with suppress(PortError):
                return Station(url)
            time.sleep(0.25)
        return Station(url)

    def __exit__(self, *_: object) -> None:
        self._end_daemon()  # while it still has a link to send RTL over
        record = RecordFolder(self.state_dir).newest()
        self.record = record.read_bytes() if record else None
        """The newest flight's, since the state directory may go with the rig."""
        self._stack.close()

    def launch(self) -> None:
        """`haarrier run`, exactly as a user would start it."""
        assignments = [
            *self._assignments,
            f"camera.source={self._outlet.source}",
            f"link.url={self.tap.daemon_url}",
            f"link.system_id={self.station.vehicle.system}",
        ]
        # Named, or on a board it would take the installed settings.
        arguments = ["--profile=desktop", "--state-dir", str(self.state_dir)]
        arguments += [f"--set={text}" for text in assignments]
        with (self._folder / "log").open("wb") as log:
            command = [sys.executable, "-P", "-m", "haarrier", "run", *arguments]
            self._daemon = subprocess.Popen(command, stderr=log)

    def _end_daemon(self) -> None:
        if self._daemon:
            self._daemon.terminate()
            self._daemon.wait()

    def _clear_runtime(self) -> None:
        """A daemon that a drill has killed leaves its rings in memory."""
        shutil.rmtree((self._folder / "state/run").resolve(), ignore_errors=True)

    def processes(self) -> list[psutil.Process]:
        """The supervisor, then its workers."""
        supervisor = psutil.Process(self._daemon.pid if self._daemon else None)
        return [supervisor, *supervisor.children()]

    def kill(self) -> None:
        """Every process at once, as when the board dies."""
        for process in self.processes():
            process.kill()

    def status(self) -> dict[str, Any]:
        if self._daemon and self._daemon.poll() is not None:
            said = (self._folder / "log").read_text(errors="replace").strip()
            raise SimulationError(said.rpartition("Error: ")[2] or "The daemon has ended.")
        try:
            return report(Directories.of(self.state_dir))
        except NotRunningError:
            return {"state": "down", "reason": "starting up", "workers": {}}

    def workers_are_live(self) -> bool:
        workers = self.status()["workers"]
        needed = workers_for(self.settings.mode)
        return bool(workers) and all(workers[worker.name]["live"] for worker in needed)

    def dashboard(self) -> str:
        """Its address, or why it has none."""
        note = "starting"
        until_s = time.monotonic() + COMPILE_S
        while note == "starting" and time.monotonic() < until_s:
            time.sleep(0.05)
            note = self.status()["workers"].get("dashboard", {}).get("note") or note
        return note

    def take_off(self) -> None:
        if not wait_until(self.workers_are_live, COMPILE_S):
            raise SimulationError("The workers did not start. Try `haarrier run` to see why.")
        if not self.is_copter:
            self.station.arm_in_hold()
            self.camera.put_scene_ahead(rover_scenario.MAST_M)
            return
        self.controls.take_off(self.height_m)
        if self._plan.wind_m_s:
            nose_deg = math.degrees(self.station.vehicle.yaw_rad)
            self.controls.set_wind(self._plan.wind_m_s, self._plan.wind_from_deg + nose_deg)
            time.sleep(WIND_SETTLE_S)
        if self._has_gimbal:
            self.station.tilt_gimbal(-math.radians(self.settings.camera.tilt_deg))
            time.sleep(TILT_S)
        self.camera.put_scene_ahead()

    def blow(self) -> None:
        """Call now and then, to keep the planned wind at the vehicle's height."""
        self.controls.keep_wind()

    def _point_out(self) -> None:
        """Drags a box round the person, unless the daemon soon has one there."""
        directories = Directories.of(self.state_dir)
        sightings = Receiver(directories.runtime, SIGHTINGS)

        def person() -> Box:
            shot = self.camera.shots[-1]
            return self.camera.scene.bodies(shot.pose, shot.time_s)[0] or Box(0, 0, 0, 0)

        now_ns = time.monotonic_ns()  # the scene may just have been moved
        wait_until(lambda: (seen := sightings.newest()) and seen.captured_ns > now_ns, READY_S)
        if not wait_until(
            lambda: pilot.is_satisfied(sightings.newest(), person()), pilot.PATIENCE_S
        ):
            area = pilot.dragged(person(), self.optics, self._dice)
            if min(area.w, area.h) <= 0:
                raise SimulationError("The person is out of the picture. Check camera.tilt_deg.")
            Remote(directories, "cli").choose(area)

    def start(self) -> None:
        """From the ground station, once the daemon is ready. A cut-out is left to be found."""
        if isinstance(self._scenario.people[0], Walker):
            self._point_out()

        def started() -> bool:
            return self.status()["reason"] == "ready to start" and self.station.command(
                Command.START
            )

        if not wait_until(started, READY_S):
            raise SimulationError(f"The daemon would not start: {self.status()['reason']}.")
        if not wait_until(lambda: self.status()["state"] == "following", READY_S):
            raise SimulationError(f"Following did not begin: {self.station.last_text(COMPONENT)}.")
