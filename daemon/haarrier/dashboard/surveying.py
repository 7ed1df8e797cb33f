"""The routes of `haarrier survey`: set up, count and review video files, with no daemon."""

import asyncio
import logging
import threading
from pathlib import Path
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec.structs import replace

from haarrier.core.errors import HaarrierError
from haarrier.core.traffic_messages import CountingSite, DrawnSite, LineId, Size
from haarrier.dashboard.footage import Footage
from haarrier.dashboard.listener import DashboardError
from haarrier.dashboard.previews import encoded
from haarrier.dashboard.results import StoredTotals, report_route
from haarrier.dashboard.reviewing import Reviewing, Span
from haarrier.dashboard.server import Lane, as_jpeg, as_json, body_of, query_of
from haarrier.dashboard.site_editor import SiteEditor
from haarrier.dashboard.survey_folder import LastCount, SurveyDetails, SurveyFolder
from haarrier.traffic.batch.count import count
from haarrier.traffic.batch.recording import Recording
from haarrier.traffic.batch.start_times import given_start
from haarrier.traffic.batch.task_runner import CountCancelledError, TaskRunner
from haarrier.traffic.drawn_site import first_drawing, renamed
from haarrier.traffic.report.today import today
from haarrier.traffic.settings import TrafficSettings
from haarrier.traffic.store.database import rename_line, time_zone

PICTURE_PX = 1920

log = logging.getLogger(__name__)


class _Moment(msgspec.Struct):
    """The query of a request for a moment of the footage."""

    time_s: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0.0


