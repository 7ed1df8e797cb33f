"""Says when each of the autopilot's messages was sent, on our monotonic clock.

Its time stamps show at once when the link falls behind, but not a delay that is steady. Only a
round trip shows that, so TIMESYNC requests go out all the time.
"""

from collections import deque

from haarrier.core.messages import NEVER
from haarrier.mavlink.protocol import Message, mav

# The quickest message sets the offset between the clocks. It creeps later, so that it follows a
# slow autopilot clock. Whatever delay that absorbs, the next round trip gives back.
CREEP = 0.05
REBOOT_STEP_S = 1.0  # further back than any reordering on the way
STAMP_GAP_S = 0.25  # the longest between two stamped messages while the link flows
REQUEST_S, OFTEN_S = 0.5, 0.05
REQUESTS_KEPT = 120  # a minute's worth, at the usual rate
# The quickest of so many round trips, over so long, counts: one slow answer misdates nothing.
ROUND_TRIPS, ROUND_TRIPS_S = 3, 1.25
PROMPT_S = 0.1  # a round trip that a healthy serial link stays under


class AutopilotClock:
    """The autopilot's clock and the link's delay, as far as its messages show them."""

    def __init__(self) -> None:
        self.reboots = 0
        self.answered_s = NEVER
        """When the newest request that has been answered was sent."""
        self._offset_s = self._boot_s = self._backlog_s = 0.0
        self._stamped_s = self._requested_s = NEVER
        self._requests_ns = deque[int](maxlen=REQUESTS_KEPT)
        self._steady_s = deque[tuple[float, float]]()  # each request's time, and its delay

    @property
    def delay_s(self) -> float:
        """Of both directions together: a late command is as bad as a late report."""
        return self._backlog_s + min((delay_s for _, delay_s in self._steady_s), default=0.0)

    def requests(self, now_s: float, *, often: bool = False) -> list[Message]:
        """`often` is for when the answers must also show that what went before has arrived."""
        if now_s - self._requested_s < (OFTEN_S if often else REQUEST_S):
            return []
        self._requested_s = now_s
        self._requests_ns.append(round(now_s * 1e9))
        return [mav.MAVLink_timesync_message(0, self._requests_ns[-1])]

    def answer(self, message: mav.MAVLink_timesync_message, now_s: float) -> None:
        """The autopilot also asks, and answers others who share the link."""
        if message.tc1 and message.ts1 in self._requests_ns:
            self._requests_ns.remove(message.ts1)
            requested_s = message.ts1 / 1e9
            self.answered_s = max(self.answered_s, requested_s)
            unexplained_s = now_s - requested_s - self._backlog_s
            steady_s = self._steady_s
            steady_s.append((requested_s, unexplained_s if unexplained_s > PROMPT_S else 0.0))
            while len(steady_s) > ROUND_TRIPS and requested_s - steady_s[0][0] > ROUND_TRIPS_S:
                steady_s.popleft()

    def stamp(self, time_boot_ms: int, now_s: float) -> None:
        boot_s = time_boot_ms / 1000
        if boot_s < self._boot_s - REBOOT_STEP_S:
            self.reboots += 1
            self._stamped_s = NEVER
        self._offset_s = min(self._offset_s + CREEP * (now_s - self._stamped_s), now_s - boot_s)
        self._boot_s, self._stamped_s = boot_s, now_s
        self._backlog_s = now_s - boot_s - self._offset_s

    def sent_s(self, now_s: float) -> float:
        """Of the message that has just arrived. Messages keep their order, so one with no stamp
        is dated by those before it, and a gap before it may have been a delay."""
        if self._stamped_s == NEVER or now_s - self._stamped_s <= STAMP_GAP_S:
            return now_s - self.delay_s
        return max(self._stamped_s + STAMP_GAP_S - self.delay_s, self.answered_s)
