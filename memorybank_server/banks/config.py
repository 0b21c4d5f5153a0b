"""A bank's configuration, checked once and then looked up by scope."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from generated.bank_pb2 import ReasoningEngineContextSpec, StructuredMemoryConfig
from generated.memory_pb2 import (
    MEMORY_TYPE_UNSPECIFIED,
    STRUCTURED_PROFILE,
    MemoryBankCustomizationConfig,
    MemoryTopicId,
)
from memorybank_server.banks.schemas import ProfileField, profile_fields
from memorybank_server.banks.triggers import check_trigger
from memorybank_server.core import limits
from memorybank_server.core.checks import check_count, check_key, check_text
from memorybank_server.core.clock import read_ttl
from memorybank_server.core.errors import InvalidArgument

MAX_CONFIGS = 50
MAX_SCHEMAS = 20
MAX_EXAMPLES = 50
MAX_EXAMPLE_BYTES = 64 * 2**10
MAX_REVISIONS_PER_CANDIDATE = 100

ManagedTopic = MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
Fields = Mapping[tuple[str, str], ProfileField]
T = TypeVar("T")


class BankConfig:
    def __init__(
        self,
        message: ReasoningEngineContextSpec.MemoryBankConfig,
        path: str,
        customization_field: str = "customization_configs",
    ) -> None:
        """Errors name fields under `path`. A MemoryBank has its own `customization_field`."""
        self.message = message
        if message.ByteSize() > limits.BANK_BYTES:
            raise InvalidArgument(path, f"may take at most {limits.BANK_BYTES} bytes")
        generation = message.generation_config
        check_text(generation.model, f"{path}.generation_config.model")
        check_trigger(
            generation.generation_trigger_config,
            f"{path}.generation_config.generation_trigger_config",
        )
        check_text(
            message.similarity_search_config.embedding_model,
            f"{path}.similarity_search_config.embedding_model",
        )
        _check_ttls(message.ttl_config, f"{path}.ttl_config")

        self._customizations = _ByScopeKeys(MemoryBankCustomizationConfig())
        check_count(message.customization_configs, f"{path}.{customization_field}", MAX_CONFIGS)
        for index, customization in enumerate(message.customization_configs):
            at = f"{path}.{customization_field}[{index}]"
            _check_customization(customization, at)
            self._customizations.add(customization.scope_keys, customization, at)

        self._fields = _ByScopeKeys[Fields]({})
        structured_path = f"{path}.structured_memory_configs"
        check_count(message.structured_memory_configs, structured_path, MAX_CONFIGS)
        for index, structured in enumerate(message.structured_memory_configs):
            at = f"{structured_path}[{index}]"
            self._fields.add(structured.scope_keys, _read_fields(structured, at), at)

    def customization(self, scope: Mapping[str, str]) -> MemoryBankCustomizationConfig:
        return self._customizations.find(scope)

    def fields(self, scope: Mapping[str, str]) -> Fields:
        """The scope's profile fields, by schema id and name."""
        return self._fields.find(scope)


class _ByScopeKeys(Generic[T]):
    """The entry with the most keys that a scope has all of; the earlier one on a tie."""

    def __init__(self, default: T) -> None:
        self._default = default
        self._entries: list[tuple[frozenset[str], T]] = []

    def add(self, scope_keys: Sequence[str], value: T, path: str) -> None:
        path = f"{path}.scope_keys"
        check_count(scope_keys, path, limits.SCOPE_PAIRS)
        for key in scope_keys:
            check_key(key, path)
        keys = frozenset(scope_keys)
        if len(keys) < len(scope_keys):
            raise InvalidArgument(path, "names a key twice")
        if any(keys == taken for taken, _ in self._entries):
            problem = "an earlier entry has the same keys" if keys else "only one entry may omit it"
            raise InvalidArgument(path, problem)
        self._entries.append((keys, value))
        self._entries.sort(key=lambda entry: -len(entry[0]))

    def find(self, scope: Mapping[str, str]) -> T:
        for keys, value in self._entries:
            if keys.issubset(scope):
                return value
        return self._default


def check_topic_id(topic: MemoryTopicId, path: str) -> None:
    if topic.HasField("custom_memory_topic_label"):
        _check_label(topic.custom_memory_topic_label, f"{path}.custom_memory_topic_label")
    else:
        _check_managed(topic.managed_memory_topic, f"{path}.managed_memory_topic")


