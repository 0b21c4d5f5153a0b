"""The one wrapper around every call, whichever transport it came by."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import AbstractContextManager, aclosing, nullcontext
from typing import Any, NamedTuple, TypeVar

from google.protobuf.message import Message

from memorybank_server.access.caller import Caller
from memorybank_server.access.gate import Gate
from memorybank_server.core import limits, tracing
from memorybank_server.core.errors import Conflict, ResourceExhausted, Unauthenticated
from memorybank_server.rpc.methods import Method
from memorybank_server.rpc.record import Record

Headers = Mapping[str, str]
"""With names in lower case."""

_Result = TypeVar("_Result")
_RETRIES = 3
_UNTRACED = nullcontext()


class Unparsed(NamedTuple):
    """A request that is parsed only once its caller has been let in."""

    size: int
    parse: Callable[[], Message]


class _Lane:
    """Bounds the calls in progress, and the bytes of their requests."""

    __slots__ = ("bytes", "calls")

    def __init__(self) -> None:
        self.calls = self.bytes = 0

    def enter(self, size: int) -> None:
        if self.calls >= limits.CALLS or self.bytes + size > limits.CALL_BYTES:
            raise ResourceExhausted("The server has too many such calls in progress.")
        self.calls += 1
        self.bytes += size

    def leave(self, size: int) -> None:
        self.calls -= 1
        self.bytes -= size


class Dispatcher:
    def __init__(self, methods: Mapping[str, Method], gate: Gate) -> None:
        self.methods = methods
        self.gate = gate
        # Each long method has a lane to itself, so that waiters and watchers starve nothing.
        self._short = _Lane()
        self._long: defaultdict[str, _Lane] = defaultdict(_Lane)
        self._lasting: dict[asyncio.Timeout, Headers] = {}
        self._deadlines: dict[Any, float] = {}
        """By task. A timer for each call would cost more than checking its request does."""
        gate.on_change = self._end_revoked

    async def call(self, method: Method, request: Any, headers: Headers) -> Message:
        """Answer a call, or raise ApiError. A client's stream arrives as an async iterator."""
        name, deadline = method.descriptor.name, method.deadline_seconds
        with Record(name, headers) as record, _span(method, headers, record):
            lane = self._short if deadline else self._long[name]
            lane.enter(size := _size(request))
            try:
                caller = self.gate.recognise(headers) or await self.gate.identify(headers)
                request = _admit(method, request, headers, caller, record)
                if not deadline:
                    return await self._while_allowed(headers, _answer, method, request, caller)
                return await self._answer_within(deadline, method, request, caller)
            finally:
                lane.leave(size)

    async def stream(
        self, method: Method, request: Message | Unparsed, headers: Headers
    ) -> AsyncGenerator[Message]:
        name = method.descriptor.name
        with Record(name, headers) as record, _span(method, headers, record):
            lane = self._long[name]
            lane.enter(size := _size(request))
            try:
                caller = await self.gate.identify(headers)
                request = _admit(method, request, headers, caller, record)
                async with aclosing(method.handler(request, caller)) as responses:
                    while True:
                        response = await self._while_allowed(headers, anext, responses, None)
                        if response is None:
                            return
                        yield response
            finally:
                lane.leave(size)

    async def end_overdue(self) -> None:
        now = time.monotonic()
        for task in [task for task, deadline in self._deadlines.items() if deadline < now]:
            del self._deadlines[task]
            task.cancel()

    async def _answer_within(
        self, seconds: float, method: Method, request: Any, caller: Caller
    ) -> Message:
        task: Any = asyncio.current_task()
        self._deadlines[task] = time.monotonic() + seconds
        try:
            return await _answer(method, request, caller)
        except asyncio.CancelledError:
            if task not in self._deadlines and not task.uncancel():
                raise TimeoutError from None
            raise
        finally:
            self._deadlines.pop(task, None)

    async def _while_allowed(
        self, headers: Headers, work: Callable[..., Awaitable[_Result]], *arguments: Any
    ) -> _Result:
        """Do work that may last, but no longer than its caller's key does."""
        await self.gate.identify(headers)
        try:
            async with asyncio.timeout(None) as cutoff:
                self._lasting[cutoff] = headers
                try:
                    result = await work(*arguments)
                finally:
                    self._lasting.pop(cutoff, None)
        except TimeoutError:
            if cutoff.expired():
                raise Unauthenticated("The call's API key is no longer accepted.") from None
            raise
        await self.gate.identify(headers)
        return result

    def _end_revoked(self) -> None:
        for cutoff, headers in list(self._lasting.items()):
            if not self.gate.recognise(headers):
                del self._lasting[cutoff]
                cutoff.reschedule(0)


def _span(method: Method, headers: Headers, record: Record) -> AbstractContextManager[None]:
    if not tracing.tracer:
        return _UNTRACED
    name = f"{method.descriptor.containing_service.full_name}/{method.descriptor.name}"
    attributes = {"rpc.method": name, "request_id": record.request_id}
    return tracing.span(name, headers.get("traceparent"), **attributes)


def _size(request: object) -> int:
    if isinstance(request, Unparsed):
        return request.size
    # A client's stream holds one message at a time, of any size.
    return request.ByteSize() if isinstance(request, Message) else limits.MESSAGE_BYTES


def _admit(method: Method, request: Any, headers: Headers, caller: Caller, record: Record) -> Any:
    if caller.name:
        record.fields["key"] = caller.name
    if parent := tracing.traceparent():
        record.fields["trace_id"] = parent.split("-")[1]
    caller.require_role(method.role)
    if isinstance(request, Unparsed):
        request = request.parse()
    if (key := headers.get("idempotency-key")) and hasattr(request, "request_id"):
        request.request_id = request.request_id or key
    return request


async def _answer(method: Method, request: Any, caller: Caller) -> Message:
    retries = _RETRIES
    while True:
        try:
            response: Message = await method.handler(request, caller)
            return response
        except Conflict:
            # A stream cannot be read twice.
            if method.descriptor.client_streaming or (retries := retries - 1) < 0:
                raise
        await asyncio.sleep(random.uniform(0, 0.02))
