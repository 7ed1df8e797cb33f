"""Runs a count's tasks here, on this computer's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from contextvars import ContextVar
from itertools import islice
from typing import Any, Self, TypeVar

import cv2
import psutil

from haarrier.core.errors import HaarrierError
from haarrier.core.limits import MOST_JOBS

T = TypeVar("T")

POLL_S = 0.2
FEW_TASKS = 16  # light ones are then done here, sooner than a process could start
CLUSTER_TASKS = 2000  # given to a cluster at once
CONNECT_S = 10
RESUME = "The same command goes on from the pieces that are finished."

_reporter: ContextVar[Callable[[float], None] | None] = ContextVar("reporter", default=None)


class CountCancelledError(HaarrierError):
    """The caller asked for a count to stop."""


class TaskError(HaarrierError):
    """A process or a cluster that could not do its part."""


def report(seconds: float) -> None:
    """A task's word that so much more video is counted. Raises if the count is cancelled."""
    if reporter := _reporter.get():
        reporter(seconds)


def cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


class TaskRunner:
    """Starts its processes, or meets its cluster, when they are first needed."""

    def __init__(
        self,
        jobs: int | None = 1,
        cluster: str | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        if not isinstance(jobs or 0, int) or not 0 <= (jobs or 0) <= MOST_JOBS:
            raise TaskError(f"Give --jobs from 1 to {MOST_JOBS}, or 0 for every core.")
        self.jobs = jobs or cores()
        self.reported_s = 0.0
        """All that the tasks have reported. Those on a cluster report nothing."""
        self.on_poll: Callable[[], None] = lambda: None
        self._cluster, self._cancelled = cluster, cancelled
        self._executor: Executor | None = None
        self._shared_s: Any = None
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def map(self, task: Callable[..., T], arguments: Sequence[tuple[Any, ...]]) -> Iterator[T]:
        """For light tasks. The results come in order."""
        early: dict[int, T] = {}
        finished = self.completed(task, arguments, here=len(arguments) < FEW_TASKS)
        for number in range(len(arguments)):
            while number not in early:
                early.update([next(finished)])
            yield early.pop(number)

    def completed(
        self, task: Callable[..., T], arguments: Sequence[tuple[Any, ...]], *, here: bool = False
    ) -> Iterator[tuple[int, T]]:
        """Each result with its task's number, as it is ready."""
        if self._cluster is None and (here or self.jobs == 1 or len(arguments) < 2):
            for number, given in enumerate(arguments):
                self.poll()
                token = _reporter.set(self._reported)
                try:
                    result = task(*given)
                finally:
                    _reporter.reset(token)
                yield number, result
            return
        executor = self._executor = self._executor or self._started()
        waiting, most = enumerate(arguments), CLUSTER_TASKS if self._cluster else 2 * self.jobs
        running: dict[Future[T], int] = {}
        try:
            while True:
                for number, given in islice(waiting, most - len(running)):
                    running[executor.submit(task, *given)] = number
                if not running:
                    return
                for future in wait(running, POLL_S, FIRST_COMPLETED).done:
                    yield running.pop(future), self._result(future)
                self.poll()
        except BrokenProcessPool as error:
            raise TaskError(
                "A process that was counting died. If memory ran out, give fewer --jobs. "
                f"A script must call this under `if __name__ == '__main__':`. {RESUME}"
            ) from error

    def poll(self) -> None:
        if self._cancelled and self._cancelled():
            raise CountCancelledError(f"The count was cancelled. {RESUME}")
        if self._shared_s:
            self.reported_s = self._shared_s.value
        self.on_poll()

    def _reported(self, seconds: float) -> None:
        self.reported_s += seconds
        self.poll()

    def _result(self, future: Future[T]) -> T:
        try:
            return future.result()
        except Exception as error:
            if self._cluster is None or isinstance(error, HaarrierError):
                raise
            raise TaskError(
                f"--cluster {self._cluster} failed: {error!r}. Each of its workers needs this "
                f"version of Haarrier, and the videos under the same names. {RESUME}"
            ) from error

    def _started(self) -> Executor:
        if self._cluster is not None:
            return self._cluster_executor(self._cluster)
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        # No locks: a process that is killed while holding one would hang the rest. A report of
        # progress may be lost instead.
        self._shared_s, stopping = context.RawValue("d", 0), context.RawValue("b", False)
        pool = ProcessPoolExecutor(self.jobs, context, _begin_process, (self._shared_s, stopping))
        self._stack.callback(pool.shutdown, cancel_futures=True)
        self._stack.callback(setattr, stopping, "value", True)
        return pool

    def _cluster_executor(self, address: str) -> Executor:
        try:
            from distributed import Client
        except ImportError as error:
            raise TaskError("--cluster needs Dask: `pip install 'haarrier[cluster]'`.") from error
        try:
            client = Client(address, timeout=CONNECT_S, set_as_default=False)
        except (OSError, ValueError) as error:
            raise TaskError(
                f"--cluster: no Dask scheduler answers at {address!r}. Give the address that "
                "`dask scheduler` prints, as in tcp://10.0.0.5:8786."
            ) from error
        self._stack.callback(client.close)
        executor: Executor = client.get_executor(pure=False)
        self._stack.callback(executor.shutdown, wait=False)
        return executor


def _begin_process(shared_s: Any, stopping: Any) -> None:
    def reported(seconds: float) -> None:
        if stopping.value:
            raise CountCancelledError
        shared_s.value += seconds

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and stops them all
    cv2.setNumThreads(1)
    _reporter.set(reported)
    threading.Thread(target=end_with_parent, daemon=True).start()
