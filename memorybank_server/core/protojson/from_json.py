"""Parsed JSON into messages, by readers that are built once for each message type.

Protobuf's own json_format is several times slower, and refuses some of what Google's SDK sends.
"""

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.protojson import scalars
from memorybank_server.core.protojson.scalars import Malformed

_Reader = Callable[[Any, Any, int], None]
"""Takes the message to fill, the JSON value, and how deep the message lies."""

# Clients add to these as models gain features, so unknown fields inside them are dropped.
_OPEN_ENDED = ("Content", "EventMetadata")
# Protobuf cannot read back what is nested over 100 deep, and a reply adds levels of its own.
_DEEPEST = 94
_VALUE = "google.protobuf.Value"


class _Rules(NamedTuple):
    lenient: bool
    most_items: int
    """In one list or object."""


def fill(
    message: Message, document: Any, path: str = "", most_items: int = limits.JSON_ITEMS
) -> None:
    """Merge JSON into a message. `path` is where the message lies in its request."""
    try:
        _reader(message.DESCRIPTOR, _Rules(False, most_items))(message, document, 1)
    except Malformed as error:
        where = (path + error.path).lstrip(".") or "request"
        raise InvalidArgument(where, error.problem) from None


@cache
def fields_by_key(descriptor: Descriptor) -> dict[str, FieldDescriptor]:
    """Under both spellings, which Google's SDK mixes in one body."""
    return {key: field for field in descriptor.fields for key in (field.name, field.json_name)}


@cache
def _reader(descriptor: Descriptor, rules: _Rules) -> _Reader:
    if descriptor.name in _OPEN_ENDED:
        rules = rules._replace(lenient=True)
    if read := _FREE_FORM.get(descriptor.full_name):
        return partial(read, rules.most_items)
    return _WELL_KNOWN.get(descriptor.full_name) or _MessageReader(descriptor, rules).read


class _MessageReader:
    def __init__(self, descriptor: Descriptor, rules: _Rules) -> None:
        self._descriptor = descriptor
        self._rules = rules

    @cached_property  # on first use, since a message type may contain itself
    def _fields(self) -> dict[str, tuple[str, _Reader, bool]]:
        return {
            key: (field.name, _field_reader(field, self._rules), _holds_null(field))
            for key, field in fields_by_key(self._descriptor).items()
        }

    def read(self, message: Any, document: Any, depth: int) -> None:
        _check_object(document, depth)
        fields = self._fields
        for key, value in document.items():
            if key not in fields:
                if self._rules.lenient:
                    continue
                raise self._unknown(key)
            name, read, holds_null = fields[key]
            try:
                if key != name and name in document:
                    raise Malformed(f"is given twice, also as {key}")
                if value is not None or holds_null:
                    read(message, value, depth + 1)
            except Malformed as error:
                error.inside(f".{name}")
                raise

    def _unknown(self, key: str) -> Malformed:
        close = get_close_matches(key[:100], self._fields, n=1, cutoff=0.75)
        hint = f"; did you mean {close[0]}?" if close else ""
        error = Malformed(f"is not a field of {self._descriptor.name}{hint}")
        error.inside(f".{key}")
        return error


def _holds_null(field: FieldDescriptor) -> bool:
    kind = field.message_type or field.enum_type
    nullable = (_VALUE, "google.protobuf.NullValue")
    return not field.is_repeated and kind is not None and kind.full_name in nullable


def _field_reader(field: FieldDescriptor, rules: _Rules) -> _Reader:
    if field.message_type and field.message_type.GetOptions().map_entry:
        return _map_reader(field, rules)
    if field.is_repeated:
        return _list_reader(field, rules)
    read = _single_reader(field, rules)
    oneof = field.containing_oneof
    return _exclusive(field.name, oneof.name, read) if oneof and len(oneof.fields) > 1 else read


