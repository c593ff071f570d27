import asyncio
import random

import pytest

from tests.support.memory import CHATTER, DAY, MONDAY, kept, node, remembering, turn
from tomte.errors import NotAllowedError, NotFoundError
from tomte.memory.schema import Lesson, Link
from tomte.protocol import EraseMemory, ExportMemory, Forget, Remember, Teach

RING, TRIP = kept("zircon ring"), "We travel to Oslo."


async def forget(home, memory_id, person="anna"):
    return await home.ask(Forget(memory_id=memory_id), person)


@pytest.mark.parametrize("by", ["turn", "node"])
async def test_forgotten_is_gone_from_recall_graph_log_and_disk(tmp_path, store, by):
    async with remembering(tmp_path, store) as home:
        await home.say("I hid the zircon ring in the attic.")
        await home.learn(RING)
        await home.say(TRIP, conversation="other")
        await home.learn(kept("Oslo"))
        ring, trip = await home.facts()
        await home.load(Link(start=trip["id"], relation="because", end=ring["id"], sources=trip["sources"]))
        home.now += 90 * DAY
        (hidden, _) = await home.recall("zircon")  # which warms it, so that the log holds two states
        assert b"zircon" in home.on_disk()
        assert await forget(home, hidden["id"] if by == "turn" else hidden["facts"][0]["id"]) == {
            "removed": 5
        }
        assert b"zircon" not in home.on_disk()
        assert (await home.recall("Oslo"))[0]["facts"][0]["why"] == []
    async with remembering(tmp_path, store) as home:
        await home.learn(after=DAY)
        assert (await home.texts("zircon ring attic"), await home.standing()) == ([], {TRIP: True})
        assert (home.model.requests, await home.export("link")) == (
            [],
            [],
        )


@pytest.mark.slow
async def test_no_byte_stays_however_the_pages_were_shuffled(home):
    draw = random.Random(1)
    turns = [turn(f"t{n}", f"secret{n}x " * draw.choice([1, 5, 40, 700])) for n in range(600)]
    await home.load(*turns, *(node(f"n{n}", f"t{n}", f"secret{n}x") for n in range(0, 600, 3)))
    await home.memory.settle()
    gone = draw.sample(range(600), 150)
    for number in gone:
        await forget(home, f"t{number}")
    content = home.on_disk()
    assert {n for n in range(600) if f"secret{n}x".encode() not in content} == set(gone)


async def test_forgetting_waits_for_a_reader_without_holding_up_the_writer(home):
    await home.load(turn("t", "zircon"))
    with home.database.reader() as reader:
        reader.execute("BEGIN").execute("SELECT * FROM items").fetchall()
        forgetting = asyncio.create_task(forget(home, "t"))
        await asyncio.sleep(0.2)
        await home.ask(Remember(text="Another note"), None)
        assert not forgetting.done()
    await forgetting
    assert b"zircon" not in home.on_disk()


async def test_what_is_forgotten_while_the_model_reads_it_is_not_learned(home):
    said = await home.say("I hid the zircon ring.")

    async def slow_answer(_body):
        await forget(home, said)
        return RING

    await home.learn(slow_answer)
    assert b"zircon" not in home.on_disk()


async def test_node_that_borrowed_its_words_goes_too(home):
    said = await home.say("I bought a zircon.")
    await home.say("It sparkles in the sun.")
    await home.learn(CHATTER, kept())
    assert await home.standing() == {"I bought a zircon. It sparkles in the sun.": True}
    await forget(home, said)
    await home.learn()
    assert b"zircon" not in home.on_disk()


async def test_fact_that_was_told_twice_is_learned_anew_when_one_telling_is_forgotten(home):
    said = await home.say("I hid the ring.")
    await home.learn(kept())
    await home.say("I hid the ring.", conversation="other")
    await home.learn()
    await forget(home, said)
    await home.learn(kept())
    assert await home.standing() == {"I hid the ring.": True}


async def test_tomtes_own_words_go_with_what_they_drew_on(home):
    await home.load(turn("t", "zircon"), turn("echo", "How is the zircon?", origin="tomte", context=("t",)))
    assert await forget(home, "t") == {"removed": 2}
    assert b"zircon" not in home.on_disk()


async def test_taught_text_goes_whole(home):
    taught = await home.ask(Teach(text="A zircon is a stone. " * 200, title="Gemmology"), "anna")
    with pytest.raises(NotFoundError):
        await forget(home, taught["id"], "ben")
    assert await forget(home, taught["id"]) == {"removed": 5}
    assert b"zircon" not in home.on_disk()
    assert b"Gemmology" not in home.on_disk()


@pytest.fixture
async def couple(home):
    await home.load(
        turn("private", "zircon one", private_to=("anna",)),
        turn("shared", "zircon two"),
        turn("asked", "zircon three", speaker="", origin="tomte", private_to=("anna",)),
        turn("bens", "I like Oslo", speaker="ben"),
        turn("bens-private", "I like Bergen", speaker="ben", private_to=("ben",)),
        Lesson(id="lesson", time=MONDAY, situation="zircon", text="four", outcome="worked", person="anna"),
        node("hers", "shared", "zircon five"),
        node("his", "bens", "Oslo"),
    )
    return home


async def test_person_exports_what_is_theirs(couple):
    page = await couple.ask(ExportMemory(), "anna")
    assert [record.get("id") for record in page["records"]] == [
        None,
        "private",
        "shared",
        "asked",
        "lesson",
        "hers",
    ]
    assert page["next"] is None


async def test_person_erases_what_is_theirs(couple):
    assert await couple.ask(EraseMemory(), "anna") == {"removed": 5}
    assert [record.get("id") for record in await couple.export()] == [None, "bens", "bens-private", "his"]
    assert b"zircon" not in couple.on_disk()


@pytest.mark.parametrize("asked", [ExportMemory(), EraseMemory()])
async def test_speaker_can_neither_export_nor_erase(couple, asked):
    with pytest.raises(NotAllowedError):
        await couple.ask(asked, None)
