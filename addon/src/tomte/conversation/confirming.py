"""The answers to "did you lock up?" and "thanks for locking up", which a model would readily agree to."""

from collections.abc import Sequence

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import ListPromises, Selection
from tomte.conversation.handlers import handle
from tomte.conversation.questions.sightings import look_at
from tomte.conversation.questions.wording import some
from tomte.language import mentions
from tomte.protocol import Exposed


async def confirm(x: Exchange, entities: Sequence[Exposed]) -> str:
    text = x.request.text
    if mentions(text, "waking_up") or mentions(text, "reminder"):
        kind = Selection("alarm") if mentions(text, "waking_up") else Selection("reminder")
        if waiting := await handle(x, ListPromises(kind)):
            return waiting
    devices = [entity for entity in entities if entity.entity_id in x.devices.names.by_id]
    seen = await look_at(x, devices) if devices else []
    return " ".join(some(x, [one.sentence(x) for one in seen])) if seen else x.words("cannot_confirm")


def take_thanks(x: Exchange) -> str:
    before = x.session.before
    has_acted = before.command or before.answered or before.promises or before.errand or x.session.entity_ids
    return x.words("thanked" if has_acted else "thanked_in_error")
