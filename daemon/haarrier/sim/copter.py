"""The built-in vehicle's flight modes, battery and failsafes, as ArduCopter behaves."""

import math
from collections.abc import Mapping

import numpy as np

from haarrier.autopilot.ardupilot import ArduCopter
from haarrier.autopilot.base import Autopilot
from haarrier.autopilot.px4 import Px4Copter
from haarrier.core.messages import NEVER, Velocity
from haarrier.follow.geometry import Vector
from haarrier.sim.airframe import DYNAMICS, Airframe
from haarrier.sim.payload import PARAMETERS, Payload

SIMULATOR_PARAMETERS = {
    "BATT_CAPACITY": 3300.0,
    "SIM_BATT_VOLTAGE": 12.6,
    "SIM_GPS_DISABLE": 0.0,
    "SIM_RC_FAIL": 0.0,
}
"""The built-in vehicle has these whatever it imitates."""
_COMMON = SIMULATOR_PARAMETERS | {
    "RTL_ALT": 1500.0,
    "RTL_CONE_SLOPE": 3.0,
    "RTL_ALT_FINAL": 0.0,
    "SYSID_MYGCS": 255.0,
    "SIM_WIND_SPD": 0.0,
    "SIM_WIND_DIR": 180.0,
    "SIM_WIND_T": 1.0,
}
FACTORY_PARAMETERS: Mapping[str, Mapping[str, float]] = {
    "4.6.2": _COMMON
    | PARAMETERS
    | {
        "GUID_TIMEOUT": 3.0,
        "FLTMODE_CH": 5.0,
        "ANGLE_MAX": 3000.0,
        "WPNAV_ACCEL": 250.0,
        "FS_GCS_ENABLE": 0.0,
    },
    "3.5.5": _COMMON | {"FS_GCS_ENABLE": 1.0, "WPNAV_ACCEL": 100.0},
}

CLIMB_M_S, LAND_M_S, DESCENT_M_S, RETURN_M_S = 2.5, 0.5, 1.5, 4.3
SLOW_BELOW_M = 10.0
ARRIVAL_GAIN_PER_S = 0.5  # gentle enough for the slower firmware not to ring
RTL_WAIT_S, DISARM_S, STATION_FAILSAFE_S = 5.0, 3.0, 5.0
ESTIMATE_LASTS_S, GPS_LAND_S = 7.0, 8.0
HOVER_CURRENT_A = 10.0
WIND_RISE_S = 2.0


