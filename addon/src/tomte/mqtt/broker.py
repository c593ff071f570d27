"""The interface of an MQTT broker."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from tomte.errors import Problem

MAX_PACKET_BYTES = 64 * 1024
FLOOD_PACKETS, FLOOD_SECONDS = 200, 10  # on one topic


class Packet(NamedTuple):
    """A received MQTT message. `retained` says that the broker had kept it from some earlier time."""

    topic: str
    payload: bytes
    retained: bool = False


class Listener(Protocol):
    """The callbacks of a broker's connection. They are called on the event loop."""

    def connected(self) -> None: ...

    def lost(self) -> None: ...

    def failed(self, problem: Problem) -> None: ...

    def heard(self, packet: Packet) -> None: ...

    def flooded(self, topic: str) -> None: ...


class Broker(Protocol):
    """A connection to a broker, which reconnects by itself. What is published while it is down is dropped."""

    def open(self, listener: Listener, topics: Collection[str], will: tuple[str, str]) -> None: ...

    def publish(self, topic: str, payload: str, *, retain: bool) -> None: ...

    def close(self) -> None: ...
