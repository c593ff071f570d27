"""The readers that need no model, in the order in which a turn tries them."""

from dataclasses import replace

from tomte.conversation import asking, complaints, grammar, reflexes, remembering
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.lexicon import lexicon
from tomte.conversation.grammar.requests import Request, TimedCommand, Weather
from tomte.conversation.handlers import commands, handle, handle_first, home_questions, machines
from tomte.conversation.handlers.promises.answering import answer_ringing
from tomte.conversation.handlers.promises.changing_lasting import change_limit
from tomte.conversation.handlers.promises.messages import reply
from tomte.conversation.handlers.promises.wishes import end_wish
from tomte.language import supported


async def understand(x: Exchange) -> str | None:
    """The first answer, or None if the turn is for a model."""
    request = grammar.read(x.request.text, x.context)
    return (
        await reply(x, request)
        or (await answer_ringing(x) if request is None else None)
        or await _read(x, request)
        or await remembering.hear_change(x)
        or await commands.respond_to_roundabout(x)
        or x.otherwise
        or await _read_without_asides(x)
        or x.otherwise
        or asking.ask_again(x)
    )


async def _read(x: Exchange, request: Request | None, *, may_move: bool = True) -> str | None:
    return (
        await machines.respond(x)
        or (await home_questions.respond(x, named_only=True) if isinstance(request, Weather) else None)
        or (await handle(x, request) if may_move or not isinstance(request, TimedCommand) else None)
        or await change_limit(x)
        or await end_wish(x, grammar.read_waking(x.request.text, x.context))
        or await reflexes.respond(x)
        or (await commands.respond(x) if may_move else None)
        or await home_questions.respond(x)
        or await complaints.respond(x)
        or (await handle(x, grammar.read_implied(x.request.text, x.context)) if request is None else None)
        or await handle_first(x, grammar.read_candidates(x.request.text, x.context))
    )


async def _read_without_asides(x: Exchange) -> str | None:
    """The whole turn is nobody's, but one clause of it may be a plain request."""
    whole = x.request
    try:
        for core in grammar.cores(whole.text, x.context):
            x.request = replace(whole, text=core.text)
            words = await _read(x, grammar.read(core.text, x.context), may_move=core.may_move)
            if words := words or (await commands.respond_to_roundabout(x) if core.may_move else None):
                return words
    finally:
        x.request = whole
    return None


def compile_patterns(text: str, context: Context) -> None:
    """A language's first reading takes some tenths of a second, so this belongs on a worker thread."""
    grammar.read(text, context)
    commands.compile_patterns(supported(context.language))
    lexicon(context.language).compile("aside.", "claim.", "cue", "loose.", "statement")
    grammar.cores(text, context)
    grammar.read_machine_question(text, context)
    grammar.read_over_ringing(text, context)
    list(grammar.read_candidates(text, context))
