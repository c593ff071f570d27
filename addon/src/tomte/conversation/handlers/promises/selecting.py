"""Which promises are meant: by kind, subject, time, person, place in the list, or as "that"."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from tomte.conversation import grammar
from tomte.conversation.asking import Reply, ask, ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import Selection, Who
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.handlers.promises.referring import lately_told, referred_to
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.promises import (
    Promise,
    Schedule,
    Waiting,
    has_come,
    moment_words,
    schedules,
    summary,
    waiting,
    when_words,
)
from tomte.words import coverage, stems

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
        return await ask_which(x, found, then)
    if nearly:
        words = x.words("ask_this_one", promise=await x.peek(lambda m: line(m, x, nearly)))
        return ask_yes_no(x, words, lambda x: go_on(x, [nearly.promise], then))
    if which.kind:
        x.otherwise = " ".join([x.words(f"no_such_{which.kind}"), *out_of_sight(x, which)])
    return None


async def choose_come(x: Exchange, then: Then) -> str | None:
    """The reminder that a bare "done" or "not now" is about. One that insists is, whatever was said since."""

    def find(m: Moment) -> list[Waiting]:
        known = {one.promise.id: one for one in waiting(m, x.promises, None, x.person)}
        that = referred_to(m, x, Selection(that=True), known, also_told=True)
        insisting = [] if x.request.ref else [one.promise for one in known.values() if one.promise.unanswered]
        meant = [promise for promise in that if has_come(m, promise)] or insisting
        return [Waiting(promise, promise.handled) for promise in meant if promise.kind == "reminder"]

    found = await x.peek(find)
    if found[1:]:
        return await ask_which(x, found, then)
    return await go_on(x, [found[0].promise], then) if found else None


def out_of_sight(x: Exchange, which: Selection) -> list[str]:
    """Says that there may be private promises besides, whether there are or not."""
    if x.person is None and x.names and which.kind in ("watch", "message", "wish"):
        return [x.words("only_shared_promises")]
    if x.person is None and x.names:
        return [x.words("only_shared_alarms" if which.kind == "alarm" else "only_shared_reminders")]
    return [x.words("only_known_to_you")] if which.who and set(which.who.ids) - {x.person} else []


def names_days(x: Exchange, said: SpokenTime) -> bool:
    """Whether it picks some days out, as "tomorrow" does and "on Tuesdays" does not."""
    return grammar.span_of(said, x.now.date()) is not None and not said.repeat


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
    """Those that fit or, if none does, a guess to ask about."""
    known = {one.promise.id: one for one in waiting(m, x.promises, None, x.person)}
    before = x.session.before
    if which.that and which.position is not None and not before.listed[1:]:  # "the last one"
        which = replace(which, position=None)
    is_described = bool(stems(which.subject) or which.time or which.who)
    if not is_described and which.position is not None and (before.listed or not which.kind):
        return _in_the_list(x, which, known), None
    if not (is_described or which.several) and which.position is None:
        if which.subject and which.implied:  # of small words only
            return [], None
        meant = referred_to(m, x, which, known, also_told=also_told)
        if meant or not which.kind:
            return [known.get(promise.id) or Waiting(promise, promise.handled) for promise in meant], None
    among = list(known.values())
    if also_told and not which.several:
        come = (x.promises.by_id[id_] for id_ in lately_told(m, x) if id_ not in known)
        among += [Waiting(promise, promise.handled) for promise in come]
    if which.several and (which.that or not (which.kind or is_described)):  # "cancel them"
        among = [one for one in among if one.promise.id in before.promises]
    elif which.that and not which.kind:  # "not tomorrow"
        meant = referred_to(m, x, which, known, also_told=also_told)
        among = [one for one in among if one.promise in meant]
    if which.position and len(among) > 1:  # with no list, "the last" may be the last made or the last due
        return [], next(iter(fitting(x, which, among)), None)
    if (found := fitting(x, which, among)) or which.implied:
        return found, None
    others = fitting(x, replace(which, subject=""), among)
    best = max(others, key=lambda one: coverage(which.subject, one.promise.text), default=None)
    return [], best if best and coverage(which.subject, best.promise.text) >= NEARLY_FITS else None


def _in_the_list(x: Exchange, which: Selection, known: Mapping[str, Waiting]) -> list[Waiting]:
    """Places stay as they were read out, even after one of the list has gone."""
    listed = x.session.latest.listed = x.session.before.listed
    if which.position is None or not -len(listed) <= which.position < len(listed):
        return []
    one = known.get(listed[which.position])
    return [one] if one and which.kind in (None, one.promise.kind) else []


def _fits(x: Exchange, which: Selection, promise: Promise) -> bool:
    """Every word must fit: "to call Mum" is not the reminder to call the plumber."""
    # "The back door alert" and "the reminder about the washer" may each be a watch.
    is_called_so = which.kind == "reminder" and promise.kind == "watch" and bool(stems(which.subject))
    if (which.kind not in (None, promise.kind) and not is_called_so) or (
        which.implied and which.subject and promise.kind in ("command", "wish")
    ):
        return False
    if stems(which.subject) and coverage(which.subject, _known_by(x, promise)) < 1:
        return False
    who = which.who or Who()
    if who.me and x.person:
        return x.person in (*promise.people, promise.owner) or not set(who.ids).isdisjoint(promise.people)
    return not who.unknown and (not who.ids or not set(who.ids).isdisjoint(promise.people))


def _known_by(x: Exchange, promise: Promise) -> str:
    """A watch is also known by its entities, and a message by whom it is for."""
    names = [target.name for target in promise.watch.targets] if promise.watch else []
    names += [x.names.get(person, "") for person in promise.people if promise.kind == "message"]
    return " ".join([promise.text, *names])


def _as_named(x: Exchange, said: SpokenTime, one: Waiting) -> Waiting | None:
    if said.presence or one.promise.presence:
        return one if said.presence == one.promise.presence else None
    if one.time and one.time != one.promise.due:  # it is held, or put off
        at_the_gate = Schedule(datetime.fromtimestamp(one.time, x.zone))
        if grammar.occurrence_named(said, at_the_gate, x.context):
            return one
    return next((replace(one, time=time) for time in named_occurrences(x, said, one.promise)), None)


async def ask_which(x: Exchange, options: list[Waiting], then: Then) -> str:
    def read(text: str, context: Context) -> list[Waiting] | None:
        choice = grammar.read_choice(text, context)
        chosen = fitting(x, choice, options) if choice else []
        return chosen if choice and chosen and (choice.several or len(chosen) < len(options)) else None

    async def go(x: Exchange, chosen: list[Waiting]) -> str | None:
        choice = grammar.read_choice(x.request.text, x.context)
        if len(chosen) > 1 and not (choice and choice.several):
            return await ask_which(x, chosen, then)
        return await go_on(x, [one.promise for one in chosen], then)

    lines = await x.peek(lambda m: [line(m, x, one) for one in options[:MAX_OPTIONS]])
    each = [(words, [one]) for words, one in zip(lines, options, strict=False)]
    key = "ask_which_of_many" if len(options) > MAX_OPTIONS else "ask_which"
    return ask(x, x.words(key, options="; ".join(lines), number=len(options)), read, go, each)
