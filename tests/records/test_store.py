import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.crossing import Crossing, Watch
from haarrier.records.clock import Reading
from haarrier.records.store import Store, StoreError

LINES = {"main": (0, 100, 300, 100)}
NOW_S = 1_780_272_000


@pytest.fixture
def path(tmp_path):
    return tmp_path / "counts.sqlite"


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def times(path):
    return [at_s - NOW_S for (at_s,) in query(path, "SELECT unix_s FROM vehicles ORDER BY 1")]


def commit(path, run, up_s, clock_s, synchronised=False):
    """A new recorder stores one crossing, made just now."""
    with closing(Store(path, LINES)) as store:
        events = [Crossing(up_s, "main", "away"), Watch(up_s - 1, up_s)]
        store.commit(events, Reading(run, up_s, NOW_S + clock_s, synchronised))


@settings(max_examples=15)
@given(st.lists(st.integers(-(10**8), 10**8).filter(lambda s: abs(s) > 2), max_size=4))
def test_setting_the_clock_puts_the_whole_run_right(tmp_path_factory, errors_s):
    path = tmp_path_factory.mktemp("steps") / "counts.sqlite"
    for up_s, error_s in enumerate([*errors_s, 0], 1):
        commit(path, "boot", up_s, up_s + error_s)
    assert times(path) == list(range(1, len(errors_s) + 2))


def test_a_step_after_the_network_gave_the_time_moves_nothing(path):
    commit(path, "boot", 10, 10, synchronised=True)
    commit(path, "boot", 20, 20 + 3600)
    assert times(path) == [10, 20]


def test_a_boot_with_the_clock_behind_follows_the_last_until_it_is_set(path):
    commit(path, "first", 5000, 5000)
    commit(path, "second", 30, 2000)
    assert times(path) == [5000, 5030]
    commit(path, "second", 40, 9040)
    assert times(path) == [5000, 9030, 9040]


def test_events_stored_twice_are_there_once_and_watches_join(path):
    events = [
        Crossing(1, "main", "away", 1),
        Crossing(1, "main", "away", 2),
        Watch(0, 1),
        Watch(1, 2),
        Watch(5, 6),
    ]
    with closing(Store(path, LINES)) as store:
        for _ in range(2):
            store.commit(events, Reading("boot", 0, NOW_S))
    assert times(path) == [1, 1]
    assert query(path, "SELECT start_s, end_s FROM watches") == [(0, 2), (5, 6)]


def test_a_kill_in_the_middle_of_a_commit_keeps_the_earlier_ones(path):
    commit(path, "boot", 10, 10)
    script = f"""
import os, pathlib
from haarrier.records.store import *
def events():
    yield from (Crossing(20 + n, "main", "away") for n in range(100_000))  # spills to the file
    os.kill(os.getpid(), 9)
Store(pathlib.Path({str(path)!r}), {LINES}).commit(events(), Reading("boot", 0, {NOW_S + 999}))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    commit(path, "boot", 11, 11)
    assert times(path) == [10, 11]


@pytest.mark.parametrize(
    ("sql", "why"),
    [("PRAGMA user_version = 99", "version 99"), ("PRAGMA application_id = 0", "no counts")],
)
def test_another_schema_is_refused_untouched(path, sql, why):
    commit(path, "boot", 10, 10)
    query(path, sql)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=why):
        Store(path, LINES)
    assert path.read_bytes() == before
