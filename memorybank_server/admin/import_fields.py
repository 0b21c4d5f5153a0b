"""Reading the parts that all kinds of imported record share."""

import re
from collections import Counter
from datetime import datetime
from typing import Any, Protocol, TypeVar

from google.protobuf.json_format import ParseDict, ParseError
from google.protobuf.message import Message

from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import read_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import Scope
from memorybank_server.memories.writer import LockedScope

ID = "([A-Za-z0-9_-]{1,128})"
NUMBER = "([1-9][0-9]{0,16})"

_M = TypeVar("_M", bound=Message)
_PARSE_ERRORS = (ParseError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
_FORMS = {
    "Timestamp": 'must be an RFC 3339 time with a zone, such as "2025-07-01T10:00:00Z"',
    "Duration": 'must be a number of seconds, such as "3600s"',
}


class OwnerMissing(InvalidArgument):
    """A revision's memory, or an event's session, is not in the bank under that scope."""

    def __init__(self, path: str, owner: str) -> None:
        super().__init__(f"{path}.name", f"its {owner} is not in this scope, or comes later")


class Item(Protocol):
    """A checked record that belongs to one scope."""

    @property
    def scope(self) -> Scope: ...

    async def store(self, locked: LockedScope, now: datetime) -> Counter[str]:
        """Returns what to add to the response's counts."""


def read_message(kind: type[_M], value: Any, path: str) -> _M:
    """In either spelling of the fields. An error names the field, and never quotes its value."""
    if not isinstance(value, dict):
        raise InvalidArgument(path, "must be an object")
    message = kind()
    descriptor = kind.DESCRIPTOR
    for key, content in value.items():
        if content is None:
            continue
        field = descriptor.fields_by_name.get(key) or descriptor.fields_by_camelcase_name.get(key)
        if not field:
            raise InvalidArgument(f"{path}.{key}", "is not a known field")
        try:
            ParseDict({key: _with_rfc3339_times(key, content)}, message)
        except _PARSE_ERRORS:
            kind_name = field.message_type.name if field.message_type else ""
            problem = _FORMS.get(kind_name, "has the wrong type or form")
            raise InvalidArgument(f"{path}.{key}", problem) from None
    return message


def _with_rfc3339_times(key: str, content: Any) -> Any:
    """Python's `str(datetime)`, which `json.dumps(default=str)` uses, has a space for the T."""
    if key.endswith(("_time", "timestamp_value")) and isinstance(content, str):
        return content.replace(" ", "T", 1)
    if key == "metadata" and isinstance(content, dict):
        return {
            name: {kind: _with_rfc3339_times(kind, each) for kind, each in value.items()}
            for name, value in content.items()
        }
    return content


def read_ids(name: str, path: str, shape: str) -> tuple[str, ...]:
    """The ids in a name that ends in `shape`, whichever bank it began with."""
    if not (match := re.search(f"(?:^|/){shape}\\Z", name[-1024:])):
        form = shape.replace(ID, "*").replace(NUMBER, "NUMBER")
        raise InvalidArgument(f"{path}.name", f"must end in {form}, with ids of A-Za-z0-9_-")
    return match.groups()


def read_scope(bank: Bank, pairs: Any) -> Scope:
    if not isinstance(pairs, dict) or not all(isinstance(value, str) for value in pairs.values()):
        raise InvalidArgument("scope", "must be an object of strings")
    return bank.scope(pairs)


def kept_time(message: Any, field: str, path: str) -> datetime | None:
    if not message.HasField(field):
        return None
    time = read_time(getattr(message, field), f"{path}.{field}")
    if not 1970 < time.year < 5000 and field != "expire_time":
        raise InvalidArgument(f"{path}.{field}", "must be between the years 1971 and 4999")
    return time
