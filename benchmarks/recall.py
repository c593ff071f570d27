"""Fit the weights of recall's signals, and show what each signal is worth.

Usage: python -m benchmarks.recall CONVERSATION_FOLDER...

A folder holds turns.jsonl, as `tomte memory import` reads it, and questions.jsonl, with lines of
{"query", "kind", "evidence": [turn ids]}. recall@10 is the mean share of a question's evidence among the
first ten hits. Every figure is by leave-one-conversation-out: no weight has seen what it is scored on.
"""

import argparse
import asyncio
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import Any

import aiohttp
import numpy as np

from script.devkit.ollama import EMBED_MODEL, running_ollama
from tomte.llm.connecting import connect
from tomte.llm.embeddings import EmbeddingModel
from tomte.memory.export import jsonl
from tomte.memory.export.json_objects import json_objects
from tomte.memory.export.times import Times
from tomte.memory.schema import Turn
from tomte.memory.search.embedding import BATCH_TURNS, texts_of
from tomte.memory.search.entries import entry_of
from tomte.memory.search.index import Floats, TurnIndex
from tomte.memory.search.postings import Postings
from tomte.memory.search.ranking import CHOSEN, best, scores
from tomte.memory.search.signals import Query, parse, signals
from tomte.memory.search.vectors import Vectors, packed

K = 10
# Pulls every weight toward zero, so that none fits a habit of these few conversations.
PENALTY = 0.002
NEWTON_STEPS = 7

Weights = dict[str, tuple[float, float]]
Embeddings = Mapping[str, Sequence[float]]


@dataclass(frozen=True)
class Conversation:
    """Turns, and the questions about them."""

    turns: list[Turn]
    index: TurnIndex
    queries: list[Query]
    questions: list[dict[str, Any]]

    @cached_property
    def rows(self) -> dict[str, int]:
        return {turn.id: row for row, turn in enumerate(self.turns)}


@dataclass(frozen=True)
class Case:
    """One question: its signals, and the rows of its evidence."""

    kind: str
    signals: dict[str, Floats]
    evidence: list[int]
    wanted: int

    def recall(self, score: Floats) -> float:
        return 100 * len(set(best(score, K)) & set(self.evidence)) / self.wanted


def read(folder: Path) -> Conversation:
    said, questions = (
        [raw for _, raw in json_objects((folder / name).read_bytes(), name)]
        for name in ("turns.jsonl", "questions.jsonl")
    )
    turns = [turn for raw in said if isinstance(turn := jsonl.item_of(raw, Times()), Turn)]
    entries = dict(enumerate(map(entry_of, turns), 1))
    postings = Postings(entries.get)
    postings.extend([(number, None, turn.speaker, entries[number]) for number, turn in enumerate(turns, 1)])
    index = TurnIndex(postings, None, UTC)
    today = date.fromordinal(index.ints("day").max())
    return Conversation(turns, index, [parse(index, raw["query"], today) for raw in questions], questions)


async def embed(url: str, conversations: Sequence[Conversation]) -> Embeddings:
    texts = [text for talk in conversations for turn in talk.turns for text in texts_of(turn)]
    texts += [query.gist for talk in conversations for query in talk.queries]
    found: list[Sequence[float]] = []
    async with aiohttp.ClientSession() as session:
        embedder = EmbeddingModel(connect(session, url), EMBED_MODEL)
        for start in range(0, len(texts), BATCH_TURNS):
            found += await embedder.embed(texts[start : start + BATCH_TURNS])
    return dict(zip(texts, found, strict=True))


def cases(talk: Conversation, embeddings: Embeddings) -> Iterator[Case]:
    index, vectors = talk.index, Vectors()
    if embeddings:
        own = (packed([embeddings[text] for text in texts_of(turn)]) for turn in talk.turns)
        vectors.extend(list(enumerate(own, 1)))
    for query, raw in zip(talk.queries, talk.questions, strict=True):
        similarity = vectors.similarity(embeddings.get(query.gist, ()), index.ints("number"))
        rows = [talk.rows[turn] for turn in raw["evidence"] if turn in talk.rows]
        yield Case(raw["kind"], signals(index, query, similarity), rows, len(raw["evidence"]))


def fit(training: Sequence[Case], names: Sequence[str]) -> Weights:
    """The weights under which a softmax over the scores best picks the evidence, by Newton's method."""
    tables = [(np.stack([c.signals[name] for name in names], 1), c.evidence) for c in training if c.evidence]
    weights = np.zeros(len(names), np.float32)
    for step in range(NEWTON_STEPS):
        slope, bend = PENALTY * weights.astype(float), PENALTY * np.eye(len(names))
        for table, evidence in tables:
            score = table @ weights
            chance = np.exp(score - score.max())
            chance /= chance.sum()
            expected = chance @ table
            slope += (expected - table[evidence].mean(0)) / len(tables)
            bend += ((table.T * chance) @ table - np.outer(expected, expected)) / len(tables)
        # From zero, a full step overshoots.
        weights -= min(0.1 * 2**step, 1) * np.linalg.solve(bend, slope).astype(np.float32)
    return {name: (float(weight), float(weight)) for name, weight in zip(names, weights, strict=True)}


def held_out(
    talks: Sequence[Sequence[Case]], names: Sequence[str]
) -> Iterator[tuple[Sequence[Case], Weights]]:
    for talk in talks:
        yield talk, fit([case for other in talks if other is not talk for case in other], names)


def recalls(talks: Sequence[Sequence[Case]], names: Sequence[str]) -> dict[str, float]:
    by_kind = defaultdict(list)
    for talk, weights in held_out(talks, names):
        for case in talk:
            for kind in ("all", case.kind):
                by_kind[kind].append(case.recall(scores(case.signals, weights)))
    return {kind: round(mean(found), 1) for kind, found in sorted(by_kind.items())}


def names_of(talks: Sequence[Sequence[Case]]) -> list[str]:
    return [name for name in talks[0][0].signals if name not in CHOSEN]


def report(title: str, talks: Sequence[Sequence[Case]]) -> Weights:
    names = names_of(talks)
    whole = recalls(talks, names)
    print(f"{title}: {whole}")
    for name in names:
        without = recalls(talks, [other for other in names if other != name])
        print(f"  without {name:24} {without['all'] - whole['all']:+.1f}", flush=True)
    return fit([case for talk in talks for case in talk], names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    conversations = [read(folder) for folder in parser.parse_args().folders]
    if len(conversations) < 2:
        parser.error("leaving one conversation out takes at least two")
    plain = report("No model", [list(cases(talk, {})) for talk in conversations])
    with running_ollama() as ollama:
        embeddings = asyncio.run(embed(ollama.url, conversations))
    embedded = report(EMBED_MODEL, [list(cases(talk, embeddings)) for talk in conversations])
    print("Weights fitted on all, for tomte/memory/search/ranking.py:")
    for name, (weight, _) in embedded.items():
        print(f'    "{name}": ({plain.get(name, (0,))[0]:.2f}, {weight:.2f}),')


if __name__ == "__main__":
    main()
