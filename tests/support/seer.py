"""A relay before the real Ollama. It counts what a picture adds to the prompt, and may script the answer.

Other answers it cuts short: in the background, the tiny model would ramble for minutes.
"""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from script.devkit.ollama import CHAT_MODEL

MAX_TOKENS = 24


@dataclass
class Seer:
    url: str = ""
    answer: dict | None = None
    added_tokens: list = field(default_factory=list)

    @property
    def settings(self):
        return {"TOMTE_VISION_URL": self.url, "TOMTE_SMART_URL": self.url, "TOMTE_SMART_MODEL": CHAT_MODEL}


@asynccontextmanager
async def seer_before(ollama_url):
    seer = Seer()

    async def forward(path, body):
        async with aiohttp.request("POST", ollama_url + path, json=body) as response:
            return await response.json()

    async def show(request):
        return web.json_response(await forward(request.path, await request.json()))

    async def chat(request):
        body = await request.json() | {"stream": False}
        if "images" not in body["messages"][-1]:
            body["options"]["num_predict"] = MAX_TOKENS
            return web.json_response(await forward(request.path, body))
        if seer.answer:
            body["options"]["num_predict"] = 1
        reply = await forward(request.path, body)
        del body["messages"][-1]["images"]
        body["options"]["num_predict"] = 1
        blind = await forward(request.path, body)
        seer.added_tokens.append(reply["prompt_eval_count"] - blind["prompt_eval_count"])
        scripted = {"message": {"content": json.dumps(seer.answer)}, "done": True}
        return web.json_response(scripted if seer.answer else reply)

    async def about(request):
        async with aiohttp.request("GET", ollama_url + request.path) as response:
            return web.json_response(await response.json())

    app = web.Application()
    app.router.add_get("/api/{path:version|tags}", about)
    app.add_routes([web.post("/api/show", show), web.post("/api/chat", chat)])
    async with TestServer(app, host="127.0.0.1") as server:
        seer.url = str(server.make_url(""))
        yield seer
