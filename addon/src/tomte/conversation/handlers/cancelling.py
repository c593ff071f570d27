"""Cancelling reminders, alarms and timed commands, or skipping some of their days."""

from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Cancel, Selection, Skip
from tomte.conversation.handlers.answering import stop_ringing
from tomte.conversation.handlers.selecting import choose, go_on, line, named_occurrences
from tomte.mind.moment import Moment
from tomte.promises import Promise, Waiting, cancel, moment_words, skip, summary

MAX_NAMED = 3


async def cancel_promises(x: Exchange, request: Cancel) -> str | None:
    """An alarm that is ringing is only stopped, so that tomorrow's stays."""
    which = request.which
    is_bare = which.kind != "reminder" and not (which.time or which.subject or which.several)
    if is_bare and (stopped := await stop_ringing(x)):
        return stopped
    return await choose(x, which, partial(_confirm, which=which))


async def skip_occurrences(x: Exchange, request: Skip) -> str | None:
    return await choose(x, request.which, partial(_carry_out, which=request.which, only_skip=True))


async def cancel_these(x: Exchange, promises: list[Promise]) -> str:
    return await _carry_out(x, promises, Selection())


async def _confirm(x: Exchange, promises: list[Promise], which: Selection) -> str | None:
    carry_out = partial(_carry_out, which=which)
    if len(promises) == 1 and not which.time.vague:
        return await carry_out(x, promises)
    names = "; ".join(summary(promise, x.language) for promise in promises[:MAX_NAMED])
    key = "ask_cancel_many" if len(promises) > MAX_NAMED else "ask_cancel"
    words = x.words(key, names=names, number=len(promises))
    return ask_yes_no(x, words, lambda x: go_on(x, promises, carry_out))


async def _carry_out(
    x: Exchange, promises: list[Promise], which: Selection, *, only_skip: bool = False
) -> str:
    """A day that is named is all that goes of a promise which has other days."""
    names_days = grammar.span_of(which.time, x.now.date()) is not None and not which.time.repeat

    def one(m: Moment, promise: Promise) -> str:
        has_others = bool(promise.repeats) or sum(time > m.now for time in promise.times) > 1
        if has_others and (only_skip or names_days) and promise.due:
            times = named_occurrences(x, which.time, promise) if which.time else [promise.due]
            if (rest := skip(m, x.promises, promise, times)).due and times:
                first, following = (moment_words(m, time, x.language) for time in (times[0], rest.due))
                key = "skipped_several" if times[1:] else "skipped"
                return x.words(key, when=first, number=len(times), next=following)
        words = line(m, x, Waiting(promise, promise.due))
        cancel(m, x.promises, x.promises.by_id[promise.id], x.author)
        return x.words("cancelled_privately") if x.owner else x.words("cancelled", promise=words)

    said = await x.act(lambda m: [one(m, promise) for promise in promises])
    x.acted = True
    if len(said) > MAX_NAMED:
        return x.words("cancelled_days" if names_days or only_skip else "cancelled_all", number=len(said))
    return " ".join(said)
