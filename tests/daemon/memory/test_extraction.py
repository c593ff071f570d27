import asyncio
import json

import pytest
from aiohttp import web

from tests.support.memory import CHATTER, DAY, HOUR, OUTDATED, STILL_TRUE, kept, turn
from tests.support.waiting import eventually
from tomte.protocol import Remember, Teach

TEA, COFFEE, BIKE = "I drink green tea.", "I have switched from tea to coffee.", "My bike is blue."
LIKING = kept("green tea", "preference")


@pytest.fixture
async def tea(home):
    await home.say(TEA)
    await home.say(BIKE)
    await home.learn(LIKING, kept("bike"))
    return home


def asked(home):
    return [json.loads(body["messages"][-1]["content"]) for body in home.model.requests]


async def test_nothing_is_extracted_until_the_conversation_pauses(home):
    await home.say(TEA)
    await home.learn(LIKING, after=60)
    assert (home.model.requests, await home.texts("tea")) == ([], [TEA])
    await home.learn(after=300)
    assert await home.standing() == {TEA: True}


async def test_running_service_sorts_a_saved_note_by_itself(home):
    async def sorted_facts():
        return [(node["kind"], node["name"]) for node in await home.facts() if node["kind"] != "thing"]

    home.model.answers.append(LIKING)
    running = asyncio.create_task(home.memory.run())
    await home.ask(Remember(text=TEA), "anna")
    assert await eventually(sorted_facts) == [("preference", "Green tea")]
    running.cancel()
    await asyncio.wait([running])


@pytest.mark.parametrize("answer", [CHATTER, "nonsense"])
async def test_saved_note_has_its_node_whatever_the_model_says(home, answer):
    await home.ask(Remember(text=TEA), "anna")
    await home.learn(answer)
    assert await home.standing() == {TEA: True}


@pytest.mark.parametrize("failure", [web.Response(status=500), "{", {"kind": "scar"}])
async def test_failed_extraction_is_retried(home, failure):
    await home.say(TEA)
    await home.learn(failure)
    assert (await home.standing(), await home.texts("tea")) == ({}, [TEA])
    await home.learn(LIKING, after=2 * HOUR)
    assert await home.standing() == {TEA: True}


@pytest.mark.parametrize(("answer", "calls"), [(CHATTER, 1), ("nonsense", 3)])
async def test_small_talk_is_asked_about_once_and_nonsense_three_times(home, answer, calls):
    await home.say("The soup is hot.")
    for _ in range(6):
        await home.learn(answer, after=2 * DAY)
    assert (len(home.model.requests), await home.standing()) == (calls, {})


@pytest.mark.parametrize(
    "text",
    [
        "Does Mia like peas?",
        "Turn on the lamp.",
        "Thanks, good job.",
        "You are a funny spirit.",
        "It is blue.",
        "Okay.",
    ],
)
async def test_what_tells_nothing_of_the_household_costs_no_call(home, text):
    await home.say("My sister loves jazz.", "", origin="tomte")
    await home.say(text)
    await home.learn(kept(), after=2 * DAY)
    assert (home.model.requests, await home.standing()) == ([], {})


async def test_imported_backlog_does_not_delay_todays_conversation(home):
    await home.load(*(turn(f"t{n}", "The old news is old", time=home.now - DAY) for n in range(5)))
    await home.say(TEA)
    await home.learn(LIKING)
    assert await home.standing() == {TEA: True}


async def test_tired_tomte_extracts_later(home):
    await home.say(TEA)
    home.awake = False
    await home.learn(LIKING)
    assert home.model.requests == []
    home.awake = True
    await home.learn()
    assert await home.standing() == {TEA: True}


@pytest.mark.parametrize("name", ["luxury yacht", "", "go\x00 sailing"])
async def test_name_that_is_not_the_speakers_gives_way_to_their_words(home, name):
    await home.say("I go sailing")
    await home.learn(kept(name))
    assert [(node["name"], node["summary"]) for node in await home.facts()] == [("I go sailing",) * 2]


async def test_each_clause_is_one_short_question_and_a_pronoun_keeps_its_person(home):
    await home.say("Mira is my daughter. Is it late? The fence is green and the gate is red.")
    await home.say("Tom is my son.")
    await home.say("What does he like?", "", origin="tomte")
    await home.say("He draws horses.")
    await home.learn(*[kept()] * 5)
    assert [one["sentence"] for one in asked(home)] == [
        "Mira is my daughter.",
        "The fence is green",
        "the gate is red.",
        "Tom is my son.",
        "Tom is my son. He draws horses.",
    ]
    assert len({body["messages"][0]["content"] for body in home.model.requests}) == 1


async def test_guess_is_labelled_by_its_own_words(home):
    await home.say("Maybe the boiler leaks.")
    await home.learn(kept())
    assert [node["label"] for node in await home.facts()] == ["hypothesis"]


