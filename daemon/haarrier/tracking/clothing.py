"""Colour histograms of what someone wears: their bins, and a signature for re-identification.

The lock fills the same histograms with kernels, several times a frame. A signature is needed
seldom, and in the network worker, where loading Numba for it would take 40 MB. So it is in NumPy.
"""

import numpy as np
from numpy.typing import NDArray

from haarrier.core.box import Box
from haarrier.core.frame import BLACK, NEUTRAL, Frame, Image

Floats = NDArray[np.float32]

# The lock's kernels have these compiled in: after a change, empty Numba's cache.
LEVELS = 10  # bins along each of the three axes of colour
BINS = LEVELS**3
TOP = LEVELS - 1.001  # the highest place on an axis, which leaves a bin above it
BANDS = 4  # a red shirt over blue trousers is not a blue shirt over red ones
COLUMNS, ROWS = 12, 32  # samples within the box
RING_SAMPLES = 24  # each way
RING_WIDTH, RING_HEIGHT = 3.0, 1.6  # of the surroundings, in boxes
TINT_KNEE = 0.13  # bins are finest below this saturation, where most clothes are
DARK = 20.0  # added to brightness, so that noise in the dark is not a colour
LEVELS_PER_ROOT = 7.8  # spreads the fourth root of brightness, nearly its log, over the bins
TINY = 1e-4  # of a histogram that sums to 1


def _summing_to(total: float, weights: np.ndarray) -> Floats:
    return np.asarray(weights.ravel() * total / weights.sum(), np.float32)


BAND_WEIGHTS = _summing_to(BANDS, np.tile(np.hanning(COLUMNS + 2)[1:-1], ROWS))
_REACH = np.abs(np.linspace(-1, 1, RING_SAMPLES))
RING_WEIGHTS = _summing_to(1, np.maximum.outer(_REACH * RING_HEIGHT, _REACH * RING_WIDTH) > 1.1)

# The box's samples and then the ring's, which fill one more histogram after the bands'.
_WEIGHTS = np.concatenate([BAND_WEIGHTS, RING_WEIGHTS])
_FIRST_BINS = BINS * np.minimum(np.arange(len(_WEIGHTS)) // (len(BAND_WEIGHTS) // BANDS), BANDS)
_AXES = np.array([LEVELS**2, LEVELS, 1])
_CORNERS = (_AXES @ np.indices((2, 2, 2)).reshape(3, -1))[:, None]


def ring_of(box: Box) -> Box:
    return Box.around(*box.centre, RING_WIDTH * box.w, RING_HEIGHT * box.h)


def signature(frame: Frame, box: Box) -> Floats:
    """A unit vector of the colours that are worn, less those that also lie around."""
    inner = _samples(frame, box, COLUMNS, ROWS)
    outer = _samples(frame, ring_of(box), RING_SAMPLES, RING_SAMPLES)
    places = np.concatenate([inner, outer], axis=1)
    lifted = np.maximum(places[0] - BLACK, 0) + DARK
    tints = (places[1:] - NEUTRAL) / lifted
    places[1:] = (0.5 + 0.5 * tints / (abs(tints) + TINT_KNEE)) * TOP
    places[0] = np.minimum((np.sqrt(np.sqrt(lifted / DARK)) - 1) * LEVELS_PER_ROOT + 0.5, TOP)

    below = places.astype(np.intp)
    y, u, v = np.stack([1 + below - places, places - below], axis=1)
    shares = (y * _WEIGHTS)[:, None, None] * u[:, None] * v
    bins = _FIRST_BINS + _AXES @ below + _CORNERS
    counts = np.bincount(bins.ravel(), shares.ravel(), (BANDS + 1) * BINS).astype(np.float32)
    worn, around = counts[:-BINS].reshape(BANDS, BINS), counts[-BINS:]
    vector = (np.sqrt(worn) * worn / (worn + around + TINY)).ravel()
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def _samples(frame: Frame, box: Box, columns: int, rows: int) -> NDArray[np.float64]:
    """Rows of Y, U and V."""
    halved = Box(*(value / 2 for value in box))
    planes = (frame.gray[None], box), (frame.chroma, halved)
    return np.concatenate([_resampled(*each, columns, rows) for each in planes]).reshape(3, -1)


def _resampled(planes: Image, box: Box, columns: int, rows: int) -> NDArray[np.float64]:
    ys, down = _taps(box.y, box.h, rows, planes.shape[1])
    xs, across = _taps(box.x, box.w, columns, planes.shape[2])
    pixels = planes.take(ys, axis=1).take(xs, axis=2).astype(np.float64)
    lines = pixels[:, :rows] + (pixels[:, rows:] - pixels[:, :rows]) * down[:, None]
    return lines[..., :columns] + (lines[..., columns:] - lines[..., :columns]) * across


def _taps(
    start: float, length: float, count: int, size: int
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Each sample's first pixel and then each one's second; and the second ones' shares."""
    step = length / count
    centres = start + (np.arange(count) + 0.5) * step
    if step < 2:
        first = np.floor(centres - 0.5)
        pairs, shares = (first, first + 1), centres - 0.5 - first
    else:
        pairs, shares = (centres - step / 4, centres + step / 4), np.full(count, 0.5)
    return np.minimum(np.maximum(np.concatenate(pairs), 0), size - 1).astype(np.intp), shares
