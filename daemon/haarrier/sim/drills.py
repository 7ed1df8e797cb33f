"""Fault injection: each drill breaks one thing in flight, and times the answer on the link."""

import math
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

import msgspec
import psutil

from haarrier.core.messages import Command
from haarrier.core.vehicle import VehicleKind
from haarrier.mavlink.protocol import COMPONENT, mav
from haarrier.sim.controls import LOW_V
from haarrier.sim.rig import Rig
from haarrier.sim.station import SimulationError, wait_until
from haarrier.sim.tap import TappedMessage

SETTLE_S = 0.5
STILL_S, STILL_M_S, STILL_RAD = 0.2, 0.3, 0.02
QUIET_S = 1.5  # longer than any deadline that could still bring a command
IN_TRANSIT_S = 0.05  # a setpoint already on its way when the heartbeat passed the tap
ASSIGNMENTS = (f"safety.battery_low_v={LOW_V}",)
FAR_M, NEAR_M = 9.0, 3.0
PAUSE_S, MOVING_M_S = 60.0, 1.0
SAMPLE_S, SPELL, SHRINK_M = 0.1, 10, 0.05  # a spell is so many samples


class Outcome(msgspec.Struct):
    """Of one try, or the worst of several. None is never, or not measured."""

    hover_s: float | None = None
    rtl_s: float | None = None
    commands_after_takeover: int | None = None
    closest_m: float | None = None
    drift_m: float | None = None

    def cells(self) -> tuple[str, str, str]:
        hover, rtl = ("" if s is None else f"{s:.2f}" for s in (self.hover_s, self.rtl_s))
        if self.commands_after_takeover is not None:
            return hover, rtl, f"{self.commands_after_takeover} commands"
        if self.drift_m is not None:
            return hover, rtl, f"{self.drift_m:.2f} m away"
        return hover, rtl, "" if self.closest_m is None else f"{self.closest_m:.1f} m short"


@dataclass(frozen=True)
class Drill:
    """One fault, and what counts as a good answer to it."""

    name: str
    run: Callable[[Rig], Outcome]
    passes: Callable[[Outcome], bool]
    limit: str
    stream_only: bool = False
    """For the traps of an autopilot that needs a stream of setpoints."""

    def suits(self, kind: VehicleKind) -> bool:
        return kind.needs_stream or not self.stream_only


Fault = Callable[[Rig], AbstractContextManager[None]]


def _pid(rig: Rig, worker: str) -> psutil.Process:
    return psutil.Process(rig.status()["workers"][worker]["pid"])


def _take_over(rig: Rig) -> None:
    rig.station.set_mode(rig.station.vehicle.kind.hold_mode)


def _signalled(worker: str, number: signal.Signals) -> Fault:
    @contextmanager
    def fault(rig: Rig) -> Iterator[None]:
        process = _pid(rig, worker)
        process.send_signal(number)
        yield
        with suppress(psutil.NoSuchProcess):
            process.send_signal(signal.SIGCONT)

    return fault


def _switched(part: str, name: str, value: object) -> Fault:
    @contextmanager
    def fault(rig: Rig) -> Iterator[None]:
        before = getattr(getattr(rig, part), name)
        setattr(getattr(rig, part), name, value)
        yield
        setattr(getattr(rig, part), name, before)

    return fault


@contextmanager
def _lossy_death(rig: Rig) -> Iterator[None]:
    with _switched("tap", "loss", 0.5)(rig), _signalled("control", signal.SIGKILL)(rig):
        yield


@contextmanager
def _drained_battery(rig: Rig) -> Iterator[None]:
    rig.controls.set_battery(low=True)
    yield
    rig.controls.set_battery(low=False)


def _first_s(
    seen: list[TappedMessage], wanted: Callable[[TappedMessage], bool], since_s: float
) -> float | None:
    return next((round(one.at_s - since_s, 3) for one in seen if wanted(one)), None)


def _shown_s(rig: Rig, mode: str, since_s: float) -> float | None:
    """How long after that the autopilot first reported this mode."""
    number = rig.station.autopilot.number_of(mode)
    reports = [report for report in rig.tap.modes.copy() if report.at_s > since_s]
    return _first_s(reports, lambda one: one.message.to_dict()["custom_mode"] == number, since_s)


def _goes_home(fault: Fault, patience_s: float, rig: Rig) -> Outcome:
    began_s = time.monotonic()
    with fault(rig):
        returned = wait_until(lambda: rig.station.vehicle.mode == "RTL", patience_s)
        if returned:  # the station's own port may have shown it first
            wait_until(lambda: _shown_s(rig, "RTL", began_s), QUIET_S)
    seen = rig.tap.since(began_s)
    asked_s = _first_s(seen, lambda one: one.is_rtl, began_s)
    # Unasked, it is the autopilot's own failsafe.
    rtl_s = None if not returned else _shown_s(rig, "RTL", began_s) if asked_s is None else asked_s
    return Outcome(_first_s(seen, lambda one: one.is_hover, began_s), rtl_s)


