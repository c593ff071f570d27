"""The graph in Neo4j, with natural labels and relationships. It touches only nodes labelled Tomte."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any, get_args

from neo4j import AsyncGraphDatabase, AsyncTransaction, NotificationMinimumSeverity, Record
from neo4j.exceptions import AuthError, DriverError, GqlError

from tomte.audience import Viewer
from tomte.errors import TomteError
from tomte.memory.export.jsonl import TIMES
from tomte.memory.schema import Kind, Link, Node
from tomte.memory.stores import DamagedGraphError, GraphChange, GraphError, Mark

CONNECT_SECONDS = 5
TRANSACTION_SECONDS = 120
CLEAR_BATCH_NODES = 1000
SCHEMA = (
    "CREATE CONSTRAINT tomte_id IF NOT EXISTS FOR (n:Tomte) REQUIRE n.id IS UNIQUE",
    "CREATE CONSTRAINT tomte_turn_id IF NOT EXISTS FOR (t:TomteTurn) REQUIRE t.id IS UNIQUE",
    *(
        f"CREATE INDEX tomte_{name} IF NOT EXISTS FOR (n:Tomte) ON (n.{name})"
        for name in ("heated", "origin", "pinned")
    ),
)
LABELS = ":".join(kind.title() for kind in (*get_args(Kind), "hub", "archived"))
NODE = "RETURN DISTINCT n {.*} AS item, n.id AS id ORDER BY id"
LINK = """RETURN DISTINCT r {.*, start: startNode(r).id, end: endNode(r).id, relation: toLower(type(r))}
    AS item, r.id AS id ORDER BY id"""
STARTED = "MATCH (n:Tomte)-[r]->(:Tomte) WHERE n.id IN $ids AND r.id IS NOT NULL"
DROP_SOURCES = """MATCH (n:Tomte)-[cited:CITES]->(t:TomteTurn) WHERE n.id IN $ids DELETE cited
    WITH DISTINCT t WHERE NOT (t)--() DELETE t"""


def _visible(name: str) -> str:
    return f"({name}.private_to IS NULL OR $viewer IN {name}.private_to)"


class Neo4jGraph:
    """The `Graph` in Neo4j.

    Only closed lists of kinds and relations reach a query's text; all else is a parameter.
    """

    def __init__(self, url: str, user: str | None, password: str | None) -> None:
        try:
            self._driver = AsyncGraphDatabase.driver(
                url,
                auth=(user or "neo4j", password) if password else None,
                connection_timeout=CONNECT_SECONDS,
                telemetry_disabled=True,
                notifications_min_severity=NotificationMinimumSeverity.OFF,
            )
        except (DriverError, ValueError):
            raise TomteError.plain(
                "the Neo4j address must look like bolt://host:7687, with no password in it"
            ) from None
        self.name = url
        self._has_schema = False

    async def mark(self) -> Mark:
        found = await self._run("MATCH (m:TomteLog) RETURN m.number, m.stamp")
        return Mark(*found[0]) if found else Mark()

    async def apply(self, changes: Sequence[GraphChange]) -> None:
        applied = (await self.mark()).number
        if not (changes := [change for change in changes if change.mark.number > applied]):
            return
        if not (applied and self._has_schema):
            for statement in SCHEMA:
                await self._run(statement)
            self._has_schema = True
        async with self._transaction() as transaction:
            for statement, values in _statements(changes):
                await (await transaction.run(statement, values)).consume()

    async def clear(self) -> None:
        # Until the last node has gone, the mark matches no entry of the log.
        await self._run("MERGE (m:TomteLog) SET m.number = 1, m.stamp = 'clearing'")
        for label in ("Tomte", "TomteTurn", "TomteLog"):
            some = f"MATCH (n:{label}) WITH n LIMIT {CLEAR_BATCH_NODES} DETACH DELETE n RETURN count(*)"
            while (await self._run(some))[0][0]:
                pass

    async def dump(self, after: str, limit: int) -> tuple[list[Node], list[Link]]:
        page = "MATCH (n:Tomte) WHERE n.id > $after WITH n ORDER BY n.id LIMIT $limit"
        nodes = await self._read(Node, f"{page} {NODE}", after=after, limit=limit)
        return nodes, await self._read(Link, f"{STARTED} {LINK}", ids=[node.id for node in nodes])

    async def nodes(self, viewer: Viewer, ids: Collection[str]) -> list[Node]:
        query = f"MATCH (n:Tomte) WHERE n.id IN $ids AND {_visible('n')} {NODE}"
        return await self._read(Node, query, viewer=viewer, ids=list(ids))

    async def citing(self, viewer: Viewer, turn_ids: Collection[str]) -> list[Node]:
        query = f"MATCH (t:TomteTurn)<-[:CITES]-(n:Tomte) WHERE t.id IN $ids AND {_visible('n')} {NODE}"
        return await self._read(Node, query, viewer=viewer, ids=list(turn_ids))

    async def links(self, viewer: Viewer, node_ids: Collection[str], limit: int | None = None) -> list[Link]:
        query = (
            f"MATCH (n:Tomte)-[r]-(:Tomte) WHERE n.id IN $ids AND r.id IS NOT NULL AND {_visible('r')} {LINK}"
        )
        query += " LIMIT $limit" if limit else ""
        return await self._read(Link, query, viewer=viewer, ids=list(node_ids), limit=limit)

    async def links_from(self, viewer: Viewer, node_ids: Collection[str]) -> list[Link]:
        query = f"{STARTED} AND {_visible('r')} {LINK}"
        return await self._read(Link, query, viewer=viewer, ids=list(node_ids))

    async def warmest(self, viewer: Viewer, limit: int) -> list[str]:
        ids = []
        # Apart, each can use an index. One sort by both would read every node.
        for which in ("(n.origin = 'saved' OR n.pinned = true) AND NOT n.archived", "n.heated IS NOT NULL"):
            query = f"""MATCH (n:Tomte) WHERE {which} AND {_visible("n")}
                WITH n ORDER BY n.heated DESC, n.id LIMIT $limit RETURN collect(n.id)"""
            ids += (await self._run(query, viewer=viewer, limit=limit))[0][0]
        return [*dict.fromkeys(ids)][:limit]

    async def hubs(self, viewer: Viewer, limit: int) -> list[Node]:
        query = f"""MATCH (n:Tomte:Hub) WHERE {_visible("n")}
            RETURN n {{.*}} AS item ORDER BY n.weight DESC, n.id LIMIT $limit"""
        return await self._read(Node, query, viewer=viewer, limit=limit)

    async def close(self) -> None:
        await self._driver.close()

    async def _read(self, shape: type[Node | Link], query: str, **values: object) -> list[Any]:
        found = await self._run(query, **values)
        try:
            return [shape(**{name: _native(name, part) for name, part in row[0].items()}) for row in found]
        except (AttributeError, TypeError, ValueError):
            raise DamagedGraphError("graph_edited") from None

    async def _run(self, query: str, **values: object) -> list[Record]:
        async with self._transaction() as transaction:
            return [record async for record in await transaction.run(query, values)]

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncTransaction]:
        """No retry: the caller catches up later. A server's message may quote data, so it is left out."""
        bookmarks = self._driver.execute_query_bookmark_manager
        try:
            async with (
                asyncio.timeout(TRANSACTION_SECONDS),
                self._driver.session(bookmark_manager=bookmarks) as session,
                await session.begin_transaction() as transaction,
            ):
                yield transaction
        except AuthError:
            raise GraphError("graph_login") from None
        except (GqlError, OSError, ValueError) as error:
            raise GraphError("graph_away", cause=type(error).__name__) from None


