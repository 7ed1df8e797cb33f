from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.options import with_settings

if TYPE_CHECKING:
    from haarrier.runtime.settings import Settings


@click.command("settings")
@with_settings
def command(settings: "Settings", state_dir: Path) -> None:
    """Print every setting as `run` would use it, as a settings file."""
    from haarrier.runtime.reference import as_toml

    click.echo(as_toml(settings))
