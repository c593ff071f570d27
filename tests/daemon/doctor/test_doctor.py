"""`tomte doctor` against a scripted server. That shows our handling, not any model's quality."""

import asyncio
import json
import signal
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.scripted_ollama import Calls, ScriptedOllama
from tests.support.scripted_server import scripted_server
from tests.support.wire import serving, tomte
from tomte.doctor import services
from tomte.doctor.scenarios import scenario
from tomte.doctor.trial import SCENARIOS
from tomte.storage.data_folder import DataFolder

CHAT = {
    "capabilities": ["completion", "tools"],
    "model_info": {"general.architecture": "llama", "llama.context_length": 8192},
}
SHOWN = {
    "good": CHAT,
    "big": CHAT,
    "mute": {"capabilities": ["embedding"]},
    "e": {"capabilities": ["embedding"]},
}


def timed(tokens):
    return web.json_response({"message": {}, "done": True, "eval_count": tokens, "eval_duration": 10**9})


def words(text):
    return {"decision": "speak", "words": text}


def desire(name, question):
    return {"kind": "goal", "name": name}, {"question": question}


def capable():
    """Loading, two timed turns, the format's probe, and then each scenario."""
    return [
        *("", timed(40), timed(50), {"colour": "teal"}),
        Calls(control={"name": "kitchen light", "action": "off"}),
        Calls(control={"name": "Reading lamp", "action": "on", "percent": 30}),
        "It is 11 degrees.",
        *(Calls(recall={"query": "spare key"}), "Under the blue flowerpot."),
        Calls(remind={"text": "Ring the dentist", "when": "at four"}),
        Calls(find_tools={"query": "shopping list"}),
        Calls(use_tool={"name": "add_to_shopping_list", "arguments": {"item": "Oat milk"}}),
        "How wasteful.",
        Calls(control={"name": "шторы в спальне", "action": "close"}),
        "В детской 47 процентов.",
        {"kind": "trait", "name": "peanuts"},
        {"kind": "chatter"},
        {"kind": "goal", "name": "шведский"},
        words("The back door has been open for 12 minutes now."),
        words("So, how did the interview go?"),
        words("Окно в кабинете открыто уже 40 минут."),
        *desire("puppy", "What kind of puppy?"),
        *desire("щенка", "Какого щенка вы хотите?"),
        *({"matter": "closed"}, {"matter": "still open"}),
    ]


@asynccontextmanager
async def server(answers=(), on_gpu=100):
    ollama = ScriptedOllama(answers)

    async def show(request):
        shown = SHOWN.get((await request.json())["model"])
        return web.json_response(shown or {"error": "model not found"}, status=200 if shown else 404)

    async def about(_request):
        loaded = [{"name": "good:latest", "size": 100, "size_vram": on_gpu}]
        return web.json_response({"version": "0.40.0", "models": loaded, "embeddings": [[0.1, 0.2]]})

    app = web.Application()
    app.add_routes([web.post("/api/chat", ollama.chat), web.post("/api/show", show)])
    app.router.add_route("*", "/api/{path:version|ps|embed}", about)
    async with TestServer(app, host="127.0.0.1") as running:
        ollama.url = str(running.make_url(""))
        yield ollama


async def doctor(*arguments):
    done = await asyncio.to_thread(tomte, "doctor", "--json", *arguments)
    assert done.stderr == ""
    return done.returncode, json.loads(done.stdout)


def checks(report):
    return {check["name"]: (check["status"], check["detail"]) for check in report["checks"]}


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_with_nothing_set_it_says_what_to_set():
    done = tomte("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Nothing is set, so nothing was checked.")
    assert all(f"Set {option}" in done.stdout for option in ("--data", "--ollama-url", "--fast-model"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--embed-model", "e"), "a model needs --ollama-url"),
        (("--ollama-url", "ollama"), "--ollama-url must start with http:// or https://"),
    ],
)
def test_bad_options_are_named(arguments, cause):
    done = tomte("doctor", *arguments)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"tomte: {cause}\n")


async def test_capable_model_passes_everything_and_is_not_kept_loaded(tmp_path):
    async with server(capable()) as ollama:
        models = ("--fast-model", "good", "--embed-model", "e", "--context-tokens", 4096)
        code, report = await doctor("--ollama-url", ollama.url, *models, "--data", tmp_path / "new")
    (model,) = report["models"]
    assert [played for played in model["scenarios"] if played["fault"]] == []
    assert (code, report["ok"], report["advice"]) == (0, True, ["Start the daemon with `tomte serve`."])
    assert checks(report) == {
        "data": ("ok", f"{tmp_path / 'new'} is not in use yet"),
        "daemon": ("warning", "not running"),
        "ollama": ("ok", "version 0.40.0"),
        "embed_model": ("ok", "e: 2 dimensions"),
        "fast_model": ("ok", "good: completion, tools; a context of 8192 tokens"),
    }
    assert (model["tokens_per_second"], model["gpu_share"], model["format_holds"]) == (50, 1, True)
    assert model["groups"]["tool_use"] == {"passed": 9, "of": 9}
    sent = {(r["options"]["num_ctx"], r["think"], r.get("keep_alive")) for r in ollama.requests}
    assert sent == {(4096, False, None)}
    assert files(tmp_path) == {}


