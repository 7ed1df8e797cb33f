"""Each folder in `releases/` holds what that release wrote, and every value in it must come back.

`settings.toml` has every setting that it had, nearly all off their defaults. `report.csv` is its
own report of `counts.sqlite`.
"""

import csv
import json
import lzma
import shutil
import tomllib
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from mcap.reader import make_reader

from haarrier.camera.stereo import calibration
from haarrier.cli.main import main
from haarrier.follow.records.mcap_file import TOPICS, RecordReader
from haarrier.traffic.drawn_site import first_drawing
from haarrier.traffic.settings import TrafficSettings


@pytest.fixture(params=["0.1.0", "0.2.0"])
def stored(request, tmp_path):
    return shutil.copytree(Path(__file__).with_name("releases") / request.param, tmp_path / "old")


def printed(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def assert_holds(new, old):
    """A later release may add fields."""
    assert old
    for name, value in old.items():
        if value and isinstance(value, dict):
            assert_holds(new[name], value)
        else:
            assert new[name] == value, name


def as_json(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("name", ["settings.toml", "parameters.toml", "pi3.toml"])
def test_settings(stored, tmp_path, name):
    old = tomllib.loads((stored / name).read_text("utf-8"))
    old.pop("when", None)  # those tables are checked as the file is read
    if name == "pi3.toml":
        old = {"board": old["board"]}
    new = printed("settings", "--profile", stored / name, "--state-dir", tmp_path)
    assert_holds(tomllib.loads(new), old)


def test_drawn_lines(stored):
    old = json.loads((stored / "drawn.json").read_bytes())
    new = as_json(first_drawing(stored, TrafficSettings()))
    assert_holds(new | {"drawn": new["layout"], "over": old["over"]}, old)


def test_a_stereo_calibration(stored):
    path = stored / "stereo.json"
    assert_holds(as_json(calibration.read(path)), json.loads(path.read_bytes()))


def test_counts(stored):
    old = csv.DictReader((stored / "report.csv").read_text("utf-8-sig").splitlines())
    new = list(csv.DictReader(printed("report", stored / "counts.sqlite").splitlines()))
    assert sum(int(row["vehicles_4_or_more_wheels"]) for row in new) == 9
    for new_row, old_row in zip(new, old, strict=True):
        assert_holds(new_row, old_row)


def test_a_flight_record(stored):
    path = stored / "flight.mcap"
    path.write_bytes(lzma.decompress((stored / "flight.mcap.xz").read_bytes()))
    record, new, old = RecordReader(path), defaultdict(list), defaultdict(list)
    for entry in record.entries():
        new[TOPICS[type(entry)]].append(as_json(entry))
    with path.open("rb") as file:
        for _, channel, message in make_reader(file).iter_messages():
            old[channel.topic].append(json.loads(message.data))
    assert record.whole and len(old) == 5
    for topic, messages in old.items():
        for entry, message in zip(new[topic], messages, strict=True):
            assert_holds(entry, message)
