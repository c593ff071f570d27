"""Score the verdict "finished", and the time left, on the recorded power of real machines.

Usage: python -m benchmarks.appliances FOLDER [--each]

The folder holds gzipped History downloads, one power sensor in each, whose id says what machine it is.
Programmes are found with hindsight: work above 10 W, joined across pauses (an hour for a dishwasher, 15
minutes otherwise), of 20 minutes and 100 Wh at least. The first three of a plug are left for learning.

  right   share of programmes with one verdict, from their end to 30 minutes after it
  early   share of programmes with a verdict while they still ran
  delay   median minutes from the end to a right verdict
  given   share of questions "how long is left?", one each five minutes, that got a range
  held    share of those ranges that held the true end, and `width` their median in minutes

The plugs are also scored as others would have reported them. There, hindsight has the same readings as Tomte,
so a programme whose last drain fell between two readings counts as ending before its drying. The last
column is `early` against the full record.
"""

import argparse
import math
import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from tomte.home.appliance import WORKING_WATTS, Appliance, Sort, sort_of
from tomte.home.model import number
from tomte.home.times import HOUR, MINUTE, next_minute
from tomte.replay.history import read_history

LEARNING_PROGRAMMES = 3
LATE = 30 * MINUTE
ASKED_EVERY = 5 * MINUTE
PHASES = (0, 10, 20, 30, 40, 50)

Rows = list[tuple[float, float | None]]
Span = tuple[float, float]


@dataclass
class Tally:
    """What is counted over some plugs."""

    counts: Counter[str] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)
    widths: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        def share(part: str, whole: str) -> float:
            return 100 * self.counts[part] / max(1, self.counts[whole])

        figures = (
            share("right", "programmes"),
            share("early", "programmes"),
            median(self.delays or [0]) / MINUTE,
            share("given", "asked"),
            share("held", "given"),
            median(self.widths or [0]) / MINUTE,
            share("truly_early", "programmes"),
        )
        return f"{self.counts['programmes']:6}" + "".join(f"{figure:7.1f}" for figure in figures)


def hindsight(rows: Rows, sort: Sort) -> list[Span]:
    runs: list[list[float]] = []
    for (start, watts), (end, _) in pairwise(rows):
        if watts is not None and watts > WORKING_WATTS:
            if not runs or start - runs[-1][1] > (HOUR if sort == "dishwasher" else 15 * MINUTE):
                runs.append([start, end, 0])
            runs[-1][1:] = end, runs[-1][2] + watts * (end - start) / HOUR
    return [(start, end) for start, end, energy in runs if end - start >= 20 * MINUTE and energy >= 100]


def live(rows: Rows, sort: Sort, questions: list[float]) -> tuple[list[float], dict[float, Span | None]]:
    """When a message would go out, and the time left at each of the questions."""
    machine, waiting = Appliance(sort), sorted(questions, reverse=True)
    told: dict[float, float] = {}
    answers = {}
    for (time, watts), (following, _) in pairwise([*rows, (rows[-1][0] + HOUR, None)]):
        machine.read(watts, time)
        while waiting and waiting[-1] < following:
            now = waiting.pop()
            answers[now] = machine.time_left(now)
        verdict = machine.finished(following - 1) or machine.finished(time)
        if verdict and verdict.is_news and (due := next_minute(max(time, verdict.at))) < following:
            told.setdefault(verdict.ended, due)
    return list(told.values()), answers


def score(rows: Rows, full: Rows, sort: Sort, tallies: list[Tally]) -> None:
    spans, true_spans = hindsight(rows, sort)[LEARNING_PROGRAMMES:], hindsight(full, sort)
    questions = {
        float(time): end
        for start, end in true_spans[LEARNING_PROGRAMMES:]
        for time in range(int(start + ASKED_EVERY), int(end), int(ASKED_EVERY))
    }
    told, answers = live(rows, sort, list(questions))
    for tally in tallies:
        for start, end in spans:
            own = [time for time in told if start <= time <= end + LATE]
            is_right = len(own) == 1 and own[0] >= end
            tally.counts.update(programmes=1, right=is_right, early=any(time < end for time in own))
            tally.counts.update(truly_early=any(a <= time < b for a, b in true_spans for time in own))
            tally.delays += [own[0] - end] if is_right else []
        for time, left in answers.items():
            tally.counts.update(asked=1, given=left is not None)
            if left:
                tally.counts.update(held=left[0] <= questions[time] - time <= left[1])
                tally.widths.append(left[1] - left[0])


