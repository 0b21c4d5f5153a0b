"""Calls any method in the dispatcher's table, over either transport, from its descriptor."""

import asyncio
import re
from contextlib import suppress
from functools import reduce
from typing import NamedTuple
from urllib.parse import quote

import grpc
import orjson
from google.protobuf.json_format import MessageToDict

from generated import POOL
from memorybank_server.rest.routes import bindings

_VARIABLE = re.compile(r"\{([\w.]+)(?:=([^}]*))?\}")
_QUIET_SECONDS = 0.25  # a stream that is silent for this long has sent what it has


class Outcome(NamedTuple):
    code: str
    content: bytes
    """The reply or the error, as sent."""


def methods_of(rig):
    return rig.server.dispatcher.methods


async def over_grpc(rig, method, request, key=None, quiet_seconds=_QUIET_SECONDS):
    """`request` is a message, or its bytes."""
    descriptor = method.descriptor
    path = f"/{descriptor.containing_service.full_name}/{descriptor.name}"
    data = request if isinstance(request, bytes) else request.SerializeToString()
    options = {"metadata": [("x-goog-api-key", key)] if key else [], "timeout": 30}
    try:
        if not descriptor.server_streaming:
            # On the wire, a client's stream of one message is the same as a single message.
            return Outcome("OK", await rig.channel.unary_unary(path)(data, **options))
        call = rig.channel.unary_stream(path)(data, **options)
        return Outcome("OK", await _until_quiet(aiter(call), quiet_seconds))
    except grpc.aio.AioRpcError as error:
        return Outcome(error.code().name, error.details().encode())


async def over_rest(http, method, request, key=None):
    verb, path, body_field = rest_binding(method, request)
    document = MessageToDict(request, preserving_proto_field_name=True, descriptor_pool=POOL)
    body = document.pop(body_field, {}) if body_field else document
    is_upload = method.descriptor.client_streaming
    async with http.stream(
        verb,
        path,
        params=dict(_parameters(document)) if body_field or verb == "GET" else None,
        content=getattr(request, body_field).data
        if is_upload
        else (None if verb == "GET" else orjson.dumps(body)),
        headers={"authorization": f"Bearer {key}"} if key else {},
        timeout=30,
    ) as response:
        content = await _until_quiet(response.aiter_bytes(), _QUIET_SECONDS)
    if response.status_code == 200:
        return Outcome("OK", content)
    return Outcome(orjson.loads(content)["error"]["status"], content)


def rest_binding(method, request):
    for verb, template, body_field in bindings(method):
        variables = _VARIABLE.findall(template)
        values = {name: reduce(getattr, name.split("."), request) for name, _ in variables}
        if all(
            re.fullmatch((shape or "*").replace("*", "[^/]+"), values[name])
            for name, shape in variables
        ):
            return verb, _VARIABLE.sub(lambda m, v=values: quote(v[m[1]]), template), body_field
    raise AssertionError(f"no route of {method.descriptor.name} fits its request")


def _parameters(document, prefix=""):
    for name, value in document.items():
        if isinstance(value, dict):
            yield from _parameters(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


async def _until_quiet(pieces, seconds):
    content = await anext(pieces, b"")
    with suppress(TimeoutError, StopAsyncIteration):
        while True:
            content += await asyncio.wait_for(anext(pieces), seconds)
    return content
