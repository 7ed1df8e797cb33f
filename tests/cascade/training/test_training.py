import logging
import re

import cv2
import numpy as np
import pytest

from haarrier import Cascade, HaarrierError, train
from haarrier.cascade import Model
from haarrier.cascade.training.accuracy import set_aside
from haarrier.cascade.training.backgrounds import Backgrounds
from haarrier.cascade.training.mining import Miner
from haarrier.cascade.training.threads import ThreadPool
from haarrier.cascade.training.vec import write_vec
from haarrier.core.box import Box
from haarrier.media import read_picture
from tests.cascade.training.support import QUICK, backgrounds, clutter, haarrier, rings, save, scene

RINGS, BACKGROUNDS = rings(100), backgrounds(10)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "cascade.xml"


@pytest.mark.parametrize(
    ("size", "features"),
    [((20, 20), "basic"), ((24, 24), "core"), ((30, 20), "all"), ((32, 32), "all")],
)
def test_stock_opencv_loads_the_result_and_gives_the_same_boxes(out, size, features):
    options = QUICK | {"size": size, "features": features, "false_alarm": 0.05}
    trained = train(rings(100, *(2 * side for side in size)), backgrounds(20), out, **options)
    nodes = [tree.nodes[0] for stage in trained.cascade.model.stages for tree in stage.trees]
    assert any(node.feature.tilted for node in nodes) == (features == "all")
    picture = scene(2 * size[0], 2 * size[1])
    for neighbors in 3, 0:
        ours = Cascade.load(out).detect(picture, 1.1, neighbors).tolist()
        theirs = cv2.CascadeClassifier(str(out)).detectMultiScale(picture, 1.1, neighbors)
        assert sorted(ours) == sorted(np.asarray(theirs).tolist())
    # Ungrouped, since where so short a cascade's windows are grouped depends on the seed.
    assert max(Box(*box).iou(Box(60, 40, 2 * size[0], 2 * size[1])) for box in ours) > 0.7


def test_two_folders_are_all_that_it_needs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folders = save(tmp_path / "yes", RINGS[:40]), save(tmp_path / "no", BACKGROUNDS)
    monkeypatch.setattr(logging.root, "handlers", [])  # as outside pytest
    result = haarrier("train", "--positives", folders[0], "--negatives", folders[1], "--stages", 2)
    assert "Training on 36 positives and 9 backgrounds" in result.stderr
    assert "only 40 positives" in result.stderr and "Expect false boxes" in result.stdout
    assert re.search(r"\n +1 +\d+ +3000 +1500 ", result.stderr)
    assert "100.0% of the 4 positives kept aside" in result.stdout
    assert Cascade.load("cascade.xml").window == (24, 24)
    assert read_picture(tmp_path / "cascade.report.png").std() > 20
    stage_files = sorted(tmp_path.glob("cascade.stages/*/*"))
    assert [Cascade.load(path).stage_count for path in stage_files] == [1, 2]


def test_a_pasted_opencv_traincascade_command_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_vec(tmp_path / "pos.vec", np.array(rings(100, 30, 20)))
    save(tmp_path / "neg", BACKGROUNDS)
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/bg.txt").write_text("".join(f"neg/{n}.png\n" for n in range(10)))
    pasted = (
        "-data data -vec pos.vec -bg lists/bg.txt -numPos 80 -numNeg 120 -numStages 2 -w 30 -h 20 "
        "-minHitRate 0.999 -maxFalseAlarmRate 0.3 -mode ALL -featureType LBP -bt GAB -maxDepth 1 "
        "-weightTrimRate 0.95 -maxWeakCount 100 -precalcValBufSize 1024 -precalcIdxBufSize 1024 "
        "-numThreads 2 -acceptanceRatioBreakValue -1 -stageType BOOST -baseFormatSave"
    )
    result = haarrier("train", *pasted.split())
    assert re.search(r"\n +0 +\d+ +80 +120 +\S+ +100.00%", result.stderr)
    assert re.findall("Note: (.*?) is", result.stderr) == ["-featureType LBP"]
    cascade = Cascade.load("data/cascade.xml")
    assert (cascade.window, cascade.stage_count) == ((30, 20), 2)


