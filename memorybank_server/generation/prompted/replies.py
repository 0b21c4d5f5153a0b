"""Finds the JSON object in a model's reply, whatever the model wrapped it in."""

import json
import re
from collections.abc import Collection
from typing import Any

import orjson
import regex

_REASONING_END = re.compile(r"</(?:think|thinking|reasoning|thought)>", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*"')
# Before Python 3.11.5, `re` matches possessive groups wrongly.
_STRING_OR_LAST_COMMA = regex.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[}\]])', re.DOTALL)
_MAX_FALSE_STARTS = 32
_DECODER = json.JSONDecoder(strict=False)


class MalformedReply(Exception):
    """The message goes back to the model, so it says what to fix and quotes nothing."""


def find_object(reply: str, keys: Collection[str]) -> dict[str, Any]:
    """The last top-level object with any of the keys: drafts come before the answer."""
    try:
        found = orjson.loads(reply)
    except orjson.JSONDecodeError:
        found = _scan(reply, keys)
        if found is None:
            found = _scan(_STRING_OR_LAST_COMMA.sub(r"\1", reply[reply.find("{") :]), keys)
    if not isinstance(found, dict) or found.keys().isdisjoint(keys):
        raise MalformedReply(f'it must be a JSON object with the key "{next(iter(keys))}"')
    return found


def objects(reply: dict[str, Any], key: str, bare: str = "") -> list[dict[str, Any]]:
    """The list under `key`. A plain string in it stands for an object with only the key `bare`."""
    items = reply.get(key) or []
    if isinstance(items, list):
        items = [{bare: item} if bare and isinstance(item, str) else item for item in items]
        if all(isinstance(item, dict) for item in items):
            return items
    raise MalformedReply(f'"{key}" must be a list of objects')


def string(item: dict[str, Any], key: str) -> str:
    if not isinstance(value := item.get(key), str):
        raise MalformedReply(f'an entry lacks the string "{key}"')
    return value


def ids(value: Any) -> list[str]:
    """One id or several, as numbers or as strings."""
    items = value if isinstance(value, list) else [value]
    return [str(item) for item in items if isinstance(item, int | str)]


def _scan(text: str, keys: Collection[str]) -> Any:
    found, position, false_starts = None, 0, 0
    while false_starts < _MAX_FALSE_STARTS:
        start = _OBJECT_START.search(text, position)
        if _REASONING_END.search(text, position, start.start() if start else len(text)):
            found = None
        if not start:
            break
        try:
            candidate, position = _DECODER.raw_decode(text, start.start())
            orjson.dumps(candidate)  # Refuses lone surrogates, which nothing downstream can hold.
        except (ValueError, TypeError, RecursionError):
            position, false_starts = start.end(), false_starts + 1
            continue
        if not candidate.keys().isdisjoint(keys):
            found = candidate
    return found
