"""Lists stored crossings and corrects them. What was detected is never changed."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, tzinfo
from itertools import product
from pathlib import Path
from typing import Any, Literal

import msgspec

from haarrier.core.box import Box
from haarrier.core.traffic_messages import AWAY, DIRECTIONS, LONGEST_PASSAGE_S, TOWARD
from haarrier.traffic.store.database import END_S, StoreError, connect, explained, time_zone
from haarrier.traffic.store.schema import KEY, STORED_CLASSES, crossing_id
from haarrier.traffic.store.site import checked, site_details

MAX_PAGE = 1000
STREAMED_ROWS = 5000  # the recorder can write between two reads of this many
Key = tuple[int, float, int, int]
_Ranked = tuple[float, float, int, float, int, int]

_KEYED = f"({KEY}) = (?, ?, ?, ?)"
_ITEMS = f"""
SELECT {KEY}, time_s + offset_s AS unix_s, lines.name, away, class, detected, deleted, corrected,
    doubt, speed_m_s, heavy, untimed, (SELECT path FROM videos WHERE videos.id = reviewed.video),
    frame, video_time_s,
    EXISTS (SELECT * FROM thumbnails AS t WHERE (t.run, t.time_s, t.line, t.track)
        = (reviewed.run, reviewed.time_s, reviewed.line, reviewed.track)), x, y, w, h
FROM reviewed JOIN runs ON run = runs.id JOIN lines ON line = lines.id
"""
_CHOSEN = """
FROM reviewed WHERE run = :run AND time_s >= :from_s - :offset_s AND time_s < :to_s - :offset_s
    AND (:line IS NULL OR line = (SELECT id FROM lines WHERE name = :line))
    AND (:class IS NULL OR coalesce(detected, class) = :class)
"""
# A batch is bounded by time. With a LIMIT, SQLite would sort all the rest of the view for each.
_BATCH_END = """
SELECT time_s FROM crossings WHERE run = ? AND time_s > ? ORDER BY time_s LIMIT 1 OFFSET ?
"""
_BATCH = f"""{_ITEMS}
WHERE run = ? AND time_s >= ? AND time_s < ? AND NOT deleted ORDER BY time_s, line, track
"""
_ORDERS = {"doubt": "-doubt", "time": "0"}  # and then by time
_SAME_ROAD_USER = f"""
run = :run AND track = :track AND NOT deleted AND (track != 0 OR (time_s, line) = (:time_s, :line))
    AND time_s BETWEEN :time_s - {LONGEST_PASSAGE_S} AND :time_s + {LONGEST_PASSAGE_S}
"""


class ReviewError(StoreError):
    """A crossing that is not there, or a correction that cannot be made."""


class ReviewItem(msgspec.Struct, frozen=True):
    """A stored crossing, with its correction."""

    id: str
    time: str
    """ISO 8601, in the site's zone."""
    unix_s: float
    line: str
    direction: str
    track: int
    label: str
    detected: str | None
    """Its class before any correction. None if it was added."""
    deleted: bool
    reviewed: bool
    doubt: float
    speed_m_s: float | None
    heavy: bool | None
    untimed: str
    box: Box | None
    file: str
    frame: int | None
    file_time_s: float | None
    has_thumbnail: bool


class ReviewPage(msgspec.Struct, frozen=True):
    """Some of the crossings that were asked for; how many there are, and how many reviewed."""

    total: int
    corrected: int
    items: list[ReviewItem]


