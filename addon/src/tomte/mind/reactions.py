"""What a person's answer to a notification does, and the hushes that they ask for."""

from dataclasses import replace

from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.times import DAY, HOUR, next_minute
from tomte.language import consists_of, say
from tomte.mind import notifications
from tomte.mind.concerns import FIRST_REPEAT
from tomte.mind.decisions import discard
from tomte.mind.moment import Heard, Moment
from tomte.mind.people import caller, tune
from tomte.mind.state import Draft, Person, Sent, Silence
from tomte.protocol import MAX_TEXT_CHARS, Answer, Hush, React, Wake

SNOOZE = HOUR
CLAIM_TRUSTED_FOR = 4 * HOUR
PATIENCE_AFTER: dict[Answer, float] = {"claim": 0.95, "later": 1.1}
MOST_SILENCES = 200
_TYPED_ANSWERS: tuple[Answer, ...] = ("claim", "later", "mute")


def react(m: Moment, request: React) -> None:
    person = caller(m.mind, request.user_id)
    sent = next((s for s in m.mind.sent if s.ref == request.ref and person and s.person == person.id), None)
    if person is None or sent is None:
        raise NotFoundError("that notification is too old, or was not sent to this person")
    text = request.text.strip()
    if len(text) > MAX_TEXT_CHARS:
        raise TomteError(f"a reply may have {MAX_TEXT_CHARS} characters at most")
    touch(m, person)
    m.out.append(Wake(reason="person"))
    answer = _meaning(sent, text) if request.answer == "reply" else request.answer
    m.out.append(Heard(person, answer, text, sent.ref, sent.text, sent.time, tuple(sent.drafts)))
    sent.answered = True
    for draft in sent.drafts:
        _apply(m, person, draft, answer, standing=draft.subject in sent.standing)
    if text:
        _acknowledge(m, person, answer)


def touch(m: Moment, person: Person) -> None:
    """Real contact: it alone satisfies the wish for it, and it lifts the hold after a question."""
    m.mind.last_contact = person.last_exchange = m.now
    person.unanswered, person.hold_until = 0, 0.0
    for draft in list(m.mind.drafts.values()):
        if draft.source == "contact" and draft.person == person.id:
            discard(m, draft, "resolved")


def hush(m: Moment, request: Hush) -> None:
    """An adult or an automation speaks for the household; a child or a guest for themselves."""
    person = caller(m.mind, request.user_id)
    only = person.id if person and person.role != "adult" else None
    everything = Silence(request.until, request.subject, person=only)
    asked = [replace(everything, entity_id=entity_id) for entity_id in request.entity_ids]
    asked += [replace(everything, area=area) for area in request.areas]
    asked = asked or [everything]
    kept = [s for s in m.mind.silences if s.until > m.now and replace(s, until=request.until) not in asked]
    if request.until > m.now:
        if len(kept) + len(asked) > MOST_SILENCES:
            raise BusyError(f"there can be {MOST_SILENCES} hushes at a time")
        kept += asked
    elif person:
        named = {request.subject, *request.entity_ids}
        person.muted = [s for s in person.muted if not named & {s, s.partition(":")[2]}]
    m.mind.silences = kept


def _meaning(sent: Sent, text: str) -> Answer:
    """Typing "later" is as good as pressing it."""
    first = sent.drafts[0]
    offered: tuple[Answer, ...] = ("yes", "no") if first.subject == "meet" else _TYPED_ANSWERS
    if first.urgency == "urgent":
        offered = ("claim",)
    elif first.source in ("desire", "contact") and first.subject != "meet":
        offered = ("mute",)
    return next((answer for answer in offered if consists_of(text, f"answer_{answer}")), "reply")


def _apply(m: Moment, person: Person, draft: Draft, answer: Answer, *, standing: bool) -> None:
    subject = draft.subject
    if answer in ("yes", "no") and subject == "meet":
        person.check_ins = answer == "yes"
    elif answer == "mute" and draft.urgency != "urgent":
        if subject not in person.muted:
            person.muted.append(subject)
        notifications.settle(m, subject, [person.id])
    elif answer == "claim" and standing:
        _claim(m, person, draft)
    elif answer == "later" and standing:
        _snooze(m, person, draft)
    if draft.source == "concern" and standing and answer in PATIENCE_AFTER:
        tune(person, subject, PATIENCE_AFTER[answer])


def _claim(m: Moment, person: Person, draft: Draft) -> None:
    """The others need not hear of it. An urgent alert stays on every phone, since they are at risk too."""
    for other in list(m.mind.drafts.values()):
        if other.subject == draft.subject and not other.timed:
            discard(m, other, "claimed")
    if draft.urgency != "urgent":
        notifications.settle(m, draft.subject)
    if concern := m.mind.concerns.get(draft.subject):
        wait = FIRST_REPEAT.get(concern.finding.kind)
        concern.due = None if wait is None else next_minute(m.now) + max(wait, CLAIM_TRUSTED_FOR)
        concern.rested, concern.only, concern.promised = m.now, person.id, False


def _snooze(m: Moment, person: Person, draft: Draft) -> None:
    again = next_minute(m.now) + SNOOZE
    notifications.settle(m, draft.subject, [person.id])
    if draft.source == "handed":
        expires = max(draft.expires, again + DAY)
        copy = replace(draft, id=m.new_id(), not_before=again, expires=expires, urgency="normal")
        copy.timed, copy.update, copy.held = False, False, None
        m.mind.drafts[copy.id] = copy
    elif concern := m.mind.concerns.get(draft.subject):
        if waiting := m.mind.drafts.get(draft.subject):
            discard(m, waiting, "snoozed")
        concern.due, concern.rested, concern.only, concern.promised = again, m.now, person.id, True


def _acknowledge(m: Moment, person: Person, answer: Answer) -> None:
    """A typed reply gets a word back that claims no more than what was done."""
    text = say(person.language, f"replies.{answer}")
    reply = Draft(m.new_id(), "reply", "reply", "normal", m.now, m.now, m.now + HOUR, person.id, (person.id,))
    notifications.send(m, person, [reply], text, silent=True)
