"""Whose matter a prompt holds, and another provider for the smart role.

That, like a server outside the home, may be a cloud service, so a prompt stays at home by default.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, Protocol

from tomte.audience import NOBODY, Audience
from tomte.llm.ask import Shape, ShapeError, unchecked
from tomte.llm.chat import ChatModels
from tomte.llm.models import CutOffError, Hurry, Line, ModelError, ModelRole, Models, ToolCall
from tomte.protocol import loads

PERSON_SECONDS = 30
BACKGROUND_SECONDS = 180
NO_TOOL = "none"

TURNS = "The conversation so far follows as JSON. Give the assistant's next turn."
TOOLS = f"""\
To call one of these tools, put its name in "tool" and a JSON object in "arguments", and leave "words" empty.
Otherwise "tool" is "{NO_TOOL}", and "words" is what you say."""


class Provider(Protocol):
    """An outside model provider. It turns one text into JSON, and has neither turns nor tools."""

    def name_for(self, audience: Audience) -> str | None:
        """Its name, if it can be used now and may be shown this audience's matter."""

    async def generate(self, instructions: str, schema: dict[str, Any], seconds: float) -> str: ...


class _Turn(Shape):
    """A provider's turn. The arguments are text, as several providers refuse an object with unknown keys."""

    tool: str
    arguments: Annotated[object, unchecked(str)] = None  # each counts only in its own kind of turn
    words: Annotated[object, unchecked(str)] = None


def for_audience(models: Models, audience: Audience, *others: Audience) -> Models:
    """The models for prompts with these audiences' matter. They leave the home if all its owners agree."""
    if not isinstance(models, Routed):
        return models
    audiences = (audience, *others)
    owners = tuple(sorted({person for each in audiences for person in each or ()}))
    shown = NOBODY if NOBODY in audiences else owners or None
    local = replace(models.local, audience=shown) if isinstance(models.local, ChatModels) else models.local
    return replace(models, local=local, audience=shown)


@dataclass(frozen=True)
class Routed:
    """`Models` routed to a provider. The local model takes what that may not see, or fails at."""

    local: Models
    provider: Provider
    audience: Audience = NOBODY

    @property
    def roles(self) -> Sequence[ModelRole]:
        return ("fast", "smart") if self._outside("smart") else self.local.roles

    @property
    def context_tokens(self) -> int:
        return self.local.context_tokens

    def name(self, role: ModelRole) -> str:
        return self._outside(role) or self.local.name(role)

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
        if self._outside(role):
            with suppress(ModelError):
                seconds = BACKGROUND_SECONDS if hurry == "background" else PERSON_SECONDS
                return await self.provider.generate(_as_one_text(prompt), schema, seconds)
        return await self.local.ask(
            role, prompt, schema, max_tokens=max_tokens, hurry=hurry, temperature=temperature
        )

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[dict[str, Any]],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        if self._outside(role):
            with suppress(ModelError):
                text = _as_one_text(prompt, TOOLS, json.dumps(tools))
                names = [NO_TOOL, *(tool["name"] for tool in tools)]
                schema = _Turn.json_schema(tool={"type": "string", "enum": names})
                words, calls = _read_turn(await self.provider.generate(text, schema, PERSON_SECONDS))
                on_text(words)
                return calls
        return await self.local.chat(role, prompt, tools, on_text, max_tokens=max_tokens)

    def _outside(self, role: ModelRole) -> str | None:
        return self.provider.name_for(self.audience) if role == "smart" else None


def _as_one_text(prompt: Sequence[Line], *more: str) -> str:
    """The turns are quoted, so that no words in them can pass for instructions or for another turn."""
    system = (line.content for line in prompt if line.role == "system")
    turns = [{k: v for k, v in asdict(line).items() if v} for line in prompt if line.role != "system"]
    return "\n".join([*system, *more, TURNS, json.dumps(turns, ensure_ascii=False)])


def _read_turn(answer: str) -> tuple[str, list[ToolCall]]:
    with suppress(ShapeError, ValueError):
        match _Turn.read(answer):
            case _Turn(tool=name, words=str(words)) if name == NO_TOOL:
                return words, []
            case _Turn(tool=name, arguments=str(given)):
                arguments = loads(given or "{}")
                if isinstance(arguments, dict):
                    return "", [ToolCall(name, arguments)]
    raise CutOffError("provider_format")
