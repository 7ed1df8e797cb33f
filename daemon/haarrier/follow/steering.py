"""Control's decision as a function of values that can be recorded, so that it can be rerun."""

import msgspec
import numpy as np
from msgspec.structs import replace

from haarrier.follow.follower import Follower
from haarrier.follow.geometry import Attitude, Pose
from haarrier.follow.settings import FollowSettings
from haarrier.hardware.settings import CameraSettings
from haarrier.messages import Inputs, Setpoint
from haarrier.safety.settings import SafetySettings


class Tuning(msgspec.Struct, frozen=True):
    """All the settings that a setpoint depends on."""

    follow: FollowSettings
    safety: SafetySettings
    camera: CameraSettings


class Steering:
    """It starts afresh at each engagement, so what came before need not be recorded."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._follower = Follower(tuning.follow, tuning.safety, tuning.camera)
        self._changes: dict[str, float] = {}
        self._engaged = False

    def step(self, inputs: Inputs) -> Setpoint:
        tuning = self._tuning
        if inputs.engaged and not self._engaged:
            self._follower = Follower(tuning.follow, tuning.safety, tuning.camera)
            self._changes = {}
        self._engaged = inputs.engaged
        if inputs.changes != self._changes:
            self._changes = inputs.changes
            self._follower.settings = replace(tuning.follow, **self._changed("follow."))
            self._follower.limits = replace(tuning.safety, **self._changed("safety."))
        return self._follower.update(
            inputs.sighting,
            Pose(np.array(inputs.position_ned_m), Attitude(*inputs.attitude_rad)),
            np.array(inputs.velocity_ned_m_s),
            inputs.guided_timeout_s,
            obeyed=inputs.obeyed,
            flies=inputs.flies,
        )

    def _changed(self, prefix: str) -> dict[str, float]:
        return {k.removeprefix(prefix): v for k, v in self._changes.items() if k.startswith(prefix)}
