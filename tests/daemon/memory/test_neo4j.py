import asyncio
import re
import shutil
import signal

import pytest
from neo4j import GraphDatabase

from script.devkit.neo4j import PASSWORD, USER
from script.devkit.paths import ROOT
from script.devkit.processes import free_port
from tests.support.memory import kept, lines, node, remembering, turn
from tests.support.waiting import eventually
from tomte.memory.graph import sync
from tomte.memory.schema import Link
from tomte.protocol import Forget, Remember

LIFE = [
    turn("t1", "I learn Swedish for a better job"),
    turn("t2", "I hid a zircon", private_to=("anna",)),
    node("swedish", "t1", "Swedish", kind="goal", tags=("career",)),
    node("job", "t1", "a better job", kind="goal", tags=("career",), weight=60),
    node("german", "t1", "German", kind="goal", archived=True),
    node("scar", "t1", "German ↔ Swedish", kind="scar"),
    node("zircon", "t2", "zircon", private_to=("anna",)),
    *(
        Link(id=f"{start}-{end}", start=start, relation=relation, end=end, sources=("t1",))
        for start, relation, end in [
            ("swedish", "in_order_to", "job"),
            ("swedish", "replaces", "german"),
            ("scar", "ties", "german"),
        ]
    ),
]


def cypher(server, query):
    with GraphDatabase.driver(server.url, auth=(USER, PASSWORD)) as driver:
        return [record.values() for record in driver.execute_query(query).records]


def names(server):
    return [name for (name,) in cypher(server, "MATCH (n:Tomte) RETURN n.name ORDER BY n.name")]


@pytest.fixture
async def life(tmp_path, neo4j):
    async with remembering(tmp_path, neo4j) as home:
        await home.load(*LIFE)
        await home.memory.settle()
        yield home


async def test_queries_in_the_manual_find_something(life, neo4j):
    queries = re.findall(r"```cypher\n(.*?)```", (ROOT / "docs/command-line.md").read_text(), re.DOTALL)
    assert [bool(cypher(neo4j, query)) for query in queries] == [True] * 4


async def test_export_then_import_gives_the_same_memory_across_stores(home, tmp_path, neo4j):
    await home.load(*LIFE)
    await home.say("I take evening classes in Swedish.", time=home.now + 0.1234567)
    await home.learn(kept("Swedish"), after=301)
    exported = await home.export()
    async with remembering(tmp_path / "other", neo4j) as other:
        other.now, other.awake = home.now, False
        await other.memory.import_file(lines(*exported), "export")
        await other.memory.settle()
        assert await other.export() == exported
        assert (
            await other.recall("Swedish zircon", "anna") == await home.recall("Swedish zircon", "anna") != []
        )
        assert await other.memory.import_file(lines(*exported), "export") == {"added": 0, "known": 14}


async def test_switching_store_rebuilds_the_graph_each_way(tmp_path, neo4j):
    cypher(neo4j, "MERGE (:Goal {name: 'not Tomte'})")
    async with remembering(tmp_path) as home:
        await home.load(*LIFE)
        before = await home.recall("Swedish")
    async with remembering(tmp_path, neo4j) as home:
        await home.memory.settle()
        assert (await home.recall("Swedish"), "zircon" in names(neo4j)) == (before, True)
        assert home.database.connection.execute("SELECT count(*) FROM graph_nodes").fetchone() == (0,)
    async with remembering(tmp_path) as home:
        assert await home.recall("Swedish") == before
        await home.ask(Forget(memory_id="t2"), "anna")
    async with remembering(tmp_path, neo4j) as home:
        await home.memory.settle()
    assert names(neo4j) == ["German", "German ↔ Swedish", "Swedish", "a better job"]
    assert cypher(neo4j, "MATCH (n:Goal {name: 'not Tomte'}) DELETE n RETURN count(*)") == [[1]]


