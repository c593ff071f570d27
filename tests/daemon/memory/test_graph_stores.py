"""One contract, for both stores."""

from contextlib import closing
from dataclasses import replace

import pytest

from script.devkit.neo4j import PASSWORD, USER
from tests.support.memory import MONDAY, node
from tomte.memory.graph.neo4j import Neo4jGraph
from tomte.memory.graph.sqlite import SqliteGraph
from tomte.memory.schema import Link, Turn
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import Mark
from tomte.storage.database import Database

JOB = node("job", "t1", "a better job", kind="goal", weight=60, tags=("career", "работа"))
SWEDISH = node("swedish", "t1", "'}) DETACH DELETE n; -- $viewer `ё` 🙂", until=MONDAY + 0.25, confidence=0.3)
RING = node("ring", "t2", "a ring", weight=90, private_to=("anna", "cleo"), context=("t1",))
WHY = Link(id="l1", start="swedish", relation="in_order_to", end="job", sources=("t1",))
SECRET = Link(id="l2", start="job", relation="because", end="ring", sources=("t2",), private_to=("anna",))


@pytest.fixture
async def record(tmp_path):
    with closing(Database(tmp_path / "tomte.db")) as database:
        record = MemoryStore(database)
        turns = [Turn(id=id_, conversation="c", speaker="", time=MONDAY, text="") for id_ in ("t1", "t2")]
        await record.add([*turns, JOB, SWEDISH, RING, WHY, SECRET])
        record.database = database
        yield record
        record.close()


@pytest.fixture
async def graph(record, store):
    graph = Neo4jGraph(store.url, USER, PASSWORD) if store else SqliteGraph(record.database)
    await graph.clear()
    await graph.apply(record.changes(0, 100))
    yield graph
    await graph.close()


async def test_what_goes_in_comes_out(graph):
    assert await graph.dump("", 10) == ([JOB, RING, SWEDISH], [WHY, SECRET])
    assert await graph.dump("job", 1) == ([RING], [])


@pytest.mark.parametrize(
    ("viewer", "nodes", "links", "hubs"),
    [
        ("anna", [JOB, RING, SWEDISH], [WHY, SECRET], [RING, JOB]),
        ("cleo", [JOB, RING, SWEDISH], [WHY], [RING, JOB]),
        ("ann", [JOB, SWEDISH], [WHY], [JOB]),
        (None, [JOB, SWEDISH], [WHY], [JOB]),
    ],
)
async def test_each_read_gives_what_the_viewer_may_see(graph, viewer, nodes, links, hubs):
    assert await graph.nodes(viewer, ["swedish", "ring", "job", "unknown"]) == nodes
    assert await graph.citing(viewer, ["t1", "t2"]) == nodes
    assert await graph.links(viewer, ["job", "swedish"]) == links
    assert (await graph.hubs(viewer, 5), await graph.hubs(viewer, 1)) == (hubs, hubs[:1])


async def test_changed_node_keeps_its_links_and_old_changes_do_nothing(graph, record):
    archived = replace(JOB, archived=True, sources=("t2",))
    await record.commit([archived], [])
    await graph.apply(record.changes(0, 100))
    await graph.apply(record.changes(0, 2))
    assert await graph.dump("", 10) == ([archived, RING, SWEDISH], [WHY, SECRET])
    assert (await graph.hubs(None, 5), await graph.citing(None, ["t1"])) == ([], [SWEDISH])
    assert await graph.mark() == record.changes(5, 1)[0].mark


async def test_forgotten_node_takes_its_links(graph, record):
    await record.forget("t2", None)
    await graph.apply(record.changes(5, 100))
    assert await graph.dump("", 10) == ([JOB, SWEDISH], [WHY])


async def test_cleared_store_is_empty(graph):
    await graph.clear()
    assert (await graph.dump("", 10), await graph.mark()) == (([], []), Mark())
