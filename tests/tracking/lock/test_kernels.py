import cv2
import numpy as np
import pytest

from haarrier.core.box import Box
from haarrier.core.frame import Frame
from haarrier.tracking import clothing
from haarrier.tracking.lock import correlation, products
from haarrier.tracking.lock.camera_motion import BackgroundView, CameraMotion, Light
from haarrier.tracking.lock.correlation import GRID, OFFSETS
from haarrier.tracking.lock.gradients import AXES, CLIP, NOISE, gradients
from haarrier.tracking.lock.palette import Palette, swatch
from haarrier.tracking.lock.pixels import cut
from tests.tracking.lock.street import OURS, Dress, person, shoot


def test_cut_agrees_with_opencv_within_and_past_the_edge():
    plane = shoot(0).gray
    matrix = np.array([[0.5, 0, -10 - 0.25], [0, 1.5, 330 + 0.25]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    wanted = cv2.warpAffine(plane, matrix, (64, 32), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    assert cut(plane, [Box(-10, 330, 32, 48)], 64, 32)[0] == pytest.approx(wanted, abs=0.6)
    assert cut(plane[:3, :5], [Box(0, 0, 5, 3)], 5, 3)[0].tolist() == plane[:3, :5].tolist()


@pytest.mark.parametrize("axis", [0, 2, 4, 6])
def test_gradients_name_a_slopes_direction_whatever_its_contrast(axis):
    ys, xs = np.indices((32, 32))
    slope = np.cos(axis * np.pi / AXES) * xs + np.sin(axis * np.pi / AXES) * ys
    faint, strong = gradients(np.float32([slope, 5 * slope]))[:, 4, 4]
    assert np.argmax(strong[:AXES]) == axis
    assert faint == pytest.approx(strong, abs=0.02)


def test_gradients_are_each_pixels_vote_shared_among_cells_and_directions():
    patch = np.random.default_rng(2).random((16, 20), np.float32) * 255
    dx, dy = patch[1:-1, 2:] - patch[1:-1, :-2], patch[2:, 1:-1] - patch[:-2, 1:-1]
    turn = 4 * (1 - dx / (abs(dx) + abs(dy)))
    off = np.where(dy >= 0, turn, 16 - turn)[..., None] - np.arange(16)
    by_direction = np.hypot(dx, dy)[..., None] * (1 - abs((off + 8) % 16 - 8)).clip(0)
    down, across = (
        (1 - abs((np.arange(1, n - 1) + 0.5) / 4 - np.arange(-0.5, n // 4 + 1)[:, None])).clip(0)
        for n in patch.shape
    )
    votes = np.einsum("cx,ry,yxd->crd", across, down, by_direction)
    both = votes[..., :AXES] + votes[..., AXES:]
    energy = cv2.GaussianBlur((both**2).sum(axis=2), (3, 3), 0)
    gain = 1 / np.sqrt(energy + NOISE**2)[..., None]
    one, other = np.split(np.minimum(votes * gain, CLIP), 2, axis=2)
    angles = np.arange(AXES) * np.pi / AXES
    harmonics = [0.35 * (one - other) @ f(k * angles) for k in (1, 3) for f in (np.cos, np.sin)]
    wanted = np.dstack([np.minimum(both * gain, CLIP), *harmonics])[1:-1, 1:-1]
    assert gradients(patch[None])[0] == pytest.approx(wanted, abs=1e-4)


def test_the_filter_is_the_least_squares_solution():
    views = np.random.default_rng(0).normal(0, 0.2, (2, 3, GRID, GRID)).astype(np.float32)
    spectra = [correlation.spectrum_of(view.T.copy()) for view in views]
    fitted = correlation.CorrelationFilter(3, 2, 4)
    fitted.learn(spectra[0], 1.0)
    fitted.learn(spectra[1], 0.5)
    fitted.solve(30)

    # The same problem written out: a row for every shift of every view, a column for each weight.
    cleaned = [np.fft.irfft2(spectrum.swapaxes(0, 1)) for spectrum in spectra]
    ys, xs = np.arange(6) - 2.5, np.arange(4) - 1.5
    shifts = np.fft.fftfreq(GRID, 1 / GRID)
    turns = [
        np.exp(2j * np.pi * (np.fft.fftfreq(GRID)[:, None] * y + np.fft.rfftfreq(GRID) * x))
        for y in ys
        for x in xs
    ]
    rows = np.vstack(
        [
            np.array([np.fft.irfft2(np.fft.rfft2(c) * t).ravel() for c in v for t in turns]).T
            for v in cleaned
        ]
    )
    variance = correlation.PEAK_WIDTH**2 * 8
    line = np.fft.ifft(np.exp(-2 * np.pi**2 * variance * (shifts / GRID) ** 2)).real
    peak = np.tile(2 * np.pi * variance * np.outer(line, line).ravel(), 2)
    ridge = correlation.RIDGE + correlation.RIDGE_EDGE * ((ys[:, None] / 2) ** 2 + xs**2) ** 2
    normal = rows.T @ rows / 2 + np.diag(np.tile(ridge.ravel(), 3))
    weights = np.linalg.solve(normal, rows.T @ peak / 2)
    assert fitted.judge(np.eye(72, dtype=np.float32)) == pytest.approx(
        weights.reshape(3, 6, 4).T.ravel(), abs=1e-5
    )


def test_the_response_peaks_where_the_view_has_moved_to():
    view = correlation.spectrum_of(np.random.default_rng(1).random((GRID, GRID, 3), np.float32))
    fitted = correlation.CorrelationFilter(3, 6, 12)
    fitted.learn(view, 1.0)
    fitted.solve(10)
    row, column = cv2.minMaxLoc(fitted.respond(correlation.recentred(view, -3.5, 2)))[3]
    assert (OFFSETS[column], OFFSETS[row]) == (3.5, -2)


def test_the_camera_measures_its_pan_and_the_light():
    camera = CameraMotion(shoot(0))
    before = camera.light.log_gain
    assert camera.follow(shoot(0.1, pan=(40, -25), gain=0.5)) == pytest.approx((40, -25), abs=3)
    assert camera.light.log_gain - before == pytest.approx(np.log(0.5), abs=0.06)


def test_the_palette_minds_which_colour_is_worn_where():
    def scene(dress):
        frame = shoot(0, (person(200), dress))
        return BackgroundView(frame, CameraMotion(frame).light)

    palette = Palette(scene(OURS), person(200))
    swapped = Dress(OURS.trousers, OURS.shirt, OURS.pattern)
    assert palette.match(swatch(scene(OURS), person(200))) == pytest.approx(1, abs=0.01)
    assert palette.match(swatch(scene(swapped), person(200))) < 0.6


def test_a_clothing_signature_is_of_the_same_histograms_as_the_palette():
    dice = np.random.default_rng(0)
    bgr = cv2.resize(dice.integers(0, 256, (24, 32, 3), np.uint8), (320, 240))
    frame = Frame.from_bgr(bgr, 0)
    for _ in range(30):
        box = Box(*dice.uniform(-30, 220, 2), *dice.uniform(3, 150, 2))
        palette = Palette(BackgroundView(frame, Light(0.0, 0.0, 0.0)), box)
        worn = palette._worn**1.5 / (palette._worn + palette._around + clothing.TINY)
        expected = worn.ravel() / np.linalg.norm(worn)
        assert clothing.signature(frame, box) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("kind", [np.float32, np.complex64])
@pytest.mark.parametrize("shape", [(512, 32, 34), (32, 32, 272), (63, 32, 17), (3, 5, 7)])
def test_a_product_is_made_of_parts_that_openblas_will_not_share(shape, kind, monkeypatch):
    dice, sizes, matmul = np.random.default_rng(0), [], np.matmul
    left = dice.normal(size=shape[1::-1]).astype(kind).T
    right = dice.normal(size=shape[1:]).astype(kind)

    def noted(a, b, out):
        sizes.append(a.shape[-2] * a.shape[-1] * b.shape[-1])
        matmul(a, b, out)

    monkeypatch.setattr(np, "matmul", noted)
    np.testing.assert_allclose(products.product(left, right), left @ right, atol=1e-4)
    assert 0 < max(sizes) <= products.MOST_UNSHARED[left.dtype.kind]