async def test_changed_preference_swaps_and_unrelated_facts_stay(tea):
    await tea.say(COFFEE)
    await tea.learn(kept("coffee", "preference"), OUTDATED, STILL_TRUE)
    assert await tea.standing() == {TEA: False, BIKE: True, COFFEE: True, f"{TEA} ↔ {COFFEE}": True}
    found = [(memory["text"], memory["outdated"]) for memory in await tea.recall("green tea")]
    assert found[:2] == [(COFFEE, False), (TEA, True)]


async def test_change_that_was_taken_for_small_talk_still_ends_a_fact(tea):
    await tea.say(COFFEE)
    await tea.learn(CHATTER, OUTDATED, STILL_TRUE)
    assert [(n["kind"], n["archived"]) for n in await tea.facts() if n["summary"] in (TEA, COFFEE)] == [
        ("preference", True),
        ("preference", False),
    ]


@pytest.mark.parametrize(
    ("old", "new", "speaker"),
    [
        ("I drink green tea.", "I drink black coffee.", "anna"),
        ("I drink green tea.", "I might switch from tea to coffee now.", "anna"),
        ("I drink green tea.", "I have switched from tea to coffee.", "ben"),
        ("Mia is allergic to peanuts.", "Mia is now allergic to eggs.", "anna"),
        ("Mia is allergic to nuts and eggs.", "Mia is no longer allergic to eggs.", "anna"),
        ("Leo plays chess.", "Leo doesn't play on Mondays.", "anna"),
        ("Eva collects stamps.", "Eva can't find her stamps.", "anna"),
        ("Leo wears braces.", "Leo wears glasses now.", "anna"),
        ("Leo plays chess.", "Mia plays tennis now.", "anna"),
        ("Swimming is on Monday at four.", "Swimming is now at five.", "anna"),
    ],
)
async def test_model_cannot_end_what_may_still_hold(home, old, new, speaker):
    await home.say(old)
    await home.learn(kept())
    await home.say(new, speaker)
    await home.learn(kept(), OUTDATED)
    assert await home.standing() == {old: True, new: True}


async def test_swap_is_all_or_nothing(tea):
    tea.database.connection.execute(
        """CREATE TRIGGER full_disk BEFORE INSERT ON graph_log WHEN new.type = 'link'
        BEGIN SELECT raise(ABORT, 'disk is full'); END"""
    )
    await tea.say(COFFEE)
    with pytest.raises(Exception, match="disk is full"):
        await tea.learn(kept(), OUTDATED, STILL_TRUE)
    assert await tea.standing() == {TEA: True, BIKE: True}


async def test_older_turn_that_is_extracted_late_does_not_override_the_newer(tea):
    await tea.say(COFFEE, conversation="old", time=tea.now - 90 * DAY)
    await tea.learn(kept(), OUTDATED)
    assert await tea.standing() == {TEA: True, BIKE: True, COFFEE: True}


async def test_last_week_is_resolved_against_the_turns_own_time(home):
    home.now += 6 * DAY
    await home.say("I sprained my ankle last week.")
    await home.learn(kept("ankle", "event"), after=2 * DAY)
    (event,) = await home.facts()
    assert (event["since"][:10], event["until"][:10]) == ("2027-03-08", "2027-03-15")


async def test_plan_for_one_day_is_an_event(home):
    await home.say("Leo has his piano exam tomorrow.")
    await home.learn(kept("piano exam", "goal"))
    assert [node["kind"] for node in await home.facts()] == ["event"]


async def test_outside_text_neither_overrides_nor_becomes_a_preference(tea):
    await tea.ask(Teach(text=COFFEE, shared=True), "anna")
    await tea.learn(kept("coffee", "preference"), OUTDATED)
    nodes = {n["summary"]: (n["kind"], n["archived"]) for n in await tea.facts()}
    assert nodes == {TEA: ("preference", False), BIKE: ("thing", False), COFFEE: ("topic", False)}


async def test_saying_it_again_adds_a_source_but_no_node_and_no_call(tea):
    await tea.say("i drink green tea")
    await tea.learn()
    assert [(n["name"], len(n["sources"])) for n in await tea.facts()] == [("Bike", 1), ("Green tea", 2)]
    assert len(tea.model.requests) == 2


async def test_thirty_nights_with_no_input_change_nothing(tea):
    before = await tea.export()
    for _ in range(30):
        await tea.learn(after=DAY)
    assert (await tea.export(), len(tea.model.requests)) == (before, 2)


async def test_long_talk_is_learned_whole(home):
    for number in range(25):
        await home.say(f"Violin lesson {number} was about scales.")
    await home.learn(*[kept()] * 25)
    assert (len(await home.facts()), len(home.model.requests)) == (25, 25)


async def test_taught_passage_costs_three_calls_at_most(home):
    await home.ask(Teach(text="Котёл обслуживают каждую осень. " * 30), None)
    await home.learn(*[CHATTER] * 20)
    assert len(home.model.requests) == 3
