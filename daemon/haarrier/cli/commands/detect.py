"""`haarrier detect`."""

import csv
import io
import os
import sys
from pathlib import Path

import click

from haarrier.cli.options import model_option, set_option
from haarrier.cli.params import setting
from haarrier.cli.paths import CASCADE, FOLDER_OUT
from haarrier.core.csv_cell import as_text
from haarrier.core.errors import HaarrierError
from haarrier.core.startup import uncollected

MOST_THREADS = 8  # a picture has too few bands to keep more busy
HERE = os.curdir + os.sep  # before a name that a spreadsheet would run, it still names the file


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--cascade", type=CASCADE, metavar="NAME|PATH", help="Find what this cascade finds, not people."
)
@click.option(
    "--inner",
    type=CASCADE,
    multiple=True,
    metavar="NAME|PATH",
    help="Also find this inside each box, as in `--inner eye`. Repeat it to go deeper. "
    "Adds a `cascade` column.",
)
@click.option(
    "--rule",
    type=click.Choice(["evidence", "literal"], case_sensitive=False),
    help="Weigh the evidence (the default), or need an upper body with a face inside.",
)
@model_option
@click.option("--vehicles", is_flag=True, help="Find vehicles and not people.")
@click.option(
    "--scale-factor",
    type=setting("vision.scale_factor", float),
    help="Step between sizes searched.  [default: 1.1]",
)
@click.option(
    "--min-neighbors",
    type=setting("vision.min_neighbors", int),
    help="With --cascade, --inner or the literal rule, a box needs more windows than this.  "
    "[default: 3]",
)
@click.option(
    "--annotate",
    type=FOLDER_OUT,
    metavar="FOLDER",
    help="Save each picture or video here, with its boxes drawn.",
)
@set_option
def command(
    files: tuple[str, ...],
    cascade: str | None,
    inner: tuple[str, ...],
    vehicles: bool,
    annotate: Path | None,
    assignments: tuple[str, ...],
    **named: str | float | None,
) -> None:
    """Find people in pictures or videos, whole with the models, or else by their faces.

    Prints CSV: file,frame,x,y,w,h,label,score. A file that cannot be read is reported, and the rest
    go on. `haarrier models get` fetches the models; an option about cascades selects the cascades.
    """
    with uncollected(for_good=True):
        from msgspec.structs import replace
        from tqdm import tqdm

        from haarrier.config.settings import Settings, parse_assignment
        from haarrier.detection import choose, selection
        from haarrier.detection.detector import Detector
        from haarrier.detection.files import FileSearch, annotated_names

    if cascade is not None and named["rule"]:
        raise click.UsageError("--rule is about people. Leave out --rule or --cascade.")
    if cascade is not None and (named["model"] or vehicles):
        other = "--model" if named["model"] else "--vehicles"
        raise click.UsageError(f"Give --cascade or {other}, not both.")
    values: dict[str, object] = {"vision.threads": min(os.cpu_count() or 1, MOST_THREADS)}
    values |= {f"vision.{name}": value for name, value in named.items() if value is not None}
    values |= dict(map(parse_assignment, assignments))
    vision = Settings().changed(values, "the command line").vision
    # A network's vehicle can be searched for a number plate, but its person is no face.
    for_cascades = not vehicles if inner else any(value is not None for value in named.values())
    if for_cascades and vision.detector == "auto" and not vision.model:
        vision = replace(vision, detector="cascades")
    detector: Detector
    with uncollected(for_good=True):
        if cascade is not None:
            from haarrier.detection.cascades import CascadeDetector

            detector = CascadeDetector(cascade, vision)
        else:
            detector = (choose.vehicle_detector if vehicles else choose.people_detector)(vision)
        search = FileSearch(detector, inner, vision)
    if cascade is None and (hint := selection.models_hint(vision)):
        click.echo(hint, err=True)
    cascades = [cascade or ("vehicle" if vehicles else "person"), *inner]
    paths = [Path(name) for name in files]
    outputs = annotated_names(paths, annotate) if annotate else [None] * len(paths)
    if annotate:
        annotate.mkdir(parents=True, exist_ok=True)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="surrogateescape")  # a name goes out as it came in
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["file", "frame", *"xywh", *["cascade"] * bool(inner), "label", "score"])
    failures = 0
    with tqdm(total=len(files), unit="file", leave=False, disable=None, delay=1) as progress:
        for name, path, output in zip(files, paths, outputs, strict=True):
            try:
                for frame, found in enumerate(search.of_file(path, output)):
                    for depth, (box, label, score) in found:
                        kind = [as_text(cascades[depth], HERE)] * bool(inner)
                        cells = *box.rounded(), *kind, as_text(label), f"{score:.3f}"
                        table.writerow([as_text(name, HERE), frame, *cells])
                    progress.set_postfix(frame=frame, refresh=False)
                    progress.update(0)
            except HaarrierError as error:
                progress.write(f"Error: {error}", sys.stderr)
                failures += 1
            progress.update()
    if failures:
        raise SystemExit(1)
