"""Embeddings over HTTP. Every search waits for one, so it is a plain POST, shared among callers."""

import asyncio
from base64 import b64decode
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple
from urllib.request import getproxies, proxy_bypass

import aiohttp
import numpy as np
import orjson
from yarl import URL

from memorybank_server.core.errors import ApiError
from memorybank_server.core.tasks import Tasks
from memorybank_server.models.base import ModelRefused, ModelUnavailable, Vectors
from memorybank_server.models.endpoints import Endpoint, http_failure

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
        self._seconds = seconds
        self._is_google = endpoint.provider == "google"
        self._model = endpoint.model
        self._headers = {"content-type": "application/json"}
        if self._is_google:
            self._model = f"models/{endpoint.model.removeprefix('models/')}"
            self._url = URL(f"{endpoint.base_url}/v1beta/{self._model}:batchEmbedContents")
            self._headers["x-goog-api-key"] = endpoint.key
        else:
            self._url = URL(f"{endpoint.base_url}/embeddings")
            if endpoint.key:
                self._headers["authorization"] = f"Bearer {endpoint.key}"
        # aiohttp can read the proxy variables itself, but does so in a thread on every request.
        bypass = proxy_bypass(self._url.host or "")
        self._proxy = None if bypass else getproxies().get(self._url.scheme)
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
        await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            headers=self._headers,
            proxy=self._proxy,
            timeout=aiohttp.ClientTimeout(total=self._seconds),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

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
        request = orjson.dumps(self._request(texts))
        try:
            async with self._session.post(
                self._url, data=request, allow_redirects=False
            ) as response:
                body = await response.read()
        except (aiohttp.ClientError, TimeoutError, ValueError):
            raise ModelUnavailable(f"{self._name} could not be reached in time") from None
        if response.status != 200:
            # Gemini reports a bad key as a bad request.
            raise http_failure(self._name, 401 if b"API_KEY_INVALID" in body else response.status)
        try:
            vectors = np.array(self._rows(orjson.loads(body)), np.float32)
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
