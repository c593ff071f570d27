"""Words that are typed into the agenda, where only a new promise can be meant."""

from collections.abc import Iterator

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import Briefing, Courtesy
from tomte.conversation.grammar.requests import CreateAlarm, CreateReminder, Request, TimedCommand
from tomte.conversation.grammar.watch_requests import CreateWatch, SendMessage
from tomte.conversation.handlers import handle, handle_first
from tomte.llm.honesty import intent_of

_PROMISING = (CreateReminder, CreateAlarm, CreateWatch, SendMessage, TimedCommand)


async def hear_request(x: Exchange) -> str | None:
    """None for words that ask for no promise."""
    return await handle_first(x, _requests(x)) or x.otherwise


async def hear_entry(x: Exchange) -> str | None:
    """A request, or else a line as one writes it in a diary: "dentist on Friday at 4" is a reminder."""
    return await hear_request(x) or await handle(x, _diary_line(x))


def _requests(x: Exchange) -> Iterator[Request]:
    if whole := grammar.read(x.request.text, x.context):
        yield from [whole] * isinstance(whole, _PROMISING)
        return
    for core in grammar.cores(x.request.text, x.context):
        part = grammar.read(core.text, x.context)
        if isinstance(part, _PROMISING) and (core.may_move or not isinstance(part, TimedCommand)):
            yield part


def _diary_line(x: Exchange) -> CreateReminder | None:
    when, subject = grammar.find_time(x.request.text, x.context)
    is_one = subject and when.said and when.doubt not in ("when", "event") and not _is_something_else(x)
    return CreateReminder(subject, when) if is_one else None


def _is_something_else(x: Exchange) -> bool:
    """A question, a command to no known device, a change, a greeting, or news of the past."""
    text, context = x.request.text, x.context
    request, intent = grammar.read(text, context), intent_of(text, names_a_device=False)
    return (
        intent == "question"
        or (intent == "command" if isinstance(request, TimedCommand) else request is not None)
        or grammar.read_implied(text, context) is not None
        or any(isinstance(one, Courtesy | Briefing) for one in grammar.read_candidates(text, context))
        or grammar.read_statement(text, context) == "past"
    )
