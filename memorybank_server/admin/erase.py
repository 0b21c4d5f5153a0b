"""Erasing scopes for good.

Removing a scope's row in `queue` fences its running generation. Its `event_ids` stay, so a
resent conversation adds nothing.
"""

from collections import Counter
from datetime import datetime

import structlog

from generated.admin_pb2 import EraseScopeRequest, EraseScopeResponse
from memorybank_server.admin.tables import SCOPE_TABLES
from memorybank_server.banks.bank import Bank
from memorybank_server.db.pool import Connection, Database
from memorybank_server.db.signals import Signals
from memorybank_server.memories.cache import ERASED
from memorybank_server.memories.writer import CHANGED

log = structlog.get_logger()

_SCOPES_PER_TRANSACTION = 100
_IN_SCOPES = "bank_id = $1 AND scope_key = ANY ($2)"
# The response names its counts after the tables.
_REPORTED = [field.name for field in EraseScopeResponse.DESCRIPTOR.fields]

# A window may have been parked for longer than ids are remembered.
_REMEMBER_EVENTS = f"""
    INSERT INTO event_ids
    SELECT DISTINCT ON (scope_key, digest)
        bank_id, scope_key, digest, window_id, $3::timestamptz + interval '8760 hours'
    FROM events WHERE {_IN_SCOPES} AND digest IS NOT NULL
    ON CONFLICT (bank_id, scope_key, digest) DO UPDATE SET expire_time = excluded.expire_time
"""
_TELL_WATCHERS = """
    INSERT INTO changes (bank_id, scope_key, memory_id, action, change_time)
    SELECT $1, unnest($2::bytea[]), '', 'ERASED', $3
"""


async def erase_scopes(
    db: Database, signals: Signals, bank: Bank, request: EraseScopeRequest, now: datetime
) -> EraseScopeResponse:
    pairs = bank.scope(request.scope).pairs
    matching = "bank_id = $1 AND scope @> $2" + (" AND scope <@ $2" if request.exact else "")
    removed: Counter[str] = Counter()
    keys = [b""]
    while keys:
        async with db.transaction() as tx:
            # The best plans depend on whether the pairs match one scope or most of them.
            await tx.execute("SET LOCAL plan_cache_mode = force_custom_plan")
            keys = await tx.fetchval(
                f"""
                SELECT ARRAY(
                    SELECT scope_key FROM scopes WHERE {matching} AND scope_key > $3
                    ORDER BY scope_key LIMIT {_SCOPES_PER_TRANSACTION}
                    {"" if request.dry_run else "FOR UPDATE"})
                """,
                *(bank.id, pairs, keys[-1]),
            )
            if not keys:
                # Such as a purge, which spans scopes and carries its caller's scope limit.
                loose = f"{matching} AND scope_key IS NULL"
                removed["operations"] += await _remove(
                    tx, request.dry_run, "operations", loose, bank.id, pairs
                )
            else:
                removed += await _erase_some(tx, request.dry_run, bank.id, keys, now)
        if keys and not request.dry_run:
            signals.publish(ERASED, bank.id)
            signals.publish(CHANGED, bank.id)
    counts = {table: removed[table] for table in _REPORTED}
    if not request.dry_run:
        log.info("erased", bank=bank.id, **counts)
    return EraseScopeResponse(**counts)


async def _erase_some(
    tx: Connection, dry_run: bool, bank_id: int, keys: list[bytes], now: datetime
) -> Counter[str]:
    removed: Counter[str] = Counter()
    if not dry_run:
        await tx.execute(_REMEMBER_EVENTS, bank_id, keys, now)
        await tx.execute("SELECT lock_feed($1)", bank_id)
    for table in SCOPE_TABLES:
        removed[table] = await _remove(tx, dry_run, table, _IN_SCOPES, bank_id, keys)
    if not dry_run:
        await tx.execute(_TELL_WATCHERS, bank_id, keys, now)
    return removed


async def _remove(tx: Connection, dry_run: bool, table: str, condition: str, *args: object) -> int:
    rows = f"FROM {table} WHERE {condition}"
    query = f"SELECT {rows}" if dry_run else f"DELETE {rows} RETURNING 1"
    count: int = await tx.fetchval(f"WITH gone AS ({query}) SELECT count(*) FROM gone", *args)
    return count
