"""The time of an event that another is counted from: "an hour before the piano lesson"."""

from dataclasses import replace
from datetime import datetime

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.times.spoken import DAY_FIELDS, Clock
from tomte.home.times import DAY
from tomte.protocol import ReadEvents
from tomte.words import coverage

LOOKS_AHEAD = 90 * DAY


async def with_event_found(x: Exchange, when: When) -> When:
    """The next such event in the calendars. If there is none, the time stays in doubt."""
    if when.doubt != "event" or when.said.repeat:
        return when
    now, days = x.now.timestamp(), grammar.span_of(when.said, x.now.date())
    calendars = await x.home_calls.call(ReadEvents(start=now, end=now + LOOKS_AHEAD))
    if calendars.text:  # names those that could not be read, where an earlier such event may be
        x.say(calendars.text)
    for event in sorted(calendars.events, key=lambda event: event.start):
        start = datetime.fromtimestamp(event.start, x.zone)
        is_on_the_day = not days or days.first <= start.date() <= days.last
        if coverage(when.said.event, event.summary) < 1 or not is_on_the_day:
            continue
        clocks = () if event.all_day else (Clock(start.hour, start.minute, settled=True),)
        said = replace(when.said.without(*DAY_FIELDS), days=(start.date(),), clocks=clocks)
        if not (found := grammar.resolve(said, x.context, when.lean)).doubt:
            return found
    return when
