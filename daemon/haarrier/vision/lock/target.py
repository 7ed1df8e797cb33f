"""The lock's decisions: where to look, what to believe and when to learn.

Distances are in sides: the side of a square with the box's area. A score is `Candidate.score`.
"""

import math

import numpy as np

from haarrier.box import Box
from haarrier.errors import HaarrierError
from haarrier.frame import Frame
from haarrier.vision.lock.appearance import SAME_TARGET, SHARP, Appearance, Candidate, ramp
from haarrier.vision.lock.camera import Camera, Scene
from haarrier.vision.lock.pixels import Doubles
from haarrier.vision.lock.search import Search

COAST_S = 0.5  # unseen for longer than this, the target is lost
LESSON_S, LONGEST_LESSON_S = 0.09, 0.2  # frames closer together add little to what is known
PATROL_S = 0.25

# Scores that are needed. The first of a pair applies where colour says nothing, as in grey video,
# and the second where the colours are the target's and no one else's.
HOLD = 0.3, 0.16  # to go on from one frame to the next
RETAKE = 0.42, 0.25  # to resume where the target could have walked to
LEARN = 0.45, 0.33
LEAP = 0.6  # to resume anywhere else
SURE = 0.55  # to look no further
WORTH_A_LOOK = 0.2
BETTER = 0.3  # by this much, to leave a doubtful hold for another place
OVER_RIVAL, CEILING = 1.25, 0.9  # a retake must also beat every rival, while that is possible
HOLD_COLOUR = 0.5
NEW_LOOK_S = 0.7  # a weak hold in the right colours for this long is a turn, not an occlusion

SPREAD, SPREAD_PER_S = 1.2, 2.0  # of the preference for the expected place
STRAY, STRAY_PER_S = 0.5, 1.0  # how far from there the target may well be
VELOCITY_S = 0.4  # its memory
MOMENTUM_S = 1.0  # how long it is believed without a sight of the target


class LockError(HaarrierError):
    """A box that cannot be followed."""


def _sides_apart(box: Box, reference: Box) -> float:
    return math.dist(box.centre, reference.centre) / math.sqrt(reference.area)


def _needed(scores: tuple[float, float], candidate: Candidate) -> float:
    return ramp(candidate.telling, 0.0, 1.0, *scores)


def _checked(box: Box, frame: Frame) -> Box:
    if not all(map(math.isfinite, box)) or not box.overlap(Box(0, 0, frame.width, frame.height)):
        raise LockError(
            f"the box {','.join(f'{value:g}' for value in box)} covers none of the "
            f"{frame.width}x{frame.height} picture. Give X,Y,W,H in pixels from its top left."
        )
    return Box(*map(float, box))


