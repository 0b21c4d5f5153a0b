import datetime

from generated import content_pb2 as _content_pb2
from generated import grounding_pb2 as _grounding_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Session(_message.Message):
    __slots__ = ("name", "create_time", "update_time", "display_name", "labels", "session_state", "user_id", "expire_time", "ttl")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    SESSION_STATE_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    EXPIRE_TIME_FIELD_NUMBER: _ClassVar[int]
    TTL_FIELD_NUMBER: _ClassVar[int]
    name: str
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    display_name: str
    labels: _containers.ScalarMap[str, str]
    session_state: _struct_pb2.Struct
    user_id: str
    expire_time: _timestamp_pb2.Timestamp
    ttl: _duration_pb2.Duration
    def __init__(self, name: _Optional[str] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., display_name: _Optional[str] = ..., labels: _Optional[_Mapping[str, str]] = ..., session_state: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., user_id: _Optional[str] = ..., expire_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ttl: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class SessionEvent(_message.Message):
    __slots__ = ("name", "author", "content", "invocation_id", "actions", "timestamp", "error_code", "error_message", "event_metadata", "raw_event")
    NAME_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    INVOCATION_ID_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    ERROR_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    EVENT_METADATA_FIELD_NUMBER: _ClassVar[int]
    RAW_EVENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    author: str
    content: _content_pb2.Content
    invocation_id: str
    actions: EventActions
    timestamp: _timestamp_pb2.Timestamp
    error_code: str
    error_message: str
    event_metadata: EventMetadata
    raw_event: _struct_pb2.Struct
    def __init__(self, name: _Optional[str] = ..., author: _Optional[str] = ..., content: _Optional[_Union[_content_pb2.Content, _Mapping]] = ..., invocation_id: _Optional[str] = ..., actions: _Optional[_Union[EventActions, _Mapping]] = ..., timestamp: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., error_code: _Optional[str] = ..., error_message: _Optional[str] = ..., event_metadata: _Optional[_Union[EventMetadata, _Mapping]] = ..., raw_event: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...

class EventActions(_message.Message):
    __slots__ = ("skip_summarization", "state_delta", "artifact_delta", "escalate", "requested_auth_configs", "transfer_agent")
    class ArtifactDeltaEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    SKIP_SUMMARIZATION_FIELD_NUMBER: _ClassVar[int]
    STATE_DELTA_FIELD_NUMBER: _ClassVar[int]
    ARTIFACT_DELTA_FIELD_NUMBER: _ClassVar[int]
    ESCALATE_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_AUTH_CONFIGS_FIELD_NUMBER: _ClassVar[int]
    TRANSFER_AGENT_FIELD_NUMBER: _ClassVar[int]
    skip_summarization: bool
    state_delta: _struct_pb2.Struct
    artifact_delta: _containers.ScalarMap[str, int]
    escalate: bool
    requested_auth_configs: _struct_pb2.Struct
    transfer_agent: str
    def __init__(self, skip_summarization: _Optional[bool] = ..., state_delta: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., artifact_delta: _Optional[_Mapping[str, int]] = ..., escalate: _Optional[bool] = ..., requested_auth_configs: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., transfer_agent: _Optional[str] = ...) -> None: ...

class EventMetadata(_message.Message):
    __slots__ = ("grounding_metadata", "partial", "turn_complete", "interrupted", "long_running_tool_ids", "branch", "custom_metadata", "input_transcription", "output_transcription")
    GROUNDING_METADATA_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    TURN_COMPLETE_FIELD_NUMBER: _ClassVar[int]
    INTERRUPTED_FIELD_NUMBER: _ClassVar[int]
    LONG_RUNNING_TOOL_IDS_FIELD_NUMBER: _ClassVar[int]
    BRANCH_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_METADATA_FIELD_NUMBER: _ClassVar[int]
    INPUT_TRANSCRIPTION_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_TRANSCRIPTION_FIELD_NUMBER: _ClassVar[int]
    grounding_metadata: _grounding_pb2.GroundingMetadata
    partial: bool
    turn_complete: bool
    interrupted: bool
    long_running_tool_ids: _containers.RepeatedScalarFieldContainer[str]
    branch: str
    custom_metadata: _struct_pb2.Struct
    input_transcription: Transcription
    output_transcription: Transcription
    def __init__(self, grounding_metadata: _Optional[_Union[_grounding_pb2.GroundingMetadata, _Mapping]] = ..., partial: _Optional[bool] = ..., turn_complete: _Optional[bool] = ..., interrupted: _Optional[bool] = ..., long_running_tool_ids: _Optional[_Iterable[str]] = ..., branch: _Optional[str] = ..., custom_metadata: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., input_transcription: _Optional[_Union[Transcription, _Mapping]] = ..., output_transcription: _Optional[_Union[Transcription, _Mapping]] = ...) -> None: ...

class Transcription(_message.Message):
    __slots__ = ("text", "finished", "language_code", "speaker_label", "words")
    class WordInfo(_message.Message):
        __slots__ = ("word", "start_offset", "end_offset")
        WORD_FIELD_NUMBER: _ClassVar[int]
        START_OFFSET_FIELD_NUMBER: _ClassVar[int]
        END_OFFSET_FIELD_NUMBER: _ClassVar[int]
        word: str
        start_offset: _duration_pb2.Duration
        end_offset: _duration_pb2.Duration
        def __init__(self, word: _Optional[str] = ..., start_offset: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., end_offset: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_CODE_FIELD_NUMBER: _ClassVar[int]
    SPEAKER_LABEL_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    text: str
    finished: bool
    language_code: str
    speaker_label: str
    words: _containers.RepeatedCompositeFieldContainer[Transcription.WordInfo]
    def __init__(self, text: _Optional[str] = ..., finished: _Optional[bool] = ..., language_code: _Optional[str] = ..., speaker_label: _Optional[str] = ..., words: _Optional[_Iterable[_Union[Transcription.WordInfo, _Mapping]]] = ...) -> None: ...
