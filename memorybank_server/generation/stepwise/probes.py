"""Narrow questions, answered by linear probes over the two built-in models' vectors.

A small model knows more than it says: its middle layers separate these classes far better than
its own yes or no does, and stopping there saves time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from memorybank_server.models.base import Embedder, Vectors
from memorybank_server.models.builtin.language import (
    Answer,
    LanguageModel,
    Question,
    Usage,
)

WEIGHTS = Path(__file__).with_name("weights")
_QUERIES_PER_CALL = 32
"""Between calls, other generations get their turn."""

Odds = dict[str, float]


@dataclass(frozen=True)
class Probe:
    name: str
    labels: tuple[str, ...]
    layers: tuple[int, ...]
    penalty: float = 0.03
    """How strongly its fit is regularised."""
    shares: tuple[float, float, float] = (1.0, 0.05, 0.05)
    """The weight in its fit of each block of features."""


@dataclass(frozen=True)
class Query:
    prompts: tuple[str, ...]
    """The language model's state at the end of each is read."""
    texts: tuple[str, ...] = ()
    """What the embedder reads: none, one, or two to compare."""
    measures: tuple[float, ...] = ()


@dataclass(frozen=True)
class Asker:
    """One generation's use of the models."""

    model: LanguageModel
    embedder: Embedder
    usage: Usage
    _vectors: dict[str, Vectors] = field(default_factory=dict)

    async def judge(self, probe: Probe, queries: Sequence[Query]) -> list[Odds]:
        """For each query, the probability of each label."""
        if not queries:
            return []
        weights = _weights(probe.name)
        features = np.hstack(await self.features(probe, queries))
        odds = softmax(features @ weights[:-1] + weights[-1])
        return [dict(zip(probe.labels, row, strict=True)) for row in odds.tolist()]

    async def features(self, probe: Probe, queries: Sequence[Query]) -> list[Vectors]:
        """Three blocks: the language model's states, the embedder's vectors, and plain measures."""
        prompts = [prompt for query in queries for prompt in query.prompts]
        states = np.concatenate(
            [
                await self.model.states(
                    prompts[n : n + _QUERIES_PER_CALL], probe.layers, self.usage
                )
                for n in range(0, len(prompts), _QUERIES_PER_CALL)
            ]
        )
        states /= np.linalg.norm(states, axis=2, keepdims=True)
        measures = np.array([query.measures for query in queries], np.float32)
        if not queries[0].texts:
            return [states.reshape(len(queries), -1), measures[:, :0], measures]
        first = await self.embed([query.texts[0] for query in queries])
        if len(queries[0].texts) == 1:
            return [states.reshape(len(queries), -1), first, measures]
        second = await self.embed([query.texts[-1] for query in queries])
        cosines = (first * second).sum(axis=1, keepdims=True)
        vectors = np.hstack([first, second, np.abs(first - second)])
        return [states.reshape(len(queries), -1), vectors, np.hstack([cosines, measures])]

    async def embed(self, texts: Sequence[str]) -> Vectors:
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(new, await self.embedder.embed(new), strict=True))
        return np.array([self._vectors[text] for text in texts])

    async def answers(self, questions: Sequence[Question]) -> list[Answer]:
        return [
            answer
            for n in range(0, len(questions), _QUERIES_PER_CALL)
            for answer in await self.model.answers(questions[n : n + _QUERIES_PER_CALL], self.usage)
        ]


def likeliest(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


def softmax(scores: Vectors) -> Vectors:
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds: Vectors = raised / raised.sum(axis=1, keepdims=True)
    return odds


@cache
def _weights(name: str) -> Vectors:
    """A column for each label. The last row is the bias."""
    weights: Vectors = np.load(WEIGHTS / f"{name}.npy")
    return weights
