"""Frames in; crossings, and the time that was really watched, out."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, count
from typing import NamedTuple

import cv2
import msgspec
import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.core.traffic_messages import CAR, HEAVY, UNKNOWN, VEHICLES, CoverageInterval, Crossing
from haarrier.detection.checked import CheckedDetector
from haarrier.detection.detector import Detector
from haarrier.detection.selection import CASCADES
from haarrier.tracking.motion.blob_tracker import BlobTrack
from haarrier.tracking.motion.detected import DetectedTrack
from haarrier.tracking.motion.registration import Matrix, Registration, moved
from haarrier.tracking.motion.template import SummedPicture
from haarrier.traffic.calibration import check_calibration, check_layout
from haarrier.traffic.classes import CarSizes
from haarrier.traffic.detector_runs import DetectorRuns
from haarrier.traffic.detector_stage import DetectorStage
from haarrier.traffic.fusion import OUTLINE_VERDICT_S, FusedCrossing
from haarrier.traffic.gate import SETTLE_S, Passage
from haarrier.traffic.identities import Identities
from haarrier.traffic.line_region import LineRegion
from haarrier.traffic.motion_stage import MotionStage, MotionStep
from haarrier.traffic.road_users import classes_of, road_user_detector
from haarrier.traffic.settings import TrafficSettings
from haarrier.traffic.speed import Speedometer
from haarrier.traffic.vehicle_filter import WAIT_S, VehicleFilter, doubt_of
from haarrier.traffic.verifier import CascadeVerifier

MAX_STEP_S = 0.55  # a vehicle can pass unseen between frames further apart: that time is missing
MAX_GAP_S = 1.5  # after this long, the tracks and the road are learnt afresh
GLARE_LEVEL = 228
FLAT_LEVELS = 3.0  # a covered or fogged lens shows less contrast than this
WATCH_STEP_S = 1.0
ROUNDING_S = 1e-6  # or a video at exactly the highest rate would lose frames
SPARING = 0.58  # a detector's tracks need only this share of the frames, unless they are timed
SURE_DOUBT = 0.4  # with more than this, a measured length says better whether a vehicle is heavy


class FrameBoxes(NamedTuple):
    """What was tracked in one frame, for drawing."""

    time_s: float
    boxes: dict[int, Box]
    """By track, in the first frame's pixels."""


@dataclass(slots=True)
class CountResults:
    """What the counter has newly decided."""

    crossings: list[Crossing] = field(default_factory=list)
    coverage: list[CoverageInterval] = field(default_factory=list)
    looks: list[FrameBoxes] = field(default_factory=list)

    def add(self, other: "CountResults") -> None:
        """Without the looks, and with unbroken coverage joined: both would pile up."""
        self.crossings += other.crossings
        for interval in other.coverage:
            if self.coverage and self.coverage[-1].end_s == interval.start_s:
                self.coverage[-1] = msgspec.structs.replace(self.coverage[-1], end_s=interval.end_s)
            else:
                self.coverage.append(interval)


def warm(settings: TrafficSettings) -> None:
    """Compiles the kernels, and refuses a bad detector or calibration, before any frame is due."""
    check_calibration(settings.layout)
    noise = np.random.default_rng(0).integers(64, 192, (96, 64), np.uint8)
    plain = TrafficSettings(lines={"a": (0, 32, 64, 32)}, detector="cascades", cascade="")
    counter = Counter(plain, 64, 64)
    for time_ns in (0, 10**9):
        counter.update(Frame(noise, time_ns))
    counter.finish()
    SummedPicture.compile()
    if not road_user_detector(settings) and settings.cascade:
        CascadeVerifier(settings.cascade).is_vehicle(noise, Box(16, 16, 32, 32))


