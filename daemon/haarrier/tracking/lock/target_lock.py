"""The lock's decisions: what to believe, and when to learn."""

import math
from typing import NamedTuple

import numpy as np

from haarrier.core.box import Box
from haarrier.core.errors import HaarrierError
from haarrier.core.frame import Frame
from haarrier.core.inputs import USUAL_FPS, BoxLike, FrameSequence, Picture, as_box
from haarrier.tracking.lock.appearance import CLOSE, SAME_TARGET, SHARP, Appearance, Candidate, ramp
from haarrier.tracking.lock.camera_motion import BackgroundView, CameraMotion
from haarrier.tracking.lock.checkpoint import CrossingCheckpoints
from haarrier.tracking.lock.motion_model import STRAY, MotionModel, shifted, sides_apart
from haarrier.tracking.lock.pixels import Doubles
from haarrier.tracking.lock.redetection import Redetection

COAST_S = 0.5  # unseen for longer than this, the target is lost
LONG_S = 2.5  # unseen for this long, anyone may have walked into their place
UPDATE_INTERVAL_S = 0.09  # frames closer together add little to what is known
LONGEST_UPDATE_S = 0.2
PATROL_S = 0.25

# Scores that are needed. The first of a pair applies where colour says nothing, as in grey video,
# and the second where the colours are the target's and no one else's.
HOLD = 0.3, 0.16  # to go on from one frame to the next
RETAKE = 0.42, 0.25  # to resume where the target could have walked to
LEARN = 0.45, 0.33
LEAP = 0.6  # to resume anywhere else, or after LONG_S
SURE = 0.55  # to look no further
WORTH_A_LOOK = 0.2
EARLIER = 0.8  # the share of its bar that a suspect must have reached in the frame before
BETTER = 0.3  # by this much, to leave a doubtful hold for another place
OVER_RIVAL, CEILING = 1.25, 0.9  # a retake must also beat every rival, while that is possible
NEAR, FAR = 0.7, 2.0  # the surprise at which the score needed starts and ends its rise to LEAP

LEAST_COLOUR = 0.48  # a retake needs SAME_TARGET, or this with a sharp shape
NEW_LOOK_S = 0.7  # a weak hold in the right colours for this long is a turn, not an occlusion
BLINK_S = 0.15  # a miss no longer than this does not start that wait again
PROBATION_S = 0.7  # someone coming out of hiding is only partly in view, and is not learnt yet
OLD_SIZE_S = 3.0
SPREAD, SPREAD_PER_S = 1.2, 2.0  # of the preference for the expected place, in sides
SWEEP_WINDOWS = 3  # in each frame without the target
SAME_PLACE_IOU, SAME_BOX_IOU, SAME_SIZE_IOU = 0.25, 0.6, 0.75


class LockError(HaarrierError):
    """A box that cannot be followed."""


class _Suspect(NamedTuple):
    """A place that may hold the target, followed from frame to frame until it convinces."""

    candidate: Candidate
    surprise: float
    """The least so far."""
    earlier_score: float = 0.0


def _needed(scores: tuple[float, float], candidate: Candidate) -> float:
    return ramp(candidate.telling, 0.0, 1.0, *scores)


def _as_box(box: BoxLike) -> Box:
    return box if isinstance(box, Box) else as_box(box)


def _checked(given: BoxLike, frame: Frame) -> Box:
    box = _as_box(given)
    if not all(map(math.isfinite, box)) or not box.overlap(Box(0, 0, frame.width, frame.height)):
        raise LockError(
            f"the box {','.join(f'{value:g}' for value in box)} covers none of the "
            f"{frame.width}x{frame.height} picture. Give X,Y,W,H in pixels from its top left."
        )
    return Box(*map(float, box))


