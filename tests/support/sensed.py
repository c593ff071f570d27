"""A generated family home with something of every kind, for questions about it."""

from datetime import datetime

from tests.support.household import EXPOSED
from tomte.protocol import Exposed

# The entity, its name, its places, its device class, its state, and its unit or attributes.
THINGS = (
    ("person.anna", "Anna", "", None, "home", ""),
    ("person.ben", "Ben", "", None, "Work", ""),
    ("person.leo", "Leo", "", None, "home", ""),
    ("sensor.nursery", "Nursery temperature", "Nursery/Upstairs", "temperature", "20.5", "°C"),
    ("sensor.nursery_damp", "Nursery humidity", "Nursery/Upstairs", "humidity", "64", "%"),
    ("sensor.bedroom", "Temperature", "Bedroom/Upstairs", "temperature", "17.25", "°C"),
    ("sensor.bedroom_damp", "Humidity", "Bedroom/Upstairs", "humidity", "61", "%"),
    ("sensor.freezer", "Freezer temperature", "Kitchen", "temperature", "-19", "°C"),
    ("sensor.kitchen", "Multisensor temperature", "Kitchen", "temperature", "22", "°C"),
    ("sensor.outdoor", "Outdoor temperature", "", "temperature", "3", "°C"),
    ("sensor.car", "Car battery", "", "battery", "72", "%"),
    ("sensor.car_range", "Car range", "", "distance", "240", "km"),
    ("sensor.remote", "Remote battery", "", "battery", "9", "%"),
    ("sensor.study_air", "Study CO2", "Study", "carbon_dioxide", "1240", "ppm"),
    ("sensor.grid", "Grid energy", "", "energy", "1012", "kWh"),
    ("sensor.solar", "Solar energy", "", "energy", "300", "kWh"),
    ("sensor.washing_machine_power", "Washing machine power", "", "power", "0.3", "W"),
    ("binary_sensor.back_door", "Back door", "Kitchen", "door", "off", ""),
    ("binary_sensor.fridge", "Fridge", "Kitchen", "door", "off", ""),
    ("binary_sensor.leak", "Bathroom leak", "Bathroom/Upstairs", "moisture", "off", ""),
    ("binary_sensor.kitchen_smoke", "Kitchen smoke", "Kitchen", "smoke", "off", ""),
    ("binary_sensor.hall_motion", "Hall motion", "Hall", "motion", "on", ""),
    ("cover.garage", "Big door", "Garage", "garage", "closed", ""),
    ("cover.blind", "Bedroom blind", "Bedroom/Upstairs", "blind", "open", {"current_position": 40}),
    ("light.night", "Night light", "Nursery/Upstairs", None, "on", {"brightness": 51}),
    ("light.office", "Desk lamp", "Home office", None, "on", ""),
    ("switch.strip", "Power strip", "Home office", None, "off", ""),
    ("vacuum.rosie", "Rosie", "", None, "cleaning", {"battery_level": 55}),
    ("valve.lawn", "Sprinklers", "Garden", "water", "closed", ""),
    ("media_player.tv", "TV", "Living room", "tv", "off", ""),
    ("media_player.hifi", "Hi-fi", "Living room", None, "playing", {"media_title": "Low Tide"}),
    (
        "climate.main",
        "Thermostat",
        "Living room",
        None,
        "heat",
        {"current_temperature": 19.5, "temperature": 21},
    ),
)


async def furnish(home):
    exposed = [
        Exposed(key, name, (), tuple(filter(None, places.split("/"))), kind)
        for key, name, places, kind, *_ in THINGS
    ]
    for key, *_, state, more in THINGS:
        home.states[key] = state
        (home.units if isinstance(more, str) else home.attributes)[key] = more
    home.units["climate.main"] = "°C"
    await home.connect((*EXPOSED, *exposed))


def record(home, entity_id, *rows):
    """Each row is a day of January 2027, a time and a state: "11 08:30 on". The last holds now."""
    parts = [row.rsplit(" ", 1) for row in rows]
    home.recorded[entity_id] = [(at(home, time), state) for time, state in parts]
    home.states[entity_id] = parts[-1][1]


def at(home, time):
    return datetime.fromisoformat(f"2027-01-{time}").replace(tzinfo=home.zone).timestamp()