def _check_label(label: str, path: str) -> None:
    if not label.strip():
        raise InvalidArgument(path, "is required")
    check_text(label, path, limits.KEY_CHARS)


def _check_managed(topic: int, path: str) -> None:
    if not topic or topic not in ManagedTopic.values():
        raise InvalidArgument(path, f"must be one of {', '.join(ManagedTopic.keys()[1:])}")


def _check_ttls(config: ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig, path: str) -> None:
    for field, value in config.ListFields():
        if field.name == "granular_ttl_config":
            for inner, ttl in value.ListFields():
                read_ttl(ttl, f"{path}.{field.name}.{inner.name}")
        else:
            read_ttl(value, f"{path}.{field.name}")


def _check_customization(config: MemoryBankCustomizationConfig, path: str) -> None:
    check_count(config.memory_topics, f"{path}.memory_topics", limits.TOPICS)
    seen: set[str | int] = set()
    for index, topic in enumerate(config.memory_topics):
        at = f"{path}.memory_topics[{index}]"
        key = _check_topic(topic, at)
        if key in seen:
            raise InvalidArgument(at, "repeats an earlier topic")
        seen.add(key)

    examples, at = config.generate_memories_examples, f"{path}.generate_memories_examples"
    check_count(examples, at, MAX_EXAMPLES)
    if sum(example.ByteSize() for example in examples) > MAX_EXAMPLE_BYTES:
        raise InvalidArgument(at, f"may take at most {MAX_EXAMPLE_BYTES} bytes in all")
    for index, example in enumerate(examples):
        _check_example(example, f"{at}[{index}]")

    revisions = config.consolidation_config.revisions_per_candidate_count
    if not 0 <= revisions <= MAX_REVISIONS_PER_CANDIDATE:
        raise InvalidArgument(
            f"{path}.consolidation_config.revisions_per_candidate_count",
            f"must be from 1 to {MAX_REVISIONS_PER_CANDIDATE}",
        )


def _check_topic(topic: MemoryBankCustomizationConfig.MemoryTopic, path: str) -> str | int:
    if topic.HasField("managed_memory_topic"):
        managed = topic.managed_memory_topic.managed_topic_enum
        _check_managed(managed, f"{path}.managed_memory_topic.managed_topic_enum")
        return managed
    if not topic.HasField("custom_memory_topic"):
        raise InvalidArgument(path, "set managed_memory_topic or custom_memory_topic")
    custom = topic.custom_memory_topic
    _check_label(custom.label, f"{path}.custom_memory_topic.label")
    if not custom.description.strip():
        raise InvalidArgument(f"{path}.custom_memory_topic.description", "is required")
    check_text(custom.description, f"{path}.custom_memory_topic.description")
    return custom.label


def _check_example(
    example: MemoryBankCustomizationConfig.GenerateMemoriesExample, path: str
) -> None:
    if not example.conversation_source.events:
        raise InvalidArgument(f"{path}.conversation_source.events", "is required")
    for index, event in enumerate(example.conversation_source.events):
        if event.content.role not in ("", "user", "model"):
            raise InvalidArgument(
                f"{path}.conversation_source.events[{index}].content.role",
                'must be "user" or "model"',
            )
    for index, memory in enumerate(example.generated_memories):
        at = f"{path}.generated_memories[{index}]"
        check_text(memory.fact, f"{at}.fact", limits.FACT_CHARS)
        for position, topic in enumerate(memory.topics):
            check_topic_id(topic, f"{at}.topics[{position}]")


def _read_fields(config: StructuredMemoryConfig, path: str) -> Fields:
    check_count(config.schema_configs, f"{path}.schema_configs", MAX_SCHEMAS)
    fields: dict[tuple[str, str], ProfileField] = {}
    for index, schema in enumerate(config.schema_configs):
        at = f"{path}.schema_configs[{index}]"
        if any(schema.id == earlier.id for earlier in config.schema_configs[:index]):
            raise InvalidArgument(f"{at}.id", "is taken by an earlier schema")
        if schema.memory_type not in (MEMORY_TYPE_UNSPECIFIED, STRUCTURED_PROFILE):
            raise InvalidArgument(f"{at}.memory_type", "must be STRUCTURED_PROFILE, or unset")
        fields |= {(field.schema_id, field.name): field for field in profile_fields(schema, at)}
    return fields
