"""What was unusual about a thing's day, by tests against its own earlier days."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from statistics import median_low

from tomte.home.times import HOUR, MINUTE
from tomte.night.house.calendar import Calendar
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
LEAST_SECONDS = 5 * MINUTE
# The least difference from the usual that is worth a word.
STEP_SECONDS, STEP_COUNT, STEP_RUNS = 40 * MINUTE, 3, 2
LEFT_OPEN_FROM: dict[Sort, float] = {"door": 10 * MINUTE, "fridge": 4 * MINUTE}
LEFT_OPEN_FACTOR = 3
MAX_LEFT_OPEN = 6 * HOUR  # a longer one is likelier a report that was lost
MISSING_FROM = 3 * HOUR


def judge(thing: Thing, days: Sequence[Use], calendar: Calendar, events: tuple[Change, ...]) -> Fact | None:
    """The most notable fact about the last of these days."""
    *earlier, today = days
    if today.unavailable >= MISSING_FROM and _run(earlier, lambda _: True) >= DAYS_OF_HABIT:
        return Missing(thing, today.unavailable, events=events)
    if not today.is_known:
        was_counted = today.amount and thing.measure not in IN_SECONDS
        return Usage(thing, "glimpsed", today.amount, events=events) if was_counted else None
    if today.longest and _was_left_open(thing, today, earlier):
        ends = tuple(change for change in events if change.time in today.longest)
        return LeftOpen(thing, today.longest_seconds, events=ends)
    return _usage(thing, today.amount, earlier, events, is_over=calendar.is_over)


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


def _usage(
    thing: Thing, amount: float, earlier: Sequence[Use], events: tuple[Change, ...], *, is_over: bool
) -> Usage | None:
    known, timed = [use.amount for use in earlier if use.is_known], thing.measure in IN_SECONDS
    # That the door was hardly used would tell who stayed at home.
    may_be_low = is_over and thing.sort != "door"
    if not amount:
        habit = _run(earlier, lambda use: use.amount > 0)
        is_news = may_be_low and habit >= DAYS_OF_HABIT
        return Usage(thing, "idle", 0, days=habit, events=events) if is_news else None
    if timed and amount < LEAST_SECONDS:
        return None
    if (rest := _run(earlier, lambda use: not use.amount)) >= DAYS_OF_REST and thing.sort != "door":
        return Usage(thing, "back", amount, days=rest, events=events)
    usual = median_low(known) if len(known) >= DAYS_FOR_USUAL else 0
    differs = abs(amount - usual) >= step(thing) and not (timed and rounded(amount) == rounded(usual))
    if differs and amount >= FACTOR * usual and len(known) >= DAYS_FOR_USUAL:
        again = earlier[-7].is_known and earlier[-7].amount >= max(FACTOR * usual, usual + step(thing))
        if len(known) >= DAYS_FOR_RECORD and amount > max(known):
            return Usage(thing, "record", amount, usual, len(known), again, events=events)
        if amount > ordinary_most(known) and usual >= (LEAST_SECONDS if timed else 1):
            return Usage(thing, "more", amount, usual, like_last_week=again, events=events)
    if differs and may_be_low and amount * FACTOR <= usual and -amount > ordinary_most([-a for a in known]):
        return Usage(thing, "less", amount, usual, events=events)
    is_usual = is_over and abs(amount - usual) <= USUAL_WITHIN * usual
    return Usage(thing, "usual" if is_usual else "counted", amount, usual, events=events)


def _was_left_open(thing: Thing, today: Use, earlier: Sequence[Use]) -> bool:
    longest = [use.longest_seconds for use in earlier if use.is_known]
    if thing.sort not in LEFT_OPEN_FROM or len(longest) < DAYS_FOR_USUAL:
        return False
    least = max(LEFT_OPEN_FROM[thing.sort], LEFT_OPEN_FACTOR * ordinary_most(longest))
    return least <= today.longest_seconds <= MAX_LEFT_OPEN


def _run(earlier: Sequence[Use], holds: Callable[[Use], bool]) -> int:
    """The known days in a row, up to yesterday, of which this holds."""
    return len(list(takewhile(lambda use: use.is_known and holds(use), reversed(earlier))))
