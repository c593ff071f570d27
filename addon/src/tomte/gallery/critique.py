"""Have a model critique a dream picture. The result is Tomte's own opinion, and never a fact."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Protocol, get_args

from tomte.gallery.scene import SYMBOLS
from tomte.gallery.symbols import Picture
from tomte.language import mentions, say
from tomte.llm.ask import Clipped, Shape
from tomte.llm.background import Material, Task
from tomte.llm.grounding import mixes_scripts, sentences
from tomte.llm.honesty import is_fit
from tomte.llm.models import ModelError, Vision
from tomte.memory import Note
from tomte.night import Day, Dreamer
from tomte.protocol import Feeling
from tomte.soul import touches_a_hard_rule
from tomte.words import stems

_LOGGER = logging.getLogger(__name__)

LESSON_CHARS = 240
MAX_REACTIONS = 4
SEEN, TOLD = "seen", "told"


class Painter(Protocol):
    """The interface through which a dream reads and refreshes the pictures."""

    @property
    def vision(self) -> Vision | None: ...

    async def for_a_model(self, picture_id: str) -> bytes | None:
        """The picture, as a vision model may be shown it."""

    async def refresh(self) -> None:
        """The pictures, or what is said of them, may have changed."""


class _Answer(Shape):
    learned: Annotated[str, Clipped(LESSON_CHARS)] = ""


_LEARNED = """You made a picture of a dream. You are told what you "meant", and people's "reactions". \
"learned" is one or two short sentences: what you make of it, and would paint otherwise next time."""
THINK_BACK = Task(_LEARNED, _Answer, max_tokens=150, examples="critique", temperature=0.3)
LOOK = replace(THINK_BACK, instructions=f"{_LEARNED} The picture is before you: begin with what you see.")


async def look_back(
    day: Day, pictures: Sequence[Picture], said: Sequence[Note], dreamer: Dreamer, painter: Painter | None
) -> Note | None:
    """At the latest picture with unread reactions, or else the last. `said` is this audience's alone."""
    read = {id_ for note in said if note.kind == "critique" for id_ in note.rests_on}
    unread = [note for note in said if note.kind == "reaction" and note.id not in read]
    due = [picture for picture in pictures if any(picture.note.id in note.context for note in unread)]
    due = due or [picture for picture in pictures[-1:] if not day.audience and picture.note.id not in read]
    if not due:
        return None
    picture = due[-1]
    reactions = [note for note in unread if picture.note.id in note.context][-MAX_REACTIONS:]
    material = {
        "meant": {"title": picture.note.text, "symbols": picture.scene.symbols, "mood": picture.scene.mood},
        "reactions": [{"feeling": note.topic, "words": note.text} for note in reactions],
    }
    lesson, how = _fit(day, await _look(day, picture, material, dreamer, painter), reactions), SEEN
    if not lesson and reactions and (answer := await dreamer.ask(THINK_BACK, material, day)):
        lesson, how = _fit(day, answer.learned, reactions), TOLD
    if not lesson and not day.audience:  # only shared feelings shape the next pictures
        feelings = dict.fromkeys(note.topic for note in reactions if note.topic in get_args(Feeling))
        lesson = " ".join(say(day.language, f"picture.learned_{feeling}") for feeling in feelings)
    if not lesson:
        return None
    return Note(
        kind="critique",
        time=day.now,
        text=lesson,
        topic=how,
        sources=tuple(note.id for note in reactions),
        context=(picture.note.id,),
        private_to=day.audience,
    )


async def _look(
    day: Day, picture: Picture, material: Material, dreamer: Dreamer, painter: Painter | None
) -> str:
    if not (painter and painter.vision and (jpeg := await painter.for_a_model(picture.note.id))):
        return ""
    try:
        return (await dreamer.look(painter.vision, jpeg, LOOK, material, day) or _Answer()).learned
    except ModelError as error:
        _LOGGER.warning("The dream cannot look at its picture: %s", error)
        return ""


def _fit(day: Day, text: str, reactions: Sequence[Note]) -> str:
    """It is about a picture, or about what was said of it."""
    text = " ".join(filter(is_fit, sentences(text)))
    answers = any(not set(stems(text)).isdisjoint(stems(note.text)) for note in reactions)
    apt = answers or any(mentions(text, f"picture_{name}") for name in ("itself", *SYMBOLS))
    unfit = touches_a_hard_rule(text) or mentions(text, "humanity") or mixes_scripts(text, "", day.language)
    return text if apt and not unfit else ""
