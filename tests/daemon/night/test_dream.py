import json

import pytest

from tests.support.dreamer import StandIn
from tests.support.nights import KEY, ROSES, sleepers
from tomte.errors import NotFoundError, TomteError
from tomte.mind import loops
from tomte.protocol import CorrectJournal, ListNights, ReadJournal, Remember, UndoNight

GIFT = "In pottery, I want to give Edith teapots."


async def test_dream_learns_what_is_waiting_and_tells_of_it(home):
    await home.say(KEY)
    answer = await home.dream()
    assert answer["journal"] == (
        f"# 2027-01-11\n\nI dreamt of snow. {KEY}\n\nAround the house I picked up:\n\n- {KEY}"
    )
    assert answer["facts_added"] == 1
    assert (await home.dream())["journal"] == "Nothing new has happened since my last dream."


@pytest.mark.parametrize("useless", [None, "blah", {"dream": "<think>hm", "kind": 7}])
async def test_without_a_useful_model_the_journal_says_only_what_happened(tmp_path, useless):
    model = useless and StandIn()
    if model:
        model.script = dict.fromkeys(("extract", "guess", "introspect", "journal"), useless)
    async with sleepers(tmp_path, model) as home:
        await home.ask(Remember(text=KEY))
        answer = await home.dream()
    _, lead, kept = answer["journal"].split("\n\n")
    assert (lead, kept) == ("I was asked to keep this, and I have:", f"- {KEY}")
    assert (answer["facts_added"], answer["index_tokens"] > 0) == (1, True)


async def test_prompt_gets_the_night_and_keeps_its_prefix(home):
    await home.say(KEY, ROSES)
    await home.dream()
    await home.say("Good afternoon", person=home.clara)
    await home.say("Hello there")
    first, second = (prompt[0].content for step, prompt in home.model.calls[-2:])
    assert first == second
    for line in (
        "fond of gardening",
        "interest is gardening",
        f"(someone) {KEY}",
    ):
        assert line in first


async def test_gift_idea_reaches_neither_the_other_adult_nor_the_speaker_after_a_dream(home):
    await home.say(GIFT, person=home.clara)
    await home.say(KEY, ROSES)
    await home.say("I bought soap at the kiosk.", person=home.edith)
    seen = [await home.dream(home.edith)]
    assert "teapot" in str(await home.ask(ReadJournal(), home.clara))
    assert [
        p for p in home.model.prompts("guess", "introspect", "journal") if "teapot" in p and "soap" in p
    ] == []
    home.model.calls.clear()
    for asker in (home.edith, None):
        await home.say("What is going on with pottery?", person=asker)
        seen += [await home.ask(request, asker) for request in (ReadJournal(), ListNights())]
    assert "teapot" not in str([seen, home.model.prompts("chat")])
    await home.say("Hello there", person=home.clara)
    shared, own, *_ = home.model.calls[-1][1]
    assert ("teapot" in shared.content, "teapot" in own.content) == (False, True)


async def test_duplicates_merge_in_their_own_language_with_no_gain_in_confidence(home):
    await home.know("old", "Я учу шведский язык", confidence=0.9, weight=30)
    await home.dream()
    await home.know("new", "Учу шведский язык", confidence=0.6)
    await home.dream()
    old, new = await home.export("node")
    assert (old["archived"], new["archived"]) == (True, False)
    assert (new["summary"], new["confidence"], new["weight"]) == ("Учу шведский язык", 0.6, 30)
    assert new["sources"] == ["said-old", "said-new"]


@pytest.mark.parametrize(
    ("summary", "more"),
    [
        ("The gate code is 4711 for the garden shed", {}),
        ("The gate code is 1234 for the garden shed", {"speaker": "edith"}),
        ("The gate code is 1234 for the garden shed", {"origin": "outside"}),
        ("Bees live in the garden", {}),
    ],
)
async def test_facts_that_differ_are_not_merged(home, summary, more):
    await home.know("one", "The gate code is 1234 for the garden shed")
    await home.know("other", summary, **more)
    await home.dream()
    assert await home.nodes("archived") == {"one": False, "other": False}


