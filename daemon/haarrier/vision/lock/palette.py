"""The colours that the target wears, from head to foot, and those of its surroundings."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from haarrier.box import Box
from haarrier.frame import Frame
from haarrier.vision.lock.pixels import DARK, Floats, colours

LEVELS = 10  # bins along each of the three axes of colour
BINS = LEVELS**3
BANDS = 4
COLUMNS, ROWS = 16, 32  # samples within the box
TINT_KNEE = 0.08  # bins are finest near grey, where most clothes are
LOG_DARK = float(np.log(DARK))
LOG_RANGE = float(np.log(255 / DARK))


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _place(planes: Floats, light: float, out: Floats) -> None:
    """Each sample's coordinates in the histogram."""
    f = np.float32
    top = f(LEVELS - 1.001)
    for i in range(planes.shape[1]):
        level = (planes[0, i] - f(light + LOG_DARK)) * f((LEVELS - 3) / LOG_RANGE) + f(1)
        out[0, i] = min(max(level, f(0)), top)
    for axis in range(1, 3):
        for i in range(planes.shape[1]):
            tint = planes[axis, i]
            out[axis, i] = (f(0.5) + f(0.5) * tint / (abs(tint) + f(2 * TINT_KNEE))) * top


@njit(cache=True, nogil=True, fastmath=True)
def _count(places: Floats, groups: NDArray[np.intp], weights: Floats, out: Floats) -> None:
    """Add each sample to its group's histogram, shared among the eight nearest bins."""
    for i in range(len(groups)):
        y, u, v = int(places[0, i]), int(places[1, i]), int(places[2, i])
        for a in range(2):
            wa = weights[i] * abs(1 - a - (places[0, i] - y))
            for b in range(2):
                wb = wa * abs(1 - b - (places[1, i] - u))
                for c in range(2):
                    at = ((y + a) * LEVELS + u + b) * LEVELS + v + c
                    out[groups[i], at] += wb * abs(1 - c - (places[2, i] - v))


def _places(planes: Floats, light: float) -> Floats:
    flat = planes.reshape(3, -1)
    out = np.empty_like(flat)
    _place(flat, light, out)
    return out


def _histograms(planes: Floats, light: float, groups: NDArray[np.intp], weights: Floats) -> Floats:
    out = np.zeros((groups[-1] + 1, BINS), np.float32)
    _count(_places(planes, light), groups, weights, out)
    return out


def _band_weights() -> Floats:
    weights = np.tile(np.hanning(COLUMNS + 2)[1:-1], ROWS)
    return (weights * BANDS / weights.sum()).astype(np.float32)


def _ring_weights() -> Floats:
    x, y = np.abs(np.linspace(-1.5, 1.5, 30)), np.abs(np.linspace(-0.8, 0.8, 30))
    outside = np.maximum.outer(y, x).ravel() > 0.55
    return (outside / outside.sum()).astype(np.float32)


_BAND = np.arange(ROWS * COLUMNS) * BANDS // (ROWS * COLUMNS)
_BAND_WEIGHTS = _band_weights()
_RING_WEIGHTS = _ring_weights()
_RING = np.zeros(len(_RING_WEIGHTS), np.intp)


class Palette:
    def __init__(self) -> None:
        self._worn = np.zeros((BANDS, BINS), np.float32)
        self._around = np.zeros(BINS, np.float32)
        self._own = np.zeros((BANDS, BINS), np.float32)
        self._odds = np.zeros(BINS, np.float32)

    def learn(self, frame: Frame, box: Box, light: float, rate: float) -> None:
        worn = _histograms(colours(frame, box, COLUMNS, ROWS), light, _BAND, _BAND_WEIGHTS)
        ring = colours(frame, Box.around(*box.centre, 3 * box.w, 1.6 * box.h), 30, 30)
        around = _histograms(ring, light, _RING, _RING_WEIGHTS)[0]
        self._worn += rate * (worn - self._worn)
        self._around += rate * (around - self._around)
        self._own = self._worn / (self._worn + self._around + 1e-4)
        whole = self._worn.mean(axis=0)
        self._odds = whole / (whole + self._around + 1e-4)

    def likeness(self, frame: Frame, box: Box, lights: list[float]) -> float:
        """The share of the target's own colours that the box holds, each in its place."""
        planes = colours(frame, box, COLUMNS, ROWS)
        found = max(
            np.vdot(
                np.minimum(_histograms(planes, light, _BAND, _BAND_WEIGHTS), self._worn), self._own
            )
            for light in lights
        )
        return float(found / np.vdot(self._worn, self._own))

    def belonging(self, planes: Floats, light: float) -> Floats:
        """For each sample, the chance that its colour is the target's and not the background's."""
        y, u, v = (_places(planes, light) + 0.5).astype(np.intp)
        return self._odds[(y * LEVELS + u) * LEVELS + v].reshape(planes.shape[1:])
