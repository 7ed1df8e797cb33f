"""How large the person is, learnt in flight: a histogram filter over the true size of their box.

One camera cannot tell a near child from a far adult. Four things can: where the feet meet the
ground, parallax from the vehicle's own motion, a rangefinder that passes over their footprints, and
stereo. Each gives a likelihood for every size.
The size that is used comes from the small end of what is left, so doubt makes the person nearer.
"""

import math

import numpy as np

from haarrier.follow.geometry import Vector
from haarrier.follow.parallax import Measured
from haarrier.follow.settings import FollowSettings
from haarrier.follow.view import BoxKind, BoxView

SHORTEST_M, TALLEST_M = 1.05, 2.1
BOX_M = (0.5, 2.5)  # from a toddler or half a body, to a tall person with room to spare
SMALLEST_DRAWN_M = 0.1  # a child's face
NARROWEST_M = 0.25  # a child's body, from the side
UNUSUAL = 0.03  # how likely a detected body is at those sizes, against the usual statures
LARGEST_FACE = 1.2  # of a typical one
FACE_HEIGHT_M = 1.55  # of a typical face. It goes as the square: children have large heads.
FACE_HEIGHT_SPREAD_M = 0.12
SIZES = 128

RISK, TOO_FAR = 0.08, 1.07  # the chance that is accepted of being too far by more than this
WORST = 0.03  # the chance that the person is nearer even than the rules of approach allow for

GROUND_SPREAD_M = 0.1  # of level ground about the take-off height, with the barometer's drift
SLOPE = 0.03  # that spread grows by this for each metre that the person walks
WORSE = 3.0  # a frame with this many times the best one's variance tells nothing new
UNEVEN, UNEVEN_SPREAD_M = 0.05, 1.5  # the chance that the ground is not level, and its spread then
BOX_SPREAD = 0.025  # of a detector's box, after averaging
DRAWN_SPREAD_M = 0.2  # of a drawn box's bottom about the feet
# A whole body's box is seldom wider than this share of its height. A wider one lacks the legs.
WIDEST = {"body": 0.46, "drawn": 0.4}
MOST_MISSING = 0.6  # of the stature
ANY_PART = (0.48, 0.68)  # as a drawn box gets this wide, it may be round a head or a chest alone

# A parallax is the truth if the person stood. If they went the vehicle's way, as someone who is
# followed does, the truth is smaller. Only if they went against it is the truth larger.
STOOD, WENT_WITH, WENT_AGAINST = 4.0, 1.0, 0.25
FORGIVEN = 1e-5  # no run of parallaxes rules a size out for good
STEREO_SPREAD, STEREO_S = 0.05, 2.0
SURVEY_SPREAD = 0.03
UPHILL = 0.15  # the ground may rise so steeply to where they first stood, and look level


