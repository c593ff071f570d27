"""The reason that a statement gives for itself: "…because I sleep badly", "…to pass the exam"."""

from dataclasses import dataclass

from tomte.memory.facts.terms import folded, pattern, says, tags_of
from tomte.memory.schema import Relation
from tomte.words import stems

MIN_WORDS = 2  # that carry meaning, before the reason
_MARKS: dict[str, Relation] = {"cause": "because", "purpose": "in_order_to"}


@dataclass(frozen=True)
class Reason:
    """The `words` that give a reason for the `matter` before them."""

    matter: str
    relation: Relation
    words: str


def reason_in(text: str) -> Reason | None:
    """What someone wants or has "to do" is the wish itself, and no reason for one."""
    for name, relation in _MARKS.items():
        for mark in pattern(name, tags_of(text)).finditer(folded(text)):
            matter, words = text[: mark.start()].rstrip(" ,"), text[mark.start() :].strip(" ,.!")
            is_whole = len(stems(matter)) >= MIN_WORDS and stems(text[mark.end() :])
            if is_whole and not says(matter, "wanting"):
                return Reason(matter, relation, words)
    return None
