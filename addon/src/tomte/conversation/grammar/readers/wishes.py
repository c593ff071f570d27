"""Quiet wishes, and their ends: "the baby is asleep", "never before 7 on weekdays", "we're back"."""

import re
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.people import read_people
from tomte.conversation.grammar.requests import Request, Who
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.periods import Period, read_hours, read_period
from tomte.conversation.grammar.times.rules import at_minute
from tomte.conversation.grammar.watch_requests import EndWish, MakeWish
from tomte.mind.wish import WishKind

_CONTRACTION = re.compile(r"['’]\w*$")


def read_wish(sentence: Sentence, context: Context) -> Request | None:
    if (
        sentence.text.rstrip().endswith("?")
        and not sentence.match("wish.hours")
        and not sentence.match("wish.ignore")
    ):
        return None
    words = sentence.trimmed("wish.aside", "wish.aside")
    for reader in (_end, _hours, _ignoring, _state):
        if request := reader(words, context):
            return request
    return None


def _end(words: Sentence, context: Context) -> Request | None:
    if (frame := words.whole("wish.end")) is None:
        return None
    kind = cast("WishKind", frame.get("kind"))
    if kind == "ignore":
        return EndWish(kind, thing=frame.words("thing").spelled())
    whose = _whose(frame, context)
    return EndWish(kind, *whose) if whose else None


def _hours(words: Sentence, context: Context) -> Request | None:
    frame = words.find("wish.hours")
    if frame is None or (found := read_hours(frame.before + frame.after, context.now.date())) is None:
        return None
    (hours, days), who = found, Who(me="everyone" not in frame, everyone="everyone" in frame)
    if len(days.days) == 1 and not days.without("days", "tomorrow"):  # "not before nine tomorrow"
        start = at_minute(days.days[0], hours.start, context.now)
        end = at_minute(days.days[0], hours.start + (hours.end - hours.start) % (24 * 60), context.now)
        return MakeWish("hours", who, period=Period(start, end), hours=hours) if end > context.now else None
    if days.span and not days.without("span") and days.span.first.weekday() >= 5:  # "at the weekend"
        return MakeWish("hours", who, hours=hours, weekdays=(5, 6))
    if days.without("weekdays", "repeat") or (days.repeat and days.repeat.interval > 1):
        return None
    if not days and not hours.start and words.find("hours.until") and not words.find("hours.for_good"):
        return None  # "leave me alone until 3" is a hush for now
    if "bare" in frame and not days:
        return None  # "not before 7" may be about anything
    return MakeWish("hours", who, hours=hours, weekdays=days.weekdays)


def _ignoring(words: Sentence, context: Context) -> Request | None:
    """The thing ends where all the rest is a time."""
    if (frame := words.match("wish.ignore")) is None:
        return None
    rest = frame.after
    for end in range(1, min(len(rest), 8) + 1):
        if (end == len(rest) or rest.match("wish.time_start", end)) and (
            period := read_period(rest[end:], context)
        ):
            thing = rest[:end].dropping("wish.thing_noise")
            is_a_thing = (
                thing and not thing.find("wish.no_thing") and (period.end or "needs_time" not in frame)
            )
            return MakeWish("ignore", thing=thing.spelled(), period=period) if is_a_thing else None
    return None


def _state(words: Sentence, context: Context) -> Request | None:
    frame = words.find("wish.state")
    if frame is None or (whose := _whose(frame, context)) is None:
        return None
    kind = cast("WishKind", frame.get("kind"))
    lead = frame.words("lead")
    if (period := read_period(lead + frame.after.trimmed("wish.aside"), context)) is None or (
        whose[1] and kind != "asleep"
    ):
        return None
    return None if "needs_time" in frame and not period.end else MakeWish(kind, *whose, period=period)


def _whose(frame: Match, context: Context) -> tuple[Who | None, str] | None:
    """The people who are meant, or else the words for a child."""
    words = frame.words("whose")
    if "me" in frame or "everyone" in frame:
        return Who(me="me" in frame, everyone="everyone" in frame), ""
    who, rest = read_people(words, context, ("own", "of"))
    if who and len(who.ids) == 1 and not rest:
        return who, ""
    if not words.whole("wish.child"):
        return None
    child = _CONTRACTION.sub("", words.spelled())
    return None, (child[0].lower() + child[1:] if words.match("determiner") else child)
