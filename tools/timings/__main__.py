"""Times every command, the Python API, each MAVLink command and each dashboard request.

python tools/timings DATA [AREA...]

It times the Haarrier that is installed in that Python, so two environments compare two versions.
Each area is a module here whose `rows(scratch, data)` warms Numba's cache and then yields rows.
"""

import tempfile
from importlib import import_module
from pathlib import Path

import click

AREAS = "flight", "board", "vision", "python", "training", "traffic", "survey"


def shown(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1e3:.2g} ms"


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path, resolve_path=True))
@click.argument("areas", nargs=-1, type=click.Choice(AREAS))
def main(data: Path, areas: tuple[str, ...]) -> None:
    print("| What | Usual | Tenfold |\n|---|---|---|")
    for area in areas or AREAS:
        with tempfile.TemporaryDirectory() as scratch:
            for row in import_module(f"of_{area}").rows(Path(scratch), data):
                print(f"| {row.what} | {shown(row.usual_s)} | {shown(row.tenfold_s)} |", flush=True)


main()
