"""Puts the autopilot's time stamps on our monotonic clock."""

from haarrier.messages import NEVER

# The quickest message sets the offset between the clocks. It creeps later, so that it follows a
# slow autopilot clock, but too slowly to hide a backlog.
CREEP = 0.05
REBOOT_STEP_S = 1.0  # further back than any reordering on the way
LAG_MEMORY_S = 1.0


class AutopilotClock:
    def __init__(self) -> None:
        self.reboots = 0
        self._offset_s = self._boot_s = self._lag_s = 0.0
        self._received_s = NEVER

    def sent_s(self, time_boot_ms: int, now_s: float) -> float:
        boot_s = time_boot_ms / 1000
        if boot_s < self._boot_s - REBOOT_STEP_S:
            self.reboots += 1
            self._received_s = NEVER
        self._offset_s = min(self._offset_s + CREEP * (now_s - self._received_s), now_s - boot_s)
        self._boot_s, self._received_s = boot_s, now_s
        self._lag_s = now_s - boot_s - self._offset_s
        return now_s - self._lag_s

    def lag_s(self, now_s: float) -> float:
        """How late the link is running, which holds for messages with no stamp as well."""
        return self._lag_s if now_s - self._received_s < LAG_MEMORY_S else 0.0
