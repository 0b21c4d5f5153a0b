"""Time: the server's clock, and conversions to and from protobuf's types."""

from datetime import UTC, datetime, timedelta

from google.protobuf.duration_pb2 import Duration
from google.protobuf.timestamp_pb2 import Timestamp

from memorybank_server.core.errors import InvalidArgument

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_LONGEST_TTL_YEARS = 1000
# asyncpg stores the very first and last instants as infinities, and reads those back with no zone.
_EARLIEST = datetime.min.replace(tzinfo=UTC) + _MICROSECOND
_LATEST = datetime.max.replace(tzinfo=UTC) - _MICROSECOND


class Clock:
    """Keeps the database's time, so that replicas agree. Tests put their own in its place."""

    def __init__(self) -> None:
        self._offset = timedelta()

    def now(self) -> datetime:
        return datetime.now(UTC) + self._offset

    def follow(self, database_time: datetime, asked_at: datetime) -> None:
        """Move no further than it takes to agree with a reading that was asked for just now."""
        least, most = database_time - datetime.now(UTC), database_time - asked_at
        self._offset = min(max(self._offset, least), most)


def to_micros(time: datetime) -> int:
    return (time - EPOCH) // _MICROSECOND


def from_micros(micros: int) -> datetime:
    return EPOCH + micros * _MICROSECOND


def set_time(target: Timestamp, time: datetime) -> None:
    """As `FromDatetime`, at a quarter of the cost."""
    since = time - EPOCH
    target.seconds = since.days * 86400 + since.seconds
    target.nanos = since.microseconds * 1000


def read_time(time: Timestamp, field: str = "time") -> datetime:
    if not (-62135596800 <= time.seconds <= 253402300799 and 0 <= time.nanos < 10**9):
        raise InvalidArgument(field, "must be a time between the years 1 and 9999")
    return min(max(EPOCH + timedelta(0, time.seconds, time.nanos // 1000), _EARLIEST), _LATEST)


def read_future_time(time: Timestamp, field: str, now: datetime) -> datetime:
    if (value := read_time(time, field)) <= now:
        raise InvalidArgument(field, "must be in the future")
    return value


def read_ttl(ttl: Duration, field: str = "ttl") -> timedelta:
    seconds = ttl.seconds + ttl.nanos / 1e9
    if not 0 < seconds <= _LONGEST_TTL_YEARS * 365 * 86400:
        raise InvalidArgument(field, f"must be positive and at most {_LONGEST_TTL_YEARS} years")
    if not 0 <= ttl.nanos < 10**9 or ttl.seconds < 0:
        raise InvalidArgument(field, "must have nanos from 0 to 999999999")
    return timedelta(0, ttl.seconds, ttl.nanos // 1000)
