"""`haarrier count`."""

import csv
import json
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.options import model_option
from haarrier.cli.params import Numbers

if TYPE_CHECKING:
    from haarrier.crossing import Crossing, Watch
    from haarrier.traffic.settings import TrafficSettings

FILE = click.Path(dir_okay=False, path_type=Path)
COUNTED = "motor vehicles with four or more wheels"


@click.command("count")
@click.argument("video", type=click.Path(path_type=Path))
@click.option(
    "--line",
    "lines",
    multiple=True,
    metavar="[NAME=]X1,Y1,X2,Y2",
    help="A counting line, in the video's pixels from the top left. May be repeated.",
)
@click.option(
    "--ground-point",
    "ground_points",
    type=Numbers("X,Y,ACROSS_M,ALONG_M"),
    multiple=True,
    help="A pixel and its place on the road. Four or more give speeds and sizes.",
)
@click.option(
    "--line-gap", type=float, metavar="METRES", help="Or: from the first line to the second."
)
@click.option("--cascade", metavar="NAME|PATH", help="Another cascade, or '' for motion alone.")
@model_option
@click.option("--config", type=FILE, help="A settings file, for its [traffic] table.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--crossings", "csv_path", type=FILE, help="Write each crossing to this CSV file.")
@click.option("--annotate", type=FILE, help="Write a copy of the video with tracks and counts.")
@click.option("--store", type=FILE, help="Add the counts to this file, for `haarrier report`.")
@click.option(
    "--start",
    type=datetime.fromisoformat,
    metavar="TIME",
    help="With --store: when the video began, as in 2026-05-04T07:00 (in the site's zone).",
)
@click.option("--time-zone", help="The site's, such as Europe/London.  [default: this computer's]")
def command(
    video: Path,
    as_json: bool,
    csv_path: Path | None,
    annotate: Path | None,
    store: Path | None,
    start: datetime | None,
    **options: Any,
) -> None:
    """Count the motor vehicles with four or more wheels that cross lines in a video.

    "away" is toward the top of the picture, or toward its left across an upright line.
    """
    from haarrier.records.clock import Reading
    from haarrier.records.store import Store, time_zone

    settings = _settings(**options)
    if (store is None) != (start is None) or (start and not 1970 < start.year < 9999):
        raise click.UsageError("Give --store and --start together, with a time after 1970.")
    paths = [
        path.resolve() for path in (video, options["config"], csv_path, annotate, store) if path
    ]
    if len(set(paths)) < len(paths):
        raise click.UsageError("An output would overwrite another file named here. Rename it.")
    for path in filter(None, (csv_path, annotate, store)):
        if not path.parent.is_dir():
            raise click.UsageError(f"{path.parent} is not a folder. Make it first.")
    with ExitStack() as stack:
        stored = store and stack.enter_context(
            closing(Store(store, settings.lines, settings.time_zone))
        )
        crossings, watches, length_s = _count(video, settings, annotate)
        if stored and start:
            start_s = start.replace(
                tzinfo=start.tzinfo or time_zone(settings.time_zone)
            ).timestamp()
            clock = Reading(f"video at {start_s}", 0, start_s, synchronised=True)
            stored.commit([*crossings, *watches], clock, replace=True)
    if csv_path:
        _write_crossings(csv_path, crossings)
    watched_s = sum(watch.end_s - watch.start_s for watch in watches)
    if watched_s < 0.95 * length_s:
        click.echo(
            f"Only {watched_s:.1f} s of {length_s:.1f} s could be watched. The rest was dark, "
            "dazzled or blank, or had too few frames or a line out of view.",
            err=True,
        )
    by_line = {name: _summary([c for c in crossings if c.line == name]) for name in settings.lines}
    if as_json:
        about = {"counted": COUNTED, "watched_s": round(watched_s, 3), "lines": by_line}
        click.echo(json.dumps(_summary(crossings) | about))
        return
    for name, summary in by_line.items():
        text = f"{name}: {summary['away']} away, {summary['toward']} toward"
        if "mean_km_h" in summary:
            text += (
                "; {light} light, {heavy} heavy; mean {mean_km_h} km/h, 85% {p85_km_h} km/h".format(
                    **summary
                )
            )
        click.echo(text)
    click.echo(f"Counted: {COUNTED}, over {watched_s:.1f} s.", err=True)


def _settings(lines: tuple[str, ...], config: Path | None, **given: Any) -> "TrafficSettings":
    from haarrier.runtime.settings import load

    named = {}
    for number, text in enumerate(lines, 1):
        name, _, ends = text.rpartition("=")
        named[name.strip() or f"line{number}"] = Numbers("X1,Y1,X2,Y2").convert(ends, None, None)
    if len(named) < len(lines):
        raise click.UsageError("Two lines have the same name. Give each its own.")
    given["line_gap_m"] = given.pop("line_gap")
    given |= {"lines": named or None, "ground_points": given["ground_points"] or None}
    values = {f"traffic.{name}": value for name, value in given.items() if value is not None}
    return load("desktop", [config] if config else [], {"mode": "traffic", **values}).traffic


def _count(
    path: Path, settings: "TrafficSettings", annotate: Path | None
) -> tuple[list["Crossing"], list["Watch"], float]:
    from tqdm import tqdm

    from haarrier.media import VideoReader, VideoWriter
    from haarrier.traffic.annotation import Annotation
    from haarrier.traffic.counter import Counter, Findings

    video = VideoReader(path)
    counter = Counter(settings, video.width, video.height)
    found, time_s = Findings(), 0.0
    with ExitStack() as stack:
        annotation = annotate and Annotation(
            path, stack.enter_context(VideoWriter(annotate, video.fps)), counter.lines
        )
        for frame in tqdm(
            video, total=video.frame_count or None, unit="frame", leave=False, disable=None
        ):
            findings, time_s = counter.update(frame), frame.time_s
            found.add(findings)
            if annotation:
                annotation.add(findings, time_s, counter.pose)
        found.add(findings := counter.finish())
        if annotation:
            annotation.finish(findings)
    if time_s + 1 < 0.9 * (stated_s := video.frame_count / video.fps):
        click.echo(
            f"{path} ends at {time_s:.1f} s of {stated_s:.1f} s; it may be damaged.", err=True
        )
    return sorted(found.crossings, key=lambda crossing: crossing.time_s), found.watches, time_s


def _summary(crossings: list["Crossing"]) -> dict[str, Any]:
    import numpy as np

    from haarrier.crossing import DIRECTIONS
    from haarrier.records.survey import PERCENTILE

    summary: dict[str, Any] = {
        way: sum(c.direction == way for c in crossings) for way in DIRECTIONS
    }
    if speeds := [3.6 * c.speed_m_s for c in crossings if c.speed_m_s]:
        summary["light"] = sum(c.heavy is False for c in crossings)
        summary["heavy"] = sum(c.heavy is True for c in crossings)
        summary["mean_km_h"] = round(float(np.mean(speeds)), 1)
        summary["p85_km_h"] = round(
            float(np.quantile(speeds, PERCENTILE, method="inverted_cdf")), 1
        )
    return summary


def _write_crossings(path: Path, crossings: list["Crossing"]) -> None:
    from haarrier.sheet import as_text

    sizes = {None: "", False: "light", True: "heavy"}
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("time_s", "line", "direction", "speed_km_h", "size"))
        for c in crossings:
            speed = c.speed_m_s and round(3.6 * c.speed_m_s, 1)
            writer.writerow(
                (round(c.time_s, 3), as_text(c.line), c.direction, speed, sizes[c.heavy])
            )
