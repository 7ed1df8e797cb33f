"""Which stored counts the broker has not yet confirmed."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from haarrier.core.traffic_messages import AWAY, TOWARD, VEHICLES
from haarrier.traffic.store.database import CLIP, FILE_NAME, StoreError, connect, explained
from haarrier.traffic.store.schema import STORED_CLASSES, crossing_id

SENT_FILE_NAME = "sent.sqlite"
COUNTS, OTHERS = TOPICS = "counts", "others"
LATE_S = 600.0  # a crossing may be stored after one that came this much later

_UNSENT = """
SELECT c.run, c.time_s, c.line, c.track, runs.name, lines.name, offset_s, source,
    away, speed_m_s, heavy, latitude_deg, longitude_deg, class, doubt
FROM crossings AS c JOIN runs ON c.run = runs.id JOIN lines ON c.line = lines.id
WHERE (c.run, c.time_s) >= (?, ?) AND class IN ({classes}) AND NOT EXISTS (
    SELECT 1 FROM sent AS s WHERE (s.run, s.time_s, s.line, s.track, s.offset_s)
        = (runs.name, c.time_s, c.line, c.track, runs.offset_s))
ORDER BY c.run, c.time_s LIMIT ?
"""
# Where the daemon goes on writing. A video that is stored meanwhile makes a later run.
_NEWEST = f"""
SELECT id, coalesce((SELECT max(time_s) FROM crossings WHERE run = id), 0)
FROM runs WHERE name NOT LIKE '{CLIP}%' ORDER BY id DESC LIMIT 1
"""


def _topic(label: str) -> str:
    """Whoever adds up `counts` gets vehicles, as in every other total."""
    return COUNTS if label in VEHICLES else OTHERS


class Count(NamedTuple):
    """One crossing's message to the broker."""

    key: tuple[str, float, int, int, float]
    message: dict[str, Any]

    @property
    def topic(self) -> str:
        return _topic(self.message["class"])


class Backlog:
    """The queue of unsent counts. It is the store itself, so no outage is too long.

    A count is due again when the clock of its run is corrected.
    """

    def __init__(self, state_dir: Path, site: str) -> None:
        self._site, self._path = site, state_dir / SENT_FILE_NAME
        self._counts = state_dir / FILE_NAME
        self._database = database = connect(self._counts, write=True)
        self._inode = self._counts.stat().st_ino
        self._offsets: list[tuple[float]] = []
        self._from: dict[tuple[str, ...], tuple[int, float]] = {}
        """The run and time before which everything for those topics has been confirmed."""
        with explained(self._path):
            database.execute("ATTACH ? AS fleet", (str(self._path),))
            database.execute(
                "CREATE TABLE IF NOT EXISTS fleet.sent (run, time_s, line, track, offset_s, "
                "PRIMARY KEY (run, time_s, line, track)) WITHOUT ROWID"
            )

    def close(self) -> None:
        self._database.close()

    def take(self, most: int, topics: tuple[str, ...] = TOPICS) -> list[Count]:
        execute = self._database.execute
        if self._counts.exists() and self._counts.stat().st_ino != self._inode:
            raise StoreError(f"{self._counts} is a new file, and must be opened again.")
        with explained(self._path):
            if (offsets := execute("SELECT offset_s FROM runs").fetchall()) != self._offsets:
                self._offsets, self._from = offsets, {}
            # Read first: all that is up to here is then seen by the query below.
            end = execute(_NEWEST).fetchone()
            classes = (str(n) for n, label in enumerate(STORED_CLASSES) if _topic(label) in topics)
            start = self._from.get(topics, (0, -math.inf))
            rows = execute(_UNSENT.format(classes=",".join(classes)), (*start, most)).fetchall()
        if reached := min(filter(None, (end, rows and rows[0][:2])), default=None):
            self._from[topics] = reached[0], reached[1] - LATE_S
        return [self._count(*row) for row in rows]

    def confirm(self, counts: Sequence[Count]) -> None:
        with explained(self._path), self._database as database:
            database.executemany(
                "REPLACE INTO sent VALUES (?, ?, ?, ?, ?)", (c.key for c in counts)
            )

    def _count(
        self, row: int, time_s: float, line: int, track: int, run: str, name: str, *rest: Any
    ) -> Count:
        offset_s, clock, away, speed_m_s, heavy, latitude_deg, longitude_deg, label, doubt = rest
        when = datetime.fromtimestamp(time_s + offset_s, UTC)
        message = {
            "id": f"{self._site}/{run}/{time_s:.6f}/{line}/{track}",
            "site": self._site,
            "time": when.isoformat(timespec="milliseconds"),
            "clock": clock,
            "line": name,
            "direction": AWAY if away else TOWARD,
            "speed_m_s": speed_m_s,
            "heavy": None if heavy is None else bool(heavy),
            "latitude_deg": latitude_deg,
            "longitude_deg": longitude_deg,
            "class": STORED_CLASSES[label],
            "doubt": doubt,
            "track": track,
            "crossing": crossing_id(row, time_s, line, track),
        }
        return Count((run, time_s, line, track, offset_s), message)
