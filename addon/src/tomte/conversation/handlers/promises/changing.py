"""Moving a promise, or rewording it. A change changes, and makes no second one."""

from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import takewhile

from tomte.conversation import choices, grammar, secrecy
from tomte.conversation.asking import ask, ask_for_the_rest, ask_yes_no, doubt_words
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Change, Selection, When
from tomte.conversation.grammar.times.spoken import Clock, SpokenTime
from tomte.conversation.handlers.promises.changing_lasting import change_lasting
from tomte.conversation.handlers.promises.events import with_event_found
from tomte.conversation.handlers.promises.selecting import (
    Then,
    choose,
    go_on,
    line,
    named_occurrences,
    names_days,
)
from tomte.home.times import DAY
from tomte.mind.moment import Moment
from tomte.promises import (
    MAX_SUBJECT_CHARS,
    Promise,
    Schedule,
    Waiting,
    is_too_frequent,
    moment_words,
    occurrences,
    reschedule,
    reword,
    schedules,
    skip,
    waiting_drafts,
)


async def change(x: Exchange, request: Change) -> str | None:
    which, go = replace(request.which, several=False), partial(_change, request=request)
    if which.implied and which.subject and x.devices.relevant(which.subject, None):
        return await choose(x, which, partial(_ask_first, then=go), also_told=True)
    return await choose(x, which, go, also_told=True)


async def _ask_first(x: Exchange, promises: list[Promise], then: Then) -> str:
    """In "move the blinds to 20", the blinds may be meant and not the reminder to clean them."""
    shown = await x.peek(lambda m: line(m, x, Waiting(promises[0], promises[0].due)))
    return ask_yes_no(x, x.words("ask_this_one", promise=shown), lambda x: go_on(x, promises, then))


async def move_to(x: Exchange, promise: Promise, time: datetime, only: float | None) -> str | None:
    """For a promise that was pointed at. With `only`, that one occurrence moves."""
    is_ahead = time.timestamp() > x.now.timestamp()
    when = When(schedules=(Schedule(time),), doubt=None) if is_ahead else When(doubt="passed")
    return await _refusal(x, promise) or await _move(x, when, promise=promise, only=only)


async def move_all_to(x: Exchange, promise: Promise, clock: Clock) -> str | None:
    """Give a repeat that was pointed at another time of day."""
    return await _change(x, [promise], Change(Selection(), SpokenTime(clocks=(clock,))))


async def _refusal(x: Exchange, promise: Promise) -> str | None:
    if (
        promise.kind == "message"
        and promise.is_finished
        and not await x.peek(lambda m: waiting_drafts(m, promise))
    ):
        return x.words("message_has_gone")
    if promise.owner not in (None, x.author):
        return x.words("not_yours_to_change", name=x.whom([promise.owner or ""]))
    return None


async def _change(x: Exchange, promises: list[Promise], request: Change) -> str | None:
    promise = promises[0]
    if refusal := await _refusal(x, promise):
        return refusal
    if promise.kind in ("watch", "wish") and not (promise.due and request.time):
        return await change_lasting(x, promise, request)
    if request.ask:

        async def go(x: Exchange, completed: Change) -> str | None:
            return await go_on(x, [promise], partial(_change, request=completed))

        return ask_for_the_rest(x, x.words("ask_change"), request, go)
    if request.subject or request.addition:
        if request.which.implied and promise.kind not in ("reminder", "message"):
            return None
        return await _reword(x, promise, request.subject or f"{promise.text}, {request.addition}")
    only = _named_occurrence(x, promise, request)
    when = _new_time(x, promise, request.time, only)
    return await _move(x, await with_event_found(x, when), promise=promise, only=only)


async def _reword(x: Exchange, promise: Promise, text: str) -> str:
    if promise.kind == "command":
        return x.words("cannot_reword")
    if len(text) > MAX_SUBJECT_CHARS:
        return x.words("promise_too_long")
    readers = set(promise.private_to or x.names) - {x.author}
    if readers & secrecy.kept_from(f"{x.request.text} {text}", x.language, x.names):
        x.off_record = True
        return x.words("reword_would_tell")
    source = await x.store(text, "asked", shared=not promise.private_to)
    return await _report(
        x, await x.act(lambda m: reword(m, x.promises, x.promises.by_id[promise.id], text, source.id))
    )


