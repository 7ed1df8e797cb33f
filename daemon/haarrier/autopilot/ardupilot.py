"""ArduPilot: ArduCopter from 3.5, and Rover."""

from collections.abc import Mapping
from typing import ClassVar

from haarrier.autopilot import batteries
from haarrier.autopilot.advice import Advice, ParameterCheck, radio_failsafe, return_height
from haarrier.autopilot.base import COMMON_STREAMS, MULTIROTORS, Autopilot, GimbalWiring, Stream
from haarrier.core.vehicle import Report, Vehicle, VehicleKind
from haarrier.mavlink.protocol import Message, mav

GUIDED = "GUIDED"
FIXED_TIMEOUT_S = 3.0  # on Rover and Copter 3.5, which have no parameter for it
LEAST_TIMEOUT_S = 0.1  # the firmware's own
CENTIMETRES = 100
SERVO_MOUNT = 1  # MNT1_TYPE
MOUNT_STICKS = 212, 213, 214  # RCn_OPTION: the first mount's roll, pitch and yaw
RC_OPTIONS = {channel: f"RC{channel}_OPTION" for channel in range(5, 17)}
RADIO, FENCE = mav.MAV_SYS_STATUS_SENSOR_RC_RECEIVER, mav.MAV_SYS_STATUS_GEOFENCE


def _modes(enum: str) -> dict[int, str]:
    return {n: entry.name.removeprefix(f"{enum}_") for n, entry in mav.enums[enum].items()}


class ArduPilot(Autopilot):
    """What ArduCopter and Rover share."""

    project, oldest_version, maker = "ArduPilot", (3, 5), mav.MAV_AUTOPILOT_ARDUPILOTMEGA
    streams = (
        *COMMON_STREAMS,
        Stream(
            Report.ESTIMATE, mav.MAVLINK_MSG_ID_EKF_STATUS_REPORT, 2, mav.MAV_DATA_STREAM_EXTRA3, 1
        ),
        # Quicker heartbeats show the mode sooner after a gap, a restart or a lost packet.
        Stream(Report.HEARTBEAT, mav.MAVLINK_MSG_ID_HEARTBEAT, 4),
    )
    simulator_streams = (
        Stream(Report.SIMULATED, mav.MAVLINK_MSG_ID_SIMSTATE, 1, mav.MAV_DATA_STREAM_EXTRA1, 10),
    )
    gimbal_parameters = "MNT1_TYPE", *RC_OPTIONS.values()
    mode_switch_steps_us = 1231, 1361, 1491, 1621, 1750
    checks = (
        ParameterCheck(
            "BATT_MONITOR",
            lambda kind: kind == 0,
            "no battery monitor",
            "No start is accepted without one. Set up the battery monitor.",
            forbids_flight=True,
        ),
        radio_failsafe("FS_THR_ENABLE", lambda action: action == 0),
    )

    def __init__(self, vehicle: Vehicle) -> None:
        super().__init__(vehicle)
        self._sends_fence_status = False

    def rebooted(self) -> None:
        super().rebooted()
        self._sends_fence_status = False

    def apply_parameters(self) -> None:
        stated_s = self.parameters.get("GUID_TIMEOUT", FIXED_TIMEOUT_S)
        self.vehicle.setpoint_timeout_s = max(stated_s, LEAST_TIMEOUT_S)

    def receive(self, message: Message, sent_s: float) -> None:
        super().receive(message, sent_s)
        vehicle = self.vehicle
        match message:
            case mav.MAVLink_sys_status_message():
                self._system_status(message)
                # The first battery is read here, since Copter 3.5 gives its voltage nowhere else.
                batteries.note(vehicle.batteries, message, sent_s)
            case mav.MAVLink_battery_status_message() if message.id:
                batteries.note(vehicle.batteries, message, sent_s)
            case mav.MAVLink_ekf_status_report_message():
                flags = message.flags & (mav.EKF_POS_HORIZ_ABS | mav.EKF_CONST_POS_MODE)
                vehicle.estimate_good = flags == mav.EKF_POS_HORIZ_ABS
            case mav.MAVLink_fence_status_message():
                vehicle.fence_breached, self._sends_fence_status = bool(message.breach_status), True

    def gimbal_wiring(self) -> GimbalWiring | None:
        known = self.parameters
        if not all(name in known for name in self.gimbal_parameters):
            return None
        return GimbalWiring(
            yaw_from_nose=True,
            servos=known["MNT1_TYPE"] == SERVO_MOUNT,
            channels=tuple(n for n, name in RC_OPTIONS.items() if known[name] in MOUNT_STICKS),
            to_pilot=(mav.MAV_CMD_DO_MOUNT_CONTROL, *(0,) * 6, mav.MAV_MOUNT_MODE_RC_TARGETING),
        )

    def _system_status(self, message: mav.MAVLink_sys_status_message) -> None:
        vehicle, healthy = self.vehicle, message.onboard_control_sensors_health
        vehicle.radio_healthy = bool(healthy & RADIO)
        if message.onboard_control_sensors_enabled & FENCE:
            vehicle.fence_breached = not healthy & FENCE
        elif not self._sends_fence_status or not vehicle.armed:
            vehicle.fence_breached = False


