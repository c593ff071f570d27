"""Whether the home is locked and shut. Code answers, since a model's all-clear cannot be checked."""

import re
from collections.abc import Mapping, Sequence

from tomte.conversation import reports
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import lexicon, plain_word
from tomte.protocol import Exposed, ReadStates

_GUARDING_DOMAINS = ("lock", "alarm_control_panel")
_OPENINGS = ("door", "window", "opening", "garage", "garage_door", "gate")
_SAFETY_DOMAINS = (*_GUARDING_DOMAINS, "cover", "valve", "binary_sensor")


async def is_secure(x: Exchange, _slots: Mapping[str, str]) -> str | None:
    """Every lock, door, window and burglar alarm."""
    ids = tuple(
        entity.entity_id
        for entity in x.devices.by_id.values()
        if _domain(entity) in _GUARDING_DOMAINS or entity.device_class in _OPENINGS
    )
    if not ids:
        return None
    return reports.of_states(
        (await x.home_calls.call(ReadStates(entity_ids=ids))).states, x.devices, x.language
    )


async def faults(x: Exchange, entities: Sequence[Exposed]) -> str | None:
    """The states of these things, if the question is about safety and one has a fault."""
    if not re.search(lexicon(x.language)["security"]["question"], plain_word(x.request.text)):
        return None
    if not (ids := tuple(entity.entity_id for entity in entities if _domain(entity) in _SAFETY_DOMAINS)):
        return None
    states = (await x.home_calls.call(ReadStates(entity_ids=ids))).states
    faulty = any(live.state in reports.FAULTS for live in states)
    return reports.of_states(states, x.devices, x.language) if faulty else None


def _domain(entity: Exposed) -> str:
    return entity.entity_id.partition(".")[0]
