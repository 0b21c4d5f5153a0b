"""The gRPC transport: handlers made from the method table, with health and reflection."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from grpc_status import rpc_status

from generated import POOL
from memorybank_server.core import limits
from memorybank_server.core.errors import ApiError, InvalidArgument, PortTaken
from memorybank_server.rpc.dispatcher import Dispatcher, Headers
from memorybank_server.rpc.health import Health
from memorybank_server.rpc.methods import SERVICES, Method
from memorybank_server.settings import Settings

_OPTIONS = (
    ("grpc.max_receive_message_length", limits.MESSAGE_BYTES),
    # Left on, a second server would share the port instead of being told that it is taken.
    ("grpc.so_reuseport", 0),
)


async def start_grpc(
    settings: Settings, dispatcher: Dispatcher, health: Health
) -> tuple[grpc.aio.Server, int]:
    server = grpc.aio.server(options=_OPTIONS)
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
    try:
        port = server.add_insecure_port(settings.address(settings.grpc_port))
    except RuntimeError as error:
        raise PortTaken(settings.address(settings.grpc_port), "--grpc-port") from error
    await server.start()
    return server, port


def _handler(dispatcher: Dispatcher, method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
    # Parsed here, since gRPC's own parsing reports a bad request as an internal error.
    def parse(data: bytes) -> Message:
        try:
            return method.request_type.FromString(data)
        except DecodeError:
            raise InvalidArgument("request", "is not valid protobuf, or not valid UTF-8") from None

    async def unary(data: bytes, context: Any) -> bytes:
        try:
            response = await dispatcher.call(method, parse(data), _headers(context))
        except ApiError as error:
            await _abort(context, error)
        return response.SerializeToString()

    async def client_stream(chunks: AsyncIterator[bytes], context: Any) -> bytes:
        try:
            requests = (parse(data) async for data in chunks)
            response = await dispatcher.call(method, requests, _headers(context))
        except ApiError as error:
            await _abort(context, error)
        return response.SerializeToString()

    async def server_stream(data: bytes, context: Any) -> AsyncIterator[bytes]:
        try:
            async with aclosing(
                dispatcher.stream(method, parse(data), _headers(context))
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
