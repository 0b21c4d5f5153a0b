"""Deleting a bank with everything in it."""

from datetime import datetime

from google.longrunning.operations_pb2 import Operation
from google.protobuf.empty_pb2 import Empty

from memorybank_server.admin.tables import SCOPE_TABLES
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.core.errors import FailedPrecondition
from memorybank_server.db.pool import Database
from memorybank_server.db.signals import Signals
from memorybank_server.memories.cache import ERASED
from memorybank_server.memories.rows import is_live
from memorybank_server.operations.render import render_operation
from memorybank_server.operations.store import record_finished
from memorybank_server.sessions.rows import is_unexpired

_HAS_CONTENT = f"""
    SELECT EXISTS (SELECT FROM memories m WHERE bank_id = $1 AND {is_live("$2")})
        OR EXISTS (SELECT FROM events WHERE bank_id = $1)
        OR EXISTS (SELECT FROM windows WHERE bank_id = $1)
        OR EXISTS (SELECT FROM sessions s WHERE bank_id = $1 AND {is_unexpired("$2")})
"""


async def delete_bank(
    db: Database, signals: Signals, bank: Bank, force: bool, now: datetime
) -> Operation:
    async with db.transaction() as tx:
        # The first lock keeps new scopes out, and the second waits for writers in the old ones.
        if not await tx.fetchval("SELECT true FROM banks WHERE id = $1 FOR UPDATE", bank.id):
            raise BankMissing(bank.id)
        await tx.execute(
            """
            SELECT count(*) FROM (
                SELECT FROM scopes WHERE bank_id = $1 ORDER BY scope_key FOR UPDATE) locked
            """,
            bank.id,
        )
        if not force and await tx.fetchval(_HAS_CONTENT, bank.id, now):
            raise FailedPrecondition(
                "The bank is not empty. Set force to delete what it holds too."
            )
        for table in ("feeds", "event_ids", *SCOPE_TABLES):
            await tx.execute(f"DELETE FROM {table} WHERE bank_id = $1", bank.id)
        await tx.execute("DELETE FROM banks WHERE id = $1", bank.id)
        operation = await record_finished(tx, bank.id, "Delete", Empty(), now)
    signals.publish(ERASED, bank.id)
    return render_operation(bank.name, operation)
