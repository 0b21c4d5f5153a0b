"""Builds a request message from a call's path, query and body."""

import codecs
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl

import orjson
from google.protobuf.descriptor import Descriptor
from google.protobuf.message import Message

from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.protojson.from_json import fields_by_key, fill
from memorybank_server.rest.routes import Route

Query = list[tuple[str, str]]

# Every Google API takes these, with or without a "$". None changes what a reply means.
_SYSTEM_PARAMETERS = frozenset(
    ("alt", "fields", "prettyPrint", "quotaUser", "userProject", ".xgafv", "key", "access_token")
)
# An update that names no mask changes only the settings it holds inside these.
_GROUPS_OF_SETTINGS = ("managed_semantic_memory_config", "context_spec", "memory_bank_config")
_MOST_PARAMETERS = 1000


def parse_query(text: bytes, headers: dict[str, str]) -> Query:
    """The parameters that are fields. Credentials among the rest become their headers."""
    try:
        pairs = parse_qsl(
            text.decode(), keep_blank_values=True, errors="strict", max_num_fields=_MOST_PARAMETERS
        )
    except ValueError:
        raise InvalidArgument("query", "is not valid UTF-8, or is too long") from None
    for name, value in pairs:
        match name.removeprefix("$"):
            case "key":
                headers.setdefault("x-goog-api-key", value)
            case "access_token":
                headers.setdefault("authorization", f"Bearer {value}")
            case "alt" if value.partition(";")[0] not in ("json", "media"):
                raise InvalidArgument(name, "must be json")
    return [pair for pair in pairs if pair[0].removeprefix("$") not in _SYSTEM_PARAMETERS]


def build_request(route: Route, path_values: tuple[str, ...], query: Query, body: bytes) -> Any:
    request: Any = route.method.request_type()
    document = _parse_body(body)
    # A body is read whatever the verb: Google's SDK sends `force` in that of a DELETE.
    resource = getattr(request, route.body_field) if route.body_field else request
    fill(resource, document, route.body_field)
    for name, value in query:
        fill(request, _as_document(request.DESCRIPTOR, _steps(name), value))
    for path, value in zip(route.path_fields, path_values, strict=True):
        _set(request, path, value)
    if route.verb == "PATCH" and hasattr(request, "update_mask") and not request.update_mask.paths:
        request.update_mask.paths.extend(_paths_present(resource.DESCRIPTOR, document))
    return request


def _parse_body(body: bytes) -> Any:
    if not body or body.isspace():
        return {}
    try:
        return orjson.loads(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        problem = f"is not valid JSON in UTF-8: {error.msg}, at character {error.pos}"
        raise InvalidArgument("request", problem) from None


def _steps(parameter: str) -> list[str]:
    """A map's entry may be written scope.user_id or scope[user_id]."""
    if parameter.endswith("]"):
        parameter = parameter[:-1].replace("[", ".", 1)
    return parameter.split(".", 8)


def _as_document(descriptor: Descriptor, steps: list[str], text: str) -> dict[str, Any]:
    """One query parameter, as it would stand in a body."""
    key, *rest = steps
    field = fields_by_key(descriptor).get(key)
    if field is None:
        return {key: text}
    if rest:
        if not field.message_type:
            return {".".join(steps): text}
        if field.message_type.GetOptions().map_entry:
            return {key: {".".join(rest): text}}
        return {key: _as_document(field.message_type, rest, text)}
    value: Any = text
    if field.type == field.TYPE_BOOL:
        value = {"true": True, "false": False}.get(text.lower(), text)
    return {key: [value] if field.is_repeated else value}


def _set(message: Message, path: str, value: str) -> None:
    name, _, rest = path.partition(".")
    if rest:
        _set(getattr(message, name), rest, value)
    else:
        setattr(message, name, value)


def _paths_present(descriptor: Descriptor, document: dict[str, Any]) -> Iterator[str]:
    """Taken from the JSON, since a message cannot tell an empty list from an absent one."""
    for key, value in document.items():
        field = fields_by_key(descriptor)[key]
        if field.name in _GROUPS_OF_SETTINGS and field.message_type:
            inner = _paths_present(field.message_type, value or {})
            yield from (f"{field.name}.{path}" for path in inner)
        else:
            yield field.name
