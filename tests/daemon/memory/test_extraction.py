import asyncio
import json

import pytest
from aiohttp import web

from tests.support.memory import DAY, HOUR, NOTHING, answer, fact, link, node, turn
from tests.support.waiting import eventually
from tomte.protocol import Remember, Teach

TEA = fact("I drink green tea", "green tea", kind="preference")
COFFEE = fact("I switched to coffee", "coffee", kind="preference", effect="changes", known="green tea")


@pytest.fixture
async def tea(home):
    await home.say("I drink green tea every morning.")
    await home.say("My bike is blue.")
    await home.learn(answer(TEA, fact("My bike is blue", "bike")))
    return home


async def test_nothing_is_extracted_until_the_conversation_pauses(home):
    await home.say("I drink green tea.")
    await home.learn(answer(TEA), after=60)
    assert (home.model.requests, await home.texts("tea")) == ([], ["I drink green tea."])
    await home.learn(after=300)
    assert await home.standing() == {"I drink green tea": True}


async def test_running_service_learns_a_saved_note_by_itself(home):
    home.model.answers.append(answer(TEA))
    running = asyncio.create_task(home.memory.run())
    await home.ask(Remember(text="I drink green tea"), "anna")
    assert await eventually(home.standing) == {"I drink green tea": True}
    running.cancel()
    await asyncio.wait([running])


@pytest.mark.parametrize("failure", [[web.Response(status=500)], [NOTHING], ["{", "[]", "null"]])
async def test_failed_or_empty_extraction_is_retried(home, failure):
    await home.say("I drink green tea.")
    await home.learn(*failure)
    assert (await home.standing(), await home.texts("tea")) == ({}, ["I drink green tea."])
    await home.learn(answer(TEA), after=2 * HOUR)
    assert await home.standing() == {"I drink green tea": True}


async def test_small_talk_is_given_up_after_three_tries(home):
    await home.say("Good night.")
    for _ in range(6):
        await home.learn(NOTHING, after=2 * DAY)
    assert len(home.model.requests) == 3


async def test_imported_backlog_does_not_delay_todays_conversation(home):
    await home.load(*(turn(f"t{n}", "Old news", time=home.now - DAY) for n in range(5)))
    await home.say("I drink green tea.")
    await home.learn(answer(TEA))
    assert await home.standing() == {"I drink green tea": True}


async def test_tired_tomte_extracts_later(home):
    await home.say("I drink green tea.")
    home.awake = False
    await home.learn(answer(TEA))
    assert home.model.requests == []
    home.awake = True
    await home.learn()
    assert await home.standing() == {"I drink green tea": True}


@pytest.mark.parametrize(
    ("claim", "error"),
    [
        (fact("I want to learn Spanish", "Spanish"), "quote: these exact words are in no new turn"),
        (fact("I drink green tea", "green tea"), "quote: these exact words are in no new turn"),
        (fact("You seem to love jazz", "jazz"), "quote: these exact words are in no new turn"),
        (fact("sailing", "sailing"), "quote: too short"),
        (fact("Я хожу под парусом", "sailing", "She goes sailing"), "summary: say what the quote says"),
        (
            fact("I go sailing", "yacht", "Sailing on her own luxury yacht"),
            "summary: say what the quote says",
        ),
        (fact("I go sailing", "instructions"), "name: use words of the summary"),
        (fact("I go sailing", "sailing", cypher="MATCH (n) DELETE n"), "unknown field cypher"),
        (fact("I go sailing", "sailing", kind="scar"), "kind: expected one of"),
        (fact("I go sailing", "sailing", weight=101), "weight: expected 1 to 100"),
        (fact("I go sailing", "sailing", tags=list("abcde")), "tags: more than 4"),
        (fact("I go sailing", "sailing", effect="changes", known="rowing"), "known: nothing known"),
        (link("I go sailing", "green tea", "because", "bike"), "quote: it speaks of neither end"),
    ],
)
async def test_bad_claim_is_refused_three_times_and_told_why(tea, claim, error):
    before = await tea.export("node"), await tea.export("link")
    await tea.say("You seem to love jazz.", "", origin="tomte")
    await tea.say("I go sailing. Я хожу под парусом.")
    await tea.learn(*[answer(claim)] * 4)
    assert (await tea.export("node"), await tea.export("link")) == before
    assert len(tea.model.answers) == 1
    assert f"[0]: {error}" in tea.shown()


async def test_mended_answer_is_kept(home):
    await home.say("I drink green tea.")
    await home.learn(answer(TEA | {"quote": "I adore green tea"}), answer(TEA))
    assert [node["quote"] for node in await home.export("node")] == ["I drink green tea"]


async def test_changed_preference_swaps_and_unrelated_facts_stay(tea):
    await tea.say("I switched to coffee.")
    await tea.learn(answer(COFFEE))
    assert await tea.standing() == {
        "I drink green tea": False,
        "My bike is blue": True,
        COFFEE["quote"]: True,
    }
    found = [(memory["text"], memory["outdated"]) for memory in await tea.recall("green tea")]
    assert found[:2] == [("I switched to coffee.", False), ("I drink green tea every morning.", True)]


