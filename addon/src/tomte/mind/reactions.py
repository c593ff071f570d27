"""What a person's answer to a notification does, and the hushes that they ask for."""

from collections.abc import Callable
from dataclasses import replace

from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.times import DAY, HOUR, next_minute
from tomte.language import consists_of, say
from tomte.mind import muting, notifications, putting_off, revisions
from tomte.mind.concerns import FIRST_REPEAT
from tomte.mind.decisions import discard
from tomte.mind.desires import CURIOUS_EVERY, WISHES
from tomte.mind.moment import Heard, Moment
from tomte.mind.noticing import offers, welcome, words
from tomte.mind.noticing.kinds import MANNERS
from tomte.mind.people import caller, residents, tune
from tomte.mind.state import PASSED_ON, Draft, Person, Sent, Silence
from tomte.protocol import MAX_TEXT_CHARS, Answer, Hush, React, Wake

SNOOZE = HOUR
CLAIM_TRUSTED_FOR = 4 * HOUR
PATIENCE_AFTER: dict[Answer, float] = {"claim": 0.95, "later": 1.1}
MAX_SILENCES = 200


def react(m: Moment, request: React) -> None:
    person = caller(m.mind, request.user_id)
    sent = answered(m, person, request.ref)
    if person is None or sent is None:
        raise NotFoundError("no_notification")
    text = request.text.strip()
    if len(text) > MAX_TEXT_CHARS:
        raise TomteError("reply_length", most=MAX_TEXT_CHARS)
    touch(m, person)
    answer = meaning(m, sent, text) if request.answer == "reply" else request.answer
    take(m, person, sent, answer, text)
    observation = m.mind.observation_of(sent.drafts[0])
    if text or (answer == "yes" and observation and observation.deed):
        reply(m, person, acknowledgement(m, sent, answer, person.language))


def acknowledgement(m: Moment, sent: Sent, answer: Answer, language: str) -> str:
    observation = m.mind.observation_of(sent.drafts[0])
    if observation and observation.deed and answer == "yes":
        return offers.confirmation(m, sent.person, observation, language)
    if observation and (own := words.acknowledgement(m, observation, answer, language)):
        return own
    of_reminder = sent.drafts[0].reminder and answer in ("claim", "later")
    return say(language, f"replies.reminder_{answer}" if of_reminder else f"replies.{answer}")


def answered(m: Moment, person: Person | None, ref: str | None) -> Sent | None:
    return next(
        (sent for sent in m.mind.sent if sent.ref == ref and person and sent.person == person.id), None
    )


def last_told(
    m: Moment, person: str | None, within: float, meant: Callable[[str], bool] = bool
) -> Sent | None:
    """What "that" means: the latest message to this person or, at a shared speaker, of the household's."""
    for sent in reversed(m.mind.sent):
        theirs = sent.person == person if person else not any(draft.private_to for draft in sent.drafts)
        if theirs and sent.drafts[0].source != "reply" and m.now - sent.time <= within and meant(sent.text):
            return sent
    return None


def read_out(m: Moment, person: str | None) -> list[Sent]:
    """What link-only pushes have not shown them, or else the last message."""
    unread = [sent for sent in m.mind.sent if sent.person == person and sent.unread]
    for sent in unread:
        sent.unread = False
    return unread or list(filter(None, [last_told(m, person, DAY)]))


def on_record(sent: Sent, language: str) -> str:
    """The message as prompts and the transcript have it. Words from outside stay out of both."""
    return say(language, PASSED_ON[sent.quotes]) if sent.quotes else sent.text


def mute_last(m: Moment, person: str | None, meant: Callable[[str], bool]) -> bool:
    """A shared speaker identifies nobody, so there it is muted for everyone."""
    sent = last_told(m, person, DAY, meant)
    if sent is None or sent.drafts[0].urgency == "urgent" or sent.drafts[0].reminder:
        return False
    for listener in [m.mind.people[person]] if person else residents(m.mind):
        for draft in _read(sent):
            _apply(m, listener, sent, draft, "mute")
    return True


def take(m: Moment, person: Person, sent: Sent, answer: Answer, text: str = "", *, typed: str = "") -> None:
    """`text` is to be remembered from here. What a conversation has taken, and will remember, is `typed`."""
    first, said = sent.drafts[0], on_record(sent, person.language)
    m.out.append(
        Heard(person, answer, text, sent.ref, said, sent.time, first.sources, m.mind.observation_of(first))
    )
    welcome.answered(m, person, sent, answer, text or typed)
    offers.answered(m, person, sent, answer)
    sent.answered = sent.dismissed = True
    if sent.drafts[0].source in WISHES:
        person.curious_after = min(person.curious_after, sent.time + CURIOUS_EVERY)
    for draft in _read(sent):
        _apply(m, person, sent, draft, answer)
    revisions.send(m, at_once=answer == "claim")


def touch(m: Moment, person: Person | None) -> None:
    """Real contact. It wakes Tomte, alone satisfies the wish for it, and lifts a question's hold."""
    m.out.append(Wake(reason="person"))
    m.mind.last_contact = m.now
    if person is None:
        return
    person.last_exchange, person.unanswered, person.hold_until = m.now, 0, 0.0
    for draft in list(m.mind.drafts.values()):
        if draft.source == "contact" and draft.person == person.id:
            discard(m, draft, "resolved")


