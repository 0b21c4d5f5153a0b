"""One HTTP request and its reply, over ASGI."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Sequence
from typing import TYPE_CHECKING, Any

import orjson
from google.rpc import code_pb2

from memorybank_server.core import limits
from memorybank_server.core.errors import ApiError, Cancelled, InvalidArgument, Retryable
from memorybank_server.core.protojson.to_json import to_document
from memorybank_server.rpc.record import request_id

if TYPE_CHECKING:
    from starlette.types import Receive, Scope, Send

JSON = b"application/json; charset=UTF-8"

_STATUSES: dict[int, int] = {
    code_pb2.CANCELLED: 499,
    code_pb2.INVALID_ARGUMENT: 400,
    code_pb2.DEADLINE_EXCEEDED: 504,
    code_pb2.NOT_FOUND: 404,
    code_pb2.ALREADY_EXISTS: 409,
    code_pb2.PERMISSION_DENIED: 403,
    code_pb2.UNAUTHENTICATED: 401,
    code_pb2.RESOURCE_EXHAUSTED: 429,
    code_pb2.FAILED_PRECONDITION: 400,
    code_pb2.ABORTED: 409,
    code_pb2.OUT_OF_RANGE: 400,
    code_pb2.UNIMPLEMENTED: 501,
    code_pb2.UNAVAILABLE: 503,
}
_Headers = Sequence[tuple[bytes, bytes]]


def http_status(error: ApiError) -> int:
    return _STATUSES.get(error.code, 500)


def error_json(error: ApiError) -> bytes:
    body = to_document(error.to_status())
    body |= {"code": http_status(error), "status": code_pb2.Code.Name(error.code)}
    return orjson.dumps({"error": body})


class Exchange:
    __slots__ = ("_receive", "_send", "headers", "is_started", "path", "query", "verb")

    def __init__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        self._receive = receive
        self._send = send
        self.verb: str = scope["method"]
        self.path: str = scope["path"]
        self.query: bytes = scope["query_string"]
        self.headers: dict[str, str] = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        self.headers["x-request-id"] = request_id(self.headers)
        self.is_started = False

    async def chunks(self) -> AsyncIterator[bytes]:
        """At least one. A body that was cut short raises, so that it is never taken for whole."""
        more = True
        while more:
            chunk, more = await self._next_chunk()
            yield chunk

    async def body(self) -> bytes:
        _check_length(int(self.headers.get("content-length", 0)))
        chunk, more = await self._next_chunk()
        if not more:
            return chunk
        body = bytearray(chunk)
        while more:
            chunk, more = await self._next_chunk()
            body += chunk
            _check_length(len(body))
        return bytes(body)

    async def _next_chunk(self) -> tuple[bytes, bool]:
        event = await self._receive()
        if event["type"] == "http.disconnect":
            raise Cancelled("The client left before it had sent the whole request.")
        return event["body"], event["more_body"]

    async def while_connected(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the work, once the body has been read, and cancel it if the client goes."""
        working = asyncio.create_task(work)
        leaving = asyncio.ensure_future(self._receive())
        leaving.add_done_callback(lambda _: working.cancel())
        try:
            await working
        except asyncio.CancelledError:
            if not leaving.done():
                raise
        finally:
            leaving.cancel()

    async def start(self, status: int, content_type: bytes, headers: _Headers = ()) -> None:
        self.is_started = True
        common = (
            (b"content-type", content_type),
            (b"x-request-id", self.headers["x-request-id"].encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"cache-control", b"no-store"),
        )
        await self._send(
            {"type": "http.response.start", "status": status, "headers": (*common, *headers)}
        )

    async def write(self, data: bytes, *, more: bool) -> None:
        await self._send({"type": "http.response.body", "body": data, "more_body": more})

    async def reply(
        self, body: bytes, status: int = 200, content_type: bytes = JSON, headers: _Headers = ()
    ) -> None:
        await self.start(status, content_type, ((b"content-length", b"%d" % len(body)), *headers))
        await self.write(body, more=False)

    async def fail(self, error: ApiError) -> None:
        headers = [(b"retry-after", b"1")] if isinstance(error, Retryable) else []
        if error.code == code_pb2.UNAUTHENTICATED:
            headers.append((b"www-authenticate", b"Bearer"))
        await self.reply(error_json(error), http_status(error), headers=headers)


def _check_length(length: int) -> None:
    if length > limits.MESSAGE_BYTES:
        raise InvalidArgument("request", f"must be at most {limits.MESSAGE_BYTES // 2**20} MiB")
