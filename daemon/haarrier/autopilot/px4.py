"""PX4 on a multirotor, from 1.15."""

import math
from collections.abc import Mapping
from typing import ClassVar

from haarrier.autopilot import batteries
from haarrier.autopilot.advice import Advice, ParameterCheck, radio_failsafe, return_height
from haarrier.autopilot.base import COMMON_STREAMS, MULTIROTORS, Autopilot, GimbalWiring, Stream
from haarrier.autopilot.position_reference import PositionReference
from haarrier.core.messages import NEVER
from haarrier.core.vehicle import Move, Report, Vehicle, VehicleKind
from haarrier.mavlink import protocol
from haarrier.mavlink.current_mode import CurrentModeMessage
from haarrier.mavlink.protocol import AUTOPILOT, Message, mav

OFFBOARD = "OFFBOARD"
TIMEOUT, LOSS_ACTION = "COM_OF_LOSS_T", "COM_OBL_RC_ACT"
LEAST_TIMEOUT_S = 0.4  # any shorter, and ordinary jitter on the link ends a flight
# Of COM_OBL_RC_ACT. The others are Altitude, Stabilized, Land, Terminate and Disarm.
POSITION, RETURN, HOLD = 0, 3, 5
KEEP_IT_UP = POSITION, RETURN, HOLD
IN_AUTO_AND_OFFBOARD = 0b11  # of COM_RC_OVERRIDE
EXCEPT_IN_OFFBOARD = 0b100  # of COM_RCL_EXCEPT
MODE_STALE_S, POLL_S = 1.0, 0.1
MAVLINK_GIMBAL = 2  # of MNT_MODE_OUT
RADIO = mav.MAV_SYS_STATUS_SENSOR_RC_RECEIVER

_MAIN_AND_SUB_MODES = {
    "MANUAL": (1, 0),
    "ALTITUDE": (2, 0),
    "POSITION": (3, 0),
    "ORBIT": (3, 1),
    "POSITION_SLOW": (3, 2),
    "TAKEOFF": (4, 2),
    "HOLD": (4, 3),
    "MISSION": (4, 4),
    "RTL": (4, 5),
    "LAND": (4, 6),
    "FOLLOW_ME": (4, 8),
    "PRECISION_LAND": (4, 9),
    "ACRO": (5, 0),
    OFFBOARD: (6, 0),
    "STABILIZED": (7, 0),
    "TERMINATION": (10, 0),
}


