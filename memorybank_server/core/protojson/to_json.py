"""Messages into JSON, by writers that are built once for each field. Any message can be written."""

import base64
import math
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache, lru_cache
from typing import Any

import orjson
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from generated import POOL
from memorybank_server.core.protojson.scalars import FIRST_SECOND, LAST_SECOND

_Writer = Callable[[Any], Any]

_EPOCH = datetime(1970, 1, 1)
# Left out for being empty, these would be None in Google's SDK, or make it fail.
_ALWAYS_WRITTEN: dict[str, dict[str, Any]] = {
    "RetrieveProfilesResponse": {"profiles": {}},
    "ReasoningEngineContextSpec": {"memoryBankConfig": {}},
    "GenerateMemoriesResponse": {"generatedMemories": []},
    "PurgeMemoriesResponse": {"purgeCount": 0},
}


def to_json(message: Message) -> bytes:
    return orjson.dumps(to_document(message))


def to_document(message: Message) -> Any:
    return _writer(message.DESCRIPTOR)(message)


class _FieldWriters(dict[FieldDescriptor, tuple[str, _Writer | None]]):
    """Each field's key and writer; None where the value is JSON already."""

    def __missing__(self, field: FieldDescriptor) -> tuple[str, _Writer | None]:
        self[field] = (field.json_name, _field_writer(field))
        return self[field]


_FIELDS = _FieldWriters()


def _message(message: Any) -> dict[str, Any]:
    document = {}
    for field, value in message.ListFields():
        key, write = _FIELDS[field]
        document[key] = write(value) if write else value
    return document


@cache
def _writer(descriptor: Descriptor) -> _Writer:
    if empty := _ALWAYS_WRITTEN.get(descriptor.name):
        return lambda message: empty | _message(message)
    return _WELL_KNOWN.get(descriptor.full_name, _message)


def _field_writer(field: FieldDescriptor) -> _Writer | None:
    if field.message_type and field.message_type.GetOptions().map_entry:
        if write_value := _single_writer(field.message_type.fields_by_name["value"]):
            return lambda entries: {key: write_value(entries[key]) for key in entries}
        return lambda entries: {key: entries[key] for key in entries}
    write = _single_writer(field)
    if not field.is_repeated:
        return write
    return (lambda items: [write(item) for item in items]) if write else list


def _single_writer(field: FieldDescriptor) -> _Writer | None:
    if field.message_type:
        return _writer(field.message_type)
    if field.enum_type:
        if field.enum_type.full_name == "google.protobuf.NullValue":
            return lambda number: None
        names = {value.number: value.name for value in field.enum_type.values}
        return lambda number: names.get(number, number)
    if field.type == field.TYPE_BYTES:
        return lambda data: base64.b64encode(data).decode()
    return _SCALARS.get(field.cpp_type)


def _double(number: float) -> float | str:
    if math.isfinite(number):
        return number
    return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"


def _float(number: float) -> float | str:
    from numpy import float32  # which prints the fewest digits that tell a float apart

    return _double(float(str(float32(number))))


def _timestamp(time: Any) -> str:
    return f"{_whole_time(time.seconds)}{_fraction(time.nanos)}Z"


@lru_cache(maxsize=4096)
def _whole_time(seconds: int) -> str:
    return (_EPOCH + timedelta(seconds=min(max(seconds, FIRST_SECOND), LAST_SECOND))).isoformat()


def _duration(span: Any) -> str:
    sign = "-" if span.seconds < 0 or span.nanos < 0 else ""
    return f"{sign}{abs(span.seconds)}{_fraction(abs(span.nanos))}s"


def _fraction(nanos: int) -> str:
    if not 0 < nanos < 1_000_000_000:
        return ""
    return f".{nanos:09d}".removesuffix("000").removesuffix("000")


def _mask(mask: Any) -> str:
    return re.sub("_([a-z])", lambda letter: letter[1].upper(), ",".join(mask.paths))


def _struct(struct: Any) -> dict[str, Any]:
    fields = struct.fields
    return {key: _value(fields[key]) for key in fields}


def _value(value: Any) -> Any:
    match value.WhichOneof("kind"):
        case "string_value":
            return value.string_value
        case "number_value":
            number = value.number_value
            return int(number) if number.is_integer() and abs(number) < 2**63 else _double(number)
        case "struct_value":
            return _struct(value.struct_value)
        case "list_value":
            return [_value(item) for item in value.list_value.values]
        case "bool_value":
            return value.bool_value
    return None


def _any(packed: Any) -> dict[str, Any]:
    if not packed.type_url:
        return {}
    return {"@type": packed.type_url, **to_document(unpacked(packed))}


def unpacked(packed: Any) -> Message:
    return _packed_class(packed.type_url).FromString(packed.value)


@cache
def _packed_class(type_url: str) -> type[Message]:
    return GetMessageClass(POOL.FindMessageTypeByName(type_url.rpartition("/")[2]))


_SCALARS: dict[int, _Writer] = {
    FieldDescriptor.CPPTYPE_INT64: str,
    FieldDescriptor.CPPTYPE_UINT64: str,
    FieldDescriptor.CPPTYPE_DOUBLE: _double,
    FieldDescriptor.CPPTYPE_FLOAT: _float,
}
_WELL_KNOWN: dict[str, _Writer] = {
    "google.protobuf.Timestamp": _timestamp,
    "google.protobuf.Duration": _duration,
    "google.protobuf.FieldMask": _mask,
    "google.protobuf.Struct": _struct,
    "google.protobuf.Value": _value,
    "google.protobuf.Any": _any,
}
