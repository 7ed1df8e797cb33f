"""Person following, traffic counting and Haar cascades. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from haarrier.core.errors import HaarrierError

if TYPE_CHECKING:
    from haarrier.api.detecting import detect, load_detector
    from haarrier.api.tracking import PersonTracker
    from haarrier.cascade import Cascade, CascadeClassifier
    from haarrier.cascade.training.trainer import train
    from haarrier.core.box import Box
    from haarrier.core.frame import Frame
    from haarrier.core.traffic_messages import Crossing
    from haarrier.detection.detector import Detection, Detector
    from haarrier.detection.settings import VisionSettings
    from haarrier.media import VideoReader, read_picture
    from haarrier.tracking.lock import TargetLock
    from haarrier.traffic.batch.count import Counts, count
    from haarrier.traffic.settings import TrafficSettings

__version__ = "0.3.0"
__all__ = [
    "Box",
    "Cascade",
    "CascadeClassifier",
    "Counts",
    "Crossing",
    "Detection",
    "Detector",
    "Frame",
    "HaarrierError",
    "PersonTracker",
    "TargetLock",
    "TrafficSettings",
    "VideoReader",
    "VisionSettings",
    "count",
    "detect",
    "load_detector",
    "read_picture",
    "train",
]

# Imported on first use: the watchdog and `haarrier --help` must not load OpenCV or Numba.
_HOMES = {
    "Box": "core.box",
    "Cascade": "cascade",
    "CascadeClassifier": "cascade",
    "Counts": "traffic.batch.count",
    "Crossing": "core.traffic_messages",
    "Detection": "detection.detector",
    "Detector": "detection.detector",
    "Frame": "core.frame",
    "PersonTracker": "api.tracking",
    "TargetLock": "tracking.lock",
    "TrafficSettings": "traffic.settings",
    "VideoReader": "media",
    "VisionSettings": "detection.settings",
    "count": "traffic.batch.count",
    "detect": "api.detecting",
    "load_detector": "api.detecting",
    "read_picture": "media",
    "train": "cascade.training.trainer",
}

if not TYPE_CHECKING:  # or a type checker would take any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
