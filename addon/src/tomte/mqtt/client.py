"""An MQTT 5 broker, through paho-mqtt. Its thread keeps the connection; what it hears goes to the loop."""

import asyncio
import ssl
import sys
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from tomte.errors import Problem
from tomte.mqtt.broker import FLOOD_PACKETS, FLOOD_SECONDS, MAX_PACKET_BYTES, Listener, Packet

KEEPALIVE_SECONDS = 30
RETRY_SECONDS = (1, 30)  # doubling from the first to the second
FLOOD_REST_SECONDS = 60


class PahoBroker:
    """The `Broker` on paho-mqtt. It connects in the background, and again after each failure."""

    def __init__(
        self,
        host: str,
        port: int,
        client_id: str,
        *,
        user: str | None = None,
        password: str | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self._host, self._port = host, port
        self._client = Client(CallbackAPIVersion.VERSION2, client_id, protocol=MQTTProtocolVersion.MQTTv5)
        self._client.username_pw_set(user, password)
        self._client.reconnect_delay_set(*RETRY_SECONDS)
        if tls:
            self._client.tls_set_context(tls)
        self._answered = False
        self._counts: Counter[str] = Counter()
        self._counted_since = 0.0
        self._resting: set[str] = set()

    def open(self, listener: Listener, topics: Collection[str], will: tuple[str, str]) -> None:
        self._loop, self._listener, self._topics = asyncio.get_running_loop(), listener, topics
        client = self._client
        client.on_connect, client.on_connect_fail = self._on_answer, self._on_failure
        client.on_disconnect, client.on_message = self._on_close, self._on_message
        client.on_subscribe = self._on_subscribed
        client.will_set(*will, retain=True)
        limits = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
        limits.MaximumPacketSize = MAX_PACKET_BYTES  # so the broker keeps a larger one to itself
        client.connect_async(self._host, self._port, KEEPALIVE_SECONDS, clean_start=True, properties=limits)
        client.loop_start()

    def publish(self, topic: str, payload: str, *, retain: bool) -> None:
        self._client.publish(topic, payload, retain=retain)

    def close(self) -> None:
        self._client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))

    def _tell(self, callback: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *arguments)

    def _fail(self, what: Problem) -> None:
        self._tell(self._listener.failed, Problem("broker", host=self._host, port=self._port, cause=what))

    def _on_failure(self, *_: Any) -> None:
        error = sys.exception()  # paho calls this while it handles the error, and passes nothing of it on
        if isinstance(error, ssl.SSLCertVerificationError):
            self._fail(Problem("broker_certificate", cause=error.verify_message))
        else:
            self._fail(Problem("broker_away", cause=getattr(error, "strerror", None) or error))

    def _on_answer(self, client: Client, _data: Any, _flags: Any, reason: ReasonCode, _more: Any) -> None:
        self._answered = True
        if reason.is_failure:
            self._fail(Problem("broker_login", cause=reason))
            return
        self._tell(self._listener.connected)
        if wanted := [(topic, 0) for topic in self._topics if topic not in self._resting]:
            client.subscribe(wanted)

    def _on_subscribed(
        self, _client: Client, _data: Any, _id: int, reasons: list[ReasonCode], _more: Any
    ) -> None:
        if refusals := [reason for reason in reasons if reason.is_failure]:
            self._fail(Problem("broker_subscription", cause=refusals[0]))

    def _on_close(self, *_: Any) -> None:
        if not self._answered:
            self._fail(Problem("broker_other"))
        self._answered = False
        self._tell(self._listener.lost)

    def _on_message(self, client: Client, _data: Any, message: MQTTMessage) -> None:
        topic, now = message.topic, time.monotonic()
        if topic in self._resting or topic not in self._topics:
            return
        if now - self._counted_since >= FLOOD_SECONDS:
            self._counts, self._counted_since = Counter(), now
        self._counts[topic] += 1
        if self._counts[topic] <= FLOOD_PACKETS:
            self._tell(self._listener.heard, Packet(topic, bytes(message.payload), message.retain))
            return
        # Even reading a flood would slow the house, so leave it with the broker.
        del self._counts[topic]
        self._resting.add(topic)
        client.unsubscribe(topic)
        self._tell(self._listener.flooded, topic)
        self._tell(self._loop.call_later, FLOOD_REST_SECONDS, self._resume, topic)

    def _resume(self, topic: str) -> None:
        self._resting.discard(topic)
        self._client.subscribe(topic)
