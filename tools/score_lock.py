"""Score the target lock beside OpenCV's CSRT, from the first true box of each sequence.

FOLDER holds NAME.mp4 and NAME.csv (`frame,x,y,w,h`, empty where the person is hidden). A variant is
an altered copy of every sequence; join alterations with `+`, as in `mirrored+reversed+half`.
CSRT needs opencv-contrib-python-headless in place of opencv-python-headless.
"""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np
from tqdm import tqdm

from haarrier.box import Box
from haarrier.frame import Frame, Image
from haarrier.media import VideoReader
from haarrier.vision.lock import TargetLock, warm

HIT_IOU = 0.5


@dataclass(frozen=True)
class Shot:
    bgr: Image
    time_s: float
    truth: Box | None
    covered: bool = False
    """By something that an alteration drew: the truth is known, but no hit is asked for."""


Clip = list[Shot]
Tracked = Iterator[tuple[Box | None, float]]


def read_clip(video: Path) -> Clip:
    table = np.genfromtxt(video.with_suffix(".csv"), delimiter=",", skip_header=1)[:, 1:]
    return [
        Shot(bgr, time_ns / 1e9, None if np.isnan(row[0]) else Box(*row.tolist()))
        for (bgr, time_ns), row in zip(VideoReader(video).pictures(), table, strict=True)
    ]


def moved(shot: Shot, zoom: float, dx: float, dy: float, size: tuple[int, int]) -> Shot:
    matrix = np.array([[zoom, 0, dx + (zoom - 1) / 2], [0, zoom, dy + (zoom - 1) / 2]])
    bgr = cv2.warpAffine(shot.bgr, matrix, size, borderMode=cv2.BORDER_REPLICATE)
    box = shot.truth
    truth = box and Box(box.x * zoom + dx, box.y * zoom + dy, box.w * zoom, box.h * zoom)
    return replace(shot, bgr=bgr, truth=truth)


def mirrored(clip: Clip) -> Clip:
    width = clip[0].bgr.shape[1]
    boxes = [s.truth and s.truth._replace(x=width - s.truth.x - s.truth.w) for s in clip]
    return [replace(s, bgr=cv2.flip(s.bgr, 1), truth=b) for s, b in zip(clip, boxes, strict=True)]


def backwards(clip: Clip) -> Clip:
    return [replace(shot, time_s=clip[-1].time_s - shot.time_s) for shot in reversed(clip)]


def rescaled(clip: Clip, zoom: float) -> Clip:
    height, width = clip[0].bgr.shape[:2]
    return [moved(shot, zoom, 0, 0, (int(width * zoom), int(height * zoom))) for shot in clip]


def dropped(clip: Clip) -> Clip:
    """Half of the frames, at random."""
    kept = np.random.default_rng(0).random(len(clip)) < 0.5
    return [shot for shot, keep in zip(clip, kept, strict=True) if keep]


def started(clip: Clip, share: float) -> Clip:
    return clip[int(len(clip) * share) :]


def grey(clip: Clip) -> Clip:
    return [replace(s, bgr=cv2.merge([cv2.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY)] * 3)) for s in clip]


def relit(clip: Clip) -> Clip:
    """The light halves or doubles every 1.5 s."""
    gains = [(1.0, 0.5, 0.7, 1.4)[int((shot.time_s - clip[0].time_s) / 1.5) % 4] for shot in clip]
    return [
        replace(shot, bgr=cv2.convertScaleAbs(shot.bgr, alpha=gain))
        for shot, gain in zip(clip, gains, strict=True)
    ]


def zoomed(clip: Clip) -> Clip:
    """In to 1.8 times and out to 1 / 1.8 every 6 s, about the person."""
    out, (x, y) = [], (0.0, 0.0)
    for shot in clip:
        x, y = shot.truth.centre if shot.truth else (x, y)
        zoom = 1.8 ** np.sin((shot.time_s - clip[0].time_s) * 2 * np.pi / 6)
        out.append(moved(shot, zoom, x * (1 - zoom), y * (1 - zoom), shot.bgr.shape[1::-1]))
    return out


def jerked(clip: Clip) -> Clip:
    """Twice a second the picture jumps to a new place, up to a tenth of its size off centre."""
    size = clip[0].bgr.shape[1::-1]
    jumps = np.random.default_rng(0).uniform(-0.1, 0.1, (int(clip[-1].time_s * 2) + 1, 2)) * size
    return [moved(shot, 1.0, *jumps[int(shot.time_s * 2)], size) for shot in clip]


def covered(clip: Clip, cover: Image, breadth: float) -> Clip:
    """Every 5 s, `cover` takes 3 s to pass in front. It is `breadth` times the person's width."""
    known = [(shot.time_s, *shot.truth.centre, *shot.truth[2:]) for shot in clip if shot.truth]
    times, boxes = np.array(known)[:, 0], np.array(known)[:, 1:]
    out = []
    for shot in clip:
        progress = ((shot.time_s - clip[0].time_s) % 5 - 1) / 3
        if not 0 < progress < 1 or shot.truth is None:
            out.append(shot)
            continue
        x, y, w, h = np.average(boxes, 0, np.exp(-(((times - shot.time_s) / 0.2) ** 2)))
        place = Box.around(x + (2 * progress - 1) * (breadth + 2) * w / 2, y, breadth * w, 1.2 * h)
        across, down = place.w / cover.shape[1], place.h / cover.shape[0]
        bgr = cv2.warpAffine(
            cover,
            np.array([[across, 0, place.x], [0, down, place.y]]),
            shot.bgr.shape[1::-1],
            shot.bgr.copy(),
            borderMode=cv2.BORDER_TRANSPARENT,
        )
        out.append(replace(shot, bgr=bgr, covered=place.overlap(shot.truth) > shot.truth.area / 2))
    return out


