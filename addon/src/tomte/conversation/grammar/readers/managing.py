"""Requests about promises that exist: list, cancel, skip, done, snooze and stop."""

from dataclasses import replace

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import (
    Cancel,
    ListPromises,
    MarkDone,
    NextPage,
    Request,
    Selection,
    Skip,
    Snooze,
    Stop,
)
from tomte.conversation.grammar.selection import select
from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.phrases import find_phrases
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import Length, SpokenTime
from tomte.home.times import MINUTE


def read_list(frame: Match, context: Context) -> Request | None:
    which = select(frame, context)
    return None if "bare" in frame and which.subject and not which.several else ListPromises(which)


def read_next_page(_frame: Match, _context: Context) -> Request | None:
    return NextPage()


def read_cancel(frame: Match, context: Context) -> Request | None:
    which = _with_earlier_time(select(frame, context, frame.after.dropping("once")), frame, context)
    if frame.sentence.find("exception"):  # "all but the one for Monday"
        return Cancel(replace(which, time=replace(which.time, vague=True)))
    # "Don't remind me this week" leaves the weeks after it.
    time = which.time
    is_limited = "for_a_while" in frame and (time.has_day or time.until or time.length) and not time.repeat
    return Skip(which) if is_limited or frame.sentence.find("once") else Cancel(which)


def read_skip(frame: Match, context: Context) -> Request | None:
    which = _with_earlier_time(select(frame, context, frame.after.dropping("once")), frame, context)
    return None if "bare" in frame and which.subject else Skip(which)


def _with_earlier_time(which: Selection, frame: Match, context: Context) -> Selection:
    """The day may come first: "I'm off on Friday, so don't wake me"."""
    if which.time or (which.subject and "for_a_while" not in frame):
        return which
    phrases = find_phrases(frame.before, context.now.date())
    return replace(which, time=phrases[-1].said) if phrases else which


def read_done(frame: Match, context: Context) -> Request | None:
    return MarkDone(select(frame, context, frame.after.dropping("done")))


def read_stop(frame: Match, context: Context) -> Request | None:
    """To turn off tomorrow's alarm is to cancel it."""
    which = select(frame, context)
    time = which.time
    if time.length and time.length.seconds:
        return Snooze(replace(which, time=SpokenTime()), resolve(time, context))
    is_coming = time.repeat or (time.has_day and time.days != (context.now.date(),))
    is_named = time.clocks or time.parts or which.several or (which.kind == "reminder" and which.subject)
    is_for_good = "switch" in frame or (which.kind == "reminder" and which.several)
    return Cancel(which) if is_coming or (is_for_good and is_named) else Stop(which)


def read_snooze(frame: Match, context: Context) -> Request | None:
    words = frame.before.dropping("snooze.noise") + frame.after.dropping("snooze.noise")
    said, places = SpokenTime(), range(0)
    for phrase in find_phrases(frame.words("time") or words, context.now.date(), expected=True):
        if new := _snooze_time(phrase.preferring_length, phrase.link, is_number=phrase.lone_number):
            said, places = new, phrase.places
    noun = words.find("promise")
    which = select(noun or frame, context, words[:0])
    which = replace(select(frame, context, words.without(places).dropping("promise")), kind=which.kind)
    if "needs_time" in frame and (not said or which.subject):
        return None
    if words.find("snooze.other"):
        return None
    return Snooze(which, resolve(said, context) if said else None)


def _snooze_time(said: SpokenTime, link: str | None, *, is_number: bool) -> SpokenTime | None:
    """Of "the 7 am alarm until eight", only the second is the new time."""
    if is_number and said.clocks and link in (None, "for"):
        return SpokenTime(delay=Length(said.clocks[0].hour * MINUTE))
    if length := said.delay or said.length or said.shift:
        return SpokenTime(delay=length)
    return said.until or (said if link or (said.has_day and not said.clocks and not said.parts) else None)
