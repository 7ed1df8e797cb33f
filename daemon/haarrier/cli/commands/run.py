from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.options import with_settings

if TYPE_CHECKING:
    from haarrier.runtime.settings import Settings


@click.command("run")
@with_settings
def command(settings: "Settings", state_dir: Path) -> None:
    """Run the daemon in the foreground.

    Ending it in flight sends the vehicle home.
    """
    from haarrier.runtime.directory import claimed
    from haarrier.runtime.logs import logging_to_stderr
    from haarrier.runtime.stopping import StopSignal
    from haarrier.runtime.supervisor import supervise

    stop = StopSignal()
    with logging_to_stderr("haarrier"), claimed(state_dir) as directories:
        supervise(settings, directories, lambda: stop.received)
