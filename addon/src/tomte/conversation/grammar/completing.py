"""Completing a request with the answer to what it asked."""

from dataclasses import replace

from tomte.conversation.grammar import answers
from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import (
    Change,
    CreateAlarm,
    CreateReminder,
    Request,
    Snooze,
    TimedCommand,
    When,
)
from tomte.conversation.grammar.subject import lean_of, split_time
from tomte.conversation.grammar.times.resolving import resolve


def complete(request: Request, text: str, context: Context) -> Request | None:
    """The request with the answer in it, which may ask for more. None if the text does not answer it."""
    if isinstance(request, CreateReminder | CreateAlarm) and request.ask == "who":
        who = answers.read_who(text, context)
        return who and replace(request, who=who)
    if isinstance(request, CreateReminder) and request.ask == "what":
        return _with_subject(request, text, context)
    if isinstance(request, Change):
        if time := answers.read_time(text, context):
            return replace(request, time=time)
        words = answers.read_subject(text, context)
        return replace(request, subject=words.trimmed("subject.opener").spelled()) if words else None
    if isinstance(request, TimedCommand) and request.until and not (request.when and request.when.doubt):
        until = complete_when(request.until, text, context)
        return until and replace(request, until=until)
    if isinstance(request, CreateReminder | CreateAlarm | Snooze | TimedCommand) and request.when:
        when = complete_when(request.when, text, context, waking=isinstance(request, CreateAlarm))
        return when and replace(request, when=when)
    return None


def complete_when(when: When, text: str, context: Context, *, waking: bool = False) -> When | None:
    """The time with a bare answer merged in. A yes takes the guess, and a no the alternative."""
    said = when.said
    if when.doubt == "half_of_day" and (half := answers.read_half(text, context)):
        return (
            resolve(said, context, half, waking=waking)
            if said.clocks[0].hour != 12
            else _twelve(when, half, context)
        )
    if new := answers.read_time(text, context):
        if when.doubt == "passed" and not new.has_day and not new.clocks:
            said = said.without("clocks")
        if when.doubt == "day":
            said = said.without("days", "tomorrow", "next_week")
            new = new.without("tomorrow")
        if said.event and not said.offset:
            said = said.without("event")
        if said.repeat and said.repeat.frequency and new.repeat is None:
            return resolve(said.without("vague", "bound").plus(new), context, when.lean, waking=waking)
        return resolve(said.corrected(new), context, when.lean, waking=waking)
    agreed = answers.read_yes_no(text, context)
    if (
        agreed
        and when.schedules
        and when.doubt != "event"
        and not (said.repeat and not said.repeat.frequency)
    ):
        return replace(when, doubt=None, alternative=None)
    if agreed is False and when.alternative and len(when.schedules) == 1:
        return replace(when, schedules=(when.alternative,), doubt=None, alternative=None)
    return None


def _twelve(when: When, half: str, context: Context) -> When:
    """Hints such as "lunch" do not settle twelve, but an answer does."""
    clock = replace(when.said.clocks[0], hour=0 if half == "am" else 12, settled=True)
    return resolve(replace(when.said, clocks=(clock,)), context)


def _with_subject(request: CreateReminder, text: str, context: Context) -> Request | None:
    if not (words := answers.read_subject(text, context)):
        return None
    said, subject = split_time(words, context.now.date(), request.when.said)
    lean = request.when.lean or lean_of(words)
    # "In ten minutes" counts from when it was said.
    is_settled = said == request.when.said and not request.when.doubt
    return replace(
        request, subject=subject.spelled(), when=request.when if is_settled else resolve(said, context, lean)
    )
