"""Open loops: the thoughts, desires and commitments that conversations leave behind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tomte.errors import NotFoundError
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.mind import desires, follow_ups
from tomte.mind.charge import Charge
from tomte.mind.decisions import discard
from tomte.mind.moment import Moment, Reflect
from tomte.mind.people import language_of
from tomte.mind.state import Desire, PendingReflection
from tomte.mind.wording import digest
from tomte.protocol import Loop, Loops

CONVERSATION_ENDS_AFTER = 5 * MINUTE
REFLECTION_RETRY = 20 * MINUTE
REFLECTION_TRIES = 3
MAX_REFLECTED_TURNS = 12
EVENT_LASTS = 2 * HOUR
ASKED_ONCE_IN = 180 * DAY


@dataclass(frozen=True)
class Insight:
    """What came of reflecting, pondering or wondering. `when` is the time of the event or the commitment."""

    kind: Literal["thought", "desire", "commitment"]
    about: str
    sources: tuple[str, ...]
    question: str = ""
    when: float | None = None


def note_turn(m: Moment, conversation: str, person: str | None, turn: str) -> None:
    sitting = m.mind.sittings.setdefault(f"{conversation}:{person}", PendingReflection(person, m.now))
    sitting.turns.append(turn)
    sitting.due, sitting.tries = m.now + CONVERSATION_ENDS_AFTER, 0


def note_taught(m: Moment, text_id: str, person: str | None) -> None:
    m.mind.sittings[text_id] = PendingReflection(person, m.now, [text_id], taught=True)


def reflect_when_due(m: Moment) -> None:
    """A sitting stays until it is `reflected` on, so a kill or a failing model only delays that."""
    for key, sitting in list(m.mind.sittings.items()):
        if m.reached(sitting.due) and sitting.tries > REFLECTION_TRIES:
            del m.mind.sittings[key]
        elif m.reached(sitting.due):
            sitting.due, sitting.tries = m.now + REFLECTION_RETRY, sitting.tries + 1
            turns, last_try = tuple(sitting.turns[:MAX_REFLECTED_TURNS]), sitting.tries >= REFLECTION_TRIES
            m.out.append(
                Reflect(key, sitting.person, language_of(m, sitting.person), turns, sitting.taught, last_try)
            )


def reflected(m: Moment, job: Reflect, insights: Sequence[Insight], settled: Sequence[str] = ()) -> None:
    sitting = m.mind.sittings.get(job.key)
    if sitting is None or not set(job.turns) <= set(sitting.turns):
        return  # done already, or forgotten meanwhile
    sitting.turns, sitting.due, sitting.tries = sitting.turns[len(job.turns) :], m.now, 0
    if not sitting.turns:
        del m.mind.sittings[job.key]
    for loop_id in settled:
        desires.end(m, loop_id, "resolved")
    for insight in insights:
        if insight.kind == "desire":
            _ask(m, insight, job.person)
        else:
            adopt(m, insight, job.person)


def _ask(m: Moment, insight: Insight, person_id: str | None) -> None:
    """Mere curiosity has one pace, wherever it comes from. A question on an event has its own time."""
    if insight.when or person_id is None or not insight.sources:
        m.mind.done_until |= {f"asked:{source}": m.now + ASKED_ONCE_IN for source in insight.sources[:1]}
        if insight.when or _takes_as_new(m, person_id, insight.question):
            adopt(m, insight, person_id)
    elif (person := m.mind.people.get(person_id)) and m.now >= person.curious_after:
        wondered(m, person_id, insight)


def pondered(m: Moment, desire_id: str, question: str | None, consulted: tuple[str, ...]) -> None:
    """Thinking closes a thought or makes a desire of it, never another thought, so it cannot run on."""
    thought = next((t.desire for t in m.mind.thoughts if t.desire.id == desire_id), None)
    if thought:
        desires.end(m, desire_id, "resolved")
        if question:
            insight = Insight("desire", thought.about, (*thought.sources, *consulted), question)
            _ask(m, insight, thought.person)


def wondered(m: Moment, person: str, insight: Insight | None) -> None:
    if not desires.is_approachable(m, m.mind.people[person]):
        return
    if insight:
        m.mind.done_until[f"asked:{insight.sources[0]}"] = m.now + ASKED_ONCE_IN
    if insight and insight.question and _takes_as_new(m, person, insight.question):
        m.mind.people[person].curious_after = m.now + desires.CURIOUS_EVERY
        adopt(m, insight, person)
    else:
        desires.check_in(m, m.mind.people[person])


def _takes_as_new(m: Moment, person: str | None, question: str) -> bool:
    """Two facts may suggest one question, and the household's may go to anyone."""
    hearers = (person,) if person else m.mind.people
    own, *others = (f"asked:{digest(who + question)}" for who in (person or "", "", *hearers))
    if any(key in m.mind.done_until for key in (own, *others)):
        return False
    m.mind.done_until[own] = m.now + ASKED_ONCE_IN
    return True


