import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.params import Checked, Number, Numbers, check_address
from haarrier.cli.paths import FOLDER_OUT, PICTURE_OUT, VIDEO_OUT, NameOrFile
from haarrier.cli.simulator import simulator_options

if TYPE_CHECKING:
    from haarrier.sim.scenarios import Scenario

RACES = "straight", "run", "cycle"
MOST_WIND_M_S = 15  # about what a copter can hold its place in


def _scenarios() -> dict[str, Callable[..., "Scenario"]]:
    """They load NumPy, which `haarrier --help` must not wait for."""
    from haarrier.sim.rover_scenario import rover
    from haarrier.sim.scenarios import SCENARIOS

    return {**SCENARIOS, rover.__name__: rover}


def _check_wind(wind: tuple[float, float]) -> None:
    if not 0 <= wind[0] <= MOST_WIND_M_S:
        raise ValueError(f"Give a wind of 0 to {MOST_WIND_M_S} m/s.")


def _check_parameter_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z]\w{0,15}", name, re.ASCII):
        raise ValueError(f"{name!r} is not a parameter's name, such as ANGLE_MAX.")


class _SimCommand(click.Command):
    """A command whose help ends with the list of scenarios."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Scenarios"):
            formatter.write_dl([(name, make.__doc__ or "") for name, make in _scenarios().items()])


@click.command("sim", cls=_SimCommand)
@click.option(
    "--scenario",
    default="walk",
    show_default=True,
    metavar="NAME",
    callback=lambda ctx, option, name: click.Choice(list(_scenarios()), False)(name, option, ctx),
    help="One of those below.",
)
@simulator_options
@click.option(
    "--duration",
    "duration_s",
    type=Number(1, 600),
    metavar="S",
    help="Stop after following for this long.  [default: the whole scenario]",
)
@click.option(
    "--wind",
    type=Checked(_check_wind, Numbers("M_S,FROM_DEG")),
    help="From the nose at take-off, clockwise.",
)
@click.option("--gimbal", is_flag=True, help="Put the camera on a gimbal.")
@click.option(
    "--delay",
    "delay_s",
    type=Number(0, 1),
    metavar="S",
    help="How late the camera's frames arrive, as camera.latency_s.",
)
@click.option(
    "--speed",
    "speed_m_s",
    type=Number(1, 15),
    metavar="M_S",
    help="In run, cycle or straight.",
)
@click.option(
    "--sensor",
    "sensors",
    type=click.Choice(["rangefinder", "tiles", "proximity", "none"], case_sensitive=False),
    multiple=True,
    help="Fit the built-in vehicle with it.  [default: rangefinder on hill, proximity at wall]",
)
@click.option(
    "--parameter",
    "parameters",
    type=(NameOrFile(_check_parameter_name), Number(-1e9, 1e9)),
    multiple=True,
    metavar="NAME VALUE",
    help="Set one of the autopilot's, such as ANGLE_MAX 4500.",
)
@click.option("--picture", type=PICTURE_OUT, default="rehearsal.png", show_default=True)
@click.option("--video", type=VIDEO_OUT, help="Also save the camera's annotated video.")
@click.option(
    "--state-dir",
    type=FOLDER_OUT,
    help="To reach it with `status`.",
)
@click.option(
    "--dashboard",
    type=Checked(check_address, may_be_empty=True),
    metavar="HOST:PORT",
    default="127.0.0.1:0",
    help="Where to watch it; '' for nowhere.  [default: a free port on this computer]",
)
@click.option("--wait", is_flag=True, help="Hover until you start it, from the dashboard.")
def command(
    scenario: str,
    seed: int,
    as_json: bool,
    duration_s: float | None,
    wind: tuple[float, float] | None,
    gimbal: bool,
    delay_s: float | None,
    speed_m_s: float | None,
    sensors: tuple[str, ...],
    picture: Path,
    video: Path | None,
    dashboard: str,
    wait: bool,
    **plan: Any,
) -> None:
    """Rehearse a whole flight, with the real workers and no drone."""
    import msgspec
    from tqdm import tqdm

    from haarrier.sim.picture import save_picture, save_video
    from haarrier.sim.rehearsal import rehearse
    from haarrier.sim.rig import Plan, Rig

    if wait and not (dashboard or plan["state_dir"]):
        raise click.UsageError("With --wait, keep the dashboard or give --state-dir, to start it.")
    if speed_m_s and scenario not in RACES:
        raise click.UsageError("--speed is for the scenarios straight, run and cycle.")
    make = _scenarios()[scenario]
    story = make(seed, speed_m_s) if speed_m_s else make(seed)
    wind_m_s, wind_from_deg = wind or (0.0, 0.0)
    duration_s = duration_s or story.duration_s
    own = [f"dashboard.address={dashboard}", *["camera.mount=gimbal"] * gimbal]
    own += [f"camera.latency_s={delay_s}"] * (delay_s is not None)
    plan["assignments"] = [*own, *plan["assignments"]]
    plan["sensors"] = [name for name in sensors if name != "none"] if sensors else None
    form = "{bar:20} {n:.0f}/{total:.0f} s  {desc}"
    with (
        Rig(Plan(wind_m_s=wind_m_s, wind_from_deg=wind_from_deg, **plan), story) as rig,
        tqdm(total=duration_s, bar_format=form, disable=None, leave=False) as bar,
    ):

        def progress(text: str, done_s: float) -> None:
            bar.set_description_str(text, refresh=False)
            bar.update(min(done_s, duration_s) - bar.n)
            bar.refresh()

        flight = rehearse(rig, duration_s, progress, partial(tqdm.write, file=sys.stderr), wait)

    summary = flight.summary
    click.echo(msgspec.json.encode(summary) if as_json else summary.text())
    save_picture(picture, rig.camera.scene, flight, rig.settings.follow.standoff_m)
    click.echo(f"Saved {picture}", err=True)
    if rig.record:
        (record := picture.with_suffix(".mcap")).write_bytes(rig.record)
        click.echo(f"Saved {record}, for `haarrier replay`", err=True)
    if video:
        shots = tqdm(flight.following, desc=str(video), unit="frame", disable=None)
        save_video(video, rig.camera.scene, flight, shots)
    if not summary.landed:
        raise click.ClickException("The vehicle did not land.")
