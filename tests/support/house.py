"""A generated house around the production runtime and a real SQLite store, on a virtual clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from zoneinfo import ZoneInfo

from tomte.core.clock import VirtualClock
from tomte.core.home_tracker import Learn, Learned
from tomte.core.runtime import Runtime
from tomte.core.state_store import StateStore
from tomte.home.model import Home
from tomte.mind import loops
from tomte.mind.moment import Decided, Think, Wonder
from tomte.promises import Promise, PromiseTable, Schedule, make
from tomte.promises.keeper import Keeper
from tomte.protocol import (
    Ack,
    Change,
    Changes,
    Clear,
    Configure,
    Deliver,
    Effect,
    EntityInfo,
    Household,
    Notify,
    PersonInfo,
    React,
    Snapshot,
    Status,
    Wake,
)
from tomte.storage.database import Database

ZONE = ZoneInfo("Europe/Berlin")
ANNA = PersonInfo("anna", "Anna", "anna-login")
BEN = PersonInfo("ben", "Ben", "ben-login")

DOOR = "binary_sensor.front_door"
WINDOW = "binary_sensor.study_window"
FRIDGE = "binary_sensor.fridge"
SMOKE = "binary_sensor.kitchen_smoke"
MOTION = "binary_sensor.hall_motion"
LIGHT = "light.kitchen"
LOCK = "lock.front_door"
WASHER = "sensor.washing_machine_power"
BATTERY = "sensor.hall_motion_battery"
ENTITIES = {
    EntityInfo(DOOR, "Front door", "door", "Hall"): "off",
    EntityInfo(WINDOW, "Study window", "window", "Study"): "off",
    EntityInfo(FRIDGE, "Fridge", "door", "Kitchen"): "off",
    EntityInfo(SMOKE, "Kitchen smoke", "smoke", "Kitchen"): "off",
    EntityInfo(MOTION, "Hall motion", "motion", "Hall"): "off",
    EntityInfo(LIGHT, "Kitchen light", None, "Kitchen"): "off",
    EntityInfo(LOCK, "Front lock", None, "Hall"): "locked",
    EntityInfo(WASHER, "Washing machine power", "power", unit="W"): "0.3",
    EntityInfo(BATTERY, "Hall motion battery", "battery", unit="%"): "90",
}


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZONE).timestamp()


class House:
    """Plays Home Assistant's part. Unless told otherwise, everyone is home and has met Tomte."""

    def __init__(self, folder, start="2027-01-11 12:00", people=(ANNA,), *, met=True, tick=60, model=None):
        self.path, self.tick, self.model = folder / "tomte.db", tick, model
        self.clock = VirtualClock(moment(start))
        self.household = Household(time_zone="Europe/Berlin", people=tuple(people))
        presence = {EntityInfo(f"person.{p.id}", p.name, person=p.id): "home" for p in people}
        self.entities = [*ENTITIES, *presence]
        self.states = {
            e.entity_id: Change(e.entity_id, s, self.now) for e, s in (ENTITIES | presence).items()
        }
        self.log, self.finished, self.acknowledges = [], set(), True
        self.database, self._keys = None, count()
        self.restart(connect=False)
        if met:
            self.runtime.handle(Snapshot(household=self.household, entities=(), states=()))
            self.mind.desires.clear()
            self.runtime.handle(Configure(quiet_mode="fixed"))
            self.restart(connect=False)
        self.connect()

    @property
    def now(self):
        return self.clock.now

    @property
    def mind(self):
        return self.runtime.mind

    def restart(self, *, connect=True):
        """As after a kill: nothing is saved on the way down."""
        self.close()
        self.database = Database(self.path)
        self.database.connection.execute("PRAGMA synchronous = OFF")
        self.store = StateStore(self.database)
        self.promises = PromiseTable(self.database)
        self.runtime = self.build_runtime(
            has_model=self.model is not None, participants=[Keeper(self.promises)]
        )
        if connect:
            self.connect()

    def build_runtime(self, **parts):
        return Runtime(self.store, self.clock, **parts)

    def remind(self, text, at, people=(ANNA.id,), **fields):
        """As Anna asks. With no time, it is for their arrival."""
        promise = Promise(
            kind="reminder",
            text=text,
            owner=ANNA.id,
            people=people,
            presence=None if at else "arrive",
            **fields,
        )
        schedules = [Schedule(datetime.fromtimestamp(at, ZONE))] if at else []
        self.runtime.act(lambda m: make(m, self.promises, promise, schedules))

    def close(self):
        if self.database:
            self.database.close()

    def connect(self):
        states = tuple(self.states.values())
        self.send(Snapshot(household=self.household, entities=tuple(self.entities), states=states))

    def change_household(self, **changes):
        self.household = replace(self.household, **changes)
        self.connect()

    def add(self, entity, state="off"):
        self.entities.append(entity)
        self.states[entity.entity_id] = Change(entity.entity_id, state, self.now)
        self.connect()

    def send(self, event):
        answer = self.runtime.handle(event)
        self._serve()
        return answer

    def set(self, entity_id, state, cause="device"):
        self.states[entity_id] = change = Change(entity_id, str(state), self.now, cause)
        self.send(Changes(changes=(change,)))

    def pulse(self, entity_id, seconds=10):
        self.set(entity_id, "on")
        self.wait(seconds=seconds)
        self.set(entity_id, "off")

    def notify(self, text, **fields):
        self.send(Notify(key=f"key-{next(self._keys)}", text=text, **fields))

    def answer(self, person, answer, text=""):
        """Press a button on the person's latest notification that has any."""
        last = [d for d in self.delivered(person) if d.buttons][-1]
        self.send(React(user_id=person.user_id, ref=last.ref, answer=answer, text=text))

    def wait(self, **length):
        end = self.now + timedelta(**length).total_seconds()
        while (at := self.now // self.tick * self.tick + self.tick) <= end:
            self.clock.now = at
            self.runtime.tick()
            self._serve()
        self.clock.now = end

    def wait_until(self, wall_clock):
        local = datetime.fromtimestamp(self.now, ZONE)
        at = local.replace(hour=int(wall_clock[:2]), minute=int(wall_clock[3:]), second=0, microsecond=0)
        self.wait(seconds=(at if at > local else at + timedelta(days=1)).timestamp() - self.now)

    def seen(self, kind):
        return [message for _, message in self.log if isinstance(message, kind)]

    def delivered(self, person=ANNA):
        return [d for d in self.seen(Deliver) if d.person == person.id]

    def cleared(self, person=ANNA):
        return [c.tag for c in self.seen(Clear) if c.person == person.id]

    def heard(self, person=ANNA, stamp="%H:%M"):
        """What reached the person's phone, as "12:10 text"."""
        return [
            f"{_at(t, stamp)} {d.text}"
            for t, d in self.log
            if isinstance(d, Deliver) and d.person == person.id
        ]

    def wakes(self, reason, stamp="%H:%M"):
        return [_at(t, stamp) for t, wake in self.log if isinstance(wake, Wake) and wake.reason == reason]

    def reasons(self):
        """Each refusal on record, oldest first."""
        return [d.reason for d in self.store.decisions() if d.outcome != "spoke"][::-1]

    @property
    def status(self):
        return self.seen(Status)[-1]

    def _serve(self):
        while self.runtime.outgoing:
            output = self.runtime.outgoing.pop(0)
            if not (isinstance(output, Effect) and output.key in self.finished):
                self.log.append((self.now, output))
            if isinstance(output, Effect):
                self.finished.add(output.key)
                if self.acknowledges:
                    self.runtime.handle(Ack(key=output.key))
            elif isinstance(output, Learn):
                self.runtime.handle(Learned(Home(output.description, self.store.history(0, output.until))))
            elif isinstance(output, Wonder):
                self.runtime.act(partial(loops.wondered, person=output.person, insight=None))
            elif isinstance(output, Think) and (fields := self.model(output)) is not None:
                self.runtime.handle(Decided(output.draft_id, **{"calls": ("fast",), **fields}))


def _at(time, stamp):
    return datetime.fromtimestamp(time, ZONE).strftime(stamp)
