"""Which turns of a conversation between people answer a question about one of them, if any do.

There an answer seldom has the question's words, and half of what is said is about the other person. So the
hits are weighed against each other, and against "none of them". benchmarks/answers.py fits the weights.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from tomte.memory.dates import asks_when, period_in, time_words
from tomte.memory.facts.terms import says
from tomte.memory.schema import Turn
from tomte.memory.store.reader import Passage
from tomte.memory.synonyms import broader, concept
from tomte.words import SENTENCE, stems, stems_of, word_list, words

PASSAGES_READ, PASSAGES_WEIGHED = 40, 20
KEY_LETTERS = 5  # of a stem, so that "painter" meets "painting"
UNKNOWN_RARITY = 2.0  # of a word that no hit has
MIN_NICKNAME_LETTERS = 3
SURE_ENOUGH = 0.45  # the chance that one of the turns read out is right

Signals = dict[str, float]

# Fitted on five conversations of LoCoMo (Maharana, Lee, Tulyakov, Bansal, Barbieri and Fang, ACL 2024).
WEIGHTS: Signals = {
    "place": -1.13,
    "first": -0.25,
    "told": -0.17,
    "of_self": 0.47,
    "of_other": 0.05,
    "asks": 0.00,
    "was_asked": 0.62,
    "with_question": 1.94,
    "passage": 1.26,
    "length": -0.14,
    "says_when": 0.86,
    "by_another": -1.37,
    "none": 1.56,
    "none_dated": -0.76,
    "none_when": 0.15,
    "none_of_two": 0.80,
    "none_unknown": 1.23,
    "none_other_first": 1.33,
    "none_other_place": -0.04,
    "none_own_told": -0.49,
    "none_other_told": 0.70,
    "none_own_of_self": -0.84,
    "none_other_of_self": 0.70,
    "none_own_of_other": 0.77,
    "none_other_of_other": 0.16,
    "none_own_asks": 1.20,
    "none_other_asks": -0.72,
    "none_own_with_question": -0.83,
    "none_other_with_question": 1.02,
}


@dataclass(frozen=True)
class _Words:
    """A turn's keys: all of them, and by the kind of sentence that they stand in."""

    every: frozenset[str] = frozenset()
    told: frozenset[str] = frozenset()
    of_self: frozenset[str] = frozenset()
    of_other: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()


def is_dialogue(passage: Passage) -> bool:
    """Whether another person speaks beside this turn. What is said to Tomte stands alone."""
    others = (turn for turn in (*passage.before, *passage.after) if turn.origin == "said" and turn.speaker)
    return passage.turn.origin == "said" and any(turn.speaker != passage.turn.speaker for turn in others)


def speakers_named(question: str, passages: Sequence[Passage], names: Mapping[str, str]) -> dict[str, str]:
    """The speakers that a question names, in its order, by the word that does. A name may be cut short."""
    speakers = sorted({turn.speaker for p in passages for turn in (p.turn, *p.before, *p.after)})
    first_names = {first: one for one in speakers for first in words(f"{one} {names.get(one, '')}")}
    found = {}
    for word in words(question):
        is_short = len(word) >= MIN_NICKNAME_LETTERS and word.title() in question
        for name, speaker in first_names.items():
            if (stems(name) and stems(name) == stems(word)) or (is_short and name.startswith(word)):
                found[word] = speaker
    return found


def chosen(
    question: str, named: Mapping[str, str], passages: Sequence[Passage], today: date, limit: int
) -> list[Turn]:
    """The likeliest turns, or none if together they are not likely enough."""
    table = signals(question, named, passages, today)
    odds = [math.exp(sum(WEIGHTS[name] * value for name, value in row.items())) for row in table]
    best = sorted(range(len(table) - 1), key=lambda place: -odds[place])[:limit]
    is_sure = sum(odds[place] for place in best) >= SURE_ENOUGH * sum(odds)
    return [passages[place].turn for place in best] if is_sure else []


def signals(
    question: str, named: Mapping[str, str], passages: Sequence[Passage], today: date
) -> list[Signals]:
    """A row for each of the first passages, and a last one for "none of them"."""
    passages = passages[:PASSAGES_READ]
    is_dated, wants_time = period_in(question, today) is not None, asks_when(question)
    said = [word for word in words(question) if word not in named]
    if is_dated:  # the search has matched the date already
        said = [word for word in said if not word[0].isdigit() and word not in time_words()]
    wanted = {concept(own)[:KEY_LETTERS] for own in stems_of(said)}
    read = {turn.id: _read(turn) for p in passages for turn in (p.turn, *p.before, *p.after)}
    holders = Counter(key for p in passages for key in read[p.turn.id].every & wanted)
    rarity = {
        key: math.log(1 + (len(passages) + 1) / (holders[key] + 0.5)) if holders[key] else UNKNOWN_RARITY
        for key in wanted
    }

    def share(*keys: frozenset[str]) -> float:
        return sum(rarity[key] for key in wanted if any(key in some for some in keys)) / (
            sum(rarity.values()) or 1
        )

    rows, theirs, others = list[Signals](), list[Signals](), list[Signals]()
    for place, passage in enumerate(passages):
        own, near = read[passage.turn.id], [read[turn.id] for turn in (*passage.before, *passage.after)]
        before = read[passage.before[-1].id] if passage.before else _Words()
        is_theirs = passage.turn.speaker in named.values()
        row = {
            "place": math.log(place + 1),
            "first": float(place == 0),
            "told": share(own.told),
            "of_self": share(own.of_self),
            "of_other": share(own.of_other),
            "asks": share(own.asked),
            "was_asked": share(before.asked, before.of_other),
            "with_question": share(own.told, before.asked, before.of_other),
            "passage": share(own.every, *(turn.every for turn in near)),
            "length": math.log1p(len(own.told)),
            "says_when": float(wants_time and not time_words().isdisjoint(words(passage.turn.text))),
            "by_another": float(not is_theirs),
        }
        rows.append(row)
        (theirs if is_theirs else others).append(row)
    none = {
        "none": 1.0,
        "none_dated": float(is_dated),
        "none_when": float(wants_time),
        "none_of_two": float(len(set(named.values())) > 1),
        "none_unknown": sum(not holders[key] for key in wanted) / (len(wanted) or 1),
        "none_other_first": float(bool(rows) and rows[0]["by_another"]),
        "none_other_place": others[0]["place"] if others else math.log(PASSAGES_READ + 1),
    }
    for name in ("told", "of_self", "of_other", "asks", "with_question"):
        for side, among in (("own", theirs), ("other", others)):
            none[f"none_{side}_{name}"] = max((row[name] for row in among), default=0.0)
    return [*rows[:PASSAGES_WEIGHED], none]


def _read(turn: Turn) -> _Words:
    kinds: dict[str, set[str]] = {name: set() for name in ("told", "of_self", "of_other", "asked")}
    for sentence in SENTENCE.findall(turn.text):
        said = words(sentence)
        terms = {concept(own) for own in stems_of(said)}
        keys = {key[:KEY_LETTERS] for term in terms for key in (term, *broader(term))}
        if sentence.endswith("?"):
            kinds["asked"] |= keys
        elif not word_list("first_person").isdisjoint(said):
            kinds["told"] |= keys
            kinds["of_self"] |= keys
        else:
            kinds["of_other" if says(sentence, "addressing") else "told"] |= keys
    return _Words(
        frozenset().union(*kinds.values()), **{name: frozenset(keys) for name, keys in kinds.items()}
    )
