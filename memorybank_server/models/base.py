"""What the rest of the server needs from a model, and how a model fails."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from memorybank_server.core.errors import FailedPrecondition, ResourceExhausted, Unavailable

Vectors = NDArray[np.float32]


class ModelUnavailable(Unavailable):
    """The model is down, slow or set up wrongly. No input is to blame, so work waits for it."""


class ModelOverloaded(ResourceExhausted):
    """The model's quota is used up for now."""


class ModelRefused(FailedPrecondition):
    """The model rejected this input or gave no usable reply. If that lasts, the window parks."""


class Embedder(Protocol):
    name: str
    """As given to `--embedding-model`."""

    async def ready(self) -> None:
        """Wait until the model can be used, downloading it if need be."""

    async def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row per text. Waits for `ready` itself."""

    async def close(self) -> None: ...


class Reranker(Protocol):
    async def relevance(self, query: str, texts: Sequence[str]) -> Vectors:
        """How well each text answers the query, from 0 to 1."""

    async def close(self) -> None: ...
