"""Profiles: the memories of a scope that each hold one field of a schema."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

import orjson

from generated.memory_pb2 import Memory
from generated.memory_service_pb2 import RetrieveProfilesResponse
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.banks.directory import Banks
from memorybank_server.banks.schemas import ProfileField
from memorybank_server.core.clock import Clock
from memorybank_server.core.scopes import Scope
from memorybank_server.core.tasks import Tasks
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.scope_reads import WANTED, ScopeReads
from memorybank_server.memories.rows import field_of, is_live
from memorybank_server.memories.writer import LockedScope, delete_memories

# The bank's version comes along, so that one read also shows whether its schemas have changed.
_READ = f"""
    SELECT b.version, m.id, m.schema_id, m.field, m.value, wanted.number FROM {WANTED}
    JOIN banks b ON b.id = wanted.bank_id
    LEFT JOIN LATERAL (
        SELECT id, schema_id, field, value FROM memories m
        WHERE bank_id = wanted.bank_id AND scope_key = wanted.scope_key AND schema_id IS NOT NULL
            AND {is_live("$3")}
        OFFSET 0
    ) m ON true
"""


class FilledField(NamedTuple):
    memory_id: str
    field: ProfileField
    value: Any


class Profiles:
    def __init__(self, db: Database, tasks: Tasks, clock: Clock, banks: Banks) -> None:
        self._reads = ScopeReads(db, tasks, _READ, lambda: [clock.now()])
        self._banks = banks

    async def fields(self, bank: Bank, scope: Scope) -> list[FilledField]:
        """Those that fit the bank's schemas. Any others stay stored, in case they fit again."""
        if not (rows := await self._reads.read(scope)):
            raise BankMissing(bank.id)
        if rows[0]["version"] != bank.stored.version:
            bank = await self._banks.open_for_server(bank.id)
        return list(_fitting(rows, bank, scope))


def _fitting(rows: list[Row], bank: Bank, scope: Scope) -> Iterator[FilledField]:
    fields = bank.config.fields(scope.pairs)
    for _, memory_id, schema_id, name, value_json, _ in rows:
        if field := fields.get((schema_id, name)):
            value = orjson.loads(value_json)
            if field.fits(value):
                yield FilledField(memory_id, field, value)


def render_profiles(filled: list[FilledField]) -> RetrieveProfilesResponse:
    response = RetrieveProfilesResponse()
    for _, field, value in filled:
        profile = response.profiles[field.schema_id]
        profile.schema_id = field.schema_id
        profile.profile[field.name] = value
    return response


async def vacate_field(locked: LockedScope, memory: Memory, now: datetime) -> bool:
    """Make room for a field's memory, by deleting an expired one. False if a live one has it."""
    holder = await locked.tx.fetchrow(
        f"""
        SELECT id, {is_live("$5")} AS is_live FROM memories m
        WHERE bank_id = $1 AND scope_key = $2 AND schema_id = $3 AND field = $4
            AND delete_time IS NULL
        """,
        *(*locked.scope[:2], memory.structured_content.schema_id, field_of(memory)[0], now),
    )
    if holder and holder["is_live"]:
        return False
    if holder:
        await delete_memories(locked.tx, locked.scope.bank_id, [holder["id"]], None, now, as_of=0)
    return True
