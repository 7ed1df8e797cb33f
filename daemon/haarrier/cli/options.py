"""The options that say which run is meant, and with what settings."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.params import Numbers

if TYPE_CHECKING:
    from haarrier.runtime.settings import Settings


def _default_state_dir() -> Path:
    from haarrier.runtime.directory import default_state_dir, own_state_dir

    is_run = click.get_current_context().command.name == "run"
    return own_state_dir() if is_run else default_state_dir()


state_dir_option = click.option(
    "--state-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=_default_state_dir,
    help="Where the run keeps its data.  [default: the installed service's, or "
    "~/.local/state/haarrier]",
)
set_option = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change one setting."
)
model_option = click.option(
    "--model", metavar="FILE|hf:NAME", help="A neural model in place of the cascades."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

_VALUE_OPTIONS = (
    click.option("--profile", help="The hardware's profile: a name or a file."),
    click.option("--mode", type=click.Choice(["follow", "traffic"], case_sensitive=False)),
    click.option("--camera", metavar="SOURCE", help="A device, a video file or a stream URL."),
    click.option("--loop", is_flag=True, default=None, help="Play a video file again and again."),
    click.option(
        "--line", "lines", type=Numbers("X1,Y1,X2,Y2"), multiple=True, help="A counting line."
    ),
    click.option("--mavlink", metavar="URL", help="A serial device, or udpin:HOST:PORT and so on."),
    click.option("--dashboard", metavar="HOST:PORT", help="Serve the dashboard there."),
    set_option,
)
_config_option = click.option(
    "--config", type=click.Path(path_type=Path), help="A TOML file of settings."
)


def value_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--profile`, and the options that `take_values` reads."""
    for option in reversed(_VALUE_OPTIONS):
        command = option(command)
    return command


def take_values(options: dict[str, Any]) -> dict[str, Any]:
    """Removes the options that give a setting, and returns their values by dotted names."""
    from haarrier.runtime import settings
    from haarrier.traffic.settings import numbered

    named = {
        "mode": options.pop("mode"),
        "camera.source": options.pop("camera"),
        "camera.loop": options.pop("loop") or None,
        "traffic.lines": numbered(options.pop("lines")) or None,
        "link.url": options.pop("mavlink"),
        "dashboard.address": options.pop("dashboard"),
    }
    values = {name: value for name, value in named.items() if value is not None}
    return values | dict(map(settings.parse_assignment, options.pop("assignments")))


def _load(options: dict[str, Any]) -> "Settings":
    from haarrier.hardware.recognise import recognise
    from haarrier.runtime import installed, settings
    from haarrier.runtime.directory import SERVICE_STATE, saved_parameters

    profile, values = options.pop("profile"), take_values(options)
    files = [config] if (config := options.pop("config")) else []
    if (saved := saved_parameters(options["state_dir"])).exists():
        click.echo(f"Using the values set from a ground station, in {saved}", err=True)
        files.append(saved)
    if profile is None and options["state_dir"] == SERVICE_STATE:
        return installed.load(files, values)
    if profile is None and (board := recognise()) and board.profile:
        click.echo(f"This is a {board.model}. Try --profile {board.profile}", err=True)
    return settings.load(profile or "desktop", files, values)


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of `run`, and passes it `settings` and `state_dir`."""

    @functools.wraps(command)
    def loading(**options: Any) -> None:
        settings = _load(options)
        command(settings=settings, **options)

    return value_options(_config_option(state_dir_option(loading)))
