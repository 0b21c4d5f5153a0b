"""Scopes: the string maps that keep one user's memories apart from another's."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

import orjson

from memorybank_server.core import limits
from memorybank_server.core.checks import check_count, check_key, check_text
from memorybank_server.core.errors import InvalidArgument


class Scope(NamedTuple):
    bank_id: int
    key: bytes
    """A keyed hash of the pairs, which leads the key of every table that is kept by scope."""
    pairs: dict[str, str]


def check_scope(pairs: Mapping[str, str], field: str = "scope") -> None:
    if not pairs:
        raise InvalidArgument(field, 'is required, such as {"user_id": "123"}')
    check_count(pairs, field, limits.SCOPE_PAIRS)
    for key, value in pairs.items():
        check_key(key, field)
        check_text(value, f"{field}.{key}", limits.SCOPE_VALUE_CHARS)
        # An empty id is a caller's slip, and would pool the memories of everyone it happens to.
        if not value or "*" in value:
            raise InvalidArgument(f"{field}.{key}", 'must not be empty or hold a "*"')


def keyed_hash(salt: bytes, data: bytes) -> bytes:
    return blake2b(data, key=salt, digest_size=16).digest()


def scope_key(salt: bytes, pairs: dict[str, str]) -> bytes:
    return keyed_hash(salt, orjson.dumps(pairs, option=orjson.OPT_SORT_KEYS))
