import cv2
import numpy as np
import pytest

from haarrier import train
from haarrier.cascade.training.vec import read_vec
from haarrier.core.box import Box
from haarrier.media import VideoWriter, read_picture
from tests.cascade.training.support import QUICK, backgrounds, clutter, haarrier, rings, save


def film(path, pictures):
    with VideoWriter(path, 10) as video:
        for picture in pictures:
            video.write(picture if picture.ndim == 3 else np.dstack([picture] * 3))
    return path


def pictures_in(folder):
    return [read_picture(path) for path in sorted(folder.iterdir())]


def red_share(bgr):
    return np.mean(bgr[..., 2].astype(int) - bgr[..., 0] > 60)


@pytest.fixture(scope="module")
def traffic(tmp_path_factory):
    """A red thing of 40x30 drives right from 10, 100, and brightens as it goes."""
    rng = np.random.default_rng(0)
    road, paint = clutter(rng, 320, 240) // 4 + 60, clutter(rng, 40, 30) // 3
    frames = [np.dstack([road] * 3) for _ in range(80)]
    for number, frame in enumerate(frames[:64]):
        x = 10 + 4 * number
        frame[100:130, x : x + 40] = np.dstack([paint, paint, paint * 0 + 170]) + number
    return film(tmp_path_factory.mktemp("video") / "road.avi", frames)


def test_frames_skips_near_duplicates_even_when_a_view_comes_back(tmp_path):
    first, second = (cv2.resize(picture, (320, 240)) for picture in backgrounds(2))
    noise = np.random.default_rng(0).integers(0, 8, (9, 240, 320), np.uint8)
    video = film(tmp_path / "a.avi", map(cv2.add, [first] * 3 + [second] * 3 + [first] * 3, noise))
    haarrier("samples", "frames", video, video, "--out", tmp_path / "out")
    names = sorted(path.stem for path in (tmp_path / "out").iterdir())
    assert names == ["a-2_000000", "a-2_000003", "a_000000", "a_000003"]
    again = haarrier("samples", "frames", video, "--out", tmp_path / "out")
    assert again.exit_code == 1
    assert "already" in again.stderr


def test_a_bad_video_loses_neither_its_good_frames_nor_the_other_videos(tmp_path):
    whole = film(tmp_path / "whole.avi", backgrounds(40))
    (cut := tmp_path / "cut.avi").write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    result = haarrier("samples", "frames", "absent.mp4", cut, whole, "--out", tmp_path / "out")
    assert result.exit_code == 1 and "absent.mp4" in result.stderr and "cut off" in result.stderr
    counts = [len(list(tmp_path.glob(f"out/{name}_*"))) for name in ("cut", "whole")]
    assert 10 < counts[0] < counts[1] == 40


@pytest.mark.parametrize("how", [(), ("--box", "10,100,40,30")])
def test_harvest_crops_the_object_in_the_shape_asked_for(tmp_path, traffic, how):
    haarrier("samples", "harvest", traffic, "--out", tmp_path, "--shape", "30x20", *how)
    crops = pictures_in(tmp_path)
    assert 2 <= len(crops) < 50
    assert np.median([red_share(crop) for crop in crops]) > 0.4
    assert all(abs(crop.shape[1] / crop.shape[0] - 1.5) < 0.1 for crop in crops)


@pytest.mark.parametrize("box", ["900,0,40,30", "10,10,2,2"])
def test_harvest_refuses_a_box_that_shows_nothing(tmp_path, traffic, box):
    result = haarrier("samples", "harvest", traffic, "--out", tmp_path, "--box", box)
    assert "must lie in the 320x240 frame" in result.stderr


def test_one_picture_is_enough_to_train_on(tmp_path):
    logo = np.zeros((90, 90, 4), np.uint8)
    cv2.circle(logo, (45, 45), 30, (255, 255, 255, 255), cv2.FILLED)
    cv2.putText(logo, "H", (30, 60), cv2.FONT_HERSHEY_SIMPLEX, 1.4, (0, 0, 0, 255), 6)
    negatives = save(tmp_path / "no", backgrounds(10))
    source = save(tmp_path / "logo", [logo]) / "0.png"
    options = "--backgrounds", negatives, "--out", tmp_path / "yes", "--count", 150
    haarrier("samples", "synthesise", source, *options)
    samples = np.array(pictures_in(tmp_path / "yes"))
    assert len(samples) == 150
    assert samples[:, 6, 6].std() > 30  # the background shows through the transparent corner

    options = QUICK | {"false_alarm": 0.05}
    cascade = train(tmp_path / "yes", negatives, tmp_path / "logo.xml", **options).cascade
    picture = clutter(np.random.default_rng(9), 160, 120)
    np.copyto(picture[10:100, 40:130], logo[..., 0], where=logo[..., 3] > 0)
    assert max(Box(*box).iou(Box(52, 22, 66, 66)) for box in cascade.detect(picture)) > 0.6


def test_vec_packs_and_unpacks_and_overwrites_nothing(tmp_path):
    crops, packed = rings(7, 30, 20), tmp_path / "a.vec"
    haarrier("samples", "vec", save(tmp_path / "in", crops), "--out", packed)
    assert haarrier("samples", "vec", packed, "--out", packed, "--size", 9).exit_code == 2
    assert np.array_equal(read_vec(packed), crops)
    haarrier("samples", "vec", packed, "--out", tmp_path / "out")
    assert np.array_equal(np.array(pictures_in(tmp_path / "out"))[..., 0], crops)


def test_a_sheet_shows_every_sample_over_as_many_pages_as_it_takes(tmp_path):
    crops = rings(200, 72, 72)
    result = haarrier("samples", "sheet", save(tmp_path / "in", crops), "--out", tmp_path / "s.png")
    assert result.stdout.splitlines() == [str(tmp_path / name) for name in ("s.png", "s-2.png")]
    page = read_picture(tmp_path / "s-2.png", gray=True)
    assert cv2.matchTemplate(page, crops[-1], cv2.TM_CCOEFF_NORMED).max() > 0.999
