"""Training, gathering samples, scoring, and the page that marks boxes."""

import http.client
import itertools
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import cv2
from stopwatch import HAARRIER, Row, command, haarrier, timed

from haarrier import train
from haarrier.media import VideoReader, VideoWriter

PHONE_SIZE = 4032, 3024


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    numbers = itertools.count()

    def fresh(suffix: str = "") -> Path:
        return scratch / f"{next(numbers)}{suffix}"

    def unpacked(name: str) -> list[Path]:
        shutil.unpack_archive(data / name, folder := fresh())
        return sorted(path for path in folder.rglob("*") if path.is_file())

    def folder_of(files: list[Path], count: int) -> Path:
        (folder := fresh()).mkdir()
        for number, file in zip(range(count), itertools.cycle(files)):
            os.link(file, folder / f"{number}{file.suffix}")
        return folder

    def writing(suffix: str, *arguments: object) -> float:
        return timed(lambda: haarrier(*arguments, "--out", fresh(suffix)))

    faces, scenes = unpacked("people/crops/cbcl_faces_19.zip"), unpacked("cars/backgrounds.tar")
    portraits = unpacked("people/stills/caltech_faces.zip")
    photos = [fresh(".jpg") for _ in range(20)]
    for photo, portrait in zip(photos, portraits, strict=False):
        cv2.imwrite(str(photo), cv2.resize(cv2.imread(str(portrait)), PHONE_SIZE))
    crops = [folder_of(faces, count) for count in (200, 2000)]
    backgrounds = [folder_of(scenes, count) for count in (25, 250)]
    train(crops[0], backgrounds[0], fresh(".xml"), stages=1, num_pos=200, num_neg=100)

    def training(positives: Path, negatives: Path, stages: int) -> float:
        sources = "--positives", positives, "--negatives", negatives
        return writing(".xml", "train", *sources, "--stages", stages)

    yield Row(
        "`train`, 200 crops and 25 backgrounds, 6 stages",
        *(training(*sources, 6) for sources in zip(crops, backgrounds, strict=True)),
    )
    yield Row(
        "`train`, 2 backgrounds of 12 megapixels, 1 stage",
        *(training(crops[0], folder_of(photos, count), 1) for count in (2, 20)),
    )
    yield Row(
        "`haarrier.train()`, 200 crops and 25 backgrounds, 2 stages",
        *(
            timed(lambda s=sources: train(*s, fresh(".xml"), stages=2))
            for sources in zip(crops, backgrounds, strict=True)
        ),
    )
    clip = fresh(".mp4")
    with VideoWriter(clip, 25) as video:
        for bgr, _ in itertools.islice(VideoReader(data / "cars/tfl_a13_rain.mp4").pictures(), 100):
            video.write(bgr)
    for job in "frames", "harvest":
        yield Row(
            f"`samples {job}`, 4 s of 352x288",
            *(writing("", "samples", job, *[clip] * count) for count in (1, 10)),
        )
    man = data / "people" / "sequences" / "man.mp4"
    yield Row(
        "`samples harvest --box`, 134 frames",
        writing("", "samples", "harvest", man, "--box", "68,47,26,39"),
    )
    synthesise = "samples", "synthesise", portraits[0], "--backgrounds", backgrounds[0], "--count"
    yield Row(
        "`samples synthesise`, 300 views", *(writing("", *synthesise, n) for n in (300, 3000))
    )
    for job, suffix in ("sheet", ".png"), ("vec", ".vec"):
        yield Row(
            f"`samples {job}`, 200 crops", *(writing(suffix, "samples", job, c) for c in crops)
        )

    def evaluating(count: int) -> float:
        lines = (data / "people/stills/caltech_faces.csv").read_text().splitlines()
        (marks := fresh(".csv")).write_text("\n".join(lines[: 1 + count]))
        folder = portraits[0].parent
        return command("evaluate", marks, "--pictures", folder, "--cascade", "frontalface_alt")

    yield Row("`evaluate`, 11 pictures", evaluating(11), evaluating(110))
    cv2.imwrite(str(small := fresh(".jpg")), cv2.resize(cv2.imread(str(photos[0])), (1280, 960)))
    usual, tenfold = marking(folder_of([small], 500)), marking(folder_of(photos, 5000))
    yield from (Row(what, usual[what], tenfold[what]) for what in usual)


def marking(folder: Path) -> dict[str, float]:
    names = sorted(path.name for path in folder.iterdir())
    (folder / "marks.txt").write_text("".join(f"{name} 1 10 10 50 50\n" for name in names))
    began = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([HAARRIER, "mark", folder], text=True, **pipes) as tool:
        try:
            server = http.client.HTTPConnection(urlsplit(tool.stdout.readline().strip()).netloc)

            def ask(path: str, body: object = None) -> None:
                method, sent = ("POST", json.dumps(body).encode()) if body else ("GET", None)
                server.request(method, path, sent, {"Content-Type": "application/json"})
                reply = server.getresponse()
                if not reply.read() or reply.status != 200:
                    raise SystemExit(f"{path} gave {reply.status}")

            ask("/")
            marked = {"name": names[0], "boxes": [[1, 2, 30, 40]]}
            return {
                "`mark` until its page is served, 500 pictures": time.perf_counter() - began,
                "`GET /marks`, 500 pictures": timed(lambda: ask("/marks")),
                "`POST /marks`, 500 pictures": timed(lambda: ask("/marks", marked)),
                "`GET /picture.jpg`, 1.2 megapixels": timed(lambda: ask("/picture.jpg?name=0.jpg")),
            }
        finally:
            tool.terminate()
