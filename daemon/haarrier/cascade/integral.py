"""Shrinks the picture and integrates it, a row at a time, and gives each window its norm.

The shrinking is OpenCV's INTER_LINEAR_EXACT: weights in 256ths each way, and one rounding at the
end. Only differences of the integral images are ever used, in which anything that is constant
along a row, a column or (if tilted) a diagonal cancels. So the running sums start from whatever
the last band left, and row 0 and column 0 take in one more pixel instead of being zero.
"""

from typing import Any

import numpy as np

from haarrier.cascade.rectangles import rect_sum
from haarrier.cascade.tables import DEVIATION_STEPS
from haarrier.cascade.workspace import BAND_DEPTH, RUN, Geometry
from haarrier.core.frame import Image
from haarrier.core.jit import inline, part
from haarrier.core.simd import (
    LANES,
    TILE,
    bits,
    convert,
    dot_pairs,
    gather_pairs,
    load,
    pick_pairs,
    reorder,
    running_sum,
    splat,
    sqrt,
    store,
    take,
)

_HALF_RUN, _RUN_END = RUN // 2, RUN - 1
_BLEND_RUN = 16  # a picture narrower than this is blended pixel by pixel
_FARTHEST_PICK = TILE - 2  # enough for four pixels of a level that is more than half the size
_SIGN = 0x8000  # taken off the blend, since processors multiply signed pairs
_LANE_INDEX = np.arange(LANES, dtype=np.int32)


@inline
def _tap(index: int, size: int, source_size: int) -> tuple[int, int]:
    """The source pixel before this one's centre, and the next one's share in 256ths."""
    position = 1.0 / (size / source_size) * (index + 0.5) - 0.5
    position = min(max(position, 0.0), source_size - 1.0)
    first = int(position)
    return first, int(np.rint((position - first) * 256))


@inline
def _store_plane(cells: Any, start: int, x: int, geometry: Geometry, values: Any) -> None:
    if geometry.step == 1:
        store(cells, start + x, values)
    else:
        store(cells, start + (x >> 1), take(values, 0, 2, _HALF_RUN))
        store(cells, start + (x >> 1) + (geometry.plane >> 1), take(values, 1, 2, _HALF_RUN))


@inline
def _shrunk(x: int, width: int, source_width: int, scratch: Any) -> Any:
    """A run of the level's pixels from the blend: rounded, and with _SIGN put back."""
    if width == source_width:  # column 0 then takes in whatever lies before the blend
        return (load(scratch.blend, x - 1, RUN) + 128 >> 8) + 128
    if source_width < 2 * width:
        pairs = pick_pairs(scratch.blend, scratch.taps, scratch.picks, x, RUN)
    else:
        pairs = gather_pairs(scratch.blend, scratch.taps, x, RUN)
    mixed = dot_pairs(pairs, load(scratch.shares, x, RUN))
    return convert(mixed >> 15, np.int16) + 257 >> 1


@part
def begin(width: int, source_width: int, scratch: Any) -> None:
    """Makes ready for a band of a level this wide."""
    for x in range((width | _RUN_END) + 1):
        tap, share = _tap(x - 1, width, source_width)
        scratch.taps[x], scratch.shares[x] = tap, share << 16 | 256 - share
        scratch.picks[x] = min(tap - scratch.taps[x & ~3], _FARTHEST_PICK) * 0x02020202 + 0x03020100
        scratch.column_squares[x] = 0


