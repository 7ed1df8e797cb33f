"""Every worker, one row each."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Worker:
    name: str
    job: str
    modules: Mapping[str, str]
    """For each mode that it runs in, its module in `haarrier.workers`."""
    hang_s: float
    """Without a pulse for this long, it is killed and started again."""
    flies: bool = True
    """Whether a flight depends on it."""


def _both(module: str) -> dict[str, str]:
    return {"follow": module, "traffic": module}


WORKERS = (
    Worker("watchdog", "owns the autopilot's port and the safety rules", _both("watchdog"), 1.0),
    Worker("capture", "reads the camera", _both("capture"), 3.0),
    Worker("detect", "finds the person or vehicles", {"follow": "detect", "traffic": "count"}, 3.0),
    Worker("control", "steers, or reports totals", {"follow": "control", "traffic": "tally"}, 2.0),
    Worker("recorder", "stores counts", {"traffic": "recorder"}, 60.0, flies=False),
)


def workers_for(mode: str) -> list[Worker]:
    return [worker for worker in WORKERS if mode in worker.modules]
