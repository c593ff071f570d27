"""The conversation benchmark's recording server, whose stand-in model is ideal for either agent.

It calls the right tool until its prompt holds what the answer needs, and then answers at once. It shows how
many rounds each agent's design takes, and nothing of any real model's quality.
"""

import json
import re
import time
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web

from benchmarks.conversation_cases import CASES, Case, Deed, Json
from script.devkit.ollama import CHAT_MODEL

ANSWER = "Here is a short answer, of about the length that suits a voice in the kitchen."
NO_ANSWER = "I don't know."
Call = tuple[str, Json]

# Home Assistant's tools, by the end of their names.
_INTENTS = {
    "on": ("HassTurnOn", None),
    "lock": ("HassTurnOn", None),
    "off": ("HassTurnOff", None),
    "close": ("HassTurnOff", None),
    "dim": ("HassLightSet", "brightness"),
    "heat": ("HassClimateSetTemperature", "temperature"),
    "add": ("HassListAddItem", "item"),
}
_KEYWORDS = {"heat": "set thermostat temperature", "add": "add item to list"}
_NOTHING: Json = {"question": ""}


@dataclass(frozen=True)
class Round:
    """One request for a person's turn, when it came, and how long the turn's embeddings had taken by then."""

    time: float
    body: Json
    embedding_seconds: float


@dataclass
class Recorder:
    """Embeddings are passed on to the real Ollama, since a turn waits for them."""

    real_url: str
    case: Case = CASES[0]
    rounds: list[Round] = field(default_factory=list)
    background: list[Json] = field(default_factory=list)
    _embedding_seconds: float = 0

    def begin(self, case: Case) -> None:
        self.case, self.rounds, self._embedding_seconds = case, [], 0

    def application(self) -> web.Application:
        app = web.Application()
        app.add_routes([web.post("/api/chat", self._chat), web.route("*", "/api/{path}", self._pass_on)])
        return app

    async def _pass_on(self, request: web.Request) -> web.Response:
        url, start, case = f"{self.real_url}{request.path}", time.time(), self.case
        async with aiohttp.request(request.method, url, data=await request.read()) as real:
            answer = await real.read()
        if case is self.case:
            self._embedding_seconds += time.time() - start
        return web.Response(body=answer, status=real.status, content_type="application/json")

    async def _chat(self, request: web.Request) -> web.Response:
        arrived, body = time.time(), await request.json()
        if schema := body.get("format"):
            self.background.append(body)
            message: Json = {"content": json.dumps({key: _NOTHING.get(key) for key in schema["required"]})}
        else:
            self.rounds.append(Round(arrived, body, self._embedding_seconds))
            message = _message(_respond(self.case, body))
        reply = {"model": CHAT_MODEL, "message": {"role": "assistant", **message}, "done": True}
        return web.Response(text=json.dumps(reply) + "\n", content_type="application/x-ndjson")


def _message(response: str | list[Call]) -> Json:
    if isinstance(response, str):
        return {"content": response}
    return {"content": "", "tool_calls": [{"function": {"name": n, "arguments": a}} for n, a in response]}


def _respond(case: Case, body: Json) -> str | list[Call]:
    messages, tools = body["messages"], [tool["function"]["name"] for tool in body["tools"]]
    start = max(number for number, m in enumerate(messages) if case.text in m.get("content", ""))
    this_turn = "\n".join(m.get("content", "") for m in messages[start:]).replace("\\n", "\n")
    called = [call["function"]["name"] for m in messages[start:] for call in m.get("tool_calls", ())]
    ours = "control" in tools
    if case.deeds:
        if ours:
            return _our_deeds(case.deeds, called, this_turn)
        return ANSWER if called else [_intent(deed, " ".join(tools)) for deed in case.deeds]
    if isinstance(case.needs, tuple):
        if _shows(this_turn, *case.needs):
            return ANSWER
        look = (
            ("states", {"name": case.needs[0]})
            if ours
            else (_named("GetLiveContext", " ".join(tools)), dict(case.look))
        )
        return NO_ANSWER if called else [look]
    if case.needs is None or any(case.needs in m.get("content", "") for m in messages):
        return ANSWER
    # The peer has no memory. Its cheapest honest way is to say so at once.
    return [("recall", dict(case.look))] if ours and not called else NO_ANSWER


def _shows(text: str, name: str, state: str) -> bool:
    """In Tomte's line for an entity, or in Home Assistant's YAML for it."""
    between = r"(?: \([\w ]+\)|\n +domain: \w+\n +state)?"
    return re.search(rf"{name}{between}: '?(?:{state})\b", text) is not None


def _our_deeds(deeds: tuple[Deed, ...], called: list[str], seen: str) -> str | list[Call]:
    if {"control", "use_tool"} & set(called):
        return NO_ANSWER
    calls: list[Call] = []
    for deed in deeds:
        if deed.action not in _KEYWORDS:
            how = {"action": "on", "percent": deed.value} if deed.action == "dim" else {"action": deed.action}
            calls.append(("control", {"name": deed.name, **how}))
        elif _INTENTS[deed.action][0] in seen:
            name, arguments = _intent(deed, seen)
            calls.append(("use_tool", {"name": name, "arguments": arguments}))
        elif called:
            return NO_ANSWER
        else:
            calls.append(("find_tools", {"query": _KEYWORDS[deed.action]}))
    return calls


def _intent(deed: Deed, offered: str) -> Call:
    ending, slot = _INTENTS[deed.action]
    more = {slot: deed.value} if slot else {"domain": [deed.entity_id.split(".")[0]]}
    return _named(ending, offered), {"name": deed.name, **more}


def _named(ending: str, offered: str) -> str:
    return str(re.findall(rf"\w*{ending}\b", offered)[0])