def test_the_seed_alone_decides_the_cascade(tmp_path):
    two = {"stages": 2}

    def made(name, **options):
        return train(RINGS, BACKGROUNDS, tmp_path / name, **QUICK | options | two).path.read_bytes()

    assert made("a.xml") == made("b.xml", threads=3) != made("c.xml", seed=1)


def test_an_interrupted_run_resumes_to_the_same_cascade(tmp_path, out):
    def interrupt(report):
        if report.number == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(RINGS, BACKGROUNDS, out, on_stage=interrupt, **QUICK)
    reports = []
    train(RINGS, BACKGROUNDS, out, on_stage=reports.append, **QUICK)
    assert [report.number for report in reports] == [2]
    unbroken = train(RINGS, BACKGROUNDS, tmp_path / "unbroken.xml", **QUICK).path.read_bytes()
    assert out.read_bytes() == unbroken

    next(tmp_path.glob("cascade.stages/*/stage2.xml")).write_text("")  # as after a power cut
    assert train(RINGS, BACKGROUNDS, out, **QUICK).path.read_bytes() == unbroken


def test_other_samples_start_afresh_and_keep_the_earlier_stages(tmp_path, out):
    reports = []
    for positives in RINGS, RINGS[1:]:
        train(positives, BACKGROUNDS, out, on_stage=reports.append, **QUICK | {"stages": 1})
    assert len(reports) == len(list(tmp_path.glob("cascade.stages/*/stage0.xml"))) == 2


def test_every_cascade_from_elsewhere_is_kept_when_replaced(tmp_path, out):
    for text in "days of training", "weeks of it", None:
        if text:
            out.write_text(text)
        train(RINGS, BACKGROUNDS, out, **QUICK | {"stages": 1})
    kept = {path.name: path.read_text() for path in tmp_path.glob("cascade.stages/*.xml")}
    assert kept == {"replaced.xml": "days of training", "replaced-2.xml": "weeks of it"}


@pytest.mark.parametrize("positives", ["", "marks.txt", "inner"])
def test_no_picture_is_both_positive_and_negative(tmp_path, out, positives):
    save(tmp_path / "inner", RINGS[:1])
    (tmp_path / "marks.txt").write_text("inner/0.png 1 0 0 30 30")
    with pytest.raises(HaarrierError, match="both positives and negatives"):
        train(tmp_path / positives, tmp_path, out)


def test_a_thin_strip_is_a_background_like_any_other():
    with Backgrounds([clutter(np.random.default_rng(0), 9000, 2)]) as pictures:
        miner = Miner(pictures, [0], ThreadPool(1), mirror=False)
        assert miner.mine(Cascade(Model((24, 24), ())), 9, np.random.default_rng(0)).accepted > 9


def test_samples_kept_aside_come_in_runs_and_do_not_shape_the_cascade(out):
    learnt, aside = set_aside(100)
    assert aside == [18, 19, 38, 39, 58, 59, 78, 79, 98, 99]
    positives = [RINGS[n] if n in learnt else 255 - RINGS[n] for n in range(100)]
    accuracy = train(positives, BACKGROUNDS, out, **QUICK | {"false_alarm": 0.1}).accuracy
    assert (accuracy.positives, accuracy.hit_rates[-1]) == (10, 0)
    assert "miss most objects" in str(accuracy)


def test_copies_and_mirror_images_of_learnt_samples_are_not_scored_as_unseen(out):
    positives = list(RINGS)
    positives[18], positives[39], positives[99] = RINGS[70], RINGS[0][:, ::-1], RINGS[1][:, ::-1]
    assert train(positives, BACKGROUNDS, out, **QUICK).accuracy.positives == 7


