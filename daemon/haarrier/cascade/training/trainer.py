"""From samples to a cascade file, a stage at a time."""

import itertools
import logging
import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from haarrier.cascade import Cascade, Model
from haarrier.cascade.training.accuracy import Accuracy, measure, set_aside, without_copies
from haarrier.cascade.training.backgrounds import Backgrounds
from haarrier.cascade.training.boost import boost
from haarrier.cascade.training.checkpoints import Checkpoints
from haarrier.cascade.training.crops import (
    Opened,
    Source,
    as_windows,
    natural_size,
    of_classes,
    opened,
    read_crops,
)
from haarrier.cascade.training.errors import TrainingError
from haarrier.cascade.training.feature_table import WindowClassifier
from haarrier.cascade.training.listing import Listing
from haarrier.cascade.training.mining import Miner
from haarrier.cascade.training.objects import read_objects
from haarrier.cascade.training.positives import Positives
from haarrier.cascade.training.recipe import REPORT_SUFFIX, Recipe
from haarrier.cascade.training.report_picture import draw_report
from haarrier.cascade.training.threads import ThreadPool
from haarrier.core.frame import Image
from haarrier.media import write_picture

log = logging.getLogger(__name__)

POSITIVES_PER_CROP = 4  # itself, its mirror image and two variants
POSITIVES_RANGE = (3000, 10_000)  # fewer cannot place a 99.5% threshold; more gain little
NEGATIVES_RANGE = (1500, 4000)
FEW_POSITIVES = 50
MAX_STRETCH = 1.5  # of a crop to the window's shape; a detector stretches nothing
MIN_NEGATIVES = 100  # a stage learns fewer by heart
USELESS_FALSE_ALARM = 0.95
MAX_TABLE_BYTES = 2 * 2**30


class StageReport(NamedTuple):
    """One finished stage. The rates are on its own samples."""

    number: int
    stumps: int
    positives: int
    negatives: int
    acceptance_ratio: float
    """The share of background windows that the earlier stages let through."""
    hit_rate: float
    false_alarm: float


@dataclass(frozen=True)
class Trained:
    """The result of a training run."""

    cascade: Cascade
    path: Path
    ending: str
    """Why training stopped, as a sentence."""
    accuracy: Accuracy
    picture: Path


def train(
    positives: Source,
    negatives: Source,
    out: str | PathLike[str],
    *,
    classes: Collection[str] = (),
    threads: int | None = None,
    on_stage: Callable[[StageReport], object] = lambda _: None,
    **options: Any,
) -> Trained:
    """Trains a cascade and writes it to `out`. The options are the fields of `Recipe`.

    Positives are a folder of crops or of labelled pictures, a file of boxes or a `.vec`, and
    `classes` picks among their labels. Negatives are a folder or a list. Either may be pictures in
    memory. The same call resumes an interrupted run.
    """
    recipe, path = Recipe(**options), Path(out)
    if path.suffix.lower() != ".xml" or path.is_dir():
        raise TrainingError(f"{path}: a cascade is an XML file. Give a name such as cascade.xml.")
    positives = of_classes(positives, classes)
    positives, negatives = opened(positives, recipe.size, read_objects), opened(negatives)
    _check_apart(positives, negatives)
    crops = read_crops(positives, recipe.size, threads)
    size = recipe.size or natural_size(crops)
    crops = _detectable(crops, size)
    _comment_on(crops, size)
    learnt, unseen = ([crops[n] for n in numbers] for numbers in set_aside(len(crops)))
    unseen = without_copies(unseen, learnt)
    recipe = _with_counts(replace(recipe, size=size), len(learnt))
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        Backgrounds(negatives, path.parent, threads) as backgrounds,
        ThreadPool(threads) as workers,
    ):
        searched, unsearched = set_aside(len(backgrounds))
        log.info(
            "Training on %d positives and %d backgrounds; %d and %d more are kept aside.",
            len(learnt),
            len(searched),
            len(unseen),
            len(unsearched),
        )
        identity = repr(replace(recipe, stages=1, stop_at=0)).encode()
        checkpoints = Checkpoints(
            path, itertools.chain([identity], map(np.ndarray.tobytes, crops), backgrounds.digests)
        )
        model, ending = _grow(
            Model(size, checkpoints.load()[: recipe.stages]),
            recipe,
            Positives(learnt, size, recipe, workers),
            Miner(backgrounds, searched, workers, mirror=recipe.augment and recipe.mirror),
            workers,
            checkpoints,
            on_stage,
        )
        if not model.stages:
            raise TrainingError(f"No stage could be trained. {ending}")
        checkpoints.publish(model)
        miner = Miner(backgrounds, unsearched, workers, mirror=False) if unsearched else None
        accuracy = measure(model, as_windows(unseen, size), miner)
    picture = path.with_suffix(REPORT_SUFFIX)
    write_picture(picture, draw_report(model, accuracy, as_windows(crops, size)))
    return Trained(Cascade(model), path, ending, accuracy, picture)


