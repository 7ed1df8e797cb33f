"""Builds the detectors and networks that the settings mean, importing only those."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

from haarrier.detection import defaults
from haarrier.detection.selection import uses_network
from haarrier.detection.settings import VisionSettings
from haarrier.detection.store import ModelError, model_path

if TYPE_CHECKING:
    from haarrier.detection.detector import Detector
    from haarrier.detection.network import Network
    from haarrier.detection.reid import Reidentifier
    from haarrier.detection.siamese import SiameseMatcher

OWN_SCORE = 0.7  # YuNet and FastestDet score false boxes higher than the default model does
VEHICLE_CASCADE = "vehicle_rear"


def people_network(settings: VisionSettings, threads: int = 1) -> "Network | None":
    """None means the cascades."""
    return network(settings, threads) if uses_network(settings) else None


def people_detector(settings: VisionSettings) -> "Detector":
    if uses_network(settings):
        return network(settings, settings.threads)
    from haarrier.detection.cascades import FaceDetector

    return FaceDetector(settings)


def vehicle_detector(settings: VisionSettings) -> "Detector":
    if uses_network(settings):
        return network(settings, settings.threads, vehicles=True)
    from haarrier.detection.cascades import CascadeDetector
    from haarrier.detection.detector import VEHICLE

    return CascadeDetector(VEHICLE_CASCADE, settings, VEHICLE)


def network_path(settings: VisionSettings) -> Path:
    """Of the user's own model, or else of the default one."""
    if settings.model:
        return model_path(settings.model, settings.model_sha256)
    if (default := defaults.DETECTOR.path()) is not None:
        return default
    where = " or ".join(map(str, defaults.folders()))
    raise ModelError(f"There is no {defaults.DETECTOR.file} in {where}. Run `haarrier models get`.")


def network(settings: VisionSettings, threads: int, *, vehicles: bool = False) -> "Network":
    """The user's own model, or else the default one."""
    from haarrier.detection.network import Network

    return Network(
        network_path(settings),
        vehicles=vehicles,
        min_score=settings.model_score or (OWN_SCORE if settings.model else defaults.MIN_SCORE),
        widths_px=(settings.min_size_px, settings.max_size_px or math.inf),
        size_px=settings.model_size_px,
        finest_px=settings.search_px,
        threads=threads,
        cuda=settings.engine == "cuda",
    )


def reidentifier(settings: VisionSettings) -> "Reidentifier | None":
    """None with the cascades, or if it has not been downloaded."""
    if not uses_network(settings) or (path := defaults.REIDENTIFIER.path()) is None:
        return None
    from haarrier.detection.reid import Reidentifier

    return Reidentifier(path, settings.threads)


def matcher(threads: int = 1) -> "SiameseMatcher | None":
    """None if it has not been downloaded."""
    from haarrier.detection.siamese import SiameseMatcher

    backbone, head = (model.path() for model in defaults.MATCHER)
    return SiameseMatcher(backbone, head, threads) if backbone and head else None
