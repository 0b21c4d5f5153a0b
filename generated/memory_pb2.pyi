import datetime

from generated import content_pb2 as _content_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MemoryType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MEMORY_TYPE_UNSPECIFIED: _ClassVar[MemoryType]
    NATURAL_LANGUAGE_COLLECTION: _ClassVar[MemoryType]
    STRUCTURED_PROFILE: _ClassVar[MemoryType]

class MemoryMetadataMergeStrategy(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    METADATA_MERGE_STRATEGY_UNSPECIFIED: _ClassVar[MemoryMetadataMergeStrategy]
    OVERWRITE: _ClassVar[MemoryMetadataMergeStrategy]
    MERGE: _ClassVar[MemoryMetadataMergeStrategy]
    REQUIRE_EXACT_MATCH: _ClassVar[MemoryMetadataMergeStrategy]
MEMORY_TYPE_UNSPECIFIED: MemoryType
NATURAL_LANGUAGE_COLLECTION: MemoryType
STRUCTURED_PROFILE: MemoryType
METADATA_MERGE_STRATEGY_UNSPECIFIED: MemoryMetadataMergeStrategy
OVERWRITE: MemoryMetadataMergeStrategy
MERGE: MemoryMetadataMergeStrategy
REQUIRE_EXACT_MATCH: MemoryMetadataMergeStrategy

class Memory(_message.Message):
    __slots__ = ("name", "display_name", "description", "create_time", "update_time", "fact", "scope", "expire_time", "ttl", "topics", "revision_expire_time", "revision_ttl", "disable_memory_revisions", "revision_labels", "metadata", "memory_type", "structured_content", "context")
    class StructuredContent(_message.Message):
        __slots__ = ("data", "schema_id")
        DATA_FIELD_NUMBER: _ClassVar[int]
        SCHEMA_ID_FIELD_NUMBER: _ClassVar[int]
        data: _struct_pb2.Struct
        schema_id: str
        def __init__(self, data: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., schema_id: _Optional[str] = ...) -> None: ...
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class RevisionLabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: MemoryMetadataValue
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[MemoryMetadataValue, _Mapping]] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    FACT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    TTL_FIELD_NUMBER: _ClassVar[int]
    TOPICS_FIELD_NUMBER: _ClassVar[int]
    REVISION_EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    REVISION_TTL_FIELD_NUMBER: _ClassVar[int]
    DISABLE_MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
    REVISION_LABELS_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    MEMORY_TYPE_FIELD_NUMBER: _ClassVar[int]
    STRUCTURED_CONTENT_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    name: str
    display_name: str
    description: str
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    fact: str
    scope: _containers.ScalarMap[str, str]
    expire_time: _timestamp_pb2.Timestamp
    ttl: _duration_pb2.Duration
    topics: _containers.RepeatedCompositeFieldContainer[MemoryTopicId]
    revision_expire_time: _timestamp_pb2.Timestamp
    revision_ttl: _duration_pb2.Duration
    disable_memory_revisions: bool
    revision_labels: _containers.ScalarMap[str, str]
    metadata: _containers.MessageMap[str, MemoryMetadataValue]
    memory_type: MemoryType
    structured_content: Memory.StructuredContent
    context: str
    def __init__(self, name: _Optional[str] = ..., display_name: _Optional[str] = ..., description: _Optional[str] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., fact: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., topics: _Optional[_Iterable[_Union[MemoryTopicId, _Mapping]]] = ..., revision_expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., revision_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., disable_memory_revisions: _Optional[bool] = ..., revision_labels: _Optional[_Mapping[str, str]] = ..., metadata: _Optional[_Mapping[str, MemoryMetadataValue]] = ..., memory_type: _Optional[_Union[MemoryType, str]] = ..., structured_content: _Optional[_Union[Memory.StructuredContent, _Mapping]] = ..., context: _Optional[str] = ...) -> None: ...

