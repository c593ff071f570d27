"""A generated home whose things have German names, written in each of the ways that people write them."""

from dataclasses import replace

from tests.support.errands import FAMILY, JOBS, SHOPPING, WEATHER, Errands
from tests.support.house import ANNA, BEN
from tomte.protocol import Exposed

GROUND, UPPER = "Erdgeschoss", "Obergeschoss"
FLOORS = {
    **dict.fromkeys(("Küche", "Wohnzimmer", "Esszimmer", "Flur"), (GROUND, 0)),
    **dict.fromkeys(("Schlafzimmer", "Kinderzimmer", "Gästezimmer", "Badezimmer", "Büro"), (UPPER, 1)),
}
# The entity, its name, its room, its device class, its state, and its unit or attributes.
THINGS = (
    ("light.decke", "Deckenlampe", "Küche", None, "on", ""),
    ("light.platte", "Arbeitsplatte", "Küche", None, "off", ""),
    ("light.wohnen", "Wohnzimmerlampe", "", None, "off", ""),
    ("light.steh", "Stehlampe", "Büro", None, "off", ""),
    ("light.tisch", "Schreibtischlampe", "Büro", None, "off", ""),
    ("light.essen", "Esszimmer Deckenleuchte", "Esszimmer", None, "off", ""),
    ("light.flur", "Licht Flur", "Flur", None, "off", ""),
    ("light.bett", "Nachttischlampe", "Schlafzimmer", None, "off", ""),
    ("light.nacht", "Nachtlicht", "Kinderzimmer", None, "on", {"brightness": 51}),
    ("light.gast", "Gästezimmer Licht", "Gästezimmer", None, "off", ""),
    ("light.spiegel", "Spiegelleuchte", "Badezimmer", None, "off", ""),
    ("light.terrasse", "Außenlicht", "Terrasse", None, "off", ""),
    ("switch.kaffee", "Kaffeemaschine", "Küche", None, "off", ""),
    ("switch.truhe", "Steckdose Gefriertruhe", "Keller", None, "on", ""),
    ("switch.monitor", "Monitor", "Büro", None, "on", ""),
    ("switch.kette", "Lichterkette", "Wohnzimmer", None, "off", ""),
    ("fan.bad", "Lüfter", "Badezimmer", None, "off", ""),
    ("fan.bett", "Deckenventilator", "Schlafzimmer", None, "off", ""),
    ("cover.links", "Rollladen links", "Wohnzimmer", "shutter", "open", ""),
    ("cover.rechts", "Rollladen rechts", "Wohnzimmer", "shutter", "open", ""),
    ("cover.bett", "Schlafzimmerrollo", "Schlafzimmer", "shade", "closed", ""),
    ("cover.markise", "Markise", "Terrasse", "awning", "closed", ""),
    ("cover.garage", "Garagentor", "Garage", "garage", "closed", ""),
    ("valve.rasen", "Rasensprenger", "Garten", None, "closed", ""),
    ("lock.haus", "Haustür", "Flur", None, "locked", ""),
    ("lock.keller", "Kellertür", "Keller", None, "unlocked", ""),
    ("climate.wohnen", "Heizung Wohnzimmer", "Wohnzimmer", None, "heat", {"temperature": 21}),
    ("climate.bad", "Thermostat", "Badezimmer", None, "heat", {"temperature": 23}),
    ("vacuum.robbi", "Robbi", "Flur", None, "docked", {"battery_level": 55}),
    ("media_player.tv", "Samsung", "Wohnzimmer", "tv", "off", ""),
    ("media_player.radio", "Küchenradio", "Küche", "speaker", "playing", {"media_title": "Ebbe"}),
    ("scene.kino", "Filmabend", "", None, "unknown", ""),
    ("person.anna", "Anna", "", None, "home", ""),
    ("person.ben", "Ben", "", None, "not_home", ""),
    ("sensor.kind", "Kinderzimmer Temperatur", "Kinderzimmer", "temperature", "20.5", "°C"),
    ("sensor.bett", "Temperatur", "Schlafzimmer", "temperature", "17", "°C"),
    ("sensor.aussen", "Außentemperatur", "", "temperature", "3", "°C"),
    ("sensor.keller", "Luftfeuchtigkeit Keller", "Keller", "humidity", "64", "%"),
    ("sensor.auto", "Auto Akku", "", "battery", "72", "%"),
    ("sensor.netz", "Stromzähler", "", "energy", "1012", "kWh"),
    ("sensor.washing_machine_power", "Waschmaschine Leistung", "", "power", "0.3", "W"),
    ("binary_sensor.terrasse", "Terrassentür", "Wohnzimmer", "door", "off", ""),
    ("binary_sensor.bad", "Badfenster", "Badezimmer", "window", "on", ""),
    ("binary_sensor.kueche", "Fenster", "Küche", "window", "off", ""),
    ("binary_sensor.rauch", "Rauchmelder", "Flur", "smoke", "off", ""),
    ("binary_sensor.bewegung", "Bewegungsmelder", "Garten", "motion", "off", ""),
)
ERRANDS = (
    Exposed(SHOPPING, "Einkaufsliste"),
    Exposed(JOBS, "Aufgaben"),
    Exposed(FAMILY, "Familie"),
    Exposed(WEATHER, "Forecast Zuhause"),
)


async def move_in(home):
    """Anna and Ben speak German. The result holds their lists, their calendar and the weather."""
    errands, exposed = Errands(home), list(ERRANDS)
    errands.lists = {SHOPPING: [], JOBS: []}
    for key, name, room, kind, state, more in THINGS:
        floor, level = FLOORS.get(room, ("", None))
        rooms = tuple(FLOORS) if key.startswith("vacuum.") else ()
        exposed.append(Exposed(key, name, (), tuple(filter(None, (room, floor))), kind, level, rooms=rooms))
        home.states[key] = state
        (home.units if isinstance(more, str) else home.attributes)[key] = more
    home.units |= dict.fromkeys(("climate.wohnen", "climate.bad"), "°C")
    await home.connect(exposed, tuple(replace(person, language="de") for person in (ANNA, BEN)))
    return errands
