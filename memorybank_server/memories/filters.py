"""A request's filters as SQL over `memories m`, and the columns that they test."""

import math
from collections.abc import Iterable, Mapping, Sequence

from generated.memory_pb2 import (
    MemoryBankCustomizationConfig,
    MemoryConjunctionFilter,
    MemoryFilter,
    MemoryMetadataValue,
    MemoryTopicId,
)
from memorybank_server.core import limits
from memorybank_server.core.checks import check_count, check_key, check_text
from memorybank_server.core.clock import read_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.filter_syntax import Comparison
from memorybank_server.core.filtering import (
    Field,
    compile_filter,
    map_field,
    text_field,
    time_field,
)
from memorybank_server.core.sql import Params

_ManagedTopic = MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
_MANAGED_TOPICS = {number: name for name, number in _ManagedTopic.items() if number}
_HAS_SCHEMA = {"NATURAL_LANGUAGE_COLLECTION": False, "STRUCTURED_PROFILE": True}
_OPERATORS = {
    MemoryFilter.OPERATOR_UNSPECIFIED: "=",
    MemoryFilter.EQUAL: "=",
    MemoryFilter.GREATER_THAN: ">",
    MemoryFilter.LESS_THAN: "<",
}


def memory_condition(
    filter: str, filter_groups: Sequence[MemoryConjunctionFilter], params: Params
) -> str:
    """A condition for a WHERE clause. It is "TRUE" exactly when there is nothing to test."""
    condition = compile_filter(filter, _FIELDS, params)
    if filter_groups:
        return f"({condition} AND ({_any_group(filter_groups, params)}))"
    return condition


def metadata_column(metadata: Mapping[str, MemoryMetadataValue]) -> dict[str, object]:
    """Each kind of value becomes a JSON type of its own, so kinds never compare equal."""
    return {key: _json_value(value, f"metadata.{key}") for key, value in metadata.items()}


def topics_column(topics: Iterable[MemoryTopicId]) -> list[str]:
    return [_topic_entry(topic) for topic in topics]


def _topic_entry(topic: MemoryTopicId) -> str:
    if label := topic.custom_memory_topic_label:
        check_text(label, "topics")
        return f"custom:{label}"
    if name := _MANAGED_TOPICS.get(topic.managed_memory_topic):
        return f"managed:{name}"
    raise InvalidArgument(
        "topics", "each needs a custom_memory_topic_label or a known managed_memory_topic"
    )


def _json_value(value: MemoryMetadataValue, field: str) -> str | float | bool | list[int]:
    match value.WhichOneof("value"):
        case "string_value":
            check_text(value.string_value, field)
            return value.string_value
        case "double_value":
            if not math.isfinite(value.double_value):
                raise InvalidArgument(field, "must be a finite number")
            return value.double_value
        case "bool_value":
            return value.bool_value
        case "timestamp_value":
            read_time(value.timestamp_value, field)
            return [value.timestamp_value.seconds, value.timestamp_value.nanos]
    raise InvalidArgument(
        field, "needs a string_value, double_value, bool_value or timestamp_value"
    )


def _any_group(groups: Sequence[MemoryConjunctionFilter], params: Params) -> str:
    check_count(groups, "filter_groups", limits.FILTER_COMPARISONS)
    if sum(len(group.filters) for group in groups) > limits.FILTER_COMPARISONS:
        raise InvalidArgument("filter_groups", f"has more than {limits.FILTER_COMPARISONS} filters")
    return " OR ".join(
        _all_filters(group.filters, f"filter_groups[{index}].filters", params)
        for index, group in enumerate(groups)
    )


def _all_filters(filters: Sequence[MemoryFilter], field: str, params: Params) -> str:
    # An empty group would match every memory, and so let a slip purge a whole bank.
    if not filters:
        raise InvalidArgument(field, "must not be empty")
    return " AND ".join(
        _metadata_test(test, f"{field}[{index}]", params) for index, test in enumerate(filters)
    )


def _metadata_test(test: MemoryFilter, field: str, params: Params) -> str:
    check_key(test.key, f"{field}.key")
    if not (operator := _OPERATORS.get(test.op)):
        raise InvalidArgument(f"{field}.op", "must be EQUAL, GREATER_THAN or LESS_THAN")
    stored = f"(m.metadata -> {params.add(test.key)}::text)"
    match _json_value(test.value, f"{field}.value"):
        case str(text):
            kind, left = "string", f"({stored} #>> '{{}}') COLLATE \"C\""
            right = f"{params.add(text)}::text"
        case [seconds, _]:
            kind, left, right = "array", f"{stored} -> 0", f"{params.add(seconds)}::jsonb"
        case scalar:
            kind = "boolean" if isinstance(scalar, bool) else "number"
            left, right = stored, f"{params.add(scalar)}::jsonb"
    holds = f"(jsonb_typeof({stored}) = '{kind}' AND {left} {operator} {right})"
    return f"{holds} IS NOT TRUE" if test.negate else holds


def _has_topic(kind: str, test: Comparison, params: Params) -> str:
    if test.asks_presence:
        return f"EXISTS (SELECT FROM unnest(m.topics) topic WHERE starts_with(topic, '{kind}:'))"
    return f"{params.add(f'{kind}:{test.value}')}::text = ANY (m.topics)"


def _has_managed_topic(test: Comparison, params: Params) -> str:
    if not test.asks_presence and test.value not in _MANAGED_TOPICS.values():
        raise test.error(f"a managed topic is one of {', '.join(_MANAGED_TOPICS.values())}")
    return _has_topic("managed", test, params)


def _has_custom_topic(test: Comparison, params: Params) -> str:
    return _has_topic("custom", test, params)


def _is_type(test: Comparison, params: Params) -> str:
    if test.value not in _HAS_SCHEMA:
        raise test.error(f"memory_type is {' or '.join(_HAS_SCHEMA)}")
    has_schema = params.add(_HAS_SCHEMA[test.value])
    return f"(m.schema_id IS NOT NULL) {test.operator} {has_schema}::boolean"


_FIELDS = {
    "fact": text_field("m.fact"),
    "create_time": time_field("m.create_time"),
    "update_time": time_field("m.update_time"),
    "scope": map_field("m.scope"),
    "memory_type": Field(("=", "!="), _is_type),
    "topics.managed_memory_topic": Field((":", "="), _has_managed_topic),
    "topics.custom_memory_topic_label": Field((":", "="), _has_custom_topic),
}
