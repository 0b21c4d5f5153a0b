"""Deleting every memory that matches a filter."""

from google.longrunning.operations_pb2 import Operation

from generated.memory_pb2 import Memory
from generated.memory_service_pb2 import PurgeMemoriesRequest, PurgeMemoriesResponse
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Database
from memorybank_server.db.signals import Signals
from memorybank_server.memories.filters import memory_condition
from memorybank_server.memories.lifetimes import blank_revision
from memorybank_server.memories.rows import is_live
from memorybank_server.memories.writer import CHANGED, delete_memories, lock_scopes
from memorybank_server.operations.render import render_operation
from memorybank_server.operations.store import record_finished

_BATCH = 1000  # small enough that the scopes it locks hardly wait


async def purge_memories(
    db: Database, clock: Clock, signals: Signals, bank: Bank, request: PurgeMemoriesRequest
) -> Operation:
    """It finishes before replying, because Google's SDK loses the count if it has to poll."""
    params = Params(bank.id, clock.now(), bank.scope_limit)
    condition = memory_condition(request.filter, request.filter_groups, params)
    if condition == "TRUE":
        raise InvalidArgument("filter", "is required unless filter_groups is set")
    matching = f"""
        FROM memories m WHERE m.bank_id = $1 AND {is_live("$2")} AND m.scope @> $3 AND {condition}
    """
    if request.force:
        count = await _delete_matching(db, clock, signals, bank, matching, params)
    else:
        [[count]] = await db.fetch(f"SELECT count(*) {matching}", *params.values, replan=True)
    response = PurgeMemoriesResponse(purge_count=count)
    row = await record_finished(
        db, bank.id, "PurgeMemories", response, clock.now(), scope=bank.scope_limit
    )
    return render_operation(bank.name, row)


async def _delete_matching(
    db: Database, clock: Clock, signals: Signals, bank: Bank, matching: str, params: Params
) -> int:
    first, second = f"${len(params.values) + 1}", f"${len(params.values) + 2}"
    count, after = 0, (b"", "")
    while batch := await db.fetch(
        f"""
        SELECT m.scope_key, m.id {matching} AND (m.scope_key, m.id) > ({first}, {second})
        ORDER BY m.scope_key, m.id LIMIT {_BATCH}
        """,
        *(*params.values, *after),
        replan=True,
    ):
        async with db.transaction() as tx:
            await lock_scopes(tx, bank.id, list({row["scope_key"] for row in batch}))
            # Asked again under the locks: an edit since may have taken a memory out of the match.
            still = await tx.fetch(
                f"SELECT m.id {matching} AND m.id = ANY ({first})",
                *(*params.values, [row["id"] for row in batch]),
            )
            now = clock.now()
            revision = blank_revision(Memory(), bank.config, "", now)
            await delete_memories(tx, bank.id, [row["id"] for row in still], revision, now)
        signals.publish(CHANGED, bank.id)
        count += len(still)
        after = (batch[-1]["scope_key"], batch[-1]["id"])
    return count
