"""What a graph adds to recall, through the same spreading that search uses.

Usage: python -m benchmarks.recall_graph CONVERSATION_FOLDER...   (folders as for benchmarks.recall)

No model that the tests can run extracts a useful graph, so two stand in for one:
- words: needs no model. A node for each name or rare word ties the turns in which one speaker used it.
- ideal: a node ties the evidence of each question. It has seen the answers, so it is a ceiling, not a result.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean

from tomte.memory.graph.paths import Surroundings
from tomte.memory.search.ranking import best, scores, through_graph
from tomte.words import stems

from .recall import Conversation, K, cases, held_out, names_of, read

RARE_TURNS = 6


def no_graph(_talk: Conversation) -> Iterable[set[str]]:
    return ()


def word_graph(talk: Conversation) -> Iterable[set[str]]:
    uses = defaultdict(set)
    for turn in talk.turns:
        for stem in stems(turn.text):
            uses[turn.speaker, stem].add(turn.id)
    return [turns for turns in uses.values() if 2 <= len(turns) <= RARE_TURNS]


def ideal_graph(talk: Conversation) -> Iterable[set[str]]:
    return [set(question["evidence"]) for question in talk.questions]


GRAPHS: dict[str, Callable[[Conversation], Iterable[set[str]]]] = {
    "none": no_graph,
    "words": word_graph,
    "ideal": ideal_graph,
}


def main() -> None:
    conversations = [read(Path(folder)) for folder in sys.argv[1:]]
    talks = [list(cases(talk, {})) for talk in conversations]
    fitted = list(held_out(talks, names_of(talks)))
    for title, graph in GRAPHS.items():
        by_kind = defaultdict(list)
        for talk, (questions, weights) in zip(conversations, fitted, strict=True):
            tied: dict[str, set[str]] = defaultdict(set)
            for node in graph(talk):
                for turn in node:
                    tied[turn] |= node
            for case in questions:
                score, near = scores(case.signals, weights), Surroundings()
                near.tied |= {turn: tied[turn] for turn in (talk.turns[row].id for row in best(score, K))}
                for kind in ("all", case.kind):
                    by_kind[kind].append(case.recall(through_graph(score, talk.rows, near)))
        print(f"{title:6}", {kind: round(mean(found), 1) for kind, found in sorted(by_kind.items())})


if __name__ == "__main__":
    main()
