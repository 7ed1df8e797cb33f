"""Follows a person through side-by-side frames."""

import logging
import math
from collections.abc import Callable

import cv2
import msgspec
import numpy as np

from haarrier.camera.stereo.halves import left_of
from haarrier.camera.stereo.settings import StereoSettings
from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.core.sighting import Choice, Sighting
from haarrier.detection.faces import PersonDetector
from haarrier.detection.settings import VisionSettings
from haarrier.tracking.face import FaceSubject
from haarrier.tracking.face_search import FaceSearch
from haarrier.tracking.networks import Networks
from haarrier.tracking.stereo.figure import LEAST_DISPARITY_PX, Figure
from haarrier.tracking.stereo.pair import Pair, warm
from haarrier.tracking.tracker import SubjectTracker

WIDEST_PX = 640  # a wider picture is reduced for its features; faces are found in the full one
# The body, in face widths from the centre of the face: wider than the shoulders, down to the hips.
BODY_WIDTH, BODY_ABOVE, BODY_BELOW = 3.6, 1.0, 4.0
FACE_PERIOD_S = 0.15
FACE_EVIDENCE = 0.5  # better than even odds will do, where a face is expected
ROUND_PERIOD_S, STRAY_EVIDENCE = 0.5, 2.0
SMALLEST_FACE_PX = 14
PLACE_GAIN, SIZE_GAIN = 0.7, 0.3  # how far one face moves the head; its size is the noisier
RELEARN_S = 3.0

log = logging.getLogger(__name__)


def reduction_of(frame: Frame) -> int:
    return math.ceil(frame.width / 2 / WIDEST_PX)


def reduced_pair(frame: Frame, settings: StereoSettings) -> Pair:
    eyes = np.hsplit(frame.gray, 2)
    if (zoom := 1 / reduction_of(frame)) < 1:
        small = (cv2.resize(e, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA) for e in eyes)
        eyes = [np.asarray(eye, np.uint8) for eye in small]
    return Pair(eyes[0], eyes[1], frame.time_s, settings)


def zoomed(box: Box, zoom: float) -> Box:
    return Box(*(value * zoom for value in box))


def figure_in(pair: Pair, box: Box) -> Figure:
    """At the depth of the box's middle, or of all of it if that is plain."""
    figure = Figure(pair, box, box.scaled(0.5))
    return figure if figure.held else Figure(pair, box, box)


