"""Whether a daemon is running, for the commands that work with one or without."""

from contextlib import suppress
from pathlib import Path

from haarrier.runtime import snapshot
from haarrier.runtime.directory import Directories, NotRunningError
from haarrier.runtime.health import report
from haarrier.runtime.settings import Settings


def running_settings(state_dir: Path) -> Settings | None:
    with suppress(NotRunningError):
        directories = Directories.of(state_dir)
        report(directories)
        return snapshot.read(directories)
    return None
