"""Rewrites the tables in docs/settings.md from the settings' declarations."""

from itertools import groupby
from pathlib import Path

from haarrier.config.reference import literal
from haarrier.config.section import Declaration
from haarrier.config.settings import Settings, declared
from haarrier.workers.parameters import PARAMETERS

PAGE = Path(__file__).parents[1] / "docs" / "settings.md"
HEADING = "## Reference\n"
COLUMNS = "Setting | Default (range) | Meaning\n---|---|---"
PARAMETER_OF = {name: short for short, name in PARAMETERS.items()}


def row(setting: Declaration) -> str:
    name, default = f"`{setting.name}`", f"`{literal(Settings().value_of(setting.name))}`"
    if parameter := PARAMETER_OF.get(setting.name):
        name += f" (`{parameter}`)"
    if setting.allowed:
        default += f" ({setting.allowed})"
    return f"{name} | {default} | {setting.meta.description}"


def table() -> str:
    """One for each table of the settings file."""
    parts = []
    for name, settings in groupby(declared().values(), lambda d: d.name.rpartition(".")[0]):
        parts += [f"### {name}"] if name else []
        parts.append("\n".join([COLUMNS, *map(row, settings)]))
    return "\n\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(f"{PAGE.read_text().partition(HEADING)[0]}{HEADING}\n{table()}\n")
