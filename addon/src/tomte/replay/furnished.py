"""A generated household whose days differ: with weather, chores, guests, outings and small mishaps."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from zoneinfo import ZoneInfo

from tomte.home.times import MINUTE, at_minute
from tomte.protocol import Change, EntityInfo, PersonInfo, Snapshot
from tomte.replay.generated import GeneratedHousehold, Happening, ScriptedTalk

MOTION = {room: f"binary_sensor.{room}_motion" for room in ("hall", "kitchen", "living_room")}
FRONT_DOOR, BACK_DOOR = "binary_sensor.front_door", "binary_sensor.back_door"
FRIDGE, PANTRY = "binary_sensor.fridge_door", "binary_sensor.pantry_cupboard"
WINDOW, BELL = "binary_sensor.kitchen_window", "binary_sensor.porch_doorbell"
KETTLE, OVEN, TV = "binary_sensor.kettle", "switch.oven", "media_player.living_room_tv"
WASHER, DISHWASHER, WEATHER = "sensor.washing_machine_power", "sensor.dishwasher_power", "weather.home"
ENTITIES = (
    EntityInfo(FRONT_DOOR, "Front door", "door", "Hall"),
    EntityInfo(BACK_DOOR, "Back door", "door", "Kitchen"),
    EntityInfo(FRIDGE, "Fridge door", "door", "Kitchen"),
    EntityInfo(PANTRY, "Pantry cupboard", "opening", "Kitchen"),
    EntityInfo(WINDOW, "Kitchen window", "window", "Kitchen"),
    EntityInfo(BELL, "Porch doorbell", "sound", "Porch"),
    EntityInfo(KETTLE, "Kettle", "running", "Kitchen"),
    EntityInfo(OVEN, "Oven", area="Kitchen"),
    EntityInfo(TV, "TV", area="Living room"),
    EntityInfo(WASHER, "Washing machine power", "power", "Utility room", "W"),
    EntityInfo(DISHWASHER, "Dishwasher power", "power", "Kitchen", "W"),
    EntityInfo(WEATHER, "Home"),
    EntityInfo("binary_sensor.bedroom_window", "Bedroom window", "window", "Bedroom"),
    EntityInfo("binary_sensor.kitchen_smoke", "Kitchen smoke", "smoke", "Kitchen"),
    EntityInfo("binary_sensor.bathroom_leak", "Bathroom leak", "moisture", "Bathroom"),
    EntityInfo(MOTION["hall"], "Hall motion", "motion", "Hall"),
    EntityInfo(MOTION["kitchen"], "Kitchen motion", "motion", "Kitchen"),
    EntityInfo(MOTION["living_room"], "Living room motion", "motion", "Living room"),
    EntityInfo("light.kitchen", "Kitchen", area="Kitchen"),
    EntityInfo("light.living_room", "Living room", area="Living room"),
    EntityInfo("light.bedroom", "Bedroom", area="Bedroom"),
    EntityInfo("lock.front_door", "Front door", area="Hall"),
)
RESTING = {"person": "home", "lock": "locked", "sensor": "0.4", "weather": "cloudy"}  # by domain
# In minutes after midnight, on working days and at the weekend.
WAKING, BEDTIME = (6 * 60 + 40, 8 * 60 + 30), (22 * 60 + 45, 23 * 60 + 20)
AT_WORK = ((7 * 60 + 50, 17 * 60 + 20), (8 * 60 + 25, 16 * 60 + 10))
# Watts, from so many minutes into the programme.
PROGRAMMES = {
    WASHER: ((0, 60), (4, 2000), (22, 180), (62, 450), (74, 0.4)),
    DISHWASHER: ((0, 70), (10, 1900), (26, 70), (70, 1900), (84, 30), (88, 0.4)),
}
SKIES = ("sunny", "sunny", "partlycloudy", "cloudy", "cloudy", "rainy", "rainy", "windy")
WINTER_SKIES, SUMMER_SKIES = ("snowy", "snowy", "fog"), ("sunny", "sunny", "lightning-rainy")
SPELL_DAYS = 3
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6
ERRANDS = (
    "put the bins out",
    "water the ferns",
    "book the chimney sweep",
    "return the library books",
    "defrost the peas",
    "wind the hall clock",
)


class FurnishedHousehold(GeneratedHousehold):
    """The same two adults and their talk, in a house with more to see."""

    def snapshot(self, now: float) -> Snapshot:
        entities = (*(EntityInfo(f"person.{p.id}", p.name, person=p.id) for p in self.people), *ENTITIES)
        states = (
            Change(e.entity_id, RESTING.get(e.entity_id.partition(".")[0], "off"), now) for e in entities
        )
        bare = super().snapshot(now)
        household = replace(bare.household, time_zone=self.zone.key)
        return replace(bare, household=household, entities=entities, states=tuple(states))

    def day(self, number: int, today: date) -> list[Happening]:
        changes = _Day(Random(f"{self._seed} house {number}"), today, self.zone, self.people)
        changes.live(Random(f"{self._seed} weather {number // SPELL_DAYS}"))
        return [*changes.changes(), *self.talk(number, today)]

    def talk(self, number: int, today: date) -> Iterator[Happening]:
        yield from (each for each in super().day(number, today) if not isinstance(each, Change))
        random = Random(f"{self._seed} errand {number}")
        if random.random() < 0.2:
            words = f"Remind us tomorrow at {random.randrange(17, 21)}:00 to {random.choice(ERRANDS)}"
            yield ScriptedTalk(at_minute(self.zone, today, 20 * 60), None, (words,))


@dataclass
class _Day:
    """One day's changes, as they are made up. Times are minutes after midnight."""

    random: Random
    today: date
    zone: ZoneInfo
    people: Sequence[PersonInfo]
    _states: list[tuple[float, str, str]] = field(default_factory=list)
    _spells: list[tuple[float, float, str]] = field(default_factory=list)
    _empty: tuple[float, float] = (0, 0)

    def live(self, spell: Random) -> None:
        """`spell` is the same for a few days in a row, as the weather is."""
        weekend = self.today.weekday() >= SATURDAY
        up, bed = self._near(WAKING[weekend], 20), self._near(BEDTIME[weekend], 25)
        sky = self._weather(spell)
        self._outings(weekend=weekend)
        guests = self._chance(0.35 if self.today.weekday() in (FRIDAY, SATURDAY) else 0.04)
        self._moving_about(up, bed)
        self._kitchen(up, bed, guests=guests)
        self._chores(up, sky, guests=guests)
        self._evening(up, bed, sky, guests=guests)

    def changes(self) -> Iterator[Change]:
        """A thing that is already on is not switched on again."""
        states, busy_until = [*self._states], dict[str, float]()
        for start, end, entity_id in sorted(self._spells):
            if start > busy_until.get(entity_id, 0):
                states += [
                    (start, entity_id, "playing" if entity_id == TV else "on"),
                    (end, entity_id, "off"),
                ]
                busy_until[entity_id] = end
        for minute, entity_id, state in states:
            yield Change(entity_id, state, round(at_minute(self.zone, self.today, 0) + minute * MINUTE, 1))

    def _weather(self, spell: Random) -> str:
        """Gives the afternoon's."""
        winter, summer = self.today.month in (12, 1, 2), self.today.month in (6, 7, 8)
        skies = (*SKIES, *(WINTER_SKIES if winter else SUMMER_SKIES if summer else ()))
        sky = prevailing = spell.choice(skies)
        for minute in (5 * 60, 12 * 60):
            sky = self.random.choice(skies) if self._chance(0.25) else prevailing
            self._states.append((self._near(minute, 30), WEATHER, sky))
        return sky

    def _outings(self, *, weekend: bool) -> None:
        if weekend:
            trip = (self._near(10 * 60 + 30, 30), self._near(19 * 60, 60))
            outings = [trip, trip] if self._chance(0.2) else []
        else:
            outings = [(self._near(out), self._near(back, 25)) for out, back in AT_WORK]
            outings = outings[: 1 if self._chance(0.2) else 2]  # the other works from home
        for person, (out, back) in zip(self.people, outings, strict=False):
            self._spell(FRONT_DOOR, out)
            self._spell(FRONT_DOOR, back)
            self._states += [
                (out + 1, f"person.{person.id}", "not_home"),
                (back - 1, f"person.{person.id}", "home"),
            ]
        if len(outings) == len(self.people):
            self._empty = (max(out for out, _ in outings) + 1, min(back for _, back in outings) - 1)

    def _moving_about(self, up: float, bed: float) -> None:
        minute = up
        while minute < bed:
            room = self.random.choice([*MOTION, "living_room" if minute > 19 * 60 else "kitchen"])
            self._spell(MOTION[room], minute)
            minute += self.random.uniform(20, 45)
        self._spell(MOTION["hall"], bed - 2)

    def _kitchen(self, up: float, bed: float, *, guests: bool) -> None:
        self._spell(KETTLE, up + 6, 3)
        self._spell(FRIDGE, up + 12, 0.3)
        for entity_id, most, minutes in ((FRIDGE, 9, 0.3), (PANTRY, 4, 0.3), (KETTLE, 3, 3)):
            for _ in range(self.random.randint(most // 3, most)):
                self._spell(entity_id, self.random.uniform(up + 20, bed - 40), minutes)
        for _ in range(self.random.randint(4, 9) if guests else 2):
            self._spell(FRIDGE, self._near(19 * 60, 90), 0.3)
        if self._chance(0.04):
            self._spell(FRIDGE, self._near(20 * 60 + 45), self.random.uniform(5, 9))
        if self.today.weekday() == SUNDAY and self._chance(0.85):  # bread
            self._spell(OVEN, self._near(14 * 60, 90), self.random.uniform(60, 110))
            for _ in range(4):
                self._spell(PANTRY, self._near(13 * 60, 60), 0.3)
        elif guests or self._chance(0.15):
            self._spell(OVEN, self._near(18 * 60, 20), self.random.uniform(25, 70))

    def _chores(self, up: float, sky: str, *, guests: bool) -> None:
        loads = self.random.randint(2, 3) if self.today.weekday() == SATURDAY else 0
        starts = [(WASHER, up + 20 + 150 * load) for load in range(loads)]
        if not loads and self._chance(0.15):
            starts.append((WASHER, self._near(18 * 60, 20)))
        if guests or self._chance(0.45):
            starts.append((DISHWASHER, self._near(20 * 60 + 15, 30)))
        for machine, start in starts:
            if self._is_home(start):
                self._states += [(start + after, machine, str(watts)) for after, watts in PROGRAMMES[machine]]
        is_fine = sky in ("sunny", "partlycloudy")
        if self._chance(0.8 if is_fine else 0.25):
            self._spell(WINDOW, self._near(17 * 60, 30), self.random.uniform(10, 120 if is_fine else 25))
        for _ in range(self.random.randint(0, 4 if is_fine else 1)):
            self._spell(BACK_DOOR, self._near(17 * 60 + 30, 120), 15 if self._chance(0.04) else 0.5)
        if self._chance(0.2):
            self._spell(BELL, self._near(17 * 60, 120), 0.1)

    def _evening(self, up: float, bed: float, sky: str, *, guests: bool) -> None:
        summer = -math.cos((self.today.timetuple().tm_yday + 10) / 365 * math.tau)
        dusk = 18 * 60 + 50 + 130 * summer - (0 if sky in ("sunny", "partlycloudy", "windy") else 100)
        dusk = max(self._near(dusk, 15), self._empty[1] + 2)
        self._spell("light.kitchen", up + 5, self.random.uniform(30, 45))
        self._spell("light.kitchen", max(dusk, 17 * 60 + 45), self.random.uniform(50, 110) + 90 * guests)
        self._spell("light.living_room", dusk + 5, bed - dusk - 13)
        self._spell("light.bedroom", bed - 6, 14)
        if guests:
            for minute in (self._near(18 * 60 + 30), self._near(19 * 60)):
                self._spell(BELL, minute, 0.1)
                self._spell(FRONT_DOOR, minute + 1, 1)
            self._spell(FRONT_DOOR, bed - 25, 3)
        elif self._chance(0.7):
            self._spell(TV, self._near(19 * 60 + 40, 15), self.random.choice((25, 45, 50, 60, 130)))

    def _spell(self, entity_id: str, start: float, minutes: float = 0.5) -> None:
        if self._is_home(start):
            self._spells.append((start, start + minutes, entity_id))

    def _is_home(self, minute: float) -> bool:
        return not self._empty[0] < minute < self._empty[1]

    def _near(self, minute: float, spread: float = 10) -> float:
        return minute + self.random.triangular(-spread, spread)

    def _chance(self, share: float) -> bool:
        return self.random.random() < share
