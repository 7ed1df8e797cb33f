"""What one box says of where a person is, before their size is known."""

import math
from typing import Literal, NamedTuple

import numpy as np

from haarrier.core.box import Box
from haarrier.follow.geometry import Attitude, Optics, Vector

BoxKind = Literal["face", "body", "drawn"]

# Seen from above, a box runs from the far side of the crown to the nearer foot.
TOE, CROWN = 0.07, 0.03  # from the body's axis, as shares of the stature
SLANT = 0.5  # of its height times the tangent of the roll, by which a body's box grows wider
EDGE = 0.015  # of the picture's height: a network's box stops this short of an edge that cuts it


class BoxView(NamedTuple):
    """A box as directions from the camera, with lengths in units of the box's true size.

    That size is a face box's side, or a body box's height. A slope is down over along.
    """

    kind: BoxKind
    course_rad: float
    along: float
    """The range over the ground."""
    top_slope: float
    """To the top of a body, or the middle of a face."""
    base_slope: float
    """To the bottom of a body, or the middle of a face."""
    depth: float
    """Along the camera's axis."""
    width: float
    top_cut: bool = False
    base_cut: bool = False
    side_cut: bool = False

    @property
    def top_drop(self) -> float:
        """How far the top is below the camera."""
        return self.top_slope * (self.along + CROWN * (self.kind != "face"))

    @property
    def base_drop(self) -> float:
        return self.top_drop + (self.kind != "face")

    @property
    def middle_drop(self) -> float:
        return (self.top_drop + self.base_drop) / 2

    @property
    def top_ned(self) -> Vector:
        north, east = math.cos(self.course_rad), math.sin(self.course_rad)
        return np.array([self.along * north, self.along * east, self.top_drop])


def view_of(box: Box, kind: BoxKind, optics: Optics, attitude: Attitude) -> BoxView | None:
    """None for a box that no upright person could make."""
    if not (all(map(math.isfinite, box)) and min(box.w, box.h) >= 1):
        return None
    picture = Box(0, 0, optics.width, optics.height)
    if not box.overlap(picture):  # the lock's guess, seen nowhere
        return None
    if kind != "face":  # beyond the edge, a lock only keeps the size that it had
        box = box.clipped(picture)
    north, east, down = map(float, optics.ray_ned(*box.centre, attitude))
    level, course_rad = math.hypot(north, east), math.atan2(east, north)
    if not level:
        return None
    if kind == "face":
        depth, slope = optics.focal_px / math.sqrt(box.area), down / level
        return BoxView(kind, course_rad, depth * level, slope, slope, depth, 1.0)

    # A person is upright in the world, not in the picture. So the top and bottom are where the
    # box's two rows meet the vertical plane through its centre.
    _, rows, depths = optics.projection(attitude)
    slopes, rolled = [], 0.0
    for row, radius in (box.y, CROWN), (box.y + box.h, TOE):
        a, b, c = map(float, rows - row * depths)
        if c <= 0:  # past straight down, or upside down
            return None
        slopes.append(-(a * north + b * east) / level / c)
        # In a rolled picture the row touches the side of the head or of a foot.
        across = (b * north - a * east) / level / c
        rolled += radius * (math.hypot(slopes[-1], across) - abs(slopes[-1]))
    top, base = slopes
    spanned = 1 + TOE * max(base, 0) + CROWN * top + rolled
    if base <= top or (along := spanned / (base - top)) <= 0:
        return None
    depth, edge_px = along / level, EDGE * optics.height
    width_px = max(box.w - SLANT * box.h * abs(across) / math.hypot(1, base), box.w / 2)
    return BoxView(
        kind,
        course_rad,
        along,
        top,
        base,
        depth,
        width_px * depth / optics.focal_px,
        top_cut=box.y < edge_px,
        base_cut=box.y + box.h > optics.height - edge_px,
        side_cut=box.x < edge_px or box.x + box.w > optics.width - edge_px,
    )
