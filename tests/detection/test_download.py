"""`haarrier models` and `install`, against a server on this computer."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from haarrier.cli.main import main
from haarrier.deploy import install
from haarrier.detection import defaults
from haarrier.detection.defaults import RemoteFile
from haarrier.ipc import directories
from tests.detection.ir import small_reidentifier
from tests.detection.support import blue_finder

EVERY_MODEL = defaults.MODELS


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files[self.path]
        status, length, body = self.server.faults.get(self.path, lambda c: (200, len(c), c))(
            content
        )
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """Stands for both makers."""
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        xml, weights = small_reidentifier()
        detector = blue_finder(tmp_path / "blue.onnx").read_bytes()
        server.files = {"/d.onnx": detector, "/r.xml": xml, "/r.bin": weights}
        server.faults, server.asked = {}, []
        first, *rest = (
            RemoteFile(
                f"http://127.0.0.1:{server.server_port}{name}",
                len(c),
                hashlib.sha256(c).hexdigest(),
            )
            for name, c in server.files.items()
        )
        models = (
            defaults.DETECTOR._replace(remotes=(first,)),
            defaults.REIDENTIFIER._replace(remotes=tuple(rest)),
        )
        monkeypatch.setattr(defaults, "MODELS", models)
        monkeypatch.setattr(directories, "SERVICE_UNIT", tmp_path / "haarrier.service")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def run(*words, ok=True):
    done = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert (done.exit_code == 0) == ok, done.output
    return done.output


def states():
    return [row["state"] for row in json.loads(run("models", "list", "--json"))]


def test_get_downloads_each_model_once_and_mends_a_damaged_one(server, own_folder):
    assert states() == ["missing"] * 2 and "haarrier models get" in run("models", "list")
    assert run("models", "get").count(f"is now in {own_folder}") == 2
    assert run("models", "get").count("already") == 2
    assert states() == ["ready"] * 2 and len(server.asked) == 3
    os.truncate(own_folder / defaults.DETECTOR.file, 500)
    assert states() == ["damaged", "ready"]
    run("models", "get")
    assert states() == ["ready"] * 2 and len(list(own_folder.iterdir())) == 2


@pytest.mark.parametrize("name", ["/d.onnx", "/r.xml", "/r.bin"])
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda c: (200, len(c), c[:-9]), "was cut off"),
        (lambda c: (200, None, c[:-9]), "SHA-256 differs"),
        (lambda c: (200, len(c), c[:-1] + bytes([c[-1] ^ 1])), "SHA-256 differs"),
        (lambda c: (200, len(c) + 1, c + b"\n"), "SHA-256 differs"),
        (lambda c: (404, 0, b""), "404"),
    ],
)
def test_a_bad_download_is_refused_and_leaves_nothing(server, own_folder, name, fault, words):
    server.faults[name] = fault
    assert words in run("models", "get", ok=False)
    other = defaults.REIDENTIFIER if name == "/d.onnx" else defaults.DETECTOR
    assert [path.name for path in own_folder.iterdir()] == [other.file]


def test_every_default_model_is_taken_for_what_it_is(real_models, server, monkeypatch):
    monkeypatch.setattr(defaults, "MODELS", EVERY_MODEL)
    assert states() == ["ready"] * 4
    assert run("models", "get").count("already") == 4


def test_a_full_disk_leaves_nothing(own_folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in run("models", "get", ok=False)
    assert not list(own_folder.iterdir())


def test_files_in_a_named_folder_are_taken_as_they_are_and_never_replaced(
    server, tmp_path, monkeypatch
):
    (folder := tmp_path / "mine").mkdir()
    monkeypatch.setenv(defaults.FOLDER_VARIABLE, str(folder))
    mine = blue_finder(folder / defaults.DETECTOR.file, classes=1)
    run("models", "get")
    assert states() == ["ready"] * 2 and "/d.onnx" not in server.asked
    mine.write_text("my notes")
    assert "delete it first" in run("models", "get", ok=False)
    assert mine.read_text() == "my notes"


def test_root_gets_them_for_the_installed_service(tiny_models, server, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    directories.SERVICE_UNIT.touch()
    assert "systemctl restart" in run("models", "get")
    assert len(list(defaults.SYSTEM_FOLDER.iterdir())) == 2 and not server.asked


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(defaults, "folders", lambda: [defaults.named_folder() or tmp_path / "own"])
    monkeypatch.setattr(defaults, "SYSTEM_FOLDER", install.SHARED / "models")
    return tmp_path / "root"


def installed(root):
    return sorted(root.glob("usr/local/share/haarrier/models/*"))


def test_install_gets_them_for_everyone_to_read_and_only_a_purge_removes_them(root, server):
    mask = os.umask(0o077)
    try:
        run("install", "--root", root, "--profile=pi3", "--set=vision.detector=cascades")
        assert not server.asked
        run("install", "--root", root, "--set=vision.detector=auto")
    finally:
        os.umask(mask)
    assert [path.stat().st_mode & 0o777 for path in installed(root)] == [0o644] * 2
    assert installed(root)[0].parent.stat().st_mode & 0o777 == 0o755
    run("uninstall", "--root", root)
    assert installed(root)
    run("uninstall", "--root", root, "--purge", "--yes")
    assert not installed(root)


def test_install_goes_on_offline_and_takes_a_named_folder(root, server, tiny_models, monkeypatch):
    server.faults = dict.fromkeys(server.files, lambda _: (503, 0, b""))
    said = run("install", "--root", root, "--profile=pi3")
    assert "Cannot download" in said and "sudo haarrier models get" in said and "Installed" in said
    assert not installed(root)
    monkeypatch.setenv(defaults.FOLDER_VARIABLE, str(tiny_models))
    server.asked.clear()
    (tiny_models / defaults.REIDENTIFIER.file).unlink()
    assert f"There is no {defaults.REIDENTIFIER.file}" in run("install", "--root", root)
    assert [path.name for path in installed(root)] == [defaults.DETECTOR.file] and not server.asked
