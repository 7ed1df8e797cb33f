"""Picture and video files, in and out."""

import math
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from haarrier import MOST_PIXELS
from haarrier.errors import HaarrierError
from haarrier.frame import Frame, Image

MOST_PICTURE_BYTES = 500_000_000  # the most pixels, in colour and not compressed
MOST_SIDE_PX = 65_500  # as in libjpeg; the cascade engine takes this with a margin round it
ASSUMED_FPS = 30.0  # for a file that states no rate
VIDEO_SUFFIXES = (".mp4", ".avi", ".mkv", ".mov", ".m4v")  # whose containers take MPEG-4 video
HELD_FRAMES = 8  # a decoder that reorders frames can put their times out by nearly so many
DAMAGED_FRAMES = 2000  # how far past a frame that fails to look for one that does not

# These begin as a picture does, and hold many.
_MOVING_SUFFIXES = (".gif", ".mjpeg", ".mjpg")
# These begin as a TIFF does, and OpenCV would read the thumbnail.
_RAW_SUFFIXES = (".dng", ".cr2", ".nef", ".arw")
# These begin as an MP4 does, and FFmpeg would read one tile of a HEIC. OpenCV turns no AVIF.
_HEIF = re.compile(rb"(?s)....ftyp(?:hei[cxms]|mif1|msf1|avif.*(?:irot[\x01-\x03]|imir))")
# RFC 9559: the header, the Segment's ID, then its length, which is all ones while unknown.
_MATROSKA = re.compile(rb"(?s)\x1a\x45\xdf\xa3.{,99}?\x18\x53\x80\x67\x01(.{7})")
_HEAD_BYTES = 4096


class MediaError(HaarrierError):
    """A picture or video that cannot be read or written."""


class CutShortError(MediaError):
    """Raised after the last good frame of a video that should have had more."""


def _head(path: Path) -> bytes:
    if path.is_dir():
        raise MediaError(f"{path}: a folder. Name the files in it, as in {path / '*'}.")
    if not path.exists():
        raise MediaError(f"{path}: no such file. Check the name.")
    if not path.is_file():
        raise MediaError(f"{path}: a device or a pipe. Save it to a file first.")
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise MediaError(f"{path}: {error.strerror}. Check the file and its folder.") from error
    if not head:
        raise MediaError(f"{path}: an empty file. Copy it again.")
    if _HEIF.match(head) or path.suffix.lower() in _RAW_SUFFIXES:
        raise MediaError(f"{path}: HEIC, camera raw and turned AVIF are not read. Export a JPEG.")
    return head


@contextmanager
def _name(path: Path) -> Iterator[str]:
    """Absolute, so that FFmpeg does not take a name with a colon for a URL. OpenCV crashes on a
    name that holds undecodable bytes, so it is given a link to such a file."""
    if (name := str(path.absolute())).isprintable():
        yield name
        return
    with tempfile.TemporaryDirectory() as folder:
        link = Path(folder, "file" + path.suffix * path.suffix.isprintable())
        link.symlink_to(name)
        yield str(link)


def _too_large(path: Path) -> MediaError:
    return MediaError(
        f"{path}: over the limit of {MOST_PIXELS // 10**6} megapixels. Scale it down."
    )


def is_picture(path: Path) -> bool:
    """Judged by content, whatever the name says. HEIC counts, so that reading it says why not."""
    if not path.is_file():
        return False
    with _name(path) as name:
        return bool(cv2.haveImageReader(name)) or path.suffix.lower() in (".heic", ".heif")


def is_still(path: Path) -> bool:
    """A picture with no more frames to it, which `VideoReader` would give."""
    return path.suffix.lower() not in _MOVING_SUFFIXES and is_picture(path)


def read_picture(path: Path, *, gray: bool = False) -> Image:
    """8-bit BGR or grey, as a viewer shows it: upright, and over white where it is transparent."""
    is_jpeg = _head(path).startswith(b"\xff\xd8")
    if path.stat().st_size > MOST_PICTURE_BYTES:
        raise MediaError(f"{path}: over a picture's limit of {MOST_PICTURE_BYTES // 10**6} MB.")
    try:
        # From memory, since `imread` fills in a cut-off JPEG with grey and fails on a turned TIFF.
        if is_jpeg:
            flags = cv2.IMREAD_GRAYSCALE if gray else cv2.IMREAD_COLOR
            picture = cv2.imdecode(np.fromfile(path, np.uint8), flags)
        else:
            picture = _decoded(path.read_bytes())
        if picture is None:
            raise MediaError(
                f"{path}: not a readable picture; it may be cut off. "
                "Copy it again, or save it as PNG or JPEG."
            )
        if picture.shape[0] * picture.shape[1] > MOST_PIXELS:
            raise _too_large(path)
        if max(picture.shape) > MOST_SIDE_PX:
            raise MediaError(f"{path}: over {MOST_SIDE_PX:,} pixels a side. Scale it down.")
        return _flattened(_eight_bits(picture), gray)
    except (cv2.error, MemoryError) as error:
        if "CV_IO_MAX_IMAGE" in str(error):
            raise _too_large(path) from error
        raise MediaError(f"{path}: damaged, or too large for this machine's memory.") from error