class TargetLock:
    """A single-object tracker of what is in `box`. It keeps no reference to any picture.

    A `Frame` brings its own time. An array comes 1 / `fps` after the last.
    """

    def __init__(self, frame: Picture, box: BoxLike, fps: float = USUAL_FPS) -> None:
        self._arrays = FrameSequence(fps)
        frame = self._next(frame)
        box = _checked(box, frame)
        self._camera = CameraMotion(frame)
        self._motion = MotionModel(box, frame.time_s)
        self._appearance = Appearance(BackgroundView(frame, self._camera.light), box)
        self._search = Redetection(self._appearance)
        self._clear_s = self._updated_s = self._patrolled_s = frame.time_s
        self._probation_until_s = frame.time_s
        self._before_loss: Box | None = None
        self._held: Candidate | None = None
        self._checkpoints = CrossingCheckpoints()
        self._suspect: _Suspect | None = None
        self.confidence = 1.0
        """Up to 1. It is 0 exactly when the target was not seen in the last frame."""
        self.shift: Doubles = np.zeros(2)
        """How far the background moved into the last frame, in pixels."""

    @property
    def rival_score(self) -> float:
        """The best that anything else has scored of late, on the scale of `confidence`."""
        return self._appearance.rival_score

    def update(self, frame: Picture) -> Box | None:
        """The target's box, or None while they are lost. For `COAST_S` it may be a prediction."""
        frame = self._next(frame)
        motion, scene = self._motion, self._advance(frame)
        self._held = found = self._choose(scene, self.shift)
        if found is None:
            self.confidence = 0.0
            if motion.unseen_s > BLINK_S:
                self._clear_s = frame.time_s
            self._before_loss = self._before_loss or motion.last_seen
            self._probation_until_s = frame.time_s + min(motion.unseen_s * 2, PROBATION_S)
            return motion.expected if frame.time_s - motion.seen_s <= COAST_S else None
        if disputed := self._checkpoints.dispute(scene, found.box, motion.velocity_px_s):
            old, found = disputed
            self._appearance, motion.velocity_px_s = old.appearance, old.velocity_px_s
            self._search, self._held = Redetection(old.appearance), found
        elif self.confidence:
            self._checkpoints.keep(frame.time_s, self._appearance, found, motion.velocity_px_s)
            motion.steer(found.box, min(found.score, 1.0))
        self.confidence = min(found.score, 1.0)
        self._camera.settle()
        motion.place(self._study(scene, found))
        return motion.last_seen

    def anchor(self, frame: Picture, box: BoxLike) -> None:
        """The target is exactly here. Call it after `update` on the same frame, or in its place."""
        frame = self._arrays.again(frame)
        box = _checked(box, frame)
        if frame.time_s != self._motion.time_s:
            self._advance(frame)
        self._motion.place(box)
        self._camera.settle()
        self._held = self._suspect = self._before_loss = None
        self._checkpoints.clear()
        self._probation_until_s = frame.time_s
        self.confidence = 1.0
        self._appearance.anchor(BackgroundView(frame, self._camera.light), box)

    def skip(self, frame: Picture) -> None:
        """In place of `update`, while the target is known to be hidden. Nothing is learnt."""
        self._advance(self._next(frame))
        self._held = self._suspect = None
        self.confidence = 0.0

    def expect(self, box: BoxLike) -> None:
        """The target is about here, so the next `update` looks here first. Nothing is learnt."""
        self._motion.place(_as_box(box))
        self._held = self._suspect = self._before_loss = None
        self._checkpoints.clear()

    def likeness(self, frame: Picture, box: BoxLike) -> float:
        """From 0 to 1, for a box framed like the lock's: `SAME_TARGET` or more means the target.

        Colours and shape must both agree, and the less the colours say, the better the shape must.
        """
        frame, box = self._arrays.again(frame), _as_box(box)
        if not box.overlap(Box(0, 0, frame.width, frame.height)):
            return 0.0
        scene, held = BackgroundView(frame, self._camera.light), self._held
        if held and frame.time_s == self._motion.time_s and held.box.iou(box) > SAME_BOX_IOU:
            seen = self._appearance.weigh(scene, held.peak._replace(box=box))
            needed = _needed(HOLD, seen)
        else:
            seen = self._appearance.look(scene, box, CLOSE)
            if self._appearance.is_rival(seen):
                needed = CEILING
            else:
                needed = max(_needed((LEAP, RETAKE[1]), seen), min(self._rival_bar(), LEAP))
        return max(min(seen.colour, SAME_TARGET * seen.score / needed, 1.0), 0.0)

    def _next(self, picture: Picture) -> Frame:
        """A camera's frames are taken as they come, even if their size changes."""
        return picture if isinstance(picture, Frame) else self._arrays.next(picture)

    def _advance(self, frame: Frame) -> BackgroundView:
        self.shift = self._camera.follow(frame)
        self._motion.advance(frame, self.shift)
        self._checkpoints.pan(self.shift)
        return BackgroundView(frame, self._camera.light)

    def _choose(self, scene: BackgroundView, shift: Doubles) -> Candidate | None:
        motion, appearance = self._motion, self._appearance
        local = appearance.look(scene, motion.expected, SPREAD + SPREAD_PER_S * motion.unseen_s)
        jolted = self.confidence and sides_apart(motion.last_seen, motion.expected) > STRAY
        if jolted and local.score < SURE:
            unmoved = appearance.look(scene, motion.last_seen, SPREAD)
            local = max(local, unmoved, key=lambda candidate: candidate.score)
        holding = bool(self.confidence) and self._goes_on(local)
        if holding and local.score >= SURE:
            self._suspect = None
            return local

        windows = 1 if holding else SWEEP_WINDOWS
        swept = self._search.sweep(scene, motion.expected, motion.unseen_s, windows)
        self._suspect = suspect = self._likeliest(scene, shift, [swept, local], holding)
        to_beat = local.score + BETTER if holding else 0.0
        if suspect and suspect.candidate.score > to_beat and self._convinces(suspect):
            self._suspect = None
            return suspect.candidate
        return local if holding else None

    def _goes_on(self, local: Candidate) -> bool:
        """Whether this continues the last frame's sighting."""
        colour_match = local.colour > LEAST_COLOUR or local.peak.strength > LEAP
        return colour_match and local.score > self._bar(local, self._motion.surprise(local.box))

    def _likeliest(
        self, scene: BackgroundView, shift: Doubles, fresh: list[Candidate], holding: bool
    ) -> _Suspect | None:
        """Of the last frame's suspect and the fresh candidates, whose last is the local one."""
        motion, appearance = self._motion, self._appearance
        suspects = [_Suspect(new, motion.surprise(new.box)) for new in fresh]
        if old := self._suspect:
            again = appearance.look(scene, shifted(old.candidate.box, shift), SPREAD)
            if sides_apart(again.box, shifted(old.candidate.box, shift)) < 1:
                suspects.append(_Suspect(again, motion.surprise(again.box)))
                suspects = [
                    _Suspect(s.candidate, min(s.surprise, old.surprise), old.candidate.score)
                    if s.candidate.box.iou(again.box) > SAME_PLACE_IOU
                    else s
                    for s in suspects
                ]
        worthy = [
            s
            for s in suspects
            if s.candidate.score > WORTH_A_LOOK
            and not (holding and s.candidate.box.iou(fresh[-1].box) > SAME_PLACE_IOU)
            and (s.candidate.score > CEILING or not appearance.is_rival(s.candidate))
        ]
        if not worthy:
            return None
        best = max(worthy, key=lambda s: s.candidate.score - self._bar(s.candidate, s.surprise) / 2)
        return best._replace(candidate=appearance.resized(scene, best.candidate))

    def _convinces(self, suspect: _Suspect) -> bool:
        candidate = suspect.candidate
        bar = self._bar(candidate, suspect.surprise)
        brief = self._motion.unseen_s <= COAST_S
        evident = (
            suspect.surprise < FAR and not self.confidence and (brief or candidate.score > LEAP)
        )
        colour = ramp(candidate.peak.strength, LEAP, CEILING, SAME_TARGET, LEAST_COLOUR)
        return (
            candidate.colour > colour
            and candidate.score > bar
            and (evident or suspect.earlier_score > EARLIER * bar)
        )

    def _bar(self, candidate: Candidate, surprise: float) -> float:
        """The score needed, which rises with the time unseen and with the surprise."""
        unseen_s = self._motion.unseen_s
        retake = ramp(unseen_s, COAST_S, LONG_S, _needed(RETAKE, candidate), LEAP)
        retake = max(retake, min(self._rival_bar(), LEAP))
        near = ramp(unseen_s, 0, COAST_S, _needed(HOLD, candidate), retake)
        return ramp(surprise, NEAR, FAR, near, max(LEAP, self._rival_bar()))

    def _rival_bar(self) -> float:
        return min(self._appearance.rival_score * OVER_RIVAL, CEILING)

    def _at_old_size(self, scene: BackgroundView, found: Candidate) -> Candidate:
        """For a while after a loss, undo a change of size that may have come of a partial view."""
        if scene.frame.time_s > self._probation_until_s + OLD_SIZE_S:
            self._before_loss = None
        if self._before_loss is None:
            return found
        box = Box.around(*found.box.centre, self._before_loss.w, self._before_loss.h)
        if box.iou(found.box) > SAME_SIZE_IOU:
            return found
        return max(found, self._appearance.look(scene, box, CLOSE), key=lambda c: c.score)

    def _study(self, scene: BackgroundView, found: Candidate) -> Box:
        """Learn what is due, unless the target may be partly hidden. Returns their box."""
        found = self._at_old_size(scene, found)
        now_s, box = scene.frame.time_s, found.box
        if now_s < self._probation_until_s and found.score < CEILING:
            return self._appearance.resized(scene, found).box
        colour_match = found.colour > SAME_TARGET
        clear = found.peak.strength > SHARP or (
            colour_match and found.score > _needed(LEARN, found)
        )
        if clear:
            self._clear_s = now_s
        turned = colour_match and found.telling > 0.5 and now_s - self._clear_s > NEW_LOOK_S
        if (clear or turned) and now_s - self._updated_s >= UPDATE_INTERVAL_S:
            step_s, self._updated_s = min(now_s - self._updated_s, LONGEST_UPDATE_S), now_s
            box = self._appearance.learn(scene, found, step_s)
        if found.score > LEAP and now_s - self._patrolled_s >= PATROL_S:
            self._patrolled_s = now_s
            self._search.patrol(scene, box)
        return box


def warm() -> None:
    """Compile or load the kernels, so that the first lock does not wait for them."""
    pixels = np.random.default_rng(0).integers(0, 256, (96, 64), np.uint8)
    TargetLock(Frame(pixels, 0), Box(24, 16, 16, 32)).update(Frame(pixels, 10**8))
