"""The page, the workbook and the CSV files of one day's survey of a crossroads."""

import csv
import io
import subprocess
import sys
from datetime import datetime, timedelta
from itertools import count

import openpyxl
import PIL.Image
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from haarrier.cli.main import main
from haarrier.traffic.report.reading import read_survey
from haarrier.traffic.report.tables import Heading, turning_matrix
from haarrier.traffic.store.review import Review
from tests.traffic.junction import ARMS, SETTINGS, START, passage, store

NAME = "=Café <script>$x$</script>"
# Vehicles from north to south in each quarter from 07:00, and from 16:00.
MORNING, EVENING = [1, 2, 8, 10, 6, 4, 1, 1], [2, 9, 9, 9, 9, 3]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    tracks, crossings = count(1), []
    for quarter, vehicles in [*enumerate(MORNING), *enumerate(EVENING, 36)]:
        for n in range(vehicles):
            time_s = 900 * quarter + 60 * n + 5
            crossings += passage(time_s, next(tracks), "north", "south", speed_m_s=10.0 + n)
    crossings += passage(
        898, next(tracks), "east", "west", "heavy"
    )  # it leaves in the next quarter
    crossings += passage(60, next(tracks), "west", "north", "bicycle")
    crossings += passage(70, next(tracks), "east", None)
    PIL.Image.new("RGB", (400, 300), "grey").save(jpeg := io.BytesIO(), "JPEG")
    settings = replace(SETTINGS, site_name=NAME, speed_limit=50.0)
    folder = tmp_path_factory.mktemp("survey")
    path, stored = store(folder, crossings, 12 * 3600, settings, picture=jpeg.getvalue())
    Review(path).reclass(stored[0].id, "heavy")
    return path


def report(*arguments):
    return CliRunner().invoke(main, ["report", *map(str, arguments)], catch_exceptions=False)


def rows(*arguments):
    return list(csv.DictReader(report(*arguments).stdout.splitlines()))


def sheet(book, name):
    headings, *cells = book[name].values
    return [dict(zip(headings, row, strict=True)) for row in cells]


def test_movements_are_by_class_and_by_the_interval_that_they_began_in(path):
    keys = "from", "to", "vehicles_4_or_more_wheels", "class_heavy", "class_bicycle"
    assert [tuple(map(row.get, keys)) for row in rows(path, "--movements", "--to", "07:15")] == [
        ("north", "south", "1", "1", "0"),
        ("east", "west", "1", "1", "0"),
        ("west", "north", "0", "0", "1"),
        ("east", "", "1", "0", "0"),
    ]


@pytest.mark.parametrize(
    ("first", "last", "vehicles", "coverage"),
    [
        ("2026-06-01", "2026-06-01", 74, "1.0"),
        ("2026-06-01T07:30", "2026-06-01 8:00", 18, "1.0"),
        ("2026-06-01T06:30Z", "08:00", 18, "1.0"),
        ("7:30", "7:33", 3, "0.2"),
        ("17:00", "07:15", 13, "1.0"),  # overnight
        ("17:00", "24:00", 12, "1.0"),
    ],
)
def test_from_and_to_take_days_and_times(path, first, last, vehicles, coverage):
    row = rows(path, "--by", "total", "--from", first, "--to", last)[1]
    assert (int(row["vehicles_4_or_more_wheels"]), row["coverage"]) == (vehicles, coverage)


def test_times_of_day_are_taken_from_every_day(tmp_path):
    hourly = [c for n in range(72) for c in passage(3600 * n + 9, n + 1, "north", None)]
    path, _ = store(tmp_path, hourly, 72 * 3600, start=START + timedelta(days=145))  # clocks change
    options = "--from", "07:00", "--to", "09:00"
    days = rows(path, "--by", "day", *options)[1::8]
    assert [(row["start"][8:16], row["class_car"], row["coverage"]) for row in days] == [
        (f"{day}T07:00", "2", "1.0") for day in (24, 25, 26)
    ]
    report(path, "--crossings", tmp_path / "each.csv", *options)
    assert len((tmp_path / "each.csv").read_text().splitlines()) == 1 + 6


def test_the_limit_is_converted_with_the_unit_or_given_anew(path):
    def north(*options):
        return rows(path, "--by", "total", "--from", "07:45", "--to", "08:00", *options)[1]

    assert [north()[key] for key in ("p85_km_h", "timed", "over_limit")] == ["64.8", "10", "0.6"]
    assert [north("--mph")[key] for key in ("p85_mph", "over_limit")] == ["40.3", "0.6"]
    assert north("--mph", "--speed-limit", 40)["over_limit"] == "0.2"


