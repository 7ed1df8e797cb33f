import cv2
import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from haarrier.camera.calibration import CalibrationError
from haarrier.camera.stereo.calibration import read, write

SIZE = 640, 480
M1, M2 = (np.array([[f, 0, x], [0, f + 1, 244], [0, 0, 1.0]]) for f, x in ((520, 318), (526, 325)))
D1, D2 = np.array([[-0.2, 0.1, 1e-3, 0, 0]]), np.array([[-0.1, 0.05, 0, 2e-3, 0, 0.01, 0, 0]])
TURN, T = np.array([0.01, -0.03, 0.02]), np.array([[-0.12], [0.002], [0.004]])
R = cv2.Rodrigues(TURN)[0]


def by_opencv(path, **values):
    file = cv2.FileStorage(str(path), cv2.FILE_STORAGE_WRITE)
    for name, value in values.items():
        file.write(name, value)
    file.release()
    return path


def by_ros(folder, **more):
    r1, r2, p1, p2, *_ = cv2.stereoRectify(M1, D1, M2, D2, SIZE, R, T)
    kinds = "camera_matrix", "distortion_coefficients", "rectification_matrix", "projection_matrix"
    for name, matrices in ("Left", (M1, D1, r1, p1)), ("Right", (M2, D2, r2, p2)):
        table = {"image_width": 640, "image_height": 480} | more
        for kind, matrix in zip(kinds, matrices, strict=True):
            table[kind] = {"rows": len(matrix), "data": matrix.ravel().tolist()}
        (folder / f"{name}.yaml").write_text(yaml.dump(table), "utf-8-sig", newline="\r\n")
    return folder / "Right.yaml"


def as_the_sample(folder):
    by_opencv(folder / "extrinsics.yml", R=R, T=T)
    return by_opencv(folder / "intrinsics.yml", M1=M1, D1=D1, M2=M2, D2=D2)


def in_one_file(folder, unit=1):
    return by_opencv(folder / "a.YML", K1=M1, D1=D1, K2=M2, D2=D2, R=R, T=T * unit)


@pytest.mark.parametrize("saved", [by_ros, as_the_sample, in_one_file])
def test_each_tools_files_give_the_same_cameras(tmp_path, saved):
    found = read(saved(tmp_path), SIZE)
    assert found.size == SIZE and found.right.focal_px == (526, 527)
    assert found.left.centre_px == (318, 244) and found.right.distortion == tuple(D2[0])
    assert found.rotation_rad == pytest.approx(TURN, abs=1e-6)
    assert found.translation_m == pytest.approx(T.ravel(), abs=1e-6)


def test_a_comment_may_come_before_opencvs_first_line(tmp_path):
    plain = read(path := in_one_file(tmp_path), SIZE)
    path.write_text("# The rover's pair\n" + path.read_text())
    assert read(path, SIZE) == plain


def test_a_whole_number_may_have_a_point(tmp_path):
    write(found := read(by_ros(tmp_path)), path := tmp_path / "stereo.json")
    path.write_text(path.read_text().replace("640", "640.0", 1))
    assert "640.0" in path.read_text() and read(path) == found


def test_what_would_give_a_wrong_range_is_refused(tmp_path):
    with pytest.raises(CalibrationError, match="not for pictures of 1280x960"):
        read(in_one_file(tmp_path), (1280, 960))
    with pytest.raises(CalibrationError, match="unit of length"):
        read(in_one_file(tmp_path, 1000))
    with pytest.raises(CalibrationError, match="fisheye"):
        read(by_ros(tmp_path, distortion_model="equidistant"))
    (tmp_path / "Left.yaml").unlink()
    with pytest.raises(CalibrationError, match=r"left\.yaml is not beside it"):
        read(tmp_path / "Right.yaml")


@settings(max_examples=80)
@given(
    st.sampled_from([by_ros, in_one_file]),
    st.integers(0, 1500),
    st.text("[]:-0e.n& *\n", max_size=4),
)
def test_a_mangled_file_is_read_or_refused(tmp_path, saved, at, typed):
    text = (path := saved(tmp_path)).read_text()
    path.write_text(text[:at] + typed + text[at + 3 :])
    try:
        assert read(path, SIZE).baseline_m > 0
    except CalibrationError as error:
        assert path.name in str(error)
