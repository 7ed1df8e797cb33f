"""Rehearses on ArduCopter's own simulator, with its mount, rangefinder and proximity sensor.

    python tools/rehearse_sitl.py ARDUCOPTER COPTER.PARM cycle --gimbal --seeds 3

Each flight has a new simulator in an empty folder. The scenario's slope is served to it as terrain
tiles, on which its rangefinder rests; and the wall is uploaded as the north side of a disabled
fence, which its proximity sensor sees. The simulator listens on every address, so run this in a
network namespace that has only loopback. One line of JSON for each flight.

With --dead-board, every process is killed at the worst moment at speed, or at the end if none is as
bad as the built-in vehicle's worst. `dead_board_m` is then the least distance from the real coast
to anywhere on the next 8 s of the person's route.
"""

import argparse
import json
import math
import select
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
import score_scenarios
from score_scenarios import Flight

from haarrier.autopilot.ardupilot import ArduCopter
from haarrier.autopilot.telemetry import METRES_PER_DEGREE
from haarrier.config.settings import Settings, load, parse_assignment
from haarrier.follow.geometry import Attitude, Pose
from haarrier.mavlink import protocol
from haarrier.mavlink.codec import Codec
from haarrier.mavlink.port import Port
from haarrier.mavlink.protocol import AUTOPILOT, Message, mav
from haarrier.safety.envelope import Coast
from haarrier.sim.camera import RenderedFrame, SimulatedCamera
from haarrier.sim.dead_board import RouteGap
from haarrier.sim.landscape import Landscape
from haarrier.sim.loop import Loop
from haarrier.sim.picture import save_picture
from haarrier.sim.rehearsal import LANDING_S, rehearse
from haarrier.sim.rig import Plan, Rig
from haarrier.sim.scenarios import SCENARIOS, Scenario
from haarrier.sim.station import Station, wait_until

HOME_DEG, HOME_M = (48.0, 11.0), 520
SURVEYOR = 250, mav.MAV_COMP_ID_MISSIONPLANNER
FAR_M = 1000.0  # to the fence's other sides
AT_SPEED = 0.5  # of the top speed: from a hover, a dead board shows nothing
AS_BAD = 1.25  # times the built-in vehicle's least gap
COAST_S = 10.0
BLOCKS_EAST, BLOCK_POINTS = 8, 4  # a TERRAIN_REQUEST's bits, and the side of what each asks for
COMMON = {"LOG_BACKEND_TYPE": 0, "BATT_CAPACITY": 20_000, "SIM_TERRAIN": 0}
MOUNT = {"MNT1_TYPE": 1, "SERVO5_FUNCTION": 8, "SERVO6_FUNCTION": 7, "SERVO7_FUNCTION": 6}
MOUNT |= {"RC6_OPTION": 213}
TILES = {"SIM_TERRAIN": 1, "TERRAIN_SPACING": 10}
RANGEFINDER = {"RNGFND1_TYPE": 100, "RNGFND1_MAX_CM": 4000}
PROXIMITY = {"PRX1_TYPE": 10, "AVOID_ENABLE": 0}  # so that it is not the autopilot which stops


