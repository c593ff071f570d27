"""When each person has room for an observation. It counts in days of the calendar."""

from tomte.home.times import local_date
from tomte.mind import follow_ups, wishes
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, welcome
from tomte.mind.noticing.kinds import MANNERS, subject
from tomte.mind.people import residents
from tomte.mind.state import Noticed, Person
from tomte.protocol import Talkativeness

# In any seven days. News may go one beyond it.
A_WEEK: dict[Talkativeness, int] = {"quiet": 1, "normal": 3, "chatty": 5}
WEEK_DAYS = 7
LULL_DAYS = 2
OVERDUE_DAYS = 5
AWAITS_A_FREE_DAY = 2  # days, before it goes on one that has had a message


def listeners(m: Moment, noticed: Noticed) -> list[Person]:
    """Those who may hear it, have not turned its kind off, and have room for it today."""
    observation = noticed.observation
    allowed = [
        person
        for person in residents(m.mind)
        if person.reachable
        and (person.role == "adult" or person.id == observation.person)
        and subject(observation.key) not in person.muted
        and discretion.may_know(m, observation, person.id)
        and not any(wishes.ignores(m, entity_id, person.id) for entity_id in observation.entity_ids)
    ]
    if MANNERS[observation.kind].pace == "timely":
        return [person for person in allowed if m.home.is_home(person.id) is not False] or allowed
    return [person for person in allowed if _has_room(m, noticed, person)]


def is_overdue(m: Moment, person: Person) -> bool:
    """Whether Tomte has told them of nothing for so long that a second-best moment will do."""
    return min([_days_since(m, m.mind.born), *(days for days, _ in _told(m, person))]) >= OVERDUE_DAYS


def held_until(noticed: Noticed, person: Person) -> float:
    """An unanswered question holds the next question for ever longer, but a remark only briefly."""
    manner = MANNERS[noticed.observation.kind]
    if manner.asks:
        return person.hold_until
    return 0.0 if manner.pace == "timely" else min(person.hold_until, person.remarks_after)


def _has_room(m: Moment, noticed: Noticed, person: Person) -> bool:
    kind, told = noticed.observation.kind, _told(m, person)
    manner, liking = MANNERS[kind], welcome.of(person, kind)
    if m.now < held_until(noticed, person) or wishes.is_away(m, person):
        return False
    if manner.asks and follow_ups.coming(m, person):  # unanswered, it would hold that question back
        return False
    has_waited = is_overdue(m, person) and _days_since(m, noticed.time) >= AWAITS_A_FREE_DAY
    if _was_told_today(m, person) and not has_waited:
        return False
    if any(days < round(manner.rest_days / liking) for days, other in told if other == kind):
        return False
    if manner.pace == "spare" and any(days < LULL_DAYS for days, _ in told):
        return False
    # The weekly note has a place of its own, which the others must leave free.
    others = sum(days < WEEK_DAYS and other != "weekly" for days, other in told)
    others += follow_ups.coming(m, person) + follow_ups.lately(m)
    most = A_WEEK[person.talkativeness] - (manner.pace != "news")
    return kind in ("first_week", "weekly") or others < max(most, manner.pace != "spare")


def _was_told_today(m: Moment, person: Person) -> bool:
    return any(_days_since(m, time) == 0 for time in (*person.concern_times[-1:], *person.low_times[-1:]))


def _told(m: Moment, person: Person) -> list[tuple[int, str]]:
    """How many days ago they were told each observation, and its kind. A question counts for all."""
    return [
        (_days_since(m, noticed.told_at), noticed.observation.kind)
        for noticed in m.mind.noticed.values()
        if noticed.told_at is not None
        and (person.id in noticed.listeners or MANNERS[noticed.observation.kind].asks)
    ]


def _days_since(m: Moment, time: float) -> int:
    zone = m.home.description.zone
    return abs((local_date(zone, m.now) - local_date(zone, time)).days)
