"""Giving each turn its vector, in the background."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import islice

from tomte.errors import Problem
from tomte.llm.embeddings import prefixes_of
from tomte.llm.models import Embedder, EmbeddingError
from tomte.memory.schema import Turn
from tomte.memory.search.vectors import packed
from tomte.memory.store.store import MemoryStore
from tomte.words import passages

BATCH_TURNS = 16
PASSAGE_CHARS = 600  # within the 256 tokens that the smallest models read
MAX_PASSAGES = 8
QUERY_SECONDS = 10
RETRY_SECONDS = 60
MODEL = "embedding_model"


class Embedding:
    """The job that embeds turns.

    The stored vectors are all of one model. When it changes, they are made again.
    """

    def __init__(
        self,
        record: MemoryStore,
        embedder: Embedder,
        problems: dict[str, Problem],
        dropped: Callable[[], None],
    ) -> None:
        self.wake = asyncio.Event()
        self._record, self._embedder, self._problems, self._dropped = record, embedder, problems, dropped
        self._prefixes = prefixes_of(embedder.name)
        # Vectors that were made without the prefixes count as another model's.
        self._name = f"{embedder.name}+prefixes" if self._prefixes.document else embedder.name
        self._lock = asyncio.Lock()
        self._stored: str | None = None

    async def of_query(self, query: str) -> Sequence[float] | None:
        """The query's vector, or None when keywords must do alone."""
        if "embeddings" in self._problems or not query.strip():
            return None
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                (vector,) = await self._embedder.embed([self._prefixes.query + query[:PASSAGE_CHARS]])
        except EmbeddingError as error:
            self._problems["embeddings"] = error.problem
        except TimeoutError:
            self._problems["embeddings"] = Problem("embed_slow", model=self._embedder.name)
        else:
            if await self._stored_model() == self._model(vector):
                return vector
            self._problems["embeddings"] = Problem("embed_other", model=self._embedder.name)
        self.wake.set()
        return None

    async def step(self) -> float | None:
        """Embed all that waits, and say in how many seconds to try again, if at all."""
        try:
            async with self._lock:
                stored = await self._stored_model()
                if "embeddings" in self._problems or not stored.startswith(f"{self._name} "):
                    await self._adopt(*await self._embedder.embed([self._embedder.name]))
                    self._problems.pop("embeddings", None)
                while turns := await asyncio.to_thread(self._record.unembedded, BATCH_TURNS):
                    await self._embed(turns)
        except EmbeddingError as error:
            self._problems["embeddings"] = error.problem
            return RETRY_SECONDS
        return None

    async def _embed(self, turns: Sequence[tuple[int, Turn]]) -> None:
        pieces = {number: texts_of(turn) for number, turn in turns}
        vectors = await self._embedder.embed(
            [self._prefixes.document + text for texts in pieces.values() for text in texts]
        )
        if await self._adopt(vectors[0]):
            return
        each = iter(vectors)
        await self._record.add_vectors(
            [(n, packed([*islice(each, len(texts))])) for n, texts in pieces.items()]
        )

    async def _adopt(self, sample: Sequence[float]) -> bool:
        """Start again, unless the stored vectors are of the model that gave this one."""
        if await self._stored_model() == self._model(sample):
            return False
        self._stored = ""
        await self._record.put_setting(MODEL, "")
        await self._record.drop_vectors()
        self._dropped()
        await self._record.put_setting(MODEL, self._model(sample))
        self._stored = self._model(sample)
        return True

    async def _stored_model(self) -> str:
        if self._stored is None:
            self._stored = await asyncio.to_thread(self._record.setting, MODEL) or ""
        return self._stored

    def _model(self, sample: Sequence[float]) -> str:
        return f"{self._name} {len(sample)}"


def texts_of(turn: Turn) -> list[str]:
    """What the model reads for a turn. A server may cut a long text silently."""
    pieces = passages(turn.text, PASSAGE_CHARS)[:MAX_PASSAGES] or ["-"]
    return [f"{turn.title}: {piece}" if turn.title else piece for piece in pieces]
