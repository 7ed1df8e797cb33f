"""A rehearsal's figures, from the simulator's truth and what was seen on the link."""

from collections.abc import Mapping, Sequence

import msgspec
import numpy as np

from haarrier.box import Box
from haarrier.follow.geometry import Optics
from haarrier.mavlink.protocol import frame_stamp_ms
from haarrier.sighting import Sighting
from haarrier.sim.camera import Shot
from haarrier.sim.tap import Seen

ON_PERSON_IOU = 0.25


class Summary(msgspec.Struct):
    in_view: float
    locked: float
    closest_m: float
    range_error_m: float
    reaction_ms_p99: float | None
    fps: float
    link_bytes_per_s: dict[str, int]
    followed_s: float
    ended_by: str
    landed: bool

    def text(self) -> str:
        return (
            f"Followed for {self.followed_s} s, until: {self.ended_by}\n"
            f"Person in view {self.in_view:.1%}, locked {self.locked:.1%}\n"
            f"Closest {self.closest_m} m; on average {self.range_error_m} m off the stand-off\n"
            f"{self.fps} frames a second; frame to setpoint {self.reaction_ms_p99} ms (99%)\n"
            f"{'At rest and disarmed' if self.landed else 'Did not come to rest'}"
        )


def is_on(head: Box | None, truth: Box | None) -> bool:
    return head is not None and truth is not None and head.iou(truth) >= ON_PERSON_IOU


def locks(shots: Sequence[Shot], sightings: Mapping[int, Sighting]) -> list[bool]:
    """For each frame. One that the detector skipped keeps the verdict of the one before."""
    verdicts, on_person = [], False
    for shot in shots:
        if sighting := sightings.get(shot.captured_ns):
            on_person = is_on(sighting.head, shot.head)
        verdicts.append(on_person)
    return verdicts


def in_view(shot: Shot, optics: Optics) -> bool:
    frame = Box(0, 0, optics.width, optics.height)
    return shot.head is not None and frame.overlap(shot.head) >= shot.head.area * (1 - 1e-9)


def reaction_ms_p99(sightings: Mapping[int, Sighting], sent: Sequence[Seen]) -> float | None:
    """Over every setpoint that answered a locked frame."""
    exposures = {frame_stamp_ms(ns): ns for ns, sighting in sightings.items() if sighting.head}
    delays_ms = [
        seen.at_s * 1e3 - exposures[stamp] / 1e6
        for seen in sent
        if seen.is_setpoint and (stamp := int(seen.message.to_dict()["time_boot_ms"])) in exposures
    ]
    return round(float(np.percentile(delays_ms, 99)), 1) if delays_ms else None
