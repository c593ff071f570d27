"""Home Assistant's device classes and units, and what a mistyped word was meant to be."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from .text import shown

# Of the domains in which Tomte reads the class.
DEVICE_CLASSES = {
    domain: frozenset(names.split())
    for domain, names in {
        "binary_sensor": """battery battery_charging carbon_monoxide cold connectivity door garage_door gas
            glass_break heat light lock moisture motion moving occupancy opening plug power presence problem
            running safety smoke sound tamper update vibration window""",
        "cover": "awning blind curtain damper door garage gate shade shutter window",
        "sensor": """absolute_humidity apparent_power aqi area atmospheric_pressure battery
            blood_glucose_concentration carbon_dioxide carbon_monoxide conductivity current data_rate
            data_size date distance duration energy energy_distance energy_storage enum frequency gas
            humidity illuminance irradiance moisture monetary nitrogen_dioxide nitrogen_monoxide
            nitrous_oxide ozone ph pm1 pm10 pm25 pm4 power power_factor precipitation
            precipitation_intensity pressure radon reactive_energy reactive_power signal_strength
            sound_pressure speed sulphur_dioxide temperature temperature_delta timestamp uptime
            volatile_organic_compounds volatile_organic_compounds_parts voltage volume volume_flow_rate
            volume_storage water weight wind_direction wind_speed""",
    }.items()
}
_UNIT_OF_SPELLING = {
    spelling: unit
    for unit, spellings in {
        "W": "w watt watts",
        "kW": "kw kilowatt kilowatts",
        "%": "percent pct",
        "°C": "°c oc degc celsius",
        "°F": "°f of degf fahrenheit",
    }.items()
    for spelling in spellings.split()
}


def unit_in(text: str) -> str | None:
    """As Home Assistant spells it."""
    plain = "".join(unicodedata.normalize("NFKC", text).split())
    return _UNIT_OF_SPELLING.get(plain.lower(), plain) or None


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word, sorted(known), n=1)), None)


def did_you_mean(meant: str | None) -> str:
    """A question to end a note with, or nothing."""
    return f" Did you mean {shown(meant)}?" if meant else ""
