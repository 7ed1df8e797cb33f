"""The camera's view of a scenario, from any pose.

The world is level ground, a panorama, and flat cards: bushes, and people made of a trunk and two
legs. Cards stand upright and turn to face the camera. Ground, panorama and distant bushes are drawn
at half the camera's resolution; people and whatever can hide them, at all of it.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from haarrier.box import Box
from haarrier.follow.geometry import Attitude, Optics, Pose, Vector
from haarrier.frame import Frame, Image
from haarrier.sim import artwork
from haarrier.sim.raster import Texture, paint_backdrop, paint_card
from haarrier.sim.scenarios import HEAD_M, WALK_M_S, Person, Scenario

BUSH_M = (1.6, 3.0)  # width, height
SCENERY_BUSHES = 40
SCENERY_REACH_M = 55.0
SCENERY_CLEARANCE_M = 13.0  # from any route, so that scenery never comes between drone and person
NEAREST_M = 0.2  # a card with a corner nearer than this is not drawn
NOISE_LEVELS = 2.0  # the sensor's standard deviation
CAST_LEVELS = 10.0  # how far a full colour cast moves U and V
STRIDE_HZ = 0.95
HIP_BELOW_FACE_M = 0.56
HIP_APART_M = 0.16
FOOT_SWING_M = 0.3
_DOWN = np.array([0.0, 0.0, 1.0])


class _Card(NamedTuple):
    """A textured parallelogram, by its top left corner and its two sides, in NED."""

    texture: Texture
    corner_m: Vector
    across_m: Vector
    down_m: Vector

    def to_ned(self, eye_m: Vector) -> Vector:
        """Takes (share across, share down, 1) to the offset from the eye."""
        return np.array([self.across_m, self.down_m, self.corner_m - eye_m]).T

    def hides(self, eye_m: Vector, point_m: Vector) -> bool:
        across, down, nearness = np.linalg.pinv(self.to_ned(eye_m)) @ (point_m - eye_m)
        if nearness <= 1 or not (0 <= across < nearness and 0 <= down < nearness):
            return False
        row, column = down * self.texture.height, across * self.texture.width
        return int(self.texture.levels[0][int(row / nearness), int(column / nearness)]) >> 48 > 127


def _rightward(eye_m: Vector, point_m: Vector) -> Vector:
    bearing_rad = math.atan2(point_m[1] - eye_m[1], point_m[0] - eye_m[0])
    return np.array([-math.sin(bearing_rad), math.cos(bearing_rad), 0.0])


def _figure(person: Person, eye_m: Vector, t_s: float) -> list[_Card]:
    head_m = np.array(person.head_ned_m(t_s))
    pace = (head_m - person.head_ned_m(t_s - 0.1)) / 0.1 / WALK_M_S
    right = _rightward(eye_m, head_m)
    texel_m = HEAD_M * person.size / artwork.FACE_PX
    turned_rad = person.turned_rad(t_s)
    cards = []
    leg = artwork.leg(person.portrait)
    for side in (-1, 1):
        offset_m = side * HIP_APART_M / 2 * math.cos(turned_rad)
        hip_m = head_m + person.size * (HIP_BELOW_FACE_M * _DOWN + offset_m * right)
        swing_m = side * FOOT_SWING_M * person.size * math.sin(math.tau * STRIDE_HZ * t_s) * pace
        across_m = right * leg.width * texel_m
        cards.append(_Card(leg, hip_m - across_m / 2, across_m, swing_m - hip_m[2] * _DOWN))
    trunk = artwork.trunk(person.portrait, turned_rad)
    x, y = artwork.FACE_CENTRE_PX
    corner_m = head_m - texel_m * (x * right + y * _DOWN)
    sides_m = right * trunk.width * texel_m, _DOWN * trunk.height * texel_m
    return [*cards, _Card(trunk, corner_m, *sides_m)]


class Scene:
    """`render` is all that a camera sees. `heads` and `hidden` are the truth, for scoring only."""

    def __init__(self, scenario: Scenario, optics: Optics) -> None:
        self._scenario = scenario
        self._optics = optics
        self._rng = rng = np.random.default_rng(abs(scenario.seed))
        self._ground = artwork.ground(rng).atlas
        self._skyline = artwork.skyline(rng).atlas[:1].copy()
        self._bush = artwork.bush(rng)
        times_s = range(math.ceil(scenario.duration_s) + 1)
        visited = [(0.0, 0.0)] + [p.head_ned_m(t)[:2] for p in scenario.people for t in times_s]
        spots = rng.uniform(-SCENERY_REACH_M, SCENERY_REACH_M, (SCENERY_BUSHES, 2))
        clearance_m = np.linalg.norm(spots[:, None] - np.array(visited), axis=2).min(axis=1)
        self._scenery_ne_m = spots[clearance_m > SCENERY_CLEARANCE_M]
        # Each frame takes its noise from a random place in a pool twice its size.
        noise = rng.normal(128, NOISE_LEVELS, optics.width * optics.height * 3)
        self._noise = noise.round().astype(np.uint8)
        self.render(Pose(-_DOWN, Attitude()), 0.0, 0)  # compiles the kernels

    def render(self, pose: Pose, t_s: float, captured_ns: int) -> Frame:
        width, height = self._optics.width, self._optics.height
        frame = Frame(np.empty((height * 3 // 2, width), np.uint8), captured_ns)
        eye_m = pose.position_ned_m
        projection = self._optics.projection(pose.attitude)
        # Pixel (0, 0) covers the square from 0 to 1, and a kernel samples it at its centre.
        full = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]]) @ projection
        half = np.array([[0.5, 0, -0.5], [0, 0.5, -0.5], [0, 0, 1]]) @ projection

        coarse = np.empty_like(frame.chroma[0])
        eye = np.array([eye_m[0], eye_m[1], max(-eye_m[2], NEAREST_M)])
        eye *= artwork.GROUND_PX / artwork.GROUND_M
        paint_backdrop(coarse, frame.chroma, np.linalg.inv(half), eye, self._ground, self._skyline)
        for spot in self._scenery_in_view(eye_m, projection):
            _paint(coarse, frame.chroma, half, eye_m, self._bush_at(spot, eye_m))
        cv2.resize(coarse, (width, height), frame.gray)
        for cards in sorted(self._things(eye_m, t_s), key=lambda c: -_distance_m(c[-1], eye_m)):
            for card in cards:
                _paint(frame.gray, frame.chroma, full, eye_m, card)
        self._expose(frame, t_s)
        return frame

    def heads(self, pose: Pose, t_s: float) -> list[Box | None]:
        """One for each person, in or out of the frame; None for someone behind the camera."""
        projection = self._optics.projection(pose.attitude)
        boxes: list[Box | None] = []
        for person in self._scenario.people:
            x, y, depth_m = map(float, projection @ (person.head_ned_m(t_s) - pose.position_ned_m))
            if depth_m < NEAREST_M:
                boxes.append(None)
                continue
            side = HEAD_M * person.size * self._optics.focal_px / depth_m
            boxes.append(Box.around(x / depth_m, y / depth_m, side, side))
        return boxes

    def hidden(self, pose: Pose, t_s: float) -> list[bool]:
        """For each person, whether a bush or someone else covers the middle of their head."""
        eye_m = pose.position_ned_m
        things = self._things(eye_m, t_s)
        return [
            any(
                cards[-1].hides(eye_m, np.array(person.head_ned_m(t_s)))
                for cards in things[:index] + things[index + 1 :]
            )
            for index, person in enumerate(self._scenario.people)
        ]

    def _things(self, eye_m: Vector, t_s: float) -> list[list[_Card]]:
        """The cards of each person in order, and then of each bush that can hide one."""
        figures = [_figure(person, eye_m, t_s) for person in self._scenario.people]
        return figures + [[self._bush_at(np.array(b), eye_m)] for b in self._scenario.bushes_ne_m]

    def _scenery_in_view(self, eye_m: Vector, projection: Vector) -> Vector:
        """Farthest first."""
        x, _, depth_m = projection @ (np.pad(self._scenery_ne_m, ((0, 0), (0, 1))) - eye_m).T
        margin = BUSH_M[1] * self._optics.focal_px
        seen = (depth_m > 0) & (x > -margin) & (x < self._optics.width * depth_m + margin)
        return np.asarray(self._scenery_ne_m[seen][np.argsort(-depth_m[seen])])

    def _bush_at(self, spot_ne_m: Vector, eye_m: Vector) -> _Card:
        top_m = np.array([*spot_ne_m, -BUSH_M[1]])
        across_m = _rightward(eye_m, top_m) * BUSH_M[0]
        return _Card(self._bush, top_m - across_m / 2, across_m, _DOWN * BUSH_M[1])

    def _expose(self, frame: Frame, t_s: float) -> None:
        """Apply the light of the moment, and the sensor's noise."""
        gain, warmth = self._scenario.light(t_s)
        cast = warmth * CAST_LEVELS * gain
        # Each plane is scaled about its value for black: 16 for Y, and 128 for U and V.
        for plane, black, shift in zip(
            (frame.gray, *frame.chroma), (16, 128, 128), (0, -cast, cast), strict=True
        ):
            noise = self._noise[self._rng.integers(len(self._noise) - plane.size) :][: plane.size]
            offset = black * (1 - gain) + shift - 128
            cv2.addWeighted(plane, gain, noise.reshape(plane.shape), 1, offset, plane)


