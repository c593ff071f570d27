"""Database files to migrate, to look into and to damage."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tomte.storage.database import migrations

RELEASED = Path(__file__).parents[1] / "fixtures/format-4/tomte.db.gz"


def older_database(folder):
    """A tomte.db that has had the first three migrations, with the released fixture's rows in its tables."""
    path = folder / "tomte.db"
    with TemporaryDirectory() as scratch, closing(sqlite3.connect(path, isolation_level=None)) as sql:
        (released := Path(scratch, "tomte.db")).write_bytes(gzip.decompress(RELEASED.read_bytes()))
        sql.executescript(
            ";".join(["PRAGMA synchronous = OFF", *migrations()[:3], "PRAGMA user_version = 3"])
        )
        sql.execute("ATTACH ? AS released", (str(released),))
        for (table,) in sql.execute("SELECT name FROM main.sqlite_schema WHERE type = 'table'").fetchall():
            sql.execute(f"INSERT INTO main.{table} SELECT * FROM released.{table}")
        sql.execute("PRAGMA main.journal_mode = WAL")
    return path


def ask(path, query):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute(query).fetchone()[0]


def spoil(path, name):
    """Overwrite the first page of a table or an index."""
    page = ask(path, f"SELECT rootpage FROM sqlite_schema WHERE name = '{name}'")
    size = ask(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
