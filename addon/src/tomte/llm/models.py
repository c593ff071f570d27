"""What cognition needs from a model server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from tomte.errors import KeyedError

ModelRole = Literal["fast", "smart"]
ToolCalling = Literal["auto", "always", "never"]
Hurry = Literal["person", "soon", "background"]  # a person waits; Tomte is about to speak; nobody waits


class ModelError(KeyedError):
    """The server or the model is missing, failing or too slow."""


class CutOffError(ModelError):
    """The model answered, but did not finish."""


@dataclass(frozen=True)
class ToolCall:
    """What a model asked for. Nothing in it has been checked."""

    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Line:
    """One message of a prompt."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: tuple[ToolCall, ...] = ()


class Models(Protocol):
    """The chat models, by role. A person's turn goes first, then Tomte's own words, then the background."""

    @property
    def roles(self) -> Sequence[ModelRole]:
        """The roles that have a model of their own, cheapest first. Either role may always be asked."""

    @property
    def context_tokens(self) -> int: ...

    def name(self, role: ModelRole) -> str: ...

    async def ask(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        schema: dict[str, Any],
        *,
        max_tokens: int,
        hurry: Hurry = "soon",
        temperature: float | None = None,
    ) -> str:
        """The answer, which should be JSON of this schema. A pick wants `temperature` 0, a dream more."""

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[dict[str, Any]],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        """Answer a person: stream the text, and return the tool calls."""


class Vision(Protocol):
    """The vision model. It takes turns with the chat models on its server."""

    async def prepare(self) -> None:
        """Import and check the model, or raise a `ModelError` that says why it cannot see."""

    async def see(
        self, jpeg: bytes, prompt: Sequence[Line], schema: dict[str, Any], *, max_tokens: int, hurry: Hurry
    ) -> str:
        """The answer, which should be JSON of this schema. `jpeg` must come from `picture.bounded`."""


class EmbeddingError(KeyedError):
    """The embedding model is missing, failing or too slow. The text is never private."""


class Embedder(Protocol):
    """An embedding model."""

    @property
    def name(self) -> str: ...

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]: ...
