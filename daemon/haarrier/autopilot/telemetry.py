"""What is known of the vehicle, from its autopilot's messages alone."""

import math
from typing import NamedTuple

from haarrier.autopilot.base import Autopilot
from haarrier.autopilot.firmwares import describe, recognise
from haarrier.autopilot.height import TakeOffPoint
from haarrier.autopilot.sensors import SensorReader
from haarrier.core.messages import NEVER, MotionReport
from haarrier.core.vehicle import LISTENING, Report, Vehicle
from haarrier.mavlink.clock import AutopilotClock
from haarrier.mavlink.protocol import AUTOPILOT, Message, mav

METRES_PER_DEGREE = 111_319.5
HEARTBEAT_WAIT_S = 5
ROLL_CALL_S = 1.5  # in which every autopilot on the link sends a heartbeat
NO_VEHICLES = mav.MAV_TYPE_GCS, mav.MAV_TYPE_GIMBAL, mav.MAV_TYPE_ADSB, mav.MAV_TYPE_ANTENNA_TRACKER


class FormerVehicle(NamedTuple):
    """What a watchdog that has died knew of its vehicle."""

    system: int = 0
    take_off_altitude_m: float | None = None


NO_FORMER = FormerVehicle()


def _is_an_autopilots(heartbeat: mav.MAVLink_heartbeat_message) -> bool:
    return (
        heartbeat.get_srcComponent() == AUTOPILOT
        and heartbeat.autopilot != mav.MAV_AUTOPILOT_INVALID
        and heartbeat.type not in NO_VEHICLES
    )


