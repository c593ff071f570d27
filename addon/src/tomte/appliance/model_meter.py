"""Measure each model: whether it is present, its share on a GPU, and its speed."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import aiohttp

from tomte.appliance.download import full_name, installed
from tomte.appliance.plan import Model
from tomte.errors import Problem
from tomte.llm.models import Line, ModelError
from tomte.llm.ollama.probe import OnTrial, Probe
from tomte.protocol import ModelInUse

_LOGGER = logging.getLogger(__name__)

PROMPT = (Line("user", "Describe a winter morning on a farm, at length."),)
RETRY_SECONDS = 3600  # a trial that fails may have loaded gigabytes in vain

Key = tuple[str, str]


class ModelMeter:
    """Measures the models.

    The speed is taken once. The share follows Ollama, which may load a model differently another time.
    """

    def __init__(self, session: aiohttp.ClientSession, models: Sequence[Model], context_tokens: int) -> None:
        self._session, self._models, self._context_tokens = session, models, context_tokens
        self._speeds: dict[Key, float | None] = {}
        self._shares: dict[Key, float] = {}
        self._retry_at: dict[Key, float] = {}

    async def look(self, show: Callable[[tuple[ModelInUse, ...]], None]) -> Problem | None:
        """Show the figures as they come, and return what is wrong with another host's Ollama."""
        problems = []
        show(self._figures())
        for model in sorted(self._models, key=lambda model: model.use == "fast"):  # last, to stay loaded
            probe = Probe(self._session, model.url)
            if not model.own and (problem := await _absence(probe, model.name)):
                problems.append(problem)
                continue
            with suppress(ModelError):  # the daemon reports a model that fails in use
                await self._measure(probe, model)
            show(self._figures())
        return Problem.joined("; ", dict.fromkeys(problems))

    async def _measure(self, probe: Probe, model: Model) -> None:
        key = model.url, model.name
        await probe.version()
        first = key not in self._speeds and time.monotonic() >= self._retry_at.get(key, 0)
        if first:
            self._retry_at[key] = time.monotonic() + RETRY_SECONDS
            self._speeds[key] = await self._speed(probe, model)
        if (share := await probe.gpu_share(model.name)) is not None:
            self._shares[key] = round(share, 2)
            if first:
                speed = f", and writes {self._speeds[key]} tokens a second" if self._speeds[key] else ""
                _LOGGER.info("%s is %.0f %% on the GPU%s", model.name, 100 * share, speed)

    async def _speed(self, probe: Probe, model: Model) -> float | None:
        if model.use == "embed":
            await probe.dimensions(model.name)
            return None
        timing = await OnTrial(probe, model.name, self._context_tokens).timed(PROMPT, ())
        return timing.tokens_per_second and round(timing.tokens_per_second, 1)

    def _figures(self) -> tuple[ModelInUse, ...]:
        return tuple(
            ModelInUse(m.use, m.name, self._shares.get((m.url, m.name)), self._speeds.get((m.url, m.name)))
            for m in self._models
        )


async def _absence(probe: Probe, model: str) -> Problem | None:
    try:
        present = await installed(probe)
    except ModelError:
        return Problem.plain(f"Ollama at {probe.url} does not answer")
    if full_name(model) not in present:
        return Problem.plain(f"Ollama at {probe.url} lacks {model}. Run `ollama pull {model}` there")
    return None
