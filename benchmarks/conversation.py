"""Tomte's free tool calling beside Home Assistant's Ollama agent: model rounds, prompt sizes and delays.

Both answer the same 30 utterances through Assist pipelines of one real Home Assistant. The peer has the
Assist API, prefers local intents, and filters the states that it reads.
Run: .venv/bin/python -m benchmarks.conversation [--quick]
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise, takewhile
from pathlib import Path
from typing import get_args

import aiohttp
from aiohttp.test_utils import TestServer

from benchmarks import conversation_cases as cases
from benchmarks.conversation_cases import CASES, Case, Deed, Json, Kind
from benchmarks.conversation_model import NO_ANSWER, Recorder, Round
from benchmarks.conversation_tokens import RealModel
from script.devkit.client import Client
from script.devkit.house import running_house
from script.devkit.ollama import CHAT_MODEL, running_ollama
from script.devkit.processes import LOOPBACK
from tomte.mind.loops import CONVERSATION_ENDS_AFTER

SMALL, LARGE = 100, 1000
AGENTS = ("tomte", "peer")
SETTLE_S = 3
PAUSE_S = 0.25  # between turns; a person takes longer
BACKGROUND_S = CONVERSATION_ENDS_AFTER + 75
TIMED_PASSES = 3
REPLAYED_TURNS = 6
_SHOWN_BY = {"dim": "brightness", "heat": "temperature"}


@dataclass(frozen=True)
class Turn:
    """`done` says that the deeds show in the home, or that the model had what its answer needs."""

    case: Case
    rounds: Sequence[Round]
    start: float
    end: float
    speech: str
    done: bool


@dataclass(frozen=True)
class Bench:
    """The home, with a pipeline for each agent."""

    admin: Client
    recorder: Recorder
    pipelines: dict[str, str]

    async def expose(self, number: int) -> None:
        wanted = [*cases.OTHER_EXPOSED, *(device.entity_id for device in cases.devices(number))]
        rest = [
            s["entity_id"] for s in await self.admin.rest("GET", "states") if s["entity_id"] not in wanted
        ]
        for ids, exposed in ((rest, False), (wanted, True)):
            await self.admin.command(
                "homeassistant/expose_entity",
                assistants=["conversation"],
                entity_ids=ids,
                should_expose=exposed,
            )
        await asyncio.sleep(SETTLE_S)

    async def play(self, agent: str, *, one_conversation: bool = False) -> list[Turn]:
        """All the utterances, from the same state of the home and with nothing remembered."""
        await self._reset()
        turns, conversation = [], None
        for case in CASES:
            turn, latest = await self._say(agent, case, conversation)
            conversation = latest if one_conversation else None
            turns.append(turn)
        return turns

    async def _reset(self) -> None:
        for action, entity_ids in cases.RESET.items():
            await self.admin.call(action, entity_id=entity_ids)
        await self.admin.call("climate.set_temperature", entity_id="climate.thermostat", temperature=19)
        await self.admin.call("shopping_list.complete_all")
        await self.admin.call("shopping_list.clear_completed_items")
        await self.admin.call("tomte.erase_memory")

    async def _say(self, agent: str, case: Case, conversation: str | None) -> tuple[Turn, str]:
        await asyncio.sleep(PAUSE_S)
        self.recorder.begin(case)
        run: Json = {"start_stage": "intent", "end_stage": "intent", "conversation_id": conversation}
        times = {}
        async with self.admin.subscribe(
            "assist_pipeline/run", pipeline=self.pipelines[agent], input={"text": case.text}, **run
        ) as events:
            async for event in events:
                times[event["type"]] = datetime.fromisoformat(event["timestamp"]).timestamp()
                if event["type"] == "error":
                    raise RuntimeError(f"{agent} failed at {case.text!r}: {event['data']}")
                if event["type"] == "intent-end":
                    break
        output = event["data"]["intent_output"]
        speech = output["response"]["speech"]["plain"]["speech"]
        done = NO_ANSWER not in speech and all([await self._shows(deed) for deed in case.deeds])
        turn = Turn(case, self.recorder.rounds, times["run-start"], times["intent-end"], speech, done)
        return turn, output["conversation_id"]

    async def _shows(self, deed: Deed) -> bool:
        state = await self.admin.rest("GET", f"states/{deed.entity_id}")
        shown = (
            state["attributes"].get(_SHOWN_BY[deed.action]) if deed.action in _SHOWN_BY else state["state"]
        )
        return str(shown) == deed.shows


async def furnish(admin: Client, recorder: Recorder, url: str) -> Bench:
    areas = {area["name"]: area["area_id"] for area in await admin.command("config/area_registry/list")}
    for device in cases.devices(LARGE):
        if device.area not in areas:
            areas[device.area] = (await admin.command("config/area_registry/create", name=device.area))[
                "area_id"
            ]
        await admin.command(
            "config/entity_registry/update", entity_id=device.entity_id, area_id=areas[device.area]
        )
    await admin.flow("flow", {"handler": "shopping_list"}, {})
    entry = (await admin.flow("flow", {"handler": "ollama"}, {"url": url}))["result"]["entry_id"]
    peer = {"name": "Peer", "model": f"{CHAT_MODEL}:latest", "llm_hass_api": ["assist"]}
    await admin.flow("subentries/flow", {"handler": [entry, "conversation"]}, peer)
    unused = (
        "stt_engine",
        "stt_language",
        "tts_engine",
        "tts_language",
        "tts_voice",
        "wake_word_entity",
        "wake_word_id",
    )
    pipelines = {}
    for agent in AGENTS:
        created = await admin.command(
            "assist_pipeline/pipeline/create",
            name=agent,
            language="en",
            conversation_engine=f"conversation.{agent}",
            conversation_language="en",
            prefer_local_intents=agent == "peer",  # Tomte tries them itself, behind its guard
            **dict.fromkeys(unused),
        )
        pipelines[agent] = created["id"]
    return Bench(admin, recorder, pipelines)


def heading(text: str) -> None:
    print(f"\n{f'{text} (load {os.getloadavg()[0]:.1f})':<72}{'Tomte':>9}{'peer':>9}{'ratio':>9}", flush=True)


def row(name: str, values: Sequence[float], digits: int = 0) -> None:
    ratio = f"{values[0] / values[1]:>9.2f}" if values[1] else ""
    print(f"  {name:<70}{''.join(f'{value:>9.{digits}f}' for value in values)}{ratio}", flush=True)


def p95(values: Iterable[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


async def show_rounds_and_tokens(title: str, both: Sequence[Sequence[Turn]], model: RealModel) -> None:
    heading(title)
    for kind in get_args(Kind):
        name = f"model rounds: {kind} ({sum(case.kind == kind for case in CASES)} utterances)"
        row(name, [sum(len(t.rounds) for t in turns if t.case.kind == kind) for turns in both])
    row("model rounds: all", [sum(len(t.rounds) for t in turns) for turns in both])
    row("done or answered", [sum(t.done for t in turns) for turns in both])
    sizes, added, dearest = [], [], []
    for turns in both:
        prompts = [(t, await model.tokens(r.body)) for t in turns for r in t.rounds]
        sizes.append([len(tokens) for _, tokens in prompts])
        fresh = Counter[str]()
        for (_, before), (turn, now) in pairwise(prompts):
            cached = takewhile(lambda pair: pair[0] == pair[1], zip(before, now, strict=False))
            fresh[turn.case.text] += len(now) - len(list(cached))
        added.append(list(fresh.values()))
        dearest.append(fresh.most_common(1)[0][0])
    for name, values in (
        ("prompt tokens", sizes),
        ("tokens beyond the cached prefix, over a turn's rounds", added),
    ):
        row(f"{name}: median", [statistics.median(own) for own in values])
        row(f"{name}: most", [max(own) for own in values])
    print(f"  Tomte's most is at {dearest[0]!r}")


def show_each(both: Sequence[Sequence[Turn]]) -> None:
    heading("Model rounds of each utterance; ! is not done or answered")
    for pair in zip(*both, strict=True):
        counts = "".join(f"{'' if t.done else '!'}{len(t.rounds)}".rjust(9) for t in pair)
        print(f"  {pair[0].case.text:<70}{counts}")


async def show_first_tokens(both: Sequence[Sequence[Turn]], model: RealModel) -> None:
    """Writing a tool call is left out, which favours the agent with more rounds."""
    asked = [pair for pair in zip(*both, strict=True) if all(turn.rounds for turn in pair)]
    seconds = [
        [[await model.first_token(r.body) for r in turn.rounds] for turn in turns]
        for turns in zip(*asked[:: len(asked) // REPLAYED_TURNS], strict=True)
    ]
    heading(f"Seconds to the first token on {CHAT_MODEL}, {SMALL} entities")
    row("cold", [own[0][0] for own in seconds], 2)
    warm = f"warm, median of {len(seconds[0]) - 1}"
    row(f"{warm}: first round", [statistics.median(turn[0] for turn in own[1:]) for own in seconds], 2)
    row(f"{warm}: all rounds", [statistics.median(map(sum, own[1:])) for own in seconds], 2)
    print(f"  Our count of tokens is within {max(model.miscounts):.1%} of Ollama's on these prompts.")


async def show_delays(bench: Bench, exposed: int) -> None:
    await bench.expose(exposed)
    played: dict[str, list[Turn]] = {agent: [] for agent in AGENTS}
    for agent in AGENTS * TIMED_PASSES:
        played[agent] += await bench.play(agent)
    asked = [[(t.start, t.rounds[0]) for t in turns if t.rounds] for turns in played.values()]
    seconds = {
        "to an answer with no model": [
            [t.end - t.start for t in own if not t.rounds] for own in played.values()
        ],
        "to the first model call": [[r.time - start for start, r in own] for own in asked],
        "the same, less the embedding": [
            [r.time - start - r.embedding_seconds for start, r in own] for own in asked
        ],
    }
    heading(f"Milliseconds from the pipeline's start, {exposed} entities")
    for name, values in seconds.items():
        row(f"{name}: median", [1000 * statistics.median(own) for own in values])
        row(f"{name}: p95 of {len(values[0])} and {len(values[1])}", [1000 * p95(own) for own in values])


async def measure(bench: Bench, model: RealModel, *, quick: bool) -> None:
    await bench.expose(SMALL)
    both = [await bench.play(agent) for agent in reversed(AGENTS)][::-1]  # a reset erases Tomte's memory
    show_each(both)
    await show_rounds_and_tokens(f"{SMALL} entities, a conversation each", both, model)
    if not quick:
        await show_first_tokens(both, model)
        await asyncio.sleep(both[0][-1].end + BACKGROUND_S - time.time())
        heading(f"Background calls within {BACKGROUND_S:.0f} s, with nobody waiting")
        for keys, calls in Counter(
            ", ".join(b["format"]["required"]) for b in bench.recorder.background
        ).items():
            row(f"asking for {keys}", [calls, 0])
    await bench.expose(LARGE)
    for title, joined in (("a conversation each", False), ("one long conversation", True)):
        both = [await bench.play(agent, one_conversation=joined) for agent in AGENTS]
        await show_rounds_and_tokens(f"{LARGE} entities, {title}", both, model)
    for exposed in (LARGE, SMALL):
        await show_delays(bench, exposed)


async def main(*, quick: bool) -> None:
    templates = [cases.template(device) for device in cases.devices(LARGE)]
    config: Json = {"assist_pipeline": {}, "template": templates, "climate": [cases.THERMOSTAT]}
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ollama = stack.enter_context(running_ollama())
        recorder = Recorder(ollama.url)
        server = await stack.enter_async_context(TestServer(recorder.application(), host=LOOPBACK))
        url = str(server.make_url(""))
        settings = ollama.settings | {"TOMTE_OLLAMA_URL": url, "TOMTE_TOOL_CALLING": "always"}
        house = await stack.enter_async_context(running_house(folder, settings=settings, config=config))
        await house.connect_tomte()
        session = await stack.enter_async_context(aiohttp.ClientSession(ollama.url))
        await measure(await furnish(house.admin, recorder, url), RealModel(session), quick=quick)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out first tokens and background calls")
    asyncio.run(main(quick=parser.parse_args().quick))
