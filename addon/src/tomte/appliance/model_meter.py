"""Measure each model: its share on a GPU, and its speed."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp

from tomte.appliance.host import hardware
from tomte.appliance.plan import Model, Plan
from tomte.appliance.records import read_record, write_record
from tomte.appliance.speed import Measurement, Speed
from tomte.appliance.speed_trial import SpeedTrial
from tomte.core.clock import Clock
from tomte.llm.connecting import connect
from tomte.llm.faults import MissingModelError
from tomte.llm.models import ModelError
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import full_name
from tomte.protocol import ModelInUse

_LOGGER = logging.getLogger(__name__)

RETRY_SECONDS = 3600  # a trial that fails may have loaded gigabytes in vain


@dataclass(frozen=True)
class _Kept:
    measurements: dict[str, Measurement] = field(default_factory=dict)


class ModelMeter:
    """Measures the models, and keeps their speeds from one start to the next.

    `talker` is the model that a person would wait for. Only it is measured again in the same setup.
    """

    def __init__(self, plan: Plan, models: Sequence[Model], clock: Clock) -> None:
        self._plan, self._models, self._clock = plan, models, clock
        self.talker = next((model for use in ("fast", "smart") for model in models if model.use == use), None)
        kept = read_record(plan.layout.speeds, _Kept).measurements
        self._measurements = {key: kept[key] for key in map(_key, models) if key in kept}
        self._shares: dict[str, float] = {}
        self._retry_at: dict[str, float] = {}
        self._started: set[str] = set()
        self._hardware = ""

    def measurement(self, model: Model) -> Measurement | None:
        return self._measurements.get(_key(model))

    async def look(
        self, session: aiohttp.ClientSession, show: Callable[[tuple[ModelInUse, ...]], None]
    ) -> None:
        """Show the figures as they come. Only Ollama tells them."""
        self._hardware = self._hardware or await asyncio.to_thread(hardware, self._plan.layout.root)
        show(self._figures())
        distinct = {_key(model): model for model in self._models}.values()
        for model in sorted(distinct, key=self._talks):  # last, to stay loaded
            server = connect(session, model.url, self._plan.options.model_key(model.use))
            if isinstance(server, OllamaServer):
                with suppress(ModelError):  # the daemon reports a server or a model that fails
                    await self._measure(server, model)
                show(self._figures())

    async def _measure(self, ollama: OllamaServer, model: Model) -> None:
        """Each start loads the model, since only then does Ollama tell where it runs."""
        key = _key(model)
        setup = await self._setup(ollama, model)
        is_wanted = key not in self._started or self._is_due(model, setup)
        if not is_wanted or time.monotonic() < self._retry_at.get(key, 0):
            return
        self._retry_at[key] = time.monotonic() + RETRY_SECONDS
        trial = SpeedTrial(ollama, model.name, self._plan.options.context_tokens)
        await (ollama.dimensions(model.name) if model.use == "embed" else trial.warm_up())
        setup = await self._setup(ollama, model)
        if key not in self._started and key in self._shares:
            _LOGGER.info("%s is %.0f %% on the GPU", model.name, 100 * self._shares[key])
        if self._is_due(model, setup):
            if not (speed := await trial.run()):
                return
            await self._keep(model, setup, speed)
        self._started.add(key)
        del self._retry_at[key]

    async def _setup(self, ollama: OllamaServer, model: Model) -> str:
        """All that the speed depends on. Ollama may put another share on the GPU at each load."""
        key, options = _key(model), self._plan.options
        if (share := await ollama.gpu_share(model.name)) is not None:
            self._shares[key] = round(share, 2)
        if (name := full_name(model.name)) not in (digests := await ollama.installed()):
            raise MissingModelError("server_lacks", server=ollama.address, model=model.name)
        server = f"Ollama {await ollama.version()}, {self._shares.get(key, 0):.1f} on the GPU"
        host = self._hardware if model.own else "another host"
        return f"{digests[name]}; {options.context_tokens} tokens; {server}; {host}"

    def _is_due(self, model: Model, setup: str) -> bool:
        """A start gives a slow model another chance, for an owner who has mended the cause."""
        if model.use == "embed":
            return False
        if not (known := self.measurement(model)) or known.setup != setup:
            return True
        another_chance = _key(model) not in self._started and not known.speed.converses
        return self._talks(model) and (another_chance or known.is_due(self._clock()))

    def _talks(self, model: Model) -> bool:
        return self.talker is not None and _key(model) == _key(self.talker)

    async def _keep(self, model: Model, setup: str, speed: Speed) -> None:
        _LOGGER.info(
            "%s reads %.1f tokens a second, and writes %.1f", model.name, speed.reading, speed.writing
        )
        known, now = self.measurement(model), self._clock()
        self._measurements[_key(model)] = (
            known.after(speed, now)
            if known and known.setup == setup
            else Measurement.first(setup, speed, now)
        )
        with suppress(OSError):  # a full disk has its own issue, and the next start measures again
            await asyncio.to_thread(write_record, self._plan.layout.speeds, _Kept(dict(self._measurements)))

    def _figures(self) -> tuple[ModelInUse, ...]:
        writing = {key: round(known.speed.writing, 1) for key, known in self._measurements.items()}
        return tuple(
            ModelInUse(m.use, m.name, self._shares.get(_key(m)), writing.get(_key(m))) for m in self._models
        )


def _key(model: Model) -> str:
    return f"{model.name} at {model.url}"
