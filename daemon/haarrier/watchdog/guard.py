"""The watchdog without its I/O: MAVLink in, MAVLink out, and the state machine between."""

import logging
import math

from haarrier.autopilot.streams import StreamKeeper
from haarrier.autopilot.telemetry import NO_FORMER, FormerVehicle, Telemetry
from haarrier.camera.mounts.base import mount_named
from haarrier.core.messages import NEVER, Aim, Setpoint, State, Status
from haarrier.mavlink import camera, protocol
from haarrier.mavlink.protocol import AUTOPILOT, COMPONENT, USER_COMMAND, Message, mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.safety.machine import SafetyMachine, Tell
from haarrier.safety.settings import SafetySettings
from haarrier.safety.situation import STATUS_STALE_S, Situation
from haarrier.watchdog.budget import Budget
from haarrier.watchdog.commands import CommandHandler
from haarrier.watchdog.output import Output

HEARTBEAT_S = 1.0
SETPOINTS_PER_S = 31.0  # each frame at 30 a second; more would crowd a 57,600-baud link
RELAYED_PER_S = 10.0
RELAYED_AT_ONCE = 24  # the whole list of parameters
CAMERA_AT_ONCE = 32  # all the answers to a ground station that has just found it, however fast

RELAYED = (
    mav.MAVLink_command_ack_message,
    mav.MAVLink_named_value_float_message,
    mav.MAVLink_named_value_int_message,
    mav.MAVLink_param_value_message,
    mav.MAVLink_statustext_message,
)
"""All that control may send. None of it can move the vehicle."""

log = logging.getLogger(__name__)


def _may_reach_the_autopilot(message: Message) -> bool:
    """What `doctor` and `setup-autopilot` need. Nothing else from them does."""
    match message:
        case mav.MAVLink_param_request_read_message() | mav.MAVLink_param_set_message():
            return bool(message.target_component == AUTOPILOT)
        case mav.MAVLink_command_long_message() if message.target_component == AUTOPILOT:
            return (message.command, message.param1) in protocol.VERSION_REQUESTS
    return False


