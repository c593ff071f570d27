"""Thinking the day over: hypotheses, the timeline and a question; then Tomte itself, and its interest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from tomte.language import fold
from tomte.llm.ask import Clipped, Many, Shape
from tomte.memory import IN_PROMPT, Item, Lesson, Node, Note, Turn, new_id
from tomte.musing import fit_question
from tomte.night.day import Day, StepResult
from tomte.night.prompt import Dreamer, DreamPrompt, Number, Text, plain
from tomte.night.rules import Nudge
from tomte.night.state import Edit, replaced, retired, written
from tomte.soul import touches_a_hard_rule
from tomte.words import stems

MAX_HYPOTHESES = 8

REFLECT = """Think the day over, in the given language.
A new one of "hypotheses" is a guess about yourself, the household or the world, based on the entry "source".
"verdicts" confirm or drop an earlier hypothesis, on "evidence" from today.
"timeline" tells of your own life: a promise that you made or a mistake, under a "section" that you name.
"refile" moves an earlier entry of the timeline to a better section.
"ask" has short, warm questions that you would like to put, each about a "source" among "unasked".
Each names its subject."""
INTROSPECT = """Think about yourself, in the given language.
"myself" has new sentences on who you are becoming in this home, each based on the entry "source".
"drop" lists those of your earlier ones that are no longer so.
"interest" is the one "topic" that you pursue for its own sake, with tonight's "thought" on it. Keep your
topic unless an entry, the "source", draws you more.
"forget" and "core" say whether you should forget more or less readily, and know more or less by heart."""


class _Claim(Shape):
    source: Number = 0
    text: Text = ""


class _Hypothesis(_Claim):
    about: Literal["self", "household", "world"] = "household"


class _Event(_Claim):
    section: Annotated[str, Clipped(30)] = ""


class _Verdict(Shape):
    hypothesis: Number
    evidence: Number
    verdict: Literal["confirmed", "dropped"]


class _Refiling(Shape):
    entry: Number
    section: Annotated[str, Clipped(30)] = ""


class _Reflection(Shape):
    hypotheses: Annotated[Many[_Hypothesis], Clipped(2)] = ()
    verdicts: Annotated[Many[_Verdict], Clipped(3)] = ()
    timeline: Annotated[Many[_Event], Clipped(2)] = ()
    refile: Annotated[Many[_Refiling], Clipped(2)] = ()
    ask: Annotated[Many[_Claim], Clipped(2)] = ()


class _Interest(Shape):
    source: Number = 0
    topic: Annotated[str, Clipped(40)] = ""
    thought: Annotated[str, Clipped(120)] = ""


class _Introspection(Shape):
    myself: Annotated[Many[_Claim], Clipped(2)] = ()
    drop: Annotated[Many[Number], Clipped(2)] = ()
    interest: _Interest = Field(default_factory=_Interest)
    forget: Nudge = "same"
    core: Nudge = "same"


async def reflect(day: Day, askable: Sequence[Node], dreamer: Dreamer) -> StepResult:
    """`askable` are the facts that Tomte may form a question about."""
    prompt = DreamPrompt(day, REFLECT)
    prompt.show("corrections", day.of("correction"), 0.1)
    prompt.show("hypotheses", day.of("hypothesis"), 0.2)
    prompt.show("timeline", day.of("timeline"), 0.15)
    prompt.show("today", [*day.news.lessons, *reversed(day.news.turns)], 0.3)
    prompt.show("unasked", askable, 0.15)
    prompt.show("facts", [node for node in day.facts if node not in prompt.shown], 0.1)
    answer = await prompt.ask(dreamer, _Reflection)
    questions = islice(_questions(prompt, answer, askable), 1)
    return StepResult([*_hypotheses(prompt, answer), *_timeline(prompt, answer), *questions], prompt.ids)


async def introspect(day: Day, dreamer: Dreamer) -> StepResult:
    """Only in the household's pass, since everyone hears what Tomte thinks of itself."""
    prompt = DreamPrompt(day, INTROSPECT)
    prompt.show("corrections", day.of("correction"), 0.1)
    prompt.show("myself", own := day.of("self"), 0.15)
    prompt.show("interest", pursued := day.of("interest"), 0.1)
    prompt.show("timeline", day.of("timeline"), 0.15)
    prompt.show("facts", day.facts, 0.3)
    prompt.show("today", reversed(day.told), 0.2)
    answer = await prompt.ask(dreamer, _Introspection)
    citable: list[Item] = [*day.facts, *day.told, *day.of("timeline")]
    kept = [note for note in own if note not in prompt.all(answer.drop, own)]
    for claim in answer.myself:
        if found := _grounded(prompt, claim, citable, kept):
            kept.append(prompt.note("self", *found))
    edits = replaced(own, kept[-IN_PROMPT["self"] :])
    topic, thought = plain(answer.interest.topic), plain(answer.interest.thought)
    same = [note for note in pursued if fold(note.topic) == fold(topic)]
    cited = prompt.all([answer.interest.source], citable)
    if thought and not touches_a_hard_rule(f"{topic} {thought}") and (same or prompt.grounding(topic, cited)):
        edits += replaced(pursued, [prompt.note("interest", thought, cited or same, topic)])
    # Tuning is part of a night's change set, and a model that found nothing to say is not trusted with it.
    rules = day.rules.tuned(forget=answer.forget, core=answer.core) if edits else None
    return StepResult(edits, prompt.ids, rules=rules)


