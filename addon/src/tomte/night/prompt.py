"""The night's questions to the model, and notes that know where they came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from tomte.language import mentions
from tomte.llm.ask import S, ShapeError, ask
from tomte.llm.background import Material, Task
from tomte.llm.budget import clipped
from tomte.llm.grounding import fit_words
from tomte.llm.models import CutOffError, Models, Vision
from tomte.memory import Item, Node, Note, NoteKind
from tomte.night.day import Day
from tomte.soul import touches_a_hard_rule

LINE_CHARS = 160


@dataclass
class Dreamer:
    """The smart model, if there is one, and a count of the calls to it."""

    models: Models | None
    calls: int = 0

    async def ask(self, task: Task[S], material: Material, day: Day | None = None) -> S | None:
        """With a `day`, it is asked as Tomte, in that day's language. A server that is away raises."""
        if self.models is None:
            return None
        self.calls += 1
        if day is None:
            return await task.ask(self.models, material)
        return await task.ask(self.models, material, day.language, preamble=day.charter)

    async def look(
        self, vision: Vision, jpeg: bytes, task: Task[S], material: Material, day: Day
    ) -> S | None:
        """The same, with a picture."""
        self.calls += 1
        model, prompt = partial(vision.see, jpeg, hurry="background"), task.prompt(material, day.language)
        try:
            return await ask(model, prompt, task.shape, max_tokens=task.max_tokens)
        except (CutOffError, ShapeError):
            return None


def line_of(day: Day, fact: Node) -> str:
    """A fact for a prompt. It is in its speaker's words, so their name goes first."""
    name, text = day.names.get(fact.speaker, ""), clipped(fact.summary, LINE_CHARS)
    return f"{name}: {text}" if name and fact.origin != "outside" else text


def light_facts(facts: Iterable[Node]) -> list[Node]:
    """Those that may be played with, the weightiest first: no illness, loss or quarrel, and no code."""
    fit = [
        fact
        for fact in facts
        if fact.is_working
        and not (fact.kind == "scar" or fact.is_subject or fact.is_reason)
        and not (mentions(fact.summary, "grave") or mentions(fact.summary, "guarded"))
    ]
    return sorted(fit, key=lambda fact: (-fact.weight, -fact.said))


def own_words(day: Day, text: str, source: str) -> str:
    """A model's sentence, if it is fit to keep. Tomte's identity outranks whatever it learns."""
    text = fit_words(text, source, day.language)
    return "" if touches_a_hard_rule(text) or mentions(text, "grave") else text


def note_of(day: Day, kind: NoteKind, text: str, shown: Iterable[Item], topic: str = "") -> Note:
    """It rests on all that its writer was shown, so forgetting any of that takes it too.

    It never rests on another note, but on what that one does: or one loss would take all later nights.
    """
    ids = (id_ for item in shown for id_ in (item.rests_on if isinstance(item, Note) else (item.id,)))
    sources = tuple(dict.fromkeys(ids))
    return Note(kind=kind, time=day.now, text=text, topic=topic, sources=sources, private_to=day.audience)
