"""`haarrier train`."""

import logging
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from haarrier.cascade.training.recipe import (
    FEATURE_SETS,
    MAX_SIDE_PX,
    MIN_SIDE_PX,
    Recipe,
    check_size,
    parse_size,
)
from haarrier.cli.params import Checked, blaming, class_option
from haarrier.cli.paths import FOLDER_OUT, InputPath, OutputPath
from haarrier.core.limits import MOST_JOBS
from haarrier.core.startup import uncollected

OLD_TOOL_SIDE_PX = 24
OLD_NEVER = -1  # its value for "never stop early"
# Flags of opencv_traincascade with no counterpart, and the value that training here amounts to.
OLD_FIXED = {"featureType": "HAAR", "stageType": "BOOST", "bt": "GAB", "maxDepth": "1"}
OLD_NEEDLESS = ("precalcValBufSize", "precalcIdxBufSize", "weightTrimRate")

STAGE_HEADER = "stage  stumps  positives  negatives  acceptance  hit rate  false alarms"
STAGE_ROW = "{:5}  {:6}  {:9}  {:9}  {:10.2e}  {:8.2%}  {:12.1%}"


def _field(name: str, kind: Callable[[str], float]) -> Checked:
    """The type of an option that is a field of the recipe, which has the rules."""
    agreeable: dict[str, Any] = {"hit_rate": 1, "false_alarm": sys.float_info.min}
    return Checked(lambda value: Recipe(**agreeable | {name: value}), kind)


def _share_to_stop_at(text: str) -> float:
    return 0 if float(text) == OLD_NEVER else float(text)


def _check_name(path: Path) -> None:
    if path.suffix.lower() != ".xml":
        raise ValueError("a cascade is an XML file. Give a name such as cascade.xml.")


