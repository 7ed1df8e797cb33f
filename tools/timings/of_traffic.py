"""`count`, `report`, and every request of the dashboard. The clips are made with PyAV."""

import http.client
import json
import shutil
import sqlite3
import subprocess
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle, islice
from urllib.parse import urlsplit

import av
from stopwatch import HAARRIER, Row, command, haarrier, timed

from haarrier.sim.loop import free_udp_address

CLIP = "625_201708101531.mp4"  # 352x288, and not one that the counter was developed on
CROSSINGS_A_DAY = 14_400
VIEWERS = 10
READY_S = 300


def encoded(path, pictures, size, fps, seconds):
    """H.264 as a phone makes it: CABAC, and no B frames."""
    with av.open(str(path), "w") as video:
        options = {"preset": "ultrafast", "x264-params": "cabac=1:deblock=1"}
        stream = video.add_stream("libx264", fps, options)
        stream.width, stream.height = size
        for picture in islice(cycle(pictures), fps * seconds):
            sized = picture.reformat(*size, "yuv420p", interpolation="FAST_BILINEAR")
            video.mux(stream.encode(av.VideoFrame.from_ndarray(sized.to_ndarray(), "yuv420p")))
        video.mux(stream.encode())
    return path


def counting(path, size):
    y = size[1] * 0.73
    return "count", path, "--line", f"0,{y},{size[0]},{y}"


def filled(empty, path, days):
    """A busy road, with speeds and sizes."""
    path.parent.mkdir()
    with closing(sqlite3.connect(shutil.copy(empty, path))) as database, database:
        database.execute("UPDATE watches SET end_s = ?", (days * 86_400,))
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT ?) "
            "INSERT INTO crossings (run, time_s, line, track, away, speed_m_s, heavy) "
            "SELECT 1, 20 + i * ?, 1, i, i % 2, 8 + i * 7919 % 2003 / 100.0, i % 11 = 0 FROM n",
            (days * CROSSINGS_A_DAY, 86_400 / CROSSINGS_A_DAY),
        )
    return path


def ask(port, path, body=None, status=200):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, path, text, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        content = answer.read()
    if answer.status != status:
        raise SystemExit(f"{path} gave {answer.status}: {content[:200]}")
    return content


@contextmanager
def dashboard(state_dir, *options):
    """Yields the port, once every worker is live."""
    run = "run", "--state-dir", state_dir, "--loop", "--dashboard", "127.0.0.1:0", *options
    asking = [HAARRIER, "status", "--json", "--state-dir", state_dir]
    with subprocess.Popen([HAARRIER, *map(str, run)], stderr=subprocess.DEVNULL) as daemon:
        try:
            workers, until_s = {}, time.monotonic() + READY_S
            while not (workers and all(worker["live"] for worker in workers.values())):
                if daemon.poll() is not None or time.monotonic() > until_s:
                    raise SystemExit(f"haarrier {run} did not start")
                time.sleep(0.3)
                said = subprocess.run(asking, capture_output=True).stdout
                workers = json.loads(said or "{}").get("workers")
            yield urlsplit(workers["dashboard"]["note"].split()[0]).port
        finally:
            daemon.terminate()


def crowded(mode, port, path, *request):
    """Tenfold is until ten viewers, who ask at once, all have their answer."""
    one = partial(ask, port, path, *request)
    with ThreadPoolExecutor(VIEWERS) as pool:
        all_s = timed(lambda: list(pool.map(lambda _: one(), range(VIEWERS))))
    what = f"`{'POST' if request else 'GET'} {path.partition('?')[0]}`, {mode}, one viewer"
    return Row(what, timed(one), all_s)


def pressed(mode, port, path, body, status=200):
    """A button, pressed a moment after the last."""
    times_s = []
    for _ in range(3):
        time.sleep(0.15)
        began_s = time.perf_counter()
        ask(port, path, body, status)
        times_s.append(time.perf_counter() - began_s)
    return Row(f"`POST {path}`, {mode}{', refused' * (status != 200)}", sorted(times_s)[1])


def rows(scratch, data):
    with zipfile.ZipFile(data / "cars/tfl_unlabelled.zip") as clips:
        source = clips.extract(CLIP, scratch)
    with av.open(source) as video:
        pictures = list(video.decode(video=0))
    small, full = (640, 360), (1920, 1080)
    clip = encoded(scratch / "clip.mp4", pictures, small, 25, 6)
    count, seed = counting(clip, small), scratch / "seed.sqlite"
    haarrier(*count, "--store", seed, "--start", "2026-06-01T00:00", "--time-zone", "Europe/London")

    longer = counting(encoded(scratch / "long.mp4", pictures, small, 25, 60), small)
    yield Row("`count`, 6 s of 640x360 at 25 fps", command(*count), command(*longer))
    doubled = [picture for picture in pictures for _ in range(2)]
    phone = counting(encoded(scratch / "phone.mp4", doubled, full, 60, 4), full)
    yield Row("`count`, 4 s of 1920x1080 at 60 fps", command(*phone))
    yield Row("`count --annotate`, 6 s", command(*count, "--annotate", scratch / "seen.mp4"))
    yield Row("`count`, refusing a line", command(*counting(clip, full), status=1))

    stores = [filled(seed, scratch / f"{days}/counts.sqlite", days) for days in (7, 70)]
    for options in (["--by", "15min"], ["--by", "day"], ["--html", scratch / "report.html"]):
        what = " ".join(map(str, options[: 1 + (options[0] == "--by")]))
        times_s = (command("report", store, *options) for store in stores)
        yield Row(f"`report {what}`, a week of 100,800 vehicles", *times_s)

    state, line = stores[0].parent, count[-1]
    with dashboard(state, "--mode", "traffic", "--camera", clip, "--line", line) as port:
        for path in ("/", "/status", "/frame.jpg", "/metrics"):
            yield crowded("traffic", port, path)
        layout = {"lines": [{"name": "line1", "ends": json.loads(f"[{line}]")}]}
        yield pressed("traffic", port, "/layout", layout)
        yield pressed("traffic", port, "/order", {"order": "pause"})
        paths = "/report.csv", "/report.html"
        week_s = [timed(partial(ask, port, path)) for path in paths]
        stores[1].replace(stores[0])
        for path, usual_s in zip(paths, week_s, strict=True):
            yield Row(f"`GET {path}`, that week", usual_s, timed(partial(ask, port, path)))

    camera = encoded(scratch / "720.mp4", pictures, (1280, 720), 25, 1)
    with dashboard(
        scratch / "follow", "--camera", camera, "--mavlink", f"udpin:{free_udp_address()}"
    ) as port:
        name = json.loads(ask(port, "/keep", {}))["name"]
        for path in ("/status", "/frame.jpg", "/metrics", "/marks", f"/picture.jpg?name={name}"):
            yield crowded("follow", port, path)
        yield crowded("follow", port, "/marks", {"name": name, "boxes": [[1, 1, 30, 20]]})
        yield pressed("follow", port, "/keep", {})
        yield pressed("follow", port, "/shot", {"distance_m": 7})
        yield pressed("follow", port, "/choice", {"point": [0.5, 0.5]})
        yield pressed("follow", port, "/order", {"order": "start"}, 409)
