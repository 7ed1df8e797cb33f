"""Where the first frame's ground is in each later frame."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.core.frame import Image

Matrix = NDArray[np.float64]
Points = NDArray[np.float32]

SIDE_PX = 320  # the longer side of the picture that landmarks are followed in
GRID = (8, 6)  # one landmark a cell, so that neither a caption nor a lorry holds a majority
WINDOW_PX = 13
MIN_LANDMARKS = 8
MIN_CORNER = 2e-4  # OpenCV's smaller eigenvalue; below this a cell is bare road or sky
AGREE_PX = 1.0  # a landmark further than this from the common motion is on something that moves
STILL_PX = 0.15  # less than this is noise
JITTER_PX = 0.7  # and the road's model copes with less than this
LEAST_CALM, MOST_CALM = 0.24, 0.9  # the change in a glance that is put down to those
RECHECK_S = 1.0  # a still camera is measured this often all the same
MIN_SPREAD = 0.25  # of the picture; landmarks that agree in a smaller patch may be on one vehicle
LOST_S = 2.0  # without a fix for this long, the present view is taken as the old one


def moved(matrix: NDArray[Any], points: NDArray[np.floating]) -> Points:
    """N x 2 points through a homography."""
    return np.asarray(cv2.perspectiveTransform(points[None], matrix)[0], np.float32)


def scaling(factor_x: float, factor_y: float) -> Matrix:
    """What `cv2.resize` does to the coordinates of pixel centres."""
    return np.array(
        [[factor_x, 0, (factor_x - 1) / 2], [0, factor_y, (factor_y - 1) / 2], [0, 0, 1]]
    )


def halved(picture: Image) -> Image:
    """Exact halving is OpenCV's only quick way to shrink without aliasing."""
    even = picture[: picture.shape[0] & ~1, : picture.shape[1] & ~1]
    return np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


def _landmarks(small: Image) -> Points:
    margin = WINDOW_PX // 2
    strength = cv2.cornerMinEigenVal(small, 7)[margin:-margin, margin:-margin]
    height, width = strength.shape[0] // GRID[1], strength.shape[1] // GRID[0]
    found = []
    for row, column in np.ndindex(GRID[1], GRID[0]):
        top, left = row * height, column * width
        _, best, _, (x, y) = cv2.minMaxLoc(strength[top : top + height, left : left + width])
        if best > MIN_CORNER:
            found.append((left + x + margin, top + y + margin))
    return np.array(found, np.float32).reshape(-1, 2)


