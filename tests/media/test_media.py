import os
import struct
import zlib
from contextlib import suppress
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from haarrier.media import (
    CutShortError,
    MediaError,
    VideoReader,
    VideoWriter,
    check_output,
    is_picture,
    is_still,
    read_picture,
    write_picture,
)
from haarrier.media.timing import timed
from tests.clips import encoded

BGR = cv2.resize(np.random.default_rng(0).integers(0, 256, (4, 5, 3), np.uint8), (64, 48))
GRAY = cv2.cvtColor(BGR, cv2.COLOR_BGR2GRAY)
RGB = Image.fromarray(BGR[..., ::-1])
TURN = Image.Transpose
# For each EXIF orientation, what a camera stores of an upright scene.
STORED = {
    2: TURN.FLIP_LEFT_RIGHT,
    3: TURN.ROTATE_180,
    4: TURN.FLIP_TOP_BOTTOM,
    5: TURN.TRANSPOSE,
    6: TURN.ROTATE_90,
    7: TURN.TRANSVERSE,
    8: TURN.ROTATE_270,
}
FRAMES = 60
STEADY_S = tuple(n / 30 for n in range(FRAMES))


def alike(picture, expected):
    return picture.shape == expected.shape and np.abs(picture - expected.astype(int)).mean() < 6


