"""The whole daemon with its nights, in a generated household that says only what the test has it say."""

from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import datetime, timedelta

from script.devkit.neo4j import PASSWORD, USER
from tests.support.memory import lines, node, turn
from tomte.cli.simulate import simulated
from tomte.memory.export.jsonl import record_of
from tomte.protocol import Configure, Dream, ListNights
from tomte.replay.generated import ZONE, ScriptedTalk
from tomte.settings import Settings
from tomte.storage.database import Database

KEY = "The spare key is kept in the blue flowerpot."
ROSES = "In gardening, I want to understand roses."


def at(local):
    return datetime.fromisoformat(local).replace(tzinfo=ZONE).timestamp()


class Sleepers:
    """Clara and Edith, with fixed quiet hours from 23:00."""

    def __init__(self, simulation, database, model):
        self.simulation, self.database, self.model = simulation, database, model
        self.memory, self.clock, self.daemon = simulation.memory, simulation.clock, simulation.daemon
        self.clara, self.edith = simulation.household.people

    async def configure(self, **options):
        snapshot = self.simulation.household.snapshot(self.clock.now)
        household = replace(snapshot.household, **options)
        await self.daemon.attach(self.simulation._receive, replace(snapshot, household=household))

    async def ask(self, request, person=None):
        return await self.daemon.answer(replace(request, user_id=person and person.user_id), self.simulation)

    async def say(self, *texts, person=None):
        self.clock.now += 1
        return await self.simulation.talk(ScriptedTalk(self.clock.now, person, texts))

    async def know(self, id_, summary, origin="said", **more):
        """A fact that is already extracted, with its turn."""
        self.clock.now += 1
        shared = {"speaker": "clara", "origin": origin} | {
            k: more[k] for k in {"speaker", "private_to"} & more.keys()
        }
        said = turn(f"said-{id_}", summary, time=self.clock.now, **shared)
        times = dict.fromkeys(("said", "since", "heated"), self.clock.now)
        fact = node(id_, said.id, summary, **times | shared | more)
        await self.memory.import_file(lines(record_of(said, extracted=True), record_of(fact)), "test")

    async def dream(self, person=None):
        self.clock.now += 60
        return await self.ask(Dream(), person)

    async def wait(self, **length):
        await self.simulation.run_until(self.clock.now + timedelta(**length).total_seconds())

    async def export(self, *types):
        records, cursor = await self.memory.export_page(None)
        while cursor:
            more, cursor = await self.memory.export_page(cursor)
            records += more
        return [record for record in records if record["type"] in types]

    async def notes(self, kind, field="text"):
        return [n[field] for n in await self.export("note") if n["kind"] == kind and not n["retired"]]

    async def nodes(self, field):
        return {fact["id"]: fact[field] for fact in await self.export("node")}

    async def standing(self):
        """All that holds, by id."""
        return {r["id"]: r for r in await self.export("turn", "node", "link", "note") if not r.get("retired")}

    async def nights(self):
        listed = (await self.ask(ListNights()))["nights"]
        return [night["time"][5:16] for night in reversed(listed)]

    def on_disk(self):
        return b"".join(file.read_bytes() for file in self.database.path.parent.glob("tomte.db*"))


@asynccontextmanager
async def sleepers(folder, model, start="2027-01-11 12:00", *, neo4j=None, seed=1):
    graph = {"neo4j_url": neo4j.url, "neo4j_user": USER, "neo4j_password": PASSWORD} if neo4j else {}
    settings = Settings(tool_calling="always", **graph)  # whose prompt shows all that the nights have kept
    folder.mkdir(exist_ok=True)
    with closing(Database(folder / "tomte.db")) as database:
        async with simulated(database, settings, model, seed, at(start)) as simulation:
            home = Sleepers(simulation, database, model)
            await home.ask(Configure(quiet_mode="fixed"))
            await home.daemon.act(lambda m: m.mind.desires.clear())
            yield home