class TargetLock:
    """Follows what is in `box`. It keeps no reference to any frame."""

    def __init__(self, frame: Frame, box: Box) -> None:
        self._box = _checked(box, frame)
        self._camera = Camera(frame)
        self._appearance = Appearance(Scene(frame, self._camera.light), self._box)
        self._search = Search(self._appearance)
        self._velocity_px_s: Doubles = np.zeros(2)
        """Against the background."""
        self._started_s = self._time_s = self._seen_s = frame.time_s
        self._clear_s = self._taught_s = self._patrolled_s = frame.time_s
        self._held: Candidate | None = None
        self._suspect: Candidate | None = None
        """Something that must be seen a second time before it is believed."""
        self.confidence = 1.0
        """Up to 1. It is 0 exactly when the target was not seen in the last frame."""

    def update(self, frame: Frame) -> Box | None:
        """The target's box, or None while they are lost. For `COAST_S` it may be a prediction."""
        step_s, unseen_s = max(frame.time_s - self._time_s, 1e-3), self._time_s - self._seen_s
        self._time_s = frame.time_s
        shift = self._camera.follow(frame)
        scene = Scene(frame, self._camera.light)
        carried = shift + self._box.centre
        walked_s = min(step_s, COAST_S) * math.exp(min(MOMENTUM_S - unseen_s, 0))
        x, y = (carried + self._velocity_px_s * walked_s).tolist()
        x, y = min(max(x, 0), frame.width), min(max(y, 0), frame.height)
        expected = Box.around(x, y, self._box.w, self._box.h)

        seen = self.confidence > 0
        self._held = found = self._choose(scene, expected, shift, step_s, unseen_s)
        if found is None:
            self._box, self.confidence, self._clear_s = expected, 0.0, frame.time_s
            return expected if frame.time_s - self._seen_s <= COAST_S else None
        self._seen_s, self.confidence = frame.time_s, min(found.score, 1.0)
        self._camera.settle()
        if seen and _sides_apart(found.box, expected) < 2:
            self._note_velocity((found.box.centre - carried) / step_s, step_s)
        self._box = self._study(scene, found)
        return self._box

    def anchor(self, frame: Frame, box: Box) -> None:
        """The target is exactly here. Call it after `update` on the same frame, or in its place."""
        self._box = _checked(box, frame)
        if frame.time_s != self._time_s:
            self._camera.follow(frame)
        self._camera.settle()
        self._time_s = self._seen_s = frame.time_s
        self._held = self._suspect = None
        self.confidence = 1.0
        self._appearance.anchor(Scene(frame, self._camera.light), self._box)

    def likeness(self, frame: Frame, box: Box) -> float:
        """From 0 to 1, for a box framed like the lock's: `SAME_TARGET` or more means the target.

        Colours and shape must both agree, and the less the colours say, the better the shape must.
        """
        if box.w <= 0 or box.h <= 0:
            return 0.0
        scene, held = Scene(frame, self._camera.light), self._held
        if held and frame.time_s == self._time_s and held.box.iou(box) > 0.6:
            seen = self._appearance.weigh(scene, held.peak._replace(box=box))
            needed = _needed(HOLD, seen)
        else:
            seen = self._appearance.look(scene, box, 0.2)
            needed = _needed((LEAP, RETAKE[1]), seen) * (1 + self._appearance.is_rival(seen))
        return max(min(seen.colour, SAME_TARGET * seen.score / needed, 1.0), 0.0)

    def _choose(
        self, scene: Scene, expected: Box, shift: Doubles, step_s: float, unseen_s: float
    ) -> Candidate | None:
        appearance, seen = self._appearance, self.confidence > 0
        local = appearance.look(scene, expected, SPREAD + SPREAD_PER_S * unseen_s)
        if seen and local.score < SURE and _sides_apart(self._box, expected) > STRAY:
            # The camera may be following the target, or its motion may have been misread.
            unmoved = appearance.look(scene, self._box, SPREAD)
            local = max(local, unmoved, key=lambda candidate: candidate.score)
            expected = min(expected, self._box, key=lambda box: _sides_apart(local.box, box))
        stray = STRAY + STRAY_PER_S * (unseen_s + 2 * step_s)

        def bar(candidate: Candidate) -> float:
            rival = min(appearance.rival_score * OVER_RIVAL, CEILING)
            retake = max(_needed(RETAKE, candidate), min(rival, LEAP))
            near = ramp(unseen_s, 0, COAST_S, _needed(HOLD, candidate), retake)
            away = _sides_apart(candidate.box, expected) / stray
            return ramp(away, 0.7, 2, near, max(LEAP, rival))

        def passes(candidate: Candidate) -> bool:
            if seen and candidate is local:
                dressed = candidate.colour > HOLD_COLOUR or candidate.peak.strength > LEAP
            else:
                dressed = candidate.colour > SAME_TARGET and not appearance.is_rival(candidate)
            return dressed and candidate.score > bar(candidate)

        holding = passes(local) and (unseen_s <= COAST_S or local.score > LEAP)
        suspect, self._suspect = self._suspect, None
        if holding and local.score >= SURE:
            return local
        candidates = [local, self._search.sweep(scene, expected, unseen_s, 1 if holding else 3)]
        if suspect:
            x, y = (shift + suspect.box[:2]).tolist()
            candidates.append(appearance.look(scene, suspect.box._replace(x=x, y=y), 1.0))
        best = max(candidates, key=lambda c: c.score - bar(c) / 2 - 0.3 * appearance.is_rival(c))
        again = bool(
            suspect and best.box.iou(candidates[-1].box) > 0.3 and suspect.score > 0.8 * bar(best)
        )
        if holding and best.box.iou(local.box) > 0.2:
            return local
        if best.score > WORTH_A_LOOK:
            self._suspect = best = best if holding else appearance.resized(scene, best)
        if holding:
            return best if again and passes(best) and best.score > local.score + BETTER else local
        close = _sides_apart(best.box, expected) < 2 * stray
        evident = close and (unseen_s <= COAST_S or best.score > LEAP)
        return best if passes(best) and (again or evident) else None

    def _note_velocity(self, measured_px_s: Doubles, step_s: float) -> None:
        memory_s = min(VELOCITY_S, self._time_s - self._started_s)
        rate = min(step_s / max(memory_s, step_s), 0.6) * self.confidence
        change = measured_px_s - self._velocity_px_s
        jump = math.hypot(*change) * step_s / math.sqrt(self._box.area) / STRAY
        self._velocity_px_s = self._velocity_px_s + rate * change / max(jump, 1)

    def _study(self, scene: Scene, found: Candidate) -> Box:
        """Learn what is due, unless the target may be partly hidden. Returns their box."""
        now_s, box = scene.frame.time_s, found.box
        dressed = found.colour > SAME_TARGET
        clear = found.peak.strength > SHARP or (dressed and found.score > _needed(LEARN, found))
        if clear:
            self._clear_s = now_s
        turned = dressed and found.telling > 0.5 and now_s - self._clear_s > NEW_LOOK_S
        if (clear or turned) and now_s - self._taught_s >= LESSON_S:
            step_s, self._taught_s = min(now_s - self._taught_s, LONGEST_LESSON_S), now_s
            box = self._appearance.learn(scene, found, step_s)
        if found.score > LEAP and now_s - self._patrolled_s >= PATROL_S:
            self._patrolled_s = now_s
            self._search.patrol(scene, box)
        return box


def warm() -> None:
    """Compile or load the kernels, so that the first lock does not wait for them."""
    pixels = np.random.default_rng(0).integers(0, 256, (96, 64), np.uint8)
    TargetLock(Frame(pixels, 0), Box(24, 16, 16, 32)).update(Frame(pixels, 10**8))
