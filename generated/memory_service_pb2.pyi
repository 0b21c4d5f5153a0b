import datetime

from generated import bank_pb2 as _bank_pb2
from generated import content_pb2 as _content_pb2
from generated import memory_pb2 as _memory_pb2
from generated import operation_pb2 as _operation_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.longrunning import operations_pb2 as _operations_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import field_mask_pb2 as _field_mask_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class IngestEventsRequest(_message.Message):
    __slots__ = ("parent", "stream_id", "scope", "direct_contents_source", "generation_trigger_config", "force_flush", "revision_labels", "revision_expire_time", "revision_ttl", "disable_memory_revisions", "metadata", "metadata_merge_strategy", "request_id")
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
        value: _memory_pb2.MemoryMetadataValue
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_memory_pb2.MemoryMetadataValue, _Mapping]] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    DIRECT_CONTENTS_SOURCE_FIELD_NUMBER: _ClassVar[int]
    GENERATION_TRIGGER_CONFIG_FIELD_NUMBER: _ClassVar[int]
    FORCE_FLUSH_FIELD_NUMBER: _ClassVar[int]
    REVISION_LABELS_FIELD_NUMBER: _ClassVar[int]
    REVISION_EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    REVISION_TTL_FIELD_NUMBER: _ClassVar[int]
    DISABLE_MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    METADATA_MERGE_STRATEGY_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    parent: str
    stream_id: str
    scope: _containers.ScalarMap[str, str]
    direct_contents_source: IngestionDirectContentsSource
    generation_trigger_config: _memory_pb2.MemoryGenerationTriggerConfig
    force_flush: bool
    revision_labels: _containers.ScalarMap[str, str]
    revision_expire_time: _timestamp_pb2.Timestamp
    revision_ttl: _duration_pb2.Duration
    disable_memory_revisions: bool
    metadata: _containers.MessageMap[str, _memory_pb2.MemoryMetadataValue]
    metadata_merge_strategy: _memory_pb2.MemoryMetadataMergeStrategy
    request_id: str
    def __init__(self, parent: _Optional[str] = ..., stream_id: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., direct_contents_source: _Optional[_Union[IngestionDirectContentsSource, _Mapping]] = ..., generation_trigger_config: _Optional[_Union[_memory_pb2.MemoryGenerationTriggerConfig, _Mapping]] = ..., force_flush: _Optional[bool] = ..., revision_labels: _Optional[_Mapping[str, str]] = ..., revision_expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., revision_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., disable_memory_revisions: _Optional[bool] = ..., metadata: _Optional[_Mapping[str, _memory_pb2.MemoryMetadataValue]] = ..., metadata_merge_strategy: _Optional[_Union[_memory_pb2.MemoryMetadataMergeStrategy, str]] = ..., request_id: _Optional[str] = ...) -> None: ...

class IngestionDirectContentsSource(_message.Message):
    __slots__ = ("events",)
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[IngestionDirectContentsSourceEvent]
    def __init__(self, events: _Optional[_Iterable[_Union[IngestionDirectContentsSourceEvent, _Mapping]]] = ...) -> None: ...

class IngestionDirectContentsSourceEvent(_message.Message):
    __slots__ = ("content", "event_id", "event_time")
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_TIME_FIELD_NUMBER: _ClassVar[int]
    content: _content_pb2.Content
    event_id: str
    event_time: _timestamp_pb2.Timestamp
    def __init__(self, content: _Optional[_Union[_content_pb2.Content, _Mapping]] = ..., event_id: _Optional[str] = ..., event_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class IngestEventsResponse(_message.Message):
    __slots__ = ("generate_memories_operation",)
    GENERATE_MEMORIES_OPERATION_FIELD_NUMBER: _ClassVar[int]
    generate_memories_operation: str
    def __init__(self, generate_memories_operation: _Optional[str] = ...) -> None: ...

class IngestEventsOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata", "generate_memories_operation")
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    GENERATE_MEMORIES_OPERATION_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    generate_memories_operation: str
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ..., generate_memories_operation: _Optional[str] = ...) -> None: ...