async def test_restored_backup_takes_neo4j_back_with_it(tmp_path, neo4j):
    async with remembering(tmp_path / "live", neo4j) as home:
        await home.load(turn("t", "x"), node("first", "t", "first"))
        await home.memory.settle()
    shutil.copytree(tmp_path / "live", tmp_path / "backup")
    for folder in ("live", "backup"):
        async with remembering(tmp_path / folder, neo4j) as home:
            await home.load(node(folder, "t", folder))
            await home.memory.settle()
    assert names(neo4j) == ["backup", "first"]


async def test_node_that_was_broken_by_hand_is_rebuilt(life, neo4j):
    before = await life.recall("Swedish")
    cypher(neo4j, "MATCH (n:Tomte {id: 'job'}) REMOVE n.summary")
    assert (await life.recall("Swedish"), "graph" in life.memory.problems) == (before, True)
    await life.memory.settle()
    assert (await life.recall("Swedish"), life.memory.problems) == (before, {})
    assert cypher(neo4j, "MATCH (n:Tomte {id: 'job'}) RETURN n.summary") == [["a better job"]]


async def test_outdated_fact_does_not_pass_for_true_while_neo4j_is_away(tmp_path):
    async with remembering(tmp_path, neo4j_url=f"bolt://127.0.0.1:{free_port()}") as home:
        await home.load(
            turn("old", "The gate code is 1234"),
            turn("new", "We changed the code to 9876"),
            node("1234", "old", archived=True),
            node("9876", "new"),
            Link(id="change", start="9876", relation="replaces", end="1234", sources=("new",)),
        )
        found = await home.recall("What is the gate code?")
        assert [(hit["id"], hit["outdated"]) for hit in found] == [("new", False), ("old", True)]

        await home.ask(Forget(memory_id="new"), None)
        assert "9876" not in str(await home.recall("What is the gate code?"))
        assert list(home.memory.problems) == ["graph"]


async def test_store_that_drops_a_change_fails_verification(home, monkeypatch):
    monkeypatch.setattr("tomte.memory.graph.sqlite._apply", lambda *_: None)
    await home.load(*LIFE)
    await home.memory.settle()
    assert home.memory.problems == {"graph": "the rebuilt graph differs from the record"}


async def test_wrong_password_is_named(tmp_path, neo4j):
    async with remembering(tmp_path, neo4j, neo4j_password="wrong") as home:
        await home.memory.settle()
        assert home.memory.problems == {"graph": "Neo4j refused the user or the password"}


async def test_frozen_neo4j_does_not_hold_up_an_answer(life, neo4j, monkeypatch):
    monkeypatch.setattr(sync, "READ_SECONDS", 0.2)
    neo4j.send(signal.SIGSTOP)
    try:
        assert await life.texts("Swedish") == ["I learn Swedish for a better job"]
        assert life.memory.problems == {"graph": "the graph store is too slow"}
    finally:
        neo4j.send(signal.SIGCONT)
    await life.memory.settle()
    assert life.memory.problems == {}


async def test_killing_neo4j_during_writes_loses_nothing(life, neo4j, monkeypatch):
    monkeypatch.setattr(sync, "RETRY_SECONDS", 0.2)
    running = asyncio.create_task(life.memory.run())
    for batch in range(6):
        await life.load(turn(f"b{batch}", "bulk"), *(node(f"n{batch}-{n}", f"b{batch}") for n in range(300)))
        if batch == 2:
            await eventually(lambda: asyncio.to_thread(lambda: len(names(neo4j)) > 5))
            neo4j.kill()
    try:
        await eventually(lambda: "graph" in life.memory.problems)
        await life.ask(Remember(text="Swedish class is on Fridays"), None)
        await life.ask(Forget(memory_id="t2"), "anna")
        assert set(await life.texts("Swedish")) == {"Swedish class is on Fridays", LIFE[0].text}
    finally:
        neo4j.start()
    await eventually(lambda: not life.memory.problems, 120)
    # The note that was saved meanwhile has its fact and its hub.
    assert (len(names(neo4j)), "zircon" in names(neo4j)) == (4 + 2 + 6 * 300, False)
    assert ["a better job"] in [fact["why"] for fact in (await life.recall("better job"))[0]["facts"]]
    running.cancel()
    await asyncio.wait([running])