def _distance_m(card: _Card, eye_m: Vector) -> float:
    return math.dist((card.corner_m + card.across_m / 2)[:2], eye_m[:2])


def _paint(luma: Image, chroma: Image, projection: Vector, eye_m: Vector, card: _Card) -> None:
    to_image = projection @ card.to_ned(eye_m)
    x, y, depth_m = to_image @ ((0, 1, 0, 1), (0, 0, 1, 1), (1, 1, 1, 1))
    if min(depth_m) < NEAREST_M or not np.linalg.det(to_image):  # too near, or edge on
        return
    xs, ys = (x / depth_m).tolist(), (y / depth_m).tolist()
    left, right = max(int(min(xs)), 0), min(int(max(xs)) + 1, luma.shape[1])
    top, bottom = max(int(min(ys)), 0), min(int(max(ys)) + 1, luma.shape[0])
    if left >= right or top >= bottom:
        return
    levels = card.texture.levels
    texels_a_pixel = card.texture.height / max(max(ys) - min(ys), 1.0)
    texels = levels[min(int(math.log2(max(texels_a_pixel, 1.0))), len(levels) - 1)]
    to_texel = np.array([[texels.shape[1], 0, -0.5], [0, texels.shape[0], -0.5], [0, 0, 1]])
    paint_card(luma, chroma, to_texel @ np.linalg.inv(to_image), (left, top, right, bottom), texels)
