"""Plant changes in generated homes, and count those that Tomte tells of within a week, and those it invents.

Usage: python -m benchmarks.observations [--homes N] [--first-seed N]

Each home is replayed with no model, and nobody answers. A planted change follows three to four weeks of
ordinary life. A home with nothing planted lives ten weeks with a holiday, untracked visitors, an outage and a
change of the clocks; its first two weeks, in which nothing can be claimed, are not counted.
"""

import argparse
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import median

from tests.support.changing_home import PLANTS, LivedIn
from tomte.home.times import DAY
from tomte.mind.moment import Decision
from tomte.mind.people import enrol
from tomte.mind.state import Mind
from tomte.protocol import Change, EntityInfo, PersonInfo
from tomte.replay.replay import Replay

LEARNING_DAYS, UNPLANTED_DAYS, MONTH_DAYS = 14, 70, 30
CLOCK_CHANGES = (date(2027, 3, 28), date(2027, 10, 31))
# How the subject of the message that tells of each begins.
SUBJECTS = {
    "waking": "noticed:routine",
    "bedtime": "noticed:routine",
    "record": "noticed:record",
    "fridge": "noticed:fridge",
    "standby": "noticed:standby",
    "contact": "noticed:silent_sensor",
    "motion": "silent:",
    "window": "noticed:window",
    "late_start": "routine:waking",
}


def live(home: LivedIn, days: int, *, watched: bool) -> list[Decision]:
    """What is said after the days of learning. All have agreed; if `watched`, a relative afar has asked."""
    snapshot, changes, start = home.snapshot(), home.changes(days), home.time(LEARNING_DAYS)
    if watched:
        people = (*home.people, PersonInfo("kin", "Kin", "kin-login"))
        entities = (*snapshot.entities, EntityInfo("person.kin", "Kin", person="kin"))
        snapshot = replace(snapshot, household=replace(snapshot.household, people=people), entities=entities)
        changes.insert(0, Change("person.kin", "not_home", home.time(0)))
    enrol(mind := Mind(born=start, last_contact=start), snapshot.household.people)
    for person in mind.people.values():
        person.shares_routines, person.watched_routines = True, ("waking",) if person.id == "kin" else ()
    replay = Replay(snapshot, start, past=[c for c in changes if c.time < start], mind=mind)
    report = replay.run((change for change in changes if change.time >= start), home.time(days))
    return [decision for decision in report.decisions if decision.outcome == "spoke"]


def days_to_notice(plant: str, seed: int) -> float | None:
    random = Random(f"{plant} {seed}")
    first_day, day = date(2027, 1, 1) + timedelta(days=random.randrange(365)), random.randrange(21, 28)
    home = LivedIn(seed * len(PLANTS) + PLANTS.index(plant), first_day, plant, day, random.choice((1, 2)))
    said = live(home, day + 7, watched=plant == "late_start")
    times = (
        d.time
        for d in said
        if d.time >= home.time(day) and any(s.startswith(SUBJECTS[plant]) for s in d.subjects)
    )
    return next(((time - home.time(day)) / DAY for time in times), None)


def unplanted(seed: int) -> list[Decision]:
    random = Random(seed)
    first_day = random.choice(CLOCK_CHANGES) - timedelta(days=random.randrange(20, 60))
    holiday, visit, outage = (day + random.randrange(5) for day in random.sample((17, 35, 52), 3))
    home = LivedIn(
        -seed,
        first_day,
        adults=random.choice((1, 2)),
        holiday=range(holiday, holiday + random.randrange(4, 13)),
        visit=range(visit, visit + random.randrange(3, 9)),
        outage=range(hour := 24 * outage + random.randrange(24), hour + random.randrange(4, 72)),
    )
    return live(home, UNPLANTED_DAYS, watched=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homes", type=int, default=10, help="for each kind of change, and with none")
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.homes)
    noticed = 0
    for plant in PLANTS:
        days = [found for seed in seeds if (found := days_to_notice(plant, seed)) is not None]
        noticed += len(days)
        print(f"{plant:<11}{len(days):>3} of {len(seeds)}, after {median(days or [0]):.1f} days", flush=True)
    print(f"Noticed within a week: {100 * noticed / len(seeds) / len(PLANTS):.0f} %")
    said = [decision for seed in seeds for decision in unplanted(seed)]
    claims = Counter(s for d in said for s in d.subjects if s.startswith(tuple(SUBJECTS.values())))
    days_lived = len(seeds) * (UNPLANTED_DAYS - LEARNING_DAYS)
    print(
        f"With nothing planted: {claims.total() / days_lived * MONTH_DAYS:.2f} changes a month", dict(claims)
    )
    print(f"Low-urgency messages a week: {7 * sum(d.urgency == 'low' for d in said) / days_lived:.1f}")


if __name__ == "__main__":
    main()
