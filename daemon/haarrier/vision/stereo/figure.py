"""One thing followed by its features: those in its box that share its depth and its motion.

Lengths are in grains, a fixed share of the box, so that they mean the same near and far. On a
person a grain is about one face width.
"""

import math

import numpy as np

from haarrier.box import Box
from haarrier.vision.stereo.clusters import DD, DX, D, X, Y, cluster
from haarrier.vision.stereo.kernels import Floats
from haarrier.vision.stereo.memory import Memory
from haarrier.vision.stereo.pair import Mask, Pair, middle, within

GRAINS_IN_BOX = 18
CELL_GRAINS, LEAST_CELL_PX = 0.4, 3
SURROUND_GRAINS = 0.8  # features are kept this far round the box, to tell the figure from the rest
DEPTH_SHARE, DEPTH_PX = 0.08, 0.25  # of its disparity: a body's thickness, and the matching's noise
SLIP_GRAINS_S, SLIP_PX = 4.0, 0.7  # how differently its parts may move, as in a brisk turn
LEAST_CORRELATION = 0.75
LEAST_FEATURES = 5
LEAST_DISPARITY_PX = 1.0  # under this, a ratio of disparities says nothing of size
RENEWAL_S = 2.0  # how soon the count of its features forgets a view that has gone
WHOLE_SHARE = 0.7  # with this much of that count, and nothing in front, it is seen whole
STRAY_SHARE = 0.15  # of its count: fewer features than this do not make an obstacle or a wall
CENTRING_S = np.array([0.2, 1.0])  # across, where a turn drags features round the body; and down
OUTLINE_GAIN = 0.3


