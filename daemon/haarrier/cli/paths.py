"""Option types for files and folders. They note each name, so that no output lands on another file
of the same command, and so that a fault found later inside a file is put down to its option."""

import os
import re
import stat
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from haarrier.cli.params import Checked, refusing


class NamedFiles:
    """The files that one command line names."""

    def __init__(self) -> None:
        self._given: list[tuple[click.Parameter, str]] = []
        self._read: set[object] = set()
        self._written: dict[object, click.Parameter] = {}

    @staticmethod
    def of(ctx: click.Context) -> "NamedFiles":
        files: NamedFiles = ctx.meta.setdefault(__name__, NamedFiles())
        return files

    def note(self, param: click.Parameter, name: str) -> None:
        if isinstance(param, click.Option) and name != str(param.default):
            self._given.append((param, name))

    def read(self, paths: Iterable[Path]) -> None:
        for identity in filter(None, map(_identity, paths)):
            self._read.add(identity)
            if identity in self._written:
                raise _overwriting(self._written[identity])

    def write(self, param: click.Parameter, path: Path) -> None:
        if identity := _identity(path):
            if identity in self._read:
                raise _overwriting(param)
            if (other := self._written.setdefault(identity, param)) is not param:
                why = f"{other.opts[0]} and it name one file. Give each its own."
                raise click.BadParameter(why, param=param)

    def blamed(self, message: str) -> str:
        """Led by the option whose file it mentions first, unless that option is named before it."""
        mentions = [
            (found.start(), -len(name), param.opts[0])
            for param, given in self._given
            for name in (given, str(Path(given).absolute()))
            if (found := re.search(rf"(?<![\w./-]){re.escape(name)}(?![\w-]|\.\w)", message))
        ]
        start, _, option = min(mentions, default=(0, 0, ""))
        return message if option in message[:start] else f"{option}: {message}"


def _identity(path: Path) -> object:
    """None for a folder or a device, which is not overwritten."""
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path)
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _overwriting(param: click.Parameter) -> click.BadParameter:
    return click.BadParameter("it would overwrite a file that is read. Rename it.", param=param)


def also_read(paths: Iterable[Path]) -> None:
    """For the files that a command finds by itself, such as those in a folder."""
    NamedFiles.of(click.get_current_context()).read(paths)


class InputPath(click.Path):
    """A file or folder that is read."""

    def __init__(self, **demands: bool) -> None:
        super().__init__(path_type=Path, **demands)  # type: ignore[arg-type,unused-ignore]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not str(value).strip():  # as a Path, it would be the present folder
            self.fail("it is empty. Give a name.", param, ctx)
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if param and ctx:
            NamedFiles.of(ctx).note(param, str(path))
            self._use(path, param, ctx)
        return path

    def _use(self, path: Path, param: click.Parameter, ctx: click.Context) -> None:
        NamedFiles.of(ctx).read([path])


class OutputPath(InputPath):
    """A file or folder that is written. `check` may refuse its name, as with `Checked`."""

    def __init__(
        self,
        check: Callable[[Path], object] = str,
        *,
        makes_folders: bool = False,
        file_okay: bool = True,
        dir_okay: bool = False,
    ) -> None:
        super().__init__(file_okay=file_okay, dir_okay=dir_okay, readable=False)
        self._check, self._makes_folders = check, makes_folders

    def _use(self, path: Path, param: click.Parameter, ctx: click.Context) -> None:
        NamedFiles.of(ctx).write(param, path)
        with refusing(param, ctx):
            _check_writable(path, self._makes_folders)
            self._check(path)


def _check_writable(path: Path, makes_folders: bool) -> None:
    """By trying, since a folder's permissions do not tell of a read-only disk or of /proc."""
    import tempfile

    try:
        there = next(place for place in (path, *path.absolute().parents) if place.exists())
        if there == path and not path.is_dir():
            if not os.access(path, os.W_OK):
                raise ValueError(f"this user may not write {path}. Give another name.")
        elif makes_folders or path.parent.is_dir():
            tempfile.TemporaryFile(dir=there).close()
        else:
            raise ValueError(f"{path.parent} is not a folder. Make it first.")
    except OSError as error:
        raise ValueError(f"cannot write {path}: {error.strerror}. Give another name.") from error


class NameOrFile(Checked):
    """A name or a path, for which `find` gives the file, or None if it is no file here."""

    def __init__(self, find: Callable[[str], Path | None], *, may_be_empty: bool = False) -> None:
        super().__init__(may_be_empty=may_be_empty)
        self._find = find

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if (name := super().convert(value, param, ctx)) and param and ctx:
            with refusing(param, ctx):
                path = self._find(name)
            NamedFiles.of(ctx).note(param, name)
            NamedFiles.of(ctx).read(filter(None, [path]))
        return name


def check_new(path: Path) -> None:
    if path.exists():
        raise ValueError(f"{path} exists. Delete it, or name a new file.")


def check_picture(path: Path) -> None:
    from haarrier.media import check_output

    check_output(path)


def check_new_picture(path: Path) -> None:
    check_new(path)
    check_picture(path)


def _check_video(path: Path) -> None:
    from haarrier.media import check_output

    check_output(path, video=True)


def find_cascade(name: str) -> Path:
    from haarrier.cascade.files import find

    return find(name)


def _find_model(name: str) -> Path | None:
    from haarrier.detection.store import HUB, model_path

    return None if name.startswith(HUB) else model_path(name)


def _find_profile(name: str) -> Path:
    from haarrier.config.settings import profile_path

    return profile_path(name)


def _find_camera(source: str) -> None:
    from haarrier.config.settings import check_value

    check_value("camera.source", source)


FILE_IN = InputPath(exists=True, dir_okay=False)
FOLDER_IN = InputPath(exists=True, file_okay=False)
STATE_DIR = InputPath(
    file_okay=False, readable=False
)  # who may read it is explained where it is used
FOLDER_OUT = OutputPath(makes_folders=True, file_okay=False, dir_okay=True)
PICTURE_OUT = OutputPath(check_picture)
VIDEO_OUT = OutputPath(_check_video)
CAMERA = NameOrFile(_find_camera)
CASCADE = NameOrFile(find_cascade)
MODEL = NameOrFile(_find_model)
PROFILE = NameOrFile(_find_profile)
