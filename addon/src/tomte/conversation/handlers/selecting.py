"""Which promises are meant: by kind, subject, time, person, place in the list, or as "that"."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from tomte.conversation import grammar
from tomte.conversation.asking import Reply, ask, ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import Selection
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.home.times import HOUR, MINUTE
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.promises import (
    Promise,
    Schedule,
    Waiting,
    moment_words,
    schedules,
    summary,
    told,
    waiting,
    when_words,
)
from tomte.words import coverage, stems

JUST_MADE = 10 * MINUTE  # "that" means it even in a new conversation
JUST_TOLD = 12 * HOUR
NEARLY_FITS = 0.5  # of the subject's words
MAX_OPTIONS = 4
MAX_NAMED_OCCURRENCES = 500

Then = Callable[[Exchange, list[Promise]], Reply]


async def choose(x: Exchange, which: Selection, then: Then, *, also_told: bool = False) -> str | None:
    """Go on with those that are meant, after asking if need be. `also_told` adds those that have come."""
    found, nearly = await x.peek(lambda m: _find(m, x, which, also_told=also_told))
    if len(found) == 1 or (found and which.several):
        return await go_on(x, [one.promise for one in found], then)
    if found:
        return await _ask_which(x, found, then)
    if nearly:
        words = x.words("ask_this_one", promise=await x.peek(lambda m: line(m, x, nearly)))
        return ask_yes_no(x, words, lambda x: go_on(x, [nearly.promise], then))
    if which.kind:
        x.otherwise = x.words(f"no_such_{which.kind}")
    return None


async def go_on(x: Exchange, promises: Sequence[Promise], then: Then) -> str | None:
    """With the promises as they now stand: one may have come, or gone, while Tomte asked."""
    current = await x.peek(lambda _: [now for one in promises if (now := x.promises.by_id.get(one.id))])
    x.session.latest.promises = tuple(promise.id for promise in current)
    return await then(x, current) if current else x.words("no_such_reminder")


def fitting(x: Exchange, which: Selection, among: Sequence[Waiting]) -> list[Waiting]:
    """With a time in the selection, each has the occurrence that fits it."""
    found = [one for one in among if _fits(x, which, one.promise)]
    if which.time:
        found = [named for one in found if (named := _as_named(x, which.time, one))]
        found.sort(key=lambda one: one.time or math.inf)
    if which.position is None:
        return found
    return [found[which.position]] if -len(found) <= which.position < len(found) else []


def named_occurrences(x: Exchange, said: SpokenTime, promise: Promise) -> list[float]:
    """All on the days that are named or, if none is, the first that fits."""
    whole_days = grammar.span_of(said, x.now.date()) is not None
    found = []
    for schedule in schedules(promise, x.zone):
        rest: Schedule | None = schedule
        for _ in range(MAX_NAMED_OCCURRENCES):
            if not rest or not (due := grammar.occurrence_named(said, rest, x.context)):
                break
            if due.timestamp() not in promise.skipped:
                found.append(due.timestamp())
                if not whole_days:
                    break
            rest = rest.remaining(due)
    return sorted(found) if whole_days else sorted(found)[:1]


def line(m: Moment, x: Exchange, one: Waiting, *, that_time: bool = False) -> str:
    """One promise, as it is read out. With `that_time`, only this occurrence of it."""
    promise = one.promise
    when = when_words(m, promise, x.language)
    is_put_off = one.time is not None and not promise.presence and one.time != promise.due
    if one.time and (that_time or is_put_off or not when):
        when = moment_words(m, one.time, x.language)
    words = say(x.language, "promises.line", what=summary(promise, x.language), when=when)
    is_for_all = not promise.private_to and len(promise.people) > 1
    if promise.people in ((), (x.author,)) or is_for_all:
        return words
    return say(x.language, "promises.line_for", line=words, names=x.whom(promise.people))


def _find(
    m: Moment, x: Exchange, which: Selection, *, also_told: bool
) -> tuple[list[Waiting], Waiting | None]:
    """Those that fit or, if none does, the one that nearly does."""
    known = {one.promise.id: one for one in waiting(m, x.promises, None, x.person)}
    heard = {id_: time for id_, time in told(m, x.promises, x.person).items() if m.now - time <= JUST_TOLD}
    is_bare = (
        not (stems(which.subject) or which.time or which.who or which.several) and which.position is None
    )
    meant = _that(m, x, which, known, heard) if is_bare else []
    if meant and (which.that or also_told or not which.kind or meant[0].id in x.session.before.promises):
        return [known.get(promise.id) or Waiting(promise, promise.handled) for promise in meant], None
    if is_bare and not which.kind:
        return [], None
    come = [Waiting(promise := x.promises.by_id[id_], promise.handled) for id_ in heard if id_ not in known]
    among = [*known.values(), *(come if also_told and not which.several else ())]
    if which.that and which.several and x.session.before.promises:  # "cancel them"
        among = [one for one in among if one.promise.id in x.session.before.promises]
    elif which.position is not None and x.session.before.listed:  # "the second one"
        among = [known[id_] for id_ in x.session.before.listed if id_ in known]
    if found := fitting(x, which, among):
        return found, None
    others = fitting(x, replace(which, subject=""), among)
    best = max(others, key=lambda one: coverage(which.subject, one.promise.text), default=None)
    return [], best if best and coverage(which.subject, best.promise.text) >= NEARLY_FITS else None


def _that(
    m: Moment, x: Exchange, which: Selection, known: dict[str, Waiting], heard: dict[str, float]
) -> list[Promise]:
    """What was replied to, or spoken of in the last turn, or else most lately made or told."""
    table, before = x.promises, x.session.before
    replied_to = list(told(m, table, x.person, x.request.ref)) if x.request.ref else []
    last_heard = max(heard.values(), default=0.0)
    spoken_of = before.promises if before.time >= last_heard else ()
    times = {id_: one.promise.created for id_, one in known.items()} | heard
    # Without its noun, "that" means no promise once the talk has moved on.
    recent = [
        id_
        for id_, time in times.items()
        if which.kind or (time >= before.time and (id_ in heard or m.now - time <= JUST_MADE))
    ]
    latest = sorted(recent, key=lambda id_: (times[id_], id_), reverse=True)
    for ids, most in ((replied_to, None), (spoken_of, None), (latest, 1)):
        promises = [one for id_ in ids if (one := table.by_id.get(id_)) and which.kind in (None, one.kind)]
        if promises:
            if not promises[0].is_visible_to(x.person):  # whoever gave their name a moment ago goes on
                x.owner, x.off_record = before.owner, True
                x.session.latest.owner = before.owner
            return promises[:most]
    return []


def _fits(x: Exchange, which: Selection, promise: Promise) -> bool:
    """Every word must fit: "to call Mum" is not the reminder to call the plumber."""
    who = which.who
    if who and who.unknown:
        return False
    people = {*who.ids, *([x.person] if who.me and x.person else [])} if who else set()
    return (
        which.kind in (None, promise.kind)
        and (not stems(which.subject) or coverage(which.subject, promise.text) == 1)
        and (
            not people
            or not people.isdisjoint({*promise.people, *([promise.owner] if who and who.me else [])})
        )
    )


def _as_named(x: Exchange, said: SpokenTime, one: Waiting) -> Waiting | None:
    if said.presence or one.promise.presence:
        return one if said.presence == one.promise.presence else None
    if one.time and one.time != one.promise.due:  # it is held, or put off
        at_the_gate = Schedule(datetime.fromtimestamp(one.time, x.zone))
        if grammar.occurrence_named(said, at_the_gate, x.context):
            return one
    return next((replace(one, time=time) for time in named_occurrences(x, said, one.promise)), None)


async def _ask_which(x: Exchange, options: list[Waiting], then: Then) -> str:
    def read(text: str, context: Context) -> list[Waiting] | None:
        choice = grammar.read_choice(text, context)
        chosen = fitting(x, choice, options) if choice else []
        return chosen if choice and chosen and (choice.several or len(chosen) < len(options)) else None

    async def go(x: Exchange, chosen: list[Waiting]) -> str | None:
        choice = grammar.read_choice(x.request.text, x.context)
        if len(chosen) > 1 and not (choice and choice.several):
            return await _ask_which(x, chosen, then)
        return await go_on(x, [one.promise for one in chosen], then)

    lines = await x.peek(lambda m: [line(m, x, one) for one in options[:MAX_OPTIONS]])
    key = "ask_which_of_many" if len(options) > MAX_OPTIONS else "ask_which"
    return ask(x, x.words(key, options="; ".join(lines), number=len(options)), read, go)
