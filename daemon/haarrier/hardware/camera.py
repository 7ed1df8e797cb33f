"""Opens whichever camera is named; and V4L2 devices, stream URLs and video files."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from haarrier.frame import Frame, Image
from haarrier.hardware.gstreamer import csi_camera, pipeline_camera
from haarrier.hardware.picamera import pi_camera
from haarrier.hardware.settings import CameraSettings
from haarrier.hardware.source import OPEN_S, READ_S, Camera, CameraError
from haarrier.ipc.bell import Bell
from haarrier.ipc.frames import FrameReceiver
from haarrier.ipc.table import FRAMES
from haarrier.media import VideoReader

RING_SCHEME = "ring:"
PIPELINE_SCHEME = "gstreamer:"
OPEN_MS, READ_MS = round(OPEN_S * 1000), round(READ_S * 1000)
PLAUSIBLE_AGE_NS = 1_000_000_000


def open_camera(settings: CameraSettings) -> Camera:
    source = settings.source
    if source.startswith(RING_SCHEME):
        return _ring(Path(source.removeprefix(RING_SCHEME)))
    if source.lower().startswith(PIPELINE_SCHEME):
        return pipeline_camera(source[len(PIPELINE_SCHEME) :], settings)
    if named := re.fullmatch(r"(picamera2?|csi)(?::(?://)?(\d+)?)?", source.lower()):
        return (csi_camera if named[1] == "csi" else pi_camera)(int(named[2] or 0), settings)
    if "://" in source:
        return _stream(settings)
    if source.isdecimal():
        return _device(f"/dev/video{source}", settings)
    if Path(source).is_char_device() or re.match(r"/dev/(video|v4l/)", source):
        return _device(source, settings)
    if not Path(source).is_file():
        raise CameraError(
            f"No camera or video file is named {source}. Give --camera a device such as "
            "/dev/video0, picamera2:0, csi:0, a video file or a stream URL."
        )
    return _file(Path(source), loop=settings.loop)


def _pictures(capture: cv2.VideoCapture, name: str) -> Iterator[Image]:
    while True:
        more, bgr = capture.read()
        if not more:
            raise CameraError(f"The camera {name} gives no frames. Check its cable and power.")
        yield np.asarray(bgr, np.uint8)


def _device(device: str, settings: CameraSettings) -> Camera:
    if not Path(device).exists():
        raise CameraError(f"The camera {device} does not exist. Plug it in, or give --camera.")
    capture = cv2.VideoCapture(device, cv2.CAP_V4L2)
    try:
        if not capture.isOpened():
            raise CameraError(
                f"Cannot open the camera {device}. Check that no other program has it, "
                "and that this user is in the video group."
            )
        # Uncompressed 720p does not fit through USB 2 at 30 frames a second.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, settings.width)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, settings.height)
        capture.set(cv2.CAP_PROP_FPS, settings.fps)
        capture.set(cv2.CAP_PROP_BUFFERSIZE, 2)  # one filling and one being read: no queue
        for bgr in _pictures(capture, device):
            # The driver's stamp on the buffer, which V4L2 takes from the monotonic clock.
            stamp_ns, now_ns = round(capture.get(cv2.CAP_PROP_POS_MSEC) * 1e6), time.monotonic_ns()
            yield Frame.from_bgr(
                bgr, stamp_ns if 0 <= now_ns - stamp_ns < PLAUSIBLE_AGE_NS else now_ns
            )
    finally:
        capture.release()


def _stream(settings: CameraSettings) -> Camera:
    name = re.sub(r"(?<=://).*@|\?.*", "", settings.source)  # passwords stay out of the log
    options = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, OPEN_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, READ_MS]
    options += [cv2.CAP_PROP_N_THREADS, 1]  # each further decoding thread holds back a frame
    capture = cv2.VideoCapture(settings.source, cv2.CAP_FFMPEG, options)
    try:
        if not capture.isOpened():
            raise CameraError(f"Cannot open the camera stream {name}. Check the URL and password.")
        for bgr in _pictures(capture, name):
            yield Frame.from_bgr(bgr, time.monotonic_ns() - round(settings.latency_s * 1e9))
    finally:
        capture.release()


def _file(path: Path, *, loop: bool) -> Camera:
    """In real time, at the file's own size."""
    start_ns = None
    while True:
        video = VideoReader(path)
        for frame in video:
            start_ns = start_ns or time.monotonic_ns()
            due_ns = start_ns + frame.captured_ns
            late_ns = time.monotonic_ns() - due_ns
            time.sleep(max(-late_ns, 0) / 1e9)
            if late_ns > PLAUSIBLE_AGE_NS:  # too far behind to catch up: go on from now
                start_ns, due_ns = start_ns + late_ns, due_ns + late_ns
            yield Frame(frame.i420, due_ns)
        if not loop:
            return
        start_ns = due_ns + round(1e9 / video.fps)


def _ring(folder: Path) -> Camera:
    """Frames that another process writes, as the simulator does."""
    bell, frames = Bell(folder, *FRAMES.wakes), FrameReceiver(folder)
    while True:
        with frames.borrow_newest() as frame:
            if frame:
                yield frame
        bell.wait(READ_S)
