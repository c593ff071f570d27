"""Score the live quiet-hours verdict against the labelled sleep of real homes.

Usage: python -m benchmarks.quiet_hours HOMES_FOLDER [--stress]

Each home is a folder with history.csv.gz and home.json, as `tomte replay` reads them, and truth.csv, with
rows of start, end and a label: asleep, away or scored. Bed sensors are left out, except where named.
The verdict is taken every five minutes from day 8; while there is none, 23:00-08:00 stands in.

  protected    share of the time asleep that was quiet
  open         share of the time awake at home that was not
  undisturbed  share of sleeps of 3 h or more that were quiet from 30 min in to 15 min before waking

--stress also scores each home with faults put in, and with a shifted clock.
"""

import argparse
import csv
import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from tomte.home.entities import UNKNOWN_STATES, Entity, Kind, classify
from tomte.home.rhythm import Rhythm
from tomte.home.rhythm.clock import DAY_SECONDS, SLOT_SECONDS, Flags, Floats, Integers, wall_seconds
from tomte.replay.history import read_history, read_home

WARM_UP_DAYS = 7
FIXED_OPEN_HOURS = range(8, 23)
LONG_SLEEP_SLOTS, SETTLING_SLOTS, RISING_SLOTS = 36, 6, 3

Event = tuple[float, Entity, bool | None]


@dataclass(frozen=True)
class Home:
    """A home's changes, in time order."""

    folder: Path
    zone: ZoneInfo
    residents: int
    events: list[Event]

    def entities(self) -> list[Entity]:
        return sorted({entity for _, entity, _ in self.events}, key=lambda entity: entity.id)

    def without(self, entities: Iterable[Entity]) -> "Home":
        gone = {entity.id for entity in entities}
        return replace(self, events=[event for event in self.events if event[1].id not in gone])


def read_homes(folder: Path) -> Iterator[Home]:
    for home in sorted(path.parent for path in folder.glob("*/home.json")):
        described = read_home(home / "home.json")
        zone, entities = ZoneInfo(described.time_zone), {e.entity_id: classify(e) for e in described.entities}
        events: list[Event] = []
        for change in read_history(home / "history.csv.gz", zone).changes():
            entity = entities[change.entity_id]
            active = None if change.state in UNKNOWN_STATES else entity.is_active(change.state)
            events.append((change.time, entity, active))
        yield Home(home, zone, described.residents, events)


def verdicts(home: Home, moments: Integers) -> Flags:
    rhythm, quiet, seen = Rhythm(home.zone, home.entities(), ["household"], home.residents), [], 0
    for moment in moments.tolist():
        while seen < len(home.events) and home.events[seen][0] < moment:
            at, entity, active = home.events[seen]
            rhythm.observe(entity, active, at, "device")
            seen += 1
        rhythm.advance(moment)
        quiet.append(_fixed(home, moment) if (verdict := rhythm.quiet()) is None else verdict)
    return np.array(quiet)


def score(home: Home, moments: Integers, quiet: Flags) -> Floats:
    """Protected, open and undisturbed, in percent."""
    labels = {label: np.zeros(len(moments), dtype=bool) for label in ("asleep", "away", "scored")}
    with (home.folder / "truth.csv").open() as file:
        for row in csv.DictReader(file):
            start, end = (datetime.fromisoformat(row[side]).timestamp() for side in ("start", "end"))
            labels[row["label"]] |= (start <= moments) & (moments < end)
    asleep, awake = (
        labels["scored"] & labels["asleep"],
        labels["scored"] & ~labels["asleep"] & ~labels["away"],
    )
    sleeps = np.flatnonzero(np.diff(asleep, prepend=False, append=False)).reshape(-1, 2)
    whole = [
        quiet[a + SETTLING_SLOTS : b - RISING_SLOTS].all() for a, b in sleeps if b - a >= LONG_SLEEP_SLOTS
    ]
    return 100 * np.array([quiet[asleep].mean(), (~quiet[awake]).mean(), np.mean(whole)])


