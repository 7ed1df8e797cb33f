import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("package", "later"), [("numpy", "2.0"), ("opencv-python-headless", "4.12")]
)
@pytest.mark.parametrize(
    ("kernel", "machine", "is_pi"),
    [
        ("6.6.51+rpt-rpi-v8", "aarch64", True),
        ("6.12.25+rpt-rpi-2712", "aarch64", True),
        ("6.6.63-v8+", "aarch64", True),
        ("6.6.63-v8-16k+", "aarch64", True),
        ("6.8.0-49-generic", "aarch64", False),
        ("5.15.148-tegra", "aarch64", False),
        ("6.8.0-cloud-v81", "aarch64", False),
        ("6.8.0-cloud-v8-2", "x86_64", False),
    ],
)
def test_only_a_pi_with_bookworm_is_held_to_apts_numpy(kernel, machine, is_pi, package, later):
    there = {"platform_release": kernel, "platform_machine": machine, "python_version": "3.11"}
    named = [r for r in map(Requirement, PROJECT["dependencies"]) if r.name == package]
    allowed = (later in r.specifier for r in named if not r.marker or r.marker.evaluate(there))
    assert all(allowed) != is_pi
