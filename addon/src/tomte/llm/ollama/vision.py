"""The vision model on an Ollama server."""

import asyncio
from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tomte.llm.models import Hurry, Line, ModelError
from tomte.llm.ollama.chat import BACKGROUND, CONTEXT_TOKENS, PERSON, WATCHING, Ollama, RefusedError
from tomte.llm.ollama.gguf_import import import_folder
from tomte.llm.ollama.probe import MissingModelError, ModelFacts, Probe
from tomte.llm.priority import Priority

_RANKS: dict[Hurry, int] = {"person": PERSON, "soon": WATCHING, "background": BACKGROUND}


class OllamaVision(Ollama):
    """See `Vision`. `source` is a model's name, or a folder with a GGUF and its mmproj."""

    def __init__(
        self,
        probe: Probe,
        source: str | Path,
        context_tokens: int = CONTEXT_TOKENS,
        queues: defaultdict[str, Priority] | None = None,
    ) -> None:
        super().__init__(probe.session, probe.url, {"smart": str(source)}, context_tokens, queues=queues)
        self._probe, self._source = probe, source
        self._facts: ModelFacts | None = None
        self._preparing = asyncio.Lock()

    async def prepare(self) -> None:
        async with self._preparing:
            if self._facts:
                return
            source = self._source
            model = await import_folder(self._probe, source) if isinstance(source, Path) else source
            try:
                facts = await self._probe.facts(model)
            except MissingModelError:
                raise MissingModelError("ollama_no_model", model=model) from None
            except ModelError as error:
                raise ModelError("ollama_ask", model=model, cause=error) from error
            # A model without vision does not refuse a picture: it invents an answer.
            if "vision" not in facts.capabilities:
                raise ModelError("vision_none", model=source)
            self._models, self._facts = {"smart": model}, facts

    async def see(
        self, jpeg: bytes, prompt: Sequence[Line], schema: dict[str, Any], *, max_tokens: int, hurry: Hurry
    ) -> str:
        await self.prepare()
        facts, body = self._facts, self._body("smart", prompt, max_tokens)
        body["format"] = schema
        body["messages"][-1]["images"] = [b64encode(jpeg).decode()]
        try:
            return await self._whole("smart", body, _RANKS[hurry])
        except RefusedError as error:
            self._facts = None  # the model may have been replaced or removed
            # Old projectors state a width that is not their output's, so it can only explain a failure.
            if facts and facts.width and facts.projected_width not in (None, facts.width):
                raise ModelError(
                    "vision_mismatch", model=self._source, projected=facts.projected_width, width=facts.width
                ) from error
            raise
