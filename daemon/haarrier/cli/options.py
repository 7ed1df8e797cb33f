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
    from haarrier.runtime.directory import default_state_dir

    return default_state_dir()


state_dir_option = click.option(
    "--state-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=_default_state_dir,
    help="Where the run keeps its data.  [default: ~/.local/state/haarrier]",
)
set_option = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change one setting."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

_SETTINGS_OPTIONS = (
    click.option("--profile", default="desktop", show_default=True, help="A name or a file."),
    click.option("--mode", type=click.Choice(["follow", "traffic"], case_sensitive=False)),
    click.option("--camera", metavar="SOURCE", help="A device, a video file or a stream URL."),
    click.option("--loop", is_flag=True, default=None, help="Play a video file again and again."),
    click.option(
        "--line", "lines", type=Numbers("X1,Y1,X2,Y2"), multiple=True, help="A counting line."
    ),
    click.option("--mavlink", metavar="URL", help="A serial device, or udpin:HOST:PORT and so on."),
    state_dir_option,
    click.option("--dashboard", metavar="HOST:PORT", help="Serve the dashboard there."),
    click.option("--config", type=click.Path(path_type=Path), help="A TOML file of settings."),
    set_option,
)


def _load(options: dict[str, Any]) -> "Settings":
    from haarrier.runtime import settings
    from haarrier.runtime.directory import saved_parameters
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
    values |= dict(map(settings.parse_assignment, options.pop("assignments")))
    files = [config] if (config := options.pop("config")) else []
    if (saved := saved_parameters(options["state_dir"])).exists():
        click.echo(f"Using the values set from a ground station, in {saved}", err=True)
        files.append(saved)
    return settings.load(options.pop("profile"), files, values)


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of `run`, and passes it `settings` and `state_dir`."""

    @functools.wraps(command)
    def loading(**options: Any) -> None:
        settings = _load(options)
        command(settings=settings, **options)

    decorated: Callable[..., None] = loading
    for option in reversed(_SETTINGS_OPTIONS):
        decorated = option(decorated)
    return decorated
