"""Plays a real video through `haarrier run`, and checks the setpoints against its true face boxes.

    python tools/check_steering.py FACE_VIDEO TRUTH_CSV EMPTY_VIDEO

The face's video is followed by a few seconds of the one with nobody in it.
"""

import csv
import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2

from haarrier.ipc.frames import FrameReceiver
from haarrier.mavlink.protocol import COMPONENT, Order
from haarrier.media import VideoReader, VideoWriter
from haarrier.runtime.directory import Directories
from haarrier.sim.station import Station, wait_until
from haarrier.sim.tap import Tap
from haarrier.sim.vehicle import BuiltInVehicle

OFF_CENTRE = 0.08  # of the width
EMPTY_FRAMES = 150


def main(face_path: str, truth_path: str, empty_path: str) -> None:
    face = VideoReader(Path(face_path))
    with Path(truth_path).open() as file:
        sides = [
            (float(row["x"]) + float(row["w"]) / 2) / face.width - 0.5
            for row in csv.DictReader(file)
        ]
    empty = [
        cv2.resize(bgr, (face.width, face.height))
        for bgr, _ in itertools.islice(VideoReader(Path(empty_path)).pictures(), EMPTY_FRAMES)
    ]
    with (
        tempfile.TemporaryDirectory() as name,
        BuiltInVehicle("4.6.2") as vehicle,
        Tap(vehicle.companion_url) as tap,
        Station(vehicle.station_url) as station,
    ):
        folder = Path(name)
        with VideoWriter(folder / "joined.mp4", face.fps) as video:
            for bgr in itertools.chain(empty, (bgr for bgr, _ in face.pictures()), empty):
                video.write(bgr)
        station.prove_simulated("built-in")
        station.take_off(3.2)
        options = "--camera", folder / "joined.mp4", "--mavlink", tap.daemon_url
        command = [sys.executable, "-m", "haarrier", "run", "--state-dir", folder, *options]
        with subprocess.Popen(command) as daemon:
            wait_until((folder / "run/frames.ring").exists, 30)
            frames = FrameReceiver(Directories.of(folder).runtime)
            wait_until(frames.copy_newest, 30)
            face_s = time.monotonic() + len(empty) / face.fps
            gone_s = face_s + len(sides) / face.fps
            time.sleep(face_s - 0.5 - time.monotonic())
            accepted = station.order(Order.START)
            time.sleep(0.2)
            print(f"With nobody: start accepted {accepted}; {station.last_text(COMPONENT)}")
            wait_until(lambda: time.sleep(0.3) or station.order(Order.START), 10)
            print(f"Started {time.monotonic() - face_s:.1f} s into the face's video")
            time.sleep(gone_s + len(empty) / face.fps - 0.5 - time.monotonic())
            setpoints = [seen for seen in tap.since(face_s) if seen.is_setpoint]
            daemon.terminate()

    turns = [
        side * seen.message.yaw_rate
        for seen in setpoints
        if seen.at_s < gone_s
        and abs(side := sides[int((seen.at_s - face_s) * face.fps)]) > OFF_CENTRE
    ]
    toward, away = sum(turn > 0 for turn in turns), sum(turn < 0 for turn in turns)
    print(f"Face off centre: {len(turns)} setpoints, {toward} turn toward it and {away} away")
    last_s = max(seen.at_s for seen in setpoints if not seen.is_hover)
    hovers = sum(seen.at_s > last_s for seen in setpoints)
    print(f"Face gone: last moved {last_s - gone_s:.2f} s later, then {hovers} hovers")


if __name__ == "__main__":
    main(*sys.argv[1:])
