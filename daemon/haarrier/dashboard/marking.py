"""The routes of the tool that marks boxes on pictures."""

import asyncio
from typing import Annotated

import cv2
import msgspec
from aiohttp import web

from haarrier.box import Box
from haarrier.dashboard.listener import DashboardError
from haarrier.dashboard.marks import Marks
from haarrier.dashboard.server import as_json, body_of
from haarrier.media import read_picture

JPEG_QUALITY = 92

Corner = Annotated[int, msgspec.Meta(ge=-(2**16), le=2**16)]
Side = Annotated[int, msgspec.Meta(ge=1, le=2**16)]


class _Marked(msgspec.Struct):
    name: str
    boxes: list[tuple[Corner, Corner, Side, Side]]


class Marking:
    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._turn = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/marks", self._list),
            web.post("/marks", self._save),
            web.get("/picture.jpg", self._picture),
        ]

    async def _list(self, _: web.Request) -> web.Response:
        async with self._turn:
            boxes = await asyncio.to_thread(self._marks.boxes)
        pictures = [{"name": name, "boxes": marked} for name, marked in boxes.items()]
        return as_json({"file": str(self._marks.file), "pictures": pictures})

    async def _save(self, request: web.Request) -> web.Response:
        marked = await body_of(request, _Marked)
        async with self._turn:
            await asyncio.to_thread(self._marks.save, marked.name, [Box(*b) for b in marked.boxes])
        return as_json({})

    async def _picture(self, request: web.Request) -> web.Response:
        async with self._turn:
            jpeg = await asyncio.to_thread(self._as_trainer_sees, request.query.get("name", ""))
        return web.Response(body=jpeg, content_type="image/jpeg")

    def _as_trainer_sees(self, name: str) -> bytes:
        """A browser reads fewer formats, and may turn a picture another way."""
        picture = read_picture(self._marks.path_of(name))
        done, jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
        if not done:
            raise DashboardError(f"{name} is too large to show. Scale it down.")
        return jpeg.tobytes()
