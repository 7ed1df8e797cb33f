"""One person found by their face: the lock holds head and torso, and the face corrects it."""

import math
from typing import NamedTuple, Self

from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.detection.evidence import FaceScorer
from haarrier.tracking import torso
from haarrier.tracking.lock import SAME_TARGET, TargetLock
from haarrier.tracking.lock.appearance import SHARP

CHIN = 0.8  # the lock holds as much as the frame shows, from here to the waist, in face widths
WIDEN_BY = 1.0  # the lock starts afresh when this much more of the torso has come into view

FACE_PERIOD_S = 0.09  # every third frame at 30 a second
QUIET_PERIOD_S = 0.19  # while the lock has no doubt
FACE_EVIDENCE = 0.0  # even odds will do, where a face is expected
PLACE_GAIN, SIZE_GAIN = 0.5, 0.25  # how far one face moves the head; its size is the noisier
ADRIFT_PLACE, ADRIFT_SIZE = 0.3, 0.1  # in face widths; past either, the lock is re-anchored
COAST_S = 0.2  # the lock's guess stands in for a sighting no longer than this


class _HeadPlace(NamedTuple):
    """The head's offset from the centre of the locked box, and its side, in heights of that box.

    Height, because a person who turns gets narrower but no shorter.
    """

    right: float
    down: float
    side: float

    @classmethod
    def between(cls, body: Box, head: Box) -> Self:
        (body_x, body_y), (x, y) = body.centre, head.centre
        return cls((x - body_x) / body.h, (y - body_y) / body.h, head.w / body.h)

    def head(self, body: Box) -> Box:
        x, y = body.centre
        side = self.side * body.h
        return Box.around(x + self.right * body.h, y + self.down * body.h, side, side)


class FaceSubject:
    """The person who is held, as the box of their head."""

    def __init__(self, frame: Frame, face: Box, examiner: FaceScorer) -> None:
        self._examiner = examiner
        self.head: Box | None = face
        """None while the person is lost."""
        self._looked_s = self.seen_s = frame.time_s
        self._start(frame, face)

    @property
    def confidence(self) -> float:
        return self._lock.confidence

    @property
    def rival_score(self) -> float:
        """Of the best look-alike that the lock has met of late."""
        return self._lock.rival_score

    def update(self, frame: Frame) -> None:
        body = self._lock.update(frame)
        if self._lock.confidence > 0:
            self.seen_s = frame.time_s
        if body is None or frame.time_s - self.seen_s > COAST_S:
            self.head = None
            return
        self.head = self._layout.head(body)
        period_s = QUIET_PERIOD_S if self._lock.confidence > SHARP else FACE_PERIOD_S
        if frame.time_s - self._looked_s >= period_s:
            self._looked_s = frame.time_s
            face = self._examiner.examine(frame.gray, self.head)
            if face.evidence >= FACE_EVIDENCE and self.owns(frame, face.box):
                self._correct(frame, body, self.head, face.box)

    def owns(self, frame: Frame, face: Box) -> bool:
        """Whether the head and torso at this face look like this person's."""
        return self._lock.likeness(frame, self._body(face)) >= SAME_TARGET

    def anchor(self, frame: Frame, head: Box) -> None:
        self._lock.anchor(frame, self._body(head))
        self._place(frame, head)

    def _start(self, frame: Frame, head: Box) -> None:
        self._below = _visible_below(frame, head)
        self._lock = TargetLock(frame, self._body(head))
        self._place(frame, head)

    def _place(self, frame: Frame, head: Box) -> None:
        self._layout = _HeadPlace.between(self._body(head), head)
        self._looked_s = self.seen_s = frame.time_s
        self.head = head

    def _body(self, head: Box) -> Box:
        return torso.torso_of(head, self._below)

    def _correct(self, frame: Frame, body: Box, head: Box, face: Box) -> None:
        x, y = (a + PLACE_GAIN * (b - a) for a, b in zip(head.centre, face.centre, strict=True))
        side = head.w + SIZE_GAIN * (face.w - head.w)
        self.head = head = Box.around(x, y, side, side)
        self._layout = _HeadPlace.between(body, head)
        ideal = self._body(head)
        if _visible_below(frame, head) >= self._below + WIDEN_BY:
            self._start(frame, head)
        elif (
            not self._lock.confidence
            or math.dist(ideal.centre, body.centre) > ADRIFT_PLACE * side
            or abs(ideal.h / body.h - 1) > ADRIFT_SIZE
        ):
            self.anchor(frame, head)


def _visible_below(frame: Frame, head: Box) -> float:
    return min(max((frame.height - head.centre[1]) / head.w, CHIN), torso.BELOW)
