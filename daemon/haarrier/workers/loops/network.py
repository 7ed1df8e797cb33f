"""Runs the networks for the detect worker, so that no frame ever waits for them."""

import math
import time

import cv2

from haarrier.core.query import SweepQuery
from haarrier.ipc.frames import FrameReceiver
from haarrier.ipc.rings import QUERIES, QUERY_FRAMES, REPLIES
from haarrier.tracking.networks import LocalNetworks
from haarrier.workers.context import Context
from haarrier.workers.heap import trim_heap

SEARCH_OVER_S = 2.0  # a search of the whole frame needs 30 MB more than a look at one person


def run(context: Context) -> None:
    cv2.setNumThreads(1)
    networks = LocalNetworks(context.settings.vision)
    frames = FrameReceiver(context.directories.runtime, QUERY_FRAMES)
    queries, replies = context.receiver(QUERIES), context.sender(REPLIES)
    answered, frame = None, None
    trim_due_s = 0.0
    while context.running:
        if (query := queries.newest()) and query is not answered:
            answered, frame = query, frames.copy_newest() or frame
            if frame and frame.captured_ns == query.captured_ns:
                replies.send(networks.answer(frame, query))
            if isinstance(query, SweepQuery):
                trim_due_s = time.monotonic() + SEARCH_OVER_S
        if time.monotonic() > trim_due_s:
            trim_due_s = math.inf
            networks.free_memory()
            trim_heap()
        context.heartbeat(note=networks.note)
        context.wait()
