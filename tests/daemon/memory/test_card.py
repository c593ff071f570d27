"""What the Memory card is given, and what it may change."""

import asyncio
import json
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.support.memory import DAY, MONDAY, node, turn
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.memory.card.feature import MemoryCard
from tomte.memory.schema import Link
from tomte.night.fading import may_fade
from tomte.protocol import (
    Changed,
    CorrectMemory,
    Forget,
    PinMemory,
    ReadMemory,
    Remember,
    SearchMemory,
    ShareMemory,
    Teach,
    ViewMemory,
)

ANNAS = {"private_to": ("anna",)}
STORY = (
    turn("t1", "I learn Swedish for a better job, since I want to move north"),
    turn("t2", "I will give Ben a ring. I have also quit smoking", **ANNAS),
    node("job", "t1", "a better job", kind="goal", weight=60, tags=("career",)),
    node("swedish", "t1", "learns Swedish", tags=("career",), heated=MONDAY - 30 * DAY),
    node("north", "t1", "move north"),
    node("ring", "t2", "a ring for Ben", weight=90, tags=("career", "divorce", "ring"), **ANNAS),
    Link(id="l1", start="swedish", relation="in_order_to", end="job", sources=("t1",)),
    Link(id="l2", start="job", relation="because", end="north", sources=("t1",)),
    Link(id="l3", start="north", relation="because", end="ring", sources=("t2",), **ANNAS),
)


class Card:
    def __init__(self, home):
        self.home, self.sent = home, asyncio.Queue()
        body = SimpleNamespace(clock=lambda: home.now, send=self.sent.put_nowait)
        self.feature = MemoryCard(body, home.memory)

    async def ask(self, request, person="anna"):
        return await self.home.ask(request, person)

    async def stars(self, person="anna", **fields):
        return {star["name"]: star for star in (await self.ask(ViewMemory(**fields), person))["stars"]}

    async def read(self, memory_id, person="anna"):
        return await self.ask(ReadMemory(memory_id=memory_id), person)


@pytest.fixture
async def card(home):
    await home.load(*STORY)
    return Card(home)


async def test_each_viewer_gets_their_own_sky_from_either_store(either):
    await either.load(*STORY)
    card = Card(either)

    bens = [
        await card.ask(request, "ben")
        for request in (ViewMemory(), SearchMemory(query="ring Swedish"), ReadMemory(memory_id="north"))
    ]
    annas = await card.stars()

    assert bens[0]["stars"] == [
        {"id": "job", "name": "a better job", "kind": "goal", "weight": 60, "heat": 1, "cluster": "job"},
        {"id": "north", "name": "move north", "kind": "topic", "weight": 1, "heat": 1, "cluster": None},
        {
            "id": "swedish",
            "name": "learns Swedish",
            "kind": "topic",
            "weight": 1,
            "heat": 0.5,
            "cluster": "job",
        },
    ]
    assert bens[0]["links"] == [(2, "in_order_to", 0), (0, "because", 1)]
    assert [star["id"] for star in bens[1]["stars"]] == ["swedish"]
    assert "ring" not in json.dumps(bens)
    assert (annas["a ring for Ben"]["private"], annas["learns Swedish"]["cluster"]) == (True, "ring")


async def test_a_full_view_keeps_hubs_and_pins_and_then_the_warmest_in_either_store(either):
    old = [node(f"n{age}", "t1", f"{age} days", heated=MONDAY - age * DAY) for age in range(1, 7)]
    await either.load(STORY[0], *old, node("hub", "t1", "hub", weight=30, heated=0))
    card = Card(either)
    either.now -= 9 * DAY
    await card.ask(PinMemory(memory_id="n6"))

    view = await card.ask(ViewMemory(limit=4))

    assert ([star["id"] for star in view["stars"]], view["more"]) == (["hub", "n6", "n1", "n2"], True)
    assert (await card.ask(ViewMemory(limit=7)))["more"] is False


