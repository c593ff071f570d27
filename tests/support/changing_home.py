"""A seeded home with doors, rooms and meters, in which a change can be planted and life can intervene."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tomte.home.times import HOUR, MINUTE, at_minute
from tomte.protocol import Change, EntityInfo, Household, PersonInfo, Snapshot

ZONE = ZoneInfo("Europe/Berlin")
KITCHEN, HALL, LIVING, BATHROOM = (
    f"binary_sensor.{room}" for room in ("kitchen", "hall", "living", "bathroom")
)
FRIDGE, CUPBOARD, DOOR, WINDOW = (
    f"binary_sensor.{thing}" for thing in ("fridge", "cupboard", "door", "window")
)
HEATING, COMPRESSOR, TV = "switch.heating", "sensor.fridge_power", "sensor.tv_power"
ENTITIES = (
    EntityInfo(KITCHEN, "Kitchen motion", "motion", "Kitchen"),
    EntityInfo(HALL, "Hall motion", "motion", "Hall"),
    EntityInfo(LIVING, "Living room motion", "motion", "Living room"),
    EntityInfo(BATHROOM, "Bathroom motion", "motion", "Bathroom"),
    EntityInfo(FRIDGE, "Fridge", "door", "Kitchen"),
    EntityInfo(CUPBOARD, "Cups cupboard", "opening", "Kitchen"),
    EntityInfo(DOOR, "Front door", "door", "Hall"),
    EntityInfo(WINDOW, "Kitchen window", "window", "Kitchen"),
    EntityInfo(HEATING, "Heating"),
    EntityInfo(COMPRESSOR, "Fridge power", "power", "Kitchen", "W"),
    EntityInfo(TV, "TV power", "power", "Living room", "W"),
)
PLANTS = ("waking", "bedtime", "record", "fridge", "standby", "contact", "motion", "window", "late_start")


@dataclass
class LivedIn:
    """`plant` begins on day `planted_on`, from 0. The ranges are of days, but `outage` is of hours."""

    seed: int
    first_day: date = date(2027, 1, 11)
    plant: str | None = None
    planted_on: int = 21
    adults: int = 1
    holiday: range = range(0)
    visit: range = range(0)
    outage: range = range(0)
    people: tuple[PersonInfo, ...] = field(init=False)

    def __post_init__(self):
        random = Random(self.seed)
        self.people = tuple(
            PersonInfo(name.lower(), name, f"{name}-login") for name in ("Anna", "Ben")[: self.adults]
        )
        self.waking, self.awake = random.uniform(330, 480), random.uniform(930, 1000)
        self.spread, self.lie_in = random.uniform(8, 25), random.uniform(20, 120)
        self.works, self.pace = random.random() < 0.6, random.uniform(14, 30)
        self.duty, self.standby = random.uniform(0.25, 0.45), random.uniform(1, 25)
        self.size = random.random()  # of the planted change, from small to large
        self.sign = random.choice((-1, 1))

    def time(self, day, minute=0):
        whole = int(minute // 1)
        return at_minute(ZONE, self.first_day + timedelta(days=day), whole) + (minute - whole) * MINUTE

    def snapshot(self):
        return Snapshot(household=Household(ZONE.key, people=self.people), entities=ENTITIES, states=())

    def changes(self, days):
        changes = [Change(e.entity_id, "0" if e.unit else "off", self.time(0)) for e in ENTITIES]
        for day in range(days):
            random = Random(f"{self.seed} {day}")
            changes += [*self._life(day, random), *self._machines(day, random)]
        dark = [self.time(0) + hour * HOUR for hour in (self.outage.start, self.outage.stop)]
        seen = (c for c in changes if not dark[0] <= c.time < dark[1] and c.time < self.time(days))
        return sorted(seen, key=lambda change: change.time)

    def _has(self, plant, day, *, once=False):
        return self.plant == plant and (day == self.planted_on if once else day >= self.planted_on)

    def _pulse(self, entity_id, day, minute, minutes=0.4):
        if not self._has({CUPBOARD: "contact", HALL: "motion"}.get(entity_id, ""), day):
            yield Change(entity_id, "on", self.time(day, minute))
            yield Change(entity_id, "off", self.time(day, minute + minutes))

    def _life(self, day, random):
        if day in self.holiday:  # a neighbour waters the plants
            for entity_id, minute in ((DOOR, 1020), (HALL, 1021), (KITCHEN, 1023), (DOOR, 1035)):
                yield from self._pulse(entity_id, day, minute)
            return
        weekend = (self.first_day + timedelta(days=day)).weekday() >= 5
        moved = self.sign * (60 + 60 * self.size)
        up = random.gauss(self.waking + weekend * self.lie_in, self.spread * (1 + weekend))
        down = random.gauss(self.waking + self.awake, 1.3 * self.spread)
        up += moved * self._has("waking", day) + 330 * self._has("late_start", day, once=True)
        down += moved * self._has("bedtime", day)
        out = (up + 70, up + random.gauss(600, 30)) if self.works and not weekend else None
        if out is None and random.random() < 0.6:
            out = (left := up + random.uniform(120, 420), left + random.uniform(40, 240))
        for _ in range(self.adults):
            yield from self._about(day, random, up, down, out)
        if day in self.visit:  # they rise early, and stay in
            yield from self._about(day, random, up - 75, down + 60, None)
        for minute in out or ():
            yield from self._pulse(DOOR, day, minute)
        if random.random() < 0.4:
            yield from self._pulse(BATHROOM, day, random.uniform(120, 270))
        if random.random() < 0.7:
            yield from self._pulse(WINDOW, day, up + 10, random.uniform(4, 18))
        if self._has("window", day, once=True):
            yield from self._pulse(WINDOW, day, 1140, 60 + 90 * self.size)
        if self._has("record", day, once=True):
            for _ in range(int(self.adults * (2 + self.size) * 200 / self.pace)):
                yield from self._pulse(FRIDGE, day, random.uniform(1080, down), 0.1)

    def _about(self, day, random, up, down, out):
        """One person's day, which is livelier on some than on others."""
        pace, minute = self.pace * random.lognormvariate(0, 0.2), up + 12
        for entity_id, at in (
            (BATHROOM, up),
            (HALL, up + 4),
            (KITCHEN, up + 6),
            (CUPBOARD, up + 7),
            (FRIDGE, up + 8),
        ):
            yield from self._pulse(entity_id, day, at + random.random())
        while minute < down - 6:
            if not (out and out[0] - 2 < minute < out[1] + 1):
                room = random.choice((KITCHEN, KITCHEN, LIVING, LIVING, LIVING, HALL, BATHROOM))
                yield from self._pulse(room, day, minute)
                for thing, chance in ((FRIDGE, 0.55), (CUPBOARD, 0.35)):
                    if room == KITCHEN and random.random() < chance:
                        yield from self._pulse(thing, day, minute + random.random(), 0.15)
            minute += 2 + random.expovariate(1 / pace)
        yield from self._pulse(BATHROOM, day, down - 3)
        yield from self._pulse(HALL, day, down)

    def _machines(self, day, random):
        away = day in self.holiday
        duty = self.duty * random.lognormvariate(0, 0.05) * (0.8 if away else 1.2 if day in self.visit else 1)
        if self._has(
            "fridge", day
        ):  # a quarter to a half more in the first week, and as much in each after it
            duty *= 1 + (0.25 + 0.25 * self.size) * (1 + (day - self.planted_on) // 7)
        for minute in range(0, 1440, 60):
            yield Change(COMPRESSOR, f"{random.gauss(85, 5):.1f}", self.time(day, minute))
            runs = min(59, 60 * duty * random.uniform(0.8, 1.2))
            yield Change(COMPRESSOR, f"{random.uniform(0.5, 2):.1f}", self.time(day, minute + runs))
        standby = self.standby * (0 if away else 1) + 5 * (day in self.visit)
        standby += max(3, 0.25 * self.standby) * (1 + 3 * self.size) * self._has("standby", day)
        for minute in range(0, 1440, 90):
            watching = 1140 <= minute < 1320 and not away and random.random() < 0.8
            watts = standby * random.gauss(1, 0.04) + 90 * watching
            yield Change(TV, f"{watts:.1f}", self.time(day, minute))
        for start, end in ((360, 480), (1020, 1320)):
            yield Change(HEATING, "on", self.time(day, start), "automation")
            yield Change(HEATING, "off", self.time(day, end), "automation")
