"""Flies the rehearsal scenarios in closed loop, faster than real time, and scores the result.

    python tools/score_scenarios.py crowd cross hide --seeds 20
    python tools/score_scenarios.py crowd --models DIR
    python tools/score_scenarios.py cycle --gimbal --delay 0.4 --wind 5,90 --set follow.shot=profile

One row for each flight, then one for each scenario. The pilot draws the box as in `haarrier sim`,
unless the tracker has found the person by itself. Every search finishes within its frame.

With --boxes nothing is rendered or tracked: the controller is given the person's true box, with
noise. That is several times quicker, and measures the controller alone.
"""

import argparse
import math
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from haarrier.config.settings import Settings, load, parse_assignment
from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.core.sighting import Choice, Sighting
from haarrier.media import VideoWriter
from haarrier.media.drawing import draw_box
from haarrier.safety.envelope import Coast
from haarrier.sim import pilot, score
from haarrier.sim.airframe import DYNAMICS
from haarrier.sim.camera import RenderedFrame, optics_of
from haarrier.sim.dead_board import DeadBoardTrial
from haarrier.sim.lockstep import Lockstep
from haarrier.sim.scenarios import SCENARIOS, Scenario
from haarrier.sim.scene import RenderedScene, SceneTruth
from haarrier.tracking.tracker import SubjectTracker

START_S = pilot.PATIENCE_S + 1  # everyone stands still this long, and then the start is given
ENDING_S = 2.0  # the person was kept or taken back if the lock is on them for most of the ending
STEADY_S, STEADY_M_S = 15.0, 0.05  # a speed is steady once it has changed so little for so long
FITTED = {"hill": ("rangefinder",), "wall": ("proximity",)}
BOX_NOISE = 0.015  # of each edge, as a share of the box's height
# As the default network does with some rendered walkers, seen from above:
HEADLESS = 0.09  # the box loses this much of its top
HEADLESS_S, HEADED_S = (2.0, 4.0), (3.0, 9.0)  # by turns, for so long


@dataclass
class Flight:
    """One flight's conditions, and lists with an entry for each frame from the start."""

    scenario: Scenario
    settings: Settings
    fps: float = 30.0
    wind: tuple[float, ...] = (0.0, 0.0)
    """Its speed, and the bearing that it comes from."""
    boxes: bool = False
    sensors: tuple[str, ...] = ()
    firmware: str = "4.6.2"
    timeout_s: float = 0.5
    lean_deg: float = 30.0
    headless: bool = False
    drawn: bool = False
    shots: list[RenderedFrame] = field(default_factory=list)
    verdicts: list[score.Verdict] = field(default_factory=list)
    hidden: list[bool] = field(default_factory=list)
    range_errors: list[float] = field(default_factory=list)
    """Of the range that the controller steers by, while the box is on the person."""
    cpu_ms: list[float] = field(default_factory=list)
    path: score.PathScore = field(init=False)
    dead_board: DeadBoardTrial = field(init=False)

    @cached_property
    def dead_board_m(self) -> float:
        return self.dead_board.closest_m()

    @property
    def locked(self) -> float:
        """The share on the person, of the frames in which they are not mostly hidden."""
        clear = [v for v, hidden in zip(self.verdicts, self.hidden, strict=True) if not hidden]
        return clear.count("right") / len(clear)

    @property
    def kept(self) -> bool:
        ending = self.verdicts[-round(ENDING_S * self.fps) :]
        return ending.count("right") > 0.9 * len(ending)

    def steady_errors(self) -> list[float]:
        """The distance against the stand-off, while the person has long held one velocity."""
        velocities = np.diff([shot.person_ned_m[:2] for shot in self.shots], axis=0) * self.fps
        frames = round(STEADY_S * self.fps)
        return [
            self.shots[n].range_m / self.settings.follow.standoff_m - 1
            for n in range(frames, len(velocities))
            if np.ptp(velocities[n - frames : n], axis=0).max() < STEADY_M_S
            and np.hypot(*velocities[n]) > STEADY_M_S
        ]


