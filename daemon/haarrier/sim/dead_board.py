"""How near a dead board would have left the vehicle to the person, at the worst moment."""

import copy

import numpy as np

from haarrier.core.messages import HOVER
from haarrier.follow.geometry import Vector
from haarrier.safety.envelope import Coast
from haarrier.sim.airframe import Airframe
from haarrier.sim.scenarios import Scenario

MOMENT_S = 0.3
FLOWN = 4  # of the moments that look worst by a straight coast, so many are really flown
STEP_S, LONGEST_S = 0.1, 8.0


class RouteGap:
    """The person may stop anywhere on the next seconds of their route, so a coast's gap is the
    least distance from any point of it to their body at any of those places."""

    def __init__(self, scenario: Scenario) -> None:
        times_s = np.arange(0, scenario.duration_s + LONGEST_S, STEP_S)
        stature_m = scenario.people[0].stature_m
        places_m = (scenario.head_ned_m(t_s)[:2] for t_s in times_s)
        self._tops_m = np.array(
            [(n, e, -scenario.landscape.height_m(n) - stature_m) for n, e in places_m]
        )

    def of(self, path_ned_m: Vector, from_s: float) -> float:
        first = min(int(from_s / STEP_S), len(self._tops_m) - 1)
        offsets_m = path_ned_m[:, None] - self._tops_m[first : first + round(LONGEST_S / STEP_S)]
        offsets_m[..., 2] = np.minimum(offsets_m[..., 2], 0)  # below the head is their body
        return float(np.linalg.norm(offsets_m, axis=2).min())


class DeadBoardTrial:
    """Keeps the airframe as it was at moments of a flight, to let it coast from each afterwards."""

    def __init__(self, scenario: Scenario, coast: Coast) -> None:
        self._gap, self._coast = RouteGap(scenario), coast
        self._moments: list[tuple[float, Airframe]] = []

    def note(self, t_s: float, airframe: Airframe) -> None:
        if not self._moments or t_s - self._moments[-1][0] >= MOMENT_S:
            self._moments.append((t_s, copy.deepcopy(airframe)))

    def closest_m(self, from_s: float = 0.0, least_m_s: float = 0.0) -> float:
        """Over the moments from `from_s` on, at that speed or more."""
        moments = [
            (t_s, airframe)
            for t_s, airframe in self._moments
            if t_s >= from_s and np.hypot(*airframe.rate[:2]) >= least_m_s
        ]
        moments.sort(key=lambda moment: self._gap.of(self._straight_m(moment[1]), moment[0]))
        return min(self._gap.of(self._flown_m(airframe), t_s) for t_s, airframe in moments[:FLOWN])

    def _straight_m(self, airframe: Airframe) -> Vector:
        coast = self._coast.at(float(np.hypot(*airframe.rate[:2])))
        moved_m = airframe.command[:3] * coast.timeout_s + airframe.rate[:3] * coast.braking_s
        return np.asarray(airframe.position[:3] + np.linspace(0, 1, 30)[:, None] * moved_m)

    def _flown_m(self, airframe: Airframe) -> Vector:
        airframe, path_m = copy.deepcopy(airframe), []
        for step in range(round((self._coast.timeout_s + LONGEST_S) / STEP_S)):
            if step * STEP_S >= self._coast.timeout_s:
                airframe.fly(HOVER)
            airframe.advance(STEP_S)
            path_m.append(airframe.position[:3].copy())
        return np.array(path_m)
