"""Checks lines and a calibration, and turns ground points into a homography."""

import math
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier.core.traffic_messages import CountingSite
from haarrier.tracking.motion.registration import Matrix, moved
from haarrier.traffic.lines import Line, TrafficError, checked_lines

Array = NDArray[np.float64]

MAX_MISFIT = 0.1  # of the ground points' spread in the picture
MAX_POINTS = 24
MAX_NUMBER = 1e8  # beyond even a national grid's metres
POINT_ERROR_PX = 2.0
TIMED_S = 1.0  # on either side of a line, at the least
ROLL_RAD = 0.04  # how far from level a camera usually is
GRID_SQUARES = 6  # about so many across the ground points
LEAST_SQUARE_PX = 5.0  # the grid ends where its squares are smaller
MOST_GRID_STEPS = 40  # each way from the points


class GroundGrid(NamedTuple):
    """Squares on the road, to draw over the picture. They should follow its lane marks."""

    step_m: float
    segments: list[tuple[float, float, float, float]]
    """x1, y1, x2, y2 in pixels."""


def check_layout(layout: CountingSite, width: int, height: int) -> list[Line]:
    """Refuses what could not count or measure in a picture of this size."""
    lines = checked_lines(layout.lines, width, height)
    check_calibration(layout)
    if layout.ground_points:
        # Some may lie outside, once a drone has drifted. All do if they are another video's.
        x, y = np.mean(layout.ground_points, axis=0)[:2]
        if not (0 <= x <= width and 0 <= y <= height):
            raise TrafficError(
                f"The ground points lie outside the {width}x{height} picture. Give each as its "
                "pixel, and then its place in metres."
            )
    return lines


def check_calibration(layout: CountingSite) -> None:
    if layout.ground_points:
        ground_to_pixels(np.array(layout.ground_points, float))
    elif layout.line_gap_m and len(layout.lines) < 2:
        raise TrafficError("A gap between lines needs two lines. Give a second line.")


def ground_to_pixels(points: Array) -> Matrix:
    """From metres, counted from the points' mean place."""
    advice = "Give four or more, such as the corners of a stretch of lane, each with its own place."
    if len(points) < 4:
        raise TrafficError(f"Too few ground points. {advice}")
    if not (np.abs(points) < MAX_NUMBER).all():
        raise TrafficError("A ground point is out of range. Give it in pixels and metres.")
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
    return _levelled(np.asarray(matrix, float), places, pixels)


def _levelled(matrix: Matrix, places: Array, pixels: Array) -> Matrix:
    """Four points on one lane fit exactly whatever their slips, and two pixels can then tip the
    horizon far enough to spoil other lanes. So it is taken as level, unless they show otherwise.
    """
    overhead = 0.01 / np.ptp(pixels, axis=0).max()  # with less perspective, there is no horizon
    reach = np.append(np.abs(places).max(axis=0), 1)
    nudges = 1e-6 * np.eye(9)[:8].reshape(8, 3, 3) / reach
    nudges[:, :2] *= np.abs(pixels).max()
    for _ in range(8):  # Gauss-Newton
        tried = np.concatenate([matrix[None], matrix + nudges])
        rays = homogeneous(places) @ tried.transpose(0, 2, 1)
        misses = (rays[..., :2] / rays[..., 2:] - pixels).reshape(len(tried), -1) / POINT_ERROR_PX
        across, down = np.linalg.inv(tried)[:, 2, :2].T
        roll = across / (ROLL_RAD * np.abs(down) + overhead)
        errors = np.column_stack([misses, 3 * np.arctan(roll / 3)])
        step = np.linalg.lstsq((errors[1:] - errors[0]).T, -errors[0], rcond=None)[0]
        matrix = matrix + 0.5 * np.tensordot(step, nudges, 1)
    return matrix


def homogeneous(points: Array) -> Array:
    return np.concatenate([points, np.ones_like(points[..., :1])], axis=-1)


