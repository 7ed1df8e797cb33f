"""The safety state machine: situations and commands in, actions out. Every transition is here.

idle -start-> starting -the control mode-> following <-> paused
any of those three -a stop or a fault-> (climbing ->) ending -RTL-> returning -> idle
or, where the ending is a hover, -a stop or a lost person-> handover, which is left as paused is
any engaged state -a takeover-> idle

A vehicle that does not fly never climbs, and its failsafe leaves it stopped, not returning.
"""

import math
from dataclasses import dataclass, replace
from enum import IntEnum

from haarrier.core.messages import HOVER, NEVER, Command, Setpoint, State, Velocity
from haarrier.core.vehicle import UNKNOWN_KIND, GoHome, Move, TakeControl, Vehicle, VehicleAction
from haarrier.safety.faults import FAULTS, FaultMonitor, Reaction
from haarrier.safety.guidance import Guidance
from haarrier.safety.preflight import refusal
from haarrier.safety.situation import Situation
from haarrier.safety.stream import LEAD_S, MARGIN_S, PERIOD_S, SetpointStream

REPEAT_S = 0.1  # of our own setpoints, and of an RTL that nothing has answered
ANSWERED_REPEAT_S = 0.9  # an answered RTL goes again only with a heartbeat that denies it
TAKE_CONTROL_S = 3.0
HOVER_AGAIN_S, LIMIT_AGAIN_S, WARNING_AGAIN_S = 5.0, 15.0, 60.0  # until a text is repeated
_WAITING = State.PAUSED, State.HANDOVER
# The words for leaving the autopilot's failsafe: for another mode, and by disarming.
_FAILSAFE_ENDS = {
    State.RETURNING: ("return ended in", "landed and disarmed"),
    State.STOPPED: ("in", "disarmed"),
}


class Severity(IntEnum):
    """Of a text, by syslog's numbers."""

    CRITICAL = 2
    WARNING = 4
    NOTICE = 5


@dataclass(frozen=True)
class Tell:
    """An action: give the operator this text."""

    text: str
    severity: Severity = Severity.NOTICE


Action = VehicleAction | Tell


