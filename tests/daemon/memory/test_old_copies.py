"""Forgetting reaches the older copies of the database in the data folder."""

import pytest

from tests.support.databases import older_database, spoil
from tests.support.memory import remembering, turn
from tomte.protocol import EraseMemory, Forget
from tomte.storage.damage import damage_report, set_aside_if_damaged

WORDS = b"spare filters"


def holding(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and WORDS in path.read_bytes())
    return {path.relative_to(folder).parts[0] for path in files}


@pytest.fixture
async def upgraded(tmp_path):
    older_database(tmp_path)
    async with remembering(tmp_path):
        pass
    return tmp_path / "tomte.db"


async def filters(home):
    return [record["id"] for record in await home.export("turn") if WORDS.decode() in record["text"]]


async def test_damaged_copy_goes_and_what_was_lost_is_still_told(upgraded, tmp_path):
    spoil(upgraded, "history")
    set_aside_if_damaged(upgraded)
    async with remembering(tmp_path) as home:
        await home.memory.forgetting.expire(0)
        assert holding(tmp_path) == {"tomte.db", "damaged"}
        for turn_id in await filters(home):
            await home.memory._store.forget(turn_id, "anna")
        await home.memory._store.scrub()

    assert holding(tmp_path) == set()
    report = damage_report(upgraded)
    assert report.startswith("The database was damaged. Lost: the home's history. Restore a backup")
    assert report.in_language("ru").startswith("База данных была повреждена. Потеряно: история")


async def test_only_copy_of_a_lost_memory_is_kept(upgraded, tmp_path):
    spoil(upgraded, "texts")
    set_aside_if_damaged(upgraded)
    async with remembering(tmp_path) as home:
        await home.load(turn("new", "Said after the damage"))
        await home.ask(Forget(memory_id="new"), "anna")

    assert holding(tmp_path) == {"damaged"}
    assert "is kept in" in damage_report(upgraded)


async def test_backup_goes_at_the_next_start_if_forgetting_was_cut_short(upgraded, tmp_path):
    async with remembering(tmp_path) as home:
        await home.memory._store.forget((await filters(home))[0], "anna")
    assert "backups" in holding(tmp_path)

    async with remembering(tmp_path) as home:
        await home.memory._store.scrub()

    assert "backups" not in holding(tmp_path)


async def test_forgetting_spares_a_copy_that_is_made_later(home, tmp_path):
    await home.load(turn("t", "zircon"))
    await home.ask(EraseMemory(), "anna")
    (later := tmp_path / "backups/format-4.db").parent.mkdir()
    later.touch()

    await home.memory._store.scrub()

    assert later.exists()
