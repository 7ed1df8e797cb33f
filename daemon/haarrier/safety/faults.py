"""Every fault: what it is, how long it may last, what follows, and what the operator reads.

Where several are due, the strongest reaction wins, and among equals the first in the table. Any
fault that does more than warn also refuses a start.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from haarrier.core.board import Board
from haarrier.core.messages import NEVER
from haarrier.core.vehicle import LISTENING, Battery, Report
from haarrier.safety.settings import SafetySettings
from haarrier.safety.situation import STATUS_STALE_S, Situation
from haarrier.safety.stream import HOVER_SLACK_S
from haarrier.safety.surroundings import SENSOR_STALE_S

NEAR_HOME_M = 500.0  # from this far, the battery's limit covers the way home
METRES_PER_PERCENT = 50.0  # at 5 m/s, PX4's speed in RTL, on a battery that lasts 17 minutes


class Reaction(IntEnum):
    """What a fault leads to, weakest first."""

    WARN = 0
    HOVER = 1  # for as long as it lasts
    STOP = 2  # as the operator's stop: RETURN, or with `ending = "hover"` a handover
    RETURN = 3  # climb, then RTL
    RTL = 4  # at once
    SILENCE = 5  # command nothing; RTL if a fresh heartbeat then shows that it is still ours


@dataclass(frozen=True, eq=False)
class Fault:
    """Give `when` for a condition, or `last_s` for the last sign of something that must go on."""

    text: str
    reaction: Reaction
    deadline: str | None = None
    """The setting that says how long it may last; None for not at all."""
    when: Callable[[Situation], bool] | None = None
    last_s: Callable[[Situation], float] | None = None
    following_only: bool = False
    of_a_worker: bool = False
    """The watchdog can still fly, so even an RTL waits for a climb out from behind a hill."""

    def deadline_s(self, limits: SafetySettings) -> float:
        return float(getattr(limits, self.deadline)) if self.deadline else 0.0


def _no_position(now: Situation) -> bool:
    current = now.age_s(Report.ESTIMATE) < STATUS_STALE_S
    return now.vehicle.gps_lost or not (now.vehicle.estimate_good and current)


def _pose_is_late(now: Situation) -> bool:
    return now.now_s - now.vehicle.pose_s >= now.limits.telemetry_stale_s


def _has_fallen_silent(now: Situation, heard_s: float) -> bool:
    """One that was never heard is not fitted."""
    return NEVER < heard_s <= now.now_s - SENSOR_STALE_S


def _proximity_is_silent(now: Situation) -> bool:
    return _has_fallen_silent(now, now.vehicle.proximity_s)


def _at_most(value: float | None, limit: float) -> bool:
    return value is not None and value <= limit


def _lowest_percent(now: Situation) -> float:
    way_home_m = abs(complex(*now.vehicle.position_ned_m[:2]) - now.vehicle.take_off_m)
    further_m = max(way_home_m - NEAR_HOME_M, 0.0) * now.vehicle.kind.is_copter
    return now.limits.battery_low_percent + further_m / METRES_PER_PERCENT


def _battery_faults(name: str, *, first: bool) -> tuple[Fault, ...]:
    """For the first battery, or for all the others. Those may have other voltages, so the limit
    in volts holds for them only where there is no percentage."""

    def batteries(now: Situation) -> list[Battery]:
        return now.batteries[:1] if first else now.batteries[1:]

    def low(now: Situation) -> bool:
        return any(_at_most(b.percent, _lowest_percent(now)) for b in batteries(now))

    def sagging(now: Situation) -> bool:
        judged = (b for b in batteries(now) if first or b.percent is None)
        return any(_at_most(b.volts, now.limits.battery_low_v) for b in judged)

    def unknown(now: Situation) -> bool:
        by_voltage = now.limits.battery_low_v > 0
        known = [b.percent is not None or (by_voltage and b.volts) for b in batteries(now)]
        return not all(known) or (first and not known)

    return (
        Fault(f"{name} is low", Reaction.RETURN, when=low),
        Fault(f"{name} voltage is low", Reaction.RETURN, "battery_sag_s", sagging),
        Fault(f"{name} level is unknown", Reaction.RETURN, "battery_sag_s", unknown),
    )


def _unread(what: str, age_s: Callable[[Board], float]) -> Fault:
    text = f"computer's {what} is unknown"
    return Fault(text, Reaction.RETURN, "board_stale_s", last_s=lambda s: s.now_s - age_s(s.board))


def _dead(worker: str) -> Fault:
    text = f"{worker} worker is down"
    return Fault(text, Reaction.RTL, when=lambda s: worker not in s.heartbeats, of_a_worker=True)


def _stalled(worker: str, text: str) -> Fault:
    return Fault(
        text,
        Reaction.RTL,
        "worker_timeout_s",
        last_s=lambda s: s.progress_s(worker),
        of_a_worker=True,
    )


def _late(worker: str) -> Fault:
    text = f"{worker} worker is late"
    return Fault(
        text, Reaction.HOVER, "stale_s", last_s=lambda s: s.progress_s(worker), following_only=True
    )


def _gimbal_faults(reaction: Reaction, deadline: str) -> tuple[Fault, ...]:
    fault = partial(Fault, reaction=reaction, deadline=deadline, following_only=True)
    return (
        fault("gimbal is silent", last_s=lambda s: s.mount.reported_s),
        fault("gimbal reports a failure", when=lambda s: s.mount.failed),
        fault("gimbal does not move", last_s=lambda s: s.mount.obeyed_s),
    )


FAULTS = (
    Fault("autopilot's port is lost", Reaction.SILENCE, when=lambda s: s.port_broken),
    Fault(
        "autopilot is silent",
        Reaction.SILENCE,
        "link_timeout_s",
        last_s=lambda s: s.vehicle.heard_s,
    ),
    Fault(
        "no autopilot heartbeat",
        Reaction.SILENCE,
        "heartbeat_timeout_s",
        last_s=lambda s: s.vehicle.heartbeat_s,
    ),
    Fault("Haarrier is shutting down", Reaction.RTL, when=lambda s: s.shutting_down),
    _dead("capture"),
    _dead("detect"),
    _dead("control"),
    _stalled("capture", "camera stalled or frozen"),
    _stalled("detect", "detect worker hangs"),
    _stalled("control", "control worker hangs"),
    Fault(
        "no attitude or position",
        Reaction.RTL,
        "telemetry_timeout_s",
        last_s=lambda s: s.vehicle.pose_s,
    ),
    Fault("telemetry is late", Reaction.RTL, "telemetry_timeout_s", _pose_is_late),
    Fault(
        "autopilot does not answer",
        Reaction.RTL,
        "answer_timeout_s",
        last_s=lambda s: s.vehicle.answered_s,
    ),
    Fault("no GPS position", Reaction.RTL, "position_timeout_s", _no_position),
    Fault("fence breached", Reaction.RTL, "fence_timeout_s", lambda s: s.vehicle.fence_breached),
    *_battery_faults("battery", first=True),
    *_battery_faults("another battery", first=False),
    Fault(
        "ground station is silent",
        Reaction.RETURN,
        "station_timeout_s",
        last_s=lambda s: s.now_s if s.station_s is None else s.station_s,
    ),
    Fault(
        "computer is too hot",
        Reaction.RETURN,
        "board_timeout_s",
        lambda s: s.board.temperature_c is not None and s.board.temperature_c >= s.limits.hot_c,
    ),
    Fault(
        "computer is low on memory",
        Reaction.RETURN,
        "board_timeout_s",
        lambda s: _at_most(s.board.memory_mb, s.limits.low_memory_mb),
    ),
    Fault(
        "proximity sensor is silent",
        Reaction.RETURN,
        "sensor_timeout_s",
        _proximity_is_silent,
        following_only=True,
    ),
    _unread("temperature", lambda board: board.temperature_age_s),
    _unread("memory", lambda board: board.memory_age_s),
    *_gimbal_faults(Reaction.RETURN, "gimbal_timeout_s"),
    Fault(
        "no person in view",
        Reaction.STOP,
        "target_timeout_s",
        lambda s: not s.person_in_view,
        following_only=True,
    ),
    Fault("telemetry is late", Reaction.HOVER, when=_pose_is_late),
    Fault("link is stalling", Reaction.HOVER, when=lambda s: s.stream_slack_s < HOVER_SLACK_S),
    Fault("no GPS position", Reaction.HOVER, when=_no_position),
    Fault("fence breached", Reaction.HOVER, when=lambda s: s.vehicle.fence_breached),
    Fault(
        "proximity sensor is silent", Reaction.HOVER, when=_proximity_is_silent, following_only=True
    ),
    _late("capture"),
    _late("detect"),
    _late("control"),
    *_gimbal_faults(Reaction.HOVER, "gimbal_stale_s"),
    Fault(
        "unsure who is who; pause and choose",
        Reaction.HOVER,
        when=lambda s: bool(s.sighting and s.sighting.unsure),
        following_only=True,
    ),
    Fault(
        "no person in view",
        Reaction.HOVER,
        when=lambda s: not (s.person_in_view or s.is_bridging),
        following_only=True,
    ),
    Fault(
        "rangefinder is silent",
        Reaction.WARN,
        when=lambda s: _has_fallen_silent(s, s.vehicle.rangefinder_s),
        following_only=True,
    ),
    Fault(
        "rangefinder is stuck",
        Reaction.WARN,
        when=lambda s: s.vehicle.rangefinder_stuck,
        following_only=True,
    ),
    Fault(
        "disk is full",
        Reaction.WARN,
        when=lambda s: _at_most(s.board.disk_mb, s.limits.low_disk_mb),
    ),
    Fault(
        "two autopilots; set link.system_id",
        Reaction.WARN,
        when=lambda s: s.vehicle.doubt not in ("", LISTENING),
    ),
    Fault(
        "network is down; lock works alone",
        Reaction.WARN,
        when=lambda s: bool(s.sighting and s.sighting.network_silent),
    ),
    Fault("pilot has the gimbal", Reaction.WARN, when=lambda s: s.mount.overruled),
    Fault("wall clock stepped; no harm done", Reaction.WARN, when=lambda s: s.board.clock_stepped),
)


class FaultMonitor:
    """Times the faults. Both lists have the strongest reaction first."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self._faults = sorted(faults, key=lambda fault: -fault.reaction)
        self._began_s: dict[Fault, float] = {}
        self.present: list[Fault] = []
        self.due: list[Fault] = []

    def update(self, situation: Situation) -> None:
        now_s = situation.now_s
        began_s, self._began_s = self._began_s, {}
        self.present, self.due = [], []
        for fault in self._faults:
            deadline_s = fault.deadline_s(situation.limits)
            if fault.last_s and now_s - fault.last_s(situation) >= deadline_s:
                self.present.append(fault)
                self.due.append(fault)
            elif fault.when and fault.when(situation):
                self.present.append(fault)
                self._began_s[fault] = began_s.get(fault, now_s)
                if now_s - self._began_s[fault] >= deadline_s:
                    self.due.append(fault)
