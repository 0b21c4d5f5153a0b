import datetime

from generated import hosting_pb2 as _hosting_pb2
from generated import memory_pb2 as _memory_pb2
from generated import schema_pb2 as _schema_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MemoryBank(_message.Message):
    __slots__ = ("name", "display_name", "description", "create_time", "update_time", "labels", "encryption_spec", "managed_semantic_memory_config")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    ENCRYPTION_SPEC_FIELD_NUMBER: _ClassVar[int]
    MANAGED_SEMANTIC_MEMORY_CONFIG_FIELD_NUMBER: _ClassVar[int]
    name: str
    display_name: str
    description: str
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    labels: _containers.ScalarMap[str, str]
    encryption_spec: _hosting_pb2.EncryptionSpec
    managed_semantic_memory_config: ManagedSemanticMemoryConfig
    def __init__(self, name: _Optional[str] = ..., display_name: _Optional[str] = ..., description: _Optional[str] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., labels: _Optional[_Mapping[str, str]] = ..., encryption_spec: _Optional[_Union[_hosting_pb2.EncryptionSpec, _Mapping]] = ..., managed_semantic_memory_config: _Optional[_Union[ManagedSemanticMemoryConfig, _Mapping]] = ...) -> None: ...

class ManagedSemanticMemoryConfig(_message.Message):
    __slots__ = ("generation_config", "similarity_search_config", "ttl_config", "disable_memory_revisions", "unstructured_memory_configs", "structured_memory_configs")
    GENERATION_CONFIG_FIELD_NUMBER: _ClassVar[int]
    SIMILARITY_SEARCH_CONFIG_FIELD_NUMBER: _ClassVar[int]
    TTL_CONFIG_FIELD_NUMBER: _ClassVar[int]
    DISABLE_MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
    UNSTRUCTURED_MEMORY_CONFIGS_FIELD_NUMBER: _ClassVar[int]
    STRUCTURED_MEMORY_CONFIGS_FIELD_NUMBER: _ClassVar[int]
    generation_config: ReasoningEngineContextSpec.MemoryBankConfig.GenerationConfig
    similarity_search_config: ReasoningEngineContextSpec.MemoryBankConfig.SimilaritySearchConfig
    ttl_config: ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig
    disable_memory_revisions: bool
    unstructured_memory_configs: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryBankCustomizationConfig]
    structured_memory_configs: _containers.RepeatedCompositeFieldContainer[StructuredMemoryConfig]
    def __init__(self, generation_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.GenerationConfig, _Mapping]] = ..., similarity_search_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.SimilaritySearchConfig, _Mapping]] = ..., ttl_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig, _Mapping]] = ..., disable_memory_revisions: _Optional[bool] = ..., unstructured_memory_configs: _Optional[_Iterable[_Union[_memory_pb2.MemoryBankCustomizationConfig, _Mapping]]] = ..., structured_memory_configs: _Optional[_Iterable[_Union[StructuredMemoryConfig, _Mapping]]] = ...) -> None: ...

