"""Help, settings, doctor, bench, and installing under another root."""

import time
from collections.abc import Iterator
from pathlib import Path

from stopwatch import Row, command, haarrier, timed

from haarrier.cli.main import main
from haarrier.config.settings import Settings
from haarrier.sim.loop import free_udp_address
from haarrier.sim.vehicle import BuiltInVehicle

USUAL_LINES = 20
SIZES = (400, 224), (1280, 720)


def settings_file(path: Path, lines: int) -> Path:
    rows = (f"line{n} = [0, {n}, 640, {n}]  # lane {n}\n" for n in range(lines))
    path.write_text(f"[follow]\nstandoff_m = 8\n\n[traffic.lines]\n{''.join(rows)}")
    return path


def once(*arguments: object) -> float:
    began_s = time.perf_counter()
    haarrier(*arguments)
    return time.perf_counter() - began_s


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    state, clip = f"--state-dir={scratch / 'state'}", data / "cars/tfl_a13_dry.mp4"
    tiny = "--set=camera.width=96", "--set=camera.height=64"
    haarrier("bench", "--profile=desktop", "--seconds=0", *tiny, state)
    yield Row("`--help`", command("--help"))
    yield Row("`--version`", command("--version"))
    yield Row("`models list`", command("models", "list"))
    slowest = max(main.list_commands(None), key=lambda name: once(name, "--help"))
    yield Row("`COMMAND --help`, the slowest", command(slowest, "--help"))

    files = [settings_file(scratch / f"{n}.toml", n) for n in (USUAL_LINES, 10 * USUAL_LINES)]
    yield Row(
        f"`settings`, a file of {USUAL_LINES} lines",
        *(command("settings", "--profile=pi3", "--config", file, state) for file in files),
    )
    usual = Settings()
    yield Row("`Settings.changed`", timed(lambda: usual.changed({"follow.standoff_m": 8}, "")))

    root, installs_s = f"--root={scratch / 'root'}", []
    haarrier("install", "--profile=pi3", "--set=vision.detector=cascades", root)  # no download
    for file in files:
        (scratch / "root/etc/haarrier/settings.toml").write_text(file.read_text())
        installs_s.append(command("install", "--set=follow.standoff_m=9", root))
    yield Row("`install --root`, editing that file", *installs_s)
    yield Row("`uninstall --root`", command("uninstall", root))

    doctor = "doctor", "--profile=desktop", state
    with BuiltInVehicle("4.6.2") as vehicle:
        link = f"--mavlink={vehicle.companion_url}"
        yield Row("`doctor`, a clip and an autopilot", command(*doctor, f"--camera={clip}", link))
    silent = f"--camera={scratch / 'none'}", f"--mavlink=udpin:{free_udp_address()}"
    yield Row("`doctor`, nothing plugged in", command(*doctor, *silent, status=1))

    bench = "bench", "--profile=desktop", "--seconds=0", state
    sizes = [(f"--set=camera.width={w}", f"--set=camera.height={h}") for w, h in SIZES]
    yield Row("`bench --seconds 0`, 400x224", *(command(*bench, *size) for size in sizes))
