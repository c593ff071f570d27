"""What the household's quiet wishes ask of the gate and the speakers. An urgent alarm never comes here."""

from collections.abc import Iterator
from datetime import datetime

from tomte.home.times import covers
from tomte.mind.moment import Moment
from tomte.mind.state import Draft, Person
from tomte.mind.wish import Wish

_OF_AN_EMPTY_HOUSE = ("routine", "silent")  # findings that only show that nobody is there


def wants_quiet(m: Moment, person: Person) -> bool:
    """Whether a wish adds this moment to their quiet hours."""
    return any(
        (wish.person == person.id) if wish.kind == "asleep" else _is_quiet_time(m, wish, person)
        for wish in _in_force(m)
    )


def is_at_work(m: Moment, person: Person) -> bool:
    """On nights, and out. At home it may be their night off."""
    on_nights = any(wish.kind == "nights" and wish.person == person.id for wish in _in_force(m))
    return on_nights and m.home.is_home(person.id) is False


def is_away(m: Moment, person: Person) -> bool:
    return any(wish.kind == "away" and wish.person in (None, person.id) for wish in _in_force(m))


def someone_sleeps(m: Moment) -> bool:
    return any(wish.kind == "asleep" for wish in _in_force(m))


def rest_the_speakers(m: Moment) -> bool:
    at_home = (p for p in m.mind.people.values() if p.address and m.home.is_home(p.id) is not False)
    all_away = any(wish.kind == "away" and wish.person is None for wish in _in_force(m))
    return all_away or someone_sleeps(m) or any(wants_quiet(m, person) for person in at_home)


def ignores(m: Moment, entity_id: str | None, person: str) -> bool:
    return any(entity_id in wish.entity_ids and wish.person in (None, person) for wish in _in_force(m))


def hold(m: Moment, draft: Draft, person: Person) -> bool:
    """Whether a wish holds back this word of Tomte's own. What was promised or handed over still goes."""
    if draft.source == "handed":
        return False
    if draft.urgency == "low":
        return someone_sleeps(m) or is_away(m, person)
    concern = m.mind.concerns.get(draft.subject)
    if concern and concern.finding.kind in _OF_AN_EMPTY_HOUSE and concern.finding.detail != "unavailable":
        return is_away(m, person) or ignores(m, draft.entity_id, person.id)
    return ignores(m, draft.entity_id, person.id)


def _in_force(m: Moment) -> Iterator[Wish]:
    for wish in m.commitments.wishes():
        if wish.since <= m.now and (wish.until is None or not m.is_over(wish.until)):
            yield wish


def _is_quiet_time(m: Moment, wish: Wish, person: Person) -> bool:
    if wish.hours is None or wish.person not in (None, person.id):
        return False
    local = datetime.fromtimestamp(m.now, m.home.description.zone)
    minute = 60 * local.hour + local.minute
    began_on = (local.weekday() - (minute < wish.hours.start)) % 7
    return covers(wish.hours, minute) and (not wish.weekdays or began_on in wish.weekdays)
