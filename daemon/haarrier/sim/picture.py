"""A rehearsal to look at: one picture of the whole flight, or the camera's annotated video."""

import math
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.follow.records.plots import draw_lines, draw_plan
from haarrier.media import VideoWriter, write_picture
from haarrier.media.drawing import draw_box
from haarrier.media.figures import figure, to_bgr
from haarrier.sim.camera import RenderedFrame
from haarrier.sim.rehearsal import Flight
from haarrier.sim.scene import RenderedScene

VIEW_PX = 400
PICTURE_PX = 1200, 720


def view(scene: RenderedScene, flight: Flight, shot: RenderedFrame, width: int = 0) -> Image:
    """Rendered again from the same pose, so that the flight itself spent no time on it."""
    bgr = scene.render(shot.pose, shot.time_s, shot.captured_ns).to_bgr()
    zoom = width / bgr.shape[1] if width else 1.0
    if width:
        small = cv2.resize(bgr, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        bgr = np.asarray(small, np.uint8)
    sighting = flight.sightings.get(shot.captured_ns)
    if sighting and sighting.box:
        draw_box(bgr, Box(*(zoom * side for side in sighting.box)), "locked")
    return bgr


def save_video(
    path: Path, scene: RenderedScene, flight: Flight, shots: Iterable[RenderedFrame]
) -> None:
    with VideoWriter(path, flight.camera_fps) as video:
        for shot in shots:
            video.write(view(scene, flight, shot))


def save_picture(path: Path, scene: RenderedScene, flight: Flight, standoff_m: float) -> None:
    shots, landscape = flight.following, scene.scenario.landscape
    places_m = [shot.pose.position_ned_m for shot in shots]
    heights_m = [-down_m - landscape.height_m(north_m) for north_m, _, down_m in places_m]
    paths = {
        "vehicle": [(shot.time_s, *shot.pose.position_ned_m[:2]) for shot in shots],
        "person": [(shot.time_s, *shot.person_ned_m[:2]) for shot in shots],
        "return": [(s.time_s, *s.pose.position_ned_m[:2]) for s in shots[-1:] + flight.returning],
    }
    lines = {
        "true range": [(shot.time_s, shot.range_m) for shot in shots],
        "height": [(shot.time_s, m) for shot, m in zip(shots, heights_m, strict=True)],
        "stand-off": [(shot.time_s, standoff_m) for shot in shots],
    }
    with figure(*PICTURE_PX) as drawn:
        halves = drawn.add_gridspec(1, 2, width_ratios=(1, 2))
        left, right = (drawn.add_subfigure(halves[0, column]) for column in range(2))
        draw_plan(plan := left.subplots(), paths)
        if math.isfinite(landscape.wall_north_m):
            plan.axhline(landscape.wall_north_m, color="brown", linewidth=3)
        rows = right.add_gridspec(2, 1, height_ratios=(5, 2))
        views, chart = (right.add_subfigure(rows[row, 0]) for row in range(2))
        for axes, share in zip(views.subplots(2, 2).flat, (0.05, 0.35, 0.65, 0.95), strict=True):
            shot = shots[int(share * len(shots))]
            axes.imshow(view(scene, flight, shot, VIEW_PX)[..., ::-1])
            axes.set_title(f"{shot.time_s:.0f} s, {shot.range_m:.1f} m")
            axes.set_axis_off()
        draw_lines(axes := chart.subplots(), "m", lines)
        axes.set(xlabel="seconds", ylim=(0, None))
        write_picture(path, to_bgr(drawn))
