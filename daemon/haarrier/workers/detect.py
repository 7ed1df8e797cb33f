"""Frames to sightings of the person."""

import time

import cv2

from haarrier.ipc.frames import FrameReceiver
from haarrier.ipc.table import SIGHTINGS, STATUS
from haarrier.vision.tracker import PersonTracker
from haarrier.workers.context import Context


def run(context: Context) -> None:
    cv2.setNumThreads(1)
    tracker = PersonTracker(context.settings.vision)
    frames = FrameReceiver(context.directories.runtime)
    statuses, sightings = context.receiver(STATUS), context.sender(SIGHTINGS)
    note = tracker.note
    while context.running:
        status, began_s = statuses.newest(), time.monotonic()
        with frames.borrow_newest() as frame:
            sighting = frame and tracker.update(frame, bool(status and status.state.engaged))
        if sighting:
            sightings.send(sighting)
            allowed = context.allowance(sighting.captured_ns, began_s)
            note = "; ".join(filter(None, (tracker.note, allowed.why)))
            context.pulse(sighting.captured_ns, note)
            tracker.search(allowed.search_s)
            time.sleep(allowed.rest_s)
        else:
            context.pulse(note=note)
        context.wait()
