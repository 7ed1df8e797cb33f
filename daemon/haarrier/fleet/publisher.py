"""Counts and health to an MQTT broker."""

import json
import logging
import ssl
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from paho.mqtt.client import Client, MQTTMessageInfo
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from haarrier.errors import HaarrierError
from haarrier.fleet.backlog import Backlog, Count
from haarrier.fleet.settings import FleetSettings

BATCH = 200
AT_LEAST_ONCE = 1
LONGEST_RETRY_S = 30
_OFFLINE = json.dumps({"online": False})

log = logging.getLogger(__name__)


class FleetError(HaarrierError):
    """A password or a certificate that cannot be read."""


class Publisher:
    """paho's own thread connects, reconnects and resends. `step` never waits for the network."""

    def __init__(self, settings: FleetSettings, backlog: Backlog) -> None:
        self._backlog, self._broker = backlog, settings.broker
        self._topic = f"{settings.topic}/{settings.site}"
        self._counts: list[Count] = []
        self._answers: dict[int, ReasonCode] = {}
        self._sent: list[MQTTMessageInfo] = []
        self.trouble = "connecting"
        # Version 5, since under 3.1.1 a broker confirms even what it is not allowed to take.
        self._client = client = Client(CallbackAPIVersion.VERSION2, self._topic, protocol=5)  # type: ignore[arg-type]
        host, port, secure = settings.address()
        try:
            password = Path(settings.password_file) if settings.password_file else None
            client.username_pw_set(
                settings.username or None,
                password.read_text(encoding="utf-8-sig").rstrip("\r\n") if password else None,
            )
            if secure:
                context = ssl.create_default_context(cafile=settings.ca_file or None)
                if settings.certificate_file:
                    context.load_cert_chain(settings.certificate_file)
                client.tls_set_context(context)
        except (OSError, UnicodeError) as error:
            raise FleetError(
                f"Cannot read a file for the broker ({error}). Check fleet.password_file, "
                "fleet.ca_file and fleet.certificate_file."
            ) from error
        client.on_connect = lambda _client, _data, _flags, code, _props: self._note(code)
        client.on_connect_fail = lambda *_: self._note(f"cannot connect: {sys.exception()}")
        client.on_publish = lambda _c, _d, number, code, _p: self._answers.update({number: code})
        client.will_set(f"{self._topic}/health", _OFFLINE, AT_LEAST_ONCE, retain=True)
        client.reconnect_delay_set(1, LONGEST_RETRY_S)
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
        refusals = [code for i in self._sent if (code := self._answers[i.mid]).is_failure]
        if self._counts and not refusals:
            self._backlog.confirm(self._counts)
        if self._counts:
            self._note(
                f"counts refused: {refusals[0]}" if refusals else self._answers[self._sent[0].mid]
            )
        self._counts, self._sent, self._answers = [], [], {}
        if self._client.is_connected() and not refusals:
            self._counts = self._backlog.take(BATCH)
            self._sent = [
                self._client.publish(f"{self._topic}/counts", json.dumps(c.message), AT_LEAST_ONCE)
                for c in self._counts
            ]
        return bool(self._sent)

    def tell_health(self, health: Mapping[str, Any]) -> bool:
        """False if it is not connected. Old health is of no use, so none is queued."""
        text = json.dumps({"online": True, **health})
        return not self._client.publish(f"{self._topic}/health", text, retain=True).rc

    def close(self) -> None:
        self._client.publish(f"{self._topic}/health", _OFFLINE, retain=True)
        self._client.disconnect()
        self._client.loop_stop()
