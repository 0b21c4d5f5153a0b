"""Embeddings over HTTP. Every search waits for one, so it is a plain POST, shared among callers."""

import asyncio
from base64 import b64decode
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from memorybank_server.core.errors import ApiError
from memorybank_server.core.tasks import Tasks
from memorybank_server.models.base import ModelRefused, ModelUnavailable, Vectors
from memorybank_server.models.endpoints import Endpoint
from memorybank_server.models.http import JsonApi

TEXT_CHARS = 4000
"""Any fact fits. A longer query is embedded by its start, to stay inside the model's limit."""
BATCH_TEXTS = 32
REQUESTS_IN_FLIGHT = 32


class _Call(NamedTuple):
    texts: list[str]
    result: asyncio.Future[Vectors]


class EmbeddingClient:
    """Calls made in one turn of the loop, or while all requests are busy, travel together."""

    def __init__(self, name: str, endpoint: Endpoint, seconds: float) -> None:
        self._name = name
        self._is_google = endpoint.provider == "google"
        self._model, path = endpoint.model, "/embeddings"
        if self._is_google:
            self._model = f"models/{endpoint.model.removeprefix('models/')}"
            path = f"/v1beta/{self._model}:batchEmbedContents"
        self._api = JsonApi(name, endpoint, path, seconds)
        self._waiting: deque[_Call] = deque()
        self._senders = 0
        self._tasks = Tasks()

    async def embed(self, texts: Sequence[str]) -> Vectors:
        clipped = [text[:TEXT_CHARS] or " " for text in texts]
        if len(clipped) <= BATCH_TEXTS:
            return await self._submit(clipped)
        # One batch at a time, so that a large job leaves room for searches.
        starts = range(0, len(clipped), BATCH_TEXTS)
        return np.concatenate([await self._submit(clipped[i : i + BATCH_TEXTS]) for i in starts])

    async def close(self) -> None:
        await self._tasks.close()
        for call in self._waiting:
            call.result.cancel()
        await self._api.close()

    def _submit(self, texts: list[str]) -> asyncio.Future[Vectors]:
        call = _Call(texts, asyncio.get_running_loop().create_future())
        self._waiting.append(call)
        if self._senders < REQUESTS_IN_FLIGHT:
            self._senders += 1
            self._tasks.start(self._send_waiting())
        return call.result

    async def _send_waiting(self) -> None:
        try:
            while self._waiting:
                calls, room = [], BATCH_TEXTS
                while self._waiting and len(self._waiting[0].texts) <= room:
                    if not (call := self._waiting.popleft()).result.done():
                        calls.append(call)
                        room -= len(call.texts)
                if calls:
                    await self._answer(calls)
        finally:
            self._senders -= 1

    async def _answer(self, calls: list[_Call]) -> None:
        try:
            vectors = await self._post([text for call in calls for text in call.texts])
            for call in calls:
                own, vectors = vectors[: len(call.texts)], vectors[len(call.texts) :]
                if not call.result.done():
                    call.result.set_result(own)
        except ApiError as error:
            for call in calls:
                if isinstance(error, ModelRefused) and len(calls) > 1:
                    await self._answer([call])  # One caller's text must not fail the others.
                elif not call.result.done():
                    call.result.set_exception(error)
        finally:
            for call in calls:
                call.result.cancel()

    async def _post(self, texts: list[str]) -> Vectors:
        reply = await self._api.post(self._request(texts))
        try:
            vectors = np.array(self._rows(reply), np.float32)
            norms = np.linalg.norm(vectors, axis=1, keepdims=True)
            if len(vectors) == len(texts) and vectors.size and np.isfinite(norms).all():
                unit: Vectors = vectors / np.maximum(norms, 1e-12)
                return unit
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise ModelUnavailable(f"{self._name} did not return one vector for each text")

    def _request(self, texts: list[str]) -> dict[str, Any]:
        if self._is_google:
            contents = ({"parts": [{"text": text}]} for text in texts)
            return {"requests": [{"model": self._model, "content": item} for item in contents]}
        return {"model": self._model, "input": texts, "encoding_format": "base64"}

    def _rows(self, reply: Any) -> list[Any]:
        if self._is_google:
            return [item["values"] for item in reply["embeddings"]]
        rows = (
            item["embedding"] for item in sorted(reply["data"], key=lambda i: i.get("index", 0))
        )
        # Some compatible servers ignore the encoding asked for.
        return [
            np.frombuffer(b64decode(row), "<f4") if isinstance(row, str) else row for row in rows
        ]
