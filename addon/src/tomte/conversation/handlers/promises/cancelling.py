"""Cancelling reminders, alarms and timed commands, or skipping some of their days."""

from datetime import datetime
from functools import partial
from itertools import islice

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Cancel, Selection, Skip
from tomte.conversation.handlers.promises.answering import stop_ringing
from tomte.conversation.handlers.promises.selecting import (
    choose,
    fitting,
    go_on,
    line,
    named_occurrences,
    names_days,
)
from tomte.mind.moment import Moment
from tomte.promises import Promise, Waiting, cancel, finish, moment_words, occurrences, skip, waiting_drafts

MAX_NAMED = 3
CLOCKS_COMPARED = 12  # coming occurrences, to see whether a promise has several times of day


async def cancel_promises(x: Exchange, request: Cancel) -> str | None:
    """An alarm that is ringing is only stopped, so that tomorrow's stays."""
    which = request.which
    if request.ask == "which":
        return None if which.implied else x.words("no_exceptions")
    is_bare = not (which.time or which.subject or which.several) and which.position is None
    if is_bare and which.kind != "reminder" and (stopped := await stop_ringing(x)):
        return stopped
    return await choose(x, which, partial(_confirm, which=which))


async def skip_occurrences(x: Exchange, request: Skip) -> str | None:
    async def go(x: Exchange, promises: list[Promise]) -> str | None:
        which = request.which
        is_vague = not which.subject and (which.implied or (which.that and not (which.kind or which.time)))
        if is_vague and not all(promise.has_others for promise in promises):
            return None  # "not tomorrow" may be the start of a correction, and "skip this one" about a song
        return await _carry_out(x, promises, request.which, only_skip=True)

    return await choose(x, request.which, go)


async def cancel_these(x: Exchange, promises: list[Promise]) -> str:
    return await _carry_out(x, promises, Selection())


async def skip_this(x: Exchange, promise: Promise, time: float) -> str:
    """For an occurrence that was pointed at."""
    x.acted = True
    return await x.act(lambda m: _skip(m, x, promise, [time]))


async def _confirm(x: Exchange, promises: list[Promise], which: Selection) -> str | None:
    """Asks if more might go than was named, or if "cancel the dentist" might mean the appointment itself."""
    carry_out = partial(_carry_out, which=which)
    is_unsure = (which.implied and which.subject) or _takes_other_clocks(x, which, promises[0])
    if len(promises) == 1 and not is_unsure:
        return await carry_out(x, promises)
    named = promises[:MAX_NAMED]
    if names_days(x, which.time):
        shown = await x.peek(lambda _: fitting(x, which, [Waiting(one, one.due) for one in named]))
    else:
        shown = [Waiting(one, one.due) for one in named]
    lines = await x.peek(lambda m: [line(m, x, one, that_time=names_days(x, which.time)) for one in shown])
    key = "ask_cancel_many" if promises[MAX_NAMED:] else "ask_cancel" if promises[1:] else "ask_cancel_one"
    words = x.words(key, names="; ".join(lines), number=len(promises))
    return ask_yes_no(x, words, lambda x: go_on(x, promises, carry_out))


def _takes_other_clocks(x: Exchange, which: Selection, promise: Promise) -> bool:
    if not (which.time.clocks or which.time.parts) or names_days(x, which.time) or not promise.repeats:
        return False
    coming = islice(occurrences(promise, x.zone), CLOCKS_COMPARED)
    return len({datetime.fromtimestamp(time, x.zone).time() for time in coming}) > 1


async def _carry_out(
    x: Exchange, promises: list[Promise], which: Selection, *, only_skip: bool = False
) -> str:
    """A time that is named is all that goes of a promise which has other times."""
    in_part = only_skip or names_days(x, which.time)

    def take_out(m: Moment, promise: Promise) -> str:
        if promise.has_others and (in_part or (which.time and not promise.repeats)):
            coming = [promise.due] if promise.due else []
            return _skip(m, x, promise, named_occurrences(x, which.time, promise) if which.time else coming)
        return _cancel(m, x, promise)

    is_partly_refused = in_part and any(one.has_others and not _is_theirs(x, one) for one in promises)
    said = await x.act(lambda m: [take_out(m, promise) for promise in promises])
    x.acted = True
    if len(said) > MAX_NAMED and not is_partly_refused:
        return x.words("cancelled_days" if in_part else "cancelled_all", number=len(said))
    return " ".join(said)


def _cancel(m: Moment, x: Exchange, promise: Promise) -> str:
    if promise.kind == "message" and promise.is_finished and not waiting_drafts(m, promise):
        return x.words("message_has_gone")
    words = line(m, x, Waiting(promise, promise.due))
    cancel(m, x.promises, promise, x.author)
    return x.words("cancelled_privately") if x.owner else x.words("cancelled", promise=words)


def _skip(m: Moment, x: Exchange, promise: Promise, times: list[float]) -> str:
    if not _is_theirs(x, promise):  # it would be skipped for everyone, and its owner would not know
        return x.words("not_yours_to_change", name=x.whom([promise.owner or ""]))
    if not times:
        finish(m, x.promises, promise)  # the one that is meant has come, and is held or put off
        return x.words("stopped")
    if next((time for time in occurrences(promise, x.zone) if time not in times), None) is None:
        return _cancel(m, x, promise)
    rest = skip(m, x.promises, promise, times)
    key = "skipped_several" if times[1:] else "skipped"
    words = x.words(key, when=moment_words(m, times[0], x.language), number=len(times))
    after = next((time for time in occurrences(rest, x.zone) if time > times[-1]), None)
    return f"{words} {x.words('after_that', next=moment_words(m, after, x.language))}" if after else words


def _is_theirs(x: Exchange, promise: Promise) -> bool:
    return promise.owner in (None, x.author)