class GenerateMemoriesRequest(_message.Message):
    __slots__ = ("parent", "vertex_session_source", "direct_contents_source", "direct_memories_source", "disable_consolidation", "scope", "revision_labels", "revision_expire_time", "revision_ttl", "disable_memory_revisions", "metadata", "metadata_merge_strategy", "allowed_topics", "time_zone", "request_id")
    class VertexSessionSource(_message.Message):
        __slots__ = ("session", "start_time", "end_time")
        SESSION_FIELD_NUMBER: _ClassVar[int]
        START_TIME_FIELD_NUMBER: _ClassVar[int]
        END_TIME_FIELD_NUMBER: _ClassVar[int]
        session: str
        start_time: _timestamp_pb2.Timestamp
        end_time: _timestamp_pb2.Timestamp
        def __init__(self, session: _Optional[str] = ..., start_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., end_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...
    class DirectContentsSource(_message.Message):
        __slots__ = ("events",)
        class Event(_message.Message):
            __slots__ = ("content",)
            CONTENT_FIELD_NUMBER: _ClassVar[int]
            content: _content_pb2.Content
            def __init__(self, content: _Optional[_Union[_content_pb2.Content, _Mapping]] = ...) -> None: ...
        EVENTS_FIELD_NUMBER: _ClassVar[int]
        events: _containers.RepeatedCompositeFieldContainer[GenerateMemoriesRequest.DirectContentsSource.Event]
        def __init__(self, events: _Optional[_Iterable[_Union[GenerateMemoriesRequest.DirectContentsSource.Event, _Mapping]]] = ...) -> None: ...
    class DirectMemoriesSource(_message.Message):
        __slots__ = ("direct_memories",)
        class DirectMemory(_message.Message):
            __slots__ = ("fact", "topics")
            FACT_FIELD_NUMBER: _ClassVar[int]
            TOPICS_FIELD_NUMBER: _ClassVar[int]
            fact: str
            topics: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryTopicId]
            def __init__(self, fact: _Optional[str] = ..., topics: _Optional[_Iterable[_Union[_memory_pb2.MemoryTopicId, _Mapping]]] = ...) -> None: ...
        DIRECT_MEMORIES_FIELD_NUMBER: _ClassVar[int]
        direct_memories: _containers.RepeatedCompositeFieldContainer[GenerateMemoriesRequest.DirectMemoriesSource.DirectMemory]
        def __init__(self, direct_memories: _Optional[_Iterable[_Union[GenerateMemoriesRequest.DirectMemoriesSource.DirectMemory, _Mapping]]] = ...) -> None: ...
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
        value: _memory_pb2.MemoryMetadataValue
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_memory_pb2.MemoryMetadataValue, _Mapping]] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    VERTEX_SESSION_SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIRECT_CONTENTS_SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIRECT_MEMORIES_SOURCE_FIELD_NUMBER: _ClassVar[int]
    DISABLE_CONSOLIDATION_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    REVISION_LABELS_FIELD_NUMBER: _ClassVar[int]
    REVISION_EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    REVISION_TTL_FIELD_NUMBER: _ClassVar[int]
    DISABLE_MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    METADATA_MERGE_STRATEGY_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_TOPICS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    parent: str
    vertex_session_source: GenerateMemoriesRequest.VertexSessionSource
    direct_contents_source: GenerateMemoriesRequest.DirectContentsSource
    direct_memories_source: GenerateMemoriesRequest.DirectMemoriesSource
    disable_consolidation: bool
    scope: _containers.ScalarMap[str, str]
    revision_labels: _containers.ScalarMap[str, str]
    revision_expire_time: _timestamp_pb2.Timestamp
    revision_ttl: _duration_pb2.Duration
    disable_memory_revisions: bool
    metadata: _containers.MessageMap[str, _memory_pb2.MemoryMetadataValue]
    metadata_merge_strategy: _memory_pb2.MemoryMetadataMergeStrategy
    allowed_topics: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryTopicId]
    time_zone: str
    request_id: str
    def __init__(self, parent: _Optional[str] = ..., vertex_session_source: _Optional[_Union[GenerateMemoriesRequest.VertexSessionSource, _Mapping]] = ..., direct_contents_source: _Optional[_Union[GenerateMemoriesRequest.DirectContentsSource, _Mapping]] = ..., direct_memories_source: _Optional[_Union[GenerateMemoriesRequest.DirectMemoriesSource, _Mapping]] = ..., disable_consolidation: _Optional[bool] = ..., scope: _Optional[_Mapping[str, str]] = ..., revision_labels: _Optional[_Mapping[str, str]] = ..., revision_expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., revision_ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., disable_memory_revisions: _Optional[bool] = ..., metadata: _Optional[_Mapping[str, _memory_pb2.MemoryMetadataValue]] = ..., metadata_merge_strategy: _Optional[_Union[_memory_pb2.MemoryMetadataMergeStrategy, str]] = ..., allowed_topics: _Optional[_Iterable[_Union[_memory_pb2.MemoryTopicId, _Mapping]]] = ..., time_zone: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class GenerateMemoriesResponse(_message.Message):
    __slots__ = ("generated_memories",)
    class GeneratedMemory(_message.Message):
        __slots__ = ("memory", "action", "previous_revision")
        class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
            __slots__ = ()
            ACTION_UNSPECIFIED: _ClassVar[GenerateMemoriesResponse.GeneratedMemory.Action]
            CREATED: _ClassVar[GenerateMemoriesResponse.GeneratedMemory.Action]
            UPDATED: _ClassVar[GenerateMemoriesResponse.GeneratedMemory.Action]
            DELETED: _ClassVar[GenerateMemoriesResponse.GeneratedMemory.Action]
        ACTION_UNSPECIFIED: GenerateMemoriesResponse.GeneratedMemory.Action
        CREATED: GenerateMemoriesResponse.GeneratedMemory.Action
        UPDATED: GenerateMemoriesResponse.GeneratedMemory.Action
        DELETED: GenerateMemoriesResponse.GeneratedMemory.Action
        MEMORY_FIELD_NUMBER: _ClassVar[int]
        ACTION_FIELD_NUMBER: _ClassVar[int]
        PREVIOUS_REVISION_FIELD_NUMBER: _ClassVar[int]
        memory: _memory_pb2.Memory
        action: GenerateMemoriesResponse.GeneratedMemory.Action
        previous_revision: str
        def __init__(self, memory: _Optional[_Union[_memory_pb2.Memory, _Mapping]] = ..., action: _Optional[_Union[GenerateMemoriesResponse.GeneratedMemory.Action, str]] = ..., previous_revision: _Optional[str] = ...) -> None: ...
    GENERATED_MEMORIES_FIELD_NUMBER: _ClassVar[int]
    generated_memories: _containers.RepeatedCompositeFieldContainer[GenerateMemoriesResponse.GeneratedMemory]
    def __init__(self, generated_memories: _Optional[_Iterable[_Union[GenerateMemoriesResponse.GeneratedMemory, _Mapping]]] = ...) -> None: ...

class GenerateMemoriesOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata", "report")
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    report: _operation_pb2.GenerationReport
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ..., report: _Optional[_Union[_operation_pb2.GenerationReport, _Mapping]] = ...) -> None: ...

