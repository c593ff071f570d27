"""Which of a day's facts go into the entry: the few that are most worth reading, and no old news."""

from collections.abc import Sequence
from typing import get_args

from tomte.night.house.diary import Diary
from tomte.night.house.facts import (
    Alarm,
    Anniversary,
    Blind,
    Fact,
    LeftOpen,
    Missing,
    Noticed,
    Ordinary,
    Surprise,
    Theory,
    Usage,
    Weather,
)

MAX_ALARMS = 2
MAX_SURPRISES = 2
MAX_THINGS = 3
LEAST_THINGS = 2
RESTS_DAYS = 3  # before the same is said of a thing again
ORDINARY_RESTS_DAYS = 4
FRESH_AFTER_DAYS = 14
# On an ordinary day, what was done is better reading than what is always so.
_OCCASIONS = ("laundry", "dishes", "bell", "stove")


def is_surprise(fact: Fact) -> bool:
    return isinstance(fact, LeftOpen | Missing) or (isinstance(fact, Usage) and fact.is_unusual)


def choose(facts: Sequence[Fact], diary: Diary, day: int, *, is_retold: bool) -> tuple[Fact, ...]:
    """In the order of telling. A day that `is_retold` gets only what has come since."""

    def rested(key: str) -> int:
        return diary.days_since(key, day)

    def interest(fact: Usage | LeftOpen | Missing) -> tuple[bool, int, int]:
        rank = get_args(Surprise).index(fact.verdict) if isinstance(fact, Usage) else -1
        return rested(fact.thing.id) <= 1, rank, -rested(fact.thing.id)

    def staleness(fact: Usage) -> tuple[int, bool, int]:
        """Of the thing, and then of the way of putting it. A bare count is the last resort."""
        fresh = min(rested(fact.thing.id), FRESH_AFTER_DAYS) * (2 if fact.thing.sort in _OCCASIONS else 1)
        return -fresh, fact.verdict == "counted", -rested(fact.verdict)

    new = [fact for fact in facts if rested(fact.key) >= (RESTS_DAYS if is_surprise(fact) else 1)]
    grave = [
        *[fact for fact in new if isinstance(fact, Alarm)][:MAX_ALARMS],
        *(fact for fact in new if isinstance(fact, Blind)),
    ]
    of_things = [fact for fact in new if isinstance(fact, Usage | LeftOpen | Missing)]
    things = _varied(sorted(filter(is_surprise, of_things), key=interest))[:MAX_SURPRISES]
    weather = [fact for fact in new if isinstance(fact, Weather)]
    if not is_retold:
        plain = [fact for fact in of_things if isinstance(fact, Usage) and not fact.is_unusual]
        for _ in range(LEAST_THINGS - len(things) if weather else MAX_THINGS - max(len(things), 1)):
            sorts, verdicts = (
                {f.thing.sort for f in things},
                {f.verdict for f in things if isinstance(f, Usage)},
            )
            # A house with few things has short entries, and not the same things in each.
            left = (f for f in plain if f.thing.sort not in sorts and (not things or rested(f.thing.id) > 1))
            things += sorted((f for f in left if f.verdict not in verdicts), key=staleness)[:1]
    noticed = [fact for fact in new if isinstance(fact, Noticed)][:1]
    if not (grave or things or weather or noticed):
        return ()
    opening: list[Fact] = [fact for fact in new if isinstance(fact, Anniversary)]
    opening = opening or [
        fact for fact in new if isinstance(fact, Ordinary) and rested(fact.key) >= ORDINARY_RESTS_DAYS
    ]
    theory = [fact for fact in new if isinstance(fact, Theory)][:1]
    return (*grave, *opening, *weather, *things, *noticed, *theory)


def _varied(facts: Sequence[Usage | LeftOpen | Missing]) -> list[Usage | LeftOpen | Missing]:
    """The first of each sort of thing, since one dark day lengthens the hours of every lamp."""
    first = {fact.thing.sort: fact for fact in reversed(facts)}
    return [fact for fact in facts if first[fact.thing.sort] is fact]
