"""Alex and Sam's days, as the demo's own sensors would have seen them."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from zoneinfo import ZoneInfo

from script.devkit.house import RESIDENTS
from tomte.home.times import MINUTE, at_minute
from tomte.protocol import Change, EntityInfo, Household, PersonInfo, Remember, Snapshot, Teach
from tomte.replay.generated import LOGIN, Asking, Happening, ScriptedTalk

from .story import Scene

MOTION = {room: f"binary_sensor.{room}_motion" for room in ("hall", "kitchen", "living_room")}
FRONT_DOOR, FRIDGE = "binary_sensor.front_door", "binary_sensor.fridge_door"
# Tomte would be curious about any entity of the demo that is missing here.
ENTITIES = (
    EntityInfo(FRONT_DOOR, "Front door", "door", "Hall"),
    EntityInfo("binary_sensor.back_door", "Back door", "door", "Kitchen"),
    EntityInfo(FRIDGE, "Fridge door", "door", "Kitchen"),
    EntityInfo("binary_sensor.bedroom_window", "Bedroom window", "window", "Bedroom"),
    EntityInfo("binary_sensor.kitchen_smoke", "Kitchen smoke", "smoke", "Kitchen"),
    EntityInfo("binary_sensor.bathroom_leak", "Bathroom leak", "moisture", "Bathroom"),
    EntityInfo(MOTION["hall"], "Hall motion", "motion", "Hall"),
    EntityInfo(MOTION["kitchen"], "Kitchen motion", "motion", "Kitchen"),
    EntityInfo(MOTION["living_room"], "Living room motion", "motion", "Living room"),
    EntityInfo("binary_sensor.porch_doorbell", "Porch doorbell", "sound", "Porch"),
    EntityInfo("light.kitchen", "Kitchen", area="Kitchen"),
    EntityInfo("light.living_room", "Living room", area="Living room"),
    EntityInfo("light.bedroom", "Bedroom", area="Bedroom"),
    EntityInfo("lock.front_door", "Front door", area="Hall"),
)
RESTING = {"person": "home", "lock": "locked"}
# In minutes after midnight, on working days and at the weekend.
WAKING, BEDTIME = (6 * 60 + 40, 8 * 60 + 30), (22 * 60 + 45, 23 * 60 + 30)
OUTINGS = {"alex": (7 * 60 + 50, 17 * 60 + 20), "sam": (8 * 60 + 25, 16 * 60 + 10)}
TALKS_FROM = 19 * 60
REPLIES = ("Thanks, Tomte.", "Good, thank you.")


class PastHousehold:
    """See `Life`."""

    def __init__(self, story: Sequence[Scene], zone: ZoneInfo) -> None:
        self.zone, self._story = zone, story
        self.people = tuple(PersonInfo(name.lower(), name, f"{LOGIN}{name.lower()}") for name in RESIDENTS)

    def snapshot(self, now: float) -> Snapshot:
        entities = (*(EntityInfo(f"person.{p.id}", p.name, person=p.id) for p in self.people), *ENTITIES)
        return Snapshot(
            household=Household(time_zone=self.zone.key, people=self.people),
            entities=entities,
            states=tuple(
                Change(e.entity_id, RESTING.get(e.entity_id.partition(".")[0], "off"), now) for e in entities
            ),
        )

    def day(self, number: int, today: date) -> list[Happening]:
        changes = [
            Change(entity_id, state, at_minute(self.zone, today, 0) + minute * MINUTE)
            for entity_id, state, minute in _doings(Random(number), weekend=today.weekday() >= 5)
        ]
        scenes = [scene for scene in self._story if scene.day == number]
        times = (at_minute(self.zone, today, TALKS_FROM + 50 * place) for place in range(len(scenes)))
        return [*changes, *map(self._happening, scenes, times)]

    def reply(self, person: str, ref: str, now: float) -> ScriptedTalk | None:
        return ScriptedTalk(now + 10 * MINUTE, self._person(person), (Random(now).choice(REPLIES),), ref)

    def _person(self, person_id: str | None) -> PersonInfo | None:
        return next((person for person in self.people if person.id == person_id), None)

    def _happening(self, scene: Scene, time: float) -> Happening:
        person, text = self._person(scene.who), " ".join(scene.texts)
        user_id = person.user_id if person else None
        match scene.how:
            case "saved":
                return Asking(time, Remember(text=text, shared=scene.shared, user_id=user_id))
            case "taught":
                return Asking(time, Teach(text=text, title=scene.title, user_id=user_id))
        return ScriptedTalk(time, person, scene.texts)


def _doings(random: Random, *, weekend: bool) -> Iterator[tuple[str, str, float]]:
    """An entity, its new state, and the minute."""

    def near(minute: float, spread: float = 10) -> float:
        return minute + random.triangular(-spread, spread)

    def spell(entity_id: str, start: float, minutes: float = 0.5) -> list[tuple[str, str, float]]:
        return [(entity_id, "on", start), (entity_id, "off", start + minutes)]

    up, bed = near(WAKING[weekend], 20), near(BEDTIME[weekend], 25)
    outings = {who: (near(out), near(back, 25)) for who, (out, back) in OUTINGS.items() if not weekend}
    for who, times in outings.items():
        for state, minute in zip(("not_home", "home"), times, strict=True):
            yield from spell(FRONT_DOOR, minute)
            yield f"person.{who}", state, minute + (1 if state == "not_home" else -1)
    empty = (outings["sam"][0] - 3, outings["sam"][1] + 1) if outings else (0, 0)
    minute = up
    while minute < bed:
        if not empty[0] < minute < empty[1]:
            yield from spell(
                MOTION[random.choice([*MOTION, "living_room" if minute > 19 * 60 else "kitchen"])], minute
            )
        minute += random.uniform(10, 35)
    yield from spell(MOTION["hall"], bed - 2)
    yield from spell("light.kitchen", up + 5, 45)
    yield from spell(FRIDGE, up + 12, 0.3)
    yield from spell(FRIDGE, near(18 * 60 + 15, 30), 0.3)
    evening = near(19 * 60 + 30, 15)
    yield from spell("light.living_room", evening, bed - evening - 8)
    yield from spell("light.bedroom", bed - 6, 14)
