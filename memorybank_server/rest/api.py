"""Answers an HTTP request with the method that its route names."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import aclosing
from functools import partial
from typing import Any

from google.protobuf.message import Message

from memorybank_server.core.errors import ApiError, DeadlineExceeded, InvalidArgument
from memorybank_server.core.protojson.to_json import to_json
from memorybank_server.rest.exchange import Exchange, error_json
from memorybank_server.rest.published import drop_added_fields, parses_strictly
from memorybank_server.rest.requests import build_request, parse_query
from memorybank_server.rest.routes import Route, Router
from memorybank_server.rpc.dispatcher import Dispatcher, Unparsed
from memorybank_server.rpc.methods import Method

_RAW = "google.api.HttpBody"
_JSON_LINES = b"application/jsonl; charset=UTF-8"


class Api:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._router = Router(dispatcher.methods.values())

    async def answer(self, exchange: Exchange) -> None:
        route, path_values = self._router.find(exchange.verb, exchange.path)
        method = route.method
        query = parse_query(exchange.query, exchange.headers) if exchange.query else []
        if method.descriptor.client_streaming:
            first = build_request(route, path_values, query, b"")
            await self._call(exchange, method, _upload(exchange, route, first))
            return
        body = await exchange.body()
        request = Unparsed(len(body), partial(build_request, route, path_values, query, body))
        if method.descriptor.server_streaming:
            is_raw = method.descriptor.output_type.full_name == _RAW
            send = self._download if is_raw else self._lines
            await exchange.while_connected(send(exchange, method, request))
        elif method.deadline_seconds is None:
            await exchange.while_connected(self._call(exchange, method, request))
        else:
            await self._call(exchange, method, request)

    async def _call(self, exchange: Exchange, method: Method, request: Any) -> None:
        headers = exchange.headers
        if "x-server-timeout" not in headers:
            response = await self._dispatcher.call(method, request, headers)
        else:
            try:
                async with asyncio.timeout(_seconds(headers["x-server-timeout"])):
                    response = await self._dispatcher.call(method, request, headers)
            except TimeoutError:
                raise DeadlineExceeded("The call took longer than X-Server-Timeout.") from None
        if parses_strictly(method, headers):
            drop_added_fields(response)
        await exchange.reply(to_json(response))

    async def _lines(self, exchange: Exchange, method: Method, request: Unparsed) -> None:
        last = b""
        try:
            async with aclosing(self._dispatcher.stream(method, request, exchange.headers)) as sent:
                async for response in sent:
                    if not exchange.is_started:
                        await exchange.start(200, _JSON_LINES, [(b"x-accel-buffering", b"no")])
                    await exchange.write(to_json(response) + b"\n", more=True)
        except ApiError as error:
            if not exchange.is_started:
                raise
            last = error_json(error) + b"\n"
        if not exchange.is_started:
            await exchange.start(200, _JSON_LINES)
        await exchange.write(last, more=False)

    async def _download(self, exchange: Exchange, method: Method, request: Unparsed) -> None:
        piece: Any
        async with aclosing(self._dispatcher.stream(method, request, exchange.headers)) as pieces:
            async for piece in pieces:
                if not exchange.is_started:
                    await exchange.start(200, piece.content_type.encode() or _JSON_LINES)
                await exchange.write(piece.data, more=True)
        if not exchange.is_started:
            await exchange.start(200, _JSON_LINES)
        await exchange.write(b"", more=False)


async def _upload(exchange: Exchange, route: Route, request: Any) -> AsyncIterator[Message]:
    """A message for each chunk of the body. The first also has the path's and query's fields."""
    getattr(request, route.body_field).content_type = exchange.headers.get("content-type", "")
    async for chunk in exchange.chunks():
        getattr(request, route.body_field).data = chunk
        yield request
        request = route.method.request_type()


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise InvalidArgument("X-Server-Timeout", "must be a number of seconds above 0")
    return seconds
