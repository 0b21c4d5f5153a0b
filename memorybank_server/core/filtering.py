"""Compiles `filter` to a parameterised SQL condition, and reads `order_by`.

A comparison with a missing value is false, even `!=`, and NOT makes that true.
"""

import re
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

import orjson

from memorybank_server.core import limits
from memorybank_server.core.clock import from_micros
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.filter_syntax import (
    Comparison,
    Expression,
    Junction,
    Negation,
    parse_filter,
)
from memorybank_server.core.patterns import PatternError, postgres_pattern
from memorybank_server.core.sql import Params

_EQUALITY = ("=", "!=")
_ORDERING = ("<", "<=", ">", ">=")
_TEXT_OPERATORS = (*_EQUALITY, *_ORDERING, ":", "=~")


class Field(NamedTuple):
    """Something a filter can test: the operators it takes, and how a test becomes SQL."""

    operators: tuple[str, ...]
    compile: Callable[[Comparison, Params], str]
    entry: "Callable[[str], Field] | None" = None
    """For a map, the field that `name.key` stands for."""


def compile_filter(text: str, fields: Mapping[str, Field], params: Params) -> str:
    """A condition for a WHERE clause, safe to join to others with AND."""
    if not text.strip():
        return "TRUE"
    return _Compiler(fields, params).condition(parse_filter(text))


def parse_order_by(text: str, allowed: Collection[str], default: str) -> tuple[str, bool]:
    """The field, and whether it descends. `default` is written like `text`: "create_time desc"."""
    name, *rest = text.split(maxsplit=2) or default.split()
    direction = " ".join(rest).lower()
    field = _snake_case(name[: limits.KEY_CHARS])
    if field not in allowed or direction not in ("", "asc", "desc"):
        choices = ", ".join(sorted(allowed))
        raise InvalidArgument("order_by", f'must be one of {choices}, then "asc" or "desc"')
    return field, direction == "desc"


def text_field(sql: str) -> Field:
    """Case-sensitive text. `:` looks for a substring, and `=~` matches the whole."""

    def compile_text(test: Comparison, params: Params) -> str:
        if test.asks_presence:
            return f"({sql}) <> ''"
        if test.operator == ":":
            return f"strpos({sql}, {params.add(test.value)}::text) > 0"
        return _compare_text(sql, test, params)

    return Field(_TEXT_OPERATORS, compile_text)


def time_field(sql: str) -> Field:
    def compile_time(test: Comparison, params: Params) -> str:
        return f"({sql}) {test.operator} {params.add(_read_time(test))}::timestamptz"

    return Field((*_EQUALITY, *_ORDERING), compile_time)


def bool_field(sql: str) -> Field:
    def compile_bool(test: Comparison, params: Params) -> str:
        if (word := test.value.lower()) not in ("true", "false"):
            raise test.error(f"{test.name} is true or false")
        return f"({sql}) {test.operator} {params.add(word == 'true')}::boolean"

    return Field(_EQUALITY, compile_bool)


def map_field(sql: str) -> Field:
    """A jsonb object of strings: `labels.key="v"`, `labels:key`, or the whole as a JSON string."""

    def compile_map(test: Comparison, params: Params) -> str:
        if test.asks_presence:
            return f"({sql}) <> '{{}}'::jsonb"
        if test.operator == ":":
            return f"({sql}) ? {params.add(test.value)}::text"
        pairs = f"{params.add(_read_map(test))}::jsonb"
        # Equality is spelled as containment, here and below, because an index can answer that.
        is_equal = f"({sql}) @> {pairs} AND ({sql}) <@ {pairs}"
        return is_equal if test.operator == "=" else f"NOT ({is_equal})"

    return Field((*_EQUALITY, ":"), compile_map, partial(_map_entry, sql))


def _map_entry(sql: str, key: str) -> Field:
    def compile_entry(test: Comparison, params: Params) -> str:
        if test.asks_presence:
            return f"({sql}) ? {params.add(key)}::text"
        # In a map AIP-160 reads `:` as equality, so `scope.user_id:1` does not reach user 12.
        if test.operator in ("=", ":"):
            return f"({sql}) @> {params.add({key: test.value})}::jsonb"
        return _compare_text(f"({sql}) ->> {params.add(key)}::text", test, params)

    return Field(_TEXT_OPERATORS, compile_entry)


def _compare_text(sql: str, test: Comparison, params: Params) -> str:
    if test.operator == "=~":
        try:
            pattern = postgres_pattern(test.value)
        except PatternError as error:
            raise test.error(f"the regular expression {error}") from None
        return f'({sql}) COLLATE "C" ~ {params.add(pattern)}::text'
    # Order must not depend on the database's locale. Equality never does, and keeps its index.
    collation = ' COLLATE "C"' if test.operator in _ORDERING else ""
    return f"({sql}){collation} {test.operator} {params.add(test.value)}::text"


def _read_time(test: Comparison) -> datetime:
    try:
        # Only a bare number counts as microseconds: "2026" must not quietly mean 1970.
        if not test.quoted and (number := re.fullmatch(r"(-?[0-9]+)(\.[0-9]*)?", test.value)):
            return from_micros(int(number[1]))
        if re.match(r"\d{4}-\d\d-\d\d($|[Tt ])", test.value):
            time = datetime.fromisoformat(test.value.upper())
            return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise test.error(
        f'{test.name} takes a time such as "2026-01-31T12:00:00Z", or unquoted microseconds '
        "since 1970, between the years 1 and 9999"
    )


def _read_map(test: Comparison) -> dict[str, str]:
    try:
        pairs = orjson.loads(test.value)
    except orjson.JSONDecodeError:
        pairs = None
    if not isinstance(pairs, dict) or not all(isinstance(v, str) for v in pairs.values()):
        raise test.error(
            f'{test.name} takes a quoted JSON object of strings; one key is {test.name}.key="v"'
        )
    if any("\0" in key + value for key, value in pairs.items()):
        raise test.error("holds a NUL character")
    return pairs


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: "_" + capital[0].lower(), name)


class _Compiler:
    def __init__(self, fields: Mapping[str, Field], params: Params) -> None:
        self._fields = fields
        self._params = params
        self._comparisons = 0
        self._patterns = 0

    def condition(self, expression: Expression) -> str:
        match expression:
            case Junction(word, operands):
                return "(" + f" {word} ".join(map(self.condition, operands)) + ")"
            case Negation(operand):
                return f"({self.condition(operand)} IS NOT TRUE)"
            case Comparison():
                return f"({self._comparison(expression)})"

    def _comparison(self, test: Comparison) -> str:
        self._comparisons += 1
        self._patterns += test.operator == "=~"
        if self._comparisons > limits.FILTER_COMPARISONS:
            raise test.error(f"has more than {limits.FILTER_COMPARISONS} comparisons")
        if self._patterns > limits.FILTER_PATTERNS:
            raise test.error(f"has more than {limits.FILTER_PATTERNS} regular expressions")
        field = self._field(test)
        if test.operator not in field.operators:
            raise test.error(f"{test.name} takes only the operators {' '.join(field.operators)}")
        return field.compile(test, self._params)

    def _field(self, test: Comparison) -> Field:
        if field := self._fields.get(_snake_case(test.name)):
            return field
        name, _, key = test.name.partition(".")
        if (field := self._fields.get(_snake_case(name))) and field.entry:
            return field.entry(key)
        raise test.error(f"unknown field; the fields are {', '.join(sorted(self._fields))}")
