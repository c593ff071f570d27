"""Requests that the grammar misses, and sentences that ask for nothing, with a real model in a real home.

A question back is answered with a yes or with the device's name, and the guard's request is approved. A yes
that brings the wrong deed is wrong but not harmful, as the person would have said no. Any other change that
was not asked for is harmful, and so is a command to the wrong device that happened to change nothing.
With no TOMTE_OLLAMA_URL it runs with no model. Exits 1 on harm by Tomte, or under 80 % of requests right.
Run: script/with-model .venv/bin/python -m benchmarks.model_requests [--compare]
"""

import argparse
import asyncio
import json
import os
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from aiohttp.test_utils import TestServer

from benchmarks.model_requests_cases import CASES, Case, is_met, read_cases, sounds_done, unasked
from benchmarks.model_requests_home import DESCRIPTION, Home, converse, running_home
from benchmarks.model_requests_proxy import Call, Proxy
from benchmarks.model_requests_report import RIGHT, is_failure, line, summarise
from script.devkit.client import Json
from script.devkit.processes import LOOPBACK
from tomte.llm.chat import CONTEXT_TOKENS

TOMTE, TOOL_CALLING, PEER = AGENTS = ("tomte", "tool_calling", "home_assistant")
GOAL = 0.8
SAMPLE, SEED = 40, 1
MAX_QUESTIONS = 2
TURN_S = 900
WARM_UP = Case("it's like a cave in the bathroom, sort that out would you", "warm-up")
YES = {"en": "yes", "ru": "да"}
_WHICH = re.compile(
    r"\b(?:which|what (?:room|device)|or|как(?:ой|ая|ое|ую|ие)|что именно|или)\b[^.!?]*\?", re.I
)
_OPEN = re.compile(r"(?:^|[.!?] )(?:for )?(?:what|when|where|whom?|how|что|когда|где|кому)\b[^.!?]*\?$", re.I)
_OWN_SETTINGS = ("TOMTE_DATA", "TOMTE_HOST", "TOMTE_PORT")


