"""All the settings, and how they are read: a profile, then a file, then single values."""

import difflib
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec

from haarrier import shipped
from haarrier.dashboard.settings import DashboardSettings, StreamSettings
from haarrier.errors import HaarrierError
from haarrier.fleet.settings import FleetSettings
from haarrier.follow.settings import FollowSettings
from haarrier.hardware.settings import BoardSettings, CameraSettings
from haarrier.hardware.stereo.settings import StereoSettings
from haarrier.mavlink.settings import LinkSettings
from haarrier.records.flight.settings import RecordSettings
from haarrier.safety.settings import SafetySettings
from haarrier.section import Section
from haarrier.traffic.settings import TrafficSettings
from haarrier.vision.settings import VisionSettings

Mode = Literal["follow", "traffic"]
MODES: tuple[Mode, ...] = get_args(Mode)
LARGEST_FILE_BYTES = 2**20

Tables = dict[str, Any]


class SettingsError(HaarrierError):
    """A setting that does not exist, or a value that it cannot take."""


class Settings(Section, frozen=True):
    mode: Annotated[Mode, msgspec.Meta(description="The job to do.")] = "follow"
    camera: CameraSettings = msgspec.field(default_factory=CameraSettings)
    stereo: StereoSettings = msgspec.field(default_factory=StereoSettings)
    board: BoardSettings = msgspec.field(default_factory=BoardSettings)
    link: LinkSettings = msgspec.field(default_factory=LinkSettings)
    vision: VisionSettings = msgspec.field(default_factory=VisionSettings)
    follow: FollowSettings = msgspec.field(default_factory=FollowSettings)
    safety: SafetySettings = msgspec.field(default_factory=SafetySettings)
    traffic: TrafficSettings = msgspec.field(default_factory=TrafficSettings)
    record: RecordSettings = msgspec.field(default_factory=RecordSettings)
    fleet: FleetSettings = msgspec.field(default_factory=FleetSettings)
    dashboard: DashboardSettings = msgspec.field(default_factory=DashboardSettings)
    stream: StreamSettings = msgspec.field(default_factory=StreamSettings)

    def __post_init__(self) -> None:
        if self.mode == "traffic" and self.stereo.enabled:
            raise ValueError("traffic mode takes one camera; put [stereo] under [when.follow]")

    def value_of(self, name: str) -> Any:
        value: Any = self
        for part in name.split("."):
            value = getattr(value, part)
        return value

    def changed(self, values: Mapping[str, Any], source: str) -> "Settings":
        """A validated copy, with values given by their dotted names."""
        return _validated([("", msgspec.to_builtins(self)), (source, _nested(values.items()))])


@dataclass(frozen=True)
class Declaration:
    name: str
    hint: Any
    kind: Any
    meta: msgspec.Meta


def declarations(section: type[Section] = Settings, prefix: str = "") -> Iterator[Declaration]:
    for name, hint in get_type_hints(section, include_extras=True).items():
        if isinstance(hint, type) and issubclass(hint, Section):
            yield from declarations(hint, f"{prefix}{name}.")
        else:
            yield Declaration(prefix + name, hint, *get_args(hint))


def profile_names() -> list[str]:
    return sorted(path.stem for path in shipped.folder("hwprofiles").glob("*.toml"))


def profile_path(profile: str) -> Path:
    if profile.lower() in profile_names():
        return shipped.folder("hwprofiles") / f"{profile.lower()}.toml"
    if not Path(profile).is_file():
        raise SettingsError(
            f"No profile is named {profile!r}. Choose from {', '.join(profile_names())}, "
            "or give the path of your own."
        )
    return Path(profile)


def load(profile: str, files: Iterable[Path] = (), values: Mapping[str, Any] = {}) -> Settings:
    """Later sources win. In any file, a table under [when.MODE] applies in that mode alone."""
    read = [(str(path), read_toml(path)) for path in (profile_path(profile), *files)]
    given = ("the command line", _nested(values.items()))
    mode = next((t["mode"] for _, t in reversed([*read, given]) if "mode" in t), "follow")
    layers = []
    for source, tables in read:
        by_mode = tables.pop("when", {})
        if not isinstance(by_mode, dict) or not by_mode.keys() <= set(MODES):
            raise SettingsError(f"{source}: write [when.MODE.TABLE], for {' or '.join(MODES)}.")
        layers += [(source, tables), (source, by_mode.get(str(mode), {}))]
    return _validated([*layers, given])


def read_toml(path: Path) -> Tables:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise SettingsError(f"{path} is over 1 MiB, so it is no settings file. Check the name.")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}. Check the name.") from error
    except UnicodeError as error:
        raise SettingsError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SettingsError(
            f'{path} is not TOML: {error}. Write [table], then name = 1.5 or name = "text".'
        ) from error


def parse_assignment(text: str) -> tuple[str, Any]:
    """`KEY=VALUE` as typed at a shell, where text needs no quotes."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SettingsError(f"{text!r} has no value. Write KEY=VALUE, as in follow.standoff_m=8.")
    is_text = any(d.name == name.lower() and d.kind is str for d in declarations())
    if is_text and not value.startswith(('"', "'")):
        return name, value
    try:
        return name, tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return name, value


def _nested(values: Iterable[tuple[str, Any]]) -> Tables:
    tables: Tables = {}
    for name, value in values:
        for part in reversed(name.split(".")):
            value = {part: value}
        tables = _merged(tables, value)
    return tables


def _merged(below: Tables, above: Tables) -> Tables:
    both = {
        key: _merged(below[key], value)
        for key, value in above.items()
        if isinstance(value, dict) and isinstance(below.get(key), dict)
    }
    return below | above | both


def _flattened(source: str, tables: Any, known: list[str], prefix: str = "") -> Tables:
    """By dotted names in lower case, each of which is a setting's."""
    values: Tables = {}
    if not isinstance(tables, dict):
        raise SettingsError(f"{source}: {prefix[:-1]} is a table. Name a setting inside it.")
    for key, value in tables.items():
        name = prefix + key.lower()
        if name in values:
            raise SettingsError(f"{source}: {name} is given twice. Remove one.")
        if name in known:
            values[name] = value
        elif any(k.startswith(f"{name}.") for k in known) or (value and isinstance(value, dict)):
            values |= _flattened(source, value, known, f"{name}.")
        else:
            near = [k for k in known if k.endswith(f".{key.lower()}")]
            near += difflib.get_close_matches(name, known, 1)
            hint = f"Did you mean {near[0]}?" if near else "`haarrier settings` lists them."
            raise SettingsError(f"{source}: no setting is named {name}. {hint}")
    return values


def _validated(layers: Iterable[tuple[str, Tables]]) -> Settings:
    declared = {d.name: d for d in declarations()}
    values: Tables = {}
    for source, tables in layers:
        for name, value in _flattened(source, tables, list(declared)).items():
            hint = declared[name].hint
            try:
                values[name] = msgspec.to_builtins(msgspec.convert(value, hint, strict=False))
            except msgspec.ValidationError as error:
                choices = [c for c in get_args(declared[name].kind) if isinstance(c, str)]
                wanted = f"Choose from {', '.join(choices)}" if choices else _plain(error)
                raise SettingsError(f"{source}: {name} cannot be {value!r}. {wanted}.") from error
    try:
        return msgspec.convert(_nested(values.items()), Settings)
    except msgspec.ValidationError as error:
        raise SettingsError(f"The settings disagree: {_plain(error)}.") from error


def _plain(error: msgspec.ValidationError) -> str:
    return re.sub(r" - at `\$\.?(.*)`", r" (in \1)", str(error)).replace("`", "")
