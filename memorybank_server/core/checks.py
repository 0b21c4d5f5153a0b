"""Checks on the plain values in a request."""

from collections.abc import Mapping, Sized

from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument


def check_text(text: str, field: str, longest: int = limits.TEXT_CHARS) -> None:
    if len(text) > longest:
        raise InvalidArgument(field, f"has {len(text)} characters; the most is {longest}")
    if "\0" in text:
        raise InvalidArgument(field, "holds a NUL character")


def check_count(items: Sized, field: str, most: int) -> None:
    if len(items) > most:
        raise InvalidArgument(field, f"has {len(items)} entries; the most is {most}")


def check_key(key: str, field: str) -> None:
    if not key:
        raise InvalidArgument(field, "has an empty key")
    check_text(key, field, limits.KEY_CHARS)


def check_labels(labels: Mapping[str, str], field: str) -> None:
    check_count(labels, field, limits.MAP_ENTRIES)
    for key, value in labels.items():
        check_key(key, field)
        check_text(value, f"{field}.{key}")