class Counter:
    """Counts the road users that cross a site's lines.

    Results lag the frames by a few seconds, and carry their own times. The lines and ground points
    are in the first frame's pixels, and stay on that ground.
    """

    def __init__(
        self,
        settings: TrafficSettings,
        width: int,
        height: int,
        *,
        pose: Matrix | None = None,
        detector: Detector | None = None,
        live: bool = False,
    ) -> None:
        """`pose` is where the lines' picture lies in the first frame, if that is another.

        `detector` takes the place of the one that the settings mean. With `live` it runs on a
        thread of its own, and less often if it is slow. Without, the frames alone decide results.
        """
        self.lines = check_layout(settings.layout, width, height)
        self.blindness = ""
        """Why the newest frame was no use, if it was not."""
        detector = road_user_detector(settings) if detector is None else CheckedDetector(detector)
        self.detector = detector.name if detector else CASCADES
        measured = (CAR, HEAVY) if settings.ground_points or settings.line_gap_m else ()
        self.classes = (detector and classes_of(detector)) or measured
        """Those that it can tell."""
        self.max_rate_hz = settings.max_rate_hz * (SPARING if detector and not measured else 1)
        """Frames beyond this rate are skipped, and so need not be decoded."""
        self._settings = settings
        self._view = view = LineRegion.round_lines(self.lines, width, height)
        self._view_lines = [view.line(line) for line in self.lines]
        self._middles = np.array([((n.x1 + n.x2) / 2, (n.y1 + n.y2) / 2) for n in self.lines])
        self._distance_px = view.distances(self._view_lines)
        self._speedometer = Speedometer(settings, view, self._view_lines, (width, height))
        self._verifier = self._runs = None
        if detector:
            rate_hz = settings.detector_rate_hz
            self._runs = DetectorRuns(detector, view, self._distance_px, rate_hz, live=live)
        elif settings.cascade:
            self._verifier = CascadeVerifier(settings.cascade)
        self._filters = {line: VehicleFilter() for line in self._view_lines}
        self._cars, self._ids = CarSizes(), count(1)
        self._first_pose = np.eye(3) if pose is None else pose
        self._registration: Registration | None = None
        self._unreported: deque[CoverageInterval] = deque()
        self._last_s = -math.inf
        self._begin()

    @property
    def pose(self) -> Matrix:
        """From the first frame's pixels to the newest frame's."""
        return self._registration.matrix if self._registration else self._first_pose

    def update(self, frame: Frame) -> CountResults:
        step_s = frame.time_s - self._last_s
        if 0 <= step_s < 1 / self.max_rate_hz - ROUNDING_S:
            return CountResults()
        results = CountResults() if 0 < step_s <= MAX_GAP_S else self.finish()
        if not self._usable(frame):
            self._finish(results)
            return results
        if not self.blindness and frame.time_s - self._last_s <= MAX_STEP_S:
            self._watched(self._last_s, frame.time_s)
        self._last_s = frame.time_s
        if self._detecting:
            self._detecting.keep(frame, self.pose)
        self._take(self._motion.update(self._view.cut(frame, self.pose)), results)
        # Time counts as watched only once its crossings are out too.
        if results.looks:
            lag_s = OUTLINE_VERDICT_S if self._detecting else SETTLE_S + WAIT_S
            while (
                self._unreported and self._unreported[0].end_s <= results.looks[-1].time_s - lag_s
            ):
                results.coverage.append(self._unreported.popleft())
        return results

    def finish(self) -> CountResults:
        """Everything still undecided. More frames may follow, after a gap."""
        results = CountResults()
        self._finish(results)
        return results

    def _begin(self) -> None:
        self._motion = MotionStage(self._filters, self._distance_px, self._ids, self._verifier)
        self._detecting = self._runs and DetectorStage(
            self._runs, self._view_lines, self._distance_px, self._ids, self._cars
        )
        self._identities = Identities(self._view_lines, self._ids) if len(self.lines) > 1 else None
        self._last_s = -math.inf
        self._dazzled = False

    def _finish(self, results: CountResults) -> None:
        steps, vehicles = self._motion.finish()
        self._take(steps, results)
        if self._detecting:
            for done in self._detecting.finish(vehicles):
                self._report(results, *done)
        else:
            self._report(results, math.inf, {}, _unclassed(vehicles))
        results.coverage += self._unreported
        self._unreported.clear()
        self._begin()

    def _usable(self, frame: Frame) -> bool:
        """Also sets `blindness`. A featureless picture is still searched: it may be bare road."""
        level, contrast = (float(x[0, 0]) for x in cv2.meanStdDev(frame.gray[::8, ::8]))
        if not self._settings.dark_level <= level <= GLARE_LEVEL:
            self.blindness = "too dark" if level < GLARE_LEVEL else "dazzled"
            return False
        if self._registration is None:
            self._registration = Registration(frame.gray, frame.time_s, self._first_pose)
        self._registration.update(frame.gray, frame.time_s)
        middles = moved(self.pose, self._middles)
        if not ((middles >= 0) & (middles <= (frame.width, frame.height))).all():
            self.blindness = "a line is out of view"
            return False
        self.blindness = "lens covered" if contrast < FLAT_LEVELS else ""
        if self._dazzled:
            self.blindness = "headlight glare"
        return True

    def _watched(self, start_s: float, end_s: float) -> None:
        last = self._unreported[-1] if self._unreported else None
        if last and last.end_s == start_s and start_s - last.start_s < WATCH_STEP_S:
            start_s = self._unreported.pop().start_s
        self._unreported.append(CoverageInterval(start_s, end_s, self.classes))

    def _take(self, steps: list[MotionStep], results: CountResults) -> None:
        for step in steps:
            if self._identities:
                self._identities.see(BlobTrack, step.tracks, step.picture.time_s)
            if self._detecting:
                for done in self._detecting.update(step):
                    self._report(results, *done)
                continue
            time_s, self._dazzled = step.picture.time_s, step.dazzled
            if step.dazzled:
                self._unreported = deque(
                    w for w in self._unreported if not w.start_s < time_s <= w.end_s
                )
            self._report(results, time_s, step.boxes, _unclassed(step.vehicles))

    def _report(
        self,
        results: CountResults,
        time_s: float,
        boxes: dict[int, Box],
        verdicts: list[FusedCrossing],
    ) -> None:
        if self._identities:
            if self._detecting:
                self._identities.see(DetectedTrack, self._detecting.tracks, time_s)
            verdicts = sorted(verdicts, key=lambda verdict: verdict.passage.time_s)
            verdicts = list(chain.from_iterable(map(self._identities.numbered, verdicts)))
        results.crossings += map(self._crossing, verdicts)
        if time_s < math.inf:
            placed = {track: self._view.frame_box(box) for track, box in boxes.items()}
            results.looks.append(FrameBoxes(time_s, placed))

    def _crossing(self, verdict: FusedCrossing) -> Crossing:
        passage, track_id, label, doubt = verdict
        speed_m_s, length_m, untimed = self._speedometer.measure(passage)
        heavy = None
        if label in VEHICLES:
            heavy = None if length_m is None else length_m >= self._settings.heavy_length_m
            if heavy is not None and (label == UNKNOWN or doubt > SURE_DOUBT):
                label = HEAVY if heavy else CAR
            elif CAR not in self.classes:
                label = UNKNOWN
        return Crossing(
            time_s=passage.time_s,
            line=passage.line.name,
            direction=passage.direction,
            track=track_id,
            speed_m_s=speed_m_s,
            heavy=heavy,
            label=label,
            doubt=round(doubt, 3),
            untimed=untimed,
            box=self._view.frame_box(passage.box),
        )


def _unclassed(vehicles: Iterable[Passage[BlobTrack]]) -> list[FusedCrossing]:
    return [FusedCrossing(p, p.track.id, UNKNOWN, doubt_of(p)) for p in vehicles]