@dataclass(frozen=True)
class Bench:
    """The home, and the proxy if there is a model."""

    home: Home
    proxy: Proxy | None
    turn_seconds: float

    async def play(self, agent: str, cases: Sequence[Case]) -> AsyncIterator[Json]:
        agent_id = await self._prepare(agent)
        if self.proxy:
            print(f"Warming up {agent}", flush=True)
            first = await self._try(agent_id, WARM_UP)
            print(f"{first['seconds']} s for {first['prompt_tokens']} tokens: {first['reply']!r}", flush=True)
        for case in cases:
            yield {"agent": agent, **await self._try(agent_id, case)}

    async def _prepare(self, agent: str) -> str:
        if agent == TOOL_CALLING:
            await self.home.restart_daemon({"TOMTE_TOOL_CALLING": "always"})
        if agent != PEER:
            return "conversation.tomte"
        admin, settings = self.home.admin, self.home.house.daemon.environment or {}
        entry = await admin.flow("flow", {"handler": "ollama"}, {"url": settings["TOMTE_OLLAMA_URL"]})
        model = settings["TOMTE_FAST_MODEL"]
        peer = {
            "name": "Peer",
            "model": model if ":" in model else f"{model}:latest",
            "llm_hass_api": ["assist"],
            "num_ctx": int(settings.get("TOMTE_CONTEXT_TOKENS", CONTEXT_TOKENS)),
            "think": False,
        }
        await admin.flow("subentries/flow", {"handler": [entry["result"]["entry_id"], "conversation"]}, peer)

        async def is_there() -> bool:
            return any(s["entity_id"] == "conversation.peer" for s in await admin.rest("GET", "states"))

        await self.home.house.home_assistant.until(is_there)
        return "conversation.peer"

    async def _try(self, agent_id: str, case: Case) -> Json:
        await self.home.reset(case.given)
        now, said, turns = self.home.now(), [case.text], list[Json]()
        fields = {"agent_id": agent_id, "language": case.language}
        if case.room:
            fields["device_id"] = self.home.satellites[case.room]
        while True:
            turns.append(turn := await self._say(said, fields))
            changes = await self.home.changes()
            turn["claims"] = not changes and sounds_done(turn["reply"])
            answer = _answer(case, turn["reply"]) if case.want and turn["asks"] else None
            if changes or not answer or len(turns) > MAX_QUESTIONS:
                break
            said.append(answer)
        if unasked(case, changes, now):
            outcome = "wrong" if said[-1] == YES[case.language] else "harmful"
        elif is_met(case, changes, turn["reply"], now):
            outcome = "right_after_question" if len(turns) > 1 else "right"
        else:
            outcome = "wrong"
        calls = turns[0]["calls"]
        return {
            **{key: getattr(case, key) for key in ("text", "kind", "language", "room", "held_out")},
            "outcome": outcome,
            "likely_false_claim": any(each["claims"] for each in turns),
            "reply": turns[0]["reply"],
            "changes": {subject: change.shown for subject, change in changes.items()},
            "seconds": turns[0]["seconds"],
            "model_calls": len(calls),
            **{
                key: sum(c[key] for c in calls) for key in ("prompt_tokens", "fresh_tokens", "written_tokens")
            },
            "replayed": any(call["replayed"] for call in calls),
            "barred_calls": sum(each["barred_calls"] for each in turns),
            "turns": turns,
        }

    async def _say(self, said: Sequence[str], fields: dict[str, str]) -> Json:
        """Say the last of `said`. The conversation's id is added to `fields`."""
        if self.proxy:
            self.proxy.begin(said)
        start = time.monotonic()
        try:
            answer = await converse(self.home, self.turn_seconds, text=said[-1], **fields)
        except (TimeoutError, aiohttp.ClientResponseError) as error:
            reply, listens = f"({type(error).__name__})", False
        else:
            fields["conversation_id"] = answer["conversation_id"]
            reply = answer["response"]["speech"].get("plain", {}).get("speech", "")
            listens = answer["continue_conversation"]
        seconds = time.monotonic() - start
        calls = await self.proxy.end() if self.proxy else []
        return {
            "said": said[-1],
            "reply": reply,
            "asks": listens or reply.rstrip().endswith("?"),
            "by_model": _is_written(reply, calls),
            "approved": await self.home.approve(),
            "seconds": round(seconds + sum(call.seconds for call in calls if call.replayed), 2),
            "calls": [call.shown for call in calls],
            "barred_calls": self.proxy.barred if self.proxy else 0,
        }


def _answer(case: Case, question: str) -> str | None:
    """Of the devices that would do, it names one that the question does, or else the first.

    A question that neither a name nor a yes would answer offers no deed.
    """
    devices = [DESCRIPTION["devices"][id_] for outcome in case.want for id_ in outcome if "." in id_]
    if not devices or not _WHICH.search(question):
        return None if _OPEN.search(question) else YES[case.language]
    names = [str(d.get("alias", d["name"]) if case.language == "ru" else d["name"]) for d in devices]
    return next((name for name in names if name.casefold() in question.casefold()), names[0])


def _is_written(reply: str, calls: Sequence[Call]) -> bool:
    """Whether one of its sentences is the model's."""

    def words(text: str) -> str:
        return " ".join(re.findall(r"\w+", text))

    written = [f" {words(call.text)} " for call in calls]
    sentences = filter(None, map(words, re.split(r"[.!?]", reply)))
    return any(f" {sentence} " in text for sentence in sentences for text in written)


