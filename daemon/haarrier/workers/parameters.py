"""The main settings as MAVLink parameters, which a ground station can read and change."""

import itertools
import math
from pathlib import Path

from haarrier.config.editing import edited
from haarrier.config.settings import Settings, SettingsError, declared
from haarrier.core.durable import store
from haarrier.core.messages import NEVER, Changes
from haarrier.follow.settings import PACES
from haarrier.mavlink import protocol
from haarrier.mavlink.client import CLIENT_COMPONENT
from haarrier.mavlink.protocol import COMPONENT, Message, mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.watchdog.knobs import Knob

# A parameter's name has at most 16 letters. Unit, range and meaning are the setting's, and a
# choice goes by its number in the setting's list, from 0.
PARAMETERS = {
    "HR_STANDOFF_M": "follow.standoff_m",
    "HR_CLEARANCE_M": "follow.clearance_m",
    "HR_ACCEL_M_S2": "follow.acceleration_m_s2",
    "HR_RANGE_GAIN": "follow.range_gain_per_s",
    "HR_HEIGHT_GAIN": "follow.height_gain_per_s",
    "HR_YAW_GAIN": "follow.yaw_gain_per_s",
    "HR_SPEED_M_S": "safety.max_speed_m_s",
    "HR_CLIMB_M_S": "safety.max_climb_m_s",
    "HR_FLOOR_M": "safety.floor_m",
    "HR_CEILING_M": "safety.ceiling_m",
    "HR_LEASH_M": "safety.leash_m",
    "HR_RETURN_M": "safety.return_height_m",
    "HR_TARGET_S": "safety.target_timeout_s",
    "HR_STATION_S": "safety.station_timeout_s",
    "HR_BATT_PCT": "safety.battery_low_percent",
    "HR_BATT_V": "safety.battery_low_v",
    "HR_SHOT": "follow.shot",
    "HR_HEIGHT_M": "follow.height_m",
    "HR_BEARING_DEG": "follow.bearing_deg",
    "HR_ORBIT_M_S": "follow.orbit_m_s",
    "HR_ENDING": "safety.ending",
}
ANNOUNCE_S = 5.0
_NAMES = list(PARAMETERS)
FLOAT32_DIGITS = 6
SOURCE = "ground station"


def as_number(setting: str, value: float | str) -> float:
    return float(declared()[setting].choices.index(value) if isinstance(value, str) else value)


def knobs_of(link: LinkSettings) -> list[Knob]:
    """The middle of the bearing's knob is 0, and the low end of the height's is automatic."""
    knobs = (
        Knob(link.rc_shot_channel, "HR_SHOT", range(len(declared()["follow.shot"].choices))),
        Knob(link.rc_distance_channel, "HR_STANDOFF_M", range(3, 31)),
        Knob(link.rc_height_channel, "HR_HEIGHT_M", (0, *range(3, 21))),
        Knob(link.rc_bearing_channel, "HR_BEARING_DEG", range(-180, 181, 15)),
    )
    return [knob for knob in knobs if knob.channel]


class ParameterServer:
    """Answers for the parameters. Every change during a run comes this way, whoever asks."""

    def __init__(self, settings: Settings, changes: Changes) -> None:
        self.changes = dict(changes)
        """Since the run began."""
        self.to_save: Changes = {}
        """Those from a ground station, which expects a parameter to outlive a restart."""
        self.settings = settings.changed(changes, SOURCE)

        self._announced_s, self._names = NEVER, itertools.cycle(_NAMES)

    def announce(self, now_s: float) -> list[Message]:
        """One value now and then, unasked: only so does QGroundControl learn that there are any."""
        if now_s - self._announced_s < ANNOUNCE_S:
            return []
        self._announced_s = now_s
        return [self._value(next(self._names))]

    def answer(self, asked: Message, *, engaged: bool) -> list[Message]:
        match asked:
            case mav.MAVLink_param_request_list_message():
                return [self._value(name) for name in _NAMES]
            case mav.MAVLink_param_request_read_message():
                by_index = 0 <= asked.param_index < len(_NAMES)
                name = _NAMES[asked.param_index] if by_index else asked.param_id
                return [self._value(name)] if name in PARAMETERS else []
            case mav.MAVLink_param_set_message() if asked.param_id in PARAMETERS:
                if asked.target_component != COMPONENT:
                    return []
                why_not = self._set(asked, engaged=engaged)
                text = f"{asked.param_id} unchanged: {why_not}" if why_not else ""
                return [
                    self._value(asked.param_id),
                    *protocol.texts(text, mav.MAV_SEVERITY_WARNING),
                ]
        return []

    def _set(self, asked: mav.MAVLink_param_set_message, *, engaged: bool) -> str | None:
        setting, value = PARAMETERS[asked.param_id], asked.param_value
        if engaged and setting.startswith("safety."):
            return "stop first"
        if not math.isfinite(value):
            return "not a number"
        change: Changes = {setting: float(f"{value:.{FLOAT32_DIGITS}g}")}
        if (choices := declared()[setting].choices) and value in range(len(choices)):
            change = {setting: choices[int(value)]}
        try:
            self.settings = self.settings.changed(change, SOURCE)
        except SettingsError:
            return "out of range"
        self.changes = self.changes | change
        if asked.get_srcComponent() not in (COMPONENT, CLIENT_COMPONENT):
            self.to_save = self.to_save | change
        return None

    def _value(self, name: str) -> Message:
        value = as_number(PARAMETERS[name], self.settings.value_of(PARAMETERS[name]))
        return mav.MAVLink_param_value_message(
            name.encode(), value, mav.MAV_PARAM_TYPE_REAL32, len(_NAMES), _NAMES.index(name)
        )


def save(path: Path, changes: Changes, pace: str = "walk") -> None:
    """Adds to what is there, as a settings file. What a pace sets is saved for that pace alone,
    since a floor or a distance that suits a walker is unsafe behind a cyclist."""
    heading = "# Set from a ground station. These win over --config.\n"
    store(
        path,
        edited(path, changes, "follow", heading, pace=pace, for_pace=set().union(*PACES.values())),
    )
