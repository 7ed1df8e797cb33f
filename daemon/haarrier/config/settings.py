"""All the settings, and how they are read: a profile, then a file, then single values."""

import difflib
import functools
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec

from haarrier.camera.settings import BoardSettings, CameraSettings
from haarrier.camera.stereo.settings import StereoSettings
from haarrier.config import toml
from haarrier.config.section import Declaration, Section, declarations
from haarrier.config.toml import Tables
from haarrier.config.values import as_declared, plain
from haarrier.core import shipped
from haarrier.core.errors import HaarrierError
from haarrier.core.text import TextError, read_text
from haarrier.dashboard.settings import DashboardSettings, StreamSettings
from haarrier.detection.settings import VisionSettings
from haarrier.follow.records.settings import RecordSettings
from haarrier.follow.settings import PACES, FollowSettings
from haarrier.mavlink.settings import LinkSettings
from haarrier.safety.settings import SafetySettings
from haarrier.traffic.fleet.settings import FleetSettings
from haarrier.traffic.settings import TrafficSettings

Mode = Literal["follow", "traffic"]
MODES: tuple[Mode, ...] = get_args(Mode)
COMMAND_LINE = "the command line"
PACE = "follow.pace"

Values = dict[str, Any]
"""Valid ones, by the settings' dotted names."""


class SettingsError(HaarrierError):
    """A setting that does not exist, or a value that it cannot take."""


class Settings(Section, frozen=True):
    """All the settings, a table for each package."""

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
        super().__post_init__()
        if self.mode == "traffic" and self.stereo.enabled:
            raise ValueError("traffic mode takes one camera; put [stereo] under [when.follow]")
        if self.follow.controller == "zones" and self.camera.mount != "fixed":
            raise ValueError(
                "follow.controller = zones steers by the person's place in the picture, which a "
                "gimbal keeps at the centre; use smooth, or camera.mount = fixed"
            )
        if self.traffic.detector == "auto" != self.vision.detector and not self.traffic.model:
            pinned = msgspec.structs.replace(self.traffic, detector=self.vision.detector)
            msgspec.structs.force_setattr(self, "traffic", pinned)

    def value_of(self, name: str) -> Any:
        value: Any = self
        for part in name.split("."):
            value = getattr(value, part)
        return value

    def changed(self, values: Mapping[str, Any], source: str) -> "Settings":
        """A validated copy, with values given by their dotted names."""
        present = {name: self.value_of(name) for name in declared()}
        given = _checked(source, values, present)
        if given.get(PACE, self.follow.pace) != self.follow.pace:  # its defaults go with it
            usual = _agreed({PACE: self.follow.pace})
            present = {name: v for name, v in present.items() if v != usual.value_of(name)}
        return _agreed(present | given)


@functools.cache
def declared() -> dict[str, Declaration]:
    return {declaration.name: declaration for declaration in declarations(Settings)}


@dataclass(frozen=True)
class Sources:
    """The profile, files and single values that settings are read from.

    Later ones win. In any file, a table under [when.MODE] applies in that mode alone, and one
    under [when.PACE] only to following at that pace.
    """

    profile: str
    files: Sequence[Path] = ()
    values: Mapping[str, Any] = field(default_factory=dict)

    @functools.cached_property
    def _read(self) -> list[tuple[Path, dict[str | None, Values]]]:
        """Only once: a file may be a pipe, or be saved meanwhile."""
        paths = profile_path(self.profile), *self.files
        return [(path, by_mode(read_file(path), str(path))) for path in paths]

    def load(self) -> Settings:
        return _agreed({name: value for name, (value, _) in self.stated().items()})

    def own(self, but: Path) -> dict[str, Any]:
        """What the user has stated, leaving out that file and a profile that came with Haarrier."""
        is_shipped = self.profile.lower() in profile_names()
        profile = str(profile_path(self.profile)) if is_shipped else None
        stated = self.stated(but)
        return {name: value for name, (value, source) in stated.items() if source != profile}

    def stated(self, but: Path | None = None) -> dict[str, tuple[Any, str]]:
        """Each value that is not left at its default, with the source that wins."""
        files = [(str(path), values) for path, values in self._read if path != but]
        plainly = *(values[None] for _, values in files), _checked(COMMAND_LINE, self.values)
        mode = next((v["mode"] for v in reversed(plainly) if "mode" in v), "follow")
        in_mode = *(values[None] | values[mode] for _, values in files), plainly[-1]
        pace = next((v[PACE] for v in reversed(in_mode) if PACE in v), "walk")
        stated: dict[str, tuple[Any, str]] = {}
        for source, values in files:
            at_pace = values[pace] if mode == "follow" else {}
            _overlay(stated, values[None] | values[mode] | at_pace, source)
        given = _checked(COMMAND_LINE, self.values, {n: value for n, (value, _) in stated.items()})
        _overlay(stated, given, COMMAND_LINE)
        return stated


