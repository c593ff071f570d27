"""Offers to take a chore over: which may be made, and what an answer to one does."""

from collections.abc import Iterator

from tomte.home.observations import chores
from tomte.home.observations.observation import Deed, Observation
from tomte.home.observations.past import Past
from tomte.home.times import covers
from tomte.language import say
from tomte.mind import notifications
from tomte.mind.moment import Moment
from tomte.mind.people import residents
from tomte.mind.state import Person, Sent
from tomte.protocol import Answer, Window

DAY_MINUTES = 24 * 60
MARGIN_MINUTES = 30  # around anyone's night


def find(m: Moment, past: Past) -> Iterator[Observation]:
    for offer in chores.by_hand(past, m.mind.born):
        if offer.deed and m.commitments.may_take_over(offer.entity_ids[0]) and not _would_wake(m, offer.deed):
            yield offer


def answered(m: Moment, person: Person, sent: Sent, answer: Answer) -> None:
    offer = m.mind.observation_of(sent.drafts[0])
    if offer and offer.deed and answer in ("yes", "no"):
        if answer == "yes":
            m.commitments.take_over(m, person, offer.entity_ids[0], offer.deed)
        else:
            m.commitments.hand_back(m, person, offer.entity_ids[0])
        notifications.settle(m, sent.drafts[0].subject, [person.id])


def confirmation(m: Moment, person: str, offer: Observation, language: str) -> str:
    """What a yes has come to, read from the promise itself."""
    promised = m.commitments.taken_over(m, person, offer.entity_ids[0], language)
    return say(language, "offers.taken", promise=promised) if promised else say(language, "offers.too_late")


def _would_wake(m: Moment, deed: Deed) -> bool:
    """Whether a light would come on in or near anyone's night, on any day of the week."""
    people = residents(m.mind)
    nights = [m.home.description.fixed_quiet, *(person.quiet for person in people if person.quiet)]
    for sleeper in (None, *(person.id for person in people)):
        usual = m.home.rhythm.usual_nights(sleeper)
        nights += [Window(int(start) % DAY_MINUTES, int(end) % DAY_MINUTES) for start, end in usual]
    marked = {int(hour) % 24 for person in people for hour, quiet in person.quiet_marks.items() if quiet}
    around = (deed.minute - MARGIN_MINUTES, deed.minute, deed.minute + MARGIN_MINUTES)
    is_night = any(covers(night, minute) for night in nights for minute in around)
    return deed.on and (is_night or deed.minute // 60 in marked)
