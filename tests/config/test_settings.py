import math
import re

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.config.reference import as_toml
from haarrier.config.settings import (
    MODES,
    Settings,
    SettingsError,
    declared,
    load,
    parse_assignment,
    profile_names,
)
from haarrier.mavlink.protocol import COMPONENT, mav
from haarrier.workers.parameters import PARAMETERS, ParameterServer, save
from tools import write_reference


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


@pytest.mark.parametrize(
    ("values", "gap_m"),
    [
        ({"traffic.lines": {"x": (0, 10, 99, 10), "y": (0, 90, 99, 90)}}, 0),
        ({"traffic.lines.b": (0, 90, 99, 90)}, 0),
        ({"traffic.lines.b": (0, 90, 99, 90), "traffic.line_gap_m": 30}, 30),
        ({"traffic.lines.c": (0, 90, 99, 90)}, 12),
    ],
)
def test_a_gap_stays_only_with_the_lines_that_it_was_measured_between(values, gap_m, from_file):
    text = b"[traffic]\nline_gap_m = 12\nlines = {a = [0, 10, 99, 10], b = [0, 50, 99, 50]}"
    assert from_file(text, **values).traffic.line_gap_m == gap_m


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
        b"# From an old Mac\r[follow]\rstandoff_m = 8",
        b'MODE = "Traffic"\nwhen.follow.follow.standoff_m = 4\nWhen.TRAFFIC.follow.standoff_m = 8',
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
        (b"[follow]\nstandoff_m = 1", "follow.standoff_m cannot be 1. Give a number.* 3 to 30"),
        (b"[follow]\nstandoff_m = nan", "cannot be nan"),
        (b"[follow]\nstandoff_m = 6,5", "not TOML.*line 2.*decimal point"),
        (b'[follow]\nstandoff_m = "1,500"', "no unit or comma"),
        (b"[follow]\nstandoff_m = 8m", "no unit"),
        (b"[follow]\ncontroller = zones", 'in "quotes"'),
        ("[follow]\ncontroller = \u201czones\u201d".encode(), "curly quotes"),
        ("[follow]\nstandoff_m =\xa08".encode(), "not the plain one"),
        (b"[camera]\nloop = True", "small letters"),
        (b'[camera]\nsource = "C:\\Users\\a.mp4"', "single quotes"),
        (b'[camera]\nsource = "C:\\new\\take.mp4"', "single quotes"),
        (b"[camera]\nfps = 5\n[camera]\nwidth = 640", "join the two"),
        (b"[follow]\nstandoff_m = 7\n[Follow]\nstandoff_m = 8", "given twice"),
        (b"[when.follow.camera]\nfps = 7\n[When.Follow.camera]\nfps = 8", "given twice"),
        (b"[when.traffic.camera]\nfsp = 5", "Did you mean camera.fps"),
        (b'[when.follow]\nmode = "traffic"', "when.MODE.TABLE"),
        (b"[traffic.lines]\na = [0, nan, 5, inf]", "finite"),
        (b"[record]\nmax_mb = " + b"9" * 5000, "not TOML"),
        (b"a." * 2**18 + b"a = 1", "too many dots"),
        (b"a = " + b"[" * 2**18, "not TOML"),
        (b"[follow]\nstandoff_m = 7\nStandoff_M = 8", "given twice"),
        (b'[follow]\ncontroller = "pid"', "Choose from smooth, zones"),
        (b"[safety]\nfloor_m = 40", "between floor_m and ceiling_m"),
        (b"[when.night.camera]\nfps = 5", "follow or traffic"),
        ("[follow]".encode("utf-16"), "Save it again as UTF-8"),
        (b"#" * 2**21, "limit of 1,048,576 bytes"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_mistake_is_named_with_its_remedy(content, words, from_file):
    with pytest.raises(SettingsError, match=words):
        from_file(content)


_ODD = st.sampled_from([*"\"'[]{},=.\\~\n\0\udcff", "nan", "inf", "1e999", "true", "a=", "9" * 30])
_TYPED = st.lists(_ODD | st.text(max_size=3) | st.integers(0, 99).map(str), max_size=6).map("".join)
_NAMES = st.sampled_from([*declared(), "traffic.lines.a", "when", "camera"]) | _TYPED


def assert_usable(settings, from_file):
    """Workers get it as JSON, and `haarrier settings` prints it."""
    assert msgspec.json.decode(msgspec.json.encode(settings), type=Settings) == settings
    assert from_file(as_toml(settings).encode()) == settings


@given(_NAMES, _TYPED)
def test_any_assignment_gives_usable_settings_or_a_settings_error(from_file, name, value):
    try:
        settings = load("desktop", values=dict([parse_assignment(f"{name}={value}")]))
    except SettingsError:
        return
    assert_usable(settings, from_file)


@given(st.lists(st.tuples(st.sampled_from(["{} = {}", "[{}]#{}"]), _NAMES, _TYPED), max_size=3))
def test_any_file_gives_usable_settings_or_a_settings_error(from_file, lines):
    text = "\n".join(form.format(name, value) for form, name, value in lines)
    try:
        settings = from_file(text.encode(errors="surrogateescape"))
    except SettingsError:
        return
    assert_usable(settings, from_file)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("camera.source=0", "0"),
        ("camera.source=~/a, b.mp4", "/home/pilot/a, b.mp4"),
        ("fleet.site=\u201cnorth\u201d", "north"),
        ("Camera.Loop = true", True),
        ("camera.loop=Yes", True),
        ("follow.controller=ZONES", "zones"),
        ("safety.stale_s=.5", 0.5),
        ("board.detect_cores=1,2", (1, 2)),
        ("board.detect_cores=1", (1,)),
        ("board.detect_cores=", ()),
        ("vision.inner_cascades=[eye, smile]", ("eye", "smile")),
    ],
)
def test_a_value_is_understood_as_people_type_it_at_a_shell(typed, value, monkeypatch):
    monkeypatch.setenv("HOME", "/home/pilot")
    name, given = parse_assignment(typed)
    assert Settings().changed({name: given}, "").value_of(name) == value


