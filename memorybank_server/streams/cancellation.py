"""Cancelling an operation, which never discards ingested events."""

from datetime import datetime

from memorybank_server.core.errors import Cancelled
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection, Database, Row
from memorybank_server.db.signals import Signals
from memorybank_server.generation.store import windows
from memorybank_server.generation.store.queue import QUEUED
from memorybank_server.memories.writer import lock_scopes
from memorybank_server.operations.store import outcome
from memorybank_server.operations.waiters import FINISHED


async def cancel_operation(db: Database, signals: Signals, operation: Row, now: datetime) -> None:
    """Park a sealed window, or leave pending events to a new operation."""
    if operation["done_time"]:
        return
    scope = Scope(operation["bank_id"], operation["scope_key"], operation["scope"])
    async with db.transaction() as tx:
        await lock_scopes(tx, scope.bank_id, [scope.key])
        ended = await windows.cancel(tx, scope, operation["id"], now)
        ended = ended or await _cancel_open(tx, scope, operation["id"], now)
    for operation_id in ended:
        signals.publish(FINISHED, operation_id)
    signals.publish(QUEUED)


async def _cancel_open(tx: Connection, scope: Scope, operation_id: int, now: datetime) -> list[int]:
    rows = await tx.fetch(
        """
        WITH moved AS (
            UPDATE streams t SET operation_id = start_operation(s, 'IngestEvents', NULL, $4)
            FROM scopes s
            WHERE (t.bank_id, t.scope_key, t.operation_id) = ($1, $2, $3)
                AND (s.bank_id, s.scope_key) = ($1, $2)
            RETURNING 1
        )
        UPDATE operations SET done_time = $4, outcome = $5
        WHERE id = $3 AND EXISTS (SELECT FROM moved) RETURNING id
        """,
        *(*scope[:2], operation_id, now),
        outcome(Cancelled("The operation was cancelled. Its events are pending under a new one.")),
    )
    return [row["id"] for row in rows]
