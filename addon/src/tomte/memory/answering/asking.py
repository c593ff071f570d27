"""A question from the command line, answered as a conversation would with no model."""

from typing import TypedDict

from tomte.audience import Viewer
from tomte.language import FALLBACK, say, spoken_language
from tomte.memory.answering.answers import find_answer
from tomte.memory.answering.wording import spoken
from tomte.memory.facts.terms import blanked, says
from tomte.memory.service import MemoryService
from tomte.protocol import MAX_TEXT_CHARS


class Asked(TypedDict):
    """`ids` are those of the turns that were read out."""

    answer: str
    ids: list[str]


async def ask(memory: MemoryService, query: str, viewer: Viewer) -> Asked:
    text = query[:MAX_TEXT_CHARS]
    language, is_topic = spoken_language(text, FALLBACK), says(text, "topic")
    answer = await find_answer(memory, blanked(text, "topic"), viewer, is_topic=is_topic)
    words = spoken(answer, viewer, memory.names, memory.now(), language)
    return {"answer": words or say(language, "talk.do_not_know"), "ids": [t.turn.id for t in answer.told]}
