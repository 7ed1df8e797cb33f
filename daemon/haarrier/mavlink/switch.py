"""Orders from a switch on the pilot's radio."""

from haarrier.mavlink.protocol import Order
from haarrier.mavlink.telemetry import Vehicle

LOW_US, HIGH_US = 1200, 1800  # where ArduPilot divides its own three-way switches
SETTLE_S = 0.2  # so that passing through the middle is no order


class OrderSwitch:
    """Only a move is an order: not where the switch is at first, or when the radio comes back."""

    def __init__(self, channel: int) -> None:
        self._channel = channel
        self._settled: Order | None = None
        self._latest: Order | None = None
        self._since_s = 0.0

    def order(self, vehicle: Vehicle, now_s: float, *, current: bool) -> Order | None:
        pulse_us = vehicle.pulse_us(self._channel)
        if pulse_us is None or not vehicle.radio_healthy or not current:
            self._settled = self._latest = None
            return None
        at = Order.STOP if pulse_us < LOW_US else Order.START if pulse_us > HIGH_US else Order.PAUSE
        if at is not self._latest:
            self._latest, self._since_s = at, now_s
        if self._settled is None:
            self._settled = at
        if at is self._settled or now_s - self._since_s < SETTLE_S:
            return None
        self._settled = at
        return at
