"""Follows a walker for a long time with every core loaded, and reports RTLs and memory.

python tools/soak.py [MINUTES]
"""

import os
import subprocess
import sys
import time

from haarrier.sim import drills
from haarrier.sim.rig import Plan, Rig
from haarrier.sim.scenarios import START_NORTH_M, Person, Scenario

SAMPLES = 10


def pacing(duration_s: float) -> Scenario:
    person = Person("collins", 1.0, START_NORTH_M, 0.0).wait(2)
    while person.end_s < duration_s:
        person.walk(8, 0).walk(0, 8).wait(3).walk(-8, 0, 0.8).wait(2).walk(0, -8).wait(2)
    return Scenario(0, (person,))


def memory_mb(rig: Rig) -> dict[str, float]:
    workers = {row["pid"]: name for name, row in rig.status()["workers"].items()}
    return {
        workers.get(process.pid, "supervisor"): round(process.memory_full_info().uss / 2**20, 1)
        for process in rig.processes()
    }


def main(minutes: float) -> int:
    with Rig(Plan(), pacing(minutes * 60)) as rig:
        drills.prepare(rig)
        rig.start()
        spin = [sys.executable, "-c", "while True: pass"]
        load = [subprocess.Popen(spin, start_new_session=True) for _ in os.sched_getaffinity(0)]
        try:
            began_s = rig.camera.began_s = time.monotonic()
            for sample in range(1, SAMPLES + 1):
                while time.monotonic() - began_s < minutes * 60 * sample / SAMPLES:
                    time.sleep(1)
                    if (status := rig.status())["state"] != "following":
                        print(f"Ended after {time.monotonic() - began_s:.0f} s: {status['reason']}")
                        return 1
                print(f"{minutes * sample / SAMPLES:4.1f} min, MB:", memory_mb(rig), flush=True)
        finally:
            for process in load:
                process.kill()
        print("No RTL. It said:", [text for _, _, text in rig.station.texts])
    return 0


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 30))
