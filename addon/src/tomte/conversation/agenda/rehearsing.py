"""Going through the turns of a new promise twice: first with no effect, and then for real."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tomte.conversation import asking, choices
from tomte.conversation.agenda.reading import hear_entry
from tomte.conversation.exchange import Exchange, Rehearsal, Session, Trace
from tomte.core.feature import HomeCalls
from tomte.language import spoken_language
from tomte.promises import Promise
from tomte.protocol import Call, Called, Inspect, Observe, PlanCommand, ReadEvents, ReadStates

Hear = Callable[[Exchange], Awaitable[str | None]]


@dataclass(frozen=True)
class Line:
    """A request, or an answer to a question back. "In ten minutes" counts from its `time`."""

    text: str
    time: datetime


@dataclass(frozen=True)
class Reading:
    """What some lines come to. `deeds` is equal for two readings that would do the same."""

    lines: tuple[Line, ...]
    text: str
    is_asking: bool
    choices: list[str]
    promises: list[Promise]
    deeds: tuple[object, ...]


class OnlyReading:
    """The calls of a rehearsal, which may change nothing in Home Assistant."""

    def __init__(self, home_calls: HomeCalls) -> None:
        self._home_calls = home_calls

    def say(self, text: str) -> None:
        """Nobody hears a rehearsal."""

    async def call(self, call: Call) -> Called:
        if isinstance(call, Observe):
            call = replace(call, only_once=True)
        elif not isinstance(call, ReadStates | Inspect | ReadEvents | PlanCommand):
            return Called(call=0, outcome="refused")
        return await self._home_calls.call(call)


async def rehearse(x: Exchange, lines: Sequence[Line], hear: Hear = hear_entry) -> Reading | None:
    """None if the first line asks for no promise, or a later one is no answer."""
    rehearsal = Rehearsal()
    harmless = replace(x, rehearsal=rehearsal, act=x.peek, home_calls=OnlyReading(x.home_calls))
    if (last := await play(harmless, lines, hear)) is None:
        return None
    now = await x.peek(lambda m: m.now)
    return Reading(
        lines=tuple(lines),
        text=" ".join(last.said),
        is_asking=last.session.latest.question is not None,
        choices=choices.offered(last),
        promises=rehearsal.promises,
        deeds=(*rehearsal.steps, *(_essence(promise, now) for promise in rehearsal.promises)),
    )


async def play(x: Exchange, lines: Sequence[Line], hear: Hear = hear_entry) -> Exchange | None:
    """Take the lines as a conversation of their own. Gives its last turn."""
    session, turn = Session(x.session.id, x.session.used), None
    for line in lines:
        language = spoken_language(line.text, x.request.language)
        session.before, session.latest = session.latest, Trace(line.time.timestamp())
        respond = asking.answer if turn else hear
        turn = replace(
            x,
            request=replace(x.request, text=line.text),
            language=language,
            reading=replace(x.reading, now=line.time, language=language),
            asked_in=line.text,
            session=session,
            said=[],
        )
        if (words := await respond(turn)) is None:
            return None
        turn.said.append(words)
    return turn


def _essence(promise: Promise, now: float) -> Promise:
    """Without what depends on the moment of its making. Any time that has passed means "at once"."""
    watch = promise.watch
    if watch:
        targets = (replace(one, holds=False, since=0.0, spent=False) for one in watch.targets)
        watch = replace(watch, targets=tuple(targets))
    return replace(
        promise,
        created=0.0,
        handled=0.0,
        surely_handled=0.0,
        times=tuple(time for time in promise.times if time > now),
        due=promise.due if promise.due and promise.due > now else None,
        watch=watch,
    )
