"""`haarrier survey` and its requests, and the review of a day's crossings in the daemon."""

import json
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import av
from of_traffic import ask, counting, dashboard, encoded, filled
from stopwatch import HAARRIER, Row, command, haarrier, timed

SIZE = 640, 360
START = "2026-06-01T00:00"
GROUND = [[200, 340, 0, 0], [440, 340, 7, 0], [280, 120, 0, 40], [360, 120, 7, 40]]


@contextmanager
def survey(folder):
    """Yields the port."""
    words = HAARRIER, "survey", folder, "--out", folder.with_suffix(".survey")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, text=True, **pipes) as tool:
        try:
            yield urlsplit(tool.stdout.readline().strip()).port
        finally:
            tool.terminate()


def surveying(folder: Path) -> dict[str, float]:
    def count() -> None:
        ask(port, "/count", {"site_name": "", "start": START, "time_zone": "UTC"})
        while (state := status()["state"]) == "counting":
            time.sleep(0.02)
        if state != "counted":
            raise SystemExit(f"The survey ended {state}: {status()['reason']}")

    def status() -> dict:
        return json.loads(ask(port, "/status"))

    def draw_and_undo() -> None:
        ask(port, "/layout", {"lines": [{"name": "b", "ends": [0, 99, 600, 99]}]})
        ask(port, "/layout/undo", {"revision": status()["layout"]["revision"]})

    began_s = time.perf_counter()
    with survey(folder) as port:
        end_s = status()["end_s"]
        times = {"`survey` until it serves": time.perf_counter() - began_s}
        ask(port, "/layout", {"lines": [{"name": "a", "ends": [0, 260, 639, 260]}]})
        return times | {
            "`GET /footage.jpg`": timed(partial(ask, port, f"/footage.jpg?time_s={end_s - 1}")),
            "`POST /grid`": timed(partial(ask, port, "/grid", {"ground_points": GROUND})),
            "`POST /layout`, and its undo": timed(draw_and_undo),
            "`POST /count` until counted": timed(count),
        }


def reviewing(store: Path, clip: Path) -> dict[str, float]:
    options = "--mode", "traffic", "--camera", clip, "--line", counting(clip, SIZE)[-1]
    with dashboard(store.parent, *options) as port:
        listing = partial(ask, port, f"/crossings?day={START[:10]}")
        change = {"action": "reclass", "id": json.loads(listing())["items"][0]["id"]}
        return {
            "`GET /crossings`": timed(listing),
            "`POST /crossings`": timed(partial(ask, port, "/crossings", change | {"label": "car"})),
            "`GET /report.xlsx`": timed(partial(ask, port, "/report.xlsx")),
        }


def with_exits(store: Path) -> Path:
    """Each vehicle crosses a second line, 3 s after the first."""
    with closing(sqlite3.connect(store)) as database, database:
        database.executescript(
            "INSERT INTO lines (id, name, x1, y1, x2, y2) VALUES (9, 'exit', 0, 99, 639, 99);"
            "INSERT INTO watches (run, line, start_s, end_s) "
            "SELECT run, 9, start_s, end_s FROM watches;"
            "INSERT INTO crossings (run, time_s, line, track, away) "
            "SELECT run, time_s + 3, 9, track, away FROM crossings"
        )
    return store


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    with av.open(str(data / "cars/tfl_a13_dry.mp4")) as video:
        pictures = list(video.decode(video=0))
    folders = []
    for files in 2, 20:
        folders.append(folder := scratch / f"card{files}")
        folder.mkdir()
        for number in range(files):
            at = 75 * number % len(pictures)
            encoded(folder / f"{number:02}.mp4", pictures[at:] + pictures[:at], SIZE, 25, 3)
    clip, seed = folders[0] / "00.mp4", scratch / "seed.sqlite"
    haarrier(*counting(clip, SIZE), "--store", seed, "--start", START, "--time-zone", "UTC")
    yield Row("`count`, 2 files of 3 s", *(command(*counting(each, SIZE)) for each in folders))
    usual, tenfold = map(surveying, folders)
    yield from (Row(f"{what}, those files", usual[what], tenfold[what]) for what in usual)

    stores = [filled(seed, scratch / f"{days}/counts.sqlite", days) for days in (7, 70)]
    for options in ["--xlsx", scratch / "a.xlsx"], ["--crossings", scratch / "a.csv"]:
        times_s = (command("report", store, *options) for store in stores)
        yield Row(f"`report {options[0]}`, a week of 100,800 vehicles", *times_s)
    usual, tenfold = (reviewing(store, clip) for store in stores)
    yield from (Row(f"{what}, that week", usual[what], tenfold[what]) for what in usual)
    times_s = (command("report", with_exits(store), "--movements") for store in stores)
    yield Row("`report --movements`, that week at two lines", *times_s)