def _commands_after_takeover(rig: Rig, began_s: float) -> Outcome:
    shown_s = began_s + (_shown_s(rig, rig.station.vehicle.kind.hold_mode, began_s) or 0)
    late = rig.tap.since(shown_s + IN_TRANSIT_S)
    return Outcome(commands_after_takeover=sum(seen.steers for seen in late))


def _takeover_then_failures(rig: Rig) -> Outcome:
    began_s = time.monotonic()
    _take_over(rig)
    for worker in ("control", "watchdog"):
        _pid(rig, worker).kill()
        time.sleep(QUIET_S)
    return _commands_after_takeover(rig, began_s)


def _takeover_unseen(rig: Rig) -> Outcome:
    began_s = time.monotonic()
    with _signalled("watchdog", signal.SIGSTOP)(rig):
        _take_over(rig)
        wait_until(lambda: rig.status()["state"] == "idle", 10)
    time.sleep(QUIET_S)
    return _commands_after_takeover(rig, began_s)


def room_has_stopped_shrinking(rooms_m: Sequence[float]) -> bool:
    """By the means of two spells, since one setpoint differs from the next."""
    earlier, later = rooms_m[-2 * SPELL : -SPELL], rooms_m[-SPELL:]
    return len(earlier) == SPELL and fmean(earlier) - fmean(later) < SHRINK_M


def _stand_off(rig: Rig, distance_m: float) -> None:
    address, real = (rig.station.vehicle.system, COMPONENT), mav.MAV_PARAM_TYPE_REAL32
    rig.station.send(mav.MAVLink_param_set_message(*address, b"HR_STANDOFF_M", distance_m, real))


def _board_comes_back(after_s: float, rig: Rig) -> Outcome:
    began_s = time.monotonic()
    rig.kill()
    time.sleep(after_s)
    rig.launch()
    if not wait_until(lambda: rig.workers_are_live() and rig.status().get("flight_mode"), 60):
        raise SimulationError("The daemon did not come back.")
    time.sleep(QUIET_S)
    rtl_s = _shown_s(rig, "RTL", began_s) if rig.station.vehicle.mode == "RTL" else None
    commands = sum(seen.steers for seen in rig.tap.since(began_s + after_s))
    return Outcome(rtl_s=rtl_s, commands_after_takeover=commands)


def _long_pause(rig: Rig) -> Outcome:
    """From backing away, so that the braking counts too."""
    vehicle, drifts_m = rig.station.vehicle, list[float]()
    _stand_off(rig, FAR_M)
    wait_until(lambda: math.hypot(*vehicle.velocity_ned_m_s[:2]) > MOVING_M_S, 3)
    began_m, until_s = vehicle.position_ned_m, time.monotonic() + PAUSE_S
    rig.station.command(Command.PAUSE)
    _stand_off(rig, rig.settings.follow.standoff_m)
    while time.monotonic() < until_s:
        time.sleep(SAMPLE_S)
        drifts_m.append(math.dist(began_m, vehicle.position_ned_m))
    if (status := rig.status())["state"] != "paused":
        raise SimulationError(f"The pause did not last: {status['reason']}.")
    return Outcome(drift_m=round(max(drifts_m), 2))


def _dead_board(rig: Rig) -> Outcome:
    """Back off, close in as fast as the rules allow, and kill everything when the coast that
    follows would leave the least room. That is well after the greatest speed."""
    station, rooms_m = rig.station, list[float]()
    coast_s = rig.status()["guided_timeout_s"] + rig.settings.safety.braking_s

    def forward_m_s() -> float:
        setpoints = [seen for seen in rig.tap.since(began_s) if seen.is_setpoint]
        if not setpoints:
            return 0.0
        last: dict[str, Any] = setpoints[-1].message.to_dict()
        turn_rad = station.vehicle.yaw_rad * (last["coordinate_frame"] == mav.MAV_FRAME_LOCAL_NED)
        return float(last["vx"] * math.cos(turn_rad) + last["vy"] * math.sin(turn_rad))

    def at_the_worst() -> bool:
        time.sleep(SAMPLE_S)
        rooms_m.append(rig.camera.shots[-1].range_m - forward_m_s() * coast_s)
        return room_has_stopped_shrinking(rooms_m)

    _stand_off(rig, FAR_M)
    time.sleep(8)
    began_s = time.monotonic()
    _stand_off(rig, NEAR_M)
    approached = wait_until(lambda: forward_m_s() > 0.3, 15) and wait_until(at_the_worst, 60)
    if not approached or rig.status()["state"] != "following":
        raise SimulationError(f"The vehicle made no approach: {rig.status()['reason']}.")
    rig.kill()
    time.sleep(10)
    shots = [shot for shot in rig.camera.shots.copy() if shot.captured_ns / 1e9 > began_s]
    _take_over(rig)
    rig.launch()
    wait_until(rig.workers_are_live, 60)
    _stand_off(rig, rig.settings.follow.standoff_m)
    return Outcome(closest_m=round(min(shot.range_m for shot in shots), 2))


