"""Who is being followed: whoever the operator chose, or else whoever is most central."""

import math
from functools import partial
from operator import mul

from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.core.query import RegionQuery, Reply
from haarrier.core.sighting import MOST_OTHERS, Choice, ChoiceState, Sighting
from haarrier.detection.selection import uses_network
from haarrier.detection.settings import VisionSettings
from haarrier.tracking import lock
from haarrier.tracking.aim import TapPoint
from haarrier.tracking.body import BodySubject
from haarrier.tracking.body_search import BodySearch
from haarrier.tracking.face import FaceSubject
from haarrier.tracking.face_search import FaceSearch
from haarrier.tracking.networks import LocalNetworks, Networks
from haarrier.tracking.query_line import QueryLine
from haarrier.tracking.torso import face_of
from haarrier.tracking.wanted import Wanted, off_centre_px

RIVAL_MARGIN = 0.1  # of the frame's width: how much nearer the centre a newcomer must be
FORGET_S = 3.0  # someone lost for this long before anyone chose to follow them is forgotten
SEEK_S = 2.0  # for someone where the operator tapped; any later, it could be a passer-by
SAME_PERSON = 0.6  # of the smaller box
LOOK_ALIKE = 0.6  # a rival's score in the lock; people in other clothes stay well under it
LEAST_SIDE_PX = 4
UPRIGHT = 1.9  # a rectangle this much taller than wide is round more than a head and torso


