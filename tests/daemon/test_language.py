import copy
import re
from typing import get_args

import pytest

from script.devkit.generate import catalogue
from tests.support.wire import connected, serving
from tomte.errors import Problem, TomteError
from tomte.home.entities import Kind, classify
from tomte.language import duration, say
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
        assert Problem(key, **values).in_language("ru") == say("ru", f"errors.{key}", **values)


def test_error_is_translated_with_its_values_and_its_cause():
    line = "the MQTT broker at nas:1883 cannot be reached: Connection refused"
    away = Problem("broker_away", cause=OSError("Connection refused"))
    error = TomteError("broker", host="nas", port=1883, cause=TomteError(away))
    assert str(error) == line
    assert (
        error.problem.in_language("ru-RU") == "MQTT-брокер по адресу nas:1883 недоступен: Connection refused"
    )
    assert Problem("no_person", id="'{id}'").in_language("ru") == "человека '{id}' не существует"
    new = TomteError.plain("something new").problem
    assert (error.problem.in_language("en"), new.in_language("ru")) == (line, "something new")


def test_unknown_key_or_missing_value_fails_at_once():
    with pytest.raises(KeyError, match="no_persno"):
        TomteError("no_persno", id="x")
    with pytest.raises(KeyError, match="id"):
        TomteError("no_person")


def test_text_that_reads_like_an_error_stays_text():
    problem = Problem("cannot_read", path="x", cause="no answer in time")
    assert problem.in_language("ru").endswith(": no answer in time")


def test_joined_and_copied_problems_keep_their_languages():
    both = copy.deepcopy(Problem.joined("; ", [Problem("no_person", id="x"), Problem.plain("as it is")]))
    assert both == "there is no person x; as it is"
    assert both.in_language("ru") == "человека x не существует; as it is"
    assert Problem.joined("; ", []) is None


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
