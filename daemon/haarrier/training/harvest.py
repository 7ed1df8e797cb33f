"""Samples from video: frames that differ, crops of what moves, and crops of one object."""

from collections import deque
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from haarrier.box import Box
from haarrier.frame import Frame, Image
from haarrier.traffic.movers import moving_boxes
from haarrier.training.crops import as_gray, cut, resize
from haarrier.training.errors import TrainingError
from haarrier.training.recipe import MARGIN
from haarrier.vision.lock import TargetLock

FRAME_THUMBNAIL = (64, 48)  # each pixel averages the sensor's noise away
CROP_THUMBNAIL = (12, 12)
CHANGED_LEVELS = 16  # of grey, in a thumbnail's pixel
MIN_CROP_CHANGE = 0.2
REMEMBERED_THUMBNAILS = 256
MIN_CROP_SIDE_PX = 12


class Novelty:
    """Tells a new picture from a near-duplicate of one that it lately called new."""

    def __init__(self, thumbnail: tuple[int, int], min_change: float) -> None:
        """`min_change` is the share of the picture that must differ; 0 takes everything."""
        self._size = thumbnail
        self._min_change = min_change
        self._recent: deque[Image] = deque(maxlen=REMEMBERED_THUMBNAILS)

    def admit(self, picture: Image) -> bool:
        thumbnail = resize(as_gray(picture), self._size)
        for earlier in reversed(self._recent):
            changed = cv2.absdiff(thumbnail, earlier) > CHANGED_LEVELS
            if np.count_nonzero(changed) < self._min_change * changed.size:
                return False
        self._recent.append(thumbnail)
        return True


def distinct_frames(pictures: Iterable[Image], min_change: float) -> Iterator[tuple[int, Image]]:
    """Frames and their numbers, without near-duplicates."""
    novelty = Novelty(FRAME_THUMBNAIL, min_change)
    return ((number, picture) for number, picture in enumerate(pictures) if novelty.admit(picture))


def harvest(
    frames: Iterable[Frame],
    box: Box | None = None,
    aspect: float | None = None,
    margin: float = MARGIN,
) -> Iterator[tuple[int, Image]]:
    """BGR crops and their frame numbers: of the object in `box` at first, or of all that moves.

    Each box grows by `margin` of its size on every side, and then to `aspect`, width over height.
    Near-duplicates, and objects that the frame's edge cuts, are left out.
    """
    novelty = Novelty(CROP_THUMBNAIL, MIN_CROP_CHANGE)
    for number, (frame, boxes) in enumerate(_locked(frames, box) if box else moving_boxes(frames)):
        whole = [box for box in boxes if _is_whole(box, frame)]
        if not whole:
            continue
        bgr = frame.to_bgr()
        for found in whole:
            w, h = found.scaled(1 + 2 * margin)[2:]
            if aspect:
                w, h = max(w, h * aspect), max(h, w / aspect)
            crop = cut(bgr, Box.around(*found.centre, w, h))
            if crop is not None and novelty.admit(crop):
                yield number, crop


def _is_whole(box: Box, frame: Frame) -> bool:
    inside = min(box.x, box.y, frame.width - box.x - box.w, frame.height - box.y - box.h) >= 1
    return inside and min(box.w, box.h) >= MIN_CROP_SIDE_PX


def _locked(frames: Iterable[Frame], box: Box) -> Iterator[tuple[Frame, list[Box]]]:
    lock = None
    for frame in frames:
        if lock:
            found = lock.update(frame)
            yield frame, [found] if found else []
        elif min(box.w, box.h) >= MIN_CROP_SIDE_PX and cut(frame.gray, box) is not None:
            lock = TargetLock(frame, box)
            yield frame, [box]
        else:
            raise TrainingError(
                f"The box {box.rounded()} must lie in the {frame.width}x{frame.height} frame and "
                f"measure {MIN_CROP_SIDE_PX} pixels or more each way. Give x, y, width and height."
            )
