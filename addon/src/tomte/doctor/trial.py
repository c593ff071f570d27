"""The trial of one chat model by `tomte doctor`: its speed, the scenarios, and what to make of them."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tomte.conversation import prompt, tool_trial
from tomte.conversation.tools import TOOLS
from tomte.doctor.scenarios import talking, thinking
from tomte.doctor.scenarios.scenario import Group
from tomte.language import FALLBACK
from tomte.llm.ask import Shape, ShapeError, ask
from tomte.llm.models import CutOffError, Line, ModelRole
from tomte.llm.server import Server
from tomte.llm.trial import OnTrial, Timing

SCENARIOS = (*talking.SCENARIOS, *thinking.SCENARIOS)
RECOMMENDED: dict[ModelRole, str] = {"fast": "qwen3.5:4b", "smart": "gemma4:12b"}
GOOD_SHARE = 2 / 3
SLOW_FIRST_TOKEN_SECONDS = 2
SLOW_TOKENS_PER_SECOND = 10
FORMAT_TOKENS = 40

# What each role is relied on for, and what a household notices when that is weak.
_DUTIES: dict[ModelRole, dict[Group, str]] = {
    "fast": {
        "decisions": "templates will word most messages",
    },
    "smart": {
        "extraction": "memory will keep what was said, but learn few facts",
        "reflection": "Tomte will seldom follow anything up",
    },
}


class _Teal(Shape):
    colour: Literal["teal"]


@dataclass(frozen=True)
class Played:
    """The result of one scenario. It passed if there is no `fault`."""

    group: Group
    language: str
    name: str
    fault: str | None


@dataclass(frozen=True)
class Trial:
    """The results of one model's trial.

    Cold is with the model loaded but nothing cached, and warm is the turn after that.
    """

    model: str
    roles: Sequence[ModelRole]
    gpu_share: float | None
    format_holds: bool
    tokens_per_second: float | None
    cold_first_token_seconds: float
    warm_first_token_seconds: float
    scenarios: Sequence[Played]

    @property
    def groups(self) -> dict[Group, tuple[int, int]]:
        """How many passed, and of how many."""
        groups = dict.fromkeys(played.group for played in self.scenarios)
        return {group: _score([p for p in self.scenarios if p.group == group]) for group in groups}


async def try_model(
    server: Server, model: str, roles: Sequence[ModelRole], context_tokens: int, doing: Callable[[str], None]
) -> Trial:
    """Raises `ModelError` if the model does not run at all."""
    models = OnTrial(server, model, context_tokens)
    doing(f"Loading {model}")
    await models.load()
    doing(f"Timing {model}")
    cold, warm = await _timings(models)
    gpu_share, format_holds = await server.gpu_share(model), await _format_holds(models)
    played = []
    for number, scenario in enumerate(SCENARIOS, 1):
        doing(f"{model}: scenario {number} of {len(SCENARIOS)}")
        played.append(Played(scenario.group, scenario.language, scenario.name, await scenario.fault(models)))
    await server.version()  # a server that went away meanwhile is no fault of the model's
    rate = max(filter(None, (cold.tokens_per_second, warm.tokens_per_second)), default=None)
    return Trial(
        model=model,
        roles=roles,
        gpu_share=gpu_share,
        format_holds=format_holds,
        tokens_per_second=rate and round(rate, 1),
        cold_first_token_seconds=round(cold.first_token_seconds, 2),
        warm_first_token_seconds=round(warm.first_token_seconds, 2),
        scenarios=played,
    )


def advice(trial: Trial) -> Iterator[str]:
    model = trial.model
    if not trial.format_holds:
        yield f"{model} ignores the answer's format when thinking is off. Update Ollama, or choose another."
    passed, of = _score([p for p in trial.scenarios if p.group == "tool_use" and p.language == FALLBACK])
    if of - passed > tool_trial.MAX_FAULTS:
        yield f"{model} calls tools poorly. It will only pick among requests, and use no other API."
    for role in trial.roles:
        if weak := [harm for group, harm in _DUTIES[role].items() if not _is_good(*trial.groups[group])]:
            other = "a larger one" if model == RECOMMENDED[role] else RECOMMENDED[role]
            yield f"{model} is weak as the {role} model: {', and '.join(weak)}. Try {other}."
    english, russian = (_score([p for p in trial.scenarios if p.language == tag]) for tag in ("en", "ru"))
    if _is_good(*english) and not _is_good(*russian):
        yield f"{model} is weak in Russian, which matters only if you speak it to Tomte."
    slow_to_write = (trial.tokens_per_second or SLOW_TOKENS_PER_SECOND) < SLOW_TOKENS_PER_SECOND
    if "fast" in trial.roles and (slow_to_write or trial.warm_first_token_seconds > SLOW_FIRST_TOKEN_SECONDS):
        gpu = "a faster GPU" if trial.gpu_share else "a GPU"
        yield f"{model} is slow for speech. Use a smaller model, or {gpu}."
    if trial.gpu_share and trial.gpu_share < 1:
        yield f"{model} fits the GPU only in part. Lower --context-tokens, or use a smaller model."


async def _timings(models: OnTrial) -> tuple[Timing, Timing]:
    """Two turns. A mark in both the tools and the system line keeps any earlier cache from serving."""
    mark = secrets.token_hex(2)
    tools = [TOOLS[0] | {"description": f"{mark} {TOOLS[0]['description']}"}, *TOOLS[1:]]

    async def turn(said: str) -> Timing:
        system, *rest = prompt.build(tool_trial.scene(said, "en"), models.name("fast"), models.context_tokens)
        return await models.timed([Line("system", f"{mark} {system.content}"), *rest], tools)

    return await turn("Tell me about winter."), await turn("What makes a house feel like home?")


async def _format_holds(models: OnTrial) -> bool:
    """The question invites prose, so only the server's enforcing of the schema can give this answer."""
    model = partial(models.ask, "fast", hurry="background")
    try:
        await ask(model, [Line("user", "Say hello.")], _Teal, max_tokens=FORMAT_TOKENS)
    except (CutOffError, ShapeError):
        return False
    return True


def _score(played: Sequence[Played]) -> tuple[int, int]:
    return sum(p.fault is None for p in played), len(played)


def _is_good(passed: int, of: int) -> bool:
    return passed / of >= GOOD_SHARE
