"""`haarrier detect` and `haarrier track`, as a user runs them."""

import csv
import os
import shutil
import sys
from pathlib import Path

import cv2
import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.core.box import Box
from haarrier.media import VideoReader, VideoWriter, read_picture, write_picture
from tests.tracking.stage import FPS, Stage, collins

FRAMES = FPS + 5


@pytest.fixture(scope="module")
def stage():
    return Stage(collins(north_m=5.0).wait(0.5).walk(0, 0.6))


@pytest.fixture(scope="module")
def originals(stage, tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    write_picture(folder / "still.png", stage.frame().to_bgr())
    with VideoWriter(folder / "walk.mp4", FPS) as video:
        for frame in stage.frames(FRAMES / FPS):
            video.write(frame.to_bgr())
    return folder


@pytest.fixture(autouse=True)
def _in_a_folder_of_copies(originals, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(originals, tmp_path / "work"))


def run(*words):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    return result, list(csv.DictReader(result.stdout.splitlines()))


def box_of(row):
    return Box(*(int(row[side]) for side in "xywh")) if row["w"] else None


def test_detect_prints_the_face_of_a_picture_and_of_each_frame(stage):
    result, rows = run("detect", "still.png", "walk.mp4")
    assert result.stdout.startswith("file,frame,x,y,w,h,label,score\nstill.png,0,")
    assert all(row["label"] == "face" and 0.8 < float(row["score"]) <= 1 for row in rows)
    assert [int(row["frame"]) for row in rows[1:]] == list(range(FRAMES))
    assert {stage.whose(box_of(row), int(row["frame"]) / FPS) for row in rows} == {0}


def test_detect_with_a_cascade_prints_the_boxes_of_opencv():
    theirs = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_alt.xml")
    expected = theirs.detectMultiScale(cv2.cvtColor(cv2.imread("still.png"), cv2.COLOR_BGR2GRAY))
    _, rows = run("detect", "still.png", "--cascade", "frontalface_alt")
    assert [list(box_of(row)) for row in rows] == sorted(expected.tolist())
    assert all(row["label"] == "frontalface_alt" and 0 < float(row["score"]) < 1 for row in rows)


def test_detect_names_the_cascade_of_each_nested_box():
    _, (person, *eyes) = run("detect", "still.png", "--inner", "eye")
    assert person["cascade"] == "person"
    assert list(person)[-3:] == ["cascade", "label", "score"]
    assert {(row["cascade"], row["label"]) for row in eyes} == {("eye", "eye")}
    assert all(box_of(person).contains(*box_of(row).centre) for row in eyes)


def test_a_bad_file_is_reported_and_the_others_keep_their_results():
    Path("broken.jpg").write_bytes(b"\xff\xd8\xff not much of a picture")
    Path("empty.mp4").touch()
    Path("notes.txt").write_text("FFmpeg would play this.\n" * 200)
    result, rows = run("detect", "broken.jpg", "no.png", "empty.mp4", "notes.txt", ".", "still.png")
    assert result.exit_code == 1
    assert result.stderr.count("Error: ") == 5
    assert [row["file"] for row in rows] == ["still.png"]


@pytest.mark.parametrize("command", ["detect", "track"])
def test_half_a_video_gives_its_rows_and_then_fails(command):
    with VideoWriter(Path("cut.avi"), FPS) as video:
        for _ in range(6):
            video.write(read_picture(Path("still.png")))
    os.truncate("cut.avi", Path("cut.avi").stat().st_size - 500)
    result, rows = run(command, "cut.avi")
    assert (result.exit_code, rows[0]["frame"]) == (1, "0")
    assert "cut.avi: cut off" in result.stderr


def test_a_name_that_a_spreadsheet_would_run_stays_a_name():
    shutil.copy("still.png", "=1+1,é.png")
    (row,) = run("detect", "=1+1,é.png")[1]
    assert row["file"].startswith(".")
    assert Path(row["file"]).samefile("=1+1,é.png")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name must be Unicode")
def test_a_name_that_is_not_utf8_is_read_and_printed_as_it_is():
    name = shutil.copy("still.png", os.fsdecode(b"caf\xe9.png"))
    assert b"\ncaf\xe9.png,0," in run("detect", name)[0].stdout_bytes


def test_annotated_copies_overwrite_neither_an_input_nor_each_other():
    shutil.copy("still.png", "still.jpg")
    shutil.copy("still.png", "still.boxes.png")
    run("detect", "still.png", "still.jpg", "still.boxes.png", "walk.mp4", "--annotate", ".")
    assert Path("still.boxes.png").read_bytes() == Path("still.png").read_bytes()
    for name in ("still.boxes2.png", "still.boxes3.png", "still.boxes.boxes.png"):
        assert (read_picture(Path(name)) != read_picture(Path("still.png"))).any()
    assert len(list(VideoReader(Path("walk.boxes.mp4")))) == FRAMES


def test_track_finds_the_person_and_gives_the_same_rows_each_time(stage):
    result, rows = run("track", "walk.mp4", "--annotate", "out.mp4")
    assert result.stdout.startswith("frame,x,y,w,h,label,score\n0,,,,,,\n")
    assert rows[-1]["label"] == "face" and 0.5 < float(rows[-1]["score"]) <= 1
    assert [int(row["frame"]) for row in rows] == list(range(FRAMES))
    assert {stage.whose(box_of(row), int(row["frame"]) / FPS) for row in rows[FPS:]} == {0}
    assert len(list(VideoReader(Path("out.mp4")))) == FRAMES
    assert run("track", "walk.mp4")[0].stdout == result.stdout


def test_track_follows_a_given_box(stage):
    first = stage.heads()[0].scaled(1.5).rounded()
    _, rows = run("track", "walk.mp4", "--box", ",".join(map(str, first)))
    assert box_of(rows[0]) == first
    assert stage.whose(box_of(rows[-1]), (FRAMES - 1) / FPS) == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("detect still.png --cascade frontlface_alt", "frontalface_alt"),
        ("detect still.png --scale-factor 1", "scale_factor cannot be 1.0"),
        ("detect still.png --cascade eye --rule literal", "Leave out"),
        ("detect still.png --set vision.treads=2", "vision.threads"),
        ("detect still.png --rule literal --set vision.body_cascade=", "needs a body_cascade"),
        ("track walk.mp4 --box 1,2,3", "not 4 numbers"),
        ("track walk.mp4 --box 10,10,2,50", "sides of 4 or more"),
        ("track walk.mp4 --box 900,10,50,50", "outside the 480x270 picture"),
        ("track walk.mp4 --annotate ./walk.mp4", "would overwrite"),
        ("track walk.mp4 --annotate nowhere/out.mp4", "nowhere is not a folder"),
        ("track still.png", "is a picture"),
        ("track missing.mp4", "no such file"),
    ],
)
def test_a_mistake_gets_its_message_and_no_rows(words, message):
    result, _ = run(*words.split())
    assert result.exit_code != 0
    assert message in result.stderr
    assert not result.stdout
