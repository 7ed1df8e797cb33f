"""Start, pause and stop, from a ground station, the RC switch or a command on this computer."""

from collections import defaultdict
from typing import NamedTuple

from haarrier.core.messages import NEVER, Command, State
from haarrier.mavlink import protocol
from haarrier.mavlink.protocol import USER_COMMAND, CommandMessage, Message, mav
from haarrier.safety.machine import SafetyMachine
from haarrier.safety.situation import Situation
from haarrier.watchdog.budget import Budget
from haarrier.watchdog.output import Output
from haarrier.watchdog.switch import CommandSwitch

# For each kind of command, so that a flood of one kind leaves the others their answers.
ANSWERS_PER_S, ANSWERS_AT_ONCE = 3.0, 10
RETRY_S = 3.0  # the longest that a ground station waits for an answer before it sends again

Address = tuple[int, int]


class _Arrival(NamedTuple):
    """A command as it arrived: from where, and how late."""

    command: CommandMessage
    local: bool
    age_s: float


def _sender(message: Message) -> Address:
    return message.get_srcSystem(), message.get_srcComponent()


class CommandHandler:
    """Passes commands to the state machine, answers them, and watches the starting station."""

    def __init__(
        self, machine: SafetyMachine, now: Situation, rc_channel: int, *, following: bool
    ) -> None:
        self.commanded_s = now.now_s  # of a former watchdog's commands nothing is known
        """When anyone last gave a command, or the pilot changed the mode."""
        self._machine, self._now, self._following = machine, now, following
        self._switch = CommandSwitch(rc_channel)
        self._arrivals: list[_Arrival] = []
        self._budgets = defaultdict[tuple[Command | None, bool], Budget](
            lambda: Budget(ANSWERS_PER_S, ANSWERS_AT_ONCE)
        )
        self._stations_s: dict[Address, float] = {}
        self._starters: list[Address] = []  # of this flight, the latest first
        self._pilots_moves = 0, 0
        self._countermanded_s = NEVER  # the last stop, pause or move of the pilot's

    def hear(self, message: Message) -> None:
        """Whoever has sent a heartbeat is alive for as long as they send anything."""
        sender = _sender(message)
        if sender in self._stations_s or isinstance(message, mav.MAVLink_heartbeat_message):
            self._stations_s[sender] = self._now.now_s

    def add(self, command: CommandMessage, age_s: float, *, local: bool) -> None:
        self._arrivals.append(_Arrival(command, local, age_s))

    def take(self, output: Output) -> None:
        """After all that arrived with them, so that none is judged on a backlog."""
        self._note_the_pilot()
        self._watch_the_station()
        if (command := self._switched()) is not None:
            asked = protocol.user_command(self._now.vehicle.system, command)
            output.tell(self._obey(command, asked, output), mav.MAV_SEVERITY_WARNING)
        for arrival in self._arrivals:
            self._answer(arrival, output)
        self._arrivals.clear()

    def _note_the_pilot(self) -> None:
        vehicle, (mode_changes, switch_moves) = self._now.vehicle, self._pilots_moves
        self._pilots_moves = vehicle.mode_changes, vehicle.switch_moves
        we_asked = (
            self._machine.state is State.STARTING and vehicle.mode == vehicle.kind.control_mode
        )
        if vehicle.mode_changes > mode_changes + we_asked or vehicle.switch_moves > switch_moves:
            self.commanded_s = self._countermanded_s = self._now.now_s

    def _watch_the_station(self) -> None:
        """The last to give a start and send heartbeats. A start by other means releases none."""
        if not self._machine.state.engaged:
            self._starters.clear()
        heard_s = (self._stations_s[one] for one in self._starters if one in self._stations_s)
        self._now.station_s = next(heard_s, None)

    def _switched(self) -> Command | None:
        now = self._now
        return self._switch.command(now.vehicle, now.now_s, current=now.radio_is_current)

    def _answer(self, arrival: _Arrival, output: Output) -> None:
        """Beyond the budget a stop or a pause is still obeyed, but only this computer is told."""
        asked, local, age_s = arrival
        is_ours = asked.command == USER_COMMAND
        command = Command(int(asked.param1)) if is_ours and asked.param1 in tuple(Command) else None
        affordable = self._budgets[command, local].spend(self._now.now_s)
        result: int | None = mav.MAV_RESULT_TEMPORARILY_REJECTED
        if not is_ours:
            result, text = mav.MAV_RESULT_UNSUPPORTED, ""
        elif command is None:
            result, text = mav.MAV_RESULT_DENIED, "Give param1 0 to stop, 1 to start, 2 to pause"
        elif command is Command.START and not affordable:
            text = "No start: too many were sent"
        elif command is Command.START and self._is_overtaken(asked, age_s):
            text = "No start: a newer command came first; send it again"
        else:
            text = self._obey(command, asked, output, _sender(asked), age_s)
            if not self._following:
                result = None  # control answers
            elif not text:
                result = mav.MAV_RESULT_ACCEPTED
        acknowledgement = [] if result is None else [protocol.acknowledge(asked, result)]
        if affordable:
            output.tell(text, mav.MAV_SEVERITY_WARNING)
            output.wire += acknowledgement
        elif local:
            output.for_local += protocol.texts(text) + acknowledgement

    def _is_overtaken(self, asked: CommandMessage, age_s: float) -> bool:
        """One that is repeated for want of an answer is as old as its first copy."""
        age_s += RETRY_S * getattr(asked, "confirmation", 0)
        return self._following and self._now.now_s - age_s < self._countermanded_s

    def _obey(
        self,
        command: Command,
        asked: Message,
        output: Output,
        sender: Address | None = None,
        age_s: float = 0.0,
    ) -> str:
        """Returns the operator's text if it is refused."""
        self.commanded_s = self._now.now_s
        if command is not Command.START:
            self._countermanded_s = self._now.now_s - age_s
        if not self._following:
            output.for_control.append(asked)
            if not self._now.limits.traffic_rtl or command is Command.PAUSE:
                return ""
        why_not = self._machine.command(command, self._now, age_s)
        if why_not is None and command is Command.START and sender:
            self._starters = list(dict.fromkeys([sender, *self._starters]))
        self._watch_the_station()
        if why_not and self._following:
            return f"No {command.name.lower()}: {why_not}"
        return f"Counting without RTL: {why_not}" if why_not and command is Command.START else ""
