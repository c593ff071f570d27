"""Proposes models, downloads them, and tells Home Assistant how each one runs."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp

from tomte.appliance import fitting
from tomte.appliance.download import download
from tomte.appliance.host import GB, Host, free_disk, survey
from tomte.appliance.model_meter import ModelMeter
from tomte.appliance.plan import Plan
from tomte.appliance.speed import ANSWER
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.core.runtime import Runtime
from tomte.errors import NotAllowedError, Problem, StorageError, TomteError
from tomte.llm.models import ModelError
from tomte.llm.ollama.client import delete
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import full_name
from tomte.protocol import AcceptModels, Empty, ModelDownload, ModelProposal, ModelReport, Snapshot

_LOGGER = logging.getLogger(__name__)

LOOK_SECONDS = 60.0
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5.0, 900.0
LARGE_BYTES = 2**20  # a model's weights, and not its template


class ModelManager(Feature):
    """Proposes, downloads and measures models.

    A daemon takes its models at its start, so `restart` is called once new ones have arrived.
    The `runtime` is told whether the model is too slow for anyone to wait for.
    """

    def __init__(self, context: Context, runtime: Runtime, plan: Plan, restart: Callable[[], None]) -> None:
        self._context, self._runtime, self._plan, self._restart = context, runtime, plan, restart
        self._in_use = plan.usable
        self._meter = ModelMeter(plan, self._in_use, context.clock)
        self._report = ModelReport()
        self._offer: fitting.Choice = {}
        self._accepted = asyncio.Event()
        self._judge_speed()

    async def attached(self, snapshot: Snapshot) -> None:
        self._context.send(self._report)

    def handlers(self) -> Handlers:
        return {AcceptModels: self._accept}

    async def _accept(self, request: AcceptModels, caller: Caller) -> Empty:
        if not request.admin:
            raise NotAllowedError("models_admin")
        if not self._offer or request.models != fitting.names(self._offer):
            raise TomteError("models_changed")
        offer, self._offer = self._offer, {}
        try:
            await asyncio.to_thread(self._plan.accept, offer)
        except OSError as error:
            self._offer = offer
            raise StorageError("models_choice", cause=error.strerror) from error
        self._show(proposal=None)
        self._accepted.set()
        return {}

    async def run(self) -> None:
        async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._provide(OllamaServer(session, self._plan.own_url)))
            tasks.create_task(self._watch(session))

    async def _watch(self, session: aiohttp.ClientSession) -> None:
        while self._in_use:
            await self._meter.look(session, lambda models: self._show(models=models))
            self._judge_speed()
            if (offer := self._quicker_models()) != self._offer:
                await self._propose_instead(offer)
            await asyncio.sleep(LOOK_SECONDS)

    def _judge_speed(self) -> None:
        talker, problem = self._meter.talker, None
        if talker and (known := self._meter.measurement(talker)) and not known.speed.converses:
            problem = Problem(
                "too_slow_to_converse",
                model=talker.name,
                reading=f"{known.speed.reading:.1f}",
                writing=f"{known.speed.writing:.1f}",
                seconds=round(known.speed.seconds(ANSWER)),
            )
        self._runtime.model_is_slow = problem is not None
        self._context.report("speed", problem)

    def _quicker_models(self) -> fitting.Choice:
        """Only in place of a model that Tomte proposed, and that is not being replaced already."""
        talker = self._meter.talker
        if not (talker and (known := self._meter.measurement(talker)) and known.is_surely_slow):
            return {}
        is_replaceable = self._plan.may_propose and talker in self._plan.wanted
        return fitting.quicker(talker.name, known.speed) if is_replaceable else {}

    async def _provide(self, ollama: OllamaServer) -> None:
        if self._plan.proposing:
            await self._propose_first()
            await self._accepted.wait()
        while True:
            self._accepted.clear()
            if await self._fetch_wanted(ollama):
                _LOGGER.info("The models have changed, so the daemon starts again")
                self._restart()
                return
            await self._accepted.wait()

    async def _fetch_wanted(self, ollama: OllamaServer) -> bool:
        """Go on until all are there, or until there are others to use. Say whether there are."""
        pause = FIRST_RETRY_SECONDS
        while wanted := list(dict.fromkeys(model.name for model in self._plan.wanted if model.own)):
            problem = await self._fetch_all(ollama, wanted)
            self._show(download=None)
            if self._plan.usable != self._in_use:
                return True
            self._context.report("download", problem)
            if not problem:
                break
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)
        return False

    async def _propose_first(self) -> None:
        host = await asyncio.to_thread(survey, self._plan.layout.root)
        proposal = self._make_offer(fitting.propose(host), host)
        _LOGGER.info(
            "With %s GB of memory and %s GB of disk to spare, the proposed models are: %s. See Repairs",
            proposal.memory_gb,
            proposal.disk_gb,
            ", ".join(proposal.models) or "none",
        )

    async def _propose_instead(self, offer: fitting.Choice) -> None:
        """An empty offer takes the last one back."""
        if offer and (talker := self._meter.talker):
            self._make_offer(offer, await asyncio.to_thread(survey, self._plan.layout.root), talker.name)
            _LOGGER.info("%s is proposed in place of %s. See Repairs", offer["fast"], talker.name)
        else:
            self._offer = {}
            self._show(proposal=None)

    def _make_offer(self, offer: fitting.Choice, host: Host, replaces: str | None = None) -> ModelProposal:
        present = {model.name for model in self._in_use}
        missing = {use: name for use, name in offer.items() if name not in present}
        download, memory, disk = (
            round(size / GB, 1)
            for size in (fitting.download_size(missing), fitting.room(host), host.free_disk)
        )
        self._offer, proposal = offer, ModelProposal(fitting.names(offer), download, memory, disk, replaces)
        self._show(proposal=proposal)
        return proposal

    async def _fetch_all(self, ollama: OllamaServer, wanted: list[str]) -> Problem | None:
        """One model that cannot be had does not keep the others away."""
        try:
            present = await ollama.installed()
        except ModelError:
            return Problem("models_unchecked")
        problems = {
            name: await self._fetch(ollama, name) for name in wanted if full_name(name) not in present
        }
        failed = {name: problem for name, problem in problems.items() if problem}
        before = self._plan.downloaded()
        after = (before | set(wanted)) - failed.keys()
        if not failed and not self._plan.mistakes:
            # An owner has no other way to free the disk of a model that Tomte once fetched.
            with suppress(ModelError):
                for name in after - set(wanted):
                    if full_name(name) not in map(full_name, wanted):
                        await delete(ollama.url, name)
                after = set(wanted)
        try:
            if after != before:
                await asyncio.to_thread(self._plan.keep_downloaded, after)
        except OSError as error:
            return Problem("downloads_unnoted", cause=error.strerror)
        return Problem.joined(
            "; ", (Problem("download_failed", model=name, cause=cause) for name, cause in failed.items())
        )

    async def _fetch(self, ollama: OllamaServer, name: str) -> Problem | None:
        """Ollama tells the size before the first byte, so the check holds for a model of any name."""
        root = self._plan.layout.root
        host = await asyncio.to_thread(survey, root)

        async def on_progress(done: int, size: int) -> None:
            now = replace(host, free_disk=await asyncio.to_thread(free_disk, root))
            if objection := fitting.objection(now, size, size - done):
                raise ModelError.plain(objection)
            if size > LARGE_BYTES:
                if not self._report.download or self._report.download.model != name:
                    _LOGGER.info("Downloading %s, %.1f GB", name, size / GB)
                self._show(download=ModelDownload(name, 100 * done // size / 100))

        try:
            await download(ollama, name, on_progress)
        except ModelError as error:
            return error.problem
        return None

    def _show(self, **changes: Any) -> None:
        if (report := replace(self._report, **changes)) != self._report:
            self._report = report
            self._context.send(report)
