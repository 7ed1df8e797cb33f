"""The person's position and velocity in NED, by a Kalman filter over their sightings."""

import math

import numpy as np

from haarrier.follow.geometry import Vector

RANGE_NOISE = 0.06  # of the range: a box's size is far less sure than its centre
BEARING_NOISE_RAD = 0.01  # mostly the attitude's error at the moment of exposure
WANDER_M2_S3 = np.array([0.5, 0.5, 0.02])  # a walker starts, stops and turns within a second
FIRST_SPEED_M_S = np.array([0.5, 0.5, 0.1])  # most people stand to be picked
FORGET_S = 1.0  # after so long unseen, the old velocity says nothing
WALKING_M_S = 3.0
TIMING_S = 0.02  # of an attitude against its frame, which matters while the camera tilts fast
SETTLING_S = 0.1  # a gimbal's reports go on being wrong about this long after it has jumped


class PersonEstimator:
    """A constant-velocity Kalman filter. It trusts a sighting's direction more than its range."""

    def __init__(self, top_speed_m_s: float = WALKING_M_S, forget_s: float = FORGET_S) -> None:
        """The faster that someone can go, the more their velocity changes in a corner or a stop."""
        self._wander_m2_s3 = WANDER_M2_S3 * max(top_speed_m_s / WALKING_M_S, 1.0)
        self._forget_s = max(forget_s, FORGET_S)
        self._state = np.zeros(6)
        self._covariance = np.eye(6)
        self._time_s = -np.inf
        self._pitch_rad = self._mistimed_rad = 0.0

    @property
    def position_ned_m(self) -> Vector:
        return self._state[:3]

    @property
    def velocity_ned_m_s(self) -> Vector:
        return self._state[3:]

    def update(
        self, camera_ned_m: Vector, offset_ned_m: Vector, time_s: float, pitch_rad: float
    ) -> None:
        """`pitch_rad` is the camera's."""
        seen = camera_ned_m + offset_ned_m
        along = np.outer(offset_ned_m, offset_ned_m)
        noise = RANGE_NOISE**2 * along + BEARING_NOISE_RAD**2 * np.trace(along) * np.eye(3)
        step_s, self._time_s = time_s - self._time_s, time_s
        tilted_rad, self._pitch_rad = abs(pitch_rad - self._pitch_rad), pitch_rad
        if not 0 <= step_s < self._forget_s:
            self._state = np.concatenate([seen, np.zeros(3)])
            self._covariance = np.diag(np.concatenate([np.zeros(3), FIRST_SPEED_M_S**2]))
            self._covariance[:3, :3] = noise
            return
        self._mistimed_rad = max(
            tilted_rad * TIMING_S / max(step_s, TIMING_S),
            self._mistimed_rad * math.exp(-step_s / SETTLING_S),
        )
        noise *= 1 + (self._mistimed_rad / BEARING_NOISE_RAD) ** 2
        motion = np.eye(6) + step_s * np.eye(6, k=3)
        state = motion @ self._state
        covariance = motion @ self._covariance @ motion.T
        covariance[3:, 3:] += np.diag(self._wander_m2_s3 * step_s)
        gain = covariance[:, :3] @ np.linalg.inv(covariance[:3, :3] + noise)
        self._state = state + gain @ (seen - state[:3])
        self._covariance = covariance - gain @ covariance[:3]
