"""Thinking the day over: a guess, the timeline and a question; then Tomte's interest, and itself.

Code chooses the one fact that each thought is about, and asks only when there is one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from tomte.home.times import DAY
from tomte.language import fold, mentions, say
from tomte.llm.ask import Clipped, Shape
from tomte.llm.background import Task
from tomte.llm.budget import clipped
from tomte.llm.grounding import shares_words
from tomte.memory import Node, Note, new_id
from tomte.musing import WONDER, fit_question
from tomte.night.day import Day, StepResult
from tomte.night.house.growth import TOPIC as OF_THE_HOUSE
from tomte.night.prompt import LINE_CHARS, Dreamer, light_facts, line_of, note_of, own_words
from tomte.night.state import Edit, replaced, written
from tomte.soul import touches_a_hard_rule
from tomte.words import stems

MAX_HYPOTHESES = 8
MAX_ON_ITSELF = 2  # sentences by a model, beside those that code makes of the house
GUESS_EVERY = 3 * DAY
INTEREST_LASTS = 7 * DAY  # after the last thought on it, until another may take its place
PURSUITS = ("goal", "preference", "topic")  # the kinds of fact that give food for thought

_Sentence = Annotated[str, Clipped(LINE_CHARS)]


class _Guess(Shape):
    guess: _Sentence = ""


class _Verdict(Shape):
    verdict: Literal["confirmed", "refuted", "open"]


class _Interest(Shape):
    topic: Annotated[str, Clipped(40)] = ""
    thought: _Sentence = ""
    myself: _Sentence = ""


GUESS = Task(
    """From what you "heard" today, make one small, kind "guess" that the coming days could bear out.""",
    _Guess,
    max_tokens=100,
    examples="guess",
    temperature=0.3,
)
JUDGE = Task(
    """You made a "guess", and now have "heard" this. Is the guess "confirmed", "refuted" or still "open"?
It is open unless what you heard says so plainly.""",
    _Verdict,
    max_tokens=30,
)
INTEREST = Task(
    """Something that you "heard" has caught your fancy. "topic" names it in one or two of its words. \
"thought" is your own musing on it, and "myself" what it shows about you: one short sentence each.""",
    _Interest,
    max_tokens=220,
    examples="interest",
    temperature=0.6,
)


async def reflect(day: Day, askable: Sequence[Node], dreamer: Dreamer) -> StepResult:
    """`askable` are the facts that Tomte may form a question about."""
    old = [note for note in day.of("hypothesis") if note.topic != OF_THE_HOUSE]
    guesses = [*await _judged(day, old, dreamer), *await _guessed(day, old, dreamer)]
    edits = [*replaced(old, guesses[-MAX_HYPOTHESES:]), *_complaints(day)]
    edits += await _question(day, askable, dreamer)
    return StepResult(edits)


async def introspect(day: Day, dreamer: Dreamer) -> StepResult:
    """Only in the household's pass, since everyone hears what Tomte thinks of itself."""
    pursued, facts = day.of("interest"), _food_for_thought(day)
    on_topic = [fact for fact in facts if any(shares_words(note.topic, fact.summary) for note in pursued)]
    is_free = all(day.now - note.time >= INTEREST_LASTS for note in pursued)
    if not (fact := next(iter(on_topic or (facts if is_free else ())), None)):
        return StepResult()
    heard = line_of(day, fact)
    answer = await dreamer.ask(INTEREST, {"heard": heard}, day) or _Interest()
    topic, thought = own_words(day, answer.topic, heard).rstrip("."), own_words(day, answer.thought, heard)
    if not (topic and _is_whole(thought)):
        return StepResult()
    interest = note_of(day, "interest", thought, [fact], pursued[0].topic if on_topic else topic)
    edits = replaced(pursued, [interest])
    if not on_topic and _is_whole(myself := own_words(day, answer.myself, f"{heard} {thought}")):
        own = [note for note in day.of("self") if note.topic != OF_THE_HOUSE]
        edits += replaced(own, [*own, note_of(day, "self", myself, [fact])][-MAX_ON_ITSELF:])
    return StepResult(edits)


def _food_for_thought(day: Day) -> list[Node]:
    """The day's facts, but for those on a subject on which Tomte has been corrected."""
    corrected = " ".join(note.text for note in day.of("correction"))
    facts = light_facts(day.news.nodes)
    return [fact for fact in facts if fact.kind in PURSUITS and not shares_words(fact.summary, corrected)]


async def _judged(day: Day, guesses: Sequence[Note], dreamer: Dreamer) -> list[Note]:
    """The guesses that still stand. One a night is judged, on something that was told after it."""
    facts = [fact for fact in day.news.nodes if fact.is_working and fact.kind != "scar"]
    pairs = [(guess, fact) for guess in guesses for fact in facts if fact.said > guess.time]
    likeness = {pair: len(set(stems(pair[0].text)) & set(stems(pair[1].summary))) for pair in pairs}
    if not any(likeness.values()):
        return list(guesses)
    guess, fact = max(likeness, key=likeness.__getitem__)
    answer = await dreamer.ask(JUDGE, {"guess": guess.text, "heard": line_of(day, fact)})
    if answer and answer.verdict == "refuted":
        return [note for note in guesses if note != guess]
    if answer and answer.verdict == "confirmed" and not guess.confirmed:
        proven = replace(guess, id=new_id(), confirmed=True, sources=(*guess.sources, fact.id))
        return [proven if note == guess else note for note in guesses]
    return list(guesses)


async def _guessed(day: Day, guesses: Sequence[Note], dreamer: Dreamer) -> list[Note]:
    facts = [fact for fact in _food_for_thought(day) if fact.origin != "outside"]
    if not facts or any(day.now - note.time < GUESS_EVERY for note in guesses):
        return []
    heard = line_of(day, facts[0])
    answer = await dreamer.ask(GUESS, {"heard": heard}, day) or _Guess()
    text = own_words(day, answer.guess, heard)
    is_new = fold(text) not in {fold(note.text) for note in guesses} and fold(text) not in fold(heard)
    return [note_of(day, "hypothesis", text, facts[:1], "household")] if is_new and _is_whole(text) else []


def _complaints(day: Day) -> Iterator[Edit]:
    """Being told off goes on Tomte's timeline, in the person's own words."""
    said = [turn for turn in day.told if turn.origin == "said" and not touches_a_hard_rule(turn.text)]
    for turn in [t for t in said if mentions(t.text, "displeasure") and mentions(t.text, "you")][-1:]:
        text = say(day.language, "timeline.told_off", words=clipped(turn.text, LINE_CHARS))
        yield written(note_of(day, "timeline", text, [turn], say(day.language, "timeline.told_off_section")))


async def _question(day: Day, askable: Sequence[Node], dreamer: Dreamer) -> list[Edit]:
    """Two facts may suggest one question, so a repeat is found by its words too."""
    asked = day.of("question")
    facts = [fact for fact in _food_for_thought(day) if fact in askable]
    if not facts:
        return []
    answer = await dreamer.ask(WONDER, {"about": facts[0].summary}, day)
    question = answer and fit_question(answer.question, facts[0].summary, day.language)
    if not question or any(set(stems(question)) <= set(stems(note.text)) for note in asked):
        return []
    return [written(note_of(day, "question", question, facts[:1], facts[0].name))]


def _is_whole(sentence: str) -> bool:
    return sentence.endswith((".", "!", "?"))
