import re
from typing import get_args

import pytest

from script.devkit.generate import catalogue
from tests.support.wire import connected, serving
from tomte.home.entities import Kind, classify
from tomte.language import duration, say, translated
from tomte.mind import gate
from tomte.protocol import EntityInfo, Household, Notify, PersonInfo, Snapshot


def test_each_refusal_has_words_of_its_own():
    reasons = [*get_args(gate.Hold), *get_args(gate.Drop)]
    assert len({say("en", f"reasons.{reason}") for reason in reasons}) == len(reasons)


def test_russian_plurals():
    said = [duration("ru", minutes * 60).split()[1] for minutes in (1, 2, 5, 11, 12, 21, 104, 111)]
    assert said == ["минуту", "минуты", "минут", "минут", "минут", "минуту", "минуты", "минут"]


def test_each_error_finds_its_own_translation():
    for key, line in catalogue("en", "daemon")["errors"].items():
        values = {name: f"<{name}>" for name in re.findall(r"\{(\w+)", line)}
        assert translated("ru", line.format(**values)) == say("ru", f"errors.{key}", **values)


def test_error_is_translated_with_its_values_and_its_cause():
    line = "the MQTT broker at nas:1883 cannot be reached: Connection refused"
    assert translated("ru-RU", line) == "MQTT-брокер по адресу nas:1883 недоступен: Connection refused"
    assert translated("ru", "there is no person '{id}'") == "человека '{id}' не существует"
    assert (translated("en", line), translated("ru", "something new")) == (line, "something new")


@pytest.mark.server
async def test_refusal_comes_in_the_callers_language(tmp_path):
    people = (
        PersonInfo("anna", "Anna", "anna-login"),
        PersonInfo("boris", "Boris", "boris-login", language="ru"),
    )
    with serving(tmp_path):
        async with connected(tmp_path) as home:
            await home.send(Snapshot(household=Household(people=people), entities=(), states=()))
            results = [await home.ask(Notify(user_id=p.user_id, key="k", text="")) for p in people]
    assert [result.detail for result in results] == [
        "a message must have 1 to 4000 characters",
        "в сообщении должно быть от 1 до 4000 символов",
    ]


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
