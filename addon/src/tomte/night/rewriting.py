"""The model's revision of the hot core and the warm index. It is shown no decision, and no answer to one."""

from collections.abc import Collection, Sequence
from typing import Annotated

from tomte.language import fold, mentioned
from tomte.llm.ask import Clipped, Many, Shape
from tomte.llm.budget import clipped
from tomte.memory import BUDGET_TOKENS, Node, Note, NoteKind, lines_tokens, note_line, notes_budget
from tomte.night.day import Day, whose, worth
from tomte.night.prompt import LINE_CHARS, Dreamer, DreamPrompt, Number, Text, plain
from tomte.soul import touches_a_hard_rule
from tomte.words import stems

GROUNDED_SHARE = 0.6
MAX_SOURCES = 6

TASK = """Revise the "core", which you know by heart in every talk, and the "index", which names the areas of
your memory. Both must stay short.
"drop" lists their lines that are trivial, or that a new line replaces.
A new "core" line is one sentence on what matters for long. A new "index" line names an "area" and lists
key words. Each is based on the entries in "sources", and keeps their words and their language."""


class _CoreLine(Shape):
    sources: Annotated[Many[Number], Clipped(4)] = ()
    text: Text = ""


class _IndexLine(Shape):
    sources: Annotated[Many[Number], Clipped(4)] = ()
    area: Annotated[str, Clipped(30)] = ""
    text: Annotated[str, Clipped(80)] = ""


class _Answer(Shape):
    core: Annotated[Many[_CoreLine], Clipped(5)] = ()
    index: Annotated[Many[_IndexLine], Clipped(3)] = ()
    drop: Annotated[Many[Number], Clipped(8)] = ()


async def revise(day: Day, old: Sequence[Note], dreamer: Dreamer) -> tuple[list[Note], list[str]]:
    """The lines that the model would have, within the budgets, and the ids of what it was shown."""
    if not day.news.nodes:
        return list(old), []
    prompt = DreamPrompt(day, TASK)
    prompt.show("core", [note for note in old if note.kind == "core"], 0.35)
    prompt.show("index", [note for note in old if note.kind == "index"], 0.25)
    prompt.show("facts", day.facts, 0.4)
    answer = await prompt.ask(dreamer, _Answer)
    dropped = prompt.all(answer.drop, old)
    revised = [note for note in old if note not in dropped]
    citable: list[Node | Note] = [*day.facts, *old]
    proposed = [
        *(_line(prompt, "core", "", new.text, prompt.all(new.sources, citable)) for new in answer.core),
        *(
            _line(prompt, "index", new.area, new.text, prompt.all(new.sources, citable))
            for new in answer.index
        ),
    ]
    for note in proposed:
        if note and fold(note_line(note)) not in {fold(note_line(other)) for other in revised}:
            revised.append(note)
    return fitted(day, revised), prompt.ids


def verbatim(day: Day, piece: Node) -> Note:
    """A fact as a line of the core, in its own words."""
    text = clipped(piece.summary, LINE_CHARS + 40)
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


def _same_sense(text: str, nodes: Sequence[Node]) -> bool:
    """Stems leave out the small words, such as "not", that turn a fact into its opposite."""
    return all(mentioned(text, "turns_the_sense") == mentioned(n.summary, "turns_the_sense") for n in nodes)


def _line(
    prompt: DreamPrompt, kind: NoteKind, area: str, text: str, cited: Sequence[Node | Note]
) -> Note | None:
    """It must keep its sources' words and numbers. A line of the core keeps to one person's word, too."""
    day, text, area = prompt.day, plain(text), plain(area)
    nodes = [node for item in cited for node in ([item] if isinstance(item, Node) else day.nodes_under(item))]
    speakers, own = {whose(node) for node in nodes}, set(stems(f"{area} {text}"))
    borrowed = own.difference(*(day.words[node.id] for node in nodes), stems(" ".join(speakers)))
    others = set(stems(" ".join(node.speaker for node in day.facts)))
    if kind == "core":  # "Max is allergic to peanuts", from a fact about Tom beside one about Max
        others.update(*(day.words[node.id] for node in day.facts))
    if (
        not 0 < len(set(nodes)) <= MAX_SOURCES
        or prompt.grounding(text, nodes) < GROUNDED_SHARE
        or any(stem in others or stem.isdigit() for stem in borrowed)
        or touches_a_hard_rule(f"{area} {text}")
        or not (len(speakers) == 1 and _same_sense(text, nodes) if kind == "core" else area)
        or (kind == "index" and any(node.origin == "outside" for node in nodes))
    ):
        return None
    return prompt.note(kind, text, nodes, area or speakers.pop())
