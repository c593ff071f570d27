"""The generated home and the 30 utterances of the conversation benchmark, written by a model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any, Literal

Json = dict[str, Any]
Kind = Literal["command", "state", "memory", "chat"]


@dataclass(frozen=True)
class Device:
    """A template entity. A sensor's `state` is fixed; the others start off."""

    domain: str
    name: str
    area: str
    device_class: str | None = None
    state: str | None = None
    unit: str | None = None

    @property
    def entity_id(self) -> str:
        return f"{self.domain}.{self.name.lower().replace(' ', '_')}"


@dataclass(frozen=True)
class Deed:
    """What a command asks of one entity. `shows` is its state, or an attribute's value, afterwards."""

    entity_id: str
    name: str
    action: Literal["on", "off", "close", "lock", "dim", "heat", "add"]
    shows: str
    value: int | str | None = None


@dataclass(frozen=True)
class Case:
    """A question `needs` a name with its state, or a text. `look` is the filter or query that finds it."""

    kind: Kind
    text: str
    deeds: tuple[Deed, ...] = ()
    needs: tuple[str, str] | str | None = None
    look: Mapping[str, str] = field(default_factory=dict)


def _command(text: str, *deeds: Deed) -> Case:
    return Case("command", text, deeds)


def _state(text: str, name: str, state: str, **look: str) -> Case:
    return Case("state", text, needs=(name, state), look=look or {"name": name})


KITCHEN = "light.kitchen", "Kitchen"
CASES = (
    Case("chat", "Good morning!"),
    _command("Turn on the kitchen light", Deed(*KITCHEN, "on", "on")),
    _state("How warm is it outside?", "Outdoor temperature", "4.5"),
    Case("memory", "Remember that the spare filters are in the garage"),
    _state("Is the back door open?", "Back door", "off|closed"),
    _command(
        "Add oat milk to the shopping list",
        Deed("todo.shopping_list", "Shopping List", "add", "1", "oat milk"),
    ),
    Case("chat", "How many millilitres are in a cup?"),
    _command(
        "We're done with the coffee maker, kill it", Deed("switch.coffee_maker", "Coffee maker", "off", "off")
    ),
    Case("memory", "My sister Nora is coming to stay on the 14th"),
    _state("Has the washing machine finished?", "Washing machine", "rinsing"),
    _command("Switch off the bedroom lights", Deed("light.bedroom", "Bedroom", "off", "off")),
    _state("Is it muggy in the bathroom?", "Bathroom humidity", "78"),
    _command(
        "Turn off the kitchen light and start the bathroom fan",
        Deed(*KITCHEN, "off", "off"),
        Deed("fan.bathroom_fan", "Bathroom fan", "on", "on"),
    ),
    Case("chat", "Why is the sky blue?"),
    Case(
        "memory",
        "Where did we put the spare filters?",
        needs="in the garage",
        look={"query": "spare filters"},
    ),
    _command(
        "It's a bit dark in the study, could you put the desk lamp on?",
        Deed("light.desk_lamp", "Desk lamp", "on", "on"),
    ),
    Case("chat", "What could I cook with leeks and potatoes?"),
    _command(
        "I'm freezing, bump the thermostat up to 22",
        Deed("climate.thermostat", "Thermostat", "heat", "22.0", 22),
    ),
    _state("What's the temperature in the bedroom?", "Bedroom temperature", "18.5"),
    Case("memory", "When's Nora arriving?", needs="on the 14th", look={"query": "Nora"}),
    _command(
        "Close the living room blinds",
        Deed("cover.living_room_blinds", "Living room blinds", "close", "closed"),
    ),
    Case("chat", "I've had a really long day"),
    _command(
        "Set the living room lights to 40 percent", Deed("light.living_room", "Living room", "dim", "102", 40)
    ),
    Case("chat", "Tell me a joke"),
    Case("memory", "What do you know about the filters?", needs="in the garage", look={"query": "filters"}),
    Case("memory", "Remind me to take the bins out tomorrow at seven"),
    _state("Are all the windows shut?", "Study window", "on|open", domain="binary_sensor"),
    _state("Did anyone lock up?", "Front door", "unlocked", domain="lock"),
    _command("Lock the front door", Deed("lock.front_door", "Front door", "lock", "locked")),
    _state("Did I leave any lights on?", "Porch light", "on", domain="light"),
)

