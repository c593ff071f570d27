"""The start of a turn: who is speaking, and what the mind knows that bears on it."""

from dataclasses import dataclass, replace
from datetime import datetime, time

from tomte.conversation.grammar import Context
from tomte.home.times import MINUTE
from tomte.language import spoken_language
from tomte.mind import loops, mood, people, reactions, satellites
from tomte.mind.moment import Moment
from tomte.mind.state import Naming, Person, Sent
from tomte.promises import PromiseTable
from tomte.protocol import Converse, Loop, Mood

STILL_ON_THEIR_MIND = 15 * MINUTE  # a message this recent may be what a new chat is about


@dataclass(frozen=True)
class Opening:
    """What the mind knows as a turn begins. `spoke` is what Tomte said that this turn may answer."""

    context: Context
    person: str | None
    speaker: str
    mood: Mood
    household_loops: list[Loop]
    own_loops: list[Loop]
    loop_sources: tuple[str, ...]  # the turns that set the reminders among their own loops
    conversation: str
    has_model: bool  # one that is quick enough to wait for
    namings: dict[str, Naming]
    spoke: tuple[str, tuple[str, ...]] | None = None
    settled: str | None = None  # it was a button's answer, typed


def context_of(m: Moment, request: Converse) -> Context:
    """What the grammar needs to know. It changes nothing."""
    person = people.caller(m.mind, request.acting_user)
    now = datetime.fromtimestamp(m.now, m.home.description.zone)
    language = spoken_language(request.text, person.language if person and request.ref else request.language)
    names = {other.id: other.name for other in m.mind.people.values() if other.address}
    night = _usual_night(m, person, now)
    bedtime, waking_time = (
        (time(*divmod(int(minute) % (24 * 60), 60)) for minute in night) if night else (None, None)
    )
    return Context(now, language, names, waking_time, bedtime)


def open_turn(m: Moment, request: Converse, promises: PromiseTable) -> Opening:
    person = people.caller(m.mind, request.user_id)
    viewer = person.id if person else None
    reactions.touch(m, person)
    mood.feel(m, viewer, request.text)
    context = context_of(m, request)
    language, own_loops = context.language, loops.visible(m, viewer) if person else []
    opening = Opening(
        context=context,
        person=viewer,
        speaker=f"{person.name}, {person.role}, in private" if person else "someone at a shared speaker",
        mood=mood.toward(m, viewer),
        household_loops=loops.visible(m, None),
        own_loops=own_loops,
        loop_sources=tuple(
            source
            for loop in own_loops
            if loop.kind == "commitment"
            for source in promises.by_id[loop.id].sources
        ),
        conversation=request.conversation,
        has_model=m.has_model and not m.model_is_slow,
        namings=dict(m.mind.names),
    )
    if person and (sent := reactions.answered(m, person, request.ref)):
        first, answer = sent.drafts[0], reactions.meaning(m, sent, request.text)
        reactions.take(m, person, sent, answer, typed=request.text)
        settled = None if answer == "reply" else reactions.acknowledgement(m, sent, answer, language)
        conversation = (first.origin if first.source == "reply" else None) or sent.ref
        return replace(opening, conversation=conversation, spoke=_spoke(sent, language), settled=settled)
    if aloud := satellites.just_said(m, request.area) if person is None else None:
        return replace(opening, spoke=(aloud.text, aloud.sources))
    if person and (sent := reactions.last_told(m, viewer, STILL_ON_THEIR_MIND)):
        return replace(opening, spoke=_spoke(sent, language))
    return opening


def _spoke(sent: Sent, language: str) -> tuple[str, tuple[str, ...]]:
    return reactions.on_record(sent, language), sent.drafts[0].sources


def _usual_night(m: Moment, person: Person | None, now: datetime) -> tuple[float, float] | None:
    """The coming one, in minutes after a midnight."""
    if person and person.quiet:
        return person.quiet.start, person.quiet.end
    nights = m.home.rhythm.usual_nights(person.id if person else None)
    return nights[now.weekday()] if nights else None
