"""The chat models, each on its server."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self, TypeVar

from tomte.audience import NOBODY, Audience
from tomte.llm.call import TEMPERATURE, Answer, Call, CallText, without_surrogates
from tomte.llm.deadlines import BACKGROUND, OWN_WORDS, PERSON
from tomte.llm.faults import MalformedCallError, WithheldError
from tomte.llm.models import CutOffError, Hurry, Line, ModelRole, ToolCall
from tomte.llm.server import Served, Server
from tomte.protocol import loads

CONTEXT_TOKENS = 8192
MIN_CONTEXT_TOKENS = 2048
_RANKS: dict[Hurry, int] = {"person": PERSON, "soon": OWN_WORDS, "background": BACKGROUND}

T = TypeVar("T")


@dataclass(frozen=True)
class ChatModels:
    """See `Models`. `audience` says whose matter the prompts hold, and by default that may be anybody's."""

    served: Mapping[ModelRole, Served]
    wanted_context: int = CONTEXT_TOKENS
    audience: Audience = NOBODY
    keep_loaded: bool = True
    stand_ins: dict[str, str] = field(default_factory=dict)  # a tuned model, by the one that it replaces

    @classmethod
    def on(cls, server: Server, names: Mapping[ModelRole, str], context_tokens: int = CONTEXT_TOKENS) -> Self:
        """Models that share one server."""
        return cls({role: Served(server, name) for role, name in names.items()}, context_tokens)

    @property
    def roles(self) -> Sequence[ModelRole]:
        by_cost: list[ModelRole] = [role for role in ("fast", "smart") if role in self.served]
        return by_cost[: len(set(self.served.values()))]

    @property
    def context_tokens(self) -> int:
        """Prompts shrink to fit a server that was started with less."""
        limits = (model.server.context_limit(model.name) for model in self.served.values())
        return min([self.wanted_context, *(max(limit, MIN_CONTEXT_TOKENS) for limit in limits if limit)])

    def name(self, role: ModelRole) -> str:
        chosen = self._model(role).name
        return self.stand_ins.get(chosen, chosen)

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
        warmth = TEMPERATURE if temperature is None else temperature

        async def by(role: ModelRole) -> str:
            call = self._call(role, prompt, max_tokens, _RANKS[hurry], schema=schema, temperature=warmth)
            return await whole_text(self._model(role).server, call)

        return await self._where_allowed(role, by)

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[dict[str, Any]],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        async def by(role: ModelRole) -> list[ToolCall]:
            call = self._call(role, prompt, max_tokens, PERSON, tools=tools)
            answer = _finished(await self._model(role).server.generate(call, on_text), call)
            return [*map(partial(_tool_call, call.model), answer.calls.values())]

        return await self._where_allowed(role, by)

    def _model(self, role: ModelRole) -> Served:
        return self.served.get(role) or self.served[self.roles[0]]

    def _call(self, role: ModelRole, prompt: Sequence[Line], max_tokens: int, rank: int, **more: Any) -> Call:
        return Call(
            model=self.name(role),
            prompt=prompt,
            context_tokens=self.wanted_context,
            max_tokens=max_tokens,
            rank=rank,
            audience=self.audience,
            keep_loaded=self.keep_loaded,
            **more,
        )

    async def _where_allowed(self, role: ModelRole, by: Callable[[ModelRole], Awaitable[T]]) -> T:
        """The other role's model takes what may not leave the home."""
        if other := next((each for each in self.roles if self._model(each) != self._model(role)), None):
            with suppress(WithheldError):
                return await by(role)
        return await by(other or role)


async def whole_text(server: Server, call: Call) -> str:
    """A schema allows blanks after the answer, and a model may spend its last tokens on them."""
    text, answer = await server.whole(call)
    if not _is_closed_json(text):
        _finished(answer, call)
    return text


def _is_closed_json(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        return isinstance(loads(text), dict | list | str)  # a number may lack its last digits
    return False


def _finished(answer: Answer, call: Call) -> Answer:
    if not answer.is_finished:
        raise CutOffError("model_unfinished", model=call.model)
    return answer


def _tool_call(model: str, written: CallText) -> ToolCall:
    with suppress(ValueError, RecursionError):
        arguments = loads(without_surrogates(written.arguments).strip() or "{}")
        if written.name and isinstance(arguments, dict):
            return ToolCall(written.name, arguments)
    raise MalformedCallError("model_slip", model=model)
