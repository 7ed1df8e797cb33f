"""`haarrier count`, on a rendered road."""

import csv
import json
import shutil
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.media import VideoReader, VideoWriter, read_picture
from haarrier.traffic.store.review import Review
from tests.clips import encoded
from tools.traffic_road import PAINTS, Road, Vehicle

pytestmark = pytest.mark.xdist_group("count")  # the video is rendered once

FPS, SECONDS = 15, 4
ROAD = Road((0, -24, 11), size=(320, 240))
VEHICLES = [Vehicle(2, 0.8, 15, paint=PAINTS[2]), Vehicle(0, 1.6, 20), Vehicle(1, 3.0, 20)]
LINE = "--line", "50,120,270,120"


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("road") / "road.avi"
    with VideoWriter(path, FPS) as writer:
        for frame in ROAD.frames(VEHICLES, SECONDS, FPS):
            writer.write(frame.to_bgr())
    return path


def haarrier(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def stored(video, store, start, *more):
    return haarrier("count", video, *LINE, "--store", store, "--start", start, *more)


def away(store):
    rows = csv.reader(haarrier("report", store).stdout.splitlines())
    return {start[11:]: int(n) for start, _, way, n, *_ in rows if way == "away" and n}


def test_it_prints_json_and_writes_video_crossings_and_a_store(video, tmp_path):
    store = ["--store", tmp_path / "c.sqlite", "--start", "2026-06-01T07:00"]
    outputs = ["--annotate", tmp_path / "a.mp4", "--crossings", tmp_path / "c.csv"]
    lines = ["--line", "north=50,120,160,120", "--line", "south=50%,50%,270,50 %"]
    zone = "--time-zone", "Asia/Kolkata"
    result = json.loads(haarrier("count", video, *lines, "--json", *store, *outputs, *zone).stdout)
    assert (result["away"], result["toward"]) == (2, 1)
    assert result["lines"] == {"north": {"away": 2, "toward": 0}, "south": {"away": 0, "toward": 1}}
    assert len(list(VideoReader(tmp_path / "a.mp4"))) == SECONDS * FPS
    crossings = csv.DictReader((tmp_path / "c.csv").read_text().splitlines())
    assert [row["direction"] for row in crossings] == ["toward", "away", "away"]
    report = haarrier("report", tmp_path / "c.sqlite").stdout.splitlines()
    assert report[1].startswith("2026-06-01T07:00:00+05:30,north,away,2,0.0044,")


def test_a_line_that_times_the_vehicles_does_not_add_to_the_total(video):
    lines = [f"--line={','.join(map(str, ROAD.line(y_m)))}" for y_m in (0, -6)]
    result = json.loads(haarrier("count", video, *lines, "--line-gap", 6, "--json").stdout)
    assert (result["away"], result["toward"], result["light"]) == (2, 1, 3)
    assert result["lines"]["line2"]["away"] == 2


def test_speeds_come_in_mph_with_the_share_over_a_limit(video):
    points = [f"--ground-point={','.join(map(str, point))}" for point in ROAD.ground_points()]
    options = *LINE, *points, "--mph", "--speed-limit", 40, "--json"
    result = json.loads(haarrier("count", video, *options).stdout)
    assert result["timed"] == 3 and result["p85_mph"] == pytest.approx(44.7, rel=0.05)
    assert result["over_limit"] == pytest.approx(2 / 3, abs=0.01)


def test_a_folder_is_stored_by_its_files_names_with_proof_of_each_crossing(video, tmp_path):
    (card := tmp_path / "card").mkdir()
    pictures = [bgr for bgr, _ in VideoReader(video).pictures()]
    encoded(card / "20260601_071458.mp4", pictures[:23], FPS)
    encoded(card / "20260601_071459.mp4", pictures[23:], FPS)
    encoded(card / "20260601_080000.mp4", pictures, FPS)
    store, table = tmp_path / "c.sqlite", tmp_path / "c.csv"
    options = "--store", store, "--thumbnails", "--crossings", table, "--time-zone", "UTC"
    for _ in range(2):
        result = haarrier("count", card, *LINE, *options, "--jobs", 1)
        assert result.exit_code == 0, result.stderr
    assert away(store) == {"07:00:00+00:00": 1, "07:15:00+00:00": 1, "08:00:00+00:00": 2}
    *_, last = rows = list(csv.DictReader(table.read_text().splitlines()))
    assert len(rows) == 6 and last["time"].startswith("2026-06-01T08:00:02.")
    assert last["file"].endswith("080000.mp4") and abs(int(last["frame"]) - 3 * FPS) <= 2
    assert all(Review(store).thumbnail(row["id"]) for row in rows)


def test_no_time_is_stored_twice_and_no_count_is_dropped_unasked(video, tmp_path):
    store, other = tmp_path / "c.sqlite", tmp_path / "other.avi"
    other.write_bytes(video.read_bytes() + b"\0")
    stored(video, store, "2026-06-01T07:00", "--time-zone", "Asia/Kolkata")
    assert "in place of" in stored(video, store, "2026-06-01T07:00:01").stderr  # in the same zone
    assert away(store) == {"07:00:00+05:30": 2}

    refused = stored(other, store, "2026-06-01T07:00:01")
    assert (refused.exit_code, refused.stdout) == (1, "") and "--replace" in refused.stderr
    assert stored(other, store, "2026-06-01T07:00:04").exit_code == 0  # the camera's next file
    assert "also there from 2026-06-01 07:00:01" in stored(video, store, "2026-06-01T08:00").stderr
    assert away(store) == {"07:00:00+05:30": 4, "08:00:00+05:30": 2}
    stored(video, store, "2026-06-01T07:00:04", "--replace")
    assert away(store) == {"07:00:00+05:30": 2}


def test_another_line_of_the_same_name_is_stored_apart_and_a_moved_one_is_recounted(
    video, tmp_path
):
    def totals(ends, start):
        store = tmp_path / "c.sqlite"
        said = haarrier("count", video, "--line", ends, "--store", store, "--start", start).stderr
        rows = csv.reader(haarrier("report", store, "--by", "total").stdout.splitlines()[1:])
        return said, {(line, way): int(n) for _, line, way, n, *_ in rows if int(n)}

    totals("50,140,160,140", "2026-06-01T07:00")
    assert totals("50,120,160,120", "2026-06-01T07:00")[1] == {("line1", "away"): 2}
    said, both = totals("160,120,270,120", "2026-06-01T07:00")
    assert both == {("line1", "away"): 2, ("line1 (2)", "toward"): 1} and "line1 (2)" in said
    later = totals("160,121,270,119", "2026-06-01T08:00")[1]
    assert later == {("line1", "away"): 2, ("line1 (2)", "toward"): 2}


def test_a_video_from_an_older_store_is_replaced_but_the_daemons_counts_never(video, tmp_path):
    store = shutil.copy(Path(__file__).parent / "store/version1.sqlite", tmp_path)
    options = "--line", "north=50,120,270,120", "--store", store, "--start"
    assert "in place of" in haarrier("count", video, *options, "2026-06-01T07:30").stderr
    assert (
        "shares 4 s" in haarrier("count", video, *options, "2026-06-01T07:10", "--replace").stderr
    )


@pytest.mark.parametrize("start", ["2026-10-25T01:30", "2026-03-29T01:30"])
def test_a_start_that_came_twice_or_never_is_refused(video, tmp_path, start):
    result = stored(video, tmp_path / "c.sqlite", start, "--time-zone", "Europe/London")
    assert "with its offset" in result.stderr


def test_a_cut_off_video_keeps_what_was_counted_and_says_so(video, tmp_path):
    (cut := tmp_path / "cut.avi").write_bytes(video.read_bytes()[: video.stat().st_size * 2 // 3])
    result = stored(cut, tmp_path / "c.sqlite", "2026-06-01T07:00", "--time-zone", "UTC")
    assert (result.exit_code, result.stdout) == (1, "line1: 1 away, 1 toward\n")
    assert "cut off" in result.stderr
    assert away(tmp_path / "c.sqlite") == {"07:00:00+00:00": 1}


def test_a_phones_turned_video_of_uneven_rate_gives_the_true_speeds(tmp_path):
    if not hasattr(av.VideoStream, "set_display_rotation"):
        pytest.skip("this PyAV writes no display matrix")
    times_ms = [*range(0, 1500, 17), *range(1500, 1000 * SECONDS, 66)]
    with av.open(str(tmp_path / "phone.mp4"), "w") as phone:
        stream = phone.add_stream("mpeg4", 1000, width=240, height=320, bit_rate=10**8)
        stream.set_display_rotation(-90)
        for time_ms in times_ms:
            turned = np.rot90(ROAD.picture(VEHICLES, time_ms / 1000)).copy()
            picture = av.VideoFrame.from_ndarray(turned, "bgr24")
            picture.pts = time_ms
            phone.mux(stream.encode(picture))
        phone.mux(stream.encode())
    points = [f"--ground-point={','.join(map(str, point))}" for point in ROAD.ground_points()]
    haarrier("count", tmp_path / "phone.mp4", *LINE, *points, "--crossings", tmp_path / "c.csv")
    rows = list(csv.DictReader((tmp_path / "c.csv").read_text().splitlines()))
    assert [row["direction"] for row in rows] == ["toward", "away", "away"]
    assert [float(row["speed_km_h"]) for row in rows] == pytest.approx([54, 72, 72], rel=0.05)


def crossings_of(path, *options):
    points = [f"--ground-point={','.join(map(str, point))}" for point in ROAD.ground_points()]
    result = haarrier("count", path, *LINE, *points, *options, "--crossings", f"{path}.csv")
    assert result.exit_code == 0, result.stderr
    return np.loadtxt(f"{path}.csv", delimiter=",", skiprows=1, usecols=(0, 3)).T


@pytest.mark.parametrize(
    ("name", "how"),
    [("a.mts", {"interlaced": True}), ("a.h264", {}), ("a.mkv", {"stray": 9})],
)
def test_however_it_was_saved_the_times_and_speeds_are_the_same(video, tmp_path, name, how):
    pictures = [bgr for bgr, _ in VideoReader(video).pictures()]
    times_s, speeds_km_h = crossings_of(encoded(tmp_path / name, pictures, FPS, **how))
    assert times_s == pytest.approx(crossings_of(video)[0], abs=0.03)
    assert speeds_km_h == pytest.approx([54, 72, 72], rel=0.05)


def test_a_stray_stamp_does_not_make_a_video_clash_with_a_later_one(video, tmp_path):
    stored(video, store := tmp_path / "c.sqlite", "2026-06-01T08:00Z")
    stray = encoded(tmp_path / "a.mkv", [np.full((240, 320, 3), 99, np.uint8)] * 9, stray=4)
    assert stored(stray, store, "2026-06-01T07:00Z").exit_code == 0


def test_with_no_stated_rate_there_is_no_time_or_speed_until_one_is_given(video, tmp_path):
    jpegs = (cv2.imencode(".jpg", bgr)[1].tobytes() for bgr, _ in VideoReader(video).pictures())
    (bare := tmp_path / "a.mjpeg").write_bytes(b"".join(jpegs))
    for options in (
        ["--crossings", tmp_path / "c.csv"],
        ["--store", tmp_path / "c.sqlite", "--start", "2026-06-01T07:00"],
        ["--line", "50,140,270,140", "--line-gap", 5],
    ):
        refused = haarrier("count", bare, *LINE, *options)
        assert refused.exit_code and "--fps" in refused.stderr
    result = json.loads(haarrier("count", bare, *LINE, "--json").stdout)
    assert (result["away"], result["toward"], result["watched_s"]) == (2, 1, None)
    speeds_km_h = crossings_of(bare, "--fps", FPS, "--annotate", tmp_path / "seen.mp4")[1]
    assert speeds_km_h == pytest.approx([54, 72, 72], rel=0.05)


def test_a_preview_shows_where_the_line_lies_and_counts_nothing(video, tmp_path):
    result = haarrier("count", video, "--line", "0,25%,50%,25%", "--preview", tmp_path / "p.png")
    assert result.stdout == "" and "320x240" in result.stderr
    picture = read_picture(tmp_path / "p.png")
    drawn = (np.abs(picture - np.array([0, 128, 255])) < 20).all(axis=2).sum(axis=1)
    assert drawn.max() == pytest.approx(4 * 160, rel=0.05)
    assert drawn.argmax() == pytest.approx(len(picture) / 4, abs=25)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "--line: No counting line"),
        (["--line", "1,2,3"], "'--line': '1,2,3' is not 4 numbers"),
        (["--line", "0,500,300,500"], "leaves the 320x240"),
        ([*LINE, "--cascade", "nonesuch"], "'--cascade': "),
        ([*LINE, "--model", "nonesuch.onnx"], "'--model': "),
        ([*LINE, "--annotate", None], "'--annotate': it would overwrite"),
        ([*LINE, "--annotate", "seen.txt"], "'--annotate': "),
        ([*LINE, "--crossings", "no/such.csv"], "'--crossings'"),
        (["--fps", "nan"], "frames a second"),
        ([*LINE, "--start", "5/4/2026 7:00"], "--start '5/4/2026 7:00' with the year first"),
        (["--preview", None], "'--preview': "),
        ([*LINE, "--line-gap", "5"], "--line-gap: A gap between lines needs two"),
        ([*LINE, "--line-gap", "nan"], "'--line-gap': "),
        ([*LINE, "--ground-point", "1,2,3,4"], "--ground-point: Too few"),
        ([*LINE, "--speed-limit", "-3"], "'--speed-limit': "),
        ([*LINE, "--speed-limit", "30"], "--speed-limit needs speeds"),
        ([*LINE, "--time-zone", "Mars"], "'--time-zone': "),
        ([*LINE, "--config", "nonesuch.toml"], "'--config': "),
        ([*LINE, "--jobs", "-1"], "'--jobs'"),
        ([*LINE, "--cluster", "nonsense://here"], "--cluster: no Dask scheduler"),
        ([*LINE, None], "named twice"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_store(video, tmp_path, arguments, why):
    store = "--store", tmp_path / "c.sqlite", "--start", "2026-06-01T07:00"
    result = haarrier("count", video, *store, *(argument or video for argument in arguments))
    assert result.exit_code != 0
    assert why in result.stderr
    assert not any(tmp_path.iterdir())
