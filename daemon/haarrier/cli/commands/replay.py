import json
import re
from pathlib import Path
from typing import Any

import click

from haarrier.cli.options import json_option, set_option
from haarrier.cli.paths import PICTURE_OUT, STATE_DIR, InputPath

NO_DIFFERENCE = "the controller does not read it, or nothing in this flight turned on it"


@click.command("replay")
@click.argument("file", required=False, type=InputPath(dir_okay=False))
@click.option(
    "--state-dir",
    type=STATE_DIR,
    help="Where to find the newest flight.  [default: as for `status`]",
)
@set_option
@click.option("--picture", type=PICTURE_OUT, default="replay.png", show_default=True)
@json_option
def command(
    file: Path | None,
    state_dir: Path | None,
    assignments: tuple[str, ...],
    picture: Path,
    as_json: bool,
) -> None:
    """Explain a recorded flight, and run it through the controller again.

    FILE is an .mcap record; without it, the newest in the state directory. With --set, the rerun
    shows what other settings would have asked for.
    """
    from contextlib import suppress
    from datetime import datetime

    from haarrier.config.settings import Settings, SettingsError, parse_assignment
    from haarrier.core.messages import State
    from haarrier.follow.follower import Tuning
    from haarrier.follow.records.folder import RecordFolder
    from haarrier.follow.records.mcap_file import RecordError, RecordReader
    from haarrier.follow.records.plots import replay_picture
    from haarrier.follow.records.replay import Replay, Rerun, beyond_replay
    from haarrier.ipc.directories import default_state_dir
    from haarrier.media import write_picture

    if file is None:
        state_dir = state_dir or default_state_dir()
        if (file := RecordFolder(state_dir).newest()) is None:
            raise RecordError(f"No flight is recorded in {state_dir}. Give a file, or --state-dir.")
    elif file.suffix.lower() in (".tlog", ".mkv", ".png"):
        raise RecordError(f"{file} is not the record. Give {file.with_suffix('.mcap')}.")
    record = RecordReader(file)
    values = {name.lower(): value for name, value in map(parse_assignment, assignments)}
    flown = Settings().changed(record.settings, str(file))

    def rerun_with(changes: dict[str, Any]) -> Rerun:
        settings = flown.changed(changes, "the command line")
        return Rerun(Tuning(settings.follow, settings.safety, settings.camera), changes)

    rerun, without = rerun_with(values), {}
    no_effect = {name: why for name in values if (why := beyond_replay(name))}
    for name in values.keys() - no_effect:
        with suppress(SettingsError):  # the others are not valid without it, so it matters
            without[name] = rerun_with({k: v for k, v in values.items() if k != name})
    replay = Replay(rerun, without)
    for entry in record.entries():
        replay.add(entry)
    zero_s = replay.zero_s
    for name in sorted(replay.idle):
        same = flown.changed(values, "the command line").value_of(name) == flown.value_of(name)
        no_effect[name] = "that is the value that was flown" if same else NO_DIFFERENCE
    events = replay.timeline.finish(zero_s)
    began = datetime.fromtimestamp(record.epoch_s + zero_s).astimezone().isoformat(" ", "seconds")
    differ, largest, missing = rerun.differ, rerun.largest_difference, rerun.missing

    if as_json:
        summary = {"file": str(file), "began": began, "whole": record.whole, "missing": missing}
        summary |= {"damaged": record.damaged, "no_effect": no_effect}
        summary |= {"setpoints": rerun.setpoints, "differ": differ, "largest_difference": largest}
        click.echo(json.dumps(summary | {"timeline": [event._asdict() for event in events]}))
    else:
        click.echo(f"{file}: started {began}" + ("" if record.whole else "; the record is cut off"))
        for time_s, source, text in events:
            printable = "".join(letter if letter.isprintable() else "?" for letter in text)
            click.echo(f"{time_s:7.1f} s  {source:10} {printable}")
        verdict = f"{differ} differ, by up to {largest:.3g}" if differ else "all are the same"
        click.echo(f"Ran {rerun.setpoints} setpoints again: {verdict}.")
        for name, why in no_effect.items():
            click.echo(f"--set {name} has no effect on this replay: {why}.")
        if any(map(beyond_replay, values)):
            click.echo("To try such a setting, use `haarrier sim --set`.")
        if record.damaged:
            click.echo(f"{record.damaged} messages are damaged, and were left out.")
        if missing:
            click.echo(f"{missing} steps were not recorded, so those after them may differ.")

    active = set(State) - {State.IDLE}
    marks = [(e.time_s, re.split(r"[:(]", e.text)[0]) for e in events if e.source in active]
    write_picture(picture, replay_picture(replay.paths(), replay.charts(), replay.span_s, marks))
    click.echo(f"Saved {picture}", err=True)