class Surveying:
    """A survey of video files, as the page's routes and as the site editor's `SiteView`."""

    def __init__(
        self,
        videos: list[Path],
        folder: Path,
        settings: TrafficSettings,
        jobs: int = 0,
        fps: float | None = None,
    ) -> None:
        with TaskRunner(jobs) as runner:
            self._recording = Recording.of(videos, None, time_zone(settings.time_zone), fps, runner)
        self._videos, self._settings, self._jobs, self._fps = videos, settings, jobs, fps
        self._files = [(f.path.name, f.path.stat().st_size) for f in self._recording.files]
        self.length_s = sum(file.length_ns for file in self._recording.files) / 1e9
        self._end_s = self._recording.files[-1].end_ns / 1e9  # with the gaps between files
        self._folder = SurveyFolder(folder.absolute())
        if (counted := self._folder.counted) and counted.videos[0] != self._files[0]:
            raise DashboardError(
                f"{folder} holds the survey of another video, {counted.videos[0][0]}. "
                "Give another --out."
            )
        self._footage, self._pictures = Footage(self._recording, fps), Lane()
        self._editor = SiteEditor(folder, settings, first_drawing(folder, settings), self)
        self._totals = StoredTotals(lambda: today(self._folder.store, ever=True))
        self._counter, self._cancelled = Lane(), threading.Event()
        self._counting: asyncio.Task[None] | None = None
        self._done_s, self._outcome = 0.0, ("", "")  # of the last count, if it did not finish

    def routes(self) -> list[web.RouteDef]:
        store = self._folder.store
        reviewing = Reviewing(store, self._site_settings, self._totals.changed, self._span)
        return [
            web.get("/status", self._status),
            web.get("/footage.jpg", self._picture),
            web.post("/count", self._start),
            web.post("/count/cancel", self._cancel),
            *self._editor.routes(),
            *reviewing.routes(),
            report_route(store),
        ]

    def cancel(self) -> None:
        self._cancelled.set()

    def size(self) -> Size:
        return self._recording.size

    def placed(self, x: float, y: float) -> tuple[float, float]:
        return x, y

    def rename(self, line: LineId, name: str) -> None:
        """The store knows a line by where it lay when it was counted."""
        if (counted := self._folder.counted) and (ends := counted.layout.lines.get(line.name)):
            rename_line(self._folder.store, LineId(line.name, ends), name)
            layout = renamed(DrawnSite(counted.layout), {line.name: name}).layout
            self._folder.counted = replace(counted, layout=layout)
            self._folder.save()

    def use(self, _: DrawnSite) -> None:
        self._outcome = "", ""
        self._totals.changed()

    def _details(self) -> SurveyDetails:
        said, start = self._folder.details, self._recording.start
        return SurveyDetails(
            said.site_name or self._settings.site_name,
            said.start or (f"{start:%Y-%m-%dT%H:%M:%S}" if start else ""),
            said.time_zone or self._settings.time_zone,
        )

    def _site_settings(self) -> TrafficSettings:
        details = self._details()
        return replace(self._settings, site_name=details.site_name, time_zone=details.time_zone)

    def _span(self) -> Span | None:
        if (counted := self._folder.counted) is None:
            return None
        start_s = counted.start.timestamp()
        return start_s, start_s + self._end_s

    def _state(self) -> tuple[str, str]:
        counted = self._folder.counted
        if self._counting and not self._counting.done():
            return "counting", ""
        if self._outcome[0] or counted is None:
            return self._outcome[0] or "ready", self._outcome[1]
        is_current = (counted.layout, counted.videos) == (self._editor.shown(), self._files)
        return "counted" if is_current else "outdated", ""

    async def _status(self, _: web.Request) -> web.Response:
        await self._totals.refresh()
        (state, reason), counted = self._state(), self._folder.counted
        own: dict[str, Any] = {
            "mode": "survey",
            "state": state,
            "reason": reason,
            "done_s": self.length_s if state == "counted" else self._done_s,
            "length_s": self.length_s,
            "end_s": self._end_s,
            "videos": len(self._files),
            "folder": str(self._folder.path),
            "details": self._details(),
            "notes": counted.notes if counted else [*map(str, self._recording.damage)],
        }
        return as_json(
            own | self._editor.details() | self._totals.details(self._editor.drawing.ids)
        )

    async def _picture(self, request: web.Request) -> web.Response:
        time_s = query_of(request, _Moment).time_s
        jpeg = await self._pictures.run(
            lambda: encoded(self._footage.picture(time_s), PICTURE_PX), request
        )
        return as_jpeg(jpeg, size=self.size())

    async def _start(self, request: web.Request) -> web.Response:
        details = await body_of(request, SurveyDetails)
        if self._state()[0] == "counting":
            raise DashboardError("It is counting already.")
        if not (start := details.start or self._details().start):
            raise DashboardError("The videos do not say when they began. Give the start.")
        given_start(start, time_zone(details.time_zone))
        self._folder.details, self._done_s, self._outcome = details, 0.0, ("", "")
        self._cancelled.clear()
        self._counting = asyncio.create_task(self._count(self._editor.shown()))
        return as_json({})

    async def _cancel(self, request: web.Request) -> web.Response:
        await body_of(request, dict)
        self.cancel()
        return as_json({})

    async def _count(self, layout: CountingSite) -> None:
        try:
            await self._counter.run(lambda: self._count_into_store(layout))
        except CountCancelledError:
            self._outcome = "cancelled", ""
        except Exception as error:  # or the page would show a count that just stopped
            if not isinstance(error, HaarrierError | OSError):
                log.exception("The count failed")
            self._outcome = "failed", str(error) or repr(error)
        self._totals.changed()

    def _count_into_store(self, layout: CountingSite) -> None:
        def progress(done_s: float, _: float) -> None:
            self._done_s = done_s

        self._folder.save()
        self._folder.next_store.unlink(missing_ok=True)
        counts = count(
            self._videos,
            start=self._details().start,
            store=self._folder.next_store,
            fps=self._fps,
            jobs=self._jobs,
            settings=replace(self._site_settings(), **msgspec.structs.asdict(layout)),
            progress=progress,
            cancelled=self._cancelled.is_set,
        )
        assert counts.start  # it was given
        notes = [*map(str, counts.damage)]
        notes += [note for note in counts.notes if self._folder.next_store.name not in note]
        self._folder.take_next_store(LastCount(self._files, layout, counts.start, notes))
