import numba

from haarrier.vision.cascade import jit, warm
from haarrier.vision.cascade.band import scan_band
from haarrier.vision.cascade.cascade import Cascade
from haarrier.vision.cascade.grouping import _group


def test_after_warming_nothing_is_left_to_compile(astronaut):
    warm()
    assert len(scan_band.signatures) == len(_group.signatures) == 1
    cascade = Cascade.load("lefteye_2splits")
    cascade.detect(astronaut[:, ::2], 1.3, 1)
    cascade.scan(astronaut, 2, stages=4)
    assert len(scan_band.signatures) == len(_group.signatures) == 1


def test_with_nowhere_to_cache_a_kernel_still_runs_and_says_why(caplog, monkeypatch):
    monkeypatch.setattr(numba.core.caching.CacheImpl, "_locator_classes", [])
    jit._warn_uncached.cache_clear()
    assert jit.kernel(lambda x: x + 1)(1) == 2
    assert "NUMBA_CACHE_DIR" in caplog.text


def test_a_change_to_any_file_changes_the_caches_name(tmp_path, monkeypatch):
    monkeypatch.setattr(jit, "__file__", str(tmp_path / "jit.py"))
    names = set()
    for source in "old", "new", "old":
        (tmp_path / "other.py").write_text(source)
        names.add(jit.stamped(lambda: None).__qualname__)
    assert len(names) == 2
