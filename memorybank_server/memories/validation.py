"""Checks on the parts of a memory that callers supply."""

import math
from collections.abc import Mapping, Sequence

from generated.memory_pb2 import (
    NATURAL_LANGUAGE_COLLECTION,
    STRUCTURED_PROFILE,
    Memory,
    MemoryMetadataValue,
    MemoryTopicId,
)
from memorybank_server.banks.config import BankConfig, check_topic_id
from memorybank_server.core import limits
from memorybank_server.core.checks import check_count, check_key, check_text
from memorybank_server.core.clock import read_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.memories.rows import field_of


def check_fact(fact: str, field: str) -> None:
    if not fact.strip():
        raise InvalidArgument(field, "is required")
    check_text(fact, field, limits.FACT_CHARS)


def check_metadata(metadata: Mapping[str, MemoryMetadataValue], field: str) -> None:
    check_count(metadata, field, limits.MAP_ENTRIES)
    for key, value in metadata.items():
        check_key(key, field)
        path = f"{field}.{key}"
        match value.WhichOneof("value"):
            case None:
                raise InvalidArgument(path, "needs a string, double, bool or timestamp value")
            case "string_value":
                check_text(value.string_value, path)
            case "double_value" if not math.isfinite(value.double_value):
                raise InvalidArgument(path, "must be a finite number")
            case "timestamp_value":
                read_time(value.timestamp_value, path)
    if sum(len(key) + value.ByteSize() for key, value in metadata.items()) > limits.METADATA_BYTES:
        raise InvalidArgument(field, f"is larger than {limits.METADATA_BYTES} bytes")


def check_topics(topics: Sequence[MemoryTopicId], field: str) -> None:
    check_count(topics, field, limits.TOPICS)
    for index, topic in enumerate(topics):
        check_topic_id(topic, f"{field}[{index}]")


def check_details(memory: Memory, field: str = "memory") -> None:
    """Everything but the scope, the content and the lifetimes."""
    for name in ("display_name", "description", "context"):
        check_text(getattr(memory, name), f"{field}.{name}")
    check_metadata(memory.metadata, f"{field}.metadata")
    check_topics(memory.topics, f"{field}.topics")


def settle_content(memory: Memory, config: BankConfig | None, field: str = "memory") -> None:
    """Check that it holds one fact or one profile field, and fill in its type.

    With a config, a profile field must also fit its schema there.
    """
    if memory.memory_type not in (0, NATURAL_LANGUAGE_COLLECTION, STRUCTURED_PROFILE):
        raise InvalidArgument(f"{field}.memory_type", "is not a known type")
    is_field = memory.HasField("structured_content")
    memory.memory_type = memory.memory_type or (
        STRUCTURED_PROFILE if is_field else NATURAL_LANGUAGE_COLLECTION
    )
    if memory.memory_type == NATURAL_LANGUAGE_COLLECTION:
        if is_field:
            raise InvalidArgument(f"{field}.structured_content", "is only for a profile field")
        check_fact(memory.fact, f"{field}.fact")
        return
    if memory.fact:
        raise InvalidArgument(f"{field}.fact", "must be empty for a profile field")
    path = f"{field}.structured_content"
    if memory.structured_content.ByteSize() > limits.FIELD_VALUE_BYTES:
        raise InvalidArgument(path, f"is larger than {limits.FIELD_VALUE_BYTES} bytes")
    try:
        name, value = field_of(memory)
    except ValueError:
        raise InvalidArgument(f"{path}.data", "must hold one field, with finite numbers") from None
    check_text(memory.structured_content.schema_id, f"{path}.schema_id", limits.KEY_CHARS)
    check_key(name, f"{path}.data")
    if config:
        definition = config.fields(memory.scope).get((memory.structured_content.schema_id, name))
        if not definition:
            raise InvalidArgument(path, "names no field of a schema that applies to this scope")
        if not definition.fits(value):
            raise InvalidArgument(f"{path}.data.{name}", "does not fit the schema")
