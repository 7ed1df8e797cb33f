"""How the whole picture moved, and how its light changed, from one frame to the next."""

import cv2
import numpy as np

from haarrier.box import Box
from haarrier.frame import Frame
from haarrier.vision.lock.pixels import BLACK, DARK, Floats, cut

WIDTH, HEIGHT = 96, 64
MIN_AGREEMENT = 0.1  # of phase correlation: a lower peak is noise, as on a blank wall

_TAPER = np.sqrt(np.outer(np.hanning(HEIGHT), np.hanning(WIDTH))).astype(np.float32)


def _thumbnail(frame: Frame) -> Floats:
    fine = cut(frame.gray, [Box(0, 0, frame.width, frame.height)], 2 * WIDTH, 2 * HEIGHT)[0]
    small = cv2.resize(fine, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    return np.log(np.maximum(small - BLACK, 0) + DARK)


class CameraMotion:
    def __init__(self, frame: Frame) -> None:
        self._last = _thumbnail(frame)
        self.light = 0.0

    def shift(self, frame: Frame) -> tuple[float, float]:
        last, now = self._last, _thumbnail(frame)
        self._last = now
        (x, y), agreement = cv2.phaseCorrelate(
            (last - last.mean()) * _TAPER, (now - now.mean()) * _TAPER
        )
        if not agreement > MIN_AGREEMENT:
            x = y = 0.0
        self.light += float(now.mean() - last.mean())
        return x * frame.width / WIDTH, y * frame.height / HEIGHT
