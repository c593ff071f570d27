"""One run of a machine: its main work, the stops in it, and the light turns that follow each stop."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tomte.home.times import HOUR, MINUTE

Sort = Literal["washer", "dryer", "dishwasher"]

# Work is main work once it has used this much beyond a light load. No drain or turn of the drum does.
LIGHT_WATTS = 40.0
MAIN_WATT_HOURS = 4.0
HEATER_WATTS = 1000.0
SHORTEST_PROGRAMME = 15 * MINUTE
SHORTEST_WORK = 5 * MINUTE
# A dishwasher's cold rinse only holds the dishes over until their wash.
LEAST_WATT_HOURS: dict[Sort, float] = {"washer": 30, "dryer": 30, "dishwasher": 60}
# Two runs are at a like point if they differ by less than these shares.
LIKE_WORK, LIKE_ENERGY = 0.25, 0.4
STOP_WORTH_KEEPING = 3 * MINUTE
RESTS_AFTER = 4 * MINUTE
TUMBLING_TURNS = 4
TUMBLING_DUTY = 0.5
LONGEST_TUMBLING_GAP = 15 * MINUTE
LONGEST_DRYING = 75 * MINUTE
ONE_TURN_WITHIN = 30.0
QUICK_READING_WITHIN = 40.0  # seconds after the last
QUICK_PLUG_FROM = 10  # quick readings in a run
MAX_TURNS = 120
MARK_EVERY = 2 * MINUTE
MAX_MARKS = 500
MAX_STOPS = 50


class Turn(NamedTuple):
    """A spell of light work, and the silence before it with the least that was drawn then."""

    start: float
    end: float
    silence: float
    level: float


class Mark(NamedTuple):
    """How far a run had come at a time. `worked` is in seconds and `energy` in watt-hours."""

    worked: float
    energy: float
    time: float


@dataclass(slots=True)
class Stop:
    """A point at which the main work stopped, for a while or for good."""

    at: float
    worked: float
    energy: float
    turns: list[Turn] = field(default_factory=list)
    resumed: Turn | None = None  # how main work began again
    rest: float = 0.0  # the watts at which it came to rest

    @property
    def until(self) -> float:
        return self.turns[-1].end if self.turns else self.at

    @property
    def tumbles(self) -> bool:
        """Whether the drum has been turning now and then, as it does in a soak and against creases."""
        if len(self.turns) < TUMBLING_TURNS:
            return False
        return sum(turn.end - turn.start for turn in self.turns) < TUMBLING_DUTY * (self.until - self.at)

    def is_like(self, other: "Stop") -> bool:
        return math.isclose(self.worked, other.worked, rel_tol=LIKE_WORK) and math.isclose(
            self.energy, other.energy, rel_tol=LIKE_ENERGY
        )

    def add(self, turn: Turn) -> None:
        if self.turns and turn.start - self.turns[-1].end < ONE_TURN_WITHIN:
            self.turns[-1] = self.turns[-1]._replace(end=turn.end)
        else:
            self.turns[MAX_TURNS - 1 :] = [turn]


@dataclass(slots=True)
class Run:
    """What a machine has done since it began to work. `stop` is the latest, and None before main work."""

    sort: Sort
    started: float
    last_work: float
    worked: float = 0.0
    energy: float = 0.0
    effort: float = 0.0  # watt-hours beyond a light load, which leak away
    stop: Stop | None = None
    pauses: list[Stop] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    heated_at: float = -math.inf
    pause_level: float = math.inf  # the least that it drew between two spells of work
    quick_readings: int = 0
    has_gap: bool = False  # part of it went unseen
    _level: float = math.inf  # the least that it has drawn since it last worked
    _is_main: bool = False

    @property
    def is_programme(self) -> bool:
        return (
            self.has_worked
            and self.last_work - self.started >= SHORTEST_PROGRAMME
            and self.energy >= LEAST_WATT_HOURS[self.sort]
        )

    @property
    def has_worked(self) -> bool:
        """Whether it is enough for someone who is waiting for it, as a spin by itself is."""
        is_rinse = self.sort == "dishwasher" and self.energy < LEAST_WATT_HOURS[self.sort]
        return self.stop is not None and self.worked >= SHORTEST_WORK and not is_rinse

    @property
    def is_on_a_slow_plug(self) -> bool:
        """Whether a drain or a turn of the drum can fall between two readings."""
        return self.quick_readings < QUICK_PLUG_FROM

    @property
    def tumbles(self) -> bool:
        return self.sort != "dishwasher" and self.stop is not None and self.stop.tumbles

    def idle(self, watts: float, since: float, until: float) -> None:
        self.effort = max(0.0, self.effort + (watts - LIGHT_WATTS) * (until - since) / HOUR)
        self._level = min(self._level, watts)
        if self.stop and since <= self.last_work + RESTS_AFTER:
            self.stop.rest = watts

    def work(self, watts: float, since: float, until: float) -> None:
        turn = self._turn(since, until)
        if turn.silence >= MARK_EVERY or not self.marks:
            self._mark(self.last_work)
            self._mark(since)
        if turn.silence:
            self.pause_level, self._is_main = min(self.pause_level, turn.level), False
        self.worked += until - since
        self.energy += watts * (until - since) / HOUR
        self.effort = max(0.0, self.effort + (watts - LIGHT_WATTS) * (until - since) / HOUR)
        self.last_work = until
        if watts >= HEATER_WATTS:
            self.heated_at = until
        if self.worked - self.marks[-1].worked >= MARK_EVERY:
            self._mark(until)
        if self._is_main or self.effort >= MAIN_WATT_HOURS:
            self._go_on(turn)
        elif self.stop:
            self.stop.add(turn)

    def stir(self, since: float, until: float) -> None:
        """Note work that came after the run was taken to be over, if it can still belong to it."""
        assert self.stop
        turn = self._turn(since, until)
        is_drying = self.sort == "dishwasher" and since - self.stop.at <= LONGEST_DRYING
        if is_drying or (self.sort != "dishwasher" and turn.silence <= LONGEST_TUMBLING_GAP):
            self.stop.add(turn)
            self.last_work = until

    def hand_over(self, time: float) -> None:
        """What stirred from this time on was the beginning of another run."""
        if self.stop:
            self.stop.turns = [turn for turn in self.stop.turns if turn.start < time - STOP_WORTH_KEEPING]
            self.last_work = self.stop.until

    def silence_before(self, later: "Run") -> Turn:
        level = self.stop.rest if self.stop else 0.0
        return Turn(later.started, later.started, later.started - self.last_work, level)

    def joined(self, rest: "Run") -> "Run":
        """This run with its remainder, which came after a pause that was taken for the end."""
        assert self.stop
        assert rest.stop

        def after(stop: Stop) -> Stop:
            return replace(stop, worked=stop.worked + self.worked, energy=stop.energy + self.energy)

        pause = replace(self.stop, resumed=self.silence_before(rest))
        marks = [Mark(m.worked + self.worked, m.energy + self.energy, m.time) for m in rest.marks]
        return replace(
            rest,
            started=self.started,
            worked=self.worked + rest.worked,
            energy=self.energy + rest.energy,
            stop=after(rest.stop),
            pauses=[*self.pauses, pause, *map(after, rest.pauses)][-MAX_STOPS:],
            marks=[*self.marks, Mark(self.worked, self.energy, self.last_work), *marks][:MAX_MARKS],
        )

    def _turn(self, since: float, until: float) -> Turn:
        level, self._level = self._level, math.inf
        return Turn(since, until, since - self.last_work, level)

    def _mark(self, time: float) -> None:
        self.marks[MAX_MARKS - 1 :] = [Mark(self.worked, self.energy, time)]

    def _go_on(self, turn: Turn) -> None:
        if (stop := self.stop) and turn.start - stop.at >= STOP_WORTH_KEEPING:
            # The spell that has become main work began as a turn.
            stop.resumed = stop.turns.pop() if stop.turns and not turn.silence else turn
            self.pauses[MAX_STOPS - 1 :] = [stop]
        self.stop = Stop(turn.end, self.worked, self.energy)
        self.effort, self._is_main = min(self.effort, MAIN_WATT_HOURS), True


def endings(runs: Iterable[Run], like: Stop | None = None) -> list[Stop]:
    """The last stop of each run, if it is like this one."""
    return [run.stop for run in runs if run.stop and (like is None or run.stop.is_like(like))]


def stops_like(runs: Iterable[Run], like: Stop) -> Iterator[tuple[Run, Stop]]:
    """Where these runs stopped, for a while or for good, at a like point."""
    for run in runs:
        yield from ((run, stop) for stop in (*run.pauses, run.stop) if stop and stop.is_like(like))