class RetrieveMemoriesRequest(_message.Message):
    __slots__ = ("parent", "similarity_search_params", "simple_retrieval_params", "scope", "filter", "filter_groups", "memory_types")
    class SimilaritySearchParams(_message.Message):
        __slots__ = ("search_query", "top_k")
        SEARCH_QUERY_FIELD_NUMBER: _ClassVar[int]
        TOP_K_FIELD_NUMBER: _ClassVar[int]
        search_query: str
        top_k: int
        def __init__(self, search_query: _Optional[str] = ..., top_k: _Optional[int] = ...) -> None: ...
    class SimpleRetrievalParams(_message.Message):
        __slots__ = ("page_size", "page_token")
        PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
        PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
        page_size: int
        page_token: str
        def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SIMILARITY_SEARCH_PARAMS_FIELD_NUMBER: _ClassVar[int]
    SIMPLE_RETRIEVAL_PARAMS_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    FILTER_GROUPS_FIELD_NUMBER: _ClassVar[int]
    MEMORY_TYPES_FIELD_NUMBER: _ClassVar[int]
    parent: str
    similarity_search_params: RetrieveMemoriesRequest.SimilaritySearchParams
    simple_retrieval_params: RetrieveMemoriesRequest.SimpleRetrievalParams
    scope: _containers.ScalarMap[str, str]
    filter: str
    filter_groups: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryConjunctionFilter]
    memory_types: _containers.RepeatedScalarFieldContainer[_memory_pb2.MemoryType]
    def __init__(self, parent: _Optional[str] = ..., similarity_search_params: _Optional[_Union[RetrieveMemoriesRequest.SimilaritySearchParams, _Mapping]] = ..., simple_retrieval_params: _Optional[_Union[RetrieveMemoriesRequest.SimpleRetrievalParams, _Mapping]] = ..., scope: _Optional[_Mapping[str, str]] = ..., filter: _Optional[str] = ..., filter_groups: _Optional[_Iterable[_Union[_memory_pb2.MemoryConjunctionFilter, _Mapping]]] = ..., memory_types: _Optional[_Iterable[_Union[_memory_pb2.MemoryType, str]]] = ...) -> None: ...

