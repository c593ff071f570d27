"""Adding an event to a calendar, with a word about any clash."""

from dataclasses import replace
from datetime import datetime, timedelta

from tomte.conversation import choices, grammar
from tomte.conversation.asking import ask, doubt_words
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.answers import read_subject
from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AddEvent, AlterEvent, AskCalendar
from tomte.conversation.grammar.readers.calendars import event_in
from tomte.conversation.grammar.times.windows import Window
from tomte.conversation.handlers.everyday.calendars import read_events
from tomte.conversation.handlers.everyday.choosing import ask_which, callers_own, exposed, key_words, named
from tomte.conversation.handlers.everyday.event_words import event_line, event_time
from tomte.conversation.handlers.everyday.window_words import local
from tomte.language import capitalised, say
from tomte.promises import joined
from tomte.protocol import MAX_ITEM_CHARS, CalendarEntry, CreateEvent, Exposed, FindCalendars

USUAL_LENGTH = timedelta(hours=1)
LONGEST = timedelta(days=366)
MAX_CLASHES_SAID = 3


async def add_event(x: Exchange, request: AddEvent) -> str:
    if not exposed(x, "calendar"):
        return _say(x, "none")
    called = await x.home_calls.call(FindCalendars())
    if not (
        calendars := [x.devices.by_id[s.entity_id] for s in called.states if s.entity_id in x.devices.by_id]
    ):
        return _say(x, "read_only" if called.outcome == "answered" else "unread")
    if request.repeats or request.when.schedules[1:]:
        return _say(x, "one_at_a_time")
    if len(request.summary) > MAX_ITEM_CHARS:
        return _say(x, "too_long", characters=MAX_ITEM_CHARS)
    if request.ask:
        question = doubt_words(x, request.when, "ask_event_time") if request.summary else _say(x, "ask_what")
        times = choices.times(x, request.when) if request.summary else ()
        timed = choices.filled(times, lambda when: replace(request, when=when))
        return ask(x, question, lambda text, context: _completed(request, text, context), add_event, timed)
    meant = named(request.calendar, calendars) if request.calendar else callers_own(x, calendars) or calendars
    if len(meant) == 1:
        return await _create(x, request, meant[0])
    key = "which" if meant else "no_such_which" if calendars[1:] else "no_such_use"
    options = {entity.name: entity for entity in meant or calendars}
    return ask_which(x, f"calendar.{key}", options, lambda x, chosen: _create(x, request, chosen))


async def alter_event(x: Exchange, _request: AlterEvent) -> str:
    return _say(x, "only_adds")


def _completed(request: AddEvent, text: str, context: Context) -> AddEvent | None:
    if request.summary:
        when = grammar.complete_when(request.when, text, context)
        return replace(request, when=when) if when else None
    if (words := read_subject(text, context)) is None or not (event := event_in(words, context)).summary:
        return None
    if not event.when.said:
        return replace(request, summary=event.summary)
    when = grammar.resolve(request.when.said.corrected(event.when.said), context, event.when.lean)
    return replace(event, when=when, end=event.end or request.end, calendar=request.calendar)


async def _create(x: Exchange, request: AddEvent, calendar: Exposed) -> str:
    window = _window(x, request)
    if not timedelta() < window.end - window.start <= LONGEST:
        return _say(x, "bad_end")
    start, end = window.start.timestamp(), window.end.timestamp()
    event = CalendarEntry(calendar.entity_id, capitalised(request.summary), start, end, not window.timed)
    others = await read_events(x, window)
    x.off_record = x.off_record or bool(others.events)
    values = {"event": event.summary, "when": event_time(x, event), "calendar": calendar.name}
    if any(one.calendar == event.calendar and _is_same(one, event) for one in others.events):
        return _say(x, "already", **values)
    x.acted = True
    called = await x.home_calls.call(
        CreateEvent(
            entity_id=event.calendar, summary=event.summary, start=start, end=end, all_day=event.all_day
        )
    )
    if called.outcome != "done":
        return _say(x, "not_added", **values)
    x.session.latest.errand = AskCalendar(about=event.summary)
    said = [_say(x, "added", **values), others.text]
    if others.events:
        clashing = [one for one in others.events if not (one.all_day or event.all_day)]
        shown = (clashing or list(others.events))[:MAX_CLASHES_SAID]
        lines = [event_line(x, one, max(window.start, local(x, one.start)).date()) for one in shown]
        said.append(_say(x, "clash" if clashing else "also_then", events=joined(lines, x.language)))
    return " ".join(filter(None, said))


def _is_same(one: CalendarEntry, other: CalendarEntry) -> bool:
    return one.start == other.start and key_words(one.summary) == key_words(other.summary)


def _window(x: Exchange, request: AddEvent) -> Window:
    """With no hour, it takes whole days."""
    schedule, said, end = request.when.schedules[0], request.when.said, request.end
    start = schedule.first.replace(second=0, microsecond=0)
    length = end.length or said.length
    # "Until Monday" is counted from the first day, and "until tomorrow" has its date already.
    last = grammar.span_of(end.without("length"), start.date())
    if schedule.grain == "day":
        if length and not length.seconds:
            return Window.of_days(
                start.date(), grammar.later(start, length).date() - timedelta(days=1), x.now
            )
        last = last or (said.span if not (said.days or said.weekdays or said.dates) else None)
        return Window.of_days(start.date(), last.last if last else start.date(), x.now)
    if length:
        return Window(start, grammar.later(start, length), timed=True)
    day = datetime.combine(last.last, start.timetz()) if last else start
    if not end.clocks:
        return Window(start, day + USUAL_LENGTH, timed=True)
    clock, midnight = end.clocks[0], day.replace(hour=0, minute=0)
    hours = (clock.hour, clock.hour + 24) if clock.settled else range(clock.hour % 12, 48, 12)
    ends = (midnight + timedelta(hours=hour, minutes=clock.minute) for hour in hours)
    return Window(start, next((one for one in ends if one > start), start), timed=True)


def _say(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"calendar.{key}", **values)
