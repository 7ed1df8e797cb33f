"""Whether the camera's angle is known. Range is taken from a face's size, so a lens that is wider
than the settings say brings the vehicle nearer than it thinks."""

import re
from pathlib import Path

from haarrier.runtime.directory import Directories
from haarrier.runtime.settings import Settings, Sources, load

SETTING = "camera.horizontal_fov_deg"
MODULE_2_SENSOR, MODULE_2_DEG = "imx219", 62.2  # the one camera whose lens the profiles know
VIDEO_DEVICES = Path("/sys/class/video4linux")


def is_guessed(settings: Settings, sources: Sources) -> bool:
    """For following with a live camera, which a recording and the simulator's are not."""
    camera = settings.camera
    if settings.mode != "follow" or camera.is_recording or camera.source.startswith("ring:"):
        return False
    if SETTING in sources.own() or settings.stereo.calibration:
        return False
    names = " ".join(path.read_text(errors="replace") for path in VIDEO_DEVICES.glob("*/name"))
    sensors = set(re.findall(r"\b(?:imx|ov)\d+\w*", names))
    profiles = load(sources.profile).camera
    same = (camera.source, camera.sensor_mode) == (profiles.source, profiles.sensor_mode)
    return not (same and camera.horizontal_fov_deg == MODULE_2_DEG and sensors <= {MODULE_2_SENSOR})


def tell_the_watchdog(directories: Directories, settings: Settings, sources: Sources) -> None:
    if is_guessed(settings, sources):
        directories.lens_guessed.touch()
    else:
        directories.lens_guessed.unlink(missing_ok=True)
