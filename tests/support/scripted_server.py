"""A server that speaks both APIs from a script. It shows our handling, not any real server's ways."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.test_utils import TestServer


@dataclass
class ScriptedServer:
    """An answer is a response, or a list to stream: text, a raw record, or a coroutine function to await."""

    url: str = ""
    key: str | None = None
    is_up: bool = True
    version: str = "0.40.0"
    models: dict = field(default_factory=lambda: {"small": {}})  # with more for each one's entry in a list
    beside_models: dict = field(default_factory=dict)
    shown: dict = field(default_factory=lambda: {"capabilities": ["completion", "vision"]})
    loaded: list | None = None  # with None it does not tell, and so is not asked to load
    answers: list = field(default_factory=list)
    requests: list = field(default_factory=list)
    posted: list = field(default_factory=list)

    def saw(self, *words):
        return [word for word in words if word in json.dumps(self.posted)]

    async def serve(self, request):
        self.requests.append(request)
        if not self.is_up:
            raise web.HTTPBadGateway
        if self.key and (given := request.headers.get("Authorization")) != f"Bearer {self.key}":
            return web.json_response({"error": {"message": f"Incorrect key: {given}"}}, status=401)
        body = await request.json() if request.can_read_body else None
        if body and request.path != "/api/show":
            self.posted.append(body)
        if request.path in ("/api/chat", "/v1/chat/completions"):
            return await self._chat(request, self.answers.pop(0) if self.answers else ["{}"])
        if (answer := self._about(request.path, body)) is None:
            raise web.HTTPNotFound
        return web.json_response(answer)

    def _about(self, path, body):
        vectors = [[1.0, len(text)] for text in (body or {}).get("input", ())]
        return {
            "/api/version": {"version": self.version},
            "/api/tags": {"models": [{"name": name, **more} for name, more in self.models.items()]},
            "/api/ps": None if self.loaded is None else {"models": self.loaded},
            "/api/show": self.shown,
            "/api/embed": {"embeddings": vectors},
            "/v1/models": {"data": [{"id": name, **more} for name, more in self.models.items()]}
            | self.beside_models,
            "/v1/embeddings": {"data": [{"index": n, "embedding": v} for n, v in enumerate(vectors)]},
        }.get(path)

    async def _chat(self, request, answer):
        if isinstance(answer, web.Response):
            return answer
        is_ollama, response = request.path == "/api/chat", web.StreamResponse()
        await response.prepare(request)
        end = {"message": {}, "done": True} if is_ollama else delta({}, "stop")
        for piece in answer if answer[-1:] == [None] else [*answer, end]:  # None breaks off
            if callable(piece):
                await piece()
            elif piece is not None:
                text = {"message": {"content": piece}} if is_ollama else delta({"content": piece})
                line = json.dumps(text if isinstance(piece, str) else piece)
                await response.write((f"{line}\n" if is_ollama else f": ping\n\ndata: {line}\n\n").encode())
        return response


def delta(fields, finish_reason=None):
    return {"choices": [{"delta": fields, "finish_reason": finish_reason}]}


@asynccontextmanager
async def scripted_server(api="ollama", host="127.0.0.1", ssl=None, **fields):
    scripted, app = ScriptedServer(**fields), web.Application()
    app.router.add_route("*", "/{path:.*}", scripted.serve)
    server = TestServer(app, host="127.0.0.1")
    await server.start_server(ssl=ssl)
    async with server:
        scripted.url = f"http://{host}:{server.port}{'' if api == 'ollama' else '/v1'}"
        yield scripted
