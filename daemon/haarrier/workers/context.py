"""What every worker is given."""

import os
import time
from collections.abc import Iterable
from typing import TypeVar

from haarrier.ipc.bell import Bell
from haarrier.ipc.channel import Channel, Receiver, Sender
from haarrier.ipc.table import pulse_of
from haarrier.messages import NEVER, Pulse
from haarrier.runtime.directory import Directories
from haarrier.runtime.settings import Settings
from haarrier.runtime.stopping import StopSignal

T = TypeVar("T")

IDLE_S = 0.1


class Context:
    """A worker is `run(context)`: it sets up, then calls `wait` and `pulse` while `running`."""

    def __init__(
        self, name: str, settings: Settings, directories: Directories, supervisor: int | None
    ) -> None:
        self.settings = settings
        self.directories = directories
        self._supervisor = supervisor
        self._stop = StopSignal()
        self._pulses = self.sender(pulse_of(name))  # first: it refuses a second copy of the worker
        self._bell = Bell(directories.runtime, name)
        self._progress_s = NEVER
        directories.error_of(name).unlink(missing_ok=True)

    @property
    def running(self) -> bool:
        return not self._stop.received and self._supervisor in (None, os.getppid())

    def sender(self, channel: Channel[T]) -> Sender[T]:
        return Sender(self.directories.runtime, channel)

    def receiver(self, channel: Channel[T]) -> Receiver[T]:
        return Receiver(self.directories.runtime, channel)

    def wait(self, timeout_s: float = IDLE_S, descriptors: Iterable[int] = ()) -> None:
        """Until a ring that wakes this worker is written, or a descriptor is readable."""
        self._bell.wait(timeout_s, descriptors)

    def pulse(self, done_ns: int | None = None, note: str = "") -> None:
        """`done_ns` is the exposure time of a frame whose work has just been finished."""
        if done_ns is not None:
            self._progress_s = done_ns / 1e9
        self._pulses.send(Pulse(os.getpid(), time.monotonic(), self._progress_s, note[:200]))
