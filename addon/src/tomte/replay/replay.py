"""Run past changes through the production runtime, on a virtual clock, and report what it would have said."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from tomte.core.clock import VirtualClock
from tomte.core.home_tracker import Learn, Learned
from tomte.core.runtime import Runtime
from tomte.core.store import Batch
from tomte.home.model import Description, Home
from tomte.home.times import DAY, MINUTE, iso
from tomte.mind.moment import Decision
from tomte.mind.people import enrol
from tomte.mind.state import Mind
from tomte.protocol import Ack, Change, Changes, Effect, Replayed, Snapshot, Status


class ReportJson(Replayed):
    """A replay's report as `tomte replay` prints it."""

    events: int
    model_calls: int


@dataclass
class Report:
    """What happened in a replay."""

    description: Description
    start: float
    end: float
    events: int = 0
    quiet: list[tuple[float, float]] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    def as_json(self) -> ReportJson:
        zone = self.description.zone
        return {
            "events": self.events,
            "model_calls": 0,  # a replay's runtime has no model, so the templates speak
            "quiet": [{"start": iso(zone, start), "end": iso(zone, end)} for start, end in self.quiet],
            "messages": [
                {
                    "time": iso(zone, d.time),
                    "urgency": d.urgency,
                    "silent": d.silent,
                    "entity_ids": list(d.entity_ids),
                    "text": d.text,
                }
                for d in self.decisions
                if d.outcome == "spoke"
            ],
            "held": [
                {
                    "time": iso(zone, d.time),
                    "entity_ids": list(d.entity_ids),
                    "reason": d.reason,
                    "text": d.text,
                }
                for d in self.decisions
                if d.outcome != "spoke"
            ],
        }


class PassingStore:
    """A store that keeps only the decisions, for as long as the replay."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.log: list[Decision] = []

    def load(self) -> Batch:
        return Batch(self.mind)

    def commit(self, batch: Batch) -> None:
        self.log += batch.decisions

    def decisions(self) -> Iterator[Decision]:
        return reversed(self.log)

    def forget(self, unwanted: Callable[[Decision], bool]) -> None:
        self.log = [decision for decision in self.log if not unwanted(decision)]

    def prune(self, *, history_before: float, decisions_before: float) -> None:
        """Keep every decision, since the report needs them all."""


class Replay:
    """Stands in for Home Assistant and for time. Everyone has met Tomte, and nobody answers it."""

    def __init__(
        self,
        snapshot: Snapshot,
        start: float,
        *,
        past: Iterable[Change] = (),
        mind: Mind | None = None,
        residents: int | None = None,
    ) -> None:
        mind = mind or Mind(born=start, last_contact=start)
        enrol(mind, snapshot.household.people)
        for person in mind.people.values():
            person.met = True
        self._clock, self._store = VirtualClock(start), PassingStore(mind)
        self._runtime = Runtime(self._store, self._clock)
        self._past, self._residents = past, residents
        self._quiet: list[tuple[float, float]] = []
        self._quiet_since: float | None = None
        self._runtime.handle(snapshot)
        self._serve()

    def run(
        self,
        changes: Iterable[Change],
        end: float,
        *,
        tick: float = MINUTE,
        each_day: Callable[[float], None] | None = None,
    ) -> Report:
        start, events = self._clock.now, 0
        next_tick = self._tick_until(start // tick * tick + tick, start, tick, each_day)
        for change in changes:
            if change.time > next_tick:
                next_tick = self._tick_until(next_tick, change.time - 1e-4, tick, each_day)
            self._clock.now = max(self._clock.now, change.time)
            self._runtime.handle(Changes(changes=(change,)))
            events += 1
        self._tick_until(next_tick, end, tick, each_day)
        self._serve()
        if self._quiet_since is not None:
            self._quiet.append((self._quiet_since, end))
        return Report(
            self._runtime.tracker.home.description, start, end, events, self._quiet, self._store.log
        )

    def _tick_until(
        self, at: float, end: float, tick: float, each_day: Callable[[float], None] | None
    ) -> float:
        while at <= end:
            self._serve()
            self._clock.now = at
            self._runtime.tick()
            self._serve()
            if each_day and at % DAY == 0:
                each_day(at)
            at += tick
        return at

    def _serve(self) -> None:
        while self._runtime.outgoing:
            match self._runtime.outgoing.pop(0):
                case Effect(key=key):
                    self._runtime.handle(Ack(key=key))
                case Learn(description=description):
                    counted = replace(description, residents=self._residents or description.residents)
                    self._runtime.handle(Learned(Home(counted, self._past)))
                case Status(quiet=True) if self._quiet_since is None:
                    self._quiet_since = self._clock.now
                case Status(quiet=False) if self._quiet_since is not None:
                    self._quiet.append((self._quiet_since, self._clock.now))
                    self._quiet_since = None
