"""Telling, changing, asking and forgetting, as a person does it with no model."""

import gzip

import pytest

from tests.support.databases import RELEASED
from tests.support.house import ANNA, BEN
from tests.support.household import household
from tests.support.memory import turn
from tomte.memory import Note
from tomte.protocol import CorrectMemory, Forget, ViewMemory


async def stars(home):
    return {star["name"]: star for star in (await home.ask(ViewMemory(user_id=ANNA.user_id)))["stars"]}


async def test_a_change_says_what_it_replaces_and_can_be_undone(plain):
    await plain.talk("Remember that the spare key is under the blue pot")
    assert await plain.talk("I moved the spare key to the shed") == (
        "I've noted the change. It replaces “the spare key is under the blue pot”."
    )
    assert (
        await plain.talk("Undo that")
        == "I've forgotten it. That brings back “the spare key is under the blue pot”."
    )
    assert await plain.talk("Where is the key?") == "I remember: the spare key is under the blue pot."


async def test_a_value_that_was_read_out_can_be_corrected(plain):
    await plain.talk("Запомни, что код от калитки 4417")
    await plain.talk("Какой код от калитки?")
    assert "вместо прежнего" in await plain.talk("Нет, 4418")
    assert await plain.talk("Какой код от калитки?") == "Я помню: код от калитки 4418."
    assert "вместо" not in await plain.talk("Нет, спасибо")


@pytest.mark.parametrize(
    ("language", "fact", "reply", "new"),
    [
        ("en", "Remember that the gate code is 4417", "No, 4418", "the gate code is 4418"),
        ("en", "Remember that the key is in the hall", "Sorry, in the shed", "the key is in the shed"),
        ("de", "Merk dir, dass der Torcode 4417 ist", "Nein, 4418", "der Torcode ist 4418"),
        ("ru", "Запомни, что ключ в сарае", "Нет, в гараже", "ключ в гараже"),
    ],
)
async def test_a_like_value_after_a_bare_no_is_a_correction(plain, language, fact, reply, new):
    await plain.talk(fact, language=language)
    assert new in await plain.talk(reply, language=language)


@pytest.mark.parametrize(
    ("language", "fact", "value", "replies"),
    [
        ("en", "Remember that the key is in the hall", "in the hall", ["No thanks", "No, it's fine"]),
        ("en", "Remember that my dentist is Dr Lee", "Dr Lee", ["No problem", "No, it's okay"]),
        ("en", "Remember that the wifi password is sunshine", "sunshine", ["No, it's alright"]),
        ("de", "Merk dir, der Ring liegt im Keller", "im Keller", ["Nein danke", "Nein, es ist egal"]),
        ("ru", "Запомни, что ключ в сарае", "в сарае", ["Нет, спасибо", "Ой, ладно"]),
    ],
)
async def test_a_polite_no_changes_no_fact(plain, language, fact, value, replies):
    for reply in replies:
        await plain.talk(fact, language=language, conversation=reply)
        assert value not in await plain.talk(reply, language=language, conversation=reply)


async def test_in_doubt_both_are_given_with_their_dates(plain):
    await plain.talk("Remember that swimming is on Tuesday")
    plain.clock.now += 2 * 86400
    await plain.talk("Remember that swimming is on Thursday")
    assert await plain.talk("When is swimming?") == (
        "I'm not sure which holds. Today at 12:00 you said: “swimming is on Thursday”."
        " On 11 January you said: “swimming is on Tuesday”."
    )


@pytest.mark.parametrize(("answer", "bens"), [("Yes", "9082"), ("No", "4417")])
async def test_a_private_change_reaches_the_household_only_if_they_agree(plain, answer, bens):
    await plain.talk("Remember for everyone the gate code is 4417")
    assert (await plain.talk("The gate code is now 9082")).endswith("Shall I change it for everyone?")
    await plain.talk(answer)
    assert await plain.talk("What is the gate code?") == "I remember: The gate code is now 9082."
    assert (await plain.talk("What is the gate code?", BEN)).endswith(f"{bens}.")


async def test_a_shared_fact_is_told_once_and_on_its_speakers_word(plain):
    await plain.talk("Remember that I am allergic to sesame")
    await plain.talk("Share that with everyone")
    assert await plain.talk("What am I allergic to?") == "I remember: you are allergic to sesame."
    assert await plain.talk("What is Anna allergic to?", BEN) == "Anna said: “I am allergic to sesame”."
    assert "sesame" not in await plain.talk("What am I allergic to?", BEN)


async def test_saved_facts_stand_under_their_subject_even_when_the_first_has_gone(plain):
    await plain.talk("Remember that Leo is allergic to peanuts")
    await plain.talk("Remember that Leo's shoe size is 28")
    for names in (3, 2):
        sky = await stars(plain)
        assert (len(sky), sky["Leo's shoe size is 28"]["cluster"]) == (names, sky["Leo"]["id"])
        await plain.talk("Forget that Leo is allergic to peanuts")


async def test_a_correction_on_the_card_has_its_own_title_and_forgetting_it_undoes_it(plain):
    old = "the gate code is 4417"
    await plain.talk(f"Remember that {old}")
    fields = {"memory_id": (await stars(plain))[old]["id"], "text": "the gate code is 9082", "name": old}

    new = await plain.ask(CorrectMemory(user_id=ANNA.user_id, **fields))
    sky = await stars(plain)
    assert (sky[old]["archived"], sky["the gate code is 9082"]["cluster"]) == (True, sky["Code"]["id"])

    await plain.ask(Forget(user_id=ANNA.user_id, memory_id=new["id"]))
    assert await plain.talk("What is the gate code?") == f"I remember: {old}."


async def test_forgetting_reaches_every_turn_and_stored_question_but_not_anothers(plain, tmp_path):
    await plain.memory.add(
        [turn(f"t{n}", f"The zebrafinch sang song {n}", private_to=("anna",)) for n in range(30)]
    )
    await plain.talk("Where can I buy a zebrafinch?")
    await plain.talk("Remember that the zebrafinch is a present", BEN)

    assert "and 27 more" in await plain.talk("Forget about the zebrafinch")
    await plain.talk("Yes")

    records, _ = await plain.memory.export_page(None)
    assert {record["private_to"][0] for record in records if "zebrafinch" in str(record)} == {"ben"}


async def test_forgetting_names_what_goes_with_it_but_not_what_is_anothers(plain):
    await plain.talk("Remember for everyone that we bought a kayak")
    source = (plain.memory.reader.latest(None, 1)[0].id,)
    notes = [("journal", None), ("picture", None), ("journal", ("ben",))]
    await plain.memory.add(
        [Note(kind=k, time=0, text="A boat", sources=source, private_to=to) for k, to in notes]
    )
    await plain.talk("Remind me tomorrow at ten to wax the kayak")

    assert await plain.talk("Forget about the kayak") == (
        "The whole household would lose this. It would also remove a reminder (“wax the kayak”),"
        " a journal entry and a picture. Shall I forget “we bought a kayak”?"
    )


async def test_what_the_first_release_saved_follows_the_same_rules(tmp_path):
    (tmp_path / "tomte.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    async with household(tmp_path, models=(), resume=True) as home:
        await home.wait(minutes=1)
        assert "Filters" in await stars(home)
        assert await home.talk("What do you know about Gran?") == "I know nothing about that."
        assert "It replaces" in await home.talk("The spare filters are now in the loft")
        assert (await stars(home))["the spare filters are in the garage"]["archived"]
