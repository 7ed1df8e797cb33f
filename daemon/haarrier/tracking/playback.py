"""Following through a recording. No clock is read, so the same video gives the same boxes."""

import math

from haarrier.core.box import Box
from haarrier.core.errors import HaarrierError
from haarrier.core.frame import Frame
from haarrier.detection.detector import FACE, PERSON
from haarrier.detection.selection import uses_network
from haarrier.detection.settings import VisionSettings
from haarrier.tracking.body import BodySubject
from haarrier.tracking.networks import LocalNetworks, Networks
from haarrier.tracking.query_line import QueryLine
from haarrier.tracking.tracker import LEAST_SIDE_PX, SubjectTracker

LEAST_SHOWN = 0.25  # of a first box's area


class BoxError(HaarrierError):
    """A first box that nothing can be learnt from."""


class BoxFollower:
    """A tracker of whatever a box holds in a recording's first frame."""

    disparity_px: float | None = None
    """Only with stereo."""
    label, score = "", 0.0
    """`person` once a detector has said so; and the lock's confidence."""

    def __init__(self, box: Box, width: int, height: int, networks: Networks | None = None) -> None:
        if min(box.w, box.h) < LEAST_SIDE_PX:
            raise BoxError(
                f"The box is {box.w:g}x{box.h:g} pixels. Give its left, top, width and height, "
                f"with sides of {LEAST_SIDE_PX} or more."
            )
        if box.overlap(Box(0, 0, width, height)) < LEAST_SHOWN * box.area:
            raise BoxError(
                f"Most of the box lies outside the {width}x{height} picture. "
                "Give its left, top, width and height in this video's pixels."
            )
        self._first, self._line = box, networks and QueryLine(networks)
        self._subject: BodySubject | None = None

    def update(self, frame: Frame) -> Box | None:
        line, subject, first = self._line, self._subject, self._subject is None
        if subject is None:
            self._subject = subject = BodySubject(frame, self._first)
        else:
            subject.update(frame, unaided=not line or line.silent)
        if line:
            line.poll(frame)
            if line.is_free and (look := subject.look(frame)):
                line.ask(frame, look, subject.hear)
                line.poll(frame)
        self.label, self.score = PERSON * subject.detected, subject.confidence
        return self._first if first else subject.box


class PersonFollower:
    """A tracker of the first person confirmed in a recording, and of nobody else."""

    label, score = "", 0.0
    """What the box is of, and the lock's confidence."""

    def __init__(self, tracker: SubjectTracker) -> None:
        self._tracker, tracker.may_guess = tracker, True
        self._committed = False

    @property
    def disparity_px(self) -> float | None:
        return self._tracker.disparity_px

    def update(self, frame: Frame) -> Box | None:
        seen = self._tracker.update(frame, self._committed)
        self._tracker.search(math.inf)
        self._committed |= seen.box is not None
        self.label, self.score = PERSON if seen.body else FACE, self._tracker.confidence
        return seen.box


def follower_of(
    box: Box | None,
    width: int,
    height: int,
    settings: VisionSettings,
    networks: Networks | None = None,
) -> BoxFollower | PersonFollower:
    """For one camera. Networks that the settings call for are loaded, unless they are given."""
    if networks is None and uses_network(settings):
        networks = LocalNetworks(settings)
    if box:
        return BoxFollower(box, width, height, networks)
    return PersonFollower(SubjectTracker(settings, networks))