class Review:
    """A file's crossings and corrections. Each call opens it, so any thread may make one."""

    def __init__(self, path: Path, zone: str = "") -> None:
        self._path, self._zone = path, zone

    def lines(self) -> list[str]:
        with self._opened() as database:
            return [name for (name,) in database.execute("SELECT name FROM lines ORDER BY id")]

    def files(self) -> list[tuple[str, float, float]]:
        """Each stored video's path, start as Unix time, and length as far as it was watched."""
        with self._opened() as database:
            return database.execute(
                "SELECT path, offset_s, max(end_s) FROM runs JOIN videos ON video = videos.id "
                "JOIN watches ON run = runs.id GROUP BY run ORDER BY offset_s"
            ).fetchall()

    def page(
        self,
        order: Literal["doubt", "time"] = "doubt",
        offset: int = 0,
        limit: int = 50,
        line: str | None = None,
        label: str | None = None,
        from_s: float = -END_S,
        to_s: float = END_S,
    ) -> ReviewPage:
        """`label` is the class as detected, so that a correction moves no crossing in the list."""
        if order not in _ORDERS or not 0 <= offset < 2**62 or not 0 <= limit <= MAX_PAGE:
            raise ReviewError(f"Ask for up to {MAX_PAGE} crossings, by doubt or by time.")
        number = None if label is None else _class_number(label)
        chosen = {"line": line, "class": number, "from_s": from_s, "to_s": to_s}
        with self._opened() as database:
            total = corrected = 0
            first: list[_Ranked] = []
            for run, offset_s in _runs(database):  # each by its own clock, which is what is indexed
                own = chosen | {"run": run, "offset_s": offset_s, "end": offset + limit}
                sums = database.execute(f"SELECT count(*), total(corrected) {_CHOSEN}", own)
                count, reviewed = sums.fetchone()
                total, corrected = total + count, corrected + int(reviewed)
                rows = database.execute(
                    f"SELECT {_ORDERS[order]}, time_s + :offset_s, {KEY} {_CHOSEN} "
                    "ORDER BY 1, 2, line, track LIMIT :end",
                    own,
                )
                first = sorted([*first, *checked([*rows], list[_Ranked])])[: offset + limit]
            keys = [row[2:] for row in first[offset:]]
            return ReviewPage(total, corrected, self._items(database, keys))

    def counted(self, spans: Sequence[Sequence[float]]) -> Iterator[ReviewItem]:
        """All but the deleted in those spans of Unix time, run by run, in little memory."""
        with self._opened() as database:
            zone = self._time_zone(database)
            for (run, offset_s), (from_s, to_s) in product(_runs(database), spans):
                start_s, last_s = from_s - offset_s, to_s - offset_s
                while start_s < last_s:
                    ends = database.execute(_BATCH_END, (run, start_s, STREAMED_ROWS)).fetchall()
                    (end_s,) = min([(last_s,), *checked(ends, list[tuple[float]])])
                    rows = database.execute(_BATCH, (run, start_s, end_s)).fetchall()
                    yield from (_item(row, zone) for row in rows)
                    start_s = end_s

    def item(self, crossing: str) -> ReviewItem:
        with self._opened() as database:
            return self._items(database, [_key(database, crossing)])[0]

    def thumbnail(self, crossing: str) -> bytes | None:
        with self._opened() as database:
            query = f"SELECT max(jpeg) FROM thumbnails WHERE {_KEYED}"
            jpeg: bytes | None = database.execute(query, _key(database, crossing)).fetchone()[0]
            return jpeg

    def reclass(self, crossing: str, label: str) -> None:
        """At every line that this road user crossed. Its present class confirms it."""
        number = _class_number(label)
        with self._opened(write=True) as database:
            set_class(database, _key(database, crossing), number)

    def delete(self, crossing: str) -> None:
        with self._opened(write=True) as database:
            set_deleted(database, _key(database, crossing))

    def restore(self, crossing: str) -> None:
        """Undoes its deletion; or else its addition; or else its change of class."""
        with self._opened(write=True) as database:
            key, execute = _key(database, crossing), database.execute
            undelete = f"UPDATE corrections SET deleted = 0 WHERE {_KEYED} AND deleted"
            if execute(undelete, key).rowcount:
                execute(f"DELETE FROM corrections WHERE {_KEYED} AND class IS NULL", key)
            elif not execute(f"DELETE FROM corrections WHERE {_KEYED} AND added", key).rowcount:
                execute(
                    f"DELETE FROM corrections WHERE {_SAME_ROAD_USER} AND NOT added", _named(key)
                )

    def add(
        self, unix_s: float, line: str, direction: str, label: str, same_as: str | None = None
    ) -> ReviewItem:
        """`same_as` is that road user's crossing of another line, to make a turning movement."""
        number = _class_number(label)
        if direction not in DIRECTIONS:
            raise ReviewError(f"{direction!r} is no direction. Give away or toward.")
        with self._opened(write=True) as database:
            execute = database.execute
            other = _key(database, same_as) if same_as else None
            watched = execute(
                "SELECT run, ?1 - offset_s, line, video FROM watches JOIN runs ON run = runs.id "
                "JOIN lines ON line = lines.id WHERE lines.name = ?2 "
                "AND ?1 - offset_s BETWEEN start_s - 0.001 AND end_s + 0.001 ORDER BY run",
                (unix_s, line),
            ).fetchone()
            if not watched:
                raise ReviewError(f"No line named {line!r} was watched at that time.")
            run, time_s, line_row, video = watched
            footage = video, video and max(time_s, 0)
            if other and other[3]:  # a road user's crossings are all in one run
                run, track = other[0], other[3]
                (time_s,) = execute(
                    "SELECT ? - offset_s FROM runs WHERE id = ?", (unix_s, run)
                ).fetchone()
            else:  # the counter's tracks are positive
                (track,) = execute(
                    "SELECT min(coalesce(min(track), 0), 0) - 1 FROM corrections"
                ).fetchone()
            key = run, time_s, line_row, track
            if _found(database, crossing_id(*key)):
                raise ReviewError("That road user already crosses that line at that time.")
            execute(
                "INSERT INTO corrections VALUES (?, ?, ?, ?, ?, 0, 1, ?, ?, ?)",
                (*key, number, direction == AWAY, *footage),
            )
            return self._items(database, [key])[0]

    @contextmanager
    def _opened(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        database = connect(self._path, write=write)
        with closing(database), explained(self._path), database:
            if write:
                database.execute("BEGIN IMMEDIATE")
            yield database

    def _time_zone(self, database: sqlite3.Connection) -> tzinfo | None:
        return time_zone(self._zone or site_details(database).time_zone)

    def _items(self, database: sqlite3.Connection, keys: list[Key]) -> list[ReviewItem]:
        zone = self._time_zone(database)
        query = f"{_ITEMS} WHERE run = ? AND time_s = ? AND line = ? AND track = ?"
        return [_item(row, zone) for key in keys for row in database.execute(query, key)]


def set_class(database: sqlite3.Connection, key: Key, number: int) -> None:
    same = f"SELECT {KEY} FROM reviewed WHERE {_SAME_ROAD_USER}"
    database.executemany(
        f"INSERT INTO corrections ({KEY}, class) VALUES (?, ?, ?, ?, ?) "
        f"ON CONFLICT ({KEY}) DO UPDATE SET class = excluded.class, deleted = 0",
        [(*each, number) for each in {key, *database.execute(same, _named(key))}],
    )


def set_deleted(database: sqlite3.Connection, key: Key) -> None:
    database.execute(
        f"INSERT INTO corrections ({KEY}, deleted) VALUES (?, ?, ?, ?, 1) "
        f"ON CONFLICT ({KEY}) DO UPDATE SET deleted = 1",
        key,
    )


def _runs(database: sqlite3.Connection) -> list[tuple[int, float]]:
    rows = database.execute("SELECT id, offset_s FROM runs ORDER BY offset_s, id").fetchall()
    return checked(rows, list[tuple[int, float]])


def _class_number(label: str) -> int:
    if label not in STORED_CLASSES:
        raise ReviewError(f"{label!r} is no class. Give one of {', '.join(STORED_CLASSES)}.")
    return STORED_CLASSES.index(label)


def _named(key: Key) -> dict[str, float]:
    return dict(zip(KEY.split(", "), key, strict=True))


def _found(database: sqlite3.Connection, crossing: str) -> Key | None:
    if not re.fullmatch(r"-?\d{1,18}(_-?\d{1,18}){3}", crossing):
        return None
    run, *_, time_ms = map(int, crossing.split("_"))
    near = database.execute(
        f"SELECT {KEY} FROM reviewed WHERE run = ? AND time_s BETWEEN ? AND ?",
        (run, (time_ms - 2) / 1000, (time_ms + 2) / 1000),
    ).fetchall()
    return next((key for key in near if crossing_id(*key) == crossing), None)


def _key(database: sqlite3.Connection, crossing: str) -> Key:
    if key := _found(database, crossing):
        return key
    raise ReviewError(f"No crossing has the id {crossing[:80]!r}. It may have been counted again.")


def _item(row: tuple[Any, ...], zone: tzinfo | None) -> ReviewItem:
    unix_s, line, away, label, detected, deleted, reviewed, doubt, speed_m_s, heavy = row[4:14]
    untimed, file, frame, file_time_s, has_thumbnail, *box = row[14:]
    try:
        when = datetime.fromtimestamp(unix_s, zone).astimezone(zone)
        return ReviewItem(
            id=crossing_id(*row[:4]),
            time=when.isoformat(timespec="milliseconds"),
            unix_s=unix_s,
            line=line,
            direction=AWAY if away else TOWARD,
            track=row[3],
            label=STORED_CLASSES[label],
            detected=None if detected is None else STORED_CLASSES[detected],
            deleted=bool(deleted),
            reviewed=bool(reviewed),
            doubt=doubt,
            speed_m_s=speed_m_s,
            heavy=None if heavy is None else bool(heavy),
            untimed=untimed,
            box=None if box[0] is None else Box(*box),
            file=file or "",
            frame=frame,
            file_time_s=file_time_s,
            has_thumbnail=bool(has_thumbnail),
        )
    except (TypeError, ValueError, IndexError, OverflowError) as error:
        raise sqlite3.DataError("a row is malformed") from error
