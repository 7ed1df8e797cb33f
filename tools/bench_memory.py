"""The memory of all processes, following in the simulator with a board's camera and vision
settings, while the dashboard and the stream are watched.

    python -m tools.bench_memory [--profile pi3] [--set NAME=VALUE]...

The total is the proportional set size that they would have with the computer to themselves: each
page counts once, however many of them map it and whatever other programs do.
"""

import mmap
import multiprocessing
import re
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import click
import numpy as np

from haarrier.config.settings import load
from haarrier.sim.loop import free_udp_address
from haarrier.sim.people import Walker
from haarrier.sim.rig import Plan, Rig
from haarrier.sim.scenarios import SCENARIOS, Scenario
from haarrier.workers.loops.network import SEARCH_OVER_S
from tools.bench_dashboard import audience

FROM_PROFILE = (
    *("camera.width", "camera.height", "camera.fps"),
    *("vision.threads", "vision.search_px", "vision.scale_factor", "vision.search_budget_s"),
    *("safety.stale_s", "safety.worker_timeout_s"),
)
PRESENT_BIT, FILE_BIT = 63, 61  # of an entry in /proc/PID/pagemap
PAGE_MB = mmap.PAGESIZE / 2**20
RINGS = "rings"

Sample = tuple[Counter[str], Counter[str]]
"""In MB: each process's private memory, and each owner's mapped files."""


def file_pages(pid: int) -> set[tuple[str, int]]:
    """Each page of a file that the process has in memory, unaltered."""
    pages = set()
    with Path(f"/proc/{pid}/pagemap").open("rb", buffering=0) as pagemap:
        for line in Path(f"/proc/{pid}/maps").read_text().splitlines():
            span, _, offset, _, inode, *path = line.split(maxsplit=5)
            if int(inode):
                first, end = (int(edge, 16) // mmap.PAGESIZE for edge in span.split("-"))
                pagemap.seek(first * 8)
                entries = np.frombuffer(pagemap.read((end - first) * 8), np.uint64)
                held = np.flatnonzero(entries >> PRESENT_BIT & entries >> FILE_BIT & 1)
                pages |= {(path[0], n) for n in (held + int(offset, 16) // mmap.PAGESIZE).tolist()}
    return pages


def private_mb(pid: int) -> float:
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.findall(r"^Anonymous: +(\d+)", rollup, re.M)[0]) / 1024


def owner(path: str) -> str:
    if package := re.search(r"-packages/([^/.]+)", path):
        return package[1]
    return RINGS if path.startswith("/dev/shm/") else "Python and the system"


def measure(rig: Rig) -> Sample:
    names = {row["pid"]: name for name, row in rig.status()["workers"].items()}
    pids = [process.pid for process in rig.processes()]
    private = Counter({names.get(pid, "supervisor"): private_mb(pid) for pid in pids})
    files: Counter[str] = Counter()
    for path, count in Counter(path for path, _ in set().union(*map(file_pages, pids))).items():
        files[owner(path)] += count * PAGE_MB
    return private, files


def total_of(sample: Sample) -> float:
    return sum(sizes_mb.total() for sizes_mb in sample)


def largest(rig: Rig, seconds: int) -> Sample:
    samples = [measure(rig)]
    for _ in range(seconds):
        time.sleep(1)
        samples.append(measure(rig))
    return max(samples, key=total_of)


def listed(sizes_mb: Counter[str]) -> str:
    return ", ".join(f"{name} {mb:.0f}" for name, mb in sizes_mb.most_common() if mb >= 1)


@click.command(help=__doc__)
@click.option("--profile", default="pi3", show_default=True)
@click.option("--seconds", default=15, show_default=True, help="The largest second is given.")
@click.option("--set", "settings", multiple=True, help="A setting, as for `haarrier run`.")
def main(profile: str, seconds: int, settings: tuple[str, ...]) -> None:
    board, stream_address = load(profile), free_udp_address()
    assignments = [f"{name}={board.value_of(name)}" for name in FROM_PROFILE]
    assignments += ["dashboard.address=127.0.0.1:0", f"stream.address={stream_address}", *settings]
    person = Walker(SCENARIOS["walk"](0).people[0].outfit, 1.0, 6.0, 0.0, 0.0).wait(2)
    for _ in range(seconds // 5 + 1):
        person.walk(3, 4).walk(3, -4)
    spawn = multiprocessing.get_context("spawn")
    wanted, pictures = spawn.Event(), spawn.Value("i")
    with ExitStack() as stack:
        rig = stack.enter_context(Rig(Plan(assignments=assignments), Scenario(0, (person,))))
        port = urlsplit(rig.dashboard()).port
        viewers = spawn.Process(target=audience, args=(port, stream_address, wanted, pictures))
        viewers.start()
        stack.callback(viewers.kill)
        wanted.set()
        rig.take_off()
        before = largest(rig, seconds // 2)
        rig.start()
        rig.camera.began_s = time.monotonic()
        time.sleep(SEARCH_OVER_S)
        private, files = largest(rig, seconds)
        status = rig.status()

    total_mb, rings_mb = total_of((private, files)), files.pop(RINGS)
    print(f"Private, {private.total():.0f} MB: {listed(private)}")
    print(f"Rings, {rings_mb:.0f} MB")
    print(f"Library files, which the kernel can drop, {files.total():.0f} MB: {listed(files)}")
    print(f"All processes: {total_mb:.0f} MB. Under systemd there is no supervisor.")
    print(f"Before the start, while it searches whole frames: {total_of(before):.0f} MB")
    print(f"At the end: {status['state']}, with {status['detector']}")
    print(
        f"Viewers got {pictures.value} pictures; the stream {status['workers']['stream']['note']}"
    )


if __name__ == "__main__":
    main()
