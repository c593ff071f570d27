"""The embedding model on its server, and the prefixes that some such models were trained with."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from tomte.audience import NOBODY
from tomte.llm.faults import TooLongError
from tomte.llm.models import EmbeddingError, ModelError
from tomte.llm.outliving import outliving
from tomte.llm.server import Server

SHORTEST_CUT_CHARS = 64


@dataclass(frozen=True)
class Prefixes:
    """What a model expects before a query, and before a text that is to be found. No server adds them."""

    query: str = ""
    document: str = ""


_PREFIXES = {
    "embeddinggemma": Prefixes("task: search result | query: ", "title: none | text: "),
    "nomicembedtext": Prefixes("search_query: ", "search_document: "),
}


def prefixes_of(model: str) -> Prefixes:
    """Each server spells a name in its own way, as in text-embedding-embeddinggemma-300m."""
    letters = "".join(filter(str.isalpha, model.lower()))
    return next((prefixes for family, prefixes in _PREFIXES.items() if family in letters), Prefixes())


@dataclass(frozen=True)
class EmbeddingModel:
    """See `Embedder`. It reads the whole memory, which is everybody's matter."""

    server: Server
    name: str

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        """A search that gives up does not end the request, or the model's load would end with it."""
        try:
            return await asyncio.shield(outliving(self.server.embed(self.name, texts, NOBODY)))
        except ModelError as error:
            # A text that the server does not cut to the model's length fails the whole batch.
            if not isinstance(error, TooLongError) or max(map(len, texts)) <= SHORTEST_CUT_CHARS:
                raise EmbeddingError(error.problem) from error
        singly = texts if len(texts) > 1 else [texts[0][: len(texts[0]) // 2]]
        return [vector for text in singly for vector in await self.embed([text])]
