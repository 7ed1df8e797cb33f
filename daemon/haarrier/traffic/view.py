"""The part of the picture near the lines, small and held still."""

import math
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.box import Box
from haarrier.frame import Frame, Image
from haarrier.traffic.lines import Line
from haarrier.traffic.registration import Matrix, halved, moved, scaling

PIXELS_PER_LINE = 56_000  # leaves a car about 25 pixels wide on a line across eight lanes
MAX_PIXELS = 160_000
OUTSIDE = 0  # the brightness given to ground that has drifted out of the frame
MAX_BEND_PX = 0.3  # less perspective than this is left out
_DARKEST = np.array([[OUTSIDE + 1.0]])
_STILL, _HALF, _DOUBLE = np.eye(3), scaling(0.5, 0.5), scaling(2, 2)


@dataclass(frozen=True, slots=True)
class Picture:
    """Brightness, and colour at half the size each way."""

    y: Image
    u: Image
    v: Image
    time_s: float


class View:
    """Cuts one region of the first frame's ground out of every frame."""

    def __init__(self, region: Box, pixels: float) -> None:
        """The region's corners are on even pixels."""
        self.region = region
        scale = min(math.sqrt(pixels / region.area), 1.0)
        self.size = (max(int(region.w * scale) & ~1, 2), max(int(region.h * scale) & ~1, 2))
        self._scales = (self.size[0] / region.w, self.size[1] / region.h)
        shift = np.array([[1, 0, region.x], [0, 1, region.y], [0, 0, 1]])
        self.to_frame: Matrix = shift @ np.linalg.inv(scaling(*self._scales))
        self._halvings = int(math.log2(1 / scale) + 0.4)

    @classmethod
    def round_lines(cls, lines: list[Line], width: int, height: int) -> Self:
        """A longer line means larger vehicles, which need more room on either side."""
        xs, ys, areas = [], [], []
        for line in lines:
            reach_x, reach_y = (
                min(max(line.length, 0.15 * side), 0.4 * side) * max(abs(part), 0.4)
                for side, part in zip((width, height), line.normal, strict=True)
            )
            xs += [
                max(min(line.x1, line.x2) - reach_x, 0),
                min(max(line.x1, line.x2) + reach_x, width),
            ]
            ys += [
                max(min(line.y1, line.y2) - reach_y, 0),
                min(max(line.y1, line.y2) + reach_y, height),
            ]
            areas.append((xs[-1] - xs[-2]) * (ys[-1] - ys[-2]))
        left, top, right, bottom = (int(side) & ~1 for side in (min(xs), min(ys), max(xs), max(ys)))
        region = Box(left, top, right - left, bottom - top)
        return cls(region, min(PIXELS_PER_LINE * region.area / min(areas), MAX_PIXELS))

    def line(self, line: Line) -> Line:
        """A line of the first frame, in the view's pixels."""
        x, y = self.region.x, self.region.y
        ends = (line.x1 - x, line.y1 - y, line.x2 - x, line.y2 - y)
        return Line(line.name, *(end * k for end, k in zip(ends, self._scales * 2, strict=True)))

    def distances(self, lines: list[Line]) -> NDArray[np.float32]:
        """Each pixel's distance from the given lines of the view, or from the road between them."""
        ends = np.array([[(line.x1, line.y1), (line.x2, line.y2)] for line in lines], np.int32)
        outside = np.ones(self.size[::-1], np.uint8)
        cv2.fillConvexPoly(outside, cv2.convexHull(ends.reshape(-1, 2)), 0)
        return np.asarray(cv2.distanceTransform(outside, cv2.DIST_L2, 3), np.float32)

    def frame_box(self, box: Box) -> Box:
        """A box of the view, in the first frame's pixels."""
        x, y, w, h = (part / k for part, k in zip(box, self._scales * 2, strict=True))
        return Box(x + self.region.x, y + self.region.y, w, h)

    def cut(self, frame: Frame, pose: Matrix | None = None) -> Picture:
        """`pose` leads from the first frame's pixels to this frame's."""
        half = (self.size[0] // 2, self.size[1] // 2)
        if pose is None or np.array_equal(pose, _STILL):
            x, y, w, h = self.region.rounded()
            gray = self._resized(frame.gray[y : y + h, x : x + w], self.size)
            chroma = frame.chroma[:, y // 2 : (y + h) // 2, x // 2 : (x + w) // 2]
            u, v = (self._resized(plane, half) for plane in chroma)
            return Picture(np.asarray(cv2.max(gray, _DARKEST)), u, v, frame.time_s)
        to_frame = pose @ self.to_frame
        to_chroma = _HALF @ to_frame @ _DOUBLE
        gray = np.asarray(cv2.max(self._warped(frame.gray, to_frame, self.size), _DARKEST))
        u, v = (self._warped(plane, to_chroma, half) for plane in frame.chroma)
        right, bottom = frame.width - 0.5, frame.height - 0.5
        corners = np.array([(-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)])
        outline = moved(np.linalg.inv(to_frame), corners).round().astype(np.int32)
        gray &= np.asarray(cv2.fillConvexPoly(np.zeros_like(gray), outline, 255), np.uint8)
        return Picture(gray, u, v, frame.time_s)

    def _resized(self, plane: Image, size: tuple[int, int]) -> Image:
        for _ in range(self._halvings):
            plane = halved(plane)
        return np.asarray(cv2.resize(plane, size))

    def _warped(self, plane: Image, to_plane: Matrix, size: tuple[int, int]) -> Image:
        for _ in range(self._halvings):
            plane, to_plane = halved(plane), _HALF @ to_plane
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        corners = np.array([(0, 0), (size[0], 0), (0, size[1]), size], np.float32)
        places = moved(to_plane, corners)
        if np.abs(places[0] + places[3] - places[1] - places[2]).max() > MAX_BEND_PX:
            warp, matrix = cv2.warpPerspective, to_plane
        else:  # twice as quick
            warp, matrix = (
                cv2.warpAffine,
                np.asarray(cv2.getAffineTransform(corners[:3], places[:3]), float),
            )
        return np.asarray(warp(plane, matrix, size, None, flags, cv2.BORDER_REPLICATE))
