"""One request to the console: who is asking, the calls made for them, and the page they get."""

import json
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from generated.bank_pb2 import ReasoningEngine, ReasoningEngineContextSpec
from memorybank_server.console import display, wording
from memorybank_server.console.forms import Form, parse_scope, scope_text
from memorybank_server.core.errors import Aborted, ApiError
from memorybank_server.core.protojson.to_json import to_document
from memorybank_server.rest.exchange import http_status
from memorybank_server.rpc.dispatcher import Dispatcher

ROOT = "/console"
KEY_COOKIE = "memorybank_key"
Config = ReasoningEngineContextSpec.MemoryBankConfig

_templates = Environment(
    loader=PackageLoader("memorybank_server.console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"ROOT": ROOT, "wording": wording}
_templates.filters |= display.FILTERS | {
    "plain": to_document,
    "scope_text": scope_text,
    "json": json.dumps,
}


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self._dispatcher: Dispatcher = request.state.dispatcher
        self.key = request.cookies.get(KEY_COOKIE, "")
        self.query = Form(request.query_params)
        self.form = Form()
        self.error: ApiError | None = None
        self.bank: ReasoningEngine | None = None
        """Once read. This spelling of a bank has the etag that guards against lost updates."""
        self.bank_id: str = request.path_params.get("bank", "")
        self.parent = f"reasoningEngines/{self.bank_id}"

    async def call(self, method_name: str, **fields: Any) -> Any:
        method = self._dispatcher.methods[method_name]
        headers = {"x-goog-api-key": self.key} if self.key else {}
        return await self._dispatcher.call(method, method.request_type(**fields), headers)

    async def open_bank(self) -> ReasoningEngine:
        bank: ReasoningEngine = await self.call("GetReasoningEngine", name=self.parent)
        self.bank = bank
        return bank

    async def open_config(self) -> Config:
        return (await self.open_bank()).context_spec.memory_bank_config

    async def save_bank(self, *paths: str) -> None:
        """Store changes made to the opened bank, unless it has changed since the form was sent."""
        assert self.bank
        if self.form["version"] != self.bank.etag:
            raise Aborted(wording.CHANGED_MEANWHILE)
        mask = {"paths": ["context_spec.memory_bank_config", *paths]}
        await self.call("UpdateReasoningEngine", reasoning_engine=self.bank, update_mask=mask)

    def version(self, current: str) -> str:
        """What a form was first shown against, until its sender has been told of a conflict."""
        return current if isinstance(self.error, Aborted) else self.form["version"] or current

    @property
    def scope(self) -> dict[str, str]:
        return parse_scope(self.query["scope"])

    def url(self, *steps: str, **query: Any) -> str:
        """A page of this bank. Empty parameters are left out."""
        path = "/".join(quote(step, safe="") for step in (self.bank_id, *steps))
        return _with_query(f"{ROOT}/banks/{path}", query)

    def here(self, **changes: Any) -> str:
        """This page, with some parameters changed."""
        return _with_query(quote(self.request.scope["path"]), self.query | {"done": ""} | changes)

    def sent(self, action: str) -> Form:
        """What was typed, if this is the form that came back."""
        return self.form if self.form["action"] == action else Form()

    def render(self, template: str, **context: Any) -> Response:
        page = _templates.get_template(template).render(visit=self, **context)
        return HTMLResponse(page, http_status(self.error) if self.error else 200)


def redirect(url: str) -> Response:
    return RedirectResponse(url, 303)


def _with_query(path: str, query: dict[str, Any]) -> str:
    if (scope := query.get("scope")) is not None and not isinstance(scope, str):
        query["scope"] = scope_text(scope)
    given = urlencode({name: value for name, value in query.items() if value})
    return f"{path}?{given}" if given else path
