import subprocess

import numpy as np
import pytest

from haarrier.box import Box
from haarrier.dashboard.listener import DashboardError
from haarrier.dashboard.marks import Marks
from haarrier.media import write_picture
from haarrier.training.listing import read_listing
from tests.dashboard.support import drag, tap
from tests.harness import HAARRIER
from tests.training.support import haarrier

BOX = Box(1, 2, 30, 20)


def folder_of(tmp_path, *names):
    for name in names:
        path = tmp_path / "pictures" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_picture(path, np.full((200, 400, 3), 128, np.uint8))
    return tmp_path / "pictures"


def as_trainer_reads(file):
    listing = read_listing(file)
    assert not listing.skipped
    return {entry.path.resolve(): entry.boxes for entry in listing.entries}


@pytest.mark.parametrize("out", ["pictures/marks.txt", "marks.txt", "elsewhere/marks.txt"])
def test_the_trainer_reads_back_what_was_marked_whatever_the_name(tmp_path, out):
    names = ["a 1 2.png", "#1.png", "day 2/é;1.jpg", "<script>.png", "'q'.png", "=1+1.png"]
    marks = Marks(folder := folder_of(tmp_path, *names), tmp_path / out)
    marks.file.parent.mkdir(exist_ok=True)
    for name in names:
        marks.save(name, [BOX])
    assert as_trainer_reads(marks.file) == {folder / name: [BOX] for name in names}
    assert Marks(folder, tmp_path / out).boxes() == {name: [BOX] for name in names}
    assert not list(tmp_path.rglob("*.bak"))


def test_a_file_made_elsewhere_is_carried_on_and_a_copy_kept(tmp_path):
    marks = Marks(folder := folder_of(tmp_path, "a.png", "b.png"))
    original = (
        "\ufeff# by Sam\r\nFile;X;Y;W;H\r\nA.PNG;1;2;30;20\r\ngone.png;1;2;30;20\r\n".encode()
    )
    marks.file.write_bytes(original)
    marks.save("b.png", [BOX, BOX])
    marks.save("b.png", [BOX])
    assert as_trainer_reads(marks.file) == {folder / f"{n}.png": [BOX] for n in ("a", "b", "gone")}
    assert [path.read_bytes() for path in folder.glob("*.bak")] == [original]


def test_an_edit_made_beside_the_page_is_kept(tmp_path):
    marks = Marks(folder_of(tmp_path, "a.png", "b.png"))
    marks.save("a.png", [BOX])
    marks.file.write_text("a.png 1 5 6 30 20\n")
    marks.save("b.png", [BOX])
    assert marks.file.read_text() == "a.png 1 5 6 30 20\nb.png 1 1 2 30 20\n"


def test_a_file_that_is_not_understood_is_left_alone(tmp_path):
    marks = Marks(folder := folder_of(tmp_path, "a.png"))
    marks.file.write_text("a.png 2 1 2 30 20\n")
    with pytest.raises(DashboardError, match="line 1"):
        marks.save("a.png", [BOX])
    assert marks.file.read_text() == "a.png 2 1 2 30 20\n"
    done = haarrier("mark", folder, "--out", folder / "a.png")
    assert done.exit_code and "is a picture" in done.stderr


def test_only_the_folders_pictures_are_served(tmp_path):
    marks = Marks(folder := folder_of(tmp_path, "a.png", "../private.png"))
    (folder / "notes.txt").write_text("a note")
    for name in ("../private.png", str(tmp_path / "private.png"), "notes.txt", ""):
        with pytest.raises(DashboardError, match="no picture named"):
            marks.path_of(name)


def test_marking_in_a_browser_writes_the_description_file(tmp_path, page):
    from playwright.sync_api import expect

    folder = folder_of(tmp_path, "1.png", "<script>alert(1)<script>.png")
    with subprocess.Popen([*HAARRIER, "mark", folder], stdout=subprocess.PIPE, text=True) as tool:
        try:
            page.goto(tool.stdout.readline().strip())
            progress = page.locator("#progress")
            expect(progress).to_contain_text("Picture 1 of 2")
            drag(page, "#sheet", (0.5, 0.75), (0.25, 0.25))
            drag(page, "#sheet", (0.6, 0.1), (0.9, 0.9))
            expect(progress).to_contain_text("2 boxes in 1 of 2")
            page.tap("#undo")
            page.keyboard.press("ArrowRight")
            expect(progress).to_contain_text("<script>alert(1)<script>.png")
            drag(page, "#sheet", (0.1, 0.1), (0.3, 0.3))
            expect(progress).to_contain_text("2 boxes in 2 of 2")
            tap(page, "#sheet", (0.2, 0.2))
            expect(progress).to_contain_text("1 box in 1 of 2")
        finally:
            tool.terminate()
    first, second = as_trainer_reads(folder / "marks.txt").values()
    assert first == [pytest.approx((100, 50, 100, 100), abs=1)] and second == []
