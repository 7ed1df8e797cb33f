"""Outlines that the detector does not explain."""

import math

import numpy as np
import pytest

from haarrier.core.box import Box
from haarrier.tracking.motion.blob_tracker import BlobTrack
from haarrier.tracking.motion.blobs import Blob
from haarrier.tracking.motion.tracks import Sample
from haarrier.traffic.classes import CarSizes
from haarrier.traffic.fusion import Fusion
from haarrier.traffic.gate import Passage
from haarrier.traffic.lines import Line

EAST, SOUTH = Line("east", 200, 50, 200, 150), Line("south", 50, 200, 150, 200)
SIDE_ON, END_ON = Box(160, 85, 80, 30), Box(88, 180, 24, 40)


@pytest.mark.parametrize("came_in", [True, False])
def test_a_narrow_outline_counts_only_if_it_was_a_car_s_size_at_another_line(came_in):
    cars = CarSizes()
    for number in (1, 2, 3):
        cars.add(number, SIDE_ON, 1)
    blob = Blob(SIDE_ON, np.zeros((4, 1, 2), np.int32), SIDE_ON.area, 1, SIDE_ON)
    track = BlobTrack(9, END_ON, 0, 4, None, region=END_ON, first_blob=blob)
    track.path += [Sample(0, SIDE_ON, blob), Sample(4, END_ON, blob)]
    entry = [Passage(track, EAST, "away", 0, SIDE_ON)] * came_in
    outlines = [*entry, Passage(track, SOUTH, "toward", 4, END_ON)]
    verdicts = Fusion(cars).update([], outlines, [], math.inf)
    assert [v.passage.line.name for v in verdicts] == ["east", "south"] * came_in
