"""How much the target's size or shape has changed: a correlation filter along a ladder of boxes."""

import numpy as np

from haarrier.box import Box
from haarrier.frame import Frame
from haarrier.vision.lock.gradients import CELL_PX, gradients
from haarrier.vision.lock.pixels import Floats, cut

RUNGS = 13
STEP = 0.05  # log of the ratio between neighbouring rungs
CONTEXT = 1.2  # the outline says most about size, so each box takes in a little more
PEAK_RUNGS = 0.9
AREA_CELLS = 48

_RUNGS = np.arange(RUNGS) - RUNGS // 2
_FREQUENCIES = np.fft.rfftfreq(RUNGS)
_TAPER = np.hanning(RUNGS + 2)[1:-1]
_FORWARD = (np.exp(-2j * np.pi * np.outer(_FREQUENCIES, _RUNGS)) * _TAPER).astype(np.complex64)
_SHIFTS = np.linspace(-4, 4, 161)
_PEAK = np.exp(-2 * (np.pi * PEAK_RUNGS * _FREQUENCIES) ** 2) * np.where(_FREQUENCIES, 2, 1)
_BACK = np.exp(2j * np.pi * np.outer(_SHIFTS, _FREQUENCIES)) * _PEAK / _PEAK.sum()


class SizeFilter:
    def __init__(self, aspect: float, across: float, down: float) -> None:
        """A step up the ladder grows the log of the width by `across`, of the height by `down`."""
        self._across, self._down = across, down
        self._width = round((AREA_CELLS * aspect) ** 0.5) * CELL_PX
        self._height = round((AREA_CELLS / aspect) ** 0.5) * CELL_PX
        self._mean = np.zeros((len(_FREQUENCIES), 1), np.complex64)
        self._power = np.zeros(len(_FREQUENCIES), np.float32)

    def resized(self, box: Box, change: float) -> Box:
        w, h = box.w * np.exp(change * self._across), box.h * np.exp(change * self._down)
        return Box.around(*box.centre, float(w), float(h))

    def ladder(self, frame: Frame, box: Box) -> Floats:
        grown = np.exp(np.outer(_RUNGS * STEP, (self._across, self._down)))
        sizes = grown * (box.w * CONTEXT, box.h * CONTEXT)
        boxes = np.hstack([box.centre - sizes / 2, sizes])
        cells = gradients(cut(frame.gray, boxes, self._width, self._height))
        return _FORWARD @ cells.reshape(RUNGS, -1)

    def change(self, ladder: Floats) -> float:
        match = (ladder * self._mean.conj()).sum(axis=1) / (self._power + 0.01)
        return float(_SHIFTS[np.argmax((_BACK @ match).real)] * STEP)

    def learn(self, ladder: Floats, change: float, rate: float) -> None:
        centred = (
            ladder * np.exp(2j * np.pi * _FREQUENCIES * change / STEP).astype(np.complex64)[:, None]
        )
        self._mean = self._mean + np.float32(rate) * (centred - self._mean)
        self._power += rate * ((ladder.view(np.float32) ** 2).sum(axis=1) - self._power)
