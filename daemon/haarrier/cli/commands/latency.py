"""`haarrier latency`."""

import json
import time
from contextlib import closing
from pathlib import Path

import click

from haarrier.cli.options import json_option, state_dir_option
from haarrier.cli.params import Number

LEAST_S = 0.01  # so that a stream which was measured is never taken for one that was not


@click.command("latency")
@click.option("--seconds", type=Number(5, 120), default=12, show_default=True, help="How long.")
@state_dir_option
@json_option
def command(seconds: float, state_dir: Path, as_json: bool) -> None:
    """Measure the camera's delay, and print it as a setting.

    With the daemon running, turn the aircraft left and right by hand. The delay is the time by
    which the picture's turn trails the gyro's.
    """
    from haarrier.camera import latency
    from haarrier.camera.mounts.kinds import MOUNTS
    from haarrier.ipc.channel import Receiver
    from haarrier.ipc.directories import Directories
    from haarrier.ipc.rings import MOTION
    from haarrier.workers.camera_access import view
    from haarrier.workers.running import running_settings

    if (settings := running_settings(state_dir)) is None:
        raise latency.LatencyError(
            f"No daemon is running in {state_dir}. Start it with the camera and the autopilot."
        )
    kind = "gimbal" if MOUNTS[settings.camera.mount].steerable else "attitude"
    motions, picture = Receiver(Directories.of(state_dir).runtime, MOTION), latency.PictureTurns()
    click.echo(f"{latency.TURN_IT} Go on for {seconds:g} seconds.", err=True)
    attitudes, until_s = [], time.monotonic() + seconds
    with closing(view(settings, state_dir)) as camera:
        for frame in camera:
            picture.add(frame)
            attitudes += [motion for motion in motions.take_all() if motion.kind == kind]
            if time.monotonic() >= until_s:
                break
    lag = latency.measure(picture, attitudes)
    latency_s = round(max(settings.camera.latency_s + lag.seconds, LEAST_S), 2)
    if as_json:
        click.echo(json.dumps({"latency_s": latency_s, "match": round(lag.match, 3)}))
        return
    click.echo(f"# From {len(picture.times_s)} frames, which match the gyro by {lag.match:.1%}")
    click.echo(f"[camera]\nlatency_s = {latency_s}")
    click.echo(f"To keep it: sudo haarrier install --set camera.latency_s={latency_s}", err=True)
