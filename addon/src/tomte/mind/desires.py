"""What Tomte wants of its own accord: desires, the thoughts that they become, and the wish for contact."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.entities import Entity
from tomte.home.times import DAY, HOUR, MINUTE, next_minute
from tomte.language import fold
from tomte.mind.charge import Charge, passes
from tomte.mind.decisions import discard
from tomte.mind.moment import Choice, Moment
from tomte.mind.neurons import focus
from tomte.mind.people import APPETITES, caller, residents
from tomte.mind.state import Desire, DesireKind, Draft, Person, Thought
from tomte.protocol import MAX_TEXT_CHARS, AddDesire

MOST_DESIRES = 100
DEEPEST = 2  # a desire is put off or thought over twice at most
AUTOMATIONS_GET = 20.0  # seconds, at least, to act on a crossing before Tomte does
DEFERRAL = 2 * HOUR
THOUGHT_LEVEL, THOUGHT_RATE = 0.3, 0.15
CHECK_IN_LIFE = DAY
ENDED_KNOWN_FOR = 7 * DAY


@dataclass(frozen=True)
class Nature:
    """How one kind of desire starts, grows (an hour) and lasts."""

    level: float
    rate: float
    life: float


NATURES: dict[DesireKind, Nature] = {
    "meet": Nature(0.45, 10.0, 30 * DAY),  # passes 60 % in two minutes
    "new_device": Nature(0.35, 1.0, 3 * DAY),  # in half an hour: time to finish putting it up and name it
    "added": Nature(0.5, 0.15, 7 * DAY),
}


def subject_of(text: str) -> str:
    """A subject for words that came with none."""
    return hashlib.sha256((fold(text) or text).encode(errors="replace")).hexdigest()[:12]


def wish_to_meet(m: Moment) -> None:
    for person in residents(m.mind):
        if person.reachable and not person.met:
            person.met = True
            _form(m, "meet", person.id, person=person.id)


def grow_curious(m: Moment, newcomers: Sequence[Entity]) -> None:
    """One question covers a device with many entities, and a box of new sensors."""
    if newcomers and not any(desire.kind == "new_device" for desire in m.mind.desires.values()):
        _form(m, "new_device", newcomers[0].id, text=newcomers[0].name)


def add(m: Moment, request: AddDesire) -> str:
    text = request.text.strip()
    if not 0 < len(text) <= MAX_TEXT_CHARS:
        raise TomteError(f"a desire's text must have 1 to {MAX_TEXT_CHARS} characters")
    if not 0 <= request.intensity <= 1:
        raise TomteError("a desire's intensity must be between 0 and 1")
    if len(m.mind.desires) + len(m.mind.thoughts) >= MOST_DESIRES:
        raise BusyError(f"Tomte already has {MOST_DESIRES} desires")
    person = caller(m.mind, request.user_id)
    owner = person.id if person else None
    desire = _form(m, "added", owner or "automation", text=text, person=owner)
    desire.charge = Charge(request.intensity, m.now, desire.charge.rate)
    desire.expires = request.expires or desire.expires
    return desire.id


def satisfy(m: Moment, desire_id: str) -> None:
    """An automation may be later than Tomte, so a desire that has just ended is no error."""
    thinking = any(thought.desire.id == desire_id for thought in m.mind.thoughts)
    if desire_id not in m.mind.desires and not thinking and desire_id not in m.mind.done_until:
        raise NotFoundError(f"there is no desire {desire_id!r}")
    end(m, desire_id, "satisfied")


def end(m: Moment, desire_id: str, reason: str) -> None:
    if draft := m.mind.drafts.get(desire_id):
        discard(m, draft, reason)
    m.mind.desires.pop(desire_id, None)
    m.mind.thoughts = [thought for thought in m.mind.thoughts if thought.desire.id != desire_id]
    m.mind.done_until[desire_id] = m.now + ENDED_KNOWN_FOR


def expire(m: Moment) -> None:
    for desire in [*m.mind.desires.values(), *(thought.desire for thought in m.mind.thoughts)]:
        if m.now >= desire.expires:
            end(m, desire.id, "expired")
        elif desire.kind == "new_device":
            if entity := m.home.description.by_id.get(desire.source):
                desire.text = entity.name
            else:
                end(m, desire.id, "resolved")


def draft_strong(m: Moment) -> bool:
    """On waking for desire: draft each one that has passed the threshold."""
    threshold = focus(m.mind, "desire").threshold
    strong = [
        desire
        for desire in m.mind.desires.values()
        if desire.id not in m.mind.drafts and passes(desire.charge.at(m.now), threshold)
    ]
    for desire in strong:
        _draft(m, desire, next_minute(max(desire.charge.passes_at(threshold) + AUTOMATIONS_GET, m.now)))
    return bool(strong)


def resume_thought(m: Moment) -> bool:
    """On waking for thought: come back to the oldest."""
    desire = m.mind.thoughts.pop(0).desire
    m.mind.desires[desire.id] = desire
    _draft(m, desire, next_minute(m.now))
    return True


def draft_check_ins(m: Moment) -> bool:
    """On waking for contact: a plain check-in goes only to someone who welcomed it, and not often."""
    waiting = {draft.person for draft in m.mind.drafts.values() if draft.urgency == "low"}
    people = [person for person in residents(m.mind) if person.id not in waiting and _welcomes(m, person)]
    for person in people:
        at = next_minute(m.now)
        draft = Draft(m.new_id(), "contact", "check_in", "low", m.now, at, at + CHECK_IN_LIFE, person.id)
        draft.private_to = (person.id,)
        m.mind.drafts[draft.id] = draft
    return bool(people)


def choices(m: Moment, draft: Draft) -> tuple[Choice, ...]:
    """What a model may do with a draft. A concern is never the model's to drop."""
    if draft.source == "concern":
        return ("speak",)
    desire = m.mind.desires.get(draft.id)
    return ("speak", "think", "defer", "drop") if desire and desire.depth < DEEPEST else ("speak", "drop")


