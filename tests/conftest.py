import gc
import os
import signal
from pathlib import Path

import psutil
import pytest
from aiohttp import web_app
from hypothesis import HealthCheck, settings

from haarrier.detection import defaults

REAL_MODELS = os.environ.get(defaults.FOLDER_VARIABLE)
MANY_DESCRIPTORS = 300

# Seeded, and with no deadline: the same examples every run, however busy the machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would each command that a test ends by it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no run ends by waiting for it alone."""
    items.sort(key=lambda item: "rehearsal_follows" not in item.name)


@pytest.fixture(autouse=True, scope="session")
def no_models(tmp_path_factory):
    """Whatever this computer has downloaded, a test has the models only if it asks for them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(defaults.FOLDER_VARIABLE, str(tmp_path_factory.mktemp("models")))
        yield


@pytest.fixture
def real_models(monkeypatch):
    if not (REAL_MODELS and Path(REAL_MODELS, defaults.DETECTOR.file).exists()):
        pytest.skip(f"{defaults.FOLDER_VARIABLE} names no models")
    monkeypatch.setenv(defaults.FOLDER_VARIABLE, REAL_MODELS)
    return Path(REAL_MODELS)


@pytest.fixture(autouse=True)
def few_descriptors():
    """Rings that a test leaves in a cycle close only when collected, and `select` fails from the
    1,024th descriptor. A command that runs in this process also freezes what is then alive."""
    yield
    if psutil.Process().num_fds() > MANY_DESCRIPTORS:
        web_app._cached_build_middleware.cache_clear()  # it keeps 1,024 routes, with their rings
        gc.unfreeze()
        gc.collect()
