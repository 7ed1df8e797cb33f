"""Turns a model into the tables that the kernels read.

Votes are added as integers, in any order. OpenCV adds them as doubles, which is more than 32 bits
can hold, so each is split in two: the coarse part settles nearly every window, and the fine part
is added only where it could tip the stage.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from haarrier.vision.cascade.features import CORNERS, corners
from haarrier.vision.cascade.model import STAGE_SLACK, Model, Node, Tree, check

# A feature's shape. Rectangles share corners, so the common shapes need fewer than 12 loads.
EDGE, NESTED, CHECKER, GENERAL = range(4)
# A node's place in its tree.
STUMP, ROOT, INNER, LAST = range(4)
COARSE, FINE = range(2)
BRANCH = -(2**31)  # plus a node's index: goes there. No vote is this low.

NODE = np.dtype(
    [
        ("shape", np.int16),
        ("place", np.int16),
        ("threshold", np.float32),
        ("votes", np.int32, (2, 2)),  # [COARSE or FINE][below or above]
        ("factor", np.int32),  # the inner rectangle's weight, if NESTED
        ("offsets", np.uint32, CORNERS),
        ("weights", np.float32, 3),  # of each rectangle, if GENERAL
    ]
)
STAGE = np.dtype(
    [
        ("first", np.int64),
        ("end", np.int64),
        ("start", np.int32, 2),  # the sum before any vote; a window passes at 0
        ("fine_bits", np.int64),
        ("unit", np.float64),  # the worth of one coarse count
    ]
)

_SUM_BITS = 30
_EXACT_FLOAT32 = 2**24  # below this, OpenCV's float sums of whole numbers equal our integer ones
_LAYOUTS_KEPT = 12  # two steps for each of six picture widths, an octave apart


class Tables:
    def __init__(self, model: Model) -> None:
        check(model)
        self.window = int(model.window[0]), int(model.window[1])
        trees = [tree for stage in model.stages for tree in stage.trees]
        nodes = [node for tree in trees for node in tree.nodes]
        table = np.zeros(len(nodes), NODE)
        table["threshold"] = [node.threshold for node in nodes]
        table["place"] = [place for tree in trees for place in _places(len(tree.nodes))]
        self.stages = np.zeros(len(model.stages), STAGE)
        counts = [sum(len(tree.nodes) for tree in stage.trees) for stage in model.stages]
        self.stages["end"] = np.cumsum(counts)
        self.stages["first"] = self.stages["end"] - counts
        points, negated = _fill_shapes(table, nodes)
        # -value < threshold is the opposite of value < the next float after -threshold.
        flipped = np.nextafter(-table["threshold"], np.float32(np.inf))
        table["threshold"][negated] = flipped[negated]
        for stage, row in zip(model.stages, self.stages, strict=True):
            span = slice(row["first"], row["end"])
            _fill_votes(row, table[span], stage.threshold, stage.trees, negated[span])
        # Stumps of one shape run together, so that the processor can predict the branches.
        rank = np.where(table["place"] == STUMP, table["shape"], GENERAL + 1)
        order = np.lexsort((rank, np.repeat(np.arange(len(counts)), counts)))
        self._nodes, self._points = table[order], points[order]
        self.tilted = bool(points[..., 0].any())
        self.nodes = lru_cache(_LAYOUTS_KEPT)(self._laid_out)

    def _laid_out(self, plane: int, pitch: int, step: int) -> NDArray[np.void]:
        """The nodes, with their corners as offsets into integral images laid out so."""
        nodes = self._nodes.copy()
        tilted, y, x = np.moveaxis(self._points, 2, 0)
        nodes["offsets"] = y * pitch + tilted * plane + x % step * (plane // 2) + x // step
        return nodes


def _places(count: int) -> list[int]:
    return [STUMP] if count == 1 else [ROOT, *[INNER] * (count - 2), LAST]


def _fill_shapes(
    table: NDArray[np.void], nodes: list[Node]
) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """Returns each node's corners in the order that its shape reads them, and whether that
    shape gives the feature's negative.
    """
    points, weights = corners([node.feature for node in nodes])
    table["weights"] = weights[:, ::4]
    _, y, x = np.moveaxis(points, 2, 0)
    place = y << 16 | x
    same = place[:, :, None] == place[:, None, :]
    merged = np.einsum("nij,nj->ni", same, weights) * (same.argmax(2) == np.arange(CORNERS))
    negated = np.all(np.sort(-merged) == _pattern([-2] * 4, [1] * 4 + [4]), axis=1)
    merged[negated] *= -1
    order = np.argsort(merged, axis=1)
    merged = np.take_along_axis(merged, order, 1)
    factor = merged[:, -1:]
    nested = _pattern([0, 0, -1, -1], [1, 1, 0, 0]) + factor * _pattern([-1, -1], [1, 1])
    matches = [
        np.all(merged == pattern, axis=1)
        for pattern in (
            _pattern([-2, -1, -1], [1, 1, 2]),
            nested,
            _pattern([-2] * 4, [1] * 4 + [4]),
        )
    ]
    sides = np.abs(x[:, 1::4] - x[:, ::4]) * np.abs(y[:, 2::4] - y[:, ::4])
    areas = sides * (1 + points[:, :1, 0])
    exact = np.all(weights == np.rint(weights), axis=1) & (
        255 * (np.abs(table["weights"], dtype=np.float64) * areas).sum(axis=1) < _EXACT_FLOAT32
    )
    table["shape"] = np.select(
        [match & exact for match in matches], [EDGE, NESTED, CHECKER], GENERAL
    )
    special = table["shape"] != GENERAL
    table["factor"][special] = factor[special, 0]
    points[special] = np.take_along_axis(points, order[..., None], 1)[special]
    return points, negated & special


def _pattern(negative: list[int], positive: list[int]) -> NDArray[np.int64]:
    return np.array(negative + [0] * (CORNERS - len(negative) - len(positive)) + positive)


def _fill_votes(
    stage: np.void,
    table: NDArray[np.void],
    threshold: float,
    trees: tuple[Tree, ...],
    negated: NDArray[np.bool_],
) -> None:
    branches = np.array([node[2:] for tree in trees for node in tree.nodes])
    leaves = np.array([leaf for tree in trees for leaf in tree.leaves], np.float32).astype(float)
    is_root = table["place"] <= ROOT
    root = np.maximum.accumulate(np.arange(len(table)) * is_root)
    first_leaf = root + np.cumsum(is_root) - 1
    bar = float(np.float32(threshold) - np.float32(STAGE_SLACK))
    largest = np.maximum.reduceat(np.abs(leaves), first_leaf[is_root]).sum() + abs(bar)
    stage["unit"] = 2.0 ** (math.frexp(largest)[1] - _SUM_BITS)
    stage["fine_bits"] = _SUM_BITS - len(trees).bit_length()

    def split(values: NDArray[np.float64]) -> NDArray[np.int64]:
        coarse, rest = np.divmod(values / stage["unit"], 1)
        return np.stack([coarse, rest * 2.0 ** stage["fine_bits"]], axis=1).astype(np.int64)

    branches[negated] = branches[negated, ::-1]
    votes = split(leaves[first_leaf[:, None] - np.minimum(branches, 0)])
    # A stump's `above` vote is cast in advance, which leaves it one masked addition.
    advance = votes[:, :, 1:] * (table["place"] == STUMP)[:, None, None]
    stage["start"] = split(np.array([-bar]))[0] + advance.sum(axis=(0, 2))
    goes_on = branches[:, None] > 0
    table["votes"] = np.where(goes_on, BRANCH + branches[:, None], votes - advance).astype(np.int32)
