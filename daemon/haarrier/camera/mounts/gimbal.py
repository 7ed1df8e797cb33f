"""A gimbal behind the autopilot's gimbal manager, by MAVLink's gimbal protocol v2.

It is given angles and never rates, since a rate would outlive a dead board. It is given them by
GIMBAL_MANAGER_SET_ATTITUDE, since PX4 1.15 does not read GIMBAL_MANAGER_SET_PITCHYAW.
"""

import math
from typing import NamedTuple

from haarrier.autopilot.base import Autopilot, GimbalWiring
from haarrier.camera.mounts.base import Mount
from haarrier.core.messages import NEVER, Aim, MotionReport, State, Triple
from haarrier.core.quaternion import Quaternion
from haarrier.mavlink import protocol
from haarrier.mavlink.protocol import AUTOPILOT, COMPONENT, Message, mav

REPORT_HZ, STATUS_HZ = 20, 2  # a SIYI's attitude is fresh no more often
ASK_S = 1.0
AIM_S = 0.025  # between aims, at least
FASTEST_RAD_S = math.radians(120)  # that an aim may move
EASE_S = 2.0  # to come up to that speed, since a jump of the picture can shake off the lock
LONGEST_STEP_S = 0.2
STICK_US = 30  # a stick that has moved this far is the pilot's doing, and not jitter
ASTRAY_RAD, MOVED_RAD = math.radians(3), math.radians(0.5)
LEAVE, RELEASE = -1, -3  # as parameters of DO_GIMBAL_MANAGER_CONFIGURE
_AT_LIMIT = (
    mav.GIMBAL_DEVICE_ERROR_FLAGS_AT_ROLL_LIMIT
    | mav.GIMBAL_DEVICE_ERROR_FLAGS_AT_PITCH_LIMIT
    | mav.GIMBAL_DEVICE_ERROR_FLAGS_AT_YAW_LIMIT
)


class Travel(NamedTuple):
    """How far a gimbal may be turned: from the horizon, and from the nose."""

    pitch_rad: tuple[float, float]
    pan_rad: tuple[float, float]


# Straight down, a yaw means nothing; and nobody is followed from below.
WIDEST = Travel((math.radians(-85), math.radians(25)), (-math.pi, math.pi))
TILT_ONLY = WIDEST._replace(pan_rad=(0.0, 0.0))


def _wrapped(angle_rad: float) -> float:
    return math.remainder(angle_rad, math.tau)


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])


def _travel(told: mav.MAVLink_gimbal_manager_information_message) -> Travel:
    def narrowed(low: float, high: float, widest: tuple[float, float]) -> tuple[float, float]:
        return (_within(low, widest), _within(high, widest)) if low < high else widest

    pans = told.cap_flags & mav.GIMBAL_MANAGER_CAP_FLAGS_HAS_YAW_AXIS
    return Travel(
        narrowed(told.pitch_min, told.pitch_max, WIDEST.pitch_rad),
        narrowed(told.yaw_min, told.yaw_max, WIDEST.pan_rad) if pans else TILT_ONLY.pan_rad,
    )


def _yaw_is_from_north(flags: int) -> bool:
    if flags & mav.GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME:
        return False
    north = mav.GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME | mav.GIMBAL_DEVICE_FLAGS_YAW_LOCK
    return bool(flags & north)


def _for_servos(aim: Aim, vehicle_rad: Triple) -> Aim:
    """ArduPilot takes the lean off a servo's angle as if both were small, which at 20 degrees of
    each misses by 7. This is what to ask of it, for the servos to arrive at `aim`."""
    roll_rad, pitch_rad, yaw_rad = vehicle_rad
    in_body = Quaternion.of_angles(*vehicle_rad).inverse.then(Quaternion.of_angles(0.0, *aim))
    _, tilt_rad, pan_rad = in_body.angles_rad
    lean_rad = pitch_rad * math.cos(pan_rad) - roll_rad * math.sin(pan_rad)
    return Aim(tilt_rad + lean_rad, _wrapped(yaw_rad + pan_rad))


def point(system: int, aim: Aim, *, yaw_locked: bool = True) -> Message:
    """Unless it is locked, the yaw is from the nose."""
    flags = mav.GIMBAL_MANAGER_FLAGS_ROLL_LOCK | mav.GIMBAL_MANAGER_FLAGS_PITCH_LOCK
    flags |= mav.GIMBAL_MANAGER_FLAGS_YAW_LOCK * yaw_locked
    wanted, no_rates = Quaternion.of_angles(0.0, *aim), (math.nan,) * 3
    return mav.MAVLink_gimbal_manager_set_attitude_message(
        system, AUTOPILOT, flags, 0, wanted, *no_rates
    )


