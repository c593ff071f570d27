"""Put the memory together from its stores and models, for the daemon or a command."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tomte.errors import TomteError
from tomte.llm.models import Embedder, Models
from tomte.llm.ollama.embeddings import OllamaEmbedder
from tomte.memory.graph.sqlite import SqliteGraph
from tomte.memory.service import MemoryService
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import Graph
from tomte.storage.database import Database


@dataclass(frozen=True)
class MemoryOptions:
    """The memory's options. With none set, it contacts nothing."""

    ollama_url: str | None = None
    embed_model: str | None = None
    neo4j_url: str | None = None
    neo4j_user: str | None = None
    neo4j_password: str | None = field(default=None, repr=False)


def build_memory(
    database: Database,
    options: MemoryOptions,
    models: Models | None,
    now: Callable[[], float],
    may_think: Callable[[], Awaitable[bool]],
) -> MemoryService:
    """Neo4j's driver is large and slow to load, so it is imported only when it is used."""
    embedder: Embedder | None = None
    if options.embed_model:
        if not (options.ollama_url or "").startswith(("http://", "https://")):
            raise TomteError("--embed-model needs an --ollama-url that starts with http:// or https://")
        embedder = OllamaEmbedder(str(options.ollama_url), options.embed_model)
    graph: Graph = SqliteGraph(database)
    unused = None
    if options.neo4j_url:
        from tomte.memory.graph.neo4j import Neo4jGraph

        graph, unused = Neo4jGraph(options.neo4j_url, options.neo4j_user, options.neo4j_password), graph
    record = MemoryStore(database)
    return MemoryService(
        record, graph, unused=unused, embedder=embedder, models=models, now=now, may_think=may_think
    )