class StereoSubject(FaceSubject):
    """Stereo features hold the person. Their looks serve only to know them again by their face."""

    _looked_s: float
    _found_s: float

    def __init__(
        self,
        frame: Frame,
        face: Box,
        detector: PersonDetector,
        now: Callable[[], Pair],
        reduction: int,
    ) -> None:
        self._detector, self._now, self._reduction = detector, now, reduction
        self._learn(frame, face)
        self.anchor(frame, face)

    @property
    def disparity_px(self) -> float | None:
        return self._figure.disparity_px * self._reduction if self.head else None

    @property
    def confidence(self) -> float:
        return float(self.head is not None)

    @property
    def rival_score(self) -> float:
        """Depth holds them, and not their looks."""
        return 0.0

    def update(self, frame: Frame) -> None:
        self._figure.update(self._now())
        self._read(frame)
        head = self.head
        if head and head.w >= SMALLEST_FACE_PX and frame.time_s - self._looked_s >= FACE_PERIOD_S:
            self._looked_s = frame.time_s
            self._look(frame, head)

    def _look(self, frame: Frame, head: Box) -> None:
        """For their face: where the head is, and now and then round it, in case of drift."""
        face, evidence = self._detector.examiner.examine(frame.gray, head)
        if evidence >= FACE_EVIDENCE and self._is_level(face):
            x, y = np.add(head.centre, PLACE_GAIN * np.subtract(face.centre, head.centre))
            side = head.w + SIZE_GAIN * (face.w - head.w)
            self.head, self._found_s = Box.around(float(x), float(y), side, side), frame.time_s
            self._figure.anchor(self._body_at(self.head))
            if frame.time_s - self._learnt_s >= RELEARN_S:
                self._learn(frame, self.head)
        elif frame.time_s - self._found_s >= ROUND_PERIOD_S:
            self._found_s = frame.time_s
            face, evidence = self._detector.near(frame.gray, head)
            if (
                evidence >= STRAY_EVIDENCE
                and self._is_level(face)
                and (head.overlap(face) or self.owns(frame, face))
            ):
                self.anchor(frame, face)

    def _is_level(self, face: Box) -> bool:
        return self._figure.holds(zoomed(face, 1 / self._reduction))

    def owns(self, frame: Frame, face: Box) -> bool:
        return self._looks.owns(frame, face)

    def anchor(self, frame: Frame, head: Box) -> None:
        self._figure = Figure(self._now(), self._body_at(head), zoomed(head, 1 / self._reduction))
        self._looked_s = self._found_s = self.seen_s = frame.time_s
        self._read(frame)

    def _learn(self, frame: Frame, head: Box) -> None:
        self._looks, self._learnt_s = (
            FaceSubject(frame, head, self._detector.examiner),
            frame.time_s,
        )

    def _body_at(self, head: Box) -> Box:
        (x, y), side = head.centre, head.w
        corner = x - BODY_WIDTH / 2 * side, y - BODY_ABOVE * side
        body = Box(*corner, BODY_WIDTH * side, (BODY_ABOVE + BODY_BELOW) * side)
        return zoomed(body, 1 / self._reduction)

    def _read(self, frame: Frame) -> None:
        self.head = None
        if self._figure.held:
            body = zoomed(self._figure.box, self._reduction)
            side = body.w / BODY_WIDTH
            self.head = Box.around(body.centre[0], body.y + BODY_ABOVE * side, side, side)
            self.seen_s = frame.time_s


class StereoTracker(SubjectTracker):
    """A tracker that finds and chooses people in the left picture, as with one camera."""

    def __init__(
        self,
        vision: VisionSettings,
        stereo: StereoSettings,
        width_m: float | None = None,
        networks: Networks | None = None,
        former: Sighting | None = None,
    ) -> None:
        super().__init__(vision, networks, former)
        warm()
        self._stereo, self._width_m = stereo, width_m
        self._warned = False
        self._figure: Figure | None = None

    @property
    def disparity_px(self) -> float | None:
        if isinstance(self._subject, StereoSubject):
            return self._subject.disparity_px
        return self._figure.disparity_px * self._reduction if self._figure else None

    def update(
        self, frame: Frame, committed: bool, choice: Choice | None = None, *, paused: bool = False
    ) -> Sighting:
        if choice and (area := choice.area):  # drawn on the whole frame, in either half of it
            area = area._replace(x=2 * area.x - (area.centre[0] > 0.5), w=2 * area.w)
            choice = Choice(choice.at_s, area)
        self._pair, self._reduction = reduced_pair(frame, self._stereo), reduction_of(frame)
        sighting = super().update(left_of(frame), committed, choice, paused=paused)
        if not isinstance(self._subject, StereoSubject):
            self._measure(sighting.box)
        disparity_px = self.disparity_px
        if self._width_m and disparity_px and disparity_px >= LEAST_DISPARITY_PX:
            depth_m = self._width_m * sighting.width / disparity_px
            return msgspec.structs.replace(sighting, depth_m=depth_m)
        return sighting

    def _measure(self, box: Box | None) -> None:
        """The lock holds a body. Features are found afresh in it, for the disparity alone."""
        figure = box and figure_in(self._pair, zoomed(box, 1 / self._reduction))
        self._figure = figure if figure and figure.held else None

    def _face_subject(self, frame: Frame, face: Box, search: FaceSearch) -> FaceSubject:
        subject = StereoSubject(frame, face, search.detector, lambda: self._pair, self._reduction)
        if subject.head is None and not self._warned:
            self._warned = True
            log.warning(
                "The left picture shows a face that the right one does not match. Check that the "
                "cameras are not swapped or covered, and that they are calibrated."
            )
        return subject
