"""What an operator can ask of the daemon. Each call blocks until it has been taken or refused."""

import time

from haarrier.box import Box
from haarrier.ipc.channel import Receiver, Sender
from haarrier.ipc.table import SIGHTINGS, STATUS, choices_of
from haarrier.mavlink.client import NoAnswerError, RefusedError
from haarrier.mavlink.protocol import Order
from haarrier.runtime.connect import through_watchdog
from haarrier.runtime.directory import Directories
from haarrier.runtime.health import STATUS_STALE_S
from haarrier.sighting import CHOICE_STALE_S, Choice

POLL_S = 0.01
ENGAGED = "Already following someone. To choose another, stop or take over first."


class Remote:
    def __init__(self, directories: Directories, worker: str) -> None:
        self._state_dir = directories.state
        self._statuses = Receiver(directories.runtime, STATUS)
        self._sightings = Receiver(directories.runtime, SIGHTINGS)
        self._choices = Sender(directories.runtime, choices_of(worker))

    def order(self, order: Order) -> None:
        client = through_watchdog(self._state_dir)
        try:
            client.order(order)
        finally:
            client.close()

    def is_engaged(self) -> bool:
        status = self._statuses.newest()
        if status is None or time.monotonic() - status.at_s > STATUS_STALE_S:
            raise NoAnswerError("The watchdog is not running. See `haarrier status`.")
        return status.state.engaged

    def choose(self, area: Box | None) -> None:
        """Whom the next start takes. Once this returns, a start can take nobody else.

        The detect worker also ignores a choice in flight; the refusal here is to say so.
        """
        if area and self.is_engaged():
            raise RefusedError(ENGAGED)
        self._choices.send(Choice(time.monotonic(), area))
        sent_ns = time.monotonic_ns()
        while not ((seen := self._sightings.newest()) and seen.captured_ns > sent_ns):
            if time.monotonic_ns() - sent_ns > CHOICE_STALE_S * 1e9:
                raise NoAnswerError("No new picture has been looked at. Check the camera.")
            time.sleep(POLL_S)
        if area and self.is_engaged():  # a start came in between
            raise RefusedError(ENGAGED)
