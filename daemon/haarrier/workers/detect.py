"""Frames to sightings of the person."""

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
    while context.running:
        status = statuses.newest()
        with frames.borrow_newest() as frame:
            sighting = frame and tracker.update(frame, bool(status and status.state.engaged))
        if sighting:
            sightings.send(sighting)
            context.pulse(sighting.captured_ns)
            tracker.search()
        else:
            context.pulse()
        context.wait()
