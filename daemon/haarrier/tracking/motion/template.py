"""Follows a box by its appearance, for when it has neither an outline nor a detection of its own.

A template is CELLS x CELLS means over the box, whatever its size, so each box costs the same.
The last axis is brightness, U, V and a weight, which is 0 outside the picture.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.core.jit import ZERO, kernel, part
from haarrier.tracking.motion.region import YuvPlanes

Template = NDArray[np.float32]
Floats = NDArray[np.float64]
Sums = NDArray[np.int32]

CELLS = 12
SPAN = 0.9  # of the box: its rim is mostly road
STILL_WEIGHT = 0.25  # of a cell that shows the empty road, against one that does not
NOISE_LEVELS = 5.0
MOST_GROWTH = 0.1  # in one step
STRAY_COST = 0.006  # added to the misfit for each cell from the expected place
LEAST_VISIBLE = 0.2  # of a template's weight
MOST_MISFIT = 0.7  # of the same thing
MOST_STANDING_MISFIT = 0.4
REACH = 0.25  # of a search for something whose velocity is known, in its own sizes
WEIGHT = 3
GOOD_FIT = 0.2
SETTLED_CELLS = 0.15
MOST_ROW_WEIGHT = 0.6 * CELLS
_NO_BOXES = np.zeros((0, 4))


class TemplateMatch(NamedTuple):
    """Where a template fits best."""

    box: Box
    misfit: float
    """Near 0 for the same thing, and about 1 for anything else."""
    visible: float
    """The share of it that was in the picture and behind nothing."""

    def fits(self, stood: bool = False) -> bool:
        """Something that stood still should look just as it did, unless it is being passed."""
        return self.misfit < (MOST_STANDING_MISFIT if stood else MOST_MISFIT)


class SummedPicture:
    """A picture as integral images, from which any box's template is quickly read."""

    def __init__(self, picture: YuvPlanes, changed: Image) -> None:
        """`changed` is 1 where it differs from the empty road."""
        self.time_s = picture.time_s
        self._sums = _sums(picture.y), _sums(picture.u), _sums(picture.v)
        self._changed = _sums(changed[::2, ::2])

    @classmethod
    def compile(cls) -> None:
        """Has the kernels ready before a frame is waiting for them."""
        plane, box = np.zeros((8, 8), np.uint8), Box(0, 0, 8, 8)
        picture = cls(YuvPlanes(plane, plane, plane, 0), plane)
        blend(template := picture.template(box), template, 0.5)
        picture.find(template, box, moving_share(template) / 4)

    def template(self, box: Box, in_front: Sequence[Box] = ()) -> Template:
        return _template(*self._sums, self._changed, np.array(box, float), _rows(in_front))

    def find(
        self, template: Template, expected: Box, reach: float, in_front: Sequence[Box] = ()
    ) -> TemplateMatch:
        """Searches within `reach` of its own sizes of `expected`, leaving out what is in front."""
        cells = math.ceil(reach * CELLS)
        *box, misfit, visible = _find(
            *self._sums, template, np.array(expected, float), cells, _rows(in_front)
        )
        return TemplateMatch(Box(*box), misfit, visible)


def in_front_of(box: Box, nearer: Sequence[Box]) -> list[Box]:
    """Those that hide a part of it. One that lies almost on it may be the same thing."""
    x, _, w, _ = box
    abreast = (b for b in nearer if b.x < x + w and x < b.x + b.w)
    return [b for b in abreast if 0 < b.overlap(box) < 0.9 * b.area and b.iou(box) < 0.5]


@kernel
def moving_share(template: Template) -> float:
    """How much of what could be seen of it differed from the empty road."""
    moving = seen = 1e-6
    for row, column in np.ndindex(CELLS, CELLS):
        if template[row, column, WEIGHT] > 0:
            moving += template[row, column, WEIGHT]
            seen += _centrality(row, column)
    return (moving / seen - STILL_WEIGHT) / (1 - STILL_WEIGHT)


@part
def _centrality(row: int, column: int) -> float:
    """The corners weigh less, since little that drives fills them."""
    return 1 - 2 * (((row + 0.5) / CELLS - 0.5) ** 2 + ((column + 0.5) / CELLS - 0.5) ** 2)


def _sums(plane: Image) -> Sums:
    return np.asarray(cv2.integral(plane), np.int32)


def _rows(boxes: Sequence[Box]) -> Floats:
    return np.array(boxes, float) if boxes else _NO_BOXES


