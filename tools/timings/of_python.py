"""Each call of the public API, in a process that has made it once before."""

from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
from of_vision import FACES, film
from stopwatch import Row, timed

import haarrier

FIRST_BOX = 69, 48, 26, 39  # in man.mp4
SIZES = (640, 480), (2024, 1518)


def warm(call: Callable[[], object]) -> float:
    call()
    return timed(call)


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    man = [bgr for bgr, _ in haarrier.VideoReader(data / "people/sequences/man.mp4").pictures()]
    pictures = [cv2.resize(man[0], size) for size in SIZES]

    def by_size(what: str, call: Callable, inputs: list = pictures) -> Row:
        return Row(f"{what}, 640x480", *(warm(lambda i=each: call(i)) for each in inputs))

    files = [scratch / f"{width}.jpg" for width, _ in SIZES]
    for file, picture in zip(files, pictures, strict=True):
        cv2.imwrite(str(file), picture)
    yield by_size("`read_picture`", haarrier.read_picture, files)
    clips = [film(scratch / f"{size[0]}.mp4", man, 30, size) for size in SIZES]
    yield by_size("`VideoReader`, 30 frames", lambda c: list(haarrier.VideoReader(c)), clips)
    yield by_size("`Frame.from_bgr`", lambda picture: haarrier.Frame.from_bgr(picture, 0))
    yield Row("`load_detector`", warm(haarrier.load_detector))
    yield by_size("`detect`", haarrier.detect)
    yield by_size("`detect`, vehicles", lambda picture: haarrier.detect(picture, "vehicle"))
    yield Row("`Cascade.load`", warm(lambda: haarrier.Cascade.load(FACES)))
    grays = [cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in pictures]
    yield by_size("`Cascade.detect`", haarrier.Cascade.load(FACES).detect, grays)
    faces = haarrier.CascadeClassifier(f"{cv2.data.haarcascades}haarcascade_{FACES}.xml")
    for name in "detectMultiScale", "detectMultiScale2", "detectMultiScale3":
        yield by_size(f"`{name}`", getattr(faces, name))

    def track(frames: list[haarrier.Frame], make: Callable) -> None:
        zoom = frames[0].gray.shape[1] / man[0].shape[1]
        tracker = make(frames[0], haarrier.Box(*(zoom * each for each in FIRST_BOX)))
        for frame in frames[1:]:
            tracker.update(frame)

    videos = [list(haarrier.VideoReader(clip)) for clip in clips]
    for name, make in (
        ("PersonTracker", lambda _, box: haarrier.PersonTracker(box)),
        ("TargetLock", haarrier.TargetLock),
    ):
        yield by_size(f"`{name}`, 30 frames", lambda v, make=make: track(v, make), videos)

    road = data / "cars/tfl_a13_rain.mp4"
    street = [bgr for bgr, _ in haarrier.VideoReader(road).pictures()]
    roads = [film(scratch / f"road{n}.mp4", street, n, (352, 288)) for n in (150, 1500)]
    counts = (warm(lambda r=each: haarrier.count(r, (0, 200, 351, 200))) for each in roads)
    yield Row("`count`, 5 s of 352x288", *counts)
