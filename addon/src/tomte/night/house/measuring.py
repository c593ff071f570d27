"""How much a thing was used on each day, from its changes of state."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from tomte.home.appliance import Appliance
from tomte.home.entities import UNKNOWN_STATES
from tomte.home.times import MINUTE
from tomte.night.house.calendar import Calendar, Span, overlap
from tomte.night.house.things import IN_SECONDS, Measure, Thing
from tomte.protocol import Change

MAX_UNKNOWN = 10 * MINUTE  # of a day that still counts as known
# What starts again within this is the same occasion: a second press of the bell, or a thermostat's cycle.
SAME_OCCASION: dict[Measure, float] = {"rang": 2 * MINUTE, "used": 10 * MINUTE}


@dataclass(frozen=True)
class Runs:
    """A machine's programmes, which are all that it ran `since` a time."""

    spans: Sequence[Span] = ()
    since: float = 0

    @classmethod
    def of(cls, machine: Appliance, now: float) -> "Runs":
        """One that is still going on counts, or a busy machine would be called idle."""
        spans = [(run.started, run.last_work) for run in machine.programmes]
        since = spans[0][0] if len(spans) == machine.programmes.maxlen else 0
        latest = machine.current(now) or (machine.run if machine.finished(now) else None)
        if latest and not (spans and latest.started <= spans[-1][1]):
            spans.append((latest.started, max(latest.started, latest.last_work)))
        return cls(spans, since)


@dataclass
class Use:
    """One thing's day. Unless it `is_known` throughout, `amount` is only what was seen."""

    amount: float = 0
    spells: list[Span] = field(default_factory=list)
    unavailable: float = 0
    is_known: bool = False

    def add(self, thing: Thing, spell: Span) -> None:
        if self.spells and spell[0] - self.spells[-1][1] < SAME_OCCASION.get(thing.measure, 0):
            self.spells[-1] = (self.spells[-1][0], spell[1])
            return
        self.spells.append(spell)
        self.amount += spell[1] - spell[0] if thing.measure in IN_SECONDS else 1

    def within(self, thing: Thing, start: float, end: float) -> float:
        if thing.measure in IN_SECONDS:
            return overlap(self.spells, start, end)
        return sum(start <= began < end for began, _ in self.spells)

    @property
    def longest(self) -> float:
        return max((end - start for start, end in self.spells), default=0)


def daily_use(
    thing: Thing, changes: Sequence[Change], calendar: Calendar, runs: Runs | None = None
) -> list[Use]:
    """One for each day of the calendar. A machine is measured by its `runs`."""
    edges, outages = calendar.edges, list(_outages(changes, calendar.until))
    days = [Use() for _ in calendar.dates]
    for number, use in enumerate(days):
        use.unavailable = overlap(outages, edges[number], edges[number + 1])
        was_there = bool(changes) and max(changes[0].time, runs.since if runs else 0) <= edges[number]
        use.is_known = was_there and use.unavailable < MAX_UNKNOWN and not calendar.blind(number)
    for start, end in spells(thing.is_active, changes, calendar.until) if runs is None else runs.spans:
        first, last = (min(bisect_right(edges, time), len(days)) - 1 for time in (start, end))
        if thing.measure in IN_SECONDS:
            for number in range(max(first, 0), last + 1):
                days[number].add(thing, (max(start, edges[number]), min(end, edges[number + 1])))
        elif first >= 0 and changes and changes[0].time < start <= calendar.until:  # not found like that
            days[first].add(thing, (start, end))
    return days


def spells(is_active: Callable[[str], bool], changes: Sequence[Change], until: float) -> Iterator[Span]:
    """A thing that is unavailable is taken to stay as it was, as it does through a restart."""
    since = None
    for change in changes:
        if change.state in UNKNOWN_STATES:
            continue
        if is_active(change.state):
            since = change.time if since is None else since
        elif since is not None:
            yield since, change.time
            since = None
    if since is not None:
        yield since, until


def _outages(changes: Sequence[Change], until: float) -> Iterator[Span]:
    for number, change in enumerate(changes, 1):
        if change.state in UNKNOWN_STATES:
            yield change.time, changes[number].time if number < len(changes) else until
