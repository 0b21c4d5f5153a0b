"""GenerateMemories: checks the request, and queues it as a window of its own."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from google.protobuf.json_format import MessageToDict

from generated.content_pb2 import Content
from generated.memory_pb2 import MemoryMetadataMergeStrategy
from generated.memory_service_pb2 import (
    GenerateMemoriesRequest,
    IngestEventsRequest,
    IngestionDirectContentsSourceEvent,
)
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits, tracing
from memorybank_server.core.checks import check_count
from memorybank_server.core.clock import read_time, set_time
from memorybank_server.core.errors import InvalidArgument, ResourceExhausted
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Queryable, Row
from memorybank_server.generation.planning.brief import make_brief
from memorybank_server.generation.store.queue import Claim
from memorybank_server.memories.lifetimes import check_revision_options
from memorybank_server.memories.validation import check_fact, check_metadata, check_topics
from memorybank_server.operations.idempotency import request_key

Event = IngestionDirectContentsSourceEvent

_OPTIONS = {
    "revision_labels",
    "revision_ttl",
    "revision_expire_time",
    "disable_memory_revisions",
    "metadata",
    "metadata_merge_strategy",
    "direct_memories_source",
    "disable_consolidation",
    "allowed_topics",
    "time_zone",
}


class BacklogFull(ResourceExhausted):
    def __init__(self) -> None:
        super().__init__(
            f"This scope has {limits.WAITING_WINDOWS_PER_SCOPE} windows waiting for the model."
        )


def read_options(
    request: GenerateMemoriesRequest | IngestEventsRequest, now: datetime
) -> dict[str, Any]:
    """The fields that steer generation, checked, as the JSON of a GenerateMemoriesRequest."""
    given = {field.name: value for field, value in request.ListFields() if field.name in _OPTIONS}
    if not given:
        return {}
    check_revision_options(request, "", now)
    check_metadata(request.metadata, "metadata")
    if request.metadata_merge_strategy not in MemoryMetadataMergeStrategy.values():
        raise InvalidArgument(
            "metadata_merge_strategy", "takes OVERWRITE, MERGE or REQUIRE_EXACT_MATCH"
        )
    options = MessageToDict(GenerateMemoriesRequest(**given), preserving_proto_field_name=True)
    if "revision_ttl" in options or "revision_expire_time" in options:
        # Laid over a window's earlier options, either form of lifetime has to clear the other.
        return {"revision_ttl": None, "revision_expire_time": None, **options}
    return options


def check_content(content: Content, field: str) -> None:
    if content.role not in ("user", "model", "") and any(part.text for part in content.parts):
        raise InvalidArgument(f"{field}.role", 'must be "user" or "model"')


def read_event_time(event: Event, field: str) -> datetime | None:
    if not event.HasField("event_time"):
        return None
    time = read_time(event.event_time, field)
    # Leaves room to move it into a time zone, and to resolve "last year" from it.
    if not 1000 <= time.year <= 9000:
        raise InvalidArgument(field, "must be between the years 1000 and 9000")
    return time


def read_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InvalidArgument("time_zone", "must be an IANA name such as Europe/Oslo") from None


def direct_events(request: GenerateMemoriesRequest) -> list[Event]:
    """Check the request's own source, and return its events. Direct memories have none."""
    if request.HasField("direct_memories_source"):
        field = "direct_memories_source.direct_memories"
        memories = request.direct_memories_source.direct_memories
        if not memories:
            raise InvalidArgument(field, "is required")
        check_count(memories, field, limits.DIRECT_MEMORIES_PER_CALL)
        for index, memory in enumerate(memories):
            check_fact(memory.fact, f"{field}[{index}].fact")
            check_topics(memory.topics, f"{field}[{index}].topics")
        return []
    field = "direct_contents_source.events"
    events = request.direct_contents_source.events
    if not events:
        raise InvalidArgument(
            field, "is required, unless direct_memories_source or vertex_session_source is set"
        )
    check_count(events, field, limits.EVENTS_PER_CALL)
    for index, event in enumerate(events):
        check_content(event.content, f"{field}[{index}].content")
    return [Event(content=event.content) for event in events]


async def submit(
    db: Queryable,
    bank: Bank,
    scope: Scope,
    request: GenerateMemoriesRequest,
    events: Sequence[Event],
    now: datetime,
    lease: timedelta | None = None,
) -> tuple[Row, Claim | None]:
    """Queue the window and return its operation. Publish QUEUED once it is committed.

    With a lease, the window is claimed too if its scope has no other. Its events must be in order.
    """
    read_zone(request.time_zone)
    if request.allowed_topics:
        check_count(request.allowed_topics, "allowed_topics", limits.TOPICS)
        make_brief(bank.config, scope.pairs, request.allowed_topics)
    submitted = await db.fetchrow(
        "SELECT * FROM submit_window($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        *(*scope, read_options(request, now), request_key(bank.stored.salt, request)),
        tracing.traceparent(),
        [read_event_time(event, "event_time") for event in events],
        [event.SerializeToString() for event in events],
        *(limits.WAITING_WINDOWS_PER_SCOPE, now, lease),
    )
    if not submitted:
        raise BacklogFull
    operation, window, fence, bank_version = submitted
    if not fence:
        return operation, None
    for event in events:
        if not event.HasField("event_time"):
            set_time(event.event_time, now)
    return operation, Claim(scope, window, fence, bank_version, window["position"], events)
