"""`haarrier track`."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import click

from haarrier.box import Box
from haarrier.cli.options import model_option, set_option
from haarrier.cli.params import Numbers


@click.command()
@click.argument("video", type=click.Path(path_type=Path))
@click.option("--box", type=Numbers("X,Y,W,H"), help="Follow this box of the first frame.")
@click.option(
    "--right",
    type=click.Path(path_type=Path),
    metavar="VIDEO",
    help="The right camera's video, frame for frame. Adds a disparity column, in pixels.",
)
@click.option(
    "--annotate",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.mp4",
    help="Save the video with the box drawn.",
)
@model_option
@set_option
def command(
    video: Path,
    box: tuple[float, ...] | None,
    right: Path | None,
    annotate: Path | None,
    model: str | None,
    assignments: tuple[str, ...],
) -> None:
    """Follow one person through a video.

    Prints CSV: frame,x,y,w,h, with empty fields while there is no lock. Without --box it takes the
    person nearest the centre, and the box is their head.
    """
    from tqdm import tqdm

    from haarrier.frame import Frame, Image
    from haarrier.hardware.stereo.rectify import rectified
    from haarrier.media import VideoReader, VideoWriter
    from haarrier.runtime.settings import Settings, parse_assignment
    from haarrier.vision.drawing import draw_box
    from haarrier.vision.playback import BoxFollower, PersonFollower
    from haarrier.vision.stereo.playback import (
        StereoBoxFollower,
        StereoPersonFollower,
        recorded_pairs,
    )

    values = {"vision.model": model or ""} | dict(map(parse_assignment, assignments))
    settings = Settings().changed(values, "the command line")
    reader = VideoReader(video)
    pairs = recorded_pairs(reader, VideoReader(right)) if right else None
    for given in filter(None, (video, right)):
        if annotate and annotate.exists() and annotate.samefile(given):
            raise click.UsageError(f"--annotate would overwrite {given}. Give another name.")
    follower: BoxFollower | PersonFollower | StereoPersonFollower
    stereo: StereoBoxFollower | StereoPersonFollower | None = None
    frames: Iterator[tuple[Frame, Image | None]]
    if pairs or settings.stereo.side_by_side:
        width = reader.width if pairs else reader.width // 2
        follower = stereo = (
            StereoBoxFollower(Box(*box), width, reader.height, settings.stereo)
            if box
            else StereoPersonFollower(settings.vision, settings.stereo)
        )
        frames = ((f, None) for f in rectified(pairs or reader, settings.camera, settings.stereo))
    else:
        follower = (
            BoxFollower(Box(*box), reader.width, reader.height)
            if box
            else PersonFollower(settings.vision)
        )
        frames = ((Frame.from_bgr(bgr, time_ns), bgr) for bgr, time_ns in reader.pictures())
    ever_locked = False
    with ExitStack() as stack:
        writer = annotate and stack.enter_context(VideoWriter(annotate, reader.fps))
        bar = tqdm(frames, total=reader.frame_count, unit="frame", leave=False, disable=None)
        for index, (frame, bgr) in enumerate(stack.enter_context(bar)):
            found = follower.update(frame)
            ever_locked |= found is not None
            if writer:
                bgr = frame.to_bgr() if bgr is None else bgr
                if found:
                    draw_box(bgr, found)
                writer.write(bgr)
            if index == 0:
                print("frame,x,y,w,h" + ",disparity" * bool(stereo))
            row: list[object] = [index, *(found.rounded() if found else [""] * 4)]
            if stereo:
                row.append(f"{stereo.disparity_px:.2f}" if found else "")
            print(*row, sep=",")
    if not ever_locked and box:
        click.echo("Nothing in the box matches the right picture. Are the two swapped?", err=True)
    elif not ever_locked:
        click.echo(
            "No clear face was found. To follow someone without one, give --box or a body --model.",
            err=True,
        )
