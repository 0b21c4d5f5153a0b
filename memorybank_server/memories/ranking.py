"""Exact hybrid search over the memories of one scope.

    distance = 1 - (0.4 * cosine + 0.6 * keyword share)

The cosine is taken around the scope's mean vector, which discounts what all its memories have in
common. The scale is fixed: 0 for identical text, and near 1 for unrelated text.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from memorybank_server.memories.keywords import KeywordIndex

RERANK_DEPTH = 20
"""How many of the nearest hits are worth showing to a reranker."""

_KEYWORD_WEIGHT = 0.6
# The centre stops short of the mean, or a scope of one memory, or of many copies of one, would
# have no direction left. It is pulled back as if by this many zero vectors, and by this factor.
_CENTRE_PRIOR_ROWS = 10
_CENTRE_REACH = 0.95
_RERANK_WEIGHT = 0.5
# A cross-encoder is sure of itself: unsoftened, nearly all it says is 0 or 1.
_RERANK_TEMPERATURE = 5
# Rounding hides float noise, so that equal memories tie.
_STEPS = 100_000
_TINY = 1e-12

Hit = tuple[int, float]
"""A position in the index, and its distance from the query."""


@dataclass(frozen=True, slots=True, eq=False)
class RankIndex:
    """Immutable, so that searches can go on while its successor is built."""

    vectors: NDArray[np.float32]
    _keywords: KeywordIndex
    _centre: NDArray[np.float32]
    _radii: NDArray[np.float32]
    """How far each vector is from the centre."""

    @classmethod
    def empty(cls) -> "RankIndex":
        nothing = np.empty(0, np.float32)
        return cls(nothing.reshape(0, 0), KeywordIndex.of([]), nothing, nothing)

    def updated(
        self, keep: NDArray[np.bool_], texts: Sequence[str], vectors: NDArray[np.float32]
    ) -> "RankIndex":
        """An index of the rows marked in `keep`, in order, followed by new ones."""
        (kept,) = keep.nonzero()
        count = len(kept) + len(texts)
        if not count:
            return self.empty()
        if len(kept):
            added, vectors = vectors, np.empty((count, self.vectors.shape[1]), np.float32)
            # The default mode would copy everything twice.
            self.vectors.take(kept, axis=0, out=vectors[: len(kept)], mode="clip")
            if texts:
                vectors[len(kept) :] = added
        vectors.flags.writeable = False

        centre = np.full(count, _CENTRE_REACH / (count + _CENTRE_PRIOR_ROWS), np.float32) @ vectors
        squares = np.vecdot(vectors, vectors) - 2 * (vectors @ centre) + centre @ centre
        keywords = self._keywords.updated(keep, texts)
        return RankIndex(vectors, keywords, centre, np.sqrt(np.maximum(squares, _TINY)))

    @property
    def nbytes(self) -> int:
        parts = (self.vectors, self._keywords, self._centre, self._radii)
        return sum(part.nbytes for part in parts)

    def nearest(
        self,
        queries: Sequence[str],
        vectors: NDArray[np.float32],
        allowed: NDArray[np.bool_] | None,
        count: int,
    ) -> list[list[Hit]]:
        """For each query the `count` nearest allowed rows, in order. Ties go to the earlier row."""
        size = len(self.vectors)
        if not size or count <= 0:
            return [[] for _ in queries]
        similarity = np.empty((len(queries), size))
        for place, share in enumerate(self._keywords.match(queries)):
            cosines = self._cosines(vectors[place])
            similarity[place] = (
                cosines
                if share is None
                else (1 - _KEYWORD_WEIGHT) * cosines + _KEYWORD_WEIGHT * share
            )
        steps = np.rint(np.maximum(1 - similarity, 0) * _STEPS).astype(np.int64)
        # One integer holds distance and position, so a partial sort settles ties too.
        keys = steps * size + np.arange(size)
        if allowed is not None:
            keys = keys.compress(allowed, axis=1)
        if count < keys.shape[1]:
            keys.partition(count)
        return [
            [(key % size, key // size / _STEPS) for key in sorted(nearest)]
            for nearest in keys[:, :count].tolist()
        ]

    def _cosines(self, vector: NDArray[np.float32]) -> NDArray[np.floating]:
        direction = vector - self._centre
        direction /= max(float(direction @ direction), _TINY) ** 0.5
        cosines: NDArray[np.floating] = self.vectors @ direction - self._centre @ direction
        return cosines / self._radii


def reranked(hits: Sequence[Hit], relevance: NDArray[np.float32]) -> list[Hit]:
    """The hits in their new order, given a reranker's relevance, from 0 to 1, for each."""
    blended = []
    for (position, distance), chance in zip(hits, relevance.tolist(), strict=True):
        yes, no = chance ** (1 / _RERANK_TEMPERATURE), (1 - chance) ** (1 / _RERANK_TEMPERATURE)
        doubt = no / (yes + no)
        blended.append((position, (1 - _RERANK_WEIGHT) * distance + _RERANK_WEIGHT * doubt))
    return sorted(blended, key=lambda hit: hit[1])
