"""Turns each family's outputs into boxes. A model tells its family by its outputs' shapes."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Outputs = Mapping[str, Floats]
Size = tuple[int, int]
"""The input's width and height."""

STRIDES = (8, 16, 32)
LEAST_SCORE = 0.1
MOST_LOG_SIZE = 10.0  # keeps an exponential finite


class Candidates(NamedTuple):
    """One row for each box that scores `LEAST_SCORE`."""

    boxes: Floats
    """Centre x, centre y, width and height, in the input's pixels."""
    scores: Floats
    """A column for each of the classes asked for."""


class Decoder(Protocol):
    """What a family of models is fed, and how its outputs are read."""

    family: str
    rgb: bool
    scale: float
    """From grey levels to the input's values."""
    any_size: bool
    """Whether the family keeps its accuracy on an input of another size."""

    def classes(self, outputs: Outputs, size: Size) -> int:
        """How many it tells apart, or 0 if these outputs are not this family's."""

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates: ...


@lru_cache(64)
def _cells(size: Size) -> Floats:
    """Column, row and stride of each cell of the three grids, finest first, row by row."""
    grids = []
    for stride in STRIDES:
        rows, columns = np.indices((size[1] // stride, size[0] // stride)).reshape(2, -1)
        grids.append(np.stack([columns, rows, np.full_like(rows, stride)], axis=1))
    return np.vstack(grids).astype(np.float32)


def _from_cells(offsets: Floats, cells: Floats) -> Floats:
    sides = np.exp(np.minimum(offsets[:, 2:4], MOST_LOG_SIZE))
    return np.asarray(np.hstack([offsets[:, :2] + cells[:, :2], sides]) * cells[:, 2:])


def _in_pixels(centres_x: Floats) -> bool:
    """Exports of one shape may give pixels, offsets from each cell, or shares of the input."""
    return bool(np.mean(centres_x >= STRIDES[0]) >= 0.5)


def _only(outputs: Outputs) -> Floats:
    """The one output without its batch axis; empty if there are several."""
    first, *more = outputs.values()
    return np.zeros(0) if more or first.shape[:1] != (1,) else first[0]


class YoloxDecoder:
    """YOLOX: a row for each cell, of offsets from it, objectness and the classes' scores."""

    family, rgb, scale, any_size = "YOLOX", False, 1.0, True

    def classes(self, outputs: Outputs, size: Size) -> int:
        rows = _only(outputs)
        if rows.ndim != 2 or len(rows) != len(_cells(size)) or rows.shape[1] <= 5:
            return 0
        return 0 if _in_pixels(rows[:, 0]) else rows.shape[1] - 5

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates:
        rows = _only(outputs)
        likely = np.flatnonzero(rows[:, 4] >= LEAST_SCORE)
        rows = rows[likely]
        scores = rows[:, 4:5] * rows[:, 5:][:, classes]
        return Candidates(_from_cells(rows, _cells(size)[likely]), scores)


class Yolov5Decoder:
    """YOLOv5: a row for each of a cell's three anchors, of box, objectness and classes' scores."""

    family, rgb, scale, any_size = "YOLOv5", True, 1 / 255, True

    def classes(self, outputs: Outputs, size: Size) -> int:
        rows = _only(outputs)
        fits = rows.ndim == 2 and len(rows) == 3 * len(_cells(size)) and rows.shape[1] > 5
        return rows.shape[1] - 5 if fits and _in_pixels(rows[:, 0]) else 0

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates:
        rows = _only(outputs)
        rows = rows[rows[:, 4] >= LEAST_SCORE].astype(np.float32)
        return Candidates(rows[:, :4], rows[:, 4:5] * rows[:, 5:][:, classes])


class Yolov8Decoder:
    """YOLOv8: a column for each cell, of its box and the classes' scores."""

    family, rgb, scale, any_size = "YOLOv8", True, 1 / 255, True

    def classes(self, outputs: Outputs, size: Size) -> int:
        columns = _only(outputs)
        if columns.shape[1:] != (len(_cells(size)),) or len(columns) <= 4:
            return 0
        # Some exports have this shape, but give two corners in place of a centre and a size.
        centred = _in_pixels(columns[0]) and np.any(columns[2] < columns[0])
        return len(columns) - 4 if centred else 0

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates:
        columns = _only(outputs)
        scores = columns[4:][list(classes)]
        likely = np.flatnonzero(scores.max(axis=0) >= LEAST_SCORE)
        return Candidates(columns[:4, likely].T.astype(np.float32), scores[:, likely].T)


class FastestDetDecoder:
    """FastestDet: planes of objectness, offsets, sizes as shares of the input, and classes."""

    family, rgb, scale, any_size = "FastestDet", False, 1 / 255, False

    def classes(self, outputs: Outputs, size: Size) -> int:
        planes = _only(outputs)
        if planes.shape[1:] != (size[1] // 16, size[0] // 16) or len(planes) <= 5:
            return 0
        return len(planes) - 5 if np.allclose(planes[5:].sum(axis=0), 1, atol=0.01) else 0

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates:
        planes = _only(outputs)
        down, across = np.nonzero(planes[0] >= LEAST_SCORE ** (1 / 0.6))
        rows = planes[:, down, across].T
        centres = (np.stack([across, down], axis=1) + np.tanh(rows[:, 1:3])) * 16
        sides = (1 + np.tanh(rows[:, 3:5] / 2)) / 2 * size
        shares = rows[:, 5:][:, classes]
        # Its score flatters a small share, so only a cell's best class counts.
        best = shares == rows[:, 5:].max(axis=1, keepdims=True)
        return Candidates(np.hstack([centres, sides]), rows[:, :1] ** 0.6 * shares**0.4 * best)


class YunetDecoder:
    """YuNet: for each stride, outputs of class score, objectness and offsets, of faces alone."""

    family, rgb, scale, any_size = "YuNet", False, 1.0, True

    def classes(self, outputs: Outputs, size: Size) -> int:
        names = {f"{kind}_{stride}" for kind in ("cls", "obj", "bbox") for stride in STRIDES}
        return int(
            names <= outputs.keys() and self._joined(outputs, "obj").size == len(_cells(size))
        )

    def decode(self, outputs: Outputs, size: Size, classes: Sequence[int]) -> Candidates:
        squares = (self._joined(outputs, "cls") * self._joined(outputs, "obj")).clip(0, 1)
        likely = np.flatnonzero(squares >= LEAST_SCORE**2)
        boxes = _from_cells(self._joined(outputs, "bbox")[likely], _cells(size)[likely])
        return Candidates(boxes, np.sqrt(squares[likely]))

    def _joined(self, outputs: Outputs, kind: str) -> Floats:
        return np.vstack([outputs[f"{kind}_{stride}"][0] for stride in STRIDES])


DECODERS: tuple[Decoder, ...] = (
    YunetDecoder(),
    YoloxDecoder(),
    Yolov5Decoder(),
    Yolov8Decoder(),
    FastestDetDecoder(),
)
