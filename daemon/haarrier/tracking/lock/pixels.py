"""Parts of a frame, resampled from two of its rows for each row of the output."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from haarrier.core.box import Box
from haarrier.core.frame import BLACK, NEUTRAL, Frame, Image
from haarrier.core.jit import inline, kernel, part, stamped
from haarrier.core.simd import convert, gather, load, prefetch, store

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Boxes = Sequence[Box]

_RUN, _BLEND_RUN = 8, 16  # pixels at a time, of the output and of the source
_AHEAD_ROWS, _CACHE_LINE = 3, 64


@part
def _taps(start: float, step: float, size: int, index: NDArray[np.int32], share: Floats) -> None:
    """The two source pixels of each output pixel on one axis, and the second one's share."""
    for i in range(len(share)):
        centre = start + (i + 0.5) * step
        if step < 2:
            first = np.floor(centre - 0.5)
            second = first + 1
            share[i] = centre - 0.5 - first
        else:
            first, second = centre - step / 4, centre + step / 4
            share[i] = 0.5
        # In this order, even a coordinate that is not a number gives a pixel of the plane.
        index[0, i] = min(first, size - 1.0) if first > 0 else 0
        index[1, i] = min(second, size - 1.0) if second > 0 else 0


@inline
def _blend(
    pixels: Image, upper: int, lower: int, share: int, first: int, last: int, out: Any
) -> None:
    """Mixes those columns of the two rows that start there, in 256ths."""
    end = last + 1 - _BLEND_RUN
    for x in range(first, last + 1 if end < first else first):
        out[x] = pixels[upper + x] * (256 - share) + pixels[lower + x] * share
    for run in range(first, last + 1 if end >= first else first, _BLEND_RUN):
        x = min(run, end)
        mix = convert(load(pixels, upper + x, _BLEND_RUN), np.uint16) * (256 - share)
        store(out, x, mix + convert(load(pixels, lower + x, _BLEND_RUN), np.uint16) * share)


@kernel
@stamped
def _resample(
    pixels: Image, size: tuple[int, int], boxes: Doubles, zero: float, shape: Any, out: Floats
) -> None:
    """Of a plane of this size, and of any U and V after it. `out` is flat, with a run to spare."""
    planes, count, height, width = shape
    columns, across = np.empty((2, width + _RUN), np.int32), np.empty(width + _RUN, np.float32)
    rows, down = np.empty((2, height), np.int32), np.empty(height, np.float32)
    blend, at, origin = np.empty(size[0], np.uint16), 0, 0
    for plane in range(planes):
        shrink, level = (2, NEUTRAL) if plane else (1, zero)
        plane_w, plane_h = size[0] // shrink, size[1] // shrink
        for k in range(count):
            _taps(boxes[k, 0] / shrink, boxes[k, 2] / shrink / width, plane_w, columns, across)
            _taps(boxes[k, 1] / shrink, boxes[k, 3] / shrink / height, plane_h, rows, down)
            first = int(min(columns[0, 0], columns[0, width - 1]))
            last = int(max(columns[1, 0], columns[1, width - 1]))
            for y in range(height):
                # The rows lie far apart, and another process wrote them, so none is in the cache.
                ahead = min(y + _AHEAD_ROWS, height - 1)
                for x in range(origin + first, origin + last + _CACHE_LINE, _CACHE_LINE):
                    prefetch(pixels, rows[0, ahead] * plane_w + x)
                    prefetch(pixels, rows[1, ahead] * plane_w + x)
                upper, lower = origin + rows[0, y] * plane_w, origin + rows[1, y] * plane_w
                _blend(pixels, upper, lower, int(down[y] * 256 + 0.5), first, last, blend)
                for x in range(0, width, _RUN):
                    left = convert(gather(blend, columns, x, _RUN), np.float32)
                    right = convert(gather(blend, columns, width + _RUN + x, _RUN), np.float32)
                    mixed = left + (right - left) * load(across, x, _RUN)
                    store(out, at + x, mixed * (1 / 256) - level)
                at += width
        origin += plane_w * plane_h


def _cut(pixels: Image, size: tuple[int, int], boxes: Boxes, zero: float, *shape: int) -> Floats:
    flat = pixels.ravel()
    flat.flags.writeable = False  # one kind of array, or Numba would compile again for the other
    out = np.empty(math.prod(shape) + _RUN, np.float32)
    _resample(flat, size, np.array([box[:] for box in boxes], np.float64), zero, shape, out)
    return out[:-_RUN].reshape(shape)


def cut(plane: Image, boxes: Boxes, width: int, height: int) -> Floats:
    """Shape (boxes, height, width). Past the plane's edge, the edge is repeated."""
    size = plane.shape[1], plane.shape[0]
    return _cut(plane, size, boxes, 0.0, 1, len(boxes), height, width)[0]  # type: ignore[no-any-return]


def cut_yuv(frame: Frame, boxes: Boxes, width: int, height: int) -> Floats:
    """Shape (3, boxes, height, width): brightness above black, and U and V from grey."""
    return _cut(frame.i420, (frame.width, frame.height), boxes, BLACK, 3, len(boxes), height, width)
