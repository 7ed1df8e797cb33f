"""A part of the simulator that runs by itself."""

import socket
import threading
from typing import Self


def free_udp_address() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


class Loop:
    """Calls `turn` over and over in a thread, for the length of a `with` block."""

    def turn(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Called once the thread has ended."""

    def __enter__(self) -> Self:
        self._ending = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        return self

    def _run(self) -> None:
        while not self._ending:
            self.turn()

    def __exit__(self, *_: object) -> None:
        self._ending = True
        self._thread.join()
        self.close()
