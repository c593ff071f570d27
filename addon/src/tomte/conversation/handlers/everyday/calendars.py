"""What is on, and when and where an event is."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice, takewhile

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import AskCalendar
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.grammar.times.windows import Window, window_of
from tomte.conversation.handlers.everyday.choosing import exposed, key_words
from tomte.conversation.handlers.everyday.event_words import event_name, event_time, events_words, spoken_text
from tomte.conversation.handlers.everyday.window_words import local, window_words
from tomte.language import capitalised, count, duration, say
from tomte.mind.moment import Moment
from tomte.promises import clock_words, joined, occurrences, summary, waiting
from tomte.protocol import CalendarEntry, Called, ReadEvents

SEARCHED_FOR = timedelta(days=366)  # finds any birthday
COMING_DAYS = 7
MAX_DETAILED = 3
MAX_REMINDERS = 4
MAX_OCCURRENCES_SEEN = 400


async def ask_calendar(x: Exchange, request: AskCalendar) -> str | None:
    if request.that:
        if not (isinstance(last := x.last_errand, AskCalendar) and last.about):
            return None
        request = replace(last, asks=request.asks, that=True)
    asked, today = _window_asked(request.time, x.now), x.now.date()
    is_search = bool(request.about or request.noun) or request.asks == "next"
    coming = Window.of_days(today, today + timedelta(days=COMING_DAYS - 1), x.now)
    window = asked or (Window(x.now, x.now + SEARCHED_FOR) if is_search else coming)
    if not exposed(x, "calendar"):
        return await _without_calendars(x, request, window)
    called = await read_events(x, window)
    if called.outcome != "answered":
        return _unsure(x, request, called.text or say(x.language, "calendar.unread"))
    events = [event for event in called.events if asked or event.end > x.now.timestamp()]
    found = _fitting(x, request, events)
    if found and (is_search or request.asks in ("where", "length", "details")):
        said = [_found(x, request, found, asked)]
    elif is_search:
        return _unsure(x, request, _not_found(x, request, events, asked, called.text))
    else:
        said = [_count(x, request, found), _listed(x, found, window), await reminders_words(x, window)]
    x.off_record = True  # an invitation is a stranger's words, which no prompt should show
    meant = found[0].summary if len(found) == 1 or (found and is_search) else ""  # by "where is it?"
    x.session.latest.errand = replace(request, about=meant, that=False)
    return " ".join(filter(None, [called.text, *said]))


def _window_asked(time: SpokenTime, now: datetime) -> Window | None:
    """Plans for "Friday night" begin with its evening."""
    window = window_of(time, now)
    if window and window.part == "night" and (evening := window_of(replace(time, parts=("evening",)), now)):
        return replace(window, start=min(window.start, evening.start))
    return window


async def read_events(x: Exchange, window: Window) -> Called:
    """Each event once, and none that only touches the window, as some calendars give them."""
    start, end = window.start.timestamp(), min(window.end, window.start + SEARCHED_FOR).timestamp()
    called = await x.home_calls.call(ReadEvents(start=start, end=end))
    within = (one for one in called.events if one.start < end and (one.end > start or one.start >= start))
    once = {(event.summary, event.start, event.end): event for event in within}
    return replace(called, events=tuple(sorted(once.values(), key=lambda event: event.start)))


async def reminders_words(x: Exchange, window: Window) -> str:
    """The reminders that are due in one day or part of it, as far as the listener may know of them."""
    start, end = max(window.start, x.now).timestamp(), window.end.timestamp()

    def due(m: Moment) -> list[tuple[float, str]]:
        found = []
        for one in waiting(m, x.promises, None, x.person):
            promise = one.promise
            is_for_others = x.person and promise.people and x.person not in promise.people
            if promise.kind != "reminder" or is_for_others or one.time is None or one.time >= end:
                continue
            times = takewhile(lambda at: at < end, islice(occurrences(promise, x.zone), MAX_OCCURRENCES_SEEN))
            if at := next((at for at in (one.time, *times) if at >= start), None):
                found.append((at, summary(promise, x.language)))
        return sorted(found)

    if window.days[1:] or not (found := await x.peek(due)):
        return ""
    lines = [
        say(x.language, "calendar.at", event=spoken_text(text), time=clock_words(local(x, at)))
        for at, text in found[:MAX_REMINDERS]
    ]
    more = [say(x.language, "calendar.more", number=len(found) - len(lines))] if found[len(lines) :] else []
    return " ".join([say(x.language, "calendar.reminders", reminders=joined(lines, x.language)), *more])


async def _without_calendars(x: Exchange, request: AskCalendar, window: Window) -> str | None:
    if request.sureness != "plain":
        return None
    if not request.about and (reminders := await reminders_words(x, window)):
        return f"{reminders} {say(x.language, 'calendar.none_seen')}"
    x.last_resort = say(x.language, "calendar.none")
    return None


def _unsure(x: Exchange, request: AskCalendar, words: str) -> str | None:
    """Memory may know what the calendars do not."""
    if request.sureness == "plain" and not request.about:
        return words
    if request.sureness != "possible":
        x.last_resort = words
    return None


def _fitting(x: Exchange, request: AskCalendar, events: Sequence[CalendarEntry]) -> list[CalendarEntry]:
    """By their summaries if that finds any, and otherwise by all that is known of them."""

    def having(words: str, among: Sequence[CalendarEntry]) -> list[CalendarEntry]:
        wanted = key_words(words)
        return [event for event in among if wanted <= key_words(event.summary)] or [
            event for event in among if wanted <= key_words(_all_about(x, event))
        ]

    found = having(request.about, events) if request.about else list(events)
    if request.noun:
        found = having(request.noun, found) or (found if request.about or request.asks == "next" else [])
    is_a_person = key_words(request.about) in map(key_words, x.names.values())
    # "Where is Leo?" and "where is the car?" are about now, unless an event has a place to give.
    if request.asks == "where" and request.sureness == "possible" and not (request.time or request.that):
        return (
            [] if is_a_person else [event for event in found if event.location or _is_named(request, event)]
        )
    return found


def _is_named(request: AskCalendar, event: CalendarEntry) -> bool:
    return key_words(event.summary) <= key_words(f"{request.about} {request.noun}")


def _all_about(x: Exchange, event: CalendarEntry) -> str:
    calendar = x.devices.by_id.get(event.calendar)
    return " ".join([event.summary, event.location, event.description, calendar.name if calendar else ""])


def _found(x: Exchange, request: AskCalendar, found: Sequence[CalendarEntry], asked: Window | None) -> str:
    if asked and (found[MAX_DETAILED:] or request.asks == "count"):
        return " ".join(filter(None, [_count(x, request, found), events_words(x, found, asked)]))
    if request.asks == "next":
        ahead = [event for event in found if event.start >= x.now.timestamp()]
        found = (ahead or found)[:1]
    elif not asked:  # of a weekly lesson, only the next
        found = list({event.summary: event for event in reversed(found)}.values())
        found.sort(key=lambda event: event.start)
    more = (
        [say(x.language, "calendar.more", number=len(found) - MAX_DETAILED)] if found[MAX_DETAILED:] else []
    )
    return " ".join([*(_details(x, request, event) for event in found[:MAX_DETAILED]), *more])


def _details(x: Exchange, request: AskCalendar, event: CalendarEntry) -> str:
    said = [
        capitalised(say(x.language, "calendar.is", event=event_name(x, event), when=event_time(x, event)))
    ]
    if request.asks == "length" and not event.all_day:
        said.append(say(x.language, "calendar.lasts", length=duration(x.language, event.end - event.start)))
    if event.location:
        said.append(say(x.language, "calendar.place", place=spoken_text(event.location)))
    elif request.asks == "where":
        said.append(say(x.language, "calendar.no_place"))
    if event.description and request.asks in ("what", "details"):
        said.append(say(x.language, "calendar.note", note=spoken_text(event.description)))
    return " ".join(said)


def _not_found(
    x: Exchange, request: AskCalendar, events: Sequence[CalendarEntry], asked: Window | None, unread: str
) -> str:
    about = " ".join(filter(None, (request.about, request.noun)))
    lacking = say(x.language, "calendar.no_such" if about else "calendar.nothing_ahead", about=about)
    if asked and not (events and request.about):  # a class is seldom called one
        return " ".join(filter(None, [unread, _listed(x, events, asked)]))
    return " ".join(filter(None, [unread, lacking, events_words(x, events, asked) if asked else ""]))


def _count(x: Exchange, request: AskCalendar, events: Sequence[CalendarEntry]) -> str:
    return count(x.language, "calendar.events", len(events)) if request.asks == "count" and events else ""


def _listed(x: Exchange, events: Sequence[CalendarEntry], window: Window) -> str:
    if events:
        return events_words(x, events, window)
    return capitalised(say(x.language, "calendar.nothing", when=window_words(x, window)))
