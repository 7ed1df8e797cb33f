"""One person held by the box of their body: the lock carries each frame, the networks check it.

Tracks are kept against the background, so that the camera's own motion is no part of them. That
is also how a late reply is moved forward: it corrects the tracks at the time of its own frame.
"""

import math
from typing import NamedTuple

import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.core.query import FoundPerson, RegionQuery, Reply
from haarrier.tracking import regions
from haarrier.tracking.crowd import NEW_SCORE, UNCLEAR_NOISE, Observation, covered
from haarrier.tracking.fit import Fit, Framing
from haarrier.tracking.gallery import Embedding
from haarrier.tracking.identity import (
    EXACT_SCORE,
    PLAIN_SCORE,
    Identity,
    IdentityMatch,
    LockState,
    Verdict,
)
from haarrier.tracking.lock import TargetLock
from haarrier.tracking.lock.appearance import ramp

# Between looks: when all is well and nobody is near, and otherwise. In doubt, there is no wait.
QUIET_S, BUSY_S = 0.19, 0.09
EMBED_S, STRANGER_S = 0.45, 1.0  # between embeddings of the person, and of a known stranger
EMBEDDED = 3  # people in one look, at most
NEAR = 1.4  # times the person's box
OTHER_SIZES = 1.0, 0.6, 1.25, 0.6  # tried in turn on someone whom the detector has missed
LEAVING = 1.1  # times the box: past the picture's edge, the person may be leaving
SNAP_WIDTHS = 1.3  # a detection that is wider than a drawn box holds a shadow or a neighbour
NEARBY_S = 1.0  # before the search for someone who is lost takes in the whole frame
NEARLY = -0.05  # a vote that earns a closer look

# How long a prediction stands in for the person: always, if they vanish, and if they are hidden.
BLINK_S, COAST_S, HIDDEN_S = 0.15, 0.3, 1.0
MOST_SPREAD = 0.3  # of that prediction, in their heights
SHAKE = 0.15  # the error of the camera's measured motion, as a share of it

# The lock's confidence.
WEAK, STEADY, STRONG = 0.4, 0.5, 0.7
FIRM_PER_S = 0.3  # how fast its firmness recovers from a dip
RESTART_S = 0.4  # it starts afresh when it has been weak or adrift for this long
AGREED_IOU, RESTART_IOU = 0.25, 0.7
FIT_GAIN, MATCH_GAIN = 0.6, 0.5
REACH = 0.1, 0.4  # of `Fit.toward`, for a strong and for a weak lock
REACH_BY_SCORE = 0.7, 0.88, 0.7, 2.5  # the scores between which it grows, and by how many times
REACH_TIMES = 0.5, 1.5, 2.0  # for a box that may hold two; near others; and alone, for an exact one
FRAMING_S = 1.0  # in which the margin of a given box is learnt
EDGE = 0.03  # of a box: this near the picture's edge, it is cut


class _Asked(NamedTuple):
    """How things stood in the frame of the last look."""

    time_s: float = -math.inf
    pan: tuple[float, float] = 0.0, 0.0
    locked: Box | None = None
    continuous: bool = False
    confidence: float = 0.0
    firmness: float = 0.0


