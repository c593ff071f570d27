"""The signals by which a turn may answer a query. Each is one number for every turn of an index."""

import math
import re
from dataclasses import dataclass
from datetime import date

import numpy as np

from tomte.memory.dates import asks_when, periods_in
from tomte.memory.search.index import NOWHERE, Floats, Ints, TurnIndex
from tomte.memory.synonyms import other_words
from tomte.words import stem, stems, words

SATURATION = 1.2  # BM25's k1
LENGTH_PENALTY = 0.5  # BM25's b
KIN_SHARE = 0.5  # what a synonym, or a stem that merely begins alike, counts for
MAX_QUERY_STEMS = 32
TOLD_WITHIN_DAYS = 7  # people tell of a day for about this long after it
WORD_WITH_ENDING = re.compile(r"(\w+)(?:['’]\w+)?\s*")


@dataclass(frozen=True)
class Query:
    """A question as the signals need it. `subject` is the speaker that it is about, and `gist` the rest."""

    text: str
    gist: str
    stems: tuple[str, ...]
    subject: int | None
    subject_stem: str
    today: date


def parse(index: TurnIndex, text: str, today: date) -> Query:
    """Speakers' names are kept out of the matching: people say each other's names, not their own."""
    names = {stem(word): number for name, number in index.speakers.items() for word in words(name)[:1]}
    asked = list(dict.fromkeys(stems(text)))
    named = next((word for word in asked if word in names), "")
    keywords = [word for word in asked if word not in names]
    gist = WORD_WITH_ENDING.sub(lambda word: "" if names.keys() & stems(word[1]) else word[0], text)
    return Query(
        text=text,
        gist=gist if keywords else text,
        stems=tuple(keywords or asked)[:MAX_QUERY_STEMS],
        subject=names.get(named),
        subject_stem=named,
        today=today,
    )


def signals(index: TurnIndex, query: Query, similarity: Floats | None) -> dict[str, Floats]:
    found = _keywords(index, query) | _dates(index, query) | _manner(index, query)
    found |= _neighbours(index, "keywords", found["keywords"])
    if similarity is not None and not np.isnan(similarity).all():
        meaning = _meaning(similarity, found["keywords"])
        found |= {"meaning": meaning, **_neighbours(index, "meaning", meaning)}
    return found


def _keywords(index: TurnIndex, query: Query) -> dict[str, Floats]:
    """BM25 over the turn, over the five turns around it, and over its whole conversation."""
    size, length, conversation = len(index), index.floats("length"), index.ints("conversation")
    talk_length = np.bincount(conversation, length).astype(np.float32)
    damping, talk_damping = _damping(length), _damping(talk_length)
    # A spare last cell takes what is written to NOWHERE.
    turn, passage, covered = (np.zeros(size + 1, np.float32) for _ in range(3))
    talk, total = np.zeros(len(talk_length), np.float32), 0.0
    for word in query.stems:
        rows, counts = _uses(index, word)
        if not len(rows):
            continue
        rarity = _rarity(np.minimum(counts, 1).sum(), size)
        total += rarity
        turn[rows] += rarity * counts / (counts + damping[rows])
        covered[rows] += rarity * np.minimum(counts, 1)
        near = np.zeros(size + 1, np.float32)
        near[rows] = counts
        for side in (index.ints("before"), index.ints("after")):
            reached = rows
            for share in (0.7, 0.4):
                reached = np.where(reached == NOWHERE, NOWHERE, side[reached])
                near[reached] += share * counts
        passage += rarity * near / (near + SATURATION / 2)
        in_talk = np.bincount(conversation[rows], counts, len(talk))
        talk += _rarity(int(np.count_nonzero(in_talk)), len(talk)) * in_talk / (in_talk + talk_damping)
    return {
        "keywords": _scaled(turn[:-1]),
        "coverage": covered[:-1] / np.float32(total or 1),
        "passage": _scaled(passage[:-1]),
        "conversation": _scaled(talk)[conversation],
    }


