"""Embeddings from Ollama. Its client library would add a tenth to the idle daemon, for this one call."""

from collections.abc import Sequence
from http import HTTPStatus

import aiohttp
import numpy as np

from tomte.llm.models import EmbeddingError
from tomte.llm.ollama.chat import CONNECT_SECONDS, KEEP_LOADED

TIMEOUT = aiohttp.ClientTimeout(120, sock_connect=CONNECT_SECONDS)
SHORTEST_CUT_CHARS = 64


class OllamaEmbedder:
    """See `Embedder`."""

    def __init__(self, url: str, model: str) -> None:
        self.name = model
        self._url = f"{url.rstrip('/')}/api/embed"

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        body = {"model": self.name, "input": texts, "truncate": True, "keep_alive": KEEP_LOADED}
        try:
            async with aiohttp.request("POST", self._url, json=body, timeout=TIMEOUT) as response:
                if response.ok:
                    vectors = np.array((await response.json())["embeddings"], np.float32)
                    return list(vectors.reshape(len(texts), vectors[0].size or 1).tolist())
        except (aiohttp.ClientError, TimeoutError):
            raise self._error("does not answer") from None
        except (LookupError, TypeError, ValueError):
            raise self._error("gave no vectors") from None
        # Ollama fails to cut some texts to the model's length, and then refuses the whole batch.
        if response.status == HTTPStatus.BAD_REQUEST and max(map(len, texts)) > SHORTEST_CUT_CHARS:
            singly = texts if len(texts) > 1 else [texts[0][: len(texts[0]) // 2]]
            return [vector for text in singly for vector in await self.embed([text])]
        missing = response.status == HTTPStatus.NOT_FOUND
        raise self._error("has no such model" if missing else f"answered {response.status}")

    def _error(self, cause: str) -> EmbeddingError:
        return EmbeddingError("embed", model=self.name, cause=cause)
