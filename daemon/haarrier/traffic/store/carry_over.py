"""Carries a review's corrections into a new count of the same videos."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from haarrier.core.box import Box
from haarrier.traffic.lines import same_place
from haarrier.traffic.store.database import connect, explained
from haarrier.traffic.store.line_table import stored_lines
from haarrier.traffic.store.review import Key, set_class, set_deleted

SAME_S = 0.5  # two counts time one crossing this near, when other lines change what they look at
SAME_IOU = 0.5
ADDED_S = 2.0  # a crossing is added at a moment chosen by eye

_CORRECTIONS = """
SELECT run, time_s, line, k.added, coalesce(k.away, c.away), k.class, k.deleted, x, y, w, h
FROM corrections AS k LEFT JOIN crossings AS c USING (run, time_s, line, track)
"""
_NEAR = """
SELECT run, time_s, line, track, x, y, w, h FROM crossings
WHERE run = ?1 AND time_s BETWEEN ?2 - ?5 AND ?2 + ?5 AND line = ?3 AND away = ?4
"""
_ADD = """
INSERT INTO corrections SELECT id, ?2, ?3, ?4, ?5, ?6, 1, ?7, video, max(?2, 0) FROM runs
WHERE id = ?1
"""


def carry_over(former: Path, new: Path) -> tuple[int, int]:
    """Returns how many corrections were carried, and how many there were.

    One is carried if its line has not moved, and the new count has the same road user there. An
    added crossing is carried unless the new count has found one more at about that moment.
    """
    with closing(connect(former)) as before, explained(former):
        corrections = before.execute(f"{_CORRECTIONS} ORDER BY k.deleted").fetchall()
        with closing(connect(new, write=True)) as after, explained(new), after:
            runs, lines = _same_runs(before, after), _same_lines(before, after)
            carried = 0
            for run, time_s, line, added, away, label, deleted, *box in corrections:
                if run not in runs or line not in lines:
                    continue
                there = runs[run], time_s, lines[line]
                if added:
                    had = before.execute(_NEAR, (run, time_s, line, away, ADDED_S)).fetchall()
                    if len(after.execute(_NEAR, (*there, away, ADDED_S)).fetchall()) <= len(had):
                        carried += 1
                        after.execute(_ADD, (*there, -carried, label, deleted, away))
                elif key := _same_crossing(box, after.execute(_NEAR, (*there, away, SAME_S))):
                    carried += 1
                    if label is not None:
                        set_class(after, key, label)
                    if deleted:
                        set_deleted(after, key)
    return carried, len(corrections)


def _same_runs(before: sqlite3.Connection, after: sqlite3.Connection) -> dict[int, int]:
    """A run's name ends with its video's checksum, whatever start it was given."""
    old, new = (
        {name.rpartition("#")[2]: run for name, run in each.execute("SELECT name, id FROM runs")}
        for each in (before, after)
    )
    return {run: new[video] for video, run in old.items() if video in new}


def _same_lines(before: sqlite3.Connection, after: sqlite3.Connection) -> dict[int, int]:
    lines = stored_lines(after)
    return {
        old.id: new.id
        for old in stored_lines(before)
        for new in lines
        if old.name == new.name and same_place(old.ends, new.ends)
    }


def _same_crossing(box: list[Any], near: sqlite3.Cursor) -> Key | None:
    if None in box:
        return None
    overlaps = [(Box(*box).iou(Box(*row[4:])), row[:4]) for row in near if None not in row]
    iou, key = max(overlaps, default=(0, None))
    return key if iou >= SAME_IOU else None
