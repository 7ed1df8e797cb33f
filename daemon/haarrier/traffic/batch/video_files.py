"""The videos that were named, and what each holds."""

import re
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from haarrier.core.frame import Frame, Image
from haarrier.media import CutShortError, MediaError, VideoReader
from haarrier.media.files import head_of
from haarrier.media.index import VideoIndex
from haarrier.traffic.batch.start_times import RecordingError

Videos = str | PathLike[str] | Iterable[str | PathLike[str]]

SUFFIXES = re.compile(
    r"(?i)\.(3gp|asf|avi|dav|flv|h?26[45]|hevc|m2?ts|m4v|mjpe?g|mkv|mov|mp4|mpe?g|ogv|ts|webm|wmv)"
)
MAX_REPEAT_S = 10.0  # a dashcam or a CCTV recorder begins each file with the end of the last
SMALL_SIZE = 160, 96
CHANGED_LEVELS = 20
USUAL_STEP_S = 0.3
LEAST_CHANGE = 0.001  # of the picture: less is noise


@dataclass(frozen=True, slots=True)
class VideoFile:
    """One video, as a pass that decodes only its first frame finds it."""

    path: Path
    identity: tuple[int, int]
    """Its length in bytes, and when it was last changed."""
    size: tuple[int, int]
    fps: float
    given_fps: float | None
    is_timed: bool
    tags: dict[str, str]
    index: VideoIndex

    def reader(self, threads: int = 1) -> VideoReader:
        return VideoReader(self.path, self.given_fps, threads=threads)


class FileJoin(NamedTuple):
    """How one file follows another."""

    unbroken: bool
    repeated_ns: int = 0
    """So much of its start is also the end of the one before."""


def listed(videos: Videos) -> list[Path]:
    """In the order given; those of a folder by name, with 2 before 10."""
    paths: list[Path] = []
    for path in map(Path, [videos] if isinstance(videos, str | PathLike) else videos):
        if not path.is_dir():
            if not path.is_file():
                head_of(path)  # which says why
            paths.append(path)
            continue
        found = [
            each
            for each in path.iterdir()
            if SUFFIXES.fullmatch(each.suffix) and each.is_file() and not each.name.startswith(".")
        ]
        if not found:
            raise RecordingError(f"{path}: no videos in this folder. Name the one that holds them.")
        paths += sorted(found, key=natural_order)
    if not paths:
        raise RecordingError("No video was given. Name files, or a folder of them.")
    seen: set[Path] = set()
    for path in paths:
        if path.resolve() in seen:
            raise RecordingError(f"{path} is named twice, and would be counted twice.")
        seen.add(path.resolve())
    return [path.absolute() for path in paths]


def natural_order(path: Path) -> list[int | str]:
    parts = re.split(r"([0-9]+)", str(path).casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]


def examined(path: Path, fps: float | None) -> VideoFile | MediaError:
    try:
        reader = VideoReader(path, fps, threads=1)
    except MediaError as error:
        return error
    status, size = path.stat(), (reader.width, reader.height)
    identity = status.st_size, status.st_mtime_ns
    return VideoFile(
        path, identity, size, reader.fps, fps, reader.is_timed, reader.tags, reader.index()
    )


def joined(earlier: VideoFile, later: VideoFile, overlap_s: float) -> FileJoin:
    """By their pictures, since stated times are to the second. `overlap_s` is the stated one."""
    first, reader = _small(next(later.reader().frames())), earlier.reader()
    from_ns = earlier.index.length_ns - round((max(overlap_s, 0) + 1.5) * 1e9)
    times_ns, last = [], []
    frames = reader.decoded(earlier.index.key_before(from_ns))
    with closing(frames), suppress(CutShortError):
        for frame in frames:
            if frame.time_ns >= from_ns and (picture := reader.frame_of(frame)):
                times_ns.append(frame.time_ns)
                last.append(_small(picture))
    if not last:
        return FileJoin(unbroken=False)
    changes = [_change(picture, first) for picture in last]
    stated = int(np.searchsorted(times_ns, earlier.index.length_ns - overlap_s * 1e9))
    if overlap_s > 1 and max(changes[stated:], default=1) < LEAST_CHANGE:  # nothing to tell by
        return FileJoin(True, round(overlap_s * 1e9))
    if changes[-1] > 2 * min(changes) + LEAST_CHANGE:
        return FileJoin(True, earlier.index.length_ns - times_ns[int(np.argmin(changes))])
    before = min(int(np.searchsorted(times_ns, times_ns[-1] - USUAL_STEP_S * 1e9)), len(last) - 2)
    usual = _change(last[max(before, 0)], last[-1])
    return FileJoin(changes[-1] <= 1.5 * usual + LEAST_CHANGE)


def _small(frame: Frame) -> Image:
    return np.asarray(cv2.resize(frame.gray, SMALL_SIZE, interpolation=cv2.INTER_AREA), np.uint8)


def _change(a: Image, b: Image) -> float:
    return float(np.mean(cv2.absdiff(a, b) > CHANGED_LEVELS))
