"""Put the memory together from its stores and models, for the daemon or a command."""

from collections.abc import Awaitable, Callable

from tomte.llm.models import Embedder, Models
from tomte.memory.graph.sqlite import SqliteGraph
from tomte.memory.service import MemoryService
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import Graph
from tomte.settings import Settings
from tomte.storage.database import Database


def build_memory(
    database: Database,
    settings: Settings,
    models: Models | None,
    now: Callable[[], float],
    may_think: Callable[[], Awaitable[bool]],
    embedder: Embedder | None = None,
) -> MemoryService:
    """Neo4j's driver is large and slow to load, so it is imported only when it is used."""
    graph: Graph = SqliteGraph(database)
    unused = None
    if settings.neo4j_url:
        from tomte.memory.graph.neo4j import Neo4jGraph

        graph, unused = Neo4jGraph(settings.neo4j_url, settings.neo4j_user, settings.neo4j_password), graph
    record = MemoryStore(database)
    return MemoryService(
        record, graph, unused=unused, embedder=embedder, models=models, now=now, may_think=may_think
    )
