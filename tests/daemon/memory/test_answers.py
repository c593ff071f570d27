"""Which statements answer a question, and which replace another, with no model."""

from pathlib import Path

import pytest

from tests.support.memory import MONDAY, kept, turn
from tomte.memory import find_answer, find_statements
from tomte.memory.answering.asking import ask
from tomte.protocol import Remember


def cases(name):
    return [line.split("|") for line in (Path(__file__).parent / name).read_text("utf-8").splitlines()[1:]]


async def read_out(home, question, person="anna"):
    return " / ".join(told.text for told in (await find_answer(home.memory, question, person)).told)


@pytest.mark.parametrize("file", ["answers.txt", "answers_de.txt"])
async def test_a_question_gets_the_facts_that_hold_or_nothing(home, file):
    wrong = []
    for case, (*told, question, wanted) in enumerate(cases(file)):
        person = f"person{case}"  # so that no case sees another
        await home.load(
            *(
                turn(
                    f"{case}-{n}",
                    text.lstrip("!"),
                    origin="said" if text[0] == "!" else "saved",
                    speaker=person,
                    private_to=(person,),
                )
                for n, text in enumerate(told)
            )
        )
        said = await read_out(home, question, person)
        if not (not said if wanted == "0" else all((w[1:] in said) == (w[0] == "+") for w in wanted.split())):
            wrong.append((question, said))
    assert wrong == []


@pytest.mark.parametrize(
    "stored",
    [
        "Remind me at six to call the school",
        "Is the school shut",
        "Wake me before school",
        "Напомни про school",
    ],
)
async def test_a_request_that_was_stored_as_said_is_no_fact(home, stored):
    await home.say(stored)

    assert (await ask(home.memory, "What do you know about the school?", "anna"))["ids"] == []
    assert await home.texts("school", "anna") == []


async def test_a_conversation_between_people_answers_only_about_whom_it_tells(home):
    talk = [
        ("ida", "How was the weekend?"),
        ("olof", "Good! I bought a canoe and paddled to the island."),
        ("ida", "What colour is your canoe?"),
        ("olof", "Bright yellow, I love it."),
        ("ida", "I spent mine baking bread."),
    ]
    await home.load(
        *(
            turn(str(n), text, speaker=who, conversation="c", time=MONDAY + n)
            for n, (who, text) in enumerate(talk)
        )
    )

    assert "3" in (await ask(home.memory, "What colour is Olof's canoe?", None))["ids"]
    assert await ask(home.memory, "What colour is Ida's canoe?", None) == {
        "answer": "I don't know that.",
        "ids": [],
    }


async def test_a_change_is_archived_with_its_scar_and_no_model_brings_it_back(either):
    for code in (4417, 9082):
        await either.ask(Remember(text=f"The gate code is {code}"), "anna")
    await either.learn(kept("gate code"))

    assert await either.standing() == {
        "The gate code is 4417": False,
        "The gate code is 9082": True,
        "The gate code is 4417 ↔ The gate code is 9082": True,
    }
    assert [(hit["text"][-4:], hit["outdated"]) for hit in await either.recall("gate code", "anna")] == [
        ("9082", False),
        ("4417", True),
    ]


async def test_a_model_still_learns_from_a_change_and_from_the_rest_of_both_turns(either):
    for text in ("The gate code is 4417. Leo loves trains.", "The gate code is now 9082. Mia hates peas."):
        await either.ask(Remember(text=text), "anna")
        either.now += 1
    await either.learn(kept("gate code"), kept("peas"), kept("trains"))  # the latest turn goes first

    nodes = [node for node in await either.facts() if node["kind"] != "scar"]
    assert sorted((node["name"], node["archived"]) for node in nodes) == [
        ("Gate code", False),
        ("Peas", False),
        ("The gate code is 4417.", True),
        ("Trains", False),
    ]
    assert await read_out(either, "What is the gate code?") == "The gate code is now 9082."


async def test_a_model_is_shown_that_an_imported_fact_no_longer_holds(home):
    await home.load(turn("old", "The key is in the shed"), turn("new", "The key is now in the car"))

    hits = await find_statements(home.memory, "Where is the key?", "anna")

    assert {hit.turn.id: hit.outdated for hit in hits} == {"old": True, "new": False}
