"""`haarrier report`."""

import os
import stat
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from haarrier.cli.params import TIME_ZONE, setting
from haarrier.cli.paths import FILE_IN, STATE_DIR, InputPath, OutputPath, also_read

if TYPE_CHECKING:
    from haarrier.traffic.report.survey import StoredSurvey


def _bound(text: str) -> object:
    from haarrier.traffic.report.window import bound

    return bound(text)


def _check_page(path: Path) -> None:
    if path.suffix.lower() == ".pdf":
        raise ValueError("it writes HTML. End the name in .html, and print that page as a PDF.")


def _check_workbook(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ""):
        raise ValueError("Excel takes a workbook's format from its name. End it in .xlsx.")


@click.command("report")
@click.argument("counts", nargs=-1, type=InputPath())
@click.option(
    "--state-dir",
    type=STATE_DIR,
    help="The run whose counts to read.  [default: the installed service's, or "
    "~/.local/state/haarrier]",
)
@click.option(
    "--html", type=OutputPath(_check_page), help="Write the survey as one page, to read or print."
)
@click.option(
    "--xlsx", type=OutputPath(_check_workbook), help="Write the survey as an Excel workbook."
)
@click.option("--csv", type=OutputPath(), help="Write the CSV here, and not to the terminal.")
@click.option("--crossings", type=OutputPath(), help="Write each crossing to this CSV file.")
@click.option(
    "--by",
    type=click.Choice(["15min", "hour", "day", "peak", "total"], case_sensitive=False),
    default="15min",
    show_default=True,
    help="The period of each CSV row; peak is the busiest hour.",
)
@click.option("--movements", is_flag=True, help="Make the CSV's rows turning movements, not lines.")
@click.option(
    "--from",
    "first",
    type=_bound,
    metavar="TIME",
    help="As in 2026-05-04 or 2026-05-04T07:00; or 07:00, for that time on every day.",
)
@click.option(
    "--to", "last", type=_bound, metavar="TIME", help="The last day, or the time to stop."
)
@click.option("--time-zone", type=TIME_ZONE, help="Such as Europe/London.  [default: the site's]")
@click.option("--mph/--km-h", default=None, help="The unit of speeds.  [default: the site's]")
@click.option(
    "--speed-limit",
    type=setting("traffic.speed_limit", float),
    metavar="SPEED",
    help="In that unit: gives the share of vehicles over it.  [default: the site's]",
)
@click.option(
    "--site",
    "name",
    type=setting("traffic.site_name", may_be_empty=True),
    metavar="NAME",
    help="The heading.  [default: the site's name]",
)
@click.option(
    "--picture",
    type=FILE_IN,
    help="A photograph or plan of the site.  [default: the stored view]",
)
def command(
    counts: tuple[Path, ...],
    state_dir: Path | None,
    by: str,
    movements: bool,
    first: Any,
    last: Any,
    time_zone: str | None,
    mph: bool | None,
    speed_limit: float | None,
    name: str | None,
    picture: Path | None,
    **outputs: Path | None,
) -> None:
    """Make a traffic survey from stored counts: a page, a workbook or CSV.

    COUNTS are files of counts or state directories, one for each site. Vehicles are motor vehicles
    with four or more wheels. An empty figure was not measured; 0 was.
    """
    from haarrier.traffic.report.reading import read_sites
    from haarrier.traffic.report.window import TimeWindow
    from haarrier.traffic.store.database import FILE_NAME

    if not counts and state_dir is None:
        from haarrier.ipc.directories import default_state_dir

        state_dir = default_state_dir()
    files = [path / FILE_NAME if path.is_dir() else path for path in counts]
    files += [state_dir / FILE_NAME] if state_dir else []
    wanted = {form: path for form, path in outputs.items() if path}
    also_read(files)
    if len(files) > 1 and (name or picture):
        raise click.UsageError("--site and --picture are for one site. Give one file of counts.")
    unit = None if mph is None else "mph" if mph else "km/h"
    survey, empty = read_sites(files, time_zone or "", TimeWindow(first, last), unit)
    _describe(survey, name, speed_limit, picture)
    if movements and not any(site.movements for site in survey.sites.values()):
        raise click.ClickException(
            "Nothing crossed two lines, so there are no --movements. Draw a line on each arm."
        )
    if empty:
        click.echo(f"No records, so left out: {', '.join(empty)}", err=True)
    if survey.guessed_runs:
        click.echo("Some times are too early: the clock was behind and never put right.", err=True)
    for form, path in wanted.items():
        _write(survey, "xlsx" if path.suffix.lower() == ".xlsx" else form, path, by, movements)
        click.echo(f"Wrote {path}.", err=True)
    if not wanted:
        from haarrier.traffic.report.csv_export import write_csv

        write_csv(survey, by, sys.stdout, movements=movements, bom=_stdout_is_a_utf8_file())


def _describe(
    survey: "StoredSurvey", name: str | None, limit: float | None, picture: Path | None
) -> None:
    for site in survey.sites.values():
        if name is not None:
            site.details = site.details._replace(name=name)
        if limit is not None:
            site.details = site.details._replace(speed_limit=limit)
        if picture:
            from haarrier.traffic.report.pictures import from_file

            site.picture = from_file(picture)


def _write(survey: "StoredSurvey", form: str, path: Path, period: str, movements: bool) -> None:
    from haarrier.traffic.report import csv_export, formats

    if form in ("html", "xlsx"):
        path.write_bytes(formats.rendered(survey, form))
        return
    with csv_export.opened(path) as file:
        if form == "csv":
            csv_export.write_csv(survey, period, file, movements=movements)
        else:
            crossings, names = formats.stored_crossings(survey), formats.stored_names(survey)
            csv_export.write_stored_crossings(crossings, file, survey.speed_unit, names)


def _stdout_is_a_utf8_file() -> bool:
    """As after `> counts.csv`, which is for a spreadsheet. A pipe is for a program."""
    try:
        is_file = stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False
    return is_file and sys.stdout.encoding.lower() == "utf-8"
