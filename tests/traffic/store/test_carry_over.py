from datetime import timedelta

from msgspec.structs import replace

from haarrier.core.box import Box
from haarrier.traffic.store.carry_over import carry_over
from haarrier.traffic.store.review import Review
from tests.traffic.junction import SETTINGS, START, passage, store

BOX = Box(100, 100, 40, 30)
T0 = START.timestamp()


def counted(folder, crossings, **options):
    folder.mkdir()
    return store(folder, crossings, **options)


def corrected(path):
    items = Review(path).page("time").items
    return [(i.line, i.label, i.deleted, i.detected) for i in items if i.reviewed]


def test_corrections_follow_their_road_users_into_a_count_with_another_start_and_tracks(tmp_path):
    first = [*passage(10, 1, "north", None, box=BOX), *passage(20, 2, "east", None, box=BOX)]
    former, stored = counted(tmp_path / "a", first)
    review = Review(former)
    review.reclass(stored[0].id, "heavy")
    review.delete(stored[1].id)
    review.add(T0 + 30, "west", "away", "bicycle")
    again = [
        *passage(10.1, 7, "north", "south", box=BOX.moved(3, 2)),
        *passage(10.1, 8, "north", None, box=BOX.moved(60, 0)),  # in the next lane
        *passage(19.9, 9, "east", None, box=BOX),
    ]
    new, _ = counted(tmp_path / "b", again, start=START + timedelta(hours=1))
    assert carry_over(former, new) == (3, 3)
    assert corrected(new) == [
        ("north", "heavy", False, "car"),
        ("south", "heavy", False, "car"),
        ("east", "car", True, "car"),
        ("west", "bicycle", False, None),
    ]
    assert Review(new).page("time").items[-1].unix_s == T0 + 3630


def test_no_correction_reaches_a_moved_line_another_video_or_a_vehicle_now_found(tmp_path):
    north, east = passage(10, 1, "north", None, box=BOX), passage(30.5, 2, "east", None, box=BOX)
    former, stored = counted(tmp_path / "a", north)
    Review(former).delete(stored[0].id)
    Review(former).add(T0 + 30, "east", east[0].direction, "car")
    x1, y1, x2, y2 = SETTINGS.lines["north"]
    moved = replace(SETTINGS, lines=SETTINGS.lines | {"north": (x1, y1 + 60, x2, y2 + 60)})
    for new, _ in (
        counted(tmp_path / "b", north + east, settings=moved),
        counted(tmp_path / "c", north, video=b"other footage"),
    ):
        assert carry_over(former, new) == (0, 2)
        assert corrected(new) == []