def _within(measured: float | None, limit: float) -> bool:
    return measured is not None and measured <= limit


def _timed(name: str, fault: Fault, rtl_s: float, hover_s: float | None = None) -> Drill:
    def passes(outcome: Outcome) -> bool:
        hovered = hover_s is None or _within(outcome.hover_s, hover_s)
        return hovered and _within(outcome.rtl_s, rtl_s)

    limit = f"RTL in {rtl_s} s" + (f", hover in {hover_s} s" if hover_s else "")
    return Drill(name, partial(_goes_home, fault, rtl_s + 5), passes, limit)


def _hands_off(name: str, run: Callable[[Rig], Outcome]) -> Drill:
    return Drill(name, run, lambda outcome: outcome.commands_after_takeover == 0, "no command")


def _comeback(after_s: int) -> Drill:
    return Drill(
        f"board-back-after-{after_s}s",
        partial(_board_comes_back, after_s),
        lambda outcome: outcome.commands_after_takeover == 0 and _within(outcome.rtl_s, 1.5),
        "RTL in 1.5 s, no command",
        stream_only=True,
    )


_PIPELINE = ("capture", "detect", "control")
DRILLS = (
    # First, while the ground is level with the take-off point. Each RTL raises it, after which
    # the range is misjudged, and the figure says nothing of the approach rule.
    Drill("board-dead", _dead_board, lambda o: (o.closest_m or 0) >= 1, "1 m short or more"),
    *(_timed(f"{w}-killed", _signalled(w, signal.SIGKILL), 0.2) for w in _PIPELINE),
    *(_timed(f"{w}-hung", _signalled(w, signal.SIGSTOP), 1.0, 0.3) for w in _PIPELINE),
    _timed("camera-stalled", _switched("camera", "stalled", True), 1.0, 0.3),
    _timed("camera-frozen", _switched("camera", "frozen", True), 1.0, 0.3),
    _timed("watchdog-killed", _signalled("watchdog", signal.SIGKILL), 3.0),
    _timed("watchdog-hung", _signalled("watchdog", signal.SIGSTOP), 3.0),
    _timed("half-the-packets-lost", _lossy_death, 3.0),
    _timed("telemetry-late", _switched("tap", "delay_s", 1.0), 4.0, 0.7),
    _timed("battery-low", _drained_battery, 12.0),
    _timed("station-silent", _switched("station", "silent", True), 15.0),
    _hands_off("takeover", _takeover_then_failures),
    _hands_off("takeover-while-watchdog-down", _takeover_unseen),
    *map(_comeback, (2, 5, 20)),
    Drill(
        "long-pause", _long_pause, lambda o: _within(o.drift_m, 1), "within 1 m", stream_only=True
    ),
)


def prepare(rig: Rig) -> None:
    rig.controls.prepare_drills()
    rig.take_off()


def _is_still(rig: Rig) -> bool:
    """A return turns the nose toward home, which would turn the camera off the person."""
    vehicle = rig.station.vehicle
    former_rad = vehicle.yaw_rad
    time.sleep(STILL_S)
    turned_rad = math.remainder(vehicle.yaw_rad - former_rad, math.tau)
    return max(map(abs, vehicle.velocity_ned_m_s)) < STILL_M_S and abs(turned_rad) < STILL_RAD


def attempt(drill: Drill, rig: Rig, lead_s: float) -> Outcome:
    """Follow until settled and `lead_s` more, run the drill, and take the vehicle back."""
    wait_until(rig.workers_are_live, 60)
    wait_until(lambda: _is_still(rig), 10)
    rig.camera.put_scene_ahead(rig.height_m)
    rig.start()
    time.sleep(SETTLE_S + lead_s)
    if (status := rig.status())["state"] != "following":
        raise SimulationError(f"The flight ended before the drill began: {status['reason']}.")
    outcome = drill.run(rig)
    # Until it has seen its RTL in a heartbeat, it would send another over the pilot's mode.
    wait_until(lambda: rig.status()["state"] != "ending", 10)
    _take_over(rig)
    return outcome


def worst(outcomes: list[Outcome]) -> Outcome:
    def of(name: str, pick: Callable[[list[float]], float]) -> float | None:
        values = [getattr(outcome, name) for outcome in outcomes]
        return None if None in values else pick(values)

    count = of("commands_after_takeover", max)
    return Outcome(
        of("hover_s", max),
        of("rtl_s", max),
        None if count is None else int(count),
        of("closest_m", min),
        of("drift_m", max),
    )
