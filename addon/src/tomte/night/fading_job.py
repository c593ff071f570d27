"""The job that archives faded nodes. It needs no model, and can be run again if cut short."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from tomte.audience import Audience
from tomte.memory import Node
from tomte.night import fading
from tomte.night.context import NightContext
from tomte.night.day import worth

PAGE_NODES = 500
BATCH_NODES = 40  # smoke alerts share the writer's thread


async def fade(context: NightContext) -> None:
    """Move what is cold, light and unused to the archive, and then the least worthy of what is too much."""
    night = context.tonight()
    for audience in await asyncio.to_thread(context.memory.reader.audiences):
        leaving = await asyncio.to_thread(_weigh, context, audience)
        for start in range(0, len(leaving), BATCH_NODES):
            found = await asyncio.to_thread(context.memory.reader.items, leaving[start : start + BATCH_NODES])
            nodes = [node for node in found.values() if isinstance(node, Node) and fading.may_fade(node)]
            await context.commit(replace(context.state, night=night), [*map(fading.faded, nodes)])


def _weigh(context: NightContext, audience: Audience) -> list[str]:
    """The ids of the nodes that must fade."""
    now, state = context.sure_time(), context.state
    cold, staying = [], {}
    for node in filter(fading.may_fade, _working(context, audience)):
        if fading.is_cold(node, now, state.standing.rules):
            cold.append(node.id)
            continue
        staying[node.id] = worth(node, now)
    too_many = sorted(staying, key=staying.__getitem__, reverse=True)[fading.WORKING_NODES :]
    return [*cold, *too_many]


def _working(context: NightContext, audience: Audience) -> Iterator[Node]:
    before = None
    while page := context.memory.reader.working(audience, before, PAGE_NODES):
        yield from (node for _, node in page)
        before = page[-1][0]