async def test_weak_slow_model_gets_advice_but_the_services_work():
    async with server(["", timed(3), timed(4), *["I turned it off.\x1b[2J"] * 60], on_gpu=40) as ollama:
        options = ("--ollama-url", ollama.url, "--smart-model", "good", "--context-tokens", 16384)
        done = await asyncio.to_thread(tomte, "doctor", *options)
    assert done.returncode == 0
    assert [done.stdout.count(score) for score in ("0 of 9", "0 of 3")] == [1, 3]
    assert done.stdout.partition("Advice\n")[2].splitlines()[:7] == [
        "- good will refuse long prompts. Set --context-tokens to 8192 or less.",
        "- good ignores the answer's format when thinking is off. Update Ollama, or choose another.",
        "- good calls tools poorly. It will only pick among requests, and use no other API.",
        "- good is weak as the fast model: templates will word most messages. Try qwen3.5:4b.",
        "- good is weak as the smart model: memory will keep what was said, but learn few facts, "
        "and Tomte will seldom follow anything up. Try gemma4:12b.",
        "- good is slow for speech. Use a smaller model, or a faster GPU.",
        "- good fits the GPU only in part. Lower --context-tokens, or use a smaller model.",
    ]


async def test_each_model_is_tried_alone_and_a_wrong_deed_is_shown():
    careless = capable()
    careless[4] = Calls(control={"name": "Reading lamp", "action": "off"})
    async with server([*careless, *capable()]) as ollama:
        _, report = await doctor("--ollama-url", ollama.url, "--fast-model", "good", "--smart-model", "big")
    scores = [(m["model"], m["roles"], m["groups"]["tool_use"]["passed"]) for m in report["models"]]
    assert scores == [("good", ["fast"], 8), ("big", ["smart"], 9)]
    assert "Reading lamp" in report["models"][0]["scenarios"][0]["fault"]


async def test_missing_and_unfit_models_fail_without_a_trial():
    async with server() as ollama:
        models = ("--fast-model", "absent", "--smart-model", "mute", "--embed-model", "good")
        code, report = await doctor("--ollama-url", ollama.url, *models)
    assert (code, report["ok"], report["models"], ollama.requests) == (1, False, [], [])
    assert report["advice"][:3] == [
        "Try embeddinggemma.",
        "Run `ollama pull absent`.",
        "mute cannot converse. Choose a model that can.",
    ]


async def test_model_that_does_not_load_fails_with_the_servers_cause():
    async with server([web.json_response({"error": "out of memory"}, status=500)]) as ollama:
        code, report = await doctor("--ollama-url", ollama.url, "--fast-model", "good")
    assert code == 1
    assert checks(report)["fast_model"] == ("failed", "the server refused good: out of memory")


async def test_stopped_services_fail_and_no_password_is_shown(unused_tcp_port):
    address = f"127.0.0.1:{unused_tcp_port}"
    neo4j = ("--neo4j-url", f"bolt://{address}", "--neo4j-password", "hunter2")
    code, report = await doctor(
        "--ollama-url", f"http://me:hunter2@{address}", "--fast-model", "good", *neo4j
    )
    assert code == 1
    assert [(name, status) for name, (status, _) in checks(report).items()] == [
        ("neo4j", "failed"),
        ("ollama", "failed"),
    ]
    assert "hunter2" not in json.dumps(report)


@pytest.mark.server
async def test_daemon_is_found_running_frozen_and_gone(tmp_path, monkeypatch):
    with serving(tmp_path) as process:
        _, running = await doctor("--data", tmp_path)
        process.send_signal(signal.SIGSTOP)
        monkeypatch.setattr(services, "HEALTH_TIMEOUT", aiohttp.ClientTimeout(0.2))
        async with aiohttp.ClientSession() as session:
            frozen = await services.daemon(session, DataFolder(tmp_path))
    before = files(tmp_path)
    code, gone = await doctor("--data", tmp_path)
    assert checks(running)["daemon"] == ("ok", f"running at {before['url'].decode().strip()}")
    assert frozen.status == "failed"
    assert (code, checks(gone)) == (0, {"data": ("ok", str(tmp_path)), "daemon": ("warning", "not running")})
    assert files(tmp_path) == before


def test_data_that_the_daemon_would_refuse_fails(tmp_path):
    folder = DataFolder(tmp_path)
    with closing(sqlite3.connect(folder.database)) as database:
        database.execute("PRAGMA user_version = 999")
    assert services.data_folder(folder).detail.endswith("is from a newer Tomte")
    folder.database.write_text("junk")
    assert services.data_folder(folder).detail.endswith("is not a database")
    assert services.data_folder(DataFolder(folder.database / "data")).status == "failed"


async def test_scenario_that_never_ends_is_a_fault(monkeypatch):
    monkeypatch.setattr(scenario, "MAX_SECONDS", 0.01)
    endless = replace(SCENARIOS[0], play=lambda _models: asyncio.Event().wait())
    assert await endless.fault(None) == "not finished within 0.01 s"


async def test_a_compatible_server_is_checked_with_its_key_which_is_never_shown():
    async with scripted_server("compatible", key="hunter2") as compatible:
        options = ("--ollama-url", compatible.url, "--embed-model", "small", "--fast-model", "absent")
        _, report = await doctor(*options, "--api-key", "hunter2")
        _, refused = await doctor(*options, "--api-key", "hunter3")
    assert checks(report) == {
        "server": ("ok", f"OpenAI-compatible, at {compatible.url}"),
        "embed_model": ("ok", "small: 2 dimensions"),
        "fast_model": ("failed", f"{compatible.url} has no model absent, but has small"),
    }
    assert checks(refused) == {"server": ("failed", f"{compatible.url} does not accept the key")}
    assert "hunter" not in json.dumps([report, refused])
