"""Every option of every command refuses a wrong value by name, while the line is being parsed."""

import itertools
from datetime import UTC, datetime
from pathlib import Path

import click
import numpy as np
import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.cli.paths import CASCADE, MODEL, PROFILE, InputPath, OutputPath
from haarrier.traffic.batch.start_times import given_start
from tests.clips import encoded

BLANK = "", " "
NO_NUMBERS = "nan", "inf", "-inf", "1e999", "-7777", "1,2,3", "nan,nan,nan,nan", "word"
# Any word could be one of these, so only what uses it can refuse it.
FREE_TEXT = {"--site", "--class", "--camera", "--mavlink", "--station"}
EMPTY_MEANS_NONE = {"--site", "--mavlink", "--dashboard", "--cascade"}
WRONG = {
    "--site": ["x" * 201, "a\nb"],
    "--camera": ["a\nb"],
    "--mavlink": ["udp:14550", "tcp:127.0.0.1:99999", "/dev/ttyS0,fast", "/dev/ttyS0,0"],
    "--station": ["udp:14550"],
    "--line": ["a=1,2,3", "-1,2,3,4", "5,5,5,5"],
    "--box": ["1,2,0,4", "1,2,3,-4"],
    "--wind": ["-1,0", "99,0"],
    "--set": [
        "follow.standoff_m=nan",
        "follow.standoff_m=-1",
        "nonesuch=1",
        "=1",
        "link.url=udp:1",
        "traffic.time_zone=Mars",
        "dashboard.address=word",
    ],
    "--html": ["survey.pdf"],
    "--xlsx": ["survey.xls"],
    "--fps": ["0", "1/0"],
    "--start": ["5/4/2026 7:00", "1900-01-01"],
    "--size": ["0x0", "999x24"],
    "--shape": ["0x5"],
    "--jobs": ["99999"],
    "--threads": ["0", "99999"],
    "--dashboard": ["127.0.0.1:99999"],
}


def commands(group=main, words=()):
    ctx = click.Context(group)
    for name in group.list_commands(ctx):
        if isinstance(command := group.get_command(ctx, name), click.Group):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


COMMANDS = dict(commands())
OPTIONS = {
    f"{name} {option.opts[0]}": (command, option)
    for name, command in COMMANDS.items()
    for option in command.params
    if isinstance(option, click.Option) and option.expose_value and not option.is_flag
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()


def refused(command, *arguments):
    """The parameter that is blamed. No argument is given, so it is named before a missing one."""
    try:
        command.make_context("haarrier", list(arguments))
    except click.MissingParameter:
        return None
    except click.BadParameter as error:
        assert "\n" not in error.format_message()
        return error.param
    return None


def wrong_values(option):
    flag = option.opts[0]
    values = [*BLANK[flag in EMPTY_MEANS_NONE :], *WRONG.get(flag, ())]
    if isinstance(option.type, OutputPath):
        return [*values, "file/under.png", "/proc/new.png", "x" * 300 + ".png"]
    if isinstance(option.type, InputPath):
        return [*values, "nonesuch" if option.type.exists else "file"]
    return values if flag in FREE_TEXT else [*values, *NO_NUMBERS]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_wrong_value_is_refused_under_its_options_name(name):
    for command, option in OPTIONS.values():
        if command is COMMANDS[name]:
            for value in wrong_values(option):
                given = [value] if option.nargs == 1 else ["ANGLE_MAX", value]
                if given != ["ANGLE_MAX", "-7777"]:
                    assert refused(command, option.opts[0], *given) is option, (option, value)
    assert [path.name for path in Path().iterdir()] == ["file"]


def test_the_walk_reaches_options_of_each_kind():
    assert {"count --line", "samples vec --out", "run --set", "train -w"} <= OPTIONS.keys()


def test_no_output_may_be_another_file_of_its_command():
    pairs = 0
    for command, output in OPTIONS.values():
        if not (isinstance(output.type, OutputPath) and output.type.file_okay):
            continue
        for other, suffix in itertools.product(command.params, (".png", ".mp4", ".xml")):
            kind, name = other.type, f"same{suffix}"
            is_file = kind in (CASCADE, MODEL, PROFILE) or (
                isinstance(kind, InputPath) and kind.file_okay
            )
            if other is output or not is_file:
                continue
            Path(name).write_text("kept")
            first = [output.opts[0], f"./{name}"]
            second = [other.opts[0], name] if isinstance(other, click.Option) else [name]
            if other.name == "right" and isinstance(other, click.Argument):
                second = ["file", name]
            for arguments in ([*first, *second], [*second, *first]):
                blamed = refused(command, *arguments)
                assert blamed and isinstance(blamed.type, OutputPath), (command, arguments)
            pairs += 1
    assert pairs > 100


def said(*arguments):
    result = CliRunner().invoke(main, list(arguments))
    assert isinstance(result.exception, SystemExit)
    return result.stderr.splitlines()[-1]


def test_a_start_may_have_an_hour_of_one_digit():
    assert "no such file" in said("count", "x.mp4", "--start", "2026-05-04 7:00")
    assert given_start("2026-05-04 7:00", UTC) == datetime(2026, 5, 4, 7, tzinfo=UTC)


def test_an_option_that_would_do_nothing_is_named():
    assert "--site goes with --store" in said("count", "x.mp4", "--site", "High Street")


def test_a_wrong_line_is_named_before_a_missing_video():
    assert "'--line': '1,2,3' is not 4 numbers" in said("count", "x.mp4", "--line", "1,2,3")


@pytest.mark.parametrize(
    "arguments",
    [
        "settings --config junk.toml",
        "settings --profile junk.toml",
        "survey a.mp4 --config junk.toml",
        "detect a.mp4 --cascade junk.toml",
        "detect a.mp4 --model junk.toml",
        "detect a.mp4 --model hf:nothing",
        "track a.mp4 --right junk.toml",
        "track a.mp4 --annotate seen.mp4 --box 500,500,20,20",
        "samples harvest a.mp4 --out crops --box 500,500,20,20",
        "count a.mp4 --line 0,50%,100%,50% --start 2026-05-04T07:00Z --store junk.toml",
        "train --positives . --negatives . --hit-rate 0.6 --false-alarm 0.7",
    ],
)
def test_a_mistake_that_shows_only_in_use_is_put_down_to_its_option(arguments):
    encoded(Path("a.mp4"), [np.full((96, 128, 3), 99, np.uint8)] * 3)
    Path("junk.toml").write_text("what is this\n" * 99)
    assert said(*arguments.split()).startswith(f"Error: {arguments.split()[-2]}: ")
    assert {path.name for path in Path().iterdir()} == {"a.mp4", "file", "junk.toml"}
