"""A neural network as a Detector: of a whole picture, or of one region of it."""

import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import cv2
import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Image
from haarrier.detection.decoders import DECODERS, LEAST_SCORE, STRIDES, Decoder, Outputs, Size
from haarrier.detection.detector import FACE, PERSON, VEHICLE, Detection
from haarrier.detection.session import Session
from haarrier.detection.store import ModelError
from haarrier.detection.tiles import Tile, merged, tiles

COCO_CLASSES = 80
COCO_VEHICLES = {2: "car", 5: "bus", 7: "truck"}  # and a person is class 0
COCO_ROAD_USERS = {0: PERSON, 1: "bicycle", 3: "motorcycle", **COCO_VEHICLES}
USUAL_SIZE_PX = 416  # for a model that declares none
SAME_THING_IOU = 0.55  # high, so that two people who overlap both survive
LARGEST_RUN_PX = 1280  # a side of the input, which bounds the memory
STEP_PX = STRIDES[-1]
SMALL_SIZE = 3 * STEP_PX, 2 * STEP_PX
PAD_LEVEL = 114  # the grey that these models were trained to find beyond a picture's edge


class Network:
    """A detection model. One with a single class is taken to be trained for what is wanted."""

    def __init__(
        self,
        path: Path,
        *,
        vehicles: bool = False,
        road_users: bool = False,
        min_score: float = LEAST_SCORE,
        widths_px: tuple[float, float] = (0, math.inf),
        size_px: int = 0,
        finest_px: int = 0,
        threads: int = 1,
        cuda: bool = False,
    ) -> None:
        """`road_users` is as `vehicles`, with two-wheelers and people too."""
        vehicles |= road_users
        self._session = Session(path, threads=threads, cuda=cuda)
        self._finest_px = finest_px
        self.name, self.min_score, self._widths_px = path.stem, min_score, widths_px
        self.size = self._session.declared_size or (size_px or USUAL_SIZE_PX,) * 2
        """The width and height of its input, unless it takes `any_size`."""
        self._decoder, count = self._recognise(path)
        self.any_size = self._decoder.any_size and self._runs_at_another_size()
        if self.any_size and size_px:
            self.size = size_px, size_px
        self.label = VEHICLE if vehicles else PERSON
        """Of what it finds. A model of COCO's classes gives each vehicle a narrower one."""
        if self._decoder.family == "YuNet":
            if vehicles:
                raise ModelError(f"{path} finds faces, not vehicles. Give a YOLOX model.")
            self.label = FACE
        elif self._session.metadata.get("kpt_shape") or _is_of_faces(self._session.metadata):
            raise ModelError(
                f"{path} finds faces or poses, which this layout is not read for. For faces give "
                "YuNet; for people, a model that only detects."
            )
        if count not in (1, COCO_CLASSES):
            raise ModelError(
                f"{path} gives {count} numbers with each box: its classes, or a face's or a pose's "
                "keypoints. Give a detector of COCO's classes or of just one; or for faces, YuNet."
            )
        wanted = COCO_ROAD_USERS if road_users else COCO_VEHICLES
        labels = wanted if vehicles and count > 1 else {0: self.label}
        self._classes, self.labels = list(labels), list(labels.values())
        if cuda:  # so that `note` tells how the GPU has really done
            ramp = np.indices((*self.size[::-1], 3)).sum(axis=0).astype(np.uint8)
            self.look(ramp, Box(0, 0, *self.size), 1)

    @property
    def note(self) -> str:
        """Whether the GPU is in use, if it was asked for."""
        return self._session.note

    def free_memory(self) -> None:
        """Of large runs. The next large one takes it again."""
        if self.any_size:
            self._on_blank(SMALL_SIZE, shrink=True)

    def _on_blank(self, size: Size, *, shrink: bool = False) -> Outputs:
        blank = np.zeros((1, 3, size[1], size[0]), np.float32)
        return self._session.run_on_cpu(blank, shrink=shrink)

    def _recognise(self, path: Path) -> tuple[Decoder, int]:
        outputs = self._on_blank(self.size)
        for decoder in DECODERS:
            if count := decoder.classes(outputs, self.size):
                return decoder, count
        shapes = ", ".join("x".join(map(str, output.shape)) for output in outputs.values())
        families = ", ".join(decoder.family for decoder in DECODERS)
        raise ModelError(
            f"{path} gives no known layout of boxes: its outputs are {shapes}. Give a model of "
            f"one of these families, as its makers export it: {families}."
        )

    def _runs_at_another_size(self) -> bool:
        try:
            return bool(self._decoder.classes(self._on_blank(SMALL_SIZE), SMALL_SIZE))
        except ModelError:
            return False

    def detect(self, bgr: Image) -> list[Detection]:
        """What scores `min_score` in the whole picture, or in tiles of it. Best first."""
        height, width = bgr.shape[:2]
        runs = []
        for tile in self.tiles(width, height):
            seen = self.look(bgr, tile.region, tile.zoom)
            runs.append([d for d in seen if d.score >= self.min_score and tile.shows_whole(d.box)])
        narrowest_px, widest_px = self._widths_px
        return [found for found in merged(runs) if narrowest_px <= found.box.w <= widest_px]

    def tiles(self, width: int, height: int) -> Iterator[Tile]:
        """The runs of `detect`, coarsest first."""
        if self.any_size:
            return tiles(width, height, max(self.size), LARGEST_RUN_PX, self._finest_px)
        return tiles(width, height, min(self.size), finest_px=self._finest_px)

    def look(self, bgr: Image, region: Box, zoom: float) -> list[Detection]:
        """One run on `region`, which may reach past the picture's edge, enlarged by `zoom`.

        A model of fixed size ignores `zoom`, and has the region fitted to it. The boxes are in the
        picture's pixels, best first, with scores from `LEAST_SCORE`.
        """
        if min(region.w, region.h, zoom) <= 0:
            return []
        size = self.size
        if self.any_size:
            size = _rounded_up(region.w * zoom), _rounded_up(region.h * zoom)
        else:
            zoom = min(size[0] / region.w, size[1] / region.h)
        if (cut := _cut(bgr, region, zoom, size)) is None:
            return []
        pixels, origin, step = cut
        decoder = self._decoder
        planes = (pixels[..., ::-1] if decoder.rgb else pixels).transpose(2, 0, 1)
        blob = planes.astype(np.float32, order="C")[None]
        if decoder.scale != 1:
            blob *= decoder.scale
        boxes, by_class = decoder.decode(self._session.run(blob), size, self._classes)
        scores, kinds = by_class.max(axis=1).tolist(), by_class.argmax(axis=1).tolist()
        sides = boxes[:, 2:] * step
        rows = np.hstack([boxes[:, :2] * step + origin - sides / 2, sides]).tolist()
        return [
            Detection(Box(*rows[i]), self.labels[kinds[i]], scores[i])
            for i in cv2.dnn.NMSBoxes(rows, scores, LEAST_SCORE, SAME_THING_IOU)
            if min(rows[i][2:]) >= 1
        ]


