"""What Tomte wants of its own accord: desires, the thoughts that they become, and the wish for contact."""

from collections.abc import Sequence
from dataclasses import dataclass

from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.home.entities import Entity
from tomte.home.times import DAY, HOUR, MINUTE, next_minute
from tomte.mind.charge import Charge, passes
from tomte.mind.decisions import discard
from tomte.mind.moment import Choice, Moment, Ponder, Wonder
from tomte.mind.neurons import focus
from tomte.mind.noticing import discretion, kinds
from tomte.mind.people import APPETITES, caller, language_of, residents
from tomte.mind.state import Desire, DesireKind, Draft, Event, Person, Thought
from tomte.mind.wording import digest
from tomte.protocol import MAX_TEXT_CHARS, WEEK_VIEW_PATH, AddDesire

MAX_DESIRES = 100
DEEPEST = 2  # a desire is put off or thought over twice at most
AUTOMATIONS_GET = 20.0  # seconds, at least, to act on a crossing before Tomte does
DEFERRAL = 2 * HOUR
THOUGHT_LEVEL, THOUGHT_RATE = 0.3, 0.15
CHECK_IN_LIFE = DAY
LEFT_IN_PEACE = 20 * HOUR
CURIOUS_EVERY = 30 * HOUR
CURIOUS_EVERY_IF_IGNORED = 7 * DAY
ENDED_KNOWN_FOR = 7 * DAY
WISHES = ("desire", "contact")  # the sources of what Tomte says of its own accord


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
    "follow_up": Nature(0.3, 1.0, 3 * DAY),  # counted from when the event should be over
    "question": Nature(0.3, 0.05, 10 * DAY),  # in half a day, so that a chat has the first chance
    "wonder": Nature(0.3, 0.05, 7 * DAY),  # only ever a thought
    "observation": Nature(0.45, 10.0, DAY),  # it has waited for its moment already
}


def wish_to_meet(m: Moment) -> None:
    for person in residents(m.mind):
        if person.reachable and not person.met:
            person.met = True
            form(m, "meet", person.id, person=person.id)


def grow_curious(m: Moment, newcomers: Sequence[Entity]) -> None:
    """One question covers a device with many entities, and a box of new sensors."""
    if newcomers and not any(desire.kind == "new_device" for desire in m.mind.desires.values()):
        form(m, "new_device", newcomers[0].id, text=newcomers[0].name)


def follow_up(m: Moment, person: str | None, event: Event, over: float) -> Desire | None:
    """The wish to ask grows from the time that it is `over`. The caller gives it its words."""
    if len(m.mind.desires) + len(m.mind.thoughts) >= MAX_DESIRES:
        return None
    desire = form(m, "follow_up", person or "household", person=person)
    desire.event, desire.charge = event, Charge(desire.charge.level, over, desire.charge.rate)
    desire.expires += over - m.now
    return desire


def add(m: Moment, request: AddDesire) -> str:
    text = request.text.strip()
    if not 0 < len(text) <= MAX_TEXT_CHARS:
        raise TomteError("desire_length", most=MAX_TEXT_CHARS)
    if not 0 <= request.intensity <= 1:
        raise TomteError("intensity")
    if len(m.mind.desires) + len(m.mind.thoughts) >= MAX_DESIRES:
        raise BusyError("too_many_desires", count=MAX_DESIRES)
    person = caller(m.mind, request.user_id)
    owner = person.id if person else None
    desire = form(m, "added", owner or "automation", text=text, person=owner)
    desire.charge = Charge(request.intensity, m.now, desire.charge.rate)
    desire.expires = request.expires or desire.expires
    return desire.id


def satisfy(m: Moment, desire_id: str) -> None:
    """An automation may be later than Tomte, so a desire that has just ended is no error."""
    thinking = any(thought.desire.id == desire_id for thought in m.mind.thoughts)
    if desire_id not in m.mind.desires and not thinking and desire_id not in m.mind.done_until:
        raise NotFoundError("no_desire", id=repr(desire_id))
    end(m, desire_id, "satisfied")


def end(m: Moment, desire_id: str, reason: str) -> None:
    if draft := m.mind.drafts.get(desire_id):
        discard(m, draft, reason)
    m.mind.desires.pop(desire_id, None)
    m.mind.thoughts = [thought for thought in m.mind.thoughts if thought.desire.id != desire_id]
    m.mind.done_until[desire_id] = m.now + ENDED_KNOWN_FOR


def expire(m: Moment) -> None:
    for desire in [*m.mind.desires.values(), *(thought.desire for thought in m.mind.thoughts)]:
        if m.is_over(desire.expires):
            end(m, desire.id, "expired")
        elif desire.kind == "observation" and _has_passed(m, desire):
            end(m, desire.id, "resolved")
            m.mind.noticed.pop(desire.source, None)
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
    thought = m.mind.thoughts.pop(0)
    desire = thought.desire
    if desire.kind == "wonder":
        m.mind.thoughts.append(thought)
        if m.has_model:
            m.out.append(Ponder(desire.id, desire.about, desire.person, language_of(m, desire.person)))
        return False
    m.mind.desires[desire.id] = desire
    _draft(m, desire, next_minute(m.now))
    return True


