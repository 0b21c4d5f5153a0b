"""Reading the parts that all kinds of imported record share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, TypeVar

from google.protobuf.message import Message

from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.clock import read_time
from memorybank_server.core.errors import InvalidArgument, PermissionDenied
from memorybank_server.core.protojson.from_json import fill
from memorybank_server.core.scopes import Scope

ID = "([A-Za-z0-9_-]{1,128})"
NUMBER = "([1-9][0-9]{0,16})"

_M = TypeVar("_M", bound=Message)


class OwnerMissing(InvalidArgument):
    """A revision's memory, or an event's session, is not in the bank under that scope."""

    def __init__(self, path: str, owner: str) -> None:
        super().__init__(f"{path}.name", f"its {owner} is not in this scope, or comes later")


Problems = list[tuple[int, str]]
"""Each with its line."""


@contextmanager
def noting(problems: Problems, line: int) -> Iterator[None]:
    try:
        yield
    except (InvalidArgument, PermissionDenied) as error:
        problems.append((line, str(error)))


def read_message(kind: type[_M], value: Any, path: str) -> _M:
    """In either spelling of the fields. An error names the field, and never quotes its value."""
    message = kind()
    # gRPC takes longer lists than REST does, so an export may hold them.
    fill(message, value, path, most_items=limits.IMPORT_RECORD_BYTES)
    return message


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
