"""Answering from memory with no model."""

from collections.abc import Mapping

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.sentence import Sentence
from tomte.memory import find_answer, spoken


async def best_memory(x: Exchange, query: str, *, is_topic: bool = False) -> str | None:
    """None if nothing that is remembered answers it."""
    if not is_topic and Sentence.of(query, x.language).find("cue.own"):
        return None  # "what's your favourite?" is not about the family
    answer = await find_answer(x.memory, query, x.person, is_topic=is_topic)
    x.recalled([told.turn for told in answer.told])
    return spoken(answer, x.person, x.names, x.now, x.language) or None


async def recall(x: Exchange, slots: Mapping[str, str]) -> str:
    return await best_memory(x, slots["text"].strip("?"), is_topic=True) or x.words("know_nothing")
