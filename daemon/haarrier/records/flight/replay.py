"""A recorded flight as a timeline, as plots, and run through the controller again."""

from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from haarrier.follow.follower import Follower, Tuning
from haarrier.messages import HOVER, Motion, Setpoint, Status, Step
from haarrier.records.flight.file import Flown, Record, Said

T = TypeVar("T")

STILL = 1e-6  # an axis that never goes beyond this gets no chart
BRIEFEST_S = 0.3  # a reason that flickers is no event


class Event(NamedTuple):
    time_s: float
    """From the start."""
    source: str
    text: str


def only(record: Record, kind: type[T]) -> list[T]:
    return [entry for entry in record.entries if isinstance(entry, kind)]


def start_s(record: Record) -> float:
    engaged = (status.at_s for status in only(record, Status) if status.state.engaged)
    return next(engaged, record.entries[0].at_s)


def timeline(record: Record) -> list[Event]:
    """Each change of state, reason or mode, with the figures then, and what was said."""
    zero_s, statuses = start_s(record), only(record, Status)
    changes = [
        now
        for before, now in zip([None, *statuses], statuses, strict=False)
        if before is None or _gist(before) != _gist(now)
    ]
    events, shown = [], None
    for now, after in zip(changes, [*changes[1:], None], strict=False):
        brief = after and after.state is now.state and after.at_s - now.at_s < BRIEFEST_S
        if not brief and _gist(now) != shown:
            shown = _gist(now)
            events.append(Event(now.at_s - zero_s, now.state, f"{now.reason} ({_figures(now)})"))
    reasons = {status.reason.lower() for status in changes}
    for said in only(record, Said):
        if said.text.lower() not in reasons:
            events.append(Event(said.at_s - zero_s, said.speaker, said.text))
    return sorted(events, key=lambda event: event.time_s)


def _gist(status: Status) -> tuple[str, str, str | None]:
    return status.state, status.reason, status.flight_mode


def _figures(status: Status) -> str:
    forms = (
        ("{}", status.flight_mode),
        ("{:.1f} m up", status.height_m),
        ("person at {:.1f} m", status.range_m),
        ("battery {}%", status.battery_percent),
    )
    return ", ".join(form.format(value) for form, value in forms if value is not None)


def rerun(
    steps: Sequence[Step], tuning: Tuning, overruled: Container[str] = ()
) -> list[tuple[Step, Setpoint]]:
    """For each step while engaged. The vehicle is where it really was, whatever is asked now.

    A ground station's changes to the `overruled` settings are left out.
    """
    follower, again = Follower(tuning), []
    for step in steps:
        changes = {k: v for k, v in step.inputs.changes.items() if k not in overruled}
        try:
            with np.errstate(all="raise", under="ignore"):
                setpoint = follower.step(replace(step.inputs, changes=changes))
        except (ArithmeticError, TypeError, ValueError):  # it ran in flight, so it is damaged
            setpoint = replace(step.setpoint, velocity=HOVER)
        if step.inputs.engaged:
            again.append((step, setpoint))
    return again


def missing(steps: Sequence[Step]) -> int:
    """Steps that the recorder fell too far behind to keep."""
    return sum(max(b.number - a.number - 1, 0) for a, b in pairwise(steps))


Lines = dict[str, list[tuple[float, float]]]


def plots(record: Record, again: Sequence[tuple[Step, Setpoint]]) -> list[tuple[str, Lines]]:
    """The unit and the named lines of each chart."""
    zero_s, steps, flown = start_s(record), only(record, Step), only(record, Flown)
    positions = [motion for motion in only(record, Motion) if motion.kind == "position"]
    distances = {
        "range": [(s.at_s - zero_s, s.setpoint.range_m) for s in steps if s.setpoint.range_m],
        "height": [(motion.at_s - zero_s, -motion.value[2]) for motion in positions],
    }
    obeyed = [(step, setpoint) for step, setpoint in again if step.inputs.obeyed]
    charts = [("m", distances)]
    axes = ("forward", "m/s"), ("right", "m/s"), ("down", "m/s"), ("turn", "rad/s")
    for axis, (name, unit) in enumerate(axes):
        lines = {
            f"{name}, as sent": [(one.at_s - zero_s, one.velocity[axis]) for one in flown],
            "rerun": [(step.at_s - zero_s, setpoint.velocity[axis]) for step, setpoint in obeyed],
        }
        if any(abs(value) > STILL for line in lines.values() for _, value in line):
            charts.append((unit, lines))
    return charts
