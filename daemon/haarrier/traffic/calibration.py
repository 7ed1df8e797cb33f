"""Checks a calibration, and turns ground points into a homography."""

from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.traffic.lines import TrafficError
from haarrier.traffic.registration import Matrix, moved
from haarrier.traffic.settings import TrafficSettings

Array = NDArray[np.float64]

MAX_MISFIT = 0.1  # of the ground points' spread in the picture
MAX_POINTS = 24


def check_calibration(settings: TrafficSettings) -> None:
    if settings.ground_points:
        ground_to_pixels(np.array(settings.ground_points, float))
    elif settings.line_gap_m and len(settings.lines) < 2:
        raise TrafficError("A gap between lines needs two lines. Give a second line.")


def ground_to_pixels(points: Array) -> Matrix:
    advice = "Give four or more, such as the corners of a stretch of lane, each with its own place."
    if len(points) < 4 or not np.isfinite(points).all():
        raise TrafficError(f"Too few ground points. {advice}")
    if len(points) > MAX_POINTS:
        raise TrafficError(f"Too many ground points. Give at most {MAX_POINTS}.")
    pixels, places = points[:, :2], points[:, 2:] - points[:, 2:].mean(axis=0)
    matrix, _ = cv2.findHomography(places, pixels)
    if matrix is None or not (_spread(pixels) and _spread(places)):
        raise TrafficError(f"The ground points lie along one line. {advice}")
    depths = places @ matrix[2, :2] + matrix[2, 2]
    misfit = np.abs(moved(matrix, places) - pixels).max() / np.ptp(pixels, axis=0).max()
    if depths.min() <= 0 or misfit > MAX_MISFIT:
        raise TrafficError(f"No flat road fits the ground points; two may be swapped. {advice}")
    return np.asarray(matrix, float)


def _spread(points: Array) -> bool:
    """Whether some four of them have no three in line."""
    flat = 1e-3 * np.ptp(points, axis=0).prod()
    return any(
        all(abs(np.linalg.det([b - a, c - a])) > flat for a, b, c in combinations(four, 3))
        for four in combinations(points, 4)
    )
