"""What the people do in a rehearsal. Positions are NED metres, with the ground at down = 0.

Each scenario is laid out for a drone that starts 3.2 m above the origin, facing north. Everyone
stands still until time 0.
"""

import bisect
import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

HEAD_M = 0.18
"""The side of the square that frontalface_default draws on a person of nominal size."""
HEAD_HEIGHT_M = 1.55
"""From the ground to the centre of that square."""
WALK_M_S = 1.4
START_NORTH_M = 5.5  # near enough that the smallest person's face fills the cascade's window
SIZE_SPREAD = 0.2
EASE_S = 0.8  # a person takes about this long to reach walking pace, or to round a corner
EASE_SAMPLES = 16

Keyframes = Sequence[tuple[float, ...]]
"""Rows of a time in seconds followed by values, in order of time."""


def _interpolate(keyframes: Keyframes, t_s: float) -> list[float]:
    after = bisect.bisect(keyframes, t_s, key=lambda row: row[0])
    if after in (0, len(keyframes)):
        return list(keyframes[max(after - 1, 0)][1:])
    (t0, *start), (t1, *end) = keyframes[after - 1], keyframes[after]
    return [a + (b - a) * (t_s - t0) / (t1 - t0) for a, b in zip(start, end, strict=True)]


class Person:
    """Someone and their route, which is written by chaining `wait`, `walk` and `turn`."""

    def __init__(self, portrait: str, size: float, north_m: float, east_m: float) -> None:
        self.portrait = portrait
        self.size = size
        """1 is nominal."""
        self._route = [(0.0, north_m, east_m)]
        self._turns = [(0.0, 0.0)]

    @property
    def end_s(self) -> float:
        return self._route[-1][0]

    def wait(self, duration_s: float) -> Self:
        t_s, north_m, east_m = self._route[-1]
        self._route.append((t_s + max(duration_s, 0.0), north_m, east_m))
        return self

    def walk(self, north_m: float, east_m: float, speed_m_s: float = WALK_M_S) -> Self:
        """By this much, in a straight line."""
        t_s, north, east = self._route[-1]
        duration_s = math.hypot(north_m, east_m) / speed_m_s
        self._route.append((t_s + duration_s, north + north_m, east + east_m))
        return self

    def turn(self, from_camera_deg: float) -> Self:
        """Turn during what comes next. 0 faces the camera, and 180 shows it the back."""
        self._turns.append((self.end_s, self._turns[-1][1]))
        self._turns.append((self.end_s + EASE_S, math.radians(from_camera_deg)))
        return self

    def head_ned_m(self, t_s: float) -> tuple[float, float, float]:
        past = [
            _interpolate(self._route, t_s - EASE_S * i / EASE_SAMPLES) for i in range(EASE_SAMPLES)
        ]
        north_m, east_m = (sum(axis) / EASE_SAMPLES for axis in zip(*past, strict=True))
        return north_m, east_m, -HEAD_HEIGHT_M * self.size

    def turned_rad(self, t_s: float) -> float:
        return _interpolate(self._turns, t_s)[0]


@dataclass(frozen=True)
class Scenario:
    seed: int
    people: tuple[Person, ...]
    """The one to follow comes first."""
    bushes_ne_m: tuple[tuple[float, float], ...] = ()
    """Each is 1.6 m wide and 3 m tall."""
    lighting: Keyframes = ((0.0, 1.0, 0.0),)

    @property
    def duration_s(self) -> float:
        return self.people[0].end_s if self.people else 0.0

    def head_ned_m(self, t_s: float) -> tuple[float, float, float]:
        return self.people[0].head_ned_m(t_s)

    def light(self, t_s: float) -> tuple[float, float]:
        """The gain on brightness, and the colour cast from -1 (shade) to 1 (low sun)."""
        gain, warmth = _interpolate(self.lighting, t_s)
        return gain, warmth


