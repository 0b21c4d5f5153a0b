"""Creating, listing, changing and deleting sessions."""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from google.longrunning.operations_pb2 import Operation
from google.protobuf.empty_pb2 import Empty

from generated import session_service_pb2 as api
from generated.session_pb2 import Session
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.checks import check_labels, check_text
from memorybank_server.core.clock import read_time, read_ttl, to_micros
from memorybank_server.core.errors import AlreadyExists, InvalidArgument
from memorybank_server.core.filtering import (
    compile_filter,
    map_field,
    parse_order_by,
    text_field,
    time_field,
)
from memorybank_server.core.masks import paths_to_update
from memorybank_server.core.paging import Cursor, Page, page_query
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Connection, Database, Row
from memorybank_server.operations.render import render_operation
from memorybank_server.operations.store import record_finished
from memorybank_server.sessions.rows import (
    COLUMNS,
    find_session,
    is_unexpired,
    lock_session,
    render_session,
)
from memorybank_server.sessions.state import apply_changes, check_json

_SESSION_ID = re.compile(r"[A-Za-z0-9_-]{1,128}")
_UPDATABLE = ("display_name", "labels", "session_state", "expire_time", "ttl")
_FIXED = ("name", "create_time", "update_time", "user_id")
_STATE = "session.session_state"
# A caller who asks for the shortest life by its end has a clock of their own, and latency.
_CLOCK_SLACK = timedelta(minutes=5)
_SWEEP_BATCH = 100
_FILTER_FIELDS = {
    "user_id": text_field("scope ->> 'user_id'"),
    "display_name": text_field("display_name"),
    "labels": map_field("labels"),
    "create_time": time_field("create_time"),
    "update_time": time_field("update_time"),
}


async def create_session(
    db: Database, bank: Bank, request: api.CreateSessionRequest, now: datetime
) -> Operation:
    sent = request.session
    scope = bank.scope({"user_id": sent.user_id}, "session")
    if request.session_id and not _SESSION_ID.fullmatch(request.session_id):
        raise InvalidArgument("session_id", "must be up to 128 of A-Z, a-z, 0-9, - and _")
    check_session(sent)
    expiry = _read_expiry(sent, now)
    session_id = request.session_id or str(10**17 + secrets.randbelow(9 * 10**17))
    if request.session_id:
        await _sweep(db, "expire_time <= $1 AND bank_id = $2 AND id = $3", now, bank.id, session_id)

    async with db.transaction() as tx:
        await tx.execute("SELECT advance_scope($1, $2, $3)", *scope)
        state = await apply_changes(tx, bank, scope.key, b"", sent.session_state, _STATE)
        row = await tx.fetchrow(
            f"""
            INSERT INTO sessions AS s VALUES ($1, $2, $3, $4, $5, $6, $7, $7, $8, $9)
            ON CONFLICT DO NOTHING RETURNING {COLUMNS}
            """,
            *(bank.id, scope.key, session_id, scope.pairs, sent.display_name, dict(sent.labels)),
            *(now, expiry, state),
        )
        if not row:
            raise AlreadyExists(f"Session {session_id!r} already exists.")
        return await _record(tx, bank, row, "CreateSession", render_session(bank, row), now)


async def list_sessions(
    db: Database, bank: Bank, request: api.ListSessionsRequest, now: datetime
) -> api.ListSessionsResponse:
    column, descends = parse_order_by(
        request.order_by, ("create_time", "update_time"), "create_time desc"
    )
    page = Page(request.page_size, request.page_token, [bank.id, request.filter, column, descends])
    params = Params(bank.id, bank.scope_limit, now)
    condition = compile_filter(request.filter, _FILTER_FIELDS, params)
    unread, ordering = page.by_time(column, descends, params)
    query = page_query(
        f"""
        SELECT {COLUMNS} FROM sessions s
        WHERE bank_id = $1 AND scope @> $2 AND {is_unexpired("$3")} AND {condition} AND {unread}
        """,
        order=ordering,
        size="octet_length(whole_state)",
        limit=params.add(page.limit),
    )
    sessions, token = page.fill(
        await db.fetch(query, *params.values, replan=True),
        lambda row: render_session(bank, row),
        lambda row: Cursor(to_micros(row[column]), row["id"]),
    )
    return api.ListSessionsResponse(sessions=sessions, next_page_token=token)