class ReasoningEngine(_message.Message):
    __slots__ = ("name", "display_name", "spec", "create_time", "update_time", "etag", "description", "context_spec", "encryption_spec", "labels", "traffic_config", "revision_garbage_collection_strategy")
    class TrafficConfig(_message.Message):
        __slots__ = ("traffic_split_manual", "traffic_split_always_latest")
        class TrafficSplitManual(_message.Message):
            __slots__ = ("targets",)
            class Target(_message.Message):
                __slots__ = ("runtime_revision_name", "percent")
                RUNTIME_REVISION_NAME_FIELD_NUMBER: _ClassVar[int]
                PERCENT_FIELD_NUMBER: _ClassVar[int]
                runtime_revision_name: str
                percent: int
                def __init__(self, runtime_revision_name: _Optional[str] = ..., percent: _Optional[int] = ...) -> None: ...
            TARGETS_FIELD_NUMBER: _ClassVar[int]
            targets: _containers.RepeatedCompositeFieldContainer[ReasoningEngine.TrafficConfig.TrafficSplitManual.Target]
            def __init__(self, targets: _Optional[_Iterable[_Union[ReasoningEngine.TrafficConfig.TrafficSplitManual.Target, _Mapping]]] = ...) -> None: ...
        class TrafficSplitAlwaysLatest(_message.Message):
            __slots__ = ()
            def __init__(self) -> None: ...
        TRAFFIC_SPLIT_MANUAL_FIELD_NUMBER: _ClassVar[int]
        TRAFFIC_SPLIT_ALWAYS_LATEST_FIELD_NUMBER: _ClassVar[int]
        traffic_split_manual: ReasoningEngine.TrafficConfig.TrafficSplitManual
        traffic_split_always_latest: ReasoningEngine.TrafficConfig.TrafficSplitAlwaysLatest
        def __init__(self, traffic_split_manual: _Optional[_Union[ReasoningEngine.TrafficConfig.TrafficSplitManual, _Mapping]] = ..., traffic_split_always_latest: _Optional[_Union[ReasoningEngine.TrafficConfig.TrafficSplitAlwaysLatest, _Mapping]] = ...) -> None: ...
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class RevisionGarbageCollectionStrategy(_message.Message):
        __slots__ = ("keep_n_latest",)
        class KeepNLatest(_message.Message):
            __slots__ = ("max_revisions",)
            MAX_REVISIONS_FIELD_NUMBER: _ClassVar[int]
            max_revisions: int
            def __init__(self, max_revisions: _Optional[int] = ...) -> None: ...
        KEEP_N_LATEST_FIELD_NUMBER: _ClassVar[int]
        keep_n_latest: ReasoningEngine.RevisionGarbageCollectionStrategy.KeepNLatest
        def __init__(self, keep_n_latest: _Optional[_Union[ReasoningEngine.RevisionGarbageCollectionStrategy.KeepNLatest, _Mapping]] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    SPEC_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    ETAG_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_SPEC_FIELD_NUMBER: _ClassVar[int]
    ENCRYPTION_SPEC_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    TRAFFIC_CONFIG_FIELD_NUMBER: _ClassVar[int]
    REVISION_GARBAGE_COLLECTION_STRATEGY_FIELD_NUMBER: _ClassVar[int]
    name: str
    display_name: str
    spec: _hosting_pb2.ReasoningEngineSpec
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    etag: str
    description: str
    context_spec: ReasoningEngineContextSpec
    encryption_spec: _hosting_pb2.EncryptionSpec
    labels: _containers.ScalarMap[str, str]
    traffic_config: ReasoningEngine.TrafficConfig
    revision_garbage_collection_strategy: ReasoningEngine.RevisionGarbageCollectionStrategy
    def __init__(self, name: _Optional[str] = ..., display_name: _Optional[str] = ..., spec: _Optional[_Union[_hosting_pb2.ReasoningEngineSpec, _Mapping]] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., etag: _Optional[str] = ..., description: _Optional[str] = ..., context_spec: _Optional[_Union[ReasoningEngineContextSpec, _Mapping]] = ..., encryption_spec: _Optional[_Union[_hosting_pb2.EncryptionSpec, _Mapping]] = ..., labels: _Optional[_Mapping[str, str]] = ..., traffic_config: _Optional[_Union[ReasoningEngine.TrafficConfig, _Mapping]] = ..., revision_garbage_collection_strategy: _Optional[_Union[ReasoningEngine.RevisionGarbageCollectionStrategy, _Mapping]] = ...) -> None: ...

class ReasoningEngineContextSpec(_message.Message):
    __slots__ = ("memory_bank_config",)
    class MemoryBankConfig(_message.Message):
        __slots__ = ("generation_config", "similarity_search_config", "ttl_config", "customization_configs", "structured_memory_configs", "disable_memory_revisions")
        class TtlConfig(_message.Message):
            __slots__ = ("default_ttl", "granular_ttl_config", "memory_revision_default_ttl")
            class GranularTtlConfig(_message.Message):
                __slots__ = ("create_ttl", "generate_created_ttl", "generate_updated_ttl")
                CREATE_TTL_FIELD_NUMBER: _ClassVar[int]
                GENERATE_CREATED_TTL_FIELD_NUMBER: _ClassVar[int]
                GENERATE_UPDATED_TTL_FIELD_NUMBER: _ClassVar[int]
                create_ttl: _duration_pb2.Duration
                generate_created_ttl: _duration_pb2.Duration
                generate_updated_ttl: _duration_pb2.Duration
                def __init__(self, create_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., generate_created_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., generate_updated_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...
            DEFAULT_TTL_FIELD_NUMBER: _ClassVar[int]
            GRANULAR_TTL_CONFIG_FIELD_NUMBER: _ClassVar[int]
            MEMORY_REVISION_DEFAULT_TTL_FIELD_NUMBER: _ClassVar[int]
            default_ttl: _duration_pb2.Duration
            granular_ttl_config: ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig.GranularTtlConfig
            memory_revision_default_ttl: _duration_pb2.Duration
            def __init__(self, default_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., granular_ttl_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig.GranularTtlConfig, _Mapping]] = ..., memory_revision_default_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...
        class GenerationConfig(_message.Message):
            __slots__ = ("model", "generation_trigger_config")
            MODEL_FIELD_NUMBER: _ClassVar[int]
            GENERATION_TRIGGER_CONFIG_FIELD_NUMBER: _ClassVar[int]
            model: str
            generation_trigger_config: _memory_pb2.MemoryGenerationTriggerConfig
            def __init__(self, model: _Optional[str] = ..., generation_trigger_config: _Optional[_Union[_memory_pb2.MemoryGenerationTriggerConfig, _Mapping]] = ...) -> None: ...
        class SimilaritySearchConfig(_message.Message):
            __slots__ = ("embedding_model",)
            EMBEDDING_MODEL_FIELD_NUMBER: _ClassVar[int]
            embedding_model: str
            def __init__(self, embedding_model: _Optional[str] = ...) -> None: ...
        GENERATION_CONFIG_FIELD_NUMBER: _ClassVar[int]
        SIMILARITY_SEARCH_CONFIG_FIELD_NUMBER: _ClassVar[int]
        TTL_CONFIG_FIELD_NUMBER: _ClassVar[int]
        CUSTOMIZATION_CONFIGS_FIELD_NUMBER: _ClassVar[int]
        STRUCTURED_MEMORY_CONFIGS_FIELD_NUMBER: _ClassVar[int]
        DISABLE_MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
        generation_config: ReasoningEngineContextSpec.MemoryBankConfig.GenerationConfig
        similarity_search_config: ReasoningEngineContextSpec.MemoryBankConfig.SimilaritySearchConfig
        ttl_config: ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig
        customization_configs: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryBankCustomizationConfig]
        structured_memory_configs: _containers.RepeatedCompositeFieldContainer[StructuredMemoryConfig]
        disable_memory_revisions: bool
        def __init__(self, generation_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.GenerationConfig, _Mapping]] = ..., similarity_search_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.SimilaritySearchConfig, _Mapping]] = ..., ttl_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig.TtlConfig, _Mapping]] = ..., customization_configs: _Optional[_Iterable[_Union[_memory_pb2.MemoryBankCustomizationConfig, _Mapping]]] = ..., structured_memory_configs: _Optional[_Iterable[_Union[StructuredMemoryConfig, _Mapping]]] = ..., disable_memory_revisions: _Optional[bool] = ...) -> None: ...
    MEMORY_BANK_CONFIG_FIELD_NUMBER: _ClassVar[int]
    memory_bank_config: ReasoningEngineContextSpec.MemoryBankConfig
    def __init__(self, memory_bank_config: _Optional[_Union[ReasoningEngineContextSpec.MemoryBankConfig, _Mapping]] = ...) -> None: ...