class _Dice(random.Random):
    """What one seed varies."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.followed = Person("collins", self.near(1.0, SIZE_SPREAD), START_NORTH_M, 0.0)
        self.side = self.choice((-1, 1))

    def near(self, value: float, spread: float = 0.15) -> float:
        return value * self.uniform(1 - spread, 1 + spread)

    def stranger(self, north_m: float, east_m: float) -> Person:
        """Too like the followed person in size to tell by it, and tall enough to hide them."""
        return Person("hopper", self.near(1.06 * self.followed.size, 0.08), north_m, east_m)


def walk(seed: int) -> Scenario:
    """Someone walks, turns corners, comes toward the drone and stops, always facing it."""
    dice = _Dice(seed)
    near, side = dice.near, dice.side
    person = dice.followed.wait(2).walk(near(9), 0).walk(0, side * near(7)).walk(near(8), 0)
    person.wait(2.5).walk(-near(4), -side).wait(1.5).walk(0, -side * near(6)).walk(near(3), 0)
    return Scenario(seed, (person.wait(3),))


def away(seed: int) -> Scenario:
    """Someone turns their back and walks off."""
    dice = _Dice(seed)
    near, side = dice.near, dice.side
    person = dice.followed.wait(2).turn(180 * side).wait(0.5).walk(near(11), 0)
    person.turn(140 * side).walk(near(5), side * near(5))
    person.turn(190 * side).walk(near(10), -side * near(2))
    return Scenario(seed, (person.wait(3),))


def hide(seed: int) -> Scenario:
    """Someone passes behind a bush for a few seconds, while a stranger steps into their place."""
    dice = _Dice(seed)
    near, side = dice.near, dice.side
    north_m, east_m = near(4), near(2.6, 0.1)
    bush = (START_NORTH_M + north_m - 1.3, side * (east_m - 0.3))
    person = dice.followed.wait(2).walk(north_m, 0).wait(1).walk(0, side * east_m)
    stranger = dice.stranger(START_NORTH_M + north_m + 0.6, -side * near(3.6))
    stranger.wait(person.end_s - near(1.5)).walk(-0.6, side * 3.6).wait(4).walk(3, -side * 4)
    person.wait(near(2.5, 0.3)).walk(0, side * 2.3).wait(2).walk(near(5), side * near(3))
    return Scenario(seed, (person.walk(near(4), 0).wait(2), stranger), (bush,))


def cross(seed: int) -> Scenario:
    """A stranger crosses just in front of someone three times, once stopping in their way."""
    dice = _Dice(seed)
    near, side = dice.near, dice.side
    gap_m, north_m = near(0.5, 0.3), near(4)
    stranger = dice.stranger(START_NORTH_M - gap_m, -side * 3)
    stranger.wait(near(1.5)).walk(0, side * 6, near(1.1))
    person = dice.followed.wait(stranger.end_s - 1).walk(north_m, 0)
    stranger.walk(north_m, 0).walk(0, -side * 3).wait(near(1, 0.5)).walk(0, -side * 3).wait(0.5)
    person.wait(stranger.end_s - person.end_s - 0.5).walk(0, -side * 3, near(1.0))
    stranger.walk(0, side * 5)
    return Scenario(seed, (person.walk(near(4), 0).wait(2), stranger))


def light(seed: int) -> Scenario:
    """Someone walks through sudden shade, glare, low sun and dusk."""
    dice = _Dice(seed)
    near, side = dice.near, dice.side
    person = dice.followed.wait(2).walk(near(9), 0).walk(0, side * near(6)).walk(near(9), 0)
    shade, glare, dusk = near(0.45), near(1.5), near(0.35)
    shade_s, glare_s = near(4), near(9)
    lighting = (
        (shade_s, 1.0, 0.0),
        (shade_s + 0.3, shade, -0.6),
        (glare_s, shade, -0.6),
        (glare_s + 0.3, glare, 0.2),
        (13.0, glare, 0.2),
        (16.0, 0.9, 1.0),
        (20.0, dusk, 0.0),
    )
    return Scenario(seed, (person.wait(3),), lighting=lighting)


SCENARIOS: Mapping[str, Callable[[int], Scenario]] = {
    make.__name__: make for make in (walk, away, hide, cross, light)
}
"""Each takes a seed. Its docstring is its one-line description."""
