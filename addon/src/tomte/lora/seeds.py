"""Which training seeds a model may learn from. It will speak to everyone, and it cannot forget."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tomte.language import fold
from tomte.memory import MemoryReader, Note
from tomte.protocol import load

MAX_EXAMPLES = 10_000
PAGE_ITEMS = 500


@dataclass(frozen=True)
class Example:
    """What a person asked, their correction if there was one, and Tomte's answer."""

    instruction: str
    input: str
    output: str


@dataclass(frozen=True)
class Seed:
    """A training example that may be used. `owners` are those whose private matter is in it."""

    id: str
    example: Example
    owners: tuple[str, ...] = ()


def usable_seeds(
    reader: MemoryReader, teaching: frozenset[str], is_fit: Callable[[Example], bool]
) -> list[Seed]:
    """Oldest first. Of answers to the same words, the latest stands. Belongs on a worker thread."""
    chosen: dict[tuple[str, str], Seed] = {}
    for note in sorted(_standing(reader), key=lambda note: note.time):
        example, owners = _example(note), _owners(reader, note)
        if example and owners is not None and owners <= teaching and is_fit(example):
            key = fold(example.instruction), fold(example.input)
            chosen.pop(key, None)
            chosen[key] = Seed(note.id, example, tuple(sorted(owners)))
    return list(chosen.values())[-MAX_EXAMPLES:]


def _standing(reader: MemoryReader) -> Iterator[Note]:
    after = 0
    while page := reader.page("note", after, PAGE_ITEMS):
        after = page[-1].number
        notes = (stored.item for stored in page if isinstance(stored.item, Note))
        yield from (note for note in notes if note.kind == "seed" and not note.retired)


def _example(note: Note) -> Example | None:
    """An imported note may hold anything."""
    try:
        raw = json.loads(note.text)
        json.dumps(raw, ensure_ascii=False).encode()
        example = load(Example, raw)
    except (ValueError, RecursionError):
        return None
    return example if example.instruction.strip() and example.output.strip() else None


def _owners(reader: MemoryReader, note: Note) -> set[str] | None:
    """The answer may have drawn on a secret that its hearer shares with another. None if it is nobody's."""
    turns = reader.items(note.rests_on).values()
    drawn_on = {id_ for turn in turns for id_ in getattr(turn, "context", ())}
    audiences = [item.private_to for item in (note, *turns, *reader.items(drawn_on).values())]
    return None if () in audiences else {person for audience in audiences for person in audience or ()}