class Copter:
    """A multirotor with ArduCopter's modes and failsafes."""

    imitates: type[Autopilot] = ArduCopter

    def __init__(self, firmware: str, parameters: Mapping[str, float] | None = None) -> None:
        self.firmware = firmware
        self.airframe = Airframe(DYNAMICS[firmware])
        self.parameters = dict(parameters or FACTORY_PARAMETERS[firmware])
        self.payload = Payload(self.airframe, self.parameters, strict=self.imitates is Px4Copter)
        self.time_s = 0.0
        self.mode = "STABILIZE"
        self.armed = False
        self.take_off_to_m: float | None = None
        self.station_s: float | None = None
        """When the system named by SYSID_MYGCS last sent a heartbeat."""
        self.home_ned_m = np.zeros(3)
        """From the take-off point."""
        self.other_batteries_percent: list[int] = []
        """BATT2 and onward."""
        self._used_mah = self._without_gps_s = self._return_m = self._waited_s = 0.0
        self._setpoint_s = NEVER

    @property
    def version(self) -> str:
        return self.firmware

    @property
    def height_m(self) -> float:
        return -float(self.airframe.position[2])

    @property
    def from_home_ned_m(self) -> Vector:
        return np.asarray(self.airframe.position[:3] - self.home_ned_m)

    @property
    def landed(self) -> bool:
        return self.height_m <= 0

    @property
    def has_gps(self) -> bool:
        return not self.parameters["SIM_GPS_DISABLE"]

    @property
    def has_position(self) -> bool:
        return self._without_gps_s < ESTIMATE_LASTS_S

    @property
    def battery_percent(self) -> int:
        return max(round(100 * (1 - self._used_mah / self.parameters["BATT_CAPACITY"])), 0)

    def set_mode(self, mode: str) -> bool:
        if mode not in ("STABILIZE", "LAND") and not self.has_position:
            return False
        self._enter(mode)
        return True

    def _enter(self, mode: str) -> None:
        if mode != self.mode:
            self.mode, self.take_off_to_m = mode, None
            self._setpoint_s, self._waited_s = NEVER, 0.0
            self._return_m = max(self._return_height_m() - self.home_ned_m[2], self.height_m)

    def _return_height_m(self) -> float:
        height_m, slope = self.parameters["RTL_ALT"] / 100, self.parameters["RTL_CONE_SLOPE"]
        return min(height_m, slope * math.hypot(*self.from_home_ned_m[:2])) if slope else height_m

    def take_off(self, height_m: float) -> bool:
        if allowed := self.armed and self.landed and self.mode == "GUIDED":
            self.take_off_to_m = height_m
        return allowed

    def fly(self, velocity: Velocity) -> None:
        """Unchecked, as in the firmware. Even a zero cancels a take-off."""
        if self.mode == "GUIDED" and not self.landed:
            self.take_off_to_m, self._setpoint_s = None, self.time_s
            self.airframe.fly(velocity if all(map(math.isfinite, velocity)) else Velocity())

    def _age(self, step_s: float) -> None:
        self.time_s += step_s
        self._used_mah += self.armed * HOVER_CURRENT_A * step_s / 3.6
        self._without_gps_s = 0.0 if self.has_gps else self._without_gps_s + step_s

    def advance(self, step_s: float) -> None:
        self._age(step_s)
        self._fail_safe()
        self._steer(step_s)
        gust = self._wind_ned_m_s() - self.airframe.wind_ned_m_s
        self.airframe.wind_ned_m_s += gust * step_s / WIND_RISE_S
        if "ANGLE_MAX" in self.parameters:
            self.airframe.steepest_rad = math.radians(self.parameters["ANGLE_MAX"] / 100)
            self.airframe.slew_per_s[:2] = self.parameters["WPNAV_ACCEL"] / 100
        self.airframe.advance(step_s)
        self.payload.advance(step_s)

    def _fail_safe(self) -> None:
        if self._without_gps_s > GPS_LAND_S and self.armed and self.mode != "STABILIZE":
            self.set_mode("LAND")
        silent = self.station_s is not None and self.time_s - self.station_s > STATION_FAILSAFE_S
        if silent and self.parameters["FS_GCS_ENABLE"] and self.mode == "GUIDED":
            self.set_mode("RTL")

    def _steer(self, step_s: float) -> None:
        if self.time_s - self._setpoint_s > self.parameters.get("GUID_TIMEOUT", 3.0):
            self.airframe.command = np.array([*self._own_velocity(step_s), 0.0])

    def _wind_ned_m_s(self) -> Vector:
        from_rad = math.radians(self.parameters["SIM_WIND_DIR"])
        speed_m_s = self.parameters["SIM_WIND_SPD"]
        return np.array([-speed_m_s * math.cos(from_rad), -speed_m_s * math.sin(from_rad)])

    def _own_velocity(self, step_s: float) -> tuple[float, float, float]:
        """When no setpoint is in force."""
        if self.take_off_to_m is not None:
            down_m_s = self._toward_height(self.take_off_to_m)
            if abs(down_m_s) < 0.05:
                self.take_off_to_m = None
            return 0.0, 0.0, down_m_s
        if self.mode not in ("RTL", "LAND") or not self.armed:
            return 0.0, 0.0, 0.0
        if self.landed:
            self._waited_s = min(self._waited_s, 0.0) - step_s
            self.armed = self._waited_s > -DISARM_S
            return 0.0, 0.0, 0.0
        if self.mode == "LAND" or self._waited_s > self.parameters.get(
            "RTL_LAND_DELAY", RTL_WAIT_S
        ):
            return 0.0, 0.0, DESCENT_M_S if self.height_m > SLOW_BELOW_M else LAND_M_S
        down_m_s = self._toward_height(self._return_m)
        if self.height_m < self._return_m - 0.3:
            return 0.0, 0.0, down_m_s
        away_m = math.hypot(*self.from_home_ned_m[:2])
        self._waited_s += step_s * (away_m < 2)
        per_s = min(ARRIVAL_GAIN_PER_S, RETURN_M_S / max(away_m, 1))
        north_m_s, east_m_s = -per_s * self.from_home_ned_m[:2]
        return north_m_s, east_m_s, down_m_s

    def _toward_height(self, height_m: float) -> float:
        return min(max(self.height_m - height_m, -CLIMB_M_S), DESCENT_M_S)
