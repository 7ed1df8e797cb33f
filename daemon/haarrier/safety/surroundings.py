"""The ground below the vehicle and the obstacles round it, from whichever sensors are valid."""

import cmath
from collections import deque

from haarrier.core.messages import GroundSource, Surroundings, Terrain
from haarrier.core.vehicle import GroundPoint, ProximityPoint, Vehicle
from haarrier.safety.obstacles import Sector, unsensed_sides

SENSOR_STALE_S = 1.0
TILES_STALE_S = 5.0
READ_EVERY_S = {"rangefinder": 0.2, "tiles": 1.0}  # as the autopilot is asked to report them
STRIDE_M = 1.0  # between the points that give the slope
SLOPE_POINTS, LEAST_BASELINE_M = 6, 3.0
LEVEL_SLOPE = 0.03  # a rangefinder's noise and the barometer's drift look like this much


class SurroundingsMonitor:
    """Where nothing valid measures the ground, it is no lower than it last was, nor than the
    take-off point. An obstacle stays where it was seen until its sector is read again, and a
    sensor's reach holds whether or not it has a reading."""

    def __init__(self) -> None:
        self.surroundings = Surroundings()
        self.sectors: tuple[Sector, ...] = ()
        self.unread_m: float | None = None
        """How far the vehicle is from where a valid sensor last read the ground."""
        self._points = deque[GroundPoint](maxlen=SLOPE_POINTS)
        self._measured_m = self._above_tiles_m = 0.0

    def update(self, vehicle: Vehicle, now_s: float) -> None:
        place_m = complex(*vehicle.position_at(now_s)[:2])
        self.sectors = tuple(
            _sector(point, place_m, is_current=now_s - point.at_s < SENSOR_STALE_S)
            for point in vehicle.proximity.values()
        )
        unsensed = unsensed_sides(self.sectors, vehicle.yaw_rad)
        if vehicle.on_ground:
            self._measured_m = self._above_tiles_m = 0.0
        source: GroundSource
        tiles, has_tiles = vehicle.tiles, now_s - vehicle.tiles.at_s < TILES_STALE_S
        if now_s - vehicle.rangefinder.at_s < SENSOR_STALE_S:
            source, point = "rangefinder", vehicle.rangefinder
            self._above_tiles_m = max(point.height_m - tiles.height_m, 0.0) * has_tiles
        elif has_tiles:  # which are coarse, and stay corrected by what was last measured
            source, point = "tiles", tiles._replace(height_m=tiles.height_m + self._above_tiles_m)
        else:
            terrain = Terrain(max(self._measured_m, 0.0))
            self.surroundings = Surroundings(terrain, unsensed=unsensed)
            self.unread_m = None
            return
        if source != self.surroundings.source:
            self._points.clear()
        slope, self.unread_m = self._slope(point), abs(place_m - point.place_m)
        risen_m = ((place_m - point.place_m) * slope.conjugate()).real
        self._measured_m = point.height_m + max(risen_m, 0.0)  # a fall may have ended
        terrain = Terrain(self._measured_m, slope.real, slope.imag)
        self.surroundings = Surroundings(terrain, source, unsensed)

    def _slope(self, point: GroundPoint) -> complex:
        """Pointing uphill, along the last few metres flown."""
        points = self._points
        if not points or abs(point.place_m - points[-1].place_m) >= STRIDE_M:
            points.append(point)
        run_m, rise_m = (
            points[-1].place_m - points[0].place_m,
            points[-1].height_m - points[0].height_m,
        )
        if abs(run_m) < LEAST_BASELINE_M or abs(rise_m) < LEVEL_SLOPE * abs(run_m):
            return 0j
        return rise_m * run_m / abs(run_m) ** 2


def _sector(point: ProximityPoint, place_m: complex, *, is_current: bool) -> Sector:
    offset_m = point.from_m + cmath.rect(point.distance_m, point.azimuth_rad) - place_m
    # Sectors keep their own directions, so that they still meet after the vehicle has moved.
    azimuth_rad = point.azimuth_rad if is_current else cmath.phase(offset_m)
    along_m = (offset_m * cmath.rect(1.0, -azimuth_rad)).real
    return Sector(azimuth_rad, max(along_m, 0.0), point.is_clear, is_current)
