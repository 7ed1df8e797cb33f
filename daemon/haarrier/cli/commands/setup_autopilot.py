from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.options import with_settings

if TYPE_CHECKING:
    from haarrier.config.settings import Settings


@click.command("setup-autopilot")
@click.option("--dead-board-rtl", is_flag=True, help="Also have it return if this computer dies.")
@click.option("--restore", is_flag=True, help="Put back the values from before the first setup.")
@click.option("--yes", "-y", is_flag=True, help="Write without asking.")
@with_settings
def command(
    settings: "Settings", state_dir: Path, dead_board_rtl: bool, restore: bool, yes: bool
) -> None:
    """Show the recommended autopilot parameters, and write them if you agree."""
    from haarrier.autopilot import setup
    from haarrier.autopilot.advice import Advice
    from haarrier.workers.autopilot_access import to_autopilot

    client = to_autopilot(settings.link, state_dir)
    firmware = client.firmware
    backup = state_dir / f"autopilot-{client.system}-before-setup.json"
    if restore:
        advice = [Advice("as before", {k: v}) for k, v in setup.read_backup(backup).items()]
        if not advice:
            raise setup.SetupError(f"Nothing to restore: there is no {backup}. Check --state-dir.")
    elif not firmware.kind.is_copter:
        if dead_board_rtl:
            raise setup.SetupError("A rover stops by itself without setpoints. Drop the option.")
        click.echo("A rover needs no change.")
        return
    else:
        advice = firmware.advice(settings.safety.return_height_m)
        advice += firmware.dead_board_advice(client.system) if dead_board_rtl else []

    rows, absent = setup.survey(client, advice)
    changes = [row for row in rows if row.old != row.new]
    for row in rows:
        change = f"{row.old:g} -> {row.new:g}" if row in changes else f"{row.old:g} already"
        click.echo(f"{row.name:16} {change:14} {row.why}")
    for missing in absent:
        click.echo(f"{next(iter(missing.values)):16} not in this firmware")
    if not restore:
        click.echo(f"\n{firmware.dead_board_note}\n")
    if changes:
        client.require_disarmed()
        if not yes:
            click.confirm(f"Write {len(changes)} parameters?", abort=True, err=True)
        setup.require_as_surveyed(client, changes)
        if not restore:
            setup.back_up(backup, changes)
        setup.write(client, changes)
    if restore and not absent:
        backup.unlink()
    undo = "" if restore else " `--restore` undoes it."
    click.echo(f"Written.{undo}" if changes else "Nothing to change.")
