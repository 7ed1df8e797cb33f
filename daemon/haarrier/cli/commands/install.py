from pathlib import Path
from typing import Any

import click

from haarrier.cli.options import take_values, value_options
from haarrier.cli.paths import InputPath

root_option = click.option(
    "--root",
    type=InputPath(file_okay=False, resolve_path=True),
    default="/",
    help="Change the system under this folder, and start or stop nothing.",
)


@click.command("install")
@value_options
@root_option
def command(profile: str | None, root: Path, **options: Any) -> None:
    """Install the service, start it, and have it come up at every boot.

    Run it again after an upgrade, or to change a setting. It keeps all other settings, and the
    data. Without --profile it takes the one installed before, or else this board's. It also
    downloads the default models, or copies them from the folder that HAARRIER_MODELS names.
    """
    from haarrier.config import installed
    from haarrier.deploy.install import LIVE, install

    settings = install(profile, take_values(options), root, lambda t: click.echo(t, err=True))
    file = root / (installed.FOLDER / installed.SETTINGS_FILE).relative_to(LIVE)
    click.echo(f"Installed in {settings.mode} mode. Your settings are in {file}")
    if root == LIVE:
        click.echo("Now run `sudo haarrier doctor`.")
