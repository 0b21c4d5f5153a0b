"""Logistic regression over blocks of features."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from memorybank_server.generation.stepwise.probes import softmax
from memorybank_server.models.base import Vectors

_MOST_STEPS = 1000
_FOLDS = 5


def fit(
    blocks: Sequence[Vectors], shares: Sequence[float], labels: NDArray[np.int64], penalty: float
) -> Vectors:
    """Weights for the raw features, with the bias last. Each block weighs as much as its share."""
    features = np.hstack(blocks)
    scale = np.concatenate([_scale(b, share) for b, share in zip(blocks, shares, strict=True)])
    mean = features.mean(axis=0)
    model = LogisticRegression(C=1 / penalty, max_iter=_MOST_STEPS, tol=1e-5)
    model.fit((features - mean) * scale, labels)
    raw = scale[:, None] * model.coef_.T
    weights = np.vstack([raw, model.intercept_ - mean @ raw])
    # With two labels it gives a column for the second alone.
    return np.pad(weights, ((0, 0), (int(weights.shape[1] == 1), 0))).astype(np.float32)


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