class MemoryTopicId(_message.Message):
    __slots__ = ("custom_memory_topic_label", "managed_memory_topic")
    CUSTOM_MEMORY_TOPIC_LABEL_FIELD_NUMBER: _ClassVar[int]
    MANAGED_MEMORY_TOPIC_FIELD_NUMBER: _ClassVar[int]
    custom_memory_topic_label: str
    managed_memory_topic: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
    def __init__(self, custom_memory_topic_label: _Optional[str] = ..., managed_memory_topic: _Optional[_Union[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum, str]] = ...) -> None: ...

class MemoryMetadataValue(_message.Message):
    __slots__ = ("string_value", "double_value", "bool_value", "timestamp_value")
    STRING_VALUE_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_VALUE_FIELD_NUMBER: _ClassVar[int]
    BOOL_VALUE_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_VALUE_FIELD_NUMBER: _ClassVar[int]
    string_value: str
    double_value: float
    bool_value: bool
    timestamp_value: _timestamp_pb2.Timestamp
    def __init__(self, string_value: _Optional[str] = ..., double_value: _Optional[float] = ..., bool_value: _Optional[bool] = ..., timestamp_value: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class MemoryRevision(_message.Message):
    __slots__ = ("name", "create_time", "expire_time", "fact", "labels", "extracted_memories", "structured_data", "context", "operation", "event_ids")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    FACT_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    EXTRACTED_MEMORIES_FIELD_NUMBER: _ClassVar[int]
    STRUCTURED_DATA_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    OPERATION_FIELD_NUMBER: _ClassVar[int]
    EVENT_IDS_FIELD_NUMBER: _ClassVar[int]
    name: str
    create_time: _timestamp_pb2.Timestamp
    expire_time: _timestamp_pb2.Timestamp
    fact: str
    labels: _containers.ScalarMap[str, str]
    extracted_memories: _containers.RepeatedCompositeFieldContainer[IntermediateExtractedMemory]
    structured_data: _struct_pb2.Struct
    context: str
    operation: str
    event_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., fact: _Optional[str] = ..., labels: _Optional[_Mapping[str, str]] = ..., extracted_memories: _Optional[_Iterable[_Union[IntermediateExtractedMemory, _Mapping]]] = ..., structured_data: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., context: _Optional[str] = ..., operation: _Optional[str] = ..., event_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class IntermediateExtractedMemory(_message.Message):
    __slots__ = ("fact", "structured_data", "context")
    FACT_FIELD_NUMBER: _ClassVar[int]
    STRUCTURED_DATA_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    fact: str
    structured_data: _struct_pb2.Struct
    context: str
    def __init__(self, fact: _Optional[str] = ..., structured_data: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., context: _Optional[str] = ...) -> None: ...

class MemoryProfile(_message.Message):
    __slots__ = ("schema_id", "profile")
    SCHEMA_ID_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    schema_id: str
    profile: _struct_pb2.Struct
    def __init__(self, schema_id: _Optional[str] = ..., profile: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...

class MemoryConjunctionFilter(_message.Message):
    __slots__ = ("filters",)
    FILTERS_FIELD_NUMBER: _ClassVar[int]
    filters: _containers.RepeatedCompositeFieldContainer[MemoryFilter]
    def __init__(self, filters: _Optional[_Iterable[_Union[MemoryFilter, _Mapping]]] = ...) -> None: ...

class MemoryFilter(_message.Message):
    __slots__ = ("key", "op", "value", "negate")
    class Operator(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OPERATOR_UNSPECIFIED: _ClassVar[MemoryFilter.Operator]
        EQUAL: _ClassVar[MemoryFilter.Operator]
        GREATER_THAN: _ClassVar[MemoryFilter.Operator]
        LESS_THAN: _ClassVar[MemoryFilter.Operator]
    OPERATOR_UNSPECIFIED: MemoryFilter.Operator
    EQUAL: MemoryFilter.Operator
    GREATER_THAN: MemoryFilter.Operator
    LESS_THAN: MemoryFilter.Operator
    KEY_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    NEGATE_FIELD_NUMBER: _ClassVar[int]
    key: str
    op: MemoryFilter.Operator
    value: MemoryMetadataValue
    negate: bool
    def __init__(self, key: _Optional[str] = ..., op: _Optional[_Union[MemoryFilter.Operator, str]] = ..., value: _Optional[_Union[MemoryMetadataValue, _Mapping]] = ..., negate: _Optional[bool] = ...) -> None: ...

class MemoryGenerationTriggerConfig(_message.Message):
    __slots__ = ("generation_rule",)
    class GenerationTriggerRule(_message.Message):
        __slots__ = ("idle_duration", "fixed_interval", "event_count", "overlap_event_count")
        IDLE_DURATION_FIELD_NUMBER: _ClassVar[int]
        FIXED_INTERVAL_FIELD_NUMBER: _ClassVar[int]
        EVENT_COUNT_FIELD_NUMBER: _ClassVar[int]
        OVERLAP_EVENT_COUNT_FIELD_NUMBER: _ClassVar[int]
        idle_duration: _duration_pb2.Duration
        fixed_interval: _duration_pb2.Duration
        event_count: int
        overlap_event_count: int
        def __init__(self, idle_duration: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., fixed_interval: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., event_count: _Optional[int] = ..., overlap_event_count: _Optional[int] = ...) -> None: ...
    GENERATION_RULE_FIELD_NUMBER: _ClassVar[int]
    generation_rule: MemoryGenerationTriggerConfig.GenerationTriggerRule
    def __init__(self, generation_rule: _Optional[_Union[MemoryGenerationTriggerConfig.GenerationTriggerRule, _Mapping]] = ...) -> None: ...

class MemoryBankCustomizationConfig(_message.Message):
    __slots__ = ("scope_keys", "memory_topics", "generate_memories_examples", "enable_third_person_memories", "consolidation_config", "disable_natural_language_memories")
    class MemoryTopic(_message.Message):
        __slots__ = ("custom_memory_topic", "managed_memory_topic")
        class CustomMemoryTopic(_message.Message):
            __slots__ = ("label", "description")
            LABEL_FIELD_NUMBER: _ClassVar[int]
            DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
            label: str
            description: str
            def __init__(self, label: _Optional[str] = ..., description: _Optional[str] = ...) -> None: ...
        class ManagedMemoryTopic(_message.Message):
            __slots__ = ("managed_topic_enum",)
            class ManagedTopicEnum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
                __slots__ = ()
                MANAGED_TOPIC_ENUM_UNSPECIFIED: _ClassVar[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum]
                USER_PERSONAL_INFO: _ClassVar[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum]
                USER_PREFERENCES: _ClassVar[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum]
                KEY_CONVERSATION_DETAILS: _ClassVar[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum]
                EXPLICIT_INSTRUCTIONS: _ClassVar[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum]
            MANAGED_TOPIC_ENUM_UNSPECIFIED: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            USER_PERSONAL_INFO: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            USER_PREFERENCES: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            KEY_CONVERSATION_DETAILS: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            EXPLICIT_INSTRUCTIONS: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            MANAGED_TOPIC_ENUM_FIELD_NUMBER: _ClassVar[int]
            managed_topic_enum: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum
            def __init__(self, managed_topic_enum: _Optional[_Union[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic.ManagedTopicEnum, str]] = ...) -> None: ...
        CUSTOM_MEMORY_TOPIC_FIELD_NUMBER: _ClassVar[int]
        MANAGED_MEMORY_TOPIC_FIELD_NUMBER: _ClassVar[int]
        custom_memory_topic: MemoryBankCustomizationConfig.MemoryTopic.CustomMemoryTopic
        managed_memory_topic: MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic
        def __init__(self, custom_memory_topic: _Optional[_Union[MemoryBankCustomizationConfig.MemoryTopic.CustomMemoryTopic, _Mapping]] = ..., managed_memory_topic: _Optional[_Union[MemoryBankCustomizationConfig.MemoryTopic.ManagedMemoryTopic, _Mapping]] = ...) -> None: ...
    class GenerateMemoriesExample(_message.Message):
        __slots__ = ("conversation_source", "generated_memories")
        class ConversationSource(_message.Message):
            __slots__ = ("events",)
            class Event(_message.Message):
                __slots__ = ("content",)
                CONTENT_FIELD_NUMBER: _ClassVar[int]
                content: _content_pb2.Content
                def __init__(self, content: _Optional[_Union[_content_pb2.Content, _Mapping]] = ...) -> None: ...
            EVENTS_FIELD_NUMBER: _ClassVar[int]
            events: _containers.RepeatedCompositeFieldContainer[MemoryBankCustomizationConfig.GenerateMemoriesExample.ConversationSource.Event]
            def __init__(self, events: _Optional[_Iterable[_Union[MemoryBankCustomizationConfig.GenerateMemoriesExample.ConversationSource.Event, _Mapping]]] = ...) -> None: ...
        class GeneratedMemory(_message.Message):
            __slots__ = ("fact", "topics")
            FACT_FIELD_NUMBER: _ClassVar[int]
            TOPICS_FIELD_NUMBER: _ClassVar[int]
            fact: str
            topics: _containers.RepeatedCompositeFieldContainer[MemoryTopicId]
            def __init__(self, fact: _Optional[str] = ..., topics: _Optional[_Iterable[_Union[MemoryTopicId, _Mapping]]] = ...) -> None: ...
        CONVERSATION_SOURCE_FIELD_NUMBER: _ClassVar[int]
        GENERATED_MEMORIES_FIELD_NUMBER: _ClassVar[int]
        conversation_source: MemoryBankCustomizationConfig.GenerateMemoriesExample.ConversationSource
        generated_memories: _containers.RepeatedCompositeFieldContainer[MemoryBankCustomizationConfig.GenerateMemoriesExample.GeneratedMemory]
        def __init__(self, conversation_source: _Optional[_Union[MemoryBankCustomizationConfig.GenerateMemoriesExample.ConversationSource, _Mapping]] = ..., generated_memories: _Optional[_Iterable[_Union[MemoryBankCustomizationConfig.GenerateMemoriesExample.GeneratedMemory, _Mapping]]] = ...) -> None: ...
    class ConsolidationConfig(_message.Message):
        __slots__ = ("revisions_per_candidate_count",)
        REVISIONS_PER_CANDIDATE_COUNT_FIELD_NUMBER: _ClassVar[int]
        revisions_per_candidate_count: int
        def __init__(self, revisions_per_candidate_count: _Optional[int] = ...) -> None: ...
    SCOPE_KEYS_FIELD_NUMBER: _ClassVar[int]
    MEMORY_TOPICS_FIELD_NUMBER: _ClassVar[int]
    GENERATE_MEMORIES_EXAMPLES_FIELD_NUMBER: _ClassVar[int]
    ENABLE_THIRD_PERSON_MEMORIES_FIELD_NUMBER: _ClassVar[int]
    CONSOLIDATION_CONFIG_FIELD_NUMBER: _ClassVar[int]
    DISABLE_NATURAL_LANGUAGE_MEMORIES_FIELD_NUMBER: _ClassVar[int]
    scope_keys: _containers.RepeatedScalarFieldContainer[str]
    memory_topics: _containers.RepeatedCompositeFieldContainer[MemoryBankCustomizationConfig.MemoryTopic]
    generate_memories_examples: _containers.RepeatedCompositeFieldContainer[MemoryBankCustomizationConfig.GenerateMemoriesExample]
    enable_third_person_memories: bool
    consolidation_config: MemoryBankCustomizationConfig.ConsolidationConfig
    disable_natural_language_memories: bool
    def __init__(self, scope_keys: _Optional[_Iterable[str]] = ..., memory_topics: _Optional[_Iterable[_Union[MemoryBankCustomizationConfig.MemoryTopic, _Mapping]]] = ..., generate_memories_examples: _Optional[_Iterable[_Union[MemoryBankCustomizationConfig.GenerateMemoriesExample, _Mapping]]] = ..., enable_third_person_memories: _Optional[bool] = ..., consolidation_config: _Optional[_Union[MemoryBankCustomizationConfig.ConsolidationConfig, _Mapping]] = ..., disable_natural_language_memories: _Optional[bool] = ...) -> None: ...
