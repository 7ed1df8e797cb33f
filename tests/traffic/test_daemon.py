"""`haarrier run --mode traffic`, with its real workers."""

import os
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from haarrier.mavlink.codec import Codec
from haarrier.mavlink.port import Port
from haarrier.mavlink.protocol import COMPONENT, Order, mav
from haarrier.media import VideoWriter
from haarrier.sim.loop import free_udp_address
from haarrier.sim.station import wait_until
from tests.harness import STATION, daemon, haarrier, order_message, status_of
from tools.traffic_road import Road, Vehicle

PATIENCE_S = 120
ROAD = Road((0, -24, 11), size=(320, 240))


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """One car every four seconds, for ever."""
    path = tmp_path_factory.mktemp("road") / "road.mp4"
    with VideoWriter(path, 10) as writer:
        for frame in ROAD.frames([Vehicle(1, 1.3, 14)], 4, 10):
            writer.write(frame.to_bgr())
    return "--mode", "traffic", "--camera", path, "--loop", "--line", "50,120,270,120"


def stored(state_dir):
    with closing(sqlite3.connect(state_dir / "counts.sqlite")) as database:
        columns = "unix_s, direction, latitude_deg, longitude_deg"
        return database.execute(f"SELECT {columns} FROM vehicles ORDER BY 1").fetchall()


def test_with_no_link_it_counts_from_boot_and_a_killed_recorder_loses_nothing(options, tmp_path):
    with daemon(tmp_path, *options):
        assert wait_until(lambda: stored(tmp_path), PATIENCE_S)
        before, status = stored(tmp_path), status_of(tmp_path)
        assert status["state"] == "counting"
        os.kill(status["workers"]["recorder"]["pid"], signal.SIGKILL)
        assert wait_until(lambda: len(stored(tmp_path)) > len(before), PATIENCE_S)
    after = stored(tmp_path)
    assert after[: len(before)] == before
    assert len(set(after)) == len(after)
    total = haarrier("report", "--state-dir", tmp_path, "--by", "total").stdout.splitlines()
    assert [row.split(",")[2:4] for row in total[1:]] == [
        ["away", str(len(after))],
        ["toward", "0"],
    ]


def test_a_ground_station_starts_and_stops_it_and_hears_the_totals(options, tmp_path):
    address, codec, heard = free_udp_address(), Codec(), []
    autopilot = [
        mav.MAVLink_heartbeat_message(2, mav.MAV_AUTOPILOT_ARDUPILOTMEGA, 129, 5, 4, 3),
        mav.MAVLink_attitude_message(0, 0, 0, 0, 0, 0, 0),
        mav.MAVLink_global_position_int_message(0, 515_000_000, -1_250_000, 0, 0, 0, 0, 0, 0),
    ]

    def hear(kind, test=bool, **fields):
        def arrived():
            for message in autopilot:
                message.time_boot_ms = int(time.monotonic() * 1000)
                port.write(codec.encode(message, 1, 1))
            heard.extend(codec.decode(port.read()))
            return any(
                m.get_type() == kind and fields.items() <= m.to_dict().items() and test(m)
                for m in heard
            )

        assert wait_until(arrived, PATIENCE_S), (kind, fields)

    with daemon(tmp_path, *options, "--mavlink", f"udpin:{address}"):
        port = Port(f"udpout:{address}", 0)
        hear("NAMED_VALUE_INT", name="AWAY", value=0)
        assert status_of(tmp_path)["state"] == "waiting"
        port.write(codec.encode(order_message(Order.START), *STATION))
        hear("COMMAND_ACK", result=mav.MAV_RESULT_ACCEPTED)
        hear("NAMED_VALUE_INT", lambda message: message.value > 0, name="AWAY")
        port.write(codec.encode(order_message(Order.STOP), *STATION))
        heard.clear()
        hear("COMMAND_ACK", result=mav.MAV_RESULT_ACCEPTED)
        assert wait_until(lambda: status_of(tmp_path)["state"] == "waiting", PATIENCE_S)
    assert {message.get_srcComponent() for message in heard} == {COMPONENT}
    assert not any(m.get_type().startswith("SET_") for m in heard)
    assert stored(tmp_path)[0][1:] == ("away", 51.5, -0.125)
