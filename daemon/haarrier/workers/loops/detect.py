"""Frames to sightings of the person."""

import time

import cv2
from msgspec.structs import replace

from haarrier.camera.stereo.rectify import width_m
from haarrier.core.frame import Frame
from haarrier.core.query import Query, Reply
from haarrier.core.sighting import CHOICE_STALE_S, Choice
from haarrier.detection.selection import uses_network
from haarrier.ipc.channel import Receiver
from haarrier.ipc.frames import FrameReceiver, FrameSender
from haarrier.ipc.rings import (
    CHOOSERS,
    QUERIES,
    QUERY_FRAMES,
    REPLIES,
    SIGHTINGS,
    STATUS,
    choices_of,
)
from haarrier.tracking.stereo.tracker import StereoTracker
from haarrier.tracking.tracker import SubjectTracker
from haarrier.workers.context import Context
from haarrier.workers.heap import trim_heap


class _RingNetworks:
    """The network worker, as the tracker's `Networks`."""

    def __init__(self, context: Context) -> None:
        self._frames = FrameSender(context.directories.runtime, QUERY_FRAMES)
        self._queries, self._replies = context.sender(QUERIES), context.receiver(REPLIES)

    def ask(self, frame: Frame, query: Query) -> None:
        self._frames.send(frame)
        self._queries.send(query)

    def reply(self) -> Reply | None:
        return self._replies.newest()


def _new_choice(choosers: list[Receiver[Choice]]) -> Choice | None:
    since_s = time.monotonic() - CHOICE_STALE_S
    fresh = [choice for ring in choosers for choice in ring.take_all() if choice.at_s > since_s]
    return max(fresh, key=lambda choice: choice.at_s, default=None)


def run(context: Context) -> None:
    cv2.setNumThreads(1)
    vision, stereo = context.settings.vision, context.settings.stereo
    networks = _RingNetworks(context) if uses_network(vision) else None
    former = context.receiver(SIGHTINGS).newest()
    tracker = (
        StereoTracker(vision, stereo, width_m(context.settings.camera, stereo), networks, former)
        if stereo.enabled
        else SubjectTracker(vision, networks, former)
    )
    trim_heap()  # of loading or compiling the kernels
    frames = FrameReceiver(context.directories.runtime)
    statuses, sightings = context.receiver(STATUS), context.sender(SIGHTINGS)
    if former:  # in the new ring too, in case this worker dies before it has seen a frame
        sightings.send(replace(former, head=None, body=None, others=()))
    note = tracker.note
    choosers = [context.receiver(choices_of(worker)) for worker in CHOOSERS]
    if (missed := _new_choice(choosers)) and missed.area:  # made on a picture that is gone
        tracker.fail_choice()
    while context.running:
        status, began_s = statuses.newest(), time.monotonic()
        engaged = bool(status and status.state.engaged)
        paused = bool(status and status.state.may_choose)
        with frames.borrow_newest() as frame:
            sighting = frame and tracker.update(
                frame, engaged, _new_choice(choosers), paused=paused
            )
        if sighting:
            sightings.send(sighting)
            allowed = context.allowance(sighting.captured_ns, began_s)
            note = "; ".join(filter(None, (tracker.note, allowed.why)))
            context.heartbeat(sighting.captured_ns, note)
            tracker.search(allowed.search_s)
            time.sleep(allowed.rest_s)
        else:
            context.heartbeat(note=note)
        context.wait()
