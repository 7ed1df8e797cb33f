"""Times `haarrier count` on a long 1080p video, beside PyAV merely decoding it.

python tools/bench_count.py DATA/cars/urban/zebra_junction.mp4 --line 52%,12%,52%,81% --minutes 60

The clip is enlarged, given grain and encoded at 8 Mbit/s once; its packets are then repeated
for at most ten minutes. A longer recording is a folder of hard links to that file, so decoding
alone is timed on one, before and after each count, and scaled to the whole.
Other options go to `count`. CPU time is given too, since it holds on a busy machine.
"""

import argparse
import json
import math
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import av
import cv2
import numpy as np
import psutil

from haarrier import VideoReader

SIZE, FPS = (1920, 1080), 30
FILE_S = 600
DECODE = """
import av, sys
video = av.open(sys.argv[1])
video.streams.video[0].codec_context.thread_count = 1
for frame in video.decode(video=0): pass
"""


def enlarge(clip, path, b_frames):
    grain = np.random.default_rng(0).integers(0, 7, (SIZE[1] + 120, SIZE[0], 3), np.uint8)
    options = {"preset": "superfast", "g": "60", "bf": str(b_frames)}
    with av.open(str(path), "w") as file:
        shape = {"width": SIZE[0], "height": SIZE[1], "bit_rate": 8_000_000}
        stream = file.add_stream("libx264", FPS, options, **shape)
        for number, (bgr, _) in enumerate(VideoReader(clip).pictures()):
            large = cv2.add(cv2.resize(bgr, SIZE), grain[number * 37 % 120 :][: SIZE[1]])
            file.mux(stream.encode(av.VideoFrame.from_ndarray(large, "bgr24")))
        file.mux(stream.encode())


def repeat(short, path, seconds):
    """Returns its length in seconds, which is a whole number of repeats."""
    with av.open(str(path), "w") as file:
        stream, ticks = None, 0
        while not stream or ticks * stream.time_base < seconds:
            with av.open(str(short)) as source:
                video = source.streams.video[0]
                stream = stream or file.add_stream_from_template(video)
                for packet in (packet for packet in source.demux(video) if packet.size):
                    packet.pts, packet.dts = packet.pts + ticks, packet.dts + ticks
                    packet.stream = stream
                    file.mux(packet)
                ticks += video.duration
        return float(ticks * stream.time_base)


def measured(*command):
    """Wall and CPU seconds; the CPU seconds of the parent and its busiest child; the memory of
    the largest process, in MB, through the run; and what it printed."""
    before, began_s = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    child, cpu_s, memory = subprocess.Popen(command, stdout=subprocess.PIPE), {}, []
    while child.poll() is None:
        with suppress(psutil.Error):
            family = [parent := psutil.Process(child.pid), *parent.children()]
            cpu_s |= {process.pid: sum(process.cpu_times()[:2]) for process in family}
            memory.append(max(process.memory_info().rss for process in family) / 1e6)
        time.sleep(0.2)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    longest_s = cpu_s.pop(child.pid) + max(cpu_s.values(), default=0)
    total_s = sum(after[:2]) - sum(before[:2])
    return time.perf_counter() - began_s, total_s, longest_s, memory, child.stdout.read()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("clip", type=Path)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--b-frames", type=int, default=3, help="most cameras use none")
    parser.add_argument("--jobs", type=int, nargs="+", default=[1, 2])
    args, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        short, video, recording = (Path(folder, name) for name in ("a.mp4", "b.mp4", "recording"))
        enlarge(args.clip, short, args.b_frames)
        files = math.ceil(60 * args.minutes / FILE_S)
        file_s = repeat(short, video, 60 * args.minutes / files)
        recording.mkdir()
        for number in range(files):
            (recording / f"{number}.mp4").hardlink_to(video)
        print(f"{files} x {file_s:.0f} s of video", flush=True)
        decode = sys.executable, "-c", DECODE, video
        for jobs in args.jobs:
            count = sys.executable, "-m", "haarrier", "count", recording, "--json", f"--jobs={jobs}"
            before_s = measured(*decode)[1]
            wall_s, cpu_s, longest_s, memory, printed = measured(*count, *options)
            after_s = measured(*decode)[1]
            print(f"Decoding one file: {before_s:.1f} s of CPU before, {after_s:.1f} after")
            decode_s = files * (before_s + after_s) / 2
            result, quarters = json.loads(printed), np.array_split(memory, 4)
            print(
                f"--jobs {jobs} ({result['detector']}): {wall_s:.1f} s, {cpu_s:.1f} s of CPU, "
                f"{decode_s / cpu_s:.0%} of decoding's rate; longest path {longest_s:.1f} s; MB by "
                f"quarter {[round(part.max()) for part in quarters]}; "
                f"{result['away']} away, {result['toward']} toward",
                flush=True,
            )


if __name__ == "__main__":
    main()
