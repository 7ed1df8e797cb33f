"""Threads for work that leaves Python: Numba kernels and OpenCV."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeVar

from numba import config

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    """Those that this process may use."""
    return int(config.NUMBA_NUM_THREADS)


class Workers:
    def __init__(self, count: int | None = None) -> None:
        self.count = count or cores()
        self._pool = ThreadPoolExecutor(self.count)

    def map(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
        alone = self.count == 1 or len(jobs) == 1
        return list(map(work, jobs) if alone else self._pool.map(work, jobs))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)
