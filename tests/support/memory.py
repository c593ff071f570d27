"""A memory in a folder of its own, on a clock that the test moves."""

import json
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import replace
from datetime import datetime

import aiohttp

from script.devkit.neo4j import PASSWORD, USER
from tests.support.scripted_ollama import scripted_ollama
from tomte.app import build_app, connect_models
from tomte.core.feature import Caller
from tomte.llm.chat import ChatModels
from tomte.llm.ollama.server import OllamaServer
from tomte.memory.export.jsonl import record_of
from tomte.memory.schema import SUBJECT, Node, Turn
from tomte.memory.store.rows import add_turn
from tomte.mind.state import Person
from tomte.protocol import Recall
from tomte.settings import Settings
from tomte.storage.database import Database

MONDAY = datetime.fromisoformat("2027-03-15T12:00:00+00:00").timestamp()
HOUR, DAY = 3600, 86400
CHATTER = {"kind": "chatter", "name": ""}
OUTDATED, STILL_TRUE = {"earlier": "outdated"}, {"earlier": "still true"}


class Remembering:
    """`model` is a scripted server, whose answers the test supplies."""

    def __init__(self, database, model):
        self.database, self.model, self.now, self.awake = database, model, MONDAY, True

    async def ask(self, request, person=None):
        """As a person of this id, whom the mind then knows."""
        if person:
            await self.daemon.peek(lambda m: m.mind.people.setdefault(person, Person(person, person)))
        return await self.daemon.handlers[type(request)](request, Caller(person, None))

    async def _may_think(self):
        return self.awake

    async def say(self, text, speaker="anna", **more):
        self.now += 1
        said = Turn(**{"conversation": "chat", "speaker": speaker, "time": self.now, "text": text} | more)
        await self.database.write(lambda connection: add_turn(connection, said))
        self.memory.wake_jobs()
        return said.id

    async def learn(self, *answers, after=HOUR):
        """Let time pass, and the background work with it. The model gives these answers."""
        self.model.answers += answers
        self.now += after
        await self.memory.settle()

    async def load(self, *items):
        return await self.memory.import_file(lines(*map(record_of, items)), "test")

    async def recall(self, query, person=None):
        return (await self.ask(Recall(query=query), person))["memories"]

    async def texts(self, query, person=None):
        return [memory["text"] for memory in await self.recall(query, person)]

    async def export(self, kind=None):
        records, cursor = await self.memory.export_page(None)
        while cursor:
            more, cursor = await self.memory.export_page(cursor)
            records += more
        return [record for record in records if kind in (None, record["type"])]

    async def standing(self):
        """Whether each fact still holds, by its summary."""
        return {node["summary"]: not node["archived"] for node in await self.facts()}

    async def facts(self):
        """The nodes, but for the hubs that only name a subject."""
        return [node for node in await self.export("node") if not node["id"].endswith(SUBJECT)]

    def shown(self, request=-1):
        return "\n".join(message["content"] for message in self.model.requests[request]["messages"])

    def on_disk(self):
        return b"".join(file.read_bytes() for file in self.database.path.parent.glob("tomte.db*"))


@asynccontextmanager
async def remembering(folder, neo4j=None, chat_url=None, **options):
    if neo4j:
        options = {"neo4j_url": neo4j.url, "neo4j_user": USER, "neo4j_password": PASSWORD} | options
    folder.mkdir(exist_ok=True)
    async with AsyncExitStack() as stack:
        model = await stack.enter_async_context(scripted_ollama())
        session = await stack.enter_async_context(aiohttp.ClientSession())
        models = ChatModels.on(OllamaServer(session, chat_url or model.url), {"smart": "test-chat"})
        database = stack.enter_context(closing(Database(folder / "tomte.db")))
        home = Remembering(database, model)
        services = replace(
            connect_models(Settings(tool_calling="always", **options), session),
            clock=lambda: home.now,
            chat=models,
        )
        app = await stack.enter_async_context(build_app(database, services))
        home.daemon, home.memory = app.daemon, app.memory
        home.memory.learning.may_think = home._may_think
        yield home


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode()


def turn(id_, text, **more):
    return Turn(**{"id": id_, "conversation": id_, "speaker": "anna", "time": MONDAY, "text": text} | more)


def node(id_, source, summary="something", **more):
    words = {"name": summary, "summary": summary, "quote": summary, "speaker": "anna", "kind": "topic"}
    times = dict.fromkeys(("said", "since", "heated"), MONDAY)
    return Node(**{"id": id_, "sources": (source,)} | words | times | more)


def kept(name="", kind="thing"):
    """A model's answer for a statement that is worth keeping."""
    return {"kind": kind, "name": name}
