"""Video files, in and out."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from haarrier import MOST_PIXELS
from haarrier.frame import Frame, Image
from haarrier.media.files import (
    MediaError,
    check_output,
    head_of,
    opencv_name,
    too_large,
)
from haarrier.media.wholeness import ends_blank, is_cut

ASSUMED_FPS = 30.0  # for a file that states no rate
HELD_FRAMES = 8  # a decoder that reorders frames can put their times out by nearly so many
DAMAGED_FRAMES = 2000  # how far past a frame that fails to look for one that does not


class CutShortError(MediaError):
    """Raised after the last good frame of a video that should have had more."""


class VideoReader:
    """The frames of a video file, upright, each with its own time from the start."""

    def __init__(self, path: Path) -> None:
        self._path, self._head = path, head_of(path)
        with opencv_name(path) as name:
            self._video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
        self._video.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # off unless asked in OpenCV 4.11
        self.width = int(self._video.get(cv2.CAP_PROP_FRAME_WIDTH))
        self.height = int(self._video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        if self.width * self.height > MOST_PIXELS:
            raise too_large(path)
        # FFmpeg would play a text file, as pictures of a terminal.
        is_text = self._video.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi")
        if is_text or not self._video.grab():
            if is_cut(path):
                raise MediaError(
                    f"{path}: not a readable video, since it is cut off. Copy it again, or put "
                    "the card back in the camera, which may repair it."
                )
            raise MediaError(f"{path}: not a readable video or picture. Convert it to MP4 or JPEG.")
        if min(self.width, self.height) < 2:
            raise MediaError(f"{path}: only {self.width}x{self.height} pixels. Check the name.")
        fps = self._video.get(cv2.CAP_PROP_FPS)
        self.fps = fps if 0 < fps < math.inf else ASSUMED_FPS
        self.frame_count = max(int(self._video.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
        """As the file states it, which may be 0 or wrong."""

    def pictures(self, most_hz: float = math.inf) -> Iterator[tuple[Image, int]]:
        """BGR pictures and their times in nanoseconds, which always advance. One pass only.

        A frame that comes sooner than `most_hz` allows is passed over, which costs less.
        """
        period_ns = round(1e9 / self.fps)
        time_ns, due_ns, more = -period_ns, 0.0, True
        while more:
            stated_ns = round(self._video.get(cv2.CAP_PROP_POS_MSEC) * 1e6)
            time_ns = stated_ns if stated_ns > max(time_ns, 0) else time_ns + period_ns
            if time_ns >= due_ns:
                if (bgr := self._video.retrieve()[1]) is None:
                    break
                due_ns = time_ns + 1e9 / most_hz
                yield np.asarray(bgr, np.uint8), time_ns
            more = self._video.grab()
        broken = more or self._stopped_early(time_ns / 1e9)
        self._video.release()
        if broken:
            raise CutShortError(
                f"{self._path}: cut off or damaged; only {(time_ns + period_ns) / 1e9:.1f} s of it "
                "could be read. Copy it again, or save what is left with `ffmpeg -i OLD NEW.mp4`."
            )

    def frames(self, most_hz: float = math.inf) -> Iterator[Frame]:
        return (Frame.from_bgr(bgr, time_ns) for bgr, time_ns in self.pictures(most_hz))

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def _stopped_early(self, last_s: float) -> bool:
        """OpenCV reports a bad frame as it does the end. Nor does the stated count tell: a whole
        file falls short of it if it was trimmed, or if its sound runs on. AVI's alone is exact."""
        short = self.frame_count - last_s * self.fps > HELD_FRAMES
        if short and (self._head.startswith(b"RIFF") or ends_blank(self._path)):
            return True
        return is_cut(self._path) or any(self._video.grab() for _ in range(DAMAGED_FRAMES))


class VideoWriter:
    """MPEG-4 video, sized by the first picture written."""

    def __init__(self, path: Path, fps: float) -> None:
        check_output(path, video=True)
        self._path = path
        self._fps = fps
        self._video = cv2.VideoWriter()

    def write(self, bgr: Image) -> None:
        if not self._video.isOpened():
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            size = (bgr.shape[1], bgr.shape[0])
            with opencv_name(self._path) as name:
                opened = self._video.open(name, cv2.CAP_FFMPEG, codec, self._fps, size)
            if not opened:
                raise MediaError(
                    f"{self._path}: cannot write video of {size[0]}x{size[1]} at {self._fps:g} "
                    "frames a second. Check that the folder can be written."
                )
        self._video.write(bgr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        began = self._video.isOpened()
        self._video.release()
        # OpenCV reports no failed write. Matroska plays as far as it got, and MP4 not at all.
        checked = began and not failure and self._path.suffix != ".mkv" and self._path.is_file()
        if checked and (not self._path.stat().st_size or is_cut(self._path)):
            raise MediaError(f"{self._path}: not all of it was written. Is the disk full?")
