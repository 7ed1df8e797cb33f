"""FFmpeg's decoder, for files and network streams. Slow to import, so only they import it."""

import heapq
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.sidedata.sidedata import Type as SideDataType
from av.video.reformatter import VideoReformatter

from haarrier.core.frame import Frame, Image
from haarrier.media.files import MediaError

# FFmpeg would play a text file, as pictures of a terminal.
_TEXT_CODECS = ("ansi", "bintext", "idf", "xbin")
_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}

SEEK_BACK_NS = 2 * 10**9  # a transport stream lands near where it is sent, and perhaps after it
_FULL_RANGE = 2  # FFmpeg's AVCOL_RANGE_JPEG
_TO_LIMITED = [(219 / 255, 16), *[(224 / 255, 128 - 128 * 224 / 255)] * 2]  # Y, U and V


class NoVideoError(MediaError):
    """What was opened is no video. The caller knows how to name it."""


def open_container(source: str, **opening: Any) -> InputContainer:
    try:
        container: InputContainer = av.open(source, "r", **opening)
    except UnicodeDecodeError:  # PyAV 14, a Jetson TX2's last, on a title in an old code page
        opening["metadata_errors"] = "replace"  # which PyAV 19 neither needs nor takes
        container = av.open(source, "r", **opening)
    return container