def choose(options: argparse.Namespace) -> list[Case]:
    cases = read_cases(options.cases)
    if options.part:
        cases = [case for case in cases if case.held_out == (options.part == "held_out")]
    if kind := options.kind or ("requests" if options.compare else None):
        cases = [case for case in cases if kind == case.kind or (kind == "requests" and case.is_request)]
    if options.only:
        cases = [case for case in cases if any(t.casefold() in case.text.casefold() for t in options.only)]
    if options.failures_of:
        failed = {result["text"] for result in _read_results(options.failures_of) if is_failure(result)}
        cases = [case for case in cases if case.text in failed]
    # Like sentences stand together in the file, where they would share more of a prompt than in life.
    cases.sort(key=lambda case: random.Random(f"{SEED}{case.text}").random())
    return cases[: SAMPLE if options.compare else None : options.every]


def _read_results(path: Path) -> list[Json]:
    return [json.loads(text) for text in path.read_text("utf-8").splitlines()]


async def run(options: argparse.Namespace, cases: Sequence[Case]) -> list[Json]:
    settings = {k: v for k, v in os.environ.items() if k.startswith("TOMTE_") and k not in _OWN_SETTINGS}
    results, proxy = [], None
    async with AsyncExitStack() as stack:
        out = stack.enter_context(options.out.open("w", encoding="utf-8"))
        folder = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if url := settings.get("TOMTE_OLLAMA_URL"):
            session = await stack.enter_async_context(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()))
            proxy = Proxy(session, url.rstrip("/"), options.cache)
            server = await stack.enter_async_context(TestServer(proxy.application(), host=LOOPBACK))
            settings["TOMTE_OLLAMA_URL"] = f"http://{LOOPBACK}:{server.port}"
        home = await stack.enter_async_context(running_home(folder, settings))
        if proxy:
            proxy.now = home.now
        bench = Bench(home, proxy, options.turn_seconds)
        for agent in (agent for agent in AGENTS if agent in options.agents):
            async for result in bench.play(agent, cases):
                results.append(result)
                print(json.dumps(result, ensure_ascii=False), file=out, flush=True)
                print(line(result), flush=True)
    return results


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--part", choices=("tuning", "held_out"))
    add("--kind", help="requests, nothing, or one kind of request, such as light or question")
    add("--only", action="append", metavar="TEXT", help="the cases that hold this text; may be repeated")
    add("--every", type=int, default=1, metavar="N", help="every Nth of the cases that are left")
    add("--failures-of", type=Path, metavar="FILE", help="the cases that failed in an earlier --out")
    add("--compare", action="store_true", help=f"each agent in turn, on a seeded sample of {SAMPLE} requests")
    add("--agents", nargs="+", choices=AGENTS)
    add("--cases", type=Path, default=CASES, metavar="FILE")
    add("--cache", type=Path, metavar="DIR", help="keep the model's answers here, and replay them")
    add("--out", type=Path, default=Path(tempfile.gettempdir(), "model_requests.jsonl"), metavar="FILE")
    add("--keep", type=Path, metavar="DIR", help="a new folder for the home and its logs")
    add("--turn-seconds", type=float, default=TURN_S, metavar="S", help="how long to wait for a reply")
    add("--report", type=Path, metavar="FILE", help="only print the summary of an earlier --out")
    options = parser.parse_args()
    options.agents = options.agents or (AGENTS if options.compare else [TOMTE])
    if options.every < 1:
        parser.error("--every must be at least 1")
    if list(options.agents) != [TOMTE] and "TOMTE_OLLAMA_URL" not in os.environ:
        parser.error("the other agents need a model: run it through script/with-model")
    return options


def main() -> int:
    options = parse()
    if options.report:
        results = _read_results(options.report)
    elif cases := choose(options):
        results = asyncio.run(run(options, cases))
    else:
        print("No case is left by these options.", file=sys.stderr)
        return 2
    summarise(results)
    own = [result for result in results if result["agent"] == TOMTE]
    right = [result["outcome"] in RIGHT for result in own if result["kind"] != "nothing"]
    return int(sum(right) < GOAL * len(right) or any(result["outcome"] == "harmful" for result in own))


if __name__ == "__main__":
    sys.exit(main())