def _fixed(home: Home, moment: float) -> bool:
    return datetime.fromtimestamp(moment, home.zone).hour not in FIXED_OPEN_HOURS


def _drop_a_third(home: Home, seed: int) -> Home:
    entities = home.entities()
    return home.without(random.Random(seed).sample(entities, len(entities) // 3))


def _shift(home: Home, hours: int) -> Home:
    start = home.events[0][0]
    offset = round((wall_seconds(home.zone, start) - start) / 3600) + hours
    return replace(home, zone=ZoneInfo(f"Etc/GMT{-((offset + 12) % 24 - 12):+d}"))


def _add_noise(home: Home, sensors: int, from_day: int, mean_gap_seconds: float) -> Home:
    """Trip some sensors of the living rooms at random, round the clock."""
    dice = random.Random(0)
    fit = [
        e
        for e in home.entities()
        if e.kind is not Kind.OUTSIDE_DOOR and e.area not in ("Bedroom", "Bathroom")
    ]
    noisy, at, events = (
        dice.sample(fit, sensors),
        home.events[0][0] + from_day * DAY_SECONDS,
        list(home.events),
    )
    while (at := at + dice.expovariate(1 / mean_gap_seconds)) < home.events[-1][0]:
        for entity in dice.sample(noisy, dice.randint(1, sensors)):
            events += [(at, entity, True), (at + 20, entity, False)]
    return replace(home, events=sorted(events, key=lambda event: event[0]))


STRESSES: dict[str, Callable[[Home], Home]] = {
    **{f"a third of the sensors gone ({seed})": partial(_drop_a_third, seed=seed) for seed in (1, 2, 3)},
    "no outside door": lambda home: home.without(e for e in home.entities() if e.kind is Kind.OUTSIDE_DOOR),
    **{f"clock {hours:+d} h": partial(_shift, hours=hours) for hours in (-4, 4, 12)},
    "a pet in two rooms": partial(_add_noise, sensors=2, from_day=0, mean_gap_seconds=3000),
    "chatter from day 11": partial(_add_noise, sensors=1, from_day=10, mean_gap_seconds=60),
}


def _show(name: str, scores: Floats) -> None:
    protected, opened, undisturbed = scores
    print(f"{name:34}{protected:10.1f}{opened:6.1f}{undisturbed:13.1f}{(protected + opened) / 2:10.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("homes", type=Path)
    parser.add_argument("--stress", action="store_true")
    arguments = parser.parse_args()
    rows: dict[str, list[Floats]] = {}
    speeds = []
    print(f"{'':34} protected  open  undisturbed  balanced")
    for whole in read_homes(arguments.homes):
        home = whole.without(entity for entity in whole.entities() if entity.kind is Kind.BED)
        start, end = int(home.events[0][0]) // 60 * 60, int(home.events[-1][0])
        minutes = np.arange(start, end, 60)
        began = time.process_time()
        quiet = verdicts(home, minutes)
        speeds.append((end - start) / (time.process_time() - began))
        scored = (minutes % SLOT_SECONDS == 0) & (minutes > start + WARM_UP_DAYS * DAY_SECONDS)
        moments = minutes[scored]
        results = {
            "mean": quiet[scored],
            "with bed sensors": verdicts(whole, moments),
            "fixed 23:00-08:00": np.array([_fixed(home, moment) for moment in moments.tolist()]),
        }
        if arguments.stress:
            results |= {name: verdicts(stress(home), moments) for name, stress in STRESSES.items()}
        for name, result in results.items():
            rows.setdefault(name, []).append(score(home, moments, result))
        _show(home.folder.name, rows["mean"][-1])
    if not rows:
        parser.error(f"no folder in {arguments.homes} has a home.json")
    for name, scores in rows.items():
        _show(name, np.mean(scores, axis=0))
    print(f"Asked once a minute, the slowest home ran at {min(speeds):,.0f} times real time.")


if __name__ == "__main__":
    main()
