"""Asks a cascade whether what moves near a line looks like a vehicle."""

from functools import lru_cache

import cv2
import numpy as np

from haarrier.cascade import Cascade, group
from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.tracking.motion.background import Plane
from haarrier.tracking.motion.blob_tracker import BlobTrack
from haarrier.tracking.motion.blobs import Blob, carved
from haarrier.tracking.motion.region import YuvPlanes
from haarrier.traffic.shape_features import MIN_HITS

WINDOW_SPAN = 1.25  # the width of a cascade's window, in widths of the vehicle's outline
SEARCH_SPAN = 1.7
MIN_WIDTH_PX = 12
CROWD_SOLIDITY = 0.82
MIN_CROWD_WIDTH_PX = 20
QUEUE_TALLNESS = 2.4  # one lane, seen from an end
MIN_QUEUE_WIDTH_PX = 16
MIN_WINDOWS = 4
MAX_LOOKS = 6
LOOK_STEP_S = 0.08

_loaded = lru_cache(Cascade.load)  # each start makes a new counter


def _widths_in(blob: Blob) -> tuple[float, float] | None:
    """The least and the most of the vehicles in it, if it may be several."""
    _, _, w, h = blob.box
    if w >= MIN_QUEUE_WIDTH_PX and h > QUEUE_TALLNESS * w:
        return 0.6 * w, 1.1 * w
    if blob.solidity < CROWD_SOLIDITY and min(w / 2, h) >= MIN_CROWD_WIDTH_PX:
        return max(MIN_CROWD_WIDTH_PX, w / 8), 0.7 * w
    return None


class CascadeVerifier:
    """A cascade of vehicles, and when and where to run it."""

    def __init__(self, name_or_path: str) -> None:
        self._cascade = _loaded(name_or_path)
        self._looked_s = -np.inf

    def parted(self, picture: YuvPlanes, blobs: list[Blob], distance_px: Plane) -> list[Blob]:
        """A ragged outline at a line may be several vehicles, joined by overlap or by shadows."""
        parts = []
        for blob in blobs:
            x, y, w, h = blob.box.rounded()
            widths_px = _widths_in(blob)
            near = widths_px and distance_px[y : y + h : 4, x : x + w : 4].min() < h / 2
            boxes = self._vehicles_in(picture.y, blob, *widths_px) if widths_px and near else []
            parts += carved(blob, boxes) if len(boxes) > 1 else [blob]
        return parts

    def look(self, picture: YuvPlanes, tracks: list[BlobTrack], distance_px: Plane) -> None:
        """Adds to the looks and hits of the tracks that are within their own size of a line."""
        if picture.time_s - self._looked_s < LOOK_STEP_S:
            return
        self._looked_s = picture.time_s
        for track in tracks:
            box = track.box
            x, y = box.centre
            near = distance_px[int(y), int(x)] < max(box.w, box.h)
            if (
                near
                and track.looks < MAX_LOOKS
                and track.hits < MIN_HITS
                and track.sightings > 1
                and box.w >= MIN_WIDTH_PX
            ):
                track.looks += 1
                track.hits += self.is_vehicle(picture.y, box)

    def _vehicles_in(self, gray: Image, blob: Blob, least: float, widest: float) -> list[Box]:
        """The nearest first, since it hides the others."""
        x, y, w, h = blob.box.rounded()
        window_w, window_h = self._cascade.window
        margin, scale = int(max(w / 8, widest / 6)), window_w / (WINDOW_SPAN * least)
        left, top = max(x - margin, 0), max(y - margin, 0)
        patch = cv2.resize(
            gray[top : y + h + margin, left : x + w + margin], None, fx=scale, fy=scale
        )
        most = widest / least
        largest = round(most * window_w), round(most * window_h)
        found = group(self._cascade.windows(np.asarray(patch), 1.12, max_size=largest).boxes, 1)
        boxes: list[Box] = []
        for window in (
            found.boxes[np.argsort(-found.neighbors)] / scale + (left, top, 0, 0)
        ).tolist():
            box = Box.around(*Box(*window).centre, 1.05 * window[2] / WINDOW_SPAN, 1.15 * window[3])
            inside = cv2.pointPolygonTest(blob.outline, box.centre, True) > box.w / 6
            if inside and all(box.overlap(b) < 0.3 * min(box.area, b.area) for b in boxes):
                boxes.append(box)
        return sorted(boxes, key=lambda box: -box.y - box.h)

    def is_vehicle(self, gray: Image, box: Box) -> bool:
        return self.windows(gray, box) >= MIN_WINDOWS

    def windows(self, gray: Image, box: Box) -> int:
        """How many windows of about the box's width pass. A shadow may have widened the box."""
        window_w, window_h = self._cascade.window
        scale = 1.3 * window_w / (WINDOW_SPAN * box.w)
        size = round(SEARCH_SPAN * box.w), round(min(max(1.3 * box.h, 1.2 * box.w), 2 * box.w))
        patch = cv2.getRectSubPix(gray, size, box.centre)
        patch = cv2.resize(patch, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        largest = round(1.5 * window_w), round(1.5 * window_h)
        return len(self._cascade.windows(np.asarray(patch), 1.13, max_size=largest).boxes)
