"""Plain commands that Home Assistant's intents passed over, as they do a name that is shared.

Each is a reflex only where the device is beyond doubt. Anything else is left to a model.
"""

import re
from collections.abc import Mapping, Sequence

from tomte.conversation import reports, sentences
from tomte.conversation.devices import DOMAINS
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import lexicon
from tomte.language import consists_of
from tomte.protocol import Action, Control, Exposed


async def control(
    x: Exchange, entities: Sequence[Exposed], action: Action, percent: int | None = None
) -> str:
    """Act through Home Assistant, and say what came of it."""
    x.acted, x.session.entity_ids = True, tuple(entity.entity_id for entity in entities)
    called = await x.home_calls.call(Control(entity_ids=x.session.entity_ids, action=action, percent=percent))
    return reports.of_action(called, action, x.language, partly=percent is not None)


async def command(action: Action, x: Exchange, slots: Mapping[str, str]) -> str | None:
    entities = _meant(x, slots["thing"], action)
    return await control(x, entities, action) if entities else None


def read_command(x: Exchange, text: str) -> tuple[Action, list[Exposed]] | None:
    """What a plain command would do, and to what."""
    for reflex in sentences.recognise(text, x.language):
        action = next((action for action in DOMAINS if action == reflex.name), None)
        if action and (entities := _meant(x, reflex.slots["thing"], action)):
            return action, entities
    return None


def _meant(x: Exchange, thing: str, action: Action) -> list[Exposed]:
    if consists_of(thing, "pronoun"):
        known = [x.devices.by_id[id_] for id_ in x.session.entity_ids if id_ in x.devices.by_id]
        return known if all(e.entity_id.partition(".")[0] in DOMAINS[action] for e in known) else []
    return list(filter(None, [x.devices.beyond_doubt(thing, x.language, DOMAINS[action])]))


async def dim(x: Exchange, slots: Mapping[str, str]) -> str | None:
    unit = lexicon(x.language)["plain"]["percent"]
    level = re.fullmatch(rf"(100|[1-9][0-9]?) ?(%|{unit})\W*", slots["text"], re.IGNORECASE)
    light = x.devices.beyond_doubt(slots["thing"], x.language, {"light"})
    return await control(x, [light], "on", int(level[1])) if light and level else None
