"""`python -m haarrier.workers NAME STATE_DIR [SUPERVISOR_PID]` runs one worker."""

import logging
import os
import sys
from importlib import import_module
from pathlib import Path

import msgspec

from haarrier.errors import HaarrierError
from haarrier.runtime.directory import Directories
from haarrier.runtime.logs import logging_to_stderr
from haarrier.runtime.settings import Settings
from haarrier.runtime.table import WORKERS
from haarrier.workers.context import Context


def main(name: str, state_dir: str, supervisor: str = "") -> int:
    directories = Directories.of(Path(state_dir))
    settings = msgspec.json.decode(directories.settings.read_bytes(), type=Settings)
    module = next(worker for worker in WORKERS if worker.name == name).modules[settings.mode]
    with logging_to_stderr(name):
        try:
            context = Context(name, settings, directories, int(supervisor) if supervisor else None)
            import_module(f"haarrier.workers.{module}").run(context)
        except HaarrierError as error:
            directories.error_of(name).write_text(str(error))
            if not supervisor:  # which would say it again
                logging.getLogger("haarrier").error(error)
            return os.EX_CONFIG
    return os.EX_OK


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
