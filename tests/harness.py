"""Shared by the tests: a guard in simulated time, and the real daemon as a child process."""

import json
import subprocess
import sys
from collections import deque
from contextlib import contextmanager

from haarrier.autopilot.telemetry import FormerVehicle
from haarrier.core.box import Box
from haarrier.core.messages import Command, Heartbeat, Setpoint, Velocity
from haarrier.core.sighting import Sighting
from haarrier.mavlink import protocol
from haarrier.mavlink.codec import Codec
from haarrier.mavlink.protocol import COMPONENT, USER_COMMAND, mav
from haarrier.mavlink.settings import LinkSettings
from haarrier.safety.settings import SafetySettings
from haarrier.sim.globe import TAKE_OFF_ALTITUDE_M, TAKE_OFF_DEG
from haarrier.sim.station import wait_until
from haarrier.sim.tap import TappedMessage
from haarrier.sim.vehicle import built, follow_advice, port_of
from haarrier.watchdog.guard import Guard

STATION = (255, 190)
STEP_S = 0.02
FIRMWARES = "4.6.2", "3.5.5", "px4"
PIPELINE = ("capture", "detect", "control")


def sent_by(sender, message, key=None):
    """The message as its receiver decodes it."""
    return Codec(key).decode(Codec(key).encode(message, *sender))[0]


def autopilot_beat(system, mode=mav.COPTER_MODE_LOITER, maker=mav.MAV_AUTOPILOT_ARDUPILOTMEGA):
    """Of an armed copter in flight."""
    return sent_by((system, 1), mav.MAVLink_heartbeat_message(2, maker, 129, mode, 4, 3))


def command_message(command):
    return protocol.command_long(1, COMPONENT, USER_COMMAND, command)


class Bench:
    """The guard and the built-in autopilot, in the pilot's hover, with workers that are made up.

    PX4 has the advised parameters, and ArduCopter the factory's.
    """

    def __init__(
        self,
        firmware="4.6.2",
        link=None,
        following=True,
        height_m=3.2,
        live=True,
        mount="fixed",
        **limits,
    ):
        self.copter = built(firmware)
        self.kind = self.copter.imitates.kind
        self.pilots_mode, self.our_mode = self.kind.start_modes[0], self.kind.control_mode
        self.copter.armed = self.copter.set_mode(self.pilots_mode)
        self.copter.airframe.position[2] = -height_m
        self.autopilot = port_of(self.copter)
        self.link, self.limits = link or LinkSettings(), SafetySettings(**limits)
        if self.kind.needs_stream:
            follow_advice(self.copter, self.limits.return_height_m)
        self.following, self.live, self.mount = following, live, mount
        self.aim, self.camera_delay_s = None, 0.0
        self.delay_s = self.uplink_delay_s = 0.0
        self._down, self._up = deque(), deque()
        self.now_s = 100.0
        self.progress_s = dict.fromkeys(PIPELINE, self.now_s)
        self.dead, self.hung = set(), set()
        self.person, self.wanted = 1, Velocity(0.2, 0, 0, 0.01)
        self.hidden, self.unsure, self.choice, self.said = False, False, "none", {}
        """`said` is the rest of each setpoint."""
        self.downlink = self.uplink = lambda message: True
        self.sent, self.for_control = [], []
        self.heard_s = {}
        """When the guard last heard each type of message."""
        self.begin_watchdog()
        self.run(2.5)

    @property
    def state(self):
        return self.guard.machine.state

    @property
    def reason(self):
        return self.guard.machine.reason

    def begin_watchdog(self, **former):
        self.guard = Guard(
            *(self.link, self.limits, self.now_s),
            following=self.following,
            camera_live=self.live,
            mount=self.mount,
            **former,
        )

    def restart_watchdog(self):
        last = self.guard.status()
        former = FormerVehicle(last.system, last.take_off_altitude_m)
        self.begin_watchdog(latched=last.state.engaged, former=former)

    def run(self, duration_s, *, watchdog=True, hear=()):
        """Returns what the guard sent meanwhile. `hear` arrives in the first step."""
        first = len(self.sent)
        for _ in range(max(round(duration_s / STEP_S), 1)):
            self.now_s += STEP_S
            self.copter.advance(STEP_S)
            reports = self.autopilot.reports()
            if watchdog:
                self._tick(reports, hear)
                hear = ()
        return self.sent[first:]

    def _tick(self, reports, hear):
        now = self.guard.situation
        for worker in PIPELINE:  # each feeds the next
            if worker in self.dead | self.hung:
                break
            self.progress_s[worker] = self.now_s
        now.now_s = self.now_s
        now.heartbeats = {
            name: Heartbeat(1, self.now_s, at_s - self.camera_delay_s)
            for name, at_s in self.progress_s.items()
            if name not in self.dead
        }
        seen_ns = round((self.progress_s["detect"] - self.camera_delay_s) * 1e9)
        head = Box(600, 340, 32, 32) if self.person and not self.hidden else None
        now.sighting = Sighting(
            seen_ns, 1280, 720, head, self.person, choice=self.choice, unsure=self.unsure
        )
        for message in hear:
            self.guard.receive(message)
        self._hear_autopilot(reports)
        fresh = self.progress_s["control"] == self.now_s
        setpoint = Setpoint(seen_ns, self.person, self.wanted, aim=self.aim, **self.said)
        output = self.guard.step(setpoint if fresh else None)
        self.for_control += output.for_control
        for message in output.wire:
            self.sent.append(TappedMessage(self.now_s, message))
            message.pack(mav.MAVLink(None, 1, COMPONENT))
            if self.uplink(message):
                self._up.append((self.now_s + self.uplink_delay_s, message))
        for message in self._arrived(self._up):
            self._hear_autopilot(self.autopilot.receive(message))

    def _hear_autopilot(self, messages):
        for message in messages:
            message.pack(mav.MAVLink(None, 1, 1))
            self._down.append((self.now_s + self.delay_s, message))
        for message in self._arrived(self._down):
            if self.downlink(message):
                self.heard_s[message.get_type()] = self.now_s
                self.guard.receive(message)

    def _arrived(self, queue):
        while queue and queue[0][0] <= self.now_s + 1e-9:
            yield queue.popleft()[1]

    def end_delay(self):
        """Returns what was still on its way down."""
        backlog, self._down, self.delay_s = [m for _, m in self._down], deque(), 0.0
        return backlog

    def move_home(self, down_m):
        """As a ground station does it: 10 m north of the take-off point, and that far below."""
        place = TAKE_OFF_DEG[0] + 9e-5, TAKE_OFF_DEG[1], TAKE_OFF_ALTITUDE_M - down_m
        asked = protocol.command_long(1, 1, mav.MAV_CMD_DO_SET_HOME, 0, 0, 0, 0, *place)
        self.autopilot.receive(asked)

    def command(self, command, sender=STATION):
        """Returns the acknowledgement's result, and the texts."""
        seen = self.run(STEP_S, hear=[sent_by(sender, command_message(command))])
        results = [s.message.result for s in seen if s.message.get_type() == "COMMAND_ACK"]
        return (results[0] if results else None), texts(seen)

    def lengthen_timeout(self):
        """Of PX4, whose own failsafe would otherwise come before the watchdog's."""
        if self.kind.needs_stream:
            self.copter.parameters["COM_OF_LOSS_T"] = 60
            self.run(3)
        return self

    def follow(self):
        assert self.command(Command.START)[0] == mav.MAV_RESULT_ACCEPTED
        self.run(1.5)
        assert self.state == "following"
        return self


