"""Samples kept aside from training, and how a cascade does on them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from haarrier.cascade import Cascade, Model
from haarrier.cascade.training.feature_table import WindowClassifier
from haarrier.cascade.training.mining import Miner
from haarrier.core.frame import Image

ASIDE_SHARE = 0.1
MAX_ASIDE = 1000
ASIDE_RUNS = 5
FALSE_ALARMS_TO_COUNT = 300  # from as many views: enough to measure a ratio
FALSE_ALARMS_TO_PLOT = 60  # enough to place an earlier stage on a scale of decades
RAREST_RATIO = 1e-6  # no search goes on to measure a ratio below this

POOR_HIT_RATE = 0.5
POOR_HITS = " It will miss most objects: give more positives, cropped tightly and alike."
POOR_FALSE_ALARM_RATE = 1e-4  # some forty windows in a 640x480 picture
POOR_FALSE_ALARMS = " Expect false boxes: give more stages, or more and larger backgrounds."


class Accuracy(NamedTuple):
    """One entry for each stage, with the cascade cut off after it; none without such samples."""

    positives: int
    hit_rates: list[float]
    """The share of the positives that pass, each tried as a single window."""
    windows: int
    """Background windows searched with the whole cascade."""
    false_alarm_rates: list[float]

    def __str__(self) -> str:
        return f"{self._hits()}\n{self._false_alarms()}"

    def _hits(self) -> str:
        if not self.hit_rates:
            return "Too few positives to keep any aside."
        rate = self.hit_rates[-1]
        said = f"It accepts {rate:.1%} of the {self.positives} positives kept aside."
        return said + POOR_HITS * (rate < POOR_HIT_RATE)

    def _false_alarms(self) -> str:
        if not self.false_alarm_rates:
            return "Too few backgrounds to keep any aside."
        rate = self.false_alarm_rates[-1]
        said = (
            f"It accepts {round(rate * self.windows):,} of {self.windows:,} windows "
            f"({rate:.2g}) in the backgrounds kept aside."
        )
        return said + POOR_FALSE_ALARMS * (rate > POOR_FALSE_ALARM_RATE)


def set_aside(count: int) -> tuple[list[int], list[int]]:
    """The numbers to train on and those to test on.

    The latter come in runs: neighbours are often the same object, and a test on twins flatters.
    """
    aside = np.zeros(count, bool)
    runs = np.array_split(np.arange(min(int(count * ASIDE_SHARE), MAX_ASIDE)), ASIDE_RUNS)
    for number, run in enumerate(runs, 1):
        end = count * number // ASIDE_RUNS
        aside[end - len(run) : end] = True
    return np.flatnonzero(~aside).tolist(), np.flatnonzero(aside).tolist()


def without_copies(aside: Iterable[Image], learnt: Sequence[Image]) -> list[Image]:
    """Those that are not among the learnt, even mirrored, as they are in many a shuffled `.vec`."""
    known = {hash(crop.tobytes()) for crop in learnt}
    return [c for c in aside if known.isdisjoint((hash(c.tobytes()), hash(c[:, ::-1].tobytes())))]


def measure(model: Model, positives: Image, miner: Miner | None) -> Accuracy:
    counts = range(1, len(model.stages) + 1)
    depths = WindowClassifier(model.stages).depths(positives)
    hit_rates = [float(np.mean(depths >= count)) for count in counts if len(depths)]
    if not miner:
        return Accuracy(len(positives), hit_rates, 0, [])
    searches = [
        miner.mine(
            Cascade(Model(model.window, model.stages[:count])),
            FALSE_ALARMS_TO_COUNT if count == counts[-1] else FALSE_ALARMS_TO_PLOT,
            np.random.default_rng(0),
            RAREST_RATIO,
        )
        for count in counts
    ]
    return Accuracy(len(positives), hit_rates, searches[-1].searched, [s.ratio for s in searches])
