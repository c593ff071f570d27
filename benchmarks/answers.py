"""Fit the weights by which a turn of a conversation between people is taken as an answer, or none is.

Usage: python -m benchmarks.answers CONVERSATION_FOLDER...

A folder is as for benchmarks.recall, with unanswerable.jsonl beside questions.jsonl. Each conversation is
also asked some of another's questions under its own speakers' names, which nothing in it answers.
Precision is the share of answers that hold an evidence turn, and coverage the share of answerable questions
that get such an answer. Both are by leave-one-conversation-out, over the questions that name a speaker.
"""

import argparse
import asyncio
import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tomte.cli.memory_access import opened
from tomte.memory.answering import dialogue
from tomte.memory.answering.answers import TURNS_READ_OUT, read_dialogue
from tomte.memory.answering.questions import read_question
from tomte.memory.facts.filing import HITS_COMPARED
from tomte.memory.facts.terms import Voice
from tomte.memory.service import MemoryService
from tomte.settings import Settings
from tomte.storage.data_folder import DataFolder

PENALTY = 0.002
NEWTON_STEPS = 8
FOREIGN_EVERY = 6  # of another conversation's questions
THRESHOLDS = (0.4, 0.45, 0.5, 0.55, 0.6)


@dataclass(frozen=True)
class Case:
    """A question's signals, and which of the rows are right. The last row is "none"."""

    kind: str
    table: list[dialogue.Signals]
    right: list[bool]

    def matrix(self, names: Sequence[str]) -> Any:
        return np.array([[row.get(name, 0.0) for name in names] for row in self.table])


def lines(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def questions(folder: Path, other: Path) -> list[tuple[str, dict[str, Any]]]:
    own, theirs = (sorted({turn["speaker"] for turn in lines(f / "turns.jsonl")}) for f in (folder, other))
    renamed = dict(zip(theirs, own, strict=False))
    foreign = [
        {"query": re.sub(r"\w+", lambda word: renamed.get(word[0], word[0]), raw["query"])}
        for raw in lines(other / "questions.jsonl")[::FOREIGN_EVERY]
    ]
    asked = {kind: lines(folder / f"{kind}.jsonl") for kind in ("questions", "unanswerable")}
    return [(kind, raw) for kind, some in (asked | {"foreign": foreign}).items() for raw in some]


async def cases(folder: Path, other: Path) -> list[Case]:
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        async with opened(DataFolder(Path(scratch)), Settings()) as memory:
            assert isinstance(memory, MemoryService)
            await memory.import_file((folder / "turns.jsonl").read_bytes(), str(folder))
            await memory.settle()
            for kind, raw in questions(folder, other):
                question = read_question(raw["query"], Voice(""))
                hits = await memory.hits(question.query, None, HITS_COMPARED)
                passages, named = await read_dialogue(memory, question, hits, None)
                if named:
                    table = dialogue.signals(question.text, named, passages, memory.now().date())
                    right = [p.turn.id in raw.get("evidence", ()) for p in passages[: len(table) - 1]]
                    found.append(Case(kind, table, [*right, not any(right)]))
    return found


def chances(matrix: Any, weights: Any) -> Any:
    odds = np.exp(matrix @ weights - (matrix @ weights).max())
    return odds / odds.sum()


def fit(training: Sequence[Case], names: Sequence[str]) -> Any:
    """The weights under which a softmax best picks the right rows, by Newton's method."""
    tables = [(case.matrix(names), case.right) for case in training]
    weights = np.zeros(len(names))
    for step in range(NEWTON_STEPS):
        slope, bend = PENALTY * weights, PENALTY * np.eye(len(names))
        for matrix, right in tables:
            chance = chances(matrix, weights)
            expected = chance @ matrix
            slope += (expected - matrix[right].mean(0)) / len(tables)
            bend += ((matrix.T * chance) @ matrix - np.outer(expected, expected)) / len(tables)
        weights -= min(0.3 * 2**step, 1) * np.linalg.solve(bend, slope)
    return weights


def report(talks: Sequence[Sequence[Case]], names: Sequence[str]) -> None:
    results = []
    for talk in talks:
        weights = fit([case for other in talks if other is not talk for case in other], names)
        for case in talk:
            chance = chances(case.matrix(names), weights)
            best = np.argsort(-chance[:-1])[:TURNS_READ_OUT]
            results.append((case.kind, chance[best].sum(), any(case.right[row] for row in best)))
    kinds = [kind for kind, *_ in results]
    for threshold in THRESHOLDS:
        given = [(kind, is_right) for kind, chance, is_right in results if chance >= threshold]
        right, foreign = sum(is_right for _, is_right in given), sum(kind == "foreign" for kind, _ in given)
        print(
            f"from {threshold}: precision {100 * right / (len(given) - foreign):.1f},"
            f" coverage {100 * right / kinds.count('questions'):.1f},"
            f" foreign questions answered {100 * foreign / kinds.count('foreign'):.0f} %"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    folders = parser.parse_args().folders
    if len(folders) < 2:
        parser.error("leaving one conversation out takes at least two")
    talks = [asyncio.run(cases(folder, folders[place - 1])) for place, folder in enumerate(folders)]
    names = [*talks[0][0].table[0], *talks[0][0].table[-1]]
    report(talks, names)
    print("Weights fitted on all, for tomte/memory/answering/dialogue.py:")
    for name, weight in zip(names, fit([case for talk in talks for case in talk], names), strict=True):
        print(f'    "{name}": {weight:.2f},')


if __name__ == "__main__":
    main()
