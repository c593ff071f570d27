"""What memory has in answer to a question: the facts that still hold, or nothing."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from tomte.audience import Viewer
from tomte.memory.answering import dialogue
from tomte.memory.answering.questions import Question, answers, answers_broadly, read_question
from tomte.memory.facts.clauses import tells_something
from tomte.memory.facts.filing import HITS_COMPARED, read_known
from tomte.memory.facts.known import Fact, Known, judge
from tomte.memory.facts.terms import Voice, terms_of, tokens_of
from tomte.memory.schema import SEEN, Turn
from tomte.memory.search.searcher import Hit
from tomte.memory.service import MemoryService
from tomte.memory.store.reader import Passage
from tomte.words import word_list, words

TURNS_READ_OUT = 3
HITS_THAT_MAY_REPLACE = 6  # a turn of a conversation between people


@dataclass(frozen=True)
class Told:
    """The part of a turn that answers."""

    turn: Turn
    text: str


@dataclass(frozen=True)
class Answer:
    """With no `told`, Tomte does not know. If it `is_unsure` which holds, they run from the newest."""

    told: Sequence[Told] = ()
    is_unsure: bool = False
    left_out: int = 0


async def find_answer(memory: MemoryService, text: str, viewer: Viewer, *, is_topic: bool = False) -> Answer:
    question = read_question(text, Voice.of(viewer, memory.names), is_topic=is_topic)
    hits = [
        hit
        for hit in await memory.hits(question.query, viewer, HITS_COMPARED)
        if hit.turn.text != text or is_topic
    ]
    passages, named = await read_dialogue(memory, question, hits, viewer)
    in_dialogue = {passage.turn.id for passage in passages} if named and not is_topic else set()
    if in_dialogue:  # nothing is known of the neighbours of the later hits
        in_dialogue |= {hit.turn.id for hit in hits[dialogue.PASSAGES_READ :] if hit.turn.origin == "said"}
    alone = await read_known(memory, [hit for hit in hits if hit.turn.id not in in_dialogue])
    answer = await asyncio.to_thread(_from_facts, alone, question)
    if answer.told or not in_dialogue:
        return answer
    turns = await asyncio.to_thread(
        dialogue.chosen, text, named, passages, memory.now().date(), TURNS_READ_OUT
    )
    if not turns:
        return Answer()
    near = [hit for place, hit in enumerate(hits) if hit.turn in turns or place < HITS_THAT_MAY_REPLACE]
    known = await read_known(memory, near)
    standing = (_standing(turn, known) for turn in turns if tells_something(turn))
    return Answer([Told(turn, turn.text) for turn in dict.fromkeys(standing) if turn])


async def read_dialogue(
    memory: MemoryService, question: Question, hits: Sequence[Hit], viewer: Viewer
) -> tuple[list[Passage], dict[str, str]]:
    """The hits that were said to another person, and those of their speakers whom the question is about."""
    first = hits[: dialogue.PASSAGES_READ]
    said = [hit.turn for hit in first if hit.turn.origin == "said" and not hit.outdated]
    passages = [*filter(dialogue.is_dialogue, await asyncio.to_thread(memory.reader.passages, said, viewer))]
    named = dialogue.speakers_named(question.text, passages, memory.names)
    if not named and viewer and any(passage.turn.speaker == viewer for passage in passages):
        named = dict.fromkeys(word_list("self").intersection(words(question.text)), viewer)
    return passages, named


def _from_facts(known: Known, question: Question) -> Answer:
    fitting = [fact for fact in known.facts if _fits(fact, question)]
    if not fitting:
        saved = (fact for fact in known.facts if fact.turn.origin in ("said", "saved"))
        fitting = [fact for fact in saved if answers_broadly(fact.statement, question)]
    facts = _once([fact for fact in dict.fromkeys(map(known.latest, fitting)) if fact])
    if question.wants == "thing" and (values := [f for f in facts if f.statement.aspect == "value"]):
        facts = [*values, *(f for f in facts if f not in values and f.turn.origin == "saved")]
    rivals = known.rivals(facts[0]) if facts and question.wants != "topic" else []
    # A rival that lacks the question's words matters only if it is the later word.
    rivals = [fact for fact in rivals if fact in facts or fact.order > facts[0].order]
    if rivals:
        facts = sorted(
            _once([*dict.fromkeys([facts[0], *rivals])]), key=lambda fact: fact.order, reverse=True
        )
    turns = [*dict.fromkeys(fact.turn for fact in facts)]
    told = [Told(turn, _wording(turn, facts, known)) for turn in turns[:TURNS_READ_OUT]]
    return Answer(told, bool(rivals) and len(told) > 1, len(turns) - len(told))


def _fits(fact: Fact, question: Question) -> bool:
    """A sentence of a taught text or a sighting may lean on its title, and for half its words on the rest."""
    turn, voice = fact.turn, Voice(fact.turn.speaker)
    if turn.origin in ("said", "saved"):
        return answers(fact.statement, question)
    around = terms_of(tokens_of(turn.title or "", voice))
    if 2 * len(question.terms & (fact.statement.terms | around)) >= len(question.terms - {question.asker}):
        around |= terms_of(tokens_of(turn.text, voice)) - question.people
    # A manual that mentions leaks does not tell whether there is one.
    is_of_now = question.wants == "whether" and len(question.terms) == 1
    return (not is_of_now or turn.conversation.startswith(SEEN)) and answers(fact.statement, question, around)


def _once(facts: Sequence[Fact]) -> list[Fact]:
    """Of what was said twice, or said and then shared, the later. What was saved comes first."""
    single = [fact for fact in facts if not any(judge(fact, other) == "same" for other in facts)]
    return sorted(single, key=lambda fact: fact.turn.origin != "saved")


def _wording(turn: Turn, facts: Sequence[Fact], known: Known) -> str:
    """The clauses that answer, with those that a pronoun ties to them."""
    own = [fact for fact in known.facts if fact.turn.id == turn.id]
    places = {fact.place for fact in facts if fact.turn.id == turn.id}
    for fact in (*own, *reversed(own)):
        if fact.statement.leans and places & {fact.place - 1, fact.place}:
            places |= {fact.place - 1, fact.place}
    said = [fact.statement.text for fact in own if fact.place in places and known.latest(fact) is fact]
    if len(said) == len(own) and turn.origin != "said":
        return turn.text
    return " ".join(text if text[-1] in ".!" or text is said[-1] else f"{text};" for text in said)


def _standing(turn: Turn, known: Known) -> Turn | None:
    """The turn or, if all that it told has been replaced, the one that did so."""
    own = [fact for fact in known.facts if fact.turn.id == turn.id]
    latest = [known.latest(fact) for fact in own]
    if not own or any(new is old for new, old in zip(latest, own, strict=True)):
        return turn
    return next((fact.turn for fact in latest if fact), None)
