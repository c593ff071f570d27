"""The hot core: the weightiest facts, each in its speaker's own words."""

from collections.abc import Collection, Sequence

from tomte.language import fold
from tomte.llm.budget import clipped
from tomte.memory import (
    BUDGET_TOKENS,
    MAX_SUMMARY_CHARS,
    Node,
    Note,
    NoteKind,
    lines_tokens,
    note_line,
    notes_budget,
)
from tomte.night.day import Day, whose, worth
from tomte.soul import touches_a_hard_rule

CORE_FROM_WEIGHT = 10


def revise(day: Day, old: Sequence[Note]) -> list[Note]:
    """With the day's lasting facts added, within the budgets. No model rewords one: it might turn it."""
    revised = {fold(note_line(note)): note for note in old}
    for fact in day.news.nodes:
        if _lasts(fact) and not touches_a_hard_rule(fact.summary):
            line = verbatim(day, fact)
            revised.setdefault(fold(note_line(line)), line)
    return fitted(day, [*revised.values()])


def verbatim(day: Day, piece: Node) -> Note:
    """A fact as a line of the core, in its own words."""
    text = clipped(piece.summary, MAX_SUMMARY_CHARS)
    return Note(
        kind="core", time=day.now, text=text, topic=whose(piece), sources=(piece.id,), private_to=day.audience
    )


def room(day: Day, kind: NoteKind) -> float:
    share = day.rules.core_share if kind == "core" else 1
    return share * notes_budget(kind, day.audience, day.context_tokens)


def by_worth(day: Day, notes: Sequence[Note]) -> list[Note]:
    """The worthiest first."""
    return sorted(notes, key=lambda n: -max((worth(node, day.now) for node in day.nodes_under(n)), default=0))


def fitted(day: Day, notes: Sequence[Note], needed: Collection[Note] = ()) -> list[Note]:
    """Without the least worthy lines, as far as the budgets ask."""
    left = {kind: room(day, kind) for kind in BUDGET_TOKENS}
    kept = set()
    for note in sorted(by_worth(day, notes), key=lambda note: note not in needed):
        if (cost := lines_tokens([note_line(note)])) <= left[note.kind]:
            left[note.kind] -= cost
            kept.add(note.id)
    return [note for note in notes if note.id in kept]


def _lasts(fact: Node) -> bool:
    is_told = fact.kind != "scar" and fact.origin != "outside" and not (fact.is_subject or fact.is_reason)
    return is_told and fact.is_working and (fact.is_kept or fact.weight >= CORE_FROM_WEIGHT)
