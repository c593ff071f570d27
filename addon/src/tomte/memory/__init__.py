"""What Tomte remembers: the transcript, the graph, and how the right thing is found in them."""

from tomte.memory.answering.answers import Answer, Told, find_answer
from tomte.memory.answering.wording import spoken
from tomte.memory.core_memory import TOMORROW_LASTS, CoreMemory, read_core_memory, standing_notes, supports
from tomte.memory.export.jsonl import iso
from tomte.memory.export.records import KeptHabit, SkillData
from tomte.memory.extraction import SORT
from tomte.memory.facts.clauses import is_all_statements, is_question
from tomte.memory.facts.filing import Change, changes_by, file_turn
from tomte.memory.facts.statements import with_value
from tomte.memory.forgetting import Forgotten
from tomte.memory.graph.paths import hub_of
from tomte.memory.heat import heat_at
from tomte.memory.lines import (
    BUDGET_TOKENS,
    FULL_CONTEXT_TOKENS,
    IN_PROMPT,
    lines_tokens,
    max_index_tokens,
    note_line,
    notes_budget,
)
from tomte.memory.reach import Reach, Subject, reach_of
from tomte.memory.recollection import find_curiosities, find_statements, hit_line, read_turns
from tomte.memory.schema import (
    HUB_WEIGHT,
    MAX_SUMMARY_CHARS,
    MAX_TAGS,
    MAX_WEIGHT,
    Item,
    Lesson,
    Link,
    Node,
    Note,
    NoteKind,
    Origin,
    Turn,
    new_id,
    type_of,
)
from tomte.memory.search.searcher import Hit
from tomte.memory.service import MemoryService
from tomte.memory.store.reader import MemoryReader
from tomte.memory.store.transaction import MemoryTransaction
from tomte.memory.stores import News

__all__ = [
    "BUDGET_TOKENS",
    "FULL_CONTEXT_TOKENS",
    "HUB_WEIGHT",
    "IN_PROMPT",
    "MAX_SUMMARY_CHARS",
    "MAX_TAGS",
    "MAX_WEIGHT",
    "SORT",
    "TOMORROW_LASTS",
    "Answer",
    "Change",
    "CoreMemory",
    "Forgotten",
    "Hit",
    "Item",
    "KeptHabit",
    "Lesson",
    "Link",
    "MemoryReader",
    "MemoryService",
    "MemoryTransaction",
    "News",
    "Node",
    "Note",
    "NoteKind",
    "Origin",
    "Reach",
    "SkillData",
    "Subject",
    "Told",
    "Turn",
    "changes_by",
    "file_turn",
    "find_answer",
    "find_curiosities",
    "find_statements",
    "heat_at",
    "hit_line",
    "hub_of",
    "is_all_statements",
    "is_question",
    "iso",
    "lines_tokens",
    "max_index_tokens",
    "new_id",
    "note_line",
    "notes_budget",
    "reach_of",
    "read_core_memory",
    "read_turns",
    "spoken",
    "standing_notes",
    "supports",
    "type_of",
    "with_value",
]
