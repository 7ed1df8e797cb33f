"""The colours that the target wears, from head to foot, and those of its surroundings."""

import math
from typing import Any

import numpy as np

from haarrier.core.box import Box
from haarrier.core.jit import inline, kernel
from haarrier.tracking.clothing import (
    BAND_WEIGHTS,
    BANDS,
    BINS,
    COLUMNS,
    DARK,
    LEVELS,
    LEVELS_PER_ROOT,
    RING_SAMPLES,
    RING_WEIGHTS,
    ROWS,
    TINT_KNEE,
    TINY,
    TOP,
    ring_of,
)
from haarrier.tracking.lock.camera_motion import BackgroundView
from haarrier.tracking.lock.pixels import Boxes, Floats, cut_yuv

SHADE = 0.95  # the worth of a match that is one bin darker or lighter all over
TINTS = 4  # a cell's channels of colour: brightness, U, V and belonging
COLOUR_WEIGHT, BELONGING_WEIGHT = 0.1, 0.6  # bring them to about the spread of a gradient channel


@kernel
def _place(planes: Floats, gain: float, u_cast: float, v_cast: float) -> None:
    f = np.float32
    top = f(TOP)
    ys, us, vs = planes[0], planes[1], planes[2]
    for i in range(len(ys)):
        y = max(ys[i], f(0))
        lifted = y + f(DARK * gain)
        u, v = (us[i] - f(u_cast) * y) / lifted, (vs[i] - f(v_cast) * y) / lifted
        us[i] = (f(0.5) + f(0.5) * u / (abs(u) + f(TINT_KNEE))) * top
        vs[i] = (f(0.5) + f(0.5) * v / (abs(v) + f(TINT_KNEE))) * top
        root = np.sqrt(np.sqrt(lifted / f(DARK * gain)))
        ys[i] = min((root - f(1)) * f(LEVELS_PER_ROOT) + f(0.5), top)


def colours(scene: BackgroundView, boxes: Boxes, width: int, height: int) -> Floats:
    """Each sample's three coordinates in the histogram, with the scene's light taken out."""
    planes = cut_yuv(scene.frame, boxes, width, height)
    log_gain, u_cast, v_cast = scene.light
    _place(planes.reshape(3, -1), math.exp(log_gain), u_cast, v_cast)
    return planes


@kernel
def _count(places: Floats, weights: Floats, out: Floats) -> None:
    """Add each sample to its band's histogram, shared among the eight nearest bins."""
    f, each = np.float32, len(weights) // len(out)
    for band in range(len(out)):
        for i in range(band * each, (band + 1) * each):
            y, u, v = int(places[0, i]), int(places[1, i]), int(places[2, i])
            for a in range(2):
                plane = weights[i] * abs(f(1 - a + y) - places[0, i])
                for b in range(2):
                    line = plane * abs(f(1 - b + u) - places[1, i])
                    for c in range(2):
                        at = np.uintp(((y + a) * LEVELS + u + b) * LEVELS + v + c)
                        out[band, at] += line * abs(f(1 - c + v) - places[2, i])


@inline
def _nearest_bin(y: np.float32, u: np.float32, v: np.float32) -> Any:
    half = np.float32(0.5)
    return np.uintp((int(y + half) * LEVELS + int(u + half)) * LEVELS + int(v + half))


@kernel
def _look_up(places: Floats, table: Floats, out: Floats) -> None:
    for i in range(len(out)):
        out[i] = table[_nearest_bin(places[0, i], places[1, i], places[2, i])]


@kernel
def _tint(places: Floats, odds: Floats, cells: Floats) -> None:
    count, columns, rows, channels = cells.shape
    f = np.float32
    for k in range(count):
        for row in range(rows):
            for column in range(columns):
                light = blue = red = belonging = f(0)
                for corner in range(4):
                    j, i = np.uintp(2 * row + corner // 2), np.uintp(2 * column + corner % 2)
                    y, u, v = places[0, k, j, i], places[1, k, j, i], places[2, k, j, i]
                    light, blue, red = light + y, blue + u, red + v
                    belonging += odds[_nearest_bin(y, u, v)]
                cells[k, column, row, channels - 4] = light * f(COLOUR_WEIGHT / 4)
                cells[k, column, row, channels - 3] = blue * f(COLOUR_WEIGHT / 4)
                cells[k, column, row, channels - 2] = red * f(COLOUR_WEIGHT / 4)
                cells[k, column, row, channels - 1] = belonging * f(BELONGING_WEIGHT / 4)


def _histograms(places: Floats, weights: Floats, bands: int) -> Floats:
    out = np.zeros((bands, BINS), np.float32)
    _count(places.reshape(3, -1), weights, out)
    return out


def _worn_in(scene: BackgroundView, box: Box) -> Floats:
    return _histograms(colours(scene, [box], COLUMNS, ROWS), BAND_WEIGHTS, BANDS)


def swatch(scene: BackgroundView, box: Box) -> Floats:
    """The square roots of the box's histograms, one for each band."""
    return np.sqrt(_worn_in(scene, box))


class Palette:
    """Colour histograms of the target and of its surroundings."""

    def __init__(self, scene: BackgroundView, box: Box) -> None:
        self._worn = np.zeros((BANDS, BINS), np.float32)
        self._around = np.zeros(BINS, np.float32)
        self.learn(scene, box, 1.0, 1.0)

    def learn(self, scene: BackgroundView, box: Box, rate: float, around_rate: float) -> None:
        ring = ring_of(box)
        around = _histograms(colours(scene, [ring], RING_SAMPLES, RING_SAMPLES), RING_WEIGHTS, 1)
        self._worn += rate * (_worn_in(scene, box) - self._worn)
        self._around += around_rate * (around[0] - self._around)
        whole = self._worn.sum(axis=0) / BANDS
        self._odds = whole / (whole + self._around + TINY)
        # The box holds some background too, so colours that lie around it count for less.
        own = np.sqrt(self._worn / (self._worn + self._around + TINY))
        self._wanted = own * np.sqrt(self._worn) / np.vdot(own, self._worn)
        self.chance = float((self._wanted @ np.sqrt(self._around)).sum())
        """What `match` gives for mere background. Near 1, as in grey video, colour says little."""

    def match(self, seen: Floats) -> float:
        """From 0 to 1: a weighted Bhattacharyya coefficient of the colours, band by band."""
        wanted, level = self._wanted, LEVELS**2
        darker = np.vdot(seen[:, :-level], wanted[:, level:])
        lighter = np.vdot(seen[:, level:], wanted[:, :-level])
        return float(max(np.vdot(seen, wanted), SHADE * darker, SHADE * lighter))

    def tint(self, cells: Floats, places: Floats) -> None:
        """Fills each cell's last TINTS channels, from its 2 x 2 samples of `colours`."""
        _tint(places, self._odds, cells)

    def belonging(self, places: Floats) -> Floats:
        """For each sample, the chance that its colour is the target's and not the background's."""
        out = np.empty(places.shape[1:], np.float32)
        _look_up(places.reshape(3, -1), self._odds, out.reshape(-1))
        return out
