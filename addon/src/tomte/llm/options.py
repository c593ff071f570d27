"""Which model serves each role, and on which server."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import aiohttp

from tomte.errors import TomteError
from tomte.llm.models import ModelRole
from tomte.llm.ollama.chat import CONTEXT_TOKENS, Ollama
from tomte.llm.ollama.probe import Probe
from tomte.llm.ollama.vision import OllamaVision
from tomte.llm.priority import Priority

Role = Literal["fast", "smart", "vision", "embed"]
CHAT_ROLES: tuple[ModelRole, ...] = ("fast", "smart")


@dataclass(frozen=True)
class ModelOptions:
    """Checked as it is made."""

    ollama_url: str | None
    models: Mapping[Role, str | None]
    urls: Mapping[Role, str | None]
    vision_folder: Path | None = None
    context_tokens: int = CONTEXT_TOKENS

    def __post_init__(self) -> None:
        for role, url in (("ollama", self.ollama_url), *self.urls.items()):
            if url and not url.startswith(("http://", "https://")):
                raise TomteError(f"--{role}-url must start with http:// or https://")
        if self.vision_folder and self.models.get("vision"):
            raise TomteError("give either --vision-model or --vision-folder")
        if not all(map(self.url, self.chosen)):
            raise TomteError("a model needs --ollama-url")

    @property
    def chosen(self) -> dict[Role, str]:
        """The roles that have a model."""
        named = {role: model for role, model in self.models.items() if model}
        return named | {"vision": str(self.vision_folder)} if self.vision_folder else named

    def url(self, role: Role) -> str:
        return (self.urls.get(role) or self.ollama_url or "").rstrip("/")

    def connect(self, session: aiohttp.ClientSession) -> tuple[Ollama | None, OllamaVision | None]:
        """The chat models and the vision model. Those on one server share its queue."""
        queues: defaultdict[str, Priority] = defaultdict(Priority)
        names = {role: self.chosen[role] for role in CHAT_ROLES if role in self.chosen}
        urls = {role: self.url(role) for role in names}
        chat = Ollama(session, "", names, self.context_tokens, urls=urls, queues=queues) if names else None
        if not (source := self.vision_folder or self.models.get("vision")):
            return chat, None
        return chat, OllamaVision(Probe(session, self.url("vision")), source, self.context_tokens, queues)
