"""The readers that need no model, in the order in which a turn tries them."""

from tomte.conversation import asking, complaints, grammar, reflexes, remembering
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.requests import Weather
from tomte.conversation.handlers import commands, handle, handle_first, home_questions
from tomte.conversation.handlers.promises.changing_lasting import change_limit
from tomte.conversation.handlers.promises.messages import reply
from tomte.conversation.handlers.promises.wishes import end_wish
from tomte.language import supported


async def understand(x: Exchange) -> str | None:
    """The first answer, or None if the turn is for a model."""
    request = grammar.read(x.request.text, x.context)
    return (
        await reply(x, request)
        or (await home_questions.respond(x, named_only=True) if isinstance(request, Weather) else None)
        or await handle(x, request)
        or await change_limit(x)
        or await end_wish(x, grammar.read_waking(x.request.text, x.context))
        or await reflexes.respond(x)
        or await commands.respond(x)
        or await home_questions.respond(x)
        or await complaints.respond(x)
        or (await handle(x, grammar.read_implied(x.request.text, x.context)) if request is None else None)
        or await handle_first(x, grammar.read_candidates(x.request.text, x.context))
        or await remembering.hear_change(x)
        or await commands.respond_to_roundabout(x)
        or x.otherwise
        or asking.ask_again(x)
    )


def compile_patterns(text: str, context: Context) -> None:
    """A language's first reading takes some tenths of a second, so this belongs on a worker thread."""
    grammar.read(text, context)
    commands.compile_patterns(supported(context.language))
    list(grammar.read_candidates(text, context))