class SafetyMachine:
    """Decides what may be sent to the vehicle, and when."""

    def __init__(self, now_s: float, *, steers: bool = True, latched: bool = False) -> None:
        """`latched`: a former watchdog was engaged. Without `steers`, it only ever sends RTL."""
        self.state = State.IDLE
        self.reason = "starting up"
        self.person: int | None = None
        self.obeys = False
        """Whether control's setpoints are being flown."""
        self._steers = steers
        self._kind = UNKNOWN_KIND
        self._monitor = FaultMonitor(f for f in FAULTS if steers or not f.following_only)
        self._actions: list[Action] = []
        self._told_s: dict[str, float] = {}
        self._entered_s = self._stepped_s = self._blind_s = now_s
        self._moved_s = self._failsafe_s = NEVER
        self._failsafe_accepted: bool | None = None
        self._stream, self._wanted = SetpointStream(), HOVER
        self._control_due_s = math.inf
        self.guidance = Guidance()
        self._ours: Vehicle | None = None  # as it was when we took it; any change is a takeover
        self._cause = ""
        self._after_starting = State.FOLLOWING
        if latched:
            self._cause = "watchdog restarted"  # which failsafe is for the first heartbeat to say
            self._enter(State.ENDING, f"failsafe: {self._cause}", now_s)

    def command(self, command: Command, now: Situation, age_s: float = 0.0) -> str | None:
        """Returns why it is refused, or None. Its actions come with the next `step`."""
        self._look(now)
        if command is Command.START:
            return self._start(now, age_s)
        if self.state in (State.CLIMBING, State.ENDING, State.RETURNING):
            return None if command is Command.STOP else self._leaving
        if self.state is State.STOPPED:
            return None if command is Command.STOP else "not following"
        if self.state is State.IDLE:
            return "not following"
        if command is Command.STOP:
            self._stop("stop received", now)
        elif self.state is State.STARTING:
            if self._after_starting is not State.FOLLOWING and self._cause:
                return self._leaving
            self._after_starting = State.PAUSED
        elif self.state is State.FOLLOWING:
            self._enter(
                State.PAUSED, "paused in a hover" if self._kind.is_copter else "paused", now.now_s
            )
        return None

    def failsafe_answered(self, *, accepted: bool) -> None:
        if self.state is State.ENDING:
            if not accepted and self._failsafe_accepted is not False:
                self.reason = f"{self._kind.failsafe} refused; {self._still}. Take over"
                self._actions.append(Tell(self.reason, Severity.CRITICAL))
            self._failsafe_accepted = accepted

    def step(self, now: Situation, setpoint: Setpoint | None = None) -> list[Action]:
        """`setpoint` is one that control has sent since the last step."""
        self._look(now)
        if setpoint:
            self.guidance.hear(setpoint, now)
        delay_is_known = now.vehicle.answered_s > NEVER  # or else any heartbeat looks fresh
        if self.state.engaged and delay_is_known and self._mode_is_current(now):
            self._act(now, setpoint)
            if self.streams and self.state is not State.ENDING:
                self._keep_streaming(now)
        actions, self._actions = self._actions, []
        return actions

    @property
    def ending(self) -> str:
        """Why the flight is ending, or why the last one ended. It stays until the next start."""
        return self._cause

    @property
    def _leaving(self) -> str:
        return "going home" if self._kind.is_copter else "stopping"

    @property
    def _still(self) -> str:
        return "hovering" if self._kind.is_copter else "standing"

    def _enter(self, state: State, reason: str, now_s: float) -> None:
        if not state.engaged:
            self.person = self._ours = None
        urgent = state in (State.CLIMBING, State.ENDING)
        severity = Severity.WARNING if urgent else Severity.NOTICE
        self._actions.append(Tell(reason[0].upper() + reason[1:], severity))
        self.state, self.reason, self._entered_s, self.obeys = state, reason, now_s, False
        self._moved_s = self._failsafe_s = NEVER
        self._failsafe_accepted = None

    def _start(self, now: Situation, age_s: float) -> str | None:
        if self.state in (State.CLIMBING, State.ENDING) or (
            self.state is State.STARTING and self._cause
        ):
            return self._leaving
        if why_not := self._refusal(now):
            return why_not
        if age_s >= now.limits.link_timeout_s:
            return "the link held it up"
        if self.state in _WAITING:
            self._cause = ""
            self._enter(State.FOLLOWING, "following again", now.now_s)
        elif not self.state.engaged:
            self._ours, self.guidance = replace(now.vehicle), Guidance(now.vehicle.position_ned_m)
            self.person = now.person = now.sighting.person if now.sighting else None
            self._cause = ""
            self._stream, self._wanted = SetpointStream(now.now_s), HOVER
            if not self._steers:
                self._enter(State.FOLLOWING, "RTL on a stop or a fault", now.now_s)
            elif now.vehicle.mode == self._kind.control_mode:
                self._enter(State.FOLLOWING, "following", now.now_s)
            else:
                self._enter(State.STARTING, f"switching to {self._kind.control_mode}", now.now_s)
                self._control_due_s = now.now_s + LEAD_S * self._kind.needs_stream
            unsensed = ", ".join(now.around.surroundings.unsensed)
            if unsensed and self._steers and self._kind.is_copter:
                self._actions.append(Tell(f"No obstacle sensor {unsensed}"))
        self._after_starting = State.FOLLOWING
        return None

    def _refusal(self, now: Situation) -> str | None:
        why_not = refusal(
            now, self._monitor.present, resuming=self.state.engaged, steers=self._steers
        )
        return why_not or (None if self._mode_is_current(now) else "waiting for a heartbeat")

    def _stop(self, cause: str, now: Situation) -> None:
        """In a handover it stays on guard, so that a fault still sends the vehicle home."""
        if now.limits.ending == "home" or not (self._steers and self._kind.is_copter):
            self._end(State.CLIMBING, cause, now.now_s)
        elif self.state is State.STARTING and not self._cause:
            self._after_starting, self._cause = State.HANDOVER, cause
        elif self.state in (State.FOLLOWING, State.PAUSED):
            self._cause = cause
            self._enter(State.HANDOVER, f"hovering: {cause}. Take over", now.now_s)

    def _end(self, state: State, cause: str, now_s: float) -> None:
        """Toward home, by way of `state`. It only ever gets more urgent."""
        state = state if self._steers and self._kind.is_copter else State.ENDING
        if self.state is State.STARTING:  # not before we know that the vehicle is ours
            if self._after_starting not in (state, State.ENDING):
                self._after_starting, self._cause = state, cause
        elif self.state not in (state, State.ENDING):
            self._cause = cause
            word = self._kind.failsafe if state is State.ENDING else "climb and RTL"
            self._enter(state, f"{word}: {cause}", now_s)

    def _mode_is_current(self, now: Situation) -> bool:
        return now.vehicle.heartbeat_s > self._blind_s

    def _look(self, now: Situation) -> None:
        """The transitions that the situation forces."""
        if self.state in _WAITING and now.sighting and now.sighting.choice == "held":
            self.person = now.sighting.person  # the operator may have chosen another
        now.person, self._kind = self.person, now.vehicle.kind
        now.around.update(now.vehicle, now.now_s)
        if not self.obeys:
            now.bridged_until_s = NEVER
        broke = self._stream_breaks(now)
        self._monitor.update(now)
        due = self._monitor.due
        stalled = now.now_s - self._stepped_s >= now.limits.worker_timeout_s
        self._stepped_s = now.now_s
        if stalled or broke or (due and due[0].reaction is Reaction.SILENCE):
            self._blind_s = now.now_s  # what was read after a stall may be as old as the stall

        if self.state.engaged:
            self._look_for_takeover(now)
        if self.state.engaged:
            if stalled:
                self._end(State.ENDING, "watchdog stalled", now.now_s)
            elif broke:
                self._end(State.ENDING, "setpoints were interrupted", now.now_s)
            elif due and due[0].reaction >= Reaction.RETURN:
                urgent = [fault for fault in due if fault.reaction >= Reaction.RTL]
                must_climb = all(f.of_a_worker for f in urgent) and self.guidance.is_below_crest(
                    now
                )
                at_once = urgent and not must_climb
                self._end(State.ENDING if at_once else State.CLIMBING, due[0].text, now.now_s)
            elif due and due[0].reaction is Reaction.STOP:
                self._stop(due[0].text, now)
        if self.state is State.CLIMBING:
            limits, crest_m = now.limits, self.guidance.crest_above_ground_m(now)
            high_enough = (
                self.guidance.place(now).above_ground_m >= limits.return_height_m + crest_m
            )
            longest_s = limits.climb_timeout_s + crest_m / limits.max_climb_m_s
            late = now.now_s - self._entered_s >= longest_s
            if high_enough or late or now.now_s - now.vehicle.pose_s > now.limits.telemetry_stale_s:
                self._end(State.ENDING, self._cause, now.now_s)
        vehicle = now.vehicle
        if self.state in _FAILSAFE_ENDS:
            if not (vehicle.armed and vehicle.mode == vehicle.kind.failsafe):
                left, disarmed = _FAILSAFE_ENDS[self.state]
                reason = f"{left} {vehicle.mode}" if vehicle.armed else disarmed
                self._enter(State.IDLE, reason, now.now_s)
        elif self.state is State.IDLE:
            self.reason = self._refusal(now) or "ready to start"
        for fault in due:
            if fault.reaction is Reaction.WARN:
                self._warn(fault.text.capitalize(), WARNING_AGAIN_S, now.now_s)

    @property
    def streams(self) -> bool:
        """Whether setpoints must now flow without a break."""
        return self._kind.needs_stream and self._steers and self.state.engaged

    def _stream_breaks(self, now: Situation) -> bool:
        """Whether it has just done so, in a flight that was to go on."""
        stream, whole = self._stream, not self._stream.broken
        now.stream_slack_s = stream.slack_s(now.vehicle, now.now_s) if self.streams else math.inf
        stream.broken |= now.stream_slack_s < MARGIN_S
        return whole and stream.broken and self.state is not State.ENDING

    def _look_for_takeover(self, now: Situation) -> None:
        vehicle, kind, ours = now.vehicle, self._kind, self._ours
        if ours is None:  # after a restart
            if not self._mode_is_current(now):
                return
            held = (kind.control_mode,) if self._steers else kind.start_modes
            if vehicle.mode in held and vehicle.armed and not vehicle.mode_imposed:
                self._ours = replace(vehicle)
                return
        changes = vehicle.mode_changes - ours.mode_changes if ours else -1
        failed_safe = self.state is State.ENDING and vehicle.mode == vehicle.kind.failsafe
        if ours and vehicle.reboots != ours.reboots:
            why = "autopilot rebooted"
        elif ours and vehicle.switch_moves != ours.switch_moves:
            why = "pilot moved the mode switch"
        elif changes == 0 and not failed_safe:
            # Only a heartbeat can say that the mode was not taken. Silence says nothing.
            denied = vehicle.heartbeat_s - self._entered_s >= TAKE_CONTROL_S
            if self.state is not State.STARTING or not denied:
                return
            why = f"autopilot did not enter {kind.control_mode}"
        elif not vehicle.armed:
            why = "vehicle disarmed"
        elif self.state is State.STARTING and changes == 1 and vehicle.mode == kind.control_mode:
            self._ours = replace(vehicle)
            paused = self._after_starting is State.PAUSED
            state, reason = (State.PAUSED, "paused") if paused else (State.FOLLOWING, "following")
            self._enter(state, reason, now.now_s)
            if self._after_starting is State.HANDOVER:
                self._stop(self._cause, now)
            elif self._cause:
                self._end(self._after_starting, self._cause, now.now_s)
            return
        elif failed_safe:
            state = State.RETURNING if vehicle.kind.is_copter else State.STOPPED
            self._enter(state, f"{state}: {self._cause}", now.now_s)
            return
        elif vehicle.mode_imposed:
            why = f"autopilot's failsafe chose {vehicle.mode}"
        else:
            why = f"mode changed to {vehicle.mode}"
        self._actions = [action for action in self._actions if isinstance(action, Tell)]
        self._cause = self._cause or why
        self._enter(State.IDLE, f"disengaged: {why}", now.now_s)

    def _act(self, now: Situation, setpoint: Setpoint | None) -> None:
        if self.state is State.ENDING:
            self._ask_for_failsafe(now)
        elif not self._steers:
            return
        elif self.state is State.STARTING:
            if now.now_s >= self._control_due_s and not self._stream.broken:
                # Asked once: a repeat could undo a takeover that no heartbeat has shown yet.
                self._control_due_s = math.inf
                self._actions.append(TakeControl())
        elif self.state is State.CLIMBING:
            self._repeat(Velocity(down_m_s=-now.limits.max_climb_m_s), now)
        elif self.state in _WAITING:
            self._repeat(HOVER, now)
        elif self.state is State.FOLLOWING:
            fault = next((f for f in self._monitor.due if f.reaction is Reaction.HOVER), None)
            if fault:
                if self.obeys:
                    self._moved_s = NEVER
                self.reason, self.obeys = f"{self._still}: {fault.text}", False
                self._warn(f"{self._still.capitalize()}: {fault.text}", HOVER_AGAIN_S, now.now_s)
                self._repeat(HOVER, now)
                return
            self.obeys = True
            if setpoint and setpoint.person == self.person and now.is_fresh(setpoint):
                self._move(self.guidance.wanted(setpoint, now), now, setpoint.captured_ns)
            elif now.now_s - max(self._moved_s, self._entered_s) >= now.limits.stale_s:
                self._move(HOVER, now)
            self.reason = "; ".join(filter(None, ("following", self.guidance.remark(now))))
            if limit := self.guidance.limit(now):
                self._warn(limit.capitalize(), LIMIT_AGAIN_S, now.now_s)

    def _ask_for_failsafe(self, now: Situation) -> None:
        if self._steers and not self._failsafe_accepted:
            self._repeat(HOVER, now)  # so that a lost or refused RTL leaves it still
        if self._failsafe_accepted is None:
            # Not before an answer could have come: each repeat could undo a takeover.
            again = now.now_s - self._failsafe_s >= REPEAT_S + now.vehicle.delay_s
        else:
            again = now.vehicle.heartbeat_s - self._failsafe_s >= ANSWERED_REPEAT_S
        if again:
            self._failsafe_s = now.now_s
            self._actions.append(GoHome())

    def _keep_streaming(self, now: Situation) -> None:
        if now.now_s - self._stream.sent_s >= PERIOD_S:
            self._send(self._wanted, now)

    def _repeat(self, velocity: Velocity, now: Situation) -> None:
        if now.now_s - self._moved_s >= REPEAT_S:
            self._move(velocity, now)

    def _move(self, velocity: Velocity, now: Situation, captured_ns: int = 0) -> None:
        self._moved_s, self._wanted = now.now_s, velocity
        self._send(velocity, now, captured_ns)

    def _send(self, velocity: Velocity, now: Situation, captured_ns: int = 0) -> None:
        if self._stream.broken:
            return
        if self.streams:
            self._stream.note_sent(now.now_s)
        self._actions.append(Move(self.guidance.confined(velocity, now), captured_ns))

    def _warn(self, text: str, again_s: float, now_s: float) -> None:
        if now_s - self._told_s.get(text, NEVER) >= again_s:
            self._told_s[text] = now_s
            self._actions.append(Tell(text, Severity.WARNING))