def test_a_line_that_is_named_alone_joins_the_others(from_file):
    settings = from_file(b"traffic.lines.a = [1, 2, 3, 4]", **{"traffic.lines.B": "5,6,7,8"})
    assert settings.traffic.lines == {"a": (1, 2, 3, 4), "B": (5, 6, 7, 8)}


def test_the_reference_page_is_current():
    """After changing a setting, run `python tools/write_reference.py`."""
    assert write_reference.table() in write_reference.PAGE.read_text()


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


def test_a_choice_is_a_parameter_by_its_number():
    server = ParameterServer(Settings(), {})
    assert ask_to_set(server, "HR_SHOT", 3, engaged=True) == 3
    assert [ask_to_set(server, "HR_SHOT", value) for value in (-1, 1.5, 99)] == [3] * 3
    assert server.changes == server.to_save == {"follow.shot": "orbit"}


def test_the_parameters_are_announced_in_turn():
    server = ParameterServer(Settings(), {})
    announced = [value.param_index for s in range(12) for value in server.announce(s)]
    assert announced == [0, 1, 2]


def test_a_pace_sets_the_limits_together_and_a_stated_value_wins():
    assert load("desktop", values={"follow.pace": "walk"}) == load("desktop")
    run = load("desktop", values={"follow.pace": "run", "safety.leash_m": 80})
    assert (run.follow.standoff_m, run.safety.max_speed_m_s, run.safety.leash_m) == (12, 6.5, 80)
    cycle = run.changed({"follow.pace": "cycle"}, "test")
    assert (cycle.follow.standoff_m, cycle.safety.floor_m, cycle.safety.leash_m) == (16, 4.5, 80)
    assert cycle.changed({"follow.pace": "walk", "safety.leash_m": 100}, "test") == load("desktop")


def test_saved_parameters_add_up_and_load_as_settings(tmp_path):
    path = tmp_path / "parameters.toml"
    save(path, {"follow.standoff_m": 8.0})
    save(path, {"safety.battery_low_percent": 30.0})
    settings = load("desktop", [path])
    assert (settings.follow.standoff_m, settings.safety.battery_low_percent) == (8, 30)


def test_what_a_pace_sets_is_saved_for_that_pace_alone(tmp_path):
    path = tmp_path / "parameters.toml"
    save(path, {"safety.floor_m": 2.0, "safety.battery_low_percent": 30.0}, "walk")
    save(path, {"safety.max_speed_m_s": 12.0}, "cycle")
    walk, cycle = (load("desktop", [path], {"follow.pace": p}).safety for p in ("walk", "cycle"))
    assert (walk.floor_m, walk.max_speed_m_s, walk.battery_low_percent) == (2, 3, 30)
    assert (cycle.floor_m, cycle.max_speed_m_s, cycle.battery_low_percent) == (4.5, 12, 30)
    path.write_text("when.run.follow.pace = 'cycle'")
    with pytest.raises(SettingsError, match=r"when\.PACE"):
        load("desktop", [path])