def _single_reader(field: FieldDescriptor, rules: _Rules) -> _Reader:
    name = field.name
    if not field.message_type:
        convert = scalars.scalar_reader(field, rules.lenient or _holds_null(field))
        return lambda message, value, depth: setattr(message, name, convert(value))
    read_child = _reader(field.message_type, rules)

    def read(message: Any, value: Any, depth: int) -> None:
        child = getattr(message, name)
        child.SetInParent()
        read_child(child, value, depth)

    return read


def _exclusive(name: str, oneof: str, read_member: _Reader) -> _Reader:
    def read(message: Any, value: Any, depth: int) -> None:
        if (other := message.WhichOneof(oneof)) not in (None, name):
            # Google's SDK sends disable_memory_revisions=False beside a revision lifetime.
            if name == "disable_memory_revisions" and value is False:
                return
            if other != "disable_memory_revisions" or message.disable_memory_revisions:
                raise Malformed(f"cannot be given together with {other}")
        read_member(message, value, depth)

    return read


def _list_reader(field: FieldDescriptor, rules: _Rules) -> _Reader:
    name = field.name
    read_child = _reader(field.message_type, rules) if field.message_type else None
    convert = scalars.read_text if read_child else scalars.scalar_reader(field, rules.lenient)

    def read(message: Any, values: Any, depth: int) -> None:
        if type(values) is not list:
            raise Malformed("must be a list")
        _check_size(values, rules.most_items)
        items = getattr(message, name)
        for index, value in enumerate(values):
            try:
                if read_child:
                    read_child(items.add(), value, depth)
                else:
                    items.append(convert(value))
            except Malformed as error:
                error.inside(f"[{index}]")
                raise

    return read


def _map_reader(field: FieldDescriptor, rules: _Rules) -> _Reader:
    assert field.message_type
    name, kind = field.name, field.message_type.fields_by_name["value"]
    read_child = _reader(kind.message_type, rules) if kind.message_type else None
    convert = scalars.read_text if read_child else scalars.scalar_reader(kind, rules.lenient)

    def read(message: Any, document: Any, depth: int) -> None:
        _check_object(document, depth)
        _check_size(document, rules.most_items)
        entries = getattr(message, name)
        for key, value in document.items():
            try:
                if read_child:
                    read_child(entries[key], value, depth + 1)
                else:
                    entries[key] = convert(value)
            except Malformed as error:
                error.inside(f"[{key[:64]!r}]")
                raise

    return read


def _check_object(document: Any, depth: int) -> None:
    if type(document) is not dict:
        raise Malformed("must be an object")
    if depth > _DEEPEST:
        raise Malformed("is nested too deeply")


def _check_size(items: Any, most: int) -> None:
    if len(items) > most:
        raise Malformed(f"must have at most {most} items")


def _read_struct(most: int, message: Any, document: Any, depth: int) -> None:
    _check_object(document, depth)
    _check_size(document, most)
    message.SetInParent()
    fields = message.fields
    for key, value in document.items():
        _read_value(most, fields[key], value, depth + 2)


def _read_value(most: int, message: Any, value: Any, depth: int) -> None:
    if depth > _DEEPEST:
        raise Malformed("is nested too deeply")
    kind = type(value)
    if kind is str:
        message.string_value = value
    elif kind is dict:
        _read_struct(most, message.struct_value, value, depth + 1)
    elif kind is list:
        _check_size(value, most)
        message.list_value.SetInParent()
        items = message.list_value.values
        for item in value:
            _read_value(most, items.add(), item, depth + 2)
    elif kind is bool:
        message.bool_value = value
    elif value is None:
        message.null_value = 0
    else:
        message.number_value = value


_WELL_KNOWN: dict[str, _Reader] = {
    "google.protobuf.Timestamp": scalars.read_timestamp,
    "google.protobuf.Duration": scalars.read_duration,
    "google.protobuf.FieldMask": scalars.read_mask,
}
_FREE_FORM = {"google.protobuf.Struct": _read_struct, _VALUE: _read_value}
