"""A rehearsal to look at: one picture of the whole flight, or the camera's annotated video."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from haarrier.frame import Image
from haarrier.media import VideoWriter, write_picture
from haarrier.sim.camera import PERIOD_NS, Shot
from haarrier.sim.rehearsal import Flight
from haarrier.sim.scene import Scene
from haarrier.vision.drawing import draw_box

INK, GRID = (40, 40, 40), (228, 228, 228)
PERSON, VEHICLE, RETURN = (30, 120, 235), (190, 110, 30), (170, 170, 170)
VIEW = (400, 225)
MAP = (400, 675)
CHART = (800, 225)
MARGIN_PX = 40


def view(scene: Scene, flight: Flight, shot: Shot) -> Image:
    """Rendered again from the same pose, so that the flight itself spent no time on it."""
    bgr = scene.render(shot.pose, shot.time_s, shot.captured_ns).to_bgr()
    sighting = flight.sightings.get(shot.captured_ns)
    if sighting and sighting.head:
        draw_box(bgr, sighting.head, "locked")
    return bgr


def save_video(path: Path, scene: Scene, flight: Flight, shots: Iterable[Shot]) -> None:
    with VideoWriter(path, 1e9 / PERIOD_NS) as video:
        for shot in shots:
            video.write(view(scene, flight, shot))


def save_picture(path: Path, scene: Scene, flight: Flight, standoff_m: float) -> None:
    shots = flight.following
    views = []
    for share in (0.05, 0.35, 0.65, 0.95):
        shot = shots[int(share * len(shots))]
        small = np.asarray(
            cv2.resize(view(scene, flight, shot), VIEW, interpolation=cv2.INTER_AREA), np.uint8
        )
        _label(small, f"{shot.time_s:.0f} s, {shot.range_m:.1f} m", (8, 20))
        views.append(small)
    right = np.vstack([np.hstack(views[:2]), np.hstack(views[2:]), _chart(shots, standoff_m)])
    write_picture(path, np.hstack([_map(flight), right]))


def _label(image: Image, text: str, at: Sequence[float], ink: Sequence[int] = INK) -> None:
    origin = round(at[0]), round(at[1])
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.45, 1)
    box = origin[0] - 2, origin[1] - height - 3, width + 4, height + 8
    cv2.rectangle(image, box, (255, 255, 255), cv2.FILLED)
    cv2.putText(image, text, origin, cv2.FONT_HERSHEY_SIMPLEX, 0.45, ink, 1, cv2.LINE_AA)


def _line(image: Image, points: object, ink: Sequence[int], width: int = 2) -> None:
    sixteenths = np.round(np.asarray(points) * 16).astype(np.int32)
    cv2.polylines(image, [sixteenths], False, ink, width, cv2.LINE_AA, 4)


def _map(flight: Flight) -> Image:
    image = np.full((MAP[1], MAP[0], 3), 255, np.uint8)
    paths = {
        "return": (
            RETURN,
            [s.pose.position_ned_m for s in flight.following[-1:] + flight.returning],
        ),
        "vehicle": (VEHICLE, [shot.pose.position_ned_m for shot in flight.following]),
        "person": (PERSON, [shot.person_ned_m for shot in flight.following]),
    }
    upright = {name: np.array(path)[:, 1::-1] * (1, -1) for name, (_, path) in paths.items()}
    every = np.vstack(list(upright.values()))
    low, high = every.min(axis=0), every.max(axis=0)
    scale = min((np.array(MAP) - 3 * MARGIN_PX) / np.maximum(high - low, 5))
    origin = np.array(MAP) / 2 - scale * (low + high) / 2
    for x in np.arange(origin[0] % (5 * scale), MAP[0], 5 * scale):
        _line(image, [(x, 0), (x, MAP[1])], GRID, 1)
    for y in np.arange(origin[1] % (5 * scale), MAP[1], 5 * scale):
        _line(image, [(0, y), (MAP[0], y)], GRID, 1)
    for row, (name, (ink, _)) in enumerate(paths.items()):
        _line(image, origin + scale * upright[name], ink)
        _label(image, name, (10 + 70 * row, 42), ink)
    _label(image, "From above, in 5 m squares", (10, 20))
    _label(image, "start", (origin[0] + 8, origin[1] + 16))
    return image


def _chart(shots: Sequence[Shot], standoff_m: float) -> Image:
    image = np.full((CHART[1], CHART[0], 3), 255, np.uint8)
    times_s = np.array([shot.time_s for shot in shots])
    ranges_m = np.array([shot.range_m for shot in shots])
    heights_m = np.array([-shot.pose.position_ned_m[2] for shot in shots])
    top_m, end_s = max(ranges_m.max(), heights_m.max(), standoff_m) * 1.05, max(times_s[-1], 1)
    origin = np.array([MARGIN_PX + 10, CHART[1] - 25])
    scale = (CHART[0] - 2 * MARGIN_PX) / end_s, -(CHART[1] - 60) / top_m
    for metres in range(0, int(top_m) + 1, 2 * max(int(top_m) // 12, 1)):
        ends = origin + np.array([(0, metres), (end_s, metres)]) * scale
        _line(image, ends, GRID, 1)
        _label(image, f"{metres} m", (6, ends[0][1] + 4))
    for seconds in range(0, int(end_s) + 1, 5):
        _label(image, f"{seconds} s", (origin[0] + seconds * scale[0] - 10, CHART[1] - 6))
    series = {
        "stand-off": (RETURN, np.full_like(times_s, standoff_m)),
        "true range": (PERSON, ranges_m),
        "height": (VEHICLE, heights_m),
    }
    for column, (name, (ink, values_m)) in enumerate(series.items()):
        _line(image, origin + np.column_stack([times_s, values_m]) * scale, ink)
        _label(image, name, (origin[0] + 100 * column, 22), ink)
    return image
