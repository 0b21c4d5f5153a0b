"""The rows a plan would touch, as they are at the commit."""

from dataclasses import dataclass
from datetime import datetime

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Queryable
from memorybank_server.generation.advice import Plan
from memorybank_server.memories.rows import STORED_COLUMNS, Stored, read_vectors
from memorybank_server.memories.writer import fact_digest
from memorybank_server.models.base import Vectors

_SAME_FACT = 0.9
"""The cosine above which a new fact counts as a deleted one coming back."""

_FROM = f"""
    SELECT {STORED_COLUMNS}, deleted_digest,
        CASE WHEN delete_time IS NOT NULL THEN halfvec_send(embedding) END
    FROM memories m WHERE bank_id = $1 AND scope_key = $2
"""
_READ = f"""
    {_FROM} AND id = ANY ($3) AND delete_time IS NULL
    UNION ALL {_FROM} AND $4 AND schema_id IS NOT NULL AND delete_time IS NULL
    UNION ALL {_FROM} AND version > $5 AND as_of > $5 AND delete_time IS NOT NULL
"""


@dataclass(frozen=True)
class Targets:
    position: int
    """The scope's version when the window was sealed. Content stated after it is newer."""
    _facts: dict[str, Stored]
    _fields: dict[tuple[str | None, str | None], Stored]
    _deleted_fields: set[tuple[str | None, str | None]]
    _deleted_facts: Vectors | None
    _deleted_digests: set[bytes]
    """A deleted fact that kept no revision loses its vector when the embedding model changes."""

    @classmethod
    async def read(
        cls, db: Queryable, scope: Scope, plan: Plan, position: int, version: int, now: datetime
    ) -> "Targets":
        """The result holds only if the scope is still at `version` when it is written."""
        ids = [write.replaces.memory_id for write in plan.writes if write.replaces]
        ids += [removal.known.memory_id for removal in plan.removals]
        has_fields = bool(plan.field_writes or plan.field_removals)
        facts, fields, deleted_fields, deleted_facts = {}, {}, set(), []
        rows = []
        if ids or has_fields or version > position:
            rows = await db.fetch(_READ, *scope[:2], ids, has_fields, position)
        for row in rows:
            stored = Stored.of(row, now)
            field = (stored.schema_id, stored.row.field)
            if row["delete_time"] and stored.schema_id:
                deleted_fields.add(field)
            elif row["delete_time"]:
                deleted_facts.append(row[-1])
            elif stored.schema_id:
                fields[field] = stored
            elif not stored.end_time:
                facts[stored.row.id] = stored
        embeddings = list(filter(None, deleted_facts))
        vectors = read_vectors(embeddings) if embeddings else None
        digests = {row["deleted_digest"] for row in rows}
        return cls(position, facts, fields, deleted_fields, vectors, digests - {None})

    def memory(self, memory_id: str) -> Stored | None:
        """None if it has been deleted or has expired."""
        return self._facts.get(memory_id)

    def field(self, field: ProfileField) -> Stored | None:
        """It may have expired, or no longer fit the schema."""
        return self._fields.get((field.schema_id, field.name))

    def is_newer(self, stored: Stored) -> bool:
        return stored.as_of > self.position

    def field_changed_since(self, field: ProfileField) -> bool:
        stored = self.field(field)
        deleted = (field.schema_id, field.name) in self._deleted_fields
        return deleted or (stored is not None and self.is_newer(stored))

    def was_deleted_since(self, fact: str, vector: Vectors) -> bool:
        if fact_digest(fact) in self._deleted_digests:
            return True
        deleted = self._deleted_facts
        return deleted is not None and bool((deleted @ vector).max() >= _SAME_FACT)
