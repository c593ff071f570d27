import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.dreamer import StandIn, journal
from tests.support.memory import lines
from tests.support.nights import KEY, ROSES, sleepers
from tomte.errors import NotAllowedError, NotFoundError
from tomte.memory.store.reader import MemoryReader
from tomte.night import fading
from tomte.protocol import EraseMemory, Forget, Recall, Teach, UndoNight
from tomte.storage.database import Database, migrations


async def a_night_after(home, days):
    home.clock.now += days * 86400
    await home.wait(hours=13)


async def test_cold_light_matter_fades_with_no_model_and_a_search_brings_it_back(tmp_path):
    async with sleepers(tmp_path, None) as home:
        await home.know("key", KEY)
        await home.know("roses", ROSES, weight=40)
        await home.know("allergy", "I am allergic to hazelnuts", origin="saved")
        await a_night_after(home, 365)
        assert await home.nodes("faded") == {"key": True, "roses": False, "allergy": False}
        (found,) = (await home.ask(Recall(query="flowerpot")))["memories"]
        assert (found["text"], found["outdated"], found["facts"][0]["faded"]) == (KEY, False, True)
        assert (await home.nodes("faded"))["key"] is False


async def test_event_fades_after_a_month_and_another_fact_after_three(home):
    await home.know("soap", "I bought soap", kind="event")
    await home.know("key", KEY)
    await home.wait(hours=13)
    await a_night_after(home, 31)
    assert await home.nodes("faded") == {"soap": True, "key": False}
    await a_night_after(home, 70)
    assert await home.nodes("faded") == {"soap": True, "key": True}


async def test_working_set_is_bounded_and_undo_restores_it(tmp_path, monkeypatch):
    monkeypatch.setattr(fading, "WORKING_NODES", 2)
    async with sleepers(tmp_path, None) as home:
        for weight in (30, 3, 60, 9):
            await home.know(f"weighs-{weight}", f"Fact {weight}", weight=weight)
        await home.wait(hours=13)
        assert {id_ for id_, faded in (await home.nodes("faded")).items() if faded} == {
            "weighs-3",
            "weighs-9",
        }
        await home.ask(UndoNight(admin=True))
        assert set((await home.nodes("faded")).values()) == {False}


async def test_retention_deletes_old_talk_but_not_what_was_saved(home):
    await home.configure(retention_days=30)
    await home.say(ROSES)
    await home.say("Remember that I am allergic to hazelnuts")
    await home.wait(hours=13)
    await a_night_after(home, 31)
    assert (b"roses" in home.on_disk(), b"hazelnuts" in home.on_disk()) == (False, True)


async def test_teach_dream_forget_restart_dream_leaves_no_byte_and_undo_brings_none_back(tmp_path):
    async with sleepers(tmp_path, StandIn()) as home:
        taught = await home.ask(
            Teach(text="In pottery, the zirconium glaze is kept in Quillhaven.", shared=True)
        )
        await home.dream()
        await home.say("Where is the zirconium glaze kept?", "Thank you.", KEY)
        await home.dream()
        kinds = {note["kind"] for note in await home.export("note") if "Quillhaven" in str(note)}
        assert kinds >= {"core", "journal", "interest", "decision", "seed"}
        await home.ask(Forget(memory_id=taught["id"]))
    async with sleepers(tmp_path, StandIn(), "2027-01-11 13:00") as home:
        await home.ask(UndoNight(admin=True))
        await home.say(ROSES)
        await home.dream()
        assert b"uillhaven" not in home.on_disk()
        assert KEY in (await home.nodes("summary")).values()


async def test_dream_goes_with_an_older_fact_that_it_was_made_of(home):
    await home.know("secret", "We keep the gold in Quillhaven")
    await home.dream()
    await home.know("torch", "The torch is in the attic")
    home.model.script["journal"] = {"dream": "I dreamt of the attic. It led to Quillhaven."}
    assert "Quillhaven" in (await home.dream())["journal"]
    await home.ask(Forget(memory_id="secret"))
    assert b"uillhaven" not in home.on_disk()


async def test_what_is_forgotten_while_the_model_dreams_of_it_is_not_written(home):
    async def meanwhile(material):
        del home.model.script["journal"]
        await home.ask(Forget(memory_id="key"))
        return journal(material)

    await home.know("key", KEY)
    await home.know("roses", ROSES)
    home.model.script["journal"] = meanwhile
    assert "roses" in (await home.dream())["journal"]
    assert b"flowerpot" not in home.on_disk()


async def test_erasing_takes_a_persons_nights(home):
    await home.say(ROSES, person=home.clara)
    await home.dream()
    await home.ask(EraseMemory(), home.clara)
    assert b"roses" not in home.on_disk()


async def test_export_carries_the_nights_and_their_sources(home, tmp_path):
    await home.know("roses", ROSES)
    await home.dream()
    async with sleepers(tmp_path / "other", None) as other:
        await other.memory.import_file(lines(*await home.export("turn", "node", "link", "note")), "export")
        assert await other.standing() == await home.standing()
        await other.ask(Forget(memory_id="roses"))
        assert await other.export("note") == []


async def test_only_an_admin_undoes_only_the_latest_night_and_its_question_goes(home):
    await home.know("key", KEY, weight=12)
    await home.dream()
    await home.know("roses", ROSES)
    await home.dream()
    with pytest.raises(NotAllowedError):
        await home.ask(UndoNight(), home.clara)
    assert await home.daemon.act(lambda m: len(m.mind.desires)) == 1
    await home.ask(UndoNight(admin=True))
    assert (await home.notes("core"), await home.daemon.act(lambda m: m.mind.desires)) == ([KEY], {})
    with pytest.raises(NotFoundError):
        await home.ask(UndoNight(admin=True))


async def test_facts_from_before_there_were_nights_join_the_working_set(tmp_path):
    async with sleepers(tmp_path, None) as home:
        await home.know("key", KEY)
        await home.know("old", "The spare key is under the mat", archived=True)
    with closing(sqlite3.connect(tmp_path / "tomte.db")) as older:
        later = re.findall(r"CREATE TABLE (\w+)", "".join(migrations()[2:]))
        older.executescript("".join(f"DROP TABLE {table};" for table in later) + "PRAGMA user_version = 2")
    with closing(Database(tmp_path / "tomte.db")) as database:
        assert [fact.id for _, fact in MemoryReader(database).working(None, None, 10)] == ["key"]