def _named_occurrence(x: Exchange, promise: Promise, request: Change) -> float | None:
    """The one that "move tomorrow's alarm" picks out of several."""
    if not promise.has_others or request.time.repeat or not names_days(x, request.which.time):
        return None
    return next(iter(named_occurrences(x, request.which.time, promise)), None)


def _new_time(x: Exchange, promise: Promise, said: SpokenTime, only: float | None) -> When:
    if promise.presence or said.presence:
        return grammar.resolve(said, x.context)
    old = [Schedule(datetime.fromtimestamp(only, x.zone))] if only else schedules(promise, x.zone)
    old = old or [Schedule(max(x.now, datetime.fromtimestamp(promise.handled, x.zone)))]
    moved = [grammar.reschedule(one, said, x.context, waking=promise.kind == "alarm") for one in old]
    if doubted := next((when for when in moved if when.doubt), None):
        return doubted
    return replace(moved[0], schedules=tuple(one for when in moved for one in when.schedules))


async def _move(x: Exchange, when: When, *, promise: Promise, only: float | None) -> str | None:
    """With `only`, that one occurrence moves and the others stay."""
    if when.said.presence and (promise.kind not in ("reminder", "message") or only):
        when = When()
    if when.doubt:
        waking, then = promise.kind == "alarm", partial(_move, promise=promise, only=only)
        read = partial(grammar.complete_when, when, waking=waking)
        return ask(x, doubt_words(x, when, "ask_new_time"), read, then, choices.times(x, when, waking=waking))
    if any(map(is_too_frequent, when.schedules)):
        return x.words("too_frequent")

    def move(m: Moment) -> Promise | None:
        if (current := x.promises.by_id.get(promise.id)) is None:
            return None
        if only:
            wanted = {one.first.timestamp() for one in when.schedules}  # it may be moved back, or not at all
            kept = replace(current, skipped=tuple(sorted({*current.skipped, only} - wanted)))
            return reschedule(m, x.promises, kept, [*schedules(current, x.zone), *when.schedules])
        is_exact = not when.said.presence and all(one.grain == "exact" for one in when.schedules)
        asker = x.person or (next(iter(x.names)) if len(x.names) == 1 else None)
        new = replace(current, presence=when.said.presence, skipped=(), may_wake=asker if is_exact else None)
        return _with_days_off(m, x, reschedule(m, x.promises, new, when.schedules), current)

    if (moved := await x.act(move)) is None:
        return x.words("no_such_reminder")
    x.acted, x.session.latest.promises = True, (moved.id,)
    if only:
        time = when.schedules[0].first.timestamp()
        return x.words("moved_once", when=await x.peek(lambda m: moment_words(m, time, x.language)))
    return await _report(x, moved)


def _with_days_off(m: Moment, x: Exchange, moved: Promise, old: Promise) -> Promise:
    """A day that was skipped stays skipped when the hour changes."""
    if not (old.skipped and moved.repeats):
        return moved

    def day_of(time: float) -> date:
        return datetime.fromtimestamp(time, x.zone).date()

    def near(promise: Promise) -> list[float]:
        return list(takewhile(lambda time: time < max(old.skipped) + DAY, occurrences(promise, x.zone)))

    days_off = set(map(day_of, old.skipped)) - set(map(day_of, near(old)))
    return skip(m, x.promises, moved, [time for time in near(moved) if day_of(time) in days_off])


async def _report(x: Exchange, promise: Promise) -> str:
    x.acted = True
    shown = replace(promise, kind="reminder", text=x.words("it")) if x.owner else promise
    key = "changed_reminder" if promise.kind == "reminder" and not x.owner else "changed"
    return x.words(key, promise=await x.peek(lambda m: line(m, x, Waiting(shown, promise.due))))