def speed_uncertainty(ground_points: Sequence[Sequence[float]], vehicles: Array) -> float:
    """The most that a slip of POINT_ERROR_PX in any one point would move the median speed, as a
    share of it. Each of the `vehicles` is the pixel of the road where it crossed, and its speed.
    """
    points = np.array(ground_points, float)
    matrix, places = ground_to_pixels(points), points[:, 2:] - points[:, 2:].mean(axis=0)
    across_m, along_m = moved(np.linalg.inv(matrix), vehicles[:, :2]).T
    # Each is timed from the line for as far as it goes, within the points if it is among them.
    reach_m = np.maximum(vehicles[:, 2] * TIMED_S, 1)
    low_m, high_m = np.minimum(along_m, places[:, 1].min()), np.maximum(along_m, places[:, 1].max())
    ends_m = np.clip([along_m - reach_m, along_m + reach_m], low_m, high_m)
    ends = [moved(matrix, np.column_stack([across_m, end_m])) for end_m in ends_m]
    changes = []
    for point, axis, way in product(range(len(points)), (0, 1), (-1, 1)):
        slipped = points.copy()
        slipped[point, axis] += way * POINT_ERROR_PX
        try:
            to_ground = np.linalg.inv(ground_to_pixels(slipped))
        except TrafficError:  # so near to no calibration at all
            return 1.0
        lengths_m = np.linalg.norm(moved(to_ground, ends[1]) - moved(to_ground, ends[0]), axis=1)
        changes.append(abs(np.median(lengths_m / np.ptp(ends_m, axis=0)) - 1))
    return float(max(changes))


def ground_grid(ground_points: Sequence[Sequence[float]], width: int, height: int) -> GroundGrid:
    """The grid of a calibration, through its first point. A square is as wide as the nearest two
    points are apart across the road, if that suits, so that its sides lie on the lane marks."""
    points = np.array(ground_points, float)
    matrix, places = ground_to_pixels(points), points[:, 2:] - points[:, 2:].mean(axis=0)
    widths_m = np.diff(np.unique(points[:, 2].round(2)))
    step_m = float(np.ptp(places, axis=0).max()) / GRID_SQUARES
    if len(widths_m) and widths_m.min() > step_m / 4:
        step_m = widths_m.min() / math.ceil(widths_m.min() / step_m / 2)
    step_m = float(f"{step_m:.3g}")
    steps = step_m * np.arange(-MOST_GRID_STEPS, MOST_GRID_STEPS + 1)
    rays = homogeneous(np.dstack(np.meshgrid(steps, steps)) + places[0]) @ matrix.T
    corners = rays[..., :2] / np.where(rays[..., 2:] > 1e-2, rays[..., 2:], np.nan)
    sides = np.minimum(*(np.linalg.norm(np.gradient(corners, axis=n), axis=-1) for n in (0, 1)))
    corners[sides < LEAST_SQUARE_PX * max(width, height) / 640] = np.nan
    ends = [np.dstack([n[:-1], n[1:]]).reshape(-1, 4) for n in (corners, corners.swapaxes(0, 1))]
    clipped = (_clipped(n, width, height) for n in np.vstack(ends) if np.isfinite(n).all())
    return GroundGrid(step_m, [segment for segment in clipped if segment])


def _clipped(ends: Array, width: int, height: int) -> tuple[float, float, float, float] | None:
    fine = 16  # OpenCV clips whole numbers
    x1, y1, x2, y2 = np.clip(ends * fine, -1e9, 1e9).round().astype(int).tolist()
    inside, start, stop = cv2.clipLine((0, 0, width * fine, height * fine), (x1, y1), (x2, y2))
    return (start[0] / fine, start[1] / fine, stop[0] / fine, stop[1] / fine) if inside else None


def _spread(points: Array) -> bool:
    """Whether some four of them have no three in line."""
    fours = points[np.array(list(combinations(range(len(points)), 4)))]
    a, b, c = (fours[:, corners] for corners in np.transpose(list(combinations(range(4), 3))))
    areas = np.abs(np.linalg.det(np.stack([b - a, c - a], axis=-1)))
    return bool((areas > 1e-3 * np.ptp(points, axis=0).prod()).all(axis=1).any())
