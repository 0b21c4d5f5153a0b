"""Exact hybrid search over the memories of one scope."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memorybank_server.memories.keywords import KeywordIndex

RERANK_DEPTH = 20

Hit = tuple[int, float]


class Entry(NamedTuple):
    text: str
    vector: NDArray[np.float32]


@dataclass(frozen=True, slots=True, eq=False)
class RankIndex:
    vectors: NDArray[np.float32]
    _keywords: KeywordIndex

    @classmethod
    def empty(cls) -> "RankIndex":
        return cls(np.empty((0, 0), np.float32), KeywordIndex.of([]))

    def updated(self, keep: NDArray[np.bool_], added: Sequence[Entry]) -> "RankIndex":
        vectors = np.array([*self.vectors[keep], *(entry.vector for entry in added)], np.float32)
        return RankIndex(vectors, self._keywords.updated(keep, [entry.text for entry in added]))

    @property
    def nbytes(self) -> int:
        return self.vectors.nbytes + self._keywords.nbytes

    def nearest(
        self, query: str, vector: NDArray[np.float32], allowed: NDArray[np.bool_] | None, count: int
    ) -> list[Hit]:
        if not len(self.vectors):
            return []
        distances = 1 - (self.vectors @ vector + self._keywords.match(query)) / 2
        order = np.argsort(distances, kind="stable")
        if allowed is not None:
            order = order[allowed[order]]
        return [(int(row), max(0.0, float(distances[row]))) for row in order[:count]]


def reranked(hits: Sequence[Hit], relevance: NDArray[np.float32]) -> list[Hit]:
    blended = [
        (row, (distance + 1 - float(score)) / 2)
        for (row, distance), score in zip(hits, relevance, strict=True)
    ]
    return sorted(blended, key=lambda hit: hit[1])