def _check_apart(positives: Opened, negatives: Opened) -> None:
    if not (isinstance(positives, Listing) and isinstance(negatives, Listing)):
        return
    objects = {os.path.realpath(e.path) for e in positives.entries if e.boxes != []}
    for entry in negatives.entries:
        if not entry.boxes and os.path.realpath(entry.path) in objects:
            raise TrainingError(
                f"{entry.path} would be among both positives and negatives. Keep the pictures "
                "without the object in a folder of their own, neither inside the other."
            )


def _comment_on(crops: Sequence[Image], size: tuple[int, int]) -> None:
    if len(crops) < FEW_POSITIVES:
        log.warning(
            "From only %d positives it will learn just those very views. Give 150 or more; "
            "`haarrier samples` makes them from a video, or from one picture of a flat object.",
            len(crops),
        )
    stretches = np.array([crop.shape[1] / crop.shape[0] for crop in crops]) * size[1] / size[0]
    if odd := np.count_nonzero(np.maximum(stretches, 1 / stretches) > MAX_STRETCH):
        log.warning(
            "%d positives are far from the shape of %dx%d, and are stretched to it. Crop them "
            "alike and upright; `haarrier samples sheet` shows them.",
            *(odd, *size),
        )


def _detectable(crops: Sequence[Image], size: tuple[int, int]) -> list[Image]:
    depths = WindowClassifier(()).depths(as_windows(crops, size))
    kept = [crop for crop, depth in zip(crops, depths, strict=True) if depth == 0]
    why = "too flat for any cascade to detect (a standard deviation of 10 grey levels or less)"
    if not kept:
        raise TrainingError(f"Every positive is {why}. Raise their contrast.")
    if len(kept) < len(crops):
        log.warning("Left out %d positives that are %s.", len(crops) - len(kept), why)
    return kept


def _with_counts(recipe: Recipe, crops: int) -> Recipe:
    """Settles how many samples each stage takes, and says so."""
    num_pos = recipe.num_pos or int(np.clip(POSITIVES_PER_CROP * crops, *POSITIVES_RANGE))
    if not recipe.augment:
        num_pos = min(num_pos, crops)
    num_neg = recipe.num_neg or int(np.clip(num_pos // 2, *NEGATIVES_RANGE))
    assert recipe.size
    width, height = recipe.size
    most = MAX_TABLE_BYTES // (4 * (width + 1) * (height + 1) * (1 + (recipe.features == "all")))
    if num_pos + num_neg > most:
        raise TrainingError(
            f"A stage of {width}x{height} takes at most {most} samples, not {num_pos + num_neg}. "
            "Lower --num-pos or --num-neg; each stage draws afresh from all that you give."
        )
    log.info(
        "Each stage takes up to %d positives and %d negatives, of %dx%d.",
        *(num_pos, num_neg, width, height),
    )
    if num_pos > crops:
        log.info("Altered copies make up the positives that are lacking.")
    elif not recipe.augment and num_pos == crops:
        log.info("That is every positive there is: later stages use those that still pass.")
    return replace(recipe, num_pos=num_pos, num_neg=num_neg)


def _grow(
    model: Model,
    recipe: Recipe,
    positives: Positives,
    miner: Miner,
    workers: ThreadPool,
    checkpoints: Checkpoints,
    on_stage: Callable[[StageReport], object],
) -> tuple[Model, str]:
    assert recipe.num_pos and recipe.num_neg
    if model.stages:
        log.info("Resuming with the %d stages in %s.", len(model.stages), checkpoints.folder)
    for number in range(len(model.stages), recipe.stages):
        # Seeded by stage, so that a resumed run ends with the very same cascade.
        rng = np.random.default_rng([recipe.seed, number])
        mined = miner.mine(Cascade(model), recipe.num_neg, rng, recipe.stop_at)
        tally = (
            f"{len(mined.windows)} distinct windows found among {mined.searched:,} searched, "
            f"an acceptance ratio of {mined.ratio:.2g}"
        )
        if mined.is_under(recipe.stop_at):
            return model, f"The false-alarm goal of {recipe.stop_at:g} is met: {tally}."
        if len(mined.windows) < (min(MIN_NEGATIVES, recipe.num_neg) if number else 1):
            return model, f"The negatives ran out: {tally}. To go further, add varied backgrounds."
        passing = positives.draw(WindowClassifier(model.stages), recipe.num_pos, rng)
        if not len(passing):
            return model, "No positive passes the stages so far. Raise the hit rate."
        stage, hit_rate, false_alarm = boost(passing, mined.windows, recipe, rng, workers)
        if false_alarm > max(USELESS_FALSE_ALARM, recipe.false_alarm):
            return model, (
                f"After {len(stage.trees)} stumps, stage {number} still passed {false_alarm:.0%} "
                "of its negatives. Check that no background shows the object, turn mirroring off "
                "if one shows its mirror image, or allow more stumps."
            )
        model = Model(model.window, (*model.stages, stage))
        checkpoints.save(model)
        counts = len(stage.trees), len(passing), len(mined.windows)
        on_stage(StageReport(number, *counts, mined.ratio, hit_rate, false_alarm))
    return model, f"All {recipe.stages} stages are trained."
