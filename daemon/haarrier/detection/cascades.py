"""The cascades as Detectors: any one alone, or those that together find a person's face."""

import math
from pathlib import Path

from haarrier.cascade import Cascade
from haarrier.core.frame import Image
from haarrier.detection.detector import FACE, Detection
from haarrier.detection.faces import PersonDetector
from haarrier.detection.nesting import scored_boxes, size_limits
from haarrier.detection.patch import gray_of
from haarrier.detection.settings import VisionSettings


class CascadeDetector:
    """One cascade, with OpenCV's boxes. Each is labelled with the cascade's name."""

    def __init__(self, name_or_path: str, settings: VisionSettings, label: str = "") -> None:
        self._cascade, self._settings = Cascade.load(name_or_path), settings
        self.name = Path(name_or_path).stem
        self._label = label or self.name

    def detect(self, bgr: Image) -> list[Detection]:
        settings = self._settings
        found = scored_boxes(
            self._cascade, gray_of(bgr), settings, *size_limits(settings), settings.threads
        )
        return [Detection(box, self._label, s) for box, s in sorted(found, key=lambda f: -f[1])]


class FaceDetector:
    """A detector of faces, by weighed evidence or by the paper's two steps, as `rule` says."""

    name = "cascades"

    def __init__(self, settings: VisionSettings) -> None:
        self._people = PersonDetector(settings)

    def detect(self, bgr: Image) -> list[Detection]:
        faces = self._people.detect(gray_of(bgr))
        return [Detection(box, FACE, 1 / (1 + math.exp(-log_odds))) for box, log_odds in faces]