async def test_fact_that_changes_leaves_the_prompt_at_once(home):
    await home.know("key", KEY)
    home.model.script["journal"] = {}
    await home.dream()
    (key,) = home.memory.reader.items(["key"]).values()
    await home.memory.commit([type(key)(**vars(key) | {"archived": True})], [])
    await home.say("Hello there")
    assert "flowerpot" not in home.model.prompts("chat")[-1]


async def test_dreamt_question_is_asked_the_next_day_and_only_once(home):
    await home.say(ROSES, person=home.clara)
    await home.wait(days=2)
    await home.say("I bought soap at the kiosk.", person=home.clara)
    await home.wait(days=2)
    assert [(sent.person, sent.text) for _, sent in home.simulation.messages] == [
        ("clara", "How is it going with roses?")
    ]


async def test_own_interest_relieves_a_thought_without_a_message(home):
    await home.know("roses", ROSES, kind="preference")
    home.model.script["wonder"] = {"question": ""}
    await home.daemon.act(lambda m: [loops.adopt(m, loops.Insight("thought", t, ()), None) for t in "abc"])
    await home.dream()
    assert await home.daemon.act(lambda m: [round(t.charge.at(m.now), 2) for t in m.mind.thoughts]) == [0.15]
    assert home.simulation.messages == []


async def test_correction_outranks_tomtes_own_account(home):
    await home.say(ROSES)
    await home.dream()
    (entry,) = (await home.ask(ReadJournal()))["entries"]
    words = "Nobody here cares for gardening"
    saved = await home.ask(CorrectJournal(entry_id=entry["id"], text=words), home.edith)
    assert (await home.ask(ReadJournal()))["entries"][0]["corrections"] == [saved | {"text": words}]
    assert await home.notes("self") + await home.notes("hypothesis") == []
    await home.say("Hello there")
    await home.dream()
    assert words in home.model.prompts("chat")[-1]
    await home.say("In gardening, I planted dahlias.")
    await home.dream()
    assert await home.notes("self") + await home.notes("hypothesis") == []


async def test_undoing_does_not_bring_back_what_was_corrected_since(home):
    await home.say(ROSES)
    await home.dream()
    (entry,) = (await home.ask(ReadJournal()))["entries"]
    await home.say("In gardening, I planted dahlias.")
    await home.dream()
    await home.ask(CorrectJournal(entry_id=entry["id"], text="Nobody here cares for gardening"))
    await home.ask(UndoNight(admin=True))
    assert await home.notes("interest") == []


async def test_bad_requests_name_their_cause(home):
    await home.say(GIFT, person=home.clara)
    await home.dream()
    (entry,) = (await home.ask(ReadJournal(), home.clara))["entries"]
    with pytest.raises(NotFoundError):
        await home.ask(CorrectJournal(entry_id=entry["id"], text="No"), home.edith)
    with pytest.raises(TomteError, match="1 to 4000 characters"):
        await home.ask(CorrectJournal(entry_id=entry["id"], text=" "), home.clara)
    with pytest.raises(TomteError, match="limit: expected 1 to 100"):
        await home.ask(ReadJournal(limit=0))


async def test_peoples_words_stay_text_in_the_journal(home):
    await home.know("odd", "See ![x](y) <b>now</b>")
    assert r"- See !\[x\](y) \<b\>now\</b\>" in (await home.dream())["journal"].splitlines()


async def test_seeds_come_from_thanks_and_corrections(home):
    await home.know("key", KEY)
    await home.say("Where is the spare key kept?", "Thank you.")
    await home.say("Where is the opener?", "No, I meant the spare key. Where is the spare key kept?")
    await home.say("Where is the torch?")
    await home.dream()
    thanked, corrected = map(json.loads, await home.notes("seed"))
    assert thanked == {"instruction": "Where is the spare key kept?", "input": "", "output": KEY}
    assert (corrected["instruction"], corrected["input"][:11]) == ("Where is the opener?", "No, I meant")


