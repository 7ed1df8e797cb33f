"""`haarrier shot`."""

import json
from pathlib import Path

import click

from haarrier.cli.options import json_option, state_dir_option
from haarrier.cli.params import setting
from haarrier.follow.shots import SHOTS


@click.command()
@click.argument("name", required=False, type=click.Choice(list(SHOTS), case_sensitive=False))
@click.option(
    "--distance",
    type=setting("follow.standoff_m", float),
    metavar="M",
    help="Over the ground, from the person.",
)
@click.option(
    "--height",
    type=setting("follow.height_m", float),
    metavar="M",
    help="Above the ground; 0 for what frames the person.",
)
@click.option(
    "--bearing",
    type=setting("follow.bearing_deg", float),
    metavar="DEG",
    help="Clockwise round them, from the shot's own place.",
)
@state_dir_option
@json_option
def command(
    name: str | None,
    distance: float | None,
    height: float | None,
    bearing: float | None,
    state_dir: Path,
    as_json: bool,
) -> None:
    """Show or change the shot, on the ground or in flight. A change lasts for this run."""
    from haarrier.ipc.directories import Directories
    from haarrier.workers.shot_control import change_shot
    from haarrier.workers.shot_state import current_shot

    directories = Directories.of(state_dir)
    change_shot(directories, name, distance, height, bearing)
    now = current_shot(directories)
    height_text = f"{now['height_m']:g} m up" if now["height_m"] else "height to suit the picture"
    click.echo(
        json.dumps(now)
        if as_json
        else f"{now['shot']} at {now['distance_m']:g} m, {height_text}, "
        f"bearing {now['bearing_deg']:g} degrees; pace {now['pace']}"
    )
