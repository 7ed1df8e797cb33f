import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.core.box import Box
from haarrier.core.traffic_messages import CLASSES, Crossing, LineId
from haarrier.traffic.report.today import today
from haarrier.traffic.store.database import Store, connect, rename_line
from haarrier.traffic.store.review import Review, ReviewError
from haarrier.traffic.store.wall_clock import Reading
from tests.traffic.junction import ARMS, START, passage, store

T0 = START.timestamp()
PROOF = {"box": Box(1, 2, 30, 40), "frame": 500, "file_time_s": 20.0, "thumbnail": b"jpeg"}
CROSSINGS = [
    *passage(10.25, 1, "north", "south"),
    *passage(20, 2, "east", "west", doubt=0.9, file="survey.mp4", **PROOF),
    *passage(30, 3, "north", None, "bicycle", doubt=0.4),
]


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def turns(path):
    return {(t["from"], t["to"]): t["count"] for t in today(path, ever=True).movements}


def test_doubtful_crossings_come_first_with_their_proof(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, stored = store(tmp_path, CROSSINGS)
    review = Review(path)
    page = review.page(limit=3)
    assert (page.total, [item.line for item in page.items]) == (5, ["east", "west", "north"])
    first, video = page.items[0], str(tmp_path / "survey.mp4")
    assert (first.time, first.file, first.frame) == ("2026-06-01T07:00:20.000+01:00", video, 500)
    assert (first.box, review.thumbnail(first.id)) == (PROOF["box"], b"jpeg")
    assert [(i.has_thumbnail, review.thumbnail(i.id)) for i in page.items[2:]] == [(False, None)]
    in_order = [item.id for item in review.page("time").items]
    assert in_order == [c.id for c in stored]
    assert [(id_,) for id_ in in_order] == query(path, "SELECT id FROM road_users ORDER BY unix_s")
    assert review.page(line="north", label="car").total == review.page(from_s=T0 + 25).total == 1
    assert review.files() == [(video, T0, 3600)]


def test_corrections_reach_the_totals_the_movements_and_the_views(tmp_path):
    path, stored = store(tmp_path, CROSSINGS)
    review = Review(path)
    review.reclass(stored[1].id, "motorcycle")  # and so where it came in, too
    review.delete(stored[2].id)
    review.reclass(stored[4].id, "heavy")
    added = review.add(T0 + 35, "east", "toward", "heavy", same_as=stored[4].id)
    review.add(T0 + 99, "south", "away", "car")
    assert (added.detected, added.file_time_s) == (None, 35)
    assert turns(path) == {("north", "east"): 1}
    totals = today(path, ever=True).totals
    assert {c: n["toward"] for c, n in totals["north"].items() if n["toward"]} == {
        "heavy": 1,
        "motorcycle": 1,
    }
    vehicles = query(path, "SELECT line, heavy FROM vehicles ORDER BY unix_s")
    assert vehicles == [("west", 0), ("north", 1), ("east", 1), ("south", 0)]
    assert [item.line for item in review.counted([(T0 + 15, T0 + 40)])] == ["west", "north", "east"]
    assert (review.page().total, review.page().corrected) == (7, 6)


def test_listing_every_crossing_takes_work_in_proportion(tmp_path, monkeypatch):
    def counting_steps(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 100)
        return database

    monkeypatch.setattr("haarrier.traffic.store.review.STREAMED_ROWS", 3)
    monkeypatch.setattr("haarrier.traffic.store.review.connect", counting_steps)
    work = []
    for count in 20, 200:  # five at a time, which is more than a batch
        (folder := tmp_path / str(count)).mkdir()
        crossings = [c for n in range(count) for c in passage(n // 5, n + 1, "north", None)]
        path, stored = store(folder, crossings)
        steps = []
        assert [item.id for item in Review(path).counted([(0, 2 * T0)])] == [c.id for c in stored]
        work.append(len(steps))
    assert 0 < work[1] < 12 * work[0]


@settings(max_examples=10, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 4), st.sampled_from([*CLASSES, "delete", "add", "restore"])))
)
def test_what_was_detected_never_changes_and_everything_can_be_undone(tmp_path_factory, steps):
    path, stored = store(tmp_path_factory.mktemp("review"), CROSSINGS)
    review, detected = Review(path), query(path, "SELECT * FROM crossings")
    before = review.page()
    for number, (index, step) in enumerate(steps[:8]):
        if step == "add":
            review.add(T0 + 50 + number, "west", "away", "car", stored[index].id)
        elif step in CLASSES:
            review.reclass(stored[index].id, step)
            assert review.item(stored[index].id).label == step
        else:
            getattr(review, step)(stored[index].id)
    assert query(path, "SELECT * FROM crossings") == detected
    assert [i.id for i in review.page().items if i.detected] == [i.id for i in before.items]
    for _ in "deletions", "classes and additions":
        for item in review.page().items:
            review.restore(item.id)
    assert review.page() == before


