"""Which model embeds a scope, and moving scopes to another.

Each scope records its own model and changes all its vectors in one transaction. So search stays
right while a database is re-embedded, and never compares the vectors of two models.
"""

import random
from collections.abc import Sequence

from generated.memory_pb2 import MemoryRevision
from memorybank_server.core.errors import StartupError
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Database, Queryable
from memorybank_server.memories.rows import COLUMNS, MemoryRow, vector_text
from memorybank_server.memories.writer import fact_digest, lock_scopes
from memorybank_server.models.base import Vectors
from memorybank_server.models.catalog import Embedders
from memorybank_server.settings import BUILTIN

_BATCH = 128
_MODEL = "(SELECT embedding_model FROM deployment)"
# Two ordered ranges instead of <>, so that the index answers when nothing is left to do.
_SOME_OUTDATED = " UNION ALL ".join(
    f"""
    (SELECT bank_id, scope_key, {_MODEL} FROM scopes WHERE embedding_model {side} {_MODEL}
    ORDER BY embedding_model LIMIT 64)
    """
    for side in "<>"
)
_UNDELETED = f"""
    SELECT {COLUMNS} FROM memories m WHERE bank_id = $1 AND scope_key = $2 AND delete_time IS NULL
"""
# The newest revision is the deletion's, unless it kept none.
_DELETED_SINCE_A_SEAL = """
    SELECT id, deleted_digest, ARRAY(
        SELECT body FROM revisions r WHERE bank_id = $1 AND scope_key = $2 AND memory_id = m.id
        ORDER BY r.id DESC LIMIT 2)
    FROM memories m WHERE bank_id = $1 AND scope_key = $2 AND deleted_digest IS NOT NULL
        AND as_of > (SELECT min(position) FROM windows WHERE bank_id = $1 AND scope_key = $2)
"""


async def settle_embedding_model(db: Database, wanted: str | None) -> str:
    """The database's embedding model. The setting chooses it only while nothing is embedded."""
    recorded: str = await db.fetchval(
        """
        INSERT INTO deployment (embedding_model) VALUES (coalesce($1, $2))
        ON CONFLICT (only_row) DO UPDATE SET embedding_model = coalesce(
            CASE WHEN NOT EXISTS (SELECT FROM memories) THEN $1 END, deployment.embedding_model)
        RETURNING embedding_model
        """,
        *(wanted, BUILTIN),
    )
    if wanted and wanted != recorded:
        raise StartupError(
            f"This database's memories are embedded with {recorded}, not {wanted}. Leave out "
            f"--embedding-model, or switch with `memorybank reembed {wanted}`."
        )
    return recorded


async def change_embedding_model(db: Database, name: str) -> None:
    await db.fetch("UPDATE deployment SET embedding_model = $1", name)


async def count_outdated_scopes(db: Database) -> int:
    count: int = await db.fetchval(f"SELECT count(*) FROM scopes WHERE embedding_model <> {_MODEL}")
    return count


async def embed_for_scope(
    db: Database, embedders: Embedders, scope: Scope, texts: Sequence[str]
) -> tuple[str, Vectors]:
    """The model's name, to be checked under the scope's lock, and the vectors."""
    model: str = await db.fetchval(
        """
        SELECT coalesce(
            (SELECT embedding_model FROM scopes WHERE bank_id = $1 AND scope_key = $2),
            (SELECT embedding_model FROM deployment))
        """,
        *scope[:2],
    )
    return model, await embedders.get(model).embed(texts)


async def reembed_some(db: Database, embedders: Embedders) -> bool:
    outdated = await db.fetch(_SOME_OUTDATED)
    # Replicas choose at random, so they seldom repeat each other's work.
    for bank_id, scope_key, model in random.sample(outdated, min(len(outdated), 8)):
        await _reembed(db, embedders, bank_id, scope_key, model)
    return bool(outdated)


async def _reembed(
    db: Database, embedders: Embedders, bank_id: int, key: bytes, model: str
) -> None:
    vectors: dict[str, Vectors] = {}
    texts = await _texts(db, bank_id, key)
    while True:
        missing = list({*texts.values()} - vectors.keys())
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            vectors.update(zip(batch, await embedders.get(model).embed(batch), strict=True))
        async with db.transaction() as tx:
            await lock_scopes(tx, bank_id, [key])
            texts = await _texts(tx, bank_id, key)
            if not vectors.keys() >= {*texts.values()}:
                continue
            await tx.execute(
                """
                WITH wiped AS (
                    UPDATE memories SET embedding = NULL
                    WHERE bank_id = $1 AND scope_key = $2 AND delete_time IS NOT NULL
                )
                UPDATE scopes SET embedding_model = $3, epoch = nextval('ids')
                WHERE bank_id = $1 AND scope_key = $2
                """,
                *(bank_id, key, model),
            )
            await tx.executemany(
                """
                UPDATE memories SET embedding = $4::text::halfvec
                WHERE bank_id = $1 AND scope_key = $2 AND id = $3
                """,
                ((bank_id, key, id_, vector_text(vectors[text])) for id_, text in texts.items()),
            )
            return


async def _texts(db: Queryable, bank_id: int, key: bytes) -> dict[str, str]:
    """By id: the scope's memories, and the deleted facts that a waiting window could bring back."""
    texts = {row["id"]: MemoryRow.of(row).text for row in await db.fetch(_UNDELETED, bank_id, key)}
    for memory_id, digest, revisions in await db.fetch(_DELETED_SINCE_A_SEAL, bank_id, key):
        for body in revisions:
            if fact_digest(fact := MemoryRevision.FromString(body).fact) == digest:
                texts[memory_id] = fact
    return texts
