"""How a sealed window ends, unless it is applied: tried again, parked or cancelled.

Ingested events outlive any failure. A GenerateMemories call that fails is dropped instead, since
its caller is told and still has the input. Every function here needs the scope to be locked, and
returns the operations it ended.
"""

from datetime import datetime, timedelta

from generated.memory_service_pb2 import GenerateMemoriesOperationMetadata
from generated.operation_pb2 import GenerationReport
from memorybank_server.core.errors import ApiError, Cancelled, Retryable
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection, Row
from memorybank_server.generation.planning.report import shorten
from memorybank_server.generation.store.queue import Claim, requeue
from memorybank_server.operations.store import outcome

ATTEMPTS = 3
"""How often a window is tried before its operations fail."""

_REFUSALS_BEFORE_PARKING = 2 * ATTEMPTS
_LONGEST_PAUSE_SECONDS = 60
# Operations made for a retry last longer, or a long outage would fill the table with them.
_RETRY_PATIENCE = timedelta(hours=1)
_WINDOW = "bank_id = $1 AND scope_key = $2 AND id = $3"


async def fail(
    tx: Connection, claim: Claim, error: ApiError, report: GenerationReport, now: datetime
) -> list[int]:
    """Record one failed attempt, and decide when the scope is tried next."""
    [window] = await tx.fetch(
        f"""
        UPDATE windows SET failures = failures + 1, refusals = refusals + $4, last_error = $5,
            unanswered_claims = 0
        WHERE {_WINDOW} RETURNING *
        """,
        *(*_key(claim.window), int(not isinstance(error, Retryable)), str(error)),
    )
    failures = window["failures"]
    is_ingested = window["stream_id"] is not None
    pause = timedelta(seconds=min(2 ** min(failures - 1, 10), _LONGEST_PAUSE_SECONDS))
    ended = []
    if window["refusals"] >= _REFUSALS_BEFORE_PARKING or (failures >= ATTEMPTS and not is_ingested):
        ended, pause = await set_aside(tx, window, error, report, now), timedelta()
    elif failures == ATTEMPTS:
        ended = await _fail_and_renew(tx, window, error, report, now)
    # A refusal says nothing about the other windows, and holds them up for only a few tries.
    if failures >= ATTEMPTS and isinstance(error, Retryable):
        ended += await _fail_overdue(tx, claim.scope, error, now)
    await requeue(tx, claim.scope, now + pause)
    return ended


async def set_aside(
    tx: Connection, window: Row, error: ApiError, report: GenerationReport | None, now: datetime
) -> list[int]:
    """Fail the window's operations, and take it out of its scope's way."""
    await _end_with_error(tx, window, error, report, now)
    if window["stream_id"] is None:
        await tx.execute("SELECT discard_window($1, $2, $3)", *_key(window))
    else:
        await tx.execute(
            f"UPDATE windows SET parked = true, last_error = $4 WHERE {_WINDOW}",
            *(*_key(window), str(error)),
        )
    return operation_ids(window)


async def cancel(tx: Connection, scope: Scope, operation_id: int, now: datetime) -> list[int]:
    """Set aside the window that has this operation, if one does."""
    # Locked first, so that no worker claims the window between the next steps.
    claimed = await tx.fetchval(
        "SELECT window_id FROM queue WHERE bank_id = $1 AND scope_key = $2 FOR UPDATE", *scope[:2]
    )
    window = await tx.fetchrow(
        """
        SELECT * FROM windows WHERE bank_id = $1 AND scope_key = $2 AND NOT parked
            AND $3 IN (ingest_operation_id, generate_operation_id)
        """,
        *(*scope[:2], operation_id),
    )
    if not window:
        return []
    ended = await set_aside(tx, window, Cancelled("The operation was cancelled."), None, now)
    if claimed in (None, window["id"]):
        await requeue(tx, scope, now)
    return ended


async def unpark(tx: Connection, window: Row, now: datetime) -> int:
    """Queue a parked window again, and return its new IngestEvents operation."""
    await tx.execute(
        f"""
        WITH unparked AS (
            UPDATE windows SET parked = false, failures = 0, refusals = 0, unanswered_claims = 0,
                last_error = NULL
            WHERE {_WINDOW}
        )
        INSERT INTO queue (bank_id, scope_key, ready_time) VALUES ($1, $2, $4)
        ON CONFLICT (bank_id, scope_key) DO UPDATE SET ready_time = least(queue.ready_time, $4)
        """,
        *(*_key(window), now),
    )
    return await _renew_operations(tx, window, now)


async def _fail_overdue(tx: Connection, scope: Scope, error: ApiError, now: datetime) -> list[int]:
    """Tell the callers of windows that a failure has held up for too long."""
    ended = []
    for window in await tx.fetch(
        """
        SELECT * FROM windows
        WHERE bank_id = $1 AND scope_key = $2 AND NOT parked AND patience_time <= $3
        """,
        *(*scope[:2], now),
    ):
        end = set_aside if window["stream_id"] is None else _fail_and_renew
        ended += await end(tx, window, error, None, now)
    return ended


async def _fail_and_renew(
    tx: Connection, window: Row, error: ApiError, report: GenerationReport | None, now: datetime
) -> list[int]:
    await _end_with_error(tx, window, error, report, now)
    await _renew_operations(tx, window, now)
    return operation_ids(window)


async def _end_with_error(
    tx: Connection, window: Row, error: ApiError, report: GenerationReport | None, now: datetime
) -> None:
    await tx.execute(
        "SELECT end_operations($1, $2, $3, $3, $4, $5)",
        *(window["ingest_operation_id"], window["generate_operation_id"]),
        *(outcome(error), operation_metadata(report), now),
    )


async def _renew_operations(tx: Connection, window: Row, now: datetime) -> int:
    ingest_operation: int = await tx.fetchval(
        f"""
        WITH downstream AS (
            SELECT s AS owner, start_operation(s, 'GenerateMemories', NULL, $4) AS generate_id
            FROM scopes s WHERE bank_id = $1 AND scope_key = $2
        )
        UPDATE windows SET patience_time = $5, generate_operation_id = generate_id,
            ingest_operation_id = start_operation(owner, 'IngestEvents', generate_id, $4)
        FROM downstream WHERE {_WINDOW} RETURNING ingest_operation_id
        """,
        *(*_key(window), now, now + _RETRY_PATIENCE),
    )
    return ingest_operation


def _key(window: Row) -> tuple[int, bytes, int]:
    return window["bank_id"], window["scope_key"], window["id"]


def operation_ids(window: Row) -> list[int]:
    return list(filter(None, (window["ingest_operation_id"], window["generate_operation_id"])))


def operation_metadata(report: GenerationReport | None) -> bytes:
    if report is not None:
        shorten(report)
    return GenerateMemoriesOperationMetadata(report=report).SerializeToString()
