import json
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from tomte.home.entities import Kind, classify
from tomte.language import duration, say
from tomte.mind import gate
from tomte.protocol import EntityInfo

SOURCES = Path(__file__).parents[2] / "translations"


def placeholders(path):
    catalogue = json.loads(path.read_text("utf-8"))
    return {
        f"{section}.{key}": isinstance(text, str) and {part[1] for part in Formatter().parse(text)} - {None}
        for section, entries in catalogue.items()
        if section != "plurals"
        for key, text in entries.items()
    }


@pytest.mark.parametrize("path", sorted(SOURCES.glob("*/daemon.json")), ids=lambda path: path.parent.name)
def test_each_language_has_every_sentence_with_the_same_placeholders(path):
    assert placeholders(path) == placeholders(SOURCES / "en/daemon.json")


def test_each_refusal_has_words_of_its_own():
    reasons = [*get_args(gate.Hold), *get_args(gate.Drop)]
    assert len({say("en", f"reasons.{reason}") for reason in reasons}) == len(reasons)


def test_russian_plurals():
    said = [duration("ru", minutes * 60).split()[1] for minutes in (1, 2, 5, 11, 12, 21, 104, 111)]
    assert said == ["минуту", "минуты", "минут", "минут", "минут", "минуту", "минуты", "минут"]


def test_unknown_language_falls_back_and_values_stay_text():
    assert say("xx", "desires.added", text="{name} {0}") == "Something is on my mind: {name} {0}"


@pytest.mark.parametrize(
    ("entity_id", "name", "device_class", "kind"),
    [
        ("binary_sensor.a", "Входная дверь", "door", Kind.OUTSIDE_DOOR),
        ("binary_sensor.patio_door_contact", "Contact", "opening", Kind.OUTSIDE_DOOR),
        ("cover.a", "Garage", "garage", Kind.OUTSIDE_DOOR),
        ("binary_sensor.a", "Main bedroom door", "door", Kind.CONTACT),
        ("binary_sensor.a", "Bedroom balcony door", "door", Kind.OUTSIDE_DOOR),
        ("binary_sensor.a", "Garage cupboard door", "door", Kind.CONTACT),
        ("binary_sensor.a", "Car front left door", "door", Kind.OTHER),
        ("binary_sensor.a", "Freezer door", "door", Kind.FRIDGE),
        ("binary_sensor.a", "Bed left", "occupancy", Kind.BED),
        ("binary_sensor.a", "Bedroom", "occupancy", Kind.OCCUPANCY),
        ("binary_sensor.rain_sensor", "Rain", "moisture", Kind.OTHER),
        ("sensor.a", "Dishwasher power", "power", Kind.APPLIANCE),
        ("sensor.a", "Hair dryer power", "power", Kind.OTHER),
        ("sensor.a", "Fridge power", "power", Kind.OTHER),
        ("switch.a", "Iron", None, Kind.HOT),
        ("switch.a", "Oven child lock", None, Kind.OTHER),
    ],
)
def test_kind_follows_from_class_and_name(entity_id, name, device_class, kind):
    assert classify(EntityInfo(entity_id, name, device_class)).kind is kind


def test_label_settles_the_kind():
    assert (
        classify(EntityInfo("binary_sensor.a", "Tür", "door", labels=("tomte_fridge",))).kind is Kind.FRIDGE
    )
