"""Reading memory's tables."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tomte.audience import Audience, Viewer
from tomte.memory.card.stars import Text
from tomte.memory.schema import FACT, SEEN, SUBJECT, UNDER, Item, Lesson, Node, Note, NoteKind, Turn
from tomte.memory.store import rows
from tomte.memory.store.rows import VISIBLE, audience_column, unpacked
from tomte.memory.stores import GraphChange, Mark, News, PendingTurns, Stored
from tomte.storage.database import Database
from tomte.storage.reader import Reader
from tomte.storage.values import read_value

KEPT = ("saved", "outside")
ITEMS = "items JOIN texts USING (number)"
SINCE = "number > :after AND private_to IS :audience"
# Anyone can hold a sign up to a camera, and a busy porch would crowd out what the household said.
NO_SIGHTING = f"conversation NOT GLOB '{SEEN}*'"
# Warming or tidying gives a node a new number, but makes it no news. Nor is a subject's bare name.
NEW_NODE = f"""number IN (SELECT number FROM working WHERE number > :after) AND items.id NOT GLOB '*{SUBJECT}'
    AND (SELECT min(text) FROM graph_log WHERE graph_log.id = items.id) BETWEEN :after + 1 AND :until"""
WORKING = "working CROSS JOIN items USING (number)"

# A turn's number, its audience as the column has it, its speaker, and its entry in the search index.
Indexed = tuple[int, str | None, str, bytes]


@dataclass(frozen=True)
class Passage:
    """A turn, with the two before it in its conversation and the one after."""

    turn: Turn
    before: Sequence[Turn]
    after: Sequence[Turn]


class MemoryReader:
    """Reads the transcript, the notes and the log of changes. Its methods belong on a worker thread."""

    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, Reader(database)

    @property
    def folder(self) -> Path:
        return self._database.path.parent

    def latest(self, viewer: Viewer, limit: int) -> list[Turn]:
        """The last turns that the viewer may see."""
        newest = f"SELECT number FROM items WHERE type = 'turn' AND {VISIBLE} ORDER BY 1 DESC LIMIT :limit"
        return [turn for _, turn in self._turns(f"number IN ({newest})", viewer=viewer, limit=limit)]

    def conversation(self, conversation: str, limit: int) -> list[Turn]:
        """The first turns of a conversation or a taught text, whatever their audience."""
        return [turn for _, turn in self._turns("conversation = :id", id=conversation, limit=limit)]

    def kept(self, viewer: Viewer, limit: int) -> list[Text]:
        """The latest saved turns and taught texts that the viewer may see. A sighting is neither."""
        # Within a JSON string a quote is escaped, so no text can pass for this. It is quicker than parsing.
        saved, taught = (f"""instr(value, CAST('"origin":"{o}"' AS BLOB))""" for o in KEPT)
        found = self._read(
            f"""SELECT value, passages FROM texts JOIN (
                SELECT min(number) AS number, count(*) AS passages FROM {ITEMS}
                WHERE type = 'turn' AND {VISIBLE} AND conversation NOT GLOB '{SEEN}*'
                    AND ({saved} OR {taught})
                GROUP BY iif({taught}, conversation, number) ORDER BY 1 DESC LIMIT :limit
            ) USING (number) ORDER BY number DESC""",
            viewer=viewer,
            limit=limit,
        )
        return [Text(unpacked("turn", value), passages) for value, passages in found]

    def saved(self, after: int, limit: int) -> list[tuple[int, Turn]]:
        """The first turns after this number that someone asked to be kept, whatever their audience."""
        is_saved = """instr(value, CAST('"origin":"saved"' AS BLOB))"""
        return self._turns(f"number > :after AND {is_saved}", after=after, limit=limit)

    def passages(self, turns: Sequence[Turn], viewer: Viewer) -> list[Passage]:
        """These turns, each with those neighbours that the viewer may see."""
        own = "(SELECT number FROM items WHERE id = :id)"
        near = f"SELECT value FROM {ITEMS} WHERE conversation = :conversation AND {VISIBLE} AND number"

        def read(turn: Turn, rest: str) -> list[Turn]:
            found = self._read(f"{near} {rest}", id=turn.id, conversation=turn.conversation, viewer=viewer)
            return [unpacked("turn", value) for (value,) in found]

        before, after = f"< {own} ORDER BY number DESC LIMIT 2", f"> {own} ORDER BY number LIMIT 1"
        return [Passage(turn, read(turn, before)[::-1], read(turn, after)) for turn in turns]

    def resting_on(self, ids: Collection[str]) -> list[str]:
        """The ids of these items, and of all that was derived from them."""
        with self._reader.borrowed() as connection:
            return [item_id for item_id, _ in rows.resting_on(connection, ids)]

    def filed(self, turn_ids: Collection[str]) -> list[Node]:
        """The nodes that rules have made of these turns' clauses."""
        with self._reader.borrowed() as connection:
            return [
                node for id_ in turn_ids for node in rows.learned_from(connection, id_) if node.is_by_rule
            ]

    def without_hub(self) -> list[str]:
        """The ids of the working nodes that rules made and that no link puts under a subject."""
        found = self._read(
            f"""SELECT id FROM {WORKING} WHERE kind = 'node' AND id GLOB '*{FACT}*[0-9]'
            AND NOT EXISTS (SELECT 1 FROM items AS link WHERE link.id = items.id || '{UNDER}')
            ORDER BY number"""
        )
        return [node_id for (node_id,) in found]

    def unembedded(self, limit: int) -> list[tuple[int, Turn]]:
        """The first turns that have no vector."""
        return self._turns("number > (SELECT coalesce(max(number), 0) FROM vectors)", limit=limit)

    def unindexed(self, limit: int) -> list[tuple[int, Turn]]:
        """The first turns that have no entry in the search index."""
        return self._turns("number > (SELECT coalesce(max(number), 0) FROM search_entries)", limit=limit)

    def entries(self, after: int, limit: int) -> list[Indexed]:
        """Everyone's turns, in the order of storing. An entry that is not yet stored is empty."""
        return self._read(
            """SELECT number, private_to, person, coalesce(CAST(value AS BLOB), x'')
            FROM items LEFT JOIN search_entries USING (number)
            WHERE type = 'turn' AND number > :after ORDER BY number LIMIT :limit""",
            after=after,
            limit=limit,
        )

    def numbered(self, numbers: Collection[int]) -> Iterator[tuple[int, Turn]]:
        """Those of these turns that exist, whatever their audience."""
        query = f"SELECT number, value FROM {ITEMS} WHERE number {rows.AMONG_IDS}"
        for number, value in self._read(query, ids=json.dumps(list(numbers))):
            yield number, unpacked("turn", value)

    def turn_numbers(self) -> list[int]:
        ((found,),) = self._read("SELECT json_group_array(number) FROM items WHERE type = 'turn'")
        return list(json.loads(found))

    def ids_of(self, numbers: Sequence[int]) -> list[str]:
        """The ids of those of these items that exist, in the same order."""
        query = f"SELECT number, id FROM items WHERE number {rows.AMONG_IDS}"
        ids = dict(self._read(query, ids=json.dumps(numbers)))
        return [ids[number] for number in numbers if number in ids]

    def numbers_of(self, ids: Collection[str]) -> dict[str, int]:
        return dict(
            self._read(f"SELECT id, number FROM items WHERE id {rows.AMONG_IDS}", ids=rows.id_list(ids))
        )

    def lessons(self, viewer: Viewer, limit: int) -> list[Lesson]:
        """The latest lessons that the viewer may see."""
        found = self._read(
            f"""SELECT value FROM {ITEMS} WHERE type = 'lesson' AND {VISIBLE}
            ORDER BY number DESC LIMIT :limit""",
            viewer=viewer,
            limit=limit,
        )
        return [unpacked("lesson", value) for (value,) in found]

    def notes(self, audience: Audience, limits: Mapping[NoteKind, int]) -> list[Note]:
        """The latest standing notes of just this audience: so many of each kind, oldest first."""
        query = """SELECT value FROM working CROSS JOIN items USING (number) CROSS JOIN texts USING (number)
            WHERE kind = ? AND private_to IS ? ORDER BY time DESC, number DESC LIMIT ?"""
        with self._database.reader() as connection:
            return [
                unpacked("note", value)
                for kind, limit in limits.items()
                for (value,) in reversed(
                    connection.execute(query, (kind, rows.audience_column(audience), limit)).fetchall()
                )
            ]

    def items(self, ids: Collection[str]) -> dict[str, Item]:
        """Those of these items that exist, whatever their audience."""
        with self._reader.borrowed() as connection:
            return rows.items(connection, ids)

    def namesakes(self, ids: Collection[str], mark: str) -> Iterator[tuple[str, Item]]:
        """The items that have one of these ids, alone or before this mark and a number."""
        with self._reader.borrowed() as connection:
            found = connection.execute(
                """SELECT given.value, items.type, texts.value FROM json_each(:ids) AS given
                CROSS JOIN items ON items.id = given.value
                    OR items.id BETWEEN given.value || :mark || '0' AND given.value || :mark || ':'
                CROSS JOIN texts USING (number)""",
                {"ids": rows.id_list(ids), "mark": mark},
            )
            for given, kind, value in found:
                yield given, unpacked(kind, value)

    def page(self, kind: str, after: int, limit: int) -> list[Stored]:
        """The items of one type as they now stand, in the order of storing."""
        found = self._read(
            f"""SELECT number, value, due FROM {ITEMS} WHERE type = :kind AND number > :after
            ORDER BY number LIMIT :limit""",
            kind=kind,
            after=after,
            limit=limit,
        )
        return [Stored(number, unpacked(kind, value), due is not None) for number, value, due in found]

    def changes(self, after: int, limit: int) -> list[GraphChange]:
        """The log, in order."""
        found = self._read(
            """SELECT log.number, stamp, id, type, value FROM graph_log AS log
            LEFT JOIN texts ON texts.number = text WHERE log.number > :after ORDER BY 1 LIMIT :limit""",
            after=after,
            limit=limit,
        )
        return [
            GraphChange(Mark(number, stamp), item_id, unpacked(kind, value) if value else None)
            for number, stamp, item_id, kind, value in found
        ]

    def has_private_items(self, person: str) -> bool:
        """Whether anything is this person's alone."""
        audience = audience_column((person,))
        return bool(self._read("SELECT 1 FROM items WHERE private_to = :audience LIMIT 1", audience=audience))

    def last_removal(self) -> Mark:
        """The last entry of the log that removed a node or a link."""
        found = self._read("SELECT number, stamp FROM graph_log WHERE text IS NULL ORDER BY 1 DESC LIMIT 1")
        return Mark(*found[0]) if found else Mark()

    def sitting(self, size: int, now: float) -> PendingTurns | None:
        """The turns that fell due last, so that a backlog delays nothing new; or else the next that will."""
        # Beside max(), SQLite takes `due` from that same row: a conversation waits as long as its last turn.
        nearest = """SELECT conversation, private_to, due, max(number) FROM items INDEXED BY items_by_due
            WHERE due IS NOT NULL GROUP BY 1, 2 ORDER BY due > :now, abs(due - :now) LIMIT 1"""
        if not (waiting := self._read(nearest, now=now)):
            return None
        conversation, audience, due, _ = waiting[0]
        same = "conversation = :conversation AND private_to IS :audience"
        turns = f"SELECT value, due, tries FROM {ITEMS} WHERE {same} AND number"
        first = f"(SELECT min(number) FROM items WHERE {same} AND due IS NOT NULL)"
        read = partial(self._read, conversation=conversation, audience=audience, size=size)
        earlier = read(f"{turns} < {first} ORDER BY number DESC LIMIT :size")
        later = read(f"{turns} >= {first} ORDER BY number LIMIT :size")
        window = [(unpacked("turn", value), *rest) for value, *rest in [*reversed(earlier), *later][-size:]]
        tries = {turn.id: tried for turn, waits, tried in window if waits is not None}
        return PendingTurns(tuple(turn for turn, *_ in window), tries, due) if tries else None

    def vectors(self, after: int, limit: int) -> list[tuple[int, bytes]]:
        """The stored vectors, by the number of their turn."""
        query = "SELECT number, value FROM vectors WHERE number > :after ORDER BY number LIMIT :limit"
        return self._read(query, after=after, limit=limit)

    def people(self) -> set[str]:
        """The ids of all whom Tomte has met or, before it has seen a home, of all who have spoken."""
        found = self._read(
            "SELECT met.key FROM state, json_each(state.value, '$.people') AS met WHERE name = 'mind'"
        ) or self._read("SELECT DISTINCT person FROM items WHERE person NOT IN ('', 'tomte')")
        return {person for (person,) in found}

    def home_zone(self) -> str | None:
        """The name of the home's time zone, once Tomte has seen a home."""
        found = self._read("SELECT value FROM state WHERE name = 'time_zone'")
        return str(json.loads(found[0][0])) if found else None

    def names(self) -> dict[str, str]:
        """The household's names by id, as the daemon last stored them."""
        return dict(
            self._read(
                """SELECT met.key, json_extract(met.value, '$.name')
                FROM state, json_each(state.value, '$.people') AS met
                WHERE name = 'mind' AND json_extract(met.value, '$.name') != '' ORDER BY 1"""
            )
        )

    def setting(self, name: str) -> str | None:
        with self._reader.borrowed() as connection:
            return read_value(connection, name)

    def last_number(self) -> int:
        """The highest number of any item."""
        return int(self._read("SELECT coalesce(max(number), 0) FROM texts")[0][0])

    def has_news(self, audience: Audience, after: int) -> bool:
        """Whether a person's turn, a lesson or a new node has come since."""
        told = f"type = 'lesson' OR (type = 'turn' AND person != 'tomte' AND {NO_SIGHTING})"
        query = f"SELECT 1 FROM items WHERE {SINCE} AND ({told} OR (type = 'node' AND {NEW_NODE})) LIMIT 1"
        until = self.last_number()
        return bool(self._read(query, audience=audience_column(audience), after=after, until=until))

    def news(self, audience: Audience, after: int, until: int, limit: int) -> News:
        read = partial(self._read, audience=audience_column(audience), after=after, until=until, limit=limit)

        def latest(kind: str, condition: str) -> list[Any]:
            found = read(
                f"""SELECT value FROM {ITEMS} WHERE type = '{kind}' AND {SINCE} AND {condition}
                ORDER BY number DESC LIMIT :limit"""
            )
            return [unpacked(kind, value) for (value,) in reversed(found)]

        ((facts,),) = read(f"SELECT count(*) FROM items WHERE type = 'node' AND {SINCE} AND {NEW_NODE}")
        in_time = "number <= :until"
        turns = latest("turn", f"{in_time} AND {NO_SIGHTING}")
        return News(turns, latest("lesson", in_time), latest("node", NEW_NODE), facts)

    def audiences(self) -> list[Audience]:
        """The audiences that have working nodes."""
        found = self._read(f"SELECT DISTINCT private_to FROM {WORKING} WHERE kind = 'node' ORDER BY 1")
        return [None if people is None else tuple(json.loads(people)) for (people,) in found]

    def working(self, audience: Audience, before: int | None, limit: int) -> list[tuple[int, Node]]:
        """A page of the working nodes of just this audience with their numbers, last changed first."""
        found = self._read(
            f"""SELECT number, value FROM {WORKING} CROSS JOIN texts USING (number)
            WHERE +kind = 'node' AND private_to IS :audience AND working.number < :before
            ORDER BY working.number DESC LIMIT :limit""",
            audience=audience_column(audience),
            before=before or self.last_number() + 1,
            limit=limit,
        )
        return [(number, unpacked("node", value)) for number, value in found]

    def close(self) -> None:
        self._reader.close()

    def _turns(self, condition: str, **values: object) -> list[tuple[int, Turn]]:
        query = (
            f"SELECT number, value FROM {ITEMS} WHERE type = 'turn' AND {condition} ORDER BY 1 LIMIT :limit"
        )
        return [(number, unpacked("turn", value)) for number, value in self._read(query, **values)]

    def _read(self, query: str, **values: object) -> list[Any]:
        with self._reader.borrowed() as connection:
            return connection.execute(query, values).fetchall()