class ArduCopter(ArduPilot):
    """ArduPilot on a multirotor or a helicopter."""

    kind = VehicleKind("ArduCopter", ("LOITER", "POSHOLD", "BRAKE", GUIDED), GUIDED, "BRAKE", "RTL")
    types, modes = MULTIROTORS, _modes("COPTER_MODE")
    mode_channel_parameter = "FLTMODE_CH"
    watched: ClassVar[Mapping[str, float]] = {
        "GUID_TIMEOUT": FIXED_TIMEOUT_S,
        "FLTMODE_CH": 5,
        "WPNAV_ACCEL": 0,
    }
    dead_board_note = """\
If the board dies, the vehicle hovers, or with --dead-board-rtl returns home.
The autopilot then takes Haarrier for its ground station, which has a cost:
- It no longer watches the real ground station. Haarrier does, but only while following.
- It ignores the real ground station's joystick and RC overrides.
- Any other device that sends heartbeats under the vehicle's system id hides a dead board.
- Copter 4 will not arm once it has heard Haarrier and lost it."""

    def apply_parameters(self) -> None:
        """GUIDED brakes as WPNAV_ACCEL said when it was entered (pva_control_start)."""
        super().apply_parameters()
        vehicle = self.vehicle
        if (stated_m_s2 := self.parameter("WPNAV_ACCEL") / CENTIMETRES) > 0:
            former_m_s2 = vehicle.braking_m_s2 if vehicle.mode == GUIDED else None
            vehicle.braking_m_s2 = min(stated_m_s2, former_m_s2 or stated_m_s2)

    @classmethod
    def advice(cls, return_height_m: float) -> list[Advice]:
        def named(height_m: float) -> dict[str, float]:
            return {"RTL_ALT": height_m * CENTIMETRES, "RTL_ALT_M": height_m}

        return [
            return_height(return_height_m, named(return_height_m), factory=named(15.0)),
            Advice("at that height even near home", {"RTL_CONE_SLOPE": 0}),
            Advice("brake soon after setpoints stop", {"GUID_TIMEOUT": 0.5}),
        ]

    @classmethod
    def dead_board_advice(cls, system: int) -> list[Advice]:
        return [
            Advice("watch Haarrier's heartbeat", {"SYSID_MYGCS": system, "MAV_GCS_SYSID": system}),
            Advice("RTL after 5 s without it", {"FS_GCS_ENABLE": 1}),
        ]


class ArduRover(ArduPilot):
    """ArduPilot on a ground vehicle. Not on a boat, which drifts in HOLD."""

    kind = VehicleKind("Rover", ("HOLD", "LOITER", GUIDED), GUIDED, "HOLD", "HOLD", is_copter=False)
    types, modes = frozenset({mav.MAV_TYPE_GROUND_ROVER}), _modes("ROVER_MODE")
    failsafe_command = (
        mav.MAV_CMD_DO_SET_MODE,
        mav.MAV_MODE_FLAG_CUSTOM_MODE_ENABLED,
        mav.ROVER_MODE_HOLD,
    )
    mode_channel_parameter = "MODE_CH"
    watched: ClassVar[Mapping[str, float]] = {
        "MODE_CH": 8,
        "RCMAP_THROTTLE": 3,
        "FS_THR_VALUE": 910,
        "ATC_ACCEL_MAX": 0,
        "ATC_DECEL_MAX": 0,
    }

    def __init__(self, vehicle: Vehicle) -> None:
        super().__init__(vehicle)
        self._reports_radio, self._in_failsafe = True, False

    def apply_parameters(self) -> None:
        """A deceleration of 0 means the acceleration, and 0 for that means no limit."""
        super().apply_parameters()
        stated_m_s2 = self.parameter("ATC_DECEL_MAX") or self.parameter("ATC_ACCEL_MAX")
        self.vehicle.braking_m_s2 = stated_m_s2 if stated_m_s2 > 0 else None

    def receive(self, message: Message, sent_s: float) -> None:
        super().receive(message, sent_s)
        if isinstance(message, mav.MAVLink_sys_status_message):
            self._reports_radio = bool(message.onboard_control_sensors_present & RADIO)
        elif isinstance(message, mav.MAVLink_heartbeat_message):
            self._in_failsafe = message.system_status == mav.MAV_STATE_CRITICAL
        if not self._reports_radio:
            # Up to 4.5 it never does. A receiver that has lost its signal either freezes every
            # channel, or drops the throttle, which is the sign that Rover itself goes by.
            throttle_us = self.vehicle.pulse_us(round(self.parameter("RCMAP_THROTTLE"))) or 0
            has_signal = throttle_us >= self.parameter("FS_THR_VALUE")
            self.vehicle.radio_healthy = has_signal and not self._in_failsafe
