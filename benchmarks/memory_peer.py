"""Time mem0's search for benchmarks.memory_speed, which runs this in an environment of its own.

Usage: memory_peer.py FOLDER   (turns.jsonl, queries.jsonl and vectors.npy in; milliseconds out, as JSON)
"""

import json
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from mem0 import Memory  # type: ignore[import-not-found]


def main(folder: Path) -> None:
    turns, queries = (
        [json.loads(line)[key] for line in (folder / name).read_text().splitlines()]
        for name, key in (("turns.jsonl", "text"), ("queries.jsonl", "query"))
    )
    vectors = np.load(folder / "vectors.npy")
    known = dict(zip([*turns, *queries], vectors.tolist(), strict=True))
    # Its default clients need a key. Neither is called: there is no LLM step, and vectors are given.
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    store = {"path": str(folder / "qdrant"), "embedding_model_dims": vectors.shape[1]}
    memory = Memory.from_config(
        {"llm": unused, "embedder": unused, "vector_store": {"provider": "qdrant", "config": store}}
    )
    memory.embedding_model = SimpleNamespace(embed=lambda text, _action=None: known[text])
    for text in turns:
        memory.add(text, user_id="home", infer=False)
    times = []
    for query in queries:
        started = time.perf_counter()
        found = memory.search(query, top_k=10, filters={"user_id": "home"}, threshold=0)
        times.append((time.perf_counter() - started) * 1000)
        assert len(found["results"]) == 10
    print(json.dumps(times))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
