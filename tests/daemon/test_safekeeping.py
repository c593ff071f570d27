import os
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support.databases import ask, older_database, spoil
from tests.support.house import ANNA
from tests.support.household import household
from tests.support.wire import connected, serving, tomte
from tomte.core.maintenance import DataMaintenance
from tomte.errors import StorageError
from tomte.memory.store.store import MemoryStore
from tomte.protocol import Forget, Recall, Remember, Status
from tomte.storage import database
from tomte.storage.damage import damage_report, set_aside_if_damaged
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database


@pytest.fixture
def old(tmp_path):
    return older_database(tmp_path)


@pytest.fixture
def killed(old):
    """As a killed daemon leaves it: the newest row is only in the journal."""
    with closing(Database(old)) as live:
        live.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        live.connection.execute("INSERT INTO history VALUES (1, 'light.newest', 'on', 'device')")
        shutil.copytree(old.parent, old.parent / "killed", ignore=shutil.ignore_patterns("killed"))
    DataFolder(old.parent / "killed").keep_instance("it has run here")
    return old.parent / "killed/tomte.db"


NEWEST = "SELECT count(*) FROM history WHERE entity_id = 'light.newest'"
ITEMS = "SELECT count(*) FROM items"


def start(path):
    """What `tomte serve` does first. Returns what it reports as lost."""
    set_aside_if_damaged(path)
    Database(path).close()
    return (report := damage_report(path)) and report.partition("Lost: ")[2].partition(". Restore")[0]


def contents(folder):
    """The journal's index is left out, since any reader rebuilds it."""
    return {path.name: path.read_bytes() for path in folder.glob("tomte.db*") if "shm" not in path.name}


