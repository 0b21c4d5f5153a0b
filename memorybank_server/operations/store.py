"""Operations in Postgres. Each is finished in the transaction that holds its effects."""

from collections.abc import Mapping
from datetime import datetime

from google.longrunning.operations_pb2 import (
    ListOperationsRequest,
    ListOperationsResponse,
    Operation,
)
from google.protobuf.message import Message

from memorybank_server.core import limits
from memorybank_server.core.errors import ApiError, FailedPrecondition, NotFound
from memorybank_server.core.filter_syntax import Comparison
from memorybank_server.core.filtering import (
    bool_field,
    compile_filter,
    map_field,
    text_field,
    time_field,
)
from memorybank_server.core.paging import Cursor, Page
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Database, Queryable, Row
from memorybank_server.operations.render import render_operation

_SCOPE = map_field("scope")


def _test_scope(test: Comparison, params: Params) -> str:
    """One whole scope is looked up first, so that only its own operations are read."""
    condition = _SCOPE.compile(test, params)
    if test.operator != "=" or test.asks_presence:
        return condition
    return f"scope_key = (SELECT scope_key FROM scopes WHERE bank_id = $1 AND {condition})"


_FILTER_FIELDS = {
    "scope": _SCOPE._replace(compile=_test_scope),
    "done": bool_field("(done_time IS NOT NULL)"),
    "kind": text_field("kind"),
    "create_time": time_field("create_time"),
}


def outcome(result: Message | ApiError) -> bytes:
    if isinstance(result, ApiError):
        return Operation(error=result.to_status()).SerializeToString()
    operation = Operation()
    operation.response.Pack(result)
    return operation.SerializeToString()


async def record_finished(
    db: Queryable,
    bank_id: int,
    kind: str,
    response: Message,
    now: datetime,
    *,
    scope_key: bytes | None = None,
    scope: Mapping[str, str] | None = None,
    resource: str = "",
) -> Row:
    """Store the operation of a call that does its work before it replies."""
    [row] = await db.fetch(
        """
        INSERT INTO operations
            (bank_id, scope_key, scope, resource, kind, create_time, done_time, outcome)
        VALUES ($1, $2, $3, $4, $5, $6, $6, $7) RETURNING *
        """,
        *(bank_id, scope_key, scope or {}, resource, kind, now, outcome(response)),
    )
    return row


async def find_operation(
    db: Queryable, bank_id: int, operation_id: int, scope_limit: Mapping[str, str]
) -> Row:
    # The sum keeps the plan on the primary key, even if it is made while the table is empty.
    row = await db.fetchrow(
        "SELECT * FROM operations WHERE id = $1 AND bank_id + 0 = $2 AND scope @> $3",
        *(operation_id, bank_id, scope_limit),
    )
    if not row:
        raise NotFound(f"Operation {operation_id} was not found; finished ones expire.")
    return row


async def list_operations(
    db: Database,
    bank_id: int,
    bank_name: str,
    resource: str,
    request: ListOperationsRequest,
    scope_limit: Mapping[str, str],
) -> ListOperationsResponse:
    """Newest first. A bank's list includes the operations of everything in it."""
    page = Page(request.page_size, request.page_token, [bank_id, resource, request.filter])
    params = Params(bank_id, scope_limit, page.after.number if page.after else 2**63 - 1)
    condition = compile_filter(request.filter, _FILTER_FIELDS, params)
    if resource:
        condition += f" AND resource = {params.add(resource)}"
    rows = await db.fetch(
        f"""
        SELECT * FROM operations WHERE bank_id = $1 AND scope @> $2 AND id < $3 AND {condition}
        ORDER BY id DESC LIMIT {params.add(page.limit)}
        """,
        *params.values,
        replan=True,
    )
    operations, token = page.fill(
        rows, lambda row: render_operation(bank_name, row), lambda row: Cursor(row["id"])
    )
    return ListOperationsResponse(operations=operations, next_page_token=token)


async def delete_operation(db: Database, row: Row) -> None:
    if not row["done_time"]:
        raise FailedPrecondition("Only a finished operation can be deleted. Cancel it, or wait.")
    await db.fetch("DELETE FROM operations WHERE id = $1", row["id"])


async def expire_operations(db: Database, now: datetime) -> bool:
    keys = await db.delete_some("request_keys", "create_time < $1", now - limits.REQUEST_KEY_LIFE)
    return await db.delete_some("operations", "done_time < $1", now - limits.OPERATION_LIFE) or keys
