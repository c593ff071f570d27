"""Cutting a turn into the clauses that tell something. Questions and requests tell nothing."""

import re
from collections.abc import Iterator

from tomte.llm.honesty import intent_of
from tomte.memory.facts.terms import DASHES, Token, Voice, folded, pattern, says, tags_of, tokens_of
from tomte.memory.schema import Turn
from tomte.words import word_list

SENTENCE_END = re.compile(r"(\w*)[.!?]+\s+|\n+|[。！？]")
QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»|„[^„“]*“')
MARKS = ' .,;:!"“”«»„'
MAX_SPLIT_CHARS = 400  # a longer sentence is prose, and stays whole


def tells_something(turn: Turn) -> bool:
    """Requests have the origin "asked". Older ones were stored as "said", and only their words show it."""
    if turn.origin == "tomte":
        return bool(turn.title)  # a labelled opinion
    return turn.origin != "asked" and (turn.origin != "said" or any(map(is_statement, sentences(turn.text))))


def is_all_statements(turn: Turn) -> bool:
    return turn.origin == "saved" or (turn.origin == "said" and all(map(is_statement, sentences(turn.text))))


def is_statement(sentence: str) -> bool:
    if sentence.endswith(("?", "？")) or says(sentence, "request"):
        return False
    return intent_of(sentence.partition(",")[0], names_a_device=False) not in ("question", "command")


def is_question(sentence: str) -> bool:
    asks = intent_of(sentence.partition(",")[0], names_a_device=False) == "question"
    return asks or sentence.rstrip(MARKS).endswith(("?", "？"))


def is_quoted(clause: str, text: str) -> bool:
    """Whether it is within quotation marks, in a text that has words outside them too."""
    quotations = QUOTATION.findall(text)
    return any(clause.strip(MARKS) in one and text.strip(MARKS) not in one for one in quotations)


def sentences(text: str) -> Iterator[str]:
    start, tags = 0, tags_of(text)
    for end in SENTENCE_END.finditer(text):
        last = folded(end[1] or "")
        is_short_form = last in word_list("abbreviations", tags) or (len(last) == 1 and last.isalpha())
        is_short_form = is_short_form or bool(pattern("ordinal", tags).match(folded(text), end.start()))
        if not (is_short_form and end[0].rstrip(" ").endswith(".")):
            yield from filter(None, [text[start : end.end()].strip()])
            start = end.end()
    yield from filter(None, [text[start:].strip()])


def clauses(sentence: str, voice: Voice) -> Iterator[str]:
    """A sentence is cut only where both sides have a subject and a verb of their own."""
    start, tags, is_short = 0, tags_of(sentence), len(sentence) <= MAX_SPLIT_CHARS
    breaks = [*pattern("clause_break", tags).finditer(folded(sentence))] if is_short else []
    for place, cut in enumerate(breaks, 1):
        end = breaks[place].start() if place < len(breaks) else len(sentence)
        sides = (sentence[start : cut.start()], sentence[cut.end() : end])
        if all(_stands_alone(tokens_of(side, voice, tags)) for side in sides):
            yield sides[0]
            start = cut.end()
    yield sentence[start:]


def _stands_alone(tokens: list[Token]) -> bool:
    if len(tokens) > 2 and tokens[0].among("owner_before"):
        return True
    return any(t.word in DASHES or t.among("copulas") or t.among("verbs") for t in tokens[1:-1])