class Registration:
    """An image registration, which aligns each frame with the first.

    Follows landmarks from a key frame, so that error does not build up from frame to frame.

    A glance at a few hundred edge pixels shows whether the camera has moved at all. That is all
    that a fixed camera pays on most frames.
    """

    def __init__(self, first: Image, time_s: float, pose: Matrix | None = None) -> None:
        """`pose` leads to `first` from an earlier picture, which then counts as the first."""
        self.matrix: Matrix = np.eye(3) if pose is None else pose
        """From the first frame's pixels to the newest frame's. Replaced, never changed."""
        height, width = first.shape
        self._halvings = max(int(np.log2(max(width, height) / SIDE_PX) + 0.4), 0)
        self._to_small = scaling(0.5**self._halvings, 0.5**self._halvings)
        self._corners = np.array([(0, 0), (width, 0), (0, height), (width, height)], np.float32)
        # The same, between the small pictures.
        self._pose: Matrix = self._to_small @ self.matrix @ np.linalg.inv(self._to_small)
        self._calm = LEAST_CALM
        self._fixed_s = self._measured_s = time_s
        self._take_key(self._shrunk(first), time_s)
        self._take_glance(first)

    def update(self, gray: Image, time_s: float) -> None:
        change = self._change(gray)
        if time_s - self._measured_s < RECHECK_S and change < self._calm:
            return
        self._measured_s = time_s
        small = self._shrunk(gray)
        pose, agreeing = self._measure(small)
        if pose is not None:
            self._fixed_s = time_s
            corners = moved(self._to_small, self._corners)
            shift_px = np.hypot(*(moved(pose, corners) - moved(self._pose, corners)).T).mean()
            # A change that proves to be only jitter is passed over next time.
            calm = min(max(self._calm, 1.2 * change), MOST_CALM)
            self._calm = calm if shift_px < JITTER_PX else LEAST_CALM
            if shift_px > STILL_PX:
                self._pose = pose
                self.matrix = np.linalg.inv(self._to_small) @ pose @ self._to_small
            if agreeing > 0.5:
                self._key_good_s = time_s
            elif time_s - self._key_good_s > LOST_S:  # the light or the view has changed
                self._take_key(small, time_s)
        elif time_s - self._fixed_s > LOST_S:
            self._fixed_s = time_s
            self._take_key(small, time_s)
        self._take_glance(gray)

    def _shrunk(self, gray: Image) -> Image:
        for _ in range(self._halvings):
            gray = halved(gray)
        return gray

    def _take_key(self, small: Image, time_s: float) -> None:
        self._key, self._key_good_s, self._key_pose = small.copy(), time_s, self._pose
        self._points = _landmarks(small)
        self._key_level = _levels(small, self._points)

    def _measure(self, small: Image) -> tuple[Matrix | None, float]:
        """The new pose, and the share of landmarks that agree with it."""
        if len(self._points) < MIN_LANDMARKS:
            return None, 0.0
        # Undo the known motion and exposure first: Lucas-Kanade models neither turning nor gain.
        known = self._pose @ np.linalg.inv(self._key_pose)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        size = small.shape[::-1]
        aligned = small
        if self._pose is not self._key_pose:
            warped = cv2.warpPerspective(small, known, size, None, flags, cv2.BORDER_REPLICATE)
            aligned = np.asarray(warped, np.uint8)
        gain = float(np.median(self._key_level / _levels(aligned, self._points)))
        found, status, _ = cv2.calcOpticalFlowPyrLK(
            self._key,
            cv2.convertScaleAbs(aligned, alpha=gain),
            self._points,
            self._points.copy(),
            winSize=(WINDOW_PX, WINDOW_PX),
            maxLevel=2,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03),
        )
        before, after = self._points[status.ravel() == 1], found[status.ravel() == 1]
        if len(before) < MIN_LANDMARKS:
            return None, 0.0
        rigid, inliers = cv2.estimateAffinePartial2D(before, after, None, cv2.RANSAC, AGREE_PX, 100)
        agree = inliers.ravel() == 1
        if rigid is None or agree.sum() < max(MIN_LANDMARKS, len(self._points) / 4):
            return None, 0.0
        spread = cv2.contourArea(cv2.convexHull(before[agree]))
        if spread < MIN_SPREAD * small.size:
            return None, 0.0
        # The corners, moved rigidly, keep the perspective terms sane where landmarks are few.
        corners = moved(self._to_small, self._corners)
        whole = moved(known, after[agree])
        rigid, _ = cv2.estimateAffinePartial2D(before[agree], whole, None, cv2.LMEDS)
        motion, _ = cv2.findHomography(
            np.vstack([before[agree], corners]),
            np.vstack([whole, cv2.transform(corners[None], rigid)[0]]),
        )
        if motion is None:
            return None, 0.0
        return np.asarray(motion @ self._key_pose), float(agree.sum() / len(self._points))

    def _take_glance(self, gray: Image) -> None:
        """Remembers the pixels round each landmark."""
        to_frame = self.matrix @ np.linalg.inv(self._key_pose @ self._to_small)
        points = moved(to_frame, self._points) if len(self._points) else self._corners
        around = (np.mgrid[-3:4, -3:4].reshape(2, 1, -1) << self._halvings) + points.T[..., None]
        columns = around[0].astype(np.intp).clip(0, gray.shape[1] - 1)
        rows = around[1].astype(np.intp).clip(0, gray.shape[0] - 1)
        self._glance_at = rows * gray.shape[1] + columns
        self._glance = gray.take(self._glance_at).astype(np.float32)
        self._contrast = np.abs(np.diff(self._glance)).sum(axis=1) + 1

    def _change(self, gray: Image) -> float:
        """The usual patch's, against its contrast: roughly the shift in pixels."""
        changes = np.abs(gray.take(self._glance_at) - self._glance).sum(axis=1) / self._contrast
        return float(np.sort(changes)[len(changes) // 2])


def _levels(picture: NDArray[np.generic], points: Points) -> NDArray[np.float32]:
    columns, rows = points.astype(np.intp).T
    reach = np.arange(-4, 5, 2)
    patches = picture[rows[:, None, None] + reach[:, None], columns[:, None, None] + reach]
    return np.asarray(patches.mean(axis=(1, 2)) + 1, np.float32)
