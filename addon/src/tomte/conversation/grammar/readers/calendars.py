"""Requests about calendars: what is on, when and where something is, and a new event."""

from dataclasses import replace
from typing import Any, cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AddEvent, AlterEvent, AskCalendar
from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.subject import lean_of, split_time
from tomte.conversation.grammar.times.phrases import find_phrases
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import DAY_FIELDS, SpokenTime
from tomte.conversation.grammar.times.windows import take_time

MAX_TOPIC_WORDS = 6


def read_new_event(frame: Match, context: Context) -> Request | None:
    words = frame.after
    mention = words.find("calendar.into")
    if mention and not words[mention.end :].match("calendar.not_a_place"):
        words = words.without(mention.places)
    elif "by_itself" not in frame:
        return None
    if words.find("calendar.other") or words.find("item.other"):
        return None
    if not words.trimmed("event.opener").trimmed("item.pronoun"):
        words = frame.before.trimmed("event.opener", "connector")  # "the fair is on Friday, put it in…"
    name = mention.words("calendar").spelled() if mention else ""
    return event_in(words, context, name)


def event_in(words: Sentence, context: Context, calendar: str = "") -> AddEvent:
    """The event that these words give, with its time."""
    today, words = context.now.date(), words.dropping("event.all_day")
    phrases = find_phrases(words, today)
    repeats = bool(words.find("event.repeat"))
    # To a reminder, "for two hours" and "until five" are part of its task. Here they are the event's end.
    ends = [p for p in phrases if not p.said.without("length", "until") and p is not phrases[0]]
    said, summary = split_time(words.without(*(phrase.places for phrase in ends)), today)
    for phrase in ends:
        said = said.plus(phrase.said)
    start, end = _start_and_end(said, context)
    when = resolve(start, context, lean_of(words))
    title = summary.trimmed("event.opener", "event.closer").spelled()
    return AddEvent(title, when, end, calendar, repeats or bool(start.repeat))


def read_alter_event(frame: Match, _context: Context) -> Request | None:
    return None if frame.sentence.find("calendar.other") else AlterEvent()


def read_plain_question(sentence: Sentence, context: Context) -> Request | None:
    request = read_question(sentence, context) if sentence.find("calendar.sign") else None
    return request if request and request.sureness == "plain" else None


def read_question(sentence: Sentence, context: Context) -> AskCalendar | None:
    opening, signs = sentence.match("calendar.question"), list(sentence.find_all("calendar.sign"))
    if not (opening or signs) or sentence.find("calendar.other") or sentence.find("calendar.no_question"):
        return None
    time, rest = take_time(sentence, context.now.date())
    nouns = list(rest.find_all("event.noun"))
    about = rest.without(*(noun.places for noun in nouns)).dropping("calendar.word")
    is_named = any("named" in sign for sign in signs)
    if time.repeat or len(about) > MAX_TOPIC_WORDS or not (opening or (is_named and not about)):
        return None
    asks = cast("Any", (opening and opening.get("asks")) or "what")
    if asks in ("what", "when") and not about and sentence.find("calendar.next"):
        asks = "next"
    noun = " ".join(noun.words("noun").spelled() for noun in nouns if "noun" in noun)
    is_dated = bool(time) or any("undated" in sign for sign in signs)
    request = AskCalendar(time, about.spelled(), noun, asks)
    if is_named or (signs and is_dated and not (about or noun)):
        return request
    if signs and is_dated:  # "have I got yoga tomorrow?"
        return replace(request, sureness="likely")
    if about or noun:
        return replace(request, sureness="possible") if opening and ("open" in opening or time) else None
    is_that = asks in ("when", "where", "length") and not time and sentence.find("calendar.that")
    return replace(request, sureness="possible", that=True) if is_that else None


def _start_and_end(said: SpokenTime, context: Context) -> tuple[SpokenTime, SpokenTime]:
    end = said.until or SpokenTime(length=said.length)
    start = said.without("start", "until", "length").plus(said.start or SpokenTime())
    if end.clocks and end.has_day and not start.has_day:  # "from two to four on Friday"
        days = {name: value for name, value in end.given().items() if name in DAY_FIELDS}
        start, end = replace(start, **days), end.without(*DAY_FIELDS)
    if start.weekdays[1:] and start.repeat and not start.clocks:  # "from Monday to Friday"
        end = SpokenTime(weekdays=start.weekdays[-1:])
        start = replace(start.without("repeat"), weekdays=start.weekdays[:1])
    if end.has_day and not start:  # "until Sunday"
        start = SpokenTime(days=(context.now.date(),))
    return start, end
