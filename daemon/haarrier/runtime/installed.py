"""The installed service's settings: the name of its profile, and the user's own file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from haarrier.runtime import settings
from haarrier.runtime.settings import Settings

FOLDER = Path("/etc/haarrier")
SETTINGS_FILE = "settings.toml"
PROFILE_FILE = "profile"
"""Holds a shipped profile's name, or that of a TOML file beside it."""


def profile(folder: Path = FOLDER) -> str | None:
    try:
        name = (folder / PROFILE_FILE).read_text(encoding="utf-8-sig", errors="replace").strip()
    except FileNotFoundError:
        return None
    return str(folder / name) if name.endswith(".toml") else name


def load(
    files: Iterable[Path] = (), values: Mapping[str, Any] = {}, folder: Path = FOLDER
) -> Settings:
    if (name := profile(folder)) is None:
        raise settings.SettingsError(f"{folder} names no profile. Run `sudo haarrier install`.")
    own = [folder / SETTINGS_FILE] if (folder / SETTINGS_FILE).exists() else []
    return settings.load(name, [*own, *files], values)
