"""The regeneration test: a fresh context, with only the core and the index, must decide as Tomte did."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tomte.memory import Note, lines_tokens, note_line
from tomte.night.day import Day, StepResult
from tomte.night.exam import decisions_of, paper_of, sit
from tomte.night.exchanges import is_current
from tomte.night.prompt import Dreamer
from tomte.night.rewriting import by_worth, fitted, revise, room, verbatim
from tomte.night.rules import Rules
from tomte.night.state import replaced
from tomte.soul import touches_a_hard_rule

SMALLER_SHARE = 0.8  # of the core's lines stay in a smaller one
SMALL_ENOUGH_SHARE = 0.6  # of its budget
MAX_CALLS = 4


@dataclass
class _Test:
    day: Day
    decisions: Sequence[Note]
    dreamer: Dreamer
    _taken: dict[tuple[str, ...], list[Note]] = field(default_factory=dict)

    async def failures(self, notes: Sequence[Note]) -> list[Note]:
        """The decisions that these lines do not reproduce."""
        key = tuple(note.id for note in notes)
        if key not in self._taken:
            passed = await sit(paper_of(self.day, notes), self.dreamer)
            self._taken[key] = [d for d, agrees in zip(self.decisions, passed, strict=True) if not agrees]
        return self._taken[key]


async def rewrite(day: Day, dreamer: Dreamer) -> StepResult:
    """Revise the core, and adopt the revision only if it does no worse than the old one."""
    standing = day.of("core", "index")
    old = fitted(day, [note for note in standing if is_current(day, note)])
    adopted = revise(day, old) if dreamer.models else old  # only a model reads it
    decisions = decisions_of(day)
    score = rules = None
    if decisions and dreamer.models:
        test = _Test(day, decisions, dreamer)
        adopted = await _mended(test, adopted)
        if (failed := await test.failures(adopted)) and len(failed) > len(await test.failures(old)):
            adopted = old
        elif not failed and not await test.failures(smaller := _smaller(day, adopted)):
            adopted = smaller
        score = round(1 - len(await test.failures(adopted)) / len(decisions), 2)
        rules = _tuned(day, adopted, score)
    return StepResult(replaced(standing, adopted), rules=rules, score=score)


def _tuned(day: Day, notes: Sequence[Note], score: float) -> Rules:
    """After a failure Tomte holds on to more. After a pass with a core that is still large, to less."""
    if score < 1:
        return day.rules.tuned(forget="less", core="more")
    return day.rules if _is_small(day, notes) else day.rules.tuned(forget="more", core="less")


def _is_small(day: Day, notes: Sequence[Note]) -> bool:
    lines = (note_line(note) for note in notes if note.kind == "core")
    return lines_tokens(lines) <= SMALL_ENOUGH_SHARE * room(day, "core")


async def _mended(test: _Test, notes: Sequence[Note]) -> list[Note]:
    """For each failure, the piece that the decision rested on returns to the core."""
    day, mended = test.day, list(notes)
    for decision in await test.failures(notes):
        piece = verbatim(day, day.nodes_under(decision)[0])
        if not touches_a_hard_rule(piece.text) and not any(
            note.text == piece.text for note in (*day.shared, *mended)
        ):
            mended.append(next((note for note in day.of("core") if note.text == piece.text), piece))
    pieces = {decision.sources[0] for decision in test.decisions}
    return fitted(day, mended, [note for note in mended if not pieces.isdisjoint(note.sources)])


def _smaller(day: Day, notes: Sequence[Note]) -> list[Note]:
    """The test covers only some of what matters, so a core that is small already is left alone."""
    if _is_small(day, notes):
        return list(notes)
    core = by_worth(day, [note for note in notes if note.kind == "core"])
    spare = core[int(len(core) * SMALLER_SHARE) :]
    return [note for note in notes if note not in spare]
