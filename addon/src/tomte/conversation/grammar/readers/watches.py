"""Watches: "tell me when" and a clause, whose thing, condition and time may come in any order."""

from dataclasses import replace
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.people import read_people
from tomte.conversation.grammar.requests import Cancel, Kind, ListPromises, Request, Selection, Who
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.periods import read_hours, read_period
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import Length
from tomte.conversation.grammar.watch_requests import CreateWatch, Limit
from tomte.promises import Condition

_OPPOSITES: dict[Condition, Condition] = {
    "open": "closed", "closed": "open", "on": "off", "off": "on", "locked": "unlocked", "unlocked": "locked",
    "home": "away", "away": "home", "running": "finished", "finished": "running",
    "above": "below", "below": "above",
}  # fmt: skip
_MEASURES = dict.fromkeys(("degrees", "°C", "°F"), "temperature") | dict.fromkeys(("W", "kW"), "power")
_HAIR = 1e-6
_A_DAY = Length(days=1)


def read_watch(sentence: Sentence, context: Context) -> Request | None:
    """The clause may come last or first: "when it opens, tell me"."""
    sentence = _without_the_doer(sentence, context)
    verb = sentence.find("watch.verb")
    if verb is None:
        return None
    who, rest = read_people(verb.after, context, ("to", "whom"))
    if who is None and "alone" not in verb:
        return None
    rest, before = rest.trimmed("watch.know"), verb.before.trimmed(None, "connector")
    if before.match("watch.opener") and not rest:
        rest, before = before, before[:0]
    if (opener := rest.match("watch.opener")) is None:
        return None
    clause = opener.after
    if (eye := before.whole("watch.eye")) and (it := clause.match("watch.it")):
        clause, before = eye.words("thing") + it.after, before[:0]
        rest = rest[: opener.end] + clause
    if (request := _clause(clause, before, context)) is None:
        return None
    is_a_question = "asks" in verb and "if" in opener and not (request.deadline or request.lasting)
    spelled = (rest + before).spelled()
    return replace(
        request,
        clause=spelled[0].lower() + spelled[1:],
        who=who or Who(me=True),
        every_time=request.every_time or "every_time" in opener or "every_time" in verb,
        wakes="wakes" in verb,
        may_be_a_question=request.may_be_a_question and is_a_question,
        is_plainly_one=request.is_plainly_one or "asks" not in verb,
    )


def read_managing(sentence: Sentence, _context: Context) -> Request | None:
    """Listing and cancelling watches, messages and wishes: "stop watching the door"."""
    if not (frame := sentence.match("standing.list") or sentence.match("standing.cancel")):
        return None
    subject = frame.words("about") or frame.after
    several = "several" in frame or bool(subject.whole("standing.all"))
    subject = subject[:0] if subject.whole("standing.all") else subject.dropping("standing.noise")
    which = Selection(cast("Kind", frame.get("kind")), subject.spelled(), several=several)
    return ListPromises(which) if "list" in frame else Cancel(which)


def _without_the_doer(sentence: Sentence, context: Context) -> Sentence:
    """No sensor sees who it was, so "if I leave the gate open" is "if the gate is left open"."""
    if (left := sentence.find("watch.left")) is None:
        return sentence
    parts = (sentence[: left.start + 1].spelled(), left.words("thing").spelled(), left.get("verb"))
    return Sentence.of(" ".join(filter(None, (*parts, left.after.spelled()))), context.language)


def _clause(words: Sentence, lead: Sentence, context: Context) -> CreateWatch | None:
    """`lead` is what came before the verb, which can only be a time."""
    if words.find("watch.other"):
        return None
    lasting = words.find("watch.lasting")
    words = words.without(lasting.places) if lasting else words
    limit = words.find("watch.limit")
    states = [limit] if limit else list(words.find_all("watch.state"))
    if not states:
        return None
    state = states[-1]
    request = CreateWatch(
        "",
        cast("Condition", state.get("condition")),
        limit=limit_in(state) if limit else None,
        measure=state.get("measure") or (limit_in(state).measure if limit else None),
        lasting=_seconds(lasting.words("length"), context) if lasting else 0.0,
        every_time=bool(words.find("watch.always")),
        may_be_a_question="stative" in state or bool(limit and not words.find("watch.becomes")),
    )
    rest = words.without(state.places).dropping("watch.always")
    is_negated = "negated" in state or bool(rest.find("watch.negation"))
    rest, time = _split_time(rest.dropping("watch.negation"), context)
    timed = _with_time(request, time + lead, context, is_negated=is_negated)
    return timed and _with_thing(timed, rest, context)


