"""`haarrier track`."""

from contextlib import ExitStack
from pathlib import Path

import click

from haarrier.box import Box
from haarrier.cli.options import set_option
from haarrier.cli.params import Numbers


@click.command()
@click.argument("video", type=click.Path(path_type=Path))
@click.option("--box", type=Numbers("X,Y,W,H"), help="Follow this box of the first frame.")
@click.option(
    "--annotate",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.mp4",
    help="Save the video with the box drawn.",
)
@set_option
def command(
    video: Path, box: tuple[float, ...] | None, annotate: Path | None, assignments: tuple[str, ...]
) -> None:
    """Follow one person through a video.

    Prints CSV: frame,x,y,w,h, with empty fields while there is no lock. Without --box it takes the
    person nearest the centre, and the box is their head.
    """
    from tqdm import tqdm

    from haarrier.frame import Frame
    from haarrier.media import VideoReader, VideoWriter
    from haarrier.runtime.settings import Settings, parse_assignment
    from haarrier.vision.drawing import draw_box
    from haarrier.vision.playback import BoxFollower, PersonFollower

    settings = Settings().changed(dict(map(parse_assignment, assignments)), "the command line")
    reader = VideoReader(video)
    if annotate and annotate.exists() and annotate.samefile(video):
        raise click.UsageError(f"--annotate would overwrite {video}. Give another name.")
    follower = (
        BoxFollower(Box(*box), reader.width, reader.height)
        if box
        else PersonFollower(settings.vision)
    )
    ever_locked = False
    with ExitStack() as stack:
        writer = annotate and stack.enter_context(VideoWriter(annotate, reader.fps))
        pictures = tqdm(
            reader.pictures(), total=reader.frame_count, unit="frame", leave=False, disable=None
        )
        for index, (bgr, time_ns) in enumerate(stack.enter_context(pictures)):
            found = follower.update(Frame.from_bgr(bgr, time_ns))
            ever_locked |= found is not None
            if writer:
                if found:
                    draw_box(bgr, found)
                writer.write(bgr)
            if index == 0:
                print("frame,x,y,w,h")
            print(index, *(found.rounded() if found else [""] * 4), sep=",")
    if not ever_locked:
        click.echo("No clear face was found. To follow someone without one, give --box.", err=True)
