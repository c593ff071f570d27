"""What was unusual about a thing's day, by tests against its own earlier days."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from statistics import median_low

from tomte.home.times import HOUR, MINUTE
from tomte.night.house.calendar import PARTS, Calendar
from tomte.night.house.facts import Fact, LeftOpen, Missing, Usage
from tomte.night.house.measuring import Use
from tomte.night.house.things import IN_SECONDS, Sort, Thing
from tomte.protocol import Change

DAYS_FOR_USUAL = 4
DAYS_FOR_RECORD = 7
DAYS_OF_REST = 5  # after which a use is news
DAYS_OF_HABIT = 6  # after which a day without one is
FACTOR = 1.5  # of the usual amount, which is the median
ORDINARY_SHARE = 0.8  # of the days
USUAL_WITHIN = 0.2
MOSTLY_SHARE = 0.66
RUNNING_DAYS = range(2, 6)  # before this one, of a thing that is not used daily
LEAST_SECONDS = 5 * MINUTE
# The least difference from the usual that is worth a word.
STEP_SECONDS, STEP_COUNT, STEP_RUNS = 40 * MINUTE, 3, 2
LEFT_OPEN_FROM: dict[Sort, float] = {"door": 10 * MINUTE, "fridge": 4 * MINUTE}
LEFT_OPEN_FACTOR = 3
MAX_LEFT_OPEN = 6 * HOUR  # a longer one is likelier a report that was lost
MISSING_FROM = 3 * HOUR
# Of an outside door, these would tell when people come and go, or that they stayed in.
OF_OUTINGS = ("idle", "back", "less", "running", "during", "mostly")


def judge(thing: Thing, days: Sequence[Use], calendar: Calendar, events: tuple[Change, ...]) -> list[Fact]:
    """What was unusual about the last of these days, or else each way of putting what was not."""
    *earlier, today = days
    is_timed = thing.measure in IN_SECONDS
    if today.unavailable >= MISSING_FROM and _run(earlier, lambda _: True) >= DAYS_OF_HABIT:
        return [Missing(thing, today.unavailable, events=events)]
    if today.is_known and _was_left_open(thing, today, earlier, calendar.until):
        return [LeftOpen(thing, today.longest, events=events)]
    if not thing.use_is_told:
        return []
    if not today.is_known:
        return (
            [Usage(thing, "glimpsed", today.amount, events=events)] if today.amount and not is_timed else []
        )
    if is_timed and 0 < today.amount < LEAST_SECONDS:
        return []
    surprise = _surprise(thing, today.amount, earlier, is_over=calendar.is_over)
    found = [surprise] if surprise else _angles(thing, today, earlier, calendar) if today.amount else ()
    untold = OF_OUTINGS if thing.sort == "door" else ()
    return [replace(usage, events=events) for usage in found if usage.verdict not in untold]


def step(thing: Thing) -> float:
    return (
        STEP_SECONDS if thing.measure in IN_SECONDS else STEP_RUNS if thing.measure == "ran" else STEP_COUNT
    )


def ordinary_most(amounts: Sequence[float]) -> float:
    return sorted(amounts)[int(ORDINARY_SHARE * len(amounts))]


def rounded(seconds: float) -> float:
    """As exactly as a person would say it."""
    unit = MINUTE if seconds < 15 * MINUTE else 5 * MINUTE if seconds < 100 * MINUTE else HOUR
    return round(seconds / unit) * unit


def _surprise(thing: Thing, amount: float, earlier: Sequence[Use], *, is_over: bool) -> Usage | None:
    if not amount:
        habit = _run(earlier, lambda use: use.amount > 0)
        return Usage(thing, "idle", 0, days=habit) if is_over and habit >= DAYS_OF_HABIT else None
    known = [use.amount for use in earlier if use.is_known]
    if (rest := _run(earlier, lambda use: not use.amount)) >= DAYS_OF_REST and not _is_weekly(earlier):
        return Usage(thing, "back", amount, days=rest)
    usual = _usual(earlier)
    if usual is None or abs(amount - usual) < step(thing) or _sounds_alike(thing, amount, usual):
        return None
    much = max(FACTOR * usual, usual + step(thing))
    again = earlier[-7].is_known and earlier[-7].amount >= much
    if amount >= much and len(known) >= DAYS_FOR_RECORD and amount > max(known):
        return Usage(thing, "record", amount, usual, len(known), like_last_week=again)
    if amount >= much and amount > ordinary_most(known) and _is_sayable(thing, usual):
        return Usage(thing, "more", amount, usual, like_last_week=again)
    if is_over and amount * FACTOR <= usual and -amount > ordinary_most([-each for each in known]):
        return Usage(thing, "less", amount, usual)
    return None


def _angles(thing: Thing, today: Use, earlier: Sequence[Use], calendar: Calendar) -> Iterator[Usage]:
    amount, yesterday = today.amount, earlier[-1]
    yield Usage(thing, "counted", amount)
    if not calendar.is_over:
        return
    for part in PARTS:
        share = today.within(thing, *calendar.span_of(part)) / amount
        if math.isclose(share, 1):
            yield Usage(thing, "during", amount, part=part)
        elif share >= MOSTLY_SHARE:
            yield Usage(thing, "mostly", amount, part=part)
    if (usual := _usual(earlier)) and abs(amount - usual) <= USUAL_WITHIN * usual:
        yield Usage(thing, "usual", amount, usual)
    if (run := _run(earlier, lambda use: use.amount > 0)) in RUNNING_DAYS and earlier[-run - 1].is_known:
        yield Usage(thing, "running", amount, days=run + 1)
    # What came after last night's entry would make the two entries disagree about yesterday.
    grew = calendar.last_told > calendar.edges[-3] and yesterday.within(
        thing, calendar.last_told, calendar.start
    )
    if yesterday.is_known and not grew and _is_sayable(thing, yesterday.amount):
        if amount == yesterday.amount >= STEP_COUNT:
            yield Usage(thing, "same", amount, amount)
        elif abs(amount - yesterday.amount) >= step(thing) and not _sounds_alike(
            thing, amount, yesterday.amount
        ):
            yield Usage(thing, "up" if amount > yesterday.amount else "down", amount, yesterday.amount)
    week = amount + sum(use.amount for use in earlier[-6:])
    if all(use.is_known for use in earlier[-6:]) and week >= 3 * amount:
        yield Usage(thing, "week", amount, week)


def _usual(earlier: Sequence[Use]) -> float | None:
    known = [use.amount for use in earlier if use.is_known]
    return median_low(known) if len(known) >= DAYS_FOR_USUAL else None


def _is_weekly(earlier: Sequence[Use]) -> bool:
    return all(earlier[-back].amount for back in (7, 14))


def _is_sayable(thing: Thing, amount: float) -> bool:
    return amount >= (LEAST_SECONDS if thing.measure in IN_SECONDS else 1)


def _sounds_alike(thing: Thing, one: float, other: float) -> bool:
    return thing.measure in IN_SECONDS and rounded(one) == rounded(other)


def _was_left_open(thing: Thing, today: Use, earlier: Sequence[Use], until: float) -> bool:
    longest = [use.longest for use in earlier if use.is_known]
    if thing.sort not in LEFT_OPEN_FROM or len(longest) < DAYS_FOR_USUAL:
        return False
    least = max(LEFT_OPEN_FROM[thing.sort], LEFT_OPEN_FACTOR * ordinary_most(longest))
    return least <= today.longest <= MAX_LEFT_OPEN and today.spells[-1][1] < until


def _run(earlier: Sequence[Use], holds: Callable[[Use], bool]) -> int:
    """The known days in a row, up to yesterday, of which this holds."""
    return len(list(takewhile(lambda use: use.is_known and holds(use), reversed(earlier))))
