"""The MQTT feature: publish what the household may know, and take messages, signals and reviews."""

import asyncio
import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from zoneinfo import ZoneInfo

from tomte.core.feature import Context, Feature
from tomte.errors import BusyError, Problem, StorageError, TomteError
from tomte.home.times import HOUR, MINUTE, iso
from tomte.mind import outside, strangers
from tomte.mind.moment import Moment
from tomte.mqtt import payloads, signals
from tomte.mqtt.broker import FLOOD_PACKETS, FLOOD_SECONDS, Broker, Packet
from tomte.mqtt.frigate import OnReview, Reviews
from tomte.mqtt.signals import Signals, WatchedTopic
from tomte.protocol import Message, Notify, Spoke, Status
from tomte.settings import MQTT_PREFIX

_LOGGER = logging.getLogger(__name__)

PROBLEM = "mqtt"
PAUSE_SECONDS = 1.0  # between two writes to the mind
MAX_WAITING = 20
COMPLAIN_EVERY = HOUR


@dataclass(frozen=True)
class Topics:
    """Which topics Tomte uses. None has a wildcard."""

    prefix: str = MQTT_PREFIX
    watches: tuple[WatchedTopic, ...] = ()
    frigate: str | None = None

    @property
    def notify(self) -> str:
        return f"{self.prefix}/notify"

    @property
    def heard(self) -> set[str]:
        return {self.notify, *(watch.topic for watch in self.watches), *filter(None, [self.frigate])}


class MqttFeature(Feature):
    """Bridges Tomte and a broker.

    What it hears waits here, within bounds, and reaches the mind once a second at most.
    """

    def __init__(self, context: Context, broker: Broker, topics: Topics, look: OnReview) -> None:
        self._context, self._broker, self._topics = context, broker, topics
        self._signals, self._reviews = Signals(topics.watches), Reviews(look)
        self._levels: dict[str, str] = {}
        self._waiting: dict[str, Notify] = {}
        self._full_until = 0.0
        self._stirred = asyncio.Event()
        self._complained: dict[tuple[str, str], float] = {}

    async def run(self) -> None:
        chosen = [watch.signal for watch in self._topics.watches]
        with suppress(StorageError):
            await self._context.act(lambda m: outside.drop(m, payloads.SOURCE, but=chosen))
        self.lost()  # what was known before a restart may have changed since
        self._broker.open(self, self._topics.heard, will=(f"{self._topics.prefix}/status", "offline"))
        try:
            while True:
                await self._stirred.wait()
                self._stirred.clear()
                with suppress(StorageError):  # which the daemon reports
                    await self._pass_on()
                await asyncio.sleep(PAUSE_SECONDS)
        finally:
            self._broker.close()

    async def each_minute(self) -> None:
        if self._signals.pending or self._waiting:
            self._stirred.set()

    def on_message(self, message: Message) -> None:
        if isinstance(message, Status):
            percents = {f"pressure/{name}": level for name, level in message.pressures.items()}
            percents["energy"] = message.energy
            levels = {name: str(round(level * 100)) for name, level in percents.items()}
            levels["mood"] = message.mood
            for name, level in levels.items() - self._levels.items():
                self._publish(name, level)
            self._levels = levels
        elif isinstance(message, Spoke) and message.text is not None:
            said = {name: getattr(message, name) for name in ("text", "urgency", "source", "silent")}
            said["time"] = iso(ZoneInfo("UTC"), self._context.clock())
            # Not retained: Tomte could not take it back from the broker when it is forgotten.
            self._publish("message", json.dumps(said, ensure_ascii=False), retain=False)

    def connected(self) -> None:
        self._context.report(PROBLEM, None)
        for name, level in {**self._levels, "status": "online"}.items():
            self._publish(name, level)

    def lost(self) -> None:
        self._signals.doubt()
        self._stir()

    def failed(self, problem: Problem) -> None:
        self._context.report(PROBLEM, problem)

    def flooded(self, topic: str) -> None:
        self._complain(topic, f"over {FLOOD_PACKETS} came in {FLOOD_SECONDS} seconds, so the topic rests")
        self._signals.doubt(topic)
        self._stir()

    def heard(self, packet: Packet) -> None:
        now = self._context.clock()
        try:
            if packet.topic == self._topics.notify:
                if packet.payload and not packet.retained and not 0 < self._full_until - now <= MINUTE:
                    self._queue(payloads.message(packet.payload, now))
            elif packet.topic == self._topics.frigate:
                if packet.payload and not packet.retained:
                    self._reviews.hear(packet.payload, now)
            else:
                self._signals.hear(packet)
        except TomteError as error:
            self._complain(packet.topic, str(error))
        self._stir()

    def _stir(self) -> None:
        if self._waiting or self._signals.turned:
            self._stirred.set()

    def _queue(self, message: Notify) -> None:
        if len(self._waiting) >= MAX_WAITING:
            raise BusyError("too_many_messages", count=MAX_WAITING)
        self._waiting[message.key] = message

    async def _pass_on(self) -> None:
        """The broker sends nothing twice, so what cannot be stored waits here for the next minute."""
        if values := self._signals.take():
            try:
                await self._context.act(partial(signals.feel, values))
            except StorageError:
                self._signals.put_back(values)
                raise
        messages = list(self._waiting.values())
        errors = await self._context.act(partial(_hand_over, messages)) if messages else []
        for message in messages:
            del self._waiting[message.key]
        for error in errors:
            self._complain(self._topics.notify, str(error))
            if isinstance(error, BusyError):
                self._full_until = self._context.clock() + MINUTE

    def _publish(self, name: str, payload: str, *, retain: bool = True) -> None:
        self._broker.publish(f"{self._topics.prefix}/{name}", payload, retain=retain)

    def _complain(self, topic: str, cause: str) -> None:
        now, last = self._context.clock(), self._complained.get((topic, cause))
        if last is None or abs(now - last) >= COMPLAIN_EVERY:
            self._complained[topic, cause] = now
            _LOGGER.warning("Skipped a payload on the MQTT topic %s: %s", topic, cause)


def _hand_over(messages: list[Notify], m: Moment) -> list[TomteError]:
    """One refusal must not undo the others."""
    errors = []
    for message in messages:
        try:
            strangers.accept(m, payloads.SOURCE, message)
        except TomteError as error:
            errors.append(error)
    return errors