def put_aside(m: Moment, draft: Draft, choice: Choice) -> None:
    """Carry out a model's choice not to speak now."""
    desire = m.mind.desires.get(draft.id)
    if desire is None:
        discard(m, draft, "model_drop")
        m.mind.people[draft.person or ""].last_exchange = m.now
    elif choice == "drop":
        end(m, desire.id, "model_drop")
    else:
        discard(m, draft, f"model_{choice}")
        desire.depth += 1
        if choice == "defer":
            _draft(m, desire, next_minute(m.now) + DEFERRAL)
        else:
            del m.mind.desires[desire.id]
            m.mind.thoughts.append(Thought(desire, Charge(THOUGHT_LEVEL, m.now, THOUGHT_RATE)))


def _welcomes(m: Moment, person: Person) -> bool:
    rested = m.now - person.last_exchange >= APPETITES[person.talkativeness].check_in_after
    return bool(person.check_ins) and rested and m.now >= person.hold_until and "check_in" not in person.muted


def _form(m: Moment, kind: DesireKind, source: str, *, text: str = "", person: str | None = None) -> Desire:
    nature = NATURES[kind]
    charge = Charge(nature.level, m.now, nature.rate)
    desire = Desire(m.new_id(), kind, source, charge, m.now + nature.life, text, person)
    m.mind.desires[desire.id] = desire
    return desire


def _draft(m: Moment, desire: Desire, not_before: float) -> None:
    added = desire.kind == "added"
    m.mind.drafts[desire.id] = Draft(
        id=desire.id,
        source="desire",
        subject=f"desire:{subject_of(desire.text)}" if added else desire.kind,
        urgency="low",
        created=m.now,
        not_before=not_before,
        expires=desire.expires + MINUTE,  # the desire ends first, and takes this with it
        person=desire.person,
        private_to=(desire.person,) if added and desire.person else (),
        entity_id=desire.source if desire.kind == "new_device" else None,
        origin=desire.id,
    )
