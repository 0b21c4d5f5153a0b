"""Removes what has expired. Reads hide it from the moment it does, so this may lag."""

from collections import defaultdict
from datetime import datetime

from generated.memory_pb2 import Memory
from memorybank_server.banks.directory import Banks
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.signals import Signals
from memorybank_server.memories.lifetimes import blank_revision
from memorybank_server.memories.writer import CHANGED, delete_memories, lock_scopes

_BATCH = 1000

# A window that is still to run needs the rows deleted since its seal, so as not to bring them
# back. Those lose their history on time, and are looked at again a day later.
_REMOVE = """
    WITH due AS (
        SELECT scope_key, id, EXISTS (
            SELECT FROM windows w
            WHERE w.bank_id = $1 AND w.scope_key = m.scope_key AND w.position < m.as_of
        ) AS is_needed
        FROM memories m
        WHERE bank_id = $1 AND id = ANY ($2) AND delete_time IS NOT NULL AND sweep_time <= $3
    ), history AS (
        DELETE FROM revisions r USING due
        WHERE r.bank_id = $1 AND r.scope_key = due.scope_key AND r.memory_id = due.id
    ), postponed AS (
        UPDATE memories SET sweep_time = $3 + interval '24 hours'
        WHERE bank_id = $1 AND id IN (SELECT id FROM due WHERE is_needed)
    ), removed AS (
        DELETE FROM memories WHERE bank_id = $1 AND id IN (SELECT id FROM due WHERE NOT is_needed)
    )
    -- A cache that never saw these rows deleted can no longer learn it from them.
    UPDATE scopes SET epoch = nextval('ids')
    WHERE bank_id = $1 AND scope_key IN (SELECT scope_key FROM due)
"""


async def expire_memories(db: Database, banks: Banks, signals: Signals, now: datetime) -> bool:
    """Delete expired memories, then remove for good those past restoring."""
    due = await db.fetch(
        """
        SELECT bank_id, scope_key, id FROM memories WHERE sweep_time <= $1
        ORDER BY sweep_time LIMIT $2
        """,
        *(now, _BATCH),
    )
    by_bank: defaultdict[int, list[Row]] = defaultdict(list)
    for row in due:
        by_bank[row["bank_id"]].append(row)
    for bank_id, rows in by_bank.items():
        bank = await banks.open_for_server(bank_id)
        ids = [row["id"] for row in rows]
        async with db.transaction() as tx:
            await lock_scopes(tx, bank_id, list({row["scope_key"] for row in rows}))
            expired = await tx.fetch(
                "SELECT id FROM memories "
                "WHERE bank_id = $1 AND id = ANY ($2) AND expire_time <= $3",
                *(bank_id, ids, now),
            )
            revision = blank_revision(Memory(), bank.config, "", now)
            await delete_memories(
                tx, bank_id, [row["id"] for row in expired], revision, now, as_of=0
            )
            await tx.execute(_REMOVE, bank_id, ids, now)
        signals.publish(CHANGED, bank_id)
    more_revisions = await db.delete_some("revisions", "expire_time <= $1", now)
    return more_revisions or len(due) == _BATCH
