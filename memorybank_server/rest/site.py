"""Everything on the HTTP port, as one ASGI application: the API, the console, health, metrics."""

from typing import TYPE_CHECKING

import structlog
from prometheus_client import CONTENT_TYPE_LATEST

from memorybank_server.core import metrics
from memorybank_server.core.errors import ApiError, FailedPrecondition, Unimplemented
from memorybank_server.rest.api import Api
from memorybank_server.rest.exchange import Exchange
from memorybank_server.rest.guard import BrowserGuard
from memorybank_server.rpc.dispatcher import Dispatcher
from memorybank_server.rpc.health import Health

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send

log = structlog.get_logger()

_CONSOLE = "/console"
_TEXT = b"text/plain; charset=utf-8"
_LOST_CLIENT = (
    "This is a Memory Bank server, and the request names no method. Google's SDK sends every "
    "call to / when it has a base_url and no credentials: give it an api_key too. Any text will "
    f"do if the server has no keys. The console is at {_CONSOLE}."
)


class Site:
    def __init__(
        self,
        dispatcher: Dispatcher,
        health: Health,
        guard: BrowserGuard,
        console: "ASGIApp | None" = None,
    ) -> None:
        self._api = Api(dispatcher) if dispatcher.methods else None
        self._health = health
        self._guard = guard
        self._console = console

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        exchange = Exchange(scope, receive, send)
        path = exchange.path
        try:
            if path in ("/healthz", "/readyz"):
                await self._probe(exchange)
                return
            self._guard.check(exchange.verb, exchange.headers)
            if path == "/metrics":
                await _metrics(exchange)
            elif not self._api:
                raise Unimplemented("This replica is a worker: it serves only health and metrics.")
            elif path == "/":
                await _front_door(exchange)
            elif self._console and (path + "/").startswith(_CONSOLE + "/"):
                await self._console(scope, receive, send)
            else:
                await self._api.answer(exchange)
            return
        except ApiError as error:
            failure = error
        except Exception:
            request_id = exchange.headers["x-request-id"]
            log.exception("http", request_id=request_id)
            failure = ApiError(f"The server failed. Its log has request id {request_id}.")
        # A reply left unfinished breaks the connection, so that half a download never looks whole.
        if not exchange.is_started:
            await exchange.fail(failure)

    async def _probe(self, exchange: Exchange) -> None:
        if exchange.path == "/healthz" or self._health.is_ready:
            await exchange.reply(b"ok\n", 200, _TEXT)
        else:
            await exchange.reply(b"not ready\n", 503, _TEXT)


async def _front_door(exchange: Exchange) -> None:
    if exchange.verb != "GET" or "text/html" not in exchange.headers.get("accept", ""):
        raise FailedPrecondition(_LOST_CLIENT)
    await exchange.reply(b"", 302, _TEXT, [(b"location", _CONSOLE.encode())])


async def _metrics(exchange: Exchange) -> None:
    await exchange.reply(metrics.render(), 200, CONTENT_TYPE_LATEST.encode())