@inline
def integrate_row(
    gray: Image,
    width: int,
    height: int,
    y: int,
    row: int,
    geometry: Geometry,
    cells: Any,
    scratch: Any,
) -> None:
    """Adds the level's row `y` as the band's row `row`."""
    top, share = _tap(y, height, gray.shape[0])
    source_h, source_w = gray.shape
    upper, lower = top * source_w, min(top + 1, source_h - 1) * source_w
    blend = scratch.blend
    for x in range(source_w if source_w < _BLEND_RUN else 0):
        blend[x] = (
            gray[top, x] * (256 - share) + gray[min(top + 1, source_h - 1), x] * share - _SIGN
        )
    for run in range(0, source_w if source_w >= _BLEND_RUN else 0, _BLEND_RUN):
        x = min(run, source_w - _BLEND_RUN)  # nothing past the picture's end may be read
        mix = convert(load(gray, upper + x, _BLEND_RUN), np.uint16) * (256 - share) - _SIGN
        store(blend, x, mix + convert(load(gray, lower + x, _BLEND_RUN), np.uint16) * share)
    start = geometry.rows + row * geometry.pitch
    inner_h = geometry.window_h - 2
    ring = geometry.ring + np.intp(np.uint32(row) % np.uint32(inner_h)) * geometry.plane
    ring_full = -int(row >= inner_h)
    before = splat(0, np.int16, RUN)
    for x in range(0, width + 1, RUN):
        pixels = _shrunk(x, width, source_w, scratch)
        across = running_sum(pixels) + before
        before = take(across, _RUN_END, 0, RUN)
        upright = load(scratch.upright, x, RUN) + across
        store(scratch.upright, x, upright)
        _store_plane(cells, start, x, geometry, upright)
        if geometry.pitch > geometry.plane:
            # The triangle above a point is what lies left of one edge and not of the other.
            rising = load(scratch.rising, x + row, RUN) + across
            store(scratch.rising, x + row, rising)
            falling = load(scratch.falling, x + BAND_DEPTH - row, RUN) + across - pixels
            store(scratch.falling, x + BAND_DEPTH - row, falling)
            _store_plane(cells, start + geometry.plane, x, geometry, rising - falling)
        if not geometry.norm_strips:
            continue
        leaving = convert(convert(load(cells, ring + x, RUN) & ring_full, np.uint16), np.uint32)
        squares = convert(pixels * pixels, np.uint16)
        store(cells, ring + x, squares)
        total = load(scratch.column_squares, x, RUN) + convert(squares, np.uint32) - leaving
        store(scratch.column_squares, x, total)


@inline
def _open_group(start: int, live: int, count: int, scratch: Any) -> None:
    group = np.uintp(count)
    scratch.starts[group], scratch.slots[group], scratch.live[group] = start, count * LANES, live
    store(scratch.places, count * LANES, load(_LANE_INDEX, 0, LANES) + start)


@part
def open_row(
    width: int, row: int, count: int, geometry: Geometry, offsets: Any, cells: Any, scratch: Any
) -> int:
    """Adds a row's windows that are not flat to the `count` groups. Returns the new count."""
    across = (width - geometry.window_w) // geometry.step + 1
    first = geometry.rows + row * geometry.pitch
    if not geometry.norm_strips:
        for x in range(0, across, LANES):
            _open_group(first + x, (1 << min(across - x, LANES)) - 1, count, scratch)
            count += 1
        return count
    before = splat(0, np.uint32, RUN)
    for x in range(0, width + 1, RUN):
        total = running_sum(load(scratch.column_squares, x, RUN)) + before
        before = take(total, _RUN_END, 0, RUN)
        _store_plane(scratch.squares, 0, x, geometry, total)
    # The first two corners are the top ones of the norm's rectangle, which starts on row 1.
    left, right = offsets[0] - geometry.pitch, offsets[1] - geometry.pitch
    area = float((geometry.window_w - 2) * (geometry.window_h - 2))
    for x in range(0, across, LANES):
        start = first + x
        total = convert(
            reorder(rect_sum(cells, (start,), offsets, 0, geometry.norm_strips)), np.float64
        )
        squares = load(scratch.squares, x + right, LANES) - load(scratch.squares, x + left, LANES)
        spread = convert(squares, np.float64) * area - total * total
        live = bits(spread > geometry.flat_spread) & (1 << min(across - x, LANES)) - 1
        if not live:
            continue
        root = sqrt(spread)
        norms = convert(splat(1, np.float64, LANES) / root, np.float32)
        steps = convert(convert(root, np.float32) * (DEVIATION_STEPS / area) + 0.5, np.int32)
        store(scratch.deviations, count * LANES, convert(steps, np.int16))
        store(scratch.norms, count * LANES, norms)
        _open_group(start, live, count, scratch)
        count += 1
    return count
