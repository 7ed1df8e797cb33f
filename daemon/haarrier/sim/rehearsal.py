"""One whole flight: take off, start, follow, stop, return, land."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import asdict

from haarrier.core.messages import Command
from haarrier.core.sighting import Sighting
from haarrier.ipc.channel import Receiver
from haarrier.ipc.directories import Directories
from haarrier.ipc.rings import SIGHTINGS
from haarrier.mavlink.protocol import COMPONENT
from haarrier.sim import score
from haarrier.sim.camera import RenderedFrame
from haarrier.sim.rig import Rig

POLL_S = 0.05
WIND_S = 1.0
LANDING_S = 180.0
PARKED_M_S = 0.1

Progress = Callable[[str, float], None]
"""Given what is happening, and how many seconds of the scenario have gone."""


@dataclass(frozen=True)
class Flight:
    """What a rehearsal leaves, to be scored and drawn."""

    summary: score.Summary
    following: list[RenderedFrame]
    returning: list[RenderedFrame]
    sightings: dict[int, Sighting]
    camera_fps: float


def rehearse(
    rig: Rig,
    duration_s: float,
    progress: Progress,
    say: Callable[[str], None],
    wait: bool = False,
    landing_s: float = LANDING_S,
    kill_when: Callable[[], bool] | None = None,
) -> Flight:
    """`say` is given each text that the daemon sends to the ground station.

    With `wait`, the start is left to the user. The return is watched for `landing_s` at most.
    With `kill_when`, the daemon is killed in place of the stop: once that is true, or at the end.
    """
    station, tap, told_s = rig.station, rig.tap, 0.0

    def pass_on_texts() -> None:
        nonlocal told_s
        fresh = [entry for entry in station.texts.copy() if entry[0] > told_s]
        for told_s, sender, text in fresh:  # noqa: B007
            if sender == COMPONENT:
                say(text)

    leaving = "taking off" if rig.is_copter else "arming"
    say(f"Starting the workers and {leaving}. The first run compiles for a minute.")
    if rig.settings.dashboard.address:
        say(f"Dashboard: {rig.dashboard()}")
    rig.take_off()
    progress("looking for the person", 0)
    if wait:
        say("Hovering. Choose a person on the dashboard, and press Start.")
        while rig.status()["state"] != "following":
            time.sleep(POLL_S)
            pass_on_texts()
    else:
        rig.start()

    receiver = Receiver(Directories.of(rig.state_dir).runtime, SIGHTINGS)
    seen: list[Sighting] = []
    receiver.take_all()  # from before the start
    began_s = blown_s = now_s = rig.camera.began_s = time.monotonic()
    up, down = tap.bytes_up, tap.bytes_down
    status = rig.status()
    while now_s - began_s < duration_s and status["state"] in ("following", "paused"):
        time.sleep(POLL_S)
        seen += receiver.take_all()
        now_s, status = time.monotonic(), rig.status()
        pass_on_texts()
        progress(status["reason"], now_s - began_s)
        if now_s - blown_s > WIND_S:
            blown_s = now_s
            rig.blow()
        if kill_when and kill_when():
            break
    followed_s = now_s - began_s
    traffic = {"up": tap.bytes_up - up, "down": tap.bytes_down - down}
    ended_by = "stop" if status["state"] in ("following", "paused") else status["reason"]
    if ended_by == "stop" and kill_when:
        rig.kill()
        ended_by = "dead board"
    elif ended_by == "stop":
        station.command(Command.STOP)

    vehicle = station.vehicle
    while vehicle.armed and time.monotonic() - now_s < landing_s:
        time.sleep(4 * POLL_S)
        pass_on_texts()
        progress(f"{vehicle.mode}, {vehicle.height_m:.1f} m up", followed_s)
        parked = not rig.is_copter and math.hypot(*vehicle.velocity_ned_m_s[:2]) < PARKED_M_S
        if parked and vehicle.mode == vehicle.kind.failsafe:
            station.arm(False)  # a rover does not disarm by itself
    pass_on_texts()

    sightings = score.by_frame(seen, list(rendered := rig.camera.shots.copy()))
    shots = [shot for shot in rendered if shot.captured_ns / 1e9 >= began_s]
    following = [shot for shot in shots if shot.captured_ns / 1e9 <= now_s] or shots[:1]
    standoff_m = rig.settings.follow.standoff_m
    scene = rig.camera.scene
    verdicts = score.verdicts(following, sightings, scene)
    summary = score.Summary(
        **asdict(score.score_path(following, scene, standoff_m)),
        locked=round(verdicts.count("right") / len(verdicts), 4),
        wrong_person=round(verdicts.count("wrong") / len(verdicts), 4),
        detector=status.get("detector"),
        reaction_ms_p99=score.reaction_ms_p99(sightings, tap.since(began_s)),
        fps=round(len({sighting.captured_ns for sighting in seen}) / followed_s, 1),
        link_bytes_per_s={way: round(count / followed_s) for way, count in traffic.items()},
        followed_s=round(followed_s, 1),
        ended_by=ended_by,
        landed=not vehicle.armed and (vehicle.height_m < 1 or not rig.is_copter),
    )
    return Flight(summary, following, shots[len(following) :], sightings, rig.settings.camera.fps)
