"""Keeps Starlette and Jinja off the start-up path."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from memorybank_server.rpc.dispatcher import Dispatcher

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send


def lazy_console(dispatcher: Dispatcher, is_model_loading: Callable[[], bool]) -> "ASGIApp":
    @cache
    def load() -> "ASGIApp":
        from memorybank_server.console.app import create_console

        return create_console(dispatcher, is_model_loading)

    async def console(scope: "Scope", receive: "Receive", send: "Send") -> None:
        await load()(scope, receive, send)

    return console
