"""The kernels' working memory.

`cells` is one array of 16-bit values, in three parts:

1. A batch of packs. Each holds the corners of LANES scattered windows, corner by corner, so that
   one load gives the same corner of them all.
2. A ring of the last rows' squared pixels, for the norms.
3. The band's integral images, a row every `pitch` cells. A row is the upright plane, then the
   tilted one if any. When windows are 2 pixels apart, a plane holds its even columns and then its
   odd ones. Either way, one load gives the same corner of LANES windows that stand side by side.

So a *group* of LANES windows, packed or side by side, is a start in `cells`, and a corner is an
offset from it.
"""

import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from haarrier.cascade.features import flat_spread
from haarrier.cascade.model import MAX_SIDE_PX
from haarrier.cascade.pyramid import BAND_ROWS, MAX_BAND_WINDOWS, MAX_PICTURE_SIDE_PX, NARROWEST_PX
from haarrier.cascade.shapes import norm_strips
from haarrier.core.simd import LANES, TILE

RUN = 2 * LANES  # pixels integrated at a time
BATCH = 2  # groups that vote together: more share each node's reading, but idle more
SLICE_GROUPS = 512  # rows of windows are classified once they hold this many: 100 kB of cells
BAND_DEPTH = 2 * BAND_ROWS + MAX_SIDE_PX  # the most rows that a band integrates

# Vector loads and stores run past a row's end. This also keeps rows off a power of two apart,
# where they would compete for the same few cache sets.
_PLANE_SLACK = 80
_CACHE_LINE_BYTES = 64
_LINE = MAX_PICTURE_SIDE_PX + 1 + BAND_DEPTH + 2 * _PLANE_SLACK
_GROUPS = SLICE_GROUPS + _LINE // LANES

SCRATCH = np.dtype(
    [
        ("totals", np.int32, 2 * BATCH * LANES),  # of a batch's votes: the coarse, then the fine
        # One value for each column of a level:
        ("taps", np.int32, _LINE),  # the picture's column to its left
        ("shares", np.uint32, _LINE),  # in 256ths: that column's weight, and above it the next's
        ("picks", np.uint32, _LINE),  # for `pick_pairs`
        ("blend", np.int16, _LINE),  # two rows of the picture, mixed, less 32,768
        ("upright", np.int16, _LINE),
        ("rising", np.int16, _LINE),  # by diagonal
        ("falling", np.int16, _LINE),
        ("column_squares", np.uint32, _LINE),
        ("squares", np.uint32, 2 * _LINE),  # their running sum, laid out as a plane
        # One *slot* for each window of a slice:
        ("norms", np.float32, _GROUPS * LANES),
        ("deviations", np.int16, _GROUPS * LANES),
        ("places", np.int32, _GROUPS * LANES),  # its top left corner in `cells`
        ("margins", np.float64, _GROUPS * LANES),
        # One for each group:
        ("starts", np.uint32, _GROUPS),
        ("slots", np.uint32, _GROUPS),  # of its first window, in the arrays above
        ("live", np.int64, _GROUPS),  # a bit for each window that has not been rejected
        # One for each window that passed:
        ("boxes", np.int32, (MAX_BAND_WINDOWS, 4)),
        ("scores", np.float64, MAX_BAND_WINDOWS),
        ("exact", np.int64),  # whether margins must be right to the last bit
    ]
)


class Geometry(NamedTuple):
    """The sizes and places in `cells` for one cascade on levels of one width and step."""

    window_w: int
    window_h: int
    norm_strips: int
    """0 for LBP features, which need no norm."""
    flat_spread: int
    step: int
    plane: int
    pitch: int
    ring: int
    """Where the ring of squares starts in `cells`."""
    rows: int
    """Where the integral images start."""


class BufferLayout(NamedTuple):
    """Where a cascade's corners lie in `cells`."""

    geometry: tuple[int, ...]
    """A `Geometry`, as a plain tuple, which a kernel takes quicker."""
    offsets: NDArray[np.uint32]
    """Of every corner, in the integral images."""
    packed_offsets: NDArray[np.uint32]
    tiles: NDArray[np.uint32]
    """Offsets of the runs of TILE cells that a pack copies: those that hold a corner."""


def plane_cells(octave: int) -> int:
    return (NARROWEST_PX << octave) + _PLANE_SLACK


def lay_out(
    points: NDArray[np.int32], window: tuple[int, int], plane: int, step: int, *, normed: bool
) -> BufferLayout:
    tilted, y, x = points.T
    pitch = (1 + int(tilted.any())) * plane
    offsets = y * pitch + tilted * plane + x % step * (plane // 2) + x // step
    tiles, tile = np.unique(offsets // TILE, return_inverse=True)
    packed = (tile * TILE + offsets % TILE) * LANES
    ring = BATCH * len(tiles) * TILE * LANES
    geometry = Geometry(
        *window,
        norm_strips(window) * normed,
        flat_spread((window[0] - 2) * (window[1] - 2)),
        step,
        plane,
        pitch,
        ring,
        ring + window[1] * plane,
    )
    return BufferLayout(
        tuple(geometry), *(a.astype(np.uint32) for a in (offsets, packed, tiles * TILE))
    )


class Workspace(threading.local):
    """A thread's working memory, kept from band to band. Only what is touched takes up RAM."""

    def __init__(self) -> None:
        self.scratch = _aligned(1, SCRATCH)
        self.boxes, self.scores = self.scratch["boxes"][0], self.scratch["scores"][0]
        self._cells = _aligned(0, np.dtype(np.int16))

    def cells(self, depth: int, layout: BufferLayout) -> NDArray[np.int16]:
        """Room for bands whose windows start on up to `depth` rows of pixels."""
        _, window_h, _, _, _, _, pitch, _, rows = layout.geometry
        count = rows + (depth + window_h + 1) * pitch
        if len(self._cells) < count:
            self._cells = _aligned(count, self._cells.dtype)
        return self._cells


def _aligned(count: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    raw = np.zeros(count * dtype.itemsize + _CACHE_LINE_BYTES, np.uint8)
    return np.frombuffer(raw.data, dtype, count, -raw.ctypes.data % _CACHE_LINE_BYTES)