class Vision:
    """The real tracker on rendered frames, with the pilot to point the person out."""

    def __init__(self, flight: Flight) -> None:
        self._flight, self._tracker = flight, SubjectTracker(flight.settings.vision)
        self.scene = RenderedScene(flight.scenario, optics_of(flight.settings.camera))
        self.frame: Frame | None = None
        self._sighting: Sighting | None = None
        self._looked = False

    def see(self, shot: RenderedFrame) -> Sighting:
        flight, scene, choice = self._flight, self.scene, None
        self.frame = frame = scene.render(shot.pose, shot.time_s, shot.captured_ns)
        due = not self._looked and frame.time_s >= pilot.PATIENCE_S
        if due and (body := scene.bodies(shot.pose, shot.time_s)[0]):
            self._looked, flight.drawn = True, not pilot.is_satisfied(self._sighting, body)
            if flight.drawn:
                dice = random.Random(flight.scenario.seed)
                choice = Choice(frame.time_s, pilot.dragged(body, scene.optics, dice))
        began_s = time.process_time()
        self._sighting = self._tracker.update(frame, shot.time_s >= 0, choice)
        self._tracker.search(math.inf)
        if shot.time_s >= 0:
            flight.cpu_ms.append((time.process_time() - began_s) * 1e3)
            flight.hidden.append(scene.hidden(shot.pose, shot.time_s)[0])
        return self._sighting


class NoisyBoxes:
    """Stands in for vision: the true box, jittered and cut to the picture."""

    frame = None

    def __init__(self, flight: Flight) -> None:
        self.scene = SceneTruth(flight.scenario, optics_of(flight.settings.camera))
        self._flight, self._dice = flight, random.Random(flight.scenario.seed)
        self._lost = 0.0
        self._turn_s = self._dice.uniform(*HEADED_S) if flight.headless else math.inf

    def see(self, shot: RenderedFrame) -> Sighting:
        if shot.time_s >= self._turn_s:
            self._lost = HEADLESS - self._lost
            self._turn_s += self._dice.uniform(*(HEADLESS_S if self._lost else HEADED_S))
        width, height = self.scene.optics.width, self.scene.optics.height
        body, box = self.scene.bodies(shot.pose, shot.time_s)[0], None
        if body and body.overlap(Box(0, 0, width, height)) > body.area / 2:
            edges = body.x, body.y + self._lost * body.h, body.x + body.w, body.y + body.h
            left, top, right, bottom = (
                min(max(self._dice.gauss(edge, BOX_NOISE * body.h), 0), most)
                for edge, most in zip(edges, (width, height) * 2, strict=True)
            )
            box = Box(left, top, right - left, bottom - top)
        if shot.time_s >= 0:
            self._flight.cpu_ms.append(0.0)
            self._flight.hidden.append(False)
        return Sighting(shot.captured_ns, width, height, person=1, body=box)


def fly(flight: Flight) -> Iterator[tuple[Frame | None, Sighting, str]]:
    scenario, settings = flight.scenario, flight.settings
    drone = Lockstep(
        flight.firmware,
        flight.timeout_s,
        fps=flight.fps,
        settings=settings.follow,
        limits=settings.safety,
        camera=settings.camera,
        landscape=scenario.landscape,
        rangefinder="rangefinder" in flight.sensors,
        proximity="proximity" in flight.sensors,
    )
    drone.blow(*flight.wind)
    drone.airframe.steepest_rad = math.radians(flight.lean_deg)
    flight.dead_board = DeadBoardTrial(scenario, Coast.of(flight.timeout_s, settings.safety))
    eyes = NoisyBoxes(flight) if flight.boxes else Vision(flight)
    while (t_s := drone.time_s - START_S) < scenario.duration_s:
        person_ned_m = np.array(scenario.head_ned_m(t_s))
        shot = RenderedFrame(round(drone.time_s * 1e9), t_s, drone.pose, person_ned_m)
        sighting = eyes.see(shot)
        setpoint = drone.step(sighting, engaged=t_s >= 0)
        verdict = score.verdict(sighting, eyes.scene, shot.pose, t_s)
        caption = f"{t_s:.1f} s, {verdict}, {setpoint.range_m or 0:.1f} m of {shot.range_m:.1f}"
        yield eyes.frame, sighting, caption
        if t_s >= 0:
            flight.shots.append(shot)
            flight.dead_board.note(t_s, drone.airframe)
            flight.verdicts.append(verdict)
            if setpoint.range_m is not None and verdict == "right":
                flight.range_errors.append(setpoint.range_m / shot.range_m - 1)
    flight.path = score.score_path(flight.shots, eyes.scene, settings.follow.standoff_m)


