"""A household with skills, small skills written on the spot, and web servers on loopback."""

import base64
import json
import re
from contextlib import asynccontextmanager
from textwrap import dedent

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from script.devkit.paths import ROOT
from tests.support.household import household
from tomte.protocol import SKILL_LITTER, AddSkill, ApproveSkill, ListSkills, SetSkillSecret
from tomte.skills.feature import SkillFeature
from tomte.skills.files import read_folder
from tomte.skills.service import Use

CALORIES = ROOT / "addon/skills/calories"


def written(code="", name="probe", *, body="Be helpful.", read_only=(), **policy):
    """A skill's files. Each function is a tool that takes anything."""
    files = {"SKILL.md": f"---\nname: {name}\ndescription: A skill for tests.\n---\n{body}"}
    if code:
        tools = [
            {"name": f, "description": f, "parameters": {"type": "object"}, "read_only": f in read_only}
            for f in re.findall(r"^def ([a-z]\w*)", dedent(code), re.MULTILINE)
        ]
        files |= {"tools.py": f"import tomte\n{dedent(code)}", "tools.json": json.dumps(tools)}
    if policy:
        files["policy.json"] = json.dumps(policy)
    return {path: text.encode() for path, text in files.items()}


class Admin:
    def __init__(self, home, feature):
        self.home, self.service = home, feature.service

    async def ask(self, request, **fields):
        return await self.home.ask(request(admin=True, **fields))

    async def shown(self, name="probe"):
        return next(skill for skill in (await self.ask(ListSkills))["skills"] if skill["name"] == name)

    async def add(self, files):
        encoded = {path: base64.b64encode(content).decode() for path, content in files.items()}
        return (await self.ask(AddSkill, files=encoded))["name"]

    async def install(self, files=None, **secrets):
        name = await self.add(files or read_folder(CALORIES, SKILL_LITTER))
        digest = (await self.shown(name))["digest"]
        await self.ask(ApproveSkill, name=name, digest=digest)
        for secret, value in secrets.items():
            await self.ask(SetSkillSecret, name=name, digest=digest, secret=secret, value=value)

    async def run(self, tool, skill="probe", person=None, **arguments):
        return await self.service.run(Use(skill, tool, arguments, person and person.id))


@asynccontextmanager
async def skilled(folder, *arguments, **options):
    """The household, with an `admin`."""
    async with household(folder, *arguments, **options) as home:
        home.admin = Admin(home, home.daemon.feature(SkillFeature))
        yield home


@asynccontextmanager
async def site(ssl=None):
    """It echoes a request, redirects to its `to`, or gives its own `answer`. `seen` are the requests."""

    async def handle(request):
        server.seen.append(request)
        if "to" in request.query:
            status = int(request.query.get("status", 302))
            return web.Response(status=status, headers={"Location": request.query["to"]})
        if server.answer:
            return await server.answer(request)
        return web.json_response({"url": request.raw_path, "headers": dict(request.headers)})

    server = RawTestServer(handle, host="127.0.0.1")
    await server.start_server(ssl=ssl)
    async with server:
        server.seen, server.answer, server.url = [], None, f"{server.scheme}://127.0.0.1:{server.port}"
        yield server