def configure(system: int, controller: tuple[int, int]) -> Message:
    """Names who is in control. PX4 would take the protocol's "the sender" to mean itself."""
    number = mav.MAV_CMD_DO_GIMBAL_MANAGER_CONFIGURE
    return protocol.command_long(system, AUTOPILOT, number, *controller, LEAVE, LEAVE)


class MavlinkGimbal(Mount):
    """The first gimbal. It is ours from a start or a resume, until the end or the pilot's stick."""

    def __init__(self, report_hz: float = REPORT_HZ) -> None:
        super().__init__()
        self._report_hz = report_hz
        self.state.reported_s = NEVER
        self._travel: Travel | None = None
        self._vehicle: MotionReport | None = None
        self._camera: MotionReport | None = None
        self._asked_s = self._claimed_s = self._status_s = self._relayed_s = NEVER
        self._device = math.inf  # the lowest component that has been heard directly
        self._reports = 0  # since it was last asked for them
        self._flight = State.IDLE
        self._steering = self._granted = False
        self._sticks_us: dict[int, int] = {}
        self._aim: Aim | None = None
        self._aimed_s = self._taken_s = NEVER
        self._stood_rad: Triple = (0.0, 0.0, 0.0)

    def turned(self, attitude: MotionReport) -> None:
        self._vehicle = attitude

    def _vehicle_rad(self, time_s: float) -> Triple:
        if self._vehicle is None:
            return 0.0, 0.0, 0.0
        ahead_s = _within(time_s - self._vehicle.at_s, (-LONGEST_STEP_S, LONGEST_STEP_S))
        angles = zip(self._vehicle.value, self._vehicle.per_second, strict=True)
        roll_rad, pitch_rad, yaw_rad = (angle + rate * ahead_s for angle, rate in angles)
        return roll_rad, pitch_rad, yaw_rad

    def receive(self, message: Message, autopilot: Autopilot, sent_s: float) -> MotionReport | None:
        component = message.get_srcComponent()
        from_autopilot = component == AUTOPILOT
        if getattr(message, "gimbal_device_id", 0) in range(2, 7):  # another that it drives itself
            return None
        match message:
            case mav.MAVLink_gimbal_device_attitude_status_message():
                # A MAVLink gimbal is heard directly, unless the autopilot speaks for it.
                if from_autopilot:
                    self._relayed_s = sent_s
                else:
                    self._device = min(self._device, component)
                    if component != self._device or sent_s - self._relayed_s < ASK_S:
                        return None
                self._reports += 1
                if wiring := autopilot.gimbal_wiring():
                    return self._attitude(message, wiring, sent_s)
            case mav.MAVLink_gimbal_manager_information_message() if from_autopilot:
                self._travel = _travel(message)
            case mav.MAVLink_gimbal_manager_status_message() if from_autopilot:
                holder = message.primary_control_sysid, message.primary_control_compid
                ours = holder == (autopilot.vehicle.system, COMPONENT)
                self.state.overruled |= (
                    self._steering and self._granted and any(holder) and not ours
                )
                self._granted, self._status_s = ours, sent_s
        return None

    def _attitude(
        self,
        told: mav.MAVLink_gimbal_device_attitude_status_message,
        wiring: GimbalWiring,
        sent_s: float,
    ) -> MotionReport | None:
        if not (self._vehicle and 0.9 < math.hypot(*told.q) < 1.1):
            return None
        turn, vehicle_rad = Quaternion(*told.q), self._vehicle_rad(sent_s)
        told_rad = turn.angles_rad
        if wiring.servos:
            turn = Quaternion.of_angles(*vehicle_rad).then(turn)
        elif wiring.yaw_from_nose or not _yaw_is_from_north(told.flags):
            turn = Quaternion.of_angles(0.0, 0.0, vehicle_rad[2]).then(turn)
        angles, last, rates = turn.angles_rad, self._camera, [0.0, 0.0, 0.0]
        if last and AIM_S / 2 < (step_s := sent_s - last.at_s) < LONGEST_STEP_S:
            rates = [_wrapped(b - a) / step_s for a, b in zip(last.value, angles, strict=True)]
        self._camera = MotionReport("gimbal", sent_s, angles, (rates[0], rates[1], rates[2]))
        self.state.reported_s, self.state.failed = sent_s, bool(told.failure_flags & ~_AT_LIMIT)
        self._judge_obedience(told_rad, angles, sent_s)
        return self._camera

    def _judge_obedience(self, told_rad: Triple, camera_rad: Triple, sent_s: float) -> None:
        """A gimbal that has fallen silent may not seem so: ArduPilot repeats its last attitude."""
        moved = math.dist(told_rad, self._stood_rad) > MOVED_RAD
        astray = False
        if self._aim:
            pitch_rad, yaw_rad = self._reachable(self._aim, sent_s)
            off_rad = pitch_rad - camera_rad[1], _wrapped(yaw_rad - camera_rad[2])
            astray = math.hypot(*off_rad) > ASTRAY_RAD
        if moved or not astray:
            self.state.obeyed_s, self._stood_rad = sent_s, told_rad

    def step(
        self, aim: Aim | None, state: State, autopilot: Autopilot, now_s: float
    ) -> list[Message]:
        system, wiring = autopilot.vehicle.system, autopilot.gimbal_wiring()
        if not system:
            return []
        messages = self._requests(autopilot, now_s)
        before, self._flight = self._flight, state
        if state == State.FOLLOWING != before:
            self._steering, self._granted, self.state.overruled = True, False, False
            self._sticks_us, self._claimed_s, self._taken_s = {}, NEVER, now_s
        if not self._steering:
            self.state.overruled &= state.engaged
            return messages
        stick_moved = wiring is not None and self._stick_moved(autopilot, wiring)
        self.state.overruled |= stick_moved
        if self.state.overruled or state not in (State.FOLLOWING, State.PAUSED):
            if stick_moved and wiring and wiring.to_pilot:  # our last aim may have taken it back
                messages.append(protocol.command_long(system, AUTOPILOT, *wiring.to_pilot))
            elif self._aim and not self.state.overruled:  # looking ahead, for the way home
                messages.append(point(system, self._aim._replace(yaw_rad=0.0), yaw_locked=False))
            if self._granted:
                messages.append(configure(system, (RELEASE, RELEASE)))
            self._steering, self._aim = False, None
            return messages
        if not self._granted and now_s - self._claimed_s >= ASK_S:
            self._claimed_s = now_s
            messages.append(configure(system, (system, COMPONENT)))
        if not (
            aim and all(map(math.isfinite, aim))
        ):  # the last again, since it may have been lost
            aim = self._aim if now_s - self._aimed_s >= LONGEST_STEP_S else None
        if aim and wiring and now_s - self._aimed_s >= AIM_S:
            self._aim, self._aimed_s = self._confined(aim, now_s), now_s
            asked = _for_servos(self._aim, self._vehicle_rad(now_s)) if wiring.servos else self._aim
            messages.append(point(system, asked))
        return messages

    def _requests(self, autopilot: Autopilot, now_s: float) -> list[Message]:
        if now_s - self._asked_s < ASK_S:
            return []
        asks: list[tuple[float, ...]] = []
        interval = mav.MAV_CMD_SET_MESSAGE_INTERVAL
        if self._reports < self._report_hz * ASK_S / 2:
            asks += [
                (interval, mav.MAVLINK_MSG_ID_GIMBAL_DEVICE_ATTITUDE_STATUS, 1e6 / self._report_hz)
            ]
        if now_s - self._status_s > ASK_S:
            asks += [(interval, mav.MAVLINK_MSG_ID_GIMBAL_MANAGER_STATUS, 1e6 / STATUS_HZ)]
        if self._travel is None or not self._reports:
            asks += [(mav.MAV_CMD_REQUEST_MESSAGE, mav.MAVLINK_MSG_ID_GIMBAL_MANAGER_INFORMATION)]
        self._asked_s, self._reports, system = now_s, 0, autopilot.vehicle.system
        unread = (name for name in autopilot.gimbal_parameters if name not in autopilot.parameters)
        return [
            *(protocol.command_long(system, AUTOPILOT, int(n), *rest) for n, *rest in asks),
            *(protocol.read_parameter(system, name) for name in unread),
        ]

    def _stick_moved(self, autopilot: Autopilot, wiring: GimbalWiring) -> bool:
        pulses_us = {n: us for n in wiring.channels if (us := autopilot.vehicle.pulse_us(n))}
        self._sticks_us = pulses_us | self._sticks_us
        return any(abs(us - self._sticks_us[n]) > STICK_US for n, us in pulses_us.items())

    def _reachable(self, aim: Aim, time_s: float) -> Aim:
        travel, nose_rad = self._travel or TILT_ONLY, self._vehicle_rad(time_s)[2]
        pan_rad = _within(_wrapped(aim.yaw_rad - nose_rad), travel.pan_rad)
        return Aim(_within(aim.pitch_rad, travel.pitch_rad), _wrapped(nose_rad + pan_rad))

    def _confined(self, aim: Aim, now_s: float) -> Aim:
        """No faster than `FASTEST_RAD_S` from the last aim, and within its travel."""
        last = self._aim or (Aim(*self._camera.value[1:]) if self._camera else aim)
        most_rad_s = FASTEST_RAD_S * min((now_s - self._taken_s) / EASE_S, 1.0)
        most_rad = most_rad_s * min(now_s - self._aimed_s, LONGEST_STEP_S)
        turns_rad = aim.pitch_rad - last.pitch_rad, _wrapped(aim.yaw_rad - last.yaw_rad)
        up_rad, right_rad = (_within(turn, (-most_rad, most_rad)) for turn in turns_rad)
        return self._reachable(Aim(last.pitch_rad + up_rad, last.yaw_rad + right_rad), now_s)
