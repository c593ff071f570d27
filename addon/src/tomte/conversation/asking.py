"""Asking back. A question lasts for one turn: an answer completes the request, and anything else drops it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar, cast

from tomte.conversation import choices, grammar, sentences
from tomte.conversation.choices import Choices
from tomte.conversation.exchange import Exchange, Question, Session
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import Request, When
from tomte.home.times import MINUTE
from tomte.language import mentions, say
from tomte.promises import clock_words, day_words

AWAITED_FOR = 30 * MINUTE
AWAITED_ALOUD_FOR = 2 * MINUTE  # any later, and someone else may be standing there
MAX_MUMBLED_WORDS = 3

T = TypeVar("T")
R = TypeVar("R", bound=Request)
Reply = Awaitable[str | None]


def ask(
    x: Exchange,
    words: str,
    read: Callable[[str, Context], T | None],
    then: Callable[[Exchange, T], Reply],
    options: Choices[T | None] = (),
) -> str:
    """Give back the words to say. `read` has no effect, and gives None for what is no answer.

    A screen offers the `options` to tap. A label that comes back stands for its value, and is not read.
    """
    until = x.now.timestamp() + (AWAITED_FOR if x.person else AWAITED_ALOUD_FOR)
    x.session.latest.owner = x.owner
    x.session.latest.question = Question(
        words, read, then, choices.labelled(options), until, x.language, x.asked_in, x.confided, x.off_record
    )
    return words


def ask_for_the_rest(
    x: Exchange, words: str, request: R, then: Callable[[Exchange, R], Reply], options: Choices[R | None] = ()
) -> str:
    """Ask for the part of a request that is missing or unsure."""

    def read(text: str, context: Context) -> R | None:
        return cast("R | None", grammar.complete(request, text, context))

    return ask(x, words, read, then, options)


def ask_yes_no(
    x: Exchange, words: str, on_yes: Callable[[Exchange], Reply], on_no: str = "left_alone"
) -> str:
    async def then(x: Exchange, agreed: bool) -> str | None:
        return await on_yes(x) if agreed else x.words(on_no)

    return ask(x, words, grammar.read_yes_no, then, choices.yes_or_no(x, yes=True, no=False))


def doubt_words(x: Exchange, when: When, missing: str, **values: object) -> str:
    """The question that settles a time. `missing` is the key of the one for no time at all."""
    guess, other = next(iter(when.schedules), None), when.alternative
    if when.doubt == "half_of_day" and guess:
        first, second = sorted(guess.first.replace(hour=guess.first.hour % 12 + hours) for hours in (0, 12))
        return x.words("ask_half", first=clock_words(first), second=clock_words(second))
    if when.doubt == "day" and guess and other:
        first_day, other_day = (
            day_words(s.first, x.now, x.language, by_weekday=True) for s in (guess, other)
        )
        return x.words("ask_day", first=first_day, second=other_day)
    if when.doubt == "event":
        return x.words("ask_event", event=when.said.event)
    return x.words("ask_after_passed" if when.doubt == "passed" else missing, **values)


def is_answer(session: Session, text: str, context: Context) -> bool:
    """Whether `answer` would take it, if it were the session's next turn."""
    question = session.latest.question
    if question is None or context.now.timestamp() > question.until:
        return False
    if text in question.choices:
        return True
    return question.read(text, context) is not None or grammar.is_never_mind(text, context)


async def answer(x: Exchange) -> str | None:
    question = _open_question(x)
    if question is None:
        return None
    text = x.request.text
    if x.session.before.is_change and _takes_it_back(x):
        return None
    if (value := _value(x, question)) is None:
        waved_away = grammar.is_never_mind(text, x.context) or grammar.read_yes_no(text, x.context) is False
        return x.words("left_alone") if waved_away or text in question.choices else None
    x.owner = x.session.latest.owner = x.session.before.owner
    x.session.latest.listed = x.session.before.listed
    x.asked_in, x.confided, x.off_record = question.asked_in, question.confided, question.off_record
    return await question.then(x, value)


def ask_again(x: Exchange) -> str | None:
    """Once, after a few words that were nothing else either."""
    question = _open_question(x)
    if question is None or question.repeated or len(x.request.text.split()) > MAX_MUMBLED_WORDS:
        return None
    x.session.latest = replace(x.session.before, question=replace(question, repeated=True))
    x.off_record = question.off_record
    return say(question.language, "talk.ask_again", question=question.words)


def _value(x: Exchange, question: Question) -> object:
    """What the turn's words answer, if anything. The turn goes on in the language in which they do."""
    text = x.request.text
    if text in question.choices:
        x.language = question.language
        return question.choices[text]
    for language in dict.fromkeys((x.language, question.language)):  # a name may seem to be in another
        if (value := question.read(text, replace(x.context, language=language))) is not None:
            x.language = language
            return value
    return None


def _takes_it_back(x: Exchange) -> bool:
    """After a change, "forget that" means the change, while "forget it" waves the question away."""
    names = {reflex.name for reflex in sentences.recognise(x.request.text, x.language)}
    return "undo_change" in names or ("forget_last" in names and mentions(x.request.text, "that"))


def _open_question(x: Exchange) -> Question | None:
    question = x.session.before.question
    return question if question and x.now.timestamp() <= question.until else None
