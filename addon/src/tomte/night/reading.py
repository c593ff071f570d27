"""Read from memory the input of one audience's dream."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from tomte.audience import Audience
from tomte.memory import IN_PROMPT, MemoryReader, News, Node, NoteKind, standing_notes
from tomte.night.day import Day
from tomte.night.exchanges import MAX_DECISIONS
from tomte.night.reflecting import MAX_HYPOTHESES
from tomte.night.rules import Rules

IN_DREAM: dict[NoteKind, int] = IN_PROMPT | {
    "journal": 1,
    "timeline": 10,
    "question": 30,
    "hypothesis": MAX_HYPOTHESES,
    "decision": MAX_DECISIONS,
}


@dataclass(frozen=True)
class Setting:
    """What the mind and the soul say about one audience's pass."""

    now: float
    zone: ZoneInfo
    language: str
    charter: str
    context_tokens: int
    names: Mapping[str, str] = field(default_factory=dict)


def read_day(
    reader: MemoryReader,
    setting: Setting,
    rules: Rules,
    audience: Audience,
    news: News,
    facts: Sequence[Node],
) -> Day:
    """Read the `Day` of one audience. Belongs on a worker thread."""
    notes = reader.notes(audience, IN_DREAM)
    shared = (
        [note for note in standing_notes(reader, None, setting.now) if note.kind in ("core", "index")]
        if audience
        else []
    )
    beneath = reader.items({source for note in notes for source in note.rests_on})
    beneath |= {node.id: node for node in facts}
    return Day(
        audience=audience,
        rules=rules,
        news=news,
        facts=facts,
        notes=notes,
        shared=shared,
        beneath=beneath,
        **vars(setting),
    )
