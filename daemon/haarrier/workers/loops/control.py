"""Sightings and telemetry to setpoints; and the MAVLink parameters."""

import itertools
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from haarrier.core.errors import HaarrierError
from haarrier.core.messages import HOVER, Changes, Inputs, Packet, Setpoint, Status, Step
from haarrier.core.sighting import Sighting
from haarrier.follow.follower import Follower, Tuning
from haarrier.follow.history import PoseHistory
from haarrier.ipc.directories import saved_parameters
from haarrier.ipc.rings import INBOX, MOTION, OUTBOX, PARAMETERS, SIGHTINGS, STATUS, STEPS
from haarrier.mavlink.codec import pack, unpack
from haarrier.mavlink.protocol import COMPONENT
from haarrier.workers.context import Context
from haarrier.workers.parameters import ParameterServer, save

log = logging.getLogger(__name__)


def _save(path: Path, changes: Changes, pace: str) -> None:
    try:
        save(path, changes, pace)
    except (OSError, HaarrierError) as error:
        log.warning("The new parameter lasts only for this run: %s", error)


def _inputs(sighting: Sighting, history: PoseHistory, status: Status, changes: Changes) -> Inputs:
    captured_s, now_s = sighting.captured_ns / 1e9, time.monotonic()
    (position_ned_m, attitude), present = history.at(captured_s), history.at(now_s)
    return Inputs(
        sighting,
        tuple(position_ned_m.tolist()),
        attitude,
        tuple(history.velocity_ned_m_s.tolist()),
        status.guided_timeout_s,
        engaged=status.state.engaged,
        obeyed=status.obeyed,
        is_copter=status.is_copter,
        changes=changes,
        gimbal_rad=history.gimbal_at(captured_s),
        age_s=now_s - captured_s,
        present_ned_m=tuple(present.position_ned_m.tolist()),
        present_rad=present.attitude,
        surroundings=status.surroundings,
        braking_m_s2=status.braking_m_s2,
    )


def run(context: Context) -> None:
    settings = context.settings
    server = ParameterServer(settings, context.receiver(PARAMETERS).newest() or {})
    sightings, motions = context.receiver(SIGHTINGS), context.receiver(MOTION)
    statuses, inbox = context.receiver(STATUS), context.receiver(INBOX)
    outbox, parameters = context.sender(OUTBOX), context.sender(PARAMETERS)
    follower = Follower(Tuning(settings.follow, settings.safety, settings.camera))
    history, steps, numbers = PoseHistory(), context.sender(STEPS), itertools.count()
    disk = ThreadPoolExecutor(1)  # a slow card must not hold up a setpoint
    handled, changes, saved = sightings.newest(), server.changes, server.to_save
    parameters.send(changes)
    inbox.take_all()  # what was sent to a former control worker is too old to obey
    while context.running:
        status, sighting = statuses.newest(), sightings.newest()
        for motion in motions.take_all():
            history.add(motion)
        if sighting and sighting is not handled:
            handled, setpoint = sighting, Setpoint(sighting.captured_ns, sighting.person, HOVER)
            inputs = (
                _inputs(sighting, history, status, changes) if status and history.known else None
            )
            if inputs:
                setpoint = follower.step(inputs)
            context.heartbeat(sighting.captured_ns)  # first, so that the watchdog wakes to both
            outbox.send(setpoint)
            if inputs:
                steps.send(Step(time.monotonic(), next(numbers), inputs, setpoint))
        else:
            context.heartbeat()
        answers = server.announce(time.monotonic())
        for asked in filter(None, (unpack(packet.data) for packet in inbox.take_all())):
            answers += server.answer(asked, engaged=bool(status and status.state.engaged))
        if server.changes is not changes:  # before the answer, on which the asker reads them
            changes = server.changes
            parameters.send(changes)
        for answer in answers:
            outbox.send(Packet(time.monotonic(), pack(answer, COMPONENT)))
        if server.to_save is not saved:
            saved = server.to_save
            disk.submit(
                _save, saved_parameters(context.directories.state), saved, settings.follow.pace
            )
        context.wait()
