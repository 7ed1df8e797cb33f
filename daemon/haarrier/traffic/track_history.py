"""Follows a road user back in time, from one of its tracks to the one before."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain

from haarrier.core.box import Box
from haarrier.core.traffic_messages import LONGEST_PASSAGE_S
from haarrier.tracking.motion.tracks import Sample, Track, between

MEMORY = 120  # tracks that have ended
NEAR_IOU = 0.2  # of a track's first box, and where a lost one would by then have been
TOGETHER_IOU = 0.35  # of two tracks on one thing
MOST_LOST_S = 2.0  # or any time, for one that stood still
HIDING_S = 0.7  # the time to go behind something, or to come out
MOST_HOPS = 5
LEAST_TRAVEL = 0.3


class TrackHistory:
    """The living tracks of every kind, and those that have lately ended."""

    def __init__(self) -> None:
        self._alive: dict[type, Sequence[Track]] = {}
        self._ended: deque[Track] = deque(maxlen=MEMORY)

    def see(self, kind: type, tracks: Sequence[Track]) -> None:
        """All the living tracks of one kind."""
        alive = set(tracks)
        before = self._alive.get(kind, ())
        self._ended += (t for t in before if t not in alive and t.travel > LEAST_TRAVEL)
        self._alive[kind] = list(tracks)

    def at(self, time_s: float, box: Box) -> list[Track]:
        """Those that were in that box then, the best fit first."""
        fits = {t: then.iou(box) for t in self._moving() if (then := t.at(time_s))}
        return sorted((t for t in fits if fits[t] > TOGETHER_IOU), key=lambda t: -fits[t])

    def back_from(self, track: Track) -> Iterator[Track]:
        """That track, and then each that had the same thing before the last began."""
        traced = [track]
        yield track
        while len(traced) <= MOST_HOPS and (earlier := self._before(traced[-1], traced)):
            traced.append(earlier)
            yield earlier

    def _moving(self) -> Iterator[Track]:
        return (t for t in chain(self._ended, *self._alive.values()) if t.travel >= LEAST_TRAVEL)

    def _before(self, track: Track, but: list[Track]) -> Track | None:
        first = track.own_path[0]
        best, most = None, NEAR_IOU
        for other in self._moving():
            if other in but or other.path[0].time_s >= first.time_s:
                continue
            if other.id == track.parent and other.seen_s < first.time_s + HIDING_S:
                best = best or other  # it did not part from that, but took its place
            if (fit := _handover(other, track, first)) > most:
                best, most = other, fit
        return best


def _handover(earlier: Track, later: Track, start: Sample) -> float:
    """How well the later takes over from the earlier, as an overlap from 0 to 1."""
    first_s, first, _ = start
    if earlier.seen_s < first_s:
        lost_s = first_s - earlier.seen_s
        if lost_s < MOST_LOST_S:
            return max(
                first.iou(earlier.ahead(earlier.box, first_s)), _in_line(earlier, later, first_s)
            )
        stood = math.hypot(*earlier.velocity) * MOST_LOST_S < earlier.box.side / 2
        return 0.6 * first.iou(earlier.box) if stood and lost_s < LONGEST_PASSAGE_S else 0.0
    # Two that lived together were one if they kept together, to the end of either.
    last_s = min(earlier.seen_s, later.seen_s)
    fits = []
    for step in range(5):
        time_s = min(first_s + (last_s - first_s) * step / 4, last_s)
        one, other = earlier.at(time_s), later.at(time_s)
        fits.append(one.iou(other) if one and other else 0.0)
    fit = sorted(fits)[2]
    return fit if fit > TOGETHER_IOU else 0.0


def _in_line(earlier: Track, later: Track, first_s: float) -> float:
    """How well one leads to the other, leaving out their ends, where each was partly hidden."""
    whole_s, again_s = earlier.seen_s - HIDING_S, min(first_s + HIDING_S, later.seen_s)
    before, whole, again = (
        earlier.at(whole_s - HIDING_S / 2),
        earlier.at(whole_s),
        later.at(again_s),
    )
    if not (before and whole and again):
        return 0.0
    x, y = between(before, whole, 1 + (again_s - whole_s) / (HIDING_S / 2)).centre
    return again.iou(Box.around(x, y, whole.w, whole.h))
