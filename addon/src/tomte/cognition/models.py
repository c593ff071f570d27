"""What cognition needs from a model server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

ModelRole = Literal["fast", "smart"]


class ModelError(Exception):
    """The server or the model is missing, failing or too slow."""


class CutOffError(ModelError):
    """The model answered, but did not finish."""


@dataclass(frozen=True)
class Line:
    """One message of a prompt."""

    role: Literal["system", "user", "assistant"]
    content: str


class Models(Protocol):
    """The chat models, by role."""

    @property
    def roles(self) -> Sequence[ModelRole]:
        """The roles that have a model of their own, cheapest first. Either role may always be asked."""

    async def ask(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        schema: dict[str, Any],
        *,
        max_tokens: int,
        background: bool = False,
    ) -> str:
        """The answer, which should be JSON of this schema. A `background` call yields to any other."""
