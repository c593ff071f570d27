"""The part of a text that asks for something, apart from its politeness and its reasons."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from tomte.conversation.grammar.sentence import Sentence


@dataclass(frozen=True)
class Asking:
    """`wished` says that words such as "could you" or "I'd like" led to it."""

    words: Sentence
    wished: bool
    reasons: tuple[Sentence, ...]


def asking_in(sentence: Sentence) -> Asking | None:
    """None if nothing is left, or if a reason may be a condition, hearsay or a second thought."""
    asked, wished, reasons = sentence[:0], False, []
    for clause in clauses(sentence.dropping("filler")):
        words, is_wish = without_courtesy(clause)
        if words and not is_wish and (words.match("device.reason") or clause.match("device.reason")):
            if _gives_an_order(words) and not clause.match("device.break"):
                asked += _after_a_pause(words)
            elif clause.find("device.caveat"):
                return None
            else:
                reasons.append(clause)
        else:
            asked, wished = asked + _after_a_pause(words), wished or is_wish
    return Asking(asked, wished, tuple(reasons)) if asked else None


def without_courtesy(clause: Sentence) -> tuple[Sentence, bool]:
    """The words that matter, and whether a wish led to them."""
    words, is_wish = clause.trimmed("device.opening"), False
    while wish := words.match("device.wish"):
        words, is_wish = wish.after.trimmed("device.opening"), True
    return words.trimmed(None, "device.closing"), is_wish


def clauses(sentence: Sentence) -> Iterator[Sentence]:
    cuts = {place for place, token in enumerate(sentence.tokens) if token.pause}
    cuts |= {
        sentence.place(match.found.start("s0") - 1)
        for match in sentence.find_all("device.break")
        if not match.before.ends_with("device.wish")
    }
    return (sentence[start:end] for start, end in pairwise(sorted({0, *cuts, len(sentence)})))


def _gives_an_order(words: Sentence) -> bool:
    return (first := words.match("device.word")) is not None and "verb" in first


def _after_a_pause(words: Sentence) -> Sentence:
    first = [token._replace(pause=True) for token in words.tokens[:1]]
    return Sentence(words.text, [*first, *words.tokens[1:]], words.lexicon)
