"""The rangefinder, terrain tiles and proximity sensor, from the messages of any firmware.

Each reading is turned into a point in the vehicle's own frame of position, so that it stays true
as the vehicle moves and turns.
"""

import math
from typing import NamedTuple

from haarrier.core.messages import NEVER, Pair
from haarrier.core.vehicle import GroundPoint, ProximityPoint, Vehicle
from haarrier.mavlink.protocol import mav

CENTIMETRES = 100
DOWNWARD = mav.MAV_SENSOR_ROTATION_PITCH_270
LEVEL_ORIENTATIONS = range(8)  # eighths of a turn, clockwise from the nose
INVALID_QUALITY = 1  # 0 is unknown
STEEPEST_BEAM_RAD = math.radians(50)
TILE_REPORT_M = 30.0  # one for a place farther off answers someone else's TERRAIN_CHECK
FIRST_SECTOR_ID = 10  # from here on, an id is one sector of ArduPilot's proximity sensors
GONE_S = 3.0  # of silence about an obstacle; a stream that had stopped is flowing again by then
# A rangefinder is stuck if the ground follows this share of such a climb, made in one place, and
# too quickly to be the barometer's drift.
STUCK_SHARE, TELLING_CLIMB_M, SAME_PLACE_M, DRIFT_S = 0.7, 1.5, 1.5, 10.0

Distance = mav.MAVLink_distance_sensor_message


class _Height(NamedTuple):
    """A rangefinder's reading, with where the vehicle was by its own estimate."""

    ground: GroundPoint
    place_m: complex
    height_m: float