def summary(flights: list[Flight]) -> str:
    errors = np.array([error for flight in flights for error in flight.range_errors] or [math.nan])
    steady = [error for flight in flights for error in flight.steady_errors()] or [math.nan]
    wrong, astray = (sum(f.verdicts.count(v) for f in flights) for v in ("wrong", "astray"))
    paths = [flight.path for flight in flights]
    walls_m = [path.wall_m for path in paths if path.wall_m is not None]
    return (
        f"drawn {sum(f.drawn for f in flights)}  "
        f"kept {sum(f.kept for f in flights)}/{len(flights)}  "
        f"locked {statistics.mean(f.locked for f in flights):6.1%}  "
        f"frames on the wrong person {wrong}, on nobody {astray}, "
        f"of {sum(len(f.verdicts) for f in flights)}  "
        f"in view {statistics.mean(p.in_view for p in paths):.1%} "
        f"(least {min(p.in_view for p in paths):.1%}), "
        f"whole {statistics.mean(p.whole_in_view for p in paths):.0%}  "
        f"framing {max(p.framing_error_deg for p in paths):.1f} deg  "
        f"closest {min(p.closest_m for p in paths):.1f} m  "
        f"farthest {max(s.range_m for f in flights for s in f.shots):.1f} m  "
        f"dead board {min(f.dead_board_m for f in flights):.1f} m  "
        f"lowest {min(p.lowest_m for p in paths):.1f} m  "
        + (f"wall {min(walls_m):.1f} m  " if walls_m else "")
        + f"top speed {max(p.top_speed_m_s for p in paths):.1f} m/s  "
        f"steady distance {min(steady):+.0%} to {max(steady):+.0%}  "
        f"range {errors.min():+.0%} to {errors.max():+.0%}, "
        f"within 10% {np.mean(abs(errors) <= 0.1):.1%}, too far {np.mean(errors > 0.1):.1%}  "
        f"{statistics.mean(np.mean(f.cpu_ms) for f in flights):.1f} ms a frame"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+", choices=list(SCENARIOS))
    parser.add_argument("--seeds", type=int, default=20, help="how many")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--models", type=Path, help="their folder; without it, none is used")
    parser.add_argument("--fps", type=float, default=30.0)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--gimbal", action="store_true")
    parser.add_argument("--delay", type=float, default=0.0, help="the camera's, in seconds")
    parser.add_argument("--wind", default="0,0", metavar="M_S,FROM_DEG")
    parser.add_argument("--speed", type=float, help="of the runner or the cyclist, in m/s")
    parser.add_argument(
        "--sensor",
        action="append",
        choices=["rangefinder", "proximity", "none"],
        help="by default, a rangefinder on the hill and a proximity sensor at the wall",
    )
    parser.add_argument("--firmware", choices=list(DYNAMICS), default="4.6.2")
    parser.add_argument("--timeout", type=float, default=0.5, help="the autopilot's, in seconds")
    parser.add_argument("--lean", type=float, default=30.0, help="its steepest, in degrees")
    parser.add_argument("--boxes", action="store_true", help="true boxes, in place of vision")
    parser.add_argument(
        "--headless", action="store_true", help="those boxes lose the head at times"
    )
    parser.add_argument("--videos", type=Path, help="a folder for a video of each flight")
    args = parser.parse_args()
    if args.models and not args.models.is_dir():
        parser.error(f"{args.models} is not a folder")
    if args.speed and not set(args.scenarios) <= {"run", "cycle", "straight"}:
        parser.error("--speed is for run, cycle and straight")
    cv2.setNumThreads(1)
    wind = tuple(map(float, args.wind.split(",")))
    with tempfile.TemporaryDirectory() as empty:
        os.environ["HAARRIER_MODELS"] = str(args.models or empty)
        for name in args.scenarios:
            flights = []
            for seed in range(args.first, args.first + args.seeds):
                scenario = SCENARIOS[name](seed, *filter(None, [args.speed]))
                own = scenario.assignments(gimbal=args.gimbal, delay_s=args.delay)
                settings = load("desktop", values=dict(map(parse_assignment, own + args.set)))
                sensors = tuple(args.sensor or FITTED.get(name, ()))
                flights.append(
                    Flight(
                        scenario,
                        settings,
                        args.fps,
                        wind,
                        args.boxes,
                        sensors,
                        args.firmware,
                        args.timeout,
                        args.lean,
                        args.headless,
                    )
                )
                with ExitStack() as stack:
                    path = args.videos and args.videos / f"{name}{seed}.mp4"
                    video = path and stack.enter_context(VideoWriter(path, args.fps))
                    for frame, sighting, caption in fly(flights[-1]):
                        if video and frame:
                            picture = frame.to_bgr()
                            if sighting.box:
                                draw_box(picture, sighting.box, caption)
                            video.write(picture)
                stature_m = scenario.people[0].stature_m
                print(f"{name} {seed:3}  {stature_m:.2f} m  {summary(flights[-1:])}", flush=True)
            print(f"{name} all  {summary(flights)}", flush=True)


if __name__ == "__main__":
    main()
