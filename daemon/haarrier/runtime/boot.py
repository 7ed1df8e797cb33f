"""`python -m haarrier.runtime.boot` readies the runtime directory before systemd starts workers.

The settings are read here, once, so that a worker that restarts in flight agrees with the rest.
"""

import sys

import msgspec

from haarrier.errors import HaarrierError
from haarrier.runtime import installed
from haarrier.runtime.directory import SERVICE_RUNTIME, SERVICE_STATE, Directories, saved_parameters
from haarrier.runtime.settings import Settings
from haarrier.runtime.table import workers_of


def prepare(directories: Directories, settings: Settings) -> None:
    """Of a former run only the latch is kept, for the new watchdog to act on."""
    for path in directories.runtime.iterdir():
        if path != directories.latch and not path.is_dir():
            path.unlink()
    link = directories.state / "run"
    if link.resolve() != directories.runtime:  # else leave it be: the disk may be full
        link.unlink(missing_ok=True)
        link.symlink_to(directories.runtime)
    directories.settings.write_bytes(msgspec.json.encode(settings))
    for worker in workers_of(settings):
        directories.mark_of(worker.name).touch()


if __name__ == "__main__":
    saved = saved_parameters(SERVICE_STATE)
    try:
        files = [saved] if saved.exists() else []
        prepare(Directories(SERVICE_STATE, SERVICE_RUNTIME), installed.load(files))
    except HaarrierError as error:
        sys.exit(str(error))
