import sys

import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.config import installed
from haarrier.core.errors import HaarrierError
from haarrier.deploy import units
from haarrier.ipc import directories


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("HAARRIER_MODELS", str(tmp_path / "none"))  # so nothing is downloaded
    return tmp_path / "root"


def cli(command, root, *arguments, ok=True, **options):
    done = CliRunner().invoke(main, [command, "--root", str(root), *map(str, arguments)], **options)
    assert (done.exit_code == 0) == ok, (done.output, done.exception)
    assert ok or isinstance(done.exception, SystemExit)
    return done.output


def loaded(root):
    return installed.sources(folder=root / "etc/haarrier").load()


def tree(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_it_installs_enabled_units_for_this_python_and_is_repeatable(root):
    cli("install", root, "--profile=PI3", "--set=follow.standoff_m=8")
    folder, first = root / "etc/systemd/system", tree(root)
    assert {name: (folder / name).read_text() for name in units.units()} == units.units(
        sys.executable
    )
    assert (folder / "multi-user.target.wants/haarrier.target").resolve() == folder / units.TARGET
    assert (loaded(root).camera.source, loaded(root).follow.standoff_m) == ("picamera2:0", 8)
    assert not (root / "etc/haarrier").stat().st_mode & 0o007
    cli("install", root)
    assert tree(root) == first


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n[camera]\ntilt_deg = 20  # mine too\nfps = 10\n",
        "\ufeff# mine\r\n[Camera]\r\nTilt_Deg = 20  # mine too\r\nFPS = 10\r\n",
        "# mine\ncamera.tilt_deg = 20  # mine too\nfollow.standoff_m = 7\ncamera.fps = 10",
        "# mine\ncamera = {tilt_deg = 20, fps = 10}  # mine too\n",
        "# mine\n[when.traffic.camera]\ntilt_deg = 20  # mine too\nfps = 10\n",
    ],
)
def test_options_change_the_users_file_and_keep_the_rest_of_it(root, text):
    cli("install", root, "--profile=pi3")
    (file := root / "etc/haarrier/settings.toml").write_bytes(text.encode())
    cli("install", root)
    assert file.read_bytes() == text.encode()
    cli("install", root, "--mode=traffic", "--line=1,2,300,4", "--set=camera.fps=12", "--loop")
    cli("install", root, "--line=5,6,400,8")
    settings = loaded(root)
    assert (settings.mode, settings.camera.tilt_deg, settings.camera.fps) == ("traffic", 20, 12)
    assert settings.traffic.lines == {"line1": (5, 6, 400, 8)} and settings.camera.loop
    assert file.read_text().count("# mine") == 2


def test_a_mistake_changes_nothing(root):
    assert "Give --profile" in cli("install", root, ok=False)
    assert "Choose from" in cli("install", root, "--profile=pi9", ok=False)
    assert not root.exists()
    cli("install", root, "--profile=pi3")
    before = tree(root)
    assert "camera.fps" in cli("install", root, "--profile=pi4", "--set=camera.fps=0", ok=False)
    assert "needs an autopilot" in cli("install", root, "--mavlink=", ok=False)
    assert tree(root) == before


def test_own_files_still_work_from_a_service(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text('mode = "traffic"\ncamera.tilt_deg = 40')
    (tmp_path / "road.mp4").touch()
    assert "--line" in cli("install", root, "--profile=mine.toml", "--camera=road.mp4")
    (tmp_path / "mine.toml").unlink()
    cli("install", root)
    settings = loaded(root)
    assert (settings.camera.tilt_deg, settings.camera.source) == (40, f"{tmp_path}/road.mp4")
    cli("install", root, "--set=vision.model=road.mp4", "--set=vision.inner_cascades=eye,road.mp4")
    vision = loaded(root).vision
    assert vision.model == vision.inner_cascades[1] == f"{tmp_path}/road.mp4"


def test_a_recording_left_from_counting_is_not_followed(root):
    cli("install", root, "--profile=pi3", "--mode=traffic", f"--camera={__file__}")
    assert "Give --camera" in cli("install", root, "--mode=follow", ok=False)
    cli("install", root, "--mode=follow", "--camera=picamera2:0")


def test_a_new_value_wins_over_an_old_one_from_a_ground_station(root):
    (saved := root / "var/lib/haarrier/parameters.toml").parent.mkdir(parents=True)
    saved.write_text("when.walk.follow.standoff_m = 4\nsafety.floor_m = 4\n")
    cli("install", root, "--profile=pi3", "--set=follow.standoff_m=10")
    settings = installed.sources([saved], folder=root / "etc/haarrier").load()
    assert (settings.follow.standoff_m, settings.safety.floor_m) == (10, 4)
    assert "disagree" in cli("install", root, "--set=safety.return_height_m=3", ok=False)


def test_the_users_file_keeps_its_lines_its_mode_and_its_link(root, tmp_path):
    cli("install", root, "--profile=pi3")
    (real := tmp_path / "mine.toml").write_text("[traffic.lines]\nnorth = [1, 2, 3, 4]  # mine\n")
    real.chmod(0o640)
    (file := root / "etc/haarrier/settings.toml").unlink()
    file.symlink_to(real)
    cli("install", root, "--set=traffic.lines.south=5,6,7,8")
    assert list(loaded(root).traffic.lines) == ["north", "south"] and "# mine" in real.read_text()
    assert file.is_symlink() and real.stat().st_mode & 0o777 == 0o640


def test_an_upgrade_drops_a_former_unit_and_uninstall_keeps_all_that_is_the_users(root):
    cli("install", root, "--profile=jetson-tx2")
    folder = root / "etc/systemd/system"
    assert "SupplementaryGroups=video" in (folder / "haarrier-detect.service").read_text()
    (former := folder / "haarrier-former.service").write_text(units.MARK)
    (own := folder / "haarrier-upload.service").write_text("[Unit]")
    (root / "var/lib/haarrier").mkdir(parents=True)
    (counts := root / "var/lib/haarrier/counts.sqlite").touch()
    cli("install", root)
    assert not former.exists()
    assert "Removed" in cli("uninstall", root)
    assert "not installed" in cli("uninstall", root)
    assert set(tree(root)) == {own, counts, *(root / "etc/haarrier").iterdir()}
    assert loaded(root).vision.engine == "cuda" and not list(folder.glob("*.wants/*"))
    cli("uninstall", root, "--purge", input="n\n", ok=False)
    assert counts.exists()
    cli("uninstall", root, "--purge", "--yes")
    assert set(tree(root)) == {own}


def test_commands_find_the_service_unless_the_user_has_a_run_going(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr(directories, "SERVICE_UNIT", unit := tmp_path / "haarrier.service")
    monkeypatch.setattr(directories, "SERVICE_STATE", service := tmp_path / "service")
    own = tmp_path / "haarrier"
    assert directories.default_state_dir() == own
    unit.touch()
    assert directories.default_state_dir() == service
    with directories.claimed(own):
        assert directories.default_state_dir() == own
    with pytest.raises(HaarrierError, match="installed service's"), directories.claimed(service):
        pass
