"""An entity as it is now: the sentence that tells of it, and whether it is as asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.questions import kinds
from tomte.conversation.questions.conditions import FAULTS, UNSEEN, condition, holds
from tomte.conversation.questions.kinds import TOPICS, domain, is_a
from tomte.conversation.questions.meaning import is_appliance, is_outdoors, without_topic
from tomte.conversation.questions.wording import amount, state_word, words
from tomte.home.appliance import WORKING_WATTS, Phase, Sort
from tomte.home.model import number
from tomte.home.units import watts
from tomte.mind.moment import Moment
from tomte.protocol import MAX_INSPECTED, Exposed, Inspect, Inspected

INFINITY = float("inf")
# The values that a word is true of, by topic. Temperatures are a room's, in °C.
JUDGEMENTS = {
    ("temperature", "hot"): (25, INFINITY),
    ("temperature", "warm"): (20, INFINITY),
    ("temperature", "cold"): (-INFINITY, 18),
    ("humidity", "humid"): (60, INFINITY),
    ("humidity", "dry"): (-INFINITY, 35),
    ("battery", "low"): (-INFINITY, 20),
    ("battery", "full"): (95, INFINITY),
    ("battery", "fine"): (21, INFINITY),
    ("co2", "stuffy"): (1000, INFINITY),
}
_PERCENT_OF = {
    "brightness": 255,
    "volume_level": 1,
    "percentage": 100,
    "battery_level": 100,
    "current_humidity": 100,
}
_DETAILS = {
    "light": ("brightness",),
    "fan": ("percentage",),
    "climate": ("current_temperature", "temperature"),
    "water_heater": ("current_temperature", "temperature"),
}


@dataclass(frozen=True)
class Sighting:
    """An entity, what Home Assistant shows of it, and the topic that is read from it."""

    entity: Exposed
    live: Inspected
    topic: str | None = None
    machine: Sort | None = None
    mid_programme: bool = False  # though it may draw no power for the moment

    @property
    def condition(self) -> str:
        return condition(self.entity, self.live.state)

    @property
    def is_faulty(self) -> bool:
        return self.condition in FAULTS

    @property
    def machine_name(self) -> str:
        """A machine is known by the sensor of its power, whose name says so."""
        return without_topic(label(self.entity), "power")

    @property
    def attribute(self) -> str | None:
        return TOPICS[self.topic].attributes.get(domain(self.entity)) if self.topic else None

    @property
    def value(self) -> float | None:
        return self._number(self.attribute) if self.attribute else number(self.live.state)

    def is_so(self, asked: str, bound: float | None = None) -> bool | None:
        value = self.value
        if value is None:
            if asked == "locked" and self.condition in ("open", "opening"):
                return False
            if asked == "muted" and not self.is_faulty:
                return "is_volume_muted" in self.live.attributes
            if asked == "running" and (action := self.live.attributes.get("hvac_action")):
                return action not in ("idle", "off")
            return holds(self.entity, self.live.state, asked)
        if bound is not None:
            return value > bound if asked == "above" else value < bound
        if is_a(self.entity, {"sensor.power"}):
            is_working = watts(value, self.live.unit) > WORKING_WATTS or self.mid_programme
            return holds(self.entity, "on" if is_working else "off", asked)
        topic = self.topic or self.entity.device_class or ""
        if topic == "temperature":
            if is_appliance(self.entity) or is_outdoors(self.entity):
                return None
            value = (value - 32) / 1.8 if "F" in self.live.unit else value
        least, most = JUDGEMENTS.get((topic, asked), (None, None))
        return None if least is None or most is None else least <= value <= most

    def sentence(self, x: Exchange) -> str:
        name, state = label(self.entity), self.live.state
        if is_a(self.entity, kinds.PEOPLE):
            key = "unseen" if state in UNSEEN else state if state in ("home", "not_home") else "at"
            return words(x, f"person_{key}", name=self.entity.name, place=state)
        if (value := self.value) is not None and not self.attribute:
            return x.words("is_now", name=name, state=amount(x, value, self.live.unit))
        if self.attribute and value is not None:
            return x.words("is_now", name=name, state=self._detail(x, self.attribute))
        return x.words("is_now", name=name, state=", ".join([self._state(x), *self._details(x)]))

    def _state(self, x: Exchange) -> str:
        given = self.live.attributes
        if self.condition == "playing" and (title := given.get("media_title")):
            artist = given.get("media_artist")
            return words(x, "playing_by" if artist else "playing", title=title, artist=artist)
        if domain(self.entity) == "climate" and self.condition not in FAULTS | {"off"}:
            return state_word(x, str(given.get("hvac_action") or self.condition))
        return state_word(x, self.condition)

    def _details(self, x: Exchange) -> list[str]:
        names = _DETAILS.get(domain(self.entity), ())
        if self.condition == "off":
            names = tuple(name for name in names if name == "current_temperature")
        if self.condition == "open" and 0 < (self._number("current_position") or 0) < 100:
            names = ("current_position",)
        muted = [state_word(x, "muted")] * ("is_volume_muted" in self.live.attributes)
        return [*muted, *(self._detail(x, name) for name in names if self._number(name) is not None)]

    def _detail(self, x: Exchange, name: str) -> str:
        unit = self.live.unit if name.endswith("temperature") else "%"
        key = {"temperature": "set_to", "battery_level": "charged"}.get(name, "at_value")
        return words(x, key, value=amount(x, self._number(name) or 0, unit))

    def _number(self, name: str) -> float | None:
        value = self.live.attributes.get(name)
        if value is None or isinstance(value, str):
            return None
        return round(100 * value / _PERCENT_OF[name]) if name in _PERCENT_OF else value


async def look_at(x: Exchange, entities: Sequence[Exposed], topic: str | None = None) -> list[Sighting]:
    """Those that the caller may see."""
    by_id = {entity.entity_id: entity for entity in entities[:MAX_INSPECTED]}
    called = await x.home_calls.call(Inspect(entity_ids=tuple(by_id)))
    seen = [
        Sighting(by_id[live.entity_id], live, topic) for live in called.inspected if live.entity_id in by_id
    ]
    if not any(is_a(entity, {"sensor.power"}) for entity in entities):
        return seen
    return await x.peek(lambda m: [_with_its_machine(m, one) for one in seen])


def _with_its_machine(m: Moment, seen: Sighting) -> Sighting:
    if (machine := m.home.appliances.get(seen.entity.entity_id)) is None:
        return seen
    return replace(seen, machine=machine.sort, mid_programme=machine.phase(m.now) is Phase.RUNNING)