class Telemetry:
    """Binds to one autopilot, and keeps `vehicle` up to date from what that one sends."""

    def __init__(
        self,
        system: int = 0,
        *,
        any_autopilot: bool = False,
        former: FormerVehicle = NO_FORMER,
        only_former: bool = False,
    ) -> None:
        self.vehicle = Vehicle()
        self.autopilot = Autopilot(self.vehicle)
        self.clock = AutopilotClock()
        self.take_off_point = TakeOffPoint()
        self._named = bool(system)
        self._wanted_system = system or (former.system if only_former else 0)
        self._any_autopilot = any_autopilot
        self._former = former
        self._autopilots: set[int] = set()
        self._first_heard_s = math.inf
        self._origin_deg: tuple[float, float] | None = None
        self._sensors, self._tilt_rad = SensorReader(self.vehicle), (0.0, 0.0)
        self._reports: dict[int, Report] = {}

    def is_from_autopilot(self, message: Message) -> bool:
        sender = message.get_srcSystem(), message.get_srcComponent()
        return self.vehicle.system != 0 and sender == (self.vehicle.system, AUTOPILOT)

    def receive(self, message: Message, now_s: float) -> MotionReport | None:
        vehicle = self.vehicle
        if isinstance(message, mav.MAVLink_heartbeat_message) and _is_an_autopilots(message):
            self._autopilots.add(message.get_srcSystem())
            self._first_heard_s = min(self._first_heard_s, now_s)
            if not vehicle.system:
                self._bind(message)
        vehicle.doubt = self._doubt(now_s)
        if not self.is_from_autopilot(message):
            return None
        sent_s, motion = self._date(message, now_s), None
        match message:
            case mav.MAVLink_heartbeat_message() if message.autopilot == mav.MAV_AUTOPILOT_INVALID:
                return None  # some other device, left on the default ids
            case mav.MAVLink_attitude_message():
                if not (motion := self._attitude(message, sent_s)):
                    return None
            case mav.MAVLink_global_position_int_message():
                motion = self._position(message, sent_s)
            case mav.MAVLink_home_position_message() if self._origin_deg:
                north_m, east_m = self._from_origin_m(
                    message.latitude / 1e7, message.longitude / 1e7
                )
                altitude_m = message.altitude / 1000
                down_m = (self.take_off_point.altitude_m or altitude_m) - altitude_m
                vehicle.home_ned_m = north_m, east_m, down_m
            case mav.MAVLink_gps_raw_int_message():
                vehicle.gps_lost = message.fix_type < mav.GPS_FIX_TYPE_3D_FIX
            case mav.MAVLink_extended_sys_state_message():
                state = message.landed_state
                vehicle.airborne = state == mav.MAV_LANDED_STATE_IN_AIR if state else None
            case mav.MAVLink_rc_channels_message():
                vehicle.channels_us = tuple(getattr(message, f"chan{n}_raw") for n in range(1, 19))
            case mav.MAVLink_distance_sensor_message() if vehicle.pose_s > NEVER:
                self._sensors.distance(message, self._tilt_rad, sent_s)
            case mav.MAVLink_sys_status_message():
                self._sensors.health(message, sent_s)
            case mav.MAVLink_terrain_report_message() if self._origin_deg:
                place_m = complex(*self._from_origin_m(message.lat / 1e7, message.lon / 1e7))
                self._sensors.terrain(message, place_m, sent_s)
        self.autopilot.receive(message, sent_s)
        if isinstance(message, mav.MAVLink_heartbeat_message) and vehicle.on_ground:
            self.take_off_point.on_ground(sent_s)
            vehicle.take_off_m = complex(*vehicle.position_ned_m[:2])
        vehicle.heard_s = now_s
        if report := self._reports.get(message.get_msgId()):
            vehicle.reported_s[report] = sent_s
        return motion

    def _bind(self, heartbeat: mav.MAVLink_heartbeat_message) -> None:
        system, firmware = heartbeat.get_srcSystem(), recognise(heartbeat)
        if self._wanted_system in (0, system):
            self.vehicle.foreign = "" if firmware else describe(heartbeat)
            if firmware or self._any_autopilot:
                self.vehicle.system = system
                self.autopilot = autopilot = (firmware or Autopilot)(self.vehicle)
                streams = *autopilot.streams, *autopilot.simulator_streams
                self._reports = {stream.message_id: stream.report for stream in streams}
                self._reports[mav.MAVLINK_MSG_ID_HEARTBEAT] = Report.HEARTBEAT
                if self._former.system == system:
                    self.take_off_point = TakeOffPoint(self._former.take_off_altitude_m)

    def _doubt(self, now_s: float) -> str:
        """It stays when one of two falls silent, since that may be ours."""
        if self._named:
            return ""
        if len(self._autopilots) > 1:
            *others, last = sorted(self._autopilots)
            return f"autopilots {', '.join(map(str, others))} and {last} heard; set link.system_id"
        return LISTENING if now_s - self._first_heard_s < ROLL_CALL_S else ""

    def _date(self, message: Message, now_s: float) -> float:
        """When it was sent. Only ATTITUDE's stamp is used: in GLOBAL_POSITION_INT, Copter 3.5
        gives the time of the last GPS fix."""
        vehicle, clock = self.vehicle, self.clock
        if isinstance(message, mav.MAVLink_attitude_message):
            clock.stamp(message.time_boot_ms, now_s)
        elif isinstance(message, mav.MAVLink_timesync_message):
            known_s = clock.delay_s
            clock.answer(message, now_s)
            if vehicle.answered_s == NEVER:  # all so far were dated without the steady delay
                more_s = clock.delay_s - known_s
                vehicle.reported_s = {n: at_s - more_s for n, at_s in vehicle.reported_s.items()}
        if clock.reboots != vehicle.reboots:
            vehicle.reboots = clock.reboots
            vehicle.reported_s.clear()
            self.autopilot.rebooted()
            vehicle.batteries.clear()
            self._sensors.forget()
        vehicle.answered_s, vehicle.delay_s = clock.answered_s, clock.delay_s
        return clock.sent_s(now_s)

    def _attitude(
        self, message: mav.MAVLink_attitude_message, sent_s: float
    ) -> MotionReport | None:
        roll, pitch, yaw = angles = message.roll, message.pitch, message.yaw
        p, q, r = message.rollspeed, message.pitchspeed, message.yawspeed
        if not all(map(math.isfinite, (*angles, p, q, r))):
            return None
        self.vehicle.yaw_rad, self._tilt_rad = yaw, (roll, pitch)
        # The message gives turn rates about the body's axes; these are the angles' own.
        turn = (q * math.sin(roll) + r * math.cos(roll)) / math.cos(pitch)
        rates = p + turn * math.sin(pitch), q * math.cos(roll) - r * math.sin(roll), turn
        return MotionReport("attitude", sent_s, angles, rates)

    def _from_origin_m(self, latitude: float, longitude: float) -> tuple[float, float]:
        origin = self._origin_deg or (latitude, longitude)
        east_deg = math.remainder(longitude - origin[1], 360) * math.cos(math.radians(latitude))
        return (latitude - origin[0]) * METRES_PER_DEGREE, east_deg * METRES_PER_DEGREE

    def _position(
        self, message: mav.MAVLink_global_position_int_message, sent_s: float
    ) -> MotionReport:
        vehicle = self.vehicle
        here = message.lat / 1e7, message.lon / 1e7
        if any(here):  # zeros until the first fix
            vehicle.latitude_longitude_deg = here
            self._origin_deg = self._origin_deg or here
        north_m, east_m = self._from_origin_m(*here)
        good = vehicle.estimate_good and any(here)
        height_m = self.take_off_point.height_m(message, sent_s, estimate_good=good)
        vehicle.position_ned_m = north_m, east_m, -height_m
        vehicle.velocity_ned_m_s = message.vx / 100, message.vy / 100, message.vz / 100
        return MotionReport("position", sent_s, vehicle.position_ned_m, vehicle.velocity_ned_m_s)
