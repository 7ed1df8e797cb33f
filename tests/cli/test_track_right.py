"""`haarrier track --right`, as a user runs it."""

import csv

import numpy as np
import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.core.box import Box
from haarrier.media import VideoWriter
from tests.tracking.stereo.stage import BASELINE_M, FPS, Stage, someone


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    stage, folder = Stage(someone().walk(1, 0.3)), tmp_path_factory.mktemp("stereo")
    pictures = [pair.to_bgr() for pair in stage.pairs()]
    views = {"left": np.s_[:, :320], "right": np.s_[:, 320:], "both": np.s_[:]}
    for name, view, count in (
        *((n, v, None) for n, v in views.items()),
        ("short", views["right"], 9),
    ):
        with VideoWriter(folder / f"{name}.mp4", FPS) as video:
            for picture in pictures[:count]:
                video.write(picture[view].copy())
    return stage, folder, len(pictures)


@pytest.fixture
def track(filmed, monkeypatch):
    monkeypatch.chdir(filmed[1])

    def run(*words):
        result = CliRunner().invoke(main, ["track", *words], catch_exceptions=False)
        return result, list(csv.DictReader(result.stdout.splitlines()))

    return run


@pytest.mark.parametrize(
    "words",
    [
        ("left.mp4", "--right", "right.mp4"),
        ("left.mp4", "--right", "right.mp4", "--box", "144,60,32,32"),
        ("both.mp4", "--set", "stereo.side_by_side=true"),
    ],
)
def test_each_frame_has_a_row_with_the_box_and_its_disparity(filmed, track, words):
    stage, _, count = filmed
    _, rows = track(*words)
    assert list(rows[0]) == ["frame", "x", "y", "w", "h", "disparity", "label", "score"]
    assert [int(row["frame"]) for row in rows] == list(range(count))
    assert (rows[0]["disparity"] == "") == ("--box" not in words)
    last_s = (count - 1) / FPS
    true_px = BASELINE_M * stage.optics.focal_px / stage.depth_m(last_s)
    assert float(rows[-1]["disparity"]) == pytest.approx(true_px, rel=0.03)
    assert Box(*(int(rows[-1][side]) for side in "xywh")).iou(stage.head(last_s)) > 0.4


def test_videos_that_are_no_pair_are_explained(track, caplog):
    assert "Give two of one size" in track("left.mp4", "--right", "both.mp4")[0].output
    assert "does not exist" in track("left.mp4", "--right", "none.mp4")[0].output
    assert "swapped" in track("right.mp4", "--right", "left.mp4", "--box=125,60,30,30")[0].output
    assert len(track("left.mp4", "--right", "short.mp4")[1]) == 9
    assert "right video ends first, after 9 frames" in caplog.text


def test_the_right_video_is_never_overwritten(filmed, track):
    before = (filmed[1] / "right.mp4").read_bytes()
    assert track("left.mp4", "--right", "right.mp4", "--annotate", "right.mp4")[0].exit_code == 2
    assert (filmed[1] / "right.mp4").read_bytes() == before
