"""Timed commands: "turn on the fan for 20 minutes" is a command's words and a length."""

from dataclasses import replace
from datetime import date

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Request, TimedCommand
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import Phrase, find_phrases, is_closed_at
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import SpokenTime


def read_timed_command(sentence: Sentence, context: Context) -> Request | None:
    if not sentence.find("command.sign") or sentence.find("command.other"):
        return None
    said, places = SpokenTime(), []
    for phrase in _phrases(sentence, context.now.date()):
        if _is_the_time(phrase, sentence):
            said = said.plus(phrase.preferring_length)
            places.append(range(phrase.start + _begins_with_particle(phrase, sentence), phrase.end))
    command = sentence.without(*places).trimmed("courtesy", "command.closer")
    is_past = any(day < context.now.date() for day in said.days)
    if not said.without("count", "shift") or is_past or not command.match("command.start"):
        return None
    # With a repeat, "until June" and "for a week" end the repeat, and "until 11 pm" each run.
    each_run = [] if said.repeat else ["length", "until", "start"]
    each_run += ["length"] * bool(said.length and said.length.seconds)
    each_run += [name for name in ("start", "until") if (end := getattr(said, name)) and end.clocks]
    start = said.without(*each_run).plus(said.start if said.start and "start" in each_run else SpokenTime())
    when = resolve(start, context) if start else None
    begins = when.schedules[0].first if when and when.schedules else context.now
    until = resolve(said.until, replace(context, now=begins)) if said.until and "until" in each_run else None
    return TimedCommand(command.spelled(), when, said.length if "length" in each_run else None, until)


def _phrases(sentence: Sentence, today: date) -> list[Phrase]:
    """Before the rest of a verb, a length needs no "for": "lass das Licht fünf Minuten an"."""
    found = find_phrases(sentence, today)
    taken = {place for phrase in found for place in phrase.places}
    return found + [
        phrase
        for phrase in find_phrases(sentence, today, expected=True)
        if phrase.said.length and taken.isdisjoint(phrase.places)
        if sentence.match("command.follower", phrase.end)
    ]


def _is_the_time(phrase: Phrase, sentence: Sentence) -> bool:
    if phrase.lone_number and phrase.link != "until" and sentence[: phrase.start].whole("command.setting"):
        return False  # "set the heating at 20"
    if phrase.attribute or sentence.match("command.value", phrase.start):
        return False
    is_closed = is_closed_at(sentence, phrase.end) or sentence.match("command.follower", phrase.end)
    return not phrase.start or bool(is_closed)


def _begins_with_particle(phrase: Phrase, sentence: Sentence) -> bool:
    """The "on" of "turn the fan on tomorrow" is the command's."""
    if not phrase.start or not sentence.match("command.particle", phrase.start):
        return False
    return bool(sentence[: phrase.start].whole("command.lacks_particle"))
