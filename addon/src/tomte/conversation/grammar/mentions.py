"""Times in words that are no request of the grammar: a plan, the end of a hush, a look back."""

from datetime import datetime
from typing import Literal

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.readers.watches import limit_in
from tomte.conversation.grammar.reading import prepared
from tomte.conversation.grammar.requests import When, Who
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.subject import lean_of, split_time
from tomte.conversation.grammar.times.durations import later, measure
from tomte.conversation.grammar.times.periods import end_at, end_of
from tomte.conversation.grammar.times.phrases import whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import Length
from tomte.conversation.grammar.watch_requests import EndWish, Limit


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


def ends_in_its_verb(task: str, context: Context) -> bool:
    """Most languages begin a task with its verb: "call Gran", but "Oma anrufen"."""
    return bool(Sentence.of(task, context.language).ends_with("subject.closing_verb"))


def read_end(text: str, context: Context) -> datetime | None:
    """The end of something that begins now. "On Sunday" and "after nine" name a beginning, so give none.

    Until Friday takes in Friday, and until tomorrow means the morning.
    """
    return end_of(prepared(text, context), context)


def read_last_day(text: str, context: Context) -> datetime | None:
    """The answer to "until when?", which may leave out the "until"."""
    words = prepared(text, context).trimmed("answer.opener", "answer.closer")
    said = whole_time(words, context.now.date())
    if said and said.length:
        return later(context.now, said.length)
    return end_of(words, context) or (end_at(said, context) if said else None)


def read_new_limit(text: str, clause: str, context: Context) -> tuple[Limit, str] | None:
    """The threshold that ends "make that 25", and a watch's clause with it in place of its own."""
    new, old = (
        prepared(text, context).find("watch.new_number"),
        Sentence.of(clause, context.language).find("watch.limit"),
    )
    if not (new and old) or "freezing" in old:
        return None
    limit, tokens = limit_in(new), old.words("figure").tokens
    return limit, f"{clause[: tokens[0].start].rstrip('-−')}{limit.value:g}{clause[tokens[-1].end :]}"


def read_waking(text: str, context: Context) -> EndWish | None:
    """Where no alarm rings, "I'm up" ends a nap."""
    return EndWish("asleep", Who(me=True)) if prepared(text, context).whole("wish.woke") else None


def find_look_back(text: str, context: Context) -> Length | None:
    """How far "the last 20 minutes" reaches back."""
    match = prepared(text, context).find("time.look_back")
    return measure(match) if match else None
