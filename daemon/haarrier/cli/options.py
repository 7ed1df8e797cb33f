"""The options that say which run is meant, and with what settings."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.lines import METAVAR, lines_in_pixels
from haarrier.cli.params import ASSIGNMENT, Checked, check_address, check_mavlink_url
from haarrier.cli.paths import CAMERA, FILE_IN, MODEL, PROFILE, STATE_DIR, NameOrFile

if TYPE_CHECKING:
    from haarrier.config.settings import Sources


def _default_state_dir() -> Path:
    from haarrier.ipc.directories import default_state_dir, own_state_dir

    is_run = click.get_current_context().command.name == "run"
    return own_state_dir() if is_run else default_state_dir()


state_dir_option = click.option(
    "--state-dir",
    type=STATE_DIR,
    default=_default_state_dir,
    help="Where the run keeps its data.  [default: the installed service's, or "
    "~/.local/state/haarrier]",
)
set_option = click.option(
    "--set",
    "assignments",
    type=ASSIGNMENT,
    multiple=True,
    metavar="KEY=VALUE",
    help="Change one setting. `haarrier settings` lists them.",
)
model_option = click.option(
    "--model",
    type=MODEL,
    metavar="FILE|hf:NAME",
    help="A neural model of your own, in place of the default.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

_VALUE_OPTIONS = (
    click.option(
        "--profile",
        type=PROFILE,
        metavar="NAME|FILE",
        help="The hardware, such as pi3, jetson-tx2 or desktop.  [default: the one installed, or "
        "this board's]",
    ),
    click.option(
        "--mode",
        type=click.Choice(["follow", "traffic"], case_sensitive=False),
        help="Follow a person, or count vehicles.",
    ),
    click.option(
        "--camera",
        type=CAMERA,
        metavar="SOURCE",
        help="A device, a video file or a stream URL.",
    ),
    click.option("--loop", is_flag=True, default=None, help="Play a video file again and again."),
    click.option(
        "--line",
        "lines",
        multiple=True,
        metavar=METAVAR,
        callback=lines_in_pixels,
        help="A counting line, in pixels. Give it again for more.",
    ),
    click.option(
        "--mavlink",
        type=NameOrFile(check_mavlink_url, may_be_empty=True),
        metavar="URL",
        help="A serial device, or udpin:HOST:PORT and so on.",
    ),
    click.option(
        "--dashboard",
        type=Checked(check_address, may_be_empty=True),
        metavar="HOST:PORT",
        help="Serve the dashboard there.",
    ),
    set_option,
)
_config_option = click.option("--config", type=FILE_IN, help="A TOML file of settings.")


def value_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--profile`, and the options that `take_values` reads."""
    for option in reversed(_VALUE_OPTIONS):
        command = option(command)
    return command


def take_values(options: dict[str, Any]) -> dict[str, Any]:
    """Removes the options that give a setting, and returns their values by dotted names."""
    from haarrier.config import settings

    named = {
        "mode": options.pop("mode"),
        "camera.source": options.pop("camera"),
        "camera.loop": options.pop("loop") or None,
        "traffic.lines": options.pop("lines") or None,
        "link.url": options.pop("mavlink"),
        "dashboard.address": options.pop("dashboard"),
    }
    values = {name: value for name, value in named.items() if value is not None}
    return values | dict(map(settings.parse_assignment, options.pop("assignments")))


def _sources(options: dict[str, Any]) -> "Sources":
    """Without --profile: the installed service's settings, or this board's, or a PC's."""
    from haarrier.config import installed
    from haarrier.config.settings import SettingsError, Sources, profile_names
    from haarrier.deploy.boards import recognise
    from haarrier.ipc import directories

    profile, values, state_dir = options.pop("profile"), take_values(options), options["state_dir"]
    files = [config] if (config := options.pop("config")) else []
    if (saved := directories.saved_parameters(state_dir)).exists():
        click.echo(f"Using the values set from a ground station, in {saved}", err=True)
        files.append(saved)
    if profile is None and directories.SERVICE_UNIT.exists():
        directories.require_access_to_service()
        if state_dir != directories.SERVICE_STATE:
            click.echo(f"Using the installed service's settings, in {installed.FOLDER}", err=True)
        return installed.sources(files, values)
    if profile is None and (board := recognise()):
        if (profile := board.profile) is None:
            raise SettingsError(
                f"No profile is known for this {board.model}, and a wrong one has the wrong heat "
                f"limit. Give --profile: {', '.join(profile_names())}, or a file of your own."
            )
        click.echo(f"This is a {board.model}: using the profile {profile}", err=True)
    return Sources(profile or "desktop", files, values)


def with_sources(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of `run`, and passes it `sources` and `state_dir`."""

    @functools.wraps(command)
    def finding(**options: Any) -> None:
        sources = _sources(options)
        command(sources=sources, **options)

    return value_options(_config_option(state_dir_option(finding)))


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """The same, but it passes the `settings` that those sources give."""

    @functools.wraps(command)
    def loading(sources: "Sources", **options: Any) -> None:
        command(settings=sources.load(), **options)

    return with_sources(loading)