@pytest.mark.parametrize("option", ["--xlsx", "--csv"])
def test_the_workbook_has_dates_numbers_and_text_that_is_no_formula(path, tmp_path, option):
    report(path, option, tmp_path / "survey.xlsx")
    book = openpyxl.load_workbook(tmp_path / "survey.xlsx")
    assert (book["Summary"]["A1"].value, book["Summary"]["A1"].data_type) == (NAME, "s")
    assert len(book["Summary"]._images) == 1
    assert ("north", 0, 0, 74, 0, 0, 74) in [row[:7] for row in book["Summary"].values]
    peaks = [(r["Start"], r["Vehicles"], r["Peak-hour factor"]) for r in sheet(book, "Peak hours")]
    assert peaks == [(datetime(2026, 6, 1, 7, 30), 28, 0.7), (datetime(2026, 6, 1, 16, 15), 36, 1)]
    both = [row for row in sheet(book, "15 minutes") if row["Direction"] == "two-way"]
    assert [row["Vehicles"] for row in both if row["Line"] == "north"][:8] == MORNING
    assert sum(row["Vehicles"] for row in sheet(book, "Whole site")) == 76
    assert sum(row["Heavy"] for row in sheet(book, "Movements")) == 2
    assert sum(row["north toward"] for row in sheet(book, "Speeds")) == 74
    crossings = sheet(book, "Crossings")
    assert len(crossings) == 153 and crossings[0]["correction"] == "was car"


def test_the_page_has_every_part_of_a_survey_and_hides_nothing_from_a_printer(path, tmp_path):
    report(path, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    for part in (
        "<h1>=Café &lt;script&gt;",
        "data:image/jpeg;base64,",
        "<td>Morning<td>07:30<td>08:30<td>0.70<td>28",
        "<td>Evening<td>16:15<td>17:15<td>1.00<td>36",
        "<td>north<td>two-way<td>74<td>73<td>1<td>0<td>1<td>0<td>100.0%",
        ">74 in</text>",
        "Classes by 15 minutes",
        "north: speeds in km/h, of 74 timed",
        "Every quarter of an hour was watched",
    ):
        assert part in page
    assert "<script" not in page and "<details" not in page


def test_a_name_with_accents_gets_the_mark_that_excel_needs_except_in_a_pipe(tmp_path, path):
    settings = replace(SETTINGS, lines={"süd": ARMS["south"]})
    accented, _ = store(tmp_path, [], settings=settings)
    for counts, start in (path, b"start,"), (accented, b"\xef\xbb\xbfstart,"):
        report(counts, "--csv", tmp_path / "out.csv")
        assert (tmp_path / "out.csv").read_bytes().startswith(start)
    assert rows(accented)[0]["local_time"] == "2026-06-01 07:00:00"
    assert report(accented).stdout.startswith("start,")
    script = (
        "import sys; from haarrier.cli.main import main; "
        f"main(['report', {str(accented)!r}], standalone_mode=False); "
        "assert not {'matplotlib', 'jinja2', 'xlsxwriter', 'numba'} & {*sys.modules}"
    )
    with (tmp_path / "out.csv").open("wb") as file:
        subprocess.run([sys.executable, "-X", "utf8", "-c", script], stdout=file, check=True)
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfstart,")


def test_mistakes_are_named(path, tmp_path):
    (junk := tmp_path / "junk.jpg").write_text("no picture")
    for options, why in (
        (["--from", "4/5/2026"], "2026-05-04T07:00"),
        (["--from", "25:00"], "07:00"),
        (["--from", "20:00"], "no records at those times"),
        (["--from", "2026-06-01T09:00", "--to", "08:00"], "Swap them"),
        (["--picture", junk], "junk.jpg cannot be read"),
        (["--speed-limit", "nan"], "--speed-limit"),
        (["--xlsx", tmp_path / "none" / "a.xlsx"], "not a folder"),
        (["--movements", "--from", "12:00", "--to", "13:00"], "Nothing crossed two lines"),
    ):
        result = report(path, *options)
        assert result.exit_code and why in result.stderr


@pytest.mark.parametrize(("already_inside", "corner"), [(0, 1), (2, None)])
def test_a_turning_matrix_has_a_grand_total_only_if_in_equals_out(tmp_path, already_inside, corner):
    crossings = passage(10, 1, "north", "south")
    crossings += [c for n in range(already_inside) for c in passage(0, n + 2, None, "south")]
    survey = read_survey(store(tmp_path, crossings)[0])
    (site,) = survey.sites.values()
    assert turning_matrix(site, 0, len(survey.starts))[Heading("In")][-1] == corner