def _decoded(data: bytes) -> NDArray[Any] | None:
    """OpenCV keeps transparency or obeys EXIF, never both. Being upright matters more."""
    stored = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if stored is None or not (b"eXIf" in data or b"EXIF" in data):  # PNG's chunk and WebP's
        return stored
    upright = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_ANYCOLOR)
    return stored if upright is None or np.array_equal(upright, stored[..., :3]) else upright


def _eight_bits(picture: NDArray[Any]) -> Image:
    """A camera's 10 to 14 bits lie at the bottom of 16, and floats run to 1 or as far as integers
    do. So white is the least of those ranges that holds every value."""
    if picture.dtype == np.uint8:
        return picture
    if picture.ndim == 3 and picture.shape[2] == 4:
        return np.dstack([_eight_bits(picture[..., :3]), _eight_bits(picture[..., 3])])
    values = np.nan_to_num(picture.astype(np.float32), copy=False, posinf=0).clip(0)
    top = float(values.max())
    if picture.dtype.kind == "f" and top < 2:  # filters overshoot 1 a little
        white = 1.0
    else:
        white = next((2**bits - 1 for bits in range(8, 17, 2) if top < 2**bits), top)
    return np.asarray(cv2.convertScaleAbs(values, alpha=255 / white), np.uint8)


def _flattened(picture: Image, gray: bool) -> Image:
    if picture.ndim == 2:
        return picture if gray else np.asarray(cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR))
    if picture.shape[2] == 4:
        alpha = picture[..., 3]
        picture = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR))
        if alpha.any() and alpha.min() < 255:  # some programs leave a fourth channel of zeros
            ink = cv2.multiply(~picture, cv2.merge([alpha] * 3), scale=1 / 255)
            picture = ~np.asarray(ink, np.uint8)
    return np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)) if gray else picture


def check_output(path: Path, *, video: bool = False) -> None:
    """Refuses a name that cannot be written, before the work that would fill it."""
    if video and path.suffix.lower() not in VIDEO_SUFFIXES:
        raise MediaError(f"{path}: cannot write video. Use a name ending in .mp4 or .avi.")
    if not (video or (path.suffix.isprintable() and cv2.haveImageWriter(path.suffix))):
        raise MediaError(f"{path}: not a picture's name. End it in .png or .jpg.")
    if path.is_dir() or not path.parent.is_dir():
        raise MediaError(f"{path}: cannot write there. Name a file in a folder that exists.")


def write_picture(path: Path, picture: Image) -> None:
    check_output(path)
    path.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())