def hush(m: Moment, request: Hush, *, own: bool = False) -> None:
    """An adult or an automation speaks for the household, unless it is their `own`; nobody else does."""
    person = caller(m.mind, request.user_id)
    only = person.id if person and (own or person.role != "adult") else None
    everything = Silence(request.until, request.subject, person=only)
    asked = [replace(everything, entity_id=entity_id) for entity_id in request.entity_ids]
    asked += [replace(everything, area=area) for area in request.areas]
    asked = asked or [everything]
    lasting = (s for s in m.mind.silences if not m.is_over(s.until))
    kept = [s for s in lasting if replace(s, until=request.until) not in asked]
    if request.until > m.now:
        if len(kept) + len(asked) > MAX_SILENCES:
            raise BusyError("too_many_hushes", most=MAX_SILENCES)
        if asked == [Silence(request.until)] and request.user_id is None and not own:
            # An automation does not know why the household asked for silence, so it cuts none short.
            asked = [Silence(max(s.until for s in (*asked, *m.mind.silences) if s == Silence(s.until)))]
        kept += asked
    elif person:
        named = {request.subject, *request.entity_ids}
        muting.unmute(person, lambda subject: bool(named & {subject, subject.partition(":")[2]}))
    m.mind.silences = kept


def meaning(m: Moment, sent: Sent, text: str) -> Answer:
    """Typing "later" is as good as pressing it."""
    first = sent.drafts[0]
    offered: tuple[Answer, ...]
    if first.source == "reply" or first.alarm or first.promised == "message":
        offered = ()
    elif first.reminder:
        offered = ("claim", "later") if sent.standing else ()
    elif first.urgency == "urgent":
        offered = ("claim",)
    elif first.subject == "meet":
        offered = ("yes", "no")
    elif (observation := m.mind.observation_of(first)) and MANNERS[observation.kind].asks == "yes_or_no":
        offered = ("yes", "no", "mute")
    elif sent.standing and first.source in ("concern", "handed"):
        offered = ("claim", "later", "mute")
    else:
        offered = ("mute",)
    return next((answer for answer in offered if consists_of(text, f"answer_{answer}")), "reply")


def _read(sent: Sent) -> list[Draft]:
    """What an answer is about, which is not what a revision has taken out."""
    return (sent.revision and sent.shown) or sent.drafts


def _apply(m: Moment, person: Person, sent: Sent, draft: Draft, answer: Answer) -> None:
    subject, standing = draft.subject, draft.subject in sent.standing
    if answer in ("yes", "no") and subject == "meet":
        person.check_ins = answer == "yes"
    elif answer == "mute" and draft.urgency != "urgent":
        muting.mute(m, person, sent, draft)
    elif answer == "claim" and standing:
        _claim(m, person, draft)
    elif answer == "later" and standing and not draft.alarm:
        _snooze(m, person, draft)
    if draft.source == "concern" and standing and answer in PATIENCE_AFTER:
        tune(person, subject, PATIENCE_AFTER[answer])


def _claim(m: Moment, person: Person, draft: Draft) -> None:
    """The others need not hear of it again. What was ticked off, such as a reminder, simply goes."""
    for other in list(m.mind.drafts.values()):
        if other.subject == draft.subject and not other.timed:
            discard(m, other, "claimed")
    if draft.source == "concern" or draft.is_handed_over:
        revisions.claim(m, person, draft)
    elif draft.urgency != "urgent":
        notifications.settle(m, draft.subject)
    if concern := m.mind.concerns.get(draft.subject):
        wait = FIRST_REPEAT.get(concern.finding.kind)
        concern.due = None if wait is None else next_minute(m.now) + max(wait, CLAIM_TRUSTED_FOR)
        concern.rested, concern.only, concern.promised = m.now, person.id, False
        concern.put_off = {}


def _snooze(m: Moment, person: Person, draft: Draft) -> None:
    again = next_minute(m.now) + SNOOZE
    notifications.settle(m, draft.subject, [person.id])
    if draft.source == "handed":
        expires = max(draft.expires, again + DAY)
        copy = replace(draft, id=m.new_id(), not_before=again, expires=expires, urgency="normal")
        copy.timed, copy.update, copy.held = False, False, None
        copy.owner_told = False
        m.mind.drafts[copy.id] = copy
    elif concern := m.mind.concerns.get(draft.subject):
        if waiting := m.mind.drafts.get(draft.subject):
            discard(m, waiting, "snoozed")
        putting_off.add(concern, person.id, again, m.now)


def reply(
    m: Moment, person: Person, text: str, conversation: str | None = None, sources: tuple[str, ...] = ()
) -> None:
    """Answer on the phone. They have just written, so no gate applies; and they are looking, so no sound."""
    draft = Draft(m.new_id(), "reply", "reply", "normal", m.now, m.now, m.now + HOUR, person.id, (person.id,))
    draft.origin, draft.sources = conversation, sources
    notifications.send(m, person, [draft], text, silent=True)