def _split_time(words: Sentence, context: Context) -> tuple[Sentence, Sentence]:
    """A bare word such as "night" may be part of a name, unless it ends the clause."""
    phrases = find_phrases(words, context.now.date())
    places = [
        phrase.places
        for phrase in phrases
        if not phrase.attribute and (not phrase.bare or (phrase.end == len(words) and phrase.start))
    ]
    places += [mark.places for mark in words.find_all("watch.time")]
    taken = {place for run in places for place in run}
    others = [range(place, place + 1) for place in range(len(words)) if place not in taken]
    return words.without(*places), words.without(*others)


def _with_time(
    request: CreateWatch, time: Sentence, context: Context, *, is_negated: bool
) -> CreateWatch | None:
    today, is_still = context.now.date(), request.may_be_a_question
    is_deadline = is_negated or (is_still and not time.find("hours.mark")) or time.find("watch.by")
    said = whole_time(time.dropping("watch.by"), today) if is_deadline and not request.lasting else None
    if is_negated and said and said.until and said.until.clocks:  # a language may say "until" for "by"
        said = said.without("until").plus(said.until)
    if said and (said.clocks or said.delay or (is_negated and not said.until)):
        said = said.without("bound")
        when = resolve(replace(said, delay=said.delay or (None if said.clocks else said.length)), context)
        if not is_negated:
            return replace(request, deadline="if", when=when)
        return replace(
            request,
            deadline="unless" if is_still or request.condition == "home" else "unless_seen",
            when=when,
        )
    if is_negated:
        if not is_still or request.condition not in _OPPOSITES:
            return None
        request = replace(request, condition=_OPPOSITES[request.condition])
    request = replace(request, may_be_a_question=is_still and not time)
    if not time.whole("rest_of") and (hours := read_hours(time, today)):
        if not hours[1]:
            return replace(request, hours=hours[0], every_time=True)
        if hours[1].days == (today,) and not hours[1].without("days"):  # "after ten tonight"
            end = later(context.now, _A_DAY)
            return replace(request, hours=hours[0], period=replace(request.period, end=end))
        return None
    period = read_period(time, context)
    return replace(request, period=period) if period else None


def _with_thing(request: CreateWatch, words: Sentence, context: Context) -> CreateWatch | None:
    any_of = bool(words.find("watch.any"))
    words = words.dropping("watch.noise")
    if request.condition in ("home", "away"):
        if words.whole("watch.anyone"):
            return replace(request, people=Who(everyone=True), any_of=True)
        who, rest = read_people(words, context, ("own", "of"))
        if who and who.ids and not (rest or who.me or who.ids[1:]):
            return replace(request, people=who)
        if words.whole("watch.relative"):
            return replace(request, people=Who(unknown=words.spelled()), is_plainly_one=True)
        is_a_stranger = words and not who and not words.find("watch.nobody")
        return replace(request, people=Who(unknown=words.spelled())) if is_a_stranger else None
    words = words.dropping("watch.anyone")
    if words.find("watch.nobody") or not (words or request.measure):
        return None
    return replace(request, thing=words.spelled(), any_of=any_of or request.condition == "detected")


def limit_in(match: Match) -> Limit:
    if "freezing" in match:
        return Limit(0, "°C", "temperature")
    start = match.words("whole").tokens[0].start
    is_negative = "minus" in match or match.sentence.text[start - 1 : start] in ("-", "−", "–")
    value = float(f"{match.get('whole')}.{match.get('fraction') or 0}")
    unit = match.get("quantity") or ""
    value = -value if is_negative else value
    if "reached" in match:  # a battery never gets above 100
        value += _HAIR if match.get("condition") == "below" else -_HAIR
    return Limit(value, unit, _MEASURES.get(unit))


def _seconds(words: Sentence, context: Context) -> float:
    said = find_phrases(words, context.now.date(), expected=True)[0].preferring_length
    length = said.length or said.delay
    return later(context.now, length).timestamp() - context.now.timestamp() if length else 0.0
