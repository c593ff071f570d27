"""Each example in the tables of docs/using.md, said with no model. A cell is one conversation."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from script.devkit.generate import catalogue
from tests.support.errands import SHOPPING, USUAL, Errands
from tests.support.house import ANNA, BEN, ENTITIES, WASHER
from tests.support.promising import create, table
from tests.support.sensed import furnish, record
from tomte.conversation import (
    asking,
    complaints,
    handlers,
    readers,
    recalling,
    reflexes,
    remembering,
    thinking,
)
from tomte.conversation.handlers import commands, home_questions
from tomte.protocol import DistressWords, EntityInfo, PersonInfo, read_distress

PAGE = (Path(__file__).parents[3] / "docs/using.md").read_text("utf-8")
HEADER = "| | Say | Auf Deutsch | По-русски |\n|---|---|---|---|\n"
HELP = "Calling for help"
# The modules that may answer a section's examples.
PROMISED = {
    "Reminders and alarms": {"creating", "changing", "cancelling", "listing"},
    "Commands": {"commands", "timed_commands"},
    "Questions about the home": {"home_questions", "noticed"},
    "Tell me when": {"watches", "listing", "cancelling"},
    "Messages": {"messages"},
    "Lists, calendars and weather": {
        "lists",
        "striking",
        "calendars",
        "booking",
        "weather",
        "briefing",
        "manners",
    },
    "Remembering": {"remembering", "recalling", "forgetting"},
    "Asking for quiet": {"wishes", "listing", "reflexes"},
    "Its manner": {"complaints"},
}
REFUSAL = re.compile(
    r"can't|cannot|couldn't|didn't|don't know|know nothing|no record|не (могу|знаю|понял|наш[её]л|удалось)"
    r"|(kann|konnte|weiß|finde)\b[^.]* (nicht|kein)|nicht verstanden",
    re.I,
)
GERMAN = {
    "Kitchen": "Küche",
    "Nursery": "Kinderzimmer",
    "Back door": "Hintertür",
    "Washing machine power": "Waschmaschine Leistung",
    "Shopping list": "Einkaufsliste",
    "milk": "Milch",
    "Dentist": "Zahnarzt",
}
RUSSIAN = {
    "Anna": "Анна",
    "Ben": "Борис",
    "Leo": "Лёва",
    "Kitchen": "Кухня",
    "Nursery": "Детская",
    "Back door": "Задняя дверь",
    "Washing machine power": "Стиральная машина мощность",
    "Shopping list": "Список покупок",
    "milk": "молоко",
    "Dentist": "Стоматолог",
}


def examples():
    for section in PAGE.split("\n## ")[1:]:
        title = section.partition("\n")[0]
        for rows in section.split(HEADER)[1:]:
            for row in rows.partition("\n\n")[0].splitlines():
                label, *cells = (cell.strip() for cell in row.split("|")[1:-1])
                for language, cell in zip(("en", "de", "ru"), cells, strict=True):
                    if cell:
                        yield title, label, language, cell.split(" · ")


EXAMPLES = list(examples())


async def move_in(home, language, monkeypatch):
    """Anna and Ben are home and Leo is out. A few things have happened, and a few are planned."""

    def named(name):
        return {"de": GERMAN, "ru": RUSSIAN}.get(language, {}).get(name, name)

    for entity, state in (
        (EntityInfo("binary_sensor.back_door", named("Back door"), "door", named("Kitchen")), "off"),
        (EntityInfo("sensor.nursery", "Nursery temperature", "temperature", unit="°C"), "19"),
    ):
        monkeypatch.setitem(ENTITIES, entity, state)
    await furnish(home)
    people = (ANNA, BEN, PersonInfo("leo", "Leo", "leo-login"))
    home.states |= {"person.ben": "home", "person.leo": "not_home"}
    await home.connect(
        [
            replace(thing, name=named(thing.name), places=tuple(map(named, thing.places)))
            for thing in (*home.exposed.values(), *USUAL)
        ],
        tuple(replace(person, name=named(person.name)) for person in people),
    )
    record(home, "binary_sensor.back_door", "01 00:00 off", "11 07:30 on", "11 07:32 off")
    record(home, "person.anna", "01 00:00 home", "11 08:00 not_home", "11 11:45 home")
    record(home, "person.ben", "01 00:00 home")
    record(home, "person.leo", "01 00:00 home", "11 08:10 not_home")
    record(home, "sensor.nursery", "01 00:00 20", "11 03:00 17.5", "11 06:00 19")
    record(home, "sensor.grid", "01 00:00 1000", "10 12:00 1004", "11 09:00 1008")
    record(home, WASHER, "01 00:00 0.3", "11 09:00 500", "11 10:10 0.3")
    unitless = home.call

    async def call(call):
        called = await unitless(call)
        states = (replace(state, detail=home.units.get(state.entity_id, "")) for state in called.states)
        return replace(called, states=tuple(states))

    home.call = call
    errands = Errands(home)
    errands.lists = {SHOPPING: [named("milk")], "todo.jobs": []}
    errands.plan(named("Dentist"), 11, 18)
    errands.forecast("daily", 11, 0, ("rainy", 6), ("sunny", 8))
    await create(home, "20:00", text="water the fern")
    await home.talk(f"Tell {named('Anna')} that the bus is late", BEN, conversation="earlier")
    await home.wait(minutes=1)


@pytest.fixture
def answered_by(monkeypatch):
    """The modules whose readers have answered, the innermost first."""
    names = []

    def noted(reader):
        async def note(*arguments, **options):
            if words := await reader(*arguments, **options):
                names.append(getattr(reader, "func", reader).__module__.rpartition(".")[2])
            return words

        return note

    for rows in (handlers.HANDLERS, reflexes._REFLEXES):
        for key, reader in rows.items():
            monkeypatch.setitem(rows, key, noted(reader))
    for module, name in (
        (asking, "answer"),
        (commands, "respond"),
        (complaints, "respond"),
        (home_questions, "respond"),
        (readers, "end_wish"),
        (recalling, "best_memory"),
        (remembering, "hear_change"),
    ):
        monkeypatch.setattr(module, name, noted(getattr(module, name)))
    monkeypatch.setattr(thinking, "excuse", lambda *_, **__: names.append("excuses") or "An excuse.")
    return names


def test_each_section_with_examples_is_known():
    assert {section for section, *_ in EXAMPLES} == {*PROMISED, HELP}
    assert PAGE.count("| Say |") == PAGE.count(HEADER)


@pytest.mark.parametrize(
    ("section", "language", "turns"),
    [pytest.param(s, lang, turns, id=f"{s}-{row}-{lang}") for s, row, lang, turns in EXAMPLES if s != HELP],
)
async def test_an_example_is_taken_by_its_reader(plain, answered_by, monkeypatch, section, language, turns):
    await move_in(plain, language, monkeypatch)
    answer = ""
    for text in turns:
        expected = {"asking"} if answer.endswith("?") else PROMISED[section]
        answered_by.clear()
        promises, steps = len(table(plain).by_id), len(plain.taken)
        answer = await plain.talk(text, language=language)
        assert answered_by, (text, answer)
        assert answered_by[-1] in expected, (text, answer)
        assert not REFUSAL.search(answer), (text, answer)
        if answered_by[-1] in ("creating", "timed_commands", "watches"):
            assert len(table(plain).by_id) > promises, (text, answer)
        if answered_by[-1] == "commands":
            assert len(plain.taken) > steps, (text, answer)
    assert not answer.endswith("?")


@pytest.mark.parametrize(("row", "language", "turns"), [e[1:] for e in EXAMPLES if e[0] == HELP])
def test_a_call_for_help_is_read(row, language, turns):
    """The integration reads these, before the daemon hears them."""
    words = DistressWords.compile(catalogue(language, "reading")["distress"])
    assert {read_distress(text, words) for text in turns} == {"false_alarm" if row == "Withdraw" else "help"}
