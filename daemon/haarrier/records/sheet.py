"""Counts as CSV."""

import csv
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from haarrier.sheet import as_text

if TYPE_CHECKING:
    from haarrier.records.survey import Row

HEADER = (
    *("start", "line", "direction", "vehicles_4_or_more_wheels", "coverage"),
    *("light", "heavy", "mean_km_h", "p85_km_h"),
)


def write_csv(rows: Iterable["Row"], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(HEADER)
    writer.writerows(
        (start.isoformat(), as_text(line), direction, vehicles, round(coverage, 4), *rest)
        for start, line, direction, vehicles, coverage, *rest in rows
    )
