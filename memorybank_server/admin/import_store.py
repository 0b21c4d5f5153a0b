"""Storing an import's memories and revisions, with a few round trips for a whole batch."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from generated.memory_pb2 import Memory
from memorybank_server.admin.import_fields import OwnerMissing, Problems, noting
from memorybank_server.admin.import_memories import LAST_CHANGE, MemoryItem, RevisionItem
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection, Row
from memorybank_server.memories.rows import STORED_COLUMNS, Stored, is_live
from memorybank_server.memories.writer import LockedScope, Write, delete_memories, write_rows

AnyItem = MemoryItem | RevisionItem

_FIND = f"""
    SELECT found.* FROM unnest($2::text[]) sent (id), LATERAL (
        SELECT {STORED_COLUMNS}, scope_key, {LAST_CHANGE} AS last_change
        FROM memories m WHERE bank_id = $1 AND id = sent.id OFFSET 0
    ) found
"""
_ADD_REVISION = """
    WITH added AS (
        INSERT INTO revisions SELECT bank_id, scope_key, id, $4, $5, $6, $7 FROM memories
        WHERE bank_id = $1 AND scope_key = $2 AND id = $3
        ON CONFLICT DO NOTHING RETURNING 1
    ), made_current AS (
        UPDATE memories SET revision_id = greatest(revision_id, $4)
        WHERE bank_id = $1 AND scope_key = $2 AND id = $3 AND EXISTS (SELECT FROM added)
            AND $4 >= extract(epoch FROM update_time) * 1000000
    )
    SELECT count(*), EXISTS (SELECT FROM memories WHERE bank_id = $1 AND scope_key = $2 AND id = $3)
    FROM added
"""


async def lock_all(tx: Connection, scopes: Iterable[Scope]) -> dict[bytes, LockedScope]:
    """As `LockedScope.lock`, for scopes of one bank, in the order that avoids deadlock."""
    ordered = sorted({scope.key: scope for scope in scopes}.values())
    rows = await tx.fetchmany(
        "SELECT version, embedding_model FROM advance_scope($1, $2, $3)", ordered
    )
    return {
        scope.key: LockedScope(tx, scope, *row) for scope, row in zip(ordered, rows, strict=True)
    }


@dataclass(frozen=True)
class MemoryStore:
    tx: Connection
    bank_id: int
    locked: dict[bytes, LockedScope]
    now: datetime
    counts: Counter[str]
    problems: Problems

    async def store(self, items: Sequence[tuple[int, AnyItem]]) -> None:
        """As if line by line: a memory that an earlier line bears on waits for that line."""
        memories: list[tuple[int, MemoryItem]] = []
        revisions: list[tuple[int, RevisionItem]] = []
        touched: set[object] = set()
        for line, item in items:
            if isinstance(item, RevisionItem):
                touched.add(item.memory_id)
                revisions.append((line, item))
                continue
            names: set[object] = {item.row.id}
            if item.row.field:
                names.add((item.scope.key, item.row.field))
            if not touched.isdisjoint(names):
                await self._save(memories)
                await self._add_revisions(revisions)
                memories, revisions, touched = [], [], set()
            touched |= names
            memories.append((line, item))
        await self._save(memories)
        await self._add_revisions(revisions)

    async def _save(self, items: list[tuple[int, MemoryItem]]) -> None:
        rows = await self.tx.fetch(_FIND, self.bank_id, [item.row.id for _, item in items])
        found = {row["id"]: row for row in rows}
        by_scope: defaultdict[bytes, list[Write]] = defaultdict(list)
        for line, item in items:
            with noting(self.problems, line):
                if write := await self._write(item, found.get(item.row.id)):
                    by_scope[item.scope.key].append(write)
                    self.counts["memories_updated" if write.previous else "memories_created"] += 1
                    self.counts["revisions_created"] += write.revision is not None
                else:
                    self.counts["memories_skipped"] += 1
        await self.tx.executemany(
            "SELECT save_memories($1, $2, $3, $4, $5)",
            [
                (*self.locked[key].scope, self.locked[key].version, write_rows(writes, self.now))
                for key, writes in by_scope.items()
            ],
        )

    async def _write(self, item: MemoryItem, found: Row | None) -> Write | None:
        locked = self.locked[item.scope.key]
        content = (item.memory.structured_content.schema_id or None, item.row.field)
        if found and found["scope_key"] != item.scope.key:
            raise InvalidArgument("memory.name", "its id belongs to a memory in another scope")
        if found and (found["schema_id"], found["field"]) != content:
            raise InvalidArgument("memory.name", "its id belongs to another kind of memory")
        if not item.embedding or not item.is_newer_than(found["last_change"] if found else None):
            return None
        model, vector = item.embedding
        locked.require_embedding_model(model)
        if item.row.field and not await self._take_field(item):
            return None
        previous = Stored.of(found, self.now) if found else None
        if previous:
            item.memory.create_time.CopyFrom(Memory.FromString(previous.row.body).create_time)
        return Write(item.row.id, item.memory, previous, vector, item.revision, locked.version)

    async def _take_field(self, item: MemoryItem) -> bool:
        """A field has one memory, so the newer of the two stays."""
        holder = await self.tx.fetchrow(
            f"""
            SELECT id, CASE WHEN {is_live("$6")} THEN update_time END FROM memories m
            WHERE bank_id = $1 AND scope_key = $2 AND schema_id = $3 AND field = $4 AND id <> $5
                AND delete_time IS NULL
            """,
            *(*item.scope[:2], item.memory.structured_content.schema_id, item.row.field),
            *(item.row.id, self.now),
        )
        if holder and not item.is_newer_than(holder[1]):
            return False
        if holder:
            await delete_memories(self.tx, self.bank_id, [holder["id"]], None, self.now)
        return True

    async def _add_revisions(self, items: list[tuple[int, RevisionItem]]) -> None:
        """One is left out if it has expired, or the memory just before it was."""
        items = [(line, item) for line, item in items if item.expiry > self.now]
        rows = await self.tx.fetchmany(
            _ADD_REVISION,
            [
                (
                    *(*item.scope[:2], item.memory_id, item.id, item.expiry),
                    *(dict(item.revision.labels), item.revision.SerializeToString()),
                )
                for _, item in items
            ],
        )
        for (line, item), (added, has_owner) in zip(items, rows, strict=True):
            self.counts["revisions_created"] += added
            if not has_owner and not item.follows_owner:
                self.problems.append((line, str(OwnerMissing("revision", "memory"))))