class RetrieveMemoriesResponse(_message.Message):
    __slots__ = ("retrieved_memories", "next_page_token")
    class RetrievedMemory(_message.Message):
        __slots__ = ("memory", "distance")
        MEMORY_FIELD_NUMBER: _ClassVar[int]
        DISTANCE_FIELD_NUMBER: _ClassVar[int]
        memory: _memory_pb2.Memory
        distance: float
        def __init__(self, memory: _Optional[_Union[_memory_pb2.Memory, _Mapping]] = ..., distance: _Optional[float] = ...) -> None: ...
    RETRIEVED_MEMORIES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    retrieved_memories: _containers.RepeatedCompositeFieldContainer[RetrieveMemoriesResponse.RetrievedMemory]
    next_page_token: str
    def __init__(self, retrieved_memories: _Optional[_Iterable[_Union[RetrieveMemoriesResponse.RetrievedMemory, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RetrieveProfilesRequest(_message.Message):
    __slots__ = ("parent", "scope")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ...) -> None: ...

class RetrieveProfilesResponse(_message.Message):
    __slots__ = ("profiles",)
    class ProfilesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _memory_pb2.MemoryProfile
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_memory_pb2.MemoryProfile, _Mapping]] = ...) -> None: ...
    PROFILES_FIELD_NUMBER: _ClassVar[int]
    profiles: _containers.MessageMap[str, _memory_pb2.MemoryProfile]
    def __init__(self, profiles: _Optional[_Mapping[str, _memory_pb2.MemoryProfile]] = ...) -> None: ...