def _is_of_faces(metadata: Mapping[str, str]) -> bool:
    """Ultralytics stores the classes' names. A face taken for a body would seem far away."""
    return bool(re.fullmatch(r"\{0: '[^']*(face|head)[^']*'\}", metadata.get("names", ""), re.I))


def _rounded_up(length_px: float) -> int:
    return max(math.ceil(round(length_px) / STEP_PX), 1) * STEP_PX


def _cut(
    bgr: Image, region: Box, zoom: float, size: Size
) -> tuple[Image, tuple[float, float], tuple[float, float]] | None:
    """The model's input, where its corner lies in the picture, and the size there of its pixels."""
    sources, targets, origin, step = [], [], [], []
    for start, length, limit, room in zip(
        region[:2], region[2:], bgr.shape[1::-1], size, strict=True
    ):
        first, last = max(round(start), 0), min(round(start + length), limit)
        at = max(round((first - start) * zoom), 0)
        count = min(round((last - first) * zoom), room - at)
        if count < 1:
            return None
        sources.append(slice(first, last))
        targets.append(slice(at, at + count))
        step.append((last - first) / count)
        origin.append(first - at * step[-1])
    pixels = np.full((size[1], size[0], 3), PAD_LEVEL, np.uint8)
    shown, part = pixels[targets[1], targets[0]], bgr[sources[1], sources[0]]
    shown[:] = resized(part, (shown.shape[1], shown.shape[0]))
    return pixels, (origin[0], origin[1]), (step[0], step[1])


def resized(bgr: Image, size: Size) -> Image:
    """Bilinear, as in training. Halving first averages away what that would alias."""
    while bgr.shape[1] > 2 * size[0] and bgr.shape[0] > 2 * size[1]:
        bgr = np.asarray(cv2.resize(bgr, (bgr.shape[1] // 2, bgr.shape[0] // 2)), np.uint8)
    return np.asarray(cv2.resize(bgr, size), np.uint8)