def hidden(clip: Clip) -> Clip:
    """Behind a piece of the scenery, for 1.8 s at a time."""
    height, width = clip[0].bgr.shape[:2]
    return covered(clip, clip[0].bgr[: height // 4, : width // 4], 3)


def crossed(clip: Clip, stranger: Shot) -> Clip:
    """Behind the person of another sequence, for about a second at a time."""
    x, y, w, h = stranger.truth.rounded()
    return covered(clip, stranger.bgr[max(y - h // 10, 0) : y + h + h // 10, x : x + w], 1)


def altered(clip: Clip, variant: str, stranger: Shot) -> Clip:
    alterations: dict[str, Callable[[Clip], Clip]] = {
        "plain": list,
        "reversed": backwards,
        "half": partial(rescaled, zoom=0.5),
        "larger": partial(rescaled, zoom=1.5),
        "late": partial(started, share=0.3),
        "later": partial(started, share=0.55),
        "crossed": partial(crossed, stranger=stranger),
        **{f.__name__: f for f in (mirrored, dropped, grey, relit, zoomed, jerked, hidden)},
    }
    for name in variant.split("+"):
        if name not in alterations:
            raise click.UsageError(f"no alteration {name!r}. Use {', '.join(alterations)}.")
        clip = alterations[name](clip)
    return clip[next(i for i, shot in enumerate(clip) if shot.truth) :]


def track_lock(clip: Clip) -> Tracked:
    frames = (Frame.from_bgr(shot.bgr, round(shot.time_s * 1e9)) for shot in clip)
    lock = TargetLock(next(frames), clip[0].truth)
    for frame in frames:
        start_s = time.process_time()
        yield lock.update(frame), time.process_time() - start_s


def track_csrt(clip: Clip) -> Tracked:
    csrt = cv2.TrackerCSRT.create()
    csrt.init(clip[0].bgr, clip[0].truth.rounded())
    for shot in clip[1:]:
        start_s = time.process_time()
        found, box = csrt.update(shot.bgr)
        yield Box(*box) if found else None, time.process_time() - start_s


def score(clip: Clip, tracked: Tracked) -> list[float]:
    """Per cent of hits, per cent of boxes that miss the person altogether, and CPU ms a frame."""
    boxes, costs_s = zip(*tracked, strict=True)
    pairs = [(shot, box) for shot, box in zip(clip[1:], boxes, strict=True) if shot.truth]
    hits = [bool(box and box.iou(s.truth) >= HIT_IOU) for s, box in pairs if not s.covered]
    astray = [bool(box and not box.overlap(s.truth)) for s, box in pairs]
    return [100 * np.mean(hits), 100 * np.mean(astray), 1000 * np.mean(costs_s)]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("variants", nargs=-1)
@click.option("--csrt/--no-csrt", default=True, help="Whether to run CSRT too.")
@click.option("--cache", type=Path, help="A JSON file that keeps CSRT's scores between runs.")
def main(folder: Path, variants: tuple[str, ...], csrt: bool, cache: Path | None) -> None:
    videos = sorted(folder.glob("*.mp4"))
    if not videos:
        raise click.UsageError(f"{folder} holds no .mp4 files. Give the folder of sequences.")
    cv2.setNumThreads(1)
    warm()
    kept = json.loads(cache.read_text()) if cache and cache.exists() else {}
    rows: dict[str, dict[str, list[float]]] = {variant: {} for variant in variants or ["plain"]}
    stranger = read_clip(videos[-1])[0]
    for video in tqdm(videos, disable=None):
        original = read_clip(video)
        for variant, by_name in rows.items():
            clip = altered(original, variant, stranger)
            key = f"{variant} {video.stem}"
            if csrt and key not in kept:
                if not hasattr(cv2, "TrackerCSRT"):
                    raise click.UsageError("this OpenCV has no CSRT. See --help, or use --no-csrt.")
                kept[key] = score(clip, track_csrt(clip))
                if cache:
                    cache.write_text(json.dumps(kept, indent=1))
            by_name[video.stem] = score(clip, track_lock(clip)) + (kept[key] if csrt else [])
        stranger = original[0]
    for variant, by_name in rows.items():
        peer = "   CSRT:  hit % astray %   CPU ms   CPU ratio" if csrt else ""
        click.echo(f"\n{variant:<30}    hit % astray %   CPU ms{peer}")
        for name, row in (by_name | {"mean": np.mean(list(by_name.values()), 0)}).items():
            line = f"  {name:<28}{row[0]:9.1f}{row[1]:9.1f}{row[2]:9.2f}"
            if csrt:
                line += f"{row[3]:15.1f}{row[4]:9.1f}{row[5]:9.2f}{row[2] / row[5]:12.2f}"
            click.echo(line)


if __name__ == "__main__":
    main()
