"""What the day's exchanges leave, with no model: decisions for the regeneration test, and training seeds."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tomte.language import mentions, opens_with
from tomte.memory import Node, Note, NoteKind, Turn, supports
from tomte.night.day import Day, StepResult
from tomte.night.state import replaced
from tomte.words import stems

MAX_DECISIONS = 8
MAX_SEEDS = 20
QUESTION_CHARS = 160
MIN_TOLD_SHARE = 0.5  # of what a fact adds to a question must be in the answer, for it to have decided it


def collect(day: Day, known: Sequence[Node]) -> StepResult:
    """`known` are the nodes that Tomte's answers drew on."""
    decisions = {d.id: d for d in day.of("decision") if day.nodes_under(d) and is_current(day, d)}
    seeds = []
    for exchanges in _conversations(day.news.turns):
        for position, (asked, answered) in enumerate(exchanges):
            later = exchanges[position + 1 :]
            if later and opens_with(later[0][0].text, "correction"):
                seeds.append(_seed(day, asked, later[0][0], later[0][1]))
                continue
            if later and mentions(later[0][0].text, "thanks") and not opens_with(asked.text, "correction"):
                seeds.append(_seed(day, asked, None, answered))
            if decision := _decision(day, asked, answered, known):
                decisions = {id_: d for id_, d in decisions.items() if not _supersedes(decision, d)}
                decisions[decision.id] = decision
    kept = list(decisions.values())[-MAX_DECISIONS:]
    return StepResult(replaced(day.of("decision"), [*kept, *seeds[-MAX_SEEDS:]]))


def is_current(day: Day, note: Note) -> bool:
    """Whether all the facts that it tells of still hold."""
    return all(supports(node, note, day.now) for node in day.nodes_under(note))


def crux(question: str, answer: str, piece: Node) -> set[str]:
    """The words of an answer that came from the fact, and not from the question."""
    return set(stems(answer)) & _added(question, piece)


def _added(question: str, piece: Node) -> set[str]:
    return set(stems(piece.summary)) - set(stems(f"{question} {piece.speaker}"))


def _conversations(turns: Sequence[Turn]) -> Iterator[list[tuple[Turn, Turn]]]:
    """Each as pairs of a person's turn and Tomte's answer to it."""
    said = {turn.id: turn for turn in turns if turn.origin == "said"}
    pairs = defaultdict(list)
    for turn in turns:
        if turn.origin == "tomte" and turn.context and (asked := said.get(turn.context[0])):
            pairs[turn.conversation].append((asked, turn))
    yield from pairs.values()


def _decision(day: Day, asked: Turn, answered: Turn, known: Sequence[Node]) -> Note | None:
    def share(node: Node) -> float:
        return len(crux(asked.text, answered.text, node)) / (len(_added(asked.text, node)) or 1)

    is_question = "?" in asked.text or opens_with(asked.text, "question")
    on_subject = [
        node
        for node in known
        if not node.archived and node.kind != "scar" and set(stems(node.summary)) & set(stems(asked.text))
    ]
    piece = max(on_subject, key=share, default=None)
    if not (is_question and piece and share(piece) >= MIN_TOLD_SHARE and len(asked.text) <= QUESTION_CHARS):
        return None
    return _note(day, "decision", answered.text, asked.text, (piece.id, asked.id, answered.id))


def _supersedes(new: Note, old: Note) -> bool:
    return new.sources[0] == old.sources[0] or set(stems(new.topic)) == set(stems(old.topic))


def _seed(day: Day, asked: Turn, correction: Turn | None, answered: Turn) -> Note:
    line = {
        "instruction": asked.text,
        "input": correction.text if correction else "",
        "output": answered.text,
    }
    sources = tuple(turn.id for turn in (asked, correction, answered) if turn)
    topic = "corrected" if correction else "thanked"
    return _note(day, "seed", json.dumps(line, ensure_ascii=False), topic, sources)


def _note(day: Day, kind: NoteKind, text: str, topic: str, sources: tuple[str, ...]) -> Note:
    return Note(kind=kind, time=day.now, text=text, topic=topic, sources=sources, private_to=day.audience)