class StructuredMemoryConfig(_message.Message):
    __slots__ = ("scope_keys", "schema_configs")
    class SchemaConfig(_message.Message):
        __slots__ = ("id", "schema", "memory_type", "json_schema")
        ID_FIELD_NUMBER: _ClassVar[int]
        SCHEMA_FIELD_NUMBER: _ClassVar[int]
        MEMORY_TYPE_FIELD_NUMBER: _ClassVar[int]
        JSON_SCHEMA_FIELD_NUMBER: _ClassVar[int]
        id: str
        schema: _schema_pb2.Schema
        memory_type: _memory_pb2.MemoryType
        json_schema: _struct_pb2.Value
        def __init__(self, id: _Optional[str] = ..., schema: _Optional[_Union[_schema_pb2.Schema, _Mapping]] = ..., memory_type: _Optional[_Union[_memory_pb2.MemoryType, str]] = ..., json_schema: _Optional[_Union[_struct_pb2.Value, _Mapping]] = ...) -> None: ...
    SCOPE_KEYS_FIELD_NUMBER: _ClassVar[int]
    SCHEMA_CONFIGS_FIELD_NUMBER: _ClassVar[int]
    scope_keys: _containers.RepeatedScalarFieldContainer[str]
    schema_configs: _containers.RepeatedCompositeFieldContainer[StructuredMemoryConfig.SchemaConfig]
    def __init__(self, scope_keys: _Optional[_Iterable[str]] = ..., schema_configs: _Optional[_Iterable[_Union[StructuredMemoryConfig.SchemaConfig, _Mapping]]] = ...) -> None: ...
