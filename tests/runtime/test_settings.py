import math
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.mavlink.protocol import COMPONENT, mav
from haarrier.runtime.parameters import PARAMETERS, ParameterServer, save
from haarrier.runtime.reference import as_markdown, as_toml
from haarrier.runtime.settings import (
    MODES,
    Settings,
    SettingsError,
    declarations,
    load,
    parse_assignment,
    profile_names,
)


@pytest.fixture
def from_file(tmp_path):
    def read(content, **values):
        (tmp_path / "my.toml").write_bytes(content)
        return load("desktop", [tmp_path / "my.toml"], values)

    return read


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("profile", profile_names())
def test_every_profile_loads_and_prints_as_a_file_that_loads_the_same(profile, mode, from_file):
    settings = load(profile, values={"mode": mode, "traffic.lines": {'a "b".c': (1, 2, 3, 4)}})
    assert from_file(as_toml(settings).encode()) == settings


def test_the_command_line_wins_over_the_file_and_the_file_over_the_profile(from_file):
    text = b"[camera]\ntilt_deg = 20\nfps = 10\n[when.traffic.camera]\nwidth = 640"
    camera = from_file(text, **{"camera.fps": 15}).camera
    assert (camera.tilt_deg, camera.fps, camera.width) == (20, 15, 1280)
    assert from_file(text, mode="traffic").camera.width == 640


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf[follow]\r\n\r\nstandoff_m = 8\r\n",
        b"[Follow]\nSTANDOFF_M = 8.0",
        b'follow.standoff_m = "8"',
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(content, from_file):
    assert from_file(content).follow.standoff_m == 8


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"[follow]\nstandof_m = 8", "standof_m. Did you mean follow.standoff_m"),
        (b"[folow]\nstandoff_m = 8", "Did you mean follow.standoff_m"),
        (b"standoff_m = 8", "Did you mean follow.standoff_m"),
        (b"follow = 8", "follow is a table"),
        (b"[follow]\nstandoff_m = 1", "follow.standoff_m cannot be 1. Expected float >= 3"),
        (b"[follow]\nstandoff_m = nan", "cannot be nan"),
        (b"[follow]\nstandoff_m = 6,5", "not TOML.*line 2"),
        (b"[follow]\nstandoff_m = 7\nStandoff_M = 8", "given twice"),
        (b'[follow]\ncontroller = "pid"', "Choose from smooth, zones"),
        (b"[safety]\nfloor_m = 40", "between floor_m and ceiling_m"),
        (b"[when.night.camera]\nfps = 5", "follow or traffic"),
        ("[follow]".encode("utf-16"), "Save it again as UTF-8"),
        (b"#" * 2**21, "over 1 MiB"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_mistake_is_named_with_its_remedy(content, words, from_file):
    with pytest.raises(SettingsError, match=words):
        from_file(content)


@given(st.sampled_from([d.name for d in declarations()]) | st.text(max_size=9), st.text(max_size=9))
def test_any_assignment_gives_settings_or_a_settings_error(name, value):
    try:
        assert isinstance(
            load("desktop", values=dict([parse_assignment(f"{name}={value}")])), Settings
        )
    except SettingsError as error:
        assert str(error)


def test_text_at_the_shell_stays_text():
    assert parse_assignment("camera.source=0") == ("camera.source", "0")
    assert parse_assignment("camera.loop = true") == ("camera.loop", True)


def test_the_reference_page_is_current():
    """After changing a setting, run `python tools/write_reference.py`."""
    assert as_markdown() in (Path(__file__).parents[2] / "docs/settings.md").read_text()


def ask_to_set(server, name, value, engaged=False):
    asked = mav.MAVLink_param_set_message(1, COMPONENT, name.encode(), value, 9)
    return server.answer(asked, engaged=engaged)[0].param_value


def test_a_ground_station_lists_and_reads_the_parameters():
    server = ParameterServer(Settings(), {})
    listed = server.answer(mav.MAVLink_param_request_list_message(1, 0), engaged=False)
    assert [(m.param_id, m.param_index) for m in listed] == [
        (n, i) for i, n in enumerate(PARAMETERS)
    ]
    assert all(re.fullmatch(r"[A-Z_\d]{1,16}", name) for name in PARAMETERS)
    by_index = mav.MAVLink_param_request_read_message(1, COMPONENT, b"", 0)
    assert server.answer(by_index, engaged=False)[0].param_value == 6


def test_a_parameter_changes_only_within_its_range_and_a_limit_not_in_flight():
    server = ParameterServer(Settings(), {})
    assert ask_to_set(server, "HR_STANDOFF_M", 8.100000381, engaged=True) == 8.1
    assert [ask_to_set(server, "HR_STANDOFF_M", v) for v in (0, math.nan, math.inf)] == [8.1] * 3
    assert ask_to_set(server, "HR_LEASH_M", 500, engaged=True) == 100
    assert ask_to_set(server, "HR_FLOOR_M", 50) == 2.5
    assert ask_to_set(server, "HR_BATT_PCT", 30) == 30


def test_saved_parameters_add_up_and_load_as_settings(tmp_path):
    path = tmp_path / "parameters.toml"
    save(path, {"follow.standoff_m": 8.0})
    save(path, {"safety.battery_low_percent": 30.0})
    settings = load("desktop", [path])
    assert (settings.follow.standoff_m, settings.safety.battery_low_percent) == (8, 30)