class VideoReader:
    """The frames of a video file, upright, each with its own time from the start."""

    def __init__(self, path: Path) -> None:
        self._path, self._head = path, _head(path)
        with _name(path) as name:
            self._video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
        self._video.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # off unless asked in OpenCV 4.11
        self.width = int(self._video.get(cv2.CAP_PROP_FRAME_WIDTH))
        self.height = int(self._video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        if self.width * self.height > MOST_PIXELS:
            raise _too_large(path)
        # FFmpeg would play a text file, as pictures of a terminal.
        is_text = self._video.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi")
        if is_text or not self._video.grab():
            if _is_cut(path):
                raise MediaError(
                    f"{path}: not a readable video, since it is cut off. Copy it again, or put "
                    "the card back in the camera, which may repair it."
                )
            raise MediaError(f"{path}: not a readable video or picture. Convert it to MP4 or JPEG.")
        if min(self.width, self.height) < 2:
            raise MediaError(f"{path}: only {self.width}x{self.height} pixels. Check the name.")
        fps = self._video.get(cv2.CAP_PROP_FPS)
        self.fps = fps if 0 < fps < math.inf else ASSUMED_FPS
        self.frame_count = max(int(self._video.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
        """As the file states it, which may be 0 or wrong."""

    def pictures(self, most_hz: float = math.inf) -> Iterator[tuple[Image, int]]:
        """BGR pictures and their times in nanoseconds, which always advance. One pass only.

        A frame that comes sooner than `most_hz` allows is passed over, which costs less.
        """
        period_ns = round(1e9 / self.fps)
        time_ns, due_ns, more = -period_ns, 0.0, True
        while more:
            stated_ns = round(self._video.get(cv2.CAP_PROP_POS_MSEC) * 1e6)
            time_ns = stated_ns if stated_ns > max(time_ns, 0) else time_ns + period_ns
            if time_ns >= due_ns:
                if (bgr := self._video.retrieve()[1]) is None:
                    break
                due_ns = time_ns + 1e9 / most_hz
                yield np.asarray(bgr, np.uint8), time_ns
            more = self._video.grab()
        broken = more or self._stopped_early(time_ns / 1e9)
        self._video.release()
        if broken:
            raise CutShortError(
                f"{self._path}: cut off or damaged; only {(time_ns + period_ns) / 1e9:.1f} s of it "
                "could be read. Copy it again, or save what is left with `ffmpeg -i OLD NEW.mp4`."
            )

    def frames(self, most_hz: float = math.inf) -> Iterator[Frame]:
        return (Frame.from_bgr(bgr, time_ns) for bgr, time_ns in self.pictures(most_hz))

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def _stopped_early(self, last_s: float) -> bool:
        """OpenCV reports a bad frame as it does the end. Nor does the stated count tell: a whole
        file falls short of it if it was trimmed, or if its sound runs on. AVI's alone is exact."""
        short = self.frame_count - last_s * self.fps > HELD_FRAMES
        if short and (self._head.startswith(b"RIFF") or _ends_blank(self._path)):
            return True
        return _is_cut(self._path) or any(self._video.grab() for _ in range(DAMAGED_FRAMES))


def _ends_blank(path: Path) -> bool:
    """As a file does that was given its size first, and then not filled."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _HEAD_BYTES, 0))
        return not any(file.read())


def _is_cut(path: Path) -> bool:
    """Whether an AVI, Matroska or MP4 file states more bytes than it holds."""
    head, size = _head(path), path.stat().st_size
    if head.startswith(b"RIFF"):
        return size < int.from_bytes(head[4:8], "little") < 0xFFFFFFFF
    if segment := _MATROSKA.match(head):
        return size < int.from_bytes(segment[1]) < 2**56 - 1
    with path.open("rb") as file:
        return head[4:8] == b"ftyp" and _mp4_is_cut(file, size)


def _mp4_is_cut(file: BinaryIO, size: int) -> bool:
    """ISO 14496-12: a row of boxes, each a length and a name. A length of 1 means that 8 bytes of
    it follow, and 0 that the box runs to the end. Cameras append other things, which are let be."""
    start, indexed = 0, False
    while start + 8 <= size:
        file.seek(start)
        header = file.read(16)
        length, name = int.from_bytes(header[:4]), header[4:8]
        length = int.from_bytes(header[8:]) if length == 1 else length or size - start
        if start + length > size and name in (b"mdat", b"moov", b"moof"):
            return True
        indexed |= name == b"moov"
        if length < 8:
            break
        start += length
    return not indexed


class VideoWriter:
    """MPEG-4 video, sized by the first picture written."""

    def __init__(self, path: Path, fps: float) -> None:
        check_output(path, video=True)
        self._path = path
        self._fps = fps
        self._video = cv2.VideoWriter()

    def write(self, bgr: Image) -> None:
        if not self._video.isOpened():
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            size = (bgr.shape[1], bgr.shape[0])
            with _name(self._path) as name:
                opened = self._video.open(name, cv2.CAP_FFMPEG, codec, self._fps, size)
            if not opened:
                raise MediaError(
                    f"{self._path}: cannot write video of {size[0]}x{size[1]} at {self._fps:g} "
                    "frames a second. Check that the folder can be written."
                )
        self._video.write(bgr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        began = self._video.isOpened()
        self._video.release()
        # OpenCV reports no failed write. Matroska plays as far as it got, and MP4 not at all.
        checked = began and not failure and self._path.suffix != ".mkv" and self._path.is_file()
        if checked and (not self._path.stat().st_size or _is_cut(self._path)):
            raise MediaError(f"{self._path}: not all of it was written. Is the disk full?")
