"""The autopilot's serial device or socket. Nothing here waits once it has first opened.

pymavlink's own connections hide failed writes, spin on a closed socket and sleep to reconnect.
"""

import logging
import os
import re
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import serial

from haarrier.core.errors import HaarrierError

REOPEN_S = 0.25
CONNECT_S = 3.0
PEER_TIMEOUT_S = 10.0  # a listening UDP port forgets a peer who is silent while others speak
READ_BYTES = 65536
MOST_READS = 256  # in one call, so that a flood cannot hold up the caller's deadlines

log = logging.getLogger(__name__)


class PortError(HaarrierError):
    """The port cannot be opened."""


class _Connection(Protocol):
    """`read` raises BlockingIOError when there is nothing, and any other OSError when broken."""

    def fileno(self) -> int: ...
    def read(self) -> bytes: ...
    def write(self, data: bytes) -> None: ...
    def close(self) -> None: ...


class _Serial:
    """A connection by a serial device."""

    def __init__(self, device: str, baud: int) -> None:
        # Opening discards what had queued up, so no old heartbeat passes for a fresh one.
        self._serial = serial.Serial(device, baud, timeout=0, exclusive=True)
        self.fileno = self._serial.fileno
        self.close = self._serial.close

    def read(self) -> bytes:
        if data := self._serial.read(READ_BYTES):
            return data
        raise BlockingIOError

    def write(self, data: bytes) -> None:
        os.write(self.fileno(), data)  # pyserial's own write spins while the buffer is full


class _Socket:
    """A connection by a socket."""

    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        self._socket = sock

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()


class _Udp(_Socket):
    """A connection by UDP."""

    def __init__(self, address: tuple[str, int], *, listen: bool) -> None:
        super().__init__(socket.socket(type=socket.SOCK_DGRAM))
        self._remote = None if listen else address
        self._heard_s: dict[tuple[str, int], float] = {}
        if listen:
            self._socket.bind(address)

    def read(self) -> bytes:
        data, peer = self._socket.recvfrom(READ_BYTES)
        if self._remote is None:
            self._heard_s[peer] = time.monotonic()
        return data

    def write(self, data: bytes) -> None:
        oldest_s = max(self._heard_s.values(), default=0.0) - PEER_TIMEOUT_S
        self._heard_s = {peer: at_s for peer, at_s in self._heard_s.items() if at_s > oldest_s}
        for peer in [self._remote] if self._remote else self._heard_s:
            with suppress(OSError):  # one unreachable peer must not silence the others
                self._socket.sendto(data, peer)


class _Tcp(_Socket):
    """A connection by TCP."""

    def __init__(self, sock: socket.socket) -> None:
        super().__init__(sock)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    @classmethod
    def connect(cls, address: tuple[str, int], *, wait: bool) -> "_Tcp":
        if wait:
            return cls(socket.create_connection(address, CONNECT_S))
        connection = cls(socket.socket())
        connection._socket.connect_ex(address)  # a refusal shows at the next read
        return connection

    def read(self) -> bytes:
        if data := self._socket.recv(READ_BYTES):
            return data
        raise ConnectionError("closed by the other end")

    def write(self, data: bytes) -> None:
        self._socket.send(data)


class _TcpServer(_Socket):
    """Serves whoever connected last."""

    def __init__(self, address: tuple[str, int]) -> None:
        super().__init__(socket.create_server(address))
        self._client: _Tcp | None = None

    def fileno(self) -> int:
        return self._client.fileno() if self._client else super().fileno()

    def read(self) -> bytes:
        with suppress(BlockingIOError):
            self._client = _Tcp(self._socket.accept()[0])
        if self._client is None:
            raise BlockingIOError
        return self._client.read()

    def write(self, data: bytes) -> None:
        if self._client:
            self._client.write(data)

    def close(self) -> None:
        if self._client:
            self._client.close()
        super().close()


def parse_url(url: str) -> tuple[str, str, int]:
    """A pymavlink URL's scheme, host and port; or "serial", the device, and its baud rate or 0."""
    if not re.match(r"[\w.]+:", url):
        device, _, stated = url.partition(",")
        if stated and not (stated.strip().isdecimal() and int(stated)):
            raise PortError(f"{url}: {stated!r} is not a baud rate. Give DEVICE,BAUD.")
        return "serial", device, int(stated or 0)
    match = re.fullmatch(r"(udp|udpin|udpout|tcp|tcpin):(?://)?([^:]*):(\d+)", url, re.IGNORECASE)
    if not match or not 0 < int(match[3]) < 65536:
        raise PortError(
            f"{url} is not a MAVLink URL. Give a serial device, or udpin, udpout, tcp or tcpin "
            "with a host and a port, as in udpin:127.0.0.1:14550."
        )
    return match[1].lower(), match[2], int(match[3])


def _opener(url: str, baud: int) -> tuple[Callable[[bool], _Connection], str]:
    """How to open a pymavlink URL, given whether it may wait, and the remedy if that fails."""
    scheme, name, number = parse_url(url)
    if scheme == "serial":
        remedy = "Check the cable and the name, and that this user is in the dialout group."
        return lambda _: _Serial(name, number or baud), remedy
    try:
        address = socket.gethostbyname(name), number  # once: a look-up can block
    except (OSError, UnicodeError) as error:
        raise PortError(f"{url}: no host is named {name!r}. Check the name.") from error
    if scheme == "tcp":
        remedy = "Check the address, and that the autopilot or its router is running."
        return lambda wait: _Tcp.connect(address, wait=wait), remedy
    remedy = "Use an address of this machine and a port that no other program has."
    if scheme == "tcpin":
        return lambda _: _TcpServer(address), remedy
    return lambda _: _Udp(address, listen=scheme != "udpout"), remedy


class Port:
    """Raises if it cannot open at first. After that it reopens by itself, under the same name."""

    def __init__(self, url: str, baud: int = 57600) -> None:
        self.url = url
        self._open, remedy = _opener(url, baud)
        self._reopen_s = 0.0
        self.broken = False
        """It failed, and nothing has come through since."""
        try:
            self._connection: _Connection | None = self._open(True)
        except (OSError, ValueError) as error:
            number = getattr(error, "errno", None)
            cause = os.strerror(number) if number else error
            raise PortError(f"Cannot open the MAVLink port {url}: {cause}. {remedy}") from error

    def descriptors(self) -> list[int]:
        return [self._connection.fileno()] if self._connection else []

    def read(self) -> bytes:
        if self._connection is None and time.monotonic() >= self._reopen_s:
            self._reopen_s = time.monotonic() + REOPEN_S
            with suppress(OSError):
                self._connection = self._open(False)
        chunks: list[bytes] = []
        try:
            while self._connection and len(chunks) < MOST_READS:
                chunks.append(self._connection.read())
                self.broken = False
        except BlockingIOError:
            pass
        except OSError as error:
            self._fail(error)
        return b"".join(chunks)

    def write(self, data: bytes) -> None:
        """What does not fit is dropped: a late command is worse than a lost one."""
        try:
            if self._connection:
                self._connection.write(data)
        except BlockingIOError:
            pass
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        if not self.broken:
            log.warning("Lost %s (%s); reopening it", self.url, error)
        self.broken = True
        self.close()

    def close(self) -> None:
        if self._connection:
            with suppress(OSError):
                self._connection.close()
        self._connection = None
