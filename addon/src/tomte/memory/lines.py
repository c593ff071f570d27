"""Notes as the lines of a prompt, and how much room each audience's may take."""

from collections.abc import Iterable

from tomte.audience import Audience
from tomte.llm.budget import SPEAKER_SHARE, WARM_INDEX_TOKENS
from tomte.memory.schema import Note, NoteKind
from tomte.words import tokens

FULL_CONTEXT_TOKENS = 8192
# For the household. A person's own get half. The rest of the prompt's budgets is for the soul and the loops.
BUDGET_TOKENS: dict[NoteKind, int] = {"core": 700, "index": 500}
IN_PROMPT: dict[NoteKind, int] = {
    "correction": 2,
    "self": 4,
    "interest": 1,
    "tomorrow": 1,
    "core": 100,
    "index": 100,
}
_FORMS: dict[NoteKind, str] = {
    "correction": "A correction from the family, which outranks your own account: {text}",
    "self": "You think of yourself: {text}",
    "interest": "Your own interest is {topic}. Your own thought on it: {text}",
    "tomorrow": "Your note from last night, which is no fact: {text}",
    "core": "({topic}) {text}",
    "index": "{topic}: {text}",
}


def note_line(note: Note) -> str:
    return _FORMS[note.kind].format(topic=note.topic, text=note.text)


def lines_tokens(lines: Iterable[str]) -> int:
    return sum(tokens(f"- {text}\n") for text in lines)


def max_index_tokens(audience: Audience) -> int:
    """What a prompt takes at most, with the lines of the hubs."""
    return int(WARM_INDEX_TOKENS * (SPEAKER_SHARE if audience else 1 - SPEAKER_SHARE))


def notes_budget(kind: NoteKind, audience: Audience, context_tokens: int) -> float:
    return BUDGET_TOKENS[kind] * min(1, context_tokens / FULL_CONTEXT_TOKENS) ** 2 / (2 if audience else 1)