def each_minute(rows: Rows, phase: float, *, averaged: bool = False) -> Rows:
    """A reading a minute, of that instant or the minute's mean. Only changes are recorded."""
    times = [time for time, _ in rows]
    minutes = {math.ceil((time - phase) / MINUTE) + later for time in times for later in (0, 1)}
    thinned: Rows = []
    for time in sorted(minute * MINUTE + phase for minute in minutes):
        instants = [time - 10 * back for back in range(6 if averaged else 1)]
        seen = [rows[max(0, bisect_right(times, instant) - 1)][1] for instant in instants]
        watts = None if None in seen else round(sum(filter(None, seen)) / len(seen))
        if not thinned or watts != thinned[-1][1]:
            thinned.append((time, watts))
    return thinned


def on_large_changes(rows: Rows, _phase: float) -> Rows:
    """As a plug reports that waits for a change of 5 W and a tenth."""
    kept = rows[:1]
    for time, watts in rows:
        last = kept[-1][1]
        if watts is None or last is None or abs(watts - last) >= max(5, last / 10):
            kept.append((time, watts))
    return kept


def with_standby(rows: Rows, _sort: Sort, chance: random.Random) -> Rows:
    """No pause can then be told from the end by its level."""
    standby = chance.choice((0, 1, 3, 6))
    return [
        (time, standby if watts is not None and watts <= WORKING_WATTS else watts) for time, watts in rows
    ]


def with_drying(rows: Rows, sort: Sort, chance: random.Random) -> Rows:
    """Each dishwasher dries at standby power for 20 to 30 minutes after its heating, and then drains."""
    rows = with_standby(rows, sort, chance)
    if sort != "dishwasher":
        return rows
    standby = min(watts for _, watts in rows if watts is not None)
    drying, drain = chance.uniform(20, 30) * MINUTE, chance.choice((20, 40, 60, 90))
    for start, end in hindsight(rows, sort):
        heated = max(
            (time for time, watts in rows if start <= time < end and (watts or 0) > 500), default=end
        )
        dry, drains = heated + MINUTE, heated + MINUTE + drying + chance.uniform(-15, 15)
        kept = [row for row in rows if not dry <= row[0] <= max(end, drains + drain)]
        rows = sorted(
            [*kept, (dry, standby), (drains, 40), (drains + drain, standby)], key=lambda row: row[0]
        )
    return rows


Alter = Callable[[Rows, Sort, random.Random], Rows]
Report = Callable[[Rows, float], Rows]
VARIANTS: dict[str, tuple[Alter | None, Report | None]] = {
    "as recorded": (None, None),
    "on changes of 5 W": (None, on_large_changes),
    "each minute": (None, each_minute),
    "each minute's mean": (None, partial(each_minute, averaged=True)),
    "each minute, one standby": (with_standby, each_minute),
    "drying": (with_drying, None),
    "each minute, drying": (with_drying, each_minute),
}


def plugs(folder: Path) -> Iterator[tuple[str, Sort, Rows]]:
    for path in sorted(folder.glob("*.csv.gz")):
        history = read_history(path)
        rows = [(change.time, number(change.state)) for change in history.changes()]
        yield path.name.removesuffix(".csv.gz"), sort_of(history.entity_ids[0]), rows


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", action="store_true", help="also print each plug's figures")
    given = parser.parse_args()
    if not (recorded := list(plugs(given.folder))):
        parser.error(f"{given.folder} holds no .csv.gz file")
    print(f"{'':28} runs  right  early  delay  given   held  width  early")
    for variant, (alter, report) in VARIANTS.items():
        total = Tally()
        for name, sort, rows in recorded:
            own = Tally()
            for phase in PHASES if alter or report not in (None, on_large_changes) else PHASES[:1]:
                full = alter(rows, sort, random.Random(f"{name} {phase}")) if alter else rows
                score(report(full, phase) if report else full, full, sort, [own, total])
            if given.each:
                print(f"  {name:25}{own}")
        print(f"{variant:27}{total}")


if __name__ == "__main__":
    main()
