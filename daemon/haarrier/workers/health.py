"""What the rings say of a run, for the watchdog, the supervisor and `haarrier status`."""

import time
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from haarrier.core.messages import Heartbeat
from haarrier.core.traffic_messages import CountingState
from haarrier.detection.selection import detector_name
from haarrier.ipc.channel import Receiver
from haarrier.ipc.directories import Directories, NotRunningError
from haarrier.ipc.rings import COUNTER_STATUS, SIGHTINGS, STATUS, STORE_STATUS, TALLY, heartbeat_of
from haarrier.workers import snapshot
from haarrier.workers.shot_state import current_shot
from haarrier.workers.table import workers_of

STATUS_STALE_S = 1.0
STORE_STALE_S = 5.0  # longer than the recorder waits for a locked file
NETWORK_SILENT = "the network is hung or dead, so the lock works alone"


class Heartbeats:
    """A reader of the workers' heartbeats."""

    def __init__(self, runtime: Path, workers: Iterable[str]) -> None:
        self._receivers = {name: Receiver(runtime, heartbeat_of(name)) for name in workers}

    def live(self) -> dict[str, Heartbeat]:
        """A worker drops out the moment that it dies, since the kernel then frees its ring."""
        return {
            name: heartbeat
            for name, receiver in self._receivers.items()
            if (heartbeat := receiver.newest())
            and receiver.ring.has_writer()
            and receiver.ring.has_read
        }


def _counting(runtime: Path, live: Container[str], now_s: float) -> dict[str, Any]:
    """Traffic mode's state. What a dead worker last said is no longer true."""
    tally = Receiver(runtime, TALLY).newest() if "control" in live else None
    counter = Receiver(runtime, COUNTER_STATUS).newest() if "detect" in live else None
    store = Receiver(runtime, STORE_STATUS).newest() if "recorder" in live else None
    not_watching = counter.not_watching if counter else "the counter is not running"
    not_saving = "the recorder is not running"
    if store:
        not_saving = store.not_saving if now_s - store.at_s < STORE_STALE_S else "the disk is stuck"
    state, reasons = "down", ["control is not running"]
    if tally:
        state, reasons = tally.state.value, [tally.in_words()]
        reasons += [not_watching] * (tally.state is CountingState.COUNTING)
    reason = "; ".join(filter(None, [*reasons, not_saving and "nothing is being saved"]))
    return {
        "state": state,
        "reason": reason,
        "not_watching": not_watching,
        "not_saving": not_saving,
    } | ({"detector": counter.detector} if counter and counter.detector else {})


def report(directories: Directories) -> dict[str, Any]:
    settings = snapshot.read(directories)
    mode, workers = settings.mode, workers_of(settings)
    heartbeats = Heartbeats(directories.runtime, (w.name for w in workers)).live()
    if not heartbeats:
        raise NotRunningError(directories.state)
    status, now_s = Receiver(directories.runtime, STATUS).newest(), time.monotonic()
    summary: dict[str, Any] = {"state": "down", "reason": "the watchdog is not running"}
    if status and "watchdog" in heartbeats and now_s - status.at_s < STATUS_STALE_S:
        summary = msgspec.to_builtins(status)
        del summary["at_s"], summary["ordered_s"]
    if mode == "traffic":
        summary |= {"detector": detector_name(settings.traffic.vision), "detector_note": ""}
        summary |= _counting(directories.runtime, heartbeats, now_s)
    else:
        seen = Receiver(directories.runtime, SIGHTINGS).newest()
        summary["shot"] = current_shot(directories)
        summary["detector"] = detector_name(settings.vision)
        summary["detector_note"] = NETWORK_SILENT if seen and seen.network_silent else ""
    summary |= {"mode": mode, "workers": {}}
    for worker in workers:
        row: dict[str, Any] = {"pid": None, "live": False, "note": "starting"}
        if heartbeat := heartbeats.get(worker.name):
            row = {
                "pid": heartbeat.pid,
                "live": now_s - heartbeat.at_s < worker.hang_s,
                "note": heartbeat.note,
            }
        else:
            with suppress(FileNotFoundError):
                row["note"] = directories.error_of(worker.name).read_text()
        summary["workers"][worker.name] = row
    return summary