def tagged(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif


def film(path, codec="libx264", times_s=STEADY_S, pixels="yuv420p", turn=None, sound_s=0, **own):
    options = {"movflags": "faststart"} if path.suffix == ".mp4" else {}
    with av.open(str(path), "w", options=options) as file:
        video = file.add_stream(codec, 30, {"g": "10", "x265-params": "log-level=none"} | own)
        video.width, video.height, video.pix_fmt, video.thread_count = 64, 48, pixels, 1
        if turn:
            video.set_display_rotation(**turn)
        sound = file.add_stream("aac", 8000) if sound_s else None
        for index, time_s in enumerate(times_s):
            frame = av.VideoFrame.from_ndarray(np.roll(BGR, index**2, 1), "bgr24")
            frame.pts, frame.time_base = round(time_s * 30), Fraction(1, 30)
            file.mux(video.encode(frame))
        file.mux(video.encode())
        if sound:
            silence = np.zeros((1, 8000 * sound_s), np.float32)
            frame = av.AudioFrame.from_ndarray(silence, "fltp", "mono")
            frame.sample_rate, frame.pts = 8000, 0
            file.mux(sound.encode(frame) + sound.encode())
    return path


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
def test_a_turned_picture_is_read_upright(tmp_path, suffix):
    path = tmp_path / f"phone{suffix}"
    for orientation, turn in STORED.items():
        RGB.transpose(turn).save(path, exif=tagged(orientation), quality=95)
        assert alike(read_picture(path), BGR), orientation
        assert alike(read_picture(path, gray=True), GRAY), orientation


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
def test_a_deep_picture_is_as_bright_whichever_bits_it_fills(tmp_path, suffix, bits):
    path = tmp_path / f"deep{suffix}"
    for picture in GRAY, BGR:
        cv2.imwrite(str(path), picture.astype(np.uint16) << (bits - 8))
        assert alike(read_picture(path, gray=True), GRAY)


@pytest.mark.parametrize("white", [1, 255, 4095])
def test_a_float_picture_is_read(tmp_path, white):
    values = GRAY.astype(np.float32) * white / 255
    values[0, :3] = np.nan, np.inf, -1
    cv2.imwrite(str(tmp_path / "float.tif"), values)
    assert alike(read_picture(tmp_path / "float.tif", gray=True), GRAY)


@pytest.mark.parametrize("kind", ["CMYK.jpg", "CMYK.tif", "P.png", "P.bmp", "LA.png", "RGBA.webp"])
def test_other_colour_models_give_the_same_picture(tmp_path, kind):
    RGB.convert(kind.split(".")[0], palette=Image.Palette.ADAPTIVE).save(tmp_path / kind)
    assert alike(read_picture(tmp_path / kind, gray=True), GRAY)
    assert read_picture(tmp_path / kind).shape == BGR.shape


@pytest.mark.parametrize("orientation", STORED)
def test_what_is_transparent_is_white_however_it_is_turned(tmp_path, orientation):
    ink = Image.fromarray(np.dstack([np.zeros_like(BGR), 255 - GRAY]))
    ink.transpose(STORED[orientation]).save(tmp_path / "ink.png", exif=tagged(orientation))
    assert np.array_equal(read_picture(tmp_path / "ink.png", gray=True), GRAY)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp", ".bmp"])
def test_a_cut_off_picture_is_refused(tmp_path, suffix):
    write_picture(path := tmp_path / f"cut{suffix}", BGR)
    os.truncate(path, path.stat().st_size * 3 // 4)
    with pytest.raises(MediaError, match="cut off"):
        read_picture(path)


@pytest.mark.parametrize("read", [read_picture, VideoReader])
def test_what_cannot_be_read_is_named(tmp_path, read):
    (tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    RGB.save(tmp_path / "a.DNG", "TIFF")
    (tmp_path / "empty.jpg").touch()
    causes = {"a.heic": "HEIC", "a.DNG": "raw", "empty.jpg": "empty", "": "a folder"}
    for name, cause in (causes | {"b.jpg": "no such", os.devnull: "a device"}).items():
        with pytest.raises(MediaError, match=cause):
            read(tmp_path / name)
    assert is_picture(tmp_path / "a.heic")


def test_a_picture_too_long_to_search_is_named(tmp_path):
    write_picture(tmp_path / "strip.png", np.zeros((2, 70_000), np.uint8))
    with pytest.raises(MediaError, match=r"strip\.png: over 65,500 pixels a side"):
        read_picture(tmp_path / "strip.png")


@pytest.mark.parametrize("side_px", [12_000, 30_000])
def test_a_huge_picture_is_refused_by_its_header(tmp_path, side_px):
    png = bytearray(cv2.imencode(".png", BGR)[1])
    png[16:24] = struct.pack(">II", side_px, side_px)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "bomb.png").write_bytes(png)
    with pytest.raises(MediaError, match="over the limit of 130 megapixels"):
        read_picture(tmp_path / "bomb.png")
    os.truncate(tmp_path / "bomb.png", 10**9)
    with pytest.raises(MediaError, match="500 MB"):
        read_picture(tmp_path / "bomb.png")


@pytest.mark.parametrize("name", ["Zoë 视频", "50%d %03d", "http:clip"])
def test_any_name_will_do(tmp_path, name):
    write_picture(tmp_path / f"{name}.png", BGR[:47, :63])
    assert np.array_equal(read_picture(tmp_path / f"{name}.png"), BGR[:47, :63])
    with VideoWriter(tmp_path / f"{name}.mp4", 10) as writer:
        writer.write(BGR)
    assert len(list(VideoReader(tmp_path / f"{name}.mp4"))) == 1


def test_an_output_is_refused_before_any_work(tmp_path):
    for name, video in ("a.txt", False), ("a.png", True), ("none/a.png", False):
        with pytest.raises(MediaError):
            check_output(tmp_path / name, video=video)


def test_a_video_that_the_disk_cut_short_is_reported(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(MediaError, match="disk full"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
        try:
            with VideoWriter(tmp_path / "a.mp4", 10) as writer:
                writer.write(BGR)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_stream_of_jpegs_is_a_video(tmp_path):
    (path := tmp_path / "camera.mjpeg").write_bytes(cv2.imencode(".jpg", BGR)[1].tobytes() * 5)
    assert not is_still(path)
    assert len(list(VideoReader(path))) == 5


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_a_turned_or_mirrored_video_is_read_upright(tmp_path, quarters, mirrored):
    if not hasattr(av.VideoStream, "set_display_rotation"):
        pytest.skip("this PyAV writes no display matrix")
    turn = {"degrees": 90 * quarters, "hflip": mirrored}
    video = VideoReader(film(tmp_path / "phone.mp4", times_s=[0], turn=turn))
    upright = np.rot90(GRAY, quarters)[:, :: -1 if mirrored else 1]
    assert alike(cv2.cvtColor(next(iter(video.again())).to_bgr(), cv2.COLOR_BGR2GRAY), upright)
    ((picture, _),) = video.pictures()
    assert alike(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), upright)
    assert picture.shape[:2] == (video.height, video.width)


def test_ten_bit_hevc_is_read(tmp_path):
    # With fewer frames than it looks ahead by, x265 gives a packet a time that is garbage.
    clip = film(tmp_path / "a.mp4", "libx265", STEADY_S, "yuv420p10le")
    (picture, _), *rest = VideoReader(clip).pictures()
    assert 1 + len(rest) == len(STEADY_S)
    assert alike(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), GRAY)


@pytest.mark.parametrize("kind", ["libx264.mp4", "libx264.mkv", "mpeg4.avi"])
def test_frames_keep_their_own_times(tmp_path, kind):
    times_s = [0, 1 / 30, 2 / 30, 0.5, 1, 1.1, 3]
    video = VideoReader(film(tmp_path / kind, kind.split(".")[0], times_s))
    assert [frame.time_s for frame in video] == pytest.approx(times_s, abs=1e-3)


@pytest.mark.parametrize("kind", ["libx264.mts", "mpeg2video.ts", "libx264.mp4"])
def test_interlaced_video_is_seen_and_what_moves_has_no_comb(tmp_path, kind):
    woven = cv2.cvtColor(GRAY, cv2.COLOR_GRAY2BGR)
    woven[10:40:2, 8:24] = woven[11:40:2, 24:40] = 255  # it moved between the two fields
    path = encoded(tmp_path / kind, [woven] * 5, codec=kind.split(".")[0], interlaced=True)
    frames = list(VideoReader(path))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(5) / 25)
    gray = cv2.cvtColor(frames[2].to_bgr(), cv2.COLOR_BGR2GRAY)
    assert alike(gray[:, 48:], GRAY[:, 48:])
    assert np.abs(np.diff(gray[12:38, 10:22].astype(int), axis=0)).mean() < 8


@pytest.mark.parametrize("kind", ["libx264.h264", "libx265.hevc", "mpeg2video.m2v"])
def test_a_bare_stream_is_timed_by_the_rate_that_it_states(tmp_path, kind):
    video = VideoReader(film(tmp_path / kind, kind.split(".")[0]))
    assert (video.fps, video.is_timed) == (30, True)
    assert [frame.time_s for frame in video] == pytest.approx(STEADY_S, abs=1e-3)


def test_a_bare_stream_that_states_no_rate_is_timed_only_by_one_that_is_given(tmp_path):
    silent = {"x265-params": "log-level=none:vui-timing-info=0"}
    hevc = film(tmp_path / "a.hevc", "libx265", **silent)
    for path in hevc, film(tmp_path / "a.mjpeg", "mjpeg", pixels="yuvj420p"):
        assert not VideoReader(path).is_timed
        assert (video := VideoReader(path, 30)).is_timed
        assert [frame.time_s for frame in video] == pytest.approx(STEADY_S, abs=1e-3)


@pytest.mark.parametrize("stray", [0, 7, 19])
def test_one_frame_stamped_hours_ahead_moves_nothing(tmp_path, stray):
    video = VideoReader(encoded(tmp_path / "a.mkv", [BGR] * 20, stray=stray))
    assert [frame.time_s for frame in video] == pytest.approx(np.arange(20) / 25, abs=2e-3)


@given(st.data())
def test_stray_stamps_move_nothing_while_a_gap_stays_and_a_reset_is_bridged(data):
    period_ns, hours_ns = 40_000_000, st.integers(10**11, 10**14)
    gap_ns, reset_ns = data.draw(st.just(0) | st.integers(10**9, 10**14)), 10**15
    true_ns = [period_ns * n + gap_ns * (n >= 20) for n in range(60)]
    stamps = [10**9 + ns - reset_ns * (n >= 40) for n, ns in enumerate(true_ns)]
    first, length = data.draw(st.integers(3, 8)), data.draw(st.integers(1, 3))
    error_ns = data.draw(hours_ns | st.integers(3 * period_ns, 10**9))
    error_ns *= data.draw(st.sampled_from([-1, 1]))
    for n in [*range(first, first + length), data.draw(st.integers(44, 59))]:
        stamps[n] += error_ns if n < 59 else 10**12
    assert [ns for _, ns in timed(enumerate(stamps), period_ns)] == true_ns


@given(st.lists(st.none() | st.integers(-(10**13), 10**13) | st.integers(0, 9), max_size=20))
def test_any_stamps_give_every_frame_a_time_that_advances_from_zero(stamps):
    frames = list(timed(enumerate(stamps), 40_000_000))
    assert [number for number, _ in frames] == list(range(len(stamps)))
    times_ns = [ns for _, ns in frames]
    assert times_ns == sorted(set(times_ns)) and not any(times_ns[:1])


def test_a_change_of_size_is_scaled_to_the_first_in_reading_and_in_writing(tmp_path):
    large = cv2.resize(BGR, None, fx=2, fy=2)
    parts = [encoded(tmp_path / "part.ts", [bgr] * 3).read_bytes() for bgr in (BGR, large)]
    (tmp_path / "joined.ts").write_bytes(b"".join(parts))
    with VideoWriter(tmp_path / "written.avi", 25) as writer:
        for bgr in [BGR] * 3 + [large] * 3:
            writer.write(bgr)
    for name in "joined.ts", "written.avi":
        pictures, times_ns = zip(*VideoReader(tmp_path / name).pictures(), strict=True)
        assert np.divide(times_ns, 1e9) == pytest.approx(np.arange(6) / 25)
        assert alike(cv2.cvtColor(pictures[-1], cv2.COLOR_BGR2GRAY), GRAY)


def test_a_title_in_an_old_code_page_does_no_harm(tmp_path):
    path = film(tmp_path / "a.avi", "mpeg4")
    path.write_bytes(path.read_bytes().replace(b"Lavf", b"Zo\xeb\xff"))
    assert len(list(VideoReader(path))) == FRAMES


def test_reordered_frames_in_an_avi_are_evenly_timed(tmp_path):
    video = VideoReader(film(tmp_path / "a.avi", **{"x264-params": "b-adapt=0:scenecut=0"}))
    assert [frame.time_s for frame in video] == pytest.approx(STEADY_S, abs=1e-3)


def test_frames_can_be_passed_over(tmp_path):
    frames = VideoReader(film(tmp_path / "a.mp4")).frames(most_hz=21)
    assert [frame.time_s for frame in frames] == pytest.approx(STEADY_S[::2], abs=1e-3)


@pytest.mark.parametrize("kind", ["libx264.mp4", "libx264.mkv", "mpeg4.avi"])
@pytest.mark.parametrize("harm", ["cut", "unfilled"])
def test_half_a_video_gives_its_frames_and_then_says_so(tmp_path, kind, harm):
    path = film(tmp_path / kind, kind.split(".")[0])
    size = path.stat().st_size
    os.truncate(path, size * 2 // 3)
    if harm == "unfilled":
        os.truncate(path, size + 4096)
    frames = []
    with pytest.raises(CutShortError, match=r"only \d\.\d s of it"):
        frames.extend(VideoReader(path))
    assert 0 < len(frames) < FRAMES


def test_damage_in_the_middle_is_not_taken_for_the_end(tmp_path):
    data = bytearray((path := film(tmp_path / "a.mp4")).read_bytes())
    data[len(data) // 2 : len(data) // 2 + 1000] = b"\xff" * 1000
    path.write_bytes(data)
    with pytest.raises(CutShortError):
        list(VideoReader(path))


def test_a_whole_video_that_falls_short_of_its_stated_length_is_whole(tmp_path):
    trimmed = film(tmp_path / "trimmed.mp4", times_s=[time_s - 1 for time_s in STEADY_S])
    trimmed.write_bytes(trimmed.read_bytes() + b"a phone's own trailer")
    long_sound = film(tmp_path / "sound.mkv", sound_s=6)
    for path, frames in (trimmed, FRAMES - 30), (long_sound, FRAMES):
        video = VideoReader(path)
        assert len(list(video)) == frames < video.frame_count - 20


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for suffix in ".jpg", ".png", ".tif":
        write_picture(folder / f"a{suffix}", BGR)
    for suffix in ".mp4", ".mkv", ".avi":
        film(folder / f"a{suffix}", times_s=STEADY_S[:5])
    return sorted(folder.iterdir())


@settings(max_examples=60)
@given(st.data())
def test_a_mangled_file_is_read_or_refused(samples, data):
    source = data.draw(st.sampled_from(samples))
    content = bytearray(source.read_bytes())
    places = st.integers(0, 63) | st.integers(0, len(content) - 1)
    for place, byte in data.draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=4)):
        content[place] = byte
    (path := source.with_stem("mangled")).write_bytes(content[: data.draw(st.none() | places)])
    with suppress(MediaError):
        pictures = [read_picture(path)] if is_still(path) else [f.gray for f in VideoReader(path)]
        assert all(picture.dtype == np.uint8 and picture.size for picture in pictures)
