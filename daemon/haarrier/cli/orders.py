"""`start`, `pause` and `stop` differ only in the order that they send."""

from pathlib import Path

import click

from haarrier.cli.options import state_dir_option


def order_command(name: str, summary: str) -> click.Command:
    @click.command(name, help=summary)
    @state_dir_option
    def command(state_dir: Path) -> None:
        from haarrier.mavlink.protocol import Order
        from haarrier.runtime.connect import through_watchdog

        through_watchdog(state_dir).order(Order[name.upper()])
        click.echo(f"{name.capitalize()} accepted")

    return command