class Px4Copter(Autopilot):
    """PX4 on a multirotor.

    When setpoints stop it fails safe, but keeps OFFBOARD as the intended mode, and goes back to
    that at the next setpoint. So a start is never taken from OFFBOARD or from a failsafe.
    """

    kind = VehicleKind(
        "PX4", ("POSITION", "POSITION_SLOW", "HOLD"), OFFBOARD, "HOLD", "RTL", needs_stream=True
    )
    project, oldest_version, maker, types = "PX4", (1, 15), mav.MAV_AUTOPILOT_PX4, MULTIROTORS
    modes: ClassVar[Mapping[int, str]] = {
        main << 16 | sub << 24: name for name, (main, sub) in _MAIN_AND_SUB_MODES.items()
    }
    streams = (
        *COMMON_STREAMS,
        Stream(Report.ESTIMATE, mav.MAVLINK_MSG_ID_ESTIMATOR_STATUS, 2),
        Stream(Report.LOCAL_POSITION, mav.MAVLINK_MSG_ID_LOCAL_POSITION_NED, 10),
        Stream(Report.HOME, mav.MAVLINK_MSG_ID_HOME_POSITION, 1),
        Stream(Report.MODE, CurrentModeMessage.id, 50, least_hz=2, optional=True),
    )
    simulator_streams = (Stream(Report.SIMULATED, mav.MAVLINK_MSG_ID_HIL_STATE_QUATERNION, 1),)
    bytewise_parameters = True
    mode_channel_parameter = "RC_MAP_FLTMODE"
    mode_switch_steps_us = 1107, 1282, 1457, 1632, 1807  # for a channel of 1000 to 2000
    watched: ClassVar[Mapping[str, float]] = {
        TIMEOUT: 1.0,
        LOSS_ACTION: 0,
        "RC_MAP_FLTMODE": 0,
        "GF_ACTION": 0,
        "GF_MAX_HOR_DIST": 0,
        "GF_MAX_VER_DIST": 0,
    }
    gimbal_parameters = ("MNT_MODE_OUT",)
    checks = (
        ParameterCheck(
            "MAV_FWDEXTSP",
            lambda forwards: not forwards,
            "setpoints are ignored",
            "Set it to 1.",
            forbids_flight=True,
        ),
        ParameterCheck(
            LOSS_ACTION,
            lambda action: action not in KEEP_IT_UP,
            "the motors stop, or it drifts or lands, if setpoints stop",
            "Run `haarrier setup-autopilot`.",
            forbids_flight=True,
        ),
        radio_failsafe("NAV_RCL_ACT", lambda action: action == 0),
        ParameterCheck(
            "COM_RCL_EXCEPT",
            lambda modes: int(modes) & EXCEPT_IN_OFFBOARD,
            "no radio failsafe while following",
            "Clear its Offboard bit.",
        ),
        ParameterCheck(
            "RC_MAP_FLTMODE",
            lambda channel: channel == 0,
            "no mode switch",
            "Put Position and Return on a switch, so that the pilot can take over.",
        ),
        ParameterCheck(
            "MAV_1_FORWARD",
            lambda forwards: not forwards,
            "a ground station cannot reach Haarrier on the second MAVLink port",
            "Set it to 1 if that is Haarrier's port, and reboot the autopilot.",
        ),
    )
    dead_board_note = "With these values, the vehicle returns home if the board dies."

    def __init__(self, vehicle: Vehicle) -> None:
        super().__init__(vehicle)
        self._reference = PositionReference(vehicle)
        self._landed, self._polled_s = False, NEVER

    @classmethod
    def advice(cls, return_height_m: float) -> list[Advice]:
        return [
            return_height(
                return_height_m, {"RTL_RETURN_ALT": return_height_m}, {"RTL_RETURN_ALT": 30.0}
            ),
            Advice("at that height even near home", {"RTL_CONE_ANG": 0}),
            Advice("fail safe soon after setpoints stop", {TIMEOUT: 0.5}),
            Advice("and return home then", {LOSS_ACTION: RETURN}),
            Advice(
                "moving the sticks takes over",
                {"COM_RC_OVERRIDE": IN_AUTO_AND_OFFBOARD, "MAN_OVERRIDE_SPD": 1.0},
                {"MAN_OVERRIDE_SPD": 0.0},
            ),
        ]

    def apply_parameters(self) -> None:
        vehicle, timeout_s, action = self.vehicle, *map(self.parameter, (TIMEOUT, LOSS_ACTION))
        vehicle.setpoint_timeout_s = max(timeout_s, LEAST_TIMEOUT_S)
        fenced = bool(self.parameter("GF_ACTION"))  # and a limit of 0 is none
        vehicle.fence_radius_m = max(self.parameter("GF_MAX_HOR_DIST"), 0) * fenced or math.inf
        vehicle.fence_height_m = max(self.parameter("GF_MAX_VER_DIST"), 0) * fenced or math.inf
        if unread := [name for name in (TIMEOUT, LOSS_ACTION) if name not in self.parameters]:
            vehicle.unfit = f"autopilot has not given {unread[0]}"
        elif round(timeout_s, 3) < LEAST_TIMEOUT_S:
            vehicle.unfit = f"{TIMEOUT} is too short; run haarrier setup-autopilot"
        elif action not in KEEP_IT_UP or (action == POSITION and not vehicle.radio_healthy):
            vehicle.unfit = f"{LOSS_ACTION} lets it drift or sink; run haarrier setup-autopilot"
        else:
            vehicle.unfit = ""

    def gimbal_wiring(self) -> GimbalWiring | None:
        """Its servo output reports angles from the airframe as if they were from the horizon."""
        return GimbalWiring() if self.parameter("MNT_MODE_OUT") == MAVLINK_GIMBAL else None

    def receive(self, message: Message, sent_s: float) -> None:
        vehicle, mode = self.vehicle, self.vehicle.mode
        super().receive(message, sent_s)
        match message:
            case mav.MAVLink_heartbeat_message():
                # It may come before the CURRENT_MODE that tells of the same change.
                failsafe = message.system_status == mav.MAV_STATE_CRITICAL
                vehicle.mode_imposed = failsafe and (vehicle.mode_imposed or vehicle.mode != mode)
            case mav.MAVLink_extended_sys_state_message():
                self._landed = message.landed_state == mav.MAV_LANDED_STATE_ON_GROUND
            # On disarming it changes its mode, which only a heartbeat tells from a takeover.
            case CurrentModeMessage() if not self._landed:
                self.note_mode(message.custom_mode, armed=vehicle.armed)
                vehicle.mode_imposed = message.custom_mode != message.intended_custom_mode
            case mav.MAVLink_local_position_ned_message():
                place_m = message.x, message.y, message.z
                if all(map(math.isfinite, place_m)):
                    self._reference.note(place_m, sent_s)
            case mav.MAVLink_estimator_status_message():
                flags = message.flags & (mav.ESTIMATOR_POS_HORIZ_ABS | mav.ESTIMATOR_CONST_POS_MODE)
                vehicle.estimate_good = flags == mav.ESTIMATOR_POS_HORIZ_ABS
            case mav.MAVLink_sys_status_message():
                # A receiver that is absent passes for healthy.
                present = message.onboard_control_sensors_present
                vehicle.radio_healthy = bool(
                    present & message.onboard_control_sensors_health & RADIO
                )
                self.apply_parameters()  # Position keeps its height only with a radio
                if Report.BATTERY not in vehicle.reported_s:  # this is the lowest, whichever it is
                    batteries.note(vehicle.batteries, message, sent_s)
            case mav.MAVLink_battery_status_message():
                if Report.BATTERY not in vehicle.reported_s:
                    vehicle.batteries.clear()
                batteries.note(vehicle.batteries, message, sent_s)

    def polls(self, now_s: float) -> list[Message]:
        """Its heartbeat stays at 1 Hz, and most boards' builds of 1.15 lack CURRENT_MODE."""
        vehicle = self.vehicle
        told = now_s - vehicle.last_s(Report.MODE) < MODE_STALE_S
        if told or not vehicle.armed or now_s - self._polled_s < POLL_S:
            return []
        self._polled_s, asked = now_s, (mav.MAV_CMD_REQUEST_MESSAGE, mav.MAVLINK_MSG_ID_HEARTBEAT)
        return [protocol.command_long(vehicle.system, AUTOPILOT, *asked)]

    def setpoint(self, move: Move, now_s: float) -> Message:
        """With a position wherever one can be given, since it flies a bare velocity poorly."""
        place = self._reference.place(move.velocity, now_s)
        if place == protocol.LocalPlace():
            return super().setpoint(move, now_s)
        return protocol.setpoint_at(
            self.vehicle.system, place, move.velocity, self.vehicle.yaw_rad, move.captured_ns
        )

    def set_mode(self, mode: str) -> Message:
        asked = mav.MAV_CMD_DO_SET_MODE, mav.MAV_MODE_FLAG_CUSTOM_MODE_ENABLED
        return protocol.command_long(
            self.vehicle.system, AUTOPILOT, *asked, *_MAIN_AND_SUB_MODES[mode]
        )
