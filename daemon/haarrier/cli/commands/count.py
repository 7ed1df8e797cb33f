"""`haarrier count`."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.lines import METAVAR, typed_lines
from haarrier.cli.options import json_option, model_option
from haarrier.cli.params import (
    JOBS,
    TIME_ZONE,
    Checked,
    Numbers,
    blaming,
    frame_rate,
    option_named,
    setting,
)
from haarrier.cli.paths import (
    FILE_IN,
    PICTURE_OUT,
    VIDEO_OUT,
    InputPath,
    NameOrFile,
    OutputPath,
    also_read,
    find_cascade,
)
from haarrier.core.startup import uncollected

if TYPE_CHECKING:
    from haarrier.media import VideoReader
    from haarrier.traffic.batch.count import Counts
    from haarrier.traffic.settings import TrafficSettings

FINDING_A_LINE = (
    " `haarrier count VIDEO --preview first.png` shows the pixels under a grid; "
    "`--line 0,60%,100%,60%` fits any video."
)
PROGRESS = "{l_bar}{bar}| {elapsed} gone, {remaining} to go"


def _check_start(text: str) -> None:
    from datetime import UTC

    from haarrier.traffic.batch.start_times import given_start

    given_start(text, UTC)


def _check_cluster(address: str) -> None:
    if not re.search(r"://|:\d+/?$", address):
        raise ValueError(
            "give the address that `dask scheduler` prints, as in tcp://10.0.0.5:8786."
        )


@click.command("count")
@click.argument("videos", nargs=-1, required=True, type=InputPath())
@click.option(
    "--line",
    "lines",
    multiple=True,
    metavar=METAVAR,
    callback=typed_lines,
    help="A counting line from the top left, in pixels or as in 0,60%,100%,60%. May be repeated.",
)
@click.option(
    "--preview",
    type=PICTURE_OUT,
    help="Do not count: save the first picture with the lines, and a pixel or ground grid.",
)
@click.option(
    "--ground-point",
    "ground_points",
    type=Numbers("X,Y,ACROSS_M,ALONG_M"),
    multiple=True,
    help="A pixel and its place on the road. Four or more give speeds and sizes.",
)
@click.option(
    "--line-gap",
    "line_gap_m",
    type=setting("traffic.line_gap_m", float),
    metavar="METRES",
    help="The distance between the first two lines, which gives speeds without ground points.",
)
@click.option(
    "--mph", "speed_unit", flag_value="mph", default=None, help="Speeds in miles an hour."
)
@click.option(
    "--speed-limit",
    type=setting("traffic.speed_limit", float),
    metavar="SPEED",
    help="Give the share above it. In km/h, or --mph.",
)
@click.option(
    "--fps",
    type=frame_rate,
    metavar="RATE",
    help="The true frame rate, if the video states none or a wrong one.",
)
@click.option(
    "--cascade",
    type=NameOrFile(find_cascade, may_be_empty=True),
    metavar="NAME|PATH",
    help="Count with this cascade and no network, or with '' by motion alone.",
)
@model_option
@click.option("--config", type=FILE_IN, help="A settings file, for its [traffic] table.")
@json_option
@click.option(
    "--crossings", "csv_path", type=OutputPath(), help="Write each crossing to this CSV file."
)
@click.option(
    "--annotate", type=VIDEO_OUT, help="Write a copy of the video with tracks and counts."
)
@click.option(
    "--store",
    type=OutputPath(),
    help="Add the counts and the first picture to this file, for `haarrier report`.",
)
@click.option("--thumbnails", is_flag=True, help="With --store: keep a picture of each crossing.")
@click.option(
    "--site",
    "site_name",
    type=setting("traffic.site_name", may_be_empty=True),
    metavar="NAME",
    help="With --store: the heading of reports.",
)
@click.option(
    "--start",
    type=Checked(_check_start),
    metavar="TIME",
    help="When the first video began, as in 2026-05-04T07:00 in the site's zone.  "
    "[default: from the files' names or metadata]",
)
@click.option(
    "--time-zone",
    type=TIME_ZONE,
    help="The site's, such as Europe/London.  [default: the store's, or else this computer's]",
)
@click.option(
    "--replace",
    is_flag=True,
    help="With --store: drop other videos' counts of this time, and this one's of other times.",
)
@click.option(
    "--jobs",
    "-j",
    type=JOBS,
    default=0,
    metavar="N",
    help="How many cores to use.  [default: all]",
)
@click.option(
    "--cluster",
    type=Checked(_check_cluster),
    metavar="ADDRESS",
    help="Count on the workers of this Dask scheduler.",
)
def command(
    videos: tuple[Path, ...],
    preview: Path | None,
    as_json: bool,
    csv_path: Path | None,
    **options: Any,
) -> None:
    """Count the traffic that crosses lines in a video, or in many as one recording.

    VIDEOS are files in order, or a folder. "away" is toward the top of the picture, or toward its
    left across an upright line. An interrupted count resumes when it is run again.
    """
    how = "annotate", "store", "start", "replace", "thumbnails", "fps", "jobs", "cluster"
    job = {name: options.pop(name) for name in how}
    stored = {
        "replace": job["replace"],
        "thumbnails": job["thumbnails"],
        "site": options["site_name"],
    }
    for name, given in stored.items():
        if given and not job["store"]:
            raise click.UsageError(f"--{name} goes with --store, as in --store counts.sqlite.")

    import cv2
    from tqdm import tqdm

    from haarrier.detection.selection import models_hint
    from haarrier.traffic.batch.video_files import listed

    paths = listed(videos)
    also_read(paths)
    if job["annotate"] and job["annotate"].resolve().parent in {path.resolve() for path in videos}:
        why = "it would be counted with that folder next time. Put it in another."
        raise click.BadParameter(why, param=option_named("annotate"))
    reader = _first_readable(paths, job["fps"])
    settings = _settings((reader.width, reader.height), bool(preview), **options)
    if preview:
        _preview(reader, settings, preview)
        return

    with uncollected(for_good=True):
        from haarrier.traffic.batch.count import NO_RATE, count
        from haarrier.traffic.report.csv_export import opened, write_crossings

    if csv_path and not reader.is_timed:
        raise click.UsageError(f"{NO_RATE.format(paths[0])}: the times in --crossings need it.")
    del reader
    if hint := models_hint(settings.vision):
        click.echo(hint, err=True)
    cv2.setNumThreads(1)  # the pictures are too small to be worth sharing out
    with tqdm(total=1.0, leave=False, disable=None, bar_format=PROGRESS) as bar:

        def progress(done_s: float, total_s: float) -> None:
            bar.update(done_s / total_s - bar.n)

        counts = count(paths, settings=settings, progress=progress, **job)
    _print(counts, as_json)
    if csv_path:
        with opened(csv_path) as file:
            write_crossings(counts.crossings, file, counts.start, settings.speed_unit)
    if counts.damage:
        raise click.ClickException("\n".join(map(str, counts.damage)))


def _first_readable(paths: list[Path], fps: float | None) -> "VideoReader":
    from haarrier.media import MediaError, VideoReader

    for path in paths:
        with suppress(MediaError):
            return VideoReader(path, fps, threads=1)
    return VideoReader(paths[0])


def _settings(
    size: tuple[int, int], previewing: bool, config: Path | None, **given: Any
) -> "TrafficSettings":
    from haarrier.config.settings import load
    from haarrier.traffic.calibration import check_layout
    from haarrier.traffic.lines import checked_lines
    from haarrier.traffic.store.database import time_zone

    named = {name: line.in_pixels(size) for name, line in given["lines"].items()}
    given |= {"lines": named or None, "ground_points": given["ground_points"] or None}
    values = {f"traffic.{name}": value for name, value in given.items() if value is not None}

    def source(name: str) -> str:
        return name if given[name] is not None or not config else "config"

    with blaming("config" if config else "lines"):
        settings = load(
            "desktop", [config] if config else [], {"mode": "traffic", **values}
        ).traffic
    with blaming(source("time_zone")):
        time_zone(settings.time_zone)
    if settings.lines or not previewing:
        with blaming(source("lines"), FINDING_A_LINE):
            checked_lines(settings.lines, *size)
    with blaming(source("ground_points" if settings.ground_points else "line_gap_m")):
        if settings.lines:
            check_layout(settings.layout, *size)
    if given["speed_limit"] and not (settings.ground_points or settings.line_gap_m):
        raise click.UsageError("--speed-limit needs speeds. Give --ground-point or --line-gap.")
    if not previewing and (given["model"] or given["cascade"]):
        from haarrier.traffic.counter import Counter

        with blaming("model" if given["model"] else "cascade"):
            Counter(settings, *size)
    return settings


def _preview(reader: "VideoReader", settings: "TrafficSettings", path: Path) -> None:
    from haarrier.media import write_picture
    from haarrier.traffic.preview import preview

    bgr, _ = next(reader.pictures())
    with blaming("ground_points"):
        drawn = preview(bgr, settings.layout)
    write_picture(path, drawn)
    click.echo(f"Wrote {path}. The video is {reader.width}x{reader.height}.", err=True)


def _print(counts: "Counts", as_json: bool) -> None:
    from haarrier.traffic.report.summary import in_words

    summary = counts.summary()
    if as_json:
        click.echo(json.dumps(summary))
    else:
        click.echo("\n".join(in_words(summary)))
        over = f", over {counts.watched_s:.1f} s" * counts.is_timed
        click.echo(f"Counted: {summary['counted']}{over}.", err=True)
    for note in counts.notes:
        click.echo(note, err=True)
