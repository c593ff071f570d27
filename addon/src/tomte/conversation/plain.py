"""Plain readings that Home Assistant's intents passed over, as they do a name that is shared.

Each is a reflex only where the device is beyond doubt. Anything else is left to a model.
"""

import re
from collections.abc import Container, Mapping

from tomte.conversation import reports
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import lexicon
from tomte.language import mentions
from tomte.protocol import ReadStates
from tomte.words import stems, words


async def reading(x: Exchange, slots: Mapping[str, str]) -> str | None:
    """Only a number with a unit speaks for itself."""
    if (sensor := x.devices.beyond_doubt(slots["thing"], x.language, {"sensor"})) is None:
        return None
    for live in (await x.home_calls.call(ReadStates(entity_ids=(sensor.entity_id,)))).states:
        if live.detail and re.fullmatch(r"-?\d+(\.\d+)?", live.state):
            x.session.entity_ids = (sensor.entity_id,)
            return x.words(
                "is_now", name=live.name, state=f"{round(float(live.state), 2):.12g} {live.detail}"
            )
    return None


async def states(domains: Container[str], x: Exchange, slots: Mapping[str, str]) -> str | None:
    """Whether things are on, open or locked. A model's "yes" to "are the windows shut?" cannot be checked."""
    thing, harmless = slots["thing"], lexicon(x.language)["plain"]
    if not all(stems(word) or word in (*harmless["fillers"], *harmless["any"]) for word in words(thing)):
        return None  # such as "were": the question is not about now
    meant = x.devices.named(thing, None, domains, every=mentions(thing, "every"))
    said = {word for word in words(thing) if word not in (*harmless["fillers"], *harmless["any"])}
    if "lock" in domains and said <= set(lexicon(x.language)["security"]["any_lock"]):
        # "The doors" are all the locks, and not just those with "door" in their name.
        meant = [entity for entity in x.devices.by_id.values() if entity.entity_id.startswith("lock.")]
    ids = tuple(entity.entity_id for entity in meant)
    if not ids:
        return None
    x.session.entity_ids = ids if len(ids) == 1 else ()
    return reports.of_states(
        (await x.home_calls.call(ReadStates(entity_ids=ids))).states, x.devices, x.language
    )
