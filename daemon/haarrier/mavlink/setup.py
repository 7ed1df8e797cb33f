"""The autopilot's parameters that suit Haarrier, under each firmware's own names and units."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from haarrier.durable import store
from haarrier.errors import HaarrierError
from haarrier.mavlink.client import Client, NoAnswerError

CENTIMETRES = 100


class SetupError(HaarrierError):
    """The old values cannot be kept or found."""


@dataclass(frozen=True)
class Advice:
    why: str
    values: Mapping[str, float]
    """The value under each name that it has had. A firmware has at most one of them."""


@dataclass(frozen=True)
class Change:
    name: str
    old: float
    new: float
    why: str


def recommended(return_height_m: float) -> list[Advice]:
    return [
        Advice(
            f"return at {return_height_m:g} m",
            {"RTL_ALT": return_height_m * CENTIMETRES, "RTL_ALT_M": return_height_m},
        ),
        Advice("at that height even near home", {"RTL_CONE_SLOPE": 0}),
        Advice("brake soon after setpoints stop", {"GUID_TIMEOUT": 0.5}),
    ]


def dead_board_rtl(system: int) -> list[Advice]:
    return [
        Advice("watch Haarrier's heartbeat", {"SYSID_MYGCS": system, "MAV_GCS_SYSID": system}),
        Advice("RTL after 5 s without it", {"FS_GCS_ENABLE": 1}),
    ]


DEAD_BOARD_COST = """\
The autopilot then takes Haarrier for its ground station, which has a cost:
- It no longer watches the real ground station. Haarrier does, but only while following.
- It ignores the real ground station's joystick and RC overrides.
- Any other device that sends heartbeats under the vehicle's system id hides a dead board.
- Copter 4 will not arm once it has heard Haarrier and lost it."""


def survey(client: Client, advice: Iterable[Advice]) -> tuple[list[Change], list[Advice]]:
    """What each row would set, and the rows that this firmware has no parameter for."""
    changes, absent = [], []
    for row in advice:
        for name, new in row.values.items():
            if (old := client.parameter(name)) is not None:
                changes.append(Change(name, old, new, row.why))
                break
        else:
            absent.append(row)
    if not changes:
        raise NoAnswerError(
            "The autopilot gave none of these parameters. If it is a rover, it needs none; "
            "otherwise check the link's wiring both ways."
        )
    return changes, absent


def read_backup(path: Path) -> dict[str, float]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, float])
    except FileNotFoundError:
        return {}
    except msgspec.DecodeError as error:
        raise SetupError(f"{path} is damaged ({error}). Mend it or move it away.") from error


def back_up(path: Path, changes: Iterable[Change]) -> None:
    """A value that is already there is the older one, and stays."""
    values = {change.name: change.old for change in changes} | read_backup(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    store(path, json.dumps(values, indent=2) + "\n")


def write(client: Client, changes: Iterable[Change]) -> None:
    for change in changes:
        if client.parameter(change.name, change.new) is None:
            raise NoAnswerError(
                f"The autopilot did not confirm {change.name} = {change.new:g}. Run this again."
            )
