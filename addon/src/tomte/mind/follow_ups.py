"""One question after an event that someone has told of, such as an interview."""

from collections.abc import Iterable, Sequence

from tomte.home.times import DAY
from tomte.mind.moment import Moment
from tomte.mind.state import Desire, Event, Person, Sent
from tomte.mind.wording import digest
from tomte.words import stems

WEEK = 7 * DAY
CLAIMED_FOR = 21 * DAY  # after the event


def awaited(m: Moment, person: str | None) -> list[tuple[Desire, Event]]:
    """This person's and the household's."""
    own = (desire for desire in m.mind.desires.values() if desire.person in (None, person))
    return [(desire, desire.event) for desire in own if desire.event]


def claim(m: Moment, person: str | None, turns: Sequence[str], name: str, over: float) -> None:
    """Neither these turns nor an event of this name may lead a model to a question of its own."""
    asked = (f"asked:{turn}" for turn in turns)  # as a dream looks them up
    for key in (*asked, *map(_turn_key, turns), *_name_keys(person, name)):
        m.mind.done_until[key] = max(m.mind.done_until.get(key, 0.0), over + CLAIMED_FOR)


def is_claimed(m: Moment, person: str | None, turns: Iterable[str], words: str = "") -> bool:
    return any(key in m.mind.done_until for key in (*map(_turn_key, turns), *_name_keys(person, words)))


def unclaimed(m: Moment, turns: Iterable[str]) -> list[str]:
    return [turn for turn in turns if not is_claimed(m, None, [turn])]


def is_one(m: Moment, sent: Sent) -> bool:
    first = sent.drafts[0]
    return first.source == "desire" and is_claimed(m, None, first.sources)


def coming(m: Moment, person: Person) -> int:
    """How many they will be asked within a week."""
    return sum(desire.charge.since < m.now + WEEK for desire, _ in awaited(m, person.id))


def lately(m: Moment) -> int:
    """How many anyone was asked in the last week."""
    return sum(m.now - sent.time < WEEK and is_one(m, sent) for sent in m.mind.sent)


def _turn_key(turn: str) -> str:
    return f"followed:{turn}"


def _name_keys(person: str | None, words: str) -> list[str]:
    return [f"followed:{digest(f'{person} {stem}')}" for stem in stems(words)]
