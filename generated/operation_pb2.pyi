import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.rpc import status_pb2 as _status_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GenericOperationMetadata(_message.Message):
    __slots__ = ("partial_failures", "create_time", "update_time", "scope")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARTIAL_FAILURES_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    partial_failures: _containers.RepeatedCompositeFieldContainer[_status_pb2.Status]
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    scope: _containers.ScalarMap[str, str]
    def __init__(self, partial_failures: _Optional[_Iterable[_Union[_status_pb2.Status, _Mapping]]] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., scope: _Optional[_Mapping[str, str]] = ...) -> None: ...

class DeleteOperationMetadata(_message.Message):
    __slots__ = ("generic_metadata",)
    GENERIC_METADATA_FIELD_NUMBER: _ClassVar[int]
    generic_metadata: GenericOperationMetadata
    def __init__(self, generic_metadata: _Optional[_Union[GenericOperationMetadata, _Mapping]] = ...) -> None: ...

class GenerationReport(_message.Message):
    __slots__ = ("model", "events_read", "overlap_events_read", "skipped_parts", "facts_found", "kept", "dropped", "model_calls", "input_tokens", "output_tokens", "duration", "attempts")
    class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        REASON_UNSPECIFIED: _ClassVar[GenerationReport.Reason]
        SECRET: _ClassVar[GenerationReport.Reason]
        UNSUPPORTED: _ClassVar[GenerationReport.Reason]
        OFF_TOPIC: _ClassVar[GenerationReport.Reason]
        NOT_A_FACT: _ClassVar[GenerationReport.Reason]
        ONLY_IN_OVERLAP: _ClassVar[GenerationReport.Reason]
        SUPERSEDED: _ClassVar[GenerationReport.Reason]
        FORGOTTEN: _ClassVar[GenerationReport.Reason]
        NOTHING_TO_FORGET: _ClassVar[GenerationReport.Reason]
        TOO_LONG: _ClassVar[GenerationReport.Reason]
        SCHEMA_MISMATCH: _ClassVar[GenerationReport.Reason]
        METADATA_MISMATCH: _ClassVar[GenerationReport.Reason]
        CHANGED_SINCE: _ClassVar[GenerationReport.Reason]
        UNSAFE_CHANGE: _ClassVar[GenerationReport.Reason]
    REASON_UNSPECIFIED: GenerationReport.Reason
    SECRET: GenerationReport.Reason
    UNSUPPORTED: GenerationReport.Reason
    OFF_TOPIC: GenerationReport.Reason
    NOT_A_FACT: GenerationReport.Reason
    ONLY_IN_OVERLAP: GenerationReport.Reason
    SUPERSEDED: GenerationReport.Reason
    FORGOTTEN: GenerationReport.Reason
    NOTHING_TO_FORGET: GenerationReport.Reason
    TOO_LONG: GenerationReport.Reason
    SCHEMA_MISMATCH: GenerationReport.Reason
    METADATA_MISMATCH: GenerationReport.Reason
    CHANGED_SINCE: GenerationReport.Reason
    UNSAFE_CHANGE: GenerationReport.Reason
    class SkippedPart(_message.Message):
        __slots__ = ("event_id", "kind", "reason")
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        event_id: str
        kind: str
        reason: str
        def __init__(self, event_id: _Optional[str] = ..., kind: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...
    class KeptFact(_message.Message):
        __slots__ = ("fact", "memory", "action", "event_ids")
        FACT_FIELD_NUMBER: _ClassVar[int]
        MEMORY_FIELD_NUMBER: _ClassVar[int]
        ACTION_FIELD_NUMBER: _ClassVar[int]
        EVENT_IDS_FIELD_NUMBER: _ClassVar[int]
        fact: str
        memory: str
        action: str
        event_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, fact: _Optional[str] = ..., memory: _Optional[str] = ..., action: _Optional[str] = ..., event_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    class DroppedFact(_message.Message):
        __slots__ = ("fact", "reason", "event_ids")
        FACT_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        EVENT_IDS_FIELD_NUMBER: _ClassVar[int]
        fact: str
        reason: GenerationReport.Reason
        event_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, fact: _Optional[str] = ..., reason: _Optional[_Union[GenerationReport.Reason, str]] = ..., event_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    MODEL_FIELD_NUMBER: _ClassVar[int]
    EVENTS_READ_FIELD_NUMBER: _ClassVar[int]
    OVERLAP_EVENTS_READ_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_PARTS_FIELD_NUMBER: _ClassVar[int]
    FACTS_FOUND_FIELD_NUMBER: _ClassVar[int]
    KEPT_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    MODEL_CALLS_FIELD_NUMBER: _ClassVar[int]
    INPUT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    DURATION_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    model: str
    events_read: int
    overlap_events_read: int
    skipped_parts: _containers.RepeatedCompositeFieldContainer[GenerationReport.SkippedPart]
    facts_found: int
    kept: _containers.RepeatedCompositeFieldContainer[GenerationReport.KeptFact]
    dropped: _containers.RepeatedCompositeFieldContainer[GenerationReport.DroppedFact]
    model_calls: int
    input_tokens: int
    output_tokens: int
    duration: _duration_pb2.Duration
    attempts: int
    def __init__(self, model: _Optional[str] = ..., events_read: _Optional[int] = ..., overlap_events_read: _Optional[int] = ..., skipped_parts: _Optional[_Iterable[_Union[GenerationReport.SkippedPart, _Mapping]]] = ..., facts_found: _Optional[int] = ..., kept: _Optional[_Iterable[_Union[GenerationReport.KeptFact, _Mapping]]] = ..., dropped: _Optional[_Iterable[_Union[GenerationReport.DroppedFact, _Mapping]]] = ..., model_calls: _Optional[int] = ..., input_tokens: _Optional[int] = ..., output_tokens: _Optional[int] = ..., duration: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., attempts: _Optional[int] = ...) -> None: ...
