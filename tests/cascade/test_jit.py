import subprocess
import sys

import numba

from haarrier.cascade import warm
from haarrier.cascade.band import scan_bands
from haarrier.cascade.cascade import Cascade
from haarrier.cascade.grouping import _group
from haarrier.core import jit


def test_after_warming_nothing_is_left_to_compile(astronaut):
    warm()
    assert len(scan_bands.signatures) == len(_group.signatures) == 1
    cascade = Cascade.load("lefteye_2splits")
    cascade.detect(astronaut[:, ::2], 1.3, 1)
    cascade.scan(astronaut, 2, stages=4)
    assert len(scan_bands.signatures) == len(_group.signatures) == 1


def test_with_nowhere_to_cache_a_kernel_still_runs_and_says_why(caplog, monkeypatch):
    monkeypatch.setattr(numba.core.caching.CacheImpl, "_locator_classes", [])
    jit._warn_uncached.cache_clear()
    assert jit.kernel(lambda x: x + 1)(1) == 2
    assert "NUMBA_CACHE_DIR" in caplog.text


def test_a_change_to_any_file_changes_the_caches_name(tmp_path):
    names = set()
    for source in "old", "new", "old":
        (tmp_path / "other.py").write_text(source)
        jit.stamp.cache_clear()
        names.add(
            jit.stamped(eval(compile("lambda: 0", tmp_path / "kernel.py", "eval"))).__qualname__
        )
    assert len(names) == 2


def test_a_kept_kernel_runs_without_the_compiler_and_a_new_one_says_why_it_waits(tmp_path):
    (tmp_path / "script.py").write_text(
        "import sys, numpy\n"
        "from haarrier.core.jit import kernel\n"
        "sys.stderr.isatty = lambda: True\n"
        "from numba.core.runtime import rtsys\n"
        "made = kernel(lambda n: numpy.empty(n))(3)\n"
        "print(made.size, 'numba.np.arraymath' in sys.modules, rtsys._init)\n"
    )
    first, second = (
        subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
        for _ in range(2)
    )
    assert (first.stdout, "Compiling" in first.stderr) == ("3 True True\n", True)
    assert (second.stdout, second.stderr) == ("3 False False\n", "")
