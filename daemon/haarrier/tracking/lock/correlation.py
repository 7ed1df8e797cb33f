"""A correlation filter that tells the target from everything that has been seen around it.

The filter is the least-squares fit, over all past views at once, to a peak on the target and zero
elsewhere. It is no larger than the target, so real background supplies the negatives. The views
are kept as their cross-power spectrum, which takes the same room however many there are, and a few
steps of conjugate gradients carry the last solution over to the new one.

Cells have the shape (columns, rows, channels), and spectra (GRID, channels, GRID / 2 + 1), so that
a transform is two matrix products. At this size they beat an FFT, and they crop, pad and
interpolate for nothing.
"""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from haarrier.core.jit import inline, kernel, part, stamped
from haarrier.core.simd import load, splat, store
from haarrier.tracking.lock.pixels import Floats
from haarrier.tracking.lock.products import product

Spectrum = NDArray[np.complex64]

GRID = 32  # cells along each side of a view
FINE = 2  # response samples to a cell
MARGIN_CELLS = 1  # the filter reaches this far past the box, to take in the outline
PEAK_WIDTH = 0.08  # of the target's mean side
RIDGE = 3.0  # the penalty on a weight at the filter's centre
RIDGE_EDGE = 10.0  # and what is added at the box's edge, where background comes and goes

_DOWN = np.fft.fftfreq(GRID)
_ACROSS = np.fft.rfftfreq(GRID)
_FREQUENCIES = len(_DOWN) * len(_ACROSS)
_RUN = 16  # frequencies at a time


class _Transform:
    """Between a spectrum and the values at these offsets, in cells, from the view's centre."""

    def __init__(self, ys: NDArray[np.float64], xs: NDArray[np.float64]) -> None:
        self._down = np.exp(-2j * np.pi * np.outer(_DOWN, ys)).astype(np.complex64)
        across = np.exp(-2j * np.pi * np.outer(xs, _ACROSS)).astype(np.complex64)
        self._across = across.view(np.float32)
        self._up = np.ascontiguousarray(self._down.conj().T)
        mirrored = np.where(_ACROSS % 0.5 == 0, 1, 2) / GRID**2
        self._back = (across * mirrored.astype(np.float32)).view(np.float32)

    def __deepcopy__(self, _: object) -> Self:
        return self  # it never changes

    def forward(self, values: Floats) -> Spectrum:
        columns, rows, channels = values.shape
        halfway = product(values.reshape(columns, -1).T, self._across).view(np.complex64)
        return product(self._down, halfway.reshape(rows, -1)).reshape(GRID, channels, -1)

    def back(self, spectrum: Spectrum) -> Floats:
        halfway = product(self._up, spectrum.reshape(GRID, -1)).view(np.float32)
        values = product(self._back, halfway.reshape(-1, 2 * len(_ACROSS)).T)
        return values.reshape(len(values), len(self._up), -1)


def _centred(count: int) -> NDArray[np.float64]:
    return np.arange(count, dtype=np.float64) - (count - 1) / 2


_VIEW = _Transform(_centred(GRID), _centred(GRID))
OFFSETS = _centred(GRID * FINE - 1) / FINE
"""Of a response's rows and columns from the view's centre, in cells."""
_RESPONSE = _Transform(OFFSETS, OFFSETS)