def _statements(changes: Sequence[GraphChange]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Only an item's last state counts, so like changes can go together."""
    latest = {change.id: change.item for change in changes}
    nodes: dict[str, list[dict[str, Any]]] = defaultdict(list)
    links: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for item in latest.values():
        if isinstance(item, Node):
            labels = item.kind.title() + ":Hub" * item.is_hub + ":Archived" * item.archived
            nodes[labels].append(_properties(item))
        elif isinstance(item, Link):
            links[item.relation.upper()].append(_properties(item))
    yield DROP_SOURCES, {"ids": list(latest)}
    if gone := [item_id for item_id, item in latest.items() if item is None]:
        yield "MATCH (n:Tomte) WHERE n.id IN $ids DETACH DELETE n", {"ids": gone}
        yield "MATCH (:Tomte)-[r]->(:Tomte) WHERE r.id IN $ids DELETE r", {"ids": gone}
    for labels, batch in nodes.items():
        statement = f"""UNWIND $batch AS item MERGE (n:Tomte {{id: item.id}})
            REMOVE n:{LABELS} SET n = item, n:{labels}
            WITH n UNWIND n.sources AS source MERGE (t:TomteTurn {{id: source}}) MERGE (n)-[:CITES]->(t)"""
        yield statement, {"batch": batch}
    for relation, batch in links.items():
        statement = f"""UNWIND $batch AS item MATCH (a:Tomte {{id: item.start}}), (b:Tomte {{id: item.end}})
            MERGE (a)-[r:{relation} {{id: item.id}}]->(b) SET r = item {{.id, .sources, .private_to}}"""
        yield statement, {"batch": batch}
    yield "MERGE (m:TomteLog) SET m = $mark", {"mark": vars(changes[-1].mark)}


def _properties(item: Node | Link) -> dict[str, Any]:
    return {
        name: datetime.fromtimestamp(value, UTC) if name in TIMES and value is not None else value
        for name, value in vars(item).items()
    }


def _native(name: str, value: Any) -> Any:
    if name in TIMES:
        return value.to_native().timestamp()
    return tuple(value) if isinstance(value, list) else value
