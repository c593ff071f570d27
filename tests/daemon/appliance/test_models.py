"""The first start, against a scripted Ollama."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import pytest

from script.devkit.house import in_background
from tests.support.model_server import GB, model_server
from tests.support.waiting import eventually
from tomte.appliance import disk_monitor, download, host, model_manager
from tomte.appliance.disk_monitor import DiskMonitor
from tomte.appliance.model_manager import ModelManager
from tomte.appliance.prepare import prepare
from tomte.errors import NotAllowedError, TomteError
from tomte.protocol import AcceptModels, ModelDownload, ModelInUse, ModelProposal, ModelReport

PROPOSED = ("embeddinggemma", "qwen3.5:2b")


@dataclass
class FakeContext:
    reports: list = field(default_factory=lambda: [ModelReport()])
    problems: dict = field(default_factory=dict)
    restarted: asyncio.Event = field(default_factory=asyncio.Event)

    def sure_time(self):
        return time.time()

    def send(self, report):
        self.reports.append(report)

    def report(self, code, problem):
        self.problems[code] = problem


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    free = [30 * GB]
    for module in (host, model_manager, disk_monitor):
        monkeypatch.setattr(module, "free_disk", lambda root: free[0])
    for name in ("LOOK_SECONDS", "FIRST_RETRY_SECONDS", "LAST_RETRY_SECONDS"):
        monkeypatch.setattr(model_manager, name, 0.02)
    return free


@pytest.fixture
async def ollama():
    async with model_server() as server:
        server.library = {"embeddinggemma": GB // 2, "qwen3.5:2b": 3 * GB, "huge": 40 * GB}
        yield server


@pytest.fixture
def start(plan, ollama):
    @asynccontextmanager
    async def started(**options):
        context = FakeContext()
        context.plan = plan(ollama.url, **options)
        prepare(context.plan)
        context.manager = ModelManager(context, context.plan, context.restarted.set)
        async with in_background(context.manager.run()):
            yield context

    return started


async def test_nothing_is_downloaded_until_an_admin_accepts_what_fits(start, ollama):
    async with start() as tomte:
        assert await eventually(lambda: tomte.reports[-1].proposal) == ModelProposal(PROPOSED, 3.3, 4.5, 30)
        with pytest.raises(NotAllowedError):
            await tomte.manager.handlers()[AcceptModels](AcceptModels(models=PROPOSED), None)
        with pytest.raises(TomteError, match="not proposed"):
            await tomte.manager.handlers()[AcceptModels](AcceptModels(models=("huge",), admin=True), None)
        assert (ollama.pulls, tomte.plan.usable) == ([], [])

        await tomte.manager.handlers()[AcceptModels](AcceptModels(models=PROPOSED, admin=True), None)
        await eventually(tomte.restarted.is_set)

    assert ModelReport(download=ModelDownload("qwen3.5:2b", 0.0)) in tomte.reports
    assert tomte.reports[-1] == ModelReport()
    assert [model.use for model in tomte.plan.usable] == ["embed", "fast", "vision"]


async def test_a_download_goes_on_after_a_restart_and_is_saved_as_it_goes(start, ollama, monkeypatch):
    monkeypatch.setattr(download, "STRETCH_SECONDS", 0.1)
    monkeypatch.setattr(download, "PAUSE_SECONDS", 0)
    ollama.flowing.clear()
    async with start(fast_model="qwen3.5:2b") as tomte:
        await eventually(lambda: len(ollama.pulls) > 2 and ollama.fetched)
        assert tomte.plan.usable == []

    ollama.flowing.set()
    async with start(fast_model="qwen3.5:2b") as tomte:
        await eventually(tomte.restarted.is_set)

    assert [report.download.share for report in tomte.reports if report.download] == [0.5, 1.0]


async def test_a_model_that_cannot_work_is_refused_and_the_others_still_come(start, ollama):
    options = {"embed_model": "embeddinggemma", "fast_model": "huge", "smart_model": "misspelt"}
    async with start(**options) as tomte:
        await eventually(tomte.restarted.is_set)
    async with start(**options) as tomte:
        problem = await eventually(lambda: tomte.problems.get("download"))

    assert problem == (
        "Cannot download huge: it is 40.0 GB, and this host has 8.1 GB of memory. Name a smaller model, or an"
        " Ollama on another host; Cannot download misspelt: pull model manifest: file does not exist"
    )
    assert (ollama.models, tomte.restarted.is_set()) == ({"embeddinggemma"}, False)


async def test_a_download_waits_for_room_on_the_disk(start, ollama, disk):
    disk[0] = 4 * GB
    async with start(fast_model="qwen3.5:2b") as tomte:
        assert "the disk lacks room for its 3.0 GB" in await eventually(
            lambda: tomte.problems.get("download")
        )

        disk[0] = 6 * GB
        await eventually(tomte.restarted.is_set)


async def test_a_replaced_model_is_deleted_but_not_one_that_tomte_did_not_fetch(start, ollama):
    ollama.models.add("the-owners")
    for model in PROPOSED:
        async with start(fast_model=model) as tomte:
            await eventually(tomte.restarted.is_set)

    assert ollama.models == {"the-owners", "qwen3.5:2b"}


async def test_each_model_is_measured_where_it_runs_and_a_lost_server_is_told(start, ollama):
    async with model_server("large") as elsewhere:
        elsewhere.gpu_shares["large"] = 0.62
        async with start(smart_model="large", smart_url=elsewhere.url) as tomte:
            await eventually(lambda: tomte.reports[-1].models == (ModelInUse("smart", "large", 0.62, 24.0),))

            elsewhere.up = False
            await eventually(
                lambda: tomte.problems.get("model") == f"Ollama at {elsewhere.url} does not answer"
            )
            elsewhere.up, elsewhere.models = True, set()
            await eventually(lambda: "Run `ollama pull large` there" in tomte.problems["model"])
            elsewhere.models.add("large")
            await eventually(lambda: tomte.problems["model"] is None)

    assert elsewhere.pulls == ollama.pulls == []


async def test_a_disk_at_the_limit_is_reported_once(layout, disk):
    context, told = FakeContext(), []
    watching = DiskMonitor(context, layout, [])

    for megabytes in (600, 290, 310, 290, 600):
        disk[0] = megabytes * 10**6
        await watching.each_minute()
        told.append(bool(context.problems["disk"]))

    assert told == [False, True, True, True, False]
