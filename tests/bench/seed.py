"""Fills a database by COPY, since a million memories would take minutes through the API."""

import struct
from datetime import UTC, datetime, timedelta
from functools import cache

import asyncpg
import orjson

from generated.memory_pb2 import Memory, MemoryRevision
from memorybank_server.core.scopes import scope_key
from memorybank_server.memories.rows import row_of
from tests.bench import workload

PROFILE = {"name": "Ann Lee", "stack": "ADK, Python", "goal": "Ship", "level": "Senior", "age": 31}
SCHEMA = {
    "type": "OBJECT",
    "properties": {
        name: {"type": "INTEGER" if isinstance(value, int) else "STRING"}
        for name, value in PROFILE.items()
    },
}
_COLUMNS = [
    *("bank_id", "scope_key", "id", "version", "as_of", "revision_id"),
    *("create_time", "update_time", "fact", "schema_id", "field", "value", "body"),
    *("scope", "topics", "metadata", "embedding"),
]
_START = datetime(2026, 1, 1, tzinfo=UTC)


@cache
def _halfvec(text):
    return struct.pack(">HH", workload.DIMENSIONS, 0) + workload.embed(text).astype(">f2").tobytes()


def _rows(salt, user, facts, with_profile):
    pairs = {"user_id": user}
    key, scope = scope_key(salt, pairs), orjson.dumps(pairs).decode()
    common = {"scope": pairs, "create_time": _START, "update_time": _START}
    body = Memory(memory_type="NATURAL_LANGUAGE_COLLECTION", **common).SerializeToString()
    contents = [(fact, None, None, None, body, fact) for fact in facts]
    for name, value in PROFILE.items() if with_profile else ():
        content = {"schema_id": "profile", "data": {name: value}}
        row = row_of(
            "", Memory(memory_type="STRUCTURED_PROFILE", structured_content=content, **common)
        )
        contents.append((None, "profile", name, row.value, row.body, row.text))
    for index, (*content, text) in enumerate(contents):
        time = _START + timedelta(seconds=index)
        identity = (1, key, f"{user}-{index}", 1, 1, 1, time, time)
        yield (*identity, *content, scope, [], "{}", _halfvec(text))


async def seed(url, facts_by_user, with_profile=True):
    """`facts_by_user` yields a user and that user's facts. Each memory gets one revision."""
    connection = await asyncpg.connect(url)
    await connection.set_type_codec("halfvec", encoder=bytes, decoder=bytes, format="binary")
    salt = await connection.fetchval("SELECT salt FROM banks WHERE id = 1")
    rows = (row for entry in facts_by_user for row in _rows(salt, *entry, with_profile))
    await connection.copy_records_to_table("memories", records=rows, columns=_COLUMNS)
    expiry = datetime.now(UTC) + timedelta(days=365)
    revision = MemoryRevision(fact=workload.fact(0), create_time=_START, expire_time=expiry)
    await connection.execute(
        """
        WITH new_scopes AS (
            INSERT INTO scopes (bank_id, scope_key, scope, version, embedding_model)
            SELECT DISTINCT 1, scope_key, scope, 1, embedding_model FROM memories, deployment
            ON CONFLICT DO NOTHING RETURNING scope_key
        )
        INSERT INTO revisions
        SELECT 1, scope_key, id, 1, $1, '{}', $2
        FROM memories JOIN new_scopes USING (scope_key)
        """,
        *(expiry, revision.SerializeToString()),
    )
    await connection.execute("VACUUM ANALYZE")
    await connection.execute("CHECKPOINT")
    await connection.close()


def standard_scopes():
    for size, count in workload.SCOPES.items():
        for number in range(count):
            yield workload.user(size, number), workload.stored_facts(size, number)
