import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from script.devkit.image.supervisor import is_backed_up
from tomte.appliance import backup
from tomte.appliance.disk_monitor import DiskMonitor
from tomte.appliance.prepare import prepare
from tomte.errors import StorageError


@pytest.fixture
def sql(plan, layout):
    prepare(plan())
    with closing(
        sqlite3.connect(layout.folder.database, isolation_level=None, check_same_thread=False)
    ) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; CREATE TABLE moves (amount)")
        yield sql


def moves(layout):
    with closing(sqlite3.connect(layout.folder.database)) as sql:
        return sql.execute("SELECT count(*), total(amount) FROM moves").fetchone()


def copy_as_the_supervisor(layout, target):
    def left_out(folder, names):
        return [name for name in names if not is_backed_up(layout.root / folder / name)]

    return shutil.copytree(layout.root / "data", target, ignore=left_out)


def restore(copy, plan):
    shutil.rmtree(data := plan.layout.root / "data")
    copy.rename(data)
    prepare(plan)


def test_a_backup_during_writes_holds_whole_transactions_up_to_its_moment(plan, layout, sql, tmp_path):
    done = threading.Event()

    def write():
        while not done.is_set():
            sql.executescript("BEGIN; INSERT INTO moves VALUES (1); INSERT INTO moves VALUES (-1); COMMIT")

    (writer := threading.Thread(target=write)).start()
    try:
        while (least := moves(layout)[0]) < 100:
            pass
        backup.take_snapshot(layout)
        most = moves(layout)[0]
        while moves(layout)[0] < most + 5000:
            pass
        copy = copy_as_the_supervisor(layout, tmp_path / "copy")
    finally:
        done.set()
        writer.join()
    sql.close()

    restore(copy, plan())

    count, total = moves(layout)
    assert (least <= count <= most, total, layout.snapshot.exists()) == (True, 0, False)


def test_a_snapshot_that_a_power_cut_left_behind_takes_nothing_back(plan, layout, sql):
    backup.take_snapshot(layout)
    sql.execute("INSERT INTO moves VALUES (7)")

    prepare(plan())

    assert (moves(layout), layout.snapshot.exists()) == ((1, 7), False)


def test_what_a_power_cut_left_in_the_journal_is_in_a_backup_of_the_stopped_add_on(
    plan, layout, sql, tmp_path
):
    sql.execute("INSERT INTO moves VALUES (7)")

    copy = copy_as_the_supervisor(layout, tmp_path / "copy")
    sql.close()
    restore(copy, plan())

    assert moves(layout) == (1, 7)


@pytest.mark.parametrize("in_use", [True, False])
def test_a_snapshot_writes_neither_the_database_nor_its_journal(layout, sql, in_use):
    """The last connection to close would checkpoint, and the daemon may be starting just then."""
    sql.execute("INSERT INTO moves VALUES (7)")
    files = [layout.folder.database, layout.folder.path / "tomte.db-wal"]
    before = [file.read_bytes() for file in files]
    if not in_use:
        sql.close()
        for file, content in zip(files, before, strict=True):
            file.write_bytes(content)

    backup.take_snapshot(layout)

    assert [file.read_bytes() for file in files] == before
    with closing(sqlite3.connect(layout.snapshot)) as copy:
        assert copy.execute("SELECT amount FROM moves").fetchall() == [(7,)]


async def test_the_snapshot_of_an_interrupted_backup_goes_after_some_hours(layout, sql):
    backup.take_snapshot(layout)
    taken, kept = layout.snapshot.stat().st_mtime, []

    for hours in (1, 7):
        body = SimpleNamespace(sure_time=lambda hours=hours: taken + hours * 3600, report=lambda *_: None)
        await DiskMonitor(body, layout, []).each_minute()
        kept.append(layout.snapshot.exists())

    assert kept == [True, False]


def test_a_snapshot_that_fails_fails_the_backup_and_leaves_nothing(plan, layout):
    prepare(plan())
    layout.folder.database.write_text("no database " * 100)

    with pytest.raises(StorageError, match="cannot make the backup's copy"):
        backup.take_snapshot(layout)

    assert list(layout.folder.path.glob("snapshot*")) == []
