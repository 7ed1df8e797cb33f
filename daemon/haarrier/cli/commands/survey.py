"""`haarrier survey`."""

from pathlib import Path

import click

from haarrier.cli.commands.mark import address_option
from haarrier.cli.params import JOBS, frame_rate
from haarrier.cli.paths import FILE_IN, FOLDER_OUT, InputPath


@click.command()
@click.argument("videos", nargs=-1, required=True, type=InputPath(exists=True))
@click.option(
    "--out",
    "folder",
    type=FOLDER_OUT,
    help="The folder for the lines and the counts, which is carried on if it exists.  "
    "[default: NAME.survey here, after the first of VIDEOS]",
)
@address_option
@click.option(
    "--config",
    type=FILE_IN,
    help="A settings file, for its [traffic] table.",
)
@click.option("--jobs", type=JOBS, default=0, help="Cores to count on.  [default: every one]")
@click.option(
    "--fps",
    type=frame_rate,
    metavar="RATE",
    help="The true frame rate, if the videos state none or a wrong one.",
)
def command(
    videos: tuple[Path, ...],
    folder: Path | None,
    address: str,
    config: Path | None,
    jobs: int,
    fps: float | None,
) -> None:
    """Set up, count and review a traffic survey of video files, in a browser.

    VIDEOS are one camera's files, or a folder of them. Each change is saved at once. End it with
    Ctrl-C; the same command carries on.
    """
    from haarrier.config.settings import load
    from haarrier.dashboard.standalone import serve_until_interrupted
    from haarrier.dashboard.surveying import Surveying

    folder = folder or Path(f"{videos[0].resolve().stem}.survey")
    settings = load("desktop", [config] if config else [], {"mode": "traffic"}).traffic
    survey = Surveying(list(videos), folder, settings, jobs, fps)

    def announce(url: str) -> None:
        click.echo(f"{survey.length_s:.0f} s of video. The survey goes in {folder}. Open", err=True)
        click.echo(url)

    try:
        serve_until_interrupted(address, survey.routes(), announce)
    finally:
        survey.cancel()
