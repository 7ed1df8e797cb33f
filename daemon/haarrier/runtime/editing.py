"""Changes values in a user's settings file, and keeps its comments and its order."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from haarrier.runtime.settings import SettingsError, read_toml


def edited(path: Path, values: Mapping[str, Any], mode: str, heading: str = "") -> str:
    """The file's text with `values`, by their dotted names. A new file begins with `heading`."""
    text = heading
    if path.exists():
        read_toml(path)  # for its complaints
        text = path.read_text(encoding="utf-8-sig")
    document = tomlkit.parse(text)
    for name, value in values.items():
        # A value under [when.MODE] wins, so that is the one to change.
        names = f"when.{mode}.{name}", name
        *tables, key = next((n for n in names if _has(document, n)), name).split(".")
        table: Any = document
        for part in tables:
            table = table.setdefault(_as_written(table, part), tomlkit.table())
            if not isinstance(table, dict):
                raise SettingsError(f"{path}: {part} is a table. Write [{part}], then its values.")
        table[_as_written(table, key)] = msgspec.to_builtins(value)
    return tomlkit.dumps(document)


def _as_written(table: Mapping[str, Any], key: str) -> str:
    return next((written for written in table if written.lower() == key.lower()), key.lower())


def _has(table: Any, name: str) -> bool:
    for part in name.split("."):
        if not isinstance(table, dict) or (key := _as_written(table, part)) not in table:
            return False
        table = table[key]
    return True