def think_over(m: Moment, desire: Desire) -> None:
    del m.mind.desires[desire.id]
    m.mind.thoughts.append(Thought(desire, Charge(THOUGHT_LEVEL, m.now, THOUGHT_RATE)))


def seek_contact(m: Moment) -> bool:
    """On waking for contact: look for something that fits each person who may be spoken to."""
    for person in residents(m.mind):
        if is_approachable(m, person) and m.now - person.last_exchange >= LEFT_IN_PEACE:
            wonder_about(m, person)
    return False


def is_approachable(m: Moment, person: Person) -> bool:
    """Whether Tomte has nothing else to ask them, and no answer to wait for."""
    waiting = [d.person for d in m.mind.drafts.values() if d.urgency == "low"]
    waiting += [desire.person for desire in m.mind.desires.values()]
    return person.reachable and m.now >= person.hold_until and person.id not in waiting


def wonder_about(m: Moment, person: Person) -> None:
    if m.now < person.curious_after:
        check_in(m, person)
        return
    asked = frozenset(key.removeprefix("asked:") for key in m.mind.done_until if key.startswith("asked:"))
    m.out.append(Wonder(person.id, person.language, asked))


def check_in(m: Moment, person: Person) -> None:
    """With nothing better to say. It goes only to someone who welcomed it, and not often."""
    rested = m.now - person.last_exchange >= APPETITES[person.talkativeness].check_in_after
    if person.check_ins and rested and "check_in" not in person.muted and is_approachable(m, person):
        at = next_minute(m.now)
        draft = Draft(m.new_id(), "contact", "check_in", "low", m.now, at, at + CHECK_IN_LIFE, person.id)
        draft.private_to = (person.id,)
        m.mind.drafts[draft.id] = draft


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
            think_over(m, desire)


def form(m: Moment, kind: DesireKind, source: str, *, text: str = "", person: str | None = None) -> Desire:
    nature = NATURES[kind]
    charge = Charge(nature.level, m.now, nature.rate)
    desire = Desire(m.new_id(), kind, source, charge, m.now + nature.life, text, person)
    m.mind.desires[desire.id] = desire
    return desire


def ranked(m: Moment) -> list[Desire]:
    """By appeal, and among equals the oldest first."""
    return sorted(m.mind.desires.values(), key=lambda desire: -m.appeal(desire.kind, desire.person))


def drafts_in_turn(m: Moment) -> list[Draft]:
    """Oldest first, but Tomte's own wishes share their places by appeal: only one of them can go."""

    def appeal(draft: Draft) -> float:
        desire = m.mind.desires.get(draft.id)
        return m.appeal(desire.kind if desire else draft.subject, draft.person)

    drafts = list(m.mind.drafts.values())
    wishes = iter(sorted((d for d in drafts if d.source in WISHES), key=appeal, reverse=True))
    return [next(wishes) if draft.source in WISHES else draft for draft in drafts]


def subject(desire: Desire) -> str:
    if desire.kind in ("meet", "new_device"):
        return desire.kind
    if desire.kind == "observation":
        return kinds.subject(desire.source)
    return f"desire:{digest(desire.about or desire.text)}"


def _has_passed(m: Moment, desire: Desire) -> bool:
    if (noticed := m.mind.noticed.get(desire.source)) is None:
        return True
    observation = noticed.observation
    reading = m.home.readings.get(observation.while_active or "")
    excluded = m.online and not m.home.description.by_id.keys() >= set(observation.entity_ids)
    return excluded or (reading is not None and not reading.active)


def _draft(m: Moment, desire: Desire, not_before: float) -> None:
    draft = m.mind.drafts[desire.id] = Draft(
        id=desire.id,
        source="desire",
        subject=subject(desire),
        urgency="low",
        created=m.now,
        not_before=not_before,
        expires=desire.expires + MINUTE,  # the desire ends first, and takes this with it
        person=desire.person,
        private_to=(desire.person,) if desire.person and desire.kind != "meet" else (),
        entity_id=desire.source if desire.kind == "new_device" else None,
        origin=desire.id,
        sources=desire.sources,
    )
    if desire.kind == "observation":
        observation = m.mind.noticed[desire.source].observation
        draft.observation, draft.entity_id = observation.key, next(iter(observation.entity_ids), None)
        if observation.kind == "weekly":
            draft.data["image"] = WEEK_VIEW_PATH.format(week=observation.about)
        if (allowed := discretion.audience(m, observation)) is not None:
            draft.private_to = allowed or m.mind.noticed[desire.source].listeners
