from datetime import date
from types import SimpleNamespace

import pytest

from benchmarks import journal as benchmark
from benchmarks.journal_tracing import Evidence, statements
from tests.support.nights import KEY, at, sleepers
from tomte.night import telling
from tomte.protocol import Change, Forget, ReadJournal, Remember
from tomte.replay.furnished import FRIDGE


async def test_journal_tells_who_said_what_and_marks_a_guess(home):
    home.model.script["journal"] = {}
    await home.know("roses", "The roses are pruned")
    await home.know("bees", "The bees may swarm", speaker="edith", label="hypothesis")
    await home.know("frost", "Frost harms dahlias", origin="outside")
    await home.know("gate", "The gate sticks")
    assert (await home.dream())["journal"].split("\n\n")[1:] == [
        "From Clara I learned:",
        "- The roses are pruned\n- The gate sticks",
        "Edith told me, and I have put it somewhere dry:",
        "- The bees may swarm (That is only a guess.)",
        "From what I was given to read:",
        "- Frost harms dahlias",
    ]


async def test_journal_says_how_much_it_leaves_out(home):
    for number in range(11):
        await home.know(f"bed{number}", f"Bed {number} has roses")
    assert "There were 3 more things" in (await home.dream())["journal"]


async def test_saved_words_leave_the_journal_when_they_are_forgotten(tmp_path):
    async with sleepers(tmp_path, None) as home:
        saved = await home.ask(Remember(text=KEY), home.clara)
        journal = (await home.dream(home.clara))["journal"]
        assert f"Clara asked me to keep this, and I have:\n\n- {KEY}" in journal
        await home.ask(Forget(memory_id=saved["id"]), home.clara)
        assert await home.ask(ReadJournal(), home.clara) == {"entries": []}
        assert b"flowerpot" not in home.on_disk()


@pytest.mark.parametrize(
    ("language", "tally", "told"),
    [
        ("en", {"written": 4}, ""),
        ("en", {"regrouped": 1}, "Then I did a little tidying. I moved one memory to a better shelf."),
        ("ru", {"merged": 4}, "Потом я немного прибрался. Нашёл у себя 2 повтора: одного раза хватит."),
    ],
)
def test_only_chores_that_were_done_are_told(language, tally, told):
    assert telling.chores(SimpleNamespace(language=language), tally) == told


async def test_chat_alone_gets_no_entry(tmp_path):
    async with sleepers(tmp_path, None) as home:
        await home.say("Hello there", person=home.clara)
        await home.wait(hours=13)
        assert await home.notes("journal") == []


async def test_entry_tells_the_households_reminder_for_tomorrow_and_goes_with_its_words(tmp_path):
    async with sleepers(tmp_path, None) as home:
        await home.say("Remind us tomorrow at 18:00 to put the bins out")
        await home.say("Remind us on Friday at 9:00 to water the ferns")
        await home.say("Remind me tomorrow at 10:00 to buy the ring", person=home.clara)
        await home.ask(Remember(text=KEY))
        await home.wait(hours=13)
        (entry,) = await home.notes("journal")
        assert entry.split("\n\n")[-1] == "Tomorrow at 18:00 I have a reminder to give: “put the bins out”."
        asked = next(turn for turn in await home.export("turn") if "bins" in turn["text"])
        await home.ask(Forget(memory_id=asked["id"]))
        assert b"bins" not in home.on_disk()


async def test_hours_without_home_assistant_are_told_as_such(tmp_path):
    async with sleepers(tmp_path, None) as home:
        await home.wait(hours=1)
        await home.daemon.detach(home.simulation._receive)
        await home.wait(hours=5)
        await home.simulation.connect()
        await home.wait(hours=7)
        (entry,) = await home.notes("journal")
        assert "I lost sight of the house for about" in entry


@pytest.mark.slow
async def test_in_a_month_with_no_model_entries_differ_and_each_statement_is_traced(tmp_path):
    month = await benchmark.live(tmp_path, seed=2, first=date(2027, 6, 7), days=30)
    assert len(month.entries) >= 30
    assert min(month.differing_in_words, month.differing_in_substance) >= 0.8 * len(month.entries)
    assert (len(month.traced) >= 90, month.untraced) == (True, [])
    assert "self" in {note.kind for note in month.beliefs}


@pytest.mark.parametrize(
    ("sentence", "is_traced"),
    [
        ("The fridge door opened once.", True),
        ("The fridge door opened twice.", False),
        ("In the morning the fridge door opened once.", False),
        ("A day of rain.", False),
        ("The bedroom light shone for about 14 minutes.", False),
    ],
)
def test_tracing_finds_what_is_untrue(sentence, is_traced):
    changes = [
        Change(FRIDGE, state, at(f"2027-01-11 {time}")) for state, time in (("on", "13:00"), ("off", "13:01"))
    ]
    evidence = Evidence(changes, [], at("2027-01-11 00:00"), at("2027-01-11 23:30"), date(2027, 1, 11))
    assert [evidence.bears_out(each) for each in statements(f"# 2027-01-11\n{sentence}")] == [is_traced]
