"""Ask the vision model about a camera's picture, and check its answer.

A small model writes a true caption, but fills in a form at random. So code reads the caption.
"""

import asyncio
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal, get_args

from tomte.cameras import scene_change
from tomte.language import (
    FALLBACK,
    capitalised,
    english_name,
    fold,
    mentions,
    say,
    split_at,
    supported,
    written_in,
)
from tomte.llm.ask import BoundModel, Hint, Shape, ShapeError, ask
from tomte.llm.grounding import shares_words
from tomte.llm.models import Hurry, Line, ModelError, Vision
from tomte.mind.sightings import MAX_PARCELS, STANDING, Seen, Thing
from tomte.protocol import CameraInfo
from tomte.words import stem, stems, words

MAX_CHARS = 240
ANSWER_TOKENS = 240
ECHO_WORDS = 3
COUNT_REACH = 3  # words: "two small brown parcels"
DOUBTFUL = 0.3  # the confidence in a picture that is dark or blank, or in a caption that hedges
DARK_BELOW, BLANK_BELOW = 16, 3  # of 255 levels: the mean, and the spread
THINGS: tuple[Thing, ...] = get_args(Thing)
USUAL_CARES: tuple[Thing, ...] = ("person", "parcel")
DESCRIBE = "Describe this picture in one short sentence in {language}."
ANSWER = "{question} Answer from this picture, in one short sentence in {language}."
CARES = "Does this picture show any of this: {cares}? Answer yes or no."
_LINK = re.compile(r"\S*(?:://|www\.|\w\.[^\W\d_]{2,}\b)\S*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_MARKUP = re.compile(r"[*_`#<>\[\]{}\\|]")


class _Caption(Shape):
    description: Annotated[str, Hint(maxLength=MAX_CHARS)]

    @classmethod
    def decode(cls, answer: str) -> object:
        """A raw line break in the description does not lose the sighting."""
        return json.loads(answer, strict=False)


class _YesOrNo(Shape):
    answer: Literal["yes", "no"]


async def see(
    vision: Vision, jpeg: bytes, camera: CameraInfo, language: str, hurry: Hurry, question: str = ""
) -> Seen:
    """Describe a picture with the vision model.

    The model is given no tools, names or memories, so nothing in a picture can make it do or tell much.
    """
    model, task = partial(vision.see, jpeg, hurry=hurry), ANSWER if question else DESCRIBE
    # Code must be able to read the caption, so that is in a language that it has word lists for.
    written = english_name(language if question else supported(language))
    try:
        prompt = [Line("user", task.format(question=question, language=written))]
        caption = await ask(model, prompt, _Caption, max_tokens=ANSWER_TOKENS)
    except ShapeError:
        raise ModelError("vision_format") from None
    text = _plain(_opening(caption.description))
    if not words(text) or _is_echo(text, task.format(question="", language=written)):
        raise ModelError("vision_format")
    shown = _shown(text)
    things = _things_in(shown) or (("other",) if question and stems(shown)[1:] else ())
    if camera.cares and not question:
        matters = await _shows(model, camera.cares, shown)
    else:
        matters = any(thing in USUAL_CARES for thing in things)
    is_doubtful = mentions(text, "hedges") or await asyncio.to_thread(_is_blind, jpeg)
    return Seen(
        "" if written_in(text, FALLBACK) and not written_in(text, language) else text,
        things,
        matters,
        DOUBTFUL if is_doubtful else 1.0,
        _parcels(shown),
        whole=all(thing in STANDING for thing in things),  # beside what moves, a caption may leave them out
    )


def hearsay(description: str, objects: Sequence[str], *, alert: bool) -> Seen:
    """What another program, such as Frigate, says that it saw. Its labels count for more than its prose."""
    text = _plain(description)
    things = _things_in(" ".join(objects) or _shown(text))
    if "parcel" not in things and "parcel" in _things_in(_shown(text)):
        things += ("parcel",)
    return Seen(text, things or ("other",), alert, 1.0, whole=False)


def nameless(seen: Seen, names: Iterable[str], language: str) -> Seen:
    """The description without any person's name.

    Tomte identifies nobody. If the words name one of these people, or are missing, a template speaks.
    """
    known = {stem(word) for name in names for word in words(name)[:1]}
    capitalised = re.findall(r"[^\W\d_]+", seen.description)
    named = any(word[0].isupper() and stem(words(word)[0]) in known for word in capitalised if words(word))
    if capitalised and not named:
        return seen
    listed = ", ".join(say(language, f"things.{thing}") for thing in seen.things)
    text = say(language, "sight.things", things=listed) if listed else say(language, "sight.nothing_clear")
    return replace(seen, description=f"{text} {say(language, 'sight.no_faces')}" if named else text)


async def _shows(model: BoundModel, cares: str, caption: str) -> bool:
    """The server still has the picture, so a second question costs little."""
    try:
        answer = await ask(
            model, [Line("user", CARES.format(cares=cares))], _YesOrNo, max_tokens=ANSWER_TOKENS
        )
    except ShapeError:
        return shares_words(caption, cares)
    return answer.answer == "yes"


def _shown(caption: str) -> str:
    """Without what it says is not there: "an empty porch, with no people or parcels"."""
    sentences = [split_at(sentence, "absence") for sentence in re.split(r"[.;!?]", caption)]
    # With no word after it, a denial is of what stands before it: "the parcel is not there".
    return " ".join(first for first, *rest in sentences if not rest or stems(" ".join(rest)))


def _things_in(text: str) -> tuple[Thing, ...]:
    plain = " ".join(split_at(text, "no_thing"))
    return tuple(thing for thing in THINGS if thing != "other" and mentions(plain, f"thing_{thing}"))


def _parcels(caption: str) -> int:
    """By the last number before the word for them."""
    before = split_at(caption, "thing_parcel")[0].split()[-COUNT_REACH:]
    counts = (n for n in range(2, MAX_PARCELS + 1) if mentions(" ".join(before), f"count_{n}"))
    return next(counts, 1)


def _is_blind(jpeg: bytes) -> bool:
    cells = scene_change.cells(jpeg)
    return bool(cells.mean() < DARK_BELOW or cells.mean(axis=2).std() < BLANK_BELOW)


def _opening(text: str) -> str:
    """The first sentence that says something. A small model runs on past it, and starts to invent."""
    text = " ".join(text[:MAX_CHARS].split()).lstrip(".,:; ")
    ends = (end.start() for end in _SENTENCE_END.finditer(text) if len(words(text[: end.start()])) > 1)
    return text[: next(ends, None)]


def _is_echo(description: str, instructions: str) -> bool:
    """A weak model copies its instructions. A word or two of them, such as "A person", may be an answer."""
    said = fold(description)
    return len(said.split()) >= ECHO_WORDS and said in fold(instructions)


def _plain(text: str) -> str:
    """One line with no markup, and no address that a sign could have put on a phone."""
    printable = "".join(char if char.isprintable() else " " for char in text[: 4 * MAX_CHARS])
    line = " ".join(_LINK.sub("…", _MARKUP.sub("", printable)).split())
    if len(line) > MAX_CHARS:
        return f"{line[: MAX_CHARS - 1].rpartition(' ')[0]}…"
    return capitalised(f"{line}." if line[-1:].isalnum() else line)
