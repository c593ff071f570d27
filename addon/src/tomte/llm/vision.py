"""The vision model on its server."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tomte.audience import NOBODY
from tomte.llm.call import Call
from tomte.llm.chat import CONTEXT_TOKENS, whole_text
from tomte.llm.deadlines import BACKGROUND, PERSON, WATCHING
from tomte.llm.faults import MissingModelError, RefusedError
from tomte.llm.models import Hurry, Line, ModelError
from tomte.llm.ollama.gguf_import import import_folder
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import ModelFacts, Server

_RANKS: dict[Hurry, int] = {"person": PERSON, "soon": WATCHING, "background": BACKGROUND}


class VisionModel:
    """See `Vision`. `source` is a model's name, or a folder with a GGUF and its mmproj for Ollama.

    A picture may show anybody, so it is everybody's matter. That of a `trial` is made up.
    """

    def __init__(
        self, server: Server, source: str | Path, context_tokens: int = CONTEXT_TOKENS, *, trial: bool = False
    ) -> None:
        self._server, self._source, self._context_tokens, self._trial = server, source, context_tokens, trial
        self._ready: tuple[str, ModelFacts] | None = None
        self._preparing = asyncio.Lock()

    async def prepare(self) -> None:
        await self._prepared()

    async def see(
        self, jpeg: bytes, prompt: Sequence[Line], schema: dict[str, Any], *, max_tokens: int, hurry: Hurry
    ) -> str:
        model, facts = await self._prepared()
        call = Call(
            model=model,
            prompt=prompt,
            context_tokens=self._context_tokens,
            max_tokens=max_tokens,
            rank=_RANKS[hurry],
            schema=schema,
            jpeg=jpeg,
            audience=None if self._trial else NOBODY,
            keep_loaded=not self._trial,
        )
        try:
            return await whole_text(self._server, call)
        except MissingModelError:
            self._ready = None
            raise
        except RefusedError as error:
            self._ready = None  # the model may have been replaced
            # Old projectors state a width that is not their output's, so it can only explain a failure.
            if facts.width and facts.projected_width not in (None, facts.width):
                raise ModelError(
                    "vision_mismatch", model=self._source, projected=facts.projected_width, width=facts.width
                ) from error
            raise

    async def _prepared(self) -> tuple[str, ModelFacts]:
        async with self._preparing:
            if self._ready is None:
                model = await self._name()
                if (facts := await self._server.facts(model)).is_blind:
                    raise ModelError("vision_none", model=self._source)
                self._ready = model, facts
            return self._ready

    async def _name(self) -> str:
        if isinstance(self._source, str):
            return self._source
        assert isinstance(self._server, OllamaServer), "the settings allow a folder only with Ollama"
        return await import_folder(self._server, self._source)
