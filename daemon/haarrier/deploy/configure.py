"""Works out what `haarrier install` is to write in the settings files. It writes nothing."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from haarrier.config import installed
from haarrier.config.editing import edited
from haarrier.config.settings import (
    COMMAND_LINE,
    Settings,
    SettingsError,
    Sources,
    by_mode,
    declared,
    profile_names,
    profile_path,
    read_file,
)
from haarrier.ipc.directories import saved_parameters

OWN_PROFILE = "profile.toml"
_HEADING = """\
# Your settings, which win over the profile's. `haarrier settings` lists them all.
# After a change: sudo systemctl restart haarrier

"""


class Configuration(NamedTuple):
    """The settings files that `install` is to write."""

    settings: Settings
    """As the service will load them."""
    texts: dict[Path, str]
    named_files: list[Path]
    """Those that the new values name, which the service must be able to read."""


def configure(
    profile: str, values: Mapping[str, Any], folder: Path, state_dir: Path
) -> Configuration:
    own, saved = folder / installed.SETTINGS_FILE, saved_parameters(state_dir)
    sources = Sources(profile, [path for path in (own, saved) if path.exists()], values)
    named_files: list[Path] = []
    given = {
        name: _in_full(value, named_files) if declared()[name].may_name_files else value
        for name, (value, source) in sources.stated().items()
        if source == COMMAND_LINE
    }
    settings = Sources(profile, sources.files, given).load()
    _require_fit_to_follow(settings, given)

    name, texts, pace = profile.lower(), {}, settings.follow.pace
    if name not in profile_names():
        name, texts[folder / OWN_PROFILE] = OWN_PROFILE, read_file(profile_path(profile))
    texts[folder / installed.PROFILE_FILE] = f"{name}\n"
    if given or not own.exists():
        texts[own.resolve()] = edited(own, given, settings.mode, _HEADING, pace=pace)
    if saved.exists():  # it wins over the user's file, so it must not keep an older word
        stations = by_mode(read_file(saved), str(saved))
        names = {*stations[None], *(stations[pace] if settings.mode == "follow" else ())}
        if overruled := {name: value for name, value in given.items() if name in names}:
            texts[saved] = edited(saved, overruled, settings.mode, pace=pace)
    return Configuration(settings, texts, named_files)


def _in_full(value: Any, named_files: list[Path]) -> Any:
    """A service starts in /, so a file is named from there."""
    if isinstance(value, tuple):
        return tuple(_in_full(item, named_files) for item in value)
    if not os.path.isfile(value):  # noqa: PTH113 (a long URL is no error to it)
        return value
    named_files.append(Path(value).absolute())
    return str(named_files[-1])


def _require_fit_to_follow(settings: Settings, given: Mapping[str, Any]) -> None:
    if settings.mode != "follow":
        return
    if not settings.link.url:
        raise SettingsError("Following needs an autopilot. Give --mavlink, or set link.url.")
    if "mode" in given and "camera.source" not in given and settings.camera.is_recording:
        raise SettingsError(
            f"The camera is still the recording {settings.camera.source}, so every start would "
            "be refused. Give --camera too."
        )
