"""The settings as they were when a run began, so that a restarted worker agrees with the rest."""

import msgspec

from haarrier.runtime.directory import Directories, NotRunningError
from haarrier.runtime.settings import Settings, SettingsError


def write(directories: Directories, settings: Settings) -> None:
    directories.settings.write_bytes(msgspec.json.encode(settings))


def read(directories: Directories) -> Settings:
    try:
        return msgspec.json.decode(directories.settings.read_bytes(), type=Settings)
    except FileNotFoundError:
        raise NotRunningError(directories.state) from None
    except msgspec.ValidationError as error:
        raise SettingsError(
            "Another version of Haarrier began this run. On the ground, start it again; or for "
            "the service, run `sudo haarrier install`."
        ) from error
    except msgspec.DecodeError:  # it is being written
        raise NotRunningError(directories.state) from None
