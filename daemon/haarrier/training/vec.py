"""The `.vec` sample files of opencv_createsamples.

Little-endian: the count of samples and the pixels in each (32 bits apiece), four unused bytes,
then for each sample one unused byte and its pixels as 16-bit numbers. The file does not say how
those pixels divide into rows.
"""

import logging
import struct
from pathlib import Path

import numpy as np

from haarrier.frame import Image
from haarrier.training.errors import TrainingError
from haarrier.training.recipe import MAX_SIDE_PX, MIN_SIDE_PX

log = logging.getLogger(__name__)

HEADER = struct.Struct("<ii4x")
SAMPLES_TO_JUDGE_WIDTH = 200
SQUARE_ADVANTAGE = 0.9  # most windows are square, so another shape must fit clearly better


def is_vec(path: Path) -> bool:
    return path.suffix.lower() == ".vec" and not path.is_dir()


def read_vec(path: Path, size: tuple[int, int] | None = None) -> Image:
    """Samples by rows by columns. Unless `size` fits the file, the pixels tell the shape."""
    content = path.read_bytes()
    count, area = HEADER.unpack_from(content) if len(content) >= HEADER.size else (0, 0)
    sides = range(MIN_SIDE_PX, MAX_SIDE_PX + 1)
    widths = [width for width in sides if area % width == 0 and area // width in sides]
    present = min(count, (len(content) - HEADER.size) // (1 + 2 * area))
    if not widths or present < 1:
        raise TrainingError(
            f"{path}: not a .vec file with samples of {MIN_SIDE_PX} to {MAX_SIDE_PX} pixels a "
            "side. Make it again with `haarrier samples vec`, or give the pictures themselves."
        )
    if present < count:
        log.warning("%s is cut short: it holds %d of its %d samples.", path, present, count)
    pixels = np.frombuffer(content, _record(area), present, HEADER.size)["pixels"].astype(np.uint8)
    width = size[0] if size and size[0] * size[1] == area else _likeliest_width(pixels, widths)
    return pixels.reshape(present, -1, width)


def write_vec(path: Path, windows: Image) -> None:
    count, height, width = windows.shape
    records = np.zeros(count, _record(width * height))
    records["pixels"] = windows.reshape(count, width * height)
    path.write_bytes(HEADER.pack(count, width * height) + records.tobytes())


def _record(area: int) -> np.dtype[np.void]:
    return np.dtype([("unused", "u1"), ("pixels", "<i2", area)])


def _likeliest_width(pixels: Image, widths: list[int]) -> int:
    """At the true width, each pixel is most like the one below it."""
    some = pixels[:SAMPLES_TO_JUDGE_WIDTH].astype(np.float32)

    def roughness(width: int) -> float:
        mean_step = float(np.abs(some[:, width:] - some[:, :-width]).mean()) + 1
        return mean_step * (SQUARE_ADVANTAGE if width**2 == some.shape[1] else 1)

    return min(widths, key=roughness)
