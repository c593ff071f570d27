"""The regeneration test's questions, for any model: each night, and to compare one with another."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from tomte.llm.ask import Clipped, Many, Shape
from tomte.llm.background import Task
from tomte.memory import Note, note_line
from tomte.night.day import Day
from tomte.night.exchanges import MAX_DECISIONS, crux, is_current
from tomte.night.prompt import LINE_CHARS, Dreamer
from tomte.words import stems

REPRODUCED_SHARE = 0.6  # of the words that the fact gave to the real answer


@dataclass(frozen=True)
class Paper:
    """One audience's test questions.

    `wanted` has, for each question, the stems that its fact gave to the real answer.
    """

    core: tuple[str, ...]
    index: tuple[str, ...]
    questions: tuple[str, ...]
    wanted: tuple[tuple[str, ...], ...]


class _Answer(Shape):
    answers: Annotated[Many[Annotated[str, Clipped(LINE_CHARS)]], Clipped(MAX_DECISIONS)] = ()


EXAM = Task(
    """Answer each of the "questions" in order, in one short sentence, from "core" and "index" alone \
and in their words. Where they do not tell, leave it empty.""",
    _Answer,
    max_tokens=500,
)


def decisions_of(day: Day) -> list[Note]:
    """Those whose facts still hold, in the order of a paper's questions."""
    return [d for d in day.of("decision") if day.nodes_under(d) and is_current(day, d)]


def paper_of(day: Day, notes: Sequence[Note] | None = None) -> Paper:
    """With these `notes` as the audience's own core and index, or else with those that stand."""
    if notes is None:
        notes = [note for note in day.of("core", "index") if is_current(day, note)]
    known, decisions = [*day.shared, *notes], decisions_of(day)
    return Paper(
        core=tuple(note_line(note) for note in known if note.kind == "core"),
        index=tuple(note_line(note) for note in known if note.kind == "index"),
        questions=tuple(decision.topic for decision in decisions),
        wanted=tuple(tuple(sorted(crux(d.topic, d.text, day.nodes_under(d)[0]))) for d in decisions),
    )


async def sit(paper: Paper, dreamer: Dreamer) -> list[bool]:
    """For each question, whether the model reproduces its decision."""
    material = {"core": paper.core, "index": paper.index, "questions": paper.questions}
    given = await dreamer.ask(EXAM, material) if paper.core or paper.index else None
    answers = dict(enumerate(given.answers if given else ()))
    return [
        len(set(wanted) & set(stems(answers.get(number, "")))) >= REPRODUCED_SHARE * max(len(wanted), 1)
        for number, wanted in enumerate(paper.wanted)
    ]
