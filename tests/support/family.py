"""A household with a child who has no phone, a guest, a speaker, and things worth watching."""

from contextlib import asynccontextmanager

from tests.support.house import ANNA, BEN, ENTITIES
from tests.support.household import household
from tomte import protocol
from tomte.protocol import Called, Change, EntityInfo, Exposed, LiveState, PersonInfo, Satellite

LEO = PersonInfo("leo", "Leo", role="child", reachable=False)
MIA = PersonInfo("mia", "Mia", "mia-login", role="child")
GUS = PersonInfo("gus", "Gus", "gus-login", role="guest")
BACK_DOOR = "binary_sensor.back_door"
NURSERY = "sensor.nursery_temperature"
FREEZER = "sensor.freezer_temperature"
SPEAKER = Satellite("assist_satellite.hall", "Hall")
MORE = {
    EntityInfo(BACK_DOOR, "Back door", "door"): "off",
    EntityInfo("binary_sensor.bedroom_window", "Bedroom window", "window"): "off",
    EntityInfo(NURSERY, "Nursery temperature", "temperature", unit="°C"): "20.5",
    EntityInfo(FREEZER, "Freezer temperature", "temperature", unit="°C"): "-19",
}


class Family:
    """Plays the integration's part for a `Household`, whose other methods it has too."""

    def __init__(self, home, people, more):
        self.home, self.people, self.satellites = home, people, (SPEAKER,)
        presence = {EntityInfo(f"person.{p.id}", p.name, person=p.id): "home" for p in people}
        things = ENTITIES | more | presence
        self.entities = {entity.entity_id: entity for entity in things}
        self.registered = {f"key-{entity_id}": entity_id for entity_id in self.entities}
        self.hidden, self.excluded = set(), set()
        home.states |= {entity.entity_id: state for entity, state in things.items()}
        self._call, home.call = home.call, self.call

    def __getattr__(self, name):
        return getattr(self.home, name)

    async def connect(self):
        home, entities = self.home, tuple(self.entities.values())
        snapshot = protocol.Snapshot(
            household=protocol.Household(
                time_zone=home.zone.key, people=self.people, satellites=self.satellites
            ),
            entities=entities,
            states=tuple(Change(id_, home.states[id_], home.clock.now) for id_ in self.entities),
            registered=self.registered,
        )
        await home.daemon.attach(home._receive, snapshot)
        home.exposed = {
            e.entity_id: Exposed(e.entity_id, e.name, (), (e.area,) if e.area else (), e.device_class)
            for e in entities
            if e.entity_id not in self.hidden
        }
        await home.daemon.receive(protocol.Exposure(entities=tuple(home.exposed.values())))
        await home._settle()
        home.runtime.mind.desires.clear()

    async def call(self, call):
        if not isinstance(call, protocol.Observe):
            return await self._call(call)
        seen = (self.entities[id_] for id_ in call.entity_ids if id_ not in self.excluded)
        states = (LiveState(e.entity_id, e.name, self.states[e.entity_id], e.unit or "") for e in seen)
        return Called(call=0, outcome="answered", states=tuple(states))

    async def tick(self):
        self.clock.now += 1
        await self.daemon.tick()
        await self.home._settle()

    async def talk(self, text, person=ANNA, **fields):
        answer = await self.home.talk(text, person, **fields)
        await self.tick()
        return answer

    async def reply(self, text, person=ANNA):
        ref = self.delivered(person)[-1].ref
        return await self.talk(text, person, conversation=ref, ref=ref)

    async def set(self, entity_id, state):
        await self.home.set(entity_id, state)
        await self.tick()

    def texts(self, person=ANNA):
        return [sent.text for sent in self.delivered(person)]

    def spoken_aloud(self):
        return [announce.text for announce in self.seen(protocol.Announce)]


@asynccontextmanager
async def family(
    folder, start="2027-01-11 12:00", *, people=(ANNA, BEN, LEO, MIA, GUS), more=MORE, states=None, **options
):
    async with household(folder, start, models=(), **options) as home:
        made = Family(home, people, more)
        home.states |= states or {}
        await made.connect()
        yield made
