"""Measures a pair of cameras from views of a chessboard, and keeps the result in a file."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import cv2
import msgspec
import numpy as np
from cv2.typing import MatLike

from haarrier.camera import calibration as single
from haarrier.camera.calibration import CalibrationError, Pattern, Points
from haarrier.camera.stereo.settings import MOST_BASELINE_M
from haarrier.core.durable import store
from haarrier.core.json_file import read_json
from haarrier.core.text import TextError

LEAST_BASELINE_M = 0.005  # two lenses cannot stand closer
MOST_OFF_CENTRE = 0.15  # of a picture's side, for a lens's axis
MOST_SLANT_DEG = 20.0  # of the line between the lenses, from the pictures' rows

# No camera comes near these bounds, and OpenCV's arithmetic stays finite within them.
Side = Annotated[int, msgspec.Meta(gt=0, le=65_535)]
Focal = Annotated[float, msgspec.Meta(ge=1, le=1e6)]
Number = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
Triple = tuple[Number, Number, Number]
View = tuple[Points, Points]
"""The board's corners in the left picture and in the right."""


class StereoEye(msgspec.Struct, frozen=True):
    """One camera's lens, in OpenCV's model, where the first pixel's centre is (0, 0)."""

    focal_px: tuple[Focal, Focal]
    centre_px: tuple[Number, Number]
    distortion: tuple[Number, ...]

    def __post_init__(self) -> None:
        if len(self.distortion) not in (4, 5, 8, 12, 14):
            raise ValueError("a lens has 4, 5, 8, 12 or 14 terms of distortion")


class StereoCalibration(msgspec.Struct, frozen=True):
    """Two lenses, and where one lies from the other."""

    size: tuple[Side, Side]
    left: StereoEye
    right: StereoEye
    rotation_rad: Triple
    translation_m: Triple
    """With the rotation, takes a point from the left camera's axes to the right camera's."""
    error_px: float
    version: Literal[1] = 1

    def __post_init__(self) -> None:
        if not -self.translation_m[0] > self.baseline_m * math.cos(math.radians(MOST_SLANT_DEG)):
            raise ValueError(
                "seen from behind, the second camera is not to the right of the first; "
                "swap them, or mount them side by side"
            )
        if not LEAST_BASELINE_M <= self.baseline_m <= MOST_BASELINE_M:
            raise ValueError(
                f"the lenses would be {self.baseline_m:.3g} m apart; check the unit of length"
            )

    @property
    def baseline_m(self) -> float:
        return math.hypot(*self.translation_m)

    @property
    def horizontal_fov_deg(self) -> float:
        return 2 * math.degrees(math.atan(self.size[0] / 2 / self.left.focal_px[0]))


def matched(left: Points, right: Points) -> View:
    """A board turned by half a turn looks the same, so each picture may count from either end."""
    alike = (left[-1] - left[0]) @ (right[-1] - right[0]) > 0
    return left, right if alike else right[::-1].copy()


def measure(
    views: Sequence[View], pattern: Pattern, square_m: float, size: tuple[int, int]
) -> StereoCalibration:
    lefts, rights = [view[0] for view in views], [view[1] for view in views]
    boards = [single.board_points(pattern) * np.float32(square_m)] * len(views)
    guesses: list[MatLike] = []
    for corners in lefts, rights:
        single.measure(corners, pattern, size)  # refuses views that do not fix a lens
        flags = cv2.CALIB_FIX_K3  # a third term runs wild beyond where the board was held
        guesses += cv2.calibrateCamera(boards, corners, size, np.eye(3), np.zeros(5), flags=flags)[
            1:3
        ]
    error_px, *lenses, rotation, translation, _, _ = cv2.stereoCalibrate(
        boards, lefts, rights, guesses[0], guesses[1], guesses[2], guesses[3], size,
        flags=flags | cv2.CALIB_USE_INTRINSIC_GUESS,
    )  # fmt: skip
    if not error_px <= single.MOST_ERROR_PX * max(size[0] / single.SEARCH_WIDTH_PX, 1):
        raise CalibrationError(
            f"The two cameras disagree by {error_px:.1f} pixels. Fix them rigidly together, hold "
            "the board still, and check that the pictures are in the same order."
        )
    left, right = (
        StereoEye(_numbers(matrix.diagonal()[:2]), _numbers(matrix[:2, 2]), _numbers(distortion))
        for matrix, distortion in (lenses[:2], lenses[2:])
    )
    turn, shift = _numbers(cv2.Rodrigues(rotation)[0]), _numbers(translation)
    try:
        return StereoCalibration(size, left, right, turn, shift, float(error_px))
    except ValueError as error:
        raise CalibrationError(f"No calibration: {error}.") from error


def _numbers(array: MatLike) -> Any:
    return tuple(array.ravel().tolist())


def write(calibration: StereoCalibration, path: Path) -> None:
    store(path, msgspec.json.format(msgspec.json.encode(calibration)).decode() + "\n")


def read(path: Path, size: tuple[int, int] | None = None) -> StereoCalibration:
    """Ours, OpenCV's or ROS's. One that states no size is taken to be for `size`, if that fits."""
    remedy = "Give stereo.calibration the file that `haarrier calibrate-stereo` wrote."
    try:
        if path.suffix.lower() in (".yml", ".yaml"):
            from haarrier.camera.stereo.yaml_calibration import read_yaml

            fields = read_yaml(path)
            fields["size"] = fields.get("size") or _size_round(fields["left"]["centre_px"], size)
        else:
            fields = read_json(path, dict)
        return msgspec.convert(fields, StereoCalibration, strict=False)  # which takes 640.0
    except OSError as error:
        raise CalibrationError(f"{path}: {error.strerror}. {remedy}") from error
    except TextError as error:
        raise CalibrationError(f"{error} {remedy}") from error
    except (msgspec.DecodeError, ValueError, OverflowError, RecursionError) as error:
        raise CalibrationError(f"{path} is no stereo calibration ({error}). {remedy}") from error


def _size_round(centre_px: Sequence[float], size: tuple[int, int] | None) -> Sequence[int]:
    if size and np.abs(np.divide(centre_px, size) - 0.5).max() > MOST_OFF_CENTRE:
        raise ValueError(
            f"it is not for pictures of {size[0]}x{size[1]}; add its image_width and image_height"
        )
    return size or [round(2 * middle) for middle in centre_px]
