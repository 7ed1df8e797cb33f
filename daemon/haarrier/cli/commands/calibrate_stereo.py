import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.commands.calibrate import _from_files, _pattern
from haarrier.cli.options import with_settings

if TYPE_CHECKING:
    from haarrier.frame import Image
    from haarrier.runtime.settings import Settings

Eyes = Iterator[tuple["Image", "Image"]]


def _halves(gray: "Image") -> tuple["Image", "Image"]:
    half = gray.shape[1] // 2
    return gray[:, :half].copy(), gray[:, half : 2 * half].copy()


def _from_camera(settings: "Settings", seconds: float) -> Eyes:
    from contextlib import closing

    from haarrier.hardware.stereo.pairs import open_raw_pairs

    if not settings.stereo.enabled:
        raise click.UsageError(
            "Give LEFT and RIGHT, or a camera with --set stereo.side_by_side=true or "
            "--set stereo.right_source=DEVICE."
        )
    click.echo("Show both cameras the whole board, and tilt it each way. Pause often.", err=True)
    until_s = time.monotonic() + seconds
    with closing(open_raw_pairs(settings.camera, settings.stereo)) as pairs:
        for pair in pairs:
            yield _halves(pair.gray)
            if time.monotonic() > until_s:
                return


@click.command("calibrate-stereo")
@click.argument("left", required=False, type=click.Path(path_type=Path))
@click.argument("right", required=False, type=click.Path(path_type=Path))
@click.option(
    "--square-mm", type=click.FloatRange(2, 1000), required=True, help="A square's side, measured."
)
@click.option("--corners", default="9x6", callback=_pattern, help="Inner ones.  [default: 9x6]")
@click.option("--views", "most", type=click.IntRange(5, 100), default=20, help="Stop at so many.")
@click.option("--seconds", type=click.FloatRange(1), default=120.0, help="The camera's time limit.")
@click.option("--out", type=click.Path(path_type=Path), default="stereo.json", show_default=True)
@with_settings
def command(
    settings: "Settings",
    state_dir: Path,
    left: Path | None,
    right: Path | None,
    square_mm: float,
    corners: tuple[int, int],
    most: int,
    seconds: float,
    out: Path,
) -> None:
    """Calibrate a stereo camera from a chessboard, such as `calibrate --draw` makes.

    LEFT and RIGHT are folders of pictures in the same order, or videos. LEFT alone holds both
    pictures side by side. Without either, the camera is used.
    """
    from tqdm import tqdm

    from haarrier.hardware.calibration import CalibrationError, find_corners, is_new
    from haarrier.hardware.stereo import calibration

    if out.exists() or not out.parent.is_dir():
        raise click.UsageError("Give --out the name of a new file, in a folder that exists.")
    eyes: Eyes
    if left and right:
        eyes = zip(_from_files((left,)), _from_files((right,)), strict=False)
    else:
        eyes = map(_halves, _from_files((left,))) if left else _from_camera(settings, seconds)
    views: list[calibration.View] = []
    shapes: set[tuple[int, ...]] = set()
    size = (0, 0)
    with tqdm(total=most, unit="view", leave=False, disable=None) as bar:
        for pictures in eyes:
            shapes |= {picture.shape for picture in pictures}
            if len(shapes) > 1:
                raise CalibrationError(
                    "The pictures differ in size. Give those of one camera pair."
                )
            size = pictures[0].shape[1], pictures[0].shape[0]
            first = find_corners(pictures[0], corners)
            if first is None or not is_new(first, [view[0] for view in views], size[0]):
                continue
            if (second := find_corners(pictures[1], corners)) is not None:
                views.append(calibration.matched(first, second))
                bar.update()
            if len(views) == most:
                break
    measured = calibration.measure(views, corners, square_mm / 1000, size)
    calibration.write(measured, out)
    click.echo(
        f"# From {len(views)} views at {size[0]}x{size[1]}, within {measured.error_px:.2f} px. "
        f"Check with a ruler that the lenses are {measured.baseline_m * 1000:.0f} mm apart.\n"
        f"[camera]\nhorizontal_fov_deg = {measured.horizontal_fov_deg:.1f}\n"
        f"[stereo]\ncalibration = {json.dumps(str(out.absolute()), ensure_ascii=False)}"
    )
