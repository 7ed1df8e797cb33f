"""Values that are valid, but that the user may never have meant."""

from collections.abc import Iterator
from pathlib import Path

from haarrier.runtime import lens
from haarrier.runtime.directory import saved_parameters
from haarrier.runtime.doctor.finding import Finding
from haarrier.runtime.settings import Sources


def check(sources: Sources, state_dir: Path) -> Iterator[Finding]:
    saved = saved_parameters(state_dir)
    own = sources._replace(files=[path for path in sources.files if path != saved]).own()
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
    elif lens.is_guessed(settings, sources):
        detail = f"{camera.horizontal_fov_deg:g} degrees, which is only a guess for this camera"
        remedy = f"A start would be refused. Run `haarrier calibrate`, and set {lens.SETTING}."
        yield Finding("lens", "fail", detail, remedy)
    elif lens.SETTING in own or not settings.stereo.calibration:
        whose = "as you set it" if lens.SETTING in own else "that of a Camera Module 2"
        yield Finding("lens", "ok", f"{camera.horizontal_fov_deg:g} degrees, {whose}")
