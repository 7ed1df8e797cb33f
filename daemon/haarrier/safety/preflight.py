"""Why a start would be refused."""

from collections.abc import Sequence

from haarrier.core.vehicle import Report
from haarrier.safety.faults import Fault, Reaction
from haarrier.safety.situation import STATUS_STALE_S, Situation
from haarrier.safety.stream import is_too_slow

AIRBORNE_M = 1.0
LONGEST_CAMERA_DELAY_S = 0.6  # half a second, and room for the error in measuring it
TAKE_OFF_CLIMB_M_S = 0.25  # a hover stays well under this; a take-off well over


def refusal(
    now: Situation, present: Sequence[Fault], *, resuming: bool, steers: bool
) -> str | None:
    """The first thing to put right, from the link to the person."""
    vehicle = now.vehicle
    if vehicle.foreign:
        return f"{vehicle.foreign} is not supported"
    faults = [fault for fault in present if fault.reaction > Reaction.WARN]
    if faults and faults[0].reaction is Reaction.SILENCE:
        return faults[0].text
    if vehicle.doubt:
        return vehicle.doubt
    if now.lens_guessed:  # before arming, so that it shows on the ground
        return "lens is unknown; run haarrier calibrate"
    if now.camera_delay_s is None:
        return "camera delay unknown; run haarrier latency"
    if steers and now.camera_delay_s > LONGEST_CAMERA_DELAY_S:
        return f"camera delay is over {LONGEST_CAMERA_DELAY_S} s"
    if not now.camera_live and now.age_s(Report.SIMULATED) >= STATUS_STALE_S:
        return "camera is not live, and vehicle is not simulated"
    if vehicle.unfit:
        return vehicle.unfit
    if 0 < now.limits.setpoint_timeout_s < round(vehicle.setpoint_timeout_s, 2):
        return (
            f"autopilot flies on for {vehicle.setpoint_timeout_s:.2g} s without a setpoint, and "
            f"this pace allows {now.limits.setpoint_timeout_s:g}; run haarrier setup-autopilot, "
            "or choose a slower follow.pace"
        )
    if not vehicle.armed:
        return "vehicle is not armed"
    if vehicle.mode_imposed:
        return "autopilot is in failsafe; choose a mode"
    ours = resuming and vehicle.mode == vehicle.kind.control_mode
    if not ours and vehicle.mode not in vehicle.kind.start_modes:
        return f"mode is {vehicle.mode}; use {vehicle.kind.start_modes[0]}"
    if faults:
        return faults[0].text
    if steers and is_too_slow(vehicle):
        return "link is too slow for the autopilot's setpoint timeout; use a wire"
    if vehicle.kind.is_copter and not resuming and not _has_taken_off(now):
        return "take-off is not finished"
    return None


def _has_taken_off(now: Situation) -> bool:
    """Even a zero setpoint would cancel a take-off. Old firmware does not report one."""
    vehicle = now.vehicle
    if vehicle.on_ground or vehicle.height_m < AIRBORNE_M:
        return False
    if vehicle.airborne is not None and now.age_s(Report.AIRBORNE) < STATUS_STALE_S:
        return vehicle.airborne
    return (
        vehicle.mode != vehicle.kind.control_mode
        or -vehicle.velocity_ned_m_s[2] < TAKE_OFF_CLIMB_M_S
    )
