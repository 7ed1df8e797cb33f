"""Which board this is, from its device tree."""

from pathlib import Path
from typing import NamedTuple

DEVICE_TREE = Path("/proc/device-tree")

# By the chip, which a compute module or another maker's carrier board shares.
PROFILES = {
    "brcm,bcm2837": "pi3",
    "brcm,bcm2711": "pi4",
    "brcm,bcm2712": "pi5",
    "nvidia,tegra186": "jetson-tx2",
    "nvidia,tegra234": "jetson-orin",
}


class Recognised(NamedTuple):
    model: str
    profile: str | None


def recognise(tree: Path = DEVICE_TREE) -> Recognised | None:
    """None on a computer that has no device tree, such as a PC."""
    try:
        model, compatible = (
            (tree / name).read_text(errors="replace").split("\0")
            for name in ("model", "compatible")
        )
    except OSError:
        return None
    return Recognised(model[0], next((PROFILES[c] for c in compatible if c in PROFILES), None))