async def update_session(
    db: Database, bank: Bank, session_id: str, request: api.UpdateSessionRequest, now: datetime
) -> Session:
    sent = request.session
    paths = paths_to_update(sent, request.update_mask, _UPDATABLE, _FIXED)
    named = {path.partition(".")[0] for path in paths}
    check_session(sent)
    async with db.transaction() as tx:
        row = await lock_session(tx, bank, session_id, now)
        if sent.user_id and sent.user_id != row["scope"]["user_id"]:
            raise InvalidArgument("session.user_id", "is immutable")
        state, expiry = row["state"], row["expire_time"]
        if "session_state" in named:
            state = await apply_changes(tx, bank, row["scope_key"], b"", sent.session_state, _STATE)
        if named & {"expire_time", "ttl"}:
            expiry = _read_expiry(sent, now, expiry)
        await tx.execute(
            """
            UPDATE sessions SET display_name = $4, labels = $5, state = $6, expire_time = $7,
                update_time = greatest(update_time, $8)
            WHERE bank_id = $1 AND scope_key = $2 AND id = $3
            """,
            *(bank.id, row["scope_key"], session_id),
            sent.display_name if "display_name" in named else row["display_name"],
            dict(sent.labels) if "labels" in named else row["labels"],
            *(state, expiry, now),
        )
        return render_session(bank, await find_session(tx, bank, session_id, now))


async def delete_session(db: Database, bank: Bank, session_id: str, now: datetime) -> Operation:
    async with db.transaction() as tx:
        row = await lock_session(tx, bank, session_id, now)
        await _remove(tx, [row])
        return await _record(tx, bank, row, "Delete", Empty(), now)


async def expire_sessions(db: Database, now: datetime) -> bool:
    """Remove a batch of expired sessions, and say whether there may be more."""
    return await _sweep(db, "expire_time <= $1", now) == _SWEEP_BATCH


async def _sweep(db: Database, condition: str, *args: object) -> int:
    due = f"SELECT bank_id, scope_key, id FROM sessions WHERE {condition} LIMIT {_SWEEP_BATCH}"
    if not await db.fetch(due, *args):
        return 0
    async with db.transaction() as tx:
        locked = await tx.fetch(
            f"""
            SELECT bank_id, scope_key FROM scopes
            WHERE (bank_id, scope_key) IN (SELECT bank_id, scope_key FROM ({due}) due)
            ORDER BY bank_id, scope_key FOR NO KEY UPDATE
            """,
            *args,
        )
        # Read again, since a session may have been given a longer life before the lock was had.
        scopes = {tuple(row) for row in locked}
        rows = [row for row in await tx.fetch(due, *args) if (row[0], row[1]) in scopes]
        await _remove(tx, rows)
    return len(rows)


async def _remove(tx: Connection, sessions: Sequence[Row]) -> None:
    """The operation that created a session goes too, since it holds the first state."""
    await tx.executemany(
        """
        WITH events AS (
            DELETE FROM session_events WHERE bank_id = $1 AND scope_key = $2 AND session_id = $3
        ), history AS (
            DELETE FROM operations
            WHERE bank_id = $1 AND scope_key = $2 AND resource = 'sessions/' || $3
        )
        DELETE FROM sessions WHERE bank_id = $1 AND scope_key = $2 AND id = $3
        """,
        [(row["bank_id"], row["scope_key"], row["id"]) for row in sessions],
    )


async def _record(
    tx: Connection, bank: Bank, row: Row, kind: str, response: Session | Empty, now: datetime
) -> Operation:
    operation = await record_finished(
        tx,
        bank.id,
        kind,
        response,
        now,
        scope_key=row["scope_key"],
        scope=row["scope"],
        resource=f"sessions/{row['id']}",
    )
    return render_operation(bank.name, operation)


def check_session(sent: Session) -> None:
    check_text(sent.display_name, "session.display_name")
    check_labels(sent.labels, "session.labels")
    check_json(sent.session_state, _STATE)


def _read_expiry(sent: Session, now: datetime, current: datetime | None = None) -> datetime | None:
    if sent.HasField("ttl"):
        if (ttl := read_ttl(sent.ttl, "session.ttl")) < limits.SHORTEST_SESSION_LIFE:
            raise InvalidArgument("session.ttl", "must be at least 24 hours")
        return now + ttl
    if sent.HasField("expire_time"):
        expiry = read_time(sent.expire_time, "session.expire_time")
        if expiry != current and expiry < now + limits.SHORTEST_SESSION_LIFE - _CLOCK_SLACK:
            raise InvalidArgument("session.expire_time", "must be at least 24 hours from now")
        return expiry
    return None