class StatureEstimator:
    """`size_m` is the size to steer by, and `least_m` the smallest that is still credible."""

    def __init__(self, first: BoxView, settings: FollowSettings) -> None:
        kind = self._kind = first.kind
        self._lift_m: Vector | float = 0.0
        if kind == "face":
            shares = np.geomspace(1 - settings.size_tolerance, LARGEST_FACE, SIZES)
            self._sizes_m, self._lift_m = settings.head_m * shares, FACE_HEIGHT_M * shares**2
        elif kind == "drawn":
            slender_m = min(NARROWEST_M / first.width, SHORTEST_M)
            least_m = np.interp(first.width, ANY_PART, (slender_m, SMALLEST_DRAWN_M))
            self._sizes_m = np.geomspace(least_m, BOX_M[1], SIZES)
        else:
            self._sizes_m = np.geomspace(*BOX_M, SIZES)
        usual = (self._sizes_m >= SHORTEST_M) & (self._sizes_m <= TALLEST_M)
        self._prior = np.where(usual | (kind != "body"), 1.0, UNUSUAL)
        self.smallest_m, self.largest_m = float(self._sizes_m[0]), float(self._sizes_m[-1])
        self._by_ground, self._by_parallax, self._by_stereo, self._by_survey = np.ones((4, SIZES))
        self._uphill_share = 1.0
        self._is_measured = False
        self.restart_ground()
        self._parallaxes = 0
        self._stereo_m: float | None = None
        self._decide()

    def restart_ground(self) -> None:
        """The next sight of the ground replaces all those before it."""
        self._sums, self._weight = np.zeros(5), 0.0
        self._best_m2 = math.inf
        self._first_ne_m: Vector | None = None

    def see_ground(
        self, view: BoxView, camera_ned_m: Vector, height_m: float, pitch_spread_rad: float
    ) -> None:
        """`height_m` is the camera's, over level ground."""
        if self._first_ne_m is None:
            self._first_ne_m = np.concatenate([camera_ned_m[:2], view.top_ned[:2]])
        moved = np.concatenate([camera_ned_m[:2], view.top_ned[:2]]) - self._first_ne_m
        walked_m = float(np.hypot(*(moved[:2] + self.size_m * moved[2:])))
        level_m = math.hypot(GROUND_SPREAD_M, SLOPE * walked_m)
        tilt = pitch_spread_rad * view.along * (1 + view.base_slope**2)
        variance_m2 = level_m**2 + (self.size_m * tilt) ** 2
        self._best_m2 = min(self._best_m2, variance_m2)
        if variance_m2 > WORSE * self._best_m2:
            return
        # The errors are the same from frame to frame, so frames are averaged and count as one.
        weight = variance_m2**-3
        if not self._weight and view.base_slope > 0:
            self._uphill_share = view.base_slope / (view.base_slope + UPHILL)
        self._sums += weight * np.array([height_m, view.base_drop, tilt, view.width, level_m])
        self._weight += weight
        height_m, drop, tilt, width, spread_m = self._sums / self._weight

        sizes_m = self._sizes_m
        lift_m = self._lift_m + sizes_m * missing_legs(self._kind, width)
        if self._kind == "face":
            spread_m = math.hypot(spread_m, FACE_HEIGHT_SPREAD_M)
        elif self._kind == "drawn":
            spread_m = math.hypot(spread_m, DRAWN_SPREAD_M)
            highest_m = np.maximum(TALLEST_M - sizes_m, lift_m)
            lift_m += (highest_m - lift_m) * np.interp(width, ANY_PART, (0, 1))
        ground_m = height_m - sizes_m * drop - lift_m
        spread = np.hypot(spread_m, sizes_m * math.hypot(tilt, BOX_SPREAD * drop))
        # Times the size, to be a density of what was measured, which is in units of it.
        self._by_ground = sizes_m * (
            (1 - UNEVEN) * _normal(ground_m, spread)
            + UNEVEN * _heavy_tailed(ground_m, np.hypot(spread, UNEVEN_SPREAD_M))
        )
        self._decide()

    def size_on_the_level_m(self, view: BoxView, height_m: float) -> float:
        """The size that puts the box's middle as high up as it was while the size was learnt."""
        if not self._weight or view.middle_drop <= 0:
            return math.inf
        was_m, base_drop = self._sums[:2] / self._weight
        drop_m = self.size_m * (base_drop - view.base_drop + view.middle_drop) + height_m - was_m
        return float(drop_m / view.middle_drop) if drop_m > 0 else math.inf

    def see_parallax(self, measured: Measured) -> None:
        off = np.log(self._sizes_m / measured.size_m) / measured.spread
        smaller = (1 - np.tanh(off)) / 2
        self._by_parallax *= WENT_AGAINST + WENT_WITH * smaller + STOOD * np.exp(-(off**2) / 2)
        self._by_parallax = np.maximum(self._by_parallax / self._by_parallax.max(), FORGIVEN)
        self._parallaxes += 1
        self._decide()

    def see_stereo(self, size_m: float, step_s: float) -> None:
        before_m = self._stereo_m or size_m
        self._stereo_m = before_m + (size_m - before_m) * step_s / STEREO_S
        self._by_stereo = _normal(np.log(self._sizes_m / self._stereo_m), STEREO_SPREAD) + FORGIVEN
        self._decide()

    def see_survey(self, size_m: float) -> None:
        self._by_survey = _normal(np.log(self._sizes_m / size_m), SURVEY_SPREAD) + FORGIVEN
        self._is_measured = True
        self._decide()

    @property
    def least_uphill_m(self) -> float:
        """The size if they began on a rise: a small person there looks like a tall one beyond."""
        if self._is_measured or self._stereo_m:
            return self.size_m
        return max(self.size_m * self._uphill_share, min(SHORTEST_M, self.size_m))

    def _decide(self) -> None:
        without = self._prior * self._by_ground * self._by_stereo * self._by_survey
        quantiles_m = self._quantiles_m(without)
        # One parallax alone may be a second in which the box lagged. And any number can only bring
        # the person nearer, since someone who slows down as the vehicle does gives a large one.
        if self._parallaxes > 1:
            quantiles_m = np.minimum(quantiles_m, self._quantiles_m(without * self._by_parallax))
        self.least_m, small_m, median_m = map(float, quantiles_m)
        self.size_m = min(median_m, TOO_FAR * small_m)

    def _quantiles_m(self, likelihood: Vector) -> Vector:
        chances = np.cumsum(likelihood)
        return np.asarray(np.interp((WORST, RISK, 0.5), chances / chances[-1], self._sizes_m))


def missing_legs(kind: BoxKind, width: float) -> float:
    """How far above the ground a box of this shape may end, in units of its own height."""
    if kind == "face":
        return 0.0
    shown = min(max(WIDEST[kind] / width, 1 - MOST_MISSING), 1.0)
    return 1 / shown - 1


def _normal(value: Vector, spread: Vector | float) -> Vector:
    return np.asarray(np.exp(-((value / spread) ** 2) / 2) / spread)


def _heavy_tailed(value: Vector, spread: Vector) -> Vector:
    """Student's t with 3 degrees of freedom, on the scale of `_normal`."""
    return np.asarray((1 + (value / spread) ** 2 / 3) ** -2 / spread)
