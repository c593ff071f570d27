"""One handler for each kind of request, whichever reader found it.

A handler gives the sentence to say. With None it has done nothing, and the words may mean something else.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import requests
from tomte.conversation.grammar.requests import Request
from tomte.conversation.handlers import (
    answering,
    cancelling,
    changing,
    creating,
    listing,
    ticking_off,
    timed_commands,
)

HANDLERS: dict[type[Request], Callable[[Exchange, Any], Awaitable[str | None]]] = {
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
}


async def handle(x: Exchange, request: Request | None) -> str | None:
    handler = HANDLERS.get(type(request)) if request else None
    return await handler(x, request) if handler else None
