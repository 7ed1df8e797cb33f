"""The [camera] and [board] tables."""

import os
import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from haarrier.camera.mounts.kinds import MountName
from haarrier.config.section import Section

RING_SCHEME = "ring:"
_CAMERA = re.compile(r"\d+$|/dev/(video|v4l/)|(picamera2?|csi)(:|$)|gstreamer:|\w+://")
_STREAM = re.compile(r"\b(?!picamera|csi)\w+://|\budpsrc\b")
_PLAYBACK = re.compile(
    rf"^{RING_SCHEME}|\bfile:/"
    r"|^gstreamer:.*\b(\w*file|splitmux|imagesequence|videotest)src\b"
    r"|^(https?|s?ftp|smb)://[^?]*\.(mp4|m4v|mov|mkv|avi|webm|mts|mpe?g|wmv)(\?|$)"
)


class CameraSettings(Section, frozen=True):
    """The [camera] table."""

    source: Annotated[
        str,
        Meta(
            min_length=1,
            description="A V4L2 device or its number, a video file, an RTSP or other URL, "
            "`picamera2:0` on a Raspberry Pi, `csi:0` on a Jetson, or `gstreamer:` and a "
            "pipeline's source.",
        ),
    ] = "/dev/video0"
    width: Annotated[int, Meta(ge=64, le=4096, description="Pixels asked of a device.")] = 1280
    height: Annotated[int, Meta(ge=64, le=4096, description="Pixels asked of a device.")] = 720
    fps: Annotated[float, Meta(ge=1, le=120, description="Frame rate asked of a device.")] = 30.0
    sensor_mode: Annotated[
        int,
        Meta(
            ge=-1,
            le=255,
            description="The sensor's mode, by the driver's numbering; -1 for its widest view. "
            "A mode that crops changes horizontal_fov_deg.",
        ),
    ] = -1
    upside_down: Annotated[
        bool, Meta(description="Turn the picture by half a turn, unless it is a file's.")
    ] = False
    loop: Annotated[bool, Meta(description="Play a video file again when it ends.")] = False
    horizontal_fov_deg: Annotated[
        float, Meta(ge=10, le=150, description="The lens's horizontal field of view.")
    ] = 62.0
    mount: Annotated[
        MountName,
        Meta(description="What holds the camera: the airframe, or a gimbal on the autopilot."),
    ] = "fixed"
    tilt_deg: Annotated[
        float, Meta(ge=-10, le=90, description="How far a fixed camera looks down from the nose.")
    ] = 15.0
    latency_s: Annotated[
        float,
        Meta(ge=0, le=1, description="Exposure to arrival, as `haarrier latency` measures it."),
    ] = 0.0

    @property
    def is_recording(self) -> bool:
        return not self.source.isdecimal() and os.path.isfile(self.source)  # noqa: PTH113

    @property
    def is_stream(self) -> bool:
        """Whether it is a camera on the network, whose frames come late by an amount of its own."""
        return self.is_live and bool(_STREAM.search(self.source.lower()))

    @property
    def is_live(self) -> bool:
        """Only what names a camera is: never a file, even one that has gone, nor the simulator."""
        source = self.source.lower()
        if self.is_recording or _PLAYBACK.search(source):
            return False
        return bool(_CAMERA.match(source)) or Path(self.source).is_char_device()


class BoardSettings(Section, frozen=True):
    """The [board] table."""

    detect_cores: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=1023)], ...],
        Meta(description="The cores that detection keeps to, such as [1, 2, 3]; empty for any."),
    ] = ()
    warm_c: Annotated[
        float,
        Meta(ge=30, le=120, description="Board temperature from which detection sheds work."),
    ] = 80.0
