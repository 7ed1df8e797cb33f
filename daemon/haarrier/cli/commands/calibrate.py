import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.options import with_settings

if TYPE_CHECKING:
    from haarrier.frame import Image
    from haarrier.runtime.settings import Settings

WIDE_LENS_DEG = 3.0  # an error at the edge beyond which the bearing of a person there suffers
VIDEO_STEP = 5  # neighbouring frames show the same view


def _pattern(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,2})\s*[xX*,\N{MULTIPLICATION SIGN} ]\s*(\d{1,2})\s*", text)
    if not match or min(int(match[1]), int(match[2])) < 3:
        raise click.BadParameter("Give the inner corners across and down, 3 to 99, as in 9x6.")
    return int(match[1]), int(match[2])


def _from_files(files: tuple[Path, ...]) -> Iterator["Image"]:
    from itertools import islice

    from haarrier.media import VideoReader, is_picture, read_picture

    for file in files:
        if file.is_dir():
            yield from _from_files(tuple(sorted(filter(is_picture, file.iterdir()))))
        elif is_picture(file):
            yield read_picture(file, gray=True)
        else:
            yield from (frame.gray for frame in islice(VideoReader(file), 0, None, VIDEO_STEP))


def _from_camera(settings: "Settings", state_dir: Path, seconds: float) -> Iterator["Image"]:
    from contextlib import closing

    from haarrier.runtime.viewing import view

    if settings.stereo.enabled:
        raise click.UsageError("This is a stereo camera. Use `haarrier calibrate-stereo`.")
    click.echo("Show the whole board, near and far, and tilt it each way. Pause often.", err=True)
    until_s = time.monotonic() + seconds
    with closing(view(settings, state_dir)) as camera:
        for frame in camera:
            yield frame.gray
            if time.monotonic() > until_s:
                return


@click.command("calibrate")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--corners", default="9x6", callback=_pattern, help="Inner ones.  [default: 9x6]")
@click.option("--views", "most", type=click.IntRange(5, 100), default=20, help="Stop at so many.")
@click.option("--seconds", type=click.FloatRange(1), default=120.0, help="The camera's time limit.")
@click.option(
    "--draw", type=click.Path(dir_okay=False, path_type=Path), help="Only save a board to print."
)
@with_settings
def command(
    settings: "Settings",
    state_dir: Path,
    files: tuple[Path, ...],
    corners: tuple[int, int],
    most: int,
    seconds: float,
    draw: Path | None,
) -> None:
    """Measure the camera's field of view from a chessboard, and print it as a setting.

    FILES are pictures, folders of them, or videos. Without any, the camera is used.
    """
    from tqdm import tqdm

    from haarrier.hardware import calibration
    from haarrier.media import write_picture

    if draw:
        if files or draw.exists():
            raise click.UsageError("--draw takes the name of a new file, and no FILES.")
        write_picture(draw, calibration.chessboard(corners))
        return
    views: list[calibration.Points] = []
    size = (0, 0)
    with tqdm(total=most, unit="view", leave=False, disable=None) as bar:
        for gray in _from_files(files) if files else _from_camera(settings, state_dir, seconds):
            if views and size != gray.shape[::-1]:
                raise calibration.CalibrationError(
                    "The pictures differ in size. Give those of one camera, held one way up."
                )
            size = gray.shape[1], gray.shape[0]
            found = calibration.find_corners(gray, corners)
            if found is not None and calibration.is_new(found, views, size[0]):
                views.append(found)
                bar.update()
            if len(views) == most:
                break
    lens = calibration.measure(views, corners, size)
    fov = f"{lens.horizontal_fov_deg:.1f}"
    click.echo(f"# From {len(views)} views at {size[0]}x{size[1]}, within {lens.error_px:.2f} px")
    click.echo(f"[camera]\nhorizontal_fov_deg = {fov}  # give or take {lens.doubt_deg:.1f}")
    if lens.edge_error_deg > WIDE_LENS_DEG:
        click.echo(
            f"This lens bends bearings by up to {lens.edge_error_deg:.0f} degrees at the edges, "
            "which Haarrier does not correct. A narrower one follows better.",
            err=True,
        )
    click.echo(f"To keep it: sudo haarrier install --set camera.horizontal_fov_deg={fov}", err=True)
