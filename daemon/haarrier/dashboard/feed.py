"""Live video, as pictures that each viewer asks for one by one.

Nothing queues behind a slow viewer, a stalled one costs nothing, and with none nothing is encoded.
"""

import asyncio
import time
from dataclasses import dataclass
from pathlib import Path

import cv2

from haarrier.dashboard.settings import DashboardSettings
from haarrier.dashboard.shrink import shrunk, shrunk_size
from haarrier.frame import Frame
from haarrier.ipc.frames import FrameReceiver

JPEG_QUALITY = 70
NEXT_FRAME_S = 0.01
PATIENCE_S = 1.0


@dataclass(frozen=True)
class Picture:
    frame: Frame
    jpeg: bytes

    @property
    def tag(self) -> str:
        return str(self.frame.captured_ns)


class Feed:
    def __init__(self, runtime: Path, settings: DashboardSettings) -> None:
        self.encoded = 0
        self._settings = settings
        self._frames = FrameReceiver(runtime)
        self._picture: Picture | None = None
        self._due_s = 0.0

    def newest(self) -> Picture | None:
        """Encoded once, however many ask."""
        now_s = time.monotonic()
        if now_s >= self._due_s and (frame := self._frames.copy_newest()):
            period_s = 1 / self._settings.fps
            self._due_s = max(self._due_s + period_s, now_s + period_s / 2)
            small = shrunk(frame, *shrunk_size(frame.width, frame.height, self._settings.width_px))
            _, jpeg = cv2.imencode(".jpg", small.to_bgr(), [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
            self._picture, self.encoded = Picture(frame, jpeg.tobytes()), self.encoded + 1
        return self._picture

    async def after(self, tag: str) -> Picture | None:
        """The next picture; or, if the camera has stopped, the last one."""
        until_s = time.monotonic() + PATIENCE_S
        while ((picture := self.newest()) is None or picture.tag == tag) and (
            time.monotonic() < until_s
        ):
            await asyncio.sleep(max(self._due_s - time.monotonic(), NEXT_FRAME_S))
        return picture