def _uses(index: TurnIndex, word: str) -> tuple[Ints, Floats]:
    """The rows that use a stem, its kin or another word for it, and how often."""
    others = dict.fromkeys((*index.kin(word), *other_words(word)))
    own, kin = index.occurrences(word), [index.occurrences(other) for other in others]
    counts = np.zeros(len(index), np.float32)
    np.add.at(counts, own, np.float32(1))
    if kin:
        np.add.at(counts, np.concatenate(kin), np.float32(KIN_SHARE))
    rows = np.flatnonzero(counts > 0)
    return rows, counts[rows]


def _neighbours(index: TurnIndex, name: str, score: Floats) -> dict[str, Floats]:
    """An answer seldom repeats the words of its question, and a story runs over several turns."""
    before, after = index.ints("before"), index.ints("after")
    best = np.zeros(len(index.conversations), np.float32)
    np.maximum.at(best, index.ints("conversation"), score)
    return {
        f"{name}_after": _at(score, after),
        f"{name}_two_before": _at(_at(score, before), before),
        f"{name}_asked": _at(score * (index.floats("question") > 0), before),
        f"{name}_best_nearby": best[index.ints("conversation")],
    }


def _dates(index: TurnIndex, query: Query) -> dict[str, Floats]:
    day, told_start, told_end = index.ints("day"), index.ints("told_start"), index.ints("told_end")
    years = range(date.fromordinal(day.min()).year, date.fromordinal(day.max()).year + 1)
    said, told = np.zeros(len(index), np.float32), np.zeros(len(index), np.float32)
    for period in periods_in(query.text, query.today, years):
        start, end = period.start.toordinal(), period.end.toordinal()
        late = np.maximum(day - end + 1, 0).astype(np.float32)
        said = np.maximum(said, (day >= start) * np.maximum(1 - late / (2 * TOLD_WITHIN_DAYS), 0))
        told[(told_start < end) & (told_end > start)] = 1
    says_when = index.floats("says_when")
    return {
        "said_then": said,
        "tells_of_then": told,
        "says_when": says_when,
        "answers_when": says_when * asks_when(query.text),
    }


def _manner(index: TurnIndex, query: Query) -> dict[str, Floats]:
    """Who spoke, and how much a turn tells, whatever the query."""
    plain = ("new_words", "names", "first_person", "question", "saved", "own_words")
    spoke, conversation = index.ints("speaker") == query.subject, index.ints("conversation")
    # A name is a greeting where its owner takes part, and the subject where they do not.
    told_of, naming = np.zeros(len(index), bool), index.occurrences(query.subject_stem)
    told_of[naming] = np.bincount(conversation, spoke)[conversation[naming]] == 0
    nothing_else_asked = query.stems == (query.subject_stem,)
    return {
        "speaker": (spoke | told_of).astype(np.float32),
        "named": (told_of | (spoke & nothing_else_asked)).astype(np.float32),
    } | {name: index.floats(name) for name in plain}


def _meaning(similarity: Floats, keywords: Floats) -> Floats:
    """From 0 for a typical turn to 1 for the nearest, since each model has a range of its own."""
    missing = np.isnan(similarity)
    typical = np.nanmean(similarity) if np.count_nonzero(~missing) > 1 else np.float32(0)
    return np.where(missing, keywords, _scaled(np.fmax(similarity - typical, np.float32(0))))


def _at(score: Floats, rows: Ints) -> Floats:
    return np.append(score, np.float32(0))[rows]


def _scaled(score: Floats) -> Floats:
    return score / (score.max() or np.float32(1))


def _rarity(holders: float, among: int) -> float:
    return math.log(1 + (among - holders + 0.5) / (holders + 0.5))


def _damping(length: Floats) -> Floats:
    relative = length / (length.mean() or 1)
    return np.asarray(SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relative), np.float32)
