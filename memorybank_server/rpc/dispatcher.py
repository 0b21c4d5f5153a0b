"""The one wrapper around every call, whichever transport it came by."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import Any

import structlog
from google.protobuf.message import Message
from google.rpc import code_pb2

from memorybank_server.access.caller import ANYONE, Caller
from memorybank_server.core.errors import ApiError, Conflict, DeadlineExceeded
from memorybank_server.rpc.methods import Method

log = structlog.get_logger()

Headers = Mapping[str, str]
"""With names in lower case."""

_RETRIES = 3
_CODE_NAMES = {number: name for name, number in code_pb2.Code.items()}


class Dispatcher:
    def __init__(self, methods: Mapping[str, Method]) -> None:
        self.methods = methods

    async def call(self, method: Method, request: Any, headers: Headers) -> Message:
        """Answer a call, or raise ApiError. A client's stream arrives as an async iterator."""
        with _Record(method, headers):
            caller = await self._admit(method, headers)
            if (key := headers.get("idempotency-key")) and hasattr(request, "request_id"):
                request.request_id = request.request_id or key
            async with asyncio.timeout(method.deadline_seconds):
                # A stream cannot be read twice.
                retries = 0 if method.descriptor.client_streaming else _RETRIES
                while True:
                    try:
                        response: Message = await method.handler(request, caller)
                        return response
                    except Conflict:
                        if (retries := retries - 1) < 0:
                            raise
                    await asyncio.sleep(random.uniform(0, 0.02))

    async def stream(
        self, method: Method, request: Message, headers: Headers
    ) -> AsyncGenerator[Message]:
        with _Record(method, headers):
            caller = await self._admit(method, headers)
            async with aclosing(method.handler(request, caller)) as responses:
                async for response in responses:
                    yield response

    async def _admit(self, method: Method, headers: Headers) -> Caller:
        caller = ANYONE
        caller.require_role(method.role)
        return caller


class _Record:
    """Logs one call, and lets no exception out but ApiError or a cancellation."""

    __slots__ = ("_headers", "_method", "_started")

    def __init__(self, method: Method, headers: Headers) -> None:
        self._method = method.descriptor.name
        self._headers = headers
        self._started = time.perf_counter()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        request_id = self._headers.get("x-request-id", "")[:128] or f"{random.getrandbits(64):016x}"
        failure: ApiError | None = None
        match error:
            case None:
                code = code_pb2.OK
            case ApiError():
                code = error.code
            case TimeoutError():
                failure = DeadlineExceeded("The call took too long.")
                code = failure.code
            case Exception():
                failure = ApiError(f"The server failed. Its log has request id {request_id}.")
                code = failure.code
            case _:
                code = code_pb2.CANCELLED
        (log.exception if code == code_pb2.INTERNAL else log.info)(
            "call",
            method=self._method,
            code=_CODE_NAMES[code],
            ms=round((time.perf_counter() - self._started) * 1000, 2),
            request_id=request_id,
        )
        if failure:
            raise failure from error
