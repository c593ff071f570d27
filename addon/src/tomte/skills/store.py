"""Skills' approvals, secrets and data, in tomte.db."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from sqlite3 import Connection
from typing import Any, TypeVar

from tomte.errors import NotFoundError
from tomte.memory import MemoryTransaction, SkillData
from tomte.storage.database import Database
from tomte.storage.database_files import empty_journal

T = TypeVar("T")


class SkillStore:
    """Approvals, secrets and data. Data is JSON by key; a `person` of None is the household."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def approvals(self) -> dict[str, str]:
        return dict(await self._rows("SELECT skill, digest FROM skill_approvals"))

    async def approve(self, skill: str, digest: str | None) -> None:
        def work(sql: Connection) -> None:
            sql.execute("DELETE FROM skill_approvals WHERE skill = ?", [skill])
            if digest:
                sql.execute("INSERT INTO skill_approvals VALUES (?, ?)", [skill, digest])

        await self._write(work)

    async def secrets(self, skill: str) -> dict[str, tuple[str, tuple[str, ...]]]:
        """By name: the value, and the hosts that it was given for."""
        rows = await self._rows("SELECT name, value, hosts FROM skill_secrets WHERE skill = ?", skill)
        return {name: (value, tuple(json.loads(hosts))) for name, value, hosts in rows}

    async def keep_secret(self, skill: str, name: str, value: str, hosts: Sequence[str]) -> None:
        def work(sql: Connection) -> None:
            _wipe(sql, "skill_secrets", "skill = ? AND name = ?", skill, name)
            if value:
                row = skill, name, value, json.dumps(list(hosts))
                sql.execute("INSERT INTO skill_secrets VALUES (?, ?, ?, ?)", row)

        await self._write(work, scrub=True)

    async def data(self, skill: str, person: str | None) -> dict[str, str]:
        query = "SELECT key, value FROM skill_data WHERE skill = ? AND person = ?"
        return dict(await self._rows(query, skill, person or ""))

    async def store(
        self, skill: str, person: str | None, changes: Mapping[str, str | None], source: str | None
    ) -> None:
        def work(sql: Connection) -> None:
            if source and not MemoryTransaction(sql).exists(source):
                raise NotFoundError.plain("what asked for this has been forgotten")
            owner = skill, person or ""
            sql.executemany(
                "DELETE FROM skill_data WHERE skill = ? AND person = ? AND key = ?",
                [(*owner, key) for key in changes],
            )
            sql.executemany(
                "INSERT INTO skill_data VALUES (?, ?, ?, ?, ?)",
                [(*owner, key, value, source) for key, value in changes.items() if value is not None],
            )

        await self._write(work)

    async def page(self, person: str | None, start: int, keys: int, chars: int) -> list[SkillData]:
        """A person's data or, with none, everyone's. It ends at so many keys, or once past so many chars."""
        query = """SELECT skill, person, key, value, source FROM skill_data WHERE person = coalesce(?, person)
            ORDER BY skill, person, key LIMIT ? OFFSET ?"""

        def read() -> list[SkillData]:
            found, size = [], 0
            with self._database.reader() as sql, closing(sql.execute(query, [person, keys, start])) as rows:
                for skill, owner, key, value, source in rows:
                    found.append(
                        SkillData(
                            skill=skill,
                            key=key,
                            value=json.loads(value),
                            sources=(source,) if source else (),
                            private_to=(owner,) if owner else None,
                        )
                    )
                    if (size := size + len(value)) > chars:
                        break
            return found

        return await asyncio.to_thread(read)

    async def restore(self, entries: Sequence[SkillData]) -> tuple[int, int]:
        """Store those whose key is free. Counts them, and those whose key has that value already."""

        def work(sql: Connection) -> tuple[int, int]:
            added = known = 0
            for entry in entries:
                place, source = (entry.skill, entry.person or "", entry.key), next(iter(entry.sources), None)
                query = "SELECT value FROM skill_data WHERE skill = ? AND person = ? AND key = ?"
                if stored := sql.execute(query, place).fetchone():
                    known += json.loads(stored[0]) == entry.value
                elif source is None or MemoryTransaction(sql).exists(source):
                    row = *place, json.dumps(entry.value, ensure_ascii=False), source
                    added += sql.execute("INSERT INTO skill_data VALUES (?, ?, ?, ?, ?)", row).rowcount
            return added, known

        return await self._write(work)

    async def holders(self) -> set[str]:
        """The skills that have data or secrets."""
        rows = await self._rows("SELECT skill FROM skill_data UNION SELECT skill FROM skill_secrets")
        return {skill for (skill,) in rows}

    async def forget(self, erased: str | None) -> set[str]:
        """Drop that person's data, and all whose turn is forgotten. Returns the skills that lost some."""

        def work(sql: Connection) -> set[str]:
            sources = sql.execute(
                "SELECT DISTINCT source FROM skill_data WHERE source IS NOT NULL"
            ).fetchall()
            gone = [source for (source,) in sources if not MemoryTransaction(sql).exists(source)]
            condition = "person IS ? OR source IN (SELECT value FROM json_each(?))"
            return _wipe(sql, "skill_data", condition, erased, json.dumps(gone))

        return await self._write(work)

    async def remove(self, skill: str) -> None:
        def work(sql: Connection) -> None:
            for table in ("skill_secrets", "skill_data"):
                _wipe(sql, table, "skill = ?", skill)

        await self._write(work, scrub=True)

    async def time_zone(self) -> str | None:
        rows = await self._rows("SELECT value FROM state WHERE name = 'time_zone'")
        return json.loads(rows[0][0]) if rows else None

    async def keep_time_zone(self, name: str) -> None:
        if name != await self.time_zone():
            statement = "INSERT OR REPLACE INTO state VALUES ('time_zone', ?)"
            await self._write(lambda sql: sql.execute(statement, [json.dumps(name)]).close())

    async def _rows(self, query: str, *values: str) -> list[Any]:
        def read() -> list[Any]:
            with self._database.reader() as sql:
                return sql.execute(query, values).fetchall()

        return await asyncio.to_thread(read)

    async def _write(self, work: Callable[[Connection], T], *, scrub: bool = False) -> T:
        def write() -> T:
            with self._database.transaction() as sql:
                result = work(sql)
            if scrub:
                empty_journal(sql)
            return result

        return await self._database.call(write)


def _wipe(sql: Connection, table: str, condition: str, *values: str | None) -> set[str]:
    """The table is written anew, since deleting some rows can leave copies of them in their neighbours."""
    hit = {skill for (skill,) in sql.execute(f"SELECT skill FROM {table} WHERE {condition}", values)}
    if hit:
        kept = sql.execute(f"SELECT * FROM {table} WHERE NOT ({condition})", values).fetchall()
        sql.execute(f"DELETE FROM {table}")
        if kept:
            sql.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(kept[0]))})", kept)
    return hit
