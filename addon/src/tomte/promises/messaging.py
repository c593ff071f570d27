"""A family message has come due. A phone gets it as a reminder would; others hear it from a speaker."""

from dataclasses import replace

from tomte.home.times import HOUR, MINUTE
from tomte.language import say
from tomte.mind import satellites
from tomte.mind.moment import Moment
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise
from tomte.promises.repeat_words import joined
from tomte.promises.table import PromiseTable
from tomte.protocol import Announce

WORTH_SAYING_FOR = 16 * HOUR  # from an evening until after the next breakfast
TRIED_AGAIN_AFTER = MINUTE
UNCONFIRMED_FOR = HOUR  # it may well have been said, and a second time would nag
ONE_SENTENCE = 20.0  # seconds


def come(m: Moment, promise: Promise, people: tuple[str, ...]) -> tuple[Promise, tuple[str, ...]]:
    """Only now may these people know of it. Gives back those of them whose phones are to have it."""
    promise = replace(promise, private_to=tuple(sorted({*promise.private_to, *people})))
    if aloud := [person for person in people if person in promise.aloud_to]:
        unheard = tuple(dict.fromkeys([*promise.unheard, *aloud]))
        promise = replace(promise, unheard=unheard, next_look=m.now + WORTH_SAYING_FOR)
    return promise, tuple(person for person in people if person not in aloud)


def aloud_words(m: Moment, promise: Promise, people: tuple[str, ...], language: str) -> str:
    sender = m.mind.people[promise.owner or ""].name
    return say(language, "messages.aloud", names=_names(m, people, language), name=sender, text=promise.text)


def heard(m: Moment, promise: Promise, people: tuple[str, ...]) -> Promise:
    """Its sender is told only if they were left waiting."""
    if m.now - promise.created > 2 * MINUTE:
        _tell(m, promise, "said_aloud", people)
    unheard = tuple(person for person in promise.unheard if person not in people)
    return replace(promise, unheard=unheard, next_look=promise.next_look if unheard else None)


def give_up(m: Moment, promise: Promise) -> Promise:
    _tell(m, promise, "not_said", promise.unheard)
    return replace(promise, unheard=(), next_look=None)


class Announcer:
    """Says one message at a time, until a speaker confirms it."""

    def __init__(self, table: PromiseTable) -> None:
        self._table = table
        self._tried: dict[str, tuple[float, tuple[str, ...]]] = {}  # when again, and for whom it was
        self._busy_until = 0.0

    def beat(self, m: Moment) -> None:
        if not self._table.unheard or 0 < self._busy_until - m.now <= ONE_SENTENCE:
            return
        self._tried = {id_: tried for id_, tried in self._tried.items() if id_ in self._table.unheard}
        for promise in map(self._table.by_id.__getitem__, sorted(self._table.unheard)):
            here = tuple(person for person in promise.unheard if m.home.is_home(person) is not False)
            if here and m.now >= self._tried.get(promise.id, (0.0,))[0]:
                if satellite := satellites.for_a_message(m):
                    text = aloud_words(m, promise, here, m.home.description.language)
                    m.out.append(Announce(satellite=satellite.entity_id, text=text, key=promise.id))
                    self._tried[promise.id] = m.now + UNCONFIRMED_FOR, here
                    self._busy_until = m.now + ONE_SENTENCE
                return

    def answered(self, m: Moment, promise: Promise, error: str | None) -> None:
        if tried := self._tried.pop(promise.id, None):
            if error is None:
                self._table.put(heard(m, promise, tried[1]))
            else:
                self._tried[promise.id] = m.now + TRIED_AGAIN_AFTER, tried[1]


def _names(m: Moment, people: tuple[str, ...], language: str) -> str:
    return joined([m.mind.people[person].name for person in people], language)


def _tell(m: Moment, promise: Promise, key: str, people: tuple[str, ...]) -> None:
    tell_owner(
        m, promise, lambda tag: say(tag, f"messages.{key}", names=_names(m, people, tag), text=promise.text)
    )