@pytest.mark.parametrize(("augment", "said"), [(True, "Altered copies"), (False, "every positive")])
def test_asking_for_every_positive_at_every_stage_does_not_abort(out, caplog, augment, said):
    caplog.set_level(logging.INFO)
    reports = []
    rng = np.random.default_rng(0)
    faint = [ring // 2 + clutter(rng, 36, 36) // 2 for ring in RINGS]
    options = QUICK | {"num_pos": 100, "hit_rate": 0.95, "augment": augment}
    trained = train(faint, backgrounds(20), out, on_stage=reports.append, **options)
    assert trained.cascade.stage_count == 3
    assert said in caplog.text
    counts = [report.positives for report in reports]
    assert counts == [100] * 3 if augment else counts[0] == 90 >= counts[2]


def test_a_background_list_works_from_elsewhere_and_names_its_bad_line(tmp_path, out, caplog):
    save(tmp_path / "data" / "neg", BACKGROUNDS)
    listed = tmp_path / "data" / "bg.txt"
    listed.write_bytes(b"neg/0.png\r\nneg/gone.png\r\n\r\nneg\\1.png\r\n")
    caplog.set_level(logging.INFO)
    said_by_then = []
    train(RINGS, listed, out, on_stage=lambda _: said_by_then.append(caplog.text), **QUICK)
    assert re.search(r"bg.txt, line 2: .*gone.png: no such file", said_by_then[0])
    assert "and 2 backgrounds" in said_by_then[0]


def test_one_tiny_background_ends_plainly_with_the_stages_made(out):
    tiny = [clutter(np.random.default_rng(0), 66, 28)]
    trained = train(RINGS, tiny, out, size=(19, 14), num_pos=200, num_neg=10_000, stages=25)
    assert re.match(r"The negatives ran out: \d+ distinct .* acceptance ratio of", trained.ending)
    assert 1 <= Cascade.load(out).stage_count < 25


def test_mined_windows_are_distinct_and_from_small_pictures_too():
    stripes = np.tile(np.uint8([0, 255]), (24, 40))
    small = clutter(np.random.default_rng(0), 19, 19)
    with Backgrounds([stripes, small, small]) as pictures:
        miner = Miner(pictures, range(len(pictures)), ThreadPool(1), mirror=False)
        mined = miner.mine(Cascade(Model((24, 24), ())), 100, np.random.default_rng(0))
    assert (len(mined.windows), mined.accepted, mined.searched) == (2, 30, 30)


def test_training_stops_at_the_false_alarm_goal(out):
    trained = train(RINGS, BACKGROUNDS, out, **QUICK | {"stages": 20, "stop_at": 0.05})
    assert "goal of 0.05 is met" in trained.ending
    assert trained.cascade.stage_count < 8


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"positives": []}, "no positives"),
        ({"positives": "nowhere"}, "no such file or folder"),
        ({"positives": [np.zeros((9, 9))]}, "8-bit"),
        ({"positives": [ring // 20 for ring in RINGS]}, "too flat"),
        ({"negatives": []}, "no backgrounds"),
        ({"negatives": [np.zeros((99, 99), np.uint8)]}, "No stage could be trained"),
        ({"out": "cascade.vec"}, "XML"),
        ({"size": (640, 480)}, "6 to 128"),
        ({"hit_rate": 99.5}, "such as 0.995"),
        ({"num_neg": 10**9}, "at most"),
        ({"max_stumps": 1, "hit_rate": 1, "positives": BACKGROUNDS}, "still passed"),
    ],
)
def test_a_mistake_is_named_and_writes_no_cascade(out, change, message):
    arguments = {"positives": RINGS, "negatives": BACKGROUNDS, "out": out} | QUICK | change
    with pytest.raises(HaarrierError, match=message):
        train(**arguments)
    assert not out.exists()
