"""The home's states and their recent changes, as lines for a prompt."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from tomte.conversation import grammar, reports
from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.home.times import DAY
from tomte.protocol import Exposed, ReadStates

MAX_READ = 2000
MAX_CHANGES = 6
MAX_PAST = 2 * DAY


def looks_back(x: Exchange) -> float | None:
    """How many seconds the turn's "in the last 20 minutes" reaches back."""
    length = grammar.find_look_back(x.request.text, x.context)
    return length.seconds + (length.days + 30 * length.months) * DAY if length else None


async def describe(x: Exchange, entities: Sequence[Exposed], past: float | None) -> list[str]:
    """Live states, and first the changes of the past so many seconds."""
    ids = tuple(entity.entity_id for entity in entities[:MAX_READ])
    lines = await asyncio.to_thread(_changes, x, ids, past) if past else []
    if ids:
        lines += reports.listing((await x.home_calls.call(ReadStates(entity_ids=ids))).states, x.devices)
    return lines


def _changes(x: Exchange, ids: Sequence[str], past: float) -> list[str]:
    now, wanted = x.now.timestamp(), set(ids or x.devices.by_id)
    found = [c for c in x.history(now - min(past, MAX_PAST), now) if c.entity_id in wanted]
    lines = [
        f"At {datetime.fromtimestamp(c.time, x.now.tzinfo):%H:%M}, {label(entity)}"
        f" became {reports.readable(c.state, entity.device_class)}"
        for c in found[-MAX_CHANGES:]
        if (entity := x.devices.by_id.get(c.entity_id))
    ]
    return [f"Changes that you saw in that time: {len(found)}", *lines]
