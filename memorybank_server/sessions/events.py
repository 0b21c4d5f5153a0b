"""A session's events: appending them, listing them, and reading them for generation."""

from datetime import datetime

from google.protobuf.message import Message

from generated import session_service_pb2 as api
from generated.memory_service_pb2 import GenerateMemoriesRequest
from generated.memory_service_pb2 import IngestionDirectContentsSourceEvent as SourceEvent
from generated.session_pb2 import SessionEvent
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.clock import read_time, set_time, to_micros
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.filtering import compile_filter, parse_order_by, time_field
from memorybank_server.core.paging import Cursor, Page, page_query
from memorybank_server.core.scopes import Scope
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Connection, Database, Row
from memorybank_server.sessions.rows import (
    SessionMissing,
    find_session,
    lock_session,
)
from memorybank_server.sessions.state import apply_changes, check_json, drop_temporary_keys

_FILTER_FIELDS = {"timestamp": time_field("event_time")}
_IN_SESSION = "bank_id = $1 AND scope_key = $2 AND session_id = $3"


async def append_event(
    db: Database, bank: Bank, session_id: str, sent: SessionEvent, now: datetime
) -> None:
    time = check_event(sent) or now
    event = SessionEvent()
    event.CopyFrom(sent)
    for field in ("name", "content"):
        event.ClearField(field)
    if not event.HasField("timestamp"):
        set_time(event.timestamp, time)
    delta = event.actions.state_delta
    drop_temporary_keys(delta)
    content = sent.content.SerializeToString() if sent.HasField("content") else None

    async with db.transaction() as tx:
        row = await lock_session(tx, bank, session_id, now)
        state = await apply_changes(
            tx, bank, row["scope_key"], row["state"], delta, "event.actions.state_delta"
        )
        await tx.execute(
            """
            WITH appended AS (
                INSERT INTO session_events
                    (bank_id, scope_key, session_id, event_time, content, body, by_user)
                VALUES ($1, $2, $3, $4, $5, $6, $7)
            )
            UPDATE sessions SET state = coalesce($8, state), update_time = greatest(update_time, $9)
            WHERE bank_id = $1 AND scope_key = $2 AND id = $3
            """,
            *(bank.id, row["scope_key"], session_id, time, content, event.SerializeToString()),
            event.author in ("user", row["scope"]["user_id"]),
            *(None if state == row["state"] else state, now),
        )


def check_event(event: SessionEvent) -> datetime | None:
    """Returns its time, if it has one."""
    if not event.author:
        raise InvalidArgument("event.author", 'is required: "user", or the name of an agent')
    check_text(event.author, "event.author", limits.SCOPE_VALUE_CHARS)
    check_text(event.invocation_id, "event.invocation_id", limits.ID_CHARS)
    time = read_time(event.timestamp, "event.timestamp") if event.HasField("timestamp") else None
    if time and not 1000 <= time.year <= 9000:
        raise InvalidArgument("event.timestamp", "must be between the years 1000 and 9000")
    for field, value in event.ListFields():
        if isinstance(value, Message):
            check_json(value, f"event.{field.name}")
    return time


async def list_events(
    db: Database, bank: Bank, session_id: str, request: api.ListEventsRequest, now: datetime
) -> api.ListEventsResponse:
    """Events of the same time are in the order they arrived in."""
    _, descends = parse_order_by(request.order_by, ("timestamp",), "timestamp")
    page = Page(
        request.page_size, request.page_token, [bank.id, session_id, request.filter, descends]
    )
    session = await find_session(db, bank, session_id, now, "scope_key")
    params = Params(bank.id, session["scope_key"], session_id)
    condition = compile_filter(request.filter, _FILTER_FIELDS, params)
    beyond, direction = ("<", "DESC") if descends else (">", "ASC")
    if page.after:
        last = f"{params.add(page.after.time)}, {params.add(page.after.id)}::bigint"
        condition += f" AND (event_time, id) {beyond} ({last})"
    query = page_query(
        f"SELECT * FROM session_events WHERE {_IN_SESSION} AND {condition}",
        order=f"event_time {direction}, id {direction}",
        size="octet_length(body) + coalesce(octet_length(content), 0)",
        limit=params.add(page.limit),
    )
    events, token = page.fill(
        await db.fetch(query, *params.values),
        lambda row: render_event(bank, row),
        lambda row: Cursor(to_micros(row["event_time"]), str(row["id"])),
    )
    return api.ListEventsResponse(session_events=events, next_page_token=token)


def render_event(bank: Bank, row: Row) -> SessionEvent:
    event = SessionEvent.FromString(row["body"])
    event.name = f"{bank.name}/sessions/{row['session_id']}/events/{row['id']}"
    # ADK cannot load a session in which an event lacks one.
    event.invocation_id = event.invocation_id or str(row["id"])
    if row["content"] is not None:
        event.content.SetInParent()
        event.content.MergeFromString(row["content"])
    return event


async def session_scope(db: Database, bank: Bank, session_id: str, now: datetime) -> Scope:
    row = await find_session(db, bank, session_id, now, "scope_key, scope")
    return Scope(bank.id, row["scope_key"], row["scope"])


async def read_for_generation(
    tx: Connection,
    bank: Bank,
    session_id: str,
    source: GenerateMemoriesRequest.VertexSessionSource,
    owner: Scope,
    target: Scope,
    now: datetime,
) -> list[SourceEvent]:
    """Lock the session's scope and the target, and read every event in the time range.

    Queue them in the same transaction, so that an erasure comes wholly before or wholly after.
    """
    start, end = (
        read_time(getattr(source, name), f"vertex_session_source.{name}")
        if source.HasField(name)
        else None
        for name in ("start_time", "end_time")
    )
    if start and end and end < start:
        raise InvalidArgument("vertex_session_source.end_time", "must not be before start_time")
    for scope in sorted((owner, target), key=lambda scope: scope[:2]):
        await tx.execute("SELECT advance_scope($1, $2, $3)", *scope)
    if (await find_session(tx, bank, session_id, now, "scope_key"))["scope_key"] != owner.key:
        raise SessionMissing(session_id)

    in_range = f"""
        FROM session_events WHERE {_IN_SESSION} AND content IS NOT NULL
            AND event_time >= coalesce($4::timestamptz, '-infinity')
            AND event_time < coalesce($5::timestamptz, 'infinity')
    """
    arguments = (bank.id, owner.key, session_id, start, end)
    size = await tx.fetchval(f"SELECT sum(octet_length(content)) {in_range}", *arguments)
    if size and size > limits.SESSION_SOURCE_BYTES:
        raise InvalidArgument(
            "vertex_session_source",
            f"covers {size} bytes; the most is {limits.SESSION_SOURCE_BYTES}. "
            "Divide it with start_time and end_time",
        )
    rows = await tx.fetch(
        f"SELECT id, event_time, by_user, content {in_range} ORDER BY event_time, id", *arguments
    )
    return [_source_event(row) for row in rows]


def _source_event(row: Row) -> SourceEvent:
    event = SourceEvent(event_id=str(row["id"]))
    set_time(event.event_time, row["event_time"])
    event.content.MergeFromString(row["content"])
    # An agent's words must not pass for the user's just because they came without a role.
    if event.content.role not in ("user", "model"):
        event.content.role = "user" if row["by_user"] else "model"
    return event