def spectrum_of(cells: Floats) -> Spectrum:
    spectrum = _VIEW.forward(cells)
    # The highest frequency has no phase, so it cannot be shifted by part of a cell.
    spectrum[GRID // 2] = spectrum[..., -1] = spectrum[0, :, 0] = 0
    return spectrum


def recentred(view: Spectrum, x_cells: float, y_cells: float) -> Spectrum:
    down, across = np.exp(2j * np.pi * y_cells * _DOWN), np.exp(2j * np.pi * x_cells * _ACROSS)
    return view * (down[:, None, None] * across).astype(np.complex64)


@part
def _split(spectrum: Spectrum, planes: Floats) -> None:
    """Into (real and imaginary, channels, frequencies)."""
    rows, channels, columns = spectrum.shape
    for y in range(rows):
        for channel in range(channels):
            for x in range(columns):
                value, frequency = spectrum[y, channel, x], np.uintp(y * columns + x)
                planes[0, channel, frequency] = value.real
                planes[1, channel, frequency] = value.imag


@inline
def _run_of(planes: Floats, channel: int, run: int) -> tuple[Any, Any]:
    at = channel * _FREQUENCIES + run * _RUN
    return load(planes, at, _RUN), load(planes, at + planes.shape[1] * _FREQUENCIES, _RUN)


@inline
def _ease(power: Floats, at: int, new: Any, rate: np.float32) -> None:
    old = load(power, at * _RUN, _RUN)
    store(power, at * _RUN, old + (new - old) * rate)


@kernel
@stamped
def _blend_power(power: Floats, view: Spectrum, rate: np.float32) -> None:
    """`power[run, i, j]` is Hermitian in i and j, for a run of frequencies: real parts lie on and
    below the diagonal, and imaginary parts above."""
    channels = power.shape[1]
    planes = np.empty((2, channels, _FREQUENCIES), np.float32)
    _split(view, planes)
    for run in range(len(power)):
        for i in range(channels):
            a, b = _run_of(planes, i, run)
            for j in range(i + 1):
                c, d = _run_of(planes, j, run)
                _ease(power, (run * channels + i) * channels + j, a * c + b * d, rate)
                if j < i:
                    _ease(power, (run * channels + j) * channels + i, b * c - a * d, rate)


@kernel
@stamped
def _apply_power(power: Floats, spectrum: Spectrum) -> None:
    rows, channels, columns = spectrum.shape
    planes = np.empty((2, channels, _FREQUENCIES), np.float32)
    out = np.empty((2, channels, _FREQUENCIES), np.float32)
    _split(spectrum, planes)
    for run in range(len(power)):
        first = run * channels * channels
        for i in range(channels):
            real = imag = splat(0, np.float32, _RUN)
            for j in range(channels):
                even = load(power, (first + max(i, j) * channels + min(i, j)) * _RUN, _RUN)
                odd = load(power, (first + min(i, j) * channels + max(i, j)) * _RUN, _RUN)
                odd *= np.float32((i > j) - (i < j))
                c, d = _run_of(planes, j, run)
                real += even * c - odd * d
                imag += even * d + odd * c
            store(out, i * _FREQUENCIES + run * _RUN, real)
            store(out, (channels + i) * _FREQUENCIES + run * _RUN, imag)
    for y in range(rows):
        for i in range(channels):
            for x in range(columns):
                frequency = np.uintp(y * columns + x)
                spectrum[y, i, x] = complex(out[0, i, frequency], out[1, i, frequency])


@kernel
@stamped
def _correlate(view: Spectrum, matched: Spectrum, out: Spectrum) -> None:
    """The sum of the channels' products, in `out`, which is of zeros."""
    rows, channels, columns = view.shape
    for y in range(rows):
        for channel in range(channels):
            for x in range(columns):
                out[y, 0, x] += view[y, channel, x] * matched[y, channel, x]


class CorrelationFilter:
    """The filter, with its memory of views."""

    def __init__(self, channels: int, columns: int, rows: int) -> None:
        """For a target of `columns` by `rows` cells."""
        ys, xs = _centred(rows + 2 * MARGIN_CELLS), _centred(columns + 2 * MARGIN_CELLS)
        self._support = _Transform(ys, xs)
        radius2 = (2 * ys / rows) ** 2 + (2 * xs[:, None] / columns) ** 2
        self._ridge = (RIDGE + RIDGE_EDGE * radius2**2).astype(np.float32)[..., None]
        variance = PEAK_WIDTH**2 * rows * columns
        frequency2 = _DOWN[:, None, None] ** 2 + _ACROSS**2
        peak = 2 * np.pi * variance * np.exp(-2 * np.pi**2 * variance * frequency2)
        self._peak = peak.astype(np.float32)
        self._power = np.zeros((_FREQUENCIES // _RUN, channels, channels, _RUN), np.float32)
        self._mean = np.zeros((GRID, channels, len(_ACROSS)), np.complex64)
        self._weights: Floats = np.zeros((len(xs), len(ys), channels), np.float32)
        self._matched = np.zeros_like(self._mean)

    def respond(self, view: Spectrum) -> Floats:
        """How like the target the view is at each of `OFFSETS`, across and down."""
        matches = np.zeros(self._peak.shape, np.complex64)
        _correlate(view, self._matched, matches)
        return _RESPONSE.back(matches)[..., 0]

    def judge(self, cells: Floats) -> Floats:
        """The response, plus a constant, to each of a stack of grids as large as the filter."""
        return cells.reshape(len(cells), -1) @ self._weights.ravel()

    def learn(self, view: Spectrum, rate: float) -> None:
        """Give a view that is centred on the target this share of the memory, for `solve`."""
        _blend_power(self._power, view, np.float32(rate))
        mean = self._mean.view(np.float32)
        mean += np.float32(rate) * (view.view(np.float32) - mean)

    def solve(self, steps: int) -> None:
        own_power = np.einsum("riif->irf", self._power).reshape(-1, GRID, len(_ACROSS))
        easing = 1 / (own_power.swapaxes(0, 1) + np.float32(RIDGE + RIDGE_EDGE))
        spectrum = self._matched.conj()
        _apply_power(self._power, spectrum)
        residual = self._support.back(self._mean * self._peak - spectrum)
        residual -= self._ridge * self._weights
        direction: Floats = np.zeros_like(self._weights)
        last = 1.0
        for _ in range(steps):
            spectrum = self._support.forward(residual)
            spectrum *= easing
            eased = self._support.back(spectrum)
            size = float(np.vdot(residual, eased))
            if size < 1e-12:
                break
            direction *= size / last
            direction += eased
            change = self._normal(direction)
            stride = size / float(np.vdot(direction, change))
            self._weights += np.float32(stride) * direction
            residual -= stride * change
            last = size
        self._matched = self._support.forward(self._weights).conj()

    def _normal(self, weights: Floats) -> Floats:
        """The left side of the normal equations."""
        spectrum = self._support.forward(weights)
        _apply_power(self._power, spectrum)
        return self._support.back(spectrum) + self._ridge * weights
