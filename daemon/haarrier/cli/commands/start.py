"""`haarrier start`."""

import time
from pathlib import Path

import click

from haarrier.cli.flight_commands import send_command
from haarrier.cli.options import state_dir_option
from haarrier.cli.params import BOX
from haarrier.core.box import Box


@click.command()
@click.option(
    "--box",
    type=BOX,
    help="Follow whoever is in this box, in pixels from the top left of the camera's present "
    "frame. It starts on nobody else.",
)
@click.option(
    "--anyone", is_flag=True, help="Clear the choice, and follow whoever is most central."
)
@state_dir_option
def command(box: tuple[float, ...] | None, anyone: bool, state_dir: Path) -> None:
    """Start following or counting, or resume after a pause."""
    if box and anyone:
        raise click.UsageError("Give --box or --anyone, not both.")
    if box or anyone:
        _start_on(Box(*box) if box else None, state_dir)
    else:
        send_command("start", state_dir)
    click.echo("Start accepted")


def _start_on(box: Box | None, state_dir: Path) -> None:
    given_s = time.monotonic()  # before the imports, which take a while on a small board

    from haarrier.dashboard.remote import Remote
    from haarrier.ipc.directories import Directories
    from haarrier.workers import snapshot

    directories = Directories.of(state_dir)
    if snapshot.read(directories).mode != "follow":
        raise click.UsageError("This run counts traffic, and follows nobody. Give `start` alone.")
    remote = Remote(directories, "cli")
    width, height = remote.frame_size_px()
    area = box and Box(box.x / width, box.y / height, box.w / width, box.h / height)
    remote.start_on(area, given_s)
