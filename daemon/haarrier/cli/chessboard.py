"""What the two calibrating commands share: their options, and the gathering of views."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.params import Number

if TYPE_CHECKING:
    from haarrier.camera.calibration import Pattern, Points
    from haarrier.camera.source import Camera
    from haarrier.core.frame import Image

VIDEO_STEP = 5  # neighbouring frames show the same view


def _pattern(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,2})\s*[xX*,\N{MULTIPLICATION SIGN} ]\s*(\d{1,2})\s*", text)
    if not match or min(int(match[1]), int(match[2])) < 3:
        raise click.BadParameter("Give the inner corners across and down, 3 to 99, as in 9x6.")
    return int(match[1]), int(match[2])


def board_options(command: Callable[..., None]) -> Callable[..., None]:
    """Passes `corners`, `views` and `seconds`."""
    for name, default, kind, callback, text in (
        ("--seconds", 120.0, Number(1), None, "How long to watch the camera at most."),
        ("--views", 20, click.IntRange(5, 100), None, "Stop at so many different views."),
        ("--corners", "9x6", None, _pattern, "The board's inner corners, across and down."),
    ):
        command = click.option(
            name, default=default, type=kind, callback=callback, help=text, show_default=True
        )(command)
    return command


def from_files(*files: Path) -> Iterator["Image"]:
    from haarrier.media import VideoReader, is_picture, is_still, read_picture

    for file in files:
        if file.is_dir():
            pictures = (p for p in file.iterdir() if not p.name.startswith(".") and is_picture(p))
            yield from from_files(*sorted(pictures))
        elif is_still(file):
            yield read_picture(file, gray=True)
        else:
            yield from (frame.gray for frame in islice(VideoReader(file), 0, None, VIDEO_STEP))


def from_camera(camera: "Camera", seconds: float) -> Iterator["Image"]:
    click.echo("Show the whole board, near and far, and tilt it each way. Pause often.", err=True)
    until_s = time.monotonic() + seconds
    with closing(camera):
        for frame in camera:
            yield frame.gray
            if time.monotonic() > until_s:
                return


def gather(
    moments: Iterable[tuple["Image", ...]], pattern: "Pattern", most: int
) -> tuple[list[list["Points"]], tuple[int, int]]:
    """The corners in each camera's picture, at each moment that shows them all something new; and
    the pictures' size."""
    from tqdm import tqdm

    from haarrier.camera.calibration import CalibrationError, find_corners, is_new

    views: list[list[Points]] = []
    size = (0, 0)
    with tqdm(total=most, unit="view", leave=False, disable=None) as bar:
        for first, *others in moments:
            size = size if views else (first.shape[1], first.shape[0])
            if any(picture.shape[::-1] != size for picture in (first, *others)):
                raise CalibrationError(
                    "The pictures differ in size. Give those of one camera or pair, one way up."
                )
            found = find_corners(first, pattern)
            if found is None or not is_new(found, [view[0] for view in views], size[0]):
                continue
            rest = [c for picture in others if (c := find_corners(picture, pattern)) is not None]
            if len(rest) == len(others):
                views.append([found, *rest])
                bar.update()
            if len(views) == most:
                break
    return views, size
