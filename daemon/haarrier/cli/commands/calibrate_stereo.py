"""`haarrier calibrate-stereo`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.chessboard import board_options, from_camera, from_files, gather
from haarrier.cli.options import with_settings
from haarrier.cli.params import Number
from haarrier.cli.paths import InputPath, OutputPath, check_new

if TYPE_CHECKING:
    from haarrier.config.settings import Settings
    from haarrier.core.frame import Image


def _halves(gray: "Image") -> tuple["Image", "Image"]:
    half = gray.shape[1] // 2
    return gray[:, :half].copy(), gray[:, half : 2 * half].copy()


def _pairs(
    left: Path | None, right: Path | None, settings: "Settings", seconds: float
) -> Iterator[tuple["Image", "Image"]]:
    if left and right:
        return zip(from_files(left), from_files(right), strict=False)
    if left:
        return map(_halves, from_files(left))
    if not settings.stereo.enabled:
        raise click.UsageError(
            "Give LEFT and RIGHT, or a camera with --set stereo.side_by_side=true or "
            "--set stereo.right_source=DEVICE."
        )
    from haarrier.camera.stereo.pairs import open_raw_pairs

    return map(_halves, from_camera(open_raw_pairs(settings.camera, settings.stereo), seconds))


@click.command("calibrate-stereo")
@click.argument("left", required=False, type=InputPath())
@click.argument("right", required=False, type=InputPath())
@click.option("--square-mm", type=Number(2, 1000), required=True, help="A square's side, measured.")
@board_options
@click.option(
    "--out",
    type=OutputPath(check_new),
    default="stereo.json",
    show_default=True,
    help="A new file for the calibration.",
)
@with_settings
def command(
    settings: "Settings",
    state_dir: Path,
    left: Path | None,
    right: Path | None,
    square_mm: float,
    corners: tuple[int, int],
    views: int,
    seconds: float,
    out: Path,
) -> None:
    """Calibrate a stereo camera from a chessboard, such as `calibrate --draw` makes.

    LEFT and RIGHT are folders of pictures in the same order, or videos. LEFT alone holds both
    pictures side by side. Without either, the camera is used.
    """
    from haarrier.camera.stereo import calibration

    seen, size = gather(_pairs(left, right, settings, seconds), corners, views)
    matched = [calibration.matched(*view) for view in seen]
    measured = calibration.measure(matched, corners, square_mm / 1000, size)
    calibration.write(measured, out)
    click.echo(
        f"# From {len(seen)} views at {size[0]}x{size[1]}, within {measured.error_px:.2f} px. "
        f"Check with a ruler that the lenses are {measured.baseline_m * 1000:.0f} mm apart.\n"
        f"[camera]\nhorizontal_fov_deg = {measured.horizontal_fov_deg:.1f}\n"
        f"[stereo]\ncalibration = {json.dumps(str(out.absolute()), ensure_ascii=False)}"
    )
