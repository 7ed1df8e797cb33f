"""A search of one picture, done a band at a time."""

import math
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from haarrier.frame import Image
from haarrier.vision.cascade import kernels
from haarrier.vision.cascade.grouping import Boxes, group
from haarrier.vision.cascade.model import CascadeError
from haarrier.vision.cascade.pyramid import Band
from haarrier.vision.cascade.simd import LANES
from haarrier.vision.cascade.tables import Tables


class Windows(NamedTuple):
    """The windows that passed, by scale, then row, then column."""

    boxes: Boxes
    """N x 4: x, y, w, h. Rounding can leave one a little past the picture's edge."""
    margins: NDArray[np.float32]
    """By how much each cleared the last stage that was run."""


_NOTHING = Windows(np.empty((0, 4), np.int32), np.empty(0, np.float32))


class _Scratch(threading.local):
    need = (0, 0, 0)

    def fit(self, *need):
        if any(a > b for a, b in zip(need, self.need)):
            cells, side, groups = self.need = tuple(map(max, need, self.need))
            windows = groups * LANES
            raw = np.zeros(cells + 16, np.int32)
            self.arrays = (
                raw[-raw.ctypes.data % 64 // 4 :],
                np.zeros(side, np.uint16),
                np.zeros((5, side), np.uint32),
                np.zeros(side, np.int32),
                np.zeros(groups, np.int32),
                np.zeros(windows, np.float32),
                np.zeros(windows, np.int32),
                np.zeros((windows, 4), np.int32),
                np.zeros(windows, np.float32),
            )
        return self.arrays


_scratch = _Scratch()


class Search:
    """Made by `Cascade.search`. It has its own copy of the picture."""

    def __init__(
        self, tables: Tables, gray: Image, bands: Sequence[Band], stages: int, *, skips: bool
    ) -> None:
        self._tables = tables
        self._gray = np.array(gray, order="C")
        self._stages = tables.stages[:stages]
        self._skips = skips
        self._waiting = deque(enumerate(bands))
        self._found = [_NOTHING] * len(bands)

    @property
    def done(self) -> bool:
        return not self._waiting

    @property
    def progress(self) -> float:
        """The share of the bands that are done."""
        return 1 - len(self._waiting) / max(len(self._found), 1)

    def advance(self, budget_s: float = math.inf, threads: int = 1) -> bool:
        """Works until the budget is spent, on at least one band. Returns `done`."""
        if not isinstance(threads, int | np.integer) or threads < 1:
            raise CascadeError(f"threads is {threads!r}. Give a whole number, 1 or more.")
        deadline_s = time.monotonic() + budget_s
        helpers = min(threads, len(self._waiting)) - 1
        if helpers > 0:
            with ThreadPoolExecutor(helpers) as pool:
                jobs = [pool.submit(self._work, deadline_s) for _ in range(helpers)]
                self._work(deadline_s)
                for job in jobs:
                    job.result()
        else:
            self._work(deadline_s)
        return self.done

    def windows(self) -> Windows:
        """Those found so far."""
        boxes, margins = zip(_NOTHING, *self._found, strict=True)
        return Windows(np.concatenate(boxes), np.concatenate(margins))

    def boxes(self, min_neighbors: int = 3) -> Boxes:
        """The windows found so far, grouped, and cut to the picture."""
        boxes = group(self.windows().boxes, min_neighbors).boxes
        if len(boxes):
            np.minimum(boxes[:, 2:], self._gray.shape[::-1] - boxes[:, :2], out=boxes[:, 2:])
        return boxes

    def _work(self, deadline_s: float) -> None:
        while True:
            try:
                index, band = self._waiting.popleft()
            except IndexError:
                return
            self._found[index] = self._scan(band)
            if time.monotonic() >= deadline_s:
                return

    def _scan(self, band: Band) -> Windows:
        tables = self._tables
        plane = (64 << (band.width >> 6).bit_length()) + 48
        pitch = (2 + tables.tilted) * plane
        depth = band.rows * band.step + tables.window[1] + 1
        arrays = _scratch.fit(
            depth * pitch,
            max(plane + depth, self._gray.shape[1] + 1),
            band.rows * (band.width // band.step // LANES + 1) + 8,
        )
        count = kernels.scan_band(
            self._gray,
            tuple(band),
            tables.window,
            tables.tilted,
            self._skips,
            plane,
            tables.nodes(plane, pitch, band.step),
            self._stages,
            *arrays,
        )
        return Windows(arrays[-2][:count].copy(), arrays[-1][:count].copy()) if count else _NOTHING
