"""Answers to a question back. Each reader gives None for words that are no such answer."""

from dataclasses import replace
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.people import read_people
from tomte.conversation.grammar.reading import prepared, read
from tomte.conversation.grammar.requests import Selection, Who
from tomte.conversation.grammar.selection import describe
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.corrections import split_denied
from tomte.conversation.grammar.times.phrases import whole_time
from tomte.conversation.grammar.times.spoken import Half, SpokenTime

MAX_ANSWER_WORDS = 60
MAX_CHOICE_WORDS = 5  # of a subject that picks one promise


def read_yes_no(text: str, context: Context) -> bool | None:
    """The first word decides: "yes, forget it" is a yes, and "no, leave it" a no."""
    words = Sentence.of(text[:200], context.language).trimmed("answer.hesitation")
    marks = list(words.find_all("answer.yes_no"))
    if words.match("answer.question") and not words.match("answer.yes_no"):
        return None
    if not marks or words.without(*(mark.places for mark in marks)).dropping("answer.echo"):
        return None
    plain = [mark.get("answer") for mark in marks if "implied" not in mark]
    if len(set(plain)) > 1:
        return None if plain[-1] == "yes" else False  # "yes, no, wait"
    return (plain or [marks[0].get("answer")])[0] == "yes"


def is_never_mind(text: str, context: Context) -> bool:
    """Whether the question is waved away. Where a yes or no was asked for, read that first."""
    return bool(_answer(text, context).trimmed("answer.opener").whole("answer.never_mind"))


def read_time(text: str, context: Context) -> SpokenTime | None:
    """A bare time or day: "tomorrow at 7:45", "seven", "no, make it Friday"."""
    words = _answer(text, context).trimmed("answer.opener", "answer.closer")
    if words.whole("answer.nth_one"):  # "the first one" is not the 1st at one o'clock
        return None
    return whole_time(split_denied(words, context.now.date())[0], context.now.date())


def read_half(text: str, context: Context) -> Half | None:
    match = _answer(text, context).trimmed("answer.opener", "answer.closer").whole("answer.half")
    return cast("Half | None", match and match.get("half"))


def read_choice(text: str, context: Context) -> Selection | None:
    """Which one: "the second", "the dentist one", "the one at six", "both"."""
    words = _answer(text, context).trimmed("answer.opener")
    if not words or _is_something_else(text, words, context):
        return None
    noun = words.find("promise")
    which, subject = describe(Selection(), words.dropping("promise").dropping("answer.choice_noise"), context)
    which = replace(which, subject=subject.spelled())
    if noun and noun.get("kind") in ("reminder", "alarm"):
        which = replace(which, kind="alarm" if noun.get("kind") == "alarm" else "reminder")
    return which if which != Selection() and len(subject) <= MAX_CHOICE_WORDS else None


def read_subject(text: str, context: Context) -> Sentence | None:
    """The words of a bare subject, which may still hold a time."""
    words = _answer(text, context)
    return words if words and not _is_something_else(text, words, context) else None


def read_who(text: str, context: Context) -> Who | None:
    """A bare name: "Anna", "it's Anna", "for everyone"."""
    who, rest = read_people(
        _answer(text, context).trimmed("answer.name_opener", "answer.name_closer"),
        context,
        ("own", "to", "of"),
    )
    return None if rest else who


def _answer(text: str, context: Context) -> Sentence:
    words = prepared(text, context)
    return words if len(words) <= MAX_ANSWER_WORDS else words[:0]


def _is_something_else(text: str, words: Sentence, context: Context) -> bool:
    if (
        words.match("answer.question")
        or is_never_mind(text, context)
        or read_yes_no(text, context) is not None
    ):
        return True
    request = read(text, context)
    return request is not None and request.intent != "command.timed" and not words.find("answer.the_one")
