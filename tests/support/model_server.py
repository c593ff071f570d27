"""A scripted Ollama that has models, downloads them and times them. It says nothing of a real GPU."""

import asyncio
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

GB = 10**9


class ModelServer:
    """`library` has the size of each model to pull. A pull stops halfway until `flowing` is set."""

    def __init__(self, *models):
        self.models, self.library, self.gpu_shares = set(models), {}, {}
        self.pulls, self.fetched = [], {}
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.answer = lambda body: "It is cold."
        self.up, self.url = True, ""
        self.reading, self.writing, self.digest = 200, 24, "first"  # the speeds are in tokens a second
        self.chats = []

    async def serve(self, request):
        if not self.up:
            raise web.HTTPServiceUnavailable
        body = await request.json() if request.can_read_body else {}
        match request.match_info["path"]:
            case "pull":
                return await self._pull(request, body["model"])
            case "tags":
                names = (name if ":" in name else f"{name}:latest" for name in self.models)
                answer = {"models": [{"name": name, "digest": self.digest} for name in names]}
            case "ps":
                loaded = self.gpu_shares.items()
                answer = {"models": [{"name": n, "size": 100, "size_vram": 100 * s} for n, s in loaded]}
            case "delete":
                answer = self.models.discard(body["model"]) or {}
            case "embed":
                answer = {"embeddings": [[1.0, 0.0]] * len(body["input"])}
            case "chat":
                message = {"role": "assistant", "content": self.answer(body)}
                self.chats.append(body)
                answer = {"message": message, "done": True}
                for part, tokens in (("prompt_eval", self.reading), ("eval", self.writing)):
                    answer |= {f"{part}_count": 2 * tokens, f"{part}_duration": 2 * 10**9}
            case _:
                answer = {"version": "scripted", "capabilities": ["completion", "tools", "vision"]}
        return web.json_response(answer)

    async def _pull(self, request, model):
        self.pulls.append(model)
        response = web.StreamResponse()
        await response.prepare(request)

        async def tell(**news):
            await response.write(json.dumps(news).encode() + b"\n")

        if not (size := self.library.get(model)):
            await tell(error="pull model manifest: file does not exist")
            return response
        await tell(digest="weights", total=size, completed=self.fetched.get(model, 0))
        await asyncio.sleep(0.05)
        self.fetched[model] = size // 2
        while not self.flowing.is_set():
            await tell(digest="weights", total=size, completed=size // 2)
            await asyncio.sleep(0.01)
        await tell(digest="weights", total=size, completed=size)
        self.models.add(model)
        await tell(status="success")
        return response


@asynccontextmanager
async def model_server(*models):
    server, app = ModelServer(*models), web.Application()
    app.router.add_route("*", "/api/{path}", server.serve)
    async with TestServer(app, host="127.0.0.1") as running:
        server.url = str(running.make_url("")).rstrip("/")
        yield server
