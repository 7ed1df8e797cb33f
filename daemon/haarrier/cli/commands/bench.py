import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.options import json_option, with_settings
from haarrier.cli.params import Number
from haarrier.cli.paths import CASCADE, InputPath

if TYPE_CHECKING:
    from haarrier.config.settings import Settings
    from haarrier.deploy.following_speed import FollowingSpeed


@click.command("bench")
@click.argument("file", required=False, type=InputPath(dir_okay=False))
@click.option(
    "--cascade",
    "cascades",
    type=CASCADE,
    multiple=True,
    help="Time this, not those of the settings.",
)
@click.option("--seconds", type=Number(0, 600), default=1.0, help="To spend on each.")
@json_option
@with_settings
def command(
    settings: "Settings",
    state_dir: Path,
    file: Path | None,
    cascades: tuple[str, ...],
    seconds: float,
    as_json: bool,
) -> None:
    """Time the detectors and networks, and say at which paces this computer can follow.

    FILE is a picture or a video. Without one, a rendered scene of the camera's size is used. With
    `--set vision.model=...`, people are found with that model.
    """
    from itertools import chain

    import cv2
    from tqdm import tqdm

    from haarrier.cascade.cuda.scanner import missing
    from haarrier.deploy import bench, following_speed

    cv2.setNumThreads(1)
    frames = bench.frames_of(file, settings.camera)
    first, names = next(frames), cascades or bench.cascades_of(settings)
    work_ms = {} if cascades else bench.time_search(first, settings.vision, seconds)
    speed = None if cascades else following_speed.rehearse(chain([first], frames), settings)
    paces = following_speed.shortfalls(speed, settings) if speed else {}
    if speed:
        work_ms |= _work_ms(speed)
    rows = [
        row
        for name in tqdm(names, unit="cascade", leave=False, disable=None)
        for row in bench.time_cascade(name, first.gray, settings.vision, seconds)
    ]
    size, gpu = f"{first.width}x{first.height}", missing()
    if as_json:
        verdicts = {pace: {"can_follow": not why, "why_not": why} for pace, why in paces.items()}
        said = {"size": size, "no_cuda": gpu, "cascades": rows, "work_ms": work_ms}
        click.echo(json.dumps(said | {"paces": verdicts}))
        return
    click.echo(f"Milliseconds to search one {size} picture")
    if rows:
        click.echo(f"\n{'cascade':24} threads  haarrier   opencv  faster     cuda  boxes")
    for row in rows:
        click.echo(_in_columns(row))
    click.echo(f"\nNo CUDA: {gpu}." if gpu else "")
    for job, ms in work_ms.items():
        click.echo(f"{job}: {ms:.1f} ms")
    if paces:
        click.echo("\nFast enough to follow?")
    elif not cascades:
        click.echo(
            "\nNobody was locked, so no pace is judged. Give a video of one person, or none."
        )
    for pace, why in paces.items():
        click.echo(f"{pace:6} " + (f"no: {'; '.join(why)}" if why else "yes"))


def _work_ms(speed: "FollowingSpeed") -> dict[str, float]:
    times_s = {
        "Until someone is first found": speed.first_find_s,
        "Until they are locked": speed.first_lock_s,
        "Keeping the lock, for each frame": speed.frame_s,
        "The slowest of those frames": speed.slowest_frame_s,
        "The networks' reply, beside the frames": speed.reply_s,
    }
    return {job: round(1000 * time_s, 2) for job, time_s in times_s.items() if time_s}


def _in_columns(row: dict[str, Any]) -> str:
    def cell(key: str, unit: str = "") -> str:
        return "-" if row[key] is None else f"{row[key]:.1f}{unit}"

    boxes = {True: "same", False: "differ", None: "-"}[row["same_boxes"]]
    return (
        f"{Path(row['cascade']).stem:24} {row['threads']:7} {cell('haarrier_ms'):>9} "
        f"{cell('opencv_ms'):>8} {cell('times_faster', 'x'):>7} {cell('cuda_ms'):>8}  {boxes}"
    )
