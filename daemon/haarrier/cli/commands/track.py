"""`haarrier track`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from haarrier.cli.options import model_option, set_option
from haarrier.cli.params import BOX, blaming
from haarrier.cli.paths import FILE_IN, VIDEO_OUT, InputPath
from haarrier.core.box import Box
from haarrier.core.startup import uncollected

if TYPE_CHECKING:
    from haarrier.config.settings import Settings
    from haarrier.tracking.playback import BoxFollower, PersonFollower


@click.command()
@click.argument("video", type=InputPath())
@click.option("--box", type=BOX, help="Follow this box of the first frame.")
@click.option(
    "--right",
    type=FILE_IN,
    metavar="VIDEO",
    help="The right camera's video, frame for frame. Adds a disparity column, in pixels.",
)
@click.option(
    "--annotate",
    type=VIDEO_OUT,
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

    Prints CSV: frame,x,y,w,h,label,score, with empty fields while there is no lock. Without --box
    it takes the person nearest the centre: their whole body with the models, or else their head.
    """
    with uncollected(for_good=True):
        from tqdm import tqdm

        from haarrier.camera.stereo.rectify import rectified
        from haarrier.config.settings import Settings, parse_assignment
        from haarrier.detection.selection import models_hint
        from haarrier.media import VideoReader, VideoWriter, is_still
        from haarrier.media.drawing import draw_box
        from haarrier.tracking.playback import BoxError
        from haarrier.tracking.stereo.playback import recorded_pairs

    values = {"vision.model": model or ""} | dict(map(parse_assignment, assignments))
    settings = Settings().changed(values, "the command line")
    if is_still(video):
        raise click.UsageError(f"{video} is a picture. Give a video, or use `haarrier detect`.")
    reader = VideoReader(video)
    frames, width = reader.frames(), reader.width
    if right:
        frames = recorded_pairs(reader, VideoReader(right))
    elif settings.stereo.side_by_side:
        width //= 2
    if stereo := bool(right or settings.stereo.side_by_side):
        frames = rectified(frames, settings.camera, settings.stereo)
    if not (box and stereo) and (hint := models_hint(settings.vision)):
        click.echo(hint, err=True)
    with blaming("box", kind=BoxError):
        follower = _follower(Box(*box) if box else None, width, reader.height, settings, stereo)
    ever_locked = False
    with ExitStack() as stack:
        writer = annotate and stack.enter_context(VideoWriter(annotate, reader.fps))
        bar = tqdm(frames, total=reader.frame_count, unit="frame", leave=False, disable=None)
        for index, frame in enumerate(stack.enter_context(bar)):
            found = follower.update(frame)
            ever_locked |= found is not None
            if writer:
                bgr = frame.to_bgr()
                if found:
                    draw_box(bgr, found)
                writer.write(bgr)
            if index == 0:
                print("frame,x,y,w,h" + ",disparity" * stereo + ",label,score")
            row: list[object] = [index, *(found.rounded() if found else [""] * 4)]
            if stereo:
                row.append(f"{follower.disparity_px:.2f}" if found else "")
            row += [follower.label, f"{follower.score:.2f}"] if found else ["", ""]
            print(*row, sep=",")
    if not ever_locked and box:
        click.echo("Nothing in the box matches the right picture. Are the two swapped?", err=True)
    elif not ever_locked:
        click.echo("Nobody was found. To follow someone all the same, give --box.", err=True)


def _follower(
    box: Box | None, width: int, height: int, settings: "Settings", stereo: bool
) -> "BoxFollower | PersonFollower":
    from haarrier.tracking.playback import PersonFollower, follower_of
    from haarrier.tracking.stereo.playback import StereoBoxFollower
    from haarrier.tracking.stereo.tracker import StereoTracker

    if not stereo:
        return follower_of(box, width, height, settings.vision)
    if box:
        return StereoBoxFollower(box, width, height, settings.stereo)
    return PersonFollower(StereoTracker(settings.vision, settings.stereo))
