"""The first start, against a scripted Ollama."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

from script.devkit.house import in_background
from tests.support.model_server import GB, model_server
from tests.support.waiting import eventually
from tomte.appliance import disk_monitor, download, host, model_manager
from tomte.appliance.disk_monitor import DiskMonitor
from tomte.appliance.model_manager import ModelManager
from tomte.appliance.prepare import prepare
from tomte.errors import NotAllowedError, TomteError
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.protocol import AcceptModels, ModelDownload, ModelInUse, ModelProposal, ModelReport

PROPOSED = ("embeddinggemma", "qwen3.5:2b")


@dataclass
class FakeContext:
    reports: list = field(default_factory=lambda: [ModelReport()])
    problems: dict = field(default_factory=dict)
    restarted: asyncio.Event = field(default_factory=asyncio.Event)
    runtime: SimpleNamespace = field(default_factory=SimpleNamespace)
    now: float = 0.0
    looks: int = 0

    def clock(self):
        return self.now

    async def at(self, now):
        """Let the time come, and the models be looked at from start to end."""
        self.now, wanted = now, self.looks + 2
        await eventually(lambda: self.looks >= wanted)

    def sure_time(self):
        return time.time()

    def send(self, report):
        self.reports.append(report)

    def report(self, code, problem):
        self.problems[code] = problem
        self.looks += code == "speed"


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
        context.manager = ModelManager(context, context.runtime, context.plan, context.restarted.set)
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


async def test_each_model_is_measured_where_it_runs(start, ollama):
    async with model_server("large") as elsewhere:
        elsewhere.gpu_shares["large"] = 0.62
        async with start(smart_model="large", smart_url=elsewhere.url) as tomte:
            await eventually(lambda: tomte.reports[-1].models == (ModelInUse("smart", "large", 0.62, 24.0),))

    assert elsewhere.pulls == ollama.pulls == []


def trials(ollama):
    """The first line of each prompt that was timed."""
    return [body["messages"][0]["content"] for body in ollama.chats if body["options"]["num_predict"] > 1]


@pytest.fixture
def accepted(plan, ollama):
    """The larger of the proposed models is in use."""
    prepare(first := plan(ollama.url))
    first.accept(choice := {"embed": "embeddinggemma", "fast": "qwen3.5:4b", "vision": "qwen3.5:4b"})
    first.keep_downloaded(set(choice.values()))
    ollama.models |= set(choice.values())


@pytest.mark.usefixtures("accepted")
async def test_a_host_that_was_only_busy_is_told_of_and_then_cleared(start, ollama):
    ollama.reading, ollama.writing = 2.5, 0.7
    async with start() as tomte:
        await tomte.at(9 * MINUTE)
        assert tomte.problems["speed"] == (
            "qwen3.5:4b reads 2.5 tokens a second and writes 0.7, so an answer would take about 177 seconds."
            " It now works only at night and in the background"
        )
        assert (tomte.runtime.model_is_slow, len(trials(ollama))) == (True, 1)

        ollama.reading, ollama.writing = 25, 7
        await tomte.at(HOUR)

    assert (tomte.problems["speed"], tomte.runtime.model_is_slow) == (None, False)
    assert len(set(trials(ollama))) == 2  # no cache could have held the second
    assert not tomte.restarted.is_set()


@pytest.mark.usefixtures("accepted")
async def test_a_slow_host_is_known_as_such_from_its_start_and_has_another_chance(start, ollama):
    ollama.reading = 2
    async with start() as tomte:
        await tomte.at(0)
    ollama.reading = 200

    async with start() as tomte:
        assert (tomte.runtime.model_is_slow, bool(tomte.problems["speed"])) == (True, True)
        await tomte.at(0)

    assert not tomte.runtime.model_is_slow


@pytest.mark.usefixtures("accepted")
@pytest.mark.parametrize("change", ["nothing", "processor", "quota", "memory", "gpu", "weights", "file"])
async def test_a_speed_is_kept_until_something_changes(start, ollama, layout, change):
    async with start() as tomte:
        await tomte.at(0)
    ollama.writing = 9
    (layout.root / "sys/fs/cgroup").mkdir(parents=True)
    {
        "nothing": lambda: None,
        "processor": lambda: (layout.root / "proc/cpuinfo").write_text("model name\t: Common KVM processor"),
        "quota": lambda: (layout.root / "sys/fs/cgroup/cpu.max").write_text("50000 100000"),
        "memory": lambda: (layout.root / "proc/meminfo").write_text("MemTotal: 16000000\nMemAvailable: 9"),
        "gpu": lambda: ollama.gpu_shares.update({"qwen3.5:4b": 1}),
        "weights": lambda: setattr(ollama, "digest", "second"),
        "file": lambda: layout.speeds.write_text('{"measurements": 7}'),
    }[change]()

    async with start() as tomte:
        await tomte.at(DAY)

    assert tomte.reports[-1].models[1].tokens_per_second == (24 if change == "nothing" else 9)


@pytest.mark.usefixtures("accepted")
async def test_a_server_that_tells_no_times_is_not_judged(start, ollama):
    ollama.reading = 0
    async with start() as tomte:
        await tomte.at(0)

    assert (tomte.runtime.model_is_slow, len(trials(ollama))) == (False, 1)


@pytest.mark.usefixtures("accepted")
async def test_a_smaller_model_is_proposed_to_a_host_that_stays_slow(start, ollama):
    ollama.reading, ollama.writing = 9, 3
    async with start() as tomte:
        await tomte.at(0)
        await tomte.at(HOUR / 2)
        assert tomte.reports[-1].proposal is None

        await tomte.at(2 * HOUR)
        assert tomte.reports[-1].proposal == ModelProposal(PROPOSED, 2.7, 4.5, 30, replaces="qwen3.5:4b")
        assert ollama.pulls == []

        await tomte.manager.handlers()[AcceptModels](AcceptModels(models=PROPOSED, admin=True), None)
        await eventually(tomte.restarted.is_set)
        await tomte.at(3 * HOUR)

    assert (ollama.models, tomte.reports[-1].proposal) == (set(PROPOSED), None)


@pytest.mark.usefixtures("accepted")
@pytest.mark.parametrize("named", [{}, {"fast_model": "qwen3.5:4b"}])
async def test_that_proposal_goes_with_its_cause_and_spares_an_owners_choice(start, ollama, named):
    ollama.reading, ollama.writing = 9, 3
    async with start(**named) as tomte:
        await tomte.at(0)
        await tomte.at(2 * HOUR)
        assert bool(tomte.reports[-1].proposal) is not bool(named)

        ollama.reading = 50
        await tomte.at(DAY)

    assert tomte.reports[-1].proposal is None


async def test_a_disk_at_the_limit_is_reported_once(layout, disk):
    context, told = FakeContext(), []
    watching = DiskMonitor(context, layout, [])

    for megabytes in (600, 290, 310, 290, 600):
        disk[0] = megabytes * 10**6
        await watching.each_minute()
        told.append(bool(context.problems["disk"]))

    assert told == [False, True, True, True, False]
