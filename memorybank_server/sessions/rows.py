"""Finding, locking and rendering stored sessions."""

from datetime import datetime

from generated.session_pb2 import Session
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import set_time
from memorybank_server.core.errors import NotFound
from memorybank_server.db.pool import Connection, Queryable, Row
from memorybank_server.sessions.state import WHOLE_STATE

COLUMNS = f"s.*, {WHOLE_STATE} AS whole_state"


class SessionMissing(NotFound):
    def __init__(self, session_id: str) -> None:
        super().__init__(f"Session {session_id!r} was not found.")


def is_unexpired(now: str) -> str:
    return f"(s.expire_time IS NULL OR s.expire_time > {now})"


_NAMED = f"s.bank_id = $1 AND s.id = $2 AND s.scope @> $3 AND {is_unexpired('$4')}"


async def find_session(
    db: Queryable, bank: Bank, session_id: str, now: datetime, columns: str = COLUMNS
) -> Row:
    """One outside the caller's scope limit is not found."""
    row = await db.fetchrow(
        f"SELECT {columns} FROM sessions s WHERE {_NAMED}",
        *(bank.id, session_id, bank.scope_limit, now),
    )
    if not row:
        raise SessionMissing(session_id)
    return row


async def lock_session(tx: Connection, bank: Bank, session_id: str, now: datetime) -> Row:
    """Lock the session's scope, and read the session as it is once the lock is had."""
    scope_key = await tx.fetchval(
        f"""
        SELECT scope_key FROM sessions s JOIN scopes c USING (bank_id, scope_key)
        WHERE {_NAMED} FOR NO KEY UPDATE OF c
        """,
        *(bank.id, session_id, bank.scope_limit, now),
    )
    row = await find_session(tx, bank, session_id, now, "s.*")
    # Meanwhile it may have been deleted, and its id taken by another user.
    if row["scope_key"] != scope_key:
        raise SessionMissing(session_id)
    return row


def render_session(bank: Bank, row: Row) -> Session:
    session = Session(
        name=f"{bank.name}/sessions/{row['id']}",
        display_name=row["display_name"],
        labels=row["labels"],
        user_id=row["scope"]["user_id"],
    )
    for field in ("create_time", "update_time", "expire_time"):
        if row[field]:
            set_time(getattr(session, field), row[field])
    if row["whole_state"]:
        session.session_state.MergeFromString(row["whole_state"])
    return session