class Figure:
    def __init__(self, pair: Pair, box: Box, core: Box) -> None:
        """`core` is a part that surely belongs to it, such as the face, and gives its depth."""
        self._pair, self._box = pair, box
        self._features: Floats = np.empty((0, 6), np.float32)
        self._own: Mask = np.empty(0, np.bool_)
        self._velocity: Floats = np.zeros(3, np.float32)
        self._outline: Floats | None = None
        self._memory: Memory | None = None
        self.disparity_px = 0.0
        self.held = False
        """False while it is lost, or if it never had features enough."""
        self._top_up()
        for part in core, box:
            if len(seen := self._features[within(part, self._features), D]) >= LEAST_FEATURES:
                self._begin(float(np.sort(seen)[len(seen) // 2]))
                break

    @property
    def box(self) -> Box:
        return self._box

    def update(self, pair: Pair) -> None:
        before, self._pair = self._pair, pair
        step_s = max(pair.time_s - before.time_s, 1e-3)
        if self.held:
            self.held = self._advance(before, step_s)
        if self.held:
            self._centre(step_s)
            self._top_up()
        elif self._memory and (found := self._memory.find(pair)):
            self._box, disparity_px = found
            self._features, self._own = self._features[:0], self._own[:0]
            self._velocity[:] = 0
            self._top_up()
            self._begin(disparity_px)

    def holds(self, part: Box) -> bool:
        """Whether what shows in `part` is at the figure's depth, not in front of it or behind."""
        level = self._level(self._features[within(part, self._features), D])
        return bool(len(level) and 2 * level.sum() > len(level))

    def anchor(self, box: Box) -> None:
        """A detection says where it is. Its present features become its original ones."""
        self._box = box
        self._original = float(self._own.sum())
        self._learn_outline()

    @property
    def _grain_px(self) -> float:
        return math.sqrt(self._box.area / GRAINS_IN_BOX)

    def _level(self, disparities_px: Floats) -> Mask:
        tolerance_px = DEPTH_PX + DEPTH_SHARE * abs(self.disparity_px)
        return np.asarray(abs(disparities_px - self.disparity_px) <= tolerance_px)

    def _begin(self, disparity_px: float) -> None:
        self.disparity_px = disparity_px
        self._own = within(self._box, self._features) & self._level(self._features[:, D])
        self._original = float(self._own.sum())
        self.held = self._original >= LEAST_FEATURES
        if self.held:
            self.disparity_px = float(middle(self._features[self._own, D]))
            self._learn_outline()

    def _top_up(self) -> None:
        """One feature to a cell in and round the box, its own before any other."""
        box, margin_px = self._box, 2 * SURROUND_GRAINS * self._grain_px
        region = Box.around(*box.centre, box.w + margin_px, box.h + margin_px)
        cell_px = max(round(CELL_GRAINS * self._grain_px), LEAST_CELL_PX)
        order = np.argsort(~self._own, kind="stable")
        kept, places = self._pair.corners(region, cell_px, self._features[order, :D])
        fresh = np.zeros((len(places), 6), np.float32)
        fresh[:, :D], fresh[:, D] = places, self._pair.disparities(places)
        fresh = fresh[np.isfinite(fresh[:, D])]
        self._features = np.vstack([self._features[order[kept]], fresh])
        self._own = np.concatenate([self._own[order[kept]], np.zeros(len(fresh), np.bool_)])

    def _advance(self, before: Pair, step_s: float) -> bool:
        """Moves the box with its features and takes in new ones. False if too few are left."""
        pair, old = self._pair, self._features
        shift = self._velocity[:D] * np.float32(step_s)
        places, correlation = pair.follow(before, np.ascontiguousarray(old[:, :D]), shift)
        tracked = correlation >= LEAST_CORRELATION
        now = np.column_stack([places[tracked], pair.disparities(places[tracked])])
        features = np.hstack([now, now - old[tracked, :DX]])
        measured = np.isfinite(features[:, D])
        features, own = features[measured], self._own[tracked][measured]
        # A feature that has slid onto something in front has jumped in depth.
        own &= self._level(self.disparity_px + features[:, DD] - self._velocity[D] * step_s)
        if own.sum() < LEAST_FEATURES - 2:
            return False

        typical = middle(features[own])
        sizes = np.maximum([typical[D], self.disparity_px], LEAST_DISPARITY_PX)
        growth = float(sizes[0] / sizes[1])
        spread = features[own, :D] - features[own, DX:DD] - self._box.centre
        x, y = self._box.centre + middle(features[own, DX:DD] - (growth - 1) * spread)
        self._box = Box.around(float(x), float(y), self._box.w * growth, self._box.h * growth)
        self.disparity_px = float(typical[D])
        self._velocity = typical[DX:] / np.float32(step_s)

        self._features, self._own = features, self._members(features, own, typical, step_s)
        count = int(self._own.sum())
        self._original += (count - self._original) * min(step_s / RENEWAL_S, 1)
        return count >= max(pair.settings.lost_share * self._original, LEAST_FEATURES)

    def _members(self, features: Floats, own: Mask, typical: Floats, step_s: float) -> Mask:
        """Its own, and those of each cluster that agrees with it, less the outliers."""
        slip_px = SLIP_PX + SLIP_GRAINS_S * self._grain_px * step_s
        agrees = self._level(features[:, D]) & within(self._box, features)
        agrees &= np.hypot(*(features[:, DX:DD] - typical[DX:DD]).T) <= slip_px
        labels = cluster(features, self._pair.settings.clusters)
        merged = 2 * np.bincount(labels, agrees) >= np.bincount(labels)
        return np.asarray(agrees & (own | merged[labels]))

    def _seen_outline(self) -> Floats | None:
        """The middle and the top of its features, in grains from the box's centre. None where
        something in front, something beside it or the picture's edge may have shaped them."""
        features, count = self._features, int(self._own.sum())
        inside, level = within(self._box, features), self._level(features[:, D])
        in_front = inside & ~level & (features[:, D] > self.disparity_px)
        if count < max(WHOLE_SHARE * self._original, 1) or in_front.sum() > STRAY_SHARE * count:
            return None
        self._memory = Memory(self._pair, self._box, self.disparity_px, features[self._own, :D])
        box, bounds = self._box, self._pair.bounds
        beside = level & ~inside & (features[:, Y] < box.y + box.h)
        if beside.sum() > STRAY_SHARE * count or box.x < 0 or box.x + box.w > bounds.w or box.y < 0:
            return None
        ordered, stray = np.sort(features[self._own, :D], axis=0), count // 20
        outline = (ordered[stray, X] + ordered[-1 - stray, X]) / 2, ordered[stray, Y]
        return np.asarray(np.subtract(outline, box.centre) / self._grain_px, np.float32)

    def _learn_outline(self) -> None:
        if (seen := self._seen_outline()) is not None:
            known = seen if self._outline is None else self._outline
            self._outline = known + OUTLINE_GAIN * (seen - known)

    def _centre(self, step_s: float) -> None:
        """Features drift, most of all on someone who turns. Their outline does not."""
        if (seen := self._seen_outline()) is None:
            return
        if self._outline is None:
            self._outline = seen
        x, y = (seen - self._outline) * self._grain_px * np.minimum(step_s / CENTRING_S, 1)
        self._box = self._box._replace(x=self._box.x + float(x), y=self._box.y + float(y))
