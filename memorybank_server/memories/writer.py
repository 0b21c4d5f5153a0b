"""Every write to `memories`, each with its revision and its entry for watchers."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from generated.memory_pb2 import Memory, MemoryRevision
from memorybank_server.core import limits
from memorybank_server.core.clock import read_time, to_micros
from memorybank_server.core.errors import Conflict
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection
from memorybank_server.memories.filters import metadata_column, topics_column
from memorybank_server.memories.rows import Stored, row_of, vector_text
from memorybank_server.models.base import Vectors

CHANGED = "changed"
"""The signal that a bank's memories changed; its subject is the bank's id."""

_DELETE = """
    WITH gone AS (
        UPDATE memories m SET
            fact = NULL, value = NULL, version = s.version,
            deleted_digest = sha256(convert_to(m.fact, 'UTF8')),
            as_of = greatest(m.as_of, coalesce($3, s.version)),
            delete_time = least($4, m.expire_time),
            sweep_time = least($4, m.expire_time) + $5::interval,
            revision_id = CASE WHEN $9::bytea IS NOT NULL THEN greatest(m.revision_id + 1, $6) END
        FROM scopes s
        WHERE m.bank_id = $1 AND m.id = ANY ($2) AND m.delete_time IS NULL
            AND (s.bank_id, s.scope_key) = (m.bank_id, m.scope_key)
        RETURNING m.scope_key, m.id, m.revision_id
    ), revised AS (
        INSERT INTO revisions SELECT $1, scope_key, id, revision_id, $7, $8, $9
        FROM gone WHERE revision_id IS NOT NULL
    )
    INSERT INTO changes (bank_id, scope_key, memory_id, action, change_time)
    SELECT $1, scope_key, id, 'DELETED', $4 FROM gone
"""


def new_memory_id() -> str:
    return str(10**18 + secrets.randbelow(8 * 10**18))


def fact_digest(fact: str) -> bytes:
    """As `deleted_digest` has it."""
    return hashlib.sha256(fact.encode()).digest()


@dataclass(frozen=True)
class Write:
    memory_id: str
    memory: Memory
    previous: Stored | None
    vector: Vectors | None
    """None keeps the stored one."""
    revision: MemoryRevision | None
    """Its content is filled in from the memory."""
    as_of: int
    """The scope's version when the content was stated; 0 if the content is not what changes."""


@dataclass(frozen=True)
class LockedScope:
    tx: Connection
    scope: Scope
    version: int
    embedding_model: str

    @classmethod
    async def lock(cls, tx: Connection, scope: Scope) -> "LockedScope":
        """Hold the scope until the transaction ends, and advance its version."""
        [row] = await tx.fetch(
            "SELECT version, embedding_model FROM advance_scope($1, $2, $3)", *scope
        )
        return cls(tx, scope, *row)

    def require_embedding_model(self, name: str) -> None:
        if name != self.embedding_model:
            raise Conflict("The scope has just moved to another embedding model.")

    async def save(self, writes: Sequence[Write], change_time: datetime | None = None) -> None:
        """Watchers are told of a change at the memory's update time, unless another is given."""
        if writes:
            await self.tx.execute(
                "SELECT save_memories($1, $2, $3, $4, $5)",
                *(*self.scope, self.version, write_rows(writes, change_time)),
            )


def write_rows(
    writes: Sequence[Write], change_time: datetime | None = None
) -> list[tuple[object, ...]]:
    """As values of the SQL type `memory_write`."""
    return [_write_row(write, change_time) for write in writes]


def _write_row(write: Write, change_time: datetime | None) -> tuple[object, ...]:
    memory, previous, revision = write.memory, write.previous, write.revision
    row = row_of(write.memory_id, memory)
    update_time = read_time(memory.update_time)
    revision_id = None
    if revision is not None:
        last_id = previous.revision_id if previous else None
        revision_id = max(to_micros(update_time), (last_id or 0) + 1)
        revision.fact = memory.fact
        if not memory.fact:
            revision.structured_data.CopyFrom(memory.structured_content.data)
    return (
        *(row.id, write.as_of, read_time(memory.create_time), update_time),
        read_time(memory.expire_time) if memory.HasField("expire_time") else None,
        *(row.fact, memory.structured_content.schema_id or None, row.field, row.value, row.body),
        *(topics_column(memory.topics), metadata_column(memory.metadata)),
        None if write.vector is None else vector_text(write.vector),
        "UPDATED" if previous and not previous.end_time else "CREATED",
        *(change_time or update_time, revision_id, *_revision_columns(revision)),
    )


async def lock_scopes(tx: Connection, bank_id: int, scope_keys: Sequence[bytes]) -> None:
    """As `LockedScope.lock`, for several scopes, in the order that avoids deadlock."""
    await tx.execute(
        """
        UPDATE scopes SET version = version + 1 WHERE bank_id = $1 AND scope_key = ANY (ARRAY(
            SELECT scope_key FROM scopes WHERE bank_id = $1 AND scope_key = ANY ($2)
            ORDER BY scope_key FOR NO KEY UPDATE))
        """,
        *(bank_id, scope_keys),
    )


async def delete_memories(
    tx: Connection,
    bank_id: int,
    memory_ids: Sequence[str],
    revision: MemoryRevision | None,
    now: datetime,
    as_of: int | None = None,
) -> None:
    """Wipe the content of memories whose scopes are locked. `as_of` defaults to the present."""
    if memory_ids:
        await tx.execute(
            _DELETE,
            *(bank_id, memory_ids, as_of, now, limits.RESTORE_TIME, to_micros(now)),
            *_revision_columns(revision),
        )


def _revision_columns(revision: MemoryRevision | None) -> tuple[object, object, object]:
    if revision is None:
        return None, None, None
    return read_time(revision.expire_time), dict(revision.labels), revision.SerializeToString()