class Surveyor(Loop):
    """A second ground station, which gives the simulator a landscape."""

    def __init__(self, url: str, landscape: Landscape, *, fence: bool) -> None:
        self._port, self._codec, self._landscape = Port(url), Codec(), landscape
        self._fenced, self._asked_s = not fence, 0.0

    def _send(self, message: Message) -> None:
        self._port.write(self._codec.encode(message, *SURVEYOR))

    def turn(self) -> None:
        select.select(self._port.descriptors(), [], [], 0.1)
        fence = mav.MAV_MISSION_TYPE_FENCE
        if time.monotonic() - self._asked_s > 2:
            self._asked_s = time.monotonic()
            if self._landscape.slope:
                asked = mav.MAV_CMD_SET_MESSAGE_INTERVAL, mav.MAVLINK_MSG_ID_TERRAIN_REQUEST, 1e5
                self._send(protocol.command_long(1, AUTOPILOT, *asked))
            if not self._fenced:
                self._send(mav.MAVLink_mission_count_message(1, AUTOPILOT, 4, fence))
        for message in self._codec.decode(self._port.read()):
            if message.get_type() == "TERRAIN_REQUEST":
                self._serve_tiles(message)
            elif message.get_type() in ("MISSION_REQUEST", "MISSION_REQUEST_INT"):
                self._send(self._corner(message.seq))
            elif message.get_type() == "MISSION_ACK" and message.mission_type == fence:
                self._fenced |= message.type == mav.MAV_MISSION_ACCEPTED

    def _serve_tiles(self, asked: mav.MAVLink_terrain_request_message) -> None:
        south_m = (asked.lat / 1e7 - HOME_DEG[0]) * METRES_PER_DEGREE
        for bit in (bit for bit in range(64) if asked.mask >> bit & 1):
            rows = (bit // BLOCKS_EAST * BLOCK_POINTS + row for row in range(BLOCK_POINTS))
            heights_m = [self._landscape.height_m(south_m + n * asked.grid_spacing) for n in rows]
            data = [HOME_M + round(m) for m in heights_m for _ in range(BLOCK_POINTS)]
            grid = asked.lat, asked.lon, asked.grid_spacing
            self._send(mav.MAVLink_terrain_data_message(*grid, bit, data))

    def _corner(self, number: int) -> Message:
        north_m = min(self._landscape.wall_north_m, FAR_M) if number < 2 else -FAR_M
        east_m = (FAR_M if number in (1, 2) else -FAR_M) / math.cos(math.radians(HOME_DEG[0]))
        place = (
            d + m / METRES_PER_DEGREE for d, m in zip(HOME_DEG, (north_m, east_m), strict=True)
        )
        kind = mav.MAV_FRAME_GLOBAL, mav.MAV_CMD_NAV_FENCE_POLYGON_VERTEX_INCLUSION
        return mav.MAVLink_mission_item_int_message(
            *(1, AUTOPILOT, number, *kind, 0, 0, 4, 0, 0, 0),
            *(round(deg * 1e7) for deg in place),
            *(0, mav.MAV_MISSION_TYPE_FENCE),
        )

    def close(self) -> None:
        self._port.close()


def steady_errors(
    shots: list[RenderedFrame], scenario: Scenario, settings: Settings
) -> list[float]:
    """As the lockstep loop scores them, which needs frames at even times."""
    times_s, even = [shot.time_s for shot in shots], Flight(scenario, settings, fps=10)
    places_m = np.transpose([shot.pose.position_ned_m for shot in shots])
    for t_s in np.arange(times_s[0], times_s[-1], 1 / even.fps):
        place_m = np.array([np.interp(t_s, times_s, axis) for axis in places_m])
        person_m = np.array(scenario.head_ned_m(t_s))
        even.shots.append(RenderedFrame(0, t_s, Pose(place_m, Attitude()), person_m))
    return even.steady_errors()


class WorstMoment:
    """Watches a flight for a moment as bad as the worst of the same flight on the built-in
    vehicle: one from which a straight coast would come about as near to the person."""

    def __init__(self, model: Flight, from_s: float) -> None:
        for _ in score_scenarios.fly(model):
            pass
        self._from_s = min(from_s, model.scenario.duration_s - 1)
        late_m = [
            shot.pose.position_ned_m[:2] for shot in model.shots if shot.time_s >= self._from_s
        ]
        self._least_m_s = AT_SPEED * np.hypot(*np.diff(late_m, axis=0).T).max() * model.fps
        self._worst_m = AS_BAD * model.dead_board.closest_m(self._from_s, self._least_m_s)
        self._gap = RouteGap(model.scenario)
        self._coast = Coast.of(model.timeout_s, model.settings.safety)
        self._shot: RenderedFrame | None = None
        self._gap_m = math.inf

    def has_come(self, camera: SimulatedCamera) -> bool:
        before, shot = camera.shots[-4], camera.shots[-1]
        if shot is self._shot or before.time_s <= self._from_s:
            return False
        place_m = shot.pose.position_ned_m
        velocity_m_s = (place_m - before.pose.position_ned_m) / (shot.time_s - before.time_s)
        coast = self._coast.at(speed_m_s := math.hypot(*velocity_m_s[:2]))
        times_s = np.linspace(0, coast.timeout_s + coast.braking_s, 60)
        gap_m = self._gap.of(place_m + times_s[:, None] * velocity_m_s, shot.time_s)
        shrinks, self._shot, self._gap_m = gap_m < self._gap_m, shot, gap_m
        return speed_m_s >= self._least_m_s and gap_m <= self._worst_m and not shrinks


def coast_figures(
    last: RenderedFrame, coast: list[RenderedFrame], scenario: Scenario
) -> dict[str, float]:
    """`last` is the last frame before the kill."""
    path_m = np.array([shot.pose.position_ned_m for shot in (last, *coast)])
    flown_m = np.linalg.norm(path_m - path_m[0], axis=1)
    return {
        "killed_at_m_s": round(float(flown_m[3]) / (coast[2].time_s - last.time_s), 2),
        "coast_m": round(float(flown_m.max()), 2),
        "dead_board_m": round(RouteGap(scenario).of(path_m, last.time_s), 2),
    }


def warm_up(url: str) -> None:
    """Lets the estimator settle at ten times the speed, and then returns to real time."""
    time.sleep(1)
    with Station(url) as station:
        station.prove_simulated(url)
        wait_until(lambda: station.vehicle.estimate_good, 120)
        if not station.set_parameter("SIM_SPEEDUP", 1):
            sys.exit("The simulator would not slow down.")


def fly(args: argparse.Namespace, seed: int, folder: Path) -> None:
    scenario = SCENARIOS[args.scenario](seed, *filter(None, [args.speed]))
    landscape, values = scenario.landscape, dict(COMMON)
    for row in ArduCopter.advice(5.0):
        values |= row.values
    values |= MOUNT if args.gimbal else {}
    values |= TILES | RANGEFINDER if landscape.slope else {}
    senses = args.proximity or math.isfinite(landscape.wall_north_m)
    values |= PROXIMITY if senses else {}
    values |= dict(text.split("=") for text in args.parameter)
    (folder / "own.parm").write_text("".join(f"{name} {v}\n" for name, v in values.items()))
    command = [args.arducopter.resolve(), "-w", "--model", "+", "--speedup", "10", "--defaults"]
    command += [
        f"{args.defaults.resolve()},own.parm",
        "--home",
        f"{HOME_DEG[0]},{HOME_DEG[1]},{HOME_M},0",
    ]
    own = ["dashboard.address=", *scenario.assignments(gimbal=args.gimbal, delay_s=args.delay)]
    wind_m_s, from_deg = map(float, args.wind.split(","))
    plan = Plan(
        *("tcp:127.0.0.1:5760", "tcp:127.0.0.1:5762"),
        wind_m_s=wind_m_s,
        wind_from_deg=from_deg,
        assignments=[*own, *args.set],
    )
    worst = None
    if args.dead_board is not None:
        settings = load("desktop", values=dict(map(parse_assignment, plan.assignments)))
        sensors = ("proximity",) * senses + ("rangefinder",) * bool(landscape.slope)
        model = Flight(scenario, settings, 10, (wind_m_s, from_deg), True, sensors)
        model.lean_deg = float(values.get("ANGLE_MAX", 3000)) / 100
        worst = WorstMoment(model, args.dead_board)
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as simulator:
        try:
            warm_up(plan.vehicle_url)
            with (
                Rig(plan, scenario) as rig,
                Surveyor("tcp:127.0.0.1:5763", landscape, fence=senses),
            ):
                flight = rehearse(
                    rig,
                    scenario.duration_s,
                    lambda *_: None,
                    partial(print, file=sys.stderr),
                    landing_s=COAST_S if worst else args.landing,
                    kill_when=partial(worst.has_come, rig.camera) if worst else None,
                )
        finally:
            simulator.kill()
    errors = steady_errors(flight.following, scenario, rig.settings)
    figures = msgspec.to_builtins(flight.summary) | {
        "farthest_m": round(max(shot.range_m for shot in flight.following), 2),
        "steady_distance": [round(min(errors), 3), round(max(errors), 3)] if errors else None,
    }
    if flight.summary.ended_by == "dead board":
        figures |= coast_figures(flight.following[-1], flight.returning, scenario)
    print(json.dumps(figures), flush=True)
    if args.keep:
        picture = args.keep / f"{args.scenario}{seed}.png"
        save_picture(picture, rig.camera.scene, flight, rig.settings.follow.standoff_m)
        picture.with_suffix(".mcap").write_bytes(rig.record or b"")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arducopter", type=Path, help="the simulator's program")
    parser.add_argument("defaults", type=Path, help="its copter.parm")
    parser.add_argument("scenario", choices=list(SCENARIOS))
    parser.add_argument("--seeds", type=int, default=3, help="how many")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--gimbal", action="store_true")
    parser.add_argument("--proximity", action="store_true", help="fit that sensor, wall or no wall")
    parser.add_argument(
        "--dead-board",
        type=float,
        nargs="?",
        const=0.0,
        metavar="FROM_S",
        help="kill every process at the worst moment from then on",
    )
    parser.add_argument("--delay", type=float, default=0.0, help="the camera's, in seconds")
    parser.add_argument("--wind", default="0,0", metavar="M_S,FROM_DEG")
    parser.add_argument("--speed", type=float, help="of the runner or the cyclist, in m/s")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--parameter", action="append", default=[], help="the autopilot's")
    parser.add_argument("--keep", type=Path, help="a folder for each flight's picture and record")
    parser.add_argument("--landing", type=float, default=LANDING_S, help="seconds to wait for it")
    args = parser.parse_args()
    for seed in range(args.first, args.first + args.seeds):
        with tempfile.TemporaryDirectory() as folder:
            fly(args, seed, Path(folder))


if __name__ == "__main__":
    main()
