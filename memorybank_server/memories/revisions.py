"""Reading a memory's history."""

from collections.abc import Sequence
from datetime import datetime

from generated.memory_pb2 import MemoryRevision
from generated.memory_service_pb2 import ListMemoryRevisionsRequest, ListMemoryRevisionsResponse
from memorybank_server.banks.bank import Bank
from memorybank_server.core.errors import InvalidArgument, NotFound
from memorybank_server.core.filtering import compile_filter, map_field
from memorybank_server.core.names import parse_name, parse_number
from memorybank_server.core.paging import Cursor, Page
from memorybank_server.core.scopes import Scope
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Database, Row
from memorybank_server.memories.rows import find_memory

_READABLE = """
    SELECT id, body FROM revisions
    WHERE bank_id = $1 AND scope_key = $2 AND memory_id = $3 AND expire_time > $4
"""


async def list_revisions(
    db: Database, bank: Bank, memory_id: str, request: ListMemoryRevisionsRequest, now: datetime
) -> ListMemoryRevisionsResponse:
    page = Page(request.page_size, request.page_token, [bank.id, memory_id, request.filter])
    scope, _ = await find_memory(db, bank, memory_id, now, or_restorable=True)
    params = Params(bank.id, scope.key, memory_id, now)
    condition = compile_filter(request.filter, {"labels": map_field("labels")}, params)
    if page.after:
        condition += f" AND id < {params.add(page.after.number)}"
    rows = await db.fetch(
        f"{_READABLE} AND {condition} ORDER BY id DESC LIMIT {params.add(page.limit)}",
        *params.values,
    )
    revisions, token = page.fill(
        rows, lambda row: render_revision(bank.name, memory_id, row), lambda row: Cursor(row["id"])
    )
    return ListMemoryRevisionsResponse(memory_revisions=revisions, next_page_token=token)


async def find_revision(
    db: Database, bank: Bank, memory_id: str, revision: str, now: datetime
) -> MemoryRevision:
    """By id or, as `previous_revision` gives it, by full name."""
    if "/" in revision:
        named, (owner, revision) = parse_name(
            revision, "target_revision_id", "memories", "revisions"
        )
        if (named.id, owner) != (bank.id, memory_id):
            raise InvalidArgument("target_revision_id", "is a revision of another memory")
    if not revision:
        raise InvalidArgument("target_revision_id", "is required")
    scope, _ = await find_memory(db, bank, memory_id, now, or_restorable=True)
    revision_id = parse_number(revision, "Revision")
    row = await db.fetchrow(f"{_READABLE} AND id = $5", *scope[:2], memory_id, now, revision_id)
    if not row:
        raise NotFound(f"Revision {revision_id} was not found, or has expired.")
    return render_revision(bank.name, memory_id, row)


async def earlier_facts(
    db: Database, scope: Scope, memory_ids: Sequence[str], count: int, now: datetime
) -> dict[str, tuple[str, ...]]:
    """For each memory, the facts of the `count` revisions before its newest."""
    rows = await db.fetch(
        """
        SELECT wanted.id, ARRAY(
            SELECT body FROM revisions r
            WHERE bank_id = $1 AND scope_key = $2 AND memory_id = wanted.id AND expire_time > $4
            ORDER BY r.id DESC OFFSET 1 LIMIT $5)
        FROM unnest($3::text[]) wanted (id)
        """,
        *(scope.bank_id, scope.key, memory_ids, now, count),
    )
    return {
        memory_id: tuple(filter(None, (MemoryRevision.FromString(body).fact for body in bodies)))
        for memory_id, bodies in rows
    }


def render_revision(bank_name: str, memory_id: str, row: Row) -> MemoryRevision:
    revision = MemoryRevision.FromString(row["body"])
    revision.name = f"{bank_name}/memories/{memory_id}/revisions/{row['id']}"
    if revision.operation:
        revision.operation = f"{bank_name}/{revision.operation}"
    return revision
