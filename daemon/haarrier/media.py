"""Picture and video files, in and out."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from haarrier.errors import HaarrierError
from haarrier.frame import Frame, Image

ASSUMED_FPS = 30.0  # for a file that states no rate


class MediaError(HaarrierError):
    """A picture or video that cannot be read or written."""


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise MediaError(f"{path}: no such file. Check the name.")


@contextmanager
def _name(path: Path) -> Iterator[str]:
    """Absolute, so that FFmpeg does not take a name with a colon for a URL. OpenCV crashes on a
    name that holds undecodable bytes, so it is given a link to such a file."""
    if (name := str(path.absolute())).isprintable():
        yield name
        return
    with tempfile.TemporaryDirectory() as folder:
        link = Path(folder, "file" + path.suffix * path.suffix.isprintable())
        link.symlink_to(name)
        yield str(link)


def is_picture(path: Path) -> bool:
    """Judged by content, whatever the name says."""
    with _name(path) as name:
        return path.is_file() and bool(cv2.haveImageReader(name))


def read_picture(path: Path, *, gray: bool = False) -> Image:
    """8-bit BGR or grey, turned upright as its EXIF data says."""
    _require_file(path)
    try:
        with _name(path) as name:
            picture = cv2.imread(name, cv2.IMREAD_GRAYSCALE if gray else cv2.IMREAD_COLOR)
    except cv2.error as error:
        raise MediaError(f"{path}: too large to read ({error.err}). Scale it down.") from error
    if picture is None:
        raise MediaError(f"{path}: not a readable picture. Save it again as PNG or JPEG.")
    return np.asarray(picture, np.uint8)


def write_picture(path: Path, picture: Image) -> None:
    if not (path.suffix.isprintable() and cv2.haveImageWriter(path.suffix)):
        raise MediaError(f"{path}: not a picture's name. End it in .png or .jpg.")
    path.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())


class VideoReader:
    """The frames of a video file, each with its own time from the start."""

    def __init__(self, path: Path) -> None:
        _require_file(path)
        with _name(path) as name:
            self._video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
        # FFmpeg would play a text file, as pictures of a terminal.
        is_text = self._video.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi")
        if is_text or not self._video.grab():
            raise MediaError(f"{path}: not a readable video. Convert it to H.264 in MP4.")
        fps = self._video.get(cv2.CAP_PROP_FPS)
        self.fps = fps if 0 < fps < math.inf else ASSUMED_FPS
        self.width = int(self._video.get(cv2.CAP_PROP_FRAME_WIDTH))
        self.height = int(self._video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        if min(self.width, self.height) < 2:
            raise MediaError(f"{path}: only {self.width}x{self.height} pixels. Check the name.")
        self.frame_count = max(int(self._video.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
        """As the file states it, which may be 0 or wrong."""

    def pictures(self) -> Iterator[tuple[Image, int]]:
        """BGR pictures and their times in nanoseconds, which always advance. One pass only."""
        period_ns = round(1e9 / self.fps)
        time_ns = -period_ns
        more, bgr = self._video.retrieve()
        while more:
            stated_ns = round(self._video.get(cv2.CAP_PROP_POS_MSEC) * 1e6)
            time_ns = stated_ns if stated_ns > max(time_ns, 0) else time_ns + period_ns
            yield np.asarray(bgr, np.uint8), time_ns
            more, bgr = self._video.read()
        self._video.release()

    def __iter__(self) -> Iterator[Frame]:
        return (Frame.from_bgr(bgr, time_ns) for bgr, time_ns in self.pictures())


class VideoWriter:
    """MPEG-4 video, sized by the first picture written."""

    def __init__(self, path: Path, fps: float) -> None:
        self._path = path
        self._fps = fps
        self._video = cv2.VideoWriter()

    def write(self, bgr: Image) -> None:
        if not self._video.isOpened():
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            size = (bgr.shape[1], bgr.shape[0])
            with _name(self._path) as name:
                opened = self._video.open(name, cv2.CAP_FFMPEG, codec, self._fps, size)
            if not opened:
                raise MediaError(
                    f"{self._path}: cannot write video. Use a name ending in .mp4 or .avi, "
                    "in a folder that exists."
                )
        self._video.write(bgr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._video.release()
