import json
from importlib import metadata

import cv2
import numpy as np
import pytest

from haarrier.cascade import Cascade, Feature, Model, Rect, Stage, Tree, write_model
from haarrier.cascade.training.evaluation import count_matches
from haarrier.core.box import Box
from tests.cascade.training.support import haarrier, save

SPOT = Feature((Rect(0, 0, 12, 12, -1), Rect(4, 4, 4, 4, 9)))
MODEL = Model((12, 12), (Stage(0, (Tree.stump(SPOT, 2.5, -1, 1),)),))


def scene():
    """A bright square, which MODEL frames at about 60, 40, 48, 48."""
    picture = np.zeros((120, 160), np.uint8)
    picture[56:72, 76:92] = 255
    return picture


@pytest.fixture
def spots(tmp_path):
    write_model(MODEL, tmp_path / "spots.xml")
    return tmp_path / "spots.xml"


def test_found_missed_and_false_boxes_are_counted(tmp_path, spots):
    save(tmp_path / "marks", [scene(), scene(), np.zeros((99, 99), np.uint8)])
    marks = tmp_path / "marks.csv"
    marks.write_text("file,x,y,w,h\n0.png,60,40,48,48\n1.png,,,,\n2.png,9,9,40,40\n3.png,1,1,9,9")
    more = "--negatives", save(tmp_path / "more", [scene()])
    words = "evaluate", marks, "--cascade", spots, "--min-neighbors", 3, *more
    result = haarrier(*words)
    assert result.stdout.splitlines() == [
        "min_neighbors,marked,found,false_boxes,recall,precision",
        "3,2,1,2,0.5,0.3333",
    ]
    assert "leave out the 1 skipped" in result.stderr
    assert json.loads(haarrier(*words, "--json").stdout)[0]["false_boxes"] == 2


def test_boxes_and_marks_pair_off_one_to_one():
    left, right = Box(0, 0, 10, 10), Box(2, 0, 10, 10)
    assert (
        count_matches([left, right], [left], 0.3) == count_matches([left], [left, right], 0.3) == 1
    )
    assert count_matches([left, right], [right, left], 0.3) == 2


def test_pictures_without_marks_are_refused(tmp_path, spots):
    result = haarrier("evaluate", save(tmp_path, [scene()]), "--cascade", spots)
    assert result.exit_code == 1
    assert "marks no boxes" in result.stderr


@pytest.mark.parametrize("content", [None, "", "<opencv_storage/>"])
def test_a_missing_or_invalid_cascade_is_named_before_anything_is_read(tmp_path, content):
    if content is not None:
        (tmp_path / "mine.xml").write_text(content)
    result = haarrier("evaluate", tmp_path / "absent.csv", "--cascade", tmp_path / "mine.xml")
    assert result.exit_code and "--cascade" in result.stderr and "mine.xml" in result.stderr


def test_finding_nothing_gives_the_same_type_as_finding_something():
    something, nothing = Cascade(MODEL).detect(scene()), Cascade(MODEL).detect(scene() * 0)
    assert len(something) > 0
    assert (nothing.shape, nothing.dtype) == ((0, 4), something.dtype)


def test_opencv_is_pinned_below_5_and_its_missing_cascades_name_the_remedy(monkeypatch):
    assert any("opencv" in line and "<5" in line for line in metadata.requires("haarrier"))
    monkeypatch.setattr("haarrier.cascade.files.stock_files", list)
    monkeypatch.delattr(cv2, "CascadeClassifier")
    result = haarrier("evaluate", "marks.csv", "--cascade", "frontalface_default")
    assert "apt install opencv-data" in result.stderr
