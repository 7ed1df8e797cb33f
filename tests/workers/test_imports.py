import subprocess
import sys


def test_a_worker_that_speaks_no_mavlink_does_not_load_its_dialect():
    """That is 10 MB in each process."""
    loops = ", ".join(f"haarrier.workers.loops.{name}" for name in ("capture", "detect", "network"))
    script = f"import sys, haarrier.workers.__main__, {loops}; print('pymavlink' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_the_dashboard_does_not_load_numba():
    modules = "haarrier.dashboard.app, haarrier.dashboard.marking, haarrier.dashboard.following"
    script = f"import sys, {modules}; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_running_networks_loads_neither_numba_nor_the_onnx_package():
    """They are 50 MB in the network worker, and half of the time of `haarrier detect`."""
    names = "workers.loops.network", "detection.network", "detection.siamese", "detection.files"
    modules = ", ".join(f"haarrier.{name}" for name in names)
    script = f"import sys, {modules}; print(*{{'numba', 'onnx'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\n"


def test_choosing_the_network_does_not_load_numba(real_models):
    script = (
        "import sys; from haarrier.detection import choose, settings; "
        "print(choose.people_detector(settings.VisionSettings()).name, 'numba' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said == "yolox_nano False\n"
