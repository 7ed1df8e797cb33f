"""Asks a cascade whether what moves near a line looks like a vehicle."""

import cv2
import numpy as np

from haarrier.box import Box
from haarrier.frame import Image
from haarrier.traffic.background import Plane
from haarrier.traffic.tracks import Track
from haarrier.traffic.view import Picture
from haarrier.vision.cascade import Cascade

WINDOW_SPAN = 1.25  # the width of a cascade's window, in widths of the vehicle's outline
SEARCH_SPAN = 1.7
MIN_WIDTH_PX = 12
MIN_WINDOWS = 3
MAX_LOOKS = 6
LOOK_STEP_S = 0.08


class Recogniser:
    def __init__(self, name_or_path: str) -> None:
        self._cascade = Cascade.load(name_or_path)
        self._looked_s = -np.inf

    def look(self, picture: Picture, tracks: list[Track], distance_px: Plane) -> None:
        """Adds to the looks and hits of the tracks that are within their own size of a line."""
        if picture.time_s - self._looked_s < LOOK_STEP_S:
            return
        self._looked_s = picture.time_s
        for track in tracks:
            box = track.box
            x, y = box.centre
            near = distance_px[int(y), int(x)] < max(box.w, box.h)
            if near and track.looks < MAX_LOOKS and track.sightings > 1 and box.w >= MIN_WIDTH_PX:
                track.looks += 1
                track.hits += self.windows(picture.y, box) >= MIN_WINDOWS

    def windows(self, gray: Image, box: Box) -> int:
        """How many windows of about the box's width pass. A shadow may have widened the box."""
        window_w, window_h = self._cascade.window
        scale = 1.3 * window_w / (WINDOW_SPAN * box.w)
        size = round(SEARCH_SPAN * box.w), round(min(max(1.3 * box.h, 1.2 * box.w), 2 * box.w))
        patch = cv2.getRectSubPix(gray, size, box.centre)
        patch = cv2.resize(patch, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        largest = round(1.5 * window_w), round(1.5 * window_h)
        return len(self._cascade.windows(np.asarray(patch), 1.13, max_size=largest).boxes)
