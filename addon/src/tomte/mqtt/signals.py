"""The chosen topics, as signals. A meter may publish every second, and the mind need not hear each value."""

from dataclasses import dataclass
from typing import Literal

from tomte.errors import TomteError
from tomte.home.model import holds
from tomte.mind import outside
from tomte.mind.moment import Moment
from tomte.mind.state import Signal
from tomte.mind.wording import digest
from tomte.mqtt import payloads
from tomte.mqtt.broker import Packet


@dataclass(frozen=True)
class WatchedTopic:
    """One entry of `--mqtt-signals`."""

    topic: str
    name: str
    comparison: Literal["is", "is_not", "above", "below"]
    value: str | float
    field: str | None = None
    minutes: float = 5
    unit: str = ""

    @property
    def signal(self) -> Signal:
        key = digest(repr((self.topic, self.field, self.name, self.comparison, self.value)))
        return Signal(
            payloads.SOURCE, key, self.name, self.comparison, str(self.value), self.minutes, self.unit
        )


class Signals:
    """Keeps the newest value of each watched topic, and says when the mind should have them."""

    def __init__(self, watches: tuple[WatchedTopic, ...]) -> None:
        self._watches = watches
        self._values: dict[Signal, str | None] = {}
        self._holding: dict[Signal, bool | None] = {}
        self.turned = False  # a condition has begun or ceased to hold

    @property
    def pending(self) -> bool:
        return bool(self._values)

    def hear(self, packet: Packet) -> None:
        """A retained value counts, since it is a state and not an event."""
        errors = []
        for watch in self._watches:
            if watch.topic == packet.topic:
                try:
                    self._note(watch.signal, payloads.value(packet.payload, watch.field))
                except TomteError as error:  # another field of the same payload may be sound
                    errors.append(error)
        if errors:
            raise errors[0]

    def doubt(self, topic: str | None = None) -> None:
        for watch in self._watches:
            if topic in (None, watch.topic):
                self._note(watch.signal, None)

    def take(self) -> dict[Signal, str | None]:
        values, self._values, self.turned = self._values, {}, False
        return values

    def put_back(self, values: dict[Signal, str | None]) -> None:
        """The mind could not keep them. Any that have come since are newer."""
        self._values = values | self._values

    def _note(self, signal: Signal, value: str | None) -> None:
        if value and len(value) > outside.MAX_CHARS:
            raise TomteError("signal_value", most=outside.MAX_CHARS)
        holding = None if value is None else holds(value, signal.comparison, signal.limit)
        turned = signal not in self._holding or holding != self._holding[signal]
        if turned or holding:
            self._values[signal], self._holding[signal] = value, holding
            self.turned |= turned


def feel(values: dict[Signal, str | None], m: Moment) -> None:
    for signal, value in values.items():
        if value is None:
            outside.doubt(m, signal)
        else:
            outside.feel(m, signal, value)
