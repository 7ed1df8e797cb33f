"""One picture from a camera or a file."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.core.box import Box

Image = NDArray[np.uint8]

BLACK = 16.0  # of video-range brightness
NEUTRAL = 128.0  # of U and V


@dataclass(frozen=True, slots=True)
class Frame:
    """Planar YUV420 pixels and the time of their exposure.

    `i420` is contiguous, with height * 3 / 2 rows: brightness, then U and V at half the size each
    way. Width and height are even. The time is monotonic, or counts from the start of a file.
    """

    i420: Image
    captured_ns: int

    @classmethod
    def from_bgr(cls, bgr: Image, captured_ns: int) -> Self:
        """An odd last row or column is dropped."""
        even = bgr[: bgr.shape[0] & ~1, : bgr.shape[1] & ~1]
        return cls(np.asarray(cv2.cvtColor(even, cv2.COLOR_BGR2YUV_I420), np.uint8), captured_ns)

    @property
    def width(self) -> int:
        return int(self.i420.shape[1])

    @property
    def height(self) -> int:
        return int(self.i420.shape[0]) * 2 // 3

    @property
    def time_s(self) -> float:
        return self.captured_ns / 1e9

    @property
    def gray(self) -> Image:
        return self.i420[: self.height]

    @property
    def chroma(self) -> Image:
        """U and V, as a view of shape (2, height / 2, width / 2)."""
        return self.i420[self.height :].reshape(2, self.height // 2, self.width // 2)

    def part(self, region: Box) -> tuple["Frame", tuple[int, int]]:
        """A copy of the pixels that hold `region`, at least 2x2, and their top left corner."""
        left = min(max(int(region.x) // 2, 0), self.width // 2 - 1)
        top = min(max(int(region.y) // 2, 0), self.height // 2 - 1)
        right = max(int(region.x + region.w) // 2, left) + 1
        bottom = max(int(region.y + region.h) // 2, top) + 1
        gray = self.gray[2 * top : 2 * bottom, 2 * left : 2 * right]
        i420 = np.concatenate([gray, self.chroma[:, top:bottom, left:right]], axis=None)
        return Frame(i420.reshape(-1, gray.shape[1]), self.captured_ns), (2 * left, 2 * top)

    def to_bgr(self) -> Image:
        return np.asarray(cv2.cvtColor(self.i420, cv2.COLOR_YUV2BGR_I420), np.uint8)
