"""One call to a chat or vision model, and its answer, in no server's terms."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tomte.audience import NOBODY, Audience
from tomte.llm import budget
from tomte.llm.models import Line, ToolCall
from tomte.words import tokens

TEMPERATURE = 0.3
PICTURE_TOKENS = 1500
# An escaped emoji, also inside an answer that is itself JSON. Half of one could be neither stored nor sent.
_SURROGATE = re.compile(r"\\{1,2}u[dD][89a-fA-F][0-9a-fA-F]{2}")


@dataclass(frozen=True, kw_only=True)
class Call:
    """`audience` says whose matter the prompt holds. A picture goes with the last line."""

    model: str
    prompt: Sequence[Line] = field(repr=False)
    context_tokens: int
    max_tokens: int
    rank: int
    temperature: float = TEMPERATURE
    schema: dict[str, Any] | None = None
    tools: Sequence[dict[str, Any]] = ()
    jpeg: bytes | None = field(default=None, repr=False)
    audience: Audience = NOBODY
    keep_loaded: bool = True

    @property
    def prompt_tokens(self) -> int:
        return budget.size(self.prompt) + tokens(json.dumps(self.tools)) + PICTURE_TOKENS * bool(self.jpeg)

    @property
    def functions(self) -> list[dict[str, Any]]:
        return [{"type": "function", "function": tool} for tool in self.tools]

    def numbered_lines(self) -> Iterator[tuple[Line, dict[int, ToolCall]]]:
        """Each line with the tool calls that it makes, or the one that it answers, by their numbers."""
        made = 0
        waiting: list[tuple[int, ToolCall]] = []
        for line in self.prompt:
            if line.role == "tool":
                yield line, dict(waiting[:1])
                del waiting[:1]
            else:
                waiting = list(enumerate(line.calls, made))
                made += len(waiting)
                yield line, dict(waiting)


@dataclass
class CallText:
    """A tool call as the model writes it."""

    name: str = ""
    arguments: str = ""


@dataclass
class Answer:
    """What a stream has told so far, besides its text."""

    calls: dict[int, CallText] = field(default_factory=dict)
    has_begun: bool = False  # the model has written something, if only a thought
    is_finished: bool = False
    first_token_seconds: float = 0
    prompt_tokens: int = 0
    written_tokens: int = 0
    writing_seconds: float = 0

    @property
    def tokens_per_second(self) -> float | None:
        timed = self.written_tokens > 1 and self.writing_seconds > 0
        return self.written_tokens / self.writing_seconds if timed else None


def without_surrogates(text: str) -> str:
    return _SURROGATE.sub("", text)
