"""A part of a picture, brought to a chosen size."""

import math

import cv2
import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Image

MAX_OVERSAMPLING = 4  # bounds the cost, however large the part
MAX_GAIN = 3.0  # more than this only brings up noise


class Patch:
    """A part of a picture, resampled.

    `region` of `gray` in `pixels`, `width` wide. Past the picture's edge, the edge repeats.
    """

    def __init__(self, gray: Image, region: Box, width: int) -> None:
        self._region = region
        self._step = region.w / width
        height = max(round(region.h / self._step), 1)
        over = min(math.ceil(self._step / 1.5), MAX_OVERSAMPLING)
        step = self._step / over
        to_picture = [[step, 0, region.x + (step - 1) / 2], [0, step, region.y + (step - 1) / 2]]
        fine = cv2.warpAffine(
            gray,
            np.array(to_picture),
            (width * over, height * over),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        pixels = cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA)
        self.pixels = stretched(np.asarray(pixels, np.uint8))

    def to_picture(self, box: Box) -> Box:
        x, y, w, h = (float(side) * self._step for side in box)
        return Box(self._region.x + x, self._region.y + y, w, h)


def stretched(gray: Image) -> Image:
    """A copy over the whole range of greys, since a cascade passes over windows of low contrast."""
    darkest, brightest = cv2.minMaxLoc(gray)[:2]
    gain = min(255 / max(brightest - darkest, 1), MAX_GAIN)
    return np.asarray(cv2.convertScaleAbs(gray, alpha=gain, beta=-darkest * gain), np.uint8)


def within(box: Box, picture: Image) -> Box:
    """In whole pixels, and cut to the picture."""
    x, y, w, h = box.rounded()
    left, top = max(x, 0), max(y, 0)
    return Box(left, top, min(x + w, picture.shape[1]) - left, min(y + h, picture.shape[0]) - top)


def gray_of(bgr: Image) -> Image:
    return np.asarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), np.uint8)
