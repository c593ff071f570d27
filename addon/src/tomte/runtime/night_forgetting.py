"""The forgetting job. It needs no model, and a run that was cut short can simply be run again."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tomte.cognition.models import ModelError
from tomte.home.times import DAY
from tomte.memory.audience import Audience
from tomte.memory.schema import Node
from tomte.night import fading
from tomte.night.book import News
from tomte.night.day import worth
from tomte.night.sheet import Dreamer
from tomte.runtime.night_days import read_day
from tomte.runtime.night_shift import Shift

PAGE_NODES = 500
BATCH_NODES = 40  # smoke alerts share the writer's thread
MOST_CALLS = 6


async def fade(shift: Shift) -> None:
    """Move what is cold, light and unused to the archive, and then the least worthy of what is too much."""
    night, dreamer = shift.tonight(), Dreamer(shift.models)
    for audience in await asyncio.to_thread(shift.book.audiences):
        leaving, doubtful = await asyncio.to_thread(_weigh, shift, audience)
        if doubtful and dreamer.calls < MOST_CALLS:
            leaving += await _trivia(shift, audience, doubtful, dreamer)
        for start in range(0, len(leaving), BATCH_NODES):
            found = await asyncio.to_thread(shift.memory.record.items, leaving[start : start + BATCH_NODES])
            nodes = [node for node in found.values() if isinstance(node, Node) and fading.may_fade(node)]
            await shift.commit(replace(shift.state, night=night), [*map(fading.faded, nodes)])


def _weigh(shift: Shift, audience: Audience) -> tuple[list[str], list[Node]]:
    """The ids of the nodes that must fade, and the nodes to ask the model about."""
    now, state = shift.sure_time(), shift.state
    since = state.last.get("forgetting", now - DAY)
    cold, staying, doubtful = [], {}, list[Node]()
    for node in filter(fading.may_fade, _working(shift, audience)):
        if fading.is_cold(node, now, state.standing.rules):
            cold.append(node.id)
            continue
        staying[node.id] = worth(node, now)
        if len(doubtful) < fading.MOST_DOUBTFUL and fading.became_doubtful(node, since, now):
            doubtful.append(node)
    too_many = sorted(staying, key=staying.__getitem__, reverse=True)[fading.WORKING_NODES :]
    return [*cold, *too_many], doubtful


def _working(shift: Shift, audience: Audience) -> Iterator[Node]:
    before = None
    while page := shift.book.working(audience, before, PAGE_NODES):
        yield from (node for _, node in page)
        before = page[-1][0]


async def _trivia(shift: Shift, audience: Audience, doubtful: list[Node], dreamer: Dreamer) -> list[str]:
    setting, rules = await shift.setting(audience), shift.state.standing.rules
    no_news = News((), (), (), 0)
    day = await asyncio.to_thread(read_day, shift.memory.record, setting, rules, audience, no_news, doubtful)
    with suppress(ModelError):
        return [node.id for node in await fading.trivia(day, dreamer)]
    dreamer.models = None
    return []