def texts(seen):
    return " ".join(s.message.text for s in seen if s.message.get_type() == "STATUSTEXT")


def steering(seen):
    return [one for one in seen if one.steers]


def hovers(seen):
    """Of each setpoint, whether it is one: `{True}` for all, `{False}` for none."""
    return {one.is_hover for one in seen if one.is_setpoint}


def first_s(seen, what, since_s):
    return next(one.at_s for one in seen if getattr(one, what)) - since_s


HAARRIER = (sys.executable, "-m", "haarrier")
# So that a busy test machine is not taken for a stalled one.
PATIENT = (
    "safety.stale_s=1",
    "safety.worker_timeout_s=4",
    "safety.link_timeout_s=5",
    "safety.heartbeat_timeout_s=8",
    "safety.telemetry_stale_s=2",
    "safety.telemetry_timeout_s=10",
    "safety.hot_c=120",
)
COMPILE_S = 400


def haarrier(*arguments, **options):
    command = [*HAARRIER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=COMPILE_S, **options)


def status_of(state_dir):
    done = haarrier("status", "--json", "--state-dir", state_dir)
    return json.loads(done.stdout) if done.returncode == 0 else {"state": "", "reason": ""}


@contextmanager
def daemon(state_dir, *arguments):
    """`haarrier run`, with every worker ready."""
    settings = ["--profile=desktop", *(f"--set={text}" for text in PATIENT)]
    command = [*HAARRIER, "run", "--state-dir", str(state_dir), *settings, *map(str, arguments)]
    with subprocess.Popen(command) as process:
        try:

            def ready():
                assert process.poll() is None
                workers = status_of(state_dir).get("workers")
                return workers and all(worker["live"] for worker in workers.values())

            assert wait_until(ready, COMPILE_S)
            yield process
        finally:
            process.terminate()
