"""Predict each day's first kitchen activity after 05:00, against "the same as yesterday".

Usage: python -m benchmarks.routines HOMES_FOLDER

Homes are as for benchmarks.quiet_hours. From day 8, the estimator that gives routines and nights their usual
times predicts each day from the days before it, whether or not they are steady enough to state. A day with no
kitchen activity is passed over, and yesterday is the last day that had some.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.quiet_hours import WARM_UP_DAYS, Home, read_homes
from tomte.home.rhythm.clock import DAY_MINUTES, MEMORY_DAYS, Floats, wall_minute, weekday
from tomte.home.rhythm.week import usual_week
from tomte.language import mentions

EARLIEST_MINUTE = 5 * 60


def first_kitchen_minutes(home: Home) -> dict[int, float]:
    kitchen = {entity.id for entity in home.entities() if mentions(entity.area or "", "kitchen")}
    firsts: dict[int, float] = {}
    for time, entity, active in home.events:
        day, minute = divmod(wall_minute(home.zone, time), DAY_MINUTES)
        if active and entity.id in kitchen and minute >= EARLIEST_MINUTE:
            firsts.setdefault(day, minute)
    return firsts


def mean_errors(home: Home) -> Floats:
    """In minutes: Tomte's, and yesterday's."""
    firsts, errors = first_kitchen_minutes(home), []
    first_day = wall_minute(home.zone, home.events[0][0]) // DAY_MINUTES
    for today, actual in firsts.items():
        past = {day: minute for day, minute in firsts.items() if today - MEMORY_DAYS <= day < today}
        if past and today >= first_day + WARM_UP_DAYS:
            errors.append((abs(usual_week(past)[weekday(today)] - actual), abs(past[max(past)] - actual)))
    means: Floats = np.mean(errors, axis=0)
    return means


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("homes", type=Path)
    folder = parser.parse_args().homes
    errors = {home.folder.name: mean_errors(home) for home in read_homes(folder)}
    if not errors:
        parser.error(f"no folder in {folder} has a home.json")
    print(f"{'mean absolute error, min':26} Tomte  yesterday   less")
    for name, (own, yesterday) in (errors | {"mean": np.mean(list(errors.values()), axis=0)}).items():
        print(f"{name:26}{own:6.1f}{yesterday:11.1f}{1 - own / yesterday:7.1%}")


if __name__ == "__main__":
    main()