# The actions that put the home back as the utterances expect it.
RESET = {
    "light.turn_off": ["light.kitchen", "light.living_room", "light.desk_lamp"],
    "light.turn_on": ["light.bedroom", "light.porch_light"],
    "switch.turn_on": ["switch.coffee_maker"],
    "fan.turn_off": ["fan.bathroom_fan"],
    "cover.open_cover": ["cover.living_room_blinds"],
    "lock.unlock": ["lock.front_door"],
}
OTHER_EXPOSED = (
    *(f"light.{room}" for room in ("kitchen", "living_room", "bedroom")),
    *(f"binary_sensor.{name}" for name in ("front_door", "back_door", "fridge_door", "bedroom_window")),
    *("lock.front_door", "climate.thermostat", "todo.shopping_list"),
)
THERMOSTAT = {
    "platform": "generic_thermostat",
    "name": "Thermostat",
    "heater": "switch.boiler",
    "target_sensor": "sensor.hall_temperature",
    "target_temp": 19,
    "initial_hvac_mode": "heat",
}
_NAMED = (
    Device("light", "Desk lamp", "Study"),
    Device("light", "Porch light", "Porch"),
    Device("switch", "Coffee maker", "Kitchen"),
    Device("switch", "Boiler", "Cellar"),
    Device("fan", "Bathroom fan", "Bathroom"),
    Device("cover", "Living room blinds", "Living room", "blind"),
    Device("binary_sensor", "Study window", "Study", "window", "on"),
    Device("sensor", "Outdoor temperature", "Garden", "temperature", "4.5", "°C"),
    Device("sensor", "Bedroom temperature", "Bedroom", "temperature", "18.5", "°C"),
    Device("sensor", "Hall temperature", "Hall", "temperature", "19.5", "°C"),
    Device("sensor", "Bathroom humidity", "Bathroom", "humidity", "78", "%"),
    Device("sensor", "Washing machine", "Cellar", None, "rinsing"),
)
_IN_EACH_ROOM = (
    Device("light", "ceiling light", ""),
    Device("light", "wall light", ""),
    Device("light", "floor lamp", ""),
    Device("switch", "socket", ""),
    Device("cover", "blinds", "", "blind"),
    Device("binary_sensor", "window", "", "window", "off"),
    Device("binary_sensor", "motion", "", "motion", "off"),
    Device("sensor", "temperature", "", "temperature", "20.5", "°C"),
    Device("sensor", "humidity", "", "humidity", "45", "%"),
)
_ROOMS = ("Attic", "Nursery", "Pantry", "Library", "Gym", "Workshop", "Landing", "Loft", "Studio", "Annex")
_ACTIONS = {"cover": ("open_cover", "close_cover"), "sensor": (), "binary_sensor": ()}


def devices(exposed: int) -> list[Device]:
    """Those that bring the home to so many exposed entities."""
    rooms = (f"{room} {number}" if number > 1 else room for number in count(1) for room in _ROOMS)
    more = (
        Device(d.domain, f"{room} {d.name}", room, d.device_class, d.state, d.unit)
        for room in rooms
        for d in _IN_EACH_ROOM
    )
    return [*_NAMED, *islice(more, exposed - len(_NAMED) - len(OTHER_EXPOSED))]


def template(device: Device) -> Json:
    given = {"device_class": device.device_class, "state": device.state, "unit_of_measurement": device.unit}
    actions: Json = {action: [] for action in _ACTIONS.get(device.domain, ("turn_on", "turn_off"))}
    settings = {name: value for name, value in given.items() if value}
    return {device.domain: {"name": device.name, "unique_id": device.entity_id, **settings, **actions}}