def _hypotheses(prompt: DreamPrompt, answer: _Reflection) -> list[Edit]:
    day = prompt.day
    fresh = {node.id for node in day.news.nodes}
    evidence: list[Turn | Lesson | Node] = [*day.told, *day.news.lessons]
    evidence += [node for node in day.facts if node.id in fresh]
    kept = day.of("hypothesis")
    for judged in answer.verdicts:
        guess, proof = prompt.get(judged.hypothesis, kept), prompt.get(judged.evidence, evidence)
        if not (guess and proof and _is_new_evidence(day, proof, guess)):
            continue
        if judged.verdict == "dropped":
            kept.remove(guess)
        elif not guess.confirmed:
            sources = (*guess.sources, proof.id)
            kept[kept.index(guess)] = replace(guess, id=new_id(), confirmed=True, sources=sources)
    for claim in answer.hypotheses:
        if found := _grounded(prompt, claim, evidence, day.of("hypothesis") + kept):
            kept.append(prompt.note("hypothesis", *found, topic=claim.about))
    return replaced(day.of("hypothesis"), kept[-MAX_HYPOTHESES:])


def _is_new_evidence(day: Day, proof: Turn | Lesson | Node, guess: Note) -> bool:
    said = proof.said if isinstance(proof, Node) else proof.time
    return said > guess.time and bool(day.words[proof.id] & day.words[guess.id])


def _timeline(prompt: DreamPrompt, answer: _Reflection) -> Iterator[Edit]:
    day = prompt.day
    entries = day.of("timeline")
    lived: list[Item] = [*day.news.turns, *day.news.lessons]
    for event in answer.timeline:
        if (section := plain(event.section)) and (found := _grounded(prompt, event, lived, entries)):
            entries.append(prompt.note("timeline", *found, topic=section))
            yield written(entries[-1])
    for move in answer.refile:
        entry, section = prompt.get(move.entry, entries), plain(move.section)
        if entry and section and section != entry.topic:
            entries.remove(entry)
            yield retired(entry)
            yield written(replace(prompt.note("timeline", entry.text, [entry], section), time=entry.time))


def _questions(prompt: DreamPrompt, answer: _Reflection, askable: Sequence[Node]) -> Iterator[Edit]:
    """Two facts may suggest one question, so a repeat is found by its words too."""
    day = prompt.day
    for wish in answer.ask:
        fact = prompt.get(wish.source, askable)
        question = fact and fit_question(wish.text, fact.summary, day.language)
        asked = (set(stems(note.text)) for note in day.of("question"))
        if fact and question and not any(set(stems(question)) <= earlier for earlier in asked):
            yield written(prompt.note("question", question, [fact], fact.name))


def _grounded(
    prompt: DreamPrompt, claim: _Claim, citable: Sequence[Item], known: Sequence[Note]
) -> tuple[str, Sequence[Item]] | None:
    """A new sentence that shares a word with its source. Tomte's identity outranks whatever it learns."""
    text, cited = plain(claim.text), prompt.all([claim.source], citable)
    is_new = fold(text) not in {fold(note.text) for note in known}
    return (
        (text, cited) if is_new and prompt.grounding(text, cited) and not touches_a_hard_rule(text) else None
    )
