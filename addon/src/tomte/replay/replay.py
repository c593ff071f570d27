"""Run past changes through the production runtime, on a virtual clock, and report what it would have said."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from tomte.core.clock import VirtualClock
from tomte.core.home_tracker import Learn, Learned
from tomte.core.runtime import Runtime
from tomte.core.store import Batch
from tomte.home.entities import Kind
from tomte.home.model import Description, Home
from tomte.home.times import DAY, MINUTE, iso, next_minute
from tomte.mind import quiet
from tomte.mind.moment import Decision
from tomte.mind.people import enrol
from tomte.mind.state import Mind
from tomte.protocol import Ack, Change, Changes, Effect, Replayed, Snapshot

MAX_BATCH = 1000  # changes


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
        self._runtime = Runtime(self._store, self._clock, shown=False)
        self._ticked = start // MINUTE * MINUTE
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
        jump: bool = True,
        progress: Callable[[float], None] | None = None,
    ) -> Report:
        """Without `jump` it ticks every minute, to the same result. `progress` hears the time once a day."""
        start, events = self._clock.now, 0
        for batch in self._batches(changes):
            self._pass_time(math.nextafter(batch[0].time, 0), jump, progress)
            self._clock.now = max(self._clock.now, batch[-1].time)
            self._runtime.handle(Changes(changes=tuple(batch)))
            events += len(batch)
        self._pass_time(end, jump, progress)
        self._serve()
        if self._quiet_since is not None:
            self._quiet.append((self._quiet_since, end))
        return Report(
            self._runtime.tracker.home.description, start, end, events, self._quiet, self._store.log
        )

    def _batches(self, changes: Iterable[Change]) -> Iterator[list[Change]]:
        """The changes between two ticks go together, but an alarm sounds at its own time."""
        entities = self._runtime.tracker.home.description.entities
        alarms = {entity.id for entity in entities if entity.kind is Kind.ALARM}
        batch: list[Change] = []
        closes = -math.inf
        for change in changes:
            if change.time > closes or len(batch) == MAX_BATCH:
                if batch:
                    yield batch
                batch, closes = [], next_minute(change.time)
            batch.append(change)
            if change.entity_id in alarms:
                closes = -math.inf
        if batch:
            yield batch

    def _pass_time(self, until: float, jump: bool, progress: Callable[[float], None] | None) -> None:
        runtime = self._runtime
        while self._ticked + MINUTE <= until:
            at = runtime.next_due(until) if jump else self._ticked + MINUTE
            if at > until:
                return
            self._serve()
            self._clock.now = at
            self._note_quiet(quiet.household_is_quiet(runtime.tick()))
            self._serve()
            if progress and at // DAY != self._ticked // DAY:
                progress(at)
            self._ticked = at

    def _note_quiet(self, is_quiet: bool) -> None:
        if is_quiet and self._quiet_since is None:
            self._quiet_since = self._clock.now
        elif not is_quiet and self._quiet_since is not None:
            self._quiet.append((self._quiet_since, self._clock.now))
            self._quiet_since = None

    def _serve(self) -> None:
        while self._runtime.outgoing:
            match self._runtime.outgoing.pop(0):
                case Effect(key=key):
                    self._runtime.handle(Ack(key=key))
                case Learn(description=description):
                    counted = replace(description, residents=self._residents or description.residents)
                    self._runtime.handle(Learned(Home(counted, self._past)))
