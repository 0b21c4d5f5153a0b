"""Multinomial logistic regression, for far more features than examples."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memorybank_server.generation.stepwise.probes import softmax
from memorybank_server.models.base import Vectors

_STEPS = 400
_FOLDS = 5


def fit(
    blocks: Sequence[Vectors], shares: Sequence[float], labels: NDArray[np.int64], penalty: float
) -> Vectors:
    """Weights for the raw features, with the bias last. Each block weighs as much as its share."""
    features = np.hstack(blocks)
    scale = np.concatenate([_scale(b, share) for b, share in zip(blocks, shares, strict=True)])
    mean = features.mean(axis=0)
    scaled = (features - mean) * scale
    # The solution lies in the span of the examples, so solve there, along its principal axes.
    strengths, axes = np.linalg.eigh(scaled @ scaled.T + 1)
    strengths = np.maximum(strengths, 1e-4)[:, None]
    inputs = axes * np.sqrt(strengths.T)
    wanted = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    weights = ahead = np.zeros((len(labels), wanted.shape[1]), np.float32)
    for step in range(_STEPS):
        slope = inputs.T @ (softmax(inputs @ ahead) - wanted) + penalty * ahead
        stepped = ahead - slope / (strengths / 2 + penalty)
        weights, ahead = stepped, stepped + step / (step + 3) * (stepped - weights)
    by_example = axes @ (weights / np.sqrt(strengths))
    raw = scale[:, None] * (scaled.T @ by_example)
    return np.vstack([raw, by_example.sum(axis=0) - mean @ raw]).astype(np.float32)


def cross_validated(
    blocks: Sequence[Vectors],
    shares: Sequence[float],
    labels: NDArray[np.int64],
    penalty: float,
    groups: NDArray[np.int64],
) -> Vectors:
    """Each example's odds, from a fit that saw nothing of its group."""
    odds = np.zeros((len(labels), labels.max() + 1), np.float32)
    for fold in range(_FOLDS):
        unseen = groups % _FOLDS == fold
        weights = fit([block[~unseen] for block in blocks], shares, labels[~unseen], penalty)
        odds[unseen] = softmax(np.hstack(blocks)[unseen] @ weights[:-1] + weights[-1])
    return odds


def _scale(block: Vectors, share: float) -> Vectors:
    spread = block.std(axis=0) + 1e-6
    scale: Vectors = (share / max(block.shape[1], 1)) ** 0.5 / spread
    return scale
