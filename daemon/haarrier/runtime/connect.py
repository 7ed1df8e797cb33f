"""Reaches the autopilot without opening its port beside a running watchdog."""

import time
from contextlib import suppress
from pathlib import Path

from haarrier.ipc.channel import Receiver
from haarrier.ipc.table import STATUS
from haarrier.mavlink.client import Client, NoAnswerError
from haarrier.mavlink.codec import read_key
from haarrier.mavlink.local import LocalPort
from haarrier.mavlink.port import Port
from haarrier.mavlink.protocol import mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.mavlink.telemetry import Telemetry
from haarrier.mavlink.vehicles import HEARTBEAT_WAIT_S, unheard, unsupported
from haarrier.runtime.directory import Directories, NotRunningError

POLL_S = 0.02


def through_watchdog(state_dir: Path) -> Client:
    """The client's `system` is 0 while no autopilot has been heard."""
    directories = Directories.of(state_dir)
    status = Receiver(directories.runtime, STATUS).newest()
    try:
        return Client(LocalPort(directories.local_port), status.system if status else 0)
    except (FileNotFoundError, ConnectionRefusedError):
        raise NotRunningError(state_dir) from None


def to_autopilot(link: LinkSettings, state_dir: Path) -> tuple[Client, bool]:
    """Through the watchdog if one is running, or else by the port. Also says if it is armed."""
    with suppress(NotRunningError):
        client = through_watchdog(state_dir)
        statuses = Receiver(Directories.of(state_dir).runtime, STATUS)
        until_s = time.monotonic() + HEARTBEAT_WAIT_S  # it may have only just started
        while (status := statuses.newest()) is None or status.flight_mode is None:
            if time.monotonic() > until_s:
                raise NoAnswerError("The running daemon hears no autopilot. See `haarrier status`.")
            time.sleep(POLL_S)
        client.system, client.flies = status.system, status.flies
        return client, status.armed
    client = Client(Port(link.url, link.baud), link.system_id or 1, read_key(link.signing_key_file))
    telemetry = Telemetry(link.system_id)
    vehicle = telemetry.vehicle
    for _ in range(HEARTBEAT_WAIT_S):
        client.send(mav.MAVLink_ping_message(0, 0, 0, 0))  # a UDP peer must hear from us first
        for message in client.listen(1.0):
            telemetry.receive(message, time.monotonic())
            if vehicle.system:
                client.system, client.flies = vehicle.system, vehicle.kind.flies
                return client, vehicle.armed
    if vehicle.foreign:
        raise NoAnswerError(unsupported(link.url, vehicle.foreign))
    raise NoAnswerError(unheard(link.url))
