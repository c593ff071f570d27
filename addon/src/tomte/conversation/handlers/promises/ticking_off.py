"""Marking a reminder as done: when asked to, or on hearing that its task is done."""

from dataclasses import replace

from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import MarkDone
from tomte.conversation.handlers.promises.referring import lately_told
from tomte.conversation.handlers.promises.selecting import (
    ask_which,
    choose,
    choose_come,
    go_on,
    line,
)
from tomte.home.times import HOUR
from tomte.mind.moment import Moment
from tomte.promises import Promise, Waiting, cancel, finish, has_come, moment_words, skip, waiting
from tomte.words import coverage, stems

DONE_EARLY_BY = 24 * HOUR  # at most, for a deed to be taken for a reminder's
NEARLY_THE_DEED = 0.5  # of its words


async def mark_done(x: Exchange, request: MarkDone) -> str | None:
    which = request.which
    if not which.implied:
        return await choose(x, which, tick_off_these, also_told=True)
    return await (_hear_of_deed(x, which.subject) if which.subject else choose_come(x, tick_off_these))


async def _hear_of_deed(x: Exchange, deed: str) -> str | None:
    """Only a reminder that has come, and has all the words, is ticked off unasked. The words are kept too."""

    def find(m: Moment) -> tuple[list[Waiting], list[Waiting]]:
        known = waiting(m, x.promises, None, x.person)
        heard = [x.promises.by_id[id_] for id_ in lately_told(m, x)]
        come = {p.id: p for p in (*heard, *(one.promise for one in known)) if has_come(m, p)}
        soon = [
            one for one in known if one.promise.id not in come and (one.time or 0) < m.now + DONE_EARLY_BY
        ]
        return [Waiting(promise, promise.handled) for promise in come.values()], soon

    come, soon = await x.peek(find)
    exact = [one for one in come if _share(x, deed, one.promise) == 1]
    # Another verb may tell of the same deed: "I've had my pills".
    likely = exact or [one for one in come if _share(x, deed, one.promise) >= NEARLY_THE_DEED]
    if not (likely := likely or [one for one in soon if _share(x, deed, one.promise) == 1]):
        return None
    await x.store(x.request.text)
    if likely[1:]:
        return await ask_which(x, likely, tick_off_these)
    if exact:
        return await go_on(x, [exact[0].promise], tick_off_these)
    words = x.words("ask_tick_off", promise=await x.peek(lambda m: line(m, x, likely[0], that_time=True)))
    return ask_yes_no(x, words, lambda x: go_on(x, [likely[0].promise], tick_off_these))


def _share(x: Exchange, deed: str, promise: Promise) -> float:
    """How much of the deed is in the task. Their verb alone is nothing: "called Mum", "call the plumber"."""
    task = stems(promise.text)
    things = set((task[:-1] if grammar.ends_in_its_verb(promise.text, x.context) else task[1:]) or task)
    is_about_it = promise.kind == "reminder" and not things.isdisjoint(stems(deed))
    return coverage(deed, promise.text) if is_about_it else 0.0


async def tick_off_these(x: Exchange, promises: list[Promise]) -> str | None:
    def tick_off(m: Moment, promise: Promise) -> str:
        if has_come(m, promise):
            finish(m, x.promises, promise)
        elif promise.due and promise.has_others:
            promise = skip(m, x.promises, promise, [promise.due])
        else:
            cancel(m, x.promises, promise, x.author)
            promise = replace(promise, due=None)
        said = [x.words("ticked_off_privately") if x.owner else x.words("ticked_off", text=promise.text)]
        if promise.due:
            said.append(x.words("next_is", next=moment_words(m, promise.due, x.language)))
        return " ".join(said)

    reminders = [promise for promise in promises if promise.kind == "reminder"]
    x.acted |= bool(reminders)
    return " ".join(await x.act(lambda m: [tick_off(m, promise) for promise in reminders])) or None