class _CascadeOutput(OutputPath):
    """The cascade's file, which is in the folder `-data` if there is one."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        folder = ctx and ctx.params.get("data")
        return super().convert(folder / value if isinstance(folder, Path) else value, param, ctx)


def _old_flags(function: Callable[..., None]) -> Callable[..., None]:
    def note(_: click.Context, flag: click.Parameter, value: str | None) -> None:
        fixed = OLD_FIXED.get(name := flag.opts[0][1:])
        if value and fixed and value.upper() != fixed:
            click.echo(f"Note: -{name} {value} is not offered; training with {fixed}.", err=True)

    for name in (*OLD_FIXED, *OLD_NEEDLESS):
        function = click.option(f"-{name}", hidden=True, expose_value=False, callback=note)(
            function
        )
    return function


@click.command(
    context_settings={"show_default": True},
    epilog="A command line for opencv_traincascade runs as it is: -data, -w and -h work too.",
)
@click.option(
    "--positives",
    "-vec",
    required=True,
    type=InputPath(exists=True),
    help="A folder of crops or of labelled pictures, a file of boxes or a .vec.",
)
@class_option
@click.option(
    "--negatives",
    "-bg",
    required=True,
    type=InputPath(exists=True),
    help="A folder or a list of pictures without the object.",
)
@click.option(
    "--out",
    type=_CascadeOutput(_check_name, makes_folders=True),
    default="cascade.xml",
    help="The XML file to write.",
)
@click.option(
    "--size",
    type=Checked(check_size, parse_size),
    metavar="WxH",
    help="The smallest object to find.  [default: the positives' shape, about 24x24]",
)
@click.option(
    "--stages",
    "-numStages",
    type=_field("stages", int),
    default=Recipe.stages,
    help="The most stages; each about halves the false alarms.",
)
@click.option(
    "--num-pos",
    "-numPos",
    type=_field("num_pos", int),
    help="Positives a stage.  [default: 4 for each crop, from 3,000 to 10,000]",
)
@click.option(
    "--num-neg",
    "-numNeg",
    type=_field("num_neg", int),
    help="Negatives a stage.  [default: half of --num-pos, from 1,500 to 4,000]",
)
@click.option(
    "--hit-rate",
    "-minHitRate",
    type=_field("hit_rate", float),
    default=Recipe.hit_rate,
    help="Share of positives a stage passes.",
)
@click.option(
    "--false-alarm",
    "-maxFalseAlarmRate",
    type=_field("false_alarm", float),
    default=Recipe.false_alarm,
    help="Share of negatives a stage may pass.",
)
@click.option(
    "--max-stumps",
    "-maxWeakCount",
    type=_field("max_stumps", int),
    default=Recipe.max_stumps,
    help="The most stumps in one stage.",
)
@click.option(
    "--stop-at",
    "-acceptanceRatioBreakValue",
    type=_field("stop_at", _share_to_stop_at),
    metavar="FLOAT",
    default=Recipe.stop_at,
    help="End once this share of background windows, or less, is accepted.",
)
@click.option(
    "--features",
    "-mode",
    type=click.Choice(FEATURE_SETS, case_sensitive=False),
    default=Recipe.features,
    help="basic and core are upright; all adds features at 45 degrees.",
)
@click.option(
    "--augment/--no-augment",
    default=Recipe.augment,
    help="Make up a shortage of positives with altered copies.",
)
@click.option(
    "--mirror/--no-mirror", default=Recipe.mirror, help="Let those include mirror images."
)
@click.option(
    "--seed",
    type=_field("seed", int),
    default=Recipe.seed,
    help="The same seed gives the same cascade.",
)
@click.option(
    "--threads", "-numThreads", type=click.IntRange(1, MOST_JOBS), help="[default: all cores]"
)
@click.option("-data", type=FOLDER_OUT, is_eager=True, hidden=True)
@click.option("-w", type=click.IntRange(MIN_SIDE_PX, MAX_SIDE_PX), hidden=True)
@click.option("-h", type=click.IntRange(MIN_SIDE_PX, MAX_SIDE_PX), hidden=True)
@click.option("-baseFormatSave", is_flag=True, hidden=True, expose_value=False)
@_old_flags
def command(out: Path, data: Path | None, w: int | None, h: int | None, **options: Any) -> None:
    """Train a cascade from pictures with and without the object.

    Stop it whenever you like: the same command resumes after the last finished stage.
    """
    with blaming("false_alarm"):
        Recipe(hit_rate=options["hit_rate"], false_alarm=options["false_alarm"])
    with uncollected(for_good=True):
        import cv2
        from tqdm import tqdm
        from tqdm.contrib.logging import logging_redirect_tqdm

        from haarrier.cascade.training.trainer import StageReport, train

    cv2.setNumThreads(1)  # training has threads of its own
    if w is not None or h is not None:
        options["size"] = tuple(OLD_TOOL_SIDE_PX if side is None else side for side in (w, h))
    logging.basicConfig(format="%(message)s")
    logging.getLogger("haarrier").setLevel(logging.INFO)
    bar = tqdm(total=options["stages"], unit="stage", leave=False, disable=None)
    shown: list[StageReport] = []

    def show(report: StageReport) -> None:
        if not shown:
            bar.write(STAGE_HEADER, sys.stderr)
        shown.append(report)
        bar.write(STAGE_ROW.format(*report), sys.stderr)
        bar.update(report.number + 1 - bar.n)

    try:
        with bar, logging_redirect_tqdm():
            trained = train(out=out, on_stage=show, **options)
    except KeyboardInterrupt:
        click.echo("Finished stages are saved. Run the same command to go on.", err=True)
        raise
    stages = trained.cascade.model.stages
    stumps = sum(len(stage.trees) for stage in stages)
    click.echo(trained.ending)
    click.echo(f"Wrote {trained.path}: {len(stages)} stages, {stumps} stumps.")
    click.echo(trained.accuracy)
    click.echo(f"Its ROC curve and first features are in {trained.picture}.")
    click.echo(f"Try it: haarrier detect PICTURE --cascade {shlex.quote(str(trained.path))}")
