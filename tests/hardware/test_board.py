import time

import pytest

from haarrier.hardware import board
from haarrier.mavlink.codec import Codec
from haarrier.mavlink.protocol import heartbeat
from haarrier.sim.station import wait_until
from tests.harness import Bench


class Remembering(board.BoardMonitor):
    """A step shows for one poll only, which a test that is held up would miss."""

    stepped = False

    def __setattr__(self, name, value):
        vars(self).update({name: value, "stepped": self.stepped or value.clock_stepped})


@pytest.mark.parametrize("step_s", [-3600, 3600])
def test_a_step_of_the_wall_clock_is_noticed_and_upsets_nothing(step_s, tmp_path, monkeypatch):
    monkeypatch.setattr(board, "POLL_S", 0.05)
    monitor, bench = Remembering(tmp_path), Bench().follow()
    sender, receiver = Codec(bytes(32)), Codec(bytes(32))
    assert receiver.decode(sender.encode(heartbeat(2), 1, 1))[0].get_signed()
    assert wait_until(lambda: monitor.board.memory_mb, 20)
    assert not monitor.stepped

    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + step_s)
    assert wait_until(lambda: monitor.stepped, 20)
    beats = [seen for seen in bench.run(5) if seen.message.get_type() == "HEARTBEAT"]
    assert len(beats) in (4, 5)
    assert bench.reason == "following"
    assert receiver.decode(sender.encode(heartbeat(2), 1, 1))[0].get_signed()
