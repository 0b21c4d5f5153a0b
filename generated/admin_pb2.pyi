import datetime

from generated import memory_pb2 as _memory_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.api import httpbody_pb2 as _httpbody_pb2
from google.longrunning import operations_pb2 as _operations_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Stream(_message.Message):
    __slots__ = ("scope", "stream_id", "pending_events", "rule", "next_flush_time", "last_event_time", "waiting_windows", "parked_windows", "last_error", "operation")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    PENDING_EVENTS_FIELD_NUMBER: _ClassVar[int]
    RULE_FIELD_NUMBER: _ClassVar[int]
    NEXT_FLUSH_TIME_FIELD_NUMBER: _ClassVar[int]
    LAST_EVENT_TIME_FIELD_NUMBER: _ClassVar[int]
    WAITING_WINDOWS_FIELD_NUMBER: _ClassVar[int]
    PARKED_WINDOWS_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    OPERATION_FIELD_NUMBER: _ClassVar[int]
    scope: _containers.ScalarMap[str, str]
    stream_id: str
    pending_events: int
    rule: _memory_pb2.MemoryGenerationTriggerConfig.GenerationTriggerRule
    next_flush_time: _timestamp_pb2.Timestamp
    last_event_time: _timestamp_pb2.Timestamp
    waiting_windows: int
    parked_windows: int
    last_error: str
    operation: str
    def __init__(self, scope: _Optional[_Mapping[str, str]] = ..., stream_id: _Optional[str] = ..., pending_events: _Optional[int] = ..., rule: _Optional[_Union[_memory_pb2.MemoryGenerationTriggerConfig.GenerationTriggerRule, _Mapping]] = ..., next_flush_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_event_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., waiting_windows: _Optional[int] = ..., parked_windows: _Optional[int] = ..., last_error: _Optional[str] = ..., operation: _Optional[str] = ...) -> None: ...

