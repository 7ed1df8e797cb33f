"""Samples kept aside from training, and how a cascade does on them."""

from typing import NamedTuple

import numpy as np

from haarrier.frame import Image
from haarrier.training.mining import Miner
from haarrier.training.table import Judge
from haarrier.vision.cascade import Cascade, Model

ASIDE_SHARE = 0.1
MAX_ASIDE = 1000
ASIDE_RUNS = 5
FALSE_ALARMS_TO_COUNT = 300  # from as many views: enough to measure a ratio
RAREST_RATIO = 1e-6  # no search goes on to measure a ratio below this


class Accuracy(NamedTuple):
    """One entry for each stage, with the cascade cut off after it; none without such samples."""

    positives: int
    hit_rates: list[float]
    """The share of the positives that pass, each tried as a single window."""
    windows: int
    """Background windows searched with the whole cascade."""
    false_alarm_rates: list[float]

    def __str__(self) -> str:
        hits = "Too few positives to keep any aside."
        if self.hit_rates:
            hits = (
                f"It accepts {self.hit_rates[-1]:.1%} of the {self.positives} positives kept aside."
            )
        if not self.false_alarm_rates:
            return f"{hits}\nToo few backgrounds to keep any aside."
        rate = self.false_alarm_rates[-1]
        return (
            f"{hits}\nIt accepts {round(rate * self.windows):,} of {self.windows:,} windows "
            f"({rate:.2g}) in the backgrounds kept aside."
        )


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


def measure(model: Model, positives: Image, miner: Miner | None) -> Accuracy:
    counts = range(1, len(model.stages) + 1)
    depths = Judge(model.stages).depths(positives)
    hit_rates = [float(np.mean(depths >= count)) for count in counts if len(depths)]
    if not miner:
        return Accuracy(len(positives), hit_rates, 0, [])
    cascades = (Cascade(Model(model.window, model.stages[:count])) for count in counts)
    searches = [
        miner.mine(cascade, FALSE_ALARMS_TO_COUNT, np.random.default_rng(0), RAREST_RATIO)
        for cascade in cascades
    ]
    return Accuracy(len(positives), hit_rates, searches[-1].searched, [s.ratio for s in searches])
