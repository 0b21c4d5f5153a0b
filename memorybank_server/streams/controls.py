"""Hurrying a stream along: sealing its pending events, and trying a window again."""

from datetime import datetime

from generated.admin_pb2 import FlushStreamRequest
from generated.memory_service_pb2 import IngestEventsRequest
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.errors import FailedPrecondition, NotFound
from memorybank_server.core.names import parse_number
from memorybank_server.db.pool import Database, Row
from memorybank_server.generation.store.windows import unpark
from memorybank_server.memories.writer import lock_scopes
from memorybank_server.operations.store import find_operation
from memorybank_server.streams.calls import DEFAULT_STREAM

_WINDOW = """
    SELECT w.* FROM windows w JOIN scopes USING (bank_id, scope_key)
    WHERE bank_id = $1 AND id = $2 AND scope @> $3
"""


async def flushing_call(
    db: Database, bank: Bank, request: FlushStreamRequest
) -> IngestEventsRequest:
    """The call that flushes the stream. A mistyped name is an error, not a new stream."""
    scope = bank.scope(request.scope)
    stream_id = request.stream_id or DEFAULT_STREAM
    check_text(stream_id, "stream_id", limits.ID_CHARS)
    if not await db.fetchval(
        "SELECT true FROM streams WHERE bank_id = $1 AND scope_key = $2 AND stream_id = $3",
        *(*scope[:2], stream_id),
    ):
        raise NotFound(f"Stream {stream_id[:128]!r} was not found in this scope.")
    return IngestEventsRequest(scope=scope.pairs, stream_id=stream_id, force_flush=True)


async def retry_window(db: Database, bank: Bank, window_id: str, now: datetime) -> Row:
    """Returns the window's IngestEvents operation."""
    which = (bank.id, parse_number(window_id, "Window"), bank.scope_limit)
    async with db.transaction() as tx:
        if window := await tx.fetchrow(_WINDOW, *which):
            await lock_scopes(tx, bank.id, [window["scope_key"]])
            window = await tx.fetchrow(_WINDOW, *which)
        if not window:
            raise NotFound(f"Window {window_id} was not found; it may have been applied.")
        if window["stream_id"] is None:
            raise FailedPrecondition(
                "The window is a GenerateMemories call, which is never parked."
            )
        if window["parked"]:
            operation_id = await unpark(tx, window, now)
        else:
            operation_id = window["ingest_operation_id"]
            await tx.execute(
                "UPDATE queue SET ready_time = least(ready_time, $3) "
                "WHERE bank_id = $1 AND scope_key = $2",
                *(bank.id, window["scope_key"], now),
            )
        return await find_operation(tx, bank.id, operation_id, bank.scope_limit)