class Guard:
    """Bring `situation` up to date, `receive` all that has arrived, then `step`."""

    def __init__(
        self,
        link: LinkSettings,
        limits: SafetySettings,
        now_s: float,
        *,
        following: bool = True,
        camera_live: bool = True,
        mount: str = "fixed",
        latched: bool = False,
        former: FormerVehicle = NO_FORMER,
    ) -> None:
        """`latched`: the watchdog before this one was engaged, with the `former` vehicle."""
        self._signing = bool(link.signing_key_file)
        self._autopilot_signs = False
        latched &= following or limits.traffic_rtl  # a run in the other mode may have left it
        latched &= not former.system or link.system_id in (0, former.system)
        self._telemetry = Telemetry(
            link.system_id, any_autopilot=not following, former=former, only_former=latched
        )
        self.vehicle = self._telemetry.vehicle
        self.situation = Situation(now_s, limits, self.vehicle, camera_live=camera_live)
        self._mount = mount_named(mount if following else "fixed")
        self.situation.mount = self._mount.state
        self.machine = SafetyMachine(now_s, steers=following, latched=latched)
        self._commands = CommandHandler(
            self.machine, self.situation, link.rc_channel, following=following
        )
        needs_proof = not camera_live and (following or limits.traffic_rtl)
        self._streams = StreamKeeper(wants_proof=needs_proof)
        self._setpoints = Budget(SETPOINTS_PER_S, 3)
        self._relays = Budget(RELAYED_PER_S, RELAYED_AT_ONCE)
        self._camera_relays = Budget(RELAYED_PER_S, CAMERA_AT_ONCE)
        self._local_relays = Budget(RELAYED_PER_S, RELAYED_AT_ONCE)
        self._output = Output()
        self._heartbeat_s, self._beat_as = NEVER, 0
        self._range_m: float | None = None
        self._range_s = NEVER

    def receive(self, message: Message, *, local: bool = False) -> None:
        """`local` messages come from a command on this computer, and need no signature."""
        now_s = self.situation.now_s
        if local and _may_reach_the_autopilot(message):
            self._relay_local(message)
            return
        trusted = local or not self._signing or message.get_signed()
        if not local and (trusted or not self._autopilot_signs):
            # Telemetry may be unsigned, but only from an autopilot that has never signed.
            if motion := self._telemetry.receive(message, now_s):
                self._output.motions.append(motion)
                if motion.kind == "attitude":
                    self._mount.turned(motion)
            self._hear_mount(message)
            if self._telemetry.is_from_autopilot(message):
                self._autopilot_signs |= message.get_signed()
                self._hear_autopilot(message)
        if not trusted:
            return
        if camera.is_for_camera(message, self.vehicle.system):
            self._output.for_camera.append(message)
        self._commands.hear(message)
        system = getattr(message, "target_system", None)
        component = getattr(message, "target_component", None)
        if system not in (0, self.vehicle.system or system) or component not in (0, COMPONENT):
            return
        # A ground station's comes through the autopilot, and is as late as its reports.
        age_s = 0.0 if local else now_s - self._telemetry.clock.sent_s(now_s)
        if not isinstance(message, protocol.CommandMessage):
            is_change = isinstance(message, mav.MAVLink_param_set_message)
            if is_change and age_s >= self.situation.limits.link_timeout_s:
                return  # unanswered, so its sender tries again or reports that it failed
            self._output.for_control.append(message)
        elif message.command == USER_COMMAND or component == COMPONENT:
            self._commands.add(message, age_s, local=local)

    def _relay_local(self, message: Message) -> None:
        barred = self.vehicle.armed and isinstance(message, mav.MAVLink_param_set_message)
        if not barred and self._local_relays.spend(self.situation.now_s):
            self._output.wire.append(message)

    def _hear_mount(self, message: Message) -> None:
        if message.get_srcSystem() == self.vehicle.system:
            sent_s = self._telemetry.clock.sent_s(self.situation.now_s)
            if motion := self._mount.receive(message, self._telemetry.autopilot, sent_s):
                self._output.motions.append(motion)

    def _hear_autopilot(self, message: Message) -> None:
        self._streams.receive(message)
        if (
            isinstance(message, mav.MAVLink_command_ack_message)
            and message.command == self._telemetry.autopilot.failsafe_command[0]
            and message.target_component in (0, COMPONENT)
            and message.result != mav.MAV_RESULT_IN_PROGRESS
        ):
            self.machine.failsafe_answered(accepted=message.result == mav.MAV_RESULT_ACCEPTED)

    def relay(self, message: Message) -> None:
        """A message that control wants sent."""
        if isinstance(message, RELAYED) and self._relays.spend(self.situation.now_s):
            self._output.wire.append(message)

    def relay_camera(self, message: Message) -> None:
        """Its heartbeat goes out only from the loop that sends ours, so it cannot mask a death."""
        if camera.is_from_camera(message) and self._camera_relays.spend(self.situation.now_s):
            self._output.as_camera.append(message)

    def step(self, setpoint: Setpoint | None = None) -> Output:
        now, vehicle, autopilot = self.situation, self.vehicle, self._telemetry.autopilot
        self._commands.take(self._output)
        if setpoint:
            self._range_m, self._range_s = setpoint.range_m, now.now_s
            if not all(map(math.isfinite, setpoint.velocity)):
                log.error("Control asked for %s; hovering instead", setpoint.velocity)
            elif any(setpoint.velocity) and not self._setpoints.spend(now.now_s):
                setpoint = None
        urgent: list[Message] = []
        for action in self.machine.step(now, setpoint):
            if isinstance(action, Tell):
                self._output.tell(action.text, action.severity)
            else:
                urgent.append(autopilot.encode(action, now.now_s))
        output, self._output = self._output, Output()
        urgent += self._mount.step(self._aim(setpoint), self.machine.state, autopilot, now.now_s)
        output.wire[:0] = urgent
        # From this loop and no thread, so that it stops when the watchdog does.
        if now.now_s - self._heartbeat_s >= HEARTBEAT_S or vehicle.system != self._beat_as:
            self._heartbeat_s, self._beat_as = now.now_s, vehicle.system
            output.wire.append(protocol.heartbeat(mav.MAV_TYPE_ONBOARD_CONTROLLER))
        output.wire += self._streams.requests(autopilot, now.now_s)
        output.wire += autopilot.polls(now.now_s)
        if vehicle.system:
            output.wire += self._telemetry.clock.requests(now.now_s, often=self.machine.streams)
        return output

    def _aim(self, setpoint: Setpoint | None) -> Aim | None:
        """At the person who is followed; or, in a pause, at whoever has been chosen since."""
        if not (setpoint and self.situation.is_fresh(setpoint)):
            return None
        theirs = setpoint.person == self.machine.person or self.machine.state is State.PAUSED
        return setpoint.aim if theirs else None

    def status(self) -> Status:
        now_s, vehicle = self.situation.now_s, self.vehicle
        heard = now_s - vehicle.heartbeat_s < STATUS_STALE_S
        placed = now_s - vehicle.pose_s < STATUS_STALE_S
        percents = [b.percent for b in self.situation.batteries if b.percent is not None]
        ranged = now_s - self._range_s < self.situation.limits.worker_timeout_s
        return Status(
            at_s=now_s,
            state=self.machine.state,
            reason=self.machine.reason,
            ending=self.machine.ending,
            autopilot_silent=now_s - vehicle.heard_s >= self.situation.limits.link_timeout_s,
            system=vehicle.system,
            flight_mode=vehicle.mode if heard else None,
            armed=vehicle.armed,
            battery_percent=min(percents, default=None),
            height_m=vehicle.height_m if placed else None,
            latitude_longitude_deg=(
                vehicle.latitude_longitude_deg if placed and not vehicle.gps_lost else None
            ),
            range_m=self._range_m if ranged else None,
            guided_timeout_s=vehicle.setpoint_timeout_s,
            is_copter=vehicle.kind.is_copter,
            obeyed=self.machine.obeys,
            commanded_s=self._commands.commanded_s,
            doubt=vehicle.doubt,
            take_off_altitude_m=self._telemetry.take_off_point.altitude_m,
            surroundings=self.situation.around.surroundings,
            plan=self.machine.guidance.plan(self.situation) if self.machine.state.engaged else None,
            stop_leads_to=self.situation.limits.ending if vehicle.kind.is_copter else "home",
            firmware=vehicle.kind.name if vehicle.system else "",
            braking_m_s2=vehicle.braking_m_s2,
        )
