"""The settings written out from their declarations: as a file, and as the reference table."""

import itertools
import json
from typing import Any, get_args

import msgspec

from haarrier.runtime.parameters import PARAMETERS
from haarrier.runtime.settings import Declaration, Settings, declarations


def _toml(value: Any) -> str:
    value = msgspec.to_builtins(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _range(declared: Declaration) -> str:
    meta = declared.meta
    low = meta.ge if meta.gt is None else f"over {meta.gt}"
    high = meta.le if meta.lt is None else f"under {meta.lt}"
    if low is not None:
        return f"{low} or more" if high is None else f"{low} to {high}"
    return ", ".join(choice for choice in get_args(declared.kind) if isinstance(choice, str))


def as_toml(settings: Settings) -> str:
    lines = []
    for table, group in itertools.groupby(declarations(), lambda d: d.name.rpartition(".")[0]):
        lines += [f"\n[{table}]"] if table else []
        for declared in group:
            allowed = f" ({span})" if (span := _range(declared)) else ""
            key, value = declared.name.rpartition(".")[2], settings.value_of(declared.name)
            lines += [f"# {declared.meta.description}{allowed}", f"{key} = {_toml(value)}"]
    return "\n".join(lines)


def as_markdown() -> str:
    defaults, parameter_of = Settings(), {name: short for short, name in PARAMETERS.items()}
    rows = ["| Setting | Default | Range | Meaning | MAVLink |", "|---|---|---|---|---|"]
    rows += [
        f"| `{d.name}` | `{_toml(defaults.value_of(d.name))}` | {_range(d)} "
        f"| {d.meta.description} | {parameter_of.get(d.name, '')} |"
        for d in declarations()
    ]
    return "\n".join(rows)
