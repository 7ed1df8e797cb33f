"""`haarrier samples`."""

import itertools
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from haarrier.cascade.training.errors import TrainingError
from haarrier.cascade.training.recipe import MARGIN, MAX_TILT_DEG, check_size, parse_size
from haarrier.cli.params import BOX, SEED, Checked, Number, blaming, class_option
from haarrier.cli.paths import FOLDER_OUT, InputPath, OutputPath, check_new, check_picture
from haarrier.core.box import Box
from haarrier.core.startup import uncollected

if TYPE_CHECKING:
    from haarrier.core.frame import Image
    from haarrier.media import VideoReader

Item = TypeVar("Item")

SAMPLES_PER_SHEET = 192
PATH = InputPath()
videos_argument = click.argument("videos", nargs=-1, required=True, type=PATH)
folder_option = click.option("--out", required=True, type=FOLDER_OUT, help="The folder to fill.")


def _check_shape(shape: tuple[int, int]) -> None:
    if 0 in shape:
        raise ValueError("it needs a width and a height above 0, as in 30x20.")


def _check_sheet(path: Path) -> None:
    check_new(path)
    check_picture(Path(path.name))  # its folder is made later


def _check_vec(path: Path) -> None:
    if not path.is_dir():
        check_new(path)


@click.group(context_settings={"show_default": True})
def command() -> None:
    """Gather, check and convert samples for training."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("haarrier").setLevel(logging.INFO)


@command.command()
@videos_argument
@folder_option
@click.option(
    "--min-change",
    type=Number(0, 1),
    default=0.03,
    help="The share of a frame that must differ from the frames kept before; 0 keeps all.",
)
def frames(videos: tuple[Path, ...], out: Path, min_change: float) -> None:
    """Save the frames of videos, without near-duplicates."""
    from haarrier.cascade.training.novelty import distinct_frames

    for name, pictures in _each_video(videos, out, lambda video: (p for p, _ in video.pictures())):
        _save(distinct_frames(pictures, min_change), out, name, ".jpg")


@command.command()
@videos_argument
@folder_option
@click.option("--box", type=BOX, help="Follow this object from the first frame.")
@click.option(
    "--shape",
    type=Checked(_check_shape, parse_size),
    metavar="WxH",
    help="Widen each crop to this shape.",
)
@click.option(
    "--margin",
    type=Number(0, 1),
    default=MARGIN,
    help="Added on each side, as a share of the object's size.",
)
def harvest(
    videos: tuple[Path, ...],
    out: Path,
    box: tuple[float, ...] | None,
    shape: tuple[int, int] | None,
    margin: float,
) -> None:
    """Save crops of whatever moves before a fixed camera, or of the one object in --box."""
    with uncollected(for_good=True):
        from haarrier.tracking.harvest import harvest

    if box and len(videos) > 1:
        raise click.UsageError("--box marks an object in one video. Give one at a time.")
    aspect = shape[0] / shape[1] if shape else None
    for name, frames in _each_video(videos, out, lambda video: video.frames()):
        with blaming("box", kind=TrainingError) if box else nullcontext():
            _save(harvest(frames, Box(*box) if box else None, aspect, margin), out, name)


@command.command()
@click.argument("picture", type=PATH)
@click.option(
    "--backgrounds",
    required=True,
    type=InputPath(exists=True),
    help="A folder or a list of pictures.",
)
@folder_option
@click.option("--count", type=click.IntRange(1), default=1000, help="How many to make.")
@click.option(
    "--max-tilt",
    type=Number(0, 60),
    default=MAX_TILT_DEG,
    help="Degrees by which the object may face away from the camera, each way.",
)
@click.option("--seed", type=SEED, default=0, help="Another seed gives other samples.")
def synthesise(
    picture: Path, backgrounds: Path, out: Path, count: int, max_tilt: float, seed: int
) -> None:
    """Make positives from one PICTURE of a flat object, such as a logo or a sign."""
    from haarrier.cascade.training.synthesis import synthesise

    for _, name in _named([picture], out):
        samples = synthesise(picture, backgrounds, count, max_tilt, seed)
        _save(enumerate(_progress(samples, count, picture)), out, name)


@command.command()
@click.argument("source", type=PATH)
@click.option(
    "--out",
    type=OutputPath(_check_sheet, makes_folders=True),
    default="sheet.png",
    help="Later pages are sheet-2.png and on.",
)
@class_option
def sheet(source: Path, out: Path, classes: tuple[str, ...]) -> None:
    """Draw the positives in SOURCE with their names, as training will see them."""
    from haarrier.cascade.training.contact_sheet import CELL_PX, draw_sheet, fit
    from haarrier.cascade.training.crops import named_crops, of_classes
    from haarrier.media import write_picture

    crops = named_crops(of_classes(source, classes))
    samples = ((name, fit(crop, CELL_PX)) for name, crop in crops)
    if source.resolve() in out.resolve().parents:
        raise TrainingError(f"--out {out} would be taken for a sample. Put it outside {source}.")
    for page in itertools.count(1):
        if not (some := list(itertools.islice(samples, SAMPLES_PER_SHEET))):
            break
        path = _new(out.with_stem(f"{out.stem}-{page}") if page > 1 else out)
        write_picture(path, draw_sheet(some))
        click.echo(path)


@command.command()
@click.argument("sources", nargs=-1, required=True, type=PATH)
@click.option(
    "--out",
    required=True,
    type=OutputPath(_check_vec, makes_folders=True, dir_okay=True),
    help="A .vec file, or a folder to unpack into.",
)
@click.option(
    "--size",
    type=Checked(check_size, parse_size),
    metavar="WxH",
    help="[default: the positives' shape]",
)
@class_option
def vec(
    sources: tuple[Path, ...], out: Path, size: tuple[int, int] | None, classes: tuple[str, ...]
) -> None:
    """Pack positives of any kind into one .vec file, or unpack them as pictures."""
    from haarrier.cascade.training.crops import as_windows, natural_size, of_classes, read_crops
    from haarrier.cascade.training.vec import is_vec, write_vec

    crops = [crop for source in sources for crop in read_crops(of_classes(source, classes), size)]
    size = size or natural_size(crops)
    windows = as_windows(crops, size)
    if is_vec(out):
        write_vec(_new(out), windows)
        click.echo(f"Wrote {len(windows)} samples of {size[0]}x{size[1]} to {out}.")
    else:
        for _, name in _named(sources[:1], out):
            _save(enumerate(windows), out, name)


def _new(path: Path) -> Path:
    if path.exists():
        raise TrainingError(f"{path} exists. Delete it, or give another --out.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _named(inputs: Iterable[Path], folder: Path) -> list[tuple[Path, str]]:
    """How the files made from each input are to begin. None may land on earlier ones."""
    earlier = {path.stem.rpartition("_")[0] for path in folder.glob("*")}
    named: dict[str, Path] = {}
    for path in inputs:
        names = (f"{path.stem}-{n}" if n > 1 else path.stem for n in itertools.count(1))
        name = next(name for name in names if name not in named)
        if name in earlier:
            raise TrainingError(f"{folder} has samples named {name}_* already. Give another --out.")
        named[name] = path
    return [(path, name) for name, path in named.items()]


def _each_video(
    videos: Iterable[Path], folder: Path, read: Callable[["VideoReader"], Iterable[Item]]
) -> Iterator[tuple[str, Iterator[Item]]]:
    """The name for each one's samples, and its frames. A bad video stops none of the others."""
    from haarrier.media import MediaError, VideoReader

    failures = []

    def frames(path: Path) -> Iterator[Item]:
        try:
            video = VideoReader(path)
            yield from _progress(read(video), video.frame_count, path)
        except MediaError as error:
            failures.append(str(error))

    for path, name in _named(videos, folder):
        yield name, frames(path)
    if failures:
        raise MediaError("\n".join(failures))


def _progress(items: Iterable[Item], total: int, path: Path) -> Iterator[Item]:
    from tqdm import tqdm

    return iter(tqdm(items, path.name, total or None, leave=False, disable=None))


def _save(
    pictures: Iterable[tuple[int, "Image"]], folder: Path, name: str, suffix: str = ".png"
) -> None:
    from haarrier.media import write_picture

    count = 0
    for number, together in itertools.groupby(pictures, lambda numbered: numbered[0]):
        for nth, (_, picture) in enumerate(together, 1):
            tail = f"-{nth}" if nth > 1 else ""
            write_picture(_new(folder / f"{name}_{number:06}{tail}{suffix}"), picture)
            count += 1
    click.echo(f"Wrote {count} pictures from {name} to {folder}.")
