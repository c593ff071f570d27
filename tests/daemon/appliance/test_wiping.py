"""Forgotten words leave Neo4j's files. These tests stand in for s6; script/test-image has the real one."""

from contextlib import asynccontextmanager

import pytest
from neo4j import GraphDatabase

from script.devkit.house import in_background
from script.devkit.neo4j import PASSWORD, USER
from script.devkit.processes import free_port
from tests.support.memory import node, remembering, turn
from tests.support.waiting import eventually
from tomte.appliance import wiping
from tomte.appliance.layout import Layout
from tomte.appliance.prepare import prepare, wipe_neo4j_if_asked
from tomte.appliance.wiping import Neo4jWiper
from tomte.protocol import Forget, Remember

LIFE = [
    turn("kept", "I learn Swedish"),
    turn("secret", "I hid a zircon"),
    node("swedish", "kept", "Anna learns Swedish, in the evenings."),
    node("stone", "secret", "Anna hid a zircon behind the boiler, in a tin: tell nobody of it!"),
]
PATIENCE_S = 240


@pytest.fixture(autouse=True)
def hours_fly(monkeypatch):
    monkeypatch.setattr(wiping, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(wiping, "POLL_SECONDS", 0.01)
    monkeypatch.setattr("tomte.memory.graph.sync.READ_SECONDS", PATIENCE_S)


@asynccontextmanager
async def wiper(home, plan):
    """Yields the restarts that it has asked for."""
    restarts = []
    async with in_background(Neo4jWiper(home.memory, plan, lambda: restarts.append(1)).run()):
        yield restarts


async def looked_again(home, monkeypatch):
    """Return once the wiper has finished its work, and has twice found no more."""
    looks, look = [], home.memory.reader.last_removal
    monkeypatch.setattr(home.memory.reader, "last_removal", lambda: looks.append(1) or look())
    await eventually(lambda: len(looks) > 2, PATIENCE_S)


def holding(folder, word):
    return [file.name for file in folder.rglob("*") if file.is_file() and word in file.read_bytes()]


async def test_forgotten_words_leave_every_file_and_memory_answers_meanwhile(
    plan, neo4j, tmp_path, monkeypatch
):
    prepare(plan := plan())
    monkeypatch.setattr(Layout, "neo4j", neo4j.home)
    async with remembering(tmp_path / "tomte", neo4j) as home:
        await home.load(*LIFE)
        await home.memory.settle()
        before = await home.recall("Swedish")
        await home.ask(Forget(memory_id="secret"), None)
    assert holding(neo4j.home, b"zircon") != []

    # Another run, with a clock that has gone back by years.
    async with remembering(tmp_path / "tomte", neo4j) as home:
        home.now, home.awake = 0, False
        await home.memory.settle()  # so that the driver knows the database that is about to go
        async with in_background(home.memory.run()), wiper(home, plan) as restarts:
            await eventually(lambda: restarts, PATIENCE_S)
            neo4j.kill()
            try:
                wipe_neo4j_if_asked(plan.layout)
                await home.ask(Remember(text="The key is blue"), None)
                await home.load(node("late", "kept", "Learned while Neo4j was down"))
                assert await home.texts("key") == ["The key is blue"]
                assert before[0]["facts"][0] in (await home.recall("Swedish"))[0]["facts"]
                assert home.memory.problems == {}
            finally:
                neo4j.set_up()
                neo4j.start()
            await looked_again(home, monkeypatch)
            assert (restarts, home.memory.problems) == ([1], {})

    with GraphDatabase.driver(neo4j.url, auth=(USER, PASSWORD)) as driver:
        ids = driver.execute_query("MATCH (n:Tomte) RETURN n.id, n.summary").records
    assert {id_ for id_, _ in ids} & {"late", "swedish", "stone"} == {"late", "swedish"}
    assert "The key is blue" in [summary for _, summary in ids]
    assert (holding(neo4j.home, b"zircon"), holding(neo4j.home, b"Swedish") != []) == ([], True)


async def test_each_forgetting_is_followed_by_a_wipe_also_across_a_kill(plan, tmp_path, monkeypatch):
    prepare(plan := plan())
    store = plan.layout.neo4j / "store"
    store.touch()
    async with remembering(tmp_path / "tomte") as home:
        await home.load(*LIFE)
        async with wiper(home, plan) as restarts:
            await looked_again(home, monkeypatch)
            wipe_neo4j_if_asked(plan.layout)
            assert (restarts, store.exists()) == ([], True)

            await home.ask(Forget(memory_id="secret"), None)
            await eventually(lambda: restarts)
        async with wiper(home, plan) as restarts:  # the first one died before Neo4j did
            await eventually(lambda: restarts)
            await home.ask(Forget(memory_id="kept"), None)
            wipe_neo4j_if_asked(plan.layout)
            assert not store.exists()

            await eventually(lambda: len(restarts) == 2)
            wipe_neo4j_if_asked(plan.layout)
            await looked_again(home, monkeypatch)
            assert len(restarts) == 2


async def test_neo4j_that_does_not_start_again_is_reported_and_tried_again(
    plan, tmp_path, monkeypatch, caplog
):
    prepare(plan := plan())
    monkeypatch.setattr(wiping, "MAX_WIPE_SECONDS", 0.05)
    async with remembering(tmp_path / "tomte", neo4j_url=f"bolt://127.0.0.1:{free_port()}") as home:
        await home.load(*LIFE)
        await home.ask(Forget(memory_id="secret"), None)
        async with wiper(home, plan) as restarts:
            await eventually(lambda: len(restarts) > 1)
        assert await home.texts("Swedish") == ["I learn Swedish"]
        assert list(home.memory.problems) == ["graph"]
    assert "its files still hold what was forgotten" in caplog.text


@pytest.mark.parametrize("options", [{"neo4j_url": "bolt://elsewhere:7687"}, {"store": "sqlite"}])
async def test_no_other_store_is_wiped(plan, tmp_path, options):
    prepare(plan := plan(**options))
    async with remembering(tmp_path / "tomte") as home:
        await home.load(*LIFE)
        await home.ask(Forget(memory_id="secret"), None)
        await Neo4jWiper(home.memory, plan, pytest.fail).run()
    assert not plan.layout.neo4j_to_wipe.exists()