class ListStreamsRequest(_message.Message):
    __slots__ = ("parent", "scope", "page_size", "page_token")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    page_size: int
    page_token: str
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListStreamsResponse(_message.Message):
    __slots__ = ("streams", "next_page_token")
    STREAMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    streams: _containers.RepeatedCompositeFieldContainer[Stream]
    next_page_token: str
    def __init__(self, streams: _Optional[_Iterable[_Union[Stream, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class FlushStreamRequest(_message.Message):
    __slots__ = ("parent", "scope", "stream_id")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    stream_id: str
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., stream_id: _Optional[str] = ...) -> None: ...

class Window(_message.Message):
    __slots__ = ("window_id", "scope", "stream_id", "state", "event_count", "seal_time", "failures", "last_error", "next_try_time", "ingest_operation", "generate_operation")
    class State(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        STATE_UNSPECIFIED: _ClassVar[Window.State]
        WAITING: _ClassVar[Window.State]
        RUNNING: _ClassVar[Window.State]
        RETRYING: _ClassVar[Window.State]
        PARKED: _ClassVar[Window.State]
    STATE_UNSPECIFIED: Window.State
    WAITING: Window.State
    RUNNING: Window.State
    RETRYING: Window.State
    PARKED: Window.State
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    WINDOW_ID_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    EVENT_COUNT_FIELD_NUMBER: _ClassVar[int]
    SEAL_TIME_FIELD_NUMBER: _ClassVar[int]
    FAILURES_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    NEXT_TRY_TIME_FIELD_NUMBER: _ClassVar[int]
    INGEST_OPERATION_FIELD_NUMBER: _ClassVar[int]
    GENERATE_OPERATION_FIELD_NUMBER: _ClassVar[int]
    window_id: str
    scope: _containers.ScalarMap[str, str]
    stream_id: str
    state: Window.State
    event_count: int
    seal_time: _timestamp_pb2.Timestamp
    failures: int
    last_error: str
    next_try_time: _timestamp_pb2.Timestamp
    ingest_operation: str
    generate_operation: str
    def __init__(self, window_id: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., stream_id: _Optional[str] = ..., state: _Optional[_Union[Window.State, str]] = ..., event_count: _Optional[int] = ..., seal_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., failures: _Optional[int] = ..., last_error: _Optional[str] = ..., next_try_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ingest_operation: _Optional[str] = ..., generate_operation: _Optional[str] = ...) -> None: ...

class ListWindowsRequest(_message.Message):
    __slots__ = ("parent", "scope", "state", "page_size", "page_token")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    state: Window.State
    page_size: int
    page_token: str
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., state: _Optional[_Union[Window.State, str]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListWindowsResponse(_message.Message):
    __slots__ = ("windows", "next_page_token")
    WINDOWS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    windows: _containers.RepeatedCompositeFieldContainer[Window]
    next_page_token: str
    def __init__(self, windows: _Optional[_Iterable[_Union[Window, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RetryWindowRequest(_message.Message):
    __slots__ = ("parent", "window_id")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    WINDOW_ID_FIELD_NUMBER: _ClassVar[int]
    parent: str
    window_id: str
    def __init__(self, parent: _Optional[str] = ..., window_id: _Optional[str] = ...) -> None: ...

class WatchMemoriesRequest(_message.Message):
    __slots__ = ("parent", "scope", "cursor")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    cursor: str
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., cursor: _Optional[str] = ...) -> None: ...

class WatchMemoriesResponse(_message.Message):
    __slots__ = ("change", "cursor")
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    change: MemoryChange
    cursor: str
    def __init__(self, change: _Optional[_Union[MemoryChange, _Mapping]] = ..., cursor: _Optional[str] = ...) -> None: ...

class MemoryChange(_message.Message):
    __slots__ = ("action", "memory", "change_time", "scope_id")
    class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ACTION_UNSPECIFIED: _ClassVar[MemoryChange.Action]
        CREATED: _ClassVar[MemoryChange.Action]
        UPDATED: _ClassVar[MemoryChange.Action]
        DELETED: _ClassVar[MemoryChange.Action]
        ERASED: _ClassVar[MemoryChange.Action]
    ACTION_UNSPECIFIED: MemoryChange.Action
    CREATED: MemoryChange.Action
    UPDATED: MemoryChange.Action
    DELETED: MemoryChange.Action
    ERASED: MemoryChange.Action
    ACTION_FIELD_NUMBER: _ClassVar[int]
    MEMORY_FIELD_NUMBER: _ClassVar[int]
    CHANGE_TIME_FIELD_NUMBER: _ClassVar[int]
    SCOPE_ID_FIELD_NUMBER: _ClassVar[int]
    action: MemoryChange.Action
    memory: _memory_pb2.Memory
    change_time: _timestamp_pb2.Timestamp
    scope_id: str
    def __init__(self, action: _Optional[_Union[MemoryChange.Action, str]] = ..., memory: _Optional[_Union[_memory_pb2.Memory, _Mapping]] = ..., change_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., scope_id: _Optional[str] = ...) -> None: ...

class EraseScopeRequest(_message.Message):
    __slots__ = ("parent", "scope", "exact", "dry_run")
    class ScopeEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PARENT_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    parent: str
    scope: _containers.ScalarMap[str, str]
    exact: bool
    dry_run: bool
    def __init__(self, parent: _Optional[str] = ..., scope: _Optional[_Mapping[str, str]] = ..., exact: _Optional[bool] = ..., dry_run: _Optional[bool] = ...) -> None: ...

class EraseScopeResponse(_message.Message):
    __slots__ = ("scopes", "memories", "revisions", "streams", "events", "windows", "operations", "sessions", "session_events")
    SCOPES_FIELD_NUMBER: _ClassVar[int]
    MEMORIES_FIELD_NUMBER: _ClassVar[int]
    REVISIONS_FIELD_NUMBER: _ClassVar[int]
    STREAMS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    WINDOWS_FIELD_NUMBER: _ClassVar[int]
    OPERATIONS_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    SESSION_EVENTS_FIELD_NUMBER: _ClassVar[int]
    scopes: int
    memories: int
    revisions: int
    streams: int
    events: int
    windows: int
    operations: int
    sessions: int
    session_events: int
    def __init__(self, scopes: _Optional[int] = ..., memories: _Optional[int] = ..., revisions: _Optional[int] = ..., streams: _Optional[int] = ..., events: _Optional[int] = ..., windows: _Optional[int] = ..., operations: _Optional[int] = ..., sessions: _Optional[int] = ..., session_events: _Optional[int] = ...) -> None: ...

class ExportBankRequest(_message.Message):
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

class ImportBankRequest(_message.Message):
    __slots__ = ("parent", "chunk")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    parent: str
    chunk: _httpbody_pb2.HttpBody
    def __init__(self, parent: _Optional[str] = ..., chunk: _Optional[_Union[_httpbody_pb2.HttpBody, _Mapping]] = ...) -> None: ...

class ImportBankResponse(_message.Message):
    __slots__ = ("memories_created", "memories_updated", "memories_skipped", "revisions_created", "sessions_created", "session_events_created", "configuration_applied", "problems", "problem_count")
    class Problem(_message.Message):
        __slots__ = ("line", "message")
        LINE_FIELD_NUMBER: _ClassVar[int]
        MESSAGE_FIELD_NUMBER: _ClassVar[int]
        line: int
        message: str
        def __init__(self, line: _Optional[int] = ..., message: _Optional[str] = ...) -> None: ...
    MEMORIES_CREATED_FIELD_NUMBER: _ClassVar[int]
    MEMORIES_UPDATED_FIELD_NUMBER: _ClassVar[int]
    MEMORIES_SKIPPED_FIELD_NUMBER: _ClassVar[int]
    REVISIONS_CREATED_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_CREATED_FIELD_NUMBER: _ClassVar[int]
    SESSION_EVENTS_CREATED_FIELD_NUMBER: _ClassVar[int]
    CONFIGURATION_APPLIED_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_COUNT_FIELD_NUMBER: _ClassVar[int]
    memories_created: int
    memories_updated: int
    memories_skipped: int
    revisions_created: int
    sessions_created: int
    session_events_created: int
    configuration_applied: bool
    problems: _containers.RepeatedCompositeFieldContainer[ImportBankResponse.Problem]
    problem_count: int
    def __init__(self, memories_created: _Optional[int] = ..., memories_updated: _Optional[int] = ..., memories_skipped: _Optional[int] = ..., revisions_created: _Optional[int] = ..., sessions_created: _Optional[int] = ..., session_events_created: _Optional[int] = ..., configuration_applied: _Optional[bool] = ..., problems: _Optional[_Iterable[_Union[ImportBankResponse.Problem, _Mapping]]] = ..., problem_count: _Optional[int] = ...) -> None: ...
