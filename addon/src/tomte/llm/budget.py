"""Fitting text into a prompt's budget of tokens."""

from collections.abc import Iterable

from tomte.llm.models import Line
from tomte.words import tokens

HOT_CORE_TOKENS = 3000
WARM_INDEX_TOKENS = 1000
LINE_CHARS = 240
SPEAKER_SHARE = 1 / 3  # of the hot core and of the warm index


def size(lines: Iterable[Line]) -> int:
    return sum(tokens(line.content) + 5 for line in lines)


def clipped(text: str, chars: int = LINE_CHARS) -> str:
    """On one line, so that it cannot pass for a heading of the prompt."""
    line = " ".join(text.split())
    return line if len(line) <= chars else f"{line[: chars - 1]}…"


def cut(text: str, budget: int) -> str:
    return text if tokens(text) <= budget else text[: max(0, len(text) * budget // tokens(text))] + "…"


def within(budget: float, heading: str, entries: Iterable[str]) -> list[str]:
    """A heading and as many entries as fit; nothing if none does."""
    lines = [heading]
    for entry in entries:
        line = f"- {clipped(entry)}"
        if tokens("\n".join([*lines, line])) > budget:
            break
        lines.append(line)
    return lines if lines[1:] else []
