"""Gentle AdaBoost (Friedman, Hastie and Tibshirani, 2000) for one stage."""

from typing import NamedTuple

import numpy as np

from haarrier.frame import Image
from haarrier.training.features import as_feature
from haarrier.training.recipe import Recipe
from haarrier.training.search import StumpSearch
from haarrier.training.table import Table
from haarrier.training.workers import Workers
from haarrier.vision.cascade import Stage, Tree

POSITIVE_SHARE = 0.5  # of the starting weight
TIE = 1e-4  # scores this close may round either way in a detector


class Boosted(NamedTuple):
    """A stage, and the shares of its own positives and negatives that it passes."""

    stage: Stage
    hit_rate: float
    false_alarm: float


def boost(
    positives: Image, negatives: Image, recipe: Recipe, rng: np.random.Generator, workers: Workers
) -> Boosted:
    """Adds stumps until the stage meets both of the recipe's rates, or has its most stumps."""
    table = Table.of(np.concatenate([positives, negatives]), tilted=recipe.features == "all")
    search = StumpSearch(table, recipe.features, rng, workers)
    counts = len(positives), len(negatives)
    labels = np.repeat([1.0, -1.0], counts)
    weights = np.repeat(np.divide([POSITIVE_SHARE, 1 - POSITIVE_SHARE], counts), counts)
    may_miss = int((1 - recipe.hit_rate) * len(positives) + 1e-9)
    scores = np.zeros(len(labels))
    trees: list[Tree] = []
    while True:
        candidate, cut = search.best((labels * weights).astype(np.float32))
        feature = as_feature(candidate)
        side = table.votes([Tree.stump(feature, cut, 0, 1)]).astype(np.intp)
        balances, totals = (np.bincount(side, w, minlength=2) for w in (labels * weights, weights))
        leaves = (balances / np.maximum(totals, np.finfo(float).tiny)).astype(np.float32)
        trees.append(Tree.stump(feature, cut, *leaves.tolist()))
        scores += leaves[side]
        weights *= np.exp(-labels * leaves[side])
        weights /= weights.sum()

        threshold = np.partition(scores[: len(positives)], may_miss)[may_miss] - TIE
        hit_rate, false_alarm = map(np.mean, np.split(scores >= threshold, [len(positives)]))
        if false_alarm <= recipe.false_alarm or len(trees) >= recipe.max_stumps:
            stage = Stage(float(np.float32(threshold)), tuple(trees))
            return Boosted(stage, float(hit_rate), float(false_alarm))
