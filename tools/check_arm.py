"""Checks Haarrier on an emulated Cortex-A53, and estimates its speed on a Raspberry Pi 3.

sudo python -m tools.check_arm ROOT [--qemu PROGRAM] [TEST]...

ROOT is a scratch folder for Debian's arm64 Python. Needs debootstrap, qemu and llvm-mca.
Emulation proves results, not speed: the estimate comes from a model of each processor.

Importing onnxruntime crashes Bookworm's qemu 7.2. conda-forge's qemu-execve-aarch64 10.2 runs it.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

import click
import psutil

CHECKOUT = Path(__file__).parents[1]
PI_KERNEL, PI_HZ = "6.6.51+rpt-rpi-v8", 1.2e9
TX2_PLATFORMS = "manylinux2014_aarch64", *(f"manylinux_2_{n}_aarch64" for n in range(17, 28))
HOT_PARTS = "_run_stage", "_tally", "_pack", r"scan_bands_\w{8}", "open_row"
SHAPES = 3  # the first of those has a loop for each shape of feature, and a longer, rare one
ITERATIONS = 100

# Compiled code that comes from the cache cannot be inspected, so this runs with an empty one.
_ASSEMBLY = """
import json, llvmlite.binding as llvm
from haarrier.cascade import band
from haarrier.cascade import workspace
from haarrier.core import simd
from haarrier.cascade import warm
warm()
(code,) = band.scan_bands.inspect_asm().values()
print(json.dumps([code, workspace.BATCH * simd.LANES, llvm.get_host_cpu_name()]))
"""
_NETWORKS = "import haarrier.detection.session"


def run(*command: object, **options) -> str:
    done = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, **options)
    return done.stdout.decode()


def emulated_python(root: Path, qemu: str) -> Path:
    """A script that stands for the interpreter, so that its child processes are emulated too."""
    if not root.exists():
        options = "--foreign", "--arch=arm64", "--variant=minbase"
        run("debootstrap", *options, "--include=python3-venv,python3-numpy", "bookworm", root)
    if not (python := root / "venv/bin/python").exists():
        for package in root.glob("var/cache/apt/archives/*.deb"):
            files = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", package])
            run("tar", "--extract", "--keep-directory-symlink", "--directory", root, input=files)
        python.parent.mkdir(parents=True)
        (root / "venv/pyvenv.cfg").write_text(
            f"home = {root}/usr/bin\ninclude-system-site-packages = true\n"
        )
    libraries = ":".join(f"{root}/usr/lib/aarch64-linux-gnu/{n}" for n in ("", "blas", "lapack"))
    python.write_text(
        f"#!/bin/sh\nexec {qemu} -cpu cortex-a53 -r {PI_KERNEL} -L {root} "
        f'-E LD_LIBRARY_PATH={libraries} -0 {python} {root}/usr/bin/python3.11 "$@"\n'
    )
    python.chmod(0o755)
    return python


def install(root: Path, python: Path, scratch: Path) -> None:
    run(sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "--wheel-dir", scratch, CHECKOUT)
    (wheel,), (pip,) = scratch.glob("*.whl"), root.glob("usr/share/python-wheels/pip-*.whl")
    platforms = [f"--platform={name}" for name in TX2_PLATFORMS]
    options = "-qq", "--only-binary=:all:", "--python-version=3.11", "--dest", scratch / "tx2"
    run(sys.executable, "-m", "pip", "download", *options, *platforms, wheel)
    wheels = sorted("-".join(path.name.split("-")[:2]) for path in scratch.glob("tx2/*"))
    print("Wheels for glibc 2.27:", *wheels, flush=True)
    pip_install = python, pip / "pip", "install", "-qq", "--prefer-binary", "--no-compile"
    run(*pip_install, "--force-reinstall", "--no-deps", wheel)
    run(*pip_install, wheel, "huggingface-hub", "hypothesis", "pytest", "pytest-xdist")
    versions = (
        "platform.machine(), numpy.__version__, numpy.__file__, cv2.__version__, numba.__version__"
    )
    said = run(python, "-c", f"import cv2, numba, numpy, platform; print({versions})")
    print("Installed, with NumPy, OpenCV and Numba:", said, end="", flush=True)


def body_of(part: str, assembly: str) -> str:
    return re.findall(rf"^_ZN8haarrier\w*\d{part}B\w*:\n(.*?)^.Lfunc_end", assembly, re.M | re.S)[0]


def instructions(code: str) -> list[str]:
    return [line for line in code.splitlines() if re.match(r"\t[a-z]", line)]


def cycles_a_window(assembly: str, windows: int, triple: str, cpu: str) -> float:
    """For one stump, as the mean of the longest inner loops, with all data in the first cache."""
    one_block = r"^(\.LBB\w+):\n((?:\t.*\n)+?)\t\S+\s+(?:\w+, )?\1$"
    loops = [
        instructions(m[0]) for m in re.finditer(one_block, body_of(HOT_PARTS[0], assembly), re.M)
    ]
    tool = shutil.which("llvm-mca") or max(Path("/usr/bin").glob("llvm-mca-*"))
    options = f"-mtriple={triple}", f"-mcpu={cpu}", f"-iterations={ITERATIONS}"
    cycles = [
        int(
            re.findall(
                r"Total Cycles: +(\d+)", run(tool, *options, input="\n".join(loop).encode())
            )[0]
        )
        for loop in sorted(loops, key=len)[-SHAPES - 1 : -1]
    ]
    return fmean(cycles) / ITERATIONS / windows


def is_all_neon(assembly: str) -> bool:
    neon = []
    for part in HOT_PARTS:
        lines = instructions(body_of(part, assembly))
        neon.append(sum(bool(re.search(r"\b(v\d+\.|q\d+\b)", line)) for line in lines))
        print(f"{part}: {neon[-1]} of {len(lines)} instructions are NEON")
    return all(neon)


def estimate_speed(arm: list, host: list, host_mhz: float) -> None:
    on_pi = cycles_a_window(*arm[:2], "aarch64", "cortex-a53")
    try:
        here = cycles_a_window(*host[:2], "x86_64", host[2])
    except subprocess.CalledProcessError:
        print(f"No estimate: this llvm-mca cannot model {host[2]}. Install a later one.")
        return
    print(f"Cycles for a stump and a window: {on_pi:.2f} on a Cortex-A53, {here:.2f} on {host[2]}")
    slower = on_pi / here * host_mhz * 1e6 / PI_HZ
    print(f"Estimate: multiply the times of `haarrier bench` by {slower:.0f}", flush=True)


@click.command(help=__doc__)
@click.argument("root", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("tests", nargs=-1)
@click.option("--host-mhz", type=float, help="This computer's real clock, with any boost.")
@click.option("--qemu", default="qemu-aarch64-static", show_default=True, help="The emulator.")
def main(root: Path, tests: tuple[str, ...], host_mhz: float | None, qemu: str) -> None:
    if not (emulator := shutil.which(qemu)):
        raise click.BadParameter(f"there is no program {qemu}.", param_hint="--qemu")
    if root.exists() and not (root / "debootstrap").is_dir():
        raise click.UsageError(f"{root} is not a scratch root. Give the name of a new folder.")
    python = emulated_python(root, str(Path(emulator).absolute()))
    with tempfile.TemporaryDirectory() as scratch:
        install(root, python, Path(scratch))
        if tests and subprocess.call([python, "-c", _NETWORKS], stderr=subprocess.DEVNULL):
            raise click.UsageError(f"onnxruntime fails under {qemu}. Give a later one with --qemu.")
        env = os.environ | {"NUMBA_CACHE_DIR": f"{scratch}/cache", "OPENBLAS_NUM_THREADS": "1"}
        arm, host = (json.loads(run(p, "-c", _ASSEMBLY, env=env)) for p in (python, sys.executable))
        is_neon = is_all_neon(arm[0])
        estimate_speed(arm, host, host_mhz or psutil.cpu_freq().current)
        command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
        failed = tests and subprocess.call(command, cwd=CHECKOUT, env=env)
    sys.exit(bool(failed) or not is_neon)


if __name__ == "__main__":
    main()
