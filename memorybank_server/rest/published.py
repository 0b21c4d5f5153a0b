"""Operations as Google's generated REST clients need them: their polls fail on an unknown field."""

from collections.abc import Mapping
from typing import Any

from google.protobuf.message import Message

from memorybank_server.core.protojson.to_json import unpacked
from memorybank_server.rpc.methods import Method

_FIRST_ADDED_NUMBER = 1001


def parses_strictly(method: Method, headers: Mapping[str, str]) -> bool:
    return (
        "gapic/" in headers.get("x-goog-api-client", "")
        and method.descriptor.containing_service.full_name == "google.longrunning.Operations"
    )


def drop_added_fields(message: Any) -> None:
    """Leave only the fields that are in Google's published protos."""
    if message.DESCRIPTOR.full_name == "google.protobuf.Any":
        inner = unpacked(message)
        drop_added_fields(inner)
        message.value = inner.SerializeToString()
    for field, value in message.ListFields():
        if field.number >= _FIRST_ADDED_NUMBER:
            message.ClearField(field.name)
        elif field.message_type:
            is_map = isinstance(value, Mapping) and field.is_repeated
            for child in value.values() if is_map else value if field.is_repeated else [value]:
                if isinstance(child, Message):
                    drop_added_fields(child)
