"""The default models, on a drawn figure, since no footage is in the repository."""

import cv2
import numpy as np
import psutil
import pytest

from haarrier.core.box import Box
from haarrier.detection import choose, gpu
from haarrier.detection.settings import VisionSettings
from haarrier.workers.heap import trim_heap

BODY = Box(278, 98, 84, 228)


def walker(coat=(40, 40, 180), shift_px=0):
    bgr = np.full((400, 640, 3), (215, 205, 195), np.uint8)
    bgr[230:] = 110, 130, 120
    skin, trousers = (130, 160, 210), (70, 45, 35)
    for points, colour, width in (
        ([(310, 215), (303, 265), (297, 314)], trousers, 19),
        ([(330, 215), (336, 265), (343, 314)], trousers, 19),
        ([(297, 320), (289, 321)], (20, 20, 20), 11),
        ([(343, 320), (352, 321)], (20, 20, 20), 11),
        ([(320, 125), (320, 140)], skin, 11),
        ([(284, 205), (284, 220)], skin, 9),
        ([(356, 205), (356, 220)], skin, 9),
        ([(320, 158), (320, 198)], coat, 44),
        ([(285, 205), (289, 175), (298, 146), (342, 146), (351, 175), (355, 205)], coat, 14),
        ([(320, 111), (320, 112)], (25, 30, 45), 26),
        ([(320, 117), (320, 122)], skin, 20),
    ):
        cv2.polylines(bgr, [np.array(points)], False, colour, width, cv2.LINE_AA)
    return np.roll(cv2.GaussianBlur(bgr, (0, 0), 1), shift_px, axis=1)


def test_the_detector_finds_a_whole_body_at_any_size_of_input(real_models):
    network = choose.people_network(VisionSettings())
    (found,) = network.detect(walker())
    looks = [network.look(walker(), BODY.scaled(1.8), zoom)[0] for zoom in (0.3, 0.5, 1)]
    assert network.any_size
    assert all(d.label == "person" and d.box.iou(BODY) > 0.7 for d in (found, *looks))


def test_the_gpus_path_agrees_when_opencvs_cpu_stands_in(real_models, monkeypatch):
    monkeypatch.setattr(gpu, "BACKEND", cv2.dnn.DNN_BACKEND_OPENCV)
    monkeypatch.setattr(gpu, "TARGET", cv2.dnn.DNN_TARGET_CPU)
    network = choose.people_network(VisionSettings(engine="cuda"))
    first, second = (network.look(walker(), BODY.scaled(1.8), 0.5)[0] for _ in range(2))
    assert network.note == gpu.ON_GPU and second.box == pytest.approx(first.box, abs=0.1)


def test_the_reidentifier_tells_one_coat_from_another(real_models):
    embed = choose.reidentifier(VisionSettings()).embed
    red, moved, green = (
        embed(w, BODY) for w in (walker(), walker(shift_px=6), walker((40, 170, 40)))
    )
    assert red @ moved > 0.8 > red @ green


def test_a_large_runs_memory_is_given_back_and_changes_no_answer(real_models):
    network, process = choose.people_network(VisionSettings()), psutil.Process()
    before = network.look(walker(), BODY.scaled(1.8), 0.5)
    network.look(walker(), Box(0, 0, 640, 400), 2)
    trim_heap()
    held = process.memory_info().rss
    network.free_memory()
    trim_heap()
    assert held - process.memory_info().rss > 20e6
    assert before and network.look(walker(), BODY.scaled(1.8), 0.5) == before
