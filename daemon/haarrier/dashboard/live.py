"""The routes of a running daemon: its state, its video and its buttons."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated, Any, Literal, Protocol

import msgspec
from aiohttp import web

from haarrier.box import Box
from haarrier.dashboard.feed import Feed
from haarrier.dashboard.remote import Remote
from haarrier.dashboard.server import as_json, body_of
from haarrier.ipc.channel import Receiver
from haarrier.ipc.table import SIGHTINGS
from haarrier.mavlink.protocol import Order
from haarrier.runtime.directory import Directories
from haarrier.runtime.health import report

REPORT_S = 0.2  # one report serves every viewer for this long
BOX_STALE_S = 1.0  # the most that `safety.stale_s` can be
ORDER_GAP_S = 0.1  # each order puts an answer on the autopilot's link, which is narrow
QUEUE_S = 1.0

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Job(Protocol):
    """What the page shows that is particular to a mode."""

    def boxes(self) -> list[Box]:
        """In the camera's pixels."""

    def details(self) -> dict[str, Any]: ...

    def routes(self) -> list[web.RouteDef]: ...


class Buttons:
    """One request at a time, in order, off the server's thread. Only a halt is obeyed late."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._turn, self._free_s = asyncio.Lock(), 0.0

    async def order(self, request: web.Request) -> web.Response:
        order = Order[(await body_of(request, _Order)).order.upper()]
        return await self._press(lambda: self._remote.order(order), halts=order is not Order.START)

    async def choose(self, request: web.Request) -> web.Response:
        point = (await body_of(request, _Tap)).point
        return await self._press(lambda: self._remote.choose(point and Box(*point, 0, 0)))

    async def _press(self, act: Callable[[], None], *, halts: bool = False) -> web.Response:
        asked_s = time.monotonic()
        async with self._turn:
            if not halts and time.monotonic() - asked_s > QUEUE_S:
                raise web.HTTPTooManyRequests(text="Busy with other requests. Try again.")
            await asyncio.sleep(self._free_s - time.monotonic())
            try:
                await asyncio.to_thread(act)
            finally:
                self._free_s = time.monotonic() + ORDER_GAP_S
        return as_json({})


class _Order(msgspec.Struct):
    order: Literal["start", "pause", "stop"]


class _Tap(msgspec.Struct):
    point: tuple[Share, Share] | None


class Following:
    def __init__(self, directories: Directories, buttons: Buttons) -> None:
        self._sightings = Receiver(directories.runtime, SIGHTINGS)
        self._buttons = buttons

    def boxes(self) -> list[Box]:
        seen = self._sightings.newest()
        if seen and seen.head and time.monotonic() - seen.captured_ns / 1e9 < BOX_STALE_S:
            return [seen.head]
        return []

    def details(self) -> dict[str, Any]:
        locked, seen = bool(self.boxes()), self._sightings.newest()
        return {"choice": seen.choice if seen else "none", "locked": locked}

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/choice", self._buttons.choose)]


class Live:
    def __init__(self, directories: Directories, feed: Feed, buttons: Buttons, job: Job) -> None:
        self._directories, self._feed, self._buttons, self._job = directories, feed, buttons, job
        self._report: dict[str, Any] = {}
        self._report_due_s = 0.0

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/status", self._status),
            web.get("/frame.jpg", self._frame),
            web.post("/order", self._buttons.order),
            *self._job.routes(),
        ]

    async def _status(self, _: web.Request) -> web.Response:
        if (now_s := time.monotonic()) >= self._report_due_s:
            self._report, self._report_due_s = report(self._directories), now_s + REPORT_S
        return as_json(self._report | self._job.details() | {"encoded": self._feed.encoded})

    async def _frame(self, request: web.Request) -> web.Response:
        picture = await self._feed.after(request.query.get("after", ""))
        if picture is None:
            raise web.HTTPServiceUnavailable(text="The camera has given no picture yet.")
        scene = {
            "tag": picture.tag,
            "age_s": round(time.monotonic() - picture.frame.time_s, 3),
            "size": (picture.frame.width, picture.frame.height),
            "boxes": [box.rounded() for box in self._job.boxes()],
        }
        headers = {"X-Scene": msgspec.json.encode(scene).decode()}
        return web.Response(body=picture.jpeg, content_type="image/jpeg", headers=headers)
