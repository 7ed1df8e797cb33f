"""Whether the stream of setpoints is still unbroken, for an autopilot that needs one.

Such an autopilot fails safe when setpoints stop, and the next one to arrive undoes that. It does
not answer them, so we count only those that went out before a request that it has answered. Once
the last of them is nearly as old as its timeout, no other is sent until a new start.
"""

from collections import deque

from haarrier.core.messages import NEVER
from haarrier.core.vehicle import Vehicle

PERIOD_S = 0.05  # the longest between two setpoints
LEAD_S = 0.2  # of setpoints before the control mode is asked for, so that one may be lost
MARGIN_S = 0.1  # for the next setpoint to be decided on and to arrive
HOVER_SLACK_S = 0.2  # so that the last setpoints before a break are a hover
PROOF_S = 0.14  # with a prompt link, the newest setpoint that is known to have arrived is this old
ROUNDING_S = 1e-6  # a request's time travels as whole nanoseconds


class SetpointStream:
    """The setpoints since one start. Without a start, it is broken from the first."""

    def __init__(self, started_s: float = NEVER) -> None:
        self.sent_s = NEVER
        self.broken = False
        self._arrived_s = started_s
        self._unproven_s = deque[float]()

    def note_sent(self, now_s: float) -> None:
        self.sent_s = now_s
        self._unproven_s.append(now_s)

    def slack_s(self, vehicle: Vehicle, now_s: float) -> float:
        """Until the autopilot may have timed out."""
        while self._unproven_s and self._unproven_s[0] <= vehicle.answered_s + ROUNDING_S:
            self._arrived_s = self._unproven_s.popleft()
        return self._arrived_s + vehicle.setpoint_timeout_s - now_s


def is_too_slow(vehicle: Vehicle) -> bool:
    """Whether the link's round trip leaves no time to learn that a setpoint has arrived."""
    spare_s = vehicle.setpoint_timeout_s - HOVER_SLACK_S - PROOF_S
    return vehicle.kind.needs_stream and vehicle.delay_s > spare_s
