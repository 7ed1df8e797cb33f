import csv
from contextlib import closing
from datetime import datetime

import numpy as np
import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.core.traffic_messages import CoverageInterval, Crossing, by_line, line_ids
from haarrier.traffic.store.database import Store
from haarrier.traffic.store.wall_clock import Reading

COUNT = "vehicles_4_or_more_wheels"


def stored(folder, events, start="2026-06-01T06:00Z", zone="Europe/London", line="main"):
    with closing(Store(folder / "counts.sqlite", zone)) as store:
        events = by_line(events, line_ids({line: (0, 1, 99, 1)}))
        store.commit(events, Reading(start, 0, datetime.fromisoformat(start).timestamp(), True))
    return folder


def report(folder, *options):
    return CliRunner().invoke(main, ["report", "--state-dir", str(folder), *map(str, options)])


def away(folder, *options):
    rows = csv.DictReader(report(folder, *options).stdout.splitlines())
    return [row for row in rows if row["direction"] == "away"]


def cars(times_s, line="main"):
    return [Crossing(time_s, line, "away") for time_s in times_s]


def test_zero_and_missing_differ(tmp_path):
    rows = away(
        stored(tmp_path, [*cars([10, 20]), CoverageInterval(0, 1800), CoverageInterval(2700, 3150)])
    )
    assert [(row["start"][11:], row[COUNT], row["coverage"]) for row in rows] == [
        ("07:00:00+01:00", "2", "1.0"),
        ("07:15:00+01:00", "0", "1.0"),
        ("07:30:00+01:00", "", "0.0"),
        ("07:45:00+01:00", "0", "0.5"),
    ]
    assert {row[key] for row in rows for key in ("light", "heavy", "mean_km_h", "p85_km_h")} == {""}


def test_the_day_that_the_clocks_go_back_has_25_hours(tmp_path):
    events = [*cars(range(30, 25 * 3600, 3600)), CoverageInterval(0, 25 * 3600)]
    stored(tmp_path, events, "2026-10-24T23:00Z")
    assert [(row[COUNT], row["coverage"]) for row in away(tmp_path, "--by", "day")] == [
        ("25", "1.0")
    ]
    hours = away(tmp_path, "--by", "hour")
    assert [row[COUNT] for row in hours] == ["1"] * 25
    assert [row["start"][11:] for row in hours[1:3]] == ["01:00:00+01:00", "01:00:00+00:00"]


def test_hours_follow_a_zone_that_is_45_minutes_out(tmp_path):
    stored(tmp_path, [*cars([800, 1000, 1100]), CoverageInterval(0, 1800)])
    rows = away(tmp_path, "--by", "hour", "--time-zone", "asia/kathmandu")
    assert [(row["start"][11:16], row[COUNT]) for row in rows] == [("11:00", "1"), ("12:00", "2")]


def test_the_peak_hour_may_start_at_any_quarter(tmp_path):
    stored(tmp_path, [*cars([100, 1000, 1001, 4000, 4001, 6000]), CoverageInterval(0, 7200)])
    assert [(row["start"][11:16], row[COUNT]) for row in away(tmp_path, "--by", "peak")] == [
        ("07:15", "4")
    ]


def test_speeds_and_sizes_agree_with_numpy(tmp_path):
    speeds = np.random.default_rng(0).integers(200, 1200, (3, 57)) / 10
    events = [
        Crossing(900 * quarter + n, "main", "away", n, speed / 3.6, n < 7)
        for quarter, row in enumerate(speeds.tolist())
        for n, speed in enumerate(row)
    ]
    stored(tmp_path, [*events, *cars([500]), CoverageInterval(0, 2700)])
    rows = away(tmp_path) + away(tmp_path, "--by", "total")
    for row, own in zip(rows, [*speeds, speeds.ravel()], strict=True):
        assert float(row["mean_km_h"]) == pytest.approx(own.mean(), abs=0.051)
        assert float(row["p85_km_h"]) == np.quantile(own, 0.85, method="inverted_cdf")
    assert [rows[0][key] for key in (COUNT, "light", "heavy")] == ["58", "50", "7"]


def test_decades_between_two_clocks_are_left_out_and_days_can_be_chosen(tmp_path):
    stored(tmp_path, [*cars([5]), CoverageInterval(0, 60)], "1970-01-01T00:00Z")
    stored(tmp_path, [*cars([5, 6]), CoverageInterval(0, 60)])
    assert [row[COUNT] for row in away(tmp_path, "--by", "day")] == ["1", "2"]
    assert [row[COUNT] for row in away(tmp_path, "--from", "2026-06-01", "--to", "2026-06-01")] == [
        "2"
    ]


def test_a_line_s_name_stays_text_and_the_page_stands_alone(tmp_path):
    name = '=1+1,"<script>'
    stored(tmp_path, [*cars([5], name), CoverageInterval(0, 2 * 86_400)], line=name)
    assert away(tmp_path)[0]["line"] == f"'{name}"
    report(tmp_path, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert page.count("<svg") == 3
    assert "four or more wheels" in page
    assert not any(outside in page for outside in ("<script", "src=", 'href="http', "url(http"))


def test_mistakes_are_named(tmp_path):
    assert "no counts are stored" in report(tmp_path).stderr
    assert "no records yet" in report(stored(tmp_path, [])).stderr
    stored(tmp_path, [CoverageInterval(0, 60)])
    assert "No time zone" in report(tmp_path, "--time-zone", "../Mars").stderr
    assert "Swap them" in report(tmp_path, "--from", "2026-06-02", "--to", "2026-06-01").stderr
    assert "one file" in report(tmp_path, "--csv", tmp_path / "a", "--html", tmp_path / "a").stderr
    assert "would overwrite" in report(tmp_path, "--csv", tmp_path / "counts.sqlite").stderr
    (tmp_path / "counts.sqlite").write_text("some other file, long enough to have a header" * 9)
    assert "not a database" in report(tmp_path).stderr


def test_several_sites_keep_their_own_counts_and_their_own_missing_time(tmp_path):
    north, south, far = (tmp_path / name for name in ("north", "=south", "far"))
    for folder in (north, south, far):
        folder.mkdir()
    stored(north, [CoverageInterval(0, 3600), *cars([10, 20])])
    stored(south, [CoverageInterval(0, 3600), *cars([30])], start="2026-06-02T06:00Z")
    stored(far, [CoverageInterval(0, 3600)], zone="Asia/Tokyo")
    rows = away(north, south, "--by", "day")
    assert [(r["start"][8:10], r["line"], r["vehicles_4_or_more_wheels"]) for r in rows] == [
        ("01", "'=south/main", ""),
        ("01", "north/main", "2"),
        ("02", "'=south/main", "1"),
        ("02", "north/main", ""),
    ]
    assert report(north, south, "--html", tmp_path / "all.html").exit_code == 0
    assert (tmp_path / "all.html").read_text().count("<b>100.0%</b>") == 2  # each on its own day
    assert "left out: north" in report(north, south, "--from", "2026-06-02").stderr
    assert "Give --time-zone" in report(north, far).stderr
    assert "given twice" in report(north, north).stderr
