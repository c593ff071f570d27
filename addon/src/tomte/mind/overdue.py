"""Overdue reminders: each is owed until a phone has it, and its sender is told of a long delay."""

from dataclasses import replace

from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import say
from tomte.mind import gate, lateness, notifications
from tomte.mind.moment import Moment
from tomte.mind.state import Draft, Person, Sent
from tomte.protocol import Deliver, Effect

OWNER_TOLD_AFTER = 15 * MINUTE  # longer than a restart or a short outage of the phones' relay
NOTICE_LIFE = 30 * DAY
WORTH_SENDING_FOR = 12 * HOUR  # from each try
AUTOMATIONS_TRIED_FOR = 30 * DAY  # or a daily one for a dead phone would pile up for ever
OVERDUE = "overdue:"  # begins the subject of a notice
PASSING_HOLDS = (None, "offline", "quiet_hours")  # the owner heard that it would wake nobody


def handed_out(m: Moment, effect: Deliver) -> None:
    sent = gate.sent_as(m, effect)
    if sent and not effect.revises and (reminders := _reminders(sent)):
        sent.owed = True
        sent.maybe_early = any(not m.doubt.is_over(d.not_before, m.now) for d in reminders)


def is_hopeless(m: Moment, sent: Sent) -> bool:
    """Whether to give up delivering it, which is never so for what a person asked for."""
    unowned = not any(draft.reminder or draft.sender for draft in _reminders(sent))
    return unowned and m.is_over(sent.time + AUTOMATIONS_TRIED_FOR)


def as_of_now(m: Moment, effect: Deliver, sent: Sent) -> Deliver:
    """The effect for another try. It may have become late since it was worded."""
    language, text = m.mind.people[sent.person].language, sent.text
    for draft in _reminders(sent):
        worded = lateness.marked(replace(m, now=sent.time), draft, language)
        text = text.replace(worded, lateness.marked(m, draft, language), 1)
    expires = max(effect.expires, m.now + WORTH_SENDING_FOR)
    return replace(effect, text=text if effect.text == sent.text else effect.text, expires=expires)


def delivered(m: Moment, sent: Sent) -> None:
    sent.owed = False
    for draft in _reminders(sent):
        owner = _other_owner(m, draft)
        late = m.now - draft.not_before >= OWNER_TOLD_AFTER
        # An owner who is reminded too reads in their own that it is late.
        if owner and (draft.owner_told or (late and not _is_also_for(m, draft, owner))):
            _tell(m, owner, draft, "late.reached")


def tell_owners(m: Moment) -> None:
    """Once a minute, of each reminder for someone else that is stuck."""
    stuck = [
        draft for draft in m.mind.drafts.values() if draft.is_reminder and draft.held not in PASSING_HOLDS
    ]
    stuck += [
        d for s in m.mind.sent if s.owed and m.reached(s.time + OWNER_TOLD_AFTER) for d in _reminders(s)
    ]
    for draft in stuck:
        overdue = m.reached(draft.not_before + OWNER_TOLD_AFTER)
        if overdue and not draft.owner_told and (owner := _other_owner(m, draft)):
            draft.owner_told = True
            _tell(m, owner, draft, "late.not_reached")


def renew_notices(m: Moment) -> None:
    """A notice's life is for trying to deliver it, so a jump of the clock past its end starts it anew."""
    if not m.doubt.rivals:
        return
    for draft in [*m.mind.drafts.values(), *(draft for sent in m.mind.sent for draft in sent.drafts)]:
        if draft.subject.startswith(OVERDUE) and draft.expires <= m.now and not m.is_over(draft.expires):
            draft.expires = m.now + NOTICE_LIFE


def expiry(m: Moment, effect: Effect) -> float:
    """An effect lasts as long as a notice that it carries."""
    sent = gate.sent_as(m, effect) if isinstance(effect, Deliver) else None
    drafts = sent.drafts if sent else ()
    return max([effect.expires, *(draft.expires for draft in drafts if draft.subject.startswith(OVERDUE))])


def was_early(m: Moment, sent: Sent) -> bool:
    """Whether it holds a reminder whose time has turned out to be still ahead."""
    return sent.maybe_early and any(m.doubt.latest(m.now) < d.not_before - MINUTE for d in _reminders(sent))


def take_back_early(m: Moment) -> None:
    """A reminder that went by a clock which has since come back must still go at its true time."""
    for sent in [sent for sent in m.mind.sent if sent.maybe_early]:
        reminders = _reminders(sent)
        if all(m.doubt.earliest(m.now) >= draft.not_before for draft in reminders) and not sent.owed:
            sent.maybe_early = False
        elif was_early(m, sent):
            _take_back(m, sent)


def _take_back(m: Moment, sent: Sent) -> None:
    """What shared its notification is taken back too, unless it has been delivered."""
    again = [d for d in sent.drafts if d.source == "handed" and (sent.owed or m.now < d.not_before)]
    sent.maybe_early = sent.owed = False
    for draft in again:
        for other in list(m.mind.drafts.values()):  # a snoozed copy, or a word to its owner
            if (other.subject, other.person) == (draft.subject, draft.person) or other.id == _notice(draft):
                del m.mind.drafts[other.id]
        m.mind.drafts[draft.id] = replace(draft, held=None, owner_told=False)
        notifications.settle(m, draft.subject, [sent.person])
        notifications.settle(m, _notice(draft))


def _reminders(sent: Sent) -> list[Draft]:
    return [draft for draft in sent.drafts if draft.is_reminder]


def _other_owner(m: Moment, draft: Draft) -> Person | None:
    """Who asked for it, if that is known and it is not for themselves."""
    others = (person for person in m.mind.people.values() if person.id != draft.person)
    return next((person for person in others if draft.sender and person.user_id == draft.sender), None)


def _is_also_for(m: Moment, draft: Draft, owner: Person) -> bool:
    drafts = [*m.mind.drafts.values(), *(d for sent in m.mind.sent for d in sent.drafts)]
    return any((d.subject, d.person) == (draft.subject, owner.id) for d in drafts)


def _notice(draft: Draft) -> str:
    """One id and subject for each reminder, so that later news of it takes the place of earlier."""
    return f"{OVERDUE}{draft.id}"


def _tell(m: Moment, owner: Person, draft: Draft, key: str) -> None:
    name, due = m.mind.people[draft.person or ""].name, lateness.when_due(m, draft, owner.language)
    notice = _notice(draft)
    key += "_other" if draft.promised in ("watch", "message") else ""
    for sent in m.mind.sent:  # earlier news that is still in the outbox must not follow this
        sent.standing = [subject for subject in sent.standing if subject != notice]
    m.mind.drafts[notice] = Draft(
        id=notice,
        source="handed",
        subject=notice,
        urgency="normal",
        created=m.now,
        not_before=m.now,
        expires=m.now + NOTICE_LIFE,
        person=owner.id,
        private_to=(owner.id,),
        text=say(owner.language, key, name=name, due=due, text=draft.text),
        sources=draft.sources,
    )
