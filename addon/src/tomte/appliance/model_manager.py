"""Proposes models, downloads them, and tells Home Assistant how each one runs."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp

from tomte.appliance import fitting
from tomte.appliance.download import download, full_name, installed
from tomte.appliance.host import GB, free_disk, survey
from tomte.appliance.model_meter import ModelMeter
from tomte.appliance.plan import Plan
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import NotAllowedError, Problem, StorageError, TomteError
from tomte.llm.models import ModelError
from tomte.llm.ollama.client import delete
from tomte.llm.ollama.probe import Probe
from tomte.protocol import AcceptModels, Empty, ModelDownload, ModelProposal, ModelReport, Snapshot

_LOGGER = logging.getLogger(__name__)

LOOK_SECONDS = 60.0
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5.0, 900.0
LARGE_BYTES = 2**20  # a model's weights, and not its template


class ModelManager(Feature):
    """Proposes and downloads models.

    A daemon takes its models at its start, so `restart` is called once new ones have arrived.
    """

    def __init__(self, context: Context, plan: Plan, restart: Callable[[], None]) -> None:
        self._context, self._plan, self._restart = context, plan, restart
        self._in_use = plan.usable
        self._report = ModelReport()
        self._offer: fitting.Choice = {}
        self._accepted = asyncio.Event()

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
        self._accepted.set()
        return {}

    async def run(self) -> None:
        async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._provide(Probe(session, self._plan.own_url)))
            tasks.create_task(
                self._watch(ModelMeter(session, self._in_use, self._plan.options.context_tokens))
            )

    async def _watch(self, gauge: ModelMeter) -> None:
        """The daemon reports on the same code, so only a change is told."""
        told = None
        while self._in_use:
            if (problem := await gauge.look(lambda models: self._show(models=models))) != told:
                self._context.report("model", told := problem)
            await asyncio.sleep(LOOK_SECONDS)

    async def _provide(self, probe: Probe) -> None:
        if self._plan.proposing:
            await self._propose()
        pause = FIRST_RETRY_SECONDS
        while wanted := list(dict.fromkeys(model.name for model in self._plan.wanted if model.own)):
            problem = await self._fetch_all(probe, wanted)
            self._show(download=None)
            if self._plan.usable != self._in_use:
                _LOGGER.info("The models have changed, so the daemon starts again")
                self._restart()
                return
            self._context.report("download", problem)
            if not problem:
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)

    async def _propose(self) -> None:
        host = await asyncio.to_thread(survey, self._plan.layout.root)
        self._offer = fitting.propose(host)
        sizes = (fitting.download_size(self._offer), fitting.room(host), host.free_disk)
        proposal = ModelProposal(fitting.names(self._offer), *(round(size / GB, 1) for size in sizes))
        _LOGGER.info(
            "With %s GB of memory and %s GB of disk to spare, the proposed models are: %s. See Repairs",
            proposal.memory_gb,
            proposal.disk_gb,
            ", ".join(proposal.models) or "none",
        )
        self._show(proposal=proposal)
        await self._accepted.wait()
        self._show(proposal=None)

    async def _fetch_all(self, probe: Probe, wanted: list[str]) -> Problem | None:
        """One model that cannot be had does not keep the others away."""
        try:
            present = await installed(probe)
        except ModelError:
            return Problem("models_unchecked")
        problems = {name: await self._fetch(probe, name) for name in wanted if full_name(name) not in present}
        failed = {name: problem for name, problem in problems.items() if problem}
        before = self._plan.downloaded()
        after = (before | set(wanted)) - failed.keys()
        if not failed and not self._plan.mistakes:
            # An owner has no other way to free the disk of a model that Tomte once fetched.
            with suppress(ModelError):
                for name in after - set(wanted):
                    if full_name(name) not in map(full_name, wanted):
                        await delete(probe.url, name)
                after = set(wanted)
        try:
            if after != before:
                await asyncio.to_thread(self._plan.keep_downloaded, after)
        except OSError as error:
            return Problem("downloads_unnoted", cause=error.strerror)
        return Problem.joined(
            "; ", (Problem("download_failed", model=name, cause=cause) for name, cause in failed.items())
        )

    async def _fetch(self, probe: Probe, name: str) -> Problem | None:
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
            await download(probe, name, on_progress)
        except ModelError as error:
            return error.problem
        return None

    def _show(self, **changes: Any) -> None:
        if (report := replace(self._report, **changes)) != self._report:
            self._report = report
            self._context.send(report)
