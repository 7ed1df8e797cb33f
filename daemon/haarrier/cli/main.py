"""Finds the commands, and turns a user's mistake into one line."""

import os
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from haarrier.cli import commands
from haarrier.cli.paths import NamedFiles
from haarrier.core.errors import HaarrierError
from haarrier.core.limits import MOST_PIXELS


class _Commands(click.Group):
    """The group of commands, each imported only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(m.name.replace("_", "-") for m in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        # In full: click would cut it to what is left of one line.
        command.short_help = command.get_short_help_str(sys.maxsize)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            import difflib

            if near := difflib.get_close_matches(args[0].lower(), names, 1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {near[0]!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HaarrierError as error:
            raise click.ClickException(NamedFiles.of(ctx).blamed(str(error))) from error
        except ModuleNotFoundError as error:
            if error.name != "cv2":
                raise
            raise click.ClickException(
                "OpenCV is missing. On a Jetson, pip leaves it out to spare a CUDA build: install "
                "one, or run `pip install 'opencv-python-headless<5'` to use the CPU alone."
            ) from error
        except MemoryError as error:
            raise click.ClickException(
                "Out of memory. Give a smaller input, or close other programs."
            ) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone, as with `| head`
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(NamedFiles.of(ctx).blamed(cause)) from error


@click.group(
    cls=_Commands, name="haarrier", context_settings={"help_option_names": ["--help", "-h"]}
)
@click.version_option(package_name="haarrier")
def main() -> None:
    """Follow a person with a drone, count traffic, and train Haar cascades.

    With no drone or camera, begin with `haarrier sim`.
    """
    # Our own messages name the cause, so OpenCV's and FFmpeg's would only say it twice.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    # For the formats whose headers Pillow cannot read. OpenCV takes this as it is imported.
    os.environ.setdefault("OPENCV_IO_MAX_IMAGE_PIXELS", str(MOST_PIXELS))
