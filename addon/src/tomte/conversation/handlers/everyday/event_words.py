"""A calendar's events in words."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.times.windows import Window
from tomte.conversation.handlers.everyday.window_words import local, named_day, window_words
from tomte.language import capitalised, say
from tomte.llm.budget import clipped
from tomte.promises import clock_words, date_words, joined
from tomte.protocol import CalendarEntry

MAX_LISTED_ALOUD = 8
MAX_LISTED_WRITTEN = 20
MAX_WITH_PLACES = 3
MAX_SPOKEN_CHARS = 120


def events_words(
    x: Exchange, events: Sequence[CalendarEntry], window: Window, lead: str = "calendar.day"
) -> str:
    """A sentence for each day. What began earlier counts for the window's first day."""
    most = MAX_LISTED_WRITTEN if x.person else MAX_LISTED_ALOUD
    is_brief = len(events) <= MAX_WITH_PLACES
    first, last, said = window.days[0], window.days[-1], []
    for day, own in groupby(events[:most], lambda event: min(max(first, local(x, event.start).date()), last)):
        when = named_day(x, day) if window.days[1:] or window.timed else window_words(x, window)
        lines = joined(
            [_placed(x, event, day) if is_brief else event_line(x, event, day) for event in own], x.language
        )
        said.append(capitalised(say(x.language, lead, when=when, events=lines)))
    more = [say(x.language, "calendar.more", number=len(events) - most)] if events[most:] else []
    return " ".join([*said, *more])


def event_line(x: Exchange, event: CalendarEntry, day: date) -> str:
    """Its name and its hour, where the day has been said."""
    start, last = local(x, event.start), last_day(x, event)
    if event.all_day or start.date() < day < last:
        key = "until" if last > day else "all_day"
        return say(
            x.language, f"calendar.{key}", event=event_name(x, event), end=date_words(last, x.language)
        )
    if start.date() < day:
        end = clock_words(local(x, event.end))
        return say(x.language, "calendar.until", event=event_name(x, event), end=end)
    return say(x.language, "calendar.at", event=event_name(x, event), time=clock_words(start))


def _placed(x: Exchange, event: CalendarEntry, day: date) -> str:
    """A link or a whole postal address would drown the day."""
    place = event.location.partition(",")[0]
    is_sayable = place and "://" not in place
    return f"{event_line(x, event, day)} ({spoken_text(place)})" if is_sayable else event_line(x, event, day)


def event_time(x: Exchange, event: CalendarEntry) -> str:
    """All of its time: "on Friday from 15:00 to 16:00", "from 3 March to 7 March"."""
    start, end, last = local(x, event.start), local(x, event.end), last_day(x, event)
    if event.all_day:
        days = window_words(x, Window.of_days(start.date(), last, x.now))
        return days if last > start.date() else say(x.language, "calendar.whole_day", day=days)
    if end <= start:
        return x.spoken(start)
    if end - start >= timedelta(days=1):
        return say(x.language, "calendar.long", start=x.spoken(start), end=x.spoken(end))
    return window_words(x, Window(start, end, timed=True))


def event_name(x: Exchange, event: CalendarEntry) -> str:
    return spoken_text(event.summary) or say(x.language, "calendar.unnamed")


def spoken_text(text: str) -> str:
    return clipped(text, MAX_SPOKEN_CHARS).rstrip(".")


def last_day(x: Exchange, event: CalendarEntry) -> date:
    """An event's end is the first moment that is not part of it."""
    return local(x, max(event.start, event.end - 1)).date()
