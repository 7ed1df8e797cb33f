"""Turns the signals that ask a process to end into a flag."""

import signal


class StopSignal:
    def __init__(self) -> None:
        self.received = False
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._receive)

    def _receive(self, *_: object) -> None:
        self.received = True
