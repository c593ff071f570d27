"""Completing a request with the answer to what it asked."""

from dataclasses import replace
from datetime import date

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
from tomte.conversation.grammar.times.spoken import DAY_FIELDS, Half, SpokenTime


def complete(request: Request, text: str, context: Context) -> Request | None:
    """The request with the answer in it, which may ask for more. None if the text does not answer it."""
    if isinstance(request, CreateReminder | CreateAlarm) and request.ask == "who":
        who = answers.read_who(text, context)
        return replace(request, who=who) if who else None
    if isinstance(request, CreateReminder) and request.ask == "what":
        return _with_subject(request, text, context)
    if isinstance(request, Change):
        if time := answers.read_time(text, context):
            return replace(request, time=time)
        words = answers.read_subject(text, context)
        return replace(request, subject=words.trimmed("subject.opener").worded()) if words else None
    if isinstance(request, TimedCommand) and request.until and not (request.when and request.when.doubt):
        until = complete_when(request.until, text, context)
        return replace(request, until=until) if until else None
    if isinstance(request, CreateReminder | CreateAlarm | Snooze | TimedCommand) and request.when:
        when = complete_when(request.when, text, context, waking=isinstance(request, CreateAlarm))
        return replace(request, when=when) if when else None
    return None


def complete_when(when: When, text: str, context: Context, *, waking: bool = False) -> When | None:
    """The time with a bare answer merged in. A yes takes the guess, and a no the alternative."""
    said = when.said
    if when.doubt == "half_of_day" and (half := answers.read_half(text, context)):
        return in_half(when, half, context, waking=waking)
    new, agreed = answers.read_time(text, context), answers.read_yes_no(text, context)
    if when.doubt == "day" and (day := _day_chosen(when, new, agreed)):
        said = said.without(*DAY_FIELDS).plus((new or said).without(*DAY_FIELDS))
        return on_day(replace(when, said=said), day, context, waking=waking)
    if new:
        return resolve(_merged(said, new), context, when.lean, waking=waking)
    if agreed and when.schedules and when.doubt != "event":
        return replace(when, doubt=None, alternative=None)
    if agreed is False and when.alternative and len(when.schedules) == 1:
        return replace(when, schedules=(when.alternative,), doubt=None, alternative=None)
    return None


def in_half(when: When, half: Half, context: Context, *, waking: bool = False) -> When:
    """The time, once its half of the day is settled."""
    if when.said.clocks[0].hour == 12:
        return _twelve(when, half, context)
    return resolve(when.said, context, half, waking=waking)


def on_day(when: When, day: date, context: Context, *, waking: bool = False) -> When:
    """The time, once its day is settled. The hour may still be unsure."""
    return resolve(replace(when.said.without(*DAY_FIELDS), days=(day,)), context, when.lean, waking=waking)


def _day_chosen(when: When, new: SpokenTime | None, agreed: bool | None) -> date | None:
    days = [schedule.first.date() for schedule in (when.schedules[0], when.alternative) if schedule]
    if new is None:
        return None if agreed is None else days[0 if agreed else -1]
    if new.days:
        return new.days[0]
    fitting = [day for day in days if day.weekday() in new.weekdays]
    if not fitting or new.dates or new.span:
        return None
    return max(fitting) if new.next_week else min(fitting)


def _merged(said: SpokenTime, new: SpokenTime) -> SpokenTime:
    if said.event and not said.offset:
        said = said.without("event")
    if said.repeat and said.repeat.frequency:
        return said.without("vague", "bound").plus(new)
    if not new.repeat:  # an answer with one time leaves nothing to end or count
        said = said.without("until", "count", "start", *["repeat"] * (not new.weekdays))
    return said.corrected(new)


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
        request, subject=subject.worded(), when=request.when if is_settled else resolve(said, context, lean)
    )
