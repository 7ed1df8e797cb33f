"""`detect`, `track` and the two calibrations, on enlarged public footage."""

import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np
from stopwatch import Row, command, haarrier, timed

from haarrier.camera.calibration import SQUARE_PX, chessboard
from haarrier.media import VideoReader, VideoWriter, write_picture

FACES = "frontalface_default"
SHIFT_PX = 4  # between the pictures of a made-up stereo pair, before they are enlarged


def film(path: Path, pictures: list[np.ndarray], count: int, size: tuple[int, int]) -> Path:
    """Forwards and backwards, so that nothing jumps."""
    with VideoWriter(path, 30) as video:
        for picture in islice(cycle(pictures + pictures[::-1]), count):
            video.write(cv2.resize(picture, size))
    return path


def boards(folder: Path, zoom: float, left_squares: float) -> Path:
    """Eight views of a chessboard, at 640x480 times `zoom`."""
    folder.mkdir()
    board, size = chessboard((9, 6)), (round(640 * zoom), round(480 * zoom))
    lens = np.diag([zoom, zoom, 1]) @ [[530, 0, 320], [0, 530, 240], [0, 0, 1]]
    squares = np.array([[1 / SQUARE_PX, 0, -6], [0, 1 / SQUARE_PX, -4.5], [0, 0, 1]])
    for index, angle in enumerate(np.arange(8) * np.pi / 4):
        turn = cv2.Rodrigues(0.5 * np.array([np.cos(angle), np.sin(angle), 0]))[0]
        place = 2 * np.cos(angle) - left_squares, 2 * np.sin(angle), 18
        warp = lens @ np.c_[turn[:, :2], place] @ squares
        write_picture(folder / f"{index}.jpg", cv2.warpPerspective(board, warp, size))
    return folder


def first_run(picture: Path, cache: Path) -> None:
    words = [sys.executable, "-m", "haarrier", "detect", picture, "--cascade", FACES]
    empty_cache = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    subprocess.run(words, env=empty_cache, capture_output=True, check=True)


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    with zipfile.ZipFile(data / "people/stills/caltech_faces.zip") as archive:
        names = sorted(name for name in archive.namelist() if name.endswith(".jpg"))
        stills = [archive.extract(name, scratch) for name in names[:100]]
    bgr = cv2.imread(stills[0])
    write_picture(photo := scratch / "photo.jpg", cv2.resize(bgr, (1280, 960)))
    write_picture(phone := scratch / "phone.jpg", cv2.resize(bgr, (4032, 3024)))
    man = [picture for picture, _ in VideoReader(data / "people/sequences/man.mp4").pictures()]
    moved = [np.roll(picture, -SHIFT_PX, axis=1) for picture in man]
    clips, rights = (
        [film(scratch / f"{name}{count}.mp4", pictures, count, (640, 480)) for count in (30, 300)]
        for name, pictures in (("left", man), ("right", moved))
    )
    full_hd = film(scratch / "1080.mp4", man, 15, (1920, 1080))
    four_k = film(scratch / "2160.mp4", man, 15, (3840, 2160))
    haarrier("track", clips[0], "--right", rights[0])
    haarrier("detect", photo, "--cascade", FACES)

    yield Row(
        "`detect --cascade`, the first ever", timed(lambda: first_run(photo, scratch / "cache"))
    )
    yield Row("`detect`, a 1.2 MP picture", command("detect", photo), command("detect", phone))
    yield Row(
        "`detect --cascade`, the same",
        *(command("detect", each, "--cascade", FACES) for each in (photo, phone)),
    )
    yield Row("`detect`, 10 pictures", *(command("detect", *stills[:n]) for n in (10, 100)))
    yield Row("`detect`, 15 frames of 1080p", command("detect", full_hd))
    yield Row("`track`, 30 frames of 640x480", *(command("track", clip) for clip in clips))
    yield Row(
        "`track --box`, the same", *(command("track", c, "--box=160,100,120,200") for c in clips)
    )
    yield Row(
        "`track --right`, the same",
        *(command("track", c, "--right", r) for c, r in zip(clips, rights, strict=True)),
    )
    yield Row("`track`, 15 frames of 4K", command("track", four_k))

    pairs = [[boards(scratch / f"{z}{x}", z, x) for x in (-1, 1)] for z in (1, 10**0.5)]
    yield Row("`calibrate`, 8 views of 0.3 MP", *(command("calibrate", left) for left, _ in pairs))

    def calibrate_stereo(pair: list[Path]) -> None:
        haarrier("calibrate-stereo", *pair, "--square-mm=25", "--out", scratch / "stereo.json")
        (scratch / "stereo.json").unlink()

    yield Row(
        "`calibrate-stereo`, the same", *(timed(lambda p=p: calibrate_stereo(p)) for p in pairs)
    )
