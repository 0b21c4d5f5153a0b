"""The console as an ASGI application: its routes, and what every response carries."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memorybank_server.console.forms import read_form
from memorybank_server.console.pages import (
    activity,
    banks,
    memories,
    memory,
    playground,
    schemas,
    session,
)
from memorybank_server.console.visit import ROOT, Visit
from memorybank_server.core.errors import ApiError, InvalidArgument, NotFound, Unauthenticated
from memorybank_server.rpc.dispatcher import Dispatcher

Handler = Callable[[Visit], Awaitable[Response]]

_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_BANK = "/banks/{bank}"
# A form posts to the page that holds it, and names its handler in the field `action`.
_PAGES: list[tuple[str, Handler, dict[str, Handler]]] = [
    ("/", banks.index, {"create": banks.create}),
    ("/sign-in", session.show, {"sign-in": session.sign_in, "sign-out": session.sign_out}),
    (_BANK, memories.scopes, {}),
    (f"{_BANK}/settings", banks.settings, {"save": banks.save, "delete": banks.delete}),
    (f"{_BANK}/schemas", schemas.index, {}),
    (f"{_BANK}/schema", schemas.editor, {"edit": schemas.edit, "remove": schemas.remove}),
    (f"{_BANK}/memories", memories.in_scope, {"add": memories.add, "erase": memories.erase}),
    (f"{_BANK}/profiles/{{schema}}", memories.profile, {}),
    (
        f"{_BANK}/memories/{{memory}}",
        memory.show,
        {"save": memory.save, "delete": memory.delete, "roll-back": memory.roll_back},
    ),
    (f"{_BANK}/streams", activity.streams, {"flush": activity.flush, "retry": activity.retry}),
    (f"{_BANK}/operations", activity.operations, {}),
    (f"{_BANK}/operations/{{operation}}", activity.operation, {"retry": activity.retry}),
    (f"{_BANK}/playground", playground.show, {"say": playground.say}),
]


def create_console(dispatcher: Dispatcher, is_model_loading: Callable[[], bool]) -> ASGIApp:
    """It answers for `/console` and below, behind the guard that refuses other sites' posts."""
    routes = [
        Route(ROOT, RedirectResponse(f"{ROOT}/")),
        Mount(f"{ROOT}/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        *(
            Route(ROOT + path, _endpoint(show, actions), methods=["GET", "POST"])
            for path, show, actions in _PAGES
        ),
        Route(ROOT + "/{unknown:path}", _endpoint(_missing, {})),
    ]
    router = ExceptionMiddleware(Router(routes))

    async def console(scope: Scope, receive: Receive, send: Send) -> None:
        scope["state"] = {"dispatcher": dispatcher, "is_model_loading": is_model_loading}
        is_static = scope["path"].startswith(f"{ROOT}/static/")
        await router(scope, receive, partial(_send_with_headers, send, is_static))

    return console


async def _missing(visit: Visit) -> Response:
    raise NotFound("There is no such page.")


def _endpoint(
    show: Handler, actions: dict[str, Handler]
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        try:
            if request.method == "POST":
                visit.form = await read_form(request)
                if not (action := actions.get(visit.form["action"])):
                    raise InvalidArgument("action", "is not something this page does")
                try:
                    return await action(visit)
                except ApiError as error:
                    visit.error = error  # the page comes back, with the input and the reason
            return await show(visit)
        except ApiError as error:
            visit.error = error
            if isinstance(error, Unauthenticated):
                return session.ask_for_key(visit)
            return visit.render("error.html")

    return endpoint


async def _send_with_headers(send: Send, is_static: bool, message: Message) -> None:
    if message["type"] == "http.response.start":
        headers = MutableHeaders(scope=message)
        headers["content-security-policy"] = _POLICY
        headers["x-content-type-options"] = "nosniff"
        headers["referrer-policy"] = "same-origin"
        headers["cache-control"] = "no-cache" if is_static else "no-store"
    await send(message)
