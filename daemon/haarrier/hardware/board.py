"""The companion computer's own health."""

import threading
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

POLL_S = 1.0
CLOCK_STEP_S = 1.0  # far more than any slewing of the wall clock between two polls
UNWIRED_SENSORS = ("pmic",)  # the TX2's reads a constant 100 degrees


@dataclass(frozen=True)
class Board:
    """None is unknown."""

    temperature_c: float | None = None
    memory_mb: float | None = None
    disk_mb: float | None = None
    clock_stepped: bool = False


def hottest_c() -> float | None:
    readings = (
        sensor.current
        for name, sensors in psutil.sensors_temperatures().items()
        if not name.lower().startswith(UNWIRED_SENSORS)
        for sensor in sensors
    )
    return max(readings, default=None)


class BoardMonitor:
    """Polls in a thread of its own, since a sensor or a disk can block."""

    def __init__(self, state_dir: Path) -> None:
        self.board = Board()
        threading.Thread(target=self._poll, args=(state_dir,), daemon=True).start()

    def _poll(self, state_dir: Path) -> None:
        epoch_s = time.time() - time.monotonic()
        while True:
            before_s, epoch_s = epoch_s, time.time() - time.monotonic()
            try:
                disk_mb = psutil.disk_usage(str(state_dir)).free / 2**20
            except OSError:
                disk_mb = 0.0
            memory_mb = psutil.virtual_memory().available / 2**20
            self.board = Board(
                hottest_c(), memory_mb, disk_mb, abs(epoch_s - before_s) > CLOCK_STEP_S
            )
            time.sleep(POLL_S)
