"""Counting lines, as they are typed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import click

from haarrier.cli.params import Numbers

METAVAR = "[NAME=]X1,Y1,X2,Y2"


class TypedLine(NamedTuple):
    """A line's ends, each number of which is in pixels or is a percentage of the picture."""

    numbers: tuple[float, ...]
    percentages: tuple[bool, ...]

    def in_pixels(self, size: tuple[int, int]) -> tuple[float, ...]:
        return tuple(
            number * side / 100 if is_percentage else number
            for number, side, is_percentage in zip(
                self.numbers, size * 2, self.percentages, strict=False
            )
        )


def typed_lines(
    ctx: click.Context, param: click.Parameter, texts: Iterable[str]
) -> dict[str, TypedLine]:
    """The callback of `--line`. Lines with no name are line1, line2 and so on."""
    lines: dict[str, TypedLine] = {}
    for number, text in enumerate(texts, 1):
        name, _, ends = text.rpartition("=")
        if (name := name.strip() or f"line{number}") in lines:
            raise click.BadParameter("Two lines have the same name. Give each its own.")
        numbers = Numbers("X1,Y1,X2,Y2").convert(re.sub(r"(?<=\d) ?%", "", ends), param, ctx)
        if min(numbers) < 0:
            raise click.BadParameter(f"{ends!r} leaves the picture. Count from its top left.")
        if numbers[:2] == numbers[2:] and "%" not in ends:
            raise click.BadParameter(f"{ends!r} is a point. Give a line's two ends.")
        parts = re.findall(r"[^,;\s()\[\]]+(?: %)?", ends)
        lines[name] = TypedLine(numbers, tuple(part.endswith("%") for part in parts))
    return lines


def lines_in_pixels(
    ctx: click.Context, param: click.Parameter, texts: Iterable[str]
) -> dict[str, tuple[float, ...]]:
    """The same, for a command that has no picture to take a percentage of."""
    lines = typed_lines(ctx, param, texts)
    if any(any(line.percentages) for line in lines.values()):
        raise click.BadParameter("percentages are for `haarrier count`. Give the camera's pixels.")
    return {name: line.numbers for name, line in lines.items()}
