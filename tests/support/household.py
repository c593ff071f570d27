"""The whole daemon on a virtual clock, with a scripted model and a stand-in for Home Assistant."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import aiohttp

from tests.support.house import ANNA, BEN, DOOR, ENTITIES, LIGHT, LOCK, WINDOW
from tests.support.scripted_ollama import scripted_ollama
from tomte import protocol
from tomte.app import Services, build_app
from tomte.core.clock import VirtualClock
from tomte.core.maintenance import DataMaintenance
from tomte.llm.chat import CONTEXT_TOKENS, ChatModels
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.vision import VisionModel
from tomte.night.feature import NightFeature
from tomte.protocol import Called, Change, Deliver, EntityInfo, Exposed, LiveState
from tomte.settings import Settings
from tomte.storage.database import Database

EXPOSED = (
    Exposed(LIGHT, "Kitchen light", places=("Kitchen",)),
    Exposed("light.cafe", "Lamp", places=("Café",)),
    Exposed("light.bedroom", "Lamp", places=("Спальня",)),
    Exposed(LOCK, "Front lock", places=("Hall",)),
    Exposed(DOOR, "Front door", places=("Hall",), device_class="door"),
    Exposed(WINDOW, "Study window", places=("Study",), device_class="window"),
)
RESULTS = {"on": "on", "off": "off", "lock": "locked", "unlock": "unlocked"}


class Household:
    """Anna and Ben are home, and have met Tomte."""

    def __init__(self, daemon, runtime, memory, clock, ollama, zone):
        self.daemon, self.runtime, self.memory, self.clock, self.ollama = (
            daemon,
            runtime,
            memory,
            clock,
            ollama,
        )
        self.zone, self.log, self.spoken, self.calls = zone, [], [], []
        self.states = {entity.entity_id: state for entity, state in ENTITIES.items()}
        self.taken = []
        self.stuck, self.tools, self.tool_result = {}, (), None
        self.events, self.plans, self.keeping_error, self._to_keep = (), {}, None, []
        self.units, self.attributes, self.recorded, self.hours = {}, {}, {}, {}
        self.has_spoken, self._unacknowledged = asyncio.Event(), []

    async def connect(self, exposed=EXPOSED, people=(ANNA, BEN), **options):
        presence = [EntityInfo(f"person.{p.id}", p.name, person=p.id) for p in people]
        self.states = {entity.entity_id: "home" for entity in presence} | self.states
        self.exposed = {entity.entity_id: entity for entity in exposed}
        snapshot = protocol.Snapshot(
            household=protocol.Household(time_zone=self.zone.key, people=people, **options),
            entities=(*ENTITIES, *presence),
            states=tuple(Change(entity, state, self.clock.now) for entity, state in self.states.items()),
        )
        await self.daemon.attach(self._receive, snapshot)
        await self.daemon.receive(protocol.Exposure(entities=tuple(exposed)))
        await self._settle()

    async def ask(self, request):
        answer = await self.daemon.answer(request, self)
        await self._settle()
        return answer

    async def talk(self, text, person=ANNA, *answers, conversation="chat", **fields):
        """Say something, with these answers added to the model's script. No person is the kitchen speaker."""
        if answers:
            self.ollama.answers += answers
        self.spoken = []
        fields = ({"user_id": person.user_id} if person else {"aloud": True, "area": "Kitchen"}) | fields
        return (await self.ask(protocol.Converse(text=text, conversation=conversation, **fields)))["text"]

    async def reply(self, text, person=ANNA, *answers):
        ref = self.delivered(person)[-1].ref
        return await self.talk(text, person, *answers, conversation=ref, ref=ref)

    async def set(self, entity_id, state):
        self.states[entity_id] = state
        await self.daemon.submit(protocol.Changes(changes=(Change(entity_id, state, self.clock.now),)))

    async def wait(self, **length):
        end = self.clock.now + timedelta(**length).total_seconds()
        while (at := self.clock.now // 60 * 60 + 60) <= end:
            self.clock.now = at
            await self.daemon.tick()
            await self._settle()
        self.clock.now = end

    def seen(self, kind):
        return [message for _, message in self.log if isinstance(message, kind)]

    def delivered(self, person=ANNA):
        return [sent for sent in self.seen(Deliver) if sent.person == person.id]

    def heard(self, person=ANNA):
        return [
            f"{datetime.fromtimestamp(time, self.zone):%a %H:%M} {sent.text}"
            for time, sent in self.log
            if isinstance(sent, Deliver) and sent.person == person.id
        ]

    def prompt(self, number=-1):
        return "\n".join(message["content"] for message in self.ollama.requests[number]["messages"])

    def say(self, text):
        self.spoken.append(text)
        self.has_spoken.set()

    async def call(self, call):
        if isinstance(call, protocol.Inspect | protocol.ReadRecord | protocol.ReadHours):
            return Called(call=0, outcome="answered", **self._read(call))
        if isinstance(call, protocol.ListTools):
            return Called(call=0, outcome="answered", tools=self.tools)
        if isinstance(call, protocol.ReadEvents):
            return Called(call=0, outcome="answered", events=self.events)
        if isinstance(call, protocol.PlanCommand) and call.steps:
            return Called(call=0, outcome="answered", steps=call.steps)
        if isinstance(call, protocol.PlanCommand):
            return self.plans.get(call.text, Called(call=0, outcome="failed"))
        if isinstance(call, protocol.TakeSteps):
            self.taken += call.steps
            self._take(call.steps)
            return self.tool_result or Called(call=0, outcome="done", text="Done.")
        if not isinstance(call, protocol.ReadStates):
            self.calls.append(call)
        if isinstance(call, protocol.UseTool) or (self.tool_result and isinstance(call, protocol.Control)):
            return self.tool_result
        if acts := isinstance(call, protocol.Control):
            self.states |= {
                entity: self.stuck.get(entity, RESULTS[call.action]) for entity in call.entity_ids
            }
        states = (LiveState(e, self.exposed[e].name, self.states.get(e, "off")) for e in call.entity_ids)
        return Called(call=0, outcome="done" if acts else "answered", states=tuple(states))

    def _read(self, call):
        """The recorder has only what a test has put into `recorded` and `hours`."""
        if isinstance(call, protocol.ReadHours):
            hours = self.hours.get(call.entity_id, ())
            return {"hours": tuple(hour for hour in hours if call.start <= hour.start <= call.end - 3600)}
        ids = [entity_id for entity_id in call.entity_ids if entity_id in self.exposed]
        if isinstance(call, protocol.ReadRecord):
            rows = {e: [row for row in self.recorded.get(e, ()) if row[0] <= call.end] for e in ids}
            return {"recorded": tuple(protocol.Recorded(e, *zip(*rows[e], strict=True)) for e in ids)}
        seen = (
            (e, self.states.get(e, "off"), self.units.get(e, ""), self.attributes.get(e, {})) for e in ids
        )
        return {"inspected": tuple(protocol.Inspected(*one) for one in seen)}

    def _receive(self, message):
        self.log.append((self.clock.now, message))
        if isinstance(message, protocol.Effect):
            self._unacknowledged.append(message.key)
        if isinstance(message, protocol.Ring | protocol.RunCommand):
            self._to_keep.append(message)

    def _take(self, steps):
        self.states |= {
            step.entity_id: "off" if step.intent_type == "HassTurnOff" else "on" for step in steps
        }

    async def _settle(self):
        await self.daemon.settle()
        while self._unacknowledged:
            await self.daemon.submit(protocol.Ack(key=self._unacknowledged.pop()))
        while self._to_keep:
            message = self._to_keep.pop()
            if isinstance(message, protocol.RunCommand) and not self.keeping_error:
                self._take(message.steps)
            await self.daemon.receive(protocol.Kept(key=message.key, error=self.keeping_error))


class Inline:
    """The writer without the hop to its thread, which would be most of a simulated day's cost."""

    async def call(self, work):
        result = work()
        await asyncio.sleep(0)
        return result


@asynccontextmanager
async def household(
    folder,
    start="2027-01-11 12:00",
    zone="Europe/Berlin",
    *,
    models=("small",),
    context=CONTEXT_TOKENS,
    resume=False,
    jumps=None,
    sees=False,
    tool_calling="always",
    without=(NightFeature, DataMaintenance),
    **services,
):
    """It goes `without` nights, which would use up the model's script, and the slow upkeep of the disk.

    With `jumps`, a list, the clock is watched, and has jumped by each number of seconds in it.
    """
    zone = ZoneInfo(zone)
    clock = VirtualClock(datetime.fromisoformat(start).replace(tzinfo=zone).timestamp())
    async with AsyncExitStack() as stack:
        database = stack.enter_context(closing(Database(folder / "tomte.db")))
        database.connection.execute("PRAGMA synchronous = OFF")
        server = await stack.enter_async_context(scripted_ollama())
        session = await stack.enter_async_context(aiohttp.ClientSession())
        ollama = (
            ChatModels.on(
                OllamaServer(session, server.url), dict(zip(("fast", "smart"), models, strict=False)), context
            )
            if models
            else None
        )
        vision = VisionModel(OllamaServer(session, server.url), "seer") if sees else None
        monotonic = None if jumps is None else lambda: clock.now - sum(jumps)
        services = {
            "chat": ollama,
            "vision": vision,
            "settings": Settings(tool_calling=tool_calling),
        } | services
        wired = Services(clock=clock, monotonic=monotonic, writer=Inline(), **services)
        app = await stack.enter_async_context(build_app(database, wired))
        for kind in without:
            app.daemon.features.remove(app.daemon.feature(kind))
        home = Household(app.daemon, app.runtime, app.memory, clock, server, zone)
        home.database = database
        await home.connect()
        if not resume:
            app.runtime.mind.desires.clear()
        await home.ask(protocol.Configure(quiet_mode="fixed"))
        yield home
