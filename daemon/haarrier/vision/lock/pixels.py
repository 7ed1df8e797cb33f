"""Parts of a frame, resampled at a cost that depends on the output's size alone."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from haarrier.box import Box
from haarrier.frame import Frame, Image

Floats = NDArray[np.float32]

BLACK = 16.0  # of video-range brightness
NEUTRAL = 128.0  # of U and V
# Added to brightness before it divides or is logged, so that noise in the dark is not a colour.
DARK = 20.0


@njit(cache=True, nogil=True)
def _taps(start: float, step: float, size: int, index: NDArray[np.uint32], share: Floats) -> None:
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
        index[0, i] = min(max(first, 0.0), size - 1.0)
        index[1, i] = min(max(second, 0.0), size - 1.0)


@njit(cache=True, nogil=True, fastmath=True)
def _resample(plane: Image, boxes: NDArray[np.float64], out: Floats) -> None:
    count, height, width = out.shape
    columns, across = np.empty((2, width), np.uint32), np.empty(width, np.float32)
    rows, down = np.empty((2, height), np.uint32), np.empty(height, np.float32)
    for k in range(count):
        _taps(boxes[k, 0], boxes[k, 2] / width, plane.shape[1], columns, across)
        _taps(boxes[k, 1], boxes[k, 3] / height, plane.shape[0], rows, down)
        for y in range(height):
            upper, lower, v = plane[rows[0, y]], plane[rows[1, y]], down[y]
            for x in range(width):
                left, right, u = columns[0, x], columns[1, x], across[x]
                a, b = np.float32(upper[left]), np.float32(upper[right])
                c, d = np.float32(lower[left]), np.float32(lower[right])
                top = a + u * (b - a)
                out[k, y, x] = top + v * (c + u * (d - c) - top)


def cut(plane: Image, boxes: list[Box], width: int, height: int) -> Floats:
    """Shape (boxes, height, width). Past the plane's edge, the edge is repeated."""
    out = np.empty((len(boxes), height, width), np.float32)
    # Shared memory is read-only, and Numba would compile once for each kind of array.
    source = np.ascontiguousarray(plane).view()
    source.flags.writeable = False
    _resample(source, np.array(boxes, np.float64), out)
    return out


def colours(frame: Frame, box: Box, width: int, height: int) -> Floats:
    """Planes of log brightness, and of U and V over brightness, which a change of light spares."""
    half = Box(box.x / 2, box.y / 2, box.w / 2, box.h / 2)
    out = np.concatenate(
        [cut(frame.gray, [box], width, height)]
        + [cut(plane, [half], width, height) for plane in frame.chroma]
    )
    brightness = np.maximum(out[0] - BLACK, 0) + DARK
    out[1:] -= NEUTRAL
    out[1:] /= brightness
    np.log(brightness, out=out[0])
    return out