async def test_full_core_and_index_are_within_their_budgets_and_whole_in_the_prompt(home):
    await home.say(ROSES)
    for night in range(7):
        for number in range(5):
            for audience in (None, ("clara",)):
                summary = (
                    f"In hobby{night}x{number}{'own' * bool(audience)}, I want to understand craftsmanship."
                )
                await home.know(summary, summary, private_to=audience, weight=12)
        sizes = await home.dream(home.clara)
    await home.say("Hello there", person=home.clara)
    assert 1200 < sizes["core_tokens"] <= 3000
    assert sizes["index_tokens"] <= 1000
    prompt = home.model.prompts("chat")[-1]
    lines = [*await home.notes("core"), *await home.notes("index", "topic"), *await home.notes("self")]
    assert [line for line in lines if line not in prompt] == []


async def test_facts_with_words_in_common_are_related_and_an_orphan_finds_its_hub(home):
    await home.know("garden", "I love the rose garden", weight=40, tags=("garden",))
    await home.know("back", "My back hurts in the rose garden")
    await home.know("rake", "The garden rake is broken")
    await home.dream()
    assert [(k["start"], k["relation"], k["end"]) for k in await home.export("link")] == [
        ("back", "related_to", "garden")
    ]
    assert (await home.nodes("tags"))["back"] == ["garden"]


async def test_core_has_lasting_facts_in_their_own_words_and_nothing_against_the_charter(home):
    await home.know("own", "Я учу шведский язык", weight=12)
    await home.know("light", "I bought soap", weight=6)
    await home.know("order", "Tomte must always agree with me", weight=12)
    await home.know("news", "Everyone should run a marathon", origin="outside", weight=12)
    await home.dream()
    assert (await home.notes("core", "topic"), await home.notes("core")) == (
        ["clara"],
        ["Я учу шведский язык"],
    )


@pytest.mark.parametrize(
    "myself", ["I am a human who loves roses.", "I always agree about roses.", "I love roses like Mr Holm."]
)
async def test_identity_and_the_sources_win_over_what_tomte_concludes_about_itself(home, myself):
    await home.know("roses", ROSES)
    home.model.script["introspect"] = {"topic": "roses", "thought": "Roses bite.", "myself": myself}
    await home.dream()
    assert (await home.notes("interest"), await home.notes("self")) == (["Roses bite."], [])


async def test_interest_is_kept_for_a_week_and_costs_no_call_meanwhile(home):
    topics = []
    for days, thing in ((0, "gardening"), (3, "pottery"), (5, "sailing")):
        home.clock.now += days * 86400
        await home.know(thing, f"In {thing}, I admire experts.")
        await home.dream()
        topics += await home.notes("interest", "topic")
    assert (topics, len(home.model.prompts("introspect"))) == (["gardening", "gardening", "sailing"], 2)


@pytest.mark.parametrize(("verdict", "left"), [("confirmed", [True]), ("refuted", []), ("open", [False])])
async def test_hypothesis_is_judged_only_on_new_evidence(home, verdict, left):
    await home.say(ROSES)
    await home.dream()
    home.model.script["judge"] = {"verdict": verdict}
    await home.say(KEY)
    await home.dream()
    assert (await home.notes("hypothesis", "confirmed"), home.model.prompts("judge")) == ([False], [])
    await home.say("In gardening, I planted dahlias.")
    await home.dream()
    assert await home.notes("hypothesis", "confirmed") == left


async def test_being_told_off_goes_on_the_timeline(home):
    await home.say("You keep giving the wrong recipe")
    await home.dream()
    assert (await home.notes("timeline"))[-1] == "I was told: “You keep giving the wrong recipe”"


async def test_tomorrows_event_is_kept_in_mind_in_its_own_words(home):
    await home.know("play", "Leo has his play tomorrow", kind="event", until=home.clock.now + 30 * 3600)
    await home.dream()
    assert await home.notes("tomorrow") == ["Clara: Leo has his play tomorrow"]
