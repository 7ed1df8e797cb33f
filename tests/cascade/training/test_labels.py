"""Photographs with a labelling tool's files beside them give their boxes, never themselves."""

import contextlib
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.cascade.training.annotations import parse_json, parse_voc, parse_yolo
from haarrier.cascade.training.crops import named_crops
from haarrier.cascade.training.errors import TrainingError
from haarrier.cascade.training.objects import read_objects
from haarrier.core.box import Box
from haarrier.media import write_picture
from tests.cascade.training.support import backgrounds, haarrier, save

BOX, OTHER = Box(12, 18, 48, 36), Box(0, 0, 24, 18)  # in a picture of 96x72
YOLO, OTHER_YOLO = "0 0.375 0.5 0.5 0.5\n", "1 0.125 0.125 0.25 0.25\n"


def voc(*objects, size=(96, 72)):
    items = "".join(
        f"<object><name>{name}</name><part><bndbox><xmin>1</xmin></bndbox></part><bndbox>"
        f"<xmin>{x}</xmin><ymin>{y}.0</ymin><xmax>{x + w}</xmax><ymax>{y + h}</ymax>"
        "</bndbox></object>"
        for name, (x, y, w, h) in objects or [("ring", BOX)]
    )
    sides = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f'<annotation verified="yes"><filename>old.jpg</filename>{sides}{items}</annotation>'


def coco(name="0.png", box=BOX):
    crowd = {"image_id": 7, "category_id": 1, "bbox": OTHER, "iscrowd": 1}
    return json.dumps(
        {
            "images": [{"id": 7, "file_name": name, "width": 96, "height": 72}],
            "annotations": [{"image_id": 7, "category_id": 1, "bbox": box}, crowd],
            "categories": [{"id": 1, "name": "ring"}],
        }
    )


LABELME = json.dumps({"shapes": [{"label": "ring", "points": [[60, 54], [12, 18]]}]})
CENTRED = {"x": 36, "y": 36, "width": 48, "height": 36}
CREATE_ML = json.dumps(
    [{"image": "0.png", "annotations": [{"label": "a", "coordinates": CENTRED}]}]
)


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def boxes(source, **options):
    listing = read_objects(source, **options)
    return {f"{e.path.parent.name}/{e.path.name}": e.boxes for e in listing.entries}


@pytest.mark.parametrize("as_on_windows", [False, True])
@pytest.mark.parametrize(
    ("pictures", "label", "text", "given"),
    [
        ("set", "set/0.xml", voc(), "set"),
        ("set", "set/0.XML", voc(size=(0, 0)), "set"),
        ("set", "set/0.txt", YOLO, "set"),
        ("set", "set/0.json", LABELME, "set"),
        ("set", "set/0.json", CREATE_ML, "set"),
        ("set", "set/_annotations.coco.json", coco(), "set"),
        ("set", "set/result.json", coco("C:\\work\\0.PNG"), "set/result.json"),
        ("set", "set/_annotations.csv", "filename,x,y,w,h\n0.png,12,18,48,36\n", "set"),
        ("set", "set/info.dat", "0.png 1 12 18 48 36\n", "set"),
        ("set/day 1", "set/day 1/marks.txt", "0.png 1 12 18 48 36\n", "set"),
        ("set/images", "set/annotations/0.xml", voc(), "set"),
        ("set/images", "set/annotations/0.xml", voc(), "set/images"),
        ("set/JPEGImages", "set/Annotations/0.xml", voc(), "set/JPEGImages"),
        ("set/images/train", "set/labels/train/0.txt", YOLO, "set"),
        ("set/images/train", "set/labels/train/0.txt", YOLO, "set/images/train"),
        ("set/train/images", "set/train/labels/0.txt", YOLO, "set/train/images"),
        ("set/val2017", "set/annotations/instances_val2017.json", coco(), "set/val2017"),
        ("set/val", "set/annotations/val.json", coco(), "set/annotations/val.json"),
    ],
    ids=lambda value: value[:30],
)
def test_each_tools_boxes_are_cut_out(tmp_path, pictures, label, text, given, as_on_windows):
    save(tmp_path / pictures, backgrounds(2))
    write(tmp_path, {label: "\ufeff" + text.replace("\n", "\r\n") if as_on_windows else text})
    ((_, crop),) = named_crops(tmp_path / given)
    assert np.array_equal(crop, backgrounds(1)[0][18:54, 12:60])


def test_namesakes_in_other_folders_keep_their_own_boxes(tmp_path):
    for split in ("train", "val", "test"):
        save(tmp_path / "images" / split, backgrounds(1))
    labels = {"labels/train/0.txt": YOLO, "labels/val/1.txt": YOLO, "classes.txt": "ring\n"}
    write(tmp_path, labels | {"annotations/instances_val.json": coco(box=OTHER)})
    save(tmp_path / "images" / "train", backgrounds(2))
    assert boxes(tmp_path) == {"train/0.png": [BOX], "val/0.png": [OTHER]}


