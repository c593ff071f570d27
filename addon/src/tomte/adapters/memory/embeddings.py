"""Embeddings from Ollama."""

from collections.abc import Sequence
from http import HTTPStatus

import httpx
import ollama

from tomte.errors import TomteError
from tomte.memory.stores import EmbeddingError

TIMEOUT_SECONDS = 120
SHORTEST_CUT_CHARS = 64
# Every query needs the model, and by default Ollama unloads it after five idle minutes.
KEEP_LOADED = "24h"


class OllamaEmbedder:
    """See `Embedder`."""

    def __init__(self, url: str, model: str) -> None:
        self.name = model
        try:
            self._client = ollama.AsyncClient(url, timeout=TIMEOUT_SECONDS, trust_env=False)
        except (ValueError, httpx.InvalidURL):
            raise TomteError("the Ollama address must look like http://host:11434") from None

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        try:
            answer = await self._client.embed(self.name, texts, truncate=True, keep_alive=KEEP_LOADED)
        except ollama.ResponseError as error:
            # Ollama fails to cut some texts to the model's length, and then refuses the whole batch.
            if error.status_code == HTTPStatus.BAD_REQUEST and max(map(len, texts)) > SHORTEST_CUT_CHARS:
                singly = texts if len(texts) > 1 else [texts[0][: len(texts[0]) // 2]]
                return [vector for text in singly for vector in await self.embed([text])]
            missing = error.status_code == HTTPStatus.NOT_FOUND
            cause = "has no such model" if missing else f"answered {error.status_code}"
            raise EmbeddingError(f"cannot embed with {self.name}: Ollama {cause}") from None
        except (ConnectionError, httpx.HTTPError, TypeError, ValueError):
            raise EmbeddingError(f"cannot embed with {self.name}: Ollama does not answer") from None
        widths = set(map(len, answer.embeddings))
        if len(answer.embeddings) != len(texts) or len(widths) != 1 or 0 in widths:
            raise EmbeddingError(f"cannot embed with {self.name}: Ollama gave no vectors")
        return answer.embeddings

    async def close(self) -> None:
        await self._client.close()  # type: ignore[no-untyped-call]
