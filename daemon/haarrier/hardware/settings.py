"""The [camera] table."""

from typing import Annotated

from msgspec import Meta

from haarrier.section import Section


class CameraSettings(Section, frozen=True):
    source: Annotated[
        str, Meta(min_length=1, description="A V4L2 device or its number, a video file or a URL.")
    ] = "/dev/video0"
    width: Annotated[int, Meta(ge=64, le=4096, description="Pixels asked of a device.")] = 1280
    height: Annotated[int, Meta(ge=64, le=4096, description="Pixels asked of a device.")] = 720
    fps: Annotated[float, Meta(ge=1, le=120, description="Frame rate asked of a device.")] = 30.0
    loop: Annotated[bool, Meta(description="Play a video file again when it ends.")] = False
    horizontal_fov_deg: Annotated[
        float, Meta(ge=10, le=150, description="The lens's view from left edge to right.")
    ] = 62.0
    tilt_deg: Annotated[
        float, Meta(ge=-10, le=90, description="How far the camera looks down from the nose.")
    ] = 15.0
    latency_s: Annotated[
        float, Meta(ge=0, le=1, description="Exposure to arrival, for a stream, which cannot say.")
    ] = 0.0
