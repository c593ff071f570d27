"""Messages that automations and people hand over, to be delivered at a good moment."""

from tomte.errors import BusyError, TomteError
from tomte.home.times import DAY, MINUTE
from tomte.mind import notifications
from tomte.mind.decisions import discard
from tomte.mind.moment import Moment
from tomte.mind.people import addressed, residents
from tomte.mind.state import Draft, Person
from tomte.mind.wording import digest
from tomte.protocol import MAX_TEXT_CHARS, Notify, Withdraw, dumps, urgent_effect_key

MAX_WAITING = 1000  # from each login, and from automations together
MAX_DATA_CHARS = 8000
MAX_LABEL_CHARS = 255
DEFAULT_LIFE = 2 * DAY
KEY_KNOWN_FOR = 10 * MINUTE  # long enough for any retry of the request
GATHER = 2.0  # seconds in which messages become one notification
AT_THE_GATE_BEFORE = 5 * MINUTE  # its time. Until then a message costs a tick nothing
BURST = MINUTE  # in which more on the same subject adds to the notification, without sound


def accept(m: Moment, request: Notify) -> None:
    _check(m, request)
    if request.key in m.mind.done_until:
        return
    people = _recipients(m, request)
    m.mind.done_until[request.key] = m.now + KEY_KNOWN_FOR
    drafts = [_draft(m, request, person, people) for person in people]
    if request.urgency != "urgent":
        for draft in drafts:
            _queue(m, draft)
        return
    tag = str(request.data.get("tag") or f"tomte-{request.key}")
    for person, draft in zip(people, drafts, strict=True):
        key = urgent_effect_key(request.key, person.address or person.id)
        notifications.send(m, person, [draft], request.text, key=key, tag=tag)
    notifications.announce(m, drafts[:1], people, request.text, silent=False)


def bring_to_the_gate(m: Moment) -> None:
    for draft in [d for d in m.mind.scheduled.values() if m.reached(d.not_before - AT_THE_GATE_BEFORE)]:
        m.mind.drafts[draft.id] = m.mind.scheduled.pop(draft.id)


def withdraw(m: Moment, request: Withdraw) -> None:
    people = [addressed(m.mind, address).id for address in request.people] or list(m.mind.people)
    sent = [draft for sent in m.mind.sent if sent.standing or sent.claimed for draft in sent.drafts]
    tagged = (d for d in [*m.mind.waiting, *sent] if str(d.data.get("tag")) == request.subject)
    for subject in sorted({request.subject, *(draft.subject for draft in tagged)}):
        for draft in m.mind.waiting:
            if draft.source == "handed" and draft.subject == subject and draft.person in people:
                discard(m, draft, "withdrawn")
        notifications.settle(m, subject, people)


def _check(m: Moment, request: Notify) -> None:
    if not request.text.strip() or len(request.text) > MAX_TEXT_CHARS:
        raise TomteError("message_length", most=MAX_TEXT_CHARS)
    if max(len(label or "") for label in (request.key, request.title, request.subject)) > MAX_LABEL_CHARS:
        raise TomteError("label_length", most=MAX_LABEL_CHARS)
    if len(dumps(request.data)) > MAX_DATA_CHARS:
        raise TomteError("data_length", most=MAX_DATA_CHARS)
    if request.urgency == "urgent":
        if request.at and request.at > m.now:
            raise TomteError("urgent_at")
    elif request.expires is not None and (m.is_over(request.expires) or request.expires <= (request.at or 0)):
        raise TomteError("expired")
    else:
        _check_room(m, request.user_id)


def _check_room(m: Moment, sender: str | None) -> None:
    """Each has room of their own, so that a runaway automation cannot crowd out a person."""
    if len(m.mind.drafts) + len(m.mind.scheduled) < MAX_WAITING:
        return
    own = [d for d in m.mind.waiting if (d.source, d.sender, d.reminder) == ("handed", sender, False)]
    if len(own) >= MAX_WAITING:
        raise BusyError("too_many_messages", count=MAX_WAITING)


def _recipients(m: Moment, request: Notify) -> list[Person]:
    if request.people:
        named = [addressed(m.mind, address) for address in dict.fromkeys(request.people)]
    else:
        named = list(m.mind.people.values()) if request.urgency == "urgent" else residents(m.mind)
    reachable = [person for person in named if person.reachable]
    if not reachable:
        raise TomteError("unreachable")
    return reachable


def _draft(m: Moment, request: Notify, person: Person, people: list[Person]) -> Draft:
    # The sender's clock may be right while Tomte's is ahead.
    now = m.doubt.earliest(m.now) if request.at and not m.is_over(request.at) else m.now
    not_before = max(now, request.at) if request.at else now + GATHER
    timed = request.at is not None and request.at > now - MINUTE
    return Draft(
        id=m.new_id(),
        source="handed",
        subject=request.subject or _default_subject(request),
        urgency=request.urgency,
        created=now if request.at and request.at < m.now else m.now,
        not_before=not_before,
        expires=request.expires or not_before + DEFAULT_LIFE,
        person=person.id,
        private_to=tuple(other.id for other in people) if request.people else (),
        entity_id=request.only_while.entity_id if request.only_while else None,
        origin=request.key,
        text=request.text,
        title=request.title,
        data=request.data,
        only_while=request.only_while,
        timed=timed,
        kept_when_late=timed and request.expires is None,
        sender=request.user_id,
    )


def _default_subject(request: Notify) -> str:
    """Only an exact repeat is the same message: a title or a picture can be all that differs."""
    return f"message:{digest(dumps([request.title, request.text, request.data]))}"


def _queue(m: Moment, draft: Draft) -> None:
    """The newest word on a subject stands for it, so an alert that repeats all night is one message."""
    if not draft.timed:
        waiting = [
            other
            for other in m.mind.drafts.values()
            if other.source == "handed" and other.person == draft.person and not other.timed
        ]
        gathering = (other.not_before for other in waiting if m.now < other.not_before <= draft.not_before)
        draft.not_before = next(gathering, draft.not_before)
        if earlier := next((other for other in waiting if other.subject == draft.subject), None):
            draft.update = earlier.update
            if _join(m, draft, earlier) or earlier.text == draft.text:
                del m.mind.drafts[earlier.id]
            else:
                discard(m, earlier, "superseded")
        else:
            own = (sent for sent in reversed(m.mind.sent) if sent.person == draft.person)
            last = next((sent for sent in own if sent.standing == [draft.subject]), None)
            draft.update = last is not None and _join(m, draft, last.drafts[0])
    is_for_later = draft.timed and draft.not_before > m.now + AT_THE_GATE_BEFORE
    (m.mind.scheduled if is_for_later else m.mind.drafts)[draft.id] = draft


def _join(m: Moment, draft: Draft, earlier: Draft) -> bool:
    """Fold an earlier part of the same burst into this draft."""
    if m.now - earlier.created >= BURST or len(earlier.text) + len(draft.text) >= MAX_TEXT_CHARS:
        return False
    repeated = f"\n{draft.text}\n" in f"\n{earlier.text}\n"
    draft.text = earlier.text if repeated else f"{earlier.text}\n{draft.text}"
    draft.created, draft.title = earlier.created, draft.title or earlier.title
    draft.data, draft.private_to = earlier.data | draft.data, draft.private_to or earlier.private_to
    if earlier.private_to and draft.private_to != earlier.private_to:
        draft.private_to = tuple(person for person in draft.private_to if person in earlier.private_to)
    return True
