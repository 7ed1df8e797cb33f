"""Changes values in a user's settings file, and keeps its comments and its order."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from haarrier.config.settings import SettingsError, by_mode, read_file


def edited(
    path: Path,
    values: Mapping[str, Any],
    mode: str,
    heading: str = "",
    *,
    pace: str = "walk",
    for_pace: Collection[str] = (),
) -> str:
    """The file's text with `values`, by their dotted names. A new file begins with `heading`.

    Those named in `for_pace` are to hold only at that pace.
    """
    text = read_file(path) if path.exists() else heading
    wanted = by_mode(text, str(path))
    try:
        document = tomlkit.parse(text)
        for name, value in values.items():
            # A value under [when] wins, so that is the one to change.
            when = mode if name in wanted[mode] else None
            if mode == "follow" and (name in for_pace or name in wanted[pace]):
                when = pace
            wanted[when][name] = value
            _put(document, f"when.{when}.{name}" if when else name, msgspec.to_builtins(value))
        text = tomlkit.dumps(document)
        if by_mode(text, str(path)) == wanted:
            return text
    except (TOMLKitError, SettingsError, ValueError):
        pass
    raise SettingsError(f"{path} has a layout that cannot be edited. Change it by hand.")


def _put(table: Any, name: str, value: Any) -> None:
    *tables, key = name.split(".")
    for part in tables:
        table = table.setdefault(_as_written(table, part), tomlkit.table())
    key = _as_written(table, key)
    if isinstance(value, dict) and key in table:  # entry by entry, which keeps their comments
        entries = table[key]
        for entry in [entry for entry in entries if entry not in value]:
            del entries[entry]
        entries.update(value)
    else:
        table[key] = value


def _as_written(table: Mapping[str, Any], key: str) -> str:
    return next((written for written in table if written.lower() == key), key)