async def test_swap_is_all_or_nothing(tea):
    tea.database.connection.execute(
        """CREATE TRIGGER full_disk BEFORE INSERT ON graph_log WHEN new.type = 'link'
        BEGIN SELECT raise(ABORT, 'disk is full'); END"""
    )
    await tea.say("I switched to coffee.")
    with pytest.raises(Exception, match="disk is full"):
        await tea.learn(answer(COFFEE))
    assert await tea.standing() == {"I drink green tea": True, "My bike is blue": True}


async def test_older_turn_that_is_extracted_late_does_not_override_the_newer(tea):
    await tea.say("I switched to coffee from green tea.", conversation="old", time=tea.now - 90 * DAY)
    await tea.learn(answer(COFFEE))
    assert await tea.standing() == {
        "I drink green tea": True,
        "My bike is blue": True,
        COFFEE["quote"]: False,
    }


async def test_last_week_is_resolved_against_the_turns_own_time(home):
    home.now += 6 * DAY
    await home.say("I sprained my ankle last week.")
    await home.learn(answer(fact("sprained my ankle last week", "ankle", kind="event")), after=2 * DAY)
    (event,) = await home.export("node")
    assert (event["since"][:10], event["until"][:10]) == ("2027-03-08", "2027-03-15")


async def test_guests_remark_keeps_its_source_and_is_not_the_persons_goal(tea):
    await tea.say("I want to move to Spain.", "guest")
    hers = fact("I want to move to Spain", "Spain", "Anna wants to move to Spain", kind="goal")
    await tea.learn(answer(hers), answer(hers | {"summary": "Wants to move to Spain"}))
    assert "it names someone who did not say this" in tea.shown()
    assert (await tea.export("node"))[-1]["speaker"] == "guest"


@pytest.mark.parametrize("doubt", [{"speaker": "ben"}, {"label": "hypothesis"}])
async def test_hearsay_or_a_guess_leaves_a_scar_but_ends_no_preference(tea, doubt):
    await tea.say("I switched to coffee.", doubt.get("speaker", "anna"))
    await tea.learn(answer(COFFEE | {"label": doubt.get("label", "fact")}))
    standing = await tea.standing()
    assert (standing["I drink green tea"], standing["I drink green tea ↔ I switched to coffee"]) == (
        True,
        True,
    )


async def test_outside_text_neither_overrides_nor_becomes_a_preference(tea):
    await tea.ask(Teach(text="I switched to coffee from green tea.", shared=True), "anna")
    await tea.learn(answer(COFFEE))
    nodes = [(n["kind"], n["origin"], n["archived"]) for n in await tea.export("node")]
    assert nodes[0] == ("preference", "said", False)
    assert sorted(nodes[2:]) == [("scar", "outside", False), ("topic", "outside", False)]


async def test_saying_it_again_adds_a_source_but_no_node_and_no_confidence(tea):
    await tea.say("As I said, I drink green tea.")
    await tea.learn(answer(TEA | {"confidence": 100}))
    nodes = [(n["name"], len(n["sources"]), n["confidence"]) for n in await tea.export("node")]
    assert nodes == [("bike", 1, 0.9), ("green tea", 2, 0.9)]


async def test_thirty_nights_with_no_input_change_nothing(tea):
    before = await tea.export()
    for _ in range(30):
        await tea.learn(after=DAY)
    assert (await tea.export(), len(tea.model.requests)) == (before, 1)


async def test_model_sees_twenty_turns_the_related_nodes_and_the_hubs(home):
    known = [turn("t1", "My violin needs strings", origin="tomte"), turn("t2", "Work", origin="tomte")]
    await home.load(*known, node("n1", "t1", "violin"), node("n2", "t2", "career", weight=40, tags=("work",)))
    for number in range(25):
        await home.say(f"Violin lesson {number}.")
    await home.learn(*[answer(fact(f"Violin lesson {number}", f"lesson {number}")) for number in (0, 24)])
    first, second = (
        [json.loads(line) for line in body["messages"][1]["content"].splitlines() if line.startswith("{")]
        for body in home.model.requests
    )
    assert (first[0], first[1]["name"]) == ({"name": "career", "tags": ["work"]}, "violin")
    assert [line["new"] for line in first[2:]] == [True] * 20
    assert [line["new"] for line in second if "new" in line] == [False] * 15 + [True] * 5


async def test_long_text_is_extracted_in_parts_that_fit_the_context(home):
    await home.ask(Teach(text="Котёл обслуживают каждую осень. " * 600), None)
    await home.learn(*[NOTHING] * 20)
    sizes = [len(body["messages"][1]["content"].encode()) for body in home.model.requests]
    assert 1 < len(sizes) < 20
    assert max(sizes) < 10_000