@kernel
def blend(template: Template, newer: Template, share: float) -> None:
    """In place. A cell that only one of them shows is taken from that one."""
    for row, column in np.ndindex(CELLS, CELLS):
        old, new = template[row, column], newer[row, column]
        if new[WEIGHT] > 0:
            taken = share if old[WEIGHT] > 0 else 1.0
            for channel in range(4):
                old[channel] += taken * (new[channel] - old[channel])


@kernel
def _means(sums: Sums, k: float, grid: tuple[float, float, float, float], out: Template) -> None:
    """Over each cell of a grid, given as its corner and a cell's size. `k` scales it to `sums`."""
    left, top, cell_w, cell_h = k * grid[0], k * grid[1], k * grid[2], k * grid[3]
    count = out.shape[0]
    columns, shares, above = np.empty(count + 1, np.uintp), np.empty(count + 1), np.empty(count)
    for n in range(count + 1):
        x = min(max(left + n * cell_w, 0.0), sums.shape[1] - 1.001)
        columns[n], shares[n] = int(x), x - int(x)
    per_area, one = 1 / (cell_w * cell_h), np.uintp(1)
    for row in range(count + 1):
        y = min(max(top + row * cell_h, 0.0), sums.shape[0] - 1.001)
        upper, down, before = np.uintp(y), y - int(y), 0.0
        for n in range(count + 1):
            x0, x1 = columns[n], columns[n] + one
            a, b, c, d = (
                sums[upper, x0],
                sums[upper, x1],
                sums[upper + one, x0],
                sums[upper + one, x1],
            )
            total = a + shares[n] * (b - a) + down * (c - a + shares[n] * (d - c - b + a))
            if n:
                if row:
                    out[row - 1, n - 1] = (total - before - above[n - 1]) * per_area
                above[n - 1] = total - before
            before = total


@part
def _grid(box: Floats, count: int) -> tuple[float, float, float, float]:
    cell_w, cell_h = SPAN * box[2] / CELLS, SPAN * box[3] / CELLS
    left, top = box[0] + (box[2] - cell_w * count) / 2, box[1] + (box[3] - cell_h * count) / 2
    return left, top, cell_w, cell_h


@kernel
def _cells(y: Sums, u: Sums, v: Sums, box: Floats, rim: int, in_front: Floats) -> Template:
    """The box's cells, and `rim` more on each side, each with a weight of 1 if it can be seen."""
    count = CELLS + 2 * rim
    left, top, cell_w, cell_h = grid = _grid(box, count)
    cells = np.empty((count, count, 4), np.float32)
    for channel, sums in enumerate((y, u, v)):
        _means(sums, 0.5 if channel else 1.0, grid, cells[:, :, channel])
    for row in range(count):
        down = top + (row + 0.5) * cell_h
        for column in range(count):
            x = left + (column + 0.5) * cell_w
            shown = cell_w / 2 <= x <= y.shape[1] - 1 - cell_w / 2
            shown &= cell_h / 2 <= down <= y.shape[0] - 1 - cell_h / 2
            for n in range(len(in_front)):
                inside_x, inside_y = x - in_front[n, 0], down - in_front[n, 1]
                shown &= not (0 < inside_x < in_front[n, 2] and 0 < inside_y < in_front[n, 3])
            cells[row, column, WEIGHT] = shown
    return cells


@kernel
def _template(y: Sums, u: Sums, v: Sums, changed: Sums, box: Floats, in_front: Floats) -> Template:
    cells = _cells(y, u, v, box, ZERO, in_front)
    moving = np.empty_like(cells)[:, :, 0]
    _means(changed, 0.5, _grid(box, ZERO + CELLS), moving)
    for row, column in np.ndindex(CELLS, CELLS):
        weight = STILL_WEIGHT + (1 - STILL_WEIGHT) * moving[row, column]
        cells[row, column, WEIGHT] *= weight * _centrality(row, column)
    return cells


@part
def _contrast(template: Template) -> float:
    """The mean distance of its cells from their mean, and the noise."""
    spread = 0.0
    for channel in range(3):
        total = weight = distance = 1e-6
        for row, column in np.ndindex(CELLS, CELLS):
            total += template[row, column, WEIGHT] * template[row, column, channel]
            weight += template[row, column, WEIGHT]
        for row, column in np.ndindex(CELLS, CELLS):
            apart = abs(template[row, column, channel] - total / weight)
            distance += template[row, column, WEIGHT] * apart
        spread += distance / weight
    return spread + NOISE_LEVELS


