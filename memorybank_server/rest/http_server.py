"""Listens for HTTP on the running loop.

Only uvicorn's protocol is used: its server takes over signals, polls, and exits on a taken port.
"""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from ssl import SSLContext

from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from memorybank_server.core.errors import PortTaken
from memorybank_server.rest.site import Site
from memorybank_server.settings import Settings

# Longer than clients and load balancers keep an idle connection, so that they close it first.
_KEEP_ALIVE_SECONDS = 620
# How long a request that is already on its way has to arrive at a stopping server.
_LAST_CALL_SECONDS = 0.1
_BACKLOG = 2048


@asynccontextmanager
async def serve_http(
    settings: Settings, site: Site, grace_seconds: float, ssl: SSLContext | None = None
) -> AsyncIterator[str]:
    """Yields the server's URL. On leaving, calls under way get `grace_seconds` to finish."""
    config = Config(
        site,
        http=HttpToolsProtocol,
        interface="asgi3",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
    )
    config.load()
    state = ServerState()
    listener = _listen(settings)
    server = await asyncio.get_running_loop().create_server(
        partial(HttpToolsProtocol, config, state, {}), sock=listener, ssl=ssl, backlog=_BACKLOG
    )
    try:
        yield f"{'https' if ssl else 'http'}://{settings.address(listener.getsockname()[1])}"
    finally:
        server.close()
        await _drain(state, grace_seconds)


def _listen(settings: Settings) -> socket.socket:
    try:
        listener = socket.create_server(
            (settings.host, settings.http_port),
            family=socket.AF_INET6 if ":" in settings.host else socket.AF_INET,
            dualstack_ipv6=settings.host == "::",
            reuse_port=settings.workers > 1,
        )
    except OSError as error:
        raise PortTaken(settings.address(settings.http_port), "--http-port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _drain(state: ServerState, grace_seconds: float) -> None:
    for connection in list(state.connections):
        connection.retire(within=0)
    await _until_idle(state, _LAST_CALL_SECONDS)
    for connection in list(state.connections):
        connection.shutdown()
    await _until_idle(state, grace_seconds)
    for connection in list(state.connections):
        connection.transport.abort()
    for task in state.tasks:
        task.cancel()
    await asyncio.gather(*state.tasks, return_exceptions=True)


async def _until_idle(state: ServerState, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while state.connections or state.tasks:
                await asyncio.sleep(0.005)
