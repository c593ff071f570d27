"""Moving a promise, or rewording it. A change changes, and makes no second one."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask, ask_for_the_rest, doubt_words
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Change, When
from tomte.conversation.handlers.events import with_event_found
from tomte.conversation.handlers.selecting import choose, go_on, line, named_occurrences
from tomte.mind.moment import Moment
from tomte.promises import (
    MAX_SUBJECT_CHARS,
    Promise,
    Schedule,
    Waiting,
    is_too_frequent,
    moment_words,
    reschedule,
    reword,
    schedules,
)


async def change(x: Exchange, request: Change) -> str | None:
    which = replace(request.which, several=False)
    return await choose(x, which, partial(_change, request=request), also_told=True)


async def _change(x: Exchange, promises: list[Promise], request: Change) -> str | None:
    promise = promises[0]
    if promise.owner not in (None, x.author):
        return x.words("not_yours_to_change", name=x.whom([promise.owner or ""]))
    if request.ask:

        async def go(x: Exchange, completed: Change) -> str | None:
            return await go_on(x, [promise], partial(_change, request=completed))

        return ask_for_the_rest(x, x.words("ask_change"), request, go)
    if request.subject or request.addition:
        text = request.subject or f"{promise.text}, {request.addition}"
        if promise.kind == "command" or len(text) > MAX_SUBJECT_CHARS:
            return x.words("cannot_reword" if promise.kind == "command" else "promise_too_long")
        source = await x.store(text, "asked", shared=not promise.private_to)
        promise = await x.act(
            lambda m: reword(m, x.promises, x.promises.by_id[promises[0].id], text, source.id)
        )
    if not request.time:
        return await _report(x, promise)
    said = request.which.time
    names_a_day = grammar.span_of(said, x.now.date()) is not None and not (said.repeat or request.time.repeat)
    named = named_occurrences(x, said, promise)[:1] if names_a_day else []
    if named and (promise.repeats or promise.times[1:]):
        old = [Schedule(datetime.fromtimestamp(named[0], x.zone))]
    else:
        named = []
        old = schedules(promise, x.zone) or [
            Schedule(max(x.now, datetime.fromtimestamp(promise.handled, x.zone)))
        ]
    if promise.presence or request.time.presence:
        moved = [grammar.resolve(request.time, x.context)]
    else:
        moved = [
            grammar.reschedule(one, request.time, x.context, waking=promise.kind == "alarm") for one in old
        ]
    doubted = next((when for when in moved if when.doubt), None)
    when = doubted or replace(moved[0], schedules=tuple(one for when in moved for one in when.schedules))
    return await _move(x, await with_event_found(x, when), promise=promise, only=named[0] if named else None)


async def _move(x: Exchange, when: When, *, promise: Promise, only: float | None) -> str | None:
    """With `only`, that one occurrence moves and the others stay."""
    if when.said.presence and (promise.kind != "reminder" or only):
        when = When()
    if when.doubt:
        read = partial(grammar.complete_when, when, waking=promise.kind == "alarm")
        return ask(x, doubt_words(x, when, "ask_new_time"), read, partial(_move, promise=promise, only=only))
    if any(map(is_too_frequent, when.schedules)):
        return x.words("too_frequent")

    def move(m: Moment) -> Promise | None:
        if (current := x.promises.by_id.get(promise.id)) is None:
            return None
        if only:
            kept = replace(current, skipped=(*current.skipped, only))
            return reschedule(m, x.promises, kept, [*schedules(current, x.zone), *when.schedules])
        is_exact = not when.said.presence and all(one.grain == "exact" for one in when.schedules)
        new = replace(
            current, presence=when.said.presence, skipped=(), may_wake=x.person if is_exact else None
        )
        return reschedule(m, x.promises, new, when.schedules)

    if (moved := await x.act(move)) is None:
        return x.words("no_such_reminder")
    x.session.latest.promises = (moved.id,)
    if only:
        time = when.schedules[0].first.timestamp()
        return x.words("moved_once", when=await x.peek(lambda m: moment_words(m, time, x.language)))
    return await _report(x, moved)


async def _report(x: Exchange, promise: Promise) -> str:
    x.acted = True
    shown = replace(promise, kind="reminder", text=x.words("it")) if x.owner else promise
    return x.words("changed", promise=await x.peek(lambda m: line(m, x, Waiting(shown, promise.due))))
