"""What each area's timings are made with."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HAARRIER = str(Path(sys.executable).with_name("haarrier"))
MOST_RUNS, ENOUGH_S = 7, 1.5


class Row(NamedTuple):
    what: str
    """The command, call or request, and its usual input."""
    usual_s: float
    tenfold_s: float | None = None
    """With ten times that input, where it has a size."""


def timed(action: Callable[[], object]) -> float:
    """The median wall time in seconds. A quick action is repeated, and a slow one runs once."""
    times: list[float] = []
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_S:
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return sorted(times)[(len(times) - 1) // 2]


def haarrier(*arguments: object, status: int = 0) -> str:
    """Runs the command that is installed beside this Python, and returns its standard output."""
    done = subprocess.run([HAARRIER, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode != status:
        raise SystemExit(f"haarrier {arguments} ended with {done.returncode}:\n{done.stderr}")
    return done.stdout


def command(*arguments: object, status: int = 0) -> float:
    return timed(lambda: haarrier(*arguments, status=status))