class SubjectTracker:
    """Call `update` with each frame, and `search` when its sighting has gone out."""

    may_guess = False
    """Whether to keep the likelier of two look-alikes. Only where no vehicle follows the box."""

    def __init__(
        self,
        settings: VisionSettings,
        networks: Networks | None = None,
        former: Sighting | None = None,
    ) -> None:
        """Networks that the settings call for run in this process, unless they are given.

        `former` is the last sighting of a tracker that has died. Its person cannot be known
        again, so a choice of them fails, and their number is never given to another.
        """
        self._settings = settings
        self._line: QueryLine | None = None
        self._search: FaceSearch | BodySearch
        if uses_network(settings):
            self._line = QueryLine(networks or LocalNetworks(settings))
            self._search = BodySearch(settings)
        else:
            self._search = FaceSearch(settings)
        self._subject: FaceSubject | BodySubject | None = None
        self._person = former.person if former else 0
        self._choice: ChoiceState = "failed" if former and former.choice != "none" else "none"
        self._aim: TapPoint | None = None
        self._committed = self._drawn = self._faces = self._looked = self._unsure = False
        lock.warm()

    def update(
        self, frame: Frame, committed: bool, choice: Choice | None = None, *, paused: bool = False
    ) -> Sighting:
        """While `committed` the person never changes, but by a choice that is made while `paused`.
        Otherwise it is whoever was last chosen, or with no choice whoever is most central."""
        line = self._line
        unaided = not line or line.silent or not self._is_checked
        if isinstance(self._subject, BodySubject):
            self._subject.update(frame, unaided=unaided)
        elif self._subject:
            self._subject.update(frame)
        self._unsure &= committed
        if committed and unaided and not self.may_guess:
            self._let_go_if_unsure()
        self._heed(frame, committed and not paused, choice)
        self._committed = committed and not self._aim
        if self._subject and self._is_free and frame.time_s - self._subject.seen_s > FORGET_S:
            self._hold(None)
        if isinstance(self._search, FaceSearch):
            self._seek_face(frame, self._search)
        elif line:
            line.poll(frame)
            if line.is_free:
                self._ask(frame, line, self._search)
                line.poll(frame)
        if (
            self._aim
            and self._is_late(frame)
            and not (self._search.is_busy and not self._is_silent)
        ):
            self.fail_choice()
        return self._sighting(frame)

    def fail_choice(self) -> None:
        """Nobody new is locked until the operator chooses again, or withdraws the choice."""
        self._choice, self._aim = "failed", None

    def search(self, budget_s: float | None = None) -> None:
        """Works on the cascades' search, if one is due, for `search_budget_s` by default."""
        if isinstance(self._search, FaceSearch):
            self._search.advance(self._settings.search_budget_s if budget_s is None else budget_s)

    @property
    def note(self) -> str:
        """Whether the cascades use the GPU, if it was asked for."""
        return self._search.detector.scanner.note if isinstance(self._search, FaceSearch) else ""

    @property
    def confidence(self) -> float:
        """The lock's, up to 1. It is 0 where the box is a prediction."""
        return self._subject.confidence if self._subject else 0.0

    @property
    def disparity_px(self) -> float | None:
        """Of the person held, where there are two cameras."""
        return None

    @property
    def _box(self) -> Box | None:
        if isinstance(subject := self._subject, BodySubject):
            return subject.box
        return subject.head if subject else None

    @property
    def _is_free(self) -> bool:
        """To change to another person."""
        return not (self._committed or self._choice in ("held", "failed"))

    @property
    def _is_silent(self) -> bool:
        return bool(self._line and self._line.silent)

    @property
    def _is_checked(self) -> bool:
        """A model of faces can say nothing of a drawn body."""
        return not (self._faces and self._drawn)

    def _let_go_if_unsure(self) -> None:
        """Once a look-alike matches as well as what is held, the lock may be on either. It would
        go on to learn whichever that is, so only the operator can say who is who again."""
        subject = self._subject
        if subject and subject.rival_score >= max(LOOK_ALIKE, subject.confidence):
            self._hold(None)
            self._unsure = True
            if self._choice == "held":
                self.fail_choice()

    def _is_late(self, frame: Frame) -> bool:
        return bool(self._aim and frame.time_s - self._aim.since_s > SEEK_S)

    def _sighting(self, frame: Frame) -> Sighting:
        box, subject = self._box, self._subject
        if box and not box.overlap(Box(0, 0, frame.width, frame.height)):
            box = None  # a prediction that the camera's own turn has carried out of the picture
        head, body = (None, box) if isinstance(subject, BodySubject) else (box, None)
        if body and self._faces and not self._drawn:
            head, body = face_of(body), None
        others = [o for o in self._search.people if not (box and box.shared(o) > SAME_PERSON)]
        return Sighting(
            frame.captured_ns,
            frame.width,
            frame.height,
            head,
            self._person,
            choice=self._choice,
            body=body,
            drawn=self._drawn and isinstance(subject, BodySubject) and not subject.detected,
            others=tuple(others[:MOST_OTHERS]),
            network_silent=self._is_silent,
            unsure=self._unsure,
        )

    def _heed(self, frame: Frame, committed: bool, choice: Choice | None) -> None:
        """Whoever was held is let go at once, so that no start can take them by mistake."""
        if choice and choice.area is None:
            self._choice, self._aim = "none", None
        elif committed and self._aim:
            self.fail_choice()
        elif choice and (area := choice.area) and not committed:
            self._choose(frame, Box(*map(mul, area, (frame.width, frame.height) * 2)))

    def _choose(self, frame: Frame, area: Box) -> None:
        """A rectangle round a part of someone counts as a tap, since range needs all of them."""
        search, aim = self._search, TapPoint(*area.centre, frame.time_s)
        if min(area.w, area.h) >= LEAST_SIDE_PX and (
            area.h > UPRIGHT * area.w or not search.is_part_of_someone(frame, area)
        ):
            self._hold(BodySubject(frame, area, loose=True), drawn=True)
        elif not self._is_held(aim):
            self._hold(None)
            self._choice, self._aim = "sought", aim
            return
        self._choice, self._aim = "held", None

    def _is_held(self, aim: TapPoint) -> bool:
        if (box := self._box) is None or isinstance(self._subject, FaceSubject):
            return bool(box and aim.is_on(box))
        others = (o for o in self._search.people if box.shared(o) <= SAME_PERSON)
        return aim.body([box, *others]) is box

    def _hold(self, subject: FaceSubject | BodySubject | None, *, drawn: bool = False) -> None:
        self._subject, self._drawn, self._unsure = subject, drawn, False
        self._search.reset()
        if self._line:
            self._line.cancel()
        if subject:
            self._person += 1
            if self._aim:
                self._choice, self._aim = "held", None

    def _wanted(self, frame: Frame) -> Wanted:
        box = self._box
        if not self._is_free:
            return Wanted(None, 0.0, box)
        reach_px = off_centre_px(frame, box) - RIVAL_MARGIN * frame.width if box else math.inf
        return Wanted(self._aim, reach_px, box)

    def _seek_face(self, frame: Frame, search: FaceSearch) -> None:
        subject, wanted = self._subject, self._wanted(frame)
        lost = subject if isinstance(subject, FaceSubject) and not subject.head else None
        if lost:
            wanted = wanted._replace(reach_px=math.inf)
        elif wanted.reach_px <= 0:
            search.reset()
            return
        if found := search.watch(frame, wanted, lost, only_lost=not self._is_free):
            face, returning = found
            if lost and returning:
                lost.anchor(frame, face)
            else:
                self._hold(self._face_subject(frame, face, search))
        elif not self._is_late(frame):
            search.begin(frame, wanted)

    def _face_subject(self, frame: Frame, face: Box, search: FaceSearch) -> FaceSubject:
        return FaceSubject(frame, face, search.detector.examiner)

    def _ask(self, frame: Frame, line: QueryLine, search: BodySearch) -> None:
        """Before a start, the person and the search take turns when both have something to ask."""
        subject = self._subject if self._is_checked else None
        if self._committed:
            search.forget()
        for searching in (True, False) if self._looked else (False, True):
            if searching and not self._committed:
                if query := search.query(frame, self._wanted(frame)):
                    # Only a close look can end in a lock, which must start on these pixels.
                    is_look = isinstance(query, RegionQuery)
                    then = Frame(frame.i420.copy(), frame.captured_ns) if is_look else None
                    line.ask(frame, query, partial(self._hear_search, search, then))
                    self._looked = False
                    return
            elif (
                not searching and isinstance(subject, BodySubject) and (look := subject.look(frame))
            ):
                line.ask(frame, look, partial(self._hear_look, subject))
                self._looked = True
                return

    def _hear_look(self, subject: BodySubject, frame: Frame, reply: Reply) -> None:
        self._faces = reply.faces
        if self._is_checked:
            subject.hear(frame, reply)

    def _hear_search(
        self, search: BodySearch, then: Frame | None, frame: Frame, reply: Reply
    ) -> None:
        self._faces, then = reply.faces, then or frame
        if box := search.hear(then, reply, self._wanted(frame)):
            subject = BodySubject(then, box)
            if frame.captured_ns != then.captured_ns:
                subject.update(frame)
            self._hold(subject)
