"""The flight's commands, and each MAVLink command at the link, against the built-in vehicle."""

import math
import select
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from stopwatch import Row, command, haarrier

from haarrier.core.box import Box
from haarrier.core.messages import (
    HOVER,
    Command,
    Inputs,
    MotionReport,
    Setpoint,
    State,
    Status,
    Step,
)
from haarrier.core.sighting import Sighting
from haarrier.follow.records.mcap_file import Flown, RecordWriter
from haarrier.mavlink import protocol
from haarrier.mavlink.codec import Codec
from haarrier.mavlink.port import Port
from haarrier.mavlink.protocol import COMPONENT, USER_COMMAND, mav
from haarrier.sim.loop import Loop, free_udp_address
from haarrier.sim.rig import Plan, Rig
from haarrier.sim.scenarios import SCENARIOS
from haarrier.sim.station import wait_until
from haarrier.sim.vehicle import BuiltInVehicle

CAMERA, STATION, TRIES = mav.MAV_COMP_ID_CAMERA, (250, 190), 5
APART_S = 0.23  # the watchdog relays ten answers a second
CHATTER_PER_S = 600  # ten times the telemetry that Haarrier asks for


class Chatter(Loop):
    """Another vehicle's telemetry on the same link."""

    def __init__(self, url):
        self._port = Port(url)
        self._packet = Codec().encode(mav.MAVLink_attitude_message(1, 0, 0, 0, 0, 0, 0), 2, 1)

    def turn(self):
        self._port.write(self._packet * (CHATTER_PER_S // 50))
        time.sleep(1 / 50)


def round_trip_s(url, message, answer="COMMAND_ACK", count=1):
    codec = Codec()
    with closing(Port(url)) as port:
        began = time.perf_counter()
        port.write(codec.encode(message, *STATION))
        while count > 0:
            if time.perf_counter() - began > 3:
                raise SystemExit(f"No {answer} for {message}")
            select.select(port.descriptors(), [], [], 0.1)
            for heard in codec.decode(port.read()):
                count -= heard.get_type() == answer and heard.get_srcComponent() != 1
        return time.perf_counter() - began


def mavlink_times(rig):
    def median_s(message, answer="COMMAND_ACK", count=1, tries=TRIES):
        times = []
        for _ in range(tries):
            time.sleep(APART_S * math.ceil(count / 2))
            times.append(round_trip_s(rig.tap.station_url, message, answer, count))
        return statistics.median(times)

    def to(component, *asked):
        return protocol.command_long(1, component, *asked)

    rig.camera.put_scene_ahead(rig.height_m)
    rig.start()
    parameter = 1, COMPONENT, b"HR_YAW_GAIN"
    times = {
        "pause": median_s(to(COMPONENT, USER_COMMAND, Command.PAUSE)),
        "start": median_s(to(COMPONENT, USER_COMMAND, Command.START)),
        "stop": median_s(to(COMPONENT, USER_COMMAND, Command.STOP), tries=1),
    }
    rig.station.set_mode("BRAKE")
    value = "PARAM_VALUE"
    return times | {
        "read a parameter": median_s(mav.MAVLink_param_request_read_message(*parameter, -1), value),
        "set a parameter": median_s(mav.MAVLink_param_set_message(*parameter, 1.3, 9), value),
        "list the parameters": median_s(
            mav.MAVLink_param_request_list_message(1, COMPONENT), value, 16, tries=1
        ),
        **{
            f"camera, {name}": median_s(to(CAMERA, *asked), tries=3)
            for name, *asked in (
                ("information", mav.MAV_CMD_REQUEST_CAMERA_INFORMATION),
                ("message interval", mav.MAV_CMD_SET_MESSAGE_INTERVAL, 275, -1),
                ("stop video", mav.MAV_CMD_VIDEO_STOP_STREAMING),
                ("start video", mav.MAV_CMD_VIDEO_START_STREAMING),
                ("track a point", mav.MAV_CMD_CAMERA_TRACK_POINT, 0.5, 0.5),
                ("track a rectangle", mav.MAV_CMD_CAMERA_TRACK_RECTANGLE, 0.4, 0.3, 0.6, 0.9),
                ("stop tracking", mav.MAV_CMD_CAMERA_STOP_TRACKING),
            )
        },
    }


def record(path, duration_s):
    """Someone sways in view, with each topic at its rate in flight."""
    with closing(RecordWriter(path, {}, 1.8e9)) as writer:
        for number in range(duration_s * 30):
            at_s, place, still = number / 30, (number / 30, 0.0, -3.3), (0.0, 0.0, 0.0)
            head = Box.around(640 + 99 * math.sin(at_s), 380, 27.3, 27.3)
            seen = Sighting(round(at_s * 1e9), 1280, 720, head, 1)
            inputs = Inputs(seen, place, still, still, 0.5, True, True, True, {})
            writer.add(Step(at_s, number, inputs, Setpoint(seen.captured_ns, 1, HOVER, 6.0)))
            writer.add(Flown(at_s, HOVER))
            writer.add(MotionReport("attitude" if number % 3 else "position", at_s, place, still))
            if number % 3:
                writer.add(Status(at_s, State.FOLLOWING, "following", 1, "GUIDED"))
    return path


def in_flight() -> Iterator[Row]:
    stream = f"stream.address={free_udp_address()}"
    with Rig(Plan(assignments=[stream]), SCENARIOS["walk"](7)) as rig:
        rig.take_off()
        where = "--state-dir", rig.state_dir
        rig.start()
        yield Row("`status`", command("status", *where))
        yield Row("`shot`", command("shot", "trace", "--distance", 7, *where))
        for order in ("pause", "start"):
            yield Row(f"`{order}`", command(order, *where))
        yield Row("`stop`", command("stop", *where))
        rig.station.set_mode("BRAKE")
        usual = mavlink_times(rig)
        with Chatter(rig.tap.station_url):
            busy = mavlink_times(rig)
        for name, usual_s in usual.items():
            yield Row(f"MAVLink {name} (tenfold: other traffic)", usual_s, busy[name])
        rig.processes()[0].terminate()
        wait_until(lambda: not (rig.state_dir / "run").exists(), 20)
        began = time.perf_counter()
        rig.launch()
        wait_until(rig.workers_are_live, 60)
        yield Row("`run`, until every worker is ready", time.perf_counter() - began)


def rows(scratch: Path, data: Path) -> Iterator[Row]:
    yield from in_flight()
    for firmware in ("4.6.2", "3.5.5"):
        with BuiltInVehicle(firmware) as vehicle:
            link = "--mavlink", vehicle.companion_url, "--state-dir", scratch
            yield Row(f"`setup-autopilot`, {firmware}", command("setup-autopilot", "-y", *link))
    records = [record(scratch / f"{minutes}.mcap", minutes * 60) for minutes in (2, 20)]
    plots = "--picture", scratch / "plots.png"
    haarrier("replay", records[0], *plots)
    yield Row("`replay`, 2 minutes", *(command("replay", path, *plots) for path in records))
    yield Row("`drill control-killed --tries 1`", command("drill", "control-killed", "--tries", 1))
    yield Row("`sim`, in real time", command("sim", "--picture", scratch / "sim.png"))
