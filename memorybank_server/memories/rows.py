"""Reading rows of `memories`, whose content is kept apart from the rest so it can be wiped."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
import orjson
from google.protobuf.json_format import MessageToDict

from generated.memory_pb2 import Memory
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.errors import NotFound
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Queryable, Row
from memorybank_server.models.base import Vectors

COLUMNS = "m.id, m.body, m.fact, m.field, m.value"
STORED_COLUMNS = f"{COLUMNS}, m.schema_id, m.revision_id, m.as_of, m.expire_time, m.delete_time"


def is_live(now: str) -> str:
    """SQL for a row that is neither deleted nor expired. `now` is a parameter's placeholder."""
    return f"m.delete_time IS NULL AND (m.expire_time IS NULL OR m.expire_time > {now})"


class MemoryRow(NamedTuple):
    id: str
    body: bytes
    fact: str | None
    field: str | None
    value: str | None

    @classmethod
    def of(cls, row: Row) -> "MemoryRow":
        """From a row that starts with COLUMNS."""
        return cls(*row[:5])

    @property
    def text(self) -> str:
        """What search reads."""
        return self.fact or field_text(self.field or "", orjson.loads(self.value or "null"))

    def render(self, bank_name: str, memory: Memory | None = None) -> Memory:
        memory = Memory() if memory is None else memory
        memory.MergeFromString(self.body)
        memory.name = f"{bank_name}/memories/{self.id}"
        if self.fact:
            memory.fact = self.fact
        elif self.field and self.value:
            memory.structured_content.data[self.field] = orjson.loads(self.value)
        return memory


def field_text(name: str, value: Any) -> str:
    return f"{name}: {value if isinstance(value, str) else orjson.dumps(value).decode()}"


def field_of(memory: Memory) -> tuple[str, Any]:
    """The name and value of a profile field's memory."""
    [(name, value)] = MessageToDict(memory.structured_content.data).items()
    return name, value


def row_of(memory_id: str, memory: Memory) -> MemoryRow:
    body = Memory.FromString(memory.SerializeToString())
    body.ClearField("name")
    if memory.fact:
        body.ClearField("fact")
        return MemoryRow(memory_id, body.SerializeToString(), memory.fact, None, None)
    name, value = field_of(memory)
    body.structured_content.ClearField("data")
    value_json = orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()
    return MemoryRow(memory_id, body.SerializeToString(), None, name, value_json)


def vector_text(vector: Vectors) -> str:
    """As pgvector reads it. The driver takes far longer over a list of floats."""
    return orjson.dumps(vector, option=orjson.OPT_SERIALIZE_NUMPY).decode()


def read_vectors(embeddings: Sequence[bytes]) -> Vectors:
    """From values of `halfvec_send`, which start with four bytes of header and are finite."""
    if not embeddings:
        return np.empty((0, 0), np.float32)
    halves = np.frombuffer(b"".join(embeddings), ">i2").reshape(len(embeddings), -1)
    # Exactly numpy's cast from float16, and several times as fast: move the sign, exponent and
    # fraction to their places, then make up for the exponent's larger bias.
    bits = halves[:, 2:].astype(np.int32)
    bits <<= 13
    bits &= ~0x7000_0000
    vectors = bits.view(np.float32)
    vectors *= np.float32(2**112)
    return vectors


@dataclass(frozen=True)
class Stored:
    """A memory with what a writer needs to know about it."""

    row: MemoryRow
    schema_id: str | None
    revision_id: int | None
    as_of: int
    end_time: datetime | None
    """When it was deleted or expired, if it has been."""

    @classmethod
    def of(cls, row: Row, now: datetime) -> "Stored":
        """From a row that starts with STORED_COLUMNS."""
        expired = row["expire_time"] if row["expire_time"] and row["expire_time"] <= now else None
        return cls(
            MemoryRow.of(row),
            row["schema_id"],
            row["revision_id"],
            row["as_of"],
            row["delete_time"] or expired,
        )


async def find_memory(
    db: Queryable, bank: Bank, memory_id: str, now: datetime, *, or_restorable: bool = False
) -> tuple[Scope, Stored]:
    row = await db.fetchrow(
        f"""
        SELECT {STORED_COLUMNS}, m.scope_key, m.scope FROM memories m
        WHERE bank_id = $1 AND id = $2 AND scope @> $3
        """,
        *(bank.id, memory_id, bank.scope_limit),
    )
    if row:
        stored = Stored.of(row, now)
        if not stored.end_time or (or_restorable and now < stored.end_time + limits.RESTORE_TIME):
            return Scope(bank.id, row["scope_key"], row["scope"]), stored
    raise NotFound(f"Memory {memory_id!r} was not found.")
