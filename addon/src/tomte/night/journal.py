"""The journal's entry, and the note for tomorrow. Code says what happened; a model may add its words."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from tomte.language import UPPER, mentions
from tomte.llm.ask import Clipped, Shape
from tomte.memory import Item, Node
from tomte.night import entry, telling
from tomte.night.day import Day, StepResult
from tomte.night.prompt import Dreamer, DreamPrompt, Text, plain
from tomte.night.state import replaced
from tomte.soul import touches_a_hard_rule
from tomte.words import stems

ENTRY_CHARS = 700
GROUNDED_SHARE = 0.2
PROMPT_SHARE = 0.55  # of the note for tomorrow, which the next day's prompts hold
MAX_LISTED = 8
_NAME = re.compile(rf"(?<=[\w,] )[{UPPER}]\w+")

TASK = """Write tonight's "entry" in your journal, in the given language: a few plain sentences on what
happened today and what you make of it. Go on from your last entry without repeating it. A correction outranks
your own account. "tomorrow" is one short sentence for yourself, on what to keep in mind."""


class _Answer(Shape):
    entry: Annotated[str, Clipped(ENTRY_CHARS)] = ""
    tomorrow: Text = ""


async def write(day: Day, tally: Mapping[str, int], dreamer: Dreamer) -> StepResult:
    """`tally` counts the edits of this pass, by action."""
    listed = telling.gathered(day)[-MAX_LISTED:]
    learned = [item for item in listed if isinstance(item, Node)]
    tonight = [note for note in day.of("interest", "hypothesis") if note.time >= _last_entry(day)]
    prompt = DreamPrompt(day, TASK)
    prompt.show("last_entry", day.of("journal"), 0.2, ENTRY_CHARS)
    prompt.show("corrections", day.of("correction"), 0.15)
    prompt.show("learned", learned, 0.2)
    prompt.show("thoughts", tonight, 0.1)
    prompt.show("today", [*day.news.lessons, *reversed(day.told)], 0.35)
    today = [item for item in prompt.shown if item not in day.of("journal", "correction")]
    answer = await prompt.ask(dreamer, _Answer) if today else _Answer()
    prose = "" if mentions(answer.entry, "humanity") else _fit(prompt, answer.entry, today)
    tomorrow = (
        "" if touches_a_hard_rule(answer.tomorrow) else _fit(prompt, answer.tomorrow, today, PROMPT_SHARE)
    )
    notes = [prompt.note("tomorrow", tomorrow, today)] if tomorrow else []
    # Only the model's words can be borrowed, so only they are traced.
    traced = prompt.note("journal", prose, [*listed, *(today if prose else ())])
    result = entry.compose(day, traced, listed, tally)
    return replace(result, edits=[*result.edits, *replaced(day.of("tomorrow"), notes)], shown=prompt.ids)


def _last_entry(day: Day) -> float:
    return max((note.time + 1 for note in day.of("journal")), default=0)


def _fit(prompt: DreamPrompt, text: str, today: list[Item], share: float = GROUNDED_SHARE) -> str:
    """It is about the day, and names nobody and nothing that it was not shown."""
    text = plain(text)
    known = {"tomte", *(stem for item in today for stem in stems(getattr(item, "speaker", "")))}
    names = [name for name in _NAME.findall(text) if set(stems(name)) - known]
    invents = any(not prompt.grounding(name, prompt.shown) for name in names)
    return "" if invents or prompt.grounding(text, today) < share else text
