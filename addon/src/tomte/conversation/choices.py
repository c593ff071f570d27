"""The answers that a screen offers to a question back: each one's label, with what it stands for."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import When, Who
from tomte.language import capitalised, say, wordings
from tomte.promises import clock_words, day_words

MAX_CHOICES = 8

T = TypeVar("T")
U = TypeVar("U")
Choices = Iterable[tuple[str, T]]


def labelled(choices: Choices[T]) -> dict[str, T]:
    """Labels that are alike get their place in the list, so that each stands for one thing."""
    shown = [(capitalised(label), value) for label, value in choices][:MAX_CHOICES]
    uses = Counter(label for label, _ in shown)
    return {
        label if uses[label] == 1 else f"{place}. {label}": value
        for place, (label, value) in enumerate(shown, 1)
    }


def offered(x: Exchange) -> list[str]:
    """The labels for the question with which this turn has ended, if it has."""
    question = x.session.latest.question
    return list(question.choices) if question and question.words in " ".join(x.said) else []


def filled(choices: Choices[T], fill: Callable[[T], U]) -> Choices[U]:
    return [(label, fill(value)) for label, value in choices]


def yes_or_no(x: Exchange, yes: T, no: U) -> Choices[T | U]:
    return [(say(x.language, "choices.yes"), yes), (say(x.language, "choices.no"), no)]


def all_of_them(x: Exchange, value: T) -> tuple[str, T]:
    return say(x.language, "choices.all"), value


def other_people(x: Exchange) -> Choices[Who]:
    return [(name, Who(ids=(person,))) for person, name in x.names.items() if person != x.author]


def times(x: Exchange, when: When, *, waking: bool = False) -> Choices[When]:
    """The two readings of a time that is unsure."""
    if when.doubt == "half_of_day" and when.schedules:
        halves = (grammar.in_half(when, half, x.context, waking=waking) for half in ("am", "pm"))
        return [(clock_words(one.schedules[0].first), one) for one in halves if one.schedules]
    if when.doubt == "day" and when.schedules and when.alternative:
        return [
            (
                day_words(schedule.first, x.now, x.language, by_weekday=True),
                grammar.on_day(when, schedule.first.date(), x.context, waking=waking),
            )
            for schedule in (when.schedules[0], when.alternative)
        ]
    return []


def usual_times(x: Exchange) -> Choices[When]:
    """For a reminder that has no time at all. One that is over for today is left out."""
    read = (
        (words, grammar.complete_when(When(), words, x.context))
        for words in wordings(x.language, "choices.usual_times")
    )
    return [(words, when) for words, when in read if when and not when.doubt]
