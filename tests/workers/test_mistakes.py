"""A user's mistake ends `haarrier run` with one line."""

import time

import numpy as np
import pytest

from haarrier.mavlink.codec import Codec
from haarrier.mavlink.port import Port
from haarrier.mavlink.protocol import mav
from haarrier.media import VideoWriter
from haarrier.sim.loop import Loop, free_udp_address
from tests.harness import haarrier


@pytest.fixture
def run(tmp_path):
    with VideoWriter(tmp_path / "noise.avi", 10) as video:
        for seed in range(5):
            video.write(np.random.default_rng(seed).integers(0, 255, (96, 128, 3), np.uint8))
    (tmp_path / "broken.xml").write_text("<opencv_storage><cascade>")

    def failure(*arguments):
        good = "--camera", "noise.avi", "--loop", "--mavlink", f"udpin:{free_udp_address()}"
        done = haarrier("run", "--state-dir", "state", *good, *arguments, cwd=tmp_path)
        assert done.returncode in (1, 2)
        assert "Traceback" not in done.stderr
        assert done.stderr.count("Error: ") == 1
        assert not (tmp_path / "state/run").exists()
        return done.stderr.splitlines()[-1]

    return failure


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--camera", "/dev/video97"), "--camera: The camera /dev/video97 does not exist"),
        (("--camera", "gone.mp4"), "gone.mp4"),
        (("--camera", "broken.xml"), "not a readable video"),
        (("--mavlink", "/dev/ttyNONE"), "--mavlink: Cannot open the MAVLink port /dev/ttyNONE"),
        (("--set", "vision.face_cascade=broken.xml"), "broken.xml"),
        (("--set", "follow.standof_m=7"), "Did you mean follow.standoff_m?"),
        (("--set", "link.signing_key_file=gone.key"), "signing key"),
        (("--profile", "pi9"), "Choose from desktop"),
    ],
)
def test_the_cause_is_named(run, arguments, words):
    assert words in run(*arguments)


class Aeroplane(Loop):
    def __init__(self, address):
        self.port = Port(f"udpout:{address}")

    def turn(self):
        beat = mav.MAVLink_heartbeat_message(1, mav.MAV_AUTOPILOT_PX4, 129, 0, 4, 3)
        self.port.write(Codec().encode(beat, 1, 1))
        time.sleep(0.2)


def test_an_autopilot_that_cannot_be_flown_is_named(run):
    address = free_udp_address()
    with Aeroplane(address):
        assert "is PX4 (fixed wing), and following needs a" in run("--mavlink", f"udpin:{address}")


@pytest.mark.parametrize("command", ["status", "start", "stop"])
def test_a_command_for_a_run_that_is_not_there_says_so(command, tmp_path):
    done = haarrier(command, "--state-dir", tmp_path)
    assert done.returncode == 1
    assert "not running" in done.stderr