def test_a_picture_has_one_source_of_boxes_and_marks_come_first(tmp_path, caplog):
    save(tmp_path / "a", backgrounds(3))
    files = {"0.xml": voc(), "1.xml": voc(), "1.txt": YOLO, "marks.txt": "0.png 1 0 0 24 18"}
    write(tmp_path / "a", files)
    assert boxes(tmp_path / "a") == {"a/0.png": [OTHER], "a/1.png": [BOX]}
    assert "Not labelled, so left out" in caplog.text and "2.png" in caplog.text


def test_among_several_classes_the_user_says_which(tmp_path):
    folder = save(tmp_path / "a", backgrounds(2))
    both = voc(("ring", BOX), ("cup", OTHER))
    write(folder, {"0.xml": both, "1.txt": YOLO + OTHER_YOLO, "classes.txt": "Ring\ncup\n"})
    with pytest.raises(TrainingError, match=r"2 classes: cup \(2\).*--class"):
        read_objects(folder)
    assert boxes(folder, classes=["ring"]) == {"a/0.png": [BOX], "a/1.png": [BOX]}
    command = "samples", "vec", folder, "--out", tmp_path / "a.vec", "--class"
    assert "no box of the class dog" in haarrier(*command, "dog").stderr
    assert "Wrote 2 samples" in haarrier(*command, "cup").stdout


def test_a_row_that_breaks_before_its_box_does_not_mark_a_picture_as_empty(tmp_path):
    rows = 'file,class,x,y,w,h\n0.png,"ring\nof gold",12,18,48,36\n1.png,cup,0,0,24,18'
    write(save(tmp_path / "a", backgrounds(2)), {"b.csv": rows})
    listing = read_objects(tmp_path / "a/b.csv")
    assert "0.png" not in [entry.path.name for entry in listing.entries]
    assert "line 2: a field in quotes runs on" in listing.skipped[0]


def test_a_csv_gives_every_class_unless_one_is_named(tmp_path):
    rows = "file,class,x,y,w,h\n0.png,ring,12,18,48,36\n0.png,cup,0,0,24,18"
    write(save(tmp_path / "a", backgrounds(1)), {"b.csv": rows})
    assert boxes(tmp_path / "a/b.csv") == {"a/0.png": [BOX, OTHER]}
    assert boxes(tmp_path / "a/b.csv", classes=["cup"]) == {"a/0.png": [OTHER]}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("0.xml", voc()[:-30], "damaged XML"),
        ("0.xml", voc(size=(192, 144)), "for a picture of 192x144"),
        ("0.xml", "", "an empty file"),
        ("9.xml", voc(), "no picture for 9"),
        ("0.txt", "0 12 18 48 36", "not in shares"),
        ("0.txt", "0 0,375 0,5 0,5 0,5", "not a class and four numbers"),
        ("0.txt", "0 0.1 0.1 0.9 0.1 0.5 0.9", "not a class and four numbers"),
        ("0.txt", YOLO.encode("utf-16"), "UTF-8"),
        ("all.json", coco()[:70], "truncated"),
        ("all.json", coco("gone.png"), "no picture for gone.png"),
        ("all.csv", "file,x,y,w,h\ngone.png,1,2,3,4", "none of the pictures"),
        ("all.csv", "file,x,y,w,h\n0.png,.1,.2,.3,.4", "is not a box"),
    ],
    ids=lambda value: value[:20],
)
def test_labels_that_cannot_be_used_are_named_and_no_whole_picture_is_taken(
    tmp_path, caplog, name, text, said
):
    write(save(tmp_path, backgrounds(2)), {name: text})
    with pytest.raises(TrainingError):
        list(named_crops(tmp_path))
    assert said in caplog.text


def test_other_files_beside_crops_are_not_taken_for_labels(tmp_path):
    files = {"0.txt": "a photo of 1 ring", "1.txt": "", "0.json": '{"title": "0.png"}'}
    files |= {"1.xml": "<opencv_storage/>", "bg.txt": "0.png\n1.png", "notes.txt": b"\xe9"}
    files |= {"sizes.txt": "96 72 3"}
    write(save(tmp_path / "crops", backgrounds(2)), files)
    write(tmp_path, {"annotations/0.xml": voc()})  # of the photographs that they were cut from
    assert boxes(tmp_path / "crops") == {"crops/0.png": None, "crops/1.png": None}


@given(st.sampled_from([voc(), coco(), YOLO * 2, LABELME, CREATE_ML]), st.data())
def test_any_damage_is_read_or_refused_plainly(text, data):
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from(["", "1e999", "-", "null", "[]", '"', "<", "\n", "²"]))
    text = text[:start] + patch + text[start + data.draw(st.integers(0, 6)) :]
    for parse in (lambda t: parse_voc(t.encode()), lambda t: parse_yolo(t, ["a"]), parse_json):
        with contextlib.suppress(ValueError):
            assert all(len(box) == 4 for each in parse(text) for _, box in each.objects)


@pytest.mark.parametrize("text", ["", "filename,class,xmin,ymin,xmax,ymax\n"])
def test_a_failed_export_does_not_turn_scenes_into_crops(tmp_path, text):
    write_picture(tmp_path / "a.png", np.zeros((40, 60), np.uint8))
    (tmp_path / "labels.csv").write_text(text)
    with pytest.raises(TrainingError, match="no label puts a box"):
        read_objects(tmp_path)
