"""Values that are valid, but that the user may never have meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from haarrier.hardware.settings import CameraSettings
from haarrier.runtime.directory import saved_parameters
from haarrier.runtime.doctor.finding import Finding, judged
from haarrier.runtime.settings import Sources, load, profile_names, profile_path

LENS = "camera.horizontal_fov_deg"
MODULE_2_SENSOR, MODULE_2_DEG = "imx219", 62.2  # the one camera whose lens the profiles know
VIDEO_DEVICES = Path("/sys/class/video4linux")


def check(sources: Sources, state_dir: Path) -> Iterator[Finding]:
    saved = saved_parameters(state_dir)
    own = _own(sources._replace(files=[path for path in sources.files if path != saved]))
    settings = sources.load()
    if overruled := [
        f"{name} is {settings.value_of(name)}, not your {value}"
        for name, value in own.items()
        if settings.value_of(name) != value
    ]:
        remedy = f"A ground station set that. Set it again from there, or delete {saved}."
        yield Finding("settings", "warn", "; ".join(overruled), remedy)
    camera = settings.camera
    if settings.mode != "follow" or camera.source.startswith("ring:"):  # the simulator's
        return
    if camera.is_recording:
        remedy = "A vehicle would chase what it shows. Before a flight, give a real --camera."
        yield Finding("lens", "warn", f"{camera.source} is a recording", remedy)
    elif LENS in own:
        yield Finding("lens", "ok", f"{camera.horizontal_fov_deg:g} degrees, as you set it")
    elif not settings.stereo.calibration:
        yield _profiles_lens(camera, load(sources.profile).camera)


def _own(sources: Sources) -> dict[str, object]:
    """What the user has stated, as against a profile that came with Haarrier."""
    is_shipped = sources.profile.lower() in profile_names()
    profile = str(profile_path(sources.profile)) if is_shipped else None
    return {name: value for name, (value, source) in sources.stated().items() if source != profile}


def _profiles_lens(camera: CameraSettings, profiles: CameraSettings) -> Finding:
    """Range is taken from a face's size, so too wide a lens brings the vehicle near."""
    names = " ".join(path.read_text(errors="replace") for path in VIDEO_DEVICES.glob("*/name"))
    sensors = set(re.findall(r"\b(?:imx|ov)\d+\w*", names))
    is_same = (camera.source, camera.sensor_mode) == (profiles.source, profiles.sensor_mode)
    known = is_same and camera.horizontal_fov_deg == MODULE_2_DEG and sensors <= {MODULE_2_SENSOR}
    return judged(
        "lens",
        f"{camera.horizontal_fov_deg:g} degrees, "
        + ("that of a Camera Module 2" if known else "which is only a guess for this camera"),
        f"With a wider lens the vehicle comes too close. Run `haarrier calibrate`, and set {LENS}.",
        fail=not known,
    )
