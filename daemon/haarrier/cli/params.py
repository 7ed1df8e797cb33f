"""Option types. Each refuses a wrong value while the command line is parsed, so that click names
the option and no work has begun. `paths.py` has those for files."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from haarrier.core.errors import HaarrierError
from haarrier.core.limits import MOST_JOBS
from haarrier.core.startup import uncollected

SEED = click.IntRange(0, 2**32 - 1)
JOBS = click.IntRange(0, MOST_JOBS)


class Number(click.FloatRange):
    """A number within a range. click's own lets NaN through, since no comparison fails it."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


class Numbers(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A fixed count of numbers, named as in `Numbers("X,Y,W,H")`."""

    def __init__(self, names: str) -> None:
        self.name = names

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[float, ...]:
        count = len(self.name.split(","))
        try:
            numbers = tuple(float(part) for part in re.findall(r"[^][(),;\s]+", value))
        except ValueError:
            numbers = ()
        if len(numbers) != count or not all(map(math.isfinite, numbers)):
            self.fail(f"{value!r} is not {count} numbers. Give {self.name}.", param, ctx)
        return numbers


class Checked(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A value of another type that `check` accepts. It refuses by raising, with the reason.

    Blank text is refused too, unless it has a meaning: an unset shell variable gives that.
    """

    def __init__(
        self,
        check: Callable[[Any], object] = str,
        kind: Any = click.STRING,
        *,
        may_be_empty: bool = False,
    ) -> None:
        self._check, self._kind = check, click.types.convert_type(kind)
        self.name, self._may_be_empty = self._kind.name, may_be_empty

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value == "" and self._may_be_empty:
            return value
        if isinstance(value, str) and not value.strip():
            self.fail("it is empty. Give a value, or leave the option out.", param, ctx)
        value = self._kind.convert(value, param, ctx)
        with refusing(param, ctx):
            self._check(value)
        return value


@contextmanager
def refusing(param: click.Parameter | None, ctx: click.Context | None) -> Iterator[None]:
    """Round a check of one value, which imports what it needs."""
    try:
        with uncollected():
            yield
    except (HaarrierError, ValueError) as error:
        raise click.BadParameter(str(error), ctx, param) from error


def option_named(name: str) -> click.Parameter:
    """Of the command that is running, by its parameter's name."""
    return next(p for p in click.get_current_context().command.params if p.name == name)


@contextmanager
def blaming(
    name: str, advice: str = "", kind: type[HaarrierError] = HaarrierError
) -> Iterator[None]:
    """For a mistake that shows only beside the input, such as a line outside the picture."""
    try:
        yield
    except kind as error:
        raise click.ClickException(f"{option_named(name).opts[0]}: {error}{advice}") from error


def setting(name: str, kind: Any = click.STRING, *, may_be_empty: bool = False) -> Checked:
    """The type of an option that gives that setting, whose declaration has the range."""

    def check(value: object) -> None:
        from haarrier.config.settings import check_value

        check_value(name, value)

    return Checked(check, kind, may_be_empty=may_be_empty)


def frame_rate(text: str) -> float:
    numerator, _, denominator = text.partition("/")
    with suppress(ValueError, ZeroDivisionError):
        if 0.001 <= (fps := float(numerator) / float(denominator or 1)) <= 10_000:
            return fps
    raise ValueError(f"write {text!r} as frames a second, as in 29.97 or 30000/1001")


def _check_assignment(text: str) -> None:
    from haarrier.config.settings import check_value, parse_assignment

    name, value = parse_assignment(text)
    check_value(name, value)
    if value and (check := _FORMS.get(name)):
        check(str(value))


def _check_box(box: tuple[float, ...]) -> None:
    if min(box[2:]) <= 0:
        raise ValueError("it needs a width and a height above 0. Give X,Y,W,H in pixels.")


def _check_time_zone(name: str) -> None:
    from haarrier.traffic.store.database import time_zone

    time_zone(name)


def check_address(address: str) -> None:
    from haarrier.dashboard.settings import host_and_port

    host_and_port(address)


def check_mavlink_url(url: str) -> None:
    from haarrier.mavlink.port import parse_url

    parse_url(url)


# Settings of text whose form their declarations cannot state.
_FORMS: dict[str, Callable[[str], None]] = {
    "dashboard.address": check_address,
    "link.url": check_mavlink_url,
    "stream.address": check_address,
    "traffic.time_zone": _check_time_zone,
}
ASSIGNMENT = Checked(_check_assignment)
BOX = Checked(_check_box, Numbers("X,Y,W,H"))
TIME_ZONE = Checked(_check_time_zone)

class_option = click.option(
    "--class",
    "classes",
    type=Checked(),
    multiple=True,
    metavar="NAME",
    help="Among labels of several classes, one that is the object. Give it once for each.",
)
