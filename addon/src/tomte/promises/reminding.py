"""A reminder's time has come: it goes to the gate, which owes it until a phone has it."""

from dataclasses import replace

from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import say
from tomte.mind.messages import DEFAULT_LIFE
from tomte.mind.moment import Moment
from tomte.mind.state import Draft
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise, Unanswered
from tomte.promises.wording import reminder_text

INSISTS_AFTER = (5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR)  # and then every hour
INSISTS_FOR = 12 * HOUR
INSISTS_IN_QUIET_HOURS_FOR = HOUR
OWNER_TOLD_OF_ABSENCE_AFTER = 30 * DAY


def remind(m: Moment, promise: Promise, due: float, people: tuple[str, ...], missed: int = 0) -> Promise:
    """`missed` earlier occurrences passed while Tomte was away."""
    for draft in waiting_drafts(m, promise):  # an earlier one that is still held
        if draft.person in people and draft.not_before <= m.now:
            del m.mind.drafts[draft.id]
    for person in people:
        draft = draft_for(m, promise, person, due)
        if missed:
            draft.text = say(
                m.mind.people[person].language, "promises.missed", text=draft.text, number=missed
            )
        m.mind.drafts[draft.id] = draft
    if not promise.insistent:
        return promise
    people = tuple(dict.fromkeys([*people, *(promise.unanswered.people if promise.unanswered else ())]))
    return replace(promise, unanswered=Unanswered(m.now, m.now + INSISTS_AFTER[0], people))


def insist(m: Moment, promise: Promise, waiting: Unanswered) -> Promise:
    """Remind again those who have had it and have not answered."""
    if m.now - waiting.since >= INSISTS_FOR:
        names = ", ".join(m.mind.people[person].name for person in waiting.people)
        if promise.owner and promise.owner not in waiting.people:
            tell_owner(m, promise, lambda tag: say(tag, "promises.no_answer", names=names, text=promise.text))
        return replace(promise, unanswered=None)
    on_its_way = {draft.person for draft in waiting_drafts(m, promise)}
    on_its_way |= {sent.person for sent in m.mind.sent if sent.owed and promise.subject in sent.standing}
    for person in waiting.people:
        if person not in on_its_way:
            draft = draft_for(m, promise, person, m.now)
            draft.timed &= m.now - waiting.since <= INSISTS_IN_QUIET_HOURS_FOR
            draft.sender = None  # its owner has heard how the first one fared
            m.mind.drafts[draft.id] = draft
    tries = waiting.tries + 1
    next_try = m.now + INSISTS_AFTER[min(tries, len(INSISTS_AFTER) - 1)]
    return replace(promise, unanswered=replace(waiting, tries=tries, next_try=next_try))


def follow_presence(m: Moment, promise: Promise) -> Promise:
    """Remind each awaited person who has arrived, or left, since the wait began."""
    moved = tuple(person for person in promise.awaited if _has_moved(m, promise, person))
    if moved:
        awaited = tuple(person for person in promise.awaited if person not in moved)
        return remind(m, replace(promise, awaited=awaited), m.now, moved)
    absent = [m.mind.people[person].name for person in promise.awaited if person != promise.owner]
    overdue = m.is_over(promise.handled + OWNER_TOLD_OF_ABSENCE_AFTER)
    if promise.owner and absent and overdue and not promise.owner_told:
        key = f"promises.no_{promise.presence}"
        tell_owner(m, promise, lambda tag: say(tag, key, names=", ".join(absent), text=promise.text))
        return replace(promise, owner_told=True)
    return promise


def waiting_drafts(m: Moment, promise: Promise) -> list[Draft]:
    """Those of its reminders that are at the gate: held, or put off."""
    return [draft for draft in m.mind.drafts.values() if draft.reminder and draft.origin == promise.id]


def draft_for(m: Moment, promise: Promise, person: str, due: float) -> Draft:
    return Draft(
        id=m.new_id(),
        source="handed",
        subject=promise.subject,
        urgency="normal",
        created=promise.created,
        not_before=due,
        expires=due + DEFAULT_LIFE,
        person=person,
        private_to=promise.private_to,
        origin=promise.id,
        text=reminder_text(m, promise, person),
        timed=person == promise.may_wake,
        reminder=True,
        sources=promise.sources,
        sender=m.mind.people[promise.owner].user_id if promise.owner else None,
    )


def _has_moved(m: Moment, promise: Promise, person: str) -> bool:
    own = (
        m.home.readings.get(entity.id) for entity in m.home.description.presence if entity.person == person
    )
    is_home = promise.presence == "arrive"
    changed = any(
        reading and reading.active == is_home and reading.since > promise.handled for reading in own
    )
    return changed and m.home.is_home(person) is is_home