@part
def _misfit(
    template: Template, cells: Template, top: int, left: int, contrast: float, enough: float
) -> tuple[float, float]:
    """And the share that is visible. No cell counts for much, so a part may differ wholly.

    It gives up on a misfit that will be more than `enough`.
    """
    cost = seen = whole = np.float32(1e-6)
    most = np.float32(1.5 * contrast)
    for row in range(CELLS):
        for column in range(CELLS):
            r, c = np.uintp(top + row), np.uintp(left + column)
            weight = template[row, column, WEIGHT]
            whole += weight
            weight *= np.float32(cells[r, c, WEIGHT] > 0)
            apart = abs(template[row, column, 0] - cells[r, c, 0])
            apart += abs(template[row, column, 1] - cells[r, c, 1])
            apart += abs(template[row, column, 2] - cells[r, c, 2])
            cost += weight * min(apart, most)
            seen += weight
        if cost > enough * contrast * (seen + MOST_ROW_WEIGHT * (CELLS - 1 - row)):
            return math.inf, 0.0
    visible = float(seen / whole)
    return (float(cost / seen / contrast) if visible > LEAST_VISIBLE else 2.0), visible


@part
def _step(template: Template, cells: Template, contrast: float) -> tuple[float, float, float]:
    """One damped Gauss-Newton step: across and down in cells, and growth. `cells` has a rim."""
    xx = xy = yy = xs = ys = ss = ex = ey = es = 0.0
    for row, column in np.ndindex(CELLS, CELLS):
        r, c = row + 1, column + 1
        beside = cells[r, c - 1, WEIGHT] * cells[r, c + 1, WEIGHT]
        if beside * cells[r - 1, c, WEIGHT] * cells[r + 1, c, WEIGHT] == 0:
            continue
        for channel in range(3):
            error = template[row, column, channel] - cells[r, c, channel]
            weight = template[row, column, WEIGHT] / (1 + (2 * error / contrast) ** 2)
            gx = (cells[r, c + 1, channel] - cells[r, c - 1, channel]) / 2
            gy = (cells[r + 1, c, channel] - cells[r - 1, c, channel]) / 2
            gs = gx * (column - (CELLS - 1) / 2) + gy * (row - (CELLS - 1) / 2)
            xx, xy, yy = xx + weight * gx * gx, xy + weight * gx * gy, yy + weight * gy * gy
            xs, ys, ss = xs + weight * gx * gs, ys + weight * gy * gs, ss + weight * gs * gs
            error *= weight
            ex, ey, es = ex + error * gx, ey + error * gy, es + error * gs
    xx, yy, ss = 1.2 * xx + 30, 1.2 * yy + 30, 1.5 * ss + 3000
    x = y = growth = 0.0
    for _ in range(6):  # Gauss-Seidel
        x = (ex - xy * y - xs * growth) / xx
        y = (ey - xy * x - ys * growth) / yy
        growth = (es - xs * x - ys * y) / ss
    return x, y, growth


@kernel
def _find(
    y: Sums, u: Sums, v: Sums, template: Template, box: Floats, reach: int, in_front: Floats
) -> tuple[float, float, float, float, float, float]:
    """Tries each whole cell's shift, unless it fits already, and then refines. Changes `box`."""
    contrast, one = _contrast(template), ZERO + 1
    cells = _cells(y, u, v, box, one, in_front)
    least = _misfit(template, cells, one, one, contrast, math.inf)[0]
    across = down = growth = 0.0
    if least > GOOD_FIT:
        wide = _cells(y, u, v, box, reach, in_front)
        for top, left in np.ndindex(2 * reach + 1, 2 * reach + 1):
            stray = STRAY_COST * math.sqrt((top - reach) ** 2 + (left - reach) ** 2)
            cost = stray + _misfit(template, wide, top, left, contrast, least - stray)[0]
            if cost < least:
                least, across, down = cost, float(left - reach), float(top - reach)
    if across == down == 0:
        across, down, growth = _step(template, cells, contrast)
    for _ in range(3):
        growth = min(max(growth, -MOST_GROWTH / 3), MOST_GROWTH / 3)
        box[0] += box[2] * (across * SPAN / CELLS - growth / 2)
        box[1] += box[3] * (down * SPAN / CELLS - growth / 2)
        box[2] *= 1 + growth
        box[3] *= 1 + growth
        if abs(across) + abs(down) + CELLS * abs(growth) < SETTLED_CELLS:
            break
        cells = _cells(y, u, v, box, one, in_front)
        across, down, growth = _step(template, cells, contrast)
    misfit, visible = _misfit(template, cells, one, one, contrast, math.inf)
    return box[0], box[1], box[2], box[3], misfit, visible
