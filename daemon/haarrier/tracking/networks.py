"""Answers the tracker's queries, by running the networks."""

import math
from typing import Protocol

import numpy as np

from haarrier.core.box import Box
from haarrier.core.frame import Frame, Image
from haarrier.core.query import MOST_PEOPLE, FoundPerson, Query, RegionQuery, Reply, SweepQuery
from haarrier.detection import choose
from haarrier.detection.detector import FACE, Detection
from haarrier.detection.settings import VisionSettings
from haarrier.detection.tiles import Tile
from haarrier.tracking.clothing import signature
from haarrier.tracking.torso import torso_of

LEAST_SCORE = 0.15  # in a look: where someone is expected, a faint detection is likely to be them
SWEEP_SLACK = 0.15  # under the detector's own bar, since a close look follows
PLAIN_SCORE, FAINT_SCORE = 0.6, 0.3
SAME_PERSON_IOU = 0.5
SIZE_RATIO = 3.0  # someone this much taller or shorter than expected is not worth an embedding
MATCH_REGION = 1.6  # times the look's, for the matcher to see round the person
FACE_TO_HEAD = 1.2  # from the geometric mean of the sides of YuNet's box, to a cascade's square

# Weights that give strangers about the same likeness, whatever there is to go by.
COLOURS_SHARE, COLOURS_ALONE, GREY_LOSS = 0.3, 0.8, 0.17
COLOURFUL = 3.0  # the deviation of U or V from which a picture counts as being in colour


class Networks(Protocol):
    """The tracker's line to the networks, wherever they run."""

    def ask(self, frame: Frame, query: Query) -> None:
        """It keeps no reference to the frame."""

    def reply(self) -> Reply | None:
        """The newest. It never waits for another process."""


class LocalNetworks:
    """The networks in this process, which reply at once."""

    def __init__(self, settings: VisionSettings) -> None:
        self._detector = choose.network(settings, settings.threads)
        self._min_score, self._faces = self._detector.min_score, self._detector.label == FACE
        self._load_identifiers(settings)

    def _load_identifiers(self, settings: VisionSettings) -> None:
        self._reidentifier = None if self._faces else choose.reidentifier(settings)
        self._matcher = choose.matcher(settings.threads)
        self._reply: Reply | None = None

    @property
    def note(self) -> str:
        """Whether the GPU is in use, if it was asked for."""
        return self._detector.note

    def free_memory(self) -> None:
        """What a search of the whole frame took."""
        self._detector.free_memory()

    def ask(self, frame: Frame, query: Query) -> None:
        self._reply = self.answer(frame, query)

    def reply(self) -> Reply | None:
        return self._reply

    def answer(self, frame: Frame, query: Query) -> Reply:
        return (
            self._sweep(frame, query) if isinstance(query, SweepQuery) else self._look(frame, query)
        )

    def _sweep(self, frame: Frame, sweep: SweepQuery) -> Reply:
        tiles = self._tiles(frame)
        tile, least = tiles[sweep.tile % len(tiles)], self._min_score - SWEEP_SLACK
        people = self._detect(RegionPixels(frame, tile.region), tile, least)
        return Reply(sweep.captured_ns, tuple(people), self._faces, sweep.tile >= len(tiles) - 1)

    def _look(self, frame: Frame, look: RegionQuery) -> Reply:
        part = RegionPixels(frame, look.region.scaled(MATCH_REGION if look.template else 1))
        tile = Tile(look.region, look.zoom, Box(0, 0, frame.width, frame.height))
        people = self._detect(part, tile, LEAST_SCORE)
        for index in _to_embed(people, look):
            box, score = people[index].box, people[index].score
            people[index] = FoundPerson(box, score, self._embed(part, box))
        checked, learnt, matched = b"", b"", None
        if look.check and (
            look.learn or all(s.box.iou(look.check) < SAME_PERSON_IOU for s in people)
        ):
            checked = self._embed(part, look.check)
        if self._matcher and look.learn:
            learnt = self._matcher.template(part.bgr, part.inside(look.learn))
        plain = (s.box.iou(look.focus) > SAME_PERSON_IOU for s in people if s.score > PLAIN_SCORE)
        if self._matcher and look.template and not any(plain):
            box, score = self._matcher.match(part.bgr, look.template, part.inside(look.focus))
            matched = FoundPerson(box := part.outside(box), score, self._embed(part, box))
        return Reply(look.captured_ns, tuple(people), self._faces, False, checked, learnt, matched)

    def _tiles(self, frame: Frame) -> list[Tile]:
        return list(self._detector.tiles(frame.width, frame.height))

    def _run(self, part: "RegionPixels", tile: Tile) -> list[Detection]:
        """In the frame's pixels."""
        found = self._detector.look(part.bgr, part.inside(tile.region), tile.zoom)
        return [each._replace(box=part.outside(each.box)) for each in found]

    def _detect(self, part: "RegionPixels", tile: Tile, least_score: float) -> list[FoundPerson]:
        return [
            FoundPerson(_to_hold(each), each.score)
            for each in self._run(part, tile)
            if each.score >= least_score and tile.shows_whole(each.box)
            if tile.picture.overlap(each.box)
        ][:MOST_PEOPLE]

    def _embed(self, part: "RegionPixels", box: Box) -> bytes:
        """The network's embedding and then the colours, weighted so that one dot product does."""
        box = part.inside(box)
        colours = signature(part.frame, box)
        if self._reidentifier is None:
            return (colours * math.sqrt(COLOURS_ALONE)).tobytes()
        tints = float(part.frame.chroma[:, ::4, ::4].std(axis=(1, 2)).max())
        colourful = min(tints / COLOURFUL, 1.0)
        share = COLOURS_SHARE * colourful
        rest = 1 - share - GREY_LOSS * (1 - colourful)
        looks = self._reidentifier.embed(part.bgr, box)
        return np.concatenate([looks * math.sqrt(rest), colours * math.sqrt(share)]).tobytes()


class RegionPixels:
    """The pixels of one region, so that only those are converted."""

    def __init__(self, frame: Frame, region: Box) -> None:
        self.frame, (self._x, self._y) = frame.part(region)
        self.bgr: Image = self.frame.to_bgr()

    def inside(self, box: Box) -> Box:
        return box.moved(-self._x, -self._y)

    def outside(self, box: Box) -> Box:
        return box.moved(self._x, self._y)


def _to_hold(found: Detection) -> Box:
    if found.label != FACE:
        return found.box
    side = FACE_TO_HEAD * math.sqrt(found.box.area)
    return torso_of(Box.around(*found.box.centre, side, side))


def _to_embed(people: list[FoundPerson], look: RegionQuery) -> list[int]:
    """The likeliest to be the person, by place, size and score."""
    focus = look.focus
    ranked = sorted(
        (math.dist(s.box.centre, focus.centre) / focus.h + growth - 2 * min(s.score, 0.5), index)
        for index, s in enumerate(people)
        if (growth := abs(math.log(s.box.h / focus.h))) < math.log(SIZE_RATIO)
        if s.score >= FAINT_SCORE or s.box.iou(focus) > SAME_PERSON_IOU
        if all(s.box.iou(known) < SAME_PERSON_IOU for known in look.known)
    )
    return [index for _, index in ranked[: look.embed]]