def adopt(m: Moment, insight: Insight, person: str | None) -> None:
    if insight.kind == "commitment":
        if person and insight.when:
            m.commitments.add(m, person, insight.about, insight.when, insight.sources)
        return
    if follow_ups.is_claimed(m, person, insight.sources, f"{insight.about} {insight.question}"):
        return
    own = [desire for desire in _open(m) if desire.person == person]
    repeat = any(desire.about == insight.about or _same_event(desire, insight) for desire in own)
    if repeat or len(m.mind.desires) + len(m.mind.thoughts) >= desires.MAX_DESIRES:
        return
    kind: Literal["wonder", "follow_up", "question"] = "follow_up" if insight.when else "question"
    desire = desires.form(
        m, "wonder" if insight.kind == "thought" else kind, person or "household", person=person
    )
    desire.text, desire.about, desire.sources = insight.question, insight.about, insight.sources
    if insight.kind == "thought":
        desires.think_over(m, desire)
    elif insight.when:
        over = insight.when + EVENT_LASTS
        desire.charge = Charge(desire.charge.level, over, desire.charge.rate)
        desire.expires += over - m.now


def visible(m: Moment, person: str | None) -> list[Loop]:
    """The household's loops or, for a person, those that are private to them."""
    loops = {
        desire.id: Loop(
            desire.id, "desire" if desire.id in m.mind.desires else "thought", desire.about or desire.text
        )
        for desire in _open(m)
        if desire.person == person and desire.kind not in ("meet", "observation")
    }
    return [*loops.values(), *m.commitments.loops(m, person)]


def open_to_a_model(m: Moment, person: str | None) -> list[Loop]:
    """Those that a model may find to be settled. Code keeps track of promises and of events."""
    events = {desire.id for desire, _ in follow_ups.awaited(m, person)}
    return [loop for loop in visible(m, person) if loop.kind != "commitment" and loop.id not in events]


def of_household(m: Moment) -> Loops:
    return Loops(loops=tuple(visible(m, None)))


def close(m: Moment, loop_id: str, person: str | None, due: float | None = None) -> None:
    """With `due`, only that occurrence, so that a second tick does not take the next."""
    found = [loop for viewer in (None, person) for loop in visible(m, viewer) if loop.id == loop_id]
    if not any(due in (None, loop.due) for loop in found):
        raise NotFoundError("no_loop")
    if found[0].kind == "commitment":
        m.commitments.close(m, loop_id, person)
        return
    desires.end(m, loop_id, "satisfied")
    for draft in [draft for draft in m.mind.drafts.values() if draft.origin == loop_id]:
        discard(m, draft, "satisfied")


def met(m: Moment, person: str | None, brings_up: Callable[[str], bool], *, called_off: bool) -> None:
    """Someone who tells how it went, or that it is off, need not be asked what a model thought up."""
    for desire in list(m.mind.desires.values()):
        over = desire.kind == "follow_up" and (called_off or m.now >= desire.charge.since - EVENT_LASTS / 2)
        if over and not desire.event and desire.person in (None, person) and brings_up(desire.about):
            desires.end(m, desire.id, "resolved")


def raise_one(m: Moment, person: str | None) -> Desire | None:
    """A saved question to ask while someone is chatting anyway, rather than on their phone later."""
    muted = m.mind.people[person].muted if person else []
    hushed = any(not (m.is_over(s.until) or s.subject or s.entity_id or s.area) for s in m.mind.silences)
    for desire in desires.ranked(m) if m.mind.proactive and not hushed else ():
        ripe = desire.about and desire.person in (None, person) and m.now >= desire.charge.since
        if ripe and not (desire.event and desire.event.grave) and desires.subject(desire) not in muted:
            desires.end(m, desire.id, "satisfied")
            return desire
    return None


def _open(m: Moment) -> Iterator[Desire]:
    yield from m.mind.desires.values()
    yield from (thought.desire for thought in m.mind.thoughts)


def _same_event(desire: Desire, insight: Insight) -> bool:
    return desire.kind == "follow_up" and desire.charge.since - EVENT_LASTS == insight.when
