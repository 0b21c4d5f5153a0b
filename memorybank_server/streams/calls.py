"""Checks an IngestEvents request, before it can spoil a batch, and shapes it for the database."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from generated.memory_service_pb2 import IngestEventsRequest
from memorybank_server.banks.bank import Bank
from memorybank_server.banks.triggers import check_trigger, rule_column
from memorybank_server.core import limits
from memorybank_server.core.checks import check_count, check_text
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import keyed_hash
from memorybank_server.generation.store.requests import check_content, read_event_time, read_options
from memorybank_server.operations.idempotency import request_key

DEFAULT_STREAM = "default"
_EVENTS = "direct_contents_source.events"

SentEvent = tuple[bytes | None, datetime | None, bytes | None]
"""The database's type `sent_event`: the id's digest, the time and the body."""


class IngestCall(NamedTuple):
    """The database's type `ingest_call`."""

    bank_id: int
    scope_key: bytes
    scope: dict[str, str]
    stream_id: str
    rule: list[int] | None
    force_flush: bool
    options: dict[str, Any] | None
    request_key: bytes | None
    trace: str | None
    events: list[SentEvent]


def read_call(
    bank: Bank, request: IngestEventsRequest, trace: str | None, now: datetime
) -> IngestCall:
    scope = bank.scope(request.scope)
    stream_id = request.stream_id or DEFAULT_STREAM
    check_text(stream_id, "stream_id", limits.ID_CHARS)
    rule = None
    if request.HasField("generation_trigger_config"):
        check_trigger(request.generation_trigger_config, "generation_trigger_config")
        rule = rule_column(request.generation_trigger_config)
    salt = bank.stored.salt
    options = read_options(request, now) or None
    key = request_key(salt, request)
    call = IngestCall(*scope, stream_id, rule, request.force_flush, options, key, trace, [])

    events = request.direct_contents_source.events
    check_count(events, _EVENTS, limits.EVENTS_PER_CALL)
    for index, event in enumerate(events):
        try:
            if not event.HasField("content"):
                raise InvalidArgument("content", "is required")
            check_content(event.content, "content")
            check_text(event_id := event.event_id, "event_id", limits.ID_CHARS)
            time = read_event_time(event, "event_time")
        except InvalidArgument as error:
            raise InvalidArgument(f"{_EVENTS}[{index}].{error.field}", error.problem) from None
        digest = None
        if event_id:
            digest = keyed_hash(salt, scope.key + f"{stream_id}\0{event_id}".encode())
        call.events.append((digest, time, event.SerializeToString()))
    return call


def without_repeats(calls: Iterable[IngestCall]) -> Iterator[IngestCall]:
    """Only the first event with each id keeps its body. The database checks earlier batches."""
    seen = set()
    for call in calls:
        events: list[SentEvent] = []
        for event in call.events:
            digest = event[0]
            events.append((digest, None, None) if digest and digest in seen else event)
            seen.add(digest)
        yield call if events == call.events else call._replace(events=events)
