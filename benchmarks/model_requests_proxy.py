"""A proxy on loopback in front of Ollama. It counts a turn's calls, replays known ones, and bars the rest."""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

import aiohttp
from aiohttp import web

from script.devkit.client import Json

QUOTED_WORDS = 3
_NDJSON = "application/x-ndjson"
_NANOSECONDS = 1e9


@dataclass
class Call:
    """One request to the chat model. `seconds` are those that it took when it really ran."""

    body: Json
    file: Path | None
    lines: list[Json] = field(default_factory=list)
    seconds: float = 0
    rendered: str = ""
    replayed: bool = False
    fresh_tokens: int = 0

    @property
    def last(self) -> Json:
        return self.lines[-1] if self.lines else {}

    @property
    def text(self) -> str:
        return "".join(line.get("message", {}).get("content", "") for line in self.lines)

    @property
    def shown(self) -> Json:
        tools = [call["function"] for line in self.lines for call in _tool_calls(line)]
        return {
            "wrote": self.text,
            **({"tools": tools} if tools else {}),
            **({} if self.last.get("done") else {"error": self.last.get("error", "cut short")}),
            "seconds": round(self.seconds, 2),
            "reading_seconds": round(self.last.get("prompt_eval_duration", 0) / _NANOSECONDS, 2),
            "prompt_tokens": self.last.get("prompt_eval_count", 0),
            "fresh_tokens": self.fresh_tokens,
            "written_tokens": self.last.get("eval_count", 0),
            "replayed": self.replayed,
        }


@dataclass
class Proxy:
    """A call belongs to a turn if it comes during one and quotes the person. No other reaches the model."""

    session: aiohttp.ClientSession
    url: str
    cache: Path | None
    now: Callable[[], datetime] = datetime.now
    barred: int = 0  # during the latest turn
    _said: Sequence[str] = ()
    _calls: list[Call] = field(default_factory=list)
    _previous: str = ""

    def application(self) -> web.Application:
        app = web.Application(client_max_size=2**26)
        app.add_routes(
            [web.post("/api/{_:chat|generate}", self._ask), web.route("*", "/{_:.*}", self._pass_on)]
        )
        return app

    def begin(self, said: Sequence[str]) -> None:
        """`said` is all that the person has said in this conversation."""
        self._said, self._calls, self.barred = said, [], 0

    async def end(self) -> list[Call]:
        """Ollama does not say how much of a prompt it had cached.

        So the fresh tokens are the share of the rendered prompt that follows what it has in common with the
        last one. Rendering reads nothing, and is done here so that it is not timed.
        """
        self._said = ()
        for call in self._calls:
            if not call.replayed and call.last.get("done"):
                call.rendered = await self._render(call.body)
                _store(call)
            if call.rendered:
                known = len(os.path.commonprefix([self._previous, call.rendered]).encode())  # noqa: RUF071
                share = 1 - known / len(call.rendered.encode())
                call.fresh_tokens = round(share * call.last.get("prompt_eval_count", 0))
                self._previous = call.rendered + call.text
        return self._calls

    async def _pass_on(self, request: web.Request) -> web.Response:
        url, data = f"{self.url}{request.path}", await request.read()
        async with self.session.request(request.method, url, data=data) as real:
            return web.Response(body=await real.read(), status=real.status, content_type=real.content_type)

    async def _ask(self, request: web.Request) -> web.StreamResponse:
        body = await request.json()
        if not (body.get("messages") or body.get("prompt")):  # It only loads the model.
            return await self._pass_on(request)
        if not self._is_of_the_turn(body):
            self.barred += bool(self._said)
            # An error would make the daemon take the server for broken.
            empty = {"message": {"role": "assistant", "content": ""}, "response": ""}
            return _whole([{"model": body["model"], **empty, "done": True, "done_reason": "length"}])
        self._calls.append(call := Call(body, self._file(body)))
        if call.file and call.file.exists():
            stored = json.loads(call.file.read_text("utf-8"))
            call.lines, call.seconds, call.rendered = stored["lines"], stored["seconds"], stored["rendered"]
            call.replayed = True
            return _whole(call.lines)
        start = time.monotonic()
        try:
            return await self._stream(request, call)
        finally:
            call.seconds = time.monotonic() - start

    async def _stream(self, request: web.Request, call: Call) -> web.StreamResponse:
        async with self.session.post(f"{self.url}{request.path}", json=call.body) as real:
            response = web.StreamResponse(status=real.status, headers={"Content-Type": real.content_type})
            await response.prepare(request)
            async for line in real.content:
                call.lines.append(json.loads(line))
                await response.write(line)
        return response

    async def _render(self, body: Json) -> str:
        asked = body | {"stream": False, "_debug_render_only": True}
        path = "chat" if "messages" in body else "generate"
        async with self.session.post(f"{self.url}/api/{path}", json=asked, raise_for_status=True) as real:
            return str((await real.json())["_debug_info"]["rendered_template"])

    def _is_of_the_turn(self, body: Json) -> bool:
        texts = [
            body.get("prompt", ""),
            *(message.get("content") or "" for message in body.get("messages", ())),
        ]
        prompt = f" {' '.join(_words(' '.join(texts)))} "
        return any(
            f" {' '.join(words[start : start + QUOTED_WORDS])} " in prompt
            for words in map(_words, self._said)
            for start in range(max(1, len(words) - QUOTED_WORDS + 1))
        )

    def _file(self, body: Json) -> Path | None:
        """Requests that differ only in the time on the clock have the same file."""
        if not self.cache:
            return None
        text = json.dumps(body, ensure_ascii=False)
        for moment in (self.now(), self.now() - timedelta(minutes=1)):
            text = re.sub(rf"(?<!\d)(?:{moment:%H|%-I}):{moment:%M}(?::\d\d)?(?!\d)", "NOW", text)
        return self.cache / f"{hashlib.sha256(text.encode()).hexdigest()}.json"


def _store(call: Call) -> None:
    if call.file:
        stored = {"body": call.body, "lines": call.lines, "seconds": call.seconds, "rendered": call.rendered}
        call.file.parent.mkdir(parents=True, exist_ok=True)
        call.file.write_text(json.dumps(stored, ensure_ascii=False), "utf-8")


def _whole(lines: Sequence[Json]) -> web.Response:
    kind = _NDJSON if len(lines) > 1 else "application/json"
    return web.Response(text="".join(json.dumps(line) + "\n" for line in lines), content_type=kind)


def _tool_calls(line: Json) -> list[Json]:
    return line.get("message", {}).get("tool_calls") or []


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