def test_a_wrong_correction_is_refused_by_name(tmp_path):
    path, stored = store(tmp_path, CROSSINGS)
    review = Review(path)
    for call, why in (
        (lambda: review.delete("1_1_1_999"), "No crossing has the id"),
        (lambda: review.item("' OR 1 --"), "No crossing has the id"),
        (lambda: review.reclass(stored[0].id, "tank"), "no class"),
        (lambda: review.add(T0 + 9999, "north", "away", "car"), "watched at that time"),
        (lambda: review.add(float("nan"), "north", "away", "car"), "watched at that time"),
        (lambda: review.add(T0, "north", "up", "car"), "no direction"),
        (lambda: review.add(T0 + 10.25, "north", "away", "car", stored[0].id), "already crosses"),
        (lambda: review.page(limit=10**6), "up to 1000"),
    ):
        with pytest.raises(ReviewError, match=why):
            call()
    assert review.page().corrected == 0


def test_corrections_follow_their_video_to_its_right_time_and_go_with_it(tmp_path):
    path, stored = store(tmp_path, CROSSINGS)
    Review(path).delete(stored[0].id)
    store(tmp_path, CROSSINGS)
    later = START + timedelta(hours=5)
    store(tmp_path, CROSSINGS, start=later, replace=True)
    assert turns(path) == {("east", "west"): 1}
    Review(path).add(later.timestamp() + 5, "north", "away", "car")
    store(tmp_path, CROSSINGS[:2], start=later, replace=True, video=b"another")
    assert (Review(path).page().total, turns(path)) == (2, {("north", "south"): 1})
    assert query(path, "SELECT count(*) FROM thumbnails") == [(0,)]


def test_a_renamed_line_keeps_its_counts_and_its_late_crossings(tmp_path):
    path, _ = store(tmp_path, CROSSINGS)
    old, new = LineId("north", ARMS["north"]), LineId("east", ARMS["north"])
    rename_line(path, old, "east")
    with closing(Store(path)) as recorder:
        events = [(line, Crossing(n, line.name, "away")) for n, line in enumerate((old, new))]
        recorder.commit(events, Reading("boot", 0, T0 + 7200))
    assert Review(path).lines() == ["east (2)", "east", "south", "west"]
    totals = today(path, [new], ever=True).totals
    assert totals["east"]["car"]["toward"] == 1 and totals["east"]["unknown"]["away"] == 2


def test_pages_run_on_across_videos_whatever_order_they_were_stored_in(tmp_path):
    store(tmp_path, CROSSINGS, start=START + timedelta(hours=2), video=b"later")
    review = Review(store(tmp_path, CROSSINGS)[0])
    items = [item for offset in (0, 3, 6, 9) for item in review.page("doubt", offset, 3).items]
    assert len({item.id for item in items}) == review.page().total == 10
    assert items == sorted(items, key=lambda item: (-item.doubt, item.unix_s))
