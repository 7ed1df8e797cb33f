"""The lock's decisions: where to look, what to believe and when to learn."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from haarrier.box import Box
from haarrier.frame import Frame
from haarrier.vision.lock import correlation as cf
from haarrier.vision.lock.camera import CameraMotion
from haarrier.vision.lock.gradients import CELL_PX, CHANNELS, gradients
from haarrier.vision.lock.palette import Palette
from haarrier.vision.lock.pixels import colours, cut
from haarrier.vision.lock.size import SizeFilter

SAME_TARGET = 0.5
"""A likeness of this or more means the target."""

AREA_CELLS = 72
MEMORY_S = 2.0
PALETTE_S = 3.0
SIZE_S = 1.5
COAST_S = 0.4
HOLD, LEARN, RETAKE = 0.35, 0.5, 0.55
W_Y, W_UV, W_P = 0.3, 1.5, 0.6
ASPECT_GAIN = 0.3
PRIOR = 1.2


class _Find(NamedTuple):
    box: Box
    strength: float
    view: cf.Spectrum


class TargetLock:
    def __init__(self, frame: Frame, box: Box) -> None:
        aspect = min(max(box.w / box.h, 0.3), 3)
        self._columns = round((AREA_CELLS * aspect) ** 0.5)
        self._rows = round((AREA_CELLS / aspect) ** 0.5)
        self._filter = cf.CorrelationFilter(CHANNELS + 4, self._columns, self._rows)
        self._sizes = [SizeFilter(aspect, 1, 1), SizeFilter(aspect, 1, 0)]
        self._palette = Palette()
        self._camera = CameraMotion(frame)
        self._box = box
        self._velocity = np.zeros(2)
        self._time_s = self._seen_s = frame.time_s
        self._learnt_s = 0.3
        self._light = 0.0
        self._turn = 0
        self._palette.learn(frame, box, 0.0, 1.0)
        view = self._view(frame, box)
        self._filter.learn(view, 1.0, 20)
        self._usual = 0.7 * float(self._filter.respond(view).max()) + 1e-3
        for size in self._sizes:
            size.learn(size.ladder(frame, box), 0.0, 1.0)
        self.confidence = 1.0

    def update(self, frame: Frame) -> Box | None:
        step_s = max(frame.time_s - self._time_s, 1e-3)
        self._time_s = frame.time_s
        unseen_s = frame.time_s - self._seen_s - step_s
        shift = np.array(self._camera.shift(frame))
        carried = self._box.centre + shift
        x, y = carried + self._velocity * min(step_s, 0.3) * (unseen_s < 1)
        x, y = min(max(x, 0), frame.width), min(max(y, 0), frame.height)
        expected = Box.around(x, y, self._box.w, self._box.h)
        lost = unseen_s > COAST_S
        find = self._look(frame, expected, PRIOR + 3 * unseen_s)
        likeness = self.likeness(frame, find.box)
        held = find.strength > (RETAKE if lost else HOLD) and likeness > (
            SAME_TARGET if lost else 0.25
        )
        if not held:
            for box in self._candidates(frame):
                other = self._look(frame, box, 3)
                if (
                    other.strength > RETAKE + 0.1
                    and self.likeness(frame, other.box) > SAME_TARGET + 0.05
                ):
                    find, held, lost = other, True, True
                    break
        if not held:
            self._box, self.confidence = expected, 0.0
            return None if lost else expected
        if not lost:
            self._velocity += min(step_s / 0.3, 0.5) * (
                (find.box.centre - carried) / step_s - self._velocity
            )
        box = find.box
        self._seen_s, self.confidence = frame.time_s, min(find.strength, 1.0)
        if find.strength > LEARN and likeness > 0.45:
            step_s = min(step_s, 0.2)
            self._learnt_s += step_s
            for size, gain in zip(self._sizes, (1, ASPECT_GAIN), strict=True):
                ladder = size.ladder(frame, box)
                change = size.change(ladder) * gain
                size.learn(ladder, change, step_s / min(self._learnt_s, SIZE_S))
                box = size.resized(box, change)
            self._filter.learn(find.view, step_s / min(self._learnt_s, MEMORY_S), 2)
            self._palette.learn(
                frame, box, self._camera.light, step_s / min(self._learnt_s, PALETTE_S)
            )
        self._usual *= 1 + min(step_s, 0.2) * (find.strength - 1)
        self._box = box
        return box

    def anchor(self, frame: Frame, box: Box) -> None:
        if frame.time_s > self._time_s:
            self._camera.shift(frame)
        self._box, self.confidence = box, 1.0
        self._time_s = self._seen_s = frame.time_s
        self._palette.learn(frame, box, self._camera.light, 0.1)
        self._filter.learn(self._view(frame, box), 0.1, 2)
        for size in self._sizes:
            size.learn(size.ladder(frame, box), 0.0, 0.2)

    def likeness(self, frame: Frame, box: Box) -> float:
        light = self._camera.light
        return self._palette.likeness(frame, box, [light - 0.25, light, light + 0.25])

    def _view(self, frame: Frame, box: Box) -> cf.Spectrum:
        window = Box.around(
            *box.centre, box.w * cf.GRID / self._columns, box.h * cf.GRID / self._rows
        )
        side = cf.GRID * CELL_PX
        edges = gradients(cut(frame.gray, [window], side, side))[0]
        planes = colours(frame, window, side // 2, side // 2)
        planes = np.concatenate([planes, self._palette.belonging(planes, self._camera.light)[None]])
        tints = cv2.resize(
            planes.reshape(-1, side // 2), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA
        )
        tints = (
            tints.reshape(4, cf.GRID, cf.GRID)
            * np.array([W_Y, W_UV, W_UV, W_P], np.float32)[:, None, None]
        )
        cells = np.concatenate([edges, tints])
        return cf.spectrum_of(cells - cells.mean(axis=(1, 2), keepdims=True))

    def _look(self, frame: Frame, box: Box, spread: float) -> _Find:
        view = self._view(frame, box)
        response = self._filter.respond(view)
        prior = np.exp(-0.5 * cf.OFFSETS**2 / (spread**2 * AREA_CELLS))
        row, column = np.unravel_index(
            np.argmax((response * prior * prior[:, None])[1:-1, 1:-1]), (len(prior) - 2,) * 2
        )
        row, column = row + 1, column + 1
        x = cf.OFFSETS[column] + _vertex(*response[row, column - 1 : column + 2]) / cf.FINE
        y = cf.OFFSETS[row] + _vertex(*response[row - 1 : row + 2, column]) / cf.FINE
        found = Box(
            float(box.x + x * box.w / self._columns),
            float(box.y + y * box.h / self._rows),
            box.w,
            box.h,
        )
        return _Find(found, float(response[row, column]) / self._usual, cf.recentred(view, x, y))

    def _candidates(self, frame: Frame) -> list[Box]:
        self._turn += 1
        box = self._box.scaled((1, 0.8, 1, 1.25)[self._turn % 4])
        chance = self._palette.belonging(
            colours(frame, Box(0, 0, frame.width, frame.height), 160, 120), self._camera.light
        )
        w, h = math.ceil(box.w * 160 / frame.width), math.ceil(box.h * 120 / frame.height)
        score = cv2.blur(chance, (w, h)) - cv2.blur(chance, (3 * w, 2 * h))
        boxes = []
        for _ in range(3):
            x, y = cv2.minMaxLoc(score)[3]
            score[max(y - h, 0) : y + h, max(x - 2 * w, 0) : x + 2 * w] = -1
            boxes.append(Box.around(x * frame.width / 160, y * frame.height / 120, box.w, box.h))
        return boxes


def _vertex(before: float, at: float, after: float) -> float:
    bend = 2 * at - before - after
    return min(max((after - before) / (2 * bend), -1), 1) if bend > 0 else 0.0


def warm() -> None:
    """Compile or load the kernels, so that the first lock does not wait for them."""
    pixels = np.random.default_rng(0).integers(0, 256, (96, 64), np.uint8)
    TargetLock(Frame(pixels, 0), Box(24, 16, 16, 32)).update(Frame(pixels, 10**8))
