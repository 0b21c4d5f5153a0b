"""Reading and embedding the memories and revisions of an import."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import orjson

from generated.memory_pb2 import Memory, MemoryRevision
from memorybank_server.admin.import_fields import (
    ID,
    NUMBER,
    kept_time,
    read_ids,
    read_message,
    read_scope,
)
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.checks import check_labels, check_text
from memorybank_server.core.clock import read_ttl, set_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import Scope, keyed_hash
from memorybank_server.db.pool import Database
from memorybank_server.memories.lifetimes import blank_revision
from memorybank_server.memories.rows import MemoryRow, row_of
from memorybank_server.memories.validation import check_details, settle_content
from memorybank_server.models.base import Vectors
from memorybank_server.models.catalog import Embedders
from memorybank_server.sessions.state import check_json

LAST_CHANGE = "greatest(m.update_time, m.delete_time)"


@dataclass
class MemoryItem:
    scope: Scope
    memory: Memory
    row: MemoryRow
    stated_time: datetime | None
    """When the file says it last changed. Without one, it never replaces anything."""
    expiry: datetime | None
    revision: MemoryRevision | None
    embedding: tuple[str, Vectors] | None = None
    """The model and the vector, once it is known to be needed."""

    def is_newer_than(self, time: datetime | None) -> bool:
        return time is None or (self.stated_time is not None and self.stated_time > time)


def read_memory(bank: Bank, value: Any, now: datetime, *, has_history: bool) -> MemoryItem:
    """One that comes without its history gets a first revision, so it can be rolled back to."""
    memory = read_message(Memory, value, "memory")
    scope = bank.scope(memory.scope, "memory.scope")
    check_details(memory)
    # A field that fits no schema is kept hidden, as it is when a schema changes.
    settle_content(memory, None)
    if not memory.fact and not memory.structured_content.schema_id:
        raise InvalidArgument("memory.structured_content.schema_id", "is required")
    memory_id = read_ids(memory.name, "memory", f"memories/{ID}")[0] if memory.name else None

    created = kept_time(memory, "create_time", "memory")
    stated = kept_time(memory, "update_time", "memory") or created
    set_time(memory.create_time, created or stated or now)
    set_time(memory.update_time, stated or now)
    if memory.HasField("ttl"):
        set_time(memory.expire_time, now + read_ttl(memory.ttl, "memory.ttl"))
    expiry = kept_time(memory, "expire_time", "memory")
    for input_only in ("revision_expiration", "revision_labels"):
        memory.ClearField(input_only)
    revision = None if has_history else blank_revision(memory, bank.config, "", now)
    if revision is not None:
        revision.create_time.CopyFrom(memory.update_time)
    row = row_of(memory_id or _id_from_content(bank, scope, memory), memory)
    return MemoryItem(scope, memory, row, stated, expiry, revision)


def _id_from_content(bank: Bank, scope: Scope, memory: Memory) -> str:
    """The same every time, so that a repeated import adds nothing."""
    content = orjson.dumps([memory.structured_content.schema_id, row_of("", memory).text])
    digest = keyed_hash(bank.stored.salt, scope.key + content)
    return str(10**18 + int.from_bytes(digest) % (8 * 10**18))


async def embed_wanted(
    db: Database, embedders: Embedders, bank: Bank, items: Sequence[MemoryItem], now: datetime
) -> None:
    """Embed, in one batch, the memories that the bank lacks or has older."""
    rows = await db.fetch(
        f"""
        SELECT coalesce(s.embedding_model, d.embedding_model), {LAST_CHANGE}
        FROM unnest($2::bytea[], $3::text[]) WITH ORDINALITY sent (scope_key, id, place)
        CROSS JOIN deployment d
        LEFT JOIN scopes s ON s.bank_id = $1 AND s.scope_key = sent.scope_key
        LEFT JOIN memories m ON m.bank_id = $1 AND m.id = sent.id
        ORDER BY place
        """,
        *(bank.id, [item.scope.key for item in items], [item.row.id for item in items]),
    )
    by_model: defaultdict[str, list[MemoryItem]] = defaultdict(list)
    for item, (model, last_change) in zip(items, rows, strict=True):
        if item.is_newer_than(last_change) and not (item.expiry and item.expiry <= now):
            by_model[model].append(item)
    for model, wanted in by_model.items():
        vectors = await embedders.get(model).embed([item.row.text for item in wanted])
        for item, vector in zip(wanted, vectors, strict=True):
            item.embedding = model, vector


@dataclass(frozen=True)
class RevisionItem:
    scope: Scope
    memory_id: str
    id: int
    expiry: datetime
    revision: MemoryRevision
    follows_owner: bool


def read_revision(bank: Bank, record: dict[str, Any], last: MemoryItem | None) -> RevisionItem:
    revision = read_message(MemoryRevision, record["revision"], "revision")
    scope = read_scope(bank, record.get("scope"))
    memory_id, number = read_ids(revision.name, "revision", f"memories/{ID}/revisions/{NUMBER}")
    revision.ClearField("name")
    check_text(revision.fact, "revision.fact", limits.FACT_CHARS)
    check_labels(revision.labels, "revision.labels")
    if revision.ByteSize() > limits.PAGE_BYTES:
        raise InvalidArgument("revision", f"is larger than {limits.PAGE_BYTES} bytes")
    check_json(revision, "revision")
    if not (expiry := kept_time(revision, "expire_time", "revision")):
        raise InvalidArgument("revision.expire_time", "is required")
    follows_owner = last is not None and (last.scope, last.row.id) == (scope, memory_id)
    return RevisionItem(scope, memory_id, int(number), expiry, revision, follows_owner)