class VideoDecoder:
    """The first video stream at a file's absolute name, or at a URL."""

    def __init__(
        self, source: str, *, live: bool = False, threads: int = 0, **opening: Any
    ) -> None:
        """No number of `threads` means every core. `opening` is for `av.open`."""
        try:
            self._container = open_container(source, **opening)
        except av.FFmpegError:
            raise NoVideoError from None  # its text would show a URL's password
        stream = next(iter(self._container.streams.video), None)
        if not (stream and stream.codec_context) or stream.codec_context.name in _TEXT_CODECS:
            self.close()
            raise NoVideoError
        self._stream, self._codec = stream, stream.codec_context
        self._codec.thread_type = "AUTO"
        self._codec.thread_count = 1 if live else threads  # each further one holds back a frame
        self._live, self._reformatter = live, VideoReformatter()
        self._orientation: tuple[int, bool] | None = None
        self._by_packet = self._container.format.name == "avi"  # which stores no time of display
        self.damaged = False
        """Whether something after the first frame could not be read."""

    def close(self) -> None:
        self._container.close()

    @property
    def stored_pixels(self) -> int:
        return int(self._codec.width * self._codec.height)

    @property
    def is_bare(self) -> bool:
        """With no container there are no time stamps, though FFmpeg may make some up."""
        kind = self._container.format
        return bool(kind.flags & av.format.Flags.no_timestamps.value) or "_pipe" in kind.name

    @property
    def stated_fps(self) -> float | None:
        """A bare stream's own header may give it. For the rest of those, FFmpeg says 25."""
        stream = self._stream
        rate = self._codec.framerate if self.is_bare else stream.average_rate or stream.guessed_rate
        return float(rate) if rate and rate > 0 else None

    def stated_frames(self, fps: float) -> int:
        return max(self._stream.frames or round((self._container.duration or 0) / 1e6 * fps), 0)

    @property
    def tags(self) -> dict[str, str]:
        return {**self._stream.metadata, **self._container.metadata}

    @property
    def can_seek(self) -> bool:
        """Whether a packet's stamp says which frame comes of it."""
        return not (self.is_bare or (self._by_packet and self._codec.has_b_frames))

    def stamps(self) -> Iterator[tuple[int | None, bool]]:
        """Each packet's stamp and whether it is a key frame, in place of decoding them."""
        for packet in self._packets():
            if not packet.is_discard:
                yield self._stamp_ns(packet), packet.is_keyframe

    def frames(self) -> Iterator[tuple[av.VideoFrame, int | None]]:
        """Each with its time stamp in nanoseconds, if it has one. Damaged ones are passed over."""
        return self._decoded(self._packets())

    def frames_from(
        self, key_ns: int, wanted: Callable[[int], bool]
    ) -> Iterator[tuple[av.VideoFrame | None, int]]:
        """From the key frame with that stamp, in a file whose stamps are in order.

        A frame whose stamp is not wanted is None, unless others are decoded from it.
        """
        unwanted: list[int] = []

        def packets() -> Iterator["av.Packet[Any]"]:
            began = False
            for packet in self._packets():
                stamp_ns = self._stamp_ns(packet) or 0
                if began := began or (packet.is_keyframe and stamp_ns >= first_ns):
                    skip = not (packet.is_discard or wanted(stamp_ns))
                    self._codec.skip_frame = "NONREF" if skip else "DEFAULT"
                    if skip:
                        heapq.heappush(unwanted, stamp_ns)
                    yield packet

        # A video that was trimmed without re-encoding begins after its first key frame.
        back_ns, stream = key_ns - SEEK_BACK_NS, self._stream
        start_ns = self._nanoseconds(stream.start_time) or 0
        first_ns = key_ns if key_ns > start_ns else -(2**63)
        if back_ns > start_ns and stream.time_base:
            with suppress(av.FFmpegError):  # then it reads its way there
                self._container.seek(int(back_ns / stream.time_base / 10**9), stream=stream)
        for frame, stamp_ns in self._decoded(packets()):
            while unwanted and unwanted[0] <= (stamp_ns or 0):
                if key_ns <= (left_ns := heapq.heappop(unwanted)) != stamp_ns:
                    yield None, left_ns
            if stamp_ns is not None and stamp_ns >= key_ns:
                yield frame, stamp_ns

    def _decoded(
        self, packets: Iterator["av.Packet[Any]"]
    ) -> Iterator[tuple[av.VideoFrame, int | None]]:
        began = False  # a broadcast starts with frames that lack their key frame
        # None asks for the frames that the decoder holds back. A live stream's are stale by then.
        for packet in chain(packets, [] if self._live else [None]):
            try:
                frames = self._codec.decode(packet)
            except av.FFmpegError:
                self.damaged |= began
                continue
            for frame in frames:
                began = True
                yield frame, self._stamp_ns(frame)

    def _stamp_ns(self, item: "av.Packet[Any] | av.VideoFrame") -> int | None:
        return self._nanoseconds(item.dts if self._by_packet or item.pts is None else item.pts)

    def _nanoseconds(self, ticks: int | None) -> int | None:
        if ticks is None or not (base := self._stream.time_base):
            return None
        return (2 * 10**9 * ticks * base.numerator // base.denominator + 1) // 2  # rounded

    def _packets(self) -> Iterator["av.Packet[Any]"]:
        try:
            # An empty packet would end the decoding.
            yield from (packet for packet in self._container.demux(self._stream) if packet.size)
        except (av.FFmpegError, IndexError):  # PyAV's answer to a stream that appears midway
            self.damaged = True

    def planar(self, frame: av.VideoFrame, time_ns: int) -> Frame | None:
        """The decoder's own planes, with no trip through BGR; None if they need more than that."""
        is_planar = frame.format.name in ("yuv420p", "yuvj420p")
        if not is_planar or frame.interlaced_frame or any(self._orientation_of(frame)):
            return None
        width, height = frame.width & ~1, frame.height & ~1
        made = Frame(np.empty((height * 3 // 2, width), np.uint8), time_ns)
        is_full = frame.format.name == "yuvj420p" or frame.color_range == _FULL_RANGE
        for plane, into, (gain, black) in zip(
            frame.planes, (made.gray, *made.chroma), _TO_LIMITED, strict=True
        ):
            rows = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)
            pixels = rows[: into.shape[0], : into.shape[1]]
            if is_full:
                cv2.convertScaleAbs(pixels, into, gain, black)
            else:
                into[:] = pixels
        return made

    def picture(self, frame: av.VideoFrame) -> Image:
        """Upright BGR. The two fields of an interlaced frame are blended, which leaves no comb on
        what moves and, unlike FFmpeg's better filters, holds back no frame."""
        try:
            bgr: Any = self._reformatter.reformat(frame, format="bgr24").to_ndarray()
        except (av.FFmpegError, ValueError) as error:
            raise NoVideoError from error
        if frame.interlaced_frame:
            bgr = cv2.GaussianBlur(bgr, (1, 3), 0)
        turns, is_mirrored = self._orientation_of(frame)
        if turns:
            bgr = cv2.rotate(bgr, _TURNS[turns])
        return np.ascontiguousarray(cv2.flip(bgr, 1) if is_mirrored else bgr, np.uint8)

    def _orientation_of(self, frame: av.VideoFrame) -> tuple[int, bool]:
        """Quarter turns anticlockwise, and whether left and right are then swapped.

        FFmpeg reads the rotation from the display matrix's first row, which a mirror reflects.
        """
        if self._orientation is None:
            turns, is_mirrored = round(frame.rotation / 90), False
            if (matrix := frame.side_data.get(SideDataType.DISPLAYMATRIX)) is not None:
                a, b, _, c, d, *_ = np.frombuffer(bytes(matrix), np.int32).tolist()
                is_mirrored = a * d < b * c
            self._orientation = (2 - turns if is_mirrored else turns) % 4, is_mirrored
        return self._orientation
