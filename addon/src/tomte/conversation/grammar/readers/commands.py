"""Timed commands: "turn on the fan for 20 minutes" is a command's words and a length."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Request, TimedCommand
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import find_phrases, is_closed_at
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import SpokenTime


def read_timed_command(sentence: Sentence, context: Context) -> Request | None:
    if not sentence.find("command.verb") or sentence.find("command.other"):
        return None
    said, places = SpokenTime(), []
    for phrase in find_phrases(sentence, context.now.date()):
        is_value = (
            phrase.lone_number
            and phrase.link != "until"
            and sentence[: phrase.start].whole("command.setting")
        )
        if not phrase.attribute and not is_value and (not phrase.start or is_closed_at(sentence, phrase.end)):
            said = said.plus(phrase.preferring_length)
            # The "on" of "turn the fan on tomorrow" is the command's.
            is_particle = sentence.match("command.particle", phrase.start) and not sentence[
                : phrase.start
            ].find("command.particle")
            places.append(range(phrase.start + bool(is_particle and phrase.start), phrase.end))
    command = sentence.without(*places).trimmed("courtesy", "subject.closer")
    verb = command.match("command.verb")
    if not said.without("count", "shift") or not verb or verb.end == len(command):
        return None
    if said.repeat and not (said.start and said.start.clocks) and not (said.length and said.length.seconds):
        return TimedCommand(command.spelled(), resolve(said, context))
    start = said.without("length", "until", "start").plus(said.start or SpokenTime())
    when = resolve(start, context) if start else None
    until = None
    if said.until:
        begins = when.schedules[0].first if when and when.schedules else context.now
        until = resolve(
            said.until, Context(begins, context.language, {}, context.waking_time, context.bedtime)
        )
    return TimedCommand(command.spelled(), when, said.length, until)
