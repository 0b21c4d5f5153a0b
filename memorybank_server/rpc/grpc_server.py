"""The gRPC transport: handlers made from the method table, with health and reflection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from functools import partial
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from grpc_status import rpc_status

from generated import POOL
from memorybank_server.access.tls import Certificates
from memorybank_server.core import limits
from memorybank_server.core.errors import ApiError, InvalidArgument, PortTaken
from memorybank_server.rpc.dispatcher import Dispatcher, Headers, Unparsed
from memorybank_server.rpc.health import Health
from memorybank_server.rpc.methods import SERVICES, Method
from memorybank_server.settings import Settings

_OPTIONS = (
    ("grpc.max_receive_message_length", limits.MESSAGE_BYTES),
    # Find peers that have vanished, and let clients ping as often as gRPC lets them ask to.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    # Past these gRPC cancels a burst at random, before the dispatcher can say why.
    ("grpc.server.max_pending_requests", 2 * limits.CALLS),
    ("grpc.server.max_pending_requests_hard_limit", 2 * limits.CALLS),
)
_CONNECTION_AGE_SECONDS = 300
_AGED_CONNECTION_GRACE_SECONDS = 2 * 3600  # well past the longest WaitOperation


async def start_grpc(
    settings: Settings, dispatcher: Dispatcher, health: Health, certificates: Certificates | None
) -> tuple[grpc.aio.Server, int]:
    # Left on, a second server would share the port instead of being told that it is taken.
    sharing = ("grpc.so_reuseport", int(settings.workers > 1))
    server = grpc.aio.server(options=[*_OPTIONS, sharing, *_age_options(settings)])
    for service in SERVICES:
        handlers = {
            name: _handler(dispatcher, method)
            for name, method in dispatcher.methods.items()
            if method.descriptor.containing_service.full_name == service
        }
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])
    health_pb2_grpc.add_HealthServicer_to_server(health.servicer, server)
    reflection.enable_server_reflection(
        [*SERVICES, "grpc.health.v1.Health", reflection.SERVICE_NAME], server, pool=POOL
    )
    address = settings.address(settings.grpc_port)
    try:
        if certificates:
            port = server.add_secure_port(address, certificates.grpc_credentials())
        else:
            port = server.add_insecure_port(address)
    except RuntimeError as error:
        raise PortTaken(address, "--grpc-port") from error
    await server.start()
    return server, port


def _age_options(settings: Settings) -> list[tuple[str, int]]:
    age = settings.max_connection_age
    if age is None:
        age = 0 if settings.is_loopback else _CONNECTION_AGE_SECONDS
    if not age:
        return []
    return [
        ("grpc.max_connection_age_ms", round(age * 1000)),
        ("grpc.max_connection_age_grace_ms", _AGED_CONNECTION_GRACE_SECONDS * 1000),
    ]


def _handler(dispatcher: Dispatcher, method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
    # Parsed here, since gRPC's own parsing reports a bad request as an internal error.
    def parse(data: bytes) -> Message:
        try:
            return method.request_type.FromString(data)
        except DecodeError:
            raise InvalidArgument("request", "is not valid protobuf, or not valid UTF-8") from None

    def unparsed(data: bytes) -> Unparsed:
        return Unparsed(len(data), partial(parse, data))

    async def unary(data: bytes, context: Any) -> bytes:
        try:
            response = await dispatcher.call(method, unparsed(data), _headers(context))
        except ApiError as error:
            await _abort(context, error)
        reply = response.SerializeToString()
        # Calls that end together all finish before any is sent. Each send wakes gRPC's threads,
        # and work done in between is much slower.
        await asyncio.sleep(0)
        return reply

    async def parse_each(chunks: AsyncIterator[bytes]) -> AsyncIterator[Message]:
        async for data in chunks:
            yield parse(data)

    async def client_stream(chunks: AsyncIterator[bytes], context: Any) -> bytes:
        try:
            response = await dispatcher.call(method, parse_each(chunks), _headers(context))
        except ApiError as error:
            await _abort(context, error)
        return response.SerializeToString()

    async def server_stream(data: bytes, context: Any) -> AsyncIterator[bytes]:
        try:
            async with aclosing(
                dispatcher.stream(method, unparsed(data), _headers(context))
            ) as responses:
                async for response in responses:
                    yield response.SerializeToString()
        except ApiError as error:
            await _abort(context, error)

    if method.descriptor.server_streaming:
        return grpc.unary_stream_rpc_method_handler(server_stream)
    if method.descriptor.client_streaming:
        return grpc.stream_unary_rpc_method_handler(client_stream)
    return grpc.unary_unary_rpc_method_handler(unary)


def _headers(context: Any) -> Headers:
    return dict(context.invocation_metadata() or ())


async def _abort(context: Any, error: ApiError) -> NoReturn:
    status = rpc_status.to_status(error.to_status())
    await context.abort(status.code, status.details, status.trailing_metadata)
    raise AssertionError("abort raises")
