"""One handler for each kind of request, whichever reader found it.

A handler gives the sentence to say. With None it has done nothing, and the words may mean something else.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import errands, requests, watch_requests
from tomte.conversation.grammar.requests import Request
from tomte.conversation.handlers.everyday import (
    booking,
    briefing,
    calendars,
    following_up,
    lists,
    manners,
    noticed,
    striking,
    weather,
)
from tomte.conversation.handlers.promises import (
    answering,
    cancelling,
    changing,
    creating,
    listing,
    messages,
    ticking_off,
    timed_commands,
    watches,
    wishes,
)

HANDLERS: dict[type[Request], Callable[[Exchange, Any], Awaitable[str | None]]] = {
    requests.Weather: weather.tell_weather,
    errands.AddItems: lists.add_items,
    errands.AskList: lists.ask_list,
    errands.StrikeItems: striking.strike_items,
    errands.AskCalendar: calendars.ask_calendar,
    errands.AddEvent: booking.add_event,
    errands.AlterEvent: booking.alter_event,
    errands.FollowUp: following_up.follow_up,
    errands.Briefing: briefing.brief,
    errands.AskNoticed: noticed.tell_noticed,
    errands.Courtesy: manners.be_courteous,
    requests.CreateReminder: creating.create_reminder,
    requests.CreateAlarm: creating.create_alarm,
    requests.TimedCommand: timed_commands.time_command,
    requests.ListPromises: listing.list_promises,
    requests.NextPage: listing.next_page,
    requests.Change: changing.change,
    requests.Cancel: cancelling.cancel_promises,
    requests.Skip: cancelling.skip_occurrences,
    requests.MarkDone: ticking_off.mark_done,
    requests.Snooze: answering.snooze_promise,
    requests.Stop: answering.stop,
    watch_requests.CreateWatch: watches.create_watch,
    watch_requests.SendMessage: messages.send_message,
    watch_requests.ReadMessages: messages.read_messages,
    watch_requests.MakeWish: wishes.make_wish,
    watch_requests.EndWish: wishes.end_wish,
}


async def handle(x: Exchange, request: Request | None) -> str | None:
    handler = HANDLERS.get(type(request)) if request else None
    return await handler(x, request) if handler else None


async def handle_first(x: Exchange, candidates: Iterable[Request]) -> str | None:
    """The answer to the first reading that the home bears out."""
    for request in candidates:
        if words := await handle(x, request):
            return words
    return None
