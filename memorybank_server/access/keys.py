"""API keys in Postgres. Only a hash is stored, so a key is shown once."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import NamedTuple

from memorybank_server.access.caller import Caller, Role
from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.errors import InvalidArgument, NotFound
from memorybank_server.core.scopes import check_scope
from memorybank_server.db.pool import Database, Row

PREFIX = "mb_"
_SHOWN = "id, name, role, bank_ids, scope_limit, create_time, revoke_time"


class NewKey(NamedTuple):
    id: str
    secret: str


def key_digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()


async def create_key(
    db: Database,
    name: str,
    role: Role,
    bank_ids: Collection[int] | None = None,
    scope_limit: Mapping[str, str] | None = None,
) -> NewKey:
    if not name or not name.isprintable():
        raise InvalidArgument("name", "must be printable text that says who uses the key")
    check_text(name, "name", limits.KEY_CHARS)
    if scope_limit:
        check_scope(scope_limit)
    for bank_id in bank_ids or ():
        if not await db.fetchval("SELECT true FROM banks WHERE id = $1", bank_id):
            raise NotFound(f"Bank {bank_id} was not found.")
    key_id = secrets.token_hex(6)
    secret = f"{PREFIX}{key_id}_{secrets.token_hex(24)}"
    await db.fetch(
        "INSERT INTO api_keys VALUES ($1, $2, $3, $4, $5, $6)",
        *(key_id, key_digest(secret), name, role.name.lower()),
        *(None if bank_ids is None else sorted(set(bank_ids)), dict(scope_limit or {})),
    )
    return NewKey(key_id, secret)


async def list_keys(db: Database) -> list[Row]:
    return await db.fetch(f"SELECT {_SHOWN} FROM api_keys ORDER BY create_time, id")


async def revoke_key(db: Database, id_or_secret: str) -> Row:
    row = await db.fetchrow(
        f"""
        UPDATE api_keys SET revoke_time = coalesce(revoke_time, now())
        WHERE id = $1 RETURNING {_SHOWN}
        """,
        id_or_secret.removeprefix(PREFIX).partition("_")[0],
    )
    if not row:
        raise NotFound("No key has that id. `memorybank keys list` shows the ids.")
    return row


async def read_callers(db: Database) -> dict[bytes, Caller]:
    """The keys in force, by digest."""
    return {
        row["digest"]: Caller(
            Role[row["role"].upper()],
            row["id"],
            None if row["bank_ids"] is None else frozenset(row["bank_ids"]),
            row["scope_limit"],
        )
        for row in await db.fetch("SELECT * FROM api_keys WHERE revoke_time IS NULL")
    }