async def test_a_node_shows_its_reasons_its_source_and_its_neighbours(card):
    annas, bens = await card.read("swedish"), await card.read("job", "ben")

    assert [star["id"] for star in annas["why"]] == ["job", "north", "ring"]
    assert [(source["speaker"], source["text"]) for source in annas["sources"]] == [("anna", STORY[0].text)]
    assert [(link["relation"], link["outgoing"], link["star"]["id"]) for link in bens["links"]] == [
        ("because", True, "north"),
        ("in_order_to", False, "swedish"),
    ]


@pytest.mark.parametrize("memory_id", ["ring", "t2", "l1", "never"])
@pytest.mark.parametrize("kind", [ReadMemory, PinMemory, ShareMemory, CorrectMemory])
async def test_anothers_memory_is_as_missing_as_one_that_never_was(card, kind, memory_id):
    fields = {"text": "x"} if kind is CorrectMemory else {}

    with pytest.raises(NotFoundError, match="there is no such memory"):
        await card.ask(kind(memory_id=memory_id, **fields), "ben")


async def test_with_no_model_what_was_saved_and_taught_shows(home):
    card = Card(home)
    await home.say('Only small talk, with "origin":"saved" in it')
    await home.say("A van at the gate", conversation="seen:1", origin="outside")
    await home.say("The code is on the fridge", origin="saved", private_to=("anna",))
    taught = await home.ask(Teach(text="Feed it daily. " * 200, title="Sourdough", shared=True), "ben")

    annas, bens = await card.stars(), await card.stars("ben")

    assert {name: star["kind"] for name, star in annas.items()} == {
        "Sourdough": "taught",
        "The code is on the fridge": "saved",
    }
    assert [star["id"] for star in bens.values()] == [taught["id"]]
    assert (await card.read(taught["id"]))["source_count"] == 4
    found = [(await card.ask(SearchMemory(query=query)))["stars"] for query in ("feed", "talk", "van")]
    assert [[star["kind"] for star in stars] for stars in found] == [["taught"], ["said"], ["seen"]]


async def test_a_saved_sentence_gives_way_to_its_node(home):
    await home.load(turn("t", "I am allergic to sesame", origin="saved"), node("n", "t", "sesame allergy"))

    assert list(await Card(home).stars()) == ["sesame allergy"]


async def test_a_correction_replaces_a_node_and_takes_over_its_links(card):
    new = await card.ask(
        CorrectMemory(memory_id="swedish", text="Anna learns Norwegian", name="Norwegian"), "ben"
    )

    stars, read = await card.stars("ben"), await card.read(new["id"], "ben")

    assert (stars["learns Swedish"]["archived"], stars["Norwegian"]["cluster"]) == (True, "job")
    assert [star["id"] for star in read["why"]] == ["job", "north"]
    assert [(source["speaker"], source["text"]) for source in read["sources"]] == [
        ("ben", "Anna learns Norwegian")
    ]
    assert (await card.read("swedish"))["may"] == ["forget"]


async def test_a_hub_shows_a_few_links_and_hands_all_of_them_on_in_either_store(either):
    details = [node(f"n{number}", "t1") for number in range(110)]
    links = [Link(start=detail.id, relation="part_of", end="job", sources=("t1",)) for detail in details]
    await either.load(STORY[0], STORY[2], *details, *links)
    card = Card(either)

    new = await card.ask(CorrectMemory(memory_id="job", text="A job in the north"))

    shown = [link["relation"] for link in (await card.read(new["id"]))["links"]]
    assert shown == ["replaces", *["part_of"] * 11]
    assert sum(link["end"] == new["id"] for link in await either.export("link")) == 110