def _overlay(stated: dict[str, tuple[Any, str]], values: Values, source: str) -> None:
    """A gap was measured between two lines, and goes when they do."""
    lines, gap = "traffic.lines", "traffic.line_gap_m"
    if gap in stated and lines in stated and lines in values:
        before, after = (sorted(list(v.values())[:2]) for v in (stated[lines][0], values[lines]))
        if before and before != after:
            values = {gap: 0.0} | values
    stated |= {name: (value, source) for name, value in values.items()}


def load(profile: str, files: Iterable[Path] = (), values: Mapping[str, Any] = {}) -> Settings:
    return Sources(profile, tuple(files), values).load()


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


def read_file(path: Path) -> str:
    try:
        return read_text(path)
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}. Check its name and owner.") from error
    except TextError as error:
        raise SettingsError(str(error)) from error


def by_mode(text: str, source: str) -> dict[str | None, Values]:
    """A file's values for each mode or pace alone, and under None the rest. All are checked."""
    try:
        tables = toml.parse(text)
    except ValueError as error:
        raise SettingsError(f"{source} is not TOML: {error}") from error
    found: dict[str | None, Values] = {when: {} for when in (*MODES, *PACES)}
    for when in [tables.pop(key) for key in list(tables) if key.lower() == "when"]:
        for mode, inner in when.items() if isinstance(when, dict) else [("", when)]:
            values = _checked(source, inner) if isinstance(inner, dict) else None
            circular = {"mode", PACE} if mode.lower() in PACES else {"mode"}
            if mode.lower() not in found or values is None or circular & set(values):
                raise SettingsError(
                    f"{source}: write [when.MODE.TABLE], for {' or '.join(MODES)}; or "
                    f"[when.PACE.TABLE], for {', '.join(PACES)}."
                )
            for name, value in values.items():
                _add(source, found[mode.lower()], name, value)
    return found | {None: _checked(source, tables)}


def parse_assignment(text: str) -> tuple[str, Any]:
    """`KEY=VALUE` as typed at a shell, where text needs no quotes."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SettingsError(f"{text!r} has no value. Write KEY=VALUE, as in follow.standoff_m=8.")
    if declaration := declared().get(name.lower()):
        name = declaration.name
        if value[:1] + value[-1:] in ("\u201c\u201d", "\u2018\u2019"):  # a shell leaves these on
            return name, value[1:-1]
        if declaration.kind is str and not value.startswith(('"', "'")):
            return name, value
    try:
        (parsed,) = toml.parse(f"value = {value}").values()
    except ValueError:
        return name, value
    return name, parsed


def check_value(name: str, typed: Any) -> None:
    """One setting by itself. Whether it agrees with the others is known only when all are read."""
    try:
        _checked(COMMAND_LINE, {name: typed})
    except SettingsError as error:
        raise SettingsError(str(error).removeprefix(f"{COMMAND_LINE}: ")) from error


def _leaves(source: str, tables: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """By dotted names, which may also name one entry of a setting, such as traffic.lines.north."""
    known = declared()
    for key, value in tables.items():
        name = prefix + key.lower()
        whole = known.get(".".join(name.split(".")[:2]))
        if name in known:
            yield name, value
        elif whole and get_origin(whole.kind) is dict:
            yield whole.name + (prefix + key)[len(whole.name) :], value
        elif any(k.startswith(f"{name}.") for k in known):
            if not isinstance(value, dict):
                raise SettingsError(f"{source}: {name} is a table. Name a setting inside it.")
            yield from _leaves(source, value, f"{name}.")
        elif value and isinstance(value, dict) and not prefix:  # for a guess at the whole name
            yield from _leaves(source, value, f"{name}.")
        else:
            near = [k for k in known if k.endswith(f".{key.lower()}")]
            near += difflib.get_close_matches(name := name[:80], known, 1)
            hint = f"Did you mean {near[0]}?" if near else "`haarrier settings` lists them."
            raise SettingsError(f"{source}: no setting is named {name}. {hint}")


def _checked(source: str, tables: Mapping[str, Any], below: Mapping[str, Any] = {}) -> Values:
    """An entry that is named by itself joins those `below`."""
    values: Values = {}
    for name, typed in _leaves(source, tables):
        if name in declared():
            _add(source, values, name, _valid(source, name, typed))
        else:
            table, key, entry = name.split(".", 2)
            name = f"{table}.{key}"
            others = values.get(name, below.get(name, {}))
            values[name] = others | _valid(source, name, {entry: typed})
    return values


def _add(source: str, values: Values, name: str, value: Any) -> None:
    if name in values:
        raise SettingsError(f"{source}: {name} is given twice. Remove one.")
    values[name] = value


def _valid(source: str, name: str, typed: Any) -> Any:
    try:
        return as_declared(declared()[name], typed)
    except ValueError as error:
        raise SettingsError(
            f"{source}: {name} cannot be {reprlib.repr(typed)}. {error}."
        ) from error


def _agreed(values: Values) -> Settings:
    tables: Tables = {}
    for name, value in {**PACES[values.get(PACE, "walk")], **values}.items():
        table, _, key = name.rpartition(".")
        (tables.setdefault(table, {}) if table else tables)[key] = value
    try:
        return msgspec.convert(tables, Settings)
    except msgspec.ValidationError as error:
        raise SettingsError(f"The settings disagree: {plain(error)}.") from error