class CreateMemoryRequest(_message.Message):
    __slots__ = ("parent", "memory", "memory_id", "request_id")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    MEMORY_FIELD_NUMBER: _ClassVar[int]
    MEMORY_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    parent: str
    memory: _memory_pb2.Memory
    memory_id: str
    request_id: str
    def __init__(self, parent: _Optional[str] = ..., memory: _Optional[_Union[_memory_pb2.Memory, _Mapping]] = ..., memory_id: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateMemoryOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class GetMemoryRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class UpdateMemoryRequest(_message.Message):
    __slots__ = ("memory", "update_mask")
    MEMORY_FIELD_NUMBER: _ClassVar[int]
    UPDATE_MASK_FIELD_NUMBER: _ClassVar[int]
    memory: _memory_pb2.Memory
    update_mask: _field_mask_pb2.FieldMask
    def __init__(self, memory: _Optional[_Union[_memory_pb2.Memory, _Mapping]] = ..., update_mask: _Optional[_Union[_field_mask_pb2.FieldMask, _Mapping]] = ...) -> None: ...

class UpdateMemoryOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class ListMemoriesRequest(_message.Message):
    __slots__ = ("parent", "filter", "page_size", "page_token", "order_by")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ORDER_BY_FIELD_NUMBER: _ClassVar[int]
    parent: str
    filter: str
    page_size: int
    page_token: str
    order_by: str
    def __init__(self, parent: _Optional[str] = ..., filter: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., order_by: _Optional[str] = ...) -> None: ...

class ListMemoriesResponse(_message.Message):
    __slots__ = ("memories", "next_page_token")
    MEMORIES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    memories: _containers.RepeatedCompositeFieldContainer[_memory_pb2.Memory]
    next_page_token: str
    def __init__(self, memories: _Optional[_Iterable[_Union[_memory_pb2.Memory, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class DeleteMemoryRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class DeleteMemoryOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class PurgeMemoriesRequest(_message.Message):
    __slots__ = ("parent", "filter", "filter_groups", "force")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    FILTER_GROUPS_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    parent: str
    filter: str
    filter_groups: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryConjunctionFilter]
    force: bool
    def __init__(self, parent: _Optional[str] = ..., filter: _Optional[str] = ..., filter_groups: _Optional[_Iterable[_Union[_memory_pb2.MemoryConjunctionFilter, _Mapping]]] = ..., force: _Optional[bool] = ...) -> None: ...

class PurgeMemoriesResponse(_message.Message):
    __slots__ = ("purge_count",)
    PURGE_COUNT_FIELD_NUMBER: _ClassVar[int]
    purge_count: int
    def __init__(self, purge_count: _Optional[int] = ...) -> None: ...

class PurgeMemoriesOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class RollbackMemoryRequest(_message.Message):
    __slots__ = ("name", "target_revision_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TARGET_REVISION_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    target_revision_id: str
    def __init__(self, name: _Optional[str] = ..., target_revision_id: _Optional[str] = ...) -> None: ...

class RollbackMemoryOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class ListMemoryRevisionsRequest(_message.Message):
    __slots__ = ("parent", "filter", "page_size", "page_token")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    parent: str
    filter: str
    page_size: int
    page_token: str
    def __init__(self, parent: _Optional[str] = ..., filter: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListMemoryRevisionsResponse(_message.Message):
    __slots__ = ("memory_revisions", "next_page_token")
    MEMORY_REVISIONS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    memory_revisions: _containers.RepeatedCompositeFieldContainer[_memory_pb2.MemoryRevision]
    next_page_token: str
    def __init__(self, memory_revisions: _Optional[_Iterable[_Union[_memory_pb2.MemoryRevision, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetMemoryRevisionRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class CreateMemoryBankRequest(_message.Message):
    __slots__ = ("parent", "memory_bank")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    MEMORY_BANK_FIELD_NUMBER: _ClassVar[int]
    parent: str
    memory_bank: _bank_pb2.MemoryBank
    def __init__(self, parent: _Optional[str] = ..., memory_bank: _Optional[_Union[_bank_pb2.MemoryBank, _Mapping]] = ...) -> None: ...

class CreateMemoryBankOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class GetMemoryBankRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class ListMemoryBanksRequest(_message.Message):
    __slots__ = ("parent", "filter", "page_size", "page_token")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    parent: str
    filter: str
    page_size: int
    page_token: str
    def __init__(self, parent: _Optional[str] = ..., filter: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListMemoryBanksResponse(_message.Message):
    __slots__ = ("memory_banks", "next_page_token")
    MEMORY_BANKS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    memory_banks: _containers.RepeatedCompositeFieldContainer[_bank_pb2.MemoryBank]
    next_page_token: str
    def __init__(self, memory_banks: _Optional[_Iterable[_Union[_bank_pb2.MemoryBank, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class UpdateMemoryBankRequest(_message.Message):
    __slots__ = ("memory_bank", "update_mask")
    MEMORY_BANK_FIELD_NUMBER: _ClassVar[int]
    UPDATE_MASK_FIELD_NUMBER: _ClassVar[int]
    memory_bank: _bank_pb2.MemoryBank
    update_mask: _field_mask_pb2.FieldMask
    def __init__(self, memory_bank: _Optional[_Union[_bank_pb2.MemoryBank, _Mapping]] = ..., update_mask: _Optional[_Union[_field_mask_pb2.FieldMask, _Mapping]] = ...) -> None: ...

class UpdateMemoryBankOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: _operation_pb2.GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[_operation_pb2.GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class DeleteMemoryBankRequest(_message.Message):
    __slots__ = ("name", "force")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    name: str
    force: bool
    def __init__(self, name: _Optional[str] = ..., force: _Optional[bool] = ...) -> None: ...

class RetrieveScopesRequest(_message.Message):
    __slots__ = ("parent", "page_size", "page_token", "query", "contains")
    class ContainsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    CONTAINS_FIELD_NUMBER: _ClassVar[int]
    parent: str
    page_size: int
    page_token: str
    query: str
    contains: _containers.ScalarMap[str, str]
    def __init__(self, parent: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., query: _Optional[str] = ..., contains: _Optional[_Mapping[str, str]] = ...) -> None: ...

class RetrieveScopesResponse(_message.Message):
    __slots__ = ("scopes", "next_page_token")
    SCOPES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    scopes: _containers.RepeatedCompositeFieldContainer[MemoryBankScope]
    next_page_token: str
    def __init__(self, scopes: _Optional[_Iterable[_Union[MemoryBankScope, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class MemoryBankScope(_message.Message):
    __slots__ = ("scope",)
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    scope: _containers.ScalarMap[str, str]
    def __init__(self, scope: _Optional[_Mapping[str, str]] = ...) -> None: ...
