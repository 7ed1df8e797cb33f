"""`haarrier evaluate`."""

import csv
import json
import sys
from pathlib import Path

import click

from haarrier.cascade.training.recipe import MIN_IOU
from haarrier.cli.params import Checked, Number, class_option
from haarrier.cli.paths import CASCADE, FOLDER_IN, InputPath
from haarrier.core.startup import uncollected

USUAL_NEIGHBORS = (1, 2, 3, 5, 8, 12)


def _check_scale_factor(factor: float) -> None:
    from haarrier.cascade.cascade import MAX_SCALE_FACTOR, MIN_SCALE_FACTOR

    if not MIN_SCALE_FACTOR <= factor <= MAX_SCALE_FACTOR:
        raise ValueError(f"give {MIN_SCALE_FACTOR} or more; 1.1 is usual.")


@click.command(context_settings={"show_default": True})
@click.argument("marks", type=InputPath())
@click.option(
    "--cascade",
    "name",
    type=CASCADE,
    required=True,
    metavar="NAME|PATH",
    help="The cascade to score.",
)
@click.option(
    "--pictures",
    type=FOLDER_IN,
    help="The folder that the names in MARKS count from.  [default: its own]",
)
@click.option(
    "--negatives",
    type=InputPath(exists=True),
    help="A folder or a list of more pictures, which do not show the object.",
)
@click.option(
    "--min-neighbors",
    type=click.IntRange(0),
    multiple=True,
    default=USUAL_NEIGHBORS,
    help="Give it once for each row wanted.",
)
@click.option(
    "--scale-factor",
    type=Checked(_check_scale_factor, float),
    default=1.1,
    help="From each scale searched to the next.",
)
@click.option(
    "--iou",
    type=Number(0, 1, min_open=True),
    default=MIN_IOU,
    help="The overlap with a mark that counts as finding it.",
)
@class_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of CSV.")
def command(
    marks: Path,
    name: str,
    pictures: Path | None,
    negatives: Path | None,
    min_neighbors: tuple[int, ...],
    scale_factor: float,
    iou: float,
    classes: tuple[str, ...],
    as_json: bool,
) -> None:
    """Score a cascade on marked pictures.

    MARKS is a description file (name count x y w h ...), a CSV with columns file,x,y,w,h, COCO
    JSON, or a folder of pictures with their labels.
    """
    with uncollected(for_good=True):
        from tqdm import tqdm

        from haarrier.cascade import Cascade
        from haarrier.cascade.training.evaluation import evaluate, read_marks
        from haarrier.cascade.training.listing import read_listing
        from haarrier.cascade.training.threads import cores

    cascade = Cascade.load(name)
    listings = [read_marks(marks, pictures, classes)]
    listings += [read_listing(negatives)] if negatives else []
    marked = ((gray, entry.boxes or []) for each in listings for entry, gray in each.pictures())
    total = sum(len(each.entries) for each in listings)
    with tqdm(marked, total=total, unit="picture", leave=False, disable=None) as progress:
        scores = evaluate(cascade, progress, min_neighbors, scale_factor, iou, cores())
    if skipped := sum(len(each.skipped) for each in listings):
        click.echo(f"The scores leave out the {skipped} skipped above.", err=True)
    rows = [s._asdict() | {"recall": s.recall, "precision": s.precision} for s in scores]
    if as_json:
        click.echo(json.dumps(rows))
    else:
        table = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
        table.writeheader()
        table.writerows(rows)