class BodySubject:
    """The followed person, held by the box of their body.

    Call `update` with each frame, then `look`, and `hear` with the reply to that look.
    """

    def __init__(self, frame: Frame, box: Box, *, loose: bool = False) -> None:
        """A `loose` box, as an operator draws it, gives way to the first detection inside it."""
        self._identity, self._loose = Identity(box, frame.time_s, loose=loose), loose
        self.seen_s = self._time_s = frame.time_s
        self._size, self._pan = (frame.width, frame.height), (0.0, 0.0)
        self._verdict, self._asked = Verdict.UNDETECTED, _Asked()
        self._continuous, self._template, self._looks = True, b"", 0
        self._framing, self._first_s, self._heard = Framing(), frame.time_s, False
        self._start(frame, box)
        self._firmness = 1.0

    def _start(self, frame: Frame, box: Box) -> None:
        self._lock, self._fit, self._firmness = TargetLock(frame, box), Fit(), WEAK
        self._locked: Box | None = box
        self._last, self._fine_s = box, frame.time_s

    @property
    def detected(self) -> bool:
        """Whether a detector has ever found them."""
        return self._identity.detected

    @property
    def confidence(self) -> float:
        """The lock's, up to 1. It is 0 where the box is a prediction."""
        return self._lock.confidence if self._locked and self._continuous else 0.0

    @property
    def rival_score(self) -> float:
        """Of the best look-alike that the lock has met of late."""
        return self._lock.rival_score

    @property
    def box(self) -> Box | None:
        """None while they are lost, or it is unsure who is who."""
        if self._locked and self._continuous:
            return self._fit.body(self._locked)
        longest_s = HIDDEN_S if self._verdict is Verdict.HIDDEN else COAST_S
        if self._identity.motion.spread(self._time_s) > MOST_SPREAD:
            longest_s = BLINK_S
        return self._expected if self._time_s - self.seen_s <= longest_s else None

    @property
    def _expected(self) -> Box:
        return self._identity.motion.at(self._time_s).moved(*self._pan)

    def update(self, frame: Frame, *, unaided: bool = False) -> None:
        """`unaided` means that no look will be answered, so that the lock must be believed."""
        lock, identity, step_s = self._lock, self._identity, frame.time_s - self._time_s
        self._time_s, self._locked = frame.time_s, None
        trusted = unaided and identity.alone  # among people, it could take back a stranger
        if self._verdict is Verdict.HIDDEN and not trusted:
            lock.skip(frame)
        elif (box := lock.update(frame)) and lock.confidence:
            self._locked = box
        self._firmness = min(lock.confidence, self._firmness + FIRM_PER_S * step_s)
        dx, dy = lock.shift.tolist()
        self._pan = self._pan[0] + dx, self._pan[1] + dy
        for motion in (identity.motion, *(n.motion for n in identity.crowd.neighbours)):
            motion.shake(SHAKE * math.hypot(dx, dy))
        if self._locked is None:
            self._continuous &= frame.time_s - self.seen_s <= COAST_S
            return
        held = self._fit.body(self._locked)
        unbroken = bool(held.overlap(self._last) or held.overlap(self._expected))
        self._continuous = trusted or (self._continuous and unbroken)
        if self._continuous:
            self._last, self.seen_s = held, frame.time_s
            if unaided:
                self._verdict = Verdict.UNDETECTED
                identity.motion.update(held.moved(-self._pan[0], -self._pan[1]), frame.time_s)

    def look(self, frame: Frame) -> RegionQuery | None:
        """What to ask of the networks about this frame, if anything is due."""
        identity, now_s, box = self._identity, frame.time_s, self.box
        held = self._locked and self._fit.body(self._locked)
        focus = box or held or self._expected
        crowded = self._is_near_others(focus.scaled(NEAR), now_s, self._pan)
        steady = bool(held and self._continuous) and identity.recognised
        steady &= self._lock.confidence > STEADY
        quiet = steady and not crowded and self._firmness > STEADY
        if now_s - self._asked.time_s < (QUIET_S if quiet else BUSY_S) and (steady or not box):
            return None
        self._looks += 1
        if not (box or (held and self._looks % 3 == 0)):
            self._asked = _Asked(now_s, self._pan)
            return self._search(frame)
        confidence = self._lock.confidence
        firmness = self._firmness if self._continuous else confidence
        self._asked = _Asked(now_s, self._pan, self._locked, self._continuous, confidence, firmness)
        missed = self._verdict is not Verdict.DETECTED
        times = OTHER_SIZES[self._looks % len(OTHER_SIZES)] if missed and not crowded else 1.0
        due = now_s - identity.embedded_s > EMBED_S
        newcomer = any(n.embedding is None and n.is_fresh(now_s) for n in identity.crowd.neighbours)
        embed = due or newcomer or crowded or missed or not steady
        weak = self._continuous and confidence < STRONG and self._verdict is not Verdict.HIDDEN
        weak &= focus.scaled(LEAVING).shared(Box(0, 0, *self._size)) > 0.99  # it would find anyone
        known = (
            n.motion.at(now_s).moved(*self._pan)
            for n in identity.crowd.neighbours
            if n.stranger and n.is_fresh(now_s) and now_s - n.embedded_s < STRANGER_S
        )
        return RegionQuery(
            frame.captured_ns,
            *regions.close(focus, times, roomy=due or not steady),
            focus,
            embed=EMBEDDED * embed,
            known=tuple(other for other in known if other.iou(focus) < 0.15),
            check=held if embed else None,
            learn=None if self._heard else held,
            template=self._template if weak and not crowded else b"",
        )

    def _search(self, frame: Frame) -> RegionQuery:
        """A close look at anyone who is nearly like the person, or else a wide one."""
        now_s, focus, known = frame.time_s, self._expected, []
        for neighbour in (n for n in self._identity.crowd.neighbours if n.votes):
            box, vote = neighbour.motion.at(now_s).moved(*self._pan), neighbour.votes[-1]
            if neighbour.is_fresh(now_s) and vote > (NEARLY if self._looks % 4 else 0):
                return RegionQuery(frame.captured_ns, *regions.close(box), box, 1)
            if vote < 2 * NEARLY and now_s - neighbour.embedded_s < STRANGER_S:
                known.append(box)
        turn, anywhere = divmod(self._looks, 2)
        anywhere &= now_s - self.seen_s > NEARBY_S
        region, zoom = regions.wide(frame, focus, turn, anywhere=bool(anywhere))
        return RegionQuery(frame.captured_ns, region, zoom, focus, EMBEDDED, tuple(known))

    def _is_near_others(self, box: Box, time_s: float, pan: tuple[float, float]) -> bool:
        return any(box.overlap(other.moved(*pan)) for other in self._identity.crowd.boxes(time_s))

    def hear(self, frame: Frame, reply: Reply) -> None:
        """`frame` is the present one, which may be later than the reply's."""
        asked, identity = self._asked, self._identity
        back, first = (-asked.pan[0], -asked.pan[1]), not identity.detected
        held = asked.locked and self._fit.body(asked.locked)
        expected = identity.motion.at(asked.time_s).moved(*asked.pan)
        usual = held if held and asked.continuous else expected

        def observed(seen: FoundPerson) -> Observation:
            hidden = covered(seen.box, [o.box for o in reply.people if _may_hide(o, seen)])
            box = _whole(seen.box, usual, *self._size).moved(*back)
            return Observation(box, seen.score, _vector(seen.embedding), hidden)

        checked, matched = (
            _vector(reply.checked),
            observed(reply.matched) if reply.matched else None,
        )
        hold = held and LockState(held.moved(*back), asked.firmness, asked.continuous, checked)
        found = identity.judge(list(map(observed, reply.people)), asked.time_s, hold, matched)
        self._verdict, self._template = found.verdict, reply.learnt or self._template
        self._heard = True
        if found.verdict is Verdict.HIDDEN:
            if self._locked:
                self.seen_s = identity.motion.time_s
            self._locked = None
            self._lock.expect(self._fit.lock(self._expected))
        elif found.verdict is not Verdict.LOST:
            self._continuous, self.seen_s = True, max(self.seen_s, asked.time_s)
            if found.seen and found.verdict is Verdict.MATCHED:
                self._take_match(found.seen.box.moved(*asked.pan), usual)
            elif found.seen:
                snap = first and self._loose and found.seen.box.w < SNAP_WIDTHS * usual.w
                self._take_detection(frame, found, found.seen, snap)
            self._last = self.box or self._last

    def _take_match(self, match: Box, usual: Box) -> None:
        asked, motion = self._asked, self._identity.motion
        self._framing = Framing()  # it was of another pose
        w, h = (a * (b / a) ** MATCH_GAIN for a, b in zip(usual[2:], match[2:], strict=True))
        body = Box.around(*match.centre, w, h)
        motion.update(body.moved(-asked.pan[0], -asked.pan[1]), asked.time_s, 1 / UNCLEAR_NOISE)
        if asked.locked and self._locked and usual.iou(body) > 0.4:
            self._fit = Fit.between(asked.locked, body)
        else:
            self._move_lock(Box.around(*self._expected.centre, w, h))

    def _take_detection(
        self, frame: Frame, found: IdentityMatch, seen: Observation, snap: bool
    ) -> None:
        asked, body = self._asked, seen.box.moved(*self._asked.pan)
        then, now = asked.locked if asked.continuous else None, self._locked
        if then and not self._loose and asked.time_s - self._first_s < FRAMING_S and seen.is_clear:
            self._framing.note(then, body)
        detected = body = self._framing.of(body)
        if then and now and snap:
            self._fit = Fit.between(then, detected)
        elif then and now and self._fit.body(then).iou(detected) > AGREED_IOU:
            reach = ramp(asked.confidence, WEAK, 0.85, *REACH[::-1])
            reach *= ramp(seen.score, *REACH_BY_SCORE)
            if self._is_near_others(detected, asked.time_s, asked.pan):
                reach *= REACH_TIMES[0 if found.merged else 1]
            elif seen.score > EXACT_SCORE:
                reach *= REACH_TIMES[2]
            gain = FIT_GAIN * (1 if seen.is_clear else 0.6) * ramp(seen.score, 0.15, 0.6, 0.3, 1)
            self._fit = self._fit.toward(then, detected, reach, gain)
            body = self._fit.body(then)
        else:
            now = None
        noise = 1.0 if seen.is_clear and not found.merged else UNCLEAR_NOISE
        self._identity.motion.update(body.moved(-asked.pan[0], -asked.pan[1]), asked.time_s, noise)
        if not seen.is_clear or (now and asked.confidence >= WEAK and not self._fit.is_adrift):
            self._fine_s = asked.time_s
        box = self._fit.body(now) if now else self._expected
        exact = found.clear and seen.score > PLAIN_SCORE and body.iou(detected) > RESTART_IOU
        due = snap or (exact and asked.time_s - self._fine_s > RESTART_S)
        if due and box.overlap(Box(0, 0, *self._size)):
            self._start(frame, box)
        elif now is None:
            self._move_lock(box)

    def _move_lock(self, body: Box) -> None:
        self._locked = self._fit.lock(body)
        self._lock.expect(self._locked)


def _vector(embedding: bytes) -> Embedding | None:
    return np.frombuffer(embedding, np.float32) if embedding else None


def _may_hide(other: FoundPerson, seen: FoundPerson) -> bool:
    """A weaker box all round a detection is the same person with their shadow."""
    with_shadow = (
        other.box.overlap(seen.box) > 0.9 * seen.box.area and other.score < seen.score - 0.1
    )
    return other is not seen and other.score >= NEW_SCORE and not with_shadow


def _whole(box: Box, usual: Box, width: int, height: int) -> Box:
    """A box that the picture's edge cuts is taken to go on, to the person's usual size."""
    if not box.overlap(usual):
        return box

    def along(start: float, length: float, least: float, end: int) -> tuple[float, float]:
        if start < EDGE * box.side and least > length:
            return start + length - least, least
        return start, max(length, least) if start + length > end - EDGE * box.side else length

    (x, w), (y, h) = along(box.x, box.w, usual.w, width), along(box.y, box.h, usual.h, height)
    return Box(x, y, w, h)
