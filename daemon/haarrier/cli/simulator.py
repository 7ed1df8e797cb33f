"""The options that choose a simulated vehicle."""

import functools
import signal
from collections.abc import Callable
from typing import Any

import click

from haarrier.cli.options import json_option, set_option
from haarrier.cli.params import SEED, check_mavlink_url
from haarrier.cli.paths import NameOrFile

_OPTIONS = (
    click.option(
        "--mavlink",
        "vehicle_url",
        type=NameOrFile(check_mavlink_url),
        metavar="URL",
        help="ArduPilot's or PX4's simulator, in place of the built-in vehicle.",
    ),
    click.option(
        "--station",
        "station_url",
        type=NameOrFile(check_mavlink_url),
        metavar="URL",
        help="A second port of it, for the pilot.",
    ),
    click.option(
        "--firmware",
        type=click.Choice(["4.6.2", "3.5.5", "px4"], case_sensitive=False),
        default="4.6.2",
        show_default=True,
        help="What the built-in vehicle imitates: an ArduCopter, or PX4.",
    ),
    click.option(
        "--factory-parameters",
        is_flag=True,
        help="The built-in vehicle as it is before `setup-autopilot`.",
    ),
    set_option,
    click.option(
        "--seed", type=SEED, default=0, help="Varies the people's statures, clothes and routes."
    ),
    json_option,
)


def simulator_options(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def tidy(**options: Any) -> None:
        # Ended as by Ctrl-C, or the daemon that it started would outlive it.
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
        command(**options)

    decorated: Callable[..., None] = tidy
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
