"""Counts and health to an MQTT broker."""

import json
import logging
import ssl
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from paho.mqtt.client import Client, MQTTMessageInfo
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from haarrier.core.errors import HaarrierError
from haarrier.core.text import MOST_BYTES, TextError, read_text
from haarrier.traffic.fleet.backlog import TOPICS, Backlog, Count
from haarrier.traffic.fleet.settings import FleetSettings

BATCH = 200
MOST_PASSWORD_BYTES = 16_000  # letters, of up to 4 bytes; MQTT carries 65,535
AT_LEAST_ONCE = 1
RETRY_S = 1, 30  # the first wait for a broker, and the longest
_OFFLINE = json.dumps({"online": False})

log = logging.getLogger(__name__)


class FleetError(HaarrierError):
    """A password or a certificate that cannot be read."""


def _password(path: Path) -> str:
    """Spaces may be part of it, so only line ends are dropped."""
    try:
        lines = [line for line in read_text(path, MOST_PASSWORD_BYTES).split("\n") if line.strip()]
    except (OSError, TextError) as error:
        raise FleetError(f"Cannot read fleet.password_file. {error}") from error
    if len(lines) != 1:
        raise FleetError(f"{path} has {len(lines)} lines. Put only the password there.")
    return lines[0]


def _tls(settings: FleetSettings) -> ssl.SSLContext:
    for name in filter(None, (settings.ca_file, settings.certificate_file)):
        if not Path(name).is_file() or Path(name).stat().st_size > MOST_BYTES:
            raise FleetError(f"{name} is missing, or too large for a certificate. Check the name.")
    reading = f"fleet.ca_file, {settings.ca_file}. Give a certificate in PEM form"
    try:
        context = ssl.create_default_context(cafile=settings.ca_file or None)
        if name := settings.certificate_file:
            reading = f"fleet.certificate_file, {name}. Give it and its unencrypted key in PEM form"
            context.load_cert_chain(name, password="")  # or OpenSSL would ask on the terminal
    except OSError as error:
        raise FleetError(f"Cannot read {reading} ({error}).") from error
    return context


class Publisher:
    """The client of a broker. paho's thread connects and resends, so `step` never waits."""

    def __init__(self, settings: FleetSettings, backlog: Backlog) -> None:
        self._backlog, self._broker = backlog, settings.broker
        self._topic = f"{settings.topic}/{settings.site}"
        self._counts: list[Count] = []
        self._answers: dict[int, ReasonCode] = {}
        self._sent: list[MQTTMessageInfo] = []
        self._refused: dict[str, tuple[ReasonCode, float]] = {}
        """Why the broker refuses a topic, and when to try it again. The other goes on meanwhile."""
        self.trouble = "connecting"
        # Version 5, since under 3.1.1 a broker confirms even what it is not allowed to take.
        self._client = client = Client(CallbackAPIVersion.VERSION2, self._topic, protocol=5)  # type: ignore[arg-type]
        host, port, secure = settings.address()
        password = _password(Path(settings.password_file)) if settings.password_file else None
        client.username_pw_set(settings.username or None, password)
        if secure:
            client.tls_set_context(_tls(settings))
        client.on_connect = lambda _client, _data, _flags, code, _props: self._note(code)
        client.on_connect_fail = lambda *_: self._note(f"cannot connect: {sys.exception()}")
        client.on_publish = lambda _c, _d, number, code, _p: self._answers.update({number: code})
        client.will_set(f"{self._topic}/health", _OFFLINE, AT_LEAST_ONCE, retain=True)
        client.reconnect_delay_set(*RETRY_S)
        client.connect_async(host, port)
        client.loop_start()

    def _note(self, outcome: ReasonCode | str) -> None:
        failed = isinstance(outcome, str) or outcome.is_failure
        before, self.trouble = self.trouble, str(outcome) if failed else ""
        if self.trouble != before:
            log.info("%s: %s", self._broker, self.trouble or "connected")

    def step(self) -> bool:
        """Whether it is in the middle of a batch, and should be called again soon."""
        if not all(info.mid in self._answers for info in self._sent):
            return self._client.is_connected()
        now_s = time.monotonic()
        if self._counts:
            self._settle(now_s)
        self._counts, self._sent, self._answers = [], [], {}
        waiting = {topic for topic, (_, retry_s) in self._refused.items() if now_s < retry_s}
        if self._client.is_connected() and (due := tuple(t for t in TOPICS if t not in waiting)):
            self._counts = self._backlog.take(BATCH, due)
            self._sent = [
                self._client.publish(
                    f"{self._topic}/{c.topic}", json.dumps(c.message), AT_LEAST_ONCE
                )
                for c in self._counts
            ]
        return bool(self._sent)

    def _settle(self, now_s: float) -> None:
        """Takes in the broker's answers to a batch."""
        answers = [(c, self._answers[i.mid]) for c, i in zip(self._counts, self._sent, strict=True)]
        self._backlog.confirm([count for count, code in answers if not code.is_failure])
        for count in self._counts:
            self._refused.pop(count.topic, None)
        self._refused |= {c.topic: (no, now_s + RETRY_S[1]) for c, no in answers if no.is_failure}
        self._note("; ".join(f"{t} refused: {code}" for t, (code, _) in self._refused.items()))

    def tell_health(self, health: Mapping[str, Any]) -> bool:
        """False if it is not connected. Old health is of no use, so none is queued."""
        text = json.dumps({"online": True, **health})
        return not self._client.publish(f"{self._topic}/health", text, retain=True).rc

    def close(self) -> None:
        self._client.publish(f"{self._topic}/health", _OFFLINE, retain=True)
        self._client.disconnect()
        self._client.loop_stop()
