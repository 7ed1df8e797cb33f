"""`haarrier calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.chessboard import board_options, from_camera, from_files, gather
from haarrier.cli.options import with_settings
from haarrier.cli.paths import InputPath, OutputPath, check_new_picture

if TYPE_CHECKING:
    from haarrier.config.settings import Settings

WIDE_LENS_DEG = 3.0  # an error at the edge beyond which the bearing of a person there suffers


@click.command("calibrate")
@click.argument("files", nargs=-1, type=InputPath())
@board_options
@click.option("--draw", type=OutputPath(check_new_picture), help="Only save a board to print.")
@with_settings
def command(
    settings: "Settings",
    state_dir: Path,
    files: tuple[Path, ...],
    corners: tuple[int, int],
    views: int,
    seconds: float,
    draw: Path | None,
) -> None:
    """Measure the camera's field of view from a chessboard, and print it as a setting.

    FILES are pictures, folders of them, or videos. Without any, the camera is used.
    """
    from haarrier.camera import calibration
    from haarrier.media import write_picture

    if draw:
        if files:
            raise click.UsageError("--draw only saves a board. Leave out FILES.")
        write_picture(draw, calibration.chessboard(corners))
        return
    if settings.stereo.side_by_side or (settings.stereo.enabled and not files):
        raise click.UsageError("This is a stereo camera. Use `haarrier calibrate-stereo`.")
    if files:
        pictures = from_files(*files)
    else:
        from haarrier.workers.camera_access import view

        pictures = from_camera(view(settings, state_dir), seconds)
    seen, size = gather(zip(pictures), corners, views)
    lens = calibration.measure([only for (only,) in seen], corners, size)
    fov = f"{lens.horizontal_fov_deg:.1f}"
    click.echo(f"# From {len(seen)} views at {size[0]}x{size[1]}, within {lens.error_px:.2f} px")
    click.echo(f"[camera]\nhorizontal_fov_deg = {fov}  # give or take {lens.doubt_deg:.1f}")
    if lens.edge_error_deg > WIDE_LENS_DEG:
        click.echo(
            f"This lens bends bearings by up to {lens.edge_error_deg:.0f} degrees at the edges, "
            "which Haarrier does not correct. A narrower one follows better.",
            err=True,
        )
    click.echo(f"To keep it: sudo haarrier install --set camera.horizontal_fov_deg={fov}", err=True)