class SensorReader:
    """Keeps the vehicle's `rangefinder`, `tiles` and `proximity` up to date."""

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle
        self._take_off_tile_m: float | None = None
        self._first: dict[int, _Height] = {}  # of each rangefinder, in this place
        self._stuck: set[int] = set()
        self._heard_s: dict[int, float] = {}  # of each proximity sensor
        self._sectors: dict[int, tuple[float, Distance]] = {}  # ArduPilot's, as last sent

    def forget(self) -> None:
        """After a reboot it may have other sensors."""
        vehicle = self._vehicle
        for known in self._first, self._stuck, self._heard_s, self._sectors, vehicle.proximity:
            known.clear()
        vehicle.rangefinder_s = vehicle.proximity_s = NEVER
        vehicle.rangefinder_stuck = False

    def distance(self, message: Distance, tilt_rad: Pair, sent_s: float) -> None:
        """`tilt_rad` is the vehicle's roll and pitch. Readings out of range are sent unflagged."""
        if message.orientation == DOWNWARD:
            self._ground(message, tilt_rad, sent_s)
        elif message.orientation in LEVEL_ORIENTATIONS:
            self._hear_proximity(message.id, sent_s)
            valid = message.signal_quality != INVALID_QUALITY
            self._sector(message, message.current_distance if valid else None, sent_s)
            if message.id >= FIRST_SECTOR_ID:
                self._sectors[message.id] = sent_s, message

    def health(self, message: mav.MAVLink_sys_status_message, sent_s: float) -> None:
        """With nothing in reach on any side, ArduPilot sends no sector at all (send_proximity in
        GCS_Common.cpp). Only the sensor's health tells that from a failure."""
        working = message.onboard_control_sensors_present & message.onboard_control_sensors_health
        if not working & mav.MAV_SYS_STATUS_SENSOR_PROXIMITY:
            return
        for last_s, last in self._sectors.values():
            self._hear_proximity(last.id, sent_s)
            if last.current_distance >= last.max_distance or sent_s - last_s >= GONE_S:
                self._sector(last, last.max_distance, sent_s)

    def _hear_proximity(self, number: int, sent_s: float) -> None:
        self._heard_s[number] = sent_s
        self._vehicle.proximity_s = min(self._heard_s.values())

    def _sector(self, sensor: Distance, read_cm: int | None, sent_s: float) -> None:
        """An invalid reading, which is None, clears no obstacle."""
        if sensor.max_distance <= sensor.min_distance:
            return
        vehicle, reach_cm, key = self._vehicle, sensor.max_distance, (sensor.id, sensor.orientation)
        is_clear = read_cm is None or read_cm >= reach_cm
        if read_cm is not None:
            vehicle.proximity.pop((*key, not is_clear), None)
        vehicle.proximity[*key, is_clear] = ProximityPoint(
            NEVER if read_cm is None else sent_s,
            complex(*vehicle.position_at(sent_s)[:2]),
            vehicle.yaw_rad + sensor.orientation * math.pi / 4,
            (reach_cm if read_cm is None else min(read_cm, reach_cm)) / CENTIMETRES,
            is_clear,
        )

    def _ground(self, message: Distance, tilt_rad: Pair, sent_s: float) -> None:
        vehicle, (roll_rad, pitch_rad) = self._vehicle, tilt_rad
        vehicle.rangefinder_s, down = sent_s, math.cos(roll_rad) * math.cos(pitch_rad)
        if not (
            message.signal_quality != INVALID_QUALITY
            and message.min_distance < message.current_distance < message.max_distance
            and down > math.cos(STEEPEST_BEAM_RAD)
        ):
            return
        north_m, east_m, down_m = vehicle.position_at(sent_s)
        place_m, range_m = complex(north_m, east_m), message.current_distance / CENTIMETRES
        beam = complex(math.cos(roll_rad) * math.sin(pitch_rad), -math.sin(roll_rad))
        struck_m = place_m + range_m * beam * _heading(vehicle.yaw_rad)
        ground = GroundPoint(sent_s, struck_m, -down_m - range_m * down)
        self._check_rangefinder(message.id, _Height(ground, place_m, -down_m))
        if message.id not in self._stuck:
            vehicle.rangefinder = ground

    def _check_rangefinder(self, number: int, now: _Height) -> None:
        """Ground that rises and sinks with the vehicle, in one place, is no ground. It is a frozen
        reading, or dirt or a load in the beam; and a floor on it would be a climb without end."""
        vehicle, first = self._vehicle, self._first.setdefault(number, now)
        climbed_m = now.height_m - first.height_m
        comparable = abs(now.place_m - first.place_m) < SAME_PLACE_M
        comparable &= now.ground.at_s - first.ground.at_s < DRIFT_S
        if comparable and not vehicle.on_ground and abs(climbed_m) < TELLING_CLIMB_M:
            return
        self._first[number] = now
        risen_m = now.ground.height_m - first.ground.height_m
        if vehicle.on_ground or (comparable and risen_m / climbed_m < STUCK_SHARE):
            self._stuck.discard(number)
        elif comparable and number not in self._stuck:
            self._stuck.add(number)
            vehicle.rangefinder = first.ground._replace(at_s=now.ground.at_s)
        vehicle.rangefinder_stuck = bool(self._stuck)

    def terrain(
        self, message: mav.MAVLink_terrain_report_message, place_m: complex, sent_s: float
    ) -> None:
        """Tiles count only by how they differ from the take-off point's, since their height above
        the sea and the vehicle's can be many metres apart. Without a spacing there is no tile."""
        vehicle, height_m = self._vehicle, message.terrain_height
        is_here = abs(place_m - complex(*vehicle.position_ned_m[:2])) < TILE_REPORT_M
        if not (message.spacing and is_here and math.isfinite(height_m + message.current_height)):
            return
        if vehicle.on_ground:
            self._take_off_tile_m = height_m
        elif self._take_off_tile_m is None:
            self._take_off_tile_m = height_m + message.current_height - vehicle.height_m
        vehicle.tiles = GroundPoint(sent_s, place_m, height_m - self._take_off_tile_m)


def _heading(yaw_rad: float) -> complex:
    return complex(math.cos(yaw_rad), math.sin(yaw_rad))
