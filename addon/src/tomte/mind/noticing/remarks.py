"""The life of an observation in the mind: it is noted, becomes a desire, is told once, and is let go."""

from collections.abc import Sequence

from tomte.home.observations.observation import Observation
from tomte.home.times import DAY, HOUR
from tomte.mind import desires
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, pacing, welcome
from tomte.mind.noticing.kinds import MANNERS, SUBJECT
from tomte.mind.state import Noticed, Person

KEPT = 21 * DAY  # longer than a message can be answered, and than any kind's rest
AN_EVENING = 3 * HOUR
UNTIL_THE_NEXT = 20 * HOUR  # for someone whose evenings are always quiet


def is_new(m: Moment, observation: Observation) -> bool:
    """Whether it is neither said nor waiting to be."""
    waiting = m.mind.noticed.get(observation.key)
    return _said(observation.key) not in m.mind.done_until and not (waiting and _is_waiting(m, waiting))


def note(m: Moment, observation: Observation) -> bool:
    """Keep it, if it is new. A timely one becomes a desire at once, and the others wait for `bring_up`."""
    if not is_new(m, observation):
        return False
    noticed = m.mind.noticed[observation.key] = Noticed(observation, m.now)
    if MANNERS[observation.kind].pace == "timely":
        _desire(m, noticed)
    return True


def withdraw(m: Moment, key: str) -> None:
    """It is no longer true, so it is not said."""
    for desire in list(m.mind.desires.values()):
        if desire.kind == "observation" and desire.source == key:
            desires.end(m, desire.id, "resolved")
    if key in m.mind.noticed and m.mind.noticed[key].told_at is None:
        del m.mind.noticed[key]


def waiting(m: Moment) -> list[Noticed]:
    return [noticed for noticed in m.mind.noticed.values() if _is_waiting(m, noticed)]


def bring_up(m: Moment) -> None:
    """Once a day: the first of those that wait, and that somebody has room for, becomes a desire."""
    if any(desire.kind == "observation" for desire in m.mind.desires.values()):
        return
    m.mind.noticed = {key: one for key, one in m.mind.noticed.items() if not m.is_over(one.time + KEPT)}
    order = list(MANNERS)
    for noticed in sorted(waiting(m), key=lambda one: order.index(one.observation.kind)):
        if MANNERS[noticed.observation.kind].pace != "timely" and _desire(m, noticed):
            return


def told(m: Moment, key: str, people: Sequence[Person]) -> None:
    noticed = m.mind.noticed[key]
    kind = noticed.observation.kind
    noticed.told_at, noticed.listeners = m.now, tuple(person.id for person in people)
    m.mind.done_until[_said(key)] = m.now + MANNERS[kind].once_in
    for person in people:
        welcome.told(person, kind)


def back_up(m: Moment, subject: str, observation: Observation) -> None:
    """Keep the evidence of a concern that is being told, under its subject."""
    m.mind.noticed[subject] = Noticed(observation, m.now, told_at=m.now)


def between(m: Moment, viewer: str | None, since: float, until: float) -> list[Noticed]:
    """What was noticed in this time, told or not, that this viewer may know. None is the household."""
    return [
        noticed
        for noticed in m.mind.noticed.values()
        if since <= noticed.time < until and discretion.may_know(m, noticed.observation, viewer)
    ]


def _desire(m: Moment, noticed: Noticed) -> bool:
    observation, manner = noticed.observation, MANNERS[noticed.observation.kind]
    if not m.mind.proactive or not (people := pacing.listeners(m, noticed)):
        return False
    noticed.listeners = tuple(person.id for person in people)
    desire = desires.form(m, "observation", observation.key, person=observation.person)
    if manner.pace == "timely":
        desire.expires = m.now + manner.fresh_for
    else:
        overdue = any(pacing.is_overdue(m, person) for person in people)
        desire.expires = m.now + (UNTIL_THE_NEXT if overdue else AN_EVENING)
    return True


def _is_waiting(m: Moment, noticed: Noticed) -> bool:
    stale = noticed.time + MANNERS[noticed.observation.kind].fresh_for
    return noticed.told_at is None and not m.is_over(stale)


def _said(key: str) -> str:
    return f"{SUBJECT}:{key}"
