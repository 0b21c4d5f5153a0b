"""Single JSON values, read as protobuf's scalars and times. Errors never quote the value."""

import base64
import math
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor

from memorybank_server.core.clock import EPOCH

_SECOND = timedelta(seconds=1)
FIRST_SECOND, LAST_SECOND = -62135596800, 253402300799
_LONGEST_DURATION = 315576000000
_LARGEST_FLOAT = 3.4028235e38
# Google's SDK sends a naive datetime with no offset.
_TIME = re.compile(
    r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d)?", re.ASCII | re.I
)
_DURATION = re.compile(r"(-?)(\d{1,12})(?:\.(\d{0,9})\d*)?s", re.ASCII)
_INTEGER = re.compile(r"-?[0-9]{1,20}")
_NUMBER = re.compile(r"-?(?:[0-9]{1,400}(?:\.[0-9]{1,400})?(?:[eE][+-]?[0-9]{1,2})?|Infinity)|NaN")
_URL_SAFE = str.maketrans("-_", "+/")


class Malformed(Exception):
    """A bad value. Each level that it passes on its way out adds its step to the path."""

    def __init__(self, problem: str) -> None:
        self.problem = problem
        self.path = ""

    def inside(self, step: str) -> None:
        self.path = step[:100] + self.path


def scalar_reader(field: FieldDescriptor, lenient: bool) -> Callable[[Any], Any]:
    if field.enum_type:
        return partial(_enum, field.enum_type, lenient)
    if field.type == field.TYPE_BYTES:
        return _bytes
    return _READERS[field.cpp_type]


def read_text(value: Any) -> str:
    if type(value) is not str:
        raise Malformed("must be a string")
    return value


def read_timestamp(message: Any, value: Any, depth: int) -> None:
    problem = "must be a time such as 2030-01-31T09:00:00Z, in the years 1 to 9999"
    if not (match := type(value) is str and _TIME.fullmatch(value)):
        raise Malformed(problem)
    whole, fraction, offset = match.groups()
    try:
        seconds = (datetime.fromisoformat((whole + (offset or "Z")).upper()) - EPOCH) // _SECOND
    except ValueError:
        raise Malformed(problem) from None
    if not FIRST_SECOND <= seconds <= LAST_SECOND:
        raise Malformed(problem)
    message.seconds, message.nanos = seconds, _nanos(fraction)


def read_duration(message: Any, value: Any, depth: int) -> None:
    match = type(value) is str and _DURATION.fullmatch(value)
    if not match or int(match[2]) > _LONGEST_DURATION:
        raise Malformed('must be seconds with an "s", such as "300s", and under 10,000 years')
    sign = -1 if match[1] else 1
    message.seconds, message.nanos = sign * int(match[2]), sign * _nanos(match[3])


def read_mask(message: Any, value: Any, depth: int) -> None:
    paths = (path.strip() for path in read_text(value)[:65536].split(","))
    message.paths.extend(snake_case(path) for path in paths if path)


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)


def _nanos(fraction: str | None) -> int:
    return int(fraction.ljust(9, "0")) if fraction else 0


def _boolean(value: Any) -> bool:
    if type(value) is not bool:
        raise Malformed("must be true or false")
    return value


def _integer(low: int, high: int, value: Any) -> int:
    if (type(value) is str and _INTEGER.fullmatch(value)) or (
        type(value) is float and value.is_integer()
    ):
        value = int(value)
    if type(value) is not int or not low <= value < high:
        raise Malformed(f"must be a whole number from {low} to {high - 1}")
    return value


def _double(value: Any) -> float:
    if type(value) in (int, float) or (type(value) is str and _NUMBER.fullmatch(value)):
        return float(value)
    raise Malformed("must be a number")


def _float(value: Any) -> float:
    number = _double(value)
    if _LARGEST_FLOAT < abs(number) < math.inf:
        raise Malformed("is too large")
    return number


def _bytes(value: Any) -> bytes:
    text = read_text(value).translate(_URL_SAFE).replace("\n", "").replace("\r", "").rstrip("=")
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        raise Malformed("must be base64") from None


def _enum(enum: EnumDescriptor, lenient: bool, value: Any) -> int:
    if type(value) is str and _INTEGER.fullmatch(value):
        value = int(value)
    if type(value) is int and value in range(2**31) and value in enum.values_by_number:
        return value
    if type(value) is str and value.isidentifier() and value.upper() in enum.values_by_name:
        return int(enum.values_by_name[value.upper()].number)
    if lenient:
        return 0
    raise Malformed(f"must be one of {', '.join(known.name for known in enum.values)}")


_READERS: dict[int, Callable[[Any], Any]] = {
    FieldDescriptor.CPPTYPE_STRING: read_text,
    FieldDescriptor.CPPTYPE_BOOL: _boolean,
    FieldDescriptor.CPPTYPE_DOUBLE: _double,
    FieldDescriptor.CPPTYPE_FLOAT: _float,
    FieldDescriptor.CPPTYPE_INT32: partial(_integer, -(2**31), 2**31),
    FieldDescriptor.CPPTYPE_INT64: partial(_integer, -(2**63), 2**63),
    FieldDescriptor.CPPTYPE_UINT32: partial(_integer, 0, 2**32),
    FieldDescriptor.CPPTYPE_UINT64: partial(_integer, 0, 2**64),
}