@contextmanager
def room_for(size):
    """No file can grow beyond this, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class Killed(BaseException):
    pass


@contextmanager
def killed_at_rename(number):
    rename, renames = os.rename, count()

    def rename_or_die(*paths):
        if next(renames) == number:
            raise Killed
        rename(*paths)

    with patch.object(os, "rename", rename_or_die), pytest.raises(Killed):
        yield


def test_migration_first_copies_the_old_format(old):
    items = ask(old, "SELECT count(*) FROM items")
    Database(old).close()
    backup = old.parent / "backups/format-3.db"
    assert (ask(backup, "PRAGMA user_version"), ask(backup, "SELECT count(*) FROM items")) == (3, items)
    assert ask(old, "PRAGMA user_version") > 3


def test_nothing_is_migrated_without_a_backup(old):
    (old.parent / "backups").write_text("a file is in the way")
    with pytest.raises(StorageError, match="so it was not upgraded"):
        Database(old)
    assert ask(old, "PRAGMA user_version") == 3


def test_backup_that_fills_the_disk_is_removed_and_the_next_start_upgrades(old):
    before = old.read_bytes()
    with room_for(50_000), pytest.raises(StorageError, match="so it was not upgraded"):
        Database(old)
    assert (old.read_bytes() == before, list(old.parent.glob("backups/*"))) == (True, [])
    assert (start(old), ask(old.parent / "backups/format-3.db", ITEMS)) == (None, ask(old, ITEMS))


async def test_journal_that_finds_no_room_is_a_clear_error(old):
    with closing(Database(old)) as live, closing(MemoryStore(live)) as record:
        with room_for(old.stat().st_size), pytest.raises(StorageError, match="cannot empty"):
            await record.scrub()
        await record.scrub()


def test_migration_that_fails_leaves_the_old_format(old, monkeypatch):
    scripts = [*database.migrations()[:3], "CREATE TABLE half (a); CREATE TABLE state (a)"]
    monkeypatch.setattr(database, "migrations", lambda: scripts)
    with pytest.raises(StorageError, match="already exists"):
        Database(old)
    assert ask(old, "SELECT count(*) FROM sqlite_schema WHERE name = 'half'") == 0


async def test_backup_expires_after_two_weeks(old):
    async with household(old.parent, "2027-01-11 13:00", models=(), resume=True, without=()) as home:
        backup = old.parent / "backups/format-3.db"
        os.utime(backup, (made := home.clock.now - 14 * 86400 + 90, made))
        await home.wait(minutes=1)
        assert backup.exists()
        await home.wait(minutes=1)
        assert not backup.exists()


async def test_backup_goes_when_someone_asks_to_forget(old):
    async with household(old.parent, "2027-01-11 13:00", models=(), resume=True, without=()) as home:
        found = await home.ask(Recall(user_id=ANNA.user_id, query="spare filters"))
        await home.ask(Forget(user_id=ANNA.user_id, memory_id=found["memories"][0]["id"]))
    assert list((old.parent / "backups").iterdir()) == []


async def test_backup_that_cannot_be_deleted_is_reported_and_forgetting_goes_on(old):
    async with household(old.parent, "2027-01-11 13:00", models=(), resume=True, without=()) as home:
        (stubborn := old.parent / "backups/format-2.db").mkdir()
        found = await home.ask(Recall(user_id=ANNA.user_id, query="spare filters"))
        await home.ask(Forget(user_id=ANNA.user_id, memory_id=found["memories"][0]["id"]))
        assert "cannot use" in home.daemon.publisher._problems["backups"]
        stubborn.rmdir()
        await home.wait(minutes=1)
        assert (home.daemon.publisher._problems, list(stubborn.parent.iterdir())) == ({}, [])


async def test_journal_is_emptied_within_the_hour(old):
    async with household(old.parent, "2027-01-11 13:00", models=(), resume=True, without=()) as home:
        await home.ask(Remember(text="The key is under the flowerpot"))
        assert b"under the flowerpot" not in old.read_bytes()
        await home.wait(minutes=61)
        assert b"under the flowerpot" in old.read_bytes()


@pytest.mark.parametrize(
    ("spoiled", "lost", "remembers"),
    [
        ("items_by_type", "nothing", True),
        ("history", "the home's history", True),
        ("outbox", "the messages on their way", True),
        ("sight_pictures", "the pictures", True),
        ("vectors", "the embeddings", True),
        ("texts", "memory", False),
    ],
)
def test_damaged_file_is_kept_and_what_is_whole_goes_on(old, spoiled, lost, remembers):
    items = ask(old, "SELECT count(*) FROM items")
    Database(old).close()
    spoil(old, spoiled)
    damaged = old.read_bytes()
    assert start(old) == lost
    assert [kept.read_bytes() == damaged for kept in old.parent.glob("damaged/*/tomte.db")] == [True]
    assert lost not in damage_report(old).in_language("ru")
    assert ask(old, "PRAGMA integrity_check") == "ok"
    assert ask(old, "SELECT count(*) FROM items") == (items if remembers else 0)


def test_file_that_has_lost_its_end_keeps_its_other_parts(old):
    Database(old).close()
    with closing(sqlite3.connect(old)) as sql, sql:
        sql.execute("INSERT INTO sight_pictures VALUES ('last', 'camera.porch', 0, 0, zeroblob(500000))")
    items = ask(old, ITEMS)
    os.truncate(old, old.stat().st_size - 10_000)
    assert (start(old), ask(old, ITEMS)) == ("the pictures", items)


def test_garbled_mind_in_a_sound_file_is_damage_too(old):
    with closing(sqlite3.connect(old)) as sql, sql:
        sql.execute("UPDATE state SET value = substr(value, 1, 50) || zeroblob(512) WHERE name = 'mind'")
    assert start(old) == "the mind and the settings"


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: os.truncate(path, 0)], ids=["missing", "emptied"])
def test_vanished_database_is_reported_and_its_journal_and_backup_are_kept(killed, harm):
    harm(killed)
    left = contents(killed.parent)
    with pytest.raises(StorageError, match="missing or damaged"):
        Database(killed)
    assert start(killed) == "everything"
    (aside,) = killed.parent.glob("damaged/*")
    assert (contents(aside) == left, (aside / "backups/format-3.db").exists()) == (True, True)


def test_journal_of_a_killed_daemon_is_no_damage(killed):
    assert (start(killed), ask(killed, NEWEST)) == (None, 1)


def test_missing_journal_is_reported(killed):
    killed.with_name("tomte.db-wal").unlink()
    assert (start(killed), ask(killed, NEWEST), ask(killed, ITEMS) > 0) == ("the latest changes", 0, True)


def test_journal_left_beside_a_restored_backup_is_not_applied_to_it(killed):
    items = ask(backup := killed.parent / "backups/format-3.db", ITEMS)
    backup.replace(killed)
    assert (start(killed), ask(killed, NEWEST), ask(killed, ITEMS)) == ("the latest changes", 0, items)


def spoil_in_place(path):
    """Without opening it, which would take in the journal."""
    spoil(copy := Path(shutil.copy(path, path.with_name("copy"))), "decisions")
    copy.replace(path)


@pytest.mark.parametrize("renames", range(6))
def test_rescue_that_is_killed_at_any_step_is_finished_by_the_next_start(killed, renames):
    spoil_in_place(killed)
    damaged = contents(killed.parent)
    with killed_at_rename(renames):
        set_aside_if_damaged(killed)
    assert (start(killed), ask(killed, NEWEST)) == ("the record of decisions", 1)
    assert [contents(aside) == damaged for aside in killed.parent.glob("damaged/*")] == [True]


def test_rescue_with_no_room_changes_nothing_and_leaves_nothing(killed):
    spoil_in_place(killed)
    names, damaged = set(killed.parent.iterdir()), contents(killed.parent)
    with room_for(50_000), pytest.raises(StorageError, match="cannot be set aside"):
        set_aside_if_damaged(killed)
    assert (set(killed.parent.iterdir()), contents(killed.parent) == damaged) == (names, True)


@pytest.mark.parametrize("garbled", [b"\0" * 44, b"\xff" * 44], ids=["zeros", "ones"])
def test_garbled_token_is_made_anew(tmp_path, garbled):
    (tmp_path / "token").write_bytes(garbled)
    assert DataFolder(tmp_path).token().isprintable()


def test_whole_file_is_left_alone(old):
    before = old.read_bytes()
    set_aside_if_damaged(old)
    assert (old.read_bytes() == before, damage_report(old)) == (True, None)


def test_command_refuses_a_damaged_file_and_leaves_it(tmp_path):
    (tmp_path / "tomte.db").write_bytes(b"not a database" * 100)
    refused = tomte("memory", "export", "--data", tmp_path)
    assert (refused.returncode, "not a database" in refused.stderr) == (2, True)
    assert (tmp_path / "tomte.db").read_bytes() == b"not a database" * 100


@pytest.mark.server
@pytest.mark.parametrize("remains", [b"", b"noise" * 1000], ids=["emptied", "overwritten"])
async def test_daemon_starts_as_the_same_tomte_and_reports_the_damage(tmp_path, remains):
    with serving(tmp_path) as process:
        async with connected(tmp_path) as client:
            await client.ask(Remember(text="The key is under the pot"))
            instance = client.hello.instance
        process.terminate()
        process.wait()
    (tmp_path / "tomte.db").write_bytes(remains)
    with serving(tmp_path):
        async with connected(tmp_path) as client:
            await client.be_the_home()
            status = await client.next(Status)
    assert client.hello.instance == instance
    assert "Lost: everything." in status.problems["damaged"]


async def test_journal_does_not_shrink_while_the_supervisor_copies_it(tmp_path):
    journal, snapshot = tmp_path / "tomte.db-wal", tmp_path / "snapshot.db"
    async with household(tmp_path, models=()) as home:
        home.daemon.add(maintenance := DataMaintenance(home.daemon.context, home.database))
        snapshot.touch()
        home.clock.now += 7200
        await maintenance.each_minute()
        assert journal.stat().st_size > 0
        snapshot.unlink()
        await maintenance.each_minute()
        assert journal.stat().st_size == 0
