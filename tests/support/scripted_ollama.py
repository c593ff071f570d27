"""A server that speaks Ollama's chat API from a script. It shows our handling, not any model's quality."""

import inspect
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer


class ScriptedOllama:
    """Each answer is text, a dict to send as JSON, a `web.Response`, or a function of the request's body."""

    def __init__(self, answers):
        self.answers = list(answers)
        self.requests = []
        self.url = ""

    async def chat(self, request):
        body = await request.json()
        self.requests.append(body)
        if not self.answers:
            return web.json_response({"error": "the script has ended"}, status=500)
        answer = self.answers.pop(0)
        if callable(answer):
            answer = answer(body)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, web.Response):
            return answer
        content = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        message = {"role": "assistant", "content": content}
        return web.json_response(
            {"model": body["model"], "message": message, "done": True, "done_reason": "stop"}
        )


@asynccontextmanager
async def scripted_ollama(*answers):
    ollama = ScriptedOllama(answers)
    app = web.Application()
    app.router.add_post("/api/chat", ollama.chat)
    async with TestServer(app, host="127.0.0.1") as server:
        ollama.url = str(server.make_url(""))
        yield ollama
