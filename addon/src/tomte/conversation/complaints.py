"""Complaints about how Tomte speaks, which become habits of its soul."""

from collections.abc import Iterator
from typing import cast

from tomte.conversation import sentences
from tomte.conversation.exchange import Exchange
from tomte.language import mentions, say
from tomte.memory import Turn
from tomte.soul import HabitKind
from tomte.words import SENTENCE

SENTENCES_HEARD = 4  # of one turn, for a complaint among other words


async def respond(x: Exchange) -> str | None:
    """The reflex for a turn that is nothing but a plain complaint, or takes one back."""
    if lifted := _habit_in(x.request.text, x.language, "leave"):
        await x.soul.lift_habit(lifted, x.person)
        return say(x.language, "soul.lifted")
    if kind := _habit_in(x.request.text, x.language, "complaints"):
        await x.soul.note_habit(kind, x.person, await x.store(x.request.text))
        return say(x.language, "soul.noted", habit=say(x.language, f"habits.{kind}"))
    return None


async def note_among_other_words(x: Exchange, turn: Turn) -> None:
    """Note a complaint that stands among other sentences, in time for the answer to them."""
    for _, kind in _among_other_words(turn.text, x.language):
        await x.soul.note_habit(kind, x.person, turn)


async def note_beside_a_request(x: Exchange) -> None:
    """The request is no fact, so only the complaint is stored."""
    for sentence, kind in _among_other_words(x.request.text, x.language):
        await x.soul.note_habit(kind, x.person, await x.store(sentence.strip()))


def _among_other_words(text: str, language: str) -> Iterator[tuple[str, HabitKind]]:
    said = SENTENCE.findall(text)
    for sentence in said[:SENTENCES_HEARD] if len(said) > 1 else ():
        # In "I waited for the bus. Too long!" it is not Tomte that is meant.
        meant = sentence is said[0] or mentions(sentence, "you")
        if meant and (kind := _habit_in(sentence, language, "complaints")):
            yield sentence, kind


def _habit_in(text: str, language: str, section: str) -> HabitKind | None:
    reflexes = sentences.recognise(text, language, section)
    return cast("HabitKind", reflexes[0].name) if reflexes else None
