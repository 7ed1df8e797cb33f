"""Stereo calibrations as OpenCV's and ROS's tools save them. A ValueError's text is the cause."""

import re
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml
from numpy.typing import NDArray

from haarrier.core.text import read_text

Table = dict[str, Any]

_PAIRS = ("left", "right"), ("intrinsics", "extrinsics")
_MOST_BYTES = 200_000
# As OpenCV's sample names them, and as its documentation does.
_MATRICES, _DISTORTIONS = ("m", "k", "cameramatrix"), ("d", "distcoeffs")


def read_yaml(path: Path) -> Table:
    """The fields of a `StereoCalibration`, from either file of a pair, or from one that has all."""
    table = _table(path)
    if "projection_matrix" in table:
        return _of_ros(*(_table(name) for name in _pair(path)))
    if not ({"r", "t"} <= table.keys() and any(f"{name}1" in table for name in _MATRICES)):
        first, second = map(_table, _pair(path))
        table = first | second
    return _of_opencv(table)


def _table(path: Path) -> Table:
    # OpenCV's directive is not YAML. This loader takes any tag, and makes only lists and strings.
    text = read_text(path, _MOST_BYTES)
    try:
        table = yaml.load(re.sub(r"(?m)^%YAML.*", "", text), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(
            " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        ) from error
    if not isinstance(table, dict):
        raise ValueError("it names no matrices")
    return {name.lower(): value for name, value in table.items()}


def _pair(path: Path) -> list[Path]:
    for words in _PAIRS:
        if re.search(either := "|".join(words), path.name, re.IGNORECASE):
            wanted = [re.sub(either, word, path.name.lower()) for word in words]
            there = {other.name.lower(): other for other in path.parent.iterdir()}
            if missing := [name for name in wanted if name not in there]:
                raise ValueError(f"it is half of one, and {missing[0]} is not beside it")
            return [there[name] for name in wanted]
    raise ValueError(
        "it holds no pair of cameras. Name the two halves left and right, or intrinsics and "
        "extrinsics"
    )


def _numbers(table: Table, *names: str) -> NDArray[np.float64]:
    value = next((table[name] for name in names if name in table), None)
    value = value.get("data") if isinstance(value, dict) else value
    words = value if isinstance(value, list) else [value]
    if not all(isinstance(word, str) for word in words):
        raise ValueError(f"it has no numbers under {names[0]}")
    if not np.isfinite(numbers := np.array(words, np.float64)).all():
        raise ValueError(f"a number under {names[0]} is not finite")
    return numbers


def _eye(matrix: NDArray[np.float64], distortion: NDArray[np.float64]) -> Table:
    matrix = matrix.reshape(3, 3)
    return {
        "focal_px": matrix.diagonal()[:2].tolist(),
        "centre_px": matrix[:2, 2].tolist(),
        "distortion": distortion.tolist(),
    }


def _fields(table: Table, eyes: list[Table], rotation: Any, translation_m: Any) -> Table:
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.01):
        raise ValueError("its rotation is not one")
    fields = {"left": eyes[0], "right": eyes[1], "translation_m": translation_m.tolist()}
    fields |= {"rotation_rad": cv2.Rodrigues(rotation)[0].ravel().tolist(), "error_px": 0.0}
    if "image_width" in table:
        fields["size"] = [_numbers(table, f"image_{side}").item() for side in ("width", "height")]
    return fields


def _of_opencv(table: Table) -> Table:
    eyes = [
        _eye(*(_numbers(table, *(n + side for n in names)) for names in (_MATRICES, _DISTORTIONS)))
        for side in "12"
    ]
    return _fields(table, eyes, _numbers(table, "r").reshape(3, 3), _numbers(table, "t"))


def _of_ros(*cameras: Table) -> Table:
    """sensor_msgs/CameraInfo gives each camera's turn to the rectified pair's axes, and in the
    right one's projection the baseline times the focal length."""
    if any(camera.get("distortion_model") == "equidistant" for camera in cameras):
        raise ValueError("its lenses are fisheyes; calibrate with the pinhole model")
    eyes = [
        _eye(_numbers(camera, "camera_matrix"), _numbers(camera, "distortion_coefficients"))
        for camera in cameras
    ]
    left, right = (_numbers(camera, "rectification_matrix").reshape(3, 3) for camera in cameras)
    projection = _numbers(cameras[1], "projection_matrix").reshape(3, 4)
    shift_m = np.linalg.solve(projection[:, :3], projection[:, 3])
    return _fields(cameras[0], eyes, right.T @ left, right.T @ shift_m)
