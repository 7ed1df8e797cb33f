"""A Debian root with real systemd as PID 1, in namespaces of its own. Needs root.

It has loopback alone, no device of the host's, a read-only /sys, and one new control group.
"""

import os
import signal
import subprocess
import time
from pathlib import Path

import psutil

from haarrier.sim.station import wait_until

PACKAGES = "systemd,systemd-sysv,dbus,python3,python3-venv,python3-numpy,procps,iproute2"
ENVIRONMENT = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root"}
POWER_OFF = signal.SIGRTMIN + 4

_BOOT = """
set -e
cd "$1"
mount --bind . .
cd "$1"
mount -t proc proc proc
mount --bind -o ro proc/sys proc/sys
mount -t sysfs -o ro sysfs sys
mount -t cgroup2 cgroup2 sys/fs/cgroup
mount -t tmpfs -o mode=755 tmpfs dev
mkdir dev/pts dev/shm
mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts dev/pts
mount -t tmpfs tmpfs dev/shm
ln -s pts/ptmx dev/ptmx
mknod -m 666 dev/null c 1 3
mknod -m 666 dev/zero c 1 5
mknod -m 666 dev/full c 1 7
mknod -m 666 dev/random c 1 8
mknod -m 666 dev/urandom c 1 9
mknod -m 666 dev/tty c 5 0
pivot_root . mnt
umount -l /mnt
export container=other
exec setpriv --bounding-set -sys_module,-sys_time,-sys_rawio,-sys_boot,-syslog /lib/systemd/systemd
"""


class Container:
    def __init__(self, root: Path) -> None:
        self.root = root
        mounts = psutil.disk_partitions(all=True)
        unified = next(mount.mountpoint for mount in mounts if mount.fstype == "cgroup2")
        own = Path("/proc/self/cgroup").read_text().partition("0::/")[2].split("\n")[0]
        self.group = Path(unified, own, f"haarrier-check-{os.getpid()}")
        self._outer: subprocess.Popen[bytes] | None = None

    def boot(self) -> None:
        self.group.mkdir()
        spaces = "--pid", "--fork", "--mount", "--net", "--uts", "--ipc", "--cgroup"
        self._outer = subprocess.Popen(
            ["unshare", *spaces, "--kill-child", "sh", "-c", _BOOT, "sh", str(self.root)],
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: (self.group / "cgroup.procs").write_text("0"),
        )
        wait_until(psutil.Process(self._outer.pid).children, 10)
        (self._init,) = psutil.Process(self._outer.pid).children()
        wait_until(lambda: self._init.name() == "systemd", 10)
        for _ in range(120):
            if not self.run("systemctl -q is-active basic.target", check=False).returncode:
                return
            time.sleep(0.5)
        raise RuntimeError("systemd did not boot")

    def shut_down(self) -> None:
        if self._outer:
            self._init.send_signal(POWER_OFF)
            try:
                self._outer.wait(60)
            except subprocess.TimeoutExpired:
                self._init.kill()
                self._outer.wait()
            self._outer = None
            for folder, _, _ in os.walk(self.group, topdown=False):
                Path(folder).rmdir()

    def run(
        self, command: str, *, check: bool = True, show: bool = False
    ) -> subprocess.CompletedProcess[str]:
        entry = ["nsenter", "--all", "--root", "--wd", f"--target={self._init.pid}"]
        done = subprocess.run(
            [*entry, "sh", "-c", command],
            env=ENVIRONMENT,
            capture_output=not show,
            text=True,
            preexec_fn=lambda: (
                (self.group / "init.scope/cgroup.procs").write_text("0")
                if (self.group / "init.scope").exists()
                else None
            ),
        )
        if check and done.returncode:
            raise RuntimeError(f"{command}\n{done.stdout}{done.stderr}")
        return done

    def processes(self, units: str) -> list[psutil.Process]:
        """Those of the units that match a pattern, by the host's numbers."""
        lists = self.group.glob(f"system.slice/{units}/cgroup.procs")
        return [psutil.Process(int(pid)) for path in lists for pid in path.read_text().split()]
