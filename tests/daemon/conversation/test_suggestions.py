"""What the chat and an empty agenda offer to say, in a home with no model."""

from dataclasses import replace

import pytest

from script.devkit.generate import catalogue
from script.devkit.paths import ROOT
from tests.support.errands import SHOPPING, USUAL, Errands
from tests.support.family import GUS, NURSERY, family
from tests.support.house import ANNA, BEN, LIGHT
from tests.support.promising import table
from tomte import protocol
from tomte.conversation import suggesting, thinking
from tomte.protocol import Exposed

LANGUAGES = sorted(path.name for path in (ROOT / "translations").iterdir())


@pytest.fixture
async def home(tmp_path):
    """It has something for each sentence. Ben is out."""
    async with family(tmp_path, states={"person.ben": "not_home"}) as running:
        running.errands = errands = Errands(running.home)
        errands.lists = {SHOPPING: ["milk"], "todo.jobs": ["buy milk"]}
        errands.plan("Dentist", 12, 16)
        errands.forecast("daily", 11, 0, ("rainy", 6), ("sunny", 8))
        running.units[NURSERY] = "°C"
        running.exposed[NURSERY] = replace(running.exposed[NURSERY], places=("Nursery",))
        await expose(running, *running.exposed.values(), *USUAL)
        yield running


async def expose(home, *entities):
    home.home.exposed = {entity.entity_id: entity for entity in entities}
    await home.daemon.receive(protocol.Exposure(entities=entities))


async def offered(home, place="chat", user_id=ANNA.user_id, language="en"):
    return (await home.ask(protocol.ReadSuggestions(place=place, user_id=user_id, language=language)))[
        "suggestions"
    ]


async def texts(home, *arguments):
    return [one["text"] for one in await offered(home, *arguments)]


async def test_they_name_what_the_home_has_and_change_nothing(home):
    commits = home.runtime.commits
    assert await texts(home) == [
        "What's the weather tomorrow?",
        "What's on the calendar tomorrow?",
        "What's on the Shopping list?",
        "Who's home?",
        "Turn on Kitchen light",
        "Tell me when Front door opens",
    ]
    assert (home.runtime.commits, home.taken, table(home).by_id) == (commits, [], {})


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_is_understood_with_no_model(home, language, monkeypatch):
    monkeypatch.setattr(suggesting, "MAX_SUGGESTIONS", {"chat": 99, "agenda": 99})
    monkeypatch.setattr(thinking.Thinker, "think", lambda _, x, __: pytest.fail(x.request.text))
    await expose(
        home, *(replace(e, name="Lux") if e.entity_id == LIGHT else e for e in home.exposed.values())
    )
    both = [one for place in ("chat", "agenda") for one in await offered(home, place, language=language)]
    acts = {one["text"]: one["acts"] for one in both}
    assert len(acts) == len(catalogue(language, "daemon")["suggestions"]), acts

    answers = []
    for text, does_something in acts.items():
        before = len(table(home).by_id) + len(home.taken)
        answers.append(await home.talk(text, language=language, conversation=text))
        assert len(table(home).by_id) + len(home.taken) - before == does_something, (text, answers[-1])
    for fact in ("8", "Dentist", "milk", "Anna", "20"):
        assert any(
            fact in answer for answer, acted in zip(answers, acts.values(), strict=True) if not acted
        ), answers
    assert {step.entity_id for step in home.taken} == {LIGHT}


async def test_a_home_that_exposes_nothing_is_offered_no_device(home):
    await expose(home)
    assert await texts(home) == ["Wake me at 6:30 am on weekdays", "What can you do?"]


async def test_a_name_that_would_not_be_understood_is_passed_over(home):
    lamps = ("Lamp", "Lamp", "Reminder lamp at 5 pm", "Porch")
    await expose(home, *(Exposed(f"light.number_{place}", name) for place, name in enumerate(lamps)))
    assert (await texts(home))[0] == "Turn on the Porch light"


async def test_nobody_is_offered_what_they_would_be_refused(home):
    assert not [text for text in await texts(home, "chat", GUS.user_id) if "home" in text or "door" in text]
    assert await texts(home, "agenda", "wall-tablet") == [
        "Remind us every Tuesday at 7 pm to put the bins out",
        "Turn off Kitchen light in 30 minutes",
    ]

    home.people = (replace(ANNA, reachable=False), BEN)
    await home.connect()
    assert not [text for text in await texts(home, "agenda") if " me " in text]
