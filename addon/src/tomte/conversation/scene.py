"""Gathering what a turn's prompt may show: who speaks, and what is remembered that they may hear."""

from collections.abc import Sequence

from tomte.conversation import prompt
from tomte.conversation.exchange import Exchange
from tomte.conversation.opening import Opening
from tomte.language import english_name
from tomte.llm.honesty import Intent
from tomte.memory import CoreMemory, Hit, Turn, hit_line, read_core_memory
from tomte.soul import identity, manners
from tomte.words import coverage

MEMORIES_SHOWN = 3


async def scene_of(
    x: Exchange, opening: Opening, turn: Turn, intent: Intent, remembered: Sequence[Hit]
) -> prompt.TurnPrompt:
    recent = {line.content for line in x.session.lines} | {turn.text}
    hits = [
        hit
        for hit in remembered
        if hit.turn.text not in recent
        and (intent == "question" or (coverage(turn.text, hit.turn.text) and not hit.faded))
    ][:MEMORIES_SHOWN]
    shared = await read_core_memory(x.memory, None, x.now.timestamp())
    own = await read_core_memory(x.memory, x.person, x.now.timestamp()) if x.person else CoreMemory()
    x.session.seen |= shared.shown | own.shown
    x.recalled([hit.turn for hit in hits])
    now = prompt.Now(
        said=turn.text,
        time=f"{x.now:%A %Y-%m-%d %H:%M}",
        mood=opening.mood,
        language=english_name(x.language),
        area=x.request.area,
        instructions=x.request.instructions,
        memories=[hit_line(hit, x.memory) for hit in hits],
    )
    soul = x.soul.soul
    return prompt.TurnPrompt(
        prompt.Known(
            [loop.text for loop in opening.household_loops],
            shared.index,
            core_memory=shared.core,
            habits=manners(soul, None, turn.time),
        ),
        opening.speaker,
        prompt.Known(
            [loop.text for loop in opening.own_loops],
            own.index,
            core_memory=own.core,
            habits=manners(soul, x.person, turn.time) if x.person else (),
        ),
        x.session.lines,
        now,
        identity=identity(soul),
        skills=await x.skills.service.library.offered(),
    )
