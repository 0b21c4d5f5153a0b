"""Reading what people type: forms, scopes, lengths of time and JSON."""

import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

import orjson
from starlette.requests import Request

from memorybank_server.core.errors import InvalidArgument

_FORM_BYTES = 4 * 2**20
_FORM_FIELDS = 20_000
_JSON_DEPTH = 30  # protobuf refuses a Struct not much deeper than this
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


class Form(dict[str, str]):
    """A missing field is empty, as a browser leaves out a box that is not ticked."""

    def __missing__(self, name: str) -> str:
        return ""

    def differs(self, shown: Mapping[str, str], *names: str) -> bool:
        """Fields are written back only if edited, so what a form cannot express survives it."""
        return any(self[name] != _line_feeds(shown.get(name, "")) for name in names)

    def count(self, name: str) -> int:
        if not re.fullmatch(r"[0-9]{0,9}", self[name].strip()):
            raise InvalidArgument(name, "must be a whole number")
        return int(self[name].strip() or 0)

    def seconds(self, name: str) -> int:
        """From text such as "30 days" or "12h". Zero if the field is empty."""
        if not (text := self[name].strip().lower()):
            return 0
        if match := re.fullmatch(r"0*([1-9][0-9]{0,10}) *([a-z]+)", text):
            for unit, seconds in _UNITS.items():
                if match[2] in (unit[0], unit[:3], unit, f"{unit}s"):
                    return int(match[1]) * seconds
        raise InvalidArgument(name, 'must be a length of time, such as "30 days" or "5 minutes"')

    def json(self, name: str) -> Any:
        return parse_json(self[name], name)


async def read_form(request: Request) -> Form:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _FORM_BYTES:
            raise InvalidArgument("form", f"is larger than {_FORM_BYTES} bytes")
    try:
        pairs = parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=_FORM_FIELDS)
    except ValueError:
        raise InvalidArgument("form", "is not UTF-8, or has too many fields") from None
    return Form((name, _line_feeds(value)) for name, value in pairs)


def parse_json(text: str, field: str) -> Any:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidArgument(field, f"is not valid JSON: {error.msg} at {place}") from None
    level = [value]
    for _ in range(_JSON_DEPTH):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    if level:
        raise InvalidArgument(field, f"is nested more than {_JSON_DEPTH} levels deep")
    return value


def duration_text(seconds: int) -> str:
    """What `Form.seconds` reads."""
    for unit, size in _UNITS.items():
        if seconds and seconds % size == 0:
            return f"{seconds // size} {unit}{'' if seconds == size else 's'}"
    return ""


def parse_scope(text: str) -> dict[str, str]:
    """From `user_id=ann, app=shop`, or from a JSON object."""
    if text.lstrip().startswith("{"):
        pairs: dict[str, str] = parse_json(text, "scope")
        if all(isinstance(value, str) for value in pairs.values()):
            return pairs
    else:
        parts = [part.partition("=") for part in text.split(",") if part.strip()]
        pairs = {key.strip(): value.strip() for key, _, value in parts}
        if len(pairs) == len(parts) and all(sign for _, sign, _ in parts):
            return pairs
    raise InvalidArgument("scope", "must look like user_id=ann, or user_id=ann, app=shop")


def scope_text(scope: Mapping[str, str]) -> str:
    """What `parse_scope` reads: the short form, unless that would be misread."""
    pairs = dict(sorted(scope.items()))
    words = (*pairs, *pairs.values())
    if all(w.isprintable() and w == w.strip() and not set(w) & set(",={") for w in words):
        return ", ".join(f"{key}={value}" for key, value in pairs.items())
    return json.dumps(pairs, ensure_ascii=False)


def quoted(text: str) -> str:
    """A string in a filter."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