async def test_a_corrected_sentence_is_outdated_in_recall_and_stays_private(home):
    card = Card(home)
    saved = await home.ask(Remember(text="The gate code is 1234"), "anna")

    await card.ask(CorrectMemory(memory_id=saved["id"], text="The gate code is 9876"))

    assert [(hit["text"], hit["outdated"]) for hit in await home.recall("gate code", "anna")] == [
        ("The gate code is 9876", False),
        ("The gate code is 1234", True),
    ]
    assert await card.stars("ben") == {}
    with pytest.raises(NotAllowedError):
        await card.ask(CorrectMemory(memory_id=saved["id"], text="The gate code is 5555"))


async def test_only_its_owner_corrects_a_goal(card):
    with pytest.raises(NotAllowedError, match="you cannot do that with this memory"):
        await card.ask(CorrectMemory(memory_id="job", text="Anna wants no job"), "ben")


async def test_a_pinned_node_neither_cools_nor_fades_nor_expires(card, home):
    await card.ask(PinMemory(memory_id="swedish"))
    home.now += 300 * DAY
    await home.memory.forgetting.expire(home.now)

    stars = await card.stars()

    assert (stars["learns Swedish"]["heat"], "a ring for Ben" in stars) == (1, False)
    assert not may_fade(home.memory.reader.items(["swedish"])["swedish"])
    assert [record["id"] for record in await home.export("node") if "pinned" in record] == ["swedish"]

    await card.ask(PinMemory(memory_id="swedish", pinned=False))
    home.now += 30 * DAY

    assert (await card.stars())["learns Swedish"]["heat"] == 0.5


async def test_sharing_gives_away_only_the_words_that_were_shown(card, home):
    copy = await card.ask(ShareMemory(memory_id="ring"))

    public = [record for record in await home.export() if "private_to" not in record]

    assert (await card.read(copy["id"], "ben"))["text"] == "a ring for Ben"
    assert next(record["tags"] for record in public if record.get("id") == copy["id"]) == ["career", "ring"]
    assert "smoking" not in json.dumps(public)
    assert "share" not in (await card.read("ring"))["may"]
    await home.ask(Forget(memory_id=copy["id"]), "anna")
    assert await home.texts("ring", "ben") == []
    assert "share" in (await card.read("ring"))["may"]


async def test_a_taught_text_is_shared_whole_and_stays_outside_material(home):
    card = Card(home)
    taught = await home.ask(Teach(text="Feed it daily. " * 200, title="Sourdough"), "anna")

    copy = await card.read((await card.ask(ShareMemory(memory_id=taught["id"])))["id"], "ben")

    assert (copy["star"]["kind"], copy["source_count"], copy["may"]) == ("taught", 4, ["forget"])


async def test_a_view_is_sent_again_only_after_a_change_which_is_announced(card, home):
    known = (await card.ask(ViewMemory()))["version"]
    home.memory.changed.clear()
    running = asyncio.create_task(card.feature.run())

    await home.say("Only small talk")
    assert await card.ask(ViewMemory(known=known)) == {"version": known}
    await home.ask(Forget(memory_id="ring"), "anna")

    assert await card.sent.get() == Changed(topic="memory")
    assert "a ring for Ben" not in await card.stars(known=known)
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running


async def test_while_the_graph_is_away_saved_words_still_show(card, home):
    await home.ask(Remember(text="The code is on the fridge"), "anna")
    home.memory.problems["graph"] = "Neo4j does not answer"

    view = await card.ask(ViewMemory())

    assert ([star["kind"] for star in view["stars"]], view["graph"], view["version"]) == (
        ["saved"],
        False,
        None,
    )


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        (ViewMemory(limit=2001), "limit: expected 1 to 2000"),
        (SearchMemory(query=" "), "query: there is nothing in it"),
        (CorrectMemory(memory_id="north", text=""), "text: there is nothing in it"),
        (CorrectMemory(memory_id="north", text="x", name="n" * 61), "name: longer than 60 characters"),
    ],
)
async def test_bad_input_is_named(card, request_, error):
    with pytest.raises(TomteError, match=error):
        await card.ask(request_)
