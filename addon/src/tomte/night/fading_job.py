"""The job that archives faded nodes. It needs no model, and can be run again if cut short."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tomte.audience import Audience
from tomte.home.times import DAY
from tomte.llm.models import ModelError
from tomte.memory import News, Node
from tomte.night import fading
from tomte.night.context import NightContext
from tomte.night.day import worth
from tomte.night.prompt import Dreamer
from tomte.night.reading import read_day

PAGE_NODES = 500
BATCH_NODES = 40  # smoke alerts share the writer's thread
MAX_CALLS = 6


async def fade(context: NightContext) -> None:
    """Move what is cold, light and unused to the archive, and then the least worthy of what is too much."""
    night, dreamer = context.tonight(), Dreamer(context.models)
    for audience in await asyncio.to_thread(context.memory.reader.audiences):
        leaving, doubtful = await asyncio.to_thread(_weigh, context, audience)
        if doubtful and dreamer.calls < MAX_CALLS:
            leaving += await _trivia(context, audience, doubtful, dreamer)
        for start in range(0, len(leaving), BATCH_NODES):
            found = await asyncio.to_thread(context.memory.reader.items, leaving[start : start + BATCH_NODES])
            nodes = [node for node in found.values() if isinstance(node, Node) and fading.may_fade(node)]
            await context.commit(replace(context.state, night=night), [*map(fading.faded, nodes)])


def _weigh(context: NightContext, audience: Audience) -> tuple[list[str], list[Node]]:
    """The ids of the nodes that must fade, and the nodes to ask the model about."""
    now, state = context.sure_time(), context.state
    since = state.last.get("forgetting", now - DAY)
    cold, staying, doubtful = [], {}, list[Node]()
    for node in filter(fading.may_fade, _working(context, audience)):
        if fading.is_cold(node, now, state.standing.rules):
            cold.append(node.id)
            continue
        staying[node.id] = worth(node, now)
        if len(doubtful) < fading.MAX_DOUBTFUL and fading.became_doubtful(node, since, now):
            doubtful.append(node)
    too_many = sorted(staying, key=staying.__getitem__, reverse=True)[fading.WORKING_NODES :]
    return [*cold, *too_many], doubtful


def _working(context: NightContext, audience: Audience) -> Iterator[Node]:
    before = None
    while page := context.memory.reader.working(audience, before, PAGE_NODES):
        yield from (node for _, node in page)
        before = page[-1][0]


async def _trivia(
    context: NightContext, audience: Audience, doubtful: list[Node], dreamer: Dreamer
) -> list[str]:
    setting, rules = await context.setting(audience), context.state.standing.rules
    no_news = News((), (), (), 0)
    day = await asyncio.to_thread(
        read_day, context.memory.reader, setting, rules, audience, no_news, doubtful
    )
    with suppress(ModelError):
        return [node.id for node in await fading.trivia(day, dreamer)]
    dreamer.models = None
    return []
