"""Readings that only the home can confirm: "when is the fair?" is about a calendar if one has a fair."""

from collections.abc import Callable, Iterator

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.readers import calendars, lists, manners
from tomte.conversation.grammar.reading import prepared
from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.sentence import Match, Sentence

MAX_CHARACTERS = 400

# Each pattern must begin the sentence.
FRAMED: dict[str, Callable[[Match, Context], Request | None]] = {
    "implied.item_question": lists.read_implied_question,
    "implied.item_named": lists.read_implied_add,
    "implied.item_listed": lists.read_listed,
    "implied.item_strike": lists.read_implied_strike,
    "implied.item_more": lists.read_more_items,
    "implied.item_add": lists.read_implied_add,
    "implied.event_alter": calendars.read_alter_event,
}


def read_candidates(text: str, context: Context) -> Iterator[Request]:
    """What the text may ask of the lists, the calendars or Tomte's manners, the likeliest first."""
    if len(text) > MAX_CHARACTERS:
        return
    # A greeting is among the words that do not matter to any other request.
    whole = Sentence.of(text, context.language)
    if courtesy := manners.read_manners(whole, context):
        yield courtesy
    sentence = prepared(text, context)
    if other_time := manners.read_other_time(sentence, context):
        yield other_time
    for name, reader in FRAMED.items():
        frame = (whole if name == "implied.item_more" else sentence).match(name)
        if frame and (request := reader(frame, context)):
            yield request
    if question := calendars.read_question(sentence, context):
        yield question
