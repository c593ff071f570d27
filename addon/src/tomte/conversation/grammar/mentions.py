"""Times in words that are no request of the grammar: a plan, the end of a hush, a look back."""

from datetime import datetime, timedelta
from typing import Literal

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.reading import prepared
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.subject import lean_of, split_time
from tomte.conversation.grammar.times.durations import later, measure
from tomte.conversation.grammar.times.hours import DAY_MINUTES
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.rules import at_minute
from tomte.conversation.grammar.times.spoken import Length, SpokenTime


def find_time(text: str, context: Context) -> tuple[When, str]:
    """The time of "an interview tomorrow at ten", and the other words."""
    words = prepared(text, context)
    said, rest = split_time(words, context.now.date())
    return resolve(said, context, lean_of(words)), rest.spelled()


def read_statement(text: str, context: Context) -> Literal["past", "present"] | None:
    """Whether the text tells something, and of when. None for one that may ask for something."""
    words = prepared(text, context)
    if words.match("statement.wish") or not words.match("statement"):
        return None
    return "past" if words.find("statement.past") else "present"


def read_end(text: str, context: Context) -> datetime | None:
    """The end of something that begins now. "On Sunday" and "after nine" name a beginning, so give none.

    Until Friday takes in Friday, and until tomorrow means the morning.
    """
    words, now = prepared(text, context), context.now
    if rest_of := words.whole("rest_of"):
        end = SpokenTime(parts=("morning",))
        if "night" not in rest_of:
            return at_minute(now.date(), DAY_MINUTES, now)
    else:
        is_whole = whole_time(words, now.date())
        said = (
            find_phrases(words, now.date(), expected=True)[0].preferring_length if is_whole else SpokenTime()
        )
        if said.length and not said.without("length"):
            return later(now, said.length)
        if not said.until or said.without("until"):
            return None
        end = said.until
    when = resolve(end, context)
    if not when.schedules or end.vague or end.repeat:
        return None
    first = when.schedules[0].first
    is_whole_day = when.schedules[0].grain == "day" and first.date() != now.date() + timedelta(days=1)
    return first.replace(hour=23, minute=59) if is_whole_day else first


def find_look_back(text: str, context: Context) -> Length | None:
    """How far "the last 20 minutes" reaches back."""
    match = prepared(text, context).find("time.look_back")
    return measure(match) if match else None
