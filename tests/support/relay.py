"""A stand-in for the companion apps' push relay, on loopback, with its refusals and limits."""

import asyncio
import json
from collections import Counter, defaultdict
from http import HTTPStatus

from aiohttp import web
from aiohttp.test_utils import TestServer

MAX_TAG_BYTES = 64
MAX_PUSH_BYTES = 4096
MAX_PUSHES_A_DAY = 500


class Relay:
    """`pushes` holds what each token's phone got, and `used` how many of the day's pushes it has had."""

    def __init__(self):
        self.pushes = defaultdict(list)
        self.used = Counter()
        self.tries = Counter()
        self.dead_tokens = set()
        self.fault = None  # a status to answer with, "hang up", or "login page"
        self.flowing = asyncio.Event()  # while it is clear, requests wait
        self.flowing.set()
        app = web.Application()
        app.router.add_post("/", self._receive)
        self.server = TestServer(app, host="127.0.0.1")

    @property
    def url(self):
        return str(self.server.make_url("/"))

    def messages(self, token):
        return [push["message"] for push in self.pushes[token]]

    async def _receive(self, request):
        push = await request.json()
        token, registration = push.pop("push_token"), push.pop("registration_info")
        self.tries[token] += 1
        await self.flowing.wait()
        if self.fault == "hang up":
            request.transport.close()
        if isinstance(self.fault, str):
            return web.Response(text="<h1>Sign in to this network</h1>", content_type="text/html")

        data, apple = push.get("data", {}), registration["app_id"].startswith("io.robbie")
        sound = data.get("push", {}).get("sound")
        exempt = apple and isinstance(sound, dict) and sound.get("critical")
        size = len(json.dumps([push, registration["webhook_id"]], ensure_ascii=False).encode())
        long_tag = apple and len(data.get("tag", "").encode()) > MAX_TAG_BYTES
        if self.fault:
            status = self.fault
        elif not exempt and self.used[token] >= MAX_PUSHES_A_DAY:
            status = HTTPStatus.TOO_MANY_REQUESTS
        elif token in self.dead_tokens or size > MAX_PUSH_BYTES or long_tag:
            status = HTTPStatus.INTERNAL_SERVER_ERROR
        else:
            status = HTTPStatus.CREATED
            self.used[token] += not exempt
            self.pushes[token].append(push)
        limits = {"successful": self.used[token], "errors": 0, "maximum": MAX_PUSHES_A_DAY}
        return web.json_response({"rateLimits": limits | {"resetsAt": "2099-01-01T00:00:00Z"}}, status=status)
