"""A small generated household. Days count from a Monday, and times such as "25:30" run past midnight."""

import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tomte.home.entities import Entity, Kind
from tomte.home.rhythm import Rhythm

BERLIN = ZoneInfo("Europe/Berlin")
BEDROOM = Entity("binary_sensor.bedroom", "Motion", Kind.MOTION, "Bedroom")
BATHROOM = Entity("binary_sensor.bathroom", "Motion", Kind.MOTION, "Bathroom")
KITCHEN = Entity("binary_sensor.kitchen", "Motion", Kind.MOTION, "Kitchen")
LOUNGE = Entity("binary_sensor.lounge", "Motion", Kind.MOTION, "Living room")
FRIDGE = Entity("binary_sensor.fridge", "Fridge", Kind.FRIDGE, "Kitchen")
DOOR = Entity("binary_sensor.front_door", "Front door", Kind.OUTSIDE_DOOR, "Hall")
LAMP = Entity("light.lounge", "Lamp", Kind.LIGHT, "Living room")
PORCH = Entity("light.porch", "Porch", Kind.LIGHT)
KETTLE = Entity("binary_sensor.kettle", "Kettle", Kind.USE, "Kitchen")
MINUTE = 60


def own(person, kind):
    return Entity(f"sensor.{person}_{kind}", f"{person} {kind}", kind, person=person)


def minutes(clock):
    hours, rest = clock.split(":")
    return 60 * int(hours) + int(rest)


class Household:
    def __init__(self, people=("ann",), residents=1, monday=datetime(2027, 1, 4, tzinfo=BERLIN), seed=1):
        self.people, self.residents, self.monday = people, residents, monday
        self.dice = random.Random(seed)
        self.events = []

    def at(self, day, clock):
        return (self.monday + timedelta(days=day, minutes=minutes(clock))).timestamp()

    def about(self, day, clock):
        return self.at(day, clock) + self.dice.uniform(-10, 10) * MINUTE

    def turn(self, entity, active, time, cause="device"):
        self.events.append((time, entity, active, cause))

    def keep_on(self, entity, start, end, cause="device"):
        self.turn(entity, True, start, cause)
        self.turn(entity, False, end, cause)

    def walk(self, time, *rooms):
        for step, room in enumerate(rooms):
            self.keep_on(room, time + 40 * step, time + 40 * step + 30)

    def potter(self, start, end, rooms=(LOUNGE, LOUNGE, LOUNGE, KITCHEN, FRIDGE, BATHROOM), gaps=(2, 20)):
        while (start := start + self.dice.uniform(*gaps) * MINUTE) < end:
            self.walk(start, self.dice.choice(rooms))

    def day(self, day, up="07:00", bed="23:00", out=None):
        woke, slept = self.about(day, up), self.about(day, bed)
        self.walk(woke, BEDROOM, BATHROOM, KITCHEN, FRIDGE)
        since = woke + 3 * MINUTE
        if out:
            left, back = (self.about(day, clock) for clock in out)
            self.potter(since, left - MINUTE)
            self.walk(left, DOOR)
            self.walk(back, DOOR, KITCHEN)
            since = back + MINUTE
        self.potter(since, slept - 5 * MINUTE)
        self.keep_on(LAMP, max(since, self.about(day, "19:00")), slept - 3 * MINUTE)
        self.walk(slept - 2 * MINUTE, BATHROOM, BEDROOM)
        return self

    def live(self, days, **plan):
        for day in days:
            self.day(day, **plan)
        return self

    def start(self):
        """A new learner that knows the entities, all at rest, and has seen nothing else."""
        entities = sorted({event[1] for event in self.events}, key=lambda entity: entity.id)
        rhythm = Rhythm(BERLIN, entities, self.people, self.residents)
        for entity in entities:
            rhythm.observe(entity, entity.kind is Kind.PRESENCE, self.at(0, "00:00"), "device")
        return rhythm

    def follow(self, moments):
        """One learner, brought to each moment in turn."""
        rhythm, events = self.start(), sorted(self.events, key=lambda event: event[0], reverse=True)
        for moment in moments:
            while events and events[-1][0] < moment:
                time, entity, active, cause = events.pop()
                rhythm.observe(entity, active, time, cause)
            rhythm.advance(moment)
            yield rhythm

    def rhythm(self, day, clock):
        return next(self.follow([self.at(day, clock)]))

    def quiet(self, day, start, end=None, person=None):
        """The verdicts given at any five minutes between these times."""
        moments = range(int(self.at(day, start)), int(self.at(day, end or start)) + 1, 5 * MINUTE)
        return {rhythm.quiet(person) for rhythm in self.follow(moments)}

    def usual(self, day, clock):
        """The usual night, to the nearest half hour."""
        night = self.rhythm(day, clock).usual_quiet(self.at(day, clock))
        return tuple(f"{datetime.fromtimestamp(round(t / 1800) * 1800, BERLIN):%a %H:%M}" for t in night)
