"""Turns' embeddings, at one byte for each dimension."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tomte.memory.search.index import Floats, Ints

BLOCK_ROWS = 256  # few enough to be widened to floats inside the processor's cache


def packed(vectors: Sequence[Sequence[float]]) -> bytes:
    """One vector for a text, from the vectors of its passages."""
    mean = np.nan_to_num(np.mean(np.asarray(vectors, np.float32), axis=0))
    return bytes(np.round(mean * (127 / (np.abs(mean).max() or 1))).astype(np.int8))


class Vectors:
    """The vectors of all turns, in the order of their numbers. A forgotten turn's vector is all zeros."""

    def __init__(self) -> None:
        self.width = 0
        self._numbers: Ints = np.empty(0, np.int64)
        self._lengths: Floats = np.empty(0, np.float32)
        self._blocks: list[NDArray[np.int8]] = []

    @property
    def last_number(self) -> int:
        return int(self._numbers[-1]) if len(self._numbers) else 0

    def extend(self, vectors: Sequence[tuple[int, bytes]]) -> None:
        self.width = len(vectors[0][1])
        rows = np.frombuffer(b"".join(vector for _, vector in vectors), np.int8).reshape(-1, self.width)
        self._numbers = np.concatenate([self._numbers, [number for number, _ in vectors]])
        lengths = np.maximum(np.linalg.norm(rows.astype(np.float32), axis=1), 1)
        self._lengths = np.concatenate([self._lengths, lengths])
        if self._blocks:
            rows = np.concatenate([self._blocks.pop(), rows])
        self._blocks += [rows[start : start + BLOCK_ROWS] for start in range(0, len(rows), BLOCK_ROWS)]

    def similarity(self, query: Sequence[float], numbers: Ints) -> Floats | None:
        """The cosine between the query and each of these turns: NaN for one that has no vector yet."""
        if len(query) != self.width or not self._blocks:
            return None
        unit = np.asarray(query, np.float32)
        unit = unit / (np.linalg.norm(unit) or 1)
        cosines: Floats = (
            np.concatenate([block.astype(np.float32) @ unit for block in self._blocks]) / self._lengths
        )
        if np.array_equal(numbers, self._numbers):
            return cosines
        places = np.minimum(np.searchsorted(self._numbers, numbers), len(cosines) - 1)
        found: Floats = np.where(self._numbers[places] == numbers, cosines[places], np.float32("nan"))
        return found
